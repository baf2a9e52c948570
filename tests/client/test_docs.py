"""The docs' examples are run, and their links followed."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

from muchness.graphmodel import page

ROOT = Path(__file__).parents[2]
README = (ROOT / "README.md").read_text("utf-8")


@pytest.mark.parametrize("name", ["README.md", "docs/python.md"])
def test_the_python_examples_hold(name, default_home, monkeypatch):
    monkeypatch.setenv("MUCHNESS_HOME", str(default_home))
    results = doctest.testfile(str(ROOT / name), module_relative=False, encoding="utf-8")
    assert (results.failed, results.attempted > 0) == (0, True)


@pytest.mark.parametrize(("command", "shown"), re.findall(r"^\$ muchness (.*)\n(.*)", README, re.M))
def test_the_readmes_commands_print_what_it_shows(command, shown, run, default_home):
    assert run(*shlex.split(command), MUCHNESS_HOME=default_home).stdout.splitlines()[0] == shown


def test_the_schema_page_is_up_to_date():
    assert (ROOT / "docs/graph.md").read_text("utf-8") == "\n".join(page.lines()) + "\n"


def test_every_link_leads_to_a_file():
    links = [
        source.parent / target
        for source in [ROOT / "README.md", *ROOT.glob("docs/*.md")]
        for target in re.findall(r"\]\((?!https?:)([^)#]+)", source.read_text("utf-8"))
    ]
    assert links
    assert [link for link in links if not link.exists()] == []

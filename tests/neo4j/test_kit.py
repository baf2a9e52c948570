"""The Browser kit and the deployment examples."""

import json
import re
import shlex
import zipfile
from pathlib import Path

import pytest
import typer.main

import muchness
from muchness import queries
from muchness.cli.commands import application
from muchness.config import settings
from muchness.graphmodel import schema
from muchness.stores.neo4j import kit

DEPLOY = Path(__file__).parents[2] / "deploy"


def test_the_kit_has_twelve_titled_queries_that_need_no_parameters(run, tmp_path):
    written = json.loads(run("neo4j", "kit", tmp_path / "kit", "--json").stdout)
    with zipfile.ZipFile(written["favourites"]) as archive:
        texts = [archive.read(name).decode() for name in archive.namelist()]
    assert len(texts) >= 12
    assert all(text.startswith("// ") and "$" not in text for text in texts)
    assert Path(written["style"]).suffix == ".grass"


def test_twelve_of_the_kits_queries_show_something_in_the_default_build(kb, tmp_path):
    assert sum(len(kb.query(name)) > 1 for name in kit.write(tmp_path).queries) >= 12


@pytest.mark.parametrize(
    "name",
    [
        *("heavier_mammals", "fastest_animals", "what_fits", "dearest_foods", "meal_times"),
        *("words_between", "strongest_adverbs", "why", "bins"),
    ],
)
def test_an_everyday_question_takes_five_lines_at_most(name):
    assert len(queries.named(f"show_{name}").cypher.splitlines()) <= 5


def test_slurs_are_flagged_for_queries_and_plain_names_are_not(kb):
    ids = ["kike.n.01", "coolie.n.01", "cunt.n.02", "halfback.n.01", "tapir.n.01"]
    query = "MATCH (s:Sense) WHERE s.id IN $ids AND s.flag IS NULL RETURN s.id AS id ORDER BY id"
    assert [row["id"] for row in kb.cypher(query, ids=ids)] == ids[3:]


def test_every_label_has_a_caption_that_is_one_of_its_properties():
    captions = dict(re.findall(r'^\w+\.(\w+) .*caption: "\{(\w+)\}"', kit.STYLE.read_text(), re.M))
    assert captions.keys() >= schema.NODE_BY_LABEL.keys()
    for name, caption in captions.items():
        assert caption in [column.name for column in schema.properties(schema.BY_NAME[name])]


@pytest.mark.parametrize("name", ["muchness.cron", "muchness-build.service", "compose.yaml"])
def test_a_scheduled_command_has_options_that_build_takes(name):
    (options,) = re.findall(r"muchness build (--[^>\n]+)", (DEPLOY / name).read_text())
    build = typer.main.get_command(application()).commands["build"]
    assert build.make_context("build", shlex.split(options)).params["log_format"] == "json"


def test_the_scheduled_config_is_valid():
    assert settings.load(DEPLOY / "muchness.yaml").neo4j.uri == "bolt://127.0.0.1:7687"


def test_every_node_has_a_caption_that_the_browser_finds_with_no_style_sheet(project, database):
    """It shows `name`, or else the first property whose key ends in "name", or else any."""
    muchness.build(**project.options)
    captions = database.read(
        """MATCH (x) RETURN labels(x)[0] AS label,
           coalesce(x.lemma, x.caption, x.name, x.id) AS key,
           coalesce(x.name, x[[key IN keys(x) WHERE key ENDS WITH 'name'][0]]) AS shown""",
        {},
    )
    assert {"Noun", "Adjective", "Histogram", "Build"} <= {row["label"] for row in captions}
    assert [row for row in captions if row["shown"] != row["key"]] == []

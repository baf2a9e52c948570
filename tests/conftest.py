"""Fixtures that every area's tests share. No test downloads a source or touches the real home."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from hypothesis import settings

import muchness
from muchness.graphmodel.tables import Tables
from muchness.queries import Reader
from muchness.stores import embedded

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")

MIRROR = os.environ.get("MUCHNESS_MIRROR")
SLOW_FIXTURES = {"default_home", "data", "own"}


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if SLOW_FIXTURES.intersection(item.fixturenames):
            item.add_marker("slow")


@pytest.fixture(scope="session", autouse=True)
def isolated(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("MUCHNESS_HOME", str(tmp_path_factory.mktemp("home")))
        patch.setenv("MUCHNESS_MIRROR", str(tmp_path_factory.mktemp("mirror")))
        patch.delenv("NEO4J_PASSWORD", raising=False)
        yield


@pytest.fixture(scope="session")
def data():
    """The full mirror, with its evidence, gold sets and corpus."""
    if not (MIRROR and Path(MIRROR, "gold").is_dir()):
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("needs real data: set MUCHNESS_MIRROR to a full mirror")
    return Path(MIRROR).absolute()


@pytest.fixture
def home(tmp_path, monkeypatch):
    """A new, empty home."""
    monkeypatch.setenv("MUCHNESS_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(scope="session")
def graph_of(tmp_path_factory):
    """Makes a Reader on a real embedded store that holds just these rows."""
    stores = []

    def make(rows):
        path = tmp_path_factory.mktemp("graph") / "graph.lbug"
        embedded.create(path, Tables.merge([Tables.of(rows)]))
        stores.append(embedded.EmbeddedStore(path))
        return Reader(stores[-1])

    yield make
    for store in stores:
        store.close()


def built(tmp_path_factory, mirror, **options):
    folder = tmp_path_factory.mktemp("built")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("MUCHNESS_HOME", str(folder))
        patch.setenv("MUCHNESS_MIRROR", str(mirror))
        muchness.build(**options)
    return folder


def opened(folder):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("MUCHNESS_HOME", str(folder))
        return muchness.open()


@pytest.fixture(scope="session")
def default_home(isolated, tmp_path_factory):
    """A home with the default build, made with an empty mirror. Tests must not change it.

    MUCHNESS_TEST_HOME names one that is already built, to save a minute a run.
    """
    if kept := os.environ.get("MUCHNESS_TEST_HOME"):
        return Path(kept)
    return built(tmp_path_factory, os.environ["MUCHNESS_MIRROR"])


@pytest.fixture(scope="session")
def research_home(data, tmp_path_factory):
    return built(tmp_path_factory, data, profile="research")


@pytest.fixture(scope="session")
def kb(default_home):
    with opened(default_home) as client:
        yield client


@pytest.fixture(scope="session")
def research(research_home):
    with opened(research_home) as client:
        yield client


@pytest.fixture(scope="session")
def run():
    """Runs the real command line. Keywords are environment variables."""

    def command(*arguments, **environment):
        return subprocess.run(
            [sys.executable, "-m", "muchness", *map(str, arguments)],
            env=os.environ | {name: str(value) for name, value in environment.items()},
            capture_output=True,
            encoding="utf-8",
            timeout=600,
        )

    return command


@pytest.fixture(scope="session")
def serving():
    """Runs the real `muchness serve` for a home, on a free port."""

    @contextmanager
    def serve(home, *options):
        command = [sys.executable, "-m", "muchness", "serve", "--port", "0", *options]
        environment = os.environ | {"MUCHNESS_HOME": str(home)}
        with subprocess.Popen(
            command, env=environment, stdout=subprocess.PIPE, text=True
        ) as server:
            try:
                yield re.search(r"http://127\.0\.0\.1:\d+", server.stdout.readline())[0]
            finally:
                server.terminate()

    return serve


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs chromium on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)

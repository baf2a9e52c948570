"""The explorer in Chromium, served from Neo4j by a process that has no build of its own."""

import pytest
from playwright.sync_api import expect

import muchness


@pytest.fixture
def pages(browser):
    """A desktop and a phone. A test fails if either logs an error."""
    opened = [browser.new_page(viewport={"width": width, "height": 800}) for width in (1200, 360)]
    faults = []
    for page in opened:
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda line: line.type == "error" and faults.append(line.text))
    yield opened
    for page in opened:
        page.close()
    assert faults == []


def test_pages_quote_a_users_corpus_and_follow_a_publish(
    project, database, serving, pages, tmp_path
):
    sentence = "Our <b>goat</b> is old. The goat weighs 62 kg <img src=x> on the farm's scales."
    (project.folder / "diary.txt").write_text(f"{sentence}\n")
    config = project.folder / "muchness.yaml"
    settings = config.read_text().replace("{uri:", "{examples: true, uri:")
    config.write_text(settings + "corpus: diary.txt\nmining: {workers: 1}\n")

    def ask(text):
        for page in pages:
            page.get_by_role("combobox").fill(text)
            with page.expect_navigation():
                page.keyboard.press("Enter")
            page.locator("details").evaluate_all("all => all.forEach(d => d.open = true)")
            assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
            yield page

    def shows(mass, order):
        for page in ask("How heavy is a dog?"):
            expect(page.locator(".figure")).to_contain_text(mass)
            expect(page.locator("svg.chart")).to_be_visible()
        for page in ask("warm vs scalding"):
            expect(page.locator(".figure")).to_have_text(order)
        for page in ask("How heavy is a goat?"):
            expect(page.locator("q", has_text="The goat weighs 62 kg <img src=x>")).to_be_visible()

    muchness.build(**project.options)
    with serving(tmp_path / "no builds", "--store", database.address) as address:
        for page in pages:
            page.goto(address)
        shows("10 kg", "warm < scalding")
        project.edit(1)
        muchness.build()
        shows("11 kg", "warm > scalding")
        for page in pages:
            page.locator("dt a", has_text="diary").first.click()
            expect(page.locator("article:target h2")).to_contain_text("diary")
    assert not (tmp_path / "no builds" / "builds").exists()

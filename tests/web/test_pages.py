"""The explorer in headless Chromium, on a desktop and on a phone."""

import re

import pytest
from playwright.sync_api import expect

import muchness
from muchness.config import sources

LABELS_OVERLAP = """[...document.querySelectorAll("svg.chart")].some(chart => {
    const boxes = [...chart.querySelectorAll("text")].map(label => label.getBoundingClientRect());
    return boxes.some((box, n) => n && box.left < boxes[n - 1].right);
})"""


@pytest.fixture(params=[1200, 360], ids=["desktop", "phone"])
def page(request, browser, address):
    """The front page. A test fails if it logs an error or asks another host for anything."""
    page = browser.new_page(viewport={"width": request.param, "height": 800})
    faults = []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda line: line.type == "error" and faults.append(line.text))
    page.on("request", lambda sent: sent.url.startswith(address) or faults.append(sent.url))
    page.goto(address)
    yield page
    page.close()
    assert faults == []


def ask(page, text):
    page.get_by_role("combobox").fill(text)
    with page.expect_navigation():
        page.keyboard.press("Enter")


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_every_example_and_footer_page_answers_within_the_screen(page, address):
    links = page.locator(".examples a, footer a").evaluate_all("all => all.map(a => a.href)")
    assert len(links) == 14
    for link in links:
        page.goto(link)
        page.locator("details").evaluate_all("all => all.forEach(d => d.open = true)")
        expect(page.locator("article").first).to_be_visible()
        assert fits(page) and not page.evaluate(LABELS_OVERLAP), link


def test_a_distribution_opens_to_its_evidence(page, kb):
    ask(page, "Horse mass")
    expect(page.locator("svg.chart")).to_be_visible()
    page.get_by_text("Evidence").click()
    expect(page.get_by_text(kb.quantity("horse", "mass").evidence[0].detail)).to_be_visible()
    source = page.locator("dt a").first
    name = source.inner_text()
    source.click()
    expect(page.locator("article:target h2")).to_have_text(name)


def test_a_visitor_switches_sense_and_units_and_keeps_the_question(page):
    ask(page, "How heavy is a crane?")
    page.get_by_role("link", name="US", exact=True).click()
    other = page.locator(".senses a[href]").first
    name = other.inner_text()
    other.click()
    expect(page.locator(".senses [aria-current]")).to_have_text(name)
    expect(page.locator(".reading")).to_contain_text("the mass of")
    expect(page.locator(".figure")).to_contain_text(re.compile(r" (lb|tons?) "))


def test_a_spelling_suggestion_keeps_the_rest_of_the_question(page):
    ask(page, "Is a horse heavier than an elephnat?")
    page.get_by_role("link", name="elephant", exact=True).click()
    expect(page.locator(".figure")).to_have_text("horse < elephant")


def test_opposites_are_not_weighed(page):
    ask(page, "Hot vs cold")
    expect(page.locator("h2")).to_have_text("intensity")


def test_a_ladder_marks_its_word_and_links_to_the_others(page):
    ask(page, "hot")
    expect(page.locator("mark").first).to_have_text("hot")
    expect(page.locator("summary").first).to_contain_text("Evidence")
    other = page.locator(".ladder a").first
    word = other.inner_text()
    other.click()
    expect(page.locator("mark").first).to_have_text(word)


def test_two_things_are_compared_on_one_chart(page):
    ask(page, "elephant vs mouse by mass")
    expect(page.locator(".figure")).to_have_text("elephant > mouse")
    expect(page.locator("svg.chart .median")).to_have_count(2)


def test_typing_offers_words_and_a_misspelling_is_mended(page):
    page.get_by_role("combobox").fill("cat vs eleph")
    expect(page.locator("option").first).to_have_attribute("value", "cat vs elephant")
    ask(page, "elephnat")
    expect(page.get_by_role("link", name="elephant", exact=True)).to_be_visible()


def test_markup_is_shown_as_text(page):
    text = '"><img src=x>' + "w" * 80
    ask(page, text)
    expect(page.locator("main")).to_contain_text(text)
    assert page.locator("img[src=x]").count() == 0 and fits(page)


@pytest.mark.slow
def test_a_page_quotes_a_users_corpus_and_follows_a_new_build(browser, serving, home, tmp_path):
    (tmp_path / "diary.txt").write_text("The goat weighs 62 kg.\n")
    config = tmp_path / "muchness.yaml"
    (tmp_path / "heat.csv").write_text("word,value\nwarm,1\nhot,2\n")
    config.write_text(
        "corpus: diary.txt\nmining: {workers: 1}\nmeasurements: pets.csv\nlexicons: heat.csv\n"
    )

    def build(dog):
        (tmp_path / "pets.csv").write_text(f"word,amount\ndog,{dog}\n")
        muchness.build(config, drop_source=[spec.name for spec in sources.declared()])

    build("11 kg")
    with serving(home) as address, browser.new_page() as page:
        page.goto(address)
        ask(page, "How heavy is a goat?")
        page.get_by_text("Evidence").click()
        expect(page.locator("q", has_text="The goat weighs 62 kg")).to_be_visible()
        ask(page, "How heavy is a dog?")
        expect(page.locator(".figure")).to_contain_text("11 kg")
        build("12 kg")
        for _ in range(60):
            page.reload()
            if "12 kg" in page.locator(".figure").inner_text():
                break
            page.wait_for_timeout(500)
        expect(page.locator(".figure")).to_contain_text("12 kg")

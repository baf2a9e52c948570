import bz2
import re
from xml.sax.saxutils import escape, unescape

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from muchness.extraction.measurements import measurements
from muchness.mining.corpus.wikitext import prose

INCH, FOOT, BARREL = 0.0254, 0.3048, 0.158987294928
PIECES = ["{{convert|", "{{val|", "{{frac|", "{{gaps|", "{{height|", "{{e|", "{{", "}}", "}}", "|"]
PIECES += ["2", "2|", "-|", "m", "ft|", "e=", "adj=mid", "[[", "<sup>", "</sup>", "²", "{}"]


def amounts(wikitext):
    page = prose(wikitext)
    return [m for m in measurements(page.text) if not page.touches_gap(m.start, m.end)]


@pytest.mark.parametrize(
    ("wikitext", "unit", "value"),
    [
        ("7.3{{e|22}}&nbsp;kg", "kg", 7.3e22),
        ("3.3{{E|&minus;20}} kg", "kg", 3.3e-20),
        ("2.1{{x10^|6}} kg", "kg", 2.1e6),
        ("2 × 10{{sup|6}} kg", "kg", 2e6),
        ("40 m{{sup|2}}", "m²", 40),
        ("{{minus}}40 °C", "K", 233.15),
        ("40{{en dash}}60 cm", "m", 0.5),
        ("12<br />40 m", "m", 40),
        ("3{{sfrac|1|2}} inches", "m", 3.5 * INCH),
        ("3 {{frac|1|2}} inches", "m", 3.5 * INCH),
        ("3<sup>1</sup>&frasl;<sub>4</sub> inches", "m", 3.25 * INCH),
        ("2{{frac|2}} inches", "m", 2.5 * INCH),
        ("{{frac|5|3|4}} inches", "m", 5.75 * INCH),
        ("{{convert|1+1//2|in}}", "m", 1.5 * INCH),
        ("{{val|12|u=m|up=s}}", "m/s", 12),
        ("{{val|1.5|0.2|e=3|ul=kg}}", "kg", 1500),
        ("{{val|2|-|4|e=3|u=m}}", "m", 3000),
        ("{{convert|40|acre.ft}}", "m³", 49_339.27),
        ("{{convert|1|yd|2|ft|m}}", "m", 1.524),
        ("{{convert|11|st|4|lb|kg}}", "kg", 158 * 0.45359237),
        ("{{convert|5|+/-|1|km}}", "m", 5000),
        ("a {{convert|9|m|ft|adj=mid|-long}} boat", "m", 9),
        ("{{convert|2|C-change}}", "K", 2),
        ("{{formatnum:2962}} m", "m", 2962),
        ("{{height|ft=6|in=2}}", "m", 74 * INCH),
        ("{{nowrap|1=40 m}}", "m", 40),
        ("{{nowrap|40 [[metre|m]]}}", "m", 40),
        ("{{gaps|3|200}} m", "m", 3200),
        ("{{GBP|40,000}}", "GBP", 40_000),
        ("{{US$|5 million}}", "USD", 5e6),
        ("{{convert|2|Tcuft}}", "m³", 2e12 * FOOT**3),
        ("{{convert|10|usgal}}", "m³", 0.03785411784),
        ("{{convert|3|Moilbbl|m3}}", "m³", 3e6 * BARREL),
        ("40 m{{citation needed|date=May 2015}}", "m", 40),
        ("40 m.{{mystery}}", "m", 40),
    ],
)
def test_an_amount_is_read_as_the_page_shows_it(wikitext, unit, value):
    found = amounts(f"It is {wikitext} in all.")
    assert [(m.unit, m.value) for m in found] == [(unit, approx(value, rel=1e-6, abs=0))]


@pytest.mark.parametrize(
    "wikitext",
    [
        "7.3{{mystery|22}} kg",
        "{{mystery}}40 °C",
        "{{mystery|40}}–60 cm",
        "40 m{{mystery|2}}",
        "40 km per {{mystery}}",
        "{{nowrap|4{{mystery}}0 m}}",
        "3 <math>\\times 10^8</math> m",
        "2<sup>1.5</sup> km",
        "{{convert|40|lb.ft}}",
        "{{convert|40|m|disp=output number only}} ft",
        "{{frac|21|2}} km",
        "{{val|30000|u=C}}",
    ],
)
def test_an_amount_that_touches_what_is_not_understood_is_not_read(wikitext):
    assert amounts(f"It is {wikitext}, they say.") == []


def test_the_miner_counts_what_it_drops(mined, tmp_path):
    text = escape("A goat weighs 4{{mystery|1}} kg. A goat weighs 50 kg. Goats are 2 °C warmer.")
    page = f"<page><title>Farm</title><revision><text>{text}</text></revision></page>"
    (tmp_path / "dump.xml").write_text(f"<mediawiki>\n{page}\n</mediawiki>", "utf-8")
    counts = mined(tmp_path / "dump.xml")
    assert counts.values("goat", "sentence") == [50]
    assert counts.report.dropped == {"unknown template": 1, "temperature difference": 1}


def test_the_converts_of_a_real_dump_are_read(data):
    """Each in its place in the page. Rates and densities are outside the ten dimensions."""
    dump = bz2.decompress((data / "formats/enwiki-pages-articles-sample.xml.bz2").read_bytes())
    call = re.compile(r"\{\{(?:convert|cvt) ?\|(?![^{}]*(?:/d|PD/))[^{}]*\}\}", re.IGNORECASE)
    rate = re.compile(r"(?:\S+ ){2,4}(?:per|a) (?:\w+ )?(?:day|night|year)")
    read = []
    for escaped in re.findall(r"<text[^>]*>([^<]*)", dump.decode()):
        wikitext = unescape(escaped, {"&quot;": '"'})
        # A word joiner marks each call's place, and is taken out again before reading.
        marked = prose(call.sub("\u2060\\g<0>", wikitext)).text
        places = [m.start() - n for n, m in enumerate(re.finditer("\u2060", marked))]
        found, text = amounts(wikitext) if places else [], marked.replace("\u2060", "")
        places = [place for place in places if not rate.match(text, place)]
        read += [any(m.start <= place < m.end for m in found) for place in places]
    assert len(read) > 320 and sum(read) / len(read) >= 0.99


@pytest.mark.parametrize(
    ("wikitext", "text"),
    [
        ("{{convert|190|kg|lb|abbr=on}}", "190 kg"),
        ("{{Convert|2|-|3|m|ft}}", "2 to 3 metres"),
        ("{{cvt|6|ft|3|in|m}}", "6 ft 3 inches"),
        ("a {{convert|2|km|adj=on}} road", "a 2-km road"),
        ("{{nowrap|{{convert|-2|C|0}}}}", "-2 °C"),
        ("5&nbsp;km<sup>2</sup>", "5\u00a0km²"),
        ("'''[[Panthera leo|Lions]]''' [[roar]]<ref name=a/>.<ref>9 kg</ref>", "Lions roar."),
        ("{{Infobox|mass={{convert|1|kg}}}}[[File:a.png|A [[cat]]]]<!-- 2 kg -->Hi", "Hi"),
        ("{|\n| 3 kg\n|}\n== Size ==", "Size"),
    ],
)
def test_wikitext_keeps_prose_and_values(wikitext, text):
    assert prose(wikitext).text == text


@given(st.lists(st.sampled_from(PIECES)))
def test_broken_wikitext_never_raises(pieces):
    text, gaps, _ = prose("".join(pieces))
    assert list(gaps) == sorted(gaps) and all(gap <= len(text) for gap in gaps)


def attributed(mined, tmp_path, title, wikitext):
    page = f"<title>{title}</title><ns>0</ns><revision><text>{escape(wikitext)}</text></revision>"
    (tmp_path / "dump.xml").write_text(f"<mediawiki><page>{page}</page></mediawiki>", "utf-8")
    rows = mined(tmp_path / "dump.xml").rows()
    assert {row["context"] for row in rows} <= {"attributed"}
    return {(row["word"], row["aspect"] or row["dimension"], *row["values"]) for row in rows}


def test_an_infobox_measures_the_title_and_its_kind(mined, tmp_path):
    box = """{{Infobox ship characteristics
    | Ship displacement = {{convert|2000|t|LT}} standard<br>{{convert|2500|t|LT}} full
    | Ship length = {{convert|100|m|ft|abbr=on}}<ref>A book of 5 m</ref>
    | Ship range = {{convert|900|km|mi}}
    | Ship speed = Surfaced: {{convert|20|kn}}
    | Ship beam = {{unknown|12}} m
    }}"""
    assert attributed(mined, tmp_path, "HMS Heron", box) == {
        *(("HMS Heron", "mass", 2e6), ("HMS Heron", "length", 100)),
        *(("ship", "mass", 2e6), ("ship", "length", 100)),
    }


@pytest.mark.parametrize(
    ("box", "found"),
    [
        ("{{Infobox settlement|area_total_km2=2|area_total_sq_mi=0.8}}", {("area", 2e6)}),
        ("{{Infobox person|height_ft=5|height_in=11|image_width=200}}", set()),
        ("{{Infobox song|length=3:20}}", {("duration", 200)}),
        ("{{Infobox book|volume=3 m3}}", set()),
        ("Text.\n== Theme ==\n{{Infobox song|length=3:20}}", set()),
    ],
)
def test_only_the_whole_figures_of_the_articles_own_infobox_count(mined, tmp_path, box, found):
    rows = attributed(mined, tmp_path, "Blue Hill", box)
    assert {row[1:] for row in rows if row[0] == "Blue Hill"} == found

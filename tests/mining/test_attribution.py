import pytest
from hypothesis import given
from hypothesis import strategies as st

from muchness.extraction.measurements import measurements
from muchness.extraction.objects import described

LION = "The lion is a species of large cat. "


def said(text, title=""):
    return [(one.word, one.aspect, one.role) for one in described(text, title)]


@pytest.mark.parametrize(
    ("text", "word", "aspect"),
    [
        ("Lions weigh about 190 kg (420 lb).", "lion", ""),
        ("A 2-ton truck blocked the road.", "truck", ""),
        ("They raised a 30-foot-tall mast.", "mast", "height"),
        ("The table is 2 m long.", "table", "length"),
        ("The door measures 80 cm in width.", "door", "width"),
        ("Giraffes stand up to 5.5 m at the shoulder.", "giraffe", "height"),
        ("The python reaches a length of 6 m.", "python", "length"),
        ("The badger is a stocky animal with a body mass of 11 kg.", "badger", ""),
        ("The mass of the piano is 300 kg.", "piano", ""),
        ("The tower's height is 90 m.", "tower", "height"),
        ("Carp range in length from 30 to 80 cm.", "carp", "length"),
        ("The condor has a 3 m wingspan.", "condor", "wingspan"),
        ("We found a boulder weighing 4 tonnes.", "boulder", ""),
        ("They crossed a bridge that is 400 m long.", "bridge", "length"),
        ("At 14 cm long, the wren is easy to miss.", "wren", "length"),
        ("Cheetahs can run at 100 km/h.", "cheetah", ""),
        ("The train travels at a speed of 300 km/h.", "train", ""),
        ("The concert lasted two hours.", "concert", ""),
        ("The bicycle costs $400.", "bicycle", ""),
        ("Breakfast is served at 8 am.", "breakfast", ""),
        ("The meeting took place at 11 am.", "meeting", ""),
        ("They offer two-year associate's degrees.", "degree", ""),
        ("The coin has a face value of $5.", "coin", ""),
        ("We ate lunch at noon.", "lunch", ""),
        ("I bought a lamp for $9.", "lamp", ""),
        ("She bought a piano. It weighs 300 kg.", "piano", ""),
        ("The tea was lukewarm at 35 °C.", "tea", ""),
        ("The tree grows to 30 m.", "tree", ""),
        ("She bought a 12-volt battery.", "battery", ""),
        ("The farm covers 40 hectares.", "farm", ""),
        ("The tank holds 60 litres.", "tank", ""),
        ("The water temperature was 18 °C.", "water", ""),
        ("The leaves are 9 cm long.", "leaf", "length"),
        ("A sea lion weighs 300 kg.", "sea lion", ""),
        ("Male walruses weigh 1,200 kg.", "walrus", ""),
        ("Preheat the oven to 350°F.", "oven", ""),
        ("Preheat oven to 180 °C (350 °F).", "oven", ""),
        ("Dry them in a 90 °C oven.", "oven", ""),
        ("Stout is served at 12 °C.", "stout", ""),
        ("Heat the oil to 180 °C.", "oil", ""),
        ("The vaccine is stored at 4 °C.", "vaccine", ""),
        ("They sold the farm to a neighbour for $90,000.", "farm", ""),
        ("The bridge cost $9 million to build.", "bridge", ""),
        ("Exports totalled $4 billion.", "export", ""),
        ("The town fell after three years of war.", "war", ""),
        ("It is a 40-minute boat ride.", "boat ride", ""),
        ("A 2-kg falcon catches a dove.", "falcon", ""),
        ("We need strips of wood about 2 feet long.", "strip", "length"),
        ("The road runs for 30 km.", "road", "length"),
        ("They sailed past Bear Island (178 km2).", "Bear Island", ""),
        ("The ostrich is the heaviest bird, weighing 120 kg.", "ostrich", ""),
        ("Apple is worth $3 trillion.", "Apple", ""),
        ("The Eiffel Tower is 330 m tall.", "Eiffel Tower", "height"),
        ("They raised a 30-foot-tall (9 m) mast.", "mast", "height"),
        ("The flats are sold on 99 year leases.", "lease", ""),
        ("The dunes reach 60 m.", "dune", "height"),
        ("We climbed Mount Hood (3,429 m).", "Mount Hood", "height"),
        ("The wax melts at 60 °C.", "wax", "melting point"),
        ("The solvent has a boiling point of 78 °C.", "solvent", "boiling point"),
        ("Exports fell 9% to $2 billion.", "export", ""),
        ("They cut the speed of the tram to 30 km/h.", "tram", ""),
        ("They sold the farm for the tidy sum of $90,000.", "farm", ""),
        ("The storm caused $2 billion in damage.", "damage", ""),
        ("She was sentenced to two years in prison.", "prison sentence", ""),
        ("They are developing a one-hour series.", "series", ""),
        ("The parade starts every year at 2 pm.", "parade", ""),
        ("The coast has a length of 378 km from north to south.", "coast", "length"),
        ("The firm was fined $5 million.", "fine", ""),
        ("The ticket is valid for two hours.", "ticket", ""),
        ("The festival took place over four days.", "festival", ""),
        ("The reaction was performed at 37 °C.", "reaction", ""),
    ],
)
def test_a_measurement_is_of_the_thing_that_has_it(text, word, aspect):
    assert said(text) == [(word, aspect, "own")]


@pytest.mark.parametrize(
    ("text", "role"),
    [
        ("The water temperature rose by 2 °C.", "change"),
        ("The new ship is 20 m longer.", "change"),
        ("The dog gained 2 kg.", "change"),
        ("The tree grew 2 m.", "change"),
        ("The lion ate 30 kg.", "load"),
        ("The lion ate 30 kg of meat.", "amount"),
        ("The village is 5 km from the coast.", "distance"),
        ("The goat lives at an altitude of 3,000 m.", "altitude"),
        ("The hut is 900 m above sea level.", "altitude"),
        ("The squid lives at a depth of 600 m.", "altitude"),
        ("Elephants eat 50 tonnes annually.", "rate"),
        ("The boy is 9 years old.", "age"),
        ("He drew a 9 mm pistol.", "calibre"),
        ("She went to a four-year college.", "calibre"),
        ("The king had a son of eight years.", "age"),
        ("Newborn elephants weigh 100 kg.", "young"),
        ("The heaviest pumpkin weighed 1,200 kg.", "record"),
        ("Eels occasionally weigh 25 kg.", "record"),
        ("The toy shop sells a 20-cm-long bus.", "imitation"),
        ("She won the 100-metre butterfly.", "distance"),
    ],
)
def test_what_is_no_property_is_kept_apart(text, role):
    assert [found[2] for found in said(text)] == [role]


@pytest.mark.parametrize(
    ("text", "verb"),
    [
        ("The average walking speed is 3 mph.", "walk"),
        ("She slept for eight hours.", "sleep"),
        ("Bake for 20 minutes.", "bake"),
        ("We boiled the eggs for six minutes.", "boil"),
        ("We spent two hours hiking.", "hike"),
        ("It takes 10 minutes to shower.", "shower"),
        ("It costs $40 to park.", "park"),
        ("Soak the beans in cold water for two hours.", "soak"),
        ("Simmer 20 minutes.", "simmer"),
        ("Bake the loaf at 220 °C.", "bake"),
        ("We walked 12 km.", "walk"),
        ("She was elected for four years.", None),
        ("She left for two hours.", None),
        ("It takes an hour to get there.", None),
    ],
)
def test_what_an_activity_lasts_costs_or_reaches_is_its_verbs(text, verb):
    assert said(text) == [(verb, "", "activity" if verb else "unknown")]


def test_a_step_has_both_its_time_and_its_temperature():
    text = "The cells were incubated with the antibody for two hours at 37 °C."
    assert said(text) == [("incubate", "", "activity")] * 2


def test_years_of_work_are_kept_apart_from_one_spell_of_it():
    assert said("He worked for ten years.") == [("work", "period", "activity")]


def test_the_sides_of_a_size_share_the_noun_after_the_last():
    assert said("They laid a 2 by 3 m carpet.") == [("carpet", "", "own")] * 2


def test_a_level_is_attributed_after_a_contrast():
    text = "Men had a median income of $48,000 versus $32,000 for women."
    assert said(text) == [("median income", "", "own")] * 2


def test_it_is_never_the_person_that_an_article_is_about():
    text = "Ann Lee is a presenter. Her fame grew when she left her town.\nIt was 90 minutes long."
    assert said(text, "Ann Lee") == [(None, "", "unknown")]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (LION + "Its tail is 1 m long.", ["lion tail"]),
        ("The giant clam weighs 200 kg.", ["giant clam"]),
        ("The heaviest pumpkin weighed 1,200 kg.", []),
        ("The Nile is the longest river, at 6,650 km long.", ["Nile"]),
    ],
)
def test_parts_giants_and_records_do_not_count_for_the_plain_noun(mined, jsonl, text, words):
    rows = [row for row in mined(jsonl(text)).rows() if row["context"] == "attributed"]
    assert [row["word"] for row in rows if row["pos"] == "noun"] == words


def test_an_activity_is_counted_for_the_verb_and_not_for_the_noun(mined, jsonl):
    rows = mined(jsonl("It costs $40 to park.")).rows()
    assert [(r["word"], r["pos"]) for r in rows if r["context"] == "attributed"] == [
        ("park", "verb")
    ]


@pytest.mark.parametrize(
    "sentence",
    [
        "It weighs 190 kg.",
        "Males weigh 190 kg.",
        "Adults can reach 190 kg.",
        "Its weight is 190 kg.",
        "The average weight is 190 kg.",
        "This cat weighs 190 kg.",
        "Its coat is tawny. It weighs 190 kg.",
    ],
)
def test_pronouns_and_members_mean_the_topic(sentence):
    assert said(LION + sentence, "Lion") == [("lion", "", "own")]


def test_a_title_of_several_words_is_the_topic_whole():
    text = "The African bush elephant is a species of elephant.\nMales stand 3.2 m tall."
    assert said(text, "African bush elephant") == [("african bush elephant", "height", "own")]


def test_an_opening_definition_stands_in_for_a_title():
    assert said(LION + "Females weigh 130 kg.") == [("lion", "", "own")]


def test_a_part_is_not_its_owner():
    assert said(LION + "Its tail is 1 m long.", "Lion") == [("tail", "length", "part")]


def test_a_pronoun_follows_the_last_subject_and_not_the_title():
    text = "Leeds is a city in England. The town hall opened in 1858. It is 69 m tall."
    assert said(text, "Leeds") == [("town hall", "height", "own")]


def test_males_are_not_the_topic_of_a_page_on_people():
    text = "Obesity is common among men and women. Males weigh 90 kg."
    assert said(text, "Obesity") == [(None, "", "unknown")]


def test_later_measurements_borrow_the_subject_or_the_verb():
    text = "Ponies are 1 m tall and weigh 200 kg, and donkeys 160 kg."
    assert [found[:2] for found in said(text)] == [("pony", "height"), ("pony", ""), ("donkey", "")]


def test_a_sum_over_several_things_is_not_the_price_of_one():
    assert said("Twelve submarines cost $30 billion.") == [(None, "", "unknown")]


PIECES = ["5 kg", "2-m", "(3 ft)", "$4", "6 p.m.", "it", "males", "of", "weighs", "is", "long"]
PIECES += ["and", "with", "a", "length", "the", "lion", "-", "(", ")", ",", ".", "\n", "'s", "at"]


@given(
    st.lists(st.sampled_from(PIECES), max_size=25), st.sampled_from([" ", ""]), st.text(max_size=8)
)
def test_any_jumble_is_described_measurement_by_measurement(pieces, gap, title):
    text = gap.join(pieces)
    assert [one.measurement for one in described(text, title)] == measurements(text)

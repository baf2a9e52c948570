"""The word lists of config/attribution.yaml, typed."""

from dataclasses import dataclass, fields

from muchness.config import packaged

Words = frozenset[str]


@dataclass(frozen=True)
class WordLists:
    """Each list is explained where it is written."""

    abbreviations: Words
    invariant_nouns: Words
    hedges: Words
    rate_words: Words
    periods: Words
    distance_words: Words
    elapsed_words: Words
    comparatives: Words
    change_nouns: Words
    altitude_nouns: Words
    body_ends: Words
    linking_verbs: Words
    extent_verbs: Words
    having_verbs: Words
    change_verbs: Words
    trading_verbs: Words
    timing_verbs: Words
    motion_verbs: Words
    gaits: Words
    empty_verbs: Words
    instant_verbs: Words
    lasting_verbs: Words
    travel_verbs: Words
    making_verbs: Words
    keeping_verbs: Words
    heating_verbs: Words
    process_verbs: Words
    not_durative: Words
    spells: Words
    sums: Words
    flows: Words
    routes: Words
    portions: Words
    quantifiers: Words
    compound_heads: Words
    course_nouns: Words
    extremes: Words
    record_words: Words
    imitations: Words
    unlike_adjectives: Words
    sequence_words: Words
    warmths: Words
    journeys: Words
    processes: Words
    fluids: Words
    confinements: Words
    heaters: Words
    neutral_modifiers: Words
    foreign_modifiers: Words
    young_words: Words
    members: Words
    stand_ins: Words
    kind_nouns: Words
    life_cues: Words
    human_cues: Words
    parts: Words
    empty_nouns: Words
    calibre_nouns: Words
    plain_adjectives: Words
    empty_adjectives: Words
    false_friends: Words
    coverings: Words
    persons: Words
    schools: Words
    collections: Words
    stages: Words
    places: Words
    level_verbs: Words
    tenures: Words
    summits: Words
    summit_titles: Words
    survey_titles: Words


@dataclass(frozen=True)
class DimensionWords:
    """How English speaks of one dimension."""

    placeholder: str
    modifier: str
    verbs: Words
    attributes: dict[str, str]
    adjectives: dict[str, str]
    comparatives: dict[str, str]
    superlatives: dict[str, str]


def _listed(entry: str) -> Words:
    return frozenset(word.replace("_", " ") for word in entry.split())


_DATA = packaged("attribution.yaml")
WORDS = WordLists(**{field.name: _listed(_DATA[field.name]) for field in fields(WordLists)})
DIMENSIONS = {
    name: DimensionWords(
        entry["placeholders"][0],
        entry["placeholders"][1],
        _listed(entry["verbs"]),
        entry["attributes"],
        entry.get("adjectives", {}),
        entry.get("comparatives", {}),
        entry.get("superlatives", {}),
    )
    for name, entry in _DATA["dimensions"].items()
}
PLURALS: dict[str, str] = _DATA["plurals"]
ASPECT_ADJECTIVES = frozenset(DIMENSIONS["length"].adjectives)
ATTRIBUTES = frozenset(noun for words in DIMENSIONS.values() for noun in words.attributes)

"""The graph, declared once. Both stores' DDL, row validation and docs/graph.md follow from it.

A node's first field is its key. An edge's `start` and `end` hold the keys of its nodes; where
several labels may stand at an end, the field `start_label` or `end_label` says which.
"""

import re
from dataclasses import KW_ONLY, dataclass, fields
from typing import ClassVar, NamedTuple, TypeVar, dataclass_transform, get_args

WORDS = ("Noun", "Adjective", "Verb")
ADJECTIVE, SENSE, DIMENSION = ("Adjective",), ("Sense",), ("Dimension",)
T = TypeVar("T")


@dataclass_transform(frozen_default=True)
def row(kind: type[T]) -> type[T]:
    """Only the type checker holds a row frozen: at run time that makes one six times as slowly."""
    return dataclass(eq=False, repr=False)(kind)


class _Value:
    """What `dataclass` would compile for each kind of row, at the start of every command."""

    def __eq__(self, other: object) -> bool:
        return type(self) is type(other) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash((*vars(self).values(),))

    def __repr__(self) -> str:
        given = ", ".join(f"{name}={value!r}" for name, value in vars(self).items())
        return f"{type(self).__name__}({given})"


@row
class Node(_Value):
    pass


@row
class Edge(_Value):
    starts: ClassVar[tuple[str, ...]] = ADJECTIVE
    ends: ClassVar[tuple[str, ...]] = ADJECTIVE
    start: str
    end: str


Row = Node | Edge


@row
class Adjective(Node):
    """An adjective or participle. `frequency` is on Zipf's scale: log10 per billion words.

    A comparative has its `base` form and `degree` 1, a superlative `degree` 2. `vector` is a short
    word vector, one letter a coordinate, and `gradable` the chance that it comes in degrees.
    `strength` is its distance from the middle of its scale, in log odds. A word with a `flag`,
    offensive or obscure, is shown only to those who type it or ask for all words.
    """

    lemma: str
    frequency: float | None = None
    gradable: float | None = None
    base: str | None = None
    degree: int | None = None
    vector: str | None = None
    strength: float | None = None
    flag: str | None = None


@row
class Noun(Node):
    """A noun, noun phrase or name. `sense` is the id of its everyday sense, of that `category`."""

    lemma: str
    frequency: float | None = None
    category: str | None = None
    sense: str | None = None


@row
class Sense(Node):
    """What synonyms share: a synset of WordNet, or a common thing or species that it lacks.

    `category` is WordNet's, such as animal or verb.motion. `hypernym` is the id of the main one.
    `offset` is WordNet 3.0's number for a noun.
    An `instance` is one named thing. `frequency` is that of its word in it, on Zipf's scale.
    `flag` is offensive where its name is a slur or an obscenity.
    """

    id: str
    name: str | None = None
    gloss: str | None = None
    category: str | None = None
    hypernym: str | None = None
    instance: bool | None = None
    frequency: float | None = None
    offset: str | None = None
    source: str | None = None

    @property
    def word(self) -> str:
        """Its name without the hint: crane, for "crane (wading bird)"."""
        return (self.name or "").partition(" (")[0]

    flag: str | None = None


@row
class Verb(Node):
    """A verb or verb phrase."""

    lemma: str


@row
class Adverb(Node):
    """An adverb. `strength` is what `best` believes: 1 for "very", and below 0 for one that
    weakens. The others are Cocos et al.'s: its bootstrap round, and its weight in each direction.
    """

    lemma: str
    intensifying: bool | None = None
    round: int | None = None
    weight: float | None = None
    reverse_weight: float | None = None
    strength: float | None = None
    flag: str | None = None


@row
class Source(Node):
    """Where rows came from. `kind` is ppdb, patterns, lexicon, wordnet, model, corpus,
    doq, frequencies, measured, rated or user.
    """

    name: str
    kind: str | None = None
    version: str | None = None
    licence: str | None = None
    citation: str | None = None


@row
class Dimension(Node):
    """One of the ten dimensions, and its stored unit."""

    name: str
    unit: str


@row
class Histogram(Node):
    """One source's measurements of a word. `bins` is `value:count …`; `examples` a JSON list."""

    id: str
    caption: str
    word: str
    pos: str
    head: str
    dimension: str
    aspect: str
    context: str
    source: str
    count: int | None
    median: float
    p5: float
    p25: float
    p75: float
    p95: float
    mean: float
    deviation: float
    bins: str | None
    examples: str | None = None


@row
class Cluster(Node):
    """A head adjective of WordNet with its satellites. `opposite` is the other pole's id.

    `pole` is 1 for the pole with more of the attribute, and -1 for the other.
    """

    id: str
    head: str
    gloss: str
    attribute: str | None = None
    opposite: str | None = None
    pole: int | None = None


@row
class Quality(Node):
    """What some adjectives express in degrees, as a sense of its plainest word, the `head`.

    A build orders its words into the `Scale` of the same id.
    """

    id: str
    head: str
    gloss: str
    attribute: str | None = None
    opposite: str | None = None


@row
class Scale(Node):
    """A ladder of adjectives or of adverbs, such as hot (temperature). Inference writes these."""

    id: str
    name: str
    head: str | None = None
    attribute: str | None = None
    opposite: str | None = None
    gloss: str | None = None
    confidence: float | None = None


@row
class Parameter(Node):
    """A constant or a model's weights, as JSON, so that the graph alone is enough to answer."""

    name: str
    value: str


@row
class Build(Node):
    """Marks which build the graph is."""

    id: str


@row
class Paraphrase(Edge):
    """The adverb followed by the start means the end. Parallel edges and self-edges stay."""

    adverb: str
    source: str


@row
class Pattern(Edge):
    """The start, then the end, fill an intensity pattern. `kind` is weak-strong or strong-weak."""

    pattern: str
    kind: str
    count: int
    source: str


@row
class Rated(Edge):
    """A lexicon's value for an adjective: its sign is polarity, and its size intensity."""

    ends = ("Source",)
    value: float


@row
class Scored(Edge):
    """A source's figure for one `feature` of a word, such as usage."""

    starts, ends = ("Adjective", "Adverb"), ("Source",)
    feature: str
    value: float
    start_label: str = "Adjective"


@row
class Counted(Edge):
    """How often the text behind a source's patterns holds an adjective."""

    ends = ("Source",)
    count: int


@row
class Preferred(Edge):
    """A language model prefers "start, if not end" to the reverse, by these log odds."""

    odds: float
    source: str


@row
class Suggested(Edge):
    """A language model's lists put the end above the start, by these log `odds`.

    It gives the end as a `stronger` word for the start, and the start as a `milder` one for the
    end, with these chances.
    """

    odds: float
    stronger: float
    milder: float
    source: str


@row
class Entails(Edge):
    """An NLI model's log `odds` that whatever is the start is also the end."""

    odds: float
    source: str


@row
class Expresses(Edge):
    """The adjective is a degree of the quality. `sense` is 1 for its everyday one.

    A `minor` word is not among the dozen that best show the quality.
    """

    ends = ("Quality",)
    sense: int
    source: str
    minor: bool | None = None


@row
class Stated(Edge):
    """A user's correction: the start is `<`, `=` or `>` the end in intensity."""

    relation: str
    source: str


@row
class InCluster(Edge):
    """WordNet puts a sense of the adjective (1 is its commonest) in this cluster.

    `marker` is the degree word in that sense's definition, such as extremely. `label` says that
    the sense is `offensive`, `sexual` or `archaic`, names a group of `people`, or is a `middle`.
    """

    ends = ("Cluster",)
    synset: str
    sense: int
    source: str
    marker: str | None = None
    label: str | None = None


@row
class NearCluster(Edge):
    """The adjective's vector lies near a cluster that does not list it; `rank` 1 is the nearest."""

    ends = ("Cluster",)
    rank: int
    source: str


@row
class SeeAlso(Edge):
    """WordNet refers from one cluster to another of the same pole: from warm to hot."""

    starts = ends = ("Cluster",)
    source: str


@row
class OppositeOf(Edge):
    """Antonyms."""

    source: str


@row
class Means(Edge):
    """A sense of the word. Rank 1 is the everyday one, and `share` the chance that it is meant."""

    starts, ends = ("Noun", "Verb"), SENSE
    start_label: str
    rank: int
    share: float
    source: str


@row
class IsA(Edge):
    """A hypernym. Between nouns, it is the nearest one of their everyday senses."""

    starts = ends = ("Noun", "Sense")
    source: str
    start_label: str = "Noun"
    end_label: str = "Noun"


@row
class Observed(Edge):
    """What a table or a model gives as the typical amount of a sense, from `count` rows.

    `kind` is measured, rated or model, and `detail` names the rows. `p5` and `p95` say how much
    they vary. `error` is the source's own standard error, on the axis of the dimension. An
    adjective's amount is that of the sense `head` with the adjective: a tall *man*.
    """

    starts, ends = ("Sense", "Adjective"), DIMENSION
    aspect: str
    median: float
    source: str
    kind: str
    detail: str
    count: int = 1
    p5: float | None = None
    p95: float | None = None
    error: float | None = None
    head: str = ""
    start_label: str = "Sense"


@row
class HasHistogram(Edge):
    """Measurements of a word."""

    starts, ends = WORDS, ("Histogram",)
    start_label: str


@row
class InDimension(Edge):
    """What a histogram measures."""

    starts, ends = ("Histogram",), ("Dimension",)


@row
class WithHead(Edge):
    """The histogram counts only mentions with this syntactic head: fast *car*."""

    starts, ends = ("Histogram",), WORDS
    end_label: str


@row
class Derived(Edge):
    """An edge that inference wrote. `origin` is build, infer or saved."""

    _: KW_ONLY
    origin: str = "build"


@row
class WeakerThan(Derived):
    """The end is on the next rung up of a scale."""

    scale: str
    score: float | None
    confidence: float | None
    method: str


@row
class OnScale(Derived):
    """The adjective's rung, counted from 1 at the weak end. `sense` is 1 on its everyday scale.

    A ladder shows a `minor` word only to those who type it or ask for all words.
    """

    ends = ("Scale",)
    rank: int
    sense: int | None = None
    minor: bool | None = None


@row
class Grades(Derived):
    """The adverb's rung on the scale of degree or of frequency, and the `source` of its place."""

    starts, ends = ("Adverb",), ("Scale",)
    rank: int
    source: str


@row
class Modifies(Derived):
    """A paraphrase puts the adverb before the adjective. `means` lists what the two then mean."""

    starts = ("Adverb",)
    means: str


@row
class LessThan(Derived):
    """The end is the next larger of the words under one hypernym or on one scale."""

    starts = ends = ("Noun", "Adjective")
    start_label: str
    end_label: str
    dimension: str
    method: str
    aspect: str = ""


@row
class Estimated(Derived):
    """The best estimate for a sense, or for the `sense` that a noun has in this measure.

    `error` is the standard error of the median on the dimension's axis. `count` is the number of
    mentions behind it, and `histograms` has their ids, a line each. `prior`
    is what its hypernym or its kinds suggest.
    """

    starts, ends = ("Noun", "Sense"), DIMENSION
    caption: str
    aspect: str
    median: float
    p5: float
    p95: float
    basis: str
    count: int
    prior: float | None = None
    prior_from: str | None = None
    error: float | None = None
    histograms: str | None = None
    sense: str | None = None
    start_label: str = "Noun"


NODES: tuple[type[Node], ...] = (
    *(Adjective, Noun, Verb, Adverb, Sense, Source, Dimension, Histogram),
    *(Cluster, Quality, Scale, Parameter, Build),
)
EDGES: tuple[type[Edge], ...] = (
    *(Paraphrase, Pattern, Rated, Counted, Preferred, Suggested, Entails, Expresses, Stated),
    *(Scored, NearCluster, SeeAlso, Grades, Modifies),
    *(InCluster, OppositeOf, Means, IsA, Observed),
    *(HasHistogram, InDimension, WithHead, WeakerThan, OnScale, LessThan, Estimated),
)
KINDS: tuple[type[Row], ...] = (*NODES, *EDGES)
END_COLUMNS = ("start", "end", "start_label", "end_label")


class Column(NamedTuple):
    name: str
    type: type
    nullable: bool


def name_of(kind: type[Row]) -> str:
    """The label of a node, or the relationship type of an edge (WEAKER_THAN)."""
    if issubclass(kind, Node):
        return kind.__name__
    return re.sub(r"(?<!^)(?=[A-Z])", "_", kind.__name__).upper()


def columns(kind: type[Row]) -> list[Column]:
    """The columns of a kind's table."""
    types = {field.name: get_args(field.type) or (field.type,) for field in fields(kind)}
    return [Column(name, held[0], len(held) > 1) for name, held in types.items()]


def properties(kind: type[Row]) -> list[Column]:
    """The columns that a store holds as properties."""
    return [column for column in columns(kind) if column.name not in END_COLUMNS]


def key_of(kind: type[Node]) -> str:
    return fields(kind)[0].name


BY_NAME = {name_of(kind): kind for kind in KINDS}
NODE_BY_LABEL = {name_of(kind): kind for kind in NODES}

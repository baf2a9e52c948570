"""Making the starter's senses and amounts, a source to a folder."""

import logging
from collections.abc import Iterable, Iterator
from functools import cache, cached_property, partial
from importlib import import_module
from itertools import chain
from pathlib import Path

import pyarrow.parquet as pq
import yaml

from muchness import atomic
from muchness.config import packaged, sources
from muchness.evaluation import gold
from muchness.graphmodel import schema
from muchness.graphmodel.schema import Histogram, Observed, Row
from muchness.graphmodel.tables import Tables
from muchness.inference.quantities.gathering import Gathered
from muchness.inference.quantities.observations import Trust
from muchness.inference.quantities.senses.taxonomy import Taxonomy
from muchness.loaders import counts, shipped_rows
from muchness.pretrained.completion import LocalModel
from muchness.training import datasets
from muchness.training.amounts import densities, neighbours, stated, trust
from muchness.training.datasets import joining
from muchness.training.elicitation import demand, modified, prompts, questions, states, subjects
from muchness.training.elicitation.answers import Answers
from muchness.training.elicitation.applicability import Applicability
from muchness.training.elicitation.names import Names
from muchness.training.elicitation.prompts import Prompt
from muchness.training.elicitation.questions import Question
from muchness.training.elicitation.states import States
from muchness.training.senses import making
from muchness.training.senses.synsets import WordNet

log = logging.getLogger("muchness")

# Questions are asked this many at a time, the most wanted first, so that a run may stop anywhere.
BAND = 2000
# What a table gives already is asked this much later.
TABLED = 0.35
EVERYDAY_TABLES = ("thingsplus", "behavior-1k", "procthor")
TRUST_HEADER = """\
# Fitted by `muchness starter`; docs/quantities.md gives the method. All are on the measure's axis.
#   sources: [bias, noise, floor, scale] by source or kind, then by measure and category
#   kinship: how far a sense lies from its hypernym
#   variety: how much things of one sense differ, by category
#   mass_by_length: the level and slope of log mass against log length
"""


class Maker:
    """Each step reads what the ones before it wrote to `out`. Up to `ask` questions are new."""

    def __init__(self, wordnet: Path, evidence: Path, answers: Path, out: Path, ask: int = 0):
        self._wordnet, self._evidence, self._out, self._ask = wordnet, evidence, out, ask
        settings = packaged("elicitation.yaml")
        self.answers = Answers(answers, settings["model"], settings["revision"])
        self._load = partial(LocalModel, settings["model"], settings["revision"])
        self._model = cache(partial(self._load, settings["width"]))
        self._cut = partial(self._load, layers=settings["states"]["layers"])

    @cached_property
    def wordnet(self) -> WordNet:
        return WordNet(self._wordnet)

    @cached_property
    def taxonomy(self) -> Taxonomy:
        return Taxonomy.of(self._read(making.WORDNET, making.ADDED))

    @cached_property
    def subjects(self) -> dict[str, str]:
        return subjects.of(self.taxonomy, self._familiar)

    @cached_property
    def states(self) -> States:
        """By sense."""
        held = states.read(self.answers, prompts.for_states())
        return {sense: held[line] for sense, line in self.subjects.items() if line in held}

    def senses(self, texts: Iterable[str]) -> None:
        named = Names(self._wordnet, self.answers, cache(self._load), bool(self._ask))
        made = making.rows(
            WordNet(self._wordnet), self._evidence, self._out / "counts", texts, named
        )
        for source, rows in made.items():
            self._write(source, rows)

    def tables(self) -> None:
        joiner = joining.Joiner(self.taxonomy, self.wordnet)
        for source, name in _tables().items():
            data = import_module(f"{datasets.__name__}.{name}").data(self._evidence / name, joiner)
            self._write(source, joining.observations(data, source, _spec(source).kind))

    def model(self) -> None:
        """The model's states and answers, further answers where those are in doubt, and the spread
        of all that is known to the other senses.
        """
        if self._ask:
            demand.ask(self.answers, self._model)
            wanted = [*self.subjects.values()]
            self._ask -= states.ask(
                self.answers, self._cut, prompts.for_states(), wanted, self._ask
            )
            stuffs = densities.stuffs(self._measured)
            self._ask -= self.answers.ask(self._model, prompts.for_densities(), stuffs, self._ask)
        asked = self.questions()
        if self._ask:
            self._elicit(self.lines(asked))
        outright = stated.observations(self.answers, asked, self._others(), self.taxonomy)
        answered = self.answers.to(prompts.for_densities())
        by_density = densities.observations(answered, self._measured, self._weighed)
        said = [*filter(self._is_wanted, outright), *by_density]
        self._write(stated.SOURCE, said)
        direct = [*self._tabled, *(edge for edge in said if not edge.head)]
        self._write(neighbours.SOURCE, self.spread(direct))

    def spread(self, direct: Iterable[Observed]) -> Iterator[Observed]:
        """Each source is trusted as the last fit has it."""
        found = neighbours.observations(
            self.taxonomy, direct, self.states, self._applies(), Trust()
        )
        return filter(self._is_wanted, found)

    def trust(self) -> None:
        gathered = Gathered(self.taxonomy, Trust(trust.start()))
        gathered.add_edges([*self._tabled, *self._observed(*trust.ONE_MODEL)])
        mined = (
            row
            for row in counts.load({"folder": self._out / "counts"}, "starter")
            if isinstance(row, Histogram)
        )
        gathered.add_histograms(
            (h for h in mined if (h.context, h.pos) == ("attributed", "noun")), {}
        )
        usual = gold.everyday(dev=True)
        fitted = trust.fit(gathered, [*usual, *gold.object_sizes(), *gold.animals_dev()], usual)
        with atomic.replacing(self._out / "amounts" / "trust.yaml") as draft:
            draft.write_text(
                TRUST_HEADER + yaml.safe_dump(fitted, default_flow_style=None, sort_keys=False),
                "utf-8",
            )

    def questions(self) -> list[Question]:
        return [
            *modified.about_adjectives(self._wordnet, self.taxonomy),
            *questions.about(self.taxonomy, self._applies(), self.wordnet.senses["noun"]),
        ]

    def lines(self, asked: list[Question]) -> list[tuple[Prompt, str]]:
        """The subjects that are yet to be asked, each with its list, the most wanted first."""
        wanted = demand.Demand(self.answers, self.taxonomy, self._familiar, self.states)
        of_nouns = wanted.priorities([q for q in asked if not q.adjective], gold.everyday(dev=True))
        priorities = {(q.measure, q.subject): priority for q, priority in of_nouns}
        priorities |= {(q.measure, q.subject): modified.priority(q) for q in asked if q.adjective}
        named = Names(self._wordnet, self.answers, self._model, may_ask=False)
        for question, priority in demand.of_new_names(asked, self.taxonomy, named):
            key = question.measure, question.subject
            priorities[key] = max(priorities[key], priority)
        tabled = {(edge.start, edge.aspect or edge.end) for edge in self._tabled}
        asked, ranked = [q for q in asked if (q.sense, q.measure) not in self._settled], []
        for question, prompt, delay in stated.unasked(self.answers, asked, self._others()):
            delay += TABLED * ((question.sense, question.measure) in tabled)
            turn = delay - priorities[question.measure, question.subject]
            ranked.append((turn, question.subject, prompt))
        return [(prompt, subject) for _, subject, prompt in sorted(ranked, key=lambda r: r[:2])]

    @cached_property
    def _tabled(self) -> list[Observed]:
        return self._observed(*_tables())

    @cached_property
    def _measured(self) -> dict[str, densities.Measured]:
        return densities.portions(self.taxonomy)

    @cached_property
    def _weighed(self) -> list[Observed]:
        return [e for e in self._tabled if self.taxonomy.senses[e.start].category == "quantity"]

    @cached_property
    def _settled(self) -> set[tuple[str, str]]:
        """What a table, a unit or a density gives of a portion. No guess adds to it."""
        by_unit = {(sense, name) for sense in self._measured for name in ("mass", "volume")}
        return by_unit | {(edge.start, edge.end) for edge in self._weighed}

    def _is_wanted(self, edge: Observed) -> bool:
        return (edge.start, edge.end) not in self._settled

    @cached_property
    def _familiar(self) -> set[str]:
        return {edge.start for edge in self._tabled if edge.source in EVERYDAY_TABLES}

    def _others(self) -> list[Observed]:
        """What an answer is set against: the tables, and the spread as the last run left it."""
        return [*self._tabled, *self._observed(neighbours.SOURCE)]

    def _applies(self) -> Applicability:
        return Applicability(self.answers, self.taxonomy, self.subjects, self.states)

    def _elicit(self, lines: list[tuple[Prompt, str]]) -> None:
        for start in range(0, len(lines), BAND):
            band = lines[start : start + BAND]
            for prompt in dict.fromkeys(prompt for prompt, _ in band) if self._ask else ():
                subjects = (subject for own, subject in band if own is prompt)
                self._ask -= self.answers.ask(self._model, prompt, subjects, self._ask)

    def _observed(self, *names: str) -> list[Observed]:
        return [row for row in self._read(*names) if isinstance(row, Observed) and not row.head]

    def _read(self, *names: str) -> Iterator[Row]:
        return chain.from_iterable(
            shipped_rows.load({"folder": self._folder(name)}, name) for name in names
        )

    def _write(self, source: str, rows: Iterable[Row]) -> None:
        tables, folder = Tables.of(rows), self._folder(source)
        folder.mkdir(parents=True, exist_ok=True)
        for kind in schema.KINDS:
            if len(table := tables[kind]):
                ordered = table.sort_by([(name, "ascending") for name in table.column_names])
                with atomic.replacing(folder / f"{schema.name_of(kind)}.parquet") as draft:
                    pq.write_table(ordered, draft, compression="zstd", compression_level=12)
                log.info("%s: %d %s", source, len(table), schema.name_of(kind))

    def _folder(self, source: str) -> Path:
        return self._out / _spec(source).shipped["folder"]


def _spec(source: str) -> sources.SourceSpec:
    return next(spec for spec in sources.declared() if spec.name == source)


def _tables() -> dict[str, str]:
    """By source, the name that its shipped folder, its module and its table's folder share."""
    modules = {path.stem for path in Path(datasets.__file__).parent.glob("*.py")}
    names = {spec.name: Path(spec.shipped.get("folder", "")).name for spec in sources.declared()}
    return {source: name for source, name in names.items() if name in modules}

"""The Python client. Every answer comes from one build, on either store."""

import os
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, Self, TypeVar, overload

from muchness import queries
from muchness.errors import MuchnessError
from muchness.graphmodel import live, schema
from muchness.graphmodel.folder import BuildFolder
from muchness.graphmodel.store import Record
from muchness.inference import saving, spelling
from muchness.inference.spelling import lemma
from muchness.results import (
    Alternative,
    Answer,
    Check,
    Comparison,
    Description,
    Ladder,
    Meaning,
    Outcome,
    Quantity,
    Ranking,
    Reading,
    SourceInfo,
    Status,
    Unanswered,
)
from muchness.snapshot import Snapshot
from muchness.stores.readonly import refuse_unsafe

if TYPE_CHECKING:
    import networkx
    import pandas
    import pint

T = TypeVar("T")
MAX_TRIES = 20
_inherited: list[Snapshot] = []  # A forked child may neither use nor free its parent's stores.


class Client:
    """Made by `muchness.open`. One client serves many threads, and can be sent to a process."""

    def __init__(self, store: str | BuildFolder | None = None):
        self._target = store
        self._snapshot: Snapshot | None = self._open()

    def ask(self, text: str) -> Outcome:
        """Answers a plain question of amount or strength, such as "How heavy is a piano?"."""
        return self.follow(self.reading(text))

    def reading(self, text: str) -> Reading | Unanswered:
        """How `ask` reads a question."""
        return self._answer(lambda graph: graph.parser.read(text))

    def follow(self, reading: Reading | Unanswered) -> Outcome:
        """What the method of a reading returns."""
        if isinstance(reading, Unanswered):
            return reading
        found: Outcome = getattr(self, reading.method)(**reading.arguments)
        return found

    def rank(
        self,
        words: Iterable[str],
        method: str = "best",
        *,
        dimension: str | None = None,
        save: bool = False,
    ) -> Ranking:
        """Adjectives from weakest to strongest or, with a dimension, things from least to most."""
        names = [lemma(word) for word in (words.split() if isinstance(words, str) else words)]

        def ask(graph: Snapshot) -> Ranking:
            if dimension:
                from muchness.inference.quantities.sorting import by_amount

                found = by_amount(graph.quantities, names, lemma(dimension), str(method))
                return replace(found, suggestions=_near(graph, found.unknown, "Noun"))
            found = graph.intensity(method).rank(names)
            return replace(found, suggestions=_near(graph, found.unknown, "Adjective"))

        result = self._answer(ask)
        if save:
            self._save(result)
        return result

    def compare(
        self,
        a: str,
        b: str,
        dimension: str | None = None,
        method: str = "best",
        *,
        save: bool = False,
    ) -> Comparison:
        """Two adjectives by intensity or, with a dimension, two words by amount.

        The dimension "size" reads length and mass together; "auto" infers one for two adjectives.
        """
        a, b, name = lemma(a), lemma(b), lemma(dimension or "")

        def ask(graph: Snapshot) -> Comparison:
            if name:
                found = graph.quantities.compare(a, b, name, str(method))
            else:
                found = graph.intensity(method).compare(a, b)
            if found.relation != "unknown":
                return found
            label: Literal["Noun", "Adjective"] = "Adjective" if name in ("", "auto") else "Noun"
            return replace(found, suggestions=_near(graph, [found.a, found.b], label))

        result = self._answer(ask)
        if save:
            self._save(result)
        return result

    @overload
    def quantity(
        self, word: str, dimension: str, *, head: str | None = None, method: str = "best"
    ) -> Quantity: ...
    @overload
    def quantity(
        self, word: str, dimension: None = None, *, head: str | None = None, method: str = "best"
    ) -> list[Quantity]: ...
    def quantity(
        self,
        word: str,
        dimension: str | None = None,
        *,
        head: str | None = None,
        method: str = "best",
    ) -> Quantity | list[Quantity]:
        """How much of a dimension a word has. With no dimension, a list of all that are known."""
        word, head, method = lemma(word), lemma(head or ""), str(method)
        if dimension is None:
            return self._answer(lambda graph: graph.quantities.known(word, head, method))

        def ask(graph: Snapshot) -> Quantity:
            found = graph.quantities.quantity(word, lemma(dimension), head, method)
            if found.basis != "unknown":
                return found
            return replace(found, suggestions=_near(graph, [found.word], "Noun"))

        return self._answer(ask)

    def like(self, amount: "str | pint.Quantity[Any]") -> list[Quantity]:
        """Familiar things of about an amount, such as "5 kg" or "2 m tall", the best first."""
        from muchness.inference.quantities.likeness import like

        return self._answer(lambda graph: like(graph.quantities, amount))

    def describe(
        self, amount: "str | pint.Quantity[Any]", head: str | None = None
    ) -> list[Description]:
        """The adjectives for a noun of an amount, such as water of "45 °C", the best first."""
        from muchness.inference.quantities.describing import describe

        noun = lemma(head or "")
        return self._answer(lambda graph: describe(graph.quantities, amount, noun))

    def senses(self, word: str) -> list[Meaning]:
        """What a noun or verb may mean, the everyday sense first."""
        return self._answer(lambda graph: graph.quantities.resolver.senses(word))

    def check(self, word: str, amount: "str | pint.Quantity[Any]") -> Check:
        """Whether an amount, such as "900 kg" or "5 m tall", is plausible for a noun or a title."""
        from muchness.inference.catalogues.single import check_one

        def ask(graph: Snapshot) -> Check:
            found = check_one(graph.quantities, word, amount)
            if found.verdict != "unknown":
                return found
            return replace(found, suggestions=_near(graph, [found.word], "Noun"))

        return self._answer(ask)

    def check_table(
        self,
        table: "pandas.DataFrame | str | os.PathLike[str]",
        word: str | None = None,
        amount: str | Iterable[str] | None = None,
        unit: str | None = None,
        *,
        category: str | None = None,
        decimal: Literal["point", "comma"] | None = None,
        progress: Callable[[int, int], None] | None = None,
    ) -> "pandas.DataFrame":
        """A DataFrame, CSV or Excel file, every row in its order, with columns for its verdict.

        `word`, `amount` and `category` name columns, which are otherwise found by their headers.
        `unit` names a column, or the unit of bare numbers. `progress` is told rows done and in all.
        """
        from muchness.inference.catalogues import checking

        amounts = [amount] if isinstance(amount, str) else list(amount or ())
        if isinstance(table, str | os.PathLike):
            table = checking.frame_of(checking.read_catalogue(Path(table), word, amounts))
        options = table, word, amounts, unit, category, decimal, progress
        return self._answer(lambda graph: checking.check_table(graph.quantities, *options))

    def answer(self, question: str, reply: str, method: str = "best") -> Answer:
        """Whether an indirect reply means yes or no."""
        return self._answer(lambda graph: graph.intensity(method).answer(question, reply))

    def scales(self, word: str, *, everything: bool = False) -> list[Ladder]:
        """Each scale that holds a word, ranked. `everything` adds obscure and offensive words."""
        return self._answer(lambda graph: graph.best.scales(lemma(word), everything))

    def scales_of(self, words: Iterable[str]) -> dict[str, list[Ladder]]:
        """The scales of many words at once. One that is not itself on a scale is left out."""
        lemmas = set(map(lemma, words))
        return self._answer(lambda graph: graph.best.scales_of(lemmas))

    def stronger(
        self, word: str, *, common: bool = False, everything: bool = False
    ) -> list[Alternative]:
        """Stronger words, the best first. `common` keeps to well-known ones; see also `scales`."""
        return self._answer(lambda graph: graph.best.stronger(lemma(word), common, everything))

    def weaker(
        self, word: str, *, common: bool = False, everything: bool = False
    ) -> list[Alternative]:
        """Weaker words, the best first. `common` keeps to well-known ones; see also `scales`."""
        return self._answer(lambda graph: graph.best.weaker(lemma(word), common, everything))

    def spellings(self, word: str, label: Literal["Noun", "Adjective"] = "Adjective") -> list[str]:
        """Near spellings of a word that the graph does not hold."""
        return self._answer(lambda graph: spelling.near(graph.reader, lemma(word), label))

    def completions(self, letters: str) -> list[str]:
        """The commonest words that start with some letters."""
        return self._answer(lambda graph: spelling.completions(graph.reader, lemma(letters)))

    def cypher(self, query: str, /, **parameters: Any) -> list[Record]:
        """The rows of a Cypher query. It cannot write, touch files or install anything."""
        refuse_unsafe(query)
        return self._answer(lambda graph: graph.with_saved.store.read(query, parameters))

    def query(self, name: str, /, **parameters: Any) -> list[Record]:
        """The rows of a catalogue query. Its example fills in the parameters that are left out."""
        query = queries.named(name)
        if strangers := sorted(parameters.keys() - query.example.keys()):
            takes = ", ".join(query.example) or "none"
            raise MuchnessError(f"{name} has no parameter {strangers[0]}. It takes: {takes}.")
        given = query.example | parameters
        return self._answer(lambda graph: graph.with_saved.read(query.cypher, given))

    def frame(self, query: str, /, **parameters: Any) -> "pandas.DataFrame":
        """A catalogue query, by name, or a Cypher query, as a DataFrame."""
        import pandas

        run = self.query if query.isidentifier() else self.cypher
        return pandas.DataFrame(run(query, **parameters))

    def subgraph(self, words: Iterable[str]) -> "networkx.MultiDiGraph[str]":
        """The paraphrase, pattern, antonym and ladder edges among some adjectives."""
        from muchness.inference.subgraphs import among

        names = [lemma(word) for word in words]
        return self._answer(lambda graph: among(graph.with_saved, names))

    def status(self) -> Status:
        def ask(graph: Snapshot) -> Status:
            counts = {name: _count(graph, kind) for name, kind in schema.BY_NAME.items()}
            sources = [SourceInfo(**row) for row in graph.reader.rows("sources")]
            build_id, read = graph.version.partition(".")[0], graph.reader.parameter
            on_disk = graph.folder or BuildFolder.of(build_id)
            missing = on_disk.manifest.missing if on_disk.path.exists() else {}
            return Status(build_id, sources, counts, missing, read("profile"), graph.store.address)

        return self._answer(ask)

    def refresh(self) -> bool:
        """Move to the build that is live now, and say whether it is another one.

        A client of Neo4j follows the server by itself.
        """
        before = self._current()
        if before.folder and before.is_outdated(self._target or live.folder()):
            self._snapshot = self._open()
        return self._answer(lambda graph: graph.version != before.version)

    def close(self) -> None:
        snapshot, self._snapshot = self._snapshot, None
        if snapshot and not snapshot.store.immutable:
            snapshot.store.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __reduce__(self) -> tuple[Any, ...]:
        """A copy in another process opens the same build."""
        return type(self), (self._current().folder or self._target,)

    def _open(self) -> Snapshot:
        if isinstance(self._target, str):
            from muchness.stores.neo4j.store import Neo4jStore

            store = Neo4jStore(self._target)
            return Snapshot(store, store.version())
        if not (folder := self._target or live.folder()):
            raise MuchnessError("Nothing has been built yet. Run `muchness build`.")
        return Snapshot.of_build(folder)

    def _current(self) -> Snapshot:
        if (snapshot := self._snapshot) is None:
            raise MuchnessError("This client is closed. Call muchness.open() again.")
        if snapshot.process != os.getpid():
            _inherited.append(snapshot)
            snapshot = Snapshot.of_build(snapshot.folder) if snapshot.folder else self._open()
            self._snapshot = snapshot
        return snapshot

    def _answer(self, ask: Callable[[Snapshot], T]) -> T:
        """Neo4j lets a reader see both sides of a commit, so ask again if one came between."""
        graph = self._current()
        if graph.store.immutable:
            return ask(graph)
        for _ in range(MAX_TRIES):
            if (version := graph.store.version()) != graph.version:
                graph = self._snapshot = Snapshot(graph.store, version)
            try:
                with graph.reader.holding():
                    result = ask(graph)
            except Exception:
                if graph.store.version() == version:
                    raise
            else:
                if graph.store.version() == version:
                    return result
        raise MuchnessError("The graph on the server keeps changing. Try again.")

    def _save(self, result: Comparison | Ranking) -> None:
        graph = self._current()
        graph.store.save(saving.edges_of(result))
        if graph.folder:
            self._snapshot = Snapshot.of_build(graph.folder)


def _near(
    graph: Snapshot, words: list[str], label: Literal["Noun", "Adjective"]
) -> dict[str, list[str]]:
    return {word: near for word in words if (near := spelling.near(graph.reader, word, label))}


def _count(graph: Snapshot, kind: type[schema.Row]) -> int:
    name = schema.name_of(kind)
    pattern = f"(x:`{name}`)" if issubclass(kind, schema.Node) else f"()-[x:`{name}`]->()"
    built = graph.store.read(f"MATCH {pattern} RETURN count(*) AS n", {})[0]["n"]
    return int(built) + sum(type(row) is kind for row in graph.saved)

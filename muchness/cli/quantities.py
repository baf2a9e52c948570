"""Commands about amounts."""

import sys
from collections import Counter
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Exit, Option

from muchness.cli.options import Explain, Json, Method, Store, Unit, opened
from muchness.cli.output import errors, grounds, say, show, table
from muchness.errors import MuchnessError
from muchness.results import Check, Quantity

if TYPE_CHECKING:
    import pandas

FINDINGS = 5  # The exit code when `check` flags an amount.


def quantity(
    word: str,
    dimension: Annotated[str | None, Argument(help="Left out: all that are known.")] = None,
    head: Annotated[str | None, Option(help="The noun that an adjective modifies.")] = None,
    unit: Unit = None,
    method: Method = "best",
    explain: Explain = False,
    store: Store = None,
    as_json: Json = False,
) -> None:
    """Say how heavy, long, fast or costly something is."""
    kb = opened(store)

    def render(result: Quantity) -> None:
        from muchness.pictures.terminal import histogram

        subject = " ".join(filter(None, (result.word, result.head)))
        say(f"{subject}, {result.aspect or result.dimension}: {_summary(result, unit)}", "bold")
        if result.basis != "unknown" and (picture := histogram(result, unit)):
            say(picture)
        grounds(result, explain)

    def render_all(results: list[Quantity]) -> None:
        for result in results:
            say(f"{result.aspect or result.dimension:<12}{_summary(result, None)}")
            if explain:
                grounds(result, explain)
        if not results:
            say(f"unknown: no quantity is known for {word}", "bold")
            if near := kb.spellings(word, "Noun"):
                say(f"  Did you mean {', '.join(near)}?")

    if dimension:
        show(kb.quantity(word, dimension, head=head, method=method), as_json, render)
    elif unit:
        raise MuchnessError("--unit needs a dimension, as in `quantity lion mass --unit lb`.")
    else:
        show(kb.quantity(word, head=head, method=method), as_json, render_all)


def check(
    subject: Annotated[str, Argument(metavar="WORD_OR_CSV", help="A noun, or a table to check.")],
    amount: Annotated[str | None, Argument(help='Such as "900 kg". A table needs none.')] = None,
    word_column: Annotated[str, Option(help="The table's column of nouns.")] = "word",
    amount_column: Annotated[str, Option(help="The table's column of amounts.")] = "amount",
    unit: Annotated[str | None, Option(help="The unit of bare numbers, or its column.")] = None,
    output: Annotated[Path | None, Option(help="Write the checked table here.")] = None,
    explain: Explain = False,
    store: Store = None,
    as_json: Json = False,
) -> None:
    """Judge an amount, or every row of a table. Exits with 5 if any is too high or too low."""

    def render(result: Check) -> None:
        hint = f". Did you mean {result.hint}" if result.hint else ""
        say(f"{result.word}, {result.amount}: {result.verdict}{hint}", "bold")
        if result.expected and result.expected.basis != "unknown":
            say(f"  expected {_summary(result.expected, None)}")
        grounds(result, explain)

    if amount is not None:
        result = opened(store).check(subject, f"{amount} {unit}" if unit else amount)
        show(result, as_json, render)
        verdicts = Counter([str(result.verdict)])
    elif not Path(subject).is_file():
        raise MuchnessError(f'{subject} is not a file. For one amount: check {subject} "4 kg".')
    elif output and output.exists() and output.samefile(subject):
        raise MuchnessError("--output would overwrite the table. Name another file.")
    else:
        checked = opened(store).check_table(subject, word_column, amount_column, unit)
        if output or not as_json:
            _write(checked, output)
        if as_json:
            show(checked.to_dict("records"), as_json, print)
        verdicts = Counter(checked.iloc[:, -3])
        errors.print(", ".join(f"{n:,} {name}" for name, n in verdicts.most_common()) or "no rows")
    if verdicts["too high"] or verdicts["too low"]:
        raise Exit(FINDINGS)


def extract(
    text: Annotated[str, Argument(help="Text, or - for standard input.")], as_json: Json = False
) -> None:
    """Find the measurements in a text, and what each is of."""
    from muchness import display
    from muchness.errors import UnavailableError
    from muchness.extraction.measurements import measurements
    from muchness.extraction.objects import Described, described

    text = sys.stdin.read() if text == "-" else text
    try:
        found = described(text)
    except UnavailableError as error:
        errors.print(f"The objects are unknown: {error}")
        found = [Described(m, None, "", "unknown", False, ()) for m in measurements(text)]

    def flat(item: Described) -> dict[str, Any]:
        fields = asdict(item)
        return {**fields.pop("measurement"), "objects": fields.pop("nearby"), **fields}

    def cells(item: Described) -> list[str]:
        m = item.measurement
        money = m.dimension == "currency"
        shown = f"{m.value:,.2f} {m.unit}" if money else display.amount(m.dimension, m.value)
        role = f"{item.role}{', negated' * item.negated}"
        return [text[m.start : m.end], item.aspect or m.dimension, shown, item.word or "", role]

    def render(_: object) -> None:
        if found:
            table(["text", "dimension", "value", "of", "role"], map(cells, found))
        else:
            say("No measurement.")

    show([flat(item) for item in found], as_json, render)


def _summary(result: Quantity, unit: str | None) -> str:
    from muchness import display

    if result.median is None or result.p5 is None or result.p95 is None:
        return "unknown"
    dimension = "length" if result.dimension == "size" else result.dimension
    median, p5, p95 = (
        display.amount(dimension, value, unit) for value in (result.median, result.p5, result.p95)
    )
    mentions = f", {result.count:,} mention{'s' * (result.count != 1)}" if result.count else ""
    return f"{median} ({p5} to {p95}; {result.basis}{mentions})"


def _write(checked: "pandas.DataFrame", output: Path | None) -> None:
    from muchness.textfiles import inert

    safe = checked.map(inert).rename(columns=inert)
    safe.to_csv(output or sys.stdout, index=False, lineterminator="\n")


COMMANDS = [quantity, check, extract]

"""The tables of both papers: our figures beside the printed ones."""

from collections.abc import Iterator, Sequence

from muchness.client import Client
from muchness.config import packaged
from muchness.errors import MuchnessError
from muchness.evaluation.papers.cocos import Cocos
from muchness.evaluation.papers.elazar import Elazar
from muchness.evaluation.papers.tables import PaperTable, filled

PAPERS = ("cocos", "elazar")


def reproduce(kb: Client, names: Sequence[str] = ()) -> Iterator[PaperTable]:
    """Every table, or those named: `cocos` is a whole paper, and `cocos-2` one table."""
    tables = [(paper, number) for paper in PAPERS for number in packaged("papers.yaml")[paper]]
    known = [*PAPERS, *map("-".join, tables)]
    if strangers := [name for name in names if name not in known]:
        raise MuchnessError(f"There is no table {strangers[0]!r}. Use: {', '.join(known)}.")
    cells = {"cocos": Cocos(kb).cells, "elazar": Elazar(kb).cells}
    for paper, number in tables:
        if not names or paper in names or f"{paper}-{number}" in names:
            yield filled(paper, number, cells[paper][number])

"""The adjectives of one graph: what it holds on each, and how a typed phrase is read."""

from functools import lru_cache

from muchness.inference.intensity.learned.amounts import SharedHeads
from muchness.inference.intensity.learned.lexemes import Lexemes
from muchness.inference.intensity.learned.provenance import Provenance
from muchness.inference.intensity.learned.stated import Statements
from muchness.inference.intensity.learned.terms import TermReader
from muchness.queries import Reader

REMEMBERED_TERMS = 100_000


class Vocabulary:
    """Reads lazily, and remembers what it has read."""

    def __init__(self, reader: Reader):
        self.reader = reader
        self.sources = Provenance.of(reader)
        self.words = Lexemes(reader)
        self.statements = Statements(reader)
        self.heads = SharedHeads(reader)
        self.term = lru_cache(REMEMBERED_TERMS)(TermReader(self.words, self.statements).read)

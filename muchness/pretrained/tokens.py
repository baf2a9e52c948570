"""spaCy's tokens without its `Doc`: each distinct run of letters and signs is tokenised once."""

import re
from itertools import chain
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from spacy.language import Language

_CHUNK = re.compile(r"\S+ ?")
# Most chunks, which spaCy's rules would cut only at these marks.
_PLAIN = re.compile(r"""(["(]?)([A-Za-z]++|[0-9]++)([,;")]?|(?<=[a-z0-9]{2})\.)""")


class Token(NamedTuple):
    """`features` are what the network embeds: NORM, PREFIX, SUFFIX, SHAPE, SPACY and IS_SPACE."""

    text: str
    spaced: bool
    features: tuple[int, ...]


class Tokenizer(dict[str, tuple[Token, ...]]):
    """The tokens of each chunk met so far. A chunk keeps the space after it."""

    def __init__(self, nlp: "Language"):
        from spacy.attrs import NORM, PREFIX, SHAPE, SUFFIX
        from spacy.strings import get_string_id

        self._spacy: Any = nlp.tokenizer
        self._id = get_string_id
        vocab: Any = nlp.vocab
        getters = vocab.lex_attr_getters
        self._norm, self._forms = getters[NORM], [getters[name] for name in (PREFIX, SUFFIX, SHAPE)]
        # spaCy would work out twenty attributes of each new word, of which these are read.
        vocab.lex_attr_getters = {name: getters[name] for name in (NORM, PREFIX, SUFFIX, SHAPE)}

    def __call__(self, text: str) -> list[Token]:
        return list(chain.from_iterable(map(self.__getitem__, _CHUNK.findall(text))))

    def __missing__(self, chunk: str) -> tuple[Token, ...]:
        self[chunk] = tokens = self._split(chunk)
        return tokens

    def _split(self, chunk: str) -> tuple[Token, ...]:
        text = chunk.removesuffix(" ")
        if text != chunk:
            *others, (last, _, features) = self[text]
            return (*others, Token(last, True, (*features[:4], True, False)))
        plain = _PLAIN.fullmatch(text)
        if plain and self._spacy.rules.keys().isdisjoint((text, plain[2], plain[2] + plain[3])):
            if plain[2] == text:
                return (self._token(text, self._norm(text)),)
            return tuple(self[piece][0] for piece in plain.groups() if piece)
        return tuple(self._token(token.text, token.norm_) for token in self._spacy(text))

    def _token(self, text: str, norm: str) -> Token:
        forms = [self._id(form(text)) for form in self._forms]
        return Token(text, False, (self._id(norm), *forms, False, False))

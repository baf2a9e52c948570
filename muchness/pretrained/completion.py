"""Language models that finish a line of a list: one run here, or an OpenAI-compatible server."""

import os
import platform
import re
import warnings
from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import accumulate, pairwise
from typing import Any, NamedTuple, Protocol
from urllib.parse import urlsplit

from muchness.errors import MuchnessError, UnavailableError

MAX_NEW_TOKENS = 12
INT8_MACHINES = ("x86_64", "AMD64")  # Where PyTorch has oneDNN's integer kernels.
# A line forks at a token that is at least this likely beside the likeliest one. An unfinished
# ending is dropped below the second share.
LEAST_ODDS, LEAST_ENDING = 0.3, 0.15
SETTLED = 0.6  # A line needs no more endings once one has this share.


class Completer(Protocol):
    name: str

    def complete(self, preamble: str, openings: Sequence[str], whole: re.Pattern[str]) -> list[str]:
        """The likeliest rest of each line that opens so after the preamble.

        A line may be cut short once its rest matches `whole`. An answer may hold several rests,
        each followed by its share of the chance, with tabs between; `endings` reads it.
        """


def endings(answer: str) -> dict[str, float]:
    cells = answer.split("\t")
    return dict(zip(cells[::2], map(float, cells[1::2] or ["1"]), strict=True))


def likeliest(answer: str) -> str:
    return answer.partition("\t")[0]


class Branch(NamedTuple):
    """`places` are where the cache has its tokens, and `unread` those that are not there yet."""

    line: int
    unread: list[int]
    places: tuple[int, ...] = ()
    written: tuple[int, ...] = ()
    share: float = 1.0


class Pass(NamedTuple):
    """For each branch, the scores of the tokens that may follow it, and the state at its end."""

    branches: list[Branch]
    logits: Any
    states: Any


class LocalModel:
    """A causal model from the Hugging Face hub or a folder. Needs the extra `lm`.

    A batch of lines is one sequence, in which a branch sees only the preamble and itself. A line
    has up to `width` branches at a time. A model cut to its first `layers` gives only `states`.
    """

    def __init__(self, name: str, revision: str | None = None, width: int = 1, layers: int = 0):
        try:
            import torch
            import transformers
        except ImportError as error:
            raise MuchnessError(
                "A local model needs the extra `lm`: pip install '.[lm]'."
            ) from error
        from muchness.pretrained.int8 import quantised

        transformers.logging.set_verbosity_error()  # type: ignore[no-untyped-call,unused-ignore]

        self.name, self.width = name, width
        try:
            self._tokenizer: Any = transformers.AutoTokenizer.from_pretrained(
                name, revision=revision
            )
            model = transformers.AutoModelForCausalLM.from_pretrained(
                name, revision=revision, dtype=torch.bfloat16
            )
        except (OSError, ValueError) as error:
            raise UnavailableError(f"The model {name} cannot be loaded. Check its name.") from error
        if layers:
            model.base_model.layers = model.base_model.layers[:layers]
        self._model = quantised(model) if platform.machine() in INT8_MACHINES else model.float()
        self._preamble, self._shared, self._cache = "", 0, transformers.DynamicCache()

    def complete(self, preamble: str, openings: Sequence[str], whole: re.Pattern[str]) -> list[str]:
        branches = self._open(preamble, openings)
        ended: list[dict[str, float]] = [defaultdict(float) for _ in openings]
        while branches:
            branches, logits, _ = self._read(branches)
            top, unfinished = logits.softmax(1).topk(self.width), defaultdict(list)
            for row in zip(branches, top.indices.tolist(), top.values.tolist(), strict=True):
                for fork in _forks(*row):
                    text = self._tokenizer.decode(fork.written, skip_special_tokens=True)
                    if "\n" in text or whole.fullmatch(text) or self._is_spent(fork):
                        ended[fork.line][_first_line(text)] += fork.share
                    else:
                        unfinished[fork.line].append(fork)
            branches = [
                fork
                for line, forks in unfinished.items()
                if max(ended[line].values(), default=0) < SETTLED
                for fork in _likeliest(forks, self.width)
            ]
        return [*map(_answer, ended)]

    def next_tokens(
        self, preamble: str, openings: Sequence[str], most: int
    ) -> list[dict[str, float]]:
        """The likeliest tokens to follow each opening, with their log probabilities."""
        top = self._read(self._open(preamble, openings)).logits.log_softmax(1).topk(most)
        return [
            {self._tokenizer.decode([token]): value for token, value in zip(*row, strict=True)}
            for row in zip(top.indices.tolist(), top.values.tolist(), strict=True)
        ]

    def states(self, preamble: str, openings: Sequence[str]) -> Any:
        """The last layer's activations at the end of each opening, a row each."""
        return self._read(self._open(preamble, openings)).states.numpy()

    def _is_spent(self, branch: Branch) -> bool:
        is_last = branch.written[-1] == self._tokenizer.eos_token_id
        return bool(is_last) or len(branch.written) == MAX_NEW_TOKENS

    def _open(self, preamble: str, openings: Sequence[str]) -> list[Branch]:
        """Leave just the preamble in the cache, and start a branch for each line."""
        if preamble != self._preamble:
            self._preamble, self._shared = preamble, 0
        if surplus := self._cache.get_seq_length() - self._shared:
            self._cache.crop(-surplus)
        if not self._shared:
            self._read([Branch(0, self._tokenizer.encode(preamble))])
            self._shared = self._cache.get_seq_length()
        encoded = self._tokenizer(list(openings), add_special_tokens=False)["input_ids"]
        return [Branch(line, tokens) for line, tokens in enumerate(encoded)]

    def _read(self, branches: list[Branch]) -> Pass:
        """Read each branch's new tokens in one pass."""
        import torch

        old, tokens = self._cache.get_seq_length(), [t for b in branches for t in b.unread]
        visible = torch.zeros(len(tokens), old + len(tokens), dtype=torch.bool)
        visible[:, : self._shared] = True
        read, ends = [], [*accumulate(len(branch.unread) for branch in branches)]
        for branch, (start, end) in zip(branches, pairwise([0, *ends]), strict=True):
            read.append(branch._replace(places=(*branch.places, *range(old + start, old + end))))
            visible[start:end, list(read[-1].places)] = True
        visible, lasts = visible.tril(old), torch.tensor(ends) - 1
        # Releases from 5.40 call `past_key_values` just `cache`, and earlier ones warn of that.
        with (
            torch.inference_mode(),
            warnings.catch_warnings(action="ignore", category=FutureWarning),
        ):
            found = self._model(
                input_ids=torch.tensor([tokens]),
                position_ids=visible.sum(1)[None] - 1,
                attention_mask=torch.where(visible, 0.0, -torch.inf)[None, None],
                past_key_values=self._cache,
                logits_to_keep=lasts,
                output_hidden_states=True,
            )
        return Pass(read, found.logits[0], found.hidden_states[-1][0, lasts])


def _forks(branch: Branch, tokens: list[int], chances: list[float]) -> Iterator[Branch]:
    kept = [chance for chance in chances if chance >= LEAST_ODDS * chances[0]]
    for token, chance in zip(tokens, kept, strict=False):
        share = branch.share * chance / sum(kept)
        yield branch._replace(unread=[token], written=(*branch.written, token), share=share)


def _likeliest(forks: list[Branch], width: int) -> list[Branch]:
    best, *rest = sorted(forks, key=lambda fork: -fork.share)[:width]
    return [best, *(fork for fork in rest if fork.share >= LEAST_ENDING)]


def _answer(shares: dict[str, float]) -> str:
    texts = sorted(shares, key=lambda text: -shares[text])
    if len(texts) == 1:
        return texts[0]
    return "\t".join(f"{text}\t{shares[text]:.2f}" for text in texts)


class ServedModel:
    """The `/completions` route of a server. OPENAI_API_KEY, if set, is sent to it."""

    REQUESTS_AT_ONCE = 4
    TIMEOUT_SECONDS = 300

    def __init__(self, address: str, name: str):
        import requests
        from requests.adapters import HTTPAdapter
        from urllib3 import Retry

        parts = urlsplit(address)
        if parts.scheme not in ("http", "https") or parts.username or parts.query:
            raise MuchnessError(
                "Write the server like http://127.0.0.1:8080/v1, and put a key in OPENAI_API_KEY."
            )
        self.name, self._address, self._session = name, address.rstrip("/"), requests.Session()
        busy = Retry(3, backoff_factor=0.5, status_forcelist=(429, 502, 503), allowed_methods=None)
        self._session.mount(self._address, HTTPAdapter(max_retries=busy))
        if key := os.environ.get("OPENAI_API_KEY"):
            self._session.headers["Authorization"] = f"Bearer {key}"

    def complete(self, preamble: str, openings: Sequence[str], whole: re.Pattern[str]) -> list[str]:
        with ThreadPoolExecutor(self.REQUESTS_AT_ONCE) as pool:
            return list(pool.map(self._rest, (preamble + opening for opening in openings)))

    def _rest(self, prompt: str) -> str:
        import requests

        request: dict[str, Any] = {
            "model": self.name,
            "prompt": prompt,
            "max_tokens": MAX_NEW_TOKENS,
        }
        try:
            reply = self._session.post(
                f"{self._address}/completions",
                json=request | {"temperature": 0, "stop": ["\n"]},
                timeout=self.TIMEOUT_SECONDS,
            )
            reply.raise_for_status()
            return _first_line(reply.json()["choices"][0]["text"])
        except (requests.RequestException, LookupError, TypeError) as error:
            status = getattr(getattr(error, "response", None), "status_code", None)
            raise MuchnessError(
                f"{self._address} gave no completion ({status or type(error).__name__}). "
                "Check the address, the model's name and OPENAI_API_KEY, and run this again."
            ) from None


def _first_line(text: str) -> str:
    return " ".join(text.partition("\n")[0].split())

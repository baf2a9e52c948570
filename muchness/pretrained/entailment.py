"""Whether one short sentence entails another, by a model trained on NLI. Needs the extra `lm`."""

import platform
from collections.abc import Sequence
from itertools import groupby
from typing import Any

from muchness.pretrained.completion import INT8_MACHINES

LABELS = ("entailment", "neutral", "contradiction")
PAIRS_A_PASS = 96
MOST_TOKENS = 24


class EntailmentModel:
    """A three-way classifier from the Hugging Face hub or a folder."""

    def __init__(self, name: str, revision: str | None = None):
        import torch
        import transformers

        from muchness.pretrained.int8 import quantised

        transformers.logging.set_verbosity_error()  # type: ignore[no-untyped-call,unused-ignore]
        self._tokenizer: Any = transformers.AutoTokenizer.from_pretrained(name, revision=revision)
        model = transformers.AutoModelForSequenceClassification.from_pretrained(
            name, revision=revision, dtype=torch.float32
        )
        if model.config.model_type == "deberta-v2":
            _keep_near_positions(model.deberta.encoder)
        column = {label.lower(): at for at, label in model.config.id2label.items()}
        self._columns = [column[label] for label in LABELS]
        self._model = quantised(model) if platform.machine() in INT8_MACHINES else model

    def log_odds(self, pairs: Sequence[tuple[str, str]]) -> list[tuple[float, float]]:
        """For each premise and hypothesis, entailment and contradiction, each against neutral."""
        import torch

        premises, hypotheses = map(list, zip(*pairs, strict=True))
        encoded = self._tokenizer(premises, hypotheses, truncation=True, max_length=MOST_TOKENS)
        rows = encoded["input_ids"]
        found: dict[int, list[float]] = {}
        by_length = sorted(range(len(rows)), key=lambda at: len(rows[at]))
        for _, group in groupby(by_length, lambda at: len(rows[at])):  # So nothing is padded.
            alike = list(group)
            for start in range(0, len(alike), PAIRS_A_PASS):
                batch = alike[start : start + PAIRS_A_PASS]
                with torch.inference_mode():
                    logits = self._model(input_ids=torch.tensor([rows[at] for at in batch])).logits
                found |= zip(batch, logits[:, self._columns].tolist(), strict=True)
        return [(yes - neither, no - neither) for _, (yes, neither, no) in sorted(found.items())]


def _keep_near_positions(encoder: Any) -> None:
    """DeBERTa attends to 512 relative positions in every pass, which is most of a short one's cost.

    Those that no short text reaches can go, and change nothing.
    """
    table = encoder.rel_embeddings.weight
    middle = len(table) // 2
    table.data = table.data[middle - MOST_TOKENS : middle + MOST_TOKENS]
    for layer in encoder.layer:
        layer.attention.self.pos_ebd_size = MOST_TOKENS

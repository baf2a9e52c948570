"""Which senses have a measure: the model's answers of "none", generalised by its states."""

from collections.abc import Mapping

import numpy as np
from sklearn.linear_model import LogisticRegression

from muchness.config import measures, packaged
from muchness.config.measures import Measure
from muchness.inference.quantities.senses.resolver import THINGS
from muchness.inference.quantities.senses.taxonomy import Taxonomy
from muchness.training.elicitation import prompts, reading
from muchness.training.elicitation.answers import Answers
from muchness.training.elicitation.states import States

LEAST_OF_EACH_ANSWER = 10
INVERSE_PENALTY = 10.0
OF_NO_THING = 0.35  # A list without "none" would give energy a height, though a cloud has one.


class Applicability:
    """`subjects` has each sense's line in a list, and `states` is by sense."""

    def __init__(
        self, answers: Answers, taxonomy: Taxonomy, subjects: Mapping[str, str], states: States
    ):
        self._taxonomy, self._chances = taxonomy, dict[Measure, dict[str, float]]()
        self._entries = packaged("elicitation.yaml")["measures"]
        senses, rows = list(states), np.array([*states.values()])
        for measure in map(measures.named, self._entries):
            answered = answers.to(prompt := prompts.for_measure(measure.name)[0])
            asked = [at for at, sense in enumerate(senses) if subjects[sense] in answered]
            said = (reading.said(measure, [(prompt, answered[subjects[senses[a]]])]) for a in asked)
            declined = np.array([answer.declined for answer in said])
            if min(declined.sum(), (1 - declined).sum()) >= LEAST_OF_EACH_ANSWER:
                model = LogisticRegression(C=INVERSE_PENALTY).fit(
                    rows[asked + asked],
                    [True] * len(asked) + [False] * len(asked),
                    np.r_[1 - declined, declined].clip(0),
                )
                chances = model.predict_proba(rows)[:, 1].tolist()
                self._chances[measure] = dict(zip(senses, chances, strict=True))

    def chance(self, sense: str, measure: Measure) -> float:
        """That the model would give an amount. WordNet's classes rule some senses out."""
        classes, only = (
            self._taxonomy.classes(sense),
            self._entries.get(measure.name, {}).get("only"),
        )
        if not measure.may_apply_to(classes) or (only and classes.isdisjoint(only)):
            return 0.0
        if measure in self._chances:
            return self._chances[measure].get(sense, 0.5)
        return 1.0 if measure.is_typical_of(classes) or classes & THINGS else OF_NO_THING

    def is_learned(self, measure: Measure) -> bool:
        return measure in self._chances

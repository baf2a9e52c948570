"""Fitting a conditional logit model, where any of several choices may be right."""

from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize


class Case(NamedTuple):
    features: list[dict[str, float]]
    right: list[bool]


def fit(cases, names, ridge):
    """The weights of the named features, by penalised maximum likelihood."""
    x = np.array([[f.get(n, 0) for n in names] for case in cases for f in case.features], float)
    right = np.concatenate([case.right for case in cases])
    of = np.repeat(np.arange(len(cases)), [len(case.right) for case in cases])

    def loss(weights):
        odds = np.exp(np.clip(x @ weights, -100, 100))
        total, wanted = np.bincount(of, odds), np.bincount(of, odds * right)
        slope = (odds / total[of] - odds * right / wanted[of]) @ x + 2 * ridge * weights
        return np.log(total / wanted).sum() + ridge * weights @ weights, slope

    return dict(zip(names, minimize(loss, np.zeros(len(names)), jac=True).x, strict=True))


def is_right(case, weights):
    scores = [sum(weights[name] * value for name, value in f.items()) for f in case.features]
    return case.right[np.argmax(scores)]


def show(weights):
    for name, weight in weights.items():
        print(f"  {name}: {weight:.2f}")

"""A build works on all senses at once. It must agree with the rules for one sense."""

import random

import numpy as np
import pytest

from muchness.config import measures
from muchness.config.axes import AXES
from muchness.graphmodel.schema import IsA, Means, Sense
from muchness.inference.quantities import pooling
from muchness.inference.quantities.gathering import Gathered
from muchness.inference.quantities.groups import Groups
from muchness.inference.quantities.observations import Observation, Trust
from muchness.inference.quantities.pooling import Belief
from muchness.inference.quantities.senses.forest import Forest
from muchness.inference.quantities.senses.resolver import Resolver
from muchness.inference.quantities.senses.taxonomy import Taxonomy
from muchness.inference.quantities.testimony import Testimony as Said

CLASSES = ["road.n.01", "bird.n.01", "container.n.01", "wheeled_vehicle.n.01", "meal.n.01"]
SOURCES = [
    *(("text", "mined"), ("table", "measured"), ("lm", "model")),
    *((pooling.SPREAD, "model"), ("shop", "user")),
]


def taxonomy(draw):
    """Sixty senses of twenty words. Some have two hypernyms, and some a telling gloss."""
    rows, ids = [], [*CLASSES, *(f"thing.n.{number:02}" for number in range(55))]
    for at, key in enumerate(ids):
        above = draw.sample(ids[:at], min(at, draw.randrange(3)))
        category = draw.choice(["artifact", "person", "quantity", "act"])
        gloss = draw.choice(["an electric one", "a portion", "electrically run", None])
        rows.append(Sense(key, key, gloss, category, next(iter(above), None)))
        rows += [IsA(key, other, "net", "Sense", "Sense") for other in above]
        rows.append(Means(f"word{at % 20}", key, "Noun", at, draw.choice([0.005, 0.2, 0.5]), "net"))
    return Taxonomy.of(rows)


@pytest.mark.parametrize("seed", range(5))
def test_a_measure_is_typical_of_the_same_senses(seed):
    senses = taxonomy(random.Random(seed))
    forest = Forest(senses)
    for measure in measures.declared().values():
        expected = {key for key in senses.senses if measure.is_typical_of(senses.classes(key))}
        assert {*forest.ids.filter(forest.having(measure)).to_pylist()} == expected


@pytest.mark.parametrize("seed", range(5))
def test_words_have_the_same_likely_senses(seed):
    senses = taxonomy(random.Random(seed))
    words = sorted(f"word{number}" for number in range(20))
    expected = [(word, meaning.id) for word in words for meaning in Resolver(senses).likely(word)]
    assert [tuple(row.values()) for row in senses.likely().to_pylist()] == expected


@pytest.mark.parametrize("name", ["mass", "time"])
@pytest.mark.parametrize("seed", range(5))
def test_senses_pool_together_as_they_do_alone(seed, name):
    draw, measure = random.Random(seed), measures.named(name)
    gathered = Gathered(taxonomy(draw), Trust())
    ids, seen = sorted(gathered.taxonomy.senses), gathered.seen[measure]
    for key in ids:
        for source in draw.choices(SOURCES, [4, 4, 4, 4, 1], k=draw.randrange(5)):
            figures = draw.randint(1, 5), draw.choice([None, 0.2]), draw.choice([None, 0.3])
            seen[key].append(Observation(draw.uniform(0, 4), *source, *figures))
    priors = [draw.choice([Belief(draw.uniform(0, 4), 0.4), Belief(np.nan, np.nan)]) for _ in ids]
    forest = Forest(gathered.taxonomy)
    found = Said(gathered, forest, measure).pooled(
        forest.numbers(ids), [Belief(*np.transpose(priors))]
    )
    for key, prior, *together in zip(ids, priors, *found, strict=True):
        held = [] if np.isnan(prior.place) else [prior]
        alone = pooling.pool(seen[key], held, measure, gathered.taxonomy.group(key), gathered.trust)
        assert together == pytest.approx(list(alone or [np.nan, np.nan]), nan_ok=True)


@pytest.mark.parametrize("axis", [AXES["mass"], AXES["time"]])
def test_groups_have_the_middles_and_deviations_of_their_rows(axis):
    draw = np.random.default_rng(0)
    owners, places = draw.integers(1, 30, 100), draw.uniform(0, 4, 100)
    groups = Groups(owners, 30)
    found = np.transpose([groups.middle(places, axis), groups.deviation(places, axis)])
    assert np.isnan(found[0]).all()
    for owner in set(owners):
        own = places[owners == owner].tolist()
        expected = [pooling.middle(own, axis), pooling.deviation(own, axis)]
        assert found[owner].tolist() == pytest.approx(expected)

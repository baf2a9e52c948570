"""Which senses the model reads, in what order, and under what name."""

from collections.abc import Container

from muchness.config import measures
from muchness.inference.quantities.estimating import ALIKE
from muchness.inference.quantities.senses.resolver import Resolver
from muchness.inference.quantities.senses.taxonomy import Taxonomy

# In Zipf steps. People look up far rarer tools, foods and animals than they do ideas.
BY_CATEGORY = {"artifact": 1.0, "food": 1.3, "animal": 1.2, "plant": 0.5, "body": 0.5}
BY_CATEGORY |= {"object": 0.5, "event": 0.3}
UNTYPICAL, FAMILIAR = -0.7, 2.0
# A hint doubles the cost, so it is left off a word that has the sense this often.
PLAIN_SHARE = 0.7


def of(taxonomy: Taxonomy, familiar: Container[str]) -> dict[str, str]:
    """By sense, the most wanted first. `familiar` are those that a table of everyday things has."""
    resolver, scores = Resolver(taxonomy), {}
    declared = measures.declared().values()
    for sense, node in taxonomy.senses.items():
        classes = taxonomy.classes(sense)
        is_wanted = node.frequency and node.category != ALIKE
        if is_wanted and any(measure.may_apply_to(classes) for measure in declared):
            is_typical = any(measure.is_typical_of(classes) for measure in declared)
            scores[sense] = (
                (node.frequency or 0)
                + BY_CATEGORY.get(node.category or "", 0)
                + UNTYPICAL * (not is_typical)
                + FAMILIAR * (sense in familiar)
            )

    def name(sense: str) -> str:
        hinted, bare = str(taxonomy.senses[sense].name), taxonomy.senses[sense].word
        shares = {meaning.id: meaning.share for meaning in resolver.senses(bare)}
        return bare if shares.get(sense, 0) >= PLAIN_SHARE * sum(shares.values()) else hinted

    return {sense: name(sense) for sense in sorted(scores, key=lambda s: (-scores[s], s))}

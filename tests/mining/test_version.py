import pytest

from muchness.mining.version import COUNTING, PACKAGE, READING, deciding_files, meaning


def files(root):
    return {path.relative_to(PACKAGE).as_posix() for path in deciding_files(root)}


def test_a_shards_version_covers_what_decides_its_counts_and_not_how_they_are_run():
    assert files(COUNTING) >= {
        *("mining/counting.py", "mining/corpus/templates.py", "config/wikitext.yaml"),
        *("extraction/grammar/money.py", "extraction/grammar/unit_files.py", "config/rates.yaml"),
        *("extraction/attribution/topic.py", "config/attribution.yaml", "config/patterns.yaml"),
        *("config/unit_factors.json", "config/dimensions.py", "english/inflection.py"),
        *("starter/senses/plurals.tsv", "pretrained/encoder.py", "graphmodel/distribution.py"),
        *("pretrained/transitions.py", "config/infoboxes.yaml", "mining/tables.py"),
    }
    assert not files(COUNTING) & {
        *("mining/workers.py", "mining/miner.py", "mining/shard_cache.py", "config/sources.yaml"),
        *("extraction/amounts.py", "extraction/objects.py", "mining/corpus/files.py"),
        *("mining/merging.py", "mining/cluster.py", "mining/corpus/shards.py"),
    }
    assert files(READING) >= {"mining/corpus/ranges.py", "mining/corpus/formats.py"}


@pytest.mark.parametrize(
    ("suffix", "first", "reworded", "changed"),
    [
        (".py", "def f():\n    return 1", 'def f():\n    "Doc."\n    return (1)  # One', "x = 1"),
        (".py", "x = a - b", "x = a  -  b", "x = b - a"),
        (".py", "x = None", "x = (None)", "x = 0"),
        (".py", "if a:\n    b\nc", "if a: b\nc", "if a:\n    b\n    c"),
        (".yaml", "words: a b", "# Two.\nwords: >-\n  a\n  b", "words: a c"),
    ],
)
def test_comments_and_layout_do_not_change_the_version(tmp_path, suffix, first, reworded, changed):
    paths = [tmp_path / f"{name}{suffix}" for name in "abc"]
    for path, text in zip(paths, (first, reworded, changed), strict=True):
        path.write_text(text)
    assert meaning(paths[0]) == meaning(paths[1]) != meaning(paths[2])

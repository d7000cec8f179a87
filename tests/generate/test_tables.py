"""The dated form, and the files that hold it."""

import random
import tempfile
import unittest
from pathlib import Path

from tools.generate import tables

VERSIONS = ["1.8", "1.9", "1.10", "1.11"]
SCALARS = [0, 1, True, False, "", "1.10", "1.2.3", "no", "a: b", "a, b", "#", "é", "x" * 70, "1e3"]


def random_tree(chance, depth):
    kind = chance.choice(["map", "map", "list", "scalar"]) if depth else "scalar"
    if kind == "map":
        return {key: random_tree(chance, depth - 1) for key in chance.sample("abny", 3)}
    if kind == "list":
        return [random_tree(chance, depth - 1) for _ in range(chance.randrange(4))]
    return chance.choice(SCALARS)


class Tables(unittest.TestCase):
    def test_dates_only_what_differs(self):
        folded = tables.fold(
            {
                "1.9": {"a": {"type": "string", "enum": ["x"]}, "b": 1},
                "1.10": {"a": {"type": "string", "enum": ["x", "y"]}, "b": 2, "c": {"d": 1}},
            }
        )
        self.assertEqual(
            folded,
            {
                "a": {"type": "string", "enum": ["x", {"is": "y", "since": "1.10"}]},
                "b": {"one": [{"is": 1, "until": "1.9"}, {"is": 2, "since": "1.10"}]},
                "c": {"since": "1.10", "d": 1},
            },
        )

    def test_each_version_comes_back_from_the_file_whatever_the_order(self):
        for seed in range(150):
            chance = random.Random(seed)
            trees = {version: {"root": random_tree(chance, 3)} for version in VERSIONS}
            with self.subTest(seed=seed), tempfile.TemporaryDirectory() as folder:
                path = Path(folder, "table.yaml")
                for version in chance.sample(VERSIONS, len(VERSIONS)):
                    tables.update(path, "A header.", version, trees[version])
                dated = tables.read(path)
                self.assertEqual(dated.pop("versions"), VERSIONS)
                self.assertEqual(dated, tables.fold(trees))
                for version in VERSIONS:
                    self.assertEqual(tables.select(dated, version), trees[version])

    def test_a_version_is_replaced(self):
        dated = tables.fold({"1": {"a": 1}, "2": {"a": 2}})
        self.assertEqual(tables.merge(dated, ["1", "2"], "2", {"a": 1}), {"a": 1})

    def test_a_key_that_would_be_read_as_a_date_is_refused(self):
        with self.assertRaisesRegex(tables.GenerateError, "/logs/since"):
            tables.fold({"1": {"logs": {"since": "string"}}})

"""A value of the wrong shape, or a line out of place, gets a finding and never a crash."""
import os
import random
import shutil

import yaml

from support import ROOT, SPECS, Case, cozyc, places

MUTANTS = int(os.environ.get("SHAPES", 1200))
SEED = int(os.environ.get("SHAPES_SEED", 1))
WRONG = [None, True, 5, 1.5, "", "text", "{{ x }}", "10.0.0.0/8", [], [None], [[]], ["a"], {}]
WRONG += [[{"a": 1}], {"a": None}, {"a": {"b": []}}]
DRIFT = ROOT / "golden/commands/drift"
READING = [("check",), ("check", "--cozystack", "1.6.2"), ("import",), ("import",)]


def with_other_lines(text, rng):
    lines = text.splitlines() or [""]
    at = rng.randrange(len(lines))
    line, words = lines[at], lines[at].split(" ")
    words[rng.randrange(len(words))] = rng.choice(["", "{", "}", "{{ x }}", "0", "[]", "null"])
    choices = [[], [line, line], [line[: len(line) // 2]], [" ".join(words)], [rng.choice(lines)]]
    lines[at:at + 1] = rng.choice(choices)
    return "\n".join(lines) + "\n"


def mutated(text, rng):
    """Changes one value of YAML, or one line of anything else or of a document within a string."""
    try:
        tree = list(yaml.load_all(text, yaml.CSafeLoader))
    except yaml.YAMLError:
        return with_other_lines(text, rng)
    if not any(isinstance(each, (dict, list)) for each in tree) or rng.random() < 0.1:
        return with_other_lines(text, rng)
    holder, key = rng.choice(list(places(tree)))
    if isinstance(holder[key], str) and "\n" in holder[key]:
        holder[key] = mutated(holder[key], rng)
    elif rng.random() < 0.15:
        del holder[key]
    else:
        holder[key] = rng.choice(WRONG)
    comments = "".join(line for line in text.splitlines(True)[:2] if line.startswith("#"))
    return comments + yaml.dump_all(tree, Dumper=yaml.CSafeDumper, sort_keys=False)


def samples_of(case):
    return [
        path
        for path in sorted(case.iterdir())
        if path.name not in ("session", "out") and path.suffix not in (".spec", ".sh")
    ]


class Shapes(Case):
    def setUp(self):
        super().setUp()
        self.rng, self.crashes = random.Random(SEED), {}

    def attempt(self, samples, words):
        """Runs cozyc among copies of the samples, with one file of the first changed."""
        folder = self.scratch / "mutant"
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        for sample in samples:
            (shutil.copytree if sample.is_dir() else shutil.copy)(sample, folder / sample.name)
        first = folder / samples[0].name
        files = [each for each in [first, *sorted(first.rglob("*"))] if each.is_file()]
        path = self.rng.choice(files)
        path.write_text(mutated(path.read_text(errors="replace"), self.rng))
        done = cozyc(*words, status=None, cwd=folder)
        if done.returncode not in (0, 1, 2) or "internal-error" in done.stderr:
            fault = done.stderr.partition("internal-error")[2].split("\n")[0]
            self.crashes.setdefault(fault, f"{words} of {samples[0]}, as:\n{path.read_text()}")

    def assert_no_crash(self):
        report = "\n".join(f"{fault}: {cause}" for fault, cause in self.crashes.items())
        self.assertFalse(self.crashes.keys(), report)

    def test_specs(self):
        for _ in range(MUTANTS // 6):
            spec = self.rng.choice(SPECS)
            review = ["review", spec.parent / "out", spec.name, self.rng.choice(SPECS)]
            words = self.rng.choice([["build", spec.name], review])
            self.attempt([spec, *samples_of(spec.parent)], words)
        self.assert_no_crash()

    def test_files_of_other_tools(self):
        cases = list(filter(None, map(samples_of, sorted(ROOT.glob("golden/files/*")))))
        for _ in range(MUTANTS * 4 // 6):
            samples = self.rng.choice(cases)
            some = self.rng.sample(samples, min(len(samples), self.rng.choice([1, 1, 2, 4])))
            self.attempt(some, [*self.rng.choice(READING), *(each.name for each in some)])
        self.assert_no_crash()

    def test_a_dump(self):
        commands = [("drift", "base.spec"), ("drift", "base.spec"), ("import",)]
        for _ in range(MUTANTS // 6):
            samples = [DRIFT / "live.yaml", DRIFT / "base.spec"]
            self.attempt(samples, [*self.rng.choice(commands), "live.yaml"])
        self.assert_no_crash()

    def test_the_limits_of_a_dump(self):
        """They are here because `make test` runs several times."""
        start = "apiVersion: v1\nkind: List\nitems: "
        for limit, items, size in [
            ("3000000 values", "[" + "0," * 3_000_000 + "]", None),
            ("16777216 bytes", "[" + "a" * 17 * 2**20 + "]", None),
            ("128 levels", "[" * 5 * 2**20, None),
            ("536870912 bytes", "[]" + "\n" * 5 * 2**20, 512 * 2**20 + 1),
        ]:
            dump = self.write("dump.yaml", start + items)
            os.truncate(dump, size or dump.stat().st_size)
            said = cozyc("drift", DRIFT / "base.spec", dump, status=None).stderr
            self.assertIn(f"past the limit of {limit}", said)

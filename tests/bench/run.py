"""run.py [WORD...]: runs the benchmarks, and exits with 1 if a figure misses its target.

A benchmark is a function bench_NAME in a file bench_TOPIC.py. It starts in an empty folder, and
yields rows. With words, only those run that have one of them in TOPIC.NAME.
"""
import importlib
import os
import sys
import tempfile

from measure import HERE


def benchmarks(words):
    for path in sorted(HERE.glob("bench_*.py")):
        for name, function in vars(importlib.import_module(path.stem)).items():
            title = f"{path.stem}.{name}".replace("bench_", "")
            if name.startswith("bench_") and any(word in title for word in words or [""]):
                yield function


def report(row):
    """Prints the row, and returns whether it meets its target."""
    target, met = "", True
    if row.least is not None:
        target, met = f"at least {row.least}", row.figure >= row.least
    elif row.most is not None:
        target, met = f"at most {row.most}", row.figure <= row.most
    line = f"{row.what:44}{row.figure:9.2f}  {target}"
    print(line.rstrip() if met else f"{line}  MISSED", flush=True)
    return met


def main(words):
    chosen = list(benchmarks(words))
    if not chosen:
        return f"no benchmark has {' or '.join(words)} in its name"
    met = []
    for benchmark in chosen:
        with tempfile.TemporaryDirectory() as scratch:
            os.chdir(scratch)
            met += map(report, benchmark())
            os.chdir(HERE)
    return not all(met)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

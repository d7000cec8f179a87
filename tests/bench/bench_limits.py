"""Input past a limit must be refused at once."""
import os
import subprocess
import time

from measure import COZYC, HERE, Row

OVERSIZED = [
    "bytes",
    "values",
    "aliases",
    "alias_bomb",
    "depth",
    "open_brackets",
    "nodes",
    "endless_range",
    "heavy_defaults",
    "chain",
    "layers",
    "packages",
    "instructions",
    "memory",
    "endless_loop",
    "endless_file",
]


def seconds_to_refuse(name):
    os.mkdir(name)
    helpers = f". {HERE}/../system/expect.sh; . {HERE}/../system/oversized.sh"
    subprocess.run(["sh", "-c", f"{helpers}; make_{name} 1"], cwd=name, check=True)
    start = time.monotonic()
    done = subprocess.run(
        ["sh", "-c", f"ulimit -v 524288; exec {COZYC} check in.spec"], cwd=name, capture_output=True
    )
    assert done.returncode == 1, name
    return time.monotonic() - start


def bench_refusals():
    slowest = max(map(seconds_to_refuse, OVERSIZED))
    yield Row("slowest refusal past a limit, ms", slowest * 1000, most=1000)

"""Runs each test of this folder in a bed of its own: `run.py JOBS [WORD...]`.

A bed is a set of new namespaces, whose first process is the test. So it has no way out to a
network, and the kernel removes its processes, links and files however the test ends.
The tests of slow_*.py do not fit into CI's time, and run only when a word asks for them.
"""
import os
import subprocess
import sys
import time
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

HERE = Path(__file__).resolve().parent
INHERITED = "PATH", "COZYC", "KUBERNETES", "RECORDER", "BED_HOLD"
SECONDS_FOR_A_TEST = 1800


def tests_of(suite):
    for each in suite:
        if isinstance(each, unittest.TestSuite):
            yield from tests_of(each)
        else:
            yield each


def run_in_bed(name, live):
    words = f"setpriv --pdeathsig KILL timeout --foreground --signal KILL {SECONDS_FOR_A_TEST}"
    words += " setpriv --pdeathsig KILL unshare --net --mount --uts --ipc --pid --fork"
    words += " --kill-child --mount-proc"
    started = time.monotonic()
    done = subprocess.run(
        [*words.split(), sys.executable, "-B", "-u", "hub.py", name],
        cwd=HERE,
        env={key: os.environ[key] for key in INHERITED if key in os.environ},
        stdin=subprocess.DEVNULL,
        stdout=None if live else subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )
    verdict = f"{name} ({time.monotonic() - started:.0f} s)"
    if done.returncode == 0:
        print(f"ok {verdict}", flush=True)
    else:
        print(f"{done.stdout or ''}FAILED {verdict}", flush=True)
    return done.returncode == 0


def main(jobs, *wanted):
    if os.geteuid() != 0:
        sys.exit("The bed makes namespaces and mounts, so it must run as root.")
    loader = unittest.TestLoader()
    tests = list(tests_of(loader.discover(str(HERE))))
    if wanted:
        tests += tests_of(loader.discover(str(HERE), "slow_*.py"))
    if loader.errors:
        sys.exit("\n".join(loader.errors))
    names = [test.id() for test in tests if not wanted or any(w in test.id() for w in wanted)]
    if not names:
        sys.exit(f"No test's name contains {' or '.join(wanted)}.")
    # The longest go first, so that no core is idle at the end.
    names.sort(key=lambda name: not name.endswith(".test_life"))
    with ThreadPoolExecutor(int(jobs)) as pool:
        passed = list(pool.map(lambda name: run_in_bed(name, live=len(names) == 1), names))
    print(f"{sum(passed)} of {len(passed)} passed")
    sys.exit(not all(passed))


if __name__ == "__main__":
    main(*sys.argv[1:])

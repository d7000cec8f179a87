#!/usr/bin/env python3
"""Checks the plans between seeded pairs of specs. COZYC names the binary."""

import argparse
import json
import shlex
import sys
import tempfile
import traceback
from collections import Counter
from dataclasses import dataclass
from multiprocessing import Pool
from pathlib import Path

from cluster import Violation, require
from folders import Folder
from pairs import COZYC, Crash, draw_pair
from replay import replay

PROCESSES = 2
MOST_REFUSED = 1 / 5


@dataclass
class Outcome:
    seed: int
    refusal: str | None = None  # the code of its first error
    failure: str | None = None


def check_refusal(plan):
    errors = [each for each in plan["diagnostics"] if each["severity"] == "error"]
    require(errors, "refusal", "it has no error")
    require(not plan.get("steps"), "refusal", "it has steps")
    for error in errors:
        require(error.get("help"), "refusal", f"{error['code']} does not say what to do first")
    return errors[0]["code"]


def check_pair(pair):
    """Returns the code of the refusal, if there is one."""
    result = pair.plan()
    plan = json.loads(result.stdout)
    if result.returncode:
        return check_refusal(plan)
    old, new = Folder(pair.directory / "old/prod"), Folder(pair.directory / "new/prod")
    replay(plan, old, new, pair.dead, pair.losses)
    return None


def check_seed(seed):
    with tempfile.TemporaryDirectory() as directory:
        try:
            return Outcome(seed, refusal=check_pair(draw_pair(seed, Path(directory))))
        except (Violation, Crash) as error:
            return Outcome(seed, failure="".join(traceback.format_exception_only(error)))
        except Exception:  # The model cannot read this plan. The seed matters as much here.
            return Outcome(seed, failure=traceback.format_exc())


def keep(seed, directory):
    directory.mkdir(parents=True, exist_ok=True)
    command = [COZYC, *draw_pair(seed, directory).arguments()]
    print(f"seed {seed}: cd {shlex.quote(str(directory))} && {shlex.join(command)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("count", type=int)
    parser.add_argument("first_seed", type=int, nargs="?", default=0)
    parser.add_argument("--keep", type=Path, metavar="DIR", help="leave each pair in DIR/SEED")
    options = parser.parse_args()
    seeds = range(options.first_seed, options.first_seed + options.count)
    if options.keep:
        for seed in seeds:
            keep(seed, options.keep / str(seed))

    refusals = Counter()
    failed = 0
    with Pool(PROCESSES) as pool:
        for outcome in pool.imap(check_seed, seeds, chunksize=10):
            if outcome.failure:
                failed += 1
                print(f"FAIL seed {outcome.seed}: {outcome.failure}", end="")
                print(f"again: {sys.argv[0]} 1 {outcome.seed} --keep build/plans\n", flush=True)
            elif outcome.refusal:
                refusals[outcome.refusal] += 1

    refused = refusals.total()
    print(f"{len(seeds) - failed - refused} planned, {refused} refused")
    for code, count in refusals.most_common():
        print(f"{count:6} {code}")
    refuses_too_many = refused > len(seeds) * MOST_REFUSED
    if refuses_too_many:
        print("FAIL: more than a fifth of the pairs are refused")
    print(f"{len(seeds) - failed} passed, {failed} failed")
    return 1 if failed or refuses_too_many else 0


if __name__ == "__main__":
    sys.exit(main())

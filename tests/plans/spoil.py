"""Proves that the checker can fail: it spoils sound plans, and each rule must catch one."""

import json
import tempfile
from pathlib import Path

from cluster import Violation
from commands import LINE
from folders import Folder
from pairs import draw_pair
from replay import replay

RULES = {*range(1, 8), "access", "snapshot", "gate", "masters", "links", "commands", "end"}
MOST_SEEDS = 300


def spoiled(steps):
    """Each step dropped, swapped with the next, moved to the front, moved to the end, and without
    each of its calls."""
    for index in range(len(steps)):
        before = steps[:index]
        step, *after = steps[index:]
        yield before + after
        yield before + after[:1] + [step] + after[1:]
        yield before[:1] + [step] + before[1:] + after
        yield before + after + [step]
        text = step.get("commands", "")
        for line in LINE.finditer(text):
            if not line[1].startswith("if ") and line[1] != "fi":
                yield before + [step | {"commands": text.replace(line[0], "", 1)}] + after


def rules_broken(pair):
    result = pair.plan()
    if result.returncode:
        return
    plan = json.loads(result.stdout)
    old, new = Folder(pair.directory / "old/prod"), Folder(pair.directory / "new/prod")
    try:
        replay(plan, old, new, pair.dead, pair.losses)
    except Violation:
        return  # Spoiling an unsound plan proves nothing.
    for steps in spoiled(plan["steps"]):
        try:
            replay(plan | {"steps": steps}, old, new, pair.dead, pair.losses)
        except Violation as violation:
            yield violation.rule


def main():
    silent = set(RULES)
    for seed in range(MOST_SEEDS):
        with tempfile.TemporaryDirectory() as directory:
            fired = silent & set(rules_broken(draw_pair(seed, Path(directory))))
        for rule in sorted(fired, key=str):
            print(f"ok rule {rule} catches a spoiled plan of seed {seed}")
        silent -= fired
        if not silent:
            break
    for rule in sorted(silent, key=str):
        print(f"FAIL rule {rule} catches no spoiled plan")
    print(f"{len(RULES) - len(silent)} passed, {len(silent)} failed")
    return 1 if silent else 0


if __name__ == "__main__":
    raise SystemExit(main())

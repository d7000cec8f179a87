"""Draws the pair of specs of a seed, builds both, and asks cozyc for the plan between them."""

import copy
import json
import os
import random
import subprocess
from dataclasses import dataclass
from pathlib import Path

import hardware
from changes import WEIGHTS, DoesNotApply
from drafts import CONTROL_PLANE, draw_cluster

COZYC = os.path.abspath(os.environ.get("COZYC", "build/cozyc"))
CHANGES = WEIGHTS | hardware.WEIGHTS
DRAWS = 50  # Most first draws build. This many that do not mean that `build` is broken.


@dataclass
class Pair:
    """In `directory` are old.spec and new.spec, and their builds old/prod and new/prod."""

    directory: Path
    dead: list
    losses: list

    def arguments(self):
        arguments = ["plan", "old/prod", "new.spec", "--allow-rename"]
        for name in self.dead:
            arguments += ["--replace", name]
        for name in self.losses:
            arguments += ["--allow-data-loss", name]
        return arguments

    def plan(self):
        return cozyc(self.directory, *self.arguments(), "--format", "json")


class Crash(Exception):
    pass


def cozyc(directory, *arguments):
    result = subprocess.run([COZYC, *arguments], cwd=directory, capture_output=True, text=True)
    if result.returncode not in (0, 1) or "internal-error" in result.stdout + result.stderr:
        raise Crash(f"`{arguments[0]}` exits with {result.returncode}: {result.stderr}")
    return result


def draw_changes(rng, old):
    new = copy.deepcopy(old)
    remaining = rng.randint(2, 6)
    while remaining:
        (change,) = rng.choices(list(CHANGES), list(CHANGES.values()))
        before = copy.deepcopy((new.spec, new.objects, new.hardware, new.dead))
        try:
            change(rng, new, old)
        except DoesNotApply:
            continue
        if before != (new.spec, new.objects, new.hardware, new.dead):
            remaining -= 1
    follow_advice(rng, new, old)
    return new


def follow_advice(rng, new, old):
    """Mostly does what the manual asks of such changes, so that few pairs end in a refusal."""
    new.losses += hardware.shrunk_pools(new, old)
    if not new.holders():
        new.spec.pop("storage", None)
    elif rng.random() < 0.9:
        replicas = new.spec.get("storage", {}).get("replicas", 3)
        new.spec["storage"] = {"replicas": min(replicas, len(new.holders()))}

    staying = [
        name
        for name in new.named(CONTROL_PLANE)
        if name in old.named(CONTROL_PLANE)
        and name not in new.dead
        and new.nodes[name]["address"] == old.nodes[name]["address"]
    ]
    if staying and min(new.named(CONTROL_PLANE)) not in staying and rng.random() < 0.9:
        new.kubernetes["init"] = rng.choice(staying)
    new.losses = sorted({name for name in new.losses if rng.random() < 0.97})


def builds(directory, side, draft):
    spec = hardware.spec_of(draft)
    if draft.objects:
        spec["postInstall"] = [f"{side}.yaml"]
        documents = [json.dumps(document) + "\n" for document in draft.objects.values()]
        (directory / f"{side}.yaml").write_text("---\n".join(documents))
    (directory / f"{side}.spec").write_text(json.dumps(spec, indent=2) + "\n")
    return cozyc(directory, "build", f"{side}.spec", "-o", side).returncode == 0


def draw_pair(seed, directory):
    rng = random.Random(seed)
    for _ in range(DRAWS):
        old = draw_cluster(rng)
        hardware.draw(rng, old)
        new = draw_changes(rng, old)
        if builds(directory, "new", new) and builds(directory, "old", old):
            return Pair(directory, new.dead, new.losses)
    raise Crash(f"none of {DRAWS} pairs builds")

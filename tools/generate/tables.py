"""Reads and writes tables, and holds many versions of a tree in one dated tree.

The dated form is that of compiler/value/dated.h:

    {since: A, until: B, ...}   is absent outside that span; either end may be left out
    {is: X, ...}                stands for X, which holds no dates itself
    {one: [...], ...}           stands for the first item that is present

A version is merged in by taking the table apart into its versions and folding them again. So the
result depends only on the versions' trees, and not on the order in which they came.
"""

import graphlib
import itertools
import json
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import yaml

# What JSON can hold. A table holds no null, which leaves None to mean "absent".
Tree = Any

WIDTH = 110
RESERVED = frozenset({"since", "until", "is", "one"})


class GenerateError(Exception):
    """Input that no table can be made from. The message gives the cause and the place."""


def version_key(version: str) -> tuple[int, ...]:
    return tuple(int(number) for number in re.findall(r"\d+", version))


def select(tree: Tree, version: str) -> Tree:
    """The plain tree of one version, or None if it is absent there."""
    if isinstance(tree, list):
        items = (select(item, version) for item in tree)
        return [item for item in items if item is not None]
    if not isinstance(tree, dict):
        return tree
    # A bound counts for as many numbers as it has, so "1.6" covers 1.6.9.
    here = version_key(version)
    since, until = (version_key(tree.get(bound, version)) for bound in ("since", "until"))
    if here[: len(since)] < since or here[: len(until)] > until:
        return None
    if "is" in tree:
        return tree["is"]
    if "one" in tree:
        return next(iter(select(tree["one"], version)), None)
    entries = ((key, select(item, version)) for key, item in tree.items() if key not in RESERVED)
    return {key: item for key, item in entries if item is not None}


def fold(trees: Mapping[str, Tree]) -> Tree:
    """One dated tree, of which `select` gives back each version's tree."""
    return _fold({version: trees[version] for version in sorted(trees, key=version_key)}, "")


def merge(dated: Tree, versions: Sequence[str], version: str, tree: Tree) -> Tree:
    """The dated tree of `versions`, with that of one version added or replaced."""
    trees = {known: select(dated, known) for known in versions}
    return fold({**trees, version: tree})


def _identity(tree: Tree) -> str:
    # Python holds True equal to 1, and JSON does not.
    return json.dumps(tree, sort_keys=True)


def _shape(tree: Tree) -> str:
    """Neighbouring versions of one shape share an entry."""
    if isinstance(tree, (dict, list)):
        return type(tree).__name__
    return _identity(tree)


def _bounded(tree: Tree, run: Sequence[str], versions: Sequence[str]) -> Tree:
    """The tree, dated to a run of the versions. A bound that its parent implies is left out."""
    bounds = {}
    if run[0] != versions[0]:
        bounds["since"] = run[0]
    if run[-1] != versions[-1]:
        bounds["until"] = run[-1]
    if not bounds:
        return tree
    if isinstance(tree, dict):
        return {**bounds, **tree}
    if isinstance(tree, list) and tree != select(tree, run[0]):
        return {"one": [tree], **bounds}
    return {"is": tree, **bounds}


def _fold(trees: Mapping[str, Tree], path: str) -> Tree:
    choices = []
    for _, group in itertools.groupby(trees, lambda version: _shape(trees[version])):
        run = {version: trees[version] for version in group}
        folded = next(iter(run.values()))
        if isinstance(folded, dict):
            folded = _fold_maps(run, path)
        elif isinstance(folded, list):
            folded = _fold_lists(run, path)
        if folded is not None:
            choices.append(_bounded(folded, list(run), list(trees)))
    if len(choices) > 1:
        return {"one": choices}
    return next(iter(choices), None)


def _fold_maps(trees: Mapping[str, Tree], path: str) -> Tree:
    folded = {}
    for key in _key_order(list(trees.values())):
        if key in RESERVED:
            raise GenerateError(f"{path}/{key}: a dated table cannot hold a key of this name")
        entry = _fold({version: tree.get(key) for version, tree in trees.items()}, f"{path}/{key}")
        if entry is not None:
            folded[key] = entry
    return folded


def _key_order(maps: Sequence[Mapping[str, Tree]]) -> list[str]:
    """Sorted maps stay sorted. Others keep the newest one's order."""
    keys = list(dict.fromkeys(key for tree in reversed(maps) for key in tree))
    if all(list(tree) == sorted(tree) for tree in maps):
        return sorted(keys)
    return keys


def _fold_lists(trees: Mapping[str, Tree], path: str) -> Tree:
    """Dates each item, if one order of the items fits every version, and else whole lists."""
    items: dict[str, Tree] = {}
    order: graphlib.TopologicalSorter[str] = graphlib.TopologicalSorter()
    held = {version: [_identity(item) for item in tree] for version, tree in trees.items()}
    for version, names in held.items():
        items.update(zip(names, trees[version]))
        for place, name in enumerate(names):
            order.add(name, *names[:place][-1:])
    try:
        names = list(order.static_order())
    except graphlib.CycleError:
        return _fold_whole_lists(trees, path)
    return [
        _fold({version: items[name] if name in held[version] else None for version in held}, path)
        for name in names
    ]


def _fold_whole_lists(trees: Mapping[str, Tree], path: str) -> Tree:
    choices = []
    for _, group in itertools.groupby(trees, lambda version: _identity(trees[version])):
        run = list(group)
        items = [_fold({run[0]: item}, path) for item in trees[run[0]]]
        choices.append(_bounded(items, run, list(trees)))
    return choices[0] if len(choices) == 1 else {"one": choices}


def read(path: Path) -> Tree:
    with path.open(encoding="utf-8") as stream:
        return yaml.load(stream, yaml.CSafeLoader)


def write(path: Path, header: str, table: Mapping[str, Tree]) -> None:
    """Writes the table below `header`, which becomes a comment."""
    comment = [f"# {line}".rstrip() for line in header.strip().splitlines()]
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("\n".join(comment + _block(table, "")) + "\n", encoding="utf-8")


def update(path: Path, header: str, version: str, table: Mapping[str, Tree]) -> None:
    """Merges one version into a file, which lists those that it holds under `versions`."""
    dated = read(path) if path.exists() else {"versions": []}
    versions = dated.pop("versions")
    merged = merge(dated, versions, version, table)
    write(path, header, {"versions": sorted({*versions, version}, key=version_key), **merged})


def _scalar(value: Tree) -> str:
    """Text stays plain only where both YAML 1.1 and 1.2 read it as text, in any context."""
    is_plain = (
        isinstance(value, str)
        and re.fullmatch(r"[A-Za-z_$/]([\w$/.<+ -]*[\w$/.])?|\d+\.\d+\.\d+", value, re.ASCII)
        and value.lower() not in {"true", "false", "null", "yes", "no", "on", "off", "y", "n"}
    )
    return str(value) if is_plain else json.dumps(value, ensure_ascii=False)


def _flow(tree: Tree) -> str:
    if isinstance(tree, dict):
        return "{" + ", ".join(f"{_scalar(key)}: {_flow(item)}" for key, item in tree.items()) + "}"
    if isinstance(tree, list):
        return "[" + ", ".join(_flow(item) for item in tree) + "]"
    return _scalar(tree)


def _block(table: Mapping[str, Tree], indent: str) -> list[str]:
    return [
        line for key, tree in table.items() for line in _entry(f"{_scalar(key)}:", tree, indent)
    ]


def _entry(lead: str, tree: Tree, indent: str) -> list[str]:
    """The lines of a map's entry or a list's item: one, if it fits."""
    line = f"{indent}{lead} {_flow(tree)}"
    if len(line) <= WIDTH or not isinstance(tree, (dict, list)) or not tree:
        return [line]
    inner = indent + "  "
    if isinstance(tree, dict):
        return [indent + lead, *_block(tree, inner)]
    if any(len(inner + _flow(item)) >= WIDTH for item in tree):
        return [indent + lead, *(line for item in tree for line in _entry("-", item, inner))]
    lines = [f"{indent}{lead} [{_flow(tree[0])}"]
    for item in map(_flow, tree[1:]):
        if len(lines[-1]) + len(item) + 3 <= WIDTH:
            lines[-1] += f", {item}"
        else:
            lines[-1] += ","
            lines.append(inner + item)
    lines[-1] += "]"
    return lines

"""Schemas for Go's types, as its JSON and YAML decoders read them.

Upstream's own schemas leave out deprecated fields and differ from the decoders in types, so the
tables come from the types themselves: from source (go_types_source) or from a program
(go_types_binary). A struct's schema names its keys, and the checker takes it as closed.
"""

import re
from collections.abc import Callable, Iterable
from typing import NamedTuple

from .tables import GenerateError, Tree

DURATION = {"type": "string", "format": "go-duration"}
BASE64 = {"type": "string", "format": "byte"}


def _integer(bits: int, signed: bool) -> Tree:
    if signed:
        return {"type": "integer", "minimum": -(2 ** (bits - 1)), "maximum": 2 ** (bits - 1) - 1}
    return {"type": "integer", "minimum": 0, "maximum": 2**bits - 1}


BASIC: dict[str, Tree] = {
    "any": {},
    "bool": "boolean",
    "string": "string",
    "float32": "number",
    "float64": "number",
    "int": "integer",
    "int64": "integer",
    "uint": {"type": "integer", "minimum": 0},
    "uint64": {"type": "integer", "minimum": 0},
    **{f"int{bits}": _integer(bits, True) for bits in (8, 16, 32)},
    **{f"uint{bits}": _integer(bits, False) for bits in (8, 16, 32)},
}


class Field(NamedTuple):
    name: str
    tags: str
    is_embedded: bool
    # Called only for a field that the decoder reads, since the others may be of any type.
    schema: Callable[[], Tree]


def list_of(items: Tree) -> Tree:
    return {"type": "array", "items": items}


def map_of(values: Tree) -> Tree:
    return {"type": "object", "additionalProperties": values}


def struct(name: str, fields: Iterable[Field], decoder: str) -> Tree:
    """The schema of a struct for a decoder, which is the key of its tags: `json` or `yaml`."""
    properties = {}
    for field in fields:
        tag = re.search(rf'\b{decoder}:"([^"]*)"', field.tags)
        key, *options = (tag[1] if tag else "").split(",")
        if key == "-" or not field.name[0].isupper():
            continue
        if "inline" in options or (decoder == "json" and field.is_embedded and not key):
            inner = field.schema()
            if "properties" not in inner:
                return inner
            properties.update(inner["properties"])
        elif key:
            properties[key] = field.schema()
        else:
            raise GenerateError(f"{name}.{field.name} has no {decoder} key: does it decode itself?")
    return {"type": "object", "properties": dict(sorted(properties.items()))}

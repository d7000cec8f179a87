"""Schemas that the tables of flags, gates and keys have in common."""

from collections.abc import Mapping

from .tables import Tree

DURATION = {"type": "string", "format": "go-duration"}


def closed(properties: Mapping[str, Tree]) -> dict[str, Tree]:
    """The schema of a map that has these keys and no others."""
    return {
        "type": "object",
        "additionalProperties": False,
        "properties": dict(sorted(properties.items())),
    }

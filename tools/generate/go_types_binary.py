"""Reads Go's types from a 64-bit Linux program, which keeps them for reflection.

The layouts are those of Go's internal/abi/type.go, from Go 1.19.
"""

import functools
import struct
from collections.abc import Iterator, Mapping
from pathlib import Path

from . import go_types
from .tables import GenerateError, Tree

ELF_MAGIC = b"\x7fELF\x02\x01"
# The sections of types and of their index: in a position-independent program, then in any other.
SECTIONS = ((".data.rel.ro", ".data.rel.ro.typelink"), (".rodata", ".typelink"))

# Offsets in a type's record. What follows the common part depends on its kind.
FLAGS, KIND, NAME, REST = 20, 23, 40, 48
KIND_MASK, NAME_HAS_STAR = 31, 2
HAS_TAGS, IS_EMBEDDED = 2, 8
FIELD_SIZE = 24
KINDS = (
    "invalid bool int int8 int16 int32 int64 uint uint8 uint16 uint32 uint64 uintptr float32 "
    "float64 complex64 complex128 array chan func any map pointer slice string struct"
).split()


def _part(memory: bytes, start: int, length: int) -> bytes:
    end = start + length
    return memory[start:end]


def _sections(image: bytes) -> dict[str, tuple[int, bytes]]:
    """Each section's address and content."""
    (table,) = struct.unpack_from("<Q", image, 40)
    size, count, names = struct.unpack_from("<HHH", image, 58)
    headers = [struct.unpack_from("<I12xQQQ", image, table + size * n) for n in range(count)]
    sections = {}
    for name, address, offset, length in headers:
        start = headers[names][2] + name
        title = _part(image, start, image.index(0, start) - start).decode()
        sections[title] = (address, _part(image, offset, length))
    return sections


class Program:
    """Gives schemas for a program's types, as JSON.

    `known` has the schemas of types that decode themselves, by names such as `v1.Duration`.
    """

    def __init__(self, path: Path, known: Mapping[str, Tree]) -> None:
        image = path.read_bytes()
        sections = _sections(image) if image.startswith(ELF_MAGIC) else {}
        found = [pair for pair in SECTIONS if pair[1] in sections]
        if not found:
            raise GenerateError(f"{path}: not a 64-bit Linux program in Go")
        self.path = path
        self.known = known
        self.base, self.memory = sections[found[0][0]]
        self.index = [offset for (offset,) in struct.iter_unpack("<i", sections[found[0][1]][1])]

    def schema(self, name: str) -> Tree:
        # The index holds pointer types, and no named ones.
        for offset in self.index:
            if self._type_name(offset) == f"*{name}":
                return self._schema(offset)
        raise GenerateError(f"{self.path} has no type {name}")

    def _number(self, offset: int, size: int = 8) -> int:
        return int.from_bytes(_part(self.memory, offset, size), "little")

    def _follow(self, offset: int) -> int:
        return self._number(offset) - self.base

    def _text(self, offset: int) -> tuple[str, int]:
        """The text after a varint of its length, and where it ends."""
        length = shift = 0
        more = True
        while more:
            more, bits = self.memory[offset] >= 0x80, self.memory[offset] & 0x7F
            length |= bits << shift
            offset, shift = offset + 1, shift + 7
        return _part(self.memory, offset, length).decode(), offset + length

    def _type_name(self, offset: int) -> str:
        name, _ = self._text(self._number(offset + NAME, 4) + 1)
        return name[1:] if self.memory[offset + FLAGS] & NAME_HAS_STAR else name

    def _fields(self, offset: int) -> Iterator[go_types.Field]:
        first, count = self._follow(offset + REST + 8), self._number(offset + REST + 16)
        for field in range(first, first + count * FIELD_SIZE, FIELD_SIZE):
            flags = self.memory[self._follow(field)]
            name, end = self._text(self._follow(field) + 1)
            tags = self._text(end)[0] if flags & HAS_TAGS else ""
            schema = functools.partial(self._schema, self._follow(field + 8))
            yield go_types.Field(name, tags, bool(flags & IS_EMBEDDED), schema)

    def _schema(self, offset: int) -> Tree:
        name, kind = self._type_name(offset), KINDS[self.memory[offset + KIND] & KIND_MASK]
        if name in self.known:
            return self.known[name]
        if kind == "pointer":
            return self._schema(self._follow(offset + REST))
        if kind == "slice":
            return go_types.list_of(self._schema(self._follow(offset + REST)))
        if kind == "map":
            return go_types.map_of(self._schema(self._follow(offset + REST + 8)))
        if kind == "struct":
            return go_types.struct(name, self._fields(offset), "json")
        if kind not in go_types.BASIC:
            raise GenerateError(f"{self.path}: JSON cannot hold {name}, a {kind}")
        return go_types.BASIC[kind]

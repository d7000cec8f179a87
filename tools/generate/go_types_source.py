"""Reads Go's type declarations from source that gofmt has laid out."""

import functools
import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from . import go_types
from .tables import GenerateError, Tree

COMMENT_OR_TEXT = re.compile(r'//.*|/\*(?s:.*?)\*/|("(?:\\.|[^"\\\n])*"|`[^`]*`|\'(?:\\.|[^\'])\')')
IMPORT = re.compile(r'^(?:import |\t)(?:(\w+) )?"([\w./-]+)"$', re.MULTILINE)
DECLARATION = re.compile(r"^type (\w+) (?:= )?(struct \{$(?s:.*?)^\}|.*)", re.MULTILINE)
METHOD = re.compile(r"^func \((?:\w+ )?\*?(\w+)\) (\w+)\(", re.MULTILINE)
FIELD = re.compile(r"(?:(\w+)\s+)?([^\s`]+)\s*(?:`(.*)`)?")
DECODERS = {
    "json": {"UnmarshalJSON", "UnmarshalText"},
    "yaml": {"UnmarshalYAML", "UnmarshalText"},
}


class Package:
    """The declarations of one folder."""

    def __init__(self, path: str, folder: Path) -> None:
        self.path = path
        self.text = ""
        # Each type's definition, and the imports of the file that holds it.
        self.types: dict[str, tuple[str, dict[str, str]]] = {}
        files = sorted(file for file in folder.glob("*.go") if not file.stem.endswith("_test"))
        if not files:
            raise GenerateError(f"{folder}: no Go source for {path}")
        for file in files:
            text = COMMENT_OR_TEXT.sub(lambda found: found[1] or "", file.read_text("utf-8"))
            text = re.sub(r"[ \t]+$", "", text, flags=re.MULTILINE)
            imports = {
                alias or name.rpartition("/")[2]: name for alias, name in IMPORT.findall(text)
            }
            for name, definition in DECLARATION.findall(text):
                self.types[name] = (definition, imports)
            self.text += text
        self.methods = set(METHOD.findall(self.text))

    def constant(self, name: str) -> str:
        found = re.search(rf'^\s*(?:const )?{name}\s*= "(.*)"$', self.text, re.MULTILINE)
        if not found:
            raise GenerateError(f"{self.path}: no text constant {name}")
        return found[1]

    def enum(self, name: str) -> list[str]:
        """The names of a type for which enumer wrote the decoder, or none."""
        table = re.search(rf"^var _{name}Names = \[\]string\{{([^}}]*)", self.text, re.MULTILINE)
        slices = re.findall(r"(\w+)\[(\d+):(\d+)\]", table[1] if table else "")
        return [self.constant(text)[slice(*map(int, ends))] for text, *ends in slices]


class Source:
    """Gives schemas for the types of some modules.

    `modules` maps the start of an import path to its folder. `known` has the schemas of types that
    decode themselves or lie outside those modules, by the end of their path, as in `netip.Addr`.
    """

    def __init__(self, modules: Mapping[str, Path], known: Mapping[str, Tree], decoder: str):
        self.modules = modules
        self.known = known
        self.decoder = decoder
        self.packages: dict[str, Package] = {}

    def package(self, path: str) -> Package:
        if path not in self.packages:
            module = next((start for start in self.modules if path.startswith(start)), None)
            if module is None:
                raise GenerateError(f"{path} is outside the source: give its types a schema")
            self.packages[path] = Package(path, self.modules[module] / path.removeprefix(module))
        return self.packages[path]

    def schema(self, path: str, name: str) -> Tree:
        full_name = f"{path}.{name}"
        for end, schema in self.known.items():
            if f"/{full_name}".endswith(f"/{end}"):
                return schema
        package = self.package(path)
        if name not in package.types:
            raise GenerateError(f"{path} has no type {name}")
        if any((name, method) in package.methods for method in DECODERS[self.decoder]):
            names = package.enum(name)
            if not names:
                raise GenerateError(f"{full_name} decodes itself: give it a schema")
            return {"enum": names}
        definition, imports = package.types[name]
        if definition.startswith("struct"):
            return go_types.struct(full_name, self._fields(definition, path, imports), self.decoder)
        return self._expression(definition, path, imports)

    def _fields(self, body: str, path: str, imports: Mapping[str, str]) -> Iterator[go_types.Field]:
        for line in filter(None, map(str.strip, body.splitlines()[1:-1])):
            found = FIELD.fullmatch(line)
            if not found:
                raise GenerateError(f"{path}: cannot read the field `{line}`")
            name, expression, tags = found.groups("")
            schema = functools.partial(self._expression, expression, path, imports)
            yield go_types.Field(name or re.split(r"[*.]", expression)[-1], tags, not name, schema)

    def _expression(self, text: str, path: str, imports: Mapping[str, str]) -> Tree:
        text = text.removeprefix("*").replace("interface{}", "any")
        if text == "[]byte":
            return go_types.BASE64
        if text.startswith("[]"):
            return go_types.list_of(self._expression(text[2:], path, imports))
        if text.startswith("map["):
            return go_types.map_of(self._expression(text.partition("]")[2], path, imports))
        if text in go_types.BASIC:
            return go_types.BASIC[text]
        alias, _, name = text.rpartition(".")
        if alias and alias not in imports:
            raise GenerateError(f"{path}: no import for {text}")
        return self.schema(imports[alias] if alias else path, name)

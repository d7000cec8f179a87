"""Our validator and Python's jsonschema give the same verdicts."""
import json
import random
from pathlib import Path

import jsonschema

from support import COZYC, SHARED, Case, documents, run

RUN_LUA = Path(COZYC).with_name("run-lua")
KEYS = ["a", "b", "c", "d1", "é"]
TEXTS = ["", "a", "ab", "abc", "12", "é🚀", "a1", "true", "1.5", "5m", "https://a", "A-b"]
NUMBERS = [-1, 0, 1, 2, 3, 6, 10, 1.5, 2.0, -0.25]
TYPES = ["null", "boolean", "integer", "number", "string", "array", "object"]
PATTERNS = [r"^a", r"\d$", r"^\d+(?:\.\d+)?$", r"^.{2}$", r"[A-Z]|é", r"^(a|b)+$"]


def as_lua(value):
    if isinstance(value, dict):
        return "{%s}" % ",".join(f"[{as_lua(key)}]={as_lua(item)}" for key, item in value.items())
    if isinstance(value, list):
        return "list{%s}" % ",".join(map(as_lua, value))
    return "null" if value is None else json.dumps(value, ensure_ascii=False)


def any_value(dice, depth=0):
    kind = dice.randrange(7 if depth < 2 else 4)
    if kind < 4:
        return dice.choice([TEXTS, NUMBERS, NUMBERS, [None, True, False]][kind])
    if kind == 4:
        return [any_value(dice, depth + 1) for _ in range(dice.randrange(4))]
    return {key: any_value(dice, depth + 1) for key in dice.sample(KEYS, dice.randrange(4))}


def any_schema(dice, depth=0, may_refer=True):
    if depth > 2 or (depth and dice.random() < 0.1):
        return dice.choice([True, True, False, {"type": dice.choice(TYPES)}])

    def inner():
        return any_schema(dice, depth + 1, may_refer)

    makers = {
        "type": lambda: dice.sample(TYPES, dice.randint(1, 4)),
        "enum": lambda: [any_value(dice, 1) for _ in range(6)],
        "const": lambda: any_value(dice, 1),
        "required": lambda: dice.sample(KEYS, dice.randint(1, 2)),
        "dependentRequired": lambda: {dice.choice(KEYS): dice.sample(KEYS, 1)},
        "properties": lambda: {key: inner() for key in dice.sample(KEYS, 3)},
        "patternProperties": lambda: {dice.choice(PATTERNS): inner()},
        "pattern": lambda: dice.choice(PATTERNS),
        "uniqueItems": lambda: True,
        "multipleOf": lambda: dice.choice([2, 3, 0.5]),
    }
    for name in "additionalProperties propertyNames items contains not if then else".split():
        makers[name] = inner
    for name in ("allOf", "anyOf", "oneOf"):
        makers[name] = lambda: [inner() for _ in range(dice.randint(1, 3))]
    for name in ("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum"):
        makers[name] = lambda: dice.choice(NUMBERS)
    for noun in ("Length", "Items", "Properties"):
        makers["min" + noun] = makers["max" + noun] = lambda: dice.randrange(3)
    if may_refer:
        makers["$ref"] = lambda: "#/$defs/a~1b"
    schema = {name: makers[name]() for name in dice.sample(sorted(makers), dice.randint(1, 4))}
    if "if" in schema:
        schema |= {"then": inner(), "else": inner()}
    return schema


def near(dice, schema):
    """A value that mostly follows the schema."""
    if dice.random() < 0.04:
        return any_value(dice, 1)
    if "enum" in schema or "default" in schema:
        return dice.choice(schema.get("enum") or [schema["default"]])
    if "properties" in schema:
        return {
            key: near(dice, inner)
            for key, inner in schema["properties"].items()
            if dice.random() < (0.97 if key in schema.get("required", []) else 0.3)
        }
    if "items" in schema:
        return [near(dice, schema["items"]) for _ in range(dice.randrange(3))]
    simple = {"string": TEXTS, "integer": NUMBERS[:7], "boolean": [True], "object": [{}]}
    return dice.choice(simple.get(schema.get("type"), NUMBERS + TEXTS))


def bare(schema):
    """Without prose, and without the CEL rules, which neither validator runs."""
    if not isinstance(schema, dict):
        return schema
    return {
        key: bare(inner)
        for key, inner in schema.items()
        if key != "x-kubernetes-validations" and not (key == "description" and type(inner) is str)
    }


class Schemas(Case):
    def compare(self, cases):
        """Takes pairs of a schema and its values."""
        lines = [
            'local native, list = require("native"), require("core.data").list',
            "local null, said = native.null, {}",
            "local function any() return true end",
            "local function judge(schema, values)",
            "  assert(#native.audit(schema) == 0, native.audit(schema)[1])",
            "  for _, value in ipairs(values) do",
            '    said[#said + 1] = #native.validate(value, {table = schema, nulls = "typed"}, any)',
            "  end",
            "end",
            *(f"judge({as_lua(schema)}, {as_lua(values)})" for schema, values in cases),
            'return table.concat(said, " ")',
        ]
        counts = iter(run(RUN_LUA, self.write("judge.lua", "\n".join(lines))).stdout.split())
        verdicts = []
        for schema, values in cases:
            theirs = jsonschema.Draft202012Validator(schema)
            for value in values:
                verdicts.append(theirs.is_valid(value))
                if (next(counts) == "0") != verdicts[-1]:
                    self.fail(f"{json.dumps(value)} is {verdicts[-1]} for {json.dumps(schema)}")
        print(f"{len(verdicts)} verdicts agree, {verdicts.count(False)} of them refusals")
        self.assertTrue(0.2 < verdicts.count(False) / len(verdicts) < 0.8)

    def test_schema_keywords_on_seeded_values(self):
        dice = random.Random(11)
        cases = []
        for _ in range(3000):
            schema = any_schema(dice) | {"$defs": {"a/b": any_schema(dice, 1, may_refer=False)}}
            cases.append((schema, [any_value(dice) for _ in range(12)]))
        self.compare(cases)

    def test_schema_of_each_upstream_crd(self):
        dice = random.Random(12)
        schemas = [
            bare(version["schema"]["openAPIV3Schema"])
            for path in sorted((SHARED / "upstream/crds").rglob("*.yaml"))
            for crd in documents(path)
            if crd
            for version in crd["spec"]["versions"]
        ]
        self.compare([(schema, [near(dice, schema) for _ in range(200)]) for schema in schemas])

"""The readers of Go's types, and the commands that use them, on made-up source and programs."""
import argparse
import struct
import tempfile
import unittest
from pathlib import Path

from tools.generate import configs, go_types_binary, kubeadm, tables, talos
from tools.generate.go_types_source import Source
from tools.generate.tables import GenerateError

BYTE = {"type": "integer", "minimum": 0, "maximum": 255}

SHAPES = """package shapes

import (
\t"time"

\tpaint "example.com/toys/colours"
)

/* type Hidden struct {
} */

// Box is a box. type Comment int
type Box struct {
\tCommon `yaml:",inline"`
\t// Sides: "quoted // text" `in a comment`
\tSides   []*Side           `yaml:"sides,omitempty" merge:"replace"` // trailing
\tLabels  map[string][]bool `yaml:"labels"`
\tColour  paint.Colour      `yaml:"colour"`
\tAge     *time.Duration    `yaml:"age"`
\tPicture []byte            `yaml:"picture"`
\tExtra   Free              `yaml:"extra"`
\tSkipped chan              `yaml:"-"`
\tprivate Unknown
}

type Common struct {
\tName Name `yaml:"name"`
}

type Name = string

type Side struct {
\tLength uint8 `yaml:"length"`
\tLid    Lid   `yaml:"lid"`
}

type Lid struct{}

type Free struct {
\tObject map[string]interface{} `yaml:",inline"`
}

type Odd string

func (o *Odd) UnmarshalYAML(unmarshal func(any) error) error {
}

type Untagged struct {
\tWidth int
}

type Foreign struct {
\tWhen time.Time `yaml:"when"`
}
"""
COLOURS = """package colours

type Colour int

const _ColourName = "redgreen"

var _ColourNames = []string{
\t_ColourName[0:3],
\t_ColourName[3:8],
}

func (i *Colour) UnmarshalText(text []byte) error {
}
"""
DOCUMENT = """package {package}

const Kind = "{kind}"

func init() {{
\tregistry.Register({word}, func(version string) config.Document {{
\t\treturn &Document{{}}
\t}})
}}

type Document struct {{
{fields}
}}
"""
SELECTORS = """package celenv

var ToyLocator = sync.OnceValue(func() *cel.Env {
\tvar toySpec toys.ToySpec
\tcel.Variable("toy", cel.ObjectType(string(toySpec.ProtoReflect().Descriptor().FullName()))),
\tcel.Variable("is_new", types.BoolType),
\tcelUnitMultipliersConstants(),
})

var unitMultipliers = []unitMultiplier{
\t{"dozen", 12},
}
"""
MESSAGE = """package toys

type ToySpec struct {
\tstate    protoimpl.MessageState `protogen:"open.v1"`
\tWheelSet uint64 `protobuf:"varint,2,opt,name=wheel_set,json=wheelSet,proto3"`
}
"""


def struct_of(**properties):
    return {"type": "object", "properties": properties}


class Folder(unittest.TestCase):
    maxDiff = None

    def setUp(self):
        self.root = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def write(self, name, content):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path


class FromSource(Folder):
    def schema(self, name):
        self.write("shapes/shapes.go", SHAPES)
        self.write("shapes/shapes_test.go", "type Box int\n")
        self.write("colours/colours.go", COLOURS)
        source = Source({"example.com/toys/": self.root}, {"time.Duration": "a duration"}, "yaml")
        return source.schema("example.com/toys/shapes", name)

    def test_a_struct_has_the_keys_that_its_decoder_reads(self):
        expected = struct_of(
            age="a duration",
            colour={"enum": ["red", "green"]},
            extra={"type": "object", "additionalProperties": {}},
            labels={
                "type": "object",
                "additionalProperties": {"type": "array", "items": "boolean"},
            },
            name="string",
            picture={"type": "string", "format": "byte"},
            sides={"type": "array", "items": struct_of(length=BYTE, lid=struct_of())},
        )
        self.assertEqual(self.schema("Box"), expected)

    def test_nothing_is_guessed(self):
        for name, cause in {
            "Odd": "shapes.Odd decodes itself",
            "Untagged": "Untagged.Width has no yaml key",
            "Foreign": "time is outside the source",
            "Hidden": "has no type Hidden",
        }.items():
            self.assertRaisesRegex(GenerateError, cause, self.schema, name)


class Commands(Folder):
    def add_talos(self, version, main_fields, more=""):
        types = f"{version}/{talos.TYPES}"
        main = DOCUMENT.format(package="v1alpha1", kind="", word='"v1alpha1"', fields=main_fields)
        self.write(f"{types}/v1alpha1/a.go", main)
        self.write(f"{version}/{talos.SELECTORS}/a.go", SELECTORS)
        self.write(f"{version}/{talos.MESSAGES}/toys/a.go", MESSAGE)
        if more:
            fields = '\tName string `yaml:"name"`'
            text = DOCUMENT.format(package="toy", kind="ToyConfig", word="Kind", fields=fields)
            self.write(f"{types}/toy/a.go", text + more)
        talos.run(
            argparse.Namespace(schemas=self.root, version=version, checkout=self.root / version)
        )

    def test_talos_dates_keys_and_kinds(self):
        only = "\nfunc (d *Document) ControlplaneOnlyDocument() {}\n"
        self.add_talos("1.10.0", '\tNew bool `yaml:"new"`', only)
        self.add_talos("1.9.2", '\tOld bool `yaml:"old"`')
        table = tables.read(self.root / "distros/talos/types.schema.yaml")
        self.assertEqual(table["versions"], ["1.9.2", "1.10.0"])
        names = {"variables": {"toy": ["wheel_set"], "is_new": []}, "units": ["dozen"]}
        self.assertEqual(table["x-data"], {"selectors": {"Toy": names}})
        self.assertEqual(
            table["$defs"],
            {
                "ToyConfig": struct_of(name="string")
                | {"since": "1.10.0", "x-data": {"controlPlaneOnly": True}},
                "v1alpha1": struct_of(
                    new={"is": "boolean", "since": "1.10.0"},
                    old={"is": "boolean", "until": "1.9.2"},
                ),
            },
        )

    def test_talos_refuses_another_folder(self):
        self.assertRaisesRegex(GenerateError, "no machine config", talos.read_kinds, self.root)

    def test_configs_reads_each_kind_from_its_package(self):
        for kind, path in configs.KINDS.items():
            self.write(
                f"{path}/types.go",
                'import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"\n'
                f"type {kind} struct {{\n\tmetav1.TypeMeta\n"
                f'\tWait *metav1.Duration `json:"wait{kind}" protobuf:"bytes,1"`\n}}\n',
            )
        configs.run(argparse.Namespace(schemas=self.root, version="1.40", staging=self.root))
        table = tables.read(self.root / "kubernetes/config-types.schema.yaml")
        wait = {"type": "string", "format": "go-duration"}
        self.assertEqual(list(table["$defs"]), list(configs.KINDS))
        self.assertEqual(
            table["$defs"]["Policy"], struct_of(apiVersion="string", kind="string", waitPolicy=wait)
        )

    def test_kubeadm_reads_phases_and_gates_from_the_help(self):
        text = (
            "Phases:\n```\nwash   Wash up\n  /cups  The cups\n  /pans  The pans\ndry  Dry\n```\n"
            "  --feature-gates string  Options:\n    Soap=true|false (BETA - default=true)\n"
        )
        self.assertEqual(kubeadm.read_phases(text), ["dry", "wash", "wash/cups", "wash/pans"])
        self.assertEqual(kubeadm.read_gates(text), ["Soap"])
        self.assertRaises(GenerateError, kubeadm.read_phases, "Usage: kubeadm")
        self.assertRaises(GenerateError, kubeadm.read_gates, "Usage: kubeadm")


class Assembler:
    """Lays out types as Go's linker does."""

    BASE = 0x400000

    def __init__(self):
        self.memory = bytearray(8)

    def add(self, content):
        self.memory += content
        return self.BASE + len(self.memory) - len(content)

    def name(self, text, tags="", flags=0):
        def counted(part):
            size = len(part)
            return bytes([size] if size < 128 else [size & 127 | 128, size >> 7]) + part.encode()

        return self.add(bytes([flags | 2 * bool(tags)]) + counted(text) + counted(tags))

    def type(self, name, kind, *rest):
        kind, name = go_types_binary.KINDS.index(kind), self.name("*" + name) - self.BASE
        return self.add(struct.pack(f"<20xB2xB16xi4x{len(rest)}Q", 2, kind | 32, name, *rest))

    def struct(self, name, *fields):
        records = [struct.pack("<QQ8x", self.name(*naming), type) for type, *naming in fields]
        return self.type(name, "struct", 0, self.add(b"".join(records)), len(fields))

    def elf(self, indexed):
        titles = b"\0.rodata\0.typelink\0"
        index = struct.pack("<i", indexed - self.BASE)
        headers, body = b"", b""
        for title, address, part in (0, 0, titles), (1, self.BASE, self.memory), (9, 0, index):
            headers += struct.pack("<I12xQQQ24x", title, address, 256 + len(body), len(part))
            body += part
        return (
            struct.pack("<6s34xQ10xHHH", go_types_binary.ELF_MAGIC, 64, 64, 3, 0) + headers + body
        )


class FromProgram(Folder):
    def test_types_are_read_from_a_program(self):
        go = Assembler()
        text, byte = go.type("string", "string"), go.type("uint8", "uint8")
        common = go.struct("v1.Common", (text, "Name", f'note:"{"x" * 200}" json:"name"'))
        box = go.struct(
            "v1.Box",
            (common, "Common", "", 8),
            (go.type("[]uint8", "slice", byte), "Sides", 'json:"sides,omitempty"'),
            (go.type("map[string]uint8", "map", text, byte), "Sizes", 'json:"sizes"'),
            (go.struct("v1.Duration"), "Age", 'json:"age"'),
            (go.type("func()", "func"), "private"),
        )
        path = self.write("program", go.elf(go.type("*v1.Box", "pointer", box)))
        program = go_types_binary.Program(path, {"v1.Duration": "a duration"})
        expected = struct_of(
            age="a duration",
            name="string",
            sides={"type": "array", "items": BYTE},
            sizes={"type": "object", "additionalProperties": BYTE},
        )
        self.assertEqual(program.schema("v1.Box"), expected)
        self.assertRaisesRegex(GenerateError, "has no type v1.Bag", program.schema, "v1.Bag")

    def test_another_file_is_refused(self):
        path = self.write("program", "#!/bin/sh\n")
        self.assertRaisesRegex(GenerateError, "not a 64-bit", go_types_binary.Program, path, {})

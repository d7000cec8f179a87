"""The tables of flags and gates, from made-up programs."""

import argparse
import sys
import tempfile
import unittest
from pathlib import Path

from tools.generate import flags, gates, tables

# Answers as a program of Kubernetes does. `hidden` has what it says of a wrong value for each.
PROGRAM = """#!{python} -S
import sys
first = sys.argv[1]
name, _, value = first[2:].partition("=")
if first == "--version":
    print("Kubernetes v{version}.7")
elif first == "--help":
    print({usage!r})
elif name == "feature-gates":
    for gate, _, state in (item.partition("=") for item in value.split(",")):
        if gate not in {gates!r}:
            sys.exit("unrecognized feature gate: " + gate)
        if {gates!r}[gate] not in (None, state):
            sys.exit("cannot set feature gate " + gate + " to " + state)
else:
    sys.exit({hidden!r}.get(name, "Error: unknown flag: --" + name))
"""

USAGE = """Serves things.

Flags:

      --colour           Paints. See also --shade duration  for more.
      --patience duration   Waits.
  -v, --v Level          Talks.
      --plugins strings  Runs some (Ink). Comma-delimited list of admission plugins: Pen, Ink. More.
      --feature-gates mapStringBool   Options are:
                         Wings=true|false (BETA - default=true)
"""


class Programs(unittest.TestCase):
    def setUp(self):
        self.schemas = Path(self.enterContext(tempfile.TemporaryDirectory()))
        rules = {"x-data": {"hidden": {"kubelet": ["secret"]}, "hiddenGates": ["Legs"]}}
        tables.write(self.schemas / "kubernetes/flag-rules.schema.yaml", "Rules.", rules)

    def install(self, version, usage=USAGE, hidden=(), known=()):
        folder = self.schemas / version
        folder.mkdir()
        facts = {"usage": usage, "hidden": dict(hidden), "gates": dict(known)}
        text = PROGRAM.format(python=sys.executable, version=version, **facts)
        for program in flags.PROGRAMS:
            (folder / program).write_text(text)
            (folder / program).chmod(0o755)
        return folder

    def generate(self, command, *folders, history=None):
        command.run(argparse.Namespace(schemas=self.schemas, folders=folders, history=history))
        name = command.__name__.rpartition(".")[2]
        return tables.read(self.schemas / f"kubernetes/{name}.schema.yaml")

    def test_help_gives_names_types_and_choices(self):
        self.assertEqual(
            flags.listed_flags(USAGE),
            {
                "colour": "boolean",
                "patience": {"type": "string", "format": "go-duration"},
                "v": {"type": "integer", "minimum": 0},
                "plugins": {"type": "array", "items": {"enum": ["Ink", "Pen"]}},
                "feature-gates": "string",
            },
        )

    def test_a_flag_that_help_drops_stays_while_it_works(self):
        shorter = USAGE.replace("--colour ", "")
        self.generate(flags, self.install("1.8"))
        table = self.generate(
            flags,
            self.install("1.9", shorter, {"colour": "strconv.ParseBool", "secret": "ParseInt"}),
            self.install("1.10", shorter),
        )
        self.assertEqual(table["versions"], ["1.8", "1.9", "1.10"])
        kubelet = table["$defs"]["kubelet"]["properties"]
        self.assertEqual(kubelet["colour"], {"is": "boolean", "until": "1.9"})
        self.assertEqual(kubelet["secret"], {"is": "integer", "since": "1.9", "until": "1.9"})
        self.assertNotIn("secret", table["$defs"]["kube-scheduler"]["properties"])

    def test_a_program_without_flags_is_refused(self):
        with self.assertRaisesRegex(tables.GenerateError, "kube-apiserver: --help lists no flags"):
            self.generate(flags, self.install("1.8", "Nothing here."))

    def test_gates_come_from_the_program_and_then_from_history(self):
        history = self.schemas / "history.tsv"
        rows = ["\t".join(gates.COLUMNS), "Fins\t\t1.9\t1.10\tfalse", "Tail\t1.10", "Horn\t1.8"]
        history.write_text("\n".join(rows) + "\n")
        table = self.generate(
            gates,
            self.install("1.8", known={"Wings": None, "Fins": None, "Legs": "true"}),
            self.install("1.9", known={"Wings": "true", "Fins": "false"}),
            history=history,
        )
        self.assertEqual(table["x-data"], {"probed": ["1.8", "1.9"]})
        on, off = ({"type": "boolean", "const": value} for value in (True, False))
        self.assertEqual(
            {version: tables.select(table["properties"], version) for version in table["versions"]},
            {
                "1.8": {"Fins": "boolean", "Legs": on, "Wings": "boolean"},
                "1.9": {"Fins": off, "Wings": on},
                "1.10": {"Tail": "boolean", "Wings": on},
            },
        )

    def test_history_of_another_form_is_refused(self):
        history = self.schemas / "history.tsv"
        history.write_text("gate\tsince\n")
        with self.assertRaisesRegex(tables.GenerateError, "history.tsv: the columns must be name"):
            self.generate(gates, self.install("1.8"), history=history)

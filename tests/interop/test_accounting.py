"""`import` accounts for every value: seeded changes to each sample of samples.txt.

SEED picks other changes, and CHANGES says how many of each kind a sample gets.
"""
import os
import random
import re
import shutil
from typing import NamedTuple

import yaml
from support import ROOT, Case, cozyc

SEED, CHANGES = os.environ.get("SEED", "17"), int(os.environ.get("CHANGES", "4"))
CANARY = "canary7Zq4canary7Zq4canary"
# They say what kind of document it is, or are kept by an API server.
BOOKKEEPING = re.compile(
    r"^(items\.\d+\.)?(apiVersion|kind|status|metadata\.(uid|resourceVersion|generation"
    r"|creationTimestamp|managedFields|ownerReferences|finalizers))\b|^metadata\.resourceVersion"
)
# What may stay silent, as CASE:PATH.
EXEMPT = re.compile(
    # A later drop-in replaces these, so no program ever sees them.
    r"rke2:(kubelet-arg|disable-kube-proxy)$"
    # These say nothing of the cluster, or only which address a node takes.
    r"|cloud-config:write_files\.\d+\.permissions|talos:.*validSubnets"
    # A warning names this host, and the cluster's keys, as a whole.
    r"|playbooks:all\.children\.nfs_server|talos:cluster(ID|Secret)$"
    # The API server refuses a selector with another key.
    r"|manifests:.*Selectors\.\d+\.zebra$"
    # A label is public, whatever its name.
    r"|.*[lL]abels\.joinToken$"
)
# What the programs that read these files take when a file says nothing.
CONSUMERS_DEFAULTS = {
    "10.42.0.0/16",
    "10.43.0.0/16",
    "10.96.0.0/12",
    "10.96.0.0/16",
    "10.244.0.0/16",
    "100.64.0.0/16",
    "10.233.0.0/18",
    "10.233.64.0/18",
    "0.0.0.0/0",
    "cluster.local",
    "cozy.local",
}


class Change(NamedTuple):
    path: str  # dotted; in a file that is no YAML, the word before the value
    lines: set[int]  # of the value, and of each key above it
    text: str  # the file with the change


def samples():
    for line in (ROOT / "tests/interop/samples.txt").read_text().splitlines():
        if line and not line.startswith("#"):
            case, *arguments = line.split()
            yield ROOT / "golden/files" / case, arguments


def walk(node, path=(), lines=frozenset()):
    """Yields each node with its keys, and the lines on which it and those above it start."""
    lines = lines | {node.start_mark.line + 1}
    yield node, path, lines
    if isinstance(node, yaml.MappingNode):
        for key, value in node.value:
            if key.value != "<<":
                yield from walk(value, (*path, str(key.value)), lines | {key.start_mark.line + 1})
    elif isinstance(node, yaml.SequenceNode):
        for position, item in enumerate(node.value, 1):
            yield from walk(item, (*path, str(position)), lines)


def nodes_of(text):
    """Returns nothing for a file that is no YAML, or only a scalar to it."""
    try:
        roots = list(yaml.compose_all(text, yaml.SafeLoader))
    except yaml.YAMLError:
        return []
    roots = [root for root in roots if not isinstance(root, yaml.ScalarNode)]
    return [each for root in roots for each in walk(root)]


def varied(written):
    """Another value of the same form, or None."""
    flipped = {"true": "false", "false": "true", "yes": "no", "no": "yes"}.get(written.strip("\"'"))
    if flipped:
        return written.replace(written.strip("\"'"), flipped)
    last = re.search(r"\d(?=(/\d+)?\D*$)", written.split("/")[0] if "." in written else written)
    if last:
        return f"{written[:last.start()]}{int(last[0]) % 9 + 1}{written[last.end():]}"
    letter = re.search(r"[a-z](?=[^a-z]*$)", written)
    return letter and f"{written[:letter.end()]}x{written[letter.end():]}"


def changed_values(text):
    nodes = nodes_of(text)
    for node, path, lines in nodes:
        start, end = node.start_mark.index, node.end_mark.index
        other = isinstance(node, yaml.ScalarNode) and node.value and varied(text[start:end])
        if other and not node.tag.endswith(":null") and "#" not in text[start:end]:
            spanned = set(range(node.start_mark.line + 1, node.end_mark.line + 2))
            yield Change(".".join(path), lines | spanned, text[:start] + other + text[end:])
    for setting in [] if nodes else re.finditer(r"(?m)^[^#;\[\n]*?(\w*)[= ]+([^\s=]+)$", text):
        if varied(setting[2]):
            edited = text[: setting.start(2)] + varied(setting[2]) + text[setting.end(2):]
            yield Change(setting[1], {text.count("\n", 0, setting.start()) + 1}, edited)


def added_keys(text, key, value):
    for node, path, lines in nodes_of(text):
        if isinstance(node, yaml.MappingNode) and node.value:
            first = node.value[0][0].start_mark
            joint = ", " if node.flow_style else "\n" + " " * first.column
            edited = f"{text[:first.index]}{key}: {value}{joint}{text[first.index:]}"
            yield Change(".".join((*path, key)), lines | {first.line + 1}, edited)


def is_named(change, name, said):
    """Whether a finding names the value, something above it, or its whole file."""
    for finding in said.split("\n\n"):
        message = finding.partition("\n")[0]
        places = re.findall(rf"(?:-->|:::) \S*{re.escape(name)}(?::(\d+))?", finding)
        if message.startswith("note[unknown-file]") and name in message:
            return True
        if "these variables" in message and change.path.split(".")[-1] in message:
            return True
        if not message.startswith(("warning", "error")) or not places:
            continue
        named = re.findall(r"`([^`]*)`", message)
        numbers = {int(number) for number in re.findall(r"\b\d+\b", message) if "line" in message}
        if (
            any(not place or int(place) in change.lines for place in places)
            or any(f".{change.path}.".find(f".{path}.") >= 0 for path in named)
            or any(path.startswith(change.path + ".") for path in named if change.path)
            or numbers & change.lines
        ):
            return True
    return False


class Accounting(Case):
    def trials(self, changes_of):
        """Yields each chosen change, with the import before it and the one after it."""
        for number, (case, arguments) in enumerate(samples()):
            folder = self.scratch / str(number)
            shutil.copytree(case, folder)
            before = self.imported(folder, arguments)
            self.assertEqual(before.returncode, 0, before.stderr)
            candidates = [
                (path, change)
                for path in self.files_of(folder, arguments)
                for change in changes_of(path.read_text())
                if not BOOKKEEPING.search(change.path)
                and not EXEMPT.match(f"{case.name}:{change.path}")
            ]
            chance = random.Random(f"{SEED} {case.name} {arguments}")
            for path, change in chance.sample(candidates, min(CHANGES, len(candidates))):
                original = path.read_text()
                path.write_text(change.text)
                after = self.imported(folder, arguments)
                path.write_text(original)
                self.assertIn(after.returncode, (0, 1), f"{change.text}\n{after.stderr}")
                yield path.name, change, before, after

    @staticmethod
    def imported(folder, arguments):
        return cozyc("import", *arguments, cwd=folder, status=None)

    @staticmethod
    def files_of(folder, arguments):
        named = [folder / argument for argument in arguments]
        found = [each for path in named for each in [path, *sorted(path.rglob("*"))]]
        return [path for path in found if path.is_file()]

    def silent(self, changes_of):
        return [
            f"{name}:{max(change.lines)} {change.path}"
            for name, change, before, after in self.trials(changes_of)
            if after.returncode == 0
            and after.stdout == before.stdout
            and not is_named(change, name, after.stderr)
        ]

    def test_a_changed_value_changes_the_spec_or_is_named(self):
        self.assertEqual(self.silent(changed_values), [])

    def test_an_added_value_changes_the_spec_or_is_named(self):
        self.assertEqual(self.silent(lambda text: added_keys(text, "zebra", "{stripes: many}")), [])

    def test_a_secret_reaches_neither_the_spec_nor_a_finding(self):
        leaks = [
            f"{name}: {change.path}"
            for name, change, _, after in self.trials(
                lambda text: added_keys(text, "joinToken", CANARY)
            )
            if CANARY in after.stdout + after.stderr
        ]
        self.assertEqual(leaks, [])

    def test_no_version_address_or_domain_is_invented(self):
        invented = []
        for case, arguments in samples():
            files = [path for path in self.files_of(case, ["."]) if path.name != "session"]
            given = " ".join([*arguments, *(path.read_text() for path in files)])
            for node, path, _ in nodes_of(self.imported(case, arguments).stdout):
                text = node.value if isinstance(node, yaml.ScalarNode) else ""
                # A link's subnet is worked out from an address and its prefix.
                is_known = text in CONSUMERS_DEFAULTS or text in given or path[-1:] == ("cidr",)
                if re.fullmatch(r"\w+(\.\w+)+(/\d+)?", text) and not is_known:
                    invented.append(f"{case.name} {arguments}: {'.'.join(path)}")
        self.assertEqual(invented, [])

"""Reads the text of a step's commands: calls of the runner, and `if ! CALL; then ... fi`."""

import re
import shlex
from dataclasses import dataclass

LINE = re.compile(r"^ *(.*?)(?: <<'(COZYC_\w+)'\n((?s:.*?))^\2)?\n", re.M)
CONDITION = re.compile(r"if ! (.*); then")


@dataclass
class Call:
    name: str
    arguments: list
    text: str | None = None  # what it reads
    guarded: list | None = None  # the calls that run unless it succeeds


def read_block(lines):
    calls = []
    for line in lines:
        if line[1] == "fi":
            break
        condition = CONDITION.fullmatch(line[1])
        name, *arguments = shlex.split(condition[1] if condition else line[1])
        calls.append(Call(name, arguments, line[3], read_block(lines) if condition else None))
    return calls


def parse(commands):
    return read_block(LINE.finditer(commands))

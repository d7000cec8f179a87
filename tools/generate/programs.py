"""Asks Kubernetes's programs what they take, by calls that print and exit."""

import re
import subprocess
from pathlib import Path

from .tables import GenerateError


def ask(program: Path, *arguments: str) -> subprocess.CompletedProcess[str]:
    """Gives both streams as `stdout`: the programs differ in where they put help and errors."""
    return subprocess.run(
        [program, *arguments],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        check=False,
    )


def minor_version(folder: Path) -> str:
    program = folder / "kube-apiserver"
    found = re.search(r"^Kubernetes v(\d+\.\d+)\.", ask(program, "--version").stdout, re.MULTILINE)
    if not found:
        raise GenerateError(f"{program}: --version names no version of Kubernetes")
    return found[1]

"""Writes the tables in schemas/ from upstream's checkouts and programs.

Run it in the project's folder as `python3 -m tools.generate COMMAND`, and read the diff.
"""

# A module of this package that has `run` is a command, named as the module is. It also has
# `configure`, which declares its arguments, and a docstring whose first line is its help.

import argparse
import importlib
import pkgutil
import subprocess
import sys
from pathlib import Path

import yaml

from .tables import GenerateError

PACKAGE = Path(__file__).resolve().parent


def make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python3 -m tools.generate", description=__doc__)
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    for found in pkgutil.iter_modules([str(PACKAGE)]):
        if found.name.startswith("_"):
            continue
        module = importlib.import_module(f".{found.name}", __package__)
        if not hasattr(module, "run"):
            continue
        text = module.__doc__ or ""
        command = commands.add_parser(found.name, help=text.partition("\n")[0], description=text)
        command.add_argument(
            "--schemas",
            type=Path,
            default=PACKAGE.parent.parent / "schemas",
            metavar="DIR",
            help="the folder of tables to update (default: the project's)",
        )
        module.configure(command)
        command.set_defaults(run=module.run)
    return parser


def main() -> int:
    arguments = make_parser().parse_args()
    try:
        arguments.run(arguments)
    except (GenerateError, OSError, subprocess.CalledProcessError, yaml.YAMLError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())

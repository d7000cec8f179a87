"""Addresses of the bed, and how a test runs a command or makes a stand-in."""
import subprocess

from stand_ins.common import BED

HUB, VIP = "10.77.0.1", "10.77.0.10"
HOME = BED / "home"
PROGRAM = """\
#!/usr/bin/python3 -IS
import sys
sys.path += ["{bed}/code", "/usr/lib/python3/dist-packages"]
sys.pycache_prefix = "{bed}/shared/pycache"
from stand_ins.{module} import {function}
sys.exit({function}({arguments}sys.argv[1:]))
"""


def run(*words, status=0, **options):
    """Runs a command, which must exit with `status` unless that is None."""
    if options.get("input") is None:
        options.setdefault("stdin", subprocess.DEVNULL)
    done = subprocess.run([str(word) for word in words], capture_output=True, text=True, **options)
    complaint = f"{done.args} exited with {done.returncode}\n{done.stdout}{done.stderr}"
    assert status in (None, done.returncode), complaint
    return done


def program(target, *arguments):
    """The text of an executable that calls MODULE:FUNCTION of stand_ins/ with its own words."""
    module, function = target.split(":")
    listed = "".join(f"{argument!r}, " for argument in arguments)
    return PROGRAM.format(bed=BED, module=module, function=function, arguments=listed)

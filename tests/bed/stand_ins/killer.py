"""Wraps ssh or kubectl in the hub, and kills the script at each change that is new."""
import hashlib
import os
import re
import signal
import subprocess
import sys

from .common import SHARED

SEEN = SHARED / "changes"
# A short change is followed by the kill. A long one, such as a start, is in its midst.
SECONDS_OF_GRACE = 1


def main(words):
    """With ssh, the change is on standard input."""
    script = sys.stdin.buffer.read() if words[0].endswith("ssh") else b""
    # A token is another on each run.
    change = re.sub(rb"(?s)COZYC_SECRET.*COZYC_SECRET", b"", script) + repr(words).encode()
    mark = SEEN / hashlib.sha256(change).hexdigest()
    if mark.exists():
        return subprocess.run(words, input=script).returncode
    SEEN.mkdir(exist_ok=True)
    mark.touch()
    try:
        subprocess.run(words, input=script, timeout=SECONDS_OF_GRACE)
    finally:
        os.killpg(0, signal.SIGKILL)

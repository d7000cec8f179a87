"""The clients of the service manager."""
import os
import re
import sys

from .common import Parser, ask_manager, refuse
from .systemd import LOGS, WANTED, read_settings, unit_file, unit_files

JOBS = "start stop restart reload try-restart reload-or-restart".split()
QUERIES = "is-active is-failed is-enabled show cat status".split()


def full_name(name):
    """A timer is taken for its service, which is `activating` while the timer waits."""
    return re.sub(r"\.(service|timer)$", "", name) + ".service"


def state_of(name):
    return ask_manager("show", name)["ActiveState"]


def run_job(verb, name, block):
    if verb == "try-restart":
        if state_of(name) != "active" and unit_file(name):
            return
        verb = "restart"
    if verb == "reload-or-restart":
        can_reload = state_of(name) == "active" and "ExecReload" in read_settings(name)
        verb = "reload" if can_reload else "restart"
    ask_manager(verb, name, block)


def set_enabled(name, enabled, options):
    if not unit_file(name):
        refuse(f"Failed to {options.verb} unit: Unit file {name} does not exist.")
    (WANTED / name).unlink(missing_ok=True)
    if enabled:
        (WANTED / name).symlink_to(unit_file(name))
    ask_manager("daemon_reload")
    if options.now:
        run_job("start" if enabled else "stop", name, not options.no_block)


def query(name, options):
    """Returns the text and the exit status."""
    shown = ask_manager("show", name)
    state = shown["ActiveState"]
    if options.verb in ("is-active", "status"):
        return state, 0 if state == "active" else 3
    if options.verb == "is-failed":
        return state, int(state != "failed")
    if options.verb == "show":
        keys = ",".join(options.property or shown).split(",")
        return "\n".join(("" if options.value else f"{k}=") + str(shown[k]) for k in keys), 0
    if not unit_file(name):
        print(f"No files found for {name}.", file=sys.stderr)
        return "", 1
    if options.verb == "cat":
        return "\n".join(path.read_text() for path in unit_files(name)), 0
    return ("enabled", 0) if (WANTED / name).exists() else ("disabled", 1)


def systemctl(words):
    parser = Parser("systemctl")
    parser.switches("--now", "--quiet -q", "--no-block", "--no-pager", "--value", "--system")
    parser.add_argument("--property", "-p", action="append")
    changes = *JOBS, "enable", "disable", "daemon-reload", "reset-failed"
    parser.add_argument("verb", choices=[*changes, *QUERIES])
    parser.add_argument("units", nargs="*", type=full_name)
    options = parser.parse_intermixed_args(words)
    if options.verb in changes and os.geteuid() != 0:
        refuse(f"Failed to {options.verb}: Interactive authentication required.")
    if options.verb == "daemon-reload":
        return ask_manager("daemon_reload")
    if options.verb == "reset-failed":
        return 0
    if not options.units:
        refuse("Too few arguments.")
    statuses = []
    for name in options.units:
        if options.verb in JOBS:
            run_job(options.verb, name, not options.no_block)
        elif options.verb in QUERIES:
            text, status = query(name, options)
            statuses.append(status)
            if text and not options.quiet:
                print(text)
        else:
            set_enabled(name, options.verb == "enable", options)
    return min(statuses, default=0)


def journalctl(words):
    parser = Parser("journalctl")
    parser.switches("--no-pager", "--quiet -q", "-x", "-e")
    parser.add_argument("--unit", "-u", required=True, type=full_name)
    parser.add_argument("--lines", "-n", type=int, default=1000)
    parser.add_argument("--output", "-o", choices=["cat", "short"])
    options = parser.parse_args(words)
    log = LOGS / options.unit.replace(".service", ".log")
    lines = log.read_text().splitlines() if log.exists() else ["-- No entries --"]
    print(*lines[-options.lines:], sep="\n")


def systemd_run(words):
    parser = Parser("systemd-run")
    parser.switches("--quiet -q", "--collect -G", "--no-block")
    parser.add_argument("--unit", "-u", type=full_name, default=f"run-{os.getpid()}")
    parser.add_argument("--on-active", type=lambda text: float(text.removesuffix("s")), default=0)
    parser.add_argument("--timer-property", action="append")
    parser.add_argument("--description")
    parser.add_argument("command", nargs="...")
    options = parser.parse_args(words)
    command = options.command[1:] if options.command[:1] == ["--"] else options.command
    if not command:
        refuse("Command line to execute required.")
    ask_manager("run_transient", options.unit, {"ExecStart": [command]}, options.on_active, False)

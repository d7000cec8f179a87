"""A machine's service manager. It runs real unit files, and collects the system's log."""
import json
import os
import re
import shlex
import signal
import socket
import socketserver
import subprocess
import threading
from pathlib import Path

from .common import MANAGER, PATH

UNIT_FOLDERS = [
    Path(prefix, "systemd/system") for prefix in ("/etc", "/run", "/usr/local/lib", "/usr/lib")
]
WANTED = Path("/etc/systemd/system/multi-user.target.wants")
LOGS = Path("/var/log/units")
# Shorter than the units ask for, to keep tests short.
SECONDS_BEFORE_RESTART, SECONDS_TO_STOP = 1, 10


class Failure(Exception):
    def __init__(self, message, status=1):
        super().__init__(message)
        self.status = status


def unit_file(name):
    return next((each / name for each in UNIT_FOLDERS if (each / name).exists()), None)


def unit_files(name):
    drop_ins = {
        path.name: path for each in UNIT_FOLDERS[::-1] for path in each.glob(f"{name}.d/*.conf")
    }
    return [unit_file(name), *(drop_ins[key] for key in sorted(drop_ins))]


def read_settings(name):
    """Each key's values. No two sections share a key, so sections are not told apart."""
    settings = {}
    for path in unit_files(name):
        for line in path.read_text().replace("\\\n", " ").splitlines():
            if match := re.fullmatch(r"\s*(\w+)\s*=\s*(.*?)\s*", line):
                key, value = match.groups()
                settings[key] = [*settings.get(key, []), value] if value else []
    return settings


def signal_group(process, number):
    try:
        os.killpg(process.pid, number)
    except ProcessLookupError:
        pass


class Unit:
    def __init__(self, name, settings, is_transient=False):
        self.name, self.settings, self.is_transient = name, settings, is_transient
        self.state, self.process, self.thread, self.restarts = "inactive", None, None, 0
        self.stopping, self.settled = threading.Event(), threading.Event()
        self.lock, self.invocation = threading.RLock(), ""

    def setting(self, key, default=None):
        return (self.settings.get(key) or [default])[-1]

    def environment(self):
        words = shlex.split(" ".join(self.settings.get("Environment", [])))
        for name in self.settings.get("EnvironmentFile", []):
            path = Path(name.lstrip("-").replace("%N", self.name.removesuffix(".service")))
            if path.exists() or not name.startswith("-"):
                words += shlex.split(path.read_text(), comments=True)
        own = {"PATH": PATH, "MAINPID": str(self.process.pid if self.process else "")}
        # A dozen servers share few cores, and each idle thread of theirs spins.
        own |= {"GOMAXPROCS": "1", "GOGC": "400"}
        if self.setting("Type") == "notify":
            own["NOTIFY_SOCKET"] = f"/run/systemd/{self.name}.notify"
        return own | dict(word.split("=", 1) for word in words if "=" in word)

    def spawn(self, command):
        """A command is a line of a unit file, or words that are taken as they are."""
        environment, words = self.environment(), command
        if isinstance(command, str):
            words = []
            for word in shlex.split(command.lstrip("-")):
                if re.fullmatch(r"\$\w+", word):
                    words += environment.get(word[1:], "").split()
                else:
                    words.append(re.sub(r"\$\{(\w+)}", lambda m: environment.get(m[1], ""), word))
        with open(LOGS / self.name.replace(".service", ".log"), "a") as log:
            return subprocess.Popen(
                words, env=environment, stdout=log, stderr=log, start_new_session=True, cwd="/"
            )

    def run_each(self, key):
        for command in self.settings.get(key, []):
            try:
                succeeded = self.spawn(command).wait() == 0
            except OSError:
                succeeded = False
            if not succeeded and command[0] != "-":
                return False
        return True

    def listen_for_readiness(self):
        path = self.environment()["NOTIFY_SOCKET"]
        Path(path).unlink(missing_ok=True)
        listener = socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)
        listener.bind(path)
        listener.settimeout(0.2)
        return listener

    def become_active(self):
        self.state = "active"
        self.settled.set()

    def run_main(self):
        listener = self.setting("Type") == "notify" and self.listen_for_readiness()
        self.process = self.spawn(self.setting("ExecStart"))
        if not listener:
            self.become_active()
        while listener and self.process.poll() is None:
            try:
                if b"READY=1" in listener.recv(4096):
                    self.become_active()
            except TimeoutError:
                pass
        succeeded = self.process.wait() == 0 and self.state == "active"
        if self.setting("KillMode") != "process":
            signal_group(self.process, signal.SIGKILL)
        return succeeded

    def run_once(self):
        self.invocation = os.urandom(16).hex()
        if not self.run_each("ExecStartPre"):
            return False
        if self.setting("Type") != "oneshot":
            return self.run_main()
        succeeded = self.run_each("ExecStart")
        if succeeded and self.setting("RemainAfterExit") in ("yes", "true"):
            self.become_active()
            self.stopping.wait()
        return succeeded

    def supervise(self, delay):
        while not self.stopping.wait(delay):
            try:
                succeeded = self.run_once()
            except OSError as error:
                print(f"{self.name}: {error}", flush=True)
                succeeded = False
            self.process = None
            self.run_each("ExecStopPost")
            policy = self.setting("Restart")
            again = policy == "always" or (policy == "on-failure" and not succeeded)
            if not again:
                self.state = "inactive" if succeeded else "failed"
                self.settled.set()
                return
            self.state, delay = "activating", SECONDS_BEFORE_RESTART
            self.restarts += 1
            self.settled.set()

    def start(self, block=True, delay=0):
        needed = Path(self.setting("ConditionFileNotEmpty", "/etc/passwd"))
        with self.lock:
            if self.state == "active" or not needed.exists() or not needed.stat().st_size:
                return
            self.settled.clear()
            if self.state != "activating":
                self.state = "activating"
                self.stopping.clear()
                self.thread = threading.Thread(target=self.supervise, args=(delay,))
                self.thread.start()
        if block and self.settled.wait() and self.state not in ("active", "inactive"):
            if self.setting("Type") in ("notify", "oneshot") or self.state == "failed":
                raise Failure(f"Job for {self.name} failed. See journalctl -xeu {self.name}.")

    def stop(self):
        with self.lock:
            self.stopping.set()
            if self.state == "active":
                self.run_each("ExecStop")
            signalled, patience = None, SECONDS_TO_STOP
            while self.thread and self.thread.is_alive():
                process = self.process
                if process and (process is not signalled or patience < 0):
                    process.send_signal(signal.SIGKILL if patience < 0 else signal.SIGTERM)
                    signalled = process
                self.thread.join(0.1)
                patience -= 0.1
            self.state = "inactive"
            self.settled.set()


class Manager:
    """Its public methods are what systemctl can ask for."""

    def __init__(self):
        self.units = {}

    def find(self, name):
        """A unit that runs keeps the settings that it was loaded with, until a daemon-reload."""
        unit = self.units.get(name)
        if unit and (unit.is_transient or unit.state != "inactive" or (WANTED / name).exists()):
            return unit
        if not unit_file(name):
            return None
        unit = self.units.setdefault(name, Unit(name, {}))
        unit.settings = read_settings(name)
        return unit

    def need(self, name):
        if unit := self.find(name):
            return unit
        raise Failure(f"Unit {name} not found.", 5)

    def daemon_reload(self):
        for name, unit in list(self.units.items()):
            if unit_file(name):
                unit.settings = read_settings(name)

    def start(self, name, block):
        unit = self.need(name)
        if not unit.setting("ExecStart"):
            raise Failure(f"Unit {name} is masked, or has no ExecStart.")
        unit.start(block)

    def stop(self, name, _=True):
        self.need(name).stop()

    def restart(self, name, block):
        self.stop(name)
        self.start(name, block)

    def reload(self, name, _):
        unit = self.need(name)
        if unit.state != "active" or "ExecReload" not in unit.settings:
            raise Failure(f"{name} is not active or has no ExecReload, and cannot reload.")
        unit.run_each("ExecReload")

    def show(self, name):
        unit = self.find(name) or Unit(name, None)
        return {
            "LoadState": "not-found" if unit.settings is None else "loaded",
            "ActiveState": unit.state,
            "SubState": "running" if unit.state == "active" else "dead",
            "MainPID": unit.process.pid if unit.process else 0,
            "NRestarts": unit.restarts,
            "InvocationID": unit.invocation if unit.process else "",
        }

    def run_transient(self, name, settings, delay, block):
        if self.show(name)["ActiveState"] in ("active", "activating"):
            raise Failure(f"Unit {name} already exists.")
        self.units[name] = Unit(name, settings, is_transient=True)
        self.units[name].start(block, delay)

    def keep_running(self, name, words):
        unit = self.units.get(name)
        if not unit or unit.state == "inactive" or unit.setting("ExecStart") != words:
            self.discard(name)
            self.run_transient(name, {"ExecStart": [words], "Restart": ["always"]}, 0, True)

    def discard(self, name):
        if name in self.units:
            self.units.pop(name).stop()

    def names(self):
        return list(self.units)


class Request(socketserver.StreamRequestHandler):
    def handle(self):
        verb, *arguments = json.loads(self.rfile.readline())
        try:
            answer = {"value": getattr(self.server.manager, verb)(*arguments)}
        except Failure as failure:
            answer = {"error": str(failure), "status": failure.status}
        try:
            self.wfile.write(json.dumps(answer).encode() + b"\n")
        except BrokenPipeError:
            pass  # As with systemd, a job outlives the client that asked for it.


def collect_syslog(listener):
    with open("/var/log/syslog", "ab", buffering=0) as log:
        while True:
            log.write(listener.recv(1 << 16).rstrip(b"\n") + b"\n")


def serve():
    """Starts the manager and the enabled units, in the background."""
    Path("/dev/log").unlink(missing_ok=True)
    listener = socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)
    listener.bind("/dev/log")
    os.chmod("/dev/log", 0o666)
    threading.Thread(target=collect_syslog, args=(listener,)).start()
    server = socketserver.ThreadingUnixStreamServer(MANAGER, Request)
    os.chmod(MANAGER, 0o666)
    server.manager = Manager()
    threading.Thread(target=server.serve_forever).start()
    return server.manager


def main(_):
    manager = serve()
    for link in sorted(WANTED.glob("*.service")):
        if link.exists():
            manager.start(link.name, False)
    threading.Event().wait()

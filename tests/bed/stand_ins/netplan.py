"""netplan for plain cards: the real generator judges the files, and `ip` does networkd's work."""
import subprocess
from pathlib import Path

import yaml

from .common import Parser, refuse

GENERATOR = "/usr/libexec/netplan/generate"


def ip(*words):
    return subprocess.run(["ip", *map(str, words)], check=True, capture_output=True, text=True)


def read_cards():
    """A file in /run hides its namesake in /etc. Later files add to earlier ones."""
    folders = Path("/etc/netplan"), Path("/run/netplan")
    files = {path.name: path for folder in folders for path in folder.glob("*.yaml")}
    cards = {}
    for name in sorted(files):
        network = yaml.safe_load(files[name].read_text())["network"]
        if network.keys() - {"version", "ethernets"}:
            refuse(f"{name}: the bed has only plain cards")
        for card, settings in network.get("ethernets", {}).items():
            cards[card] = cards.get(card, {}) | settings
    return cards


def rename(mac, name):
    for line in ip("-o", "link").stdout.splitlines():
        now = line.split()[1].split("@")[0]
        if f" {mac} " in line and now != name:
            ip("link", "set", "dev", now, "down", "name", name)


def apply():
    cards = read_cards()
    for settings in cards.values():
        if "set-name" in settings:
            rename(settings["match"]["macaddress"], settings["set-name"])
    ip("-4", "address", "flush", "scope", "global")
    for card, settings in cards.items():
        if not Path("/sys/class/net", card).exists():
            continue
        ip("link", "set", "dev", card, "mtu", settings.get("mtu", 1500), "up")
        for address in settings.get("addresses", []):
            ip("address", "add", address, "dev", card)
        for route in settings.get("routes", []):
            ip("route", "replace", route["to"], "via", route["via"], "dev", card)


def netplan(words):
    parser = Parser("netplan")
    parser.add_argument("verb", choices=["generate", "apply"])
    parser.add_argument("--root-dir", default="/")
    parser.add_argument("--state", type=Path)
    options = parser.parse_args(words)
    if options.state and not (options.state / "etc/netplan").is_dir():
        refuse(f"{options.state} has no etc/netplan")
    if options.verb == "apply":
        return apply()
    return subprocess.run([GENERATOR, "--root-dir", options.root_dir]).returncode

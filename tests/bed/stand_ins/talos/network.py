"""The addresses of eth0, and the VIP."""
import fcntl
import json
import socket
import subprocess
from pathlib import Path

from ..common import SHARED

ARP = b"\x08\x06"
ARP_REQUEST = b"\x00\x01\x08\x00\x06\x04\x00\x01"


def ip(*words):
    return subprocess.run(["ip", *words], check=True, capture_output=True, text=True).stdout


def leased_address():
    """The one that the machine booted with, which stands for DHCP's."""
    return json.loads(ip("-json", "-4", "address", "show", "eth0"))[0]["addr_info"][0]["local"]


def wanted_addresses(config, leased):
    """One document for a link turns DHCP off on all (RunDefaultDHCPOperators)."""
    links = config.of_kind("LinkConfig") if config else []
    if not links or any(each["name"] == "eth0" for each in config.of_kind("DHCPv4Config")):
        return [leased]
    listed = [a for each in links if each["name"] == "eth0" for a in each.get("addresses", [])]
    return [each["address"].partition("/")[0] for each in listed]


def change_addresses(before, after):
    for address in set(before) - set(after):
        ip("address", "delete", f"{address}/24", "dev", "eth0")
    for address in set(after) - set(before):
        ip("address", "add", f"{address}/24", "dev", "eth0")


def announce(address):
    mac = bytes.fromhex(Path("/sys/class/net/eth0/address").read_text().strip().replace(":", ""))
    own = socket.inet_aton(address)
    with socket.socket(socket.AF_PACKET, socket.SOCK_RAW) as link:
        link.bind(("eth0", 0))
        link.send(b"\xff" * 6 + mac + ARP + ARP_REQUEST + mac + own + bytes(6) + own)


class Vip:
    """A lock on a file stands for Talos's election in etcd. Both end with their holder."""

    def __init__(self):
        self.held, self.lock = None, None

    def tend(self, wanted):
        if self.held and self.held != wanted:
            ip("address", "delete", f"{self.held}/32", "dev", "eth0")
            self.lock.close()
            self.held = None
        if wanted and not self.held:
            self.lock = open(SHARED / f"vip-{wanted}", "w")
            try:
                fcntl.flock(self.lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                return self.lock.close()
            ip("address", "add", f"{wanted}/32", "dev", "eth0")
            announce(wanted)
            self.held = wanted

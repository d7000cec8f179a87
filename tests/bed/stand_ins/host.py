"""Commands that would reach the real kernel. These read and change the machine's facts instead."""
import os
from pathlib import Path

from .common import Parser, facts, refuse, set_facts

# A kernel has these settings only while the module is loaded.
SYSCTLS_OF_MODULES = {"net.bridge.": "br_netfilter", "net.netfilter.": "nf_conntrack"}


def need_root(name):
    if os.geteuid() != 0:
        refuse(f"{name}: Operation not permitted")


def need_module(name):
    if name in facts()["missing_modules"]:
        refuse(f"FATAL: Module {name} not found in directory /lib/modules/{os.uname().release}")


def modprobe(words):
    parser = Parser("modprobe")
    parser.switches("--all -a", "--dry-run -n", "--quiet -q")
    parser.add_argument("names", nargs="+", type=lambda name: name.replace("-", "_"))
    options = parser.parse_args(words)
    # Without --all, the words after the first are the module's parameters.
    for name in options.names if options.all else options.names[:1]:
        need_module(name)
        if not options.dry_run:
            need_root("modprobe")
            set_facts(modules=sorted({*facts()["modules"], name}))
            Path("/sys/module", name).mkdir(parents=True, exist_ok=True)


def modinfo(words):
    parser = Parser("modinfo")
    parser.add_argument("--field", "-F", choices=["version"])
    parser.add_argument("name", type=lambda name: name.replace("-", "_"))
    options = parser.parse_args(words)
    need_module(options.name)
    # The kernel's own DRBD is of version 8.
    print("8.4.11" if options.field else f"name: {options.name}")


def lsmod(_):
    print("Module Size Used by", *(f"{name} 4096 0" for name in facts()["modules"]), sep="\n")


def set_sysctl(line, options):
    key, value = (part.strip() for part in line.lstrip("-").split("=", 1))
    for prefix, module in SYSCTLS_OF_MODULES.items():
        if key.startswith(prefix) and module not in facts()["modules"]:
            if options.ignore or line.startswith("-"):
                return
            refuse(f"sysctl: cannot stat /proc/sys/{key.replace('.', '/')}: No such file", 255)
    need_root("sysctl")
    set_facts(sysctls=facts()["sysctls"] | {key: value})
    if not options.quiet:
        print(f"{key} = {value}")


def sysctl(words):
    parser = Parser("sysctl")
    parser.switches("--system", "--load -p", "--write -w", "--quiet -q", "--ignore -e", "-n")
    parser.add_argument("words", nargs="*")
    options = parser.parse_args(words)
    lines = options.words
    if options.system or options.load:
        files = sorted(Path("/etc/sysctl.d").glob("*.conf")) if options.system else options.words
        lines = [line.strip() for path in files for line in Path(path).read_text().splitlines()]
    for line in lines:
        if "=" in line and line[0] not in "#;":
            set_sysctl(line, options)
        elif line and line[0] not in "#;":
            print(("" if options.n else f"{line} = ") + facts()["sysctls"].get(line, "0"))


def swapon(words):
    parser = Parser("swapon")
    parser.switches("--noheadings", "--raw")
    parser.add_argument("--show", nargs="?", const="NAME", required=True)
    parser.parse_args(words)
    if facts()["swap"]:
        print("/swapfile")


def swapoff(words):
    if words not in (["-a"], ["--all"]):
        refuse("swapoff: bad usage", 16)
    need_root("swapoff")
    set_facts(swap=False)


def lsblk(words):
    parser = Parser("lsblk")
    parser.switches("--noheadings -n", "--raw -r")
    parser.add_argument("--output", "-o", required=True)
    parser.add_argument("disk")
    options = parser.parse_args(words)
    if options.disk not in facts()["disks"]:
        refuse(f"lsblk: {options.disk}: not a block device", 32)
    print(*(facts()["disks"][options.disk].get(column, "") for column in options.output.split(",")))


def timedatectl(words):
    parser = Parser("timedatectl")
    parser.switches("--value")
    parser.add_argument("--property", "-p", choices=["NTPSynchronized"], required=True)
    parser.add_argument("verb", choices=["show"])
    print("yes" if parser.parse_args(words).value else "NTPSynchronized=yes")

"""Answers `kubectl exec` as LINSTOR, ZFS and LVM do. The folder STATE holds what they know."""
import json
import os
import sys
from pathlib import Path

STATE = Path(os.environ["STATE"])
KEPT = STATE / "linstor.json"


def change(state, *words):
    KEPT.write_text(json.dumps(state))
    with (STATE / "calls").open("a") as calls:
        print(*words, file=calls)


def linstor(state, words):
    match words:
        case ["node", "list", "--nodes", node]:
            print(f"| {node} | SATELLITE | Online |")
        case ["resource", "list", "--faulty"]:
            pass
        case ["physical-storage", "list"]:
            print((STATE / "disks").read_text())
        case ["storage-pool", "list", "--nodes", node, "--storage-pools", pool]:
            print(f"| {pool} | {node} | ZFS |" if f"{node} {pool}" in state else "")
        case ["physical-storage", "create-device-pool", _, node, *disks, _, pool, _, _]:
            state[f"{node} {pool}"] = {"disks": disks, "failmode": "wait", "free": 0}
            change(state, "linstor", *words)
        case ["node", "interface", "list", node]:
            print(f"| + StltCon | default-ipv4 | 10.0.0.1 | 3367 | SSL |\n{state.get(node, '')}")
        case ["node", "interface", "create" | "modify" as verb, node, name, *_, address]:
            assert (node in state) == (verb == "modify"), words
            state[node] = f"| + | {name} | {address} | | |"
            change(state, "linstor", *words)
        case _:
            sys.exit(f"linstor: cannot {words}")


def satellite(state, node, words):
    def pool(name):
        return state[f"{node} {name.removeprefix('vg_name=').removeprefix('linstor_')}"]

    match words:
        case ["zpool", "get", "-H", "-o", "value", "failmode", name]:
            return print(pool(name)["failmode"])
        case ["zpool", "list", "-vHPL", name]:
            ends = {disk: "p1" if disk[-1].isdigit() else "1" for disk in pool(name)["disks"]}
            return print(name, *(f"\t{disk}{end}\t1T\tONLINE" for disk, end in ends.items()))
        case ["pvs", "--noheadings", "-o", "pv_name", "--select", name]:
            return print(*(f"  {disk}" for disk in pool(name)["disks"]), sep="\n")
        case ["vgs", "--noheadings", "-o", "vg_free_count", name]:
            return print(f"  {pool(name)['free']}")
        case ["zpool", "set", "failmode=continue", name]:
            pool(name)["failmode"] = "continue"
        case ["zpool", "add", name, disk] | ["vgextend", name, disk]:
            pool(name).update(disks=[*pool(name)["disks"], disk], free=100)
        case ["lvextend", "-l", "+100%FREE", volume]:
            pool(volume.partition("/")[0])["free"] = 0
        case _:
            sys.exit(f"{node}: cannot {words}")
    change(state, node, *words)


def main(arguments):
    state = json.loads(KEPT.read_text()) if KEPT.exists() else {}
    end = arguments.index("--")
    target, words = arguments[end - 1], arguments[end:][1:]
    if words[0] == "linstor":
        linstor(state, [word for word in words[1:] if not word.startswith("--no-")])
    else:
        satellite(state, target.removeprefix("ds/linstor-satellite."), words)


if __name__ == "__main__":
    main(sys.argv[1:])

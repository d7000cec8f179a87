"""What the benchmarks share: the programs, two writers of specs, and the measurements."""
import json
import os
import shlex
import shutil
import statistics
import subprocess
from pathlib import Path
from typing import NamedTuple, Optional

HERE = Path(__file__).resolve().parent
COZYC, SHARED = os.environ["COZYC"], Path(os.environ["SHARED"])


class Row(NamedTuple):
    what: str
    figure: float
    least: Optional[float] = None
    most: Optional[float] = None


def write_spec(path, name, nodes, cozystack="version: 1.6.2", pods="10.42.0.0/16"):
    last = f"10.1.{(nodes - 3) // 256}.{(nodes - 3) % 256}"
    Path(path).write_text(
        f"""
        name: {name}
        cozystack: {{{cozystack}}}
        kubernetes: {{distro: k3s, version: 1.34.3, api: 10.0.0.5}}
        network: {{pods: {pods}}}
        publishing: {{host: cozy.example.com}}
        nodes:
          cp1..3: {{role: control-plane, address: 10.0.0.10..12}}
          w1..{nodes - 3}: {{address: 10.1.0.1..{last}}}"""
    )


def write_layer(path, below, text):
    Path(path).write_text(f"extends: {below}\n{text}\n")


def medians(commands, rounds, runs):
    """Seconds for each command. Each run writes into a folder that does not exist yet.

    The commands take turns in rounds of hyperfine, so that a noisy machine slows all alike. A
    round of several runs starts with one more, to warm up.
    """
    times = [[] for _ in commands]
    for _ in range(rounds):
        subprocess.run(
            [
                "hyperfine",
                "--shell=none",
                "--style=none",
                f"--warmup={int(runs > 1)}",
                f"--runs={runs}",
                "--prepare=rm -rf out",
                "--export-json=times.json",
                *commands,
            ],
            check=True,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"LC_ALL": "C.UTF-8"},
        )
        for found, result in zip(times, json.loads(Path("times.json").read_text())["results"]):
            found += result["times"]
    return [statistics.median(each) for each in times]


def peak_megabytes(command):
    shutil.rmtree("out", ignore_errors=True)
    subprocess.run(
        ["time", "-f%M", "-opeak", *shlex.split(command)], check=True, capture_output=True
    )
    return int(Path("peak").read_text()) / 1024


def growth(what, small, large, rounds=3, megabytes=None):
    """The rows of two commands, of which the second has ten times the input."""
    # One short run shows the machine's speed at a single moment, so several surround the long one.
    shorts = medians([small, small, large, small, small], rounds, runs=1)
    long = shorts.pop(2)
    short = statistics.mean(shorts)
    yield Row(f"{what}, ms", long * 1000)
    yield Row("that, in runs on a tenth of it", long / short, most=12)
    if megabytes:
        yield Row("that, MB", peak_megabytes(large), most=megabytes)

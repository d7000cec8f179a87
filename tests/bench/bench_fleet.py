"""Specs against each other take time in proportion to their number."""
from pathlib import Path

from measure import COZYC, growth

SPEC = """
name: c{number}
cozystack: {{version: 1.7.3}}
kubernetes: {{distro: k3s, version: 1.34.3, api: k8s.c{number}.example.com}}
publishing: {{host: c{number}.example.com}}
network: {{loadBalancer: [198.51.{block}.{first}/28]}}
nodes: {{cp1..3: {{role: control-plane, address: 10.0.0.10..12}}}}
"""


def bench_fleet_check():
    for count in (100, 1000):
        Path(f"of{count}").mkdir()
        for number in range(count):
            # Each pool is in two specs.
            block, first = divmod(number // 2 * 16, 256)
            text = SPEC.format(number=number, block=block, first=first)
            Path(f"of{count}/{number}.spec").write_text(text)
    small, large = f"{COZYC} check of100", f"{COZYC} check of1000"
    yield from growth("check of 1,000 specs, with 500 shared pools", small, large, 1, megabytes=64)

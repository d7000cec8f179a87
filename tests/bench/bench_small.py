"""Five-node clusters, beside Helm and Ansible."""
import os
import shutil
from pathlib import Path

from measure import COZYC, HERE, SHARED, Row, medians, peak_megabytes, write_layer, write_spec

BUILD, HELM = f"{COZYC} build five.spec", "helm template chart"
PASSTHROUGH = """
cozystack:
  overrides:
    networking: {cilium: {values: {cilium: {hubble: {enabled: true}}}}}
    metallb: {metallb: {values: {metallb: {speaker: {ignoreExcludeLB: true}}}}}
kubernetes:
  config:
  - machine: {sysctls: {vm.swappiness: "10"}, kubelet: {extraConfig: {cpuManagerPolicy: static}}}
    cluster: {apiServer: {extraArgs: {audit-log-maxage: "30"}}}
"""


def write_chart():
    shutil.copytree(SHARED / "upstream/cozystack/1.6.2/platform/sources", "chart/templates")
    Path("chart/Chart.yaml").write_text("{apiVersion: v2, name: sources, version: 1.6.2}")


def bench_helm():
    write_spec("five.spec", "five", 5)
    write_chart()
    static_build = f"{COZYC}-static build five.spec"
    ours, statics, helms = medians([BUILD, static_build, HELM], rounds=10, runs=10)
    yield Row("five-node build, ms", ours * 1000)
    yield Row("that, MB", peak_megabytes(BUILD), most=10)
    yield Row("helm template, ms", helms * 1000)
    yield Row("times faster than Helm", helms / ours, least=6)
    yield Row("that, for the static binary", helms / statics, least=7)


def bench_ansible():
    write_spec("five.spec", "five", 5)
    playbook = (
        f"ansible-playbook -i cp1,cp2,cp3,w1,w2 {HERE}/playbook.yaml -e out={os.getcwd()}/out"
    )
    (ours,) = medians([BUILD], rounds=1, runs=30)
    (ansibles,) = medians([playbook], rounds=3, runs=1)
    yield Row("ansible-playbook, ms", ansibles * 1000)
    yield Row("times faster than Ansible", ansibles / ours, least=200)


def bench_passthrough():
    write_spec("five.spec", "five", 5)
    write_layer("talos.spec", "five.spec", "kubernetes: {distro: talos, talosVersion: 1.12.1}")
    write_layer("passthrough.spec", "talos.spec", PASSTHROUGH)
    checks = [f"{COZYC} check {name}.spec" for name in ("talos", "passthrough")]
    bare, full = medians(checks, rounds=10, runs=10)
    yield Row("check with passthrough, ms", full * 1000)
    yield Row("that, in checks without", full / bare, most=2)


def bench_many_specs():
    write_chart()
    for number in range(1000):
        write_spec(f"{number}.spec", f"c{number}", 5)
    specs = " ".join(f"{number}.spec" for number in range(1000))
    (ours,) = medians([f"{COZYC} build -j 2 {specs}"], rounds=3, runs=1)
    (helms,) = medians([HELM], rounds=1, runs=10)
    yield Row("1,000 specs with -j 2, ms", ours * 1000)
    yield Row("that, in Helm runs", ours / helms, most=60)


def bench_static_binary():
    yield Row("static binary, MB", os.path.getsize(f"{COZYC}-static") / 1e6, most=4)

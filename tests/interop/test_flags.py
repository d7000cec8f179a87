"""The tables of flags and gates against Kubernetes's own programs, of which none is started.

KUBERNETES names a folder that has the programs of each minor in 1.N/bin.
"""
import os
import re
from pathlib import Path

from support import Case, cozyc_json, run

MINORS = [f"1.{minor}" for minor in range(29, 35)]
KEYS = {
    "kube-apiserver": "kube-apiserver-arg",
    "kube-controller-manager": "kube-controller-manager-arg",
    "kube-scheduler": "kube-scheduler-arg",
    "kubelet": "kubelet-arg",
}

# A value for each type that a help names. Text is empty, which stands for a flag that is not set.
SAMPLES = {
    "": "true",
    "Level": "1",
    "duration": "1m30s",
    "float": "0.01",
    "float32": "0.5",
    "int": "10",
    "int32": "10",
    "ip": "192.0.2.1",
    "portRange": "30000-31000",
    "quantity": "1Ki",
}
COMBINED = re.compile("together with|beside a size|refuses this file unless|must be less than `")

# Each of these is refused while the command line is parsed, at the versions where it is wrong.
PARSED = {
    "kube-apiserver": [
        "apiserver-count=3",
        "audit-log-max-age=1",
        "audit-log-maxage=30d",
        "cloud-provider=external",
        "emulated-version=",
        "enable-logs-handler=false",
        "event-ttl=1d",
        "event_ttl=0",
        "insecure-port=0",
        "profiling=no",
        "service-node-port-range=30000:32767",
        "service-node-port-range=30000+100",
    ],
    "kube-controller-manager": ["node-sync-period=1s", "pod-eviction-timeout=1m", "v=high"],
    "kube-scheduler": ["leader-elect=T", "port=0"],
    "kubelet": [
        "cloud-config=/a",
        "container-runtime=remote",
        "eviction-hard=memory.available=1Gi",
        "eviction-hard=memory.available<1Gi",
        "iptables-drop-bit=15",
        "max-pods=1.5",
        "register-with-taints=a=b",
    ],
}
GATES = [
    "APIServerTracing=false",
    "APISelfSubjectReview=true",
    "CSIMigration=true",
    "KMSv2=false",
    "KMSv2=true",
    "SidecarContainers=false",
    "UserNamespaceSupport=true",
    "ValidatingAdmissionPolicy=true",
    "WatchList",
]

# The API server refuses each of these when it validates its options, with these words.
VALIDATED = {
    "is unknown": ["enable-admission-plugins=PodSecurityPolicy"],
    "overlapped": ["enable-admission-plugins=Priority", "disable-admission-plugins=Priority"],
    "specified together": ["oidc-issuer-url=https://id.example.com"],
    "oidc-* flags are mutually exclusive": ["authentication-config=/a", "oidc-groups-claim=a"],
    "can not be specified when": ["authorization-config=/a", "authorization-mode=RBAC"],
    "not a valid mode": ["authorization-mode=rbac"],
    "config file not passed": ["authorization-mode=Webhook"],
    "policy file not passed": ["authorization-mode=ABAC"],
    "without mode Webhook": ["authorization-webhook-config-file=/a"],
    "invalid audit log format": ["audit-log-path=-", "audit-log-format=text"],
    "greater than 0.02": ["goaway-chance=0.1"],
    "--storage-backend invalid": ["storage-backend=etcd2"],
}


def ask(minor, program, *words):
    done = run(Path(os.environ["KUBERNETES"]) / minor / "bin" / program, *words, status=None)
    return done.returncode, done.stdout + done.stderr


class Flags(Case):
    def errors(self, minor, program, flags):
        """cozyc's errors for a k3s config that passes these flags."""
        lines = [f"# For k3s v{minor}.0+k3s1.", "cluster-init: true", f"{KEYS[program]}:"]
        path = self.write("config.yaml", "\n".join(lines + [f"- '{flag}'" for flag in flags]))
        found = cozyc_json("check", path)["diagnostics"]
        return [finding for finding in found if finding["severity"] == "error"]

    def test_every_listed_flag_and_gate_is_accepted(self):
        for minor in MINORS:
            self.assertIn(f"v{minor}.", ask(minor, "kube-apiserver", "--version")[1])
            for program in KEYS:
                with self.subTest(minor=minor, program=program):
                    usage = ask(minor, program, "--help")[1]
                    listed = re.findall(r"(?m)^ {2,6}(?:-\w, )?--([\w.-]+) (\S*)", usage)
                    gates = re.findall(r"(\w+)=true\|false \(", usage)
                    self.assertGreater(min(len(listed), len(gates)), 50)
                    flags = [f"{name}={SAMPLES.get(kind, '')}" for name, kind in listed]
                    for value in ("true", "false"):
                        flags.append("feature-gates=" + ",".join(f"{g}={value}" for g in gates))
                    # Together, they are in combinations that no program takes.
                    said = [error["message"] for error in self.errors(minor, program, flags)]
                    self.assertEqual([text for text in said if not COMBINED.search(text)], [])
                    self.assertEqual(self.errors(minor, program, flags[-2:]), [])

    def test_refuses_just_what_the_program_cannot_parse(self):
        cases = [(name, flag, "--help") for name, flags in PARSED.items() for flag in flags]
        cases += [("kube-apiserver", f"feature-gates={gate}", "--version") for gate in GATES]
        verdicts = set()
        for minor in MINORS:
            for program, flag, way_out in cases:
                with self.subTest(minor=minor, flag=flag):
                    is_refused = ask(minor, program, f"--{flag}", way_out)[0] != 0
                    self.assertEqual(bool(self.errors(minor, program, [flag])), is_refused)
                    verdicts.add(is_refused)
        self.assertEqual(verdicts, {True, False})

    def test_refused_combinations_fail_the_api_servers_validation(self):
        # With no etcd named, it always stops at its validation, and lists every fault.
        local = ["--bind-address=127.0.0.1", "--advertise-address=127.0.0.1"]
        local += [f"--cert-dir={self.scratch}", "--endpoint-reconciler-type=none"]
        for words, flags in VALIDATED.items():
            with self.subTest(flags=flags):
                said = ask(MINORS[-1], "kube-apiserver", *local, *(f"--{f}" for f in flags))[1]
                self.assertIn("--etcd-servers must be specified", said)
                self.assertIn(words, said)
                self.assertNotEqual(self.errors(MINORS[-1], "kube-apiserver", flags), [])

"""What the real talosctl writes is imported without its secrets and defaults, and built again."""
import re

import yaml
from support import Case, cozyc, dig, document, run

TUNING = {"sysctls": {"vm.swappiness": "1"}}
NODE = {
    "machine": {
        "network": {
            "interfaces": [
                {
                    "interface": "eno1",
                    "addresses": ["192.0.2.10/24"],
                    "routes": [{"network": "0.0.0.0/0", "gateway": "192.0.2.1"}],
                    "vip": {"ip": "192.0.2.5"},
                }
            ]
        },
        **TUNING,
    }
}
CLUSTER = "demo", "https://192.0.2.5:6443", "--kubernetes-version", "1.34.3"


class TalosFiles(Case):
    def test_a_generated_config_becomes_a_short_spec_that_talosctl_accepts(self):
        for contract in "1.11", "1.12":
            patch = self.write("patch.json", NODE)
            config = self.talos_config(patch, "control-plane", contract, *CLUSTER)
            cozyc("check", "--strict", config)
            imported = cozyc("import", config, "--cozystack", "1.6.2")
            self.assertNotIn("not carried over", imported.stderr)
            secrets = re.findall(r"(?im)^ +(?:key|\w*token|\w*secret): (\S+)", config.read_text())
            self.assertGreater(len(secrets), 8)
            for secret in secrets:
                self.assertNotIn(secret[:16], imported.stdout + imported.stderr)

            spec = yaml.safe_load(imported.stdout)
            self.assertEqual(dig(spec, "kubernetes.config"), [{"machine": TUNING}])
            self.assertEqual(dig(spec, "kubernetes.vip"), "192.0.2.5")
            self.assertEqual(dig(spec, "network.links.eno1.gateway"), "192.0.2.1")
            client = run("talosctl", "version", "--client", "--short").stdout
            self.assertIn(f"v{dig(spec, 'kubernetes.talosVersion')}", client)

            spec["publishing"]["host"] = "example.com"
            built = self.build(spec) / "talos/cp1.yaml"
            again = self.talos_config(built, "control-plane", contract, *CLUSTER)
            self.assertIn("192.0.2.10/24", again.read_text())
            self.assertEqual(dig(document(again), "cluster.network.dnsDomain"), "cluster.local")

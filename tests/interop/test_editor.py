"""A real Neovim, with the set-up that the manual gives."""
import os
import re
import subprocess
from pathlib import Path

from support import COZYC, ROOT, Case, cozyc, run


class Editor(Case):
    def test_neovim_sees_findings_applies_a_fix_and_completes_a_field(self):
        manual = (ROOT / "docs/editors.md").read_text()
        set_up = self.write("init.lua", re.search("```lua init.lua\n(.*?)```", manual, re.S)[1])
        self.write("my é/base.spec", cozyc("init", "--stdout").stdout)
        spec = self.write("my é/cluster.spec", "extends: base.spec\r\n# The end.\r\n")
        homes = {f"XDG_{kind}_HOME": str(self.scratch) for kind in ("CONFIG", "DATA", "STATE")}
        path = f"{Path(COZYC).parent}:{os.environ['PATH']}"
        done = run(
            *("nvim", "--headless", "-n", "-u", set_up, spec),
            *("-S", ROOT / "tests/interop/neovim.lua"),
            env=os.environ | homes | {"PATH": path, "XDG_CACHE_HOME": str(self.scratch)},
            stdin=subprocess.DEVNULL,
            timeout=120,
        )
        self.assertEqual(
            done.stdout.splitlines(),
            [
                "the server starts",
                "a finding appears",
                "it goes",
                "a key is misspelt",
                "its fix is applied",
            ],
        )
        self.assertEqual(spec.read_text().splitlines()[-1].rstrip(), "storage: {replicas:")

"""A fleet's `make plan` on a real Git repository, and the steps of its workflow."""

import os

from support import COZYC, Case, cozyc, document, run

AUTHOR = ["-c", "user.name=test", "-c", "user.email=test@example.com"]


class Fleet(Case):
    def setUp(self):
        super().setUp()
        # A fleet need not be the root of its repository.
        self.fleet = self.scratch / "platform"
        path = f"{self.scratch}:{os.path.dirname(COZYC)}:{os.environ['PATH']}"
        self.env = {"PATH": path, "HOME": str(self.scratch)}
        cozyc("init", "--fleet", self.fleet)
        run("git", "init", cwd=self.scratch)
        self.newest = document(self.fleet / "base.spec")["cozystack"]["version"]
        self.replace("base.spec", self.newest, "1.7.0")
        self.replace("policy.lua", self.newest, "1.7.0")

    def replace(self, name, old, new):
        path = self.fleet / name
        path.write_text(path.read_text().replace(old, new))

    def make(self, *words, status=0):
        return run("make", "-s", *words, cwd=self.fleet, env=self.env, status=status)

    def commit(self):
        run("git", "add", ".", cwd=self.fleet)
        run("git", *AUTHOR, "commit", "-m", "Change", cwd=self.fleet)

    def test_plan_starts_from_the_specs_or_from_the_locks(self):
        self.commit()
        self.assertEqual(self.make("plan").stdout, "# Clusters: 3 unchanged\n")
        self.make()
        self.commit()
        self.replace("base.spec", "1.7.0", self.newest)
        refused = self.make("plan", status=2).stdout
        self.assertIn("| prod | **refused** |  |  | release-not-allowed |", refused)

        self.replace("policy.lua", "1.7.0", self.newest)
        (self.fleet / "clusters/edge.spec").unlink()
        self.make()
        self.commit()
        report = self.make("plan", "BASE=HEAD^").stdout
        self.assertIn("# Clusters: 2 changed, 1 deleted, 0 unchanged\n", report)
        self.assertIn(f"| prod | changed | cozystack.version from 1.7.0 to {self.newest}", report)
        self.assertEqual(self.make("plan", "BASE=HEAD~2").stdout, report)
        self.assertEqual(self.make("plan", "BASE=no; such", status=2).stdout, "")

    def test_the_workflow_shows_a_refused_plan_and_shortens_a_long_one(self):
        self.make()
        self.commit()
        self.replace("base.spec", "1.7.0", self.newest)
        self.commit()
        self.write("gh", '#!/bin/sh\necho "$@" && cat comment.md\n').chmod(0o755)
        env = self.env | {
            "RUNNER_TEMP": str(self.scratch),
            "GITHUB_STEP_SUMMARY": str(self.scratch / "summary"),
            "GITHUB_REPOSITORY": "acme/fleet",
            "NUMBER": "7",
        }
        steps = document(self.fleet / ".github/workflows/cozyc.yaml")["jobs"]["check"]["steps"]
        plan, show = (step["run"] for step in steps if "if" in step)

        def play(script):
            return run("bash", "-ec", script, cwd=self.fleet, env=env).stdout

        self.assertIn("::warning::", play(plan))
        report = (self.scratch / "summary").read_text()
        self.assertIn("3 refused", report)
        command = "pr comment 7 --repo acme/fleet --body-file comment.md"
        self.assertEqual(play(show), f"{command}\n{report}")
        self.write("plan.md", report + "long\n" * 20000)
        self.assertRegex(play(show), r"\| staging .*\n+\[The plans\]\S+\n$")

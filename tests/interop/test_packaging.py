"""Each way to install cozyc gives a program that works with the checkout gone."""
import os
import shutil

from support import COZYC, ROOT, Case, cozyc, run

EXAMPLE = ROOT / "golden/clusters/k3s"
ENV = {
    name: value
    for name, value in os.environ.items()
    if name not in ("MAKEFLAGS", "MAKELEVEL", "COZYC")
} | {
    f"GIT_{who}_{what}": value
    for who in ("AUTHOR", "COMMITTER")
    for what, value in (("NAME", "test"), ("EMAIL", "test@example.invalid"))
}


class Packaging(Case):
    def assert_builds_the_example(self, *command, folder):
        shutil.copy(EXAMPLE / "cluster.spec", folder)
        run(*command, "build", "cluster.spec", cwd=folder)
        # The golden folder lacks these scripts, but its lock has their digests.
        scripts = "--exclude=bootstrap.*", "--exclude=dump.sh"
        run("diff", "-r", *scripts, EXAMPLE / "out", folder / "out")

    def assert_needs_no_locale(self, *command, folder):
        """The folder has no locale and no iconv module."""
        text = "\ufeff" + (EXAMPLE / "cluster.spec").read_text() + "é🚀: {a: 1}\r\n"
        said = set()
        for encoding in ("utf-8", "utf-16-le", "utf-16-be"):
            (folder / "wide.spec").write_bytes(text.encode(encoding))
            said.add(run(*command, "check", "wide.spec", cwd=folder, status=1).stderr)
        self.assertEqual(said, {cozyc("check", "wide.spec", cwd=folder, status=1).stderr})
        self.assertIn("unknown field `é🚀`", said.pop())

    def test_from_a_clone_a_debian_package_and_a_static_binary(self):
        clone, stage = self.scratch / "clone", self.scratch / "stage"
        run("git", "clone", f"file://{ROOT}", clone)
        run(
            "make",
            "-j2",
            "install",
            "static",
            "deb",
            "dist",
            f"DESTDIR={stage}",
            "PREFIX=/opt/c",
            cwd=clone,
            env=ENV,
        )
        places = {name: self.scratch / name for name in ("installed", "dpkg", "jail", "empty")}
        for place in places.values():
            place.mkdir()
        shutil.copy(stage / "opt/c/bin/cozyc", places["installed"])
        shutil.copy(clone / "build/cozyc-static", places["jail"] / "cozyc")
        package = shutil.copy(*clone.glob("build/*.deb"), self.scratch)
        self.assertIn("/Makefile\n", run("tar", "-tf", *clone.glob("build/*.tar.gz")).stdout)
        self.assertEqual(len([path for path in stage.rglob("*") if path.is_file()]), 6)
        run("make", "uninstall", f"DESTDIR={stage}", "PREFIX=/opt/c", cwd=clone, env=ENV)
        self.assertEqual([path for path in stage.rglob("*") if path.is_file()], [])
        shutil.rmtree(clone)

        self.assert_builds_the_example("./cozyc", folder=places["installed"])

        self.assertIn("liblua5.4", run("dpkg-deb", "--field", package, "Depends").stdout)
        run(
            "dpkg",
            f"--root={places['dpkg']}",
            "--force-depends",
            "--force-not-root",
            f"--log={self.scratch}/dpkg.log",
            "--install",
            package,
        )
        self.assert_builds_the_example(places["dpkg"] / "usr/bin/cozyc", folder=places["empty"])

        self.assertLess((places["jail"] / "cozyc").stat().st_size, 4_000_000)
        as_root = [] if os.geteuid() == 0 else ["unshare", "--map-root-user"]
        self.assert_builds_the_example(*as_root, "chroot", ".", "/cozyc", folder=places["jail"])
        self.assert_needs_no_locale(*as_root, "chroot", ".", "/cozyc", folder=places["jail"])

    def test_hooks_under_pre_commit(self):
        env = ENV | {
            "PATH": f"{os.path.dirname(COZYC)}:{ENV['PATH']}",
            "PRE_COMMIT_HOME": str(self.scratch / "cache"),
        }
        fleet = self.scratch / "fleet"
        cozyc("init", "--fleet", fleet)
        revision = run("git", "rev-parse", "HEAD", cwd=ROOT).stdout.strip()
        published = self.write(
            "published.yaml",
            {
                "repos": [
                    {
                        "repo": str(ROOT),
                        "rev": revision,
                        "hooks": [
                            {"id": "cozyc-check"},
                            {"id": "cozyc-diff", "args": ["clusters/*.spec"]},
                        ],
                    }
                ]
            },
        )

        def hooks(status):
            run("git", "add", ".", cwd=fleet)
            return [
                run(
                    "pre-commit",
                    "run",
                    "--all-files",
                    "--config",
                    config,
                    cwd=fleet,
                    env=env,
                    status=status,
                ).stdout
                for config in (".pre-commit-config.yaml", published)
            ]

        run("git", "init", cwd=fleet)
        run("make", cwd=fleet, env=env)
        hooks(0)
        for addition, complaint in [
            ("registries: {a.example: []}", "+++ out/edge/"),
            ("colour: red", "unknown field `colour`"),
        ]:
            with open(fleet / "clusters/edge.spec", "a") as spec:
                print(addition, file=spec)
            for said in hooks(1):
                self.assertIn(complaint, said)

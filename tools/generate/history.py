"""Reads a repository at its release tags, without checking them out."""

import re
import subprocess
from pathlib import Path
from typing import NamedTuple

from .tables import GenerateError, version_key


def _git(repository: Path, *arguments: str) -> str:
    return subprocess.check_output(["git", "-C", repository, *arguments], text=True)


class Release(NamedTuple):
    repository: Path
    tag: str

    def files(self, pattern: str) -> list[str]:
        """The paths that match, less Go's tests."""
        paths = _git(self.repository, "ls-tree", "-r", "--name-only", self.tag).splitlines()
        found = [path for path in paths if re.fullmatch(pattern, path)]
        return [path for path in found if not path.endswith("_test.go")]

    def read(self, pattern: str) -> str:
        """The text of the files that match, joined."""
        paths = self.files(pattern)
        if not paths:
            raise GenerateError(f"{self.repository}: {self.tag} has no file like {pattern}")
        return _git(self.repository, "show", *(f"{self.tag}:{path}" for path in paths))

    def constants(self, folder: str) -> dict[str, str]:
        """The names that a Go package gives to texts."""
        source = self.read(rf"{folder}/[^/]*\.go")
        return dict(re.findall(r'^(?:\t|const )(\w+) += "(.*)"', source, re.MULTILINE))


def newest_patches(repository: Path, since: str) -> dict[str, Release]:
    """The last release of each minor. Keys are backported, so it has all that any of them has."""
    releases = {}
    for tag in sorted(_git(repository, "tag").split(), key=version_key):
        found = re.fullmatch(r"v(\d+\.\d+)\.\d+\+[\w.]+", tag)
        if found and version_key(found[1]) >= version_key(since):
            releases[found[1]] = Release(repository, tag)
    if not releases:
        raise GenerateError(f"{repository} has no tag of a release from {since} on")
    return releases

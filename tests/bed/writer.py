"""A client that writes through the VIP, and a watch on etcd's quorum, while scripts run."""
import itertools
import threading
import time
from concurrent.futures import ThreadPoolExecutor

from stand_ins.kube import Api

WRITTEN = "/api/v1/namespaces/default/configmaps"


class Writer:
    """A context manager. `members` is a function that lists the addresses of etcd's members."""

    def __init__(self, bed, kubeconfig, members):
        self.bed, self.kubeconfig, self.members = bed, kubeconfig, members
        self.acknowledged, self.outages, self.longest_pause = [], [], 0
        self.finished = threading.Event()

    def __enter__(self):
        self.listed = self.members()
        self.jobs = [ThreadPoolExecutor().submit(job) for job in (self.write, self.watch)]
        return self

    def __exit__(self, *_):
        self.finished.set()
        for job in self.jobs:
            job.result()  # A watch that has crashed has seen nothing.

    def write(self):
        api, last = Api(self.kubeconfig, timeout=2), time.monotonic()
        for number in itertools.count():
            if self.finished.wait(0.8):
                return
            try:
                api.create(WRITTEN, {"metadata": {"name": f"write-{number}"}})
            except OSError:
                continue
            self.acknowledged.append(f"write-{number}")
            self.longest_pause = max(self.longest_pause, time.monotonic() - last)
            last = time.monotonic()

    def refresh(self):
        try:
            self.listed = self.members() or self.listed
        except (OSError, AssertionError):
            pass  # The member that was asked is the one that restarts.

    def outage(self):
        """Counts members that run. How long a write takes would tell more of this machine."""
        machines = list(self.bed.machines.values())
        up = {each.address for each in machines if each.runs("etcd")} & set(self.listed)
        return len(up) * 2 <= len(self.listed) and f"only {sorted(up)} of {self.listed} were up"

    def watch(self):
        for number in itertools.count():
            if self.finished.wait(0.5):
                return
            if number % 8 == 0 or self.outage():
                self.refresh()
            if outage := self.outage():
                self.outages.append(outage)

    def lost(self):
        acknowledged = set(self.acknowledged)  # Before the list, which lacks any later write.
        items = Api(self.kubeconfig, timeout=30).get(WRITTEN)["items"]
        return sorted(acknowledged - {item["metadata"]["name"] for item in items})

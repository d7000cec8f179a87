"""A small client of the Kubernetes API, which costs far less than starting kubectl."""
import base64
import http.client
import json
import os
import ssl
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import yaml


class ApiError(OSError):
    def __init__(self, status, text):
        super().__init__(f"{status}: {text}")
        self.status = status


@contextmanager
def in_memory(content):
    with open(os.memfd_create("pem"), "wb", buffering=0) as file:
        file.write(content)
        yield f"/proc/self/fd/{file.fileno()}"


def pem(section, key):
    if f"{key}-data" in section:
        return base64.b64decode(section[f"{key}-data"])
    return Path(section[key]).read_bytes() if key in section else b""


class Api:
    """It keeps its connection, so each thread needs one of its own."""

    def __init__(self, kubeconfig, server=None, timeout=5):
        config = yaml.load(Path(kubeconfig).read_text(), yaml.CSafeLoader)
        cluster, user = config["clusters"][0]["cluster"], config["users"][0]["user"]
        tls = ssl.create_default_context(cadata=pem(cluster, "certificate-authority").decode())
        if certificate := pem(user, "client-certificate"):
            with in_memory(certificate + b"\n" + pem(user, "client-key")) as path:
                tls.load_cert_chain(path)
        self.headers = {"Authorization": f"Bearer {user['token']}"} if "token" in user else {}
        self.server = server or cluster["server"]
        host = urlsplit(self.server).netloc
        self.connection = http.client.HTTPSConnection(host, context=tls, timeout=timeout)

    def request(self, method, path, body=None, kind="application/json"):
        try:
            content = None if body is None else json.dumps(body).encode()
            self.connection.request(method, path, content, self.headers | {"Content-Type": kind})
            response = self.connection.getresponse()
            text = response.read().decode()
        except (OSError, http.client.HTTPException) as error:
            self.connection.close()
            raise OSError(f"{self.server}: {error!r}") from error
        if response.status == 404 and method in ("GET", "DELETE"):
            return None
        if response.status >= 300:
            raise ApiError(response.status, text)
        return json.loads(text) if text.startswith("{") else text

    def get(self, path):
        return self.request("GET", path)

    def create(self, path, item):
        return self.request("POST", path, item)

    def ensure(self, path, item):
        """Creates the object unless one of its name exists."""
        try:
            self.create(path, item)
        except ApiError as error:
            if error.status != 409:
                raise

    def patch(self, path, changes):
        return self.request("PATCH", path, changes, "application/merge-patch+json")

    def delete(self, path):
        return self.request("DELETE", path)

    def is_ready(self):
        try:
            return self.get("/readyz") == "ok"
        except OSError:
            return False

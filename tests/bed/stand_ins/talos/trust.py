"""Certificates. A worker's config has no key of an authority, so it asks a control plane."""
import json
import socket
import socketserver
import tempfile
import threading
from pathlib import Path

from ..common import write
from ..control_plane import issue, issue_for_server, make_pki
from .config import pem

TRUSTD = 50001
# Both are in memory, as on Talos.
OS_PKI, PKI = Path("/run/talos/os"), Path("/run/talos/kubernetes")


def make_maintenance_certificate():
    make_pki(OS_PKI)
    issue(OS_PKI, "apid", "/CN=maintenance-service.talos.dev")


def issue_for_node(name, addresses):
    """Returns the files of apid and the kubelet."""
    with tempfile.TemporaryDirectory() as folder:
        files = {}
        for pki, user in (OS_PKI, "apid"), (PKI, "kubelet"):
            for file in "ca.crt", "ca.key":
                write(Path(folder, file), (pki / file).read_bytes())
            issue(Path(folder), user, f"/O=system:masters/CN={name}", addresses)
            for file in "ca.crt", f"{user}.crt", f"{user}.key":
                files[str(pki / file)] = Path(folder, file).read_text()
        return files


def issue_for_api_server(config, address):
    names = config.cluster["apiServer"].get("certSANs", [])
    issue_for_server(PKI, [address, config.endpoint_host, *names])


def obtain(config, addresses):
    """Raises OSError while no control plane of this cluster answers."""
    if config.is_control_plane:
        for pki, authority in (OS_PKI, config.machine["ca"]), (PKI, config.cluster["ca"]):
            write(pki / "ca.crt", pem(authority["crt"]))
            write(pki / "ca.key", pem(authority["key"]))
        write(PKI / "sa.key", pem(config.cluster["serviceAccount"]["key"]))
        issue_for_api_server(config, addresses[0])
        files = issue_for_node(config.hostname, addresses)
    else:
        with socket.create_connection((config.endpoint_host, TRUSTD), 3) as trustd:
            request = [config.machine["token"], config.hostname, addresses]
            trustd.sendall(json.dumps(request).encode() + b"\n")
            files = json.loads(trustd.makefile().readline() or "{}")
        if not files:
            raise OSError("trustd refuses the token")
    for path, text in files.items():
        write(path, text, 0o600)


class Trustd(socketserver.TCPServer):
    allow_reuse_address = True

    def __init__(self, token):
        super().__init__(("", TRUSTD), None)
        self.token = token
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def finish_request(self, request, _):
        token, *node = json.loads(request.makefile().readline())
        if token == self.token:
            request.sendall(json.dumps(issue_for_node(*node)).encode() + b"\n")

    def stop(self):
        self.shutdown()
        self.server_close()

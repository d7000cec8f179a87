"""An HTTPS server in the hub, which answers under upstream's names with what a test gives it."""
import ssl
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote

import packages
from stand_ins.common import BED
from support import HUB, run

HOSTS = "github.com raw.githubusercontent.com pkgs.k8s.io dl.k8s.io".split()
KEY, CERTIFICATE = BED / "downloads.key", BED / "downloads.crt"


def make_certificates(authority):
    authority.parent.mkdir(parents=True)
    new = "openssl req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256".split()
    run(*new, "-subj", "/CN=bed", "-keyout", BED / "ca.key", "-out", authority)
    names = ",".join(f"DNS:{host}" for host in HOSTS)
    signed = "-CA", authority, "-CAkey", BED / "ca.key", "-addext", f"subjectAltName={names}"
    run(*new, *signed, "-subj", "/CN=downloads", "-keyout", KEY, "-out", CERTIFICATE)


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        url = unquote(f"https://{self.headers['Host']}{self.path}")
        self.server.requests.append(url)
        body = self.server.files.get(url)
        self.send_response(404 if body is None else 200)
        self.send_header("Content-Length", str(len(body or b"")))
        self.end_headers()
        self.wfile.write(body or b"")

    def log_message(self, *_):
        pass


class Downloads(ThreadingHTTPServer):
    def __init__(self):
        super().__init__((HUB, 443), Handler)
        self.files, self.requests = {}, []
        tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        tls.load_cert_chain(CERTIFICATE, KEY)
        self.socket = tls.wrap_socket(self.socket, server_side=True, do_handshake_on_connect=False)
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def serve(self, url, content):
        self.files[unquote(url)] = content.encode() if isinstance(content, str) else content

    def publish(self, url, listed):
        """Serves a signed, flat repository of packages, with its key in Release.key."""
        for name, content in packages.signed(packages.repository(listed)).items():
            self.serve(url + name, content)

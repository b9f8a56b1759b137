"""Fetching the official image, from a server on loopback."""

import hashlib
import http.server
import socket
import ssl
import sys
import threading

import pytest
import trustme

from device.firmware_files import firmware
from wordchip_tools.device.boards.pins import CHIP_PINS
from wordchip_tools.device.dialogue import Dialogue
from wordchip_tools.device.install import download
from wordchip_tools.errors import ToolError

IMAGE = firmware()


class Site(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append(self.path)
        self.send_response(self.server.status)
        self.send_header("Content-Length", len(IMAGE))
        self.end_headers()
        self.wfile.write(self.server.body)

    def log_message(self, *arguments):
        pass


class Server(http.server.HTTPServer):
    tls = None

    def get_request(self):
        connection, address = super().get_request()
        if self.tls:
            connection = self.tls.wrap_socket(connection, server_side=True)
        return connection, address


@pytest.fixture
def site(monkeypatch):
    release = download.Release("test.bin", hashlib.sha256(IMAGE).hexdigest())
    monkeypatch.setitem(download.RELEASES, "esp32", release)
    with Server(("127.0.0.1", 0), Site) as server:
        server.requests, server.status, server.body = [], 200, IMAGE
        monkeypatch.setattr(download, "SITE", f"http://127.0.0.1:{server.server_port}")
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def fetch():
    return download.official_image("esp32", Dialogue())


def test_every_chip_has_a_pinned_image():
    assert download.RELEASES.keys() == CHIP_PINS.keys()


def test_it_is_downloaded_once(site):
    assert fetch().read_bytes() == fetch().read_bytes() == IMAGE
    assert site.requests == ["/test.bin"]


def test_a_damaged_copy_in_the_cache_is_fetched_again(site):
    fetch().write_bytes(IMAGE[:-1])
    assert fetch().read_bytes() == IMAGE
    assert len(site.requests) == 2


@pytest.mark.parametrize(
    ("status", "body", "cause"),
    [(200, IMAGE[::-1], "SHA-256"), (200, IMAGE[:5000], "cut off"), (404, b"", "answered 404")],
    ids=["wrong hash", "cut off", "404"],
)
def test_a_bad_download_is_not_kept(site, tmp_path, status, body, cause):
    site.status, site.body = status, body
    with pytest.raises(ToolError, match=f"{cause}.*--firmware FILE"):
        fetch()
    assert not list(tmp_path.glob("cache/*"))


def test_a_download_larger_than_any_image_is_stopped(site, monkeypatch):
    monkeypatch.setattr(download, "_LARGEST", len(IMAGE) // 2)
    with pytest.raises(ToolError, match="thrown away"):
        fetch()


@pytest.mark.skipif(sys.platform != "linux", reason="only there can a test add a certificate")
def test_the_systems_certificates_decide_who_is_trusted(site, monkeypatch, tmp_path):
    authority = trustme.CA()
    site.tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(site.tls)
    monkeypatch.setattr(download, "SITE", download.SITE.replace("http:", "https:"))
    with pytest.raises(ToolError, match=r"certificates.*--firmware FILE"):
        fetch()
    # OpenSSL's store is Linux's own.
    authority.cert_pem.write_to_path(tmp_path / "system.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "system.pem"))
    assert fetch().read_bytes() == IMAGE


def test_offline(monkeypatch):
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        monkeypatch.setattr(download, "SITE", f"http://127.0.0.1:{not_listening.getsockname()[1]}")
        with pytest.raises(ToolError, match=r"out of reach.*--firmware FILE"):
            fetch()


def test_image_uses_the_download(site, wordchip, tmp_path):
    wordchip("image", "-o", tmp_path / "game.bin", "--pack", "nl")
    assert (tmp_path / "game.bin").read_bytes().startswith(IMAGE, 0x1000)

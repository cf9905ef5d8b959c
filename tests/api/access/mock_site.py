"""A web server on loopback that gives one answer to every request."""

import json
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class MockSite(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        # Bytes go as they are, and anything else as JSON.
        self.status, self.body = 200, {}
        self.paths = []
        self.is_answering = threading.Event()
        self.is_answering.set()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        site = self.server
        site.paths.append(self.path)
        self.rfile.read(int(self.headers.get("Content-Length", 0)))
        site.is_answering.wait()
        with suppress(ConnectionError):
            self.send_response(site.status)
            self.end_headers()
            self.wfile.write(site.body if isinstance(site.body, bytes) else json.dumps(site.body).encode())

    do_POST = do_GET

    def log_message(self, *_):
        pass


@contextmanager
def mock_site():
    with MockSite() as site:
        threading.Thread(target=site.serve_forever, args=[0.02]).start()
        try:
            yield site
        finally:
            site.is_answering.set()
            site.shutdown()

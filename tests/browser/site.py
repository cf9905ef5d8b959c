"""Another site on this machine: an endless radio stream, and a page that can frame the game."""

import io
import threading
import wave
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

SAMPLE_RATE = 48_000
SECOND = bytes(2 * SAMPLE_RATE)


def silence(seconds, claimed_seconds=None):
    """A WAV file. Claiming more than it holds makes it the start of a stream."""
    file = io.BytesIO()
    with wave.open(file, "wb") as sound:
        sound.setparams((1, 2, SAMPLE_RATE, 0, "NONE", ""))
        sound.writeframes(SECOND * seconds)
    data = bytearray(file.getvalue())
    size = len(SECOND) * (claimed_seconds or seconds)
    data[4:8], data[40:44] = (size + 36).to_bytes(4, "little"), size.to_bytes(4, "little")
    return bytes(data)


class Site(ThreadingHTTPServer):
    page = "<p>Not audio</p>"

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.stopping = threading.Event()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        is_stream = self.path == "/stream"
        self.send_response(200)
        self.send_header("Content-Type", "audio/wav" if is_stream else "text/html")
        self.end_headers()
        with suppress(ConnectionError):
            self.wfile.write(silence(10, 3600) if is_stream else self.server.page.encode())
            while is_stream and not self.server.stopping.wait(0.5):
                self.wfile.write(SECOND)

    def log_message(self, *_):
        pass


@contextmanager
def other_site():
    with Site() as site:
        threading.Thread(target=site.serve_forever, args=[0.05]).start()
        try:
            yield site
        finally:
            site.stopping.set()
            site.shutdown()

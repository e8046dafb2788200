"""A slow connection and a slow processor. Chromium's own throttles miss a worker, where Python runs."""

import gzip
import mimetypes
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

import psutil

CHUNK = 16_384
SLICE_SECONDS = 0.01


class Host(ThreadingHTTPServer):
    """A static host that gzips, lets files be kept for ten minutes, and counts the bodies that it sends."""

    request_queue_size = 64
    rate, delay, sent, free_at = None, 0, 0, 0

    def __init__(self, folder: Path) -> None:
        super().__init__(("127.0.0.1", 0), Request)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.line = threading.Lock()
        paths = (path for path in folder.rglob("*") if path.is_file() and path.suffix != ".map")
        self.files = {f"/{path.relative_to(folder).as_posix()}": _encoded(path) for path in paths}
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def __exit__(self, *_: object) -> None:
        self.shutdown()
        self.server_close()

    def take_turn(self, size: int) -> None:
        """Every connection shares one line."""
        with self.line:
            self.sent += size
            if self.rate:
                self.free_at = max(self.free_at, time.monotonic() - 0.05) + size * 8 / self.rate
            wait = self.free_at - time.monotonic()
        time.sleep(max(wait, 0))


def _encoded(path: Path) -> tuple[bytes, dict[str, str]]:
    data = path.read_bytes()
    headers = {"Content-Type": mimetypes.guess_type(path)[0] or "application/octet-stream"}
    if path.suffix in {".bin", ".zip", ".whl"}:
        return data, headers
    return gzip.compress(data, 6), {**headers, "Content-Encoding": "gzip"}


class Request(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        time.sleep(self.server.delay)
        path = unquote(urlsplit(self.path).path)
        found = self.server.files.get(path + "index.html" * path.endswith("/"))
        status = 404 if not found else 304 if self.headers["If-None-Match"] else 200
        body, headers = found if status == 200 else (b"", {})
        self.send_response(status)
        for name, value in {**headers, "Cache-Control": "max-age=600", "ETag": '"1"'}.items():
            self.send_header(name, value)
        if status != 304:
            self.send_header("Content-Length", len(body))
        self.end_headers()
        for start in range(0, len(body), CHUNK):
            chunk = body[start : start + CHUNK]
            self.server.take_turn(len(chunk))
            self.wfile.write(chunk)

    def handle(self) -> None:
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, *_: object) -> None:
        pass


@contextmanager
def slowed(times: int) -> Iterator[None]:
    """Let the pages and workers of the browser that this process started run one slice in every `times`."""
    stop = threading.Event()

    def each(renderers: list[psutil.Process], act: Callable[[psutil.Process], None]) -> None:
        for process in renderers:
            with suppress(psutil.Error):
                act(process)

    def stutter() -> None:
        while not stop.is_set():
            renderers = _renderers()
            for _ in range(10):
                each(renderers, psutil.Process.suspend)
                time.sleep(SLICE_SECONDS * (times - 1))
                each(renderers, psutil.Process.resume)
                time.sleep(SLICE_SECONDS)

    thread = threading.Thread(target=stutter if times > 1 else None)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join()


def processor_seconds() -> float:
    """What the pages and workers have used. Other work on the machine disturbs this less than the clock."""
    total = 0
    for process in _renderers():
        with suppress(psutil.Error):
            total += sum(process.cpu_times()[:2])
    return total


def _renderers() -> list[psutil.Process]:
    found = []
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            if "--type=renderer" in " ".join(process.cmdline()):
                found.append(process)
    return found

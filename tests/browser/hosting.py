"""A plain static host, with the site under a sub-path."""

import threading
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import expect

from cards_lesson.site.prose import page_of

SUB_PATH = "/sra-munoz/espanol 1/"


@dataclass
class Host:
    """`faults` maps the end of a path to a function that answers in its place, given the request."""

    folder: Path
    url: str = ""
    asked: list[str] = field(default_factory=list)
    faults: dict = field(default_factory=dict)

    def lesson(self, notebook):
        return self.url + page_of(f"{notebook}.ipynb")


@contextmanager
def hosting(folder):
    host = Host(folder)
    prefix = SUB_PATH.replace(" ", "%20")

    class Request(SimpleHTTPRequestHandler):
        def do_GET(self):
            host.asked.append(self.path.removeprefix(prefix))
            fault = next((fault for end, fault in host.faults.items() if self.path.endswith(end)), None)
            with suppress(ConnectionError):
                if fault:
                    fault(self)
                elif self.path.startswith(prefix):
                    self.serve()
                else:
                    self.send_error(404)

        def serve(self):
            self.directory, self.path = str(host.folder), "/" + self.path.removeprefix(prefix)
            super().do_GET()

        def log_message(self, *_):
            pass

    class Server(ThreadingHTTPServer):
        request_queue_size = 64

    with Server(("127.0.0.1", 0), Request) as server:
        host.url = f"http://127.0.0.1:{server.server_port}{prefix}"
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield host
        finally:
            server.shutdown()


def cards_work(page):
    """Wait for Python to run a page of the site. A failure to start is not waited out."""
    expect(page.locator("body[data-python]:not([data-python=loading])")).to_be_attached()
    assert page.locator("[role=alert]:visible").all_inner_texts() == []


def go_to(page, address):
    """Follow a link to another page of the site, which keeps the running Python, and wait for its cells."""
    page.evaluate(
        """(href) => {
          document.querySelector("#cl-cells > *").dataset.left = "";
          const link = document.body.appendChild(Object.assign(document.createElement("a"), { href }));
          link.click();
          link.remove();
        }""",
        address,
    )
    page.wait_for_function("!document.querySelector('[data-left], [data-ahead], .cl-site-waiting')")
    cards_work(page)

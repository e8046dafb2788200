"""A Jupyter extension: the addresses that the kit answers itself, ahead of Voilà and JupyterLab."""

import mimetypes
import re
from contextlib import suppress
from typing import Any
from urllib.parse import quote

from jupyter_server.base.handlers import JupyterHandler
from jupyter_server.serverapp import ServerApp
from tornado import web
from voila.configuration import VoilaConfiguration
from voila.paths import collect_template_paths
from voila.tornado.handler import TornadoVoilaHandler

from cards_lesson.server.jupyter_home import TEMPLATE
from cards_lesson.ui.assets import stylesheet


class LessonHandler(TornadoVoilaHandler):  # type: ignore[misc]
    """Voilà's page, which leaves no kernel behind."""

    abandoned = False

    def on_connection_close(self) -> None:
        self.abandoned = True

    @web.authenticated
    async def get(self, path: str) -> None:
        if (mimetypes.guess_type(path)[0] or "").startswith("image/"):
            # A picture beside a lesson. Jupyter's address for it asks for the token, and Voilà's would not.
            self.redirect(f"{self.base_url}files/{quote(path)}")
            return
        if not path.endswith(".ipynb"):
            raise web.HTTPError(404)
        # Reading it sets the cookie, without which the page's request to end its kernel is refused.
        _ = self.xsrf_token
        kernel = None
        async for html in self.get_generator(path=path):
            kernel = kernel or re.search(r'"kernelId": "([\w-]+)"', html)
            self.write(html)
            self.flush()
        # A page that was left while it loaded never learnt which kernel to end.
        if kernel and self.abandoned:
            with suppress(web.HTTPError):
                await self.kernel_manager.shutdown_kernel(kernel[1])


class LabStyleHandler(JupyterHandler):
    """The kit's styles, at the address where JupyterLab looks for custom ones."""

    @web.authenticated
    def get(self) -> None:
        self.set_header("Content-Type", "text/css; charset=utf-8")
        self.set_header("Cache-Control", "no-cache")
        self.finish(stylesheet())


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(app: ServerApp) -> None:
    voila = {
        "config": app.config,
        "template_paths": collect_template_paths(["voila", "nbconvert"], TEMPLATE),
        "voila_configuration": VoilaConfiguration(parent=app),
    }
    base = re.escape(app.base_url)
    home = {"url": app.base_url, "permanent": False}
    routes: list[Any] = [
        # Voilà's file listing would fetch its icons from another host.
        (base + r"voila(?:/|/render/?|/tree.*)?", web.RedirectHandler, home),
        (base + r"voila/render/(.*)", LessonHandler, voila),
        (base + r"custom/custom\.css", LabStyleHandler),
    ]
    app.web_app.add_handlers(".*$", routes)

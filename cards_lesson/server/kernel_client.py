"""The client through which Voilà runs a lesson's cells."""

from contextlib import suppress
from queue import Empty
from typing import Any

from jupyter_client.asynchronous.client import AsyncKernelClient
from jupyter_client.channels import AsyncZMQSocketChannel
from traitlets import Type


class WakefulChannel(AsyncZMQSocketChannel):
    """Looks again for a reply instead of waiting for ever to be woken.

    A cell with an Output widget, such as `interact`, makes Voilà send on the socket that it is
    waiting on. That can swallow ZeroMQ's one wake-up, and the page then never finishes loading.
    """

    async def get_msg(self, timeout: float | None = None) -> dict[str, Any]:  # type: ignore[override]
        while timeout is None:
            with suppress(Empty):
                return await super().get_msg(0.2)
        return await super().get_msg(timeout)


class WakefulClient(AsyncKernelClient):
    shell_channel_class = Type(WakefulChannel)

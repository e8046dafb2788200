"""The client through which Voilà runs a lesson's cells."""

from contextlib import suppress
from math import inf
from queue import Empty
from time import monotonic
from typing import Any

from jupyter_client.asynchronous.client import AsyncKernelClient
from jupyter_client.channels import AsyncZMQSocketChannel
from traitlets import Type

_SECONDS_ASLEEP = 0.2


class WakefulChannel(AsyncZMQSocketChannel):
    """Looks again for a reply instead of waiting for ever to be woken.

    A cell with an Output widget, such as `interact`, makes Voilà send on the socket that it is
    waiting on. That can swallow ZeroMQ's one wake-up, and the page then never finishes loading.
    """

    async def get_msg(self, timeout: float | None = None) -> dict[str, Any]:  # type: ignore[override]
        deadline = inf if timeout is None else monotonic() + timeout
        while deadline - monotonic() > _SECONDS_ASLEEP:
            with suppress(Empty):
                return await super().get_msg(_SECONDS_ASLEEP)
        return await super().get_msg(max(0, deadline - monotonic()))


class WakefulClient(AsyncKernelClient):
    shell_channel_class = Type(WakefulChannel)

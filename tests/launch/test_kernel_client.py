import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest
import zmq
import zmq.asyncio
from jupyter_client.session import Session

from cards_lesson.server.kernel_client import WakefulChannel


@pytest.mark.parametrize("timeout", [None, 120])
def test_a_reply_arrives_even_when_its_wake_up_was_swallowed(timeout):
    async def exchange(ours, kernel):
        ours.bind("inproc://shell")
        kernel.connect("inproc://shell")
        session = Session()
        waiting = asyncio.ensure_future(WakefulChannel(ours, session).get_msg(timeout))
        await asyncio.sleep(0.05)
        session.send(kernel, "execute_reply")
        # Any use of the socket behind asyncio's back, as Session.send makes, consumes the signal.
        zmq.Socket.shadow(ours.underlying).get(zmq.EVENTS)
        return await asyncio.wait_for(waiting, 30)

    with zmq.asyncio.Context() as context, context.socket(zmq.PAIR) as ours:
        # Playwright keeps an event loop running in the main thread for the rest of the run.
        with zmq.Context.shadow(context.underlying).socket(zmq.PAIR) as kernel, ThreadPoolExecutor() as pool:
            reply = pool.submit(asyncio.run, exchange(ours, kernel)).result()
        assert reply["msg_type"] == "execute_reply"

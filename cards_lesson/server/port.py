"""Choosing the port that the server listens on."""

import argparse
import os
import socket

from cards_lesson.server.failure import Failure

LOOPBACK = "127.0.0.1"
# A browser remembers the language by port, so the course stays clear of Jupyter's often busy 8888.
DEFAULT_PORT = 8652
LAST_PORT = 65535


def port_number(text: str) -> int:
    """Read the value of `--port`."""
    if not text.isdecimal() or int(text) > LAST_PORT:
        raise argparse.ArgumentTypeError(f"a port is a number from 0 to {LAST_PORT}, not {text!r}")
    return int(text)


def free_port(wanted: int) -> int:
    """The wanted port, else one just above it, else any."""
    for port in [*range(wanted, min(wanted + 10, LAST_PORT + 1)), 0]:
        with socket.socket() as probe:
            # This reuses the port of a server just stopped. On Windows it would share a live one's.
            if os.name != "nt":
                probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            try:
                probe.bind((LOOPBACK, port))
            except OSError:
                continue
            return int(probe.getsockname()[1])
    raise Failure(f"This computer lets no program listen on {LOOPBACK}. Check its firewall settings.")

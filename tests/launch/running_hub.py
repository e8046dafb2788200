"""A real JupyterHub on loopback, with the shipped configuration but for its accounts and its spawner."""

import os
import secrets
import shutil
import socket
import subprocess
import sys
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

from tests.launch.running import DIRECT, PATIENCE, eventually

ROOT = Path(__file__).resolve().parents[2]
SEARCHED = os.pathsep.join([str(ROOT / "node_modules" / ".bin"), os.environ["PATH"]])
PROXY = shutil.which("configurable-http-proxy", path=SEARCHED)


@dataclass
class Hub:
    url: str  # with no final slash
    password: str
    homes: Path
    process: subprocess.Popen

    def folder(self, student):
        return self.homes / student / "cards-lesson"


def free_addresses(count):
    with ExitStack() as held:
        probes = [held.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(count)]
        return [f"http://127.0.0.1:{probe.getsockname()[1]}" for probe in probes]


@contextmanager
def running_hub(scratch):
    """Any name signs in with the hub's password. The simple spawner isolates nothing, but needs no root."""
    assert PROXY, "The hub needs its proxy: run npm ci."
    url, inner, proxy_api = free_addresses(3)
    password, homes, log = secrets.token_hex(16), scratch / "homes", scratch / "hub.log"
    options = {
        "config": ROOT / "hub" / "jupyterhub_config.py",
        "JupyterHub.bind_url": url,
        "JupyterHub.hub_bind_url": inner,
        "ConfigurableHTTPProxy.api_url": proxy_api,
        "ConfigurableHTTPProxy.command": PROXY,
        "JupyterHub.authenticator_class": "shared-password",
        "SharedPasswordAuthenticator.user_password": password,
        "SharedPasswordAuthenticator.allow_all": True,
        "JupyterHub.spawner_class": "simple",
        "SimpleLocalProcessSpawner.home_dir_template": homes / "{username}",
    }
    command = [sys.executable, "-m", "jupyterhub", *(f"--{name}={value}" for name, value in options.items())]
    with log.open("wb") as output:
        process = subprocess.Popen(command, cwd=scratch, stdout=output, stderr=subprocess.STDOUT)

    def answers():
        assert process.poll() is None, log.read_text(encoding="utf-8")
        with suppress(OSError), DIRECT.open(f"{url}/hub/health", timeout=PATIENCE):
            return True

    try:
        eventually(answers)
        yield Hub(url, password, homes, process)
    finally:
        if process.poll() is None:
            family = psutil.Process(process.pid).children(recursive=True)
            process.terminate()
            with suppress(subprocess.TimeoutExpired):
                process.wait(PATIENCE)
            for leftover in [*family, process]:
                with suppress(psutil.NoSuchProcess):
                    leftover.kill()
            process.wait()

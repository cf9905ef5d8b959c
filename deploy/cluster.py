"""Runs PostgreSQL, Redis and two Durak nodes on this machine, until Ctrl-C."""

import argparse
import os
import secrets
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any, Final

import httpx
from filelock import FileLock, Timeout

HOST: Final = "127.0.0.1"
_PATIENCE_SECONDS: Final = 60
_HOW_TO_INSTALL: Final = """Install from Debian or Ubuntu:
    sudo apt-get install postgresql redis-server
or from conda-forge:
    micromamba create -y -p ~/durak-programs -c conda-forge postgresql redis-server
    export PATH=~/durak-programs/bin:$PATH"""

Process = subprocess.Popen[bytes]


def find_programs() -> tuple[Path, str]:
    """PostgreSQL's folder, which Debian keeps off the PATH, and Redis."""
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=lambda path: float(path.parts[-3]))
    initdb, redis = shutil.which("initdb") or next(reversed(debian), None), shutil.which("redis-server")
    if initdb and redis:
        return Path(initdb).resolve().parent, redis
    missing = " and ".join(name for name, found in (("PostgreSQL", initdb), ("Redis", redis)) if not found)
    sys.exit(f"The cluster needs {missing}. {_HOW_TO_INSTALL}")


def unused_port(wanted: int = 0) -> int:
    try:
        with socket.create_server((HOST, wanted)) as listener:
            return int(listener.getsockname()[1])
    except (OSError, OverflowError) as error:
        sys.exit(f"Cannot listen on port {wanted}: {error}. Choose others with --ports.")


class Cluster(ExitStack):
    """Stops what it has started, last first."""

    def __init__(self, data: Path) -> None:
        super().__init__()
        self._data = data
        # Both services hold hidden cards, and anyone on this machine can reach their ports.
        secret = data / "password"
        if not secret.exists():
            secret.touch(0o600)
            secret.write_text(secrets.token_hex(16))
        self._password = secret.read_text()

    def start_postgres(self, programs: Path) -> str:
        home, port = self._data / "postgres", str(unused_port())
        owner = self._prepare_postgres_home(home)
        if not (home / "data" / "PG_VERSION").exists():
            with tempfile.NamedTemporaryFile("w", buffering=1) as secret:
                print(self._password, file=secret)
                shutil.chown(secret.name, owner.get("user", os.geteuid()))
                options = ["-U", "durak", "--auth=scram-sha-256", f"--pwfile={secret.name}", "-E", "UTF8", "--locale=C"]
                initdb = [str(programs / "initdb"), "-D", "data", *options]
                if subprocess.run(initdb, cwd=home, stdout=subprocess.DEVNULL, **owner).returncode:
                    sys.exit("PostgreSQL could not make its database.")
        address = ["-h", HOST, "-p", port]
        self._start(
            "postgres",
            [str(programs / "postgres"), "-D", "data", *address, "-k", ""],
            lambda: subprocess.run([programs / "pg_isready", "-q", *address, "-U", "durak"]).returncode == 0,
            stop=signal.SIGINT,
            cwd=home,
            **owner,
        )
        return f"postgresql://durak:{self._password}@{HOST}:{port}/postgres"

    def start_redis(self, program: str) -> str:
        port = unused_port()

        def is_listening() -> bool:
            with socket.socket() as probe:
                return probe.connect_ex((HOST, port)) == 0

        options = ["--bind", HOST, "--port", str(port), "--save", "", "--requirepass", self._password]
        self._start("redis", [program, *options], is_listening, cwd=self._data)
        return f"redis://:{self._password}@{HOST}:{port}"

    def start_node(self, number: int, port: int, settings: dict[str, str]) -> Process:
        url = f"http://{HOST}:{port}"

        def is_ready() -> bool:
            with suppress(httpx.TransportError):
                return httpx.get(f"{url}/readyz", trust_env=False, timeout=_PATIENCE_SECONDS).is_success
            return False

        command = [sys.executable, "-m", "durak_online.web.cli", "serve", "--port", str(port)]
        node = self._start(f"node-{number}", command, is_ready, env={**os.environ, **settings})
        print(f"Node {number}: {url} (process {node.pid})", flush=True)
        return node

    @staticmethod
    def _prepare_postgres_home(home: Path) -> dict[str, Any]:
        """Gives whom to run PostgreSQL as, since it refuses to run as root."""
        if not home.exists():
            home.unlink(missing_ok=True)
            home.mkdir()
        if os.geteuid() != 0:
            return {}
        owner: dict[str, Any] = {"user": "nobody", "group": 65534, "extra_groups": []}
        if subprocess.run(["test", "-d", home.resolve()], **owner).returncode:
            # That user cannot reach a folder under /root.
            home.rmdir()
            home.symlink_to(tempfile.mkdtemp(prefix="durak-postgres-", dir="/var/tmp"))
        shutil.chown(home, "nobody")
        return owner

    def _start(
        self, name: str, command: list[str], is_ready: Callable[[], bool], stop: int = signal.SIGTERM, **how: Any
    ) -> Process:
        log = self._data / f"{name}.log"
        with log.open("w") as output:
            # In a session of its own, so that Ctrl-C does not take the database away before the nodes.
            process = subprocess.Popen(command, stdout=output, stderr=output, start_new_session=True, **how)
        self.callback(_stop, process, stop)
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while not is_ready():
            if process.poll() is not None or time.monotonic() > deadline:
                sys.exit(f"{name} did not start:\n{log.read_text()}")
            time.sleep(0.2)
        return process


def _stop(process: Process, how: int) -> None:
    process.send_signal(how)
    try:
        process.wait(_PATIENCE_SECONDS)
    except subprocess.TimeoutExpired:
        process.kill()
        process.wait()


def run(data: Path, ports: list[int]) -> None:
    postgres, redis = find_programs()
    data.mkdir(parents=True, exist_ok=True)
    with FileLock(data / "lock", timeout=0), Cluster(data) as cluster:
        for port in ports:
            unused_port(port)
        settings = {
            "DURAK_DATABASE_URL": cluster.start_postgres(postgres),
            "DURAK_BROADCAST_URL": cluster.start_redis(redis),
        }
        nodes = [cluster.start_node(number, unused_port(port), settings) for number, port in enumerate(ports, 1)]
        print(f"Ready. Data and logs are in {data}. Ctrl-C stops everything.", flush=True)
        for node in nodes:
            node.wait()
        sys.exit("Both nodes have stopped.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--ports", type=int, nargs=2, default=[8000, 8001], help="the nodes' ports; 0 takes a free one")
    parser.add_argument("--data", type=Path, default=Path(__file__).parents[1] / ".cluster", help="for data and logs")
    arguments = parser.parse_args()
    signals = signal.SIGINT, signal.SIGTERM, signal.SIGHUP

    def leave(*_: object) -> None:
        # A second Ctrl-C must not leave anything running.
        for number in signals:
            signal.signal(number, signal.SIG_IGN)
        sys.exit(0)

    for number in signals:
        signal.signal(number, leave)
    try:
        run(arguments.data.resolve(), arguments.ports)
    except Timeout:
        sys.exit(f"A cluster is already running in {arguments.data}.")


if __name__ == "__main__":
    main()

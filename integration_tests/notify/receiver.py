"""A webhook on loopback that keeps what it is sent."""

import json
import threading
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

TOKEN = "s3cr3t-token"


class Receiver(ThreadingHTTPServer):
    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), Handler)
        self.received: dict[str, list[dict[str, str]]] = defaultdict(list)
        self.refusing: set[str] = set()
        self.hanging: set[str] = set()
        self.closing = threading.Event()

    def url(self, name: str) -> str:
        return f"json://127.0.0.1:{self.server_port}/{TOKEN}/{name}?rto=2"

    def take(self) -> dict[str, str]:
        """The title and body that each name was sent since the last call, which must be one message."""
        taken, self.received = self.received, defaultdict(list)
        assert {len(messages) for messages in taken.values()} <= {1}, taken
        return {name: f"{message['title']}\n{message['message']}" for name, (message,) in taken.items()}


class Handler(BaseHTTPRequestHandler):
    server: Receiver

    def do_POST(self) -> None:
        name = self.path.split("/")[-1]
        message = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if name in self.server.hanging:
            self.server.closing.wait()
            return
        if name not in self.server.refusing:
            self.server.received[name].append(message)
        self.send_response(500 if name in self.server.refusing else 200)
        self.end_headers()

    def log_message(self, *arguments: object) -> None:
        pass


@contextmanager
def running_receiver() -> Iterator[Receiver]:
    with Receiver() as receiver:
        threading.Thread(target=receiver.serve_forever, daemon=True).start()
        try:
            yield receiver
        finally:
            receiver.closing.set()
            receiver.shutdown()

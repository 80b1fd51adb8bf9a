"""A TCP proxy on loopback that delays everything."""

import contextlib
import queue
import socket
import threading
import time
from urllib.parse import urlsplit


def _in_background(job, *arguments):
    def run():
        with contextlib.suppress(OSError):
            job(*arguments)

    threading.Thread(target=run, daemon=True).start()


def _forward(source, sink, delay):
    chunks = queue.SimpleQueue()

    def deliver():
        while chunk := chunks.get():
            due, data = chunk
            time.sleep(max(0, due - time.monotonic()))
            sink.sendall(data)
        sink.shutdown(socket.SHUT_WR)

    sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    _in_background(deliver)
    try:
        while data := source.recv(1 << 16):
            chunks.put((time.monotonic() + delay, data))
    finally:
        chunks.put(None)


@contextlib.contextmanager
def slow_proxy(address, each_way):
    """Gives the address at which the server answers late."""
    with contextlib.ExitStack() as stack:
        listener = stack.enter_context(socket.create_server(("127.0.0.1", 0)))

        def accept():
            while True:
                near = stack.enter_context(listener.accept()[0])
                far = stack.enter_context(socket.create_connection(("127.0.0.1", urlsplit(address).port)))
                _in_background(_forward, near, far, each_way)
                _in_background(_forward, far, near, each_way)

        _in_background(accept)
        yield f"http://127.0.0.1:{listener.getsockname()[1]}/"

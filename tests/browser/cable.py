"""A proxy on loopback that can really drop connections."""

import socket
import struct
import threading
from contextlib import suppress


class Cable:
    def __init__(self, server):
        self._target = ("127.0.0.1", server.port)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        self.connected = True
        self.moves_delivered = 0
        self._fault = None

    def drop_the_next_move(self, *, after_delivery, stay_down):
        self._fault = after_delivery, stay_down

    def __enter__(self):
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_):
        self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                browser, _ = self._listener.accept()
                threading.Thread(target=self._carry, args=[browser], daemon=True).start()

    def _carry(self, browser):
        with suppress(OSError), browser, socket.create_connection(self._target) as server:
            browser.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
            while (request := _read_message(browser)) and self.connected:
                is_move = request.startswith(b"POST")
                fault = self._fault if is_move else None
                if not fault or fault[0]:
                    server.sendall(request)
                    answer = _read_message(server)
                    self.moves_delivered += is_move
                if fault:
                    self._fault, self.connected = None, not fault[1]
                    return  # which resets the connection
                browser.sendall(answer)


def _read_message(connection):
    message = b""
    while more := connection.recv(1 << 16):
        head, blank, body = (message := message + more).partition(b"\r\n\r\n")
        length = head.lower().partition(b"content-length: ")[2].partition(b"\r")[0]
        if blank and len(body) >= int(length or 0):
            return message
    return b""

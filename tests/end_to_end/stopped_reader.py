"""stopped_reader.py HOST:PORT HELLO_IN_HEX joins a room, and keeps its socket alive without ever reading it.

Node cannot shrink a socket's receive buffer, and the system's own would hide a stopped reader for many minutes.
"""

import socket
import sys
import time

BEAT: bytes = b"\0"
UPGRADE: bytes = (
    b"GET / HTTP/1.1\r\nHost: test\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    b"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)


def frame(message: bytes) -> bytes:
    """A short binary message, under a mask of zeros."""
    return bytes([0x82, 0x80 | len(message), 0, 0, 0, 0]) + message


host, port = sys.argv[1].split(":")
with socket.socket() as line:
    line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    line.connect((host, int(port)))
    line.sendall(UPGRADE)
    line.recv(1024)
    line.sendall(frame(bytes.fromhex(sys.argv[2])))
    while True:
        time.sleep(1)
        line.sendall(frame(BEAT))

"""Reads the server's messages as devices/static/socket.js does."""

import json

import websocket


def connect(address, timeout, **options):
    # The library's own check of UTF-8 is a slow loop in Python, and decoding checks it again.
    return websocket.create_connection(f"ws://{address}/socket", timeout, skip_utf8_validation=True, **options)


def next_message(socket):
    text = socket.recv()
    whole = text if text[:1] not in "+=" else text[1:]
    while text[:1] == "+":
        text = socket.recv()
        whole += text[1:]
    return json.loads(whole)


def until_caught_up(socket):
    """All that the server has for this device so far. The last is the answer to a ping."""
    for _ in range(3):
        socket.send('{"do":"ping"}')
        while (message := next_message(socket))["kind"] != "pong":
            yield message
        if not message["behind"]:
            break
    yield message

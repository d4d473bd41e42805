"""Reads the server's messages as devices/static/socket.js does."""

import json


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

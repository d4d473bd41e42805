"""Waits for the server, and reads its messages as devices/static/socket.js does."""

import json
from concurrent.futures import Future

import websocket


def let_run(thread, turns):
    """Waits for so many turns of the lesson's loop. The server shows one page in each."""
    done = Future()

    def turn(left):
        thread.submit(lambda: turn(left - 1) if left else done.set_result(None))

    turn(turns)
    done.result(60)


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

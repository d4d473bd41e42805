"""The drawgames command."""

import argparse
import os
import sys
from collections.abc import Sequence
from ipaddress import ip_address

from drawgames.devices.network import HOST_VARIABLE
from drawgames.record.home import Home, HomeError
from drawgames.words.deck import DeckError

DEFAULT_PORT = 8888


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    try:
        options.run(options)
    except (DeckError, HomeError) as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="drawgames", description="Play Draw Out and What's Missing? in class.")
    parser.add_argument("--home", metavar="DIR", help="folder for the record and your decks (~/drawgames-classroom)")
    parser.add_argument("--port", metavar="N", type=_port, default=DEFAULT_PORT, help="port to try first")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    parser.add_argument(
        "--devices-host",
        metavar="IP",
        type=_ip,
        help="serve pupils' devices on this address only (all of this computer's)",
    )
    parser.set_defaults(run=_play)
    commands = parser.add_subparsers(title="other commands", metavar="COMMAND")

    deck = commands.add_parser("deck", help="print a word list as drawgames reads it")
    deck.add_argument("file", metavar="FILE", help="a word list, or the name of a built-in deck")
    deck.add_argument("--language", metavar="CODE", help="the language of the words to draw, such as de")
    deck.set_defaults(run=_deck)
    return parser


def _ip(text: str) -> str:
    try:
        return str(ip_address("127.0.0.1" if text == "localhost" else text))
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text} is not an IP address. Give one such as 127.0.0.1") from None


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"{text} is not a port. Give a number up to 65535, or leave --port out")
    return int(text)


# Each command imports what it needs, so that none waits for the others' libraries.


def _play(options: argparse.Namespace) -> None:
    from drawgames.launch.lab import serve

    if options.devices_host:
        os.environ[HOST_VARIABLE] = options.devices_host
    serve(Home.find(options.home), options.port, not options.no_browser)


def _deck(options: argparse.Namespace) -> None:
    from drawgames.words.shelf import deck_csv, load_deck

    deck = load_deck(options.file, options.language)
    for warning in deck.warnings:
        print(warning, file=sys.stderr)
    # As bytes, because a Windows pipe's own encoding cannot hold every script.
    sys.stdout.buffer.write(deck_csv(deck).encode())

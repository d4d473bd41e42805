import asyncio
import json
import socket
from concurrent.futures import Future
from contextlib import ExitStack
from random import Random

import pytest
import websocket

from drawgames.devices import limits, server
from drawgames.lesson import running_game
from tests.devices.crowd import Client
from tests.devices.school import Phone, filled


def test_the_secret_goes_only_to_the_drawer_and_strokes_go_to_everyone(school, drawing):
    ana, ben, cy = drawing
    ana.draw(1)

    assert school.word in ana.text
    assert not ben.has_heard(school.word) and not cy.has_heard(school.word)
    assert len(ben.strokes) == len(cy.strokes) == 1


def test_guesses_are_private_and_everyone_goes_on_answering(school, drawing):
    ana, ben, cy = drawing
    slip = school.word[:-1] + "q"
    for text in ("sideboard", slip, school.word):
        ben.guess(text)

    assert "you have it" in ben.text and cy.offers("TypeGuess")
    assert not any(map(cy.has_heard, ("sideboard", slip, school.word)))
    cy.guess(school.word)
    assert "Ben got it first" in cy.text
    assert not cy.has_heard(slip) and not ana.has_heard(slip)


def test_a_spoken_right_answer_gives_the_word_away_and_ends_the_turn(school, drawing):
    school.order("rule", type="SayGuess", guesser=drawing[1].pupil)
    assert school.word in drawing[2].text


def test_pages_stay_private_until_shown_and_cards_until_the_reveal(school):
    ana, ben, cy = map(school.join, ["Ana", "Ben", "Cy"])
    school.start("whats_missing")
    ana.press("Next")
    ana.draw(1, [(0.4321, 0.4321, 0)])
    for turn, phone in enumerate((ana, ben), 1):
        phone.command("FinishDrawing", turn=turn)
    assert not ben.has_heard("[519, 389]")
    assert cy.timer["left"] <= 10

    school.wait(11)
    assert ben.has_heard("[519, 389]") and not ben.has_heard(school.word)
    ben.guess("sideboard")
    ana.press("Overrule")
    assert "Close sideboard" in ben.text


def test_only_the_drawer_can_draw(school, drawing):
    _, ben, cy = drawing
    ben.draw(1)
    assert cy.strokes == school.lesson.tables[0].picture(1) == []


@pytest.mark.parametrize(
    "command",
    [
        {"name": "EndGame"},
        {"name": "Pause"},
        {"name": "Skip", "turn": 1},
        {"name": "SayGuess", "turn": 1, "guesser": 2},
        {"name": "TypeGuess", "turn": 1, "guesser": 3, "text": "as Cy", "private": True},
        {"name": "TypeGuess", "turn": 1, "guesser": 2, "text": "on the projector"},
        {"name": "TakeDevice", "pupil": 1, "device": 5},
        {"name": "Leave", "pupil": 1},
    ],
)
def test_a_pupil_has_none_of_the_teachers_powers_and_cannot_act_for_another(school, drawing, command):
    before = school.game
    for phone in drawing[:2]:
        phone.command(**command)
    assert school.game is before


def test_a_guess_stays_text(school, drawing):
    drawing[1].guess("<b onclick=x>'\"</b>")
    assert "<b onclick" not in drawing[1].html + school.pair().html
    assert "<b onclick=x>'\"</b>" in drawing[1].text


def test_a_message_that_is_too_large_gets_a_message_and_a_huge_one_a_close_code(school, drawing):
    _, ben, _ = drawing
    ben.guess("x" * limits.MESSAGE_BYTES)
    assert "too large" in ben.notices[-1]

    ben.sleep()
    ben.socket.send_frame(websocket.ABNF.create_frame("x" * 9 * limits.MESSAGE_BYTES, websocket.ABNF.OPCODE_TEXT))
    school.settle()
    school.wait(1)
    assert ben.pupil in school.game.offline


def test_a_flood_of_guesses_is_told_which_were_not_counted(school, drawing):
    _, ben, _ = drawing
    for number in range(limits.COMMAND_BURST + 10):
        ben.send(**filled(ben.offers("TypeGuess"), text=f"flood {number}"), id=f"f{number}")
    ben.catch_up()

    assert len(ben.notices) >= 10
    assert len(school.turn.guesses) + len(ben.notices) == limits.COMMAND_BURST + 10


def test_a_full_page_says_so(school, drawing, monkeypatch):
    monkeypatch.setattr(running_game, "MOST_POINTS", running_game.STROKE_POINTS + 3)
    ana, ben, _ = drawing
    ana.draw(1)
    ana.draw(1)

    assert "no more ink" in ana.notices[-1]
    assert len(ana.strokes) == len(ben.strokes) == 1


def test_no_message_breaks_the_lesson(school, drawing):
    chance, remote = Random(4), school.pair()
    odd = [None, True, -1, 0, 1, 2**70, 1e308, "", "nan", "\0", "x" * 99, [], [[]], {}, {"x": []}]
    texts = ["", "[]", "{", '{"do":"\\ud800"}', '{"do":"x","y":' + "[" * 5000, '{"do":"ink","mark":{"type":"stroke"}}']
    for phone in (*drawing, remote):
        for text in texts:
            phone.socket.send(text)
        phone.socket.send_binary(b"\xff\xfe")
        for action in phone.actions():
            inner = {f"command.{name}" for name in ("turn", "guess", "guesser", "text", "minutes")}
            for field in sorted({*action, *inner, "pupil", "name"} - {"do"}):
                school.now += 0.2
                phone.socket.send(
                    json.dumps({"game": phone.game, "id": str(chance.random())} | action | {field: chance.choice(odd)})
                )
                for other in school.awake:
                    other.catch_up()
    school.settle()

    assert school.trouble == []
    assert school.call(lambda: len(school.lesson.record.history(school.lesson.tables[0].id))) > 5


def test_a_device_gets_its_own_results_and_taking_a_name_later_gets_none(school, drawing):
    ana, ben, cy = drawing
    slip = school.word[:-1] + "q"
    ana.draw(1)
    school.wait(30)
    ben.guess(slip)
    school.order("rule", type="NobodyGotIt")
    school.order("rule", type="EndGame")
    finished = Future()
    school.thread.in_background(lambda: None, finished.set_result)
    finished.result(30)
    school.settle()
    assert slip in ben.text and not cy.has_heard(slip)

    school.order("free_seat", pupil=ben.pupil)
    assert not school.join("Ben").has_heard(slip)


def test_sockets_past_the_systems_limit_give_way_and_the_class_plays_on(school, drawing, monkeypatch):
    monkeypatch.setattr(limits, "SOCKETS", 5)
    _, ben, _ = drawing
    with ExitStack() as stack:
        idle = [stack.enter_context(socket.create_connection(("127.0.0.1", school.port), 5)) for _ in range(8)]
        newcomers = [Phone(school), Phone(school)]

        assert [one.recv(1) for one in idle] == [b""] * 8
        with pytest.raises((OSError, websocket.WebSocketException)):
            Phone(school)
    ben.guess(school.word)

    assert "you have it" in ben.text
    assert all("Room code" in phone.text for phone in newcomers)


@pytest.mark.parametrize("command", ["Arrive", "Leave", "TakeDevice", "Drop", "Return"])
def test_not_even_the_remote_changes_who_plays_behind_the_rooms_back(school, drawing, command):
    remote, before = school.pair(), school.game
    remote.do("rule", command={"type": command, "pupil": 999, "device": before.devices[drawing[1].pupil]})

    assert "did not arrive properly" in remote.notices[-1]
    assert school.game is before


def test_pages_beyond_two_classes_are_served_without_compression(school, monkeypatch):
    monkeypatch.setattr(server, "MOST_PACKED", 1)

    async def join_two():
        clients = []
        for name in ("Ana", "Ben"):
            clients.append(await Client.connect(school.port))
            await clients[-1].join(school.room.seating.key, name)
        for client in clients:
            client.transport.close()
        return [client.packed for client in clients]

    assert asyncio.run(join_two()) == [True, False]

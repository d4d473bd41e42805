"""What is sent to a device, and when. tests/benchmarks/link.py measures it on a slow link."""

import json
import re
import urllib.error
import urllib.request
from random import Random

import msgspec
import pytest

from drawgames.devices import limits, server
from drawgames.record import classes
from tests import real_ink
from tests.devices.school import Phone


def wipe(phone, how):
    phone.do("ink", turn=1, mark={"type": "wipe", "how": how})


def test_a_page_names_its_pictures_and_only_those_can_be_fetched(school, drawing):
    page = "".join(message.get("html") or "" for message in drawing[1].heard)
    address = f"http://127.0.0.1:{school.port}/"
    with urllib.request.urlopen(address + re.search(r"picture/\w+", page)[0]) as got:
        assert b"<svg" in got.read() and "immutable" in got.headers["Cache-Control"]
    assert "data:image" not in page
    with pytest.raises(urllib.error.HTTPError, match="404"):
        urllib.request.urlopen(address + "picture/270F")


def test_undo_clear_and_undoing_a_clear_are_one_small_message_each(school, drawing):
    ana, ben, _ = drawing
    for _ in range(3):
        ana.draw(1, [(step / 300, 0.5, step) for step in range(300)])
    ids, before = [line[1] for line in ben.strokes], len(ben.heard)
    for how in ("undo", "clear", "undo"):
        wipe(ana, how)

    assert [message["changes"] for message in ben.heard[before:] if message["kind"] != "pong"] == [
        [["edit", "undo", ids[2]]],
        [["edit", "clear", ids[1]]],
        [["edit", "bring back", ids[1]]],
    ]


def test_a_device_that_is_behind_is_sent_nothing_more_and_then_skips_to_the_present(school, drawing):
    ana, ben, cy = drawing
    cy.sleep()
    ana.draw(1)
    school.wait(4)
    before = len(cy.heard)
    ana.draw(1)
    ben.guess(school.word)
    school.order("rule", type="NobodyGotIt")
    ben.press("Next")
    cy.catch_up()
    school.awake.append(cy)
    school.settle()

    assert len([message for message in cy.heard[before:] if message.get("html")]) == 1
    assert "Ben" in cy.text and cy.strokes == []


def test_a_long_message_comes_in_parts_and_whole(school, drawing, monkeypatch):
    monkeypatch.setattr(server, "PART_LETTERS", 500)
    ana, ben, _ = drawing
    marks = real_ink.drawing(Random(0), 300, seconds=2)
    for _, mark in marks:
        ana.send("ink", turn=1, mark=msgspec.to_builtins(mark))
    ana.catch_up()
    ben.drop()
    ben.connect()

    assert len(json.dumps(ben.strokes)) > 1500
    assert [line[1] for line in ben.strokes] == list(dict.fromkeys(mark.id for _, mark in marks))


def test_reconnecting_does_not_reset_the_limit_on_guesses(school, drawing):
    _, ben, _ = drawing
    guess = ben.offers("TypeGuess") | {"command.guesser": ben.pupil}
    for life in range(3):
        for number in range(limits.COMMAND_BURST):
            ben.send(**guess | {"command.text": f"wrong {life} {number}", "id": f"{life} {number}"})
        ben.catch_up()
        ben.drop()
        ben.connect()

    assert limits.COMMAND_BURST - 5 < len(school.turn.guesses) < limits.COMMAND_BURST + 10


def test_joining_and_leaving_leaves_no_pupils_behind(open_school):
    school = open_school(())
    phone = Phone(school, code=school.room.seating.key)
    for number in range(10):
        school.now += 1
        phone.do("join", name=f"Joker {number}")
        phone.press("not_me")
    phone.do("join", name="Ana")

    assert list(school.call(lambda: classes.members(school.lesson.record, 1)).values()) == ["Ana"]

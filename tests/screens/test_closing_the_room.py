"""A room ends with its lesson, and what let a device in then opens nothing."""

import re

import pytest

from tests.screens.test_everyone_plays import NAMES, asked, draw, open_room

IS_OPEN = "is open to pupils' devices"


def minutes_pass(teacher, minutes, page=None):
    """`page` is whether an open page is in view."""
    for _ in range(minutes):
        teacher.now += 60
        teacher.settle()
        if page is not None:
            teacher.deliver({"do": "in_view", "seen": page, "launched": True})


def shown_with(phone, **hello):
    phone.switch_off()
    phone.token = ""
    phone.switch_on()
    phone.deliver({"do": "hello", **hello})
    phone.teacher.wait(1)
    return phone.text


def close_by_hand(teacher):
    assert IS_OPEN in teacher.go_home().text
    assert IS_OPEN not in teacher.press("Close the room").text


def leave(teacher):
    minutes_pass(teacher, 29)
    assert teacher.stage.app.server.room
    minutes_pass(teacher, 2)
    assert not teacher.stage.app.server.room and IS_OPEN not in teacher.text


def shut_the_lid(teacher):
    teacher.now += 3600
    teacher.deliver({"do": "in_view", "seen": True, "launched": True})
    assert "The room was closed after 30 minutes" in teacher.notice


@pytest.mark.parametrize(
    "steps",
    [
        [close_by_hand],
        [close_by_hand, lambda teacher: teacher.restart()],
        [leave],
        [shut_the_lid],
        [lambda teacher: teacher.restart(days=1)],
    ],
    ids=["by hand", "by hand and a restart", "left", "asleep", "stopped"],
)
def test_the_game_of_a_closed_room_resumes_and_no_old_secret_shows_a_name(teacher, steps):
    phones, remote = open_room(teacher), teacher.remote()
    word = asked(teacher, drawers := draw(teacher, phones))
    old = teacher.stage.app.server.room.seating
    secrets = [{"code": old.code}, {"code": old.key}, {"token": phones[0].token}, {"token": remote.token}]
    for step in steps:
        step(teacher)

    assert "join again" in teacher.press("Resume").notice and "Room" in teacher.buttons()
    tablet = teacher.phone()
    assert "Ana" in tablet.text
    for hello in secrets:
        text = shown_with(tablet, **hello)
        assert "Room code" in text and not re.search("|".join(NAMES), text)

    again = dict(zip(phones, map(teacher.phone, NAMES), strict=True))
    teacher.press("Resume")
    next(new for old, new in again.items() if old is not drawers[word]).guess(word)
    teacher.press("End the game")
    assert teacher.guesses().correct.tolist() == [True]


@pytest.mark.parametrize("in_view", [True, False])
def test_an_open_page_keeps_the_room_and_its_seats_also_over_a_restart(teacher, in_view):
    ana, *_ = open_room(teacher)
    assert teacher.panel.room_open
    minutes_pass(teacher.press("Pause"), 45, in_view)
    assert teacher.stage.app.server.room

    teacher.restart().press("Resume")
    ana.switch_on()
    assert "Ana" in ana.text and "Room code" not in ana.text


def test_a_forgotten_lobby_closes(teacher):
    teacher.set_up("Everyone Plays").press("Start").phone("Ana")
    leave(teacher)
    assert "Everyone Plays" in teacher.buttons() and not teacher.panel.room_open

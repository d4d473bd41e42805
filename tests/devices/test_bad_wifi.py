import pytest
import websocket

import drawgames
from drawgames.devices import limits
from drawgames.engine.values import Outcome, Phase


def comes_back_the_same(phone):
    before = phone.html, list(phone.strokes)
    for _ in range(2):
        phone.drop()
        phone.html, phone.strokes = "", []
        phone.connect()
        assert (phone.html, list(phone.strokes)) == before


def test_a_reload_comes_back_to_the_same_seat_picture_and_guesses_in_every_phase(school):
    ana, ben, _ = map(school.join, ["Ana", "Ben", "Cy"])
    steps = [
        lambda: None,
        school.start,
        lambda: ana.press("Next"),
        lambda: (ana.press("StartDrawing"), ana.draw(1), ben.guess("table")),
        lambda: school.wait(60),
        lambda: ana.press("GiveHint"),
        lambda: school.wait(20),
    ]
    for step in steps:
        step()
        comes_back_the_same(ben)
    assert school.turn.outcome is Outcome.MISSED
    assert len(ben.strokes) == 1


def test_an_artist_who_reloads_keeps_their_card_and_page(school):
    ana, _, _ = map(school.join, ["Ana", "Ben", "Cy"])
    school.start("whats_missing")
    ana.press("Next")
    ana.draw(1)
    ana.drop()
    ana.connect()

    assert school.game.turn(1).deal.entry.word in ana.text
    assert len(ana.strokes) == 1


def test_a_latecomer_sees_the_drawing_so_far_and_does_not_end_the_turn(school):
    ana, _ = map(school.join, ["Ana", "Ben"])
    school.start(joined_only=True)
    ana.press("Next")
    ana.press("StartDrawing")
    ana.draw(1)
    cy = school.join("Cy")

    assert len(cy.strokes) == 1
    assert cy.offers("TypeGuess")
    assert school.turn.phase is Phase.LIVE and not school.turn.ending


def test_a_guess_sent_twice_counts_once_even_after_a_reconnection(school, drawing):
    _, ben, _ = drawing
    ben.guess("table", id="once")
    ben.drop()
    ben.connect()
    ben.guess("table", id="once")

    assert len(school.turn.guesses) == 1
    assert [m["id"] for m in ben.heard if m["kind"] == "ack"].count("once") == 2


def test_a_guess_for_a_past_turn_or_game_is_not_counted_in_this_one(school, drawing):
    _, ben, cy = drawing
    school.order("rule", type="NobodyGotIt")
    ben.press("Next")
    ben.press("StartDrawing")
    cy.guess(school.word, turn=1)
    cy.guess(school.word, game=cy.game + 1)

    assert [turn.guesses for turn in school.game.turns] == [(), ()]
    assert ["not counted" in notice for notice in cy.notices] == [True, True]


def test_a_past_turns_timer_never_touches_this_one(school, drawing):
    _, ben, _ = drawing
    school.wait(50)
    school.order("rule", type="NobodyGotIt")
    ben.press("Next")
    ben.press("StartDrawing")
    school.wait(30)

    assert school.turn.phase is Phase.LIVE
    assert ben.timer["left"] == pytest.approx(30, abs=1)


def test_a_devices_own_clock_changes_nothing(school, drawing):
    school.wait(10)
    drawing[1].guess("table", at=0, seconds=0, time="1999-01-01")

    assert school.turn.guesses[0].seconds == pytest.approx(10, abs=1)


def test_a_drawer_who_drops_gets_a_grace_and_is_then_skipped_with_no_penalty(school, drawing):
    ana, ben, _ = drawing
    ana.drop()
    school.wait(15)
    assert not school.turn.ending

    school.wait(6)
    assert (school.turn.outcome, school.game.held) == (Outcome.ABSENT, {})
    assert ben.offers("Next")

    ana.connect()
    assert not school.game.away


def test_a_sleeping_phone_is_noticed_and_comes_back(school, drawing):
    _, ben, _ = drawing
    ben.sleep()
    school.wait(limits.SILENT_SECONDS + 1)
    assert school.game.offline == {ben.pupil}

    ben.connect()
    assert ben.offers("TypeGuess") and not school.game.offline


def test_when_all_guessers_drop_the_game_pauses_and_uses_up_no_words(school, drawing):
    ana, ben, cy = drawing
    ben.drop()
    cy.drop()
    school.wait(120)
    assert "Waiting for the others" in ana.text
    assert len(school.game.turns) == 1

    ben.connect()
    assert not school.game.paused
    assert ben.timer["left"] > 55


def test_time_offline_is_not_recorded_as_not_knowing_the_word(school, drawing):
    _, ben, cy = drawing
    cy.drop()
    school.wait(5)
    ben.guess(school.word)
    school.wait(60)

    assert list(drawgames.attempts(school.lesson.home.folder).guesser) == ["Ben"]


def test_a_stalled_device_delays_nobody_and_is_sent_no_more_ink(school, drawing):
    ana, ben, cy = drawing
    cy.sleep()
    for _ in range(30):
        cy.send("ping")  # It is not silent. It has only stopped reading.
        ana.draw(1)
        school.wait(1)
    cy.socket.pong = lambda _: None
    cy.catch_up()

    assert (len(ben.strokes), school.game.offline) == (30, set())
    assert len(cy.strokes) < 4


def test_the_oldest_of_many_tabs_gives_way(school):
    first = school.join("Ana")
    first.sleep()
    for _ in range(limits.TABS_A_DEVICE):
        type(first)(school, token=first.token)

    with pytest.raises((websocket.WebSocketConnectionClosedException, OSError)):
        while True:
            first.heard.append(first.socket.recv())
    assert any("replaced" in str(message) for message in first.heard)


def test_after_a_restart_devices_find_their_seats_and_the_game_is_paused(open_school, school, drawing):
    ana, ben, _ = drawing
    ana.draw(1)
    ben.guess("table")
    school.wait(10)
    school.close()

    again = open_school(resume=True)
    ben.school = again
    ben.connect()

    assert again.port == school.port
    assert "Paused" in ben.text and "table" in ben.text
    assert (len(ben.strokes), ben.timer["left"]) == (1, pytest.approx(50, abs=1.5))
    assert "Draw:" in again.join("Ana").text, "a pupil whose phone is lost takes their seat by name"

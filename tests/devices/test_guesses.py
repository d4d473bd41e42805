"""Every guess that is acknowledged is either in the record or explained on the phone."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from drawgames.engine.events import Guessed
from drawgames.engine.values import Refused
from drawgames.games.steps import Step
from tests.devices.school import between_ticks, filled


def typed(phone, text):
    """The message that the page would send, with its text for an id."""
    return filled(phone.offers("TypeGuess"), guesser=phone.pupil, text=text) | {"id": text, "game": phone.game}


def send_and_miss_the_answer(phone, guess):
    heard = len(phone.heard)
    phone.do(**guess)
    del phone.heard[heard:]
    phone.drop()


def answer(phone, guess):
    """The notice that came with the acknowledgement, if any."""
    before = phone.heard[phone.heard.index({"kind": "ack", "id": guess["id"]}) - 1]
    return before["text"] if before["kind"] == "notice" and before["stays"] else None


def stored(school):
    """How often each press is in the record as a guess."""
    record = school.lesson.record
    history = school.call(lambda: [one for game in record.games() for one in record.history(game.id)])
    return Counter(one.command_id.split(" ", 1)[1] for one in history if isinstance(one.event, Guessed))


def test_the_first_message_after_the_bell_is_explained(school, drawing):
    _, ben, _ = drawing
    guess = typed(ben, school.word)
    school.wait(58)
    with between_ticks(school):
        school.now += 3
        ben.do(**guess)

    assert "nobody is guessing" in answer(ben, guess) and not stored(school)


def test_a_refusal_that_was_lost_is_given_again(school, drawing):
    _, ben, _ = drawing
    guess = typed(ben, "table")
    school.wait(61)
    send_and_miss_the_answer(ben, guess)
    ben.connect()
    ben.do(**guess)

    assert "nobody is guessing" in answer(ben, guess) and not stored(school)


def test_a_phone_whose_seat_was_freed_is_told_which_guess_did_not_count(school, drawing):
    _, ben, _ = drawing
    arrived, stuck = typed(ben, "table"), typed(ben, "chair")
    send_and_miss_the_answer(ben, arrived)
    school.order("free_seat", pupil=ben.pupil)
    ben.connect()
    ben.do(**arrived)
    ben.do(**stuck)

    assert stored(school) == {"table": 1}
    assert answer(ben, arrived) is None and "your seat was freed" in answer(ben, stuck)


def test_a_guess_that_counted_before_a_restart_is_not_refused_after_it(open_school, school, drawing):
    _, ben, _ = drawing
    guess = typed(ben, "table")
    send_and_miss_the_answer(ben, guess)
    school.close()
    ben.school = again = open_school(resume=True)
    ben.connect()
    ben.do(**guess)

    assert answer(ben, guess) is None and stored(again) == {"table": 1}


class BadDay:
    """Guesses are held up, sent as timers end, and sent again, while the teacher pauses and frees seats."""

    def __init__(self, school, kind, chance):
        self.school, self.kind, self.chance = school, kind, chance
        self.phones = [school.join(name) for name in ("Ana", "Ben", "Cy", "Di")]
        self.held, self.sent = [], []

    def play_on(self):
        """Until somebody can guess."""
        school = self.school
        for _ in range(40):
            if not school.lesson.tables or school.game.end:
                self.new_game()
            if any(phone.offers("TypeGuess") for phone in self.phones):
                return
            school.order("rule", type="Resume")
            if self.kind == "everyone_plays" and (now := school.game).step in (Step.START, Step.REVEAL, Step.QUESTIONS):
                school.order("rule", type="GoOn", step=now.step_number)
            for phone in self.phones:
                if pages := [turn.id for turn in school.game.open_turns if turn.deal.drawer == phone.pupil]:
                    phone.draw(pages[0])
                if button := next(filter(phone.offers, ("Next", "StartDrawing", "FinishDrawing")), None):
                    phone.press(button)
            school.wait(2)

    def new_game(self):
        self.school.start(self.kind)

    def type_one(self):
        self.play_on()
        if able := [phone for phone in self.phones if phone.offers("TypeGuess")]:
            phone = self.chance.choice(able)
            guess = typed(phone, f"guess {len(self.held) + len(self.sent)}")
            if self.chance.random() < 0.2:
                guess["command.text"] = self.school.game.turn(guess["command"]["turn"]).deal.entry.word
            self.held.append((phone, guess))

    def deliver(self):
        if not self.held:
            return
        phone, guess = self.held.pop(self.chance.randrange(len(self.held)))
        if self.chance.random() < 0.3:
            send_and_miss_the_answer(phone, guess)
            phone.connect()
        phone.do(**guess)
        self.sent.append((phone, guess))

    def ring_the_bell(self):
        self.type_one()
        left = max((phone.timer or {}).get("left", 0) for phone in self.phones)
        self.school.wait(left - 1)
        with between_ticks(self.school):
            self.school.now += 2
            self.deliver()

    def pause(self):
        self.school.order("rule", type="Pause")
        self.deliver()
        self.school.order("rule", type="Resume")

    def free_a_seat(self):
        self.type_one()
        phone = self.held[-1][0] if self.held else self.phones[0]
        self.school.order("free_seat", pupil=phone.pupil)
        self.deliver()
        phone.do("enter_code", code=self.school.room.seating.key)
        phone.do("join", pupils=[phone.pupil])

    def guess_at_once(self):
        self.type_one()
        self.deliver()


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("kind", ["everyone_plays", "draw_out", "whats_missing"])
def test_every_acknowledged_guess_is_in_the_record_or_explained(open_school, kind, seed):
    school = open_school(["Ana", "Ben", "Cy", "Di"])
    day = BadDay(school, kind, Random(seed))
    steps = [day.guess_at_once] * 8 + [day.ring_the_bell, day.free_a_seat] * 3 + [day.type_one, day.pause] * 2
    day.new_game()
    for step in day.chance.sample([*steps, day.new_game], len(steps) + 1):
        with suppress(Refused):
            step()

    record, explained = stored(school), 0
    right = {(phone, guess["game"], guess["command.text"]) for phone, guess in day.sent if record[guess["id"]]}
    for phone, guess in day.sent:
        if answer(phone, guess):
            explained += 1
            assert record[guess["id"]] == 0, guess
        else:
            # The same right word from the same phone has counted already.
            assert record[guess["id"]] == 1 or (phone, guess["game"], guess["command.text"]) in right, guess
    assert record and explained and set(record.values()) == {1}

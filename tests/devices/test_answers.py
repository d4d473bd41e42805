"""Answers to questions, on their way from a phone to the record, and the pictures that come back."""

import gzip
import re
import urllib.request
from contextlib import closing
from random import Random

import msgspec
import pytest

from drawgames.games.questions import QuestionEvent, Reply
from tests.classroom import Teacher
from tests.devices.school import filled
from tests.devices.test_redraws import seat_class


@pytest.fixture
def ana(school):
    ana, _ = map(school.join, ["Ana", "Ben"])
    school.start("quick_recall")
    school.order("rule", type="GoOn", step=0)
    return ana


def stored(school):
    history = school.call(lambda: school.lesson.record.history(school.lesson.tables[0].id))
    return [one.event for one in history if isinstance(one.event, QuestionEvent)]


def asked(game, question):
    return game.start.every_word[int(question.split("-")[1])].word


def test_a_reply_that_is_sent_again_or_pressed_twice_counts_once(school, ana):
    action = ana.offers("Reply")
    reply = filled(action, text=asked(school.game, action["command"]["question"]))
    ana.do(**reply, id="first")
    ana.do(**reply, id="second")
    ana.drop()
    ana.connect()
    ana.do(**reply, id="first")

    assert len(stored(school)) == school.game.right_answers == 1
    assert [message["id"] for message in ana.heard if message["kind"] == "ack"] == ["first", "second", "first"]
    assert ana.notices == []


def test_a_reply_that_meets_a_pause_is_refused_in_words_unless_it_had_counted(school, ana):
    first = filled(ana.offers("Reply"), text="teapot")
    ana.do(**first, id="first")
    second = filled(ana.offers("Reply"), text=asked(school.game, first["command"]["question"]))
    school.order("rule", type="Pause")

    ana.do(**first, id="first")
    assert ana.notices == []
    ana.do(**second, id="second")
    assert "not counted" in ana.notices[0]
    assert len(stored(school)) == 1


def test_the_game_and_its_events_do_not_grow_with_the_thousandth_answer(school, ana):
    table, chance, sizes = school.lesson.tables[0], Random(1), {}

    def values_in(part):
        if isinstance(part, msgspec.Struct):
            part = msgspec.structs.astuple(part)
        if isinstance(part, dict):
            part = list(part.values())
        return sum(map(values_in, part)) if isinstance(part, list | tuple | set | frozenset) else 1

    def miss_and_copy():
        for number in range(1, 1001):
            for _ in range(2):
                question = table.view(ana.pupil).desk.question
                text = asked(table.game, question.id) if question.to_copy else f"teapot {chance.randrange(10)}"
                assert table.obey(Reply(ana.pupil, question.id, text))
            sizes[number] = values_in(table.game)

    school.call(miss_and_copy)

    assert sizes[1000] == sizes[100]
    events = stored(school)
    assert len(events) == 2000
    assert max(len(msgspec.json.encode(event)) for event in events) < 200


def test_nothing_that_a_phone_is_sent_holds_the_word_that_it_is_being_asked(school, ana):
    met = set()
    for _ in school.game.start.words:
        word = asked(school.game, ana.offers("Reply")["command"]["question"])
        assert not ana.has_heard(word)
        ana.press("Reply", text=word)
        met.add(word)

    assert len(met) == len(school.game.start.words) > 5


def test_a_drawing_keeps_its_address_and_comes_compressed_to_be_kept_without_its_word(tmp_path):
    with closing(Teacher(tmp_path)) as teacher:
        phones = seat_class(teacher, "Everyone Plays")
        teacher.press("Start")
        for phone in phones.values():
            for stroke in range(1, 11):
                phone.scribble(stroke / 11)
        teacher.press("Pens down").wait(4).wait(4)
        game = teacher.stage.app.lesson.tables[0].game
        for phone in [phone for phone in phones.values() if "What is it?" in phone.text]:
            phone.guess(game.start.words[game.word].word)
        teacher.wait(4).press("End the game")
        teacher.restart(days=3).set_up("Quick Recall", names=None).press("Start")
        ana, _ = teacher.phone("Ana"), teacher.phone("Ben")
        teacher.press("Start", "Start")
        game, addresses = teacher.stage.app.lesson.tables[0].game, {}
        while question := re.search(r'data-for="([\d-]+)"', ana.html):
            word = asked(game, question[1])
            if drawing := re.search(r'src="(picture/\w+)"\s+alt="The drawing"', ana.html):
                addresses.setdefault(word, []).append(drawing[1])
            ana.fill("Your answer", word).press("Check")

        assert not any("data:image" in str(message) or "<polyline" in str(message) for message in ana.heard)
        drawings = 0
        for word, (first, again) in addresses.items():
            assert first == again
            request = urllib.request.Request(f"http://{ana.address}/{first}", headers={"Accept-Encoding": "gzip"})
            with urllib.request.urlopen(request) as got:
                assert "immutable" in got.headers["Cache-Control"]
                packed, body = got.headers["Content-Encoding"] == "gzip", got.read()
            svg = (gzip.decompress(body) if packed else body).decode()  # A tiny card is sent as it is.
            assert word not in svg
            drawings += packed and svg.count("<polyline") == 10
        assert drawings

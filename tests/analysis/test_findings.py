"""From commands to what the teacher is told."""

import re

import pytest

from drawgames.analysis.next_deck import flashcard_text, next_deck
from drawgames.analysis.pages import report_html
from drawgames.analysis.replay import replay
from drawgames.analysis.sketches import thinned
from drawgames.engine.ink import Stroke, Wipe
from drawgames.words.deck import Deck, Entry
from tests.pages import words_on
from tests.play import c, small_game


def report(school, **scope):
    with school.study(**scope) as study:
        return words_on(report_html(study))


def to_teach(school):
    return [one.word[1] for one in school.findings().progress.to_teach]


def test_a_small_game_from_commands_to_report(school):
    page = report(small_game(school))

    assert to_teach(school) == ["Pferd", "Löwe", "Katze"]
    for line in (
        "der Löwe lion 0 of 3 knew it Written as Lowe",
        "Teach these 3 words again das Pferd horse 0 of 3 knew it Drawing not guessed",
        "die Katze cat 1 of 3 knew it Needs work 1 Sep 2026 der Hund dog 3 of 3 knew it 1 Sep 2026",
        "No pupil stands out as needing help",
        "Cy 1 of 3 words",
        "Too soon to tell whether it stuck",
        "die Katze Wrong article: der Katze Taken for Löwe",
        "There is too little evidence for any verdict yet",
        "der Hund dog by Ana, guessed in 5 s",
    ):
        assert line in page


def test_in_a_spoken_game_only_a_word_that_nobody_got_is_to_teach(school):
    school.game("Ana", "Ben", words=[f"{letter}wort" for letter in "ABCDEFGHIJKLMNOP"])
    school.next().press(c.Swap)
    for seconds in (5, 45, 6, 70, 7, None, 8, 9, 50, 10, 11, 12, 55, 13, 14):
        school.draw()
        guesser = "Ben" if school.turn.deal.drawer == school.id("Ana") else "Ana"
        school.at(seconds).says(guesser) if seconds else school.run_out()

    assert to_teach(school) == ["Gwort"]
    assert "Came up, with no fair count: Awort" in report(school) and "The drawer swapped it once" in report(school)
    assert {facts.verdict for (facts,) in school.findings().by_word.values()} == {"", "not enough evidence"}


def test_one_turn_only(school):
    school.game("Ana", "Ben").draw().run_out()

    assert "Teach this word again der Hund dog Nobody guessed it" in report(school)


def test_when_nobody_is_right_every_word_is_to_teach_and_no_silent_pupil_missed_it(school):
    school.game("Ana", "Ben", "Cy")
    for _ in range(3):
        school.draw().run_out()

    assert sorted(to_teach(school)) == ["Hund", "Katze", "Löwe"]
    assert [pupil.progress.to_practise for pupil in school.findings().pupils] == [[], [], []]
    assert "Not known" not in report(school)


def test_when_everybody_is_right_nothing_is_to_teach(school):
    school.game("Ana", "Ben", devices="Ana Ben").draw().at(4).types("Ben", "Hund").draw().at(5).types("Ana", "Katze")

    assert "No word needs teaching again" in report(school)


def test_a_word_that_is_still_secret_is_in_no_report(school):
    school.game("Ana", "Ben").draw().at(5).says("Ben").draw()

    assert "Katze" not in report(school)


def test_a_word_that_has_since_been_got_needs_no_teaching(school):
    school.game("Ana", "Ben", "Cy").draw().run_out()
    school.next_week().game("Ben", "Ana", "Cy").draw().at(9).says("Cy")
    school.next_week().game("Cy", "Ana", "Ben").draw().at(6).says("Ben")

    assert to_teach(school) == []
    assert "1 of 1 word that needed work is now known" in report(school)
    assert "by Cy, guessed in 6 s" in report(school)
    assert "Teach this word again" in report(school, lesson_id=1)


def test_getting_a_word_just_after_it_was_shown_does_not_excuse_it(school):
    school.game("Ana", "Ben").draw().run_out()
    school.game("Ben", "Ana").draw().at(2).says("Ana")

    assert to_teach(school) == ["Hund"]


def test_who_took_little_part(school):
    school.game("Ana", "Ben", "Cy", "Dee", "Eve", devices="Ana Ben Cy Dee Eve")
    for _ in range(4):
        school.draw()
        for name in ("Ana", "Ben", "Cy", "Dee"):
            school.at(5).types(name, "Auto")
        school.run_out()

    assert "Eve Guessed in 0 of 4 turns" in report(school)


def test_the_next_deck_has_the_trouble_first_and_then_the_longest_unmet(school):
    school.game("Ana", "Ben", words=["rot", "blau", "grün"]).draw().at(3).says("Ben").draw().at(3).says("Ana")
    school.next_week().game("Ana", "Ben", words=["rot", "gelb", "grau"]).draw().at(3).says("Ben")
    small_game(school.next_week())
    findings = school.findings(lesson_id=3)
    found, to_teach = next_deck(school.record, findings), [one.entry.word for one in findings.progress.to_teach]

    assert (found.need_work, to_teach) == (3, ["das Pferd", "der Löwe", "die Katze"])
    assert [entry.word for entry in found.deck.entries][:6] == [*to_teach, "blau", "rot", "der Hund"]
    assert flashcard_text(found.deck).startswith("das Pferd\thorse\nder Löwe\tlion\n")


def test_a_flashcard_is_always_one_line_with_two_sides():
    deck = Deck("x", "en", [Entry('"hi"', "a\tb\nc"), Entry("#tag", "label"), Entry("cat", picture="1F408")])

    assert flashcard_text(deck) == "”hi”\ta b c\n #tag\tlabel\ncat\t🐈\n"


def test_a_replay_keeps_what_was_undone_but_not_what_was_blanked(school):
    def stroke(name):
        return Stroke(name, "pen", "#000000", 0.01, ((0, 0, 0), (1, 1, 1000)))

    school.game("Ana", "Ben").draw().at(2).press(c.Blank)
    for seconds, mark in ((4, stroke("a")), (6, stroke("b")), (7, Wipe("undo")), (8, Wipe("clear")), (9, Wipe("undo"))):
        school.at(seconds).table.draw(1, mark)
    school.at(12).says("Ben")
    found = replay(school.record, school.findings().played[0])

    assert [(timed.stroke.id, timed.times, timed.flips) for timed in found.strokes] == [
        ("a", [3, 4], [8, 9]),
        ("b", [5, 6], [7]),
    ]
    assert ([at for at, _ in found.guesses], found.length) == ([12], 12)


def test_a_scribble_is_thinned_and_keeps_its_ends():
    points = tuple((n % 100 / 100, n // 100 / 100, n) for n in range(10_000))
    (thin,) = thinned([Stroke("a", "pen", "#000000", 0.01, points)])

    assert len(thin.points) <= 402
    assert (thin.points[0], thin.points[-1]) == (points[0], points[-1])


@pytest.mark.parametrize("text", ["<script>alert(1)</script>", '"><img src=x>'])
def test_what_people_type_stays_text_and_the_report_needs_no_network(school, text):
    name = text.replace(" ", "/")
    school.game(
        "Ana", name, "Cy", devices=f"Ana {name} Cy", class_name=text, words=[f"Hund={text.replace('=', '')}", "a", "b"]
    )
    school.draw().at(3).types(name, text).at(4).types("Cy", text).run_out()
    with school.study() as study:
        page = report_html(study)

    assert "<script>alert" not in page and "<img" not in page
    assert text in words_on(page)
    assert not re.search(r"""(src|href)="(?!data:)|url\(|@import""", page)

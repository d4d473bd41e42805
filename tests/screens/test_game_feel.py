"""What all three games share: fair turns, the podium, sound and help for beginners."""

import re

from tests.classroom import WORDS


def first_drawer(teacher):
    return re.search(r"First: (\w+)", teacher.text)[1]


def test_whoever_has_drawn_least_draws_first_in_game_after_game(teacher):
    teacher.set_up().press("Start")
    firsts = []
    for _ in range(3):
        firsts.append(first_drawer(teacher))
        teacher.draw()
        teacher.press("End the game", "See the results", "Play again")

    assert sorted(firsts) == ["Ana", "Ben", "Cy"]


def test_the_teacher_can_pick_who_draws_first_and_everyone_still_has_a_turn(teacher):
    teacher.set_up().press("Start").fill("Who draws next", "Cy").press("Pick")
    drawers = []
    for _ in range(3):
        teacher.draw()
        drawers.append(re.search(r"(\w+) draws", teacher.shown)[1])
        teacher.press("Nobody got it")

    assert drawers == ["Cy", "Ana", "Ben"]


def test_the_game_ends_on_a_podium_and_no_name_stands_beside_a_failure(teacher):
    teacher.set_up().press("Start")
    got = teacher.draw()
    teacher.press("Cy")
    missed = teacher.draw()
    teacher.wait(50).press("Nobody got it")
    assert "Ben drew" not in teacher.shown
    teacher.press("End the game")

    assert "Cy wins!" in teacher.text and f"{got} Ana" in teacher.text and missed not in teacher.text
    assert missed in teacher.press("See the words").text and "Ben" not in teacher.html


def test_mute_is_remembered(teacher):
    teacher.set_up().press("Start", "Mute")

    assert "data-muted" in teacher.restart().press("Resume").html


def test_beginners_get_one_warm_up_card_at_a_time_and_the_secrets_meaning(teacher):
    teacher.set_up(words=[f"{word} - {meaning}" for word, meaning in WORDS.items()], Beginners=True, Warm_up=True)
    assert "anchor" in teacher.press("Start").text and "cactus" not in teacher.text
    assert "anchor" not in teacher.press("Hide the word").text
    assert "cactus" in teacher.press("More words", "Show the word").text
    word, meaning = teacher.press("Start the game").go_on().peek().split()

    assert WORDS[word] == meaning and "<img" in teacher.messages[-1]["html"]


def test_topics_are_the_colours_and_a_plain_list_explains_none(teacher):
    assert "colour" not in teacher.set_up().press("Start").text
    teacher.go_home().set_up(words=["# Animals", "cat", "dog", "owl", "# Food", "bread", "milk", "rice"]).press("Start")

    assert all(text in teacher.text for text in ("Animals", "Food", "colour says"))

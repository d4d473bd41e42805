"""Quick Recall's ending says how each word went the last time, and the remote can run the game."""

import pytest

LIST = ["hedgehog - der Igel", "egg - das Ei", "hat - der Hut"]


def play_on_whiteboards(teacher, names, mark):
    teacher.set_up("Quick Recall", names, LIST, How_the_class_plays="Whiteboards: all write").press("Start", "Start")
    for _ in LIST:
        teacher.press("Boards up!", "Show the answer", mark, "Next")
    return teacher.shown


@pytest.mark.parametrize(("days", "then"), [(0, "earlier"), (6, "on Tuesday"), (7, "on 1 Sep 2026")])
def test_the_ending_names_the_day_of_the_last_count(teacher, days, then):
    assert "Most today" in play_on_whiteboards(teacher, "Ana Ben", "Most")
    teacher.go_home().restart(days)
    assert f"hedgehog Most {then} All today" in play_on_whiteboards(teacher, None, "All")


def test_the_remote_starts_and_finishes_the_questions(teacher):
    teacher.set_up("Quick Recall", "Ana Ben", LIST).press("Start")
    ana, _, remote = teacher.phone("Ana"), teacher.phone("Ben"), teacher.remote()
    teacher.press("Start")
    remote.press("Start")
    assert "Uncover the wall!" in teacher.shown
    ana.press("I don't know")
    remote.press("Finish the game")
    assert "0 of 1 today" in teacher.shown and "The game is over" in remote.text

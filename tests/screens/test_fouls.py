"""A drawer whose page is fouled in a party game reads so on their own device."""

from tests.screens.test_who_plays import on_phones

TOLD = "Foul! It counts as not guessed."


def test_the_drawer_in_draw_out_is_told(teacher):
    ana, _, _ = on_phones(teacher)
    teacher.press("Start")
    ana.press("Roll the die", "Start drawing").scribble()
    teacher.press("Call a foul")

    assert TOLD in ana.text


def test_the_drawer_of_the_last_word_is_told(teacher):
    ana, ben = on_phones(teacher, "What's Missing?", "Ana Ben", Rounds=1)
    teacher.press("Start", "Take a card")
    for phone in (ana, ben):
        phone.press("Start drawing").scribble().press("Finished")
    teacher.press("Nobody got it", "Show the next page", "Call a foul")

    assert "The last word" in ben.text and TOLD in ben.text


def test_an_artist_is_told_while_the_others_still_draw(teacher):
    ana, ben, cy = on_phones(teacher, "What's Missing?")
    remote = teacher.remote()
    teacher.press("Start", "Take a card")
    ben.press("Start drawing").scribble()
    remote.press("Ben", "Call a foul")

    assert ["a foul on your drawing" in phone.text for phone in (ana, ben, cy)] == [False, True, False]

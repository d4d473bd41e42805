"""Set-up shows how a list was read, and the preview adds to it."""

import pytest

from drawgames.lesson.memory import DRAWN_LAST
from drawgames.words.importing.text import GAP, NONE, SEPARATORS
from tests.screens.test_saved_lessons import FOOD, PETS, add_deck, lines, table

BOOK = "8 words in German 2 topics: Pets, Food der Hund dog die Katze cat die Maus mouse"


def as_read(teacher):
    return " ".join(teacher._soup().select_one('[aria-label="What was read"]').text.split())


def test_a_pasted_list_shows_its_first_words_its_count_and_its_units(teacher):
    teacher.set_up(words=None).fill("Paste your words", "\n".join(["# Pets", *lines(PETS), "# Food", *lines(FOOD)]))
    assert BOOK in teacher.shown and "Players 3 pupils" in teacher.shown

    assert "Food das Brot bread der Apfel apple" in teacher.fill("Food", True).shown


def test_so_does_a_file_a_saved_deck_and_a_built_in_one(teacher):
    teacher.press("Draw Out").upload("Open a file…", "Book.csv", table(Pets=PETS, Food=FOOD).encode())
    assert BOOK in teacher.press("Use these words").shown
    assert "words in French" in as_read(teacher.fill("Deck", "French for beginners"))
    assert BOOK in teacher.fill("Deck", "Book").shown


def test_words_that_lack_a_meaning_are_counted(teacher):
    assert "10 words in English, none with a meaning" in as_read(teacher.set_up())


def test_the_box_and_the_foot_agree_on_the_words_of_a_ticked_unit(teacher):
    add_deck(teacher, "Book", Pets=PETS, Food=FOOD).press("Everyone Plays").fill("Deck", "Book").fill("Food", True)

    assert "8 words in German, 4 chosen" in teacher.shown and "You have chosen 4 words" in teacher.shown


def test_a_word_that_lacks_its_meaning_is_a_doubt_until_it_has_one(teacher):
    teacher.press("Draw Out").fill("Paste your words", "\n".join([*lines(PETS), "die Kuh cow", "Sofa, Couch - sofa"]))
    assert "Nobody has looked at 2 doubts" in teacher.shown
    assert "2 doubts to look at" in teacher.press("Check and edit").shown
    assert teacher.html.index("Word 5") < teacher.html.index("No meaning was found") < teacher.html.index("Word 1")

    teacher.fill("Word 5", "die Kuh").fill("Meaning 5", "cow")
    assert "1 doubt to look at" in teacher.shown and "No meaning" not in teacher.shown


def test_the_preview_says_that_topics_come_from_headings(teacher):
    teacher.press("Draw Out").fill("Paste your words", "\n".join(["# Pets", *lines(PETS), "# Food", *lines(FOOD)]))

    assert "Units or topics From the headings" in teacher.press("Check and edit").shown


def test_an_edit_outlasts_a_look_at_another_separator(teacher):
    teacher.press("Draw Out").fill("Paste your words", "\n".join(lines(PETS))).press("Check and edit")
    teacher.fill("Word 2", "die Kuh").fill("Meaning 2", "cow")
    for separator in (NONE, GAP):
        teacher.fill("Separator", SEPARATORS[separator])

    assert (teacher.value("Word 2"), teacher.value("Meaning 2")) == ("die Kuh", "cow")


def test_a_review_does_not_give_away_its_first_word(teacher):
    add_deck(teacher, "Review for 7B", Weak=PETS).press("Draw Out").fill("Deck", "Review for 7B")

    assert "Weak das Pferd horse der Hund dog" in teacher.shown


def test_words_that_the_class_is_about_to_be_asked_stay_hidden(teacher):
    teacher.set_up(words=[f"{word} = {meaning}" for word, meaning in PETS.items()]).press("Start")
    word = teacher.draw()
    teacher.types("Ben", word).go_home().press("Quick Recall").fill("Deck", DRAWN_LAST)

    assert "stay hidden" in as_read(teacher) and not any(word in teacher.html for word in PETS)


def test_a_word_is_added_to_the_topic_that_is_showing_and_an_empty_row_adds_nothing(teacher):
    add_deck(teacher, "Book", Pets=PETS, Food=FOOD).press("Draw Out").fill("Deck", "Book").fill("Pets", True)
    teacher.press("Check and edit", "Add a word").fill("Word 9", "die Kuh").fill("Meaning 9", "cow")
    teacher.press("Add a word", "Use these words")

    added = teacher.stage.app.lesson.decks.deck("Book").entries[8:]
    assert [(one.word, one.meaning, one.topic, one.picture) for one in added] == [("die Kuh", "cow", "Pets", "1F404")]


def test_an_added_word_outlasts_another_reading(teacher):
    teacher.press("Draw Out").upload("Open a file…", "Book.csv", table(Pets=PETS).encode()).press("Add a word")

    assert teacher.fill("Word 5", "die Kuh").fill("Header row", "None").value("Word 6") == "die Kuh"


@pytest.mark.parametrize(
    ("label", "value"), [("Word 1", "seal"), ("Play walrus", False), ("Deck name", "Sea"), ("Language of", "Dutch")]
)
def test_cancel_asks_only_if_it_would_drop_a_change(teacher, label, value):
    assert "Start" in teacher.set_up().press("Check and edit", "Cancel").buttons()
    typed = teacher.press("Check and edit").fill(label, value).value(label)
    assert "Drop your changes" in teacher.press("Cancel").text
    assert teacher.press("Keep editing").value(label) == typed

    assert "walrus" in as_read(teacher.press("Cancel", "Drop my changes"))

"""Prepared on Sunday: checking a list, My words, pictures and saved lessons."""

import io
import json
import sqlite3
from contextlib import closing

import pytest
from PIL import Image

import drawgames
from tests.classroom import WORDS, Teacher

DOUBTFUL = ["walrus", "giraffe", "trumpet", "go by bus/train", "anchor"]


def own_deck(teacher, name="Sea"):
    teacher.set_up().press("Check and edit").fill("Deck name", name)
    return teacher


def pictures(teacher):
    return list((teacher.folder / "decks" / "pictures").glob("*"))


def test_set_up_tells_of_doubts_until_someone_has_looked(teacher):
    teacher.set_up(words=DOUBTFUL).press("Start").go_home().restart().press("Draw Out")
    assert "Nobody has looked at 1 doubt" in teacher.text

    teacher.press("Check and edit")
    assert teacher.value("Word 4") == "go by bus/train" and teacher.html.index("Word 4") < teacher.html.index("Word 1")
    assert "Right answers: go by bus · go by train" in teacher.text
    assert "Nobody has looked" not in teacher.press("Use these words").restart().press("Draw Out").text


@pytest.mark.parametrize("entry", ["sofa or couch", "go went gone"])
def test_one_answer_that_may_be_several_is_a_doubt(teacher, entry):
    teacher.set_up(words=[*DOUBTFUL[:3], entry, "go to bed"]).press("Start").go_home().press("Draw Out")

    assert "Nobody has looked at 1 doubt" in teacher.text
    assert "Put / between several" in teacher.press("Check and edit").text


def test_the_teacher_points_at_the_header_and_the_units_and_renames_a_topic(teacher):
    rows = ["Mine,Ours,", "Neno,Maana,Wiki", "paka,cat,a", "mbwa,dog,b", "samaki,fish,c", "ndege,bird,a"]
    teacher.set_up().upload("Open a file…", "list.csv", "\n".join(rows).encode())
    teacher.fill("Header row", '"Neno, Maana, Wiki"').fill("Units or topics", "Wiki: a, b, c")
    assert "Mine, Ours (line 1)" in teacher.text
    teacher.fill("Topic 2", "a | b").fill("Show topic", "a").fill("Topic's name", "Pets").press("Rename topic")
    teacher.press("Use these words")

    assert [entry.topic for entry in drawgames.load_deck(teacher.folder / "decks/list.csv").entries] == [
        "Pets",
        "Pets | b",
        "c",
        "Pets",
    ]


def test_a_saved_lesson_starts_in_one_click_and_follows_its_deck(teacher):
    own_deck(teacher).press("Use these words").fill("Class name", "8B").press("Save for later").restart(days=1)
    assert "Resume" not in teacher.buttons()
    teacher.press("My words").fill("Deck name", "Meer").press("Rename", "Home", "8B · Meer · Draw Out")
    assert teacher.draw() in WORDS

    teacher.go_home().press("Remove 8B · Meer · Draw Out")
    assert "8B · Meer · Draw Out" not in teacher.buttons()


def test_each_class_has_its_own_last_words_and_another_game_keeps_them(teacher):
    own_deck(teacher).press("Use these words").fill("Class name", "8B").fill("Minutes to play", "7").press("Start")
    teacher.go_home().press("Draw Out", "New class").fill("Class name", "9C").fill("Deck", "German for beginners")
    teacher.fill("Minutes to play", "30").press("Start").go_home().restart().press("Draw Out", "8B")
    assert (teacher.value("Deck"), teacher.value("Minutes to play")) == ("Sea", "7")

    assert teacher.press("Home", "What's Missing?").value("Deck") == "Sea"
    teacher.fill("Minutes to play", "9").press("9C")
    assert (teacher.value("Deck"), teacher.value("Minutes to play")) == ("beginners-de", "9")


def test_a_saved_lesson_whose_topic_has_gone_does_not_start_with_other_words(teacher):
    teacher.set_up(words=["Unit 1", *list(WORDS)[:5], "Unit 2", *list(WORDS)[5:]]).fill("Unit 1", True)
    teacher.press("Save for later", "My words", "Check and edit").fill("Show topic", "Unit 1")
    teacher.press("Untick all", "Use these words", "Home", "My class · Unit 1 · Draw Out")

    assert "no longer has the topic Unit 1" in teacher.notice and "Start" in teacher.buttons()


def test_decks_are_searched_copied_deleted_and_brought_back(teacher):
    own_deck(teacher).press("Use these words", "Home", "My words", "Copy").fill("Deck name", "sea").press("Rename")
    assert "already a deck" in teacher.notice
    assert "Sea (copy)" not in teacher.press("Delete").buttons() and "Sea (copy)" in teacher.press("Undo").buttons()

    assert "Sea" in teacher.fill("Search", "Walrus").buttons() and "Sea" not in teacher.fill("Search", "zz").buttons()


def test_deleting_a_deck_says_which_saved_lessons_need_it(teacher):
    own_deck(teacher).press("Use these words").fill("Class name", "8B").press("Save for later", "My words")

    assert "saved for 8B needs this deck" in teacher.press("Delete").shown


def test_a_deck_goes_to_a_colleague_with_its_pictures_and_to_excel(teacher, tmp_path):
    own_deck(teacher).press("Picture for walrus", "Draw one").scribble().press("Use this drawing", "Use these words")
    teacher.press("Home", "My words", "Send to a colleague", "Save for Excel")
    with closing(Teacher(tmp_path / "other")) as colleague:
        colleague.press("My words").upload("Add a list from a file…", "Sea.zip", teacher.downloads["Sea.zip"])
        colleague.press("Use these words")

    (tmp_path / "Sea.xlsx").write_bytes(teacher.downloads["Sea.xlsx"])
    files = teacher.folder / "decks/Sea.csv", colleague.folder / "decks/Sea.csv", tmp_path / "Sea.xlsx"
    assert len({tuple(drawgames.load_deck(file).entries) for file in files}) == 1
    (picture,) = pictures(colleague)
    assert Image.open(io.BytesIO(picture.read_bytes())).getbbox()


@pytest.mark.parametrize("deleted", ["Ana", "Cy"])
def test_the_best_drawing_as_a_picture_goes_with_its_drawer(teacher, deleted):
    teacher.set_up().press("Start").types("Ben", word := teacher.draw())
    teacher.go_home().press("Draw Out", "Check and edit", f"Picture for {word}", "The class's best drawing")
    teacher.press("Use these words", "Home", "Classes and backups", deleted, "Delete pupil…", "Delete for good")

    assert len(pictures(teacher)) == (deleted != "Ana")


def test_a_better_reading_of_an_entry_does_not_split_its_history(teacher):
    teacher.set_up().press("Start").types("Ben", word := teacher.draw())
    teacher.go_home()
    with closing(sqlite3.connect(teacher.folder / "record.sqlite")) as db, db:
        older = json.dumps({"key": f"{word} + Dat."})
        db.execute("UPDATE events SET body = json_patch(body, ?) WHERE body GLOB '*\"Dealt\"*'", (older,))

    assert teacher.guesses().word.tolist() == teacher.attempts().word.unique().tolist() == [word]


@pytest.mark.parametrize("odd", ["Child", "7", "*Star*", "Cy (big)"])
def test_a_stored_name_stands_however_odd_it_is(teacher, odd):
    teacher.set_up().press("Start").go_home().press("Classes and backups", "Cy").fill("Name", odd).press("Rename")
    teacher.press("Home", "Draw Out").fill("Players", f"Ana\nDee (new)\nBen\n{odd}").press("Start")

    assert teacher.restart().press("Draw Out").value("Players").splitlines() == ["Ana", "Dee", "Ben", odd]

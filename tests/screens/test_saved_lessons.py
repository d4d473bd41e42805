"""Saved lessons, and each class's last choices, follow their words."""

import os

import pytest

from tests.screens.test_teachers_own import add_answer, words_of, workbook

PETS = {"der Hund": "dog", "die Katze": "cat", "die Maus": "mouse", "das Pferd": "horse"}
FOOD = {"das Brot": "bread", "der Apfel": "apple", "die Milch": "milk", "der Käse": "cheese"}
TOOLS = {"die Säge": "saw", "der Hammer": "hammer", "der Nagel": "nail", "die Axt": "axe"}
FRENCH = {"le chien": "dog", "le chat": "cat", "la souris": "mouse", "le cheval": "horse"}
MORE = {"das Haus": "house", "die Tür": "door", "das Dach": "roof", "der Tisch": "table", "das Bett": "bed"}


def lines(words):
    return [f"{word} - {meaning}" for word, meaning in words.items()]


def table(**units):
    rows = [f"{word},{meaning},{unit}" for unit, words in units.items() for word, meaning in words.items()]
    return "\n".join(["Word,Meaning,Unit", *rows])


def add_deck(teacher, name, **units):
    teacher.press("My words").upload("Add a list from a file…", f"{name}.csv", table(**units).encode())
    return teacher.press("Use these words", "Home")


def save(teacher, deck="Book", unit=None, game="Draw Out", **settings):
    teacher.set_up(game, words=None, Class_name="7B", Deck=deck, **settings)
    for topic in teacher._soup().select('[name="form.topics[]"]'):
        teacher.fill(topic["value"], topic["value"] == unit)
    return teacher.press("Save for later")


def labels(teacher):
    return [name for name in teacher.buttons() if " · " in name and not name.startswith(("Start ", "Remove "))]


def plays(teacher, label):
    """The words of the game that the button starts."""
    tables = teacher.press(label).stage.app.lesson.tables
    assert tables, teacher.notice
    teacher.go_home()
    return {entry.word for entry in tables[0].game.start.words}


@pytest.fixture
def book(teacher):
    """A lesson on the unit Pets of the deck Book."""
    save(add_deck(teacher, "Book", Pets=PETS, Food=FOOD), unit="Pets")
    return teacher.folder / "decks" / "Book.csv"


@pytest.fixture
def own_file(teacher):
    """The same, on a file that the teacher put in the folder."""
    (file := teacher.folder / "decks" / "Book.csv").write_text(table(Pets=PETS, Food=FOOD), "utf-8")
    save(teacher, unit="Pets")
    return file


@pytest.mark.parametrize("units", [{"Shed": TOOLS}, {"Pets": TOOLS, "Food": FOOD}])
def test_another_deck_does_not_get_the_last_decks_unit(teacher, book, units):
    add_deck(teacher, "Other", **units).press("Draw Out", "New class").fill("Class name", "9C").fill("Deck", "Other")
    teacher.press("Save for later")

    assert plays(teacher, "9C · Other · Draw Out") == {word for words in units.values() for word in words}


@pytest.mark.parametrize("between", [[], ["Save for later", "Draw Out"], ["Home", "What's Missing?"]])
def test_the_language_of_one_list_does_not_stay_on_for_the_next(teacher, between):
    teacher.set_up().press(*between).fill("Paste your words", "\n".join(lines(PETS)))

    assert "4 words in German der Hund dog" in teacher.shown


def test_the_language_stays_while_its_list_is_corrected_and_is_not_given_to_a_file(teacher):
    teacher.press("Draw Out").fill("Language of the words", "Dutch").fill("Paste your words", "\n".join(lines(PETS)))
    teacher.fill("Paste your words", "\n".join(lines(PETS | FOOD)[1:])).press("Home", "Draw Out")
    assert teacher.value("Language of the words") == "nl"

    teacher.upload("Open a file…", "list.txt", "\n".join(lines(FRENCH)).encode())
    assert teacher.value("Language of the words") == "fr"


def test_a_correction_with_an_untick_reaches_the_lesson_and_destroys_nothing(teacher, book):
    teacher.press("My words", "Check and edit").fill("Word 1", "der Dackel").fill("Play die Maus", False)
    assert "Unticked words leave this deck" in teacher.text
    assert "under Deleted decks" in teacher.press("Use these words").notice

    assert plays(teacher.press("Home"), "7B · Pets · Draw Out") == {"der Dackel", "die Katze", "das Pferd"}
    teacher.press("My words", "Bring back Book (earlier)", "Home")
    assert plays(teacher, "7B · Pets · Draw Out") == set(PETS)
    teacher.press("My words", "Bring back Book (replaced)", "Home")
    assert "der Dackel" in plays(teacher, "7B · Pets · Draw Out")


def test_a_unit_that_was_unticked_by_mistake_comes_back_to_its_lesson(teacher, book):
    teacher.press("Draw Out", "Check and edit", "Untick all", "Use these words", "Home", "My words")
    teacher.fill("Deck name", "Buch").press("Rename").restart().press("My words", "Bring back Book (earlier)", "Home")

    assert plays(teacher, "7B · Pets · Draw Out") == set(PETS)


def test_a_correction_to_the_teachers_own_file_takes_its_lessons_along_and_says_so(teacher, own_file):
    teacher.press("My words", "Check and edit").fill("Word 1", "der Dackel").press("Use these words")
    assert 'now play the corrected copy, "Book (edited)"' in teacher.notice

    assert "der Dackel" in plays(teacher.restart(), "7B · Pets · Draw Out")
    assert teacher.press("Draw Out").value("Deck") == "Book (edited)"


def test_a_second_correction_to_the_teachers_own_file_reaches_its_lessons_too(teacher, own_file):
    teacher.press("My words", "Check and edit").fill("Word 1", "der Dackel").press("Use these words")
    teacher.press("Book", "Check and edit").fill("Word 2", "der Kater").press("Use these words")
    assert '"Book (edited)". The last copy is under Deleted decks' in teacher.notice

    assert "der Kater" in plays(teacher.press("Home"), "7B · Pets · Draw Out")
    teacher.press("My words", "Bring back Book (edited) (earlier)", "Home")
    assert "der Dackel" in plays(teacher, "7B · Pets · Draw Out")


def test_a_lesson_on_the_copy_says_when_the_teachers_own_file_has_changed_since(teacher, own_file):
    teacher.press("My words", "Check and edit").fill("Word 1", "der Dackel").press("Use these words", "Home")
    assert teacher.press("7B · Pets · Draw Out").notice == ""
    own_file.write_text(table(Pets=TOOLS), "utf-8")
    os.utime(own_file, (0, own_file.stat().st_mtime + 3600))

    assert "Book.csv has changed since" in teacher.go_home().press("7B · Pets · Draw Out").notice
    assert "Book.csv has changed since" in teacher.go_home().press("Draw Out").shown


def test_another_name_makes_a_new_deck_and_says_so(teacher, book):
    teacher.press("My words", "Check and edit").fill("Play die Maus", False).fill("Deck name", "Short")

    assert 'Lessons on "Book" are unchanged' in teacher.press("Use these words").notice
    assert plays(teacher.press("Home"), "7B · Pets · Draw Out") == set(PETS)


def test_a_renamed_topic_stays_ticked_and_keeps_its_lessons(teacher, book):
    teacher.press("Draw Out", "Check and edit").fill("Word 1", "der Dackel").fill("Topic's name", "Tiere")
    teacher.press("Rename topic", "Use these words")
    assert (teacher.value("Tiere"), teacher.value("Food")) == (True, False)

    assert plays(teacher.restart(), "7B · Tiere · Draw Out") == {"der Dackel", *list(PETS)[1:]}


def test_a_renamed_topic_of_a_pasted_list_stays_ticked(teacher):
    teacher.press("Draw Out").fill("Paste your words", "\n".join(["Unit 1", *lines(PETS), "Unit 2", *lines(FOOD)]))
    teacher.fill("Unit 2", True).press("Check and edit").fill("Topic's name", "Essen")

    assert teacher.press("Rename topic", "Use these words").value("Essen") is True


@pytest.mark.parametrize("then_shown", [None, "Food"])
def test_a_topics_new_name_holds_without_a_press_on_rename(teacher, book, then_shown):
    teacher.press("Draw Out", "Check and edit").fill("Topic's name", "Tiere")
    if then_shown:
        teacher.fill("Show topic", then_shown)

    assert labels(teacher.press("Use these words", "Home")) == ["7B · Tiere · Draw Out"]


@pytest.mark.parametrize("button", ["Rename topic", "Use these words"])
def test_a_topic_cannot_take_anothers_name(teacher, book, button):
    teacher.press("Draw Out", "Check and edit").fill("Topic's name", "Food")
    assert 'already a topic called "Food"' in teacher.press(button).notice

    assert plays(teacher.press("Cancel", "Drop my changes", "Home"), "7B · Pets · Draw Out") == set(PETS)


def test_a_second_press_on_delete_changes_nothing(teacher, book):
    add_deck(teacher, "Other", Shed=TOOLS).press("My words")
    (delete,) = [button for button in teacher._buttons() if button.text.strip() == "Delete"]
    teacher._act(delete)
    teacher._act(delete)

    assert "saved for 7B needs this deck" in teacher.shown and not teacher.notice
    assert "Delete" not in teacher.buttons() and "Delete" in teacher.press("Other").buttons()


def test_what_was_left_in_set_up_follows_its_words_too(teacher, book):
    teacher.press("Draw Out").fill("Pets", False).fill("Food", True).press("Home", "My words", "Check and edit")
    teacher.fill("Show topic", "Food").fill("Topic's name", "Essen").press("Rename topic", "Use these words")
    teacher.fill("Deck name", "Buch").press("Rename", "Home", "Draw Out")

    assert (teacher.value("Deck"), teacher.value("Essen")) == ("Buch", True)


def test_a_deck_that_takes_a_deleted_ones_name_does_not_get_its_lessons(teacher, book):
    teacher.press("My words", "Delete").upload("Add a list from a file…", "Book.csv", table(Pets=TOOLS).encode())
    assert 'back, as "Book (2)"' in teacher.press("Use these words", "Undo").notice

    assert plays(teacher.press("Home"), "7B · Pets · Draw Out") == set(PETS)


def test_a_deleted_deck_comes_back_after_a_restart_with_its_lessons_and_last_choices(teacher, book):
    add_deck(teacher.press("My words", "Delete", "Home"), "Book", Pets=PETS).restart()
    assert "Look for it in My words" in teacher.press("7B · Pets (deleted) · Draw Out").notice
    teacher.restart().press("My words", "Bring back Book", "Home", "Draw Out")

    assert (teacher.value("Deck"), teacher.value("Pets")) == ("Book (2)", True)
    assert plays(teacher.press("Home"), "7B · Pets · Draw Out") == set(PETS)


def test_a_lesson_on_a_corrected_built_in_deck_follows_the_copy_into_the_bin_and_out(teacher):
    save(teacher, "German for beginners").press("Draw Out", "Check and edit").fill("Word 1", "das Dingsbums")
    assert teacher.value("Deck name") == "German for beginners"
    assert teacher.press("Use these words", "Home", "My words").value("Deck name") == "German for beginners"
    teacher.press("Delete", "Home")
    assert labels(teacher) == ["7B · German for beginners · Draw Out"]

    assert "das Dingsbums" in teacher.press("My words", "Bring back German for beginners", "Home", "Draw Out").shown


def test_a_file_that_the_teacher_renames_and_edits_herself_keeps_its_lessons(teacher, own_file):
    own_file.unlink()
    own_file.with_name("Animals in French.csv").write_text(table(Pets=FRENCH), "utf-8")
    own_file.with_name("Year 7.csv").write_text(table(Pets=FOOD, Tiere=PETS | {"die Kuh": "cow"}), "utf-8")

    assert plays(teacher.restart(), "7B · Tiere · Draw Out") == {*PETS, "die Kuh"}


def test_a_file_that_is_taken_away_is_waited_for_and_no_stranger_is_taken_for_it(teacher, own_file):
    content = own_file.read_bytes()
    own_file.unlink()
    teacher.restart()
    own_file.write_text(table(Pets=FRENCH, Food=TOOLS), "utf-8")
    assert labels(teacher.restart()) == ["7B · Pets (deleted) · Draw Out"]

    own_file.with_name("Found.csv").write_bytes(content)
    assert plays(teacher.restart(), "7B · Pets · Draw Out") == set(PETS)


def test_a_file_that_the_teacher_fills_with_new_words_keeps_its_lessons(teacher, own_file):
    own_file.write_text(table(Pets=TOOLS, Food=FOOD), "utf-8")

    assert plays(teacher.restart(), "7B · Pets · Draw Out") == set(TOOLS)


def test_a_list_that_drawgames_saves_is_not_taken_for_a_lost_file(teacher, own_file):
    own_file.unlink()
    teacher.press("Draw Out", "New class").fill("Class name", "9A").fill("Paste your words", table(A=PETS, B=FOOD))

    assert "7B · Pets (deleted) · Draw Out" in labels(teacher.press("Save for later"))


def test_nor_is_a_much_longer_list_that_includes_its_words(teacher, own_file):
    own_file.unlink()
    own_file.with_name("All.csv").write_text(table(Pets=PETS, Food=FOOD, Rest=TOOLS | MORE), "utf-8")

    assert labels(teacher.restart()) == ["7B · Pets (deleted) · Draw Out"]


def test_nor_is_a_much_longer_unit_taken_for_a_lost_one(teacher, own_file):
    own_file.write_text(table(Revision=PETS | FOOD | TOOLS), "utf-8")

    assert "no longer has the topic Pets" in teacher.restart().press("7B · Pets · Draw Out").notice


@pytest.mark.parametrize("name_was_in_use", [False, True])
def test_a_lesson_follows_its_renamed_file_though_another_has_taken_the_old_name(teacher, own_file, name_was_in_use):
    if name_was_in_use:
        add_deck(teacher, "Last week", Pets=FRENCH)
    own_file.replace(own_file.with_name("Last week.csv"))
    own_file.write_text(table(Pets=TOOLS, Food=MORE), "utf-8")

    assert plays(teacher.restart(), "7B · Pets · Draw Out") == set(PETS)


def replace_the_games_deck(teacher, deleted):
    """Another deck takes its name, with all of its words and more."""
    teacher.press("7B · Pets · Draw Out")
    teacher.types("Ben", teacher.draw()).go_home().press("My words")
    teacher.press("Delete") if deleted else teacher.fill("Deck name", "Buch").press("Rename")
    return add_deck(teacher.press("Home"), "Book", Pets=PETS | TOOLS, Food=FOOD)


@pytest.mark.parametrize("deleted", [False, True])
def test_an_answer_added_in_a_resumed_game_goes_into_no_other_deck(teacher, book, deleted):
    add_answer(replace_the_games_deck(teacher, deleted).press("Resume"), "Dingsbums")

    assert "Dingsbums" not in words_of(teacher, "Book")
    assert "in this game only" in teacher.notice if deleted else "Dingsbums" in words_of(teacher, "Buch")


@pytest.mark.parametrize("deleted", [False, True])
def test_the_practice_page_has_the_words_of_no_other_deck(teacher, book, deleted):
    replace_the_games_deck(teacher, deleted).press("Results", "Print and save", "Save a practice page")
    (page,) = teacher.downloads.values()

    assert b"Katze" in page and b"Hammer" not in page


def test_a_backup_brings_back_lessons_and_their_words(teacher, book):
    teacher.press("Classes and backups", "Back up everything", "Home", "My words", "Delete", "Home")
    add_deck(teacher, "Book", Pets=TOOLS).press("Classes and backups")
    teacher.upload("Restore from a backup file…", "mine", *teacher.downloads.values()).press("Restore", "Home")

    assert plays(teacher, "7B · Pets · Draw Out") == set(PETS)


def test_lessons_from_an_automatic_backup_find_their_deck_where_it_is_now(teacher, book):
    teacher.restart(days=1).press("My words").fill("Deck name", "Buch").press("Rename", "Home")
    add_deck(teacher, "Book", Pets=TOOLS).press("Classes and backups")
    teacher.press(next(name for name in teacher.buttons() if name.startswith("Restore ")), "Restore", "Home")

    assert plays(teacher, "7B · Pets · Draw Out") == set(PETS)


def test_each_sheet_keeps_its_own_corrections(teacher):
    teacher.press("Draw Out").upload("Open a file…", "book.xlsx", workbook(table(A=PETS), table(B=TOOLS)))
    teacher.fill("Play die Katze", False).press("Picture for der Hund", "Draw one").scribble().press("Use this drawing")
    drawn = teacher._soup().select_one("#dg-thumb-0 img")["src"]
    teacher.fill("Sheet", "Sheet2")
    assert teacher.value("Play der Hammer") is True and drawn not in teacher.html

    assert teacher.fill("Sheet", "Sheet1").value("Play die Katze") is False and drawn in teacher.html


def test_changes_to_a_sheet_that_is_not_showing_are_not_dropped_unasked(teacher):
    teacher.press("Draw Out").upload("Open a file…", "book.xlsx", workbook(table(A=PETS), table(B=TOOLS)))
    teacher.fill("Word 1", "der Dackel").fill("Sheet", "Sheet2")
    assert "Drop your changes to Sheet1?" in teacher.press("Use these words").shown
    assert teacher.press("Keep editing").fill("Sheet", "Sheet1").value("Word 1") == "der Dackel"

    assert "die Säge saw" in teacher.fill("Sheet", "Sheet2").press("Use these words", "Drop my changes").shown


def test_another_sheet_of_the_teachers_workbook_takes_no_lessons_along(teacher):
    (teacher.folder / "decks/Book.xlsx").write_bytes(workbook(table(A=PETS), table(B=TOOLS)))
    save(teacher).press("My words", "Check and edit").fill("Sheet", "Sheet2").press("Use these words", "Home")

    assert plays(teacher, "7B · Book · Draw Out") == set(PETS)


def test_no_two_lessons_have_one_label(teacher, book):
    save(add_deck(teacher, "Workbook", Pets=TOOLS, Food=FOOD), "Workbook", "Pets")
    save(teacher, "German for beginners", easy=False)
    save(teacher, "German for beginners", easy=True)

    assert [label.split(" · ")[1] for label in labels(teacher)] == [
        "Book: Pets",
        "Workbook: Pets",
        "German for beginners",
        "German for beginners (easy)",
    ]
    assert "in place of" in save(teacher, unit="Pets").notice and len(labels(teacher)) == 4


def test_a_long_label_is_cut_between_words_and_is_whole_in_the_list(teacher):
    name = "Everything about household animals before the Christmas holidays"
    save(add_deck(teacher, name, Pets=PETS), name)

    assert labels(teacher) == ["7B · Everything about … the Christmas holidays · Draw Out"]
    assert f"Start 7B · {name} · Draw Out" in teacher.buttons()


def test_lessons_that_do_not_fit_the_home_screen_are_counted_and_listed(teacher):
    add_deck(teacher, "Book", **{f"Unit {n}": {f"{word} {n}": "" for word in PETS} for n in "ABCDEFGHI"})
    for unit in "ABCDEFGHI":
        save(teacher, unit=f"Unit {unit}")

    assert len(labels(teacher)) == 7 and "2 more…" in teacher.buttons()
    assert "der Hund A" in plays(teacher, "Start 7B · Unit A · Draw Out")


def test_each_lesson_keeps_the_language_that_it_was_saved_with(teacher, book):
    save(teacher, unit="Food", Pupils_read="German")

    assert "Roll the die" in teacher.press("7B · Pets · Draw Out").buttons()
    assert "Würfeln" in teacher.restart().press("7B · Food · Draw Out").buttons()


def test_a_merge_or_a_new_name_keeps_the_class_lists_order(teacher):
    teacher.set_up(names="Ana Ben Cy").press("Save for later")
    teacher.set_up(names="Zoe Anna Ben Cy", words=None).press("Save for later", "Classes and backups", "Anna")
    teacher.fill("Same pupil as", "Ana").press("Merge…", "Merge", "Home", "Draw Out")
    assert teacher.value("Players").split() == ["Zoe", "Ana", "Ben", "Cy"]

    teacher.fill("Players", "Zoe\nAna\nBen\nCy\nDee").press("Home", "Classes and backups", "Zoe")
    teacher.fill("Name", "Zoë").press("Rename", "Home", "Draw Out")
    assert teacher.value("Players").split() == ["Zoë", "Ana", "Ben", "Cy", "Dee"]


def test_a_restore_brings_back_the_class_lists_order(teacher):
    teacher.set_up(names="Zoe Ana Ben").press("Save for later", "Classes and backups", "Back up everything", "Home")
    teacher.set_up(names="Ben Ana", words=None).press("Save for later", "Classes and backups")
    teacher.upload("Restore from a backup file…", "mine", *teacher.downloads.values()).press("Restore", "Home")

    assert teacher.press("Draw Out", "My class").value("Players").split() == ["Zoe", "Ana", "Ben"]

"""Lists in the shapes that teachers really give them. The files in libreoffice/ were saved by LibreOffice 7.4."""

from pathlib import Path

import pytest

from drawgames import load_class, load_deck
from drawgames.words.class_list import read_names
from drawgames.words.deck import Deck, Entry
from drawgames.words.deck_files import save_deck
from tests.words.test_importer import pairs, read, words

SAVED = Path(__file__).with_name("libreoffice")
FARM = [("la oveja", "sheep"), ("el cerdo", "pig"), ("la pera", "pear"), ("el limón", "lemon")]
UNITS = {
    "two-cell title": "Year 7 Spanish\tTerm 2\n\nUnit\tSpanish\tEnglish\n1\t{}\t{}\n1\t{}\t{}\n2\t{}\t{}\n2\t{}\t{}",
    "two-cell sections": "Lesson 1\tFarm\n{}\t{}\n{}\t{}\nLesson 2\tFruit\n{}\t{}\n{}\t{}",
    "bare numbers": "1\t{}\t{}\n1\t{}\t{}\n2\t{}\t{}\n2\t{}\t{}",
    "instructions": "Week 1\nWrite each word three times\n{} - {}\n{} - {}\n"
    "Week 2\nWrite each word three times\n{} - {}\n{} - {}",
    "subheadings": "# Words\n## Part 1\n{} - {}\n### Harder\n{} - {}\n## Part 2\n{} - {}\n### Bonus\n{} - {}",
    "side by side": "Unit 1\t\t\tUnit 2\t\n"
    "Spanish\tEnglish\t\tSpanish\tEnglish\n{0}\t{1}\t\t{4}\t{5}\n{2}\t{3}\t\t{6}\t{7}",
}
ASIDES = {
    "front matter": "---\ntags: [farm]\ndate: today\n---\n{} - {}\n{} - {}\n{} - {}\n{} - {}",
    "examples": "- {} - {}\n  > Es blanca.\n- {} - {}\n- {} - {}\n  Es verde.\n- {} - {}\n</div>",
    "both ways": "{0}\t{1}\n{1}\t{0}\n{2}\t{3}\n{3}\t{2}\n{4}\t{5}\n{6}\t{7}",
    "note types": "#notetype column:1\nBasic\t{0}\t{1}\nBasic\t{2}\t{3}\nOwn\t71\t{5}\t{4}\nOwn\t72\t{7}\t{6}",
}


def filled(pattern):
    return pattern.format(*(text for pair in FARM for text in pair))


@pytest.mark.parametrize("shape", UNITS)
def test_units_are_kept(shape):
    deck = read(filled(UNITS[shape]), language="es")

    assert pairs(deck) == FARM
    assert [next(filter(str.isdigit, entry.topic)) for entry in deck.entries] == list("1122")


@pytest.mark.parametrize("shape", ASIDES)
def test_what_is_no_entry_is_left_out_and_said(shape):
    deck = read(filled(ASIDES[shape]), language="es")

    assert pairs(deck) == FARM and deck.warnings


@pytest.mark.parametrize("name", ["units.xlsx", "units.xls", "units.ods", "units.docx"])
def test_files_saved_by_libreoffice(name):
    deck = load_deck(SAVED / name, "es")

    assert pairs(deck) == FARM
    assert [entry.topic for entry in deck.entries] == ["Unit 1 Farm"] * 2 + ["Unit 2 Fruit"] * 2


@pytest.mark.parametrize(
    ("text", "language", "first", "said"),
    [
        ("shelf\ta board on the wall for books\nkite\ta toy that is flown on a string", "en", "shelf", None),
        ("a board on the wall for books\tshelf\na toy that is flown on a string\tkite", "en", "shelf", True),
        ("rēx\tking\nmēnsa\ttable\naqua\twater", "la", "rēx", None),
        ("English\tFrench\nking\tle roi\nwater\tl'eau", "fr", "le roi", True),
    ],
)
def test_words_are_short_and_a_choice_against_the_files_order_is_said(text, language, first, said):
    deck = read(text, language=language)

    assert words(deck)[0] == first and (not said or "were taken from" in deck.warnings[0])


def test_a_word_in_two_units_is_one_entry_of_both():
    deck = read("Unit 1\nel pez - fish\nel gato - cat\nUnit 2\nel pez - fish\nel pan - bread")

    assert [entry.topics for entry in deck.entries] == [["Unit 1", "Unit 2"], ["Unit 1"], ["Unit 2"]]


def test_lines_in_a_cell_stay_apart_and_kana_beside_kanji_is_japanese(files):
    assert words(read(files.xlsx(A=[("el ojo\nlos ojos", "eye"), *FARM])))[0] == "el ojo / los ojos"
    assert read("雨\tあめ\train\n雪\tゆき\tsnow").language == "ja"


@pytest.mark.parametrize("name", ["one-column.csv", "semicolons.csv", "one-column.xlsx"])
def test_a_deck_saved_back_with_semicolons_as_the_list_sign_loads_the_same(name, tmp_path):
    entries = [Entry("der Hut, ¨-e", "hat", "objects", 1, "1F3A9", "A"), Entry("der Ton", "sound; clay", topic="A")]
    deck = Deck("x", "de", [*entries, Entry("die Bank", "bank, bench", topic="B")])

    assert (load_deck(SAVED / name).entries, load_deck(SAVED / name).language) == (deck.entries, "de")
    assert load_deck(save_deck(deck, tmp_path)).entries == deck.entries


@pytest.mark.parametrize(
    "text",
    [
        "Roth, Mia\nLi Na\nAbe, Jo, Jr.\nKay, Sam",
        "Pupil no.,Legal First Name,Legal Surname,Parent First Name\n"
        "1,Mia,Roth,X\n2,Li,Na,Y\n3,Jo,Abe Jr.,Z\n4,Sam,Kay,W",
        "Nimi,Sähköposti\nMia Roth,m@example.org\nLi Na,l@example.org\nJo Abe Jr.,j@example.org\nSam Kay,s@example.org",
        "Nom,Prénom,E-mail\nÉchéance,,\nRoth,Mia,m@example.org\nNa,Li,l@example.org\n"
        "Abe Jr.,Jo,j@example.org\nKay,Sam,s@example.org",
    ],
)
def test_a_class_list_gains_no_pupils(text, tmp_path):
    (tmp_path / "class.csv").write_text(text, encoding="utf-8")

    assert read_names(text) == load_class(tmp_path / "class.csv") == ["Mia Roth", "Li Na", "Jo Abe Jr.", "Sam Kay"]


def test_odd_lines_among_turned_names_split_nobody():
    text = "Class 8B\nRoth, Mia\nLi Na\nAbe, Jo\nSam Kay\nNoor\nTotal: 5"

    assert read_names(text) == ["Mia Roth", "Li Na", "Jo Abe", "Sam Kay", "Noor"]


def test_a_column_for_each_week():
    deck = read("Week 1,Week 2,Week 3\nplum,goat,pink\nlime,mule,grey\nfig,,")

    assert [entry.topic[-1] + entry.word for entry in deck.entries] == [
        "1plum",
        "1lime",
        "1fig",
        "2goat",
        "2mule",
        "3pink",
        "3grey",
    ]


def test_of_two_cards_the_one_in_the_lists_own_direction_stays():
    text = filled("{0}\t{1}\n{1}\t{0}\n{3}\t{2}\n{2}\t{3}\n{4}\t{5}\n{6}\t{7}")

    assert pairs(read(text, language="es")) == FARM


def test_a_first_row_that_may_be_a_title_is_a_doubt_though_later_units_have_titles_too():
    deck = read(filled("Granja,Farm\n{},{}\n{},{}\nUnit 2,Fruit\n{},{}\n{},{}"), language="es")

    assert any('"Granja, Farm" was read as a word' in warning for warning in deck.warnings)

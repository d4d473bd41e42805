from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from drawgames.words.class_list import read_names
from drawgames.words.deck import DeckError, Entry
from drawgames.words.importing.pipeline import Choices, read_list
from drawgames.words.importing.text import SEPARATORS
from drawgames.words.judge import judge

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=200)

PAIRS = [("el pájaro", "bird"), ("la niña", "girl"), ("el árbol", "tree"), ("la mesa", "table")]


def lines(pattern, between="\n"):
    return between.join(pattern.format(word, meaning, n=n) for n, (word, meaning) in enumerate(PAIRS, 1))


def read(source, name="list.txt", **choices):
    return read_list(source, name, Choices(**choices)).deck


def pairs(deck):
    return [(entry.word, entry.meaning) for entry in deck.entries]


def words(deck):
    return [entry.word for entry in deck.entries]


WAYS_TO_WRITE = {
    "dash": lines("{} - {}"),
    "long dash": lines("{}–{}"),
    "equals": lines("{}={}"),
    "colon": lines("{}: {}"),
    "mixed signs": "el pájaro - bird\nla niña = girl\nel árbol: tree\nla mesa – table",
    "spaces": lines("{}    {}"),
    "numbers": lines("{n}. {} - {}"),
    "bare numbers": lines("{n} {} - {}"),
    "bullets and tabs": lines("•\t{}\t{}"),
    "numbers and commas": lines("{n}) {},{}"),
    "alternate lines": lines("{}\n{}"),
    "pairs of lines": "Week 2\n\n" + lines("{}\n{}", "\n\n"),
    "title": "Things I see\n\n" + lines("{} - {}", "\n\n"),
    "Quizlet": lines("{}\t{}"),
    "Quizlet on one line": lines("{},{}", ";"),
    "Quizlet with its own signs": lines("{}<>{}", "##"),
    "Quizlet with its own sign": lines("{} >> {}"),
    "Quizlet with a slash": lines("{} / {}"),
    "stated separator": "sep=;\n" + lines("{};{}"),
    "header": "PALABRA;Traducción\r\n" + lines("{};{}", "\r\n"),
    "old Mac lines": lines("{},{}", "\r"),
    "title rows": "Class 7b,,\nMade on,Monday,\n,,\nword,meaning,\n" + lines("{},{},", "\n,,\n"),
    "word last": "No.,English,Example,Spanish\n" + lines("{n},{1},I see a {1}.,{0}"),
    "unknown header": "Namba,Neno,Maana\n" + lines("{n},{},{}"),
    "quoted": lines('"{}", "{}"'),
    "articles apart": lines("{},{}").replace(" ", ","),
    "Markdown table": "# Words\n\n| Español | English |\n|:--|--:|\n" + lines("| **{}** | {} |"),
    "Markdown list": "Words\n=====\n" + lines("- *{}*: {}"),
    "Anki": "#separator:Comma\n#html:true\n#guid column:1\n#notetype column:2\n#tags column:3\n"
    + lines("#q{n}$Zx\tBasic\t<b>{}</b>[sound:{n}.mp3]\t<div>{}&nbsp;</div>\tweek1"),
    "cloze": lines("{{{{c1::{}::a hint}}}}\t{}"),
    "runs of tabs": "el pájaro\t\tbird\nla niña\t\t\tgirl\t\nel árbol\t\ttree\nla mesa\t\t\ttable",
    "one stray tab": "el pájaro - bird\t\nla niña\tgirl\nel árbol - tree\nla mesa - table",
    "a sign before the tab": lines("{}: \t{}"),
    "runs of colons": "el pájaro::bird\nla niña:::girl\nel árbol :: tree\nla mesa::table",
    "a sign on its own line": lines("{}\n??\n{}", "\n\n"),
    "sounds between": lines("{} /ˈa:βo/ {}"),
    "sounds in brackets": lines("{} [ˈa:βo] {}"),
    "bold words": lines("**{}** {}"),
    "bold signs": lines("* **{}:** {}"),
    "bullets and bars": lines("- {} | {}"),
    "pictures first": lines('"<img src=""{n}.png"">";{};{}'),
    "a stray colon on alternate lines": "Outdoors:\n" + lines("{}\n{}").replace("niña", "niña:"),
    "a total and a link": lines("{},{}") + "\nTOTAL,4\nhttps://example.org/words,",
}


@pytest.mark.parametrize("language", [None, "es"])
@pytest.mark.parametrize("way", WAYS_TO_WRITE)
def test_every_way_to_write_a_list_gives_the_same_entries(way, language):
    reading = read_list(WAYS_TO_WRITE[way], "", Choices(language))

    assert (pairs(reading.deck), reading.deck.language) == (PAIRS, "es")
    assert read_list(WAYS_TO_WRITE[way], "", reading.choices).deck.entries == reading.deck.entries


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac-roman"]
)
def test_the_encoding_is_found(encoding):
    more = [*PAIRS, ("el lápiz", "pencil"), ("la lección", "lesson"), ("el señor", "gentleman")]
    deck = read("\r\n".join(map(";".join, more)).encode(encoding))

    assert pairs(deck) == more
    assert any("CSV UTF-8" in warning for warning in deck.warnings) != encoding.startswith("utf")


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp1252", "café tree"),
        ("cp1252", "Bär Tür Fuß"),
        ("cp1250", "żółw książka źrebię słońce"),
        ("cp1251", "собака кошка дерево"),
        ("cp1253", "σκύλος γάτα δέντρο"),
        ("cp1254", "ağaç kuş ışık"),
        ("cp932", "ねこ 学校 りんご"),
        ("gbk", "学校 老师 苹果 电脑"),
    ],
)
def test_short_lists_in_old_code_pages_keep_their_letters(encoding, text):
    assert words(read(text.replace(" ", "\n").encode(encoding))) == text.split()


def test_workbooks_documents_and_anki_packages_give_the_same_entries(files):
    table = [("Spanish", "English"), *PAIRS]
    sources = [
        files.xlsx(Words=[("Week 2",), (), ("id", *table[0]), *((n, *pair) for n, pair in enumerate(PAIRS))]),
        files.xlsx(Words=[(" - ".join(pair),) for pair in PAIRS]),
        files.xls(table),
        files.ods(table),
        files.docx("# Week 2", "Learn these by Friday.", table),
        files.docx("# Week 2", *(" – ".join(pair) for pair in PAIRS)),
        files.docx(table[:3], "# More", [table[0], table[3]], " = ".join(table[4])),
        files.apkg(PAIRS),
        files.apkg(PAIRS, new=False, media=bytes(21 * 2**20)),
    ]

    assert [pairs(read(source, "misnamed.csv")) for source in sources] == [PAIRS] * len(sources)


def test_a_cover_sheet_is_passed_over_and_any_sheet_can_be_chosen(files):
    book = files.xlsx(Cover=[("Read me",)], Empty=[], One=PAIRS, Two=[("el sol", "sun"), ("el mar", "sea")])
    reading = read_list(book, "book.xlsx")

    assert (reading.sheets, reading.choices.sheet) == (["Cover", "One", "Two"], "One")
    assert '"Two"' in reading.deck.warnings[0]
    assert words(read(book, sheet="Two")) == ["el sol", "el mar"]


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("dog\ncat", [("dog", ""), ("cat", "")]),
        ("el perro - dog", [("el perro", "dog")]),
        ("sun, moon (at night, mostly), star", [("sun", ""), ("moon (at night, mostly)", ""), ("star", "")]),
        ("der Hut, ¨-e\ndie Uhr, -en", [("der Hut, ¨-e", ""), ("die Uhr, -en", "")]),
        (
            "der Koffer, - - case, bag\ndie Uhr, -en - clock",
            [("der Koffer, -", "case, bag"), ("die Uhr, -en", "clock")],
        ),
        ("null\nNone\nnan", [("null", ""), ("None", ""), ("nan", "")]),
        (
            "no pain, no gain\nbreak a leg\nT-shirt",
            [("no pain, no gain", ""), ("break a leg", ""), ("T-shirt", "")],
        ),
        ("белый дом white house\nкот cat, tom", [("белый дом", "white house"), ("кот", "cat, tom")]),
        ("French\nGerman\nDutch", [("French", ""), ("German", ""), ("Dutch", "")]),
        ('word,meaning\nel banco,"bank\nbench"\nel sol', [("el banco", "bank; bench"), ("el sol", "")]),
    ],
)
def test_an_ordinary_list_reads_without_a_warning(text, wanted):
    deck = read(text)

    assert (pairs(deck), deck.warnings) == (wanted, [])


@pytest.mark.parametrize(
    "text",
    [
        "Pets\ndog\ncat\n\nFood\negg\njam",
        "Pets:\ndog\ncat\nFood:\negg\njam",
        "Pets: dog, cat, dog, cat\nFood: egg, jam, egg",
        "Pets,\ndog,Hund\ncat,Katze\nFood,\negg,Ei\njam,Marmelade",
        "dog,Hund,Pets\ncat,Katze,Pets\negg,Ei,Food\njam,Marmelade,Food",
        "Unit,Word\nPets,dog\n,cat\nFood,egg\n,jam",
    ],
)
def test_headings_and_unit_columns_become_topics(text):
    topics = {entry.word: entry.topic for entry in read(text).entries}

    assert topics == {"dog": "Pets", "cat": "Pets", "egg": "Food", "jam": "Food"}


@pytest.mark.parametrize(
    ("text", "language", "first"),
    [
        ("Anglais;Allemand\nhat;Hut\narm;Arm", "de", "Hut"),
        ("Anglais;Allemand\nhat;Hut\narm;Arm", "en", "hat"),
        ("Front,Back\nwater,вода\nhome,дом", "ru", "вода"),
        ("the cheese,le fromage\nthe sea,la mer", "fr", "le fromage"),
        ("cat,māo,猫\ndog,gǒu,狗", "zh", "猫"),
    ],
)
def test_the_language_picks_the_word_column(text, language, first):
    assert words(read(text, language=language))[0] == first


def test_a_doubt_about_the_word_column_is_a_warning_and_the_columns_can_be_swapped():
    reading = read_list("Deutsch;English\nHut;hat\nUhr;clock", "")
    swapped = replace(reading.choices, language=None, word_column=1, meaning_column=0)

    assert '"Deutsch"' in reading.deck.warnings[0] and '"English"' in reading.deck.warnings[0]
    assert reading.columns == ["Deutsch: Hut, Uhr", "English: hat, clock"]
    deck = read_list("Deutsch;English\nHut;hat\nUhr;clock", "", swapped).deck
    assert (pairs(deck)[0], deck.language, deck.warnings) == (("hat", "Hut"), "en", [])
    assert pairs(read("Hut;hat\nUhr;clock", meaning_column=-1))[0] == ("Hut", "")


def test_entries_with_many_alternatives_are_not_taken_for_sentences():
    text = "el camarero / la camarera / el mesero / la mesera,waiter\nel coche / el carro / el auto,car"

    assert [entry.meaning for entry in read(text).entries] == ["waiter", "car"]


def test_a_header_that_the_words_speak_against_is_a_warning():
    assert "swap" in read("Front,Back\n" + lines("{1},{0}"), language="es").warnings[0]


def test_a_japanese_reading_is_an_answer_and_not_the_meaning():
    deck = read("山,やま,mountain\n川; 河,かわ,river\nパン,パン,bread")

    assert [entry.meaning for entry in deck.entries] == ["mountain", "river", "bread"]
    assert [judge(*pair, "ja") for pair in zip(["やま", "かわ", "パン"], words(deck), strict=True)] == ["yes"] * 3


def test_categories_levels_and_pictures_are_read():
    deck = read(
        "word,category,level,picture\nzap,Green,??,none\nzip,Proverbs and sayings,Very hard,🐶\nzup,Mine,B1,what"
    )

    assert deck.entries == [
        Entry("zap", "", "actions", 2),
        Entry("zip", "", "sayings", 4, "1F436"),
        Entry("zup", "", "Mine"),
    ]
    assert ['"B1" (line 4)' in deck.warnings[0], '"what"' in deck.warnings[1]] == [True, True]


def test_skipped_and_merged_rows_are_listed_in_a_few_warnings():
    deck = read("word,meaning\nbanco,bank\nbanco,bench\n,sun\nni?o,boy\n" + "mar,sea\n" * 500)

    assert pairs(deck) == [("banco", "bank; bench"), ("ni?o", "boy"), ("mar", "sea")]
    lost, merged, skipped = deck.warnings
    assert '"banco" (line 3)' in merged and "488 more" in merged
    assert "(line 4)" in skipped and "ni?o" in lost


def test_an_unclosed_quotation_mark_swallows_nothing():
    deck = read('sol,"sun\nmar,sea\npan,bread')

    assert words(deck) == ["sol", "mar", "pan"]
    assert "line 1" in deck.warnings[0]


def test_what_is_no_word_list_or_too_large_is_refused_with_its_cause(files):
    prose = "The rain had not stopped for days, and nobody in the village could remember a wetter spring.\n"
    refusals = [
        (b"", "no words"),
        (" \n,,\n", "no words"),
        ("1,2\n3,4", "no column of words"),
        (prose * 3, "running text"),
        (b"%PDF-1.7", "PDF"),
        (b"\x89PNG\r\n\x1a\n", "picture"),
        (bytes(range(256)) * 9, "not text"),
        (b'{"cells": []}', "not a word list"),
        (b"<!DOCTYPE html><p>dog", "web page"),
        (files.zipped({"a.txt": "dog"}), "archive"),
        (files.xlsx(Words=PAIRS)[:-40], "damaged"),
        (b"a" * (20 * 2**20 + 1), "20 MB"),
        ("dog\n" * 50_001, "50,000"),
    ]
    for source, cause in refusals:
        with pytest.raises(DeckError, match=cause):
            read(source)


@pytest.mark.parametrize(
    "source",
    [
        "Mia Roth\nJean-Luc Abe\nMia Roth",
        "Mia Roth, Jean-Luc Abe, Mia Roth",
        "Class 7b\n\n1. Mia Roth\n2. Jean-Luc Abe\n3. Mia Roth",
        "Roth, Mia\nAbe, Jean-Luc\nRoth, Mia",
        "Mia Roth <m@example.org>; Jean-Luc Abe <j@example.org>; Mia Roth <r@example.org>",
        "11\tMia\tRoth\t7b\n12\tJean-Luc\tAbe\t7b\n13\tMia\tRoth\t7b",
        b"Name;Vorname;Note\nRoth;Mia;2\nAbe;Jean-Luc;1\nRoth;Mia;3",
        b'"First name","Last name","Email address"\nMia,Roth,m@example.org\nJean-Luc,Abe,\nMia,Roth,',
        b'Student,ID,Quiz\n    Points Possible,,10\n"Roth, Mia",1,9\n"Abe, Jean-Luc",2,8\n"Roth, Mia",3,7\n'
        b'"Student, Test",4,',
        b"Last Name,First Name,Essay\nDate,,1 May\nPoints,,100\nRoth,Mia,9\nAbe,Jean-Luc,8\nRoth,Mia,7",
    ],
)
def test_a_class_list_gives_its_names_and_nothing_else(source):
    assert read_names(source) == ["Mia Roth", "Jean-Luc Abe", "Mia Roth"]


def test_a_class_list_may_be_a_workbook_or_empty_but_not_nameless(files):
    assert read_names(files.xlsx(Class=[("No.", "Pupil"), (1, "Zoë"), (2, "李明")])) == ["Zoë", "李明"]
    assert read_names(" \n") == []
    with pytest.raises(DeckError, match="no names"):
        read_names("m@example.org\n1234")


PIECES = [
    *"\n\n\n\t,;|\"'=:#-/()1 猫ねя",
    " - ",
    "dog",
    "word",
    "Name",
    "level",
    "der",
    "Unit 1",
    "---",
    "<b>",
    "sep=,",
]
scraps = st.lists(st.sampled_from([*PIECES, "#columns:", "#deck column:"]) | st.characters(), max_size=30)
columns = st.none() | st.integers(-2, 4)
choices = st.just(Choices()) | st.builds(
    Choices,
    st.sampled_from([None, "de", "ja", "tlh"]),
    st.sampled_from([None, "", "??", *SEPARATORS]),
    st.none(),
    st.none() | st.booleans(),
    columns,
    columns,
)


@seeded
@given(scraps.map("".join) | st.binary(max_size=40), choices)
def test_no_text_makes_a_reader_raise_anything_but_a_deck_error(source, choices):
    with suppress(DeckError):
        assert all(entry.word for entry in read_list(source, "list.csv", choices).deck.entries)
    with suppress(DeckError):
        assert all(read_names(source))


@settings(seeded, max_examples=40)  # Each starts a process.
@given(st.sampled_from(["xls", "ods", "docx", "apkg"]), st.floats(0, 1), st.binary(min_size=1, max_size=2))
def test_no_damage_makes_a_reader_raise_anything_but_a_deck_error(files, kind, where, damage):
    whole = getattr(files, kind)(PAIRS)
    place = int(where * len(whole))
    with suppress(DeckError):
        read(whole[:place] + damage + whole[place + len(damage) :])


@pytest.mark.parametrize(("encoding", "word"), [("cp1250", "łyżka"), ("koi8-r", "ёж"), ("cp850", "niña")])
def test_a_chosen_encoding_replaces_the_guess_and_its_warning(encoding, word):
    reading = read_list(f"{word}\n".encode(encoding), "list.txt", Choices(encoding=encoding))

    assert [entry.word for entry in reading.deck.entries] == [word]
    assert reading.choices.encoding == encoding
    assert not any("was read as" in warning for warning in reading.deck.warnings)


def test_an_encoding_is_offered_only_when_it_was_guessed():
    assert read_list("la niña\nel árbol".encode(), "list.txt").choices.encoding is None
    assert read_list("le café\nla forêt".encode("cp1252"), "list.txt").choices.encoding == "cp1252"


def test_numbered_pupils_and_codes_in_place_of_names_are_kept():
    assert read_names("Pupil 99\nPupil 100\nPupil 101") == ["Pupil 99", "Pupil 100", "Pupil 101"]
    assert read_names("P001\nP002") == ["P001", "P002"]
    assert read_names("Pupil A\nPupil B\nPupil E") == ["Pupil A", "Pupil B", "Pupil E"]
    assert read_names("Alumno/a\nA. Child\nAlumno Y") == ["A. Child", "Alumno Y"]


def test_a_code_is_no_longer_than_a_name():
    assert read_names(f"Name\nP017\n{'P' * 90}018") == ["P017"]

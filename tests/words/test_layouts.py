"""Lists in the shapes that teachers really give them. The files in libreoffice/ were saved by LibreOffice 7.4."""

import io
import re
from pathlib import Path

import pytest
from xlsxwriter import Workbook

from drawgames import DeckError, judge, load_class, load_deck
from drawgames.words.class_list import read_names
from drawgames.words.deck import Deck, Entry
from drawgames.words.deck_files import save_deck
from drawgames.words.importing.pipeline import Choices, read_list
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
    reading = read_list(filled(ASIDES[shape]), "", Choices("es"))

    assert pairs(reading.deck) == FARM and reading.remarks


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


@pytest.mark.parametrize(
    "pattern",
    [
        "{}\t{}\n{}\t\t{}\n{}\t\t\t{}\n{}\t{}",
        "{} ...... {}\n{} ........ {}\n{}.....{}\n{} ...... {}",
        "{} - {}\n{} - {}\n{} - {}\n{} -{}\nBring a pencil!",
        "{} - {}\nEj.: La oveja come.\n{} - {}\ne.g. El cerdo duerme.\n{} - {}\n{} - {}",
        "Target language,Native language\n{},{}\n{},{}\n{},{}\n{},{}",
    ],
)
def test_padding_and_remarks_cost_no_meaning_and_make_no_word(pattern):
    assert pairs(read(filled(pattern), language="es")) == FARM


@pytest.mark.parametrize(
    "pattern",
    [
        "LA GRANJA\tFARM\n{}\t{}\n{}\t{}\nLA FRUTA\tFRUIT\n{}\t{}\n{}\t{}",
        "La granja\tFarm\n{}\t{}\n{}\t{}\n\nLa fruta\tFruit\n{}\t{}\n{}\t{}",
        "# Palabras\n#español\n## La granja\n{} - {}\n{} - {}\n## La fruta\n{} - {}\n{} - {}",
    ],
)
def test_sections_with_no_number_are_topics(pattern):
    deck = read(filled(pattern), language="es")

    assert pairs(deck) == FARM
    assert [entry.topic.lower().split()[1] for entry in deck.entries] == ["granja", "granja", "fruta", "fruta"]


def test_one_capital_word_in_a_list_is_no_section():
    assert "Navidad" in words(read(filled("{}\t{}\n{}\t{}\n\nNavidad\tChristmas\n{}\t{}\n{}\t{}"), language="es"))


def test_a_line_whose_meaning_was_not_found_is_listed():
    deck = read(filled("{} - {}\n{} - {}\n{} - {}\n{} - {}\nel pan-bread"), language="es")

    assert any("No meaning" in warning and "el pan-bread" in warning for warning in deck.warnings)


def test_a_verbs_forms_are_one_entry_and_its_meaning_comes_after_them():
    text = "singen - sang - gesungen - to sing\nlesen - las - gelesen - to read\ngehen - ging - gegangen - to go"

    assert pairs(read(text, language="de"))[1] == ("lesen - las - gelesen", "to read")


def test_columns_in_one_language_are_all_words_under_their_topics():
    deck = read("Farm,Fruit,Home\npig,lemon,bed\ngoat,pear,door\ncow,melon,chair", language="en")

    assert [(entry.topic, entry.word) for entry in deck.entries][2:4] == [("Farm", "cow"), ("Fruit", "lemon")]


def test_numerals_are_meanings_and_spelt_out_sounds_are_not():
    assert pairs(read("eins - 1\nzwei - 2\nzwölf - 12", language="de"))[2] == ("zwölf", "12")
    assert pairs(read("кот\tkot\tcat\nдом\tdom\thouse\nхлеб\tkhleb\tbread", language="ru"))[0] == ("кот", "cat")


@pytest.mark.parametrize(
    "text",
    [
        "Name of the pupil,Age\nMia Roth,x\nLi Na,x\nJo Abe,x\nSam Kay,x",
        "Nombre y apellidos\nMia Roth\nLi Na\nJo Abe\nSam Kay\nPromedio",
        "Lernende;Klasse\nRoth, Mia;5a\nNa, Li;5a\nAbe, Jo;5a\nKay, Sam;5a",
        "Group 1\tGroup 2\nMia Roth\tJo Abe\nLi Na\tSam Kay",
        "1\tMia Roth\t3\tJo Abe\n2\tLi Na\t4\tSam Kay",
    ],
)
def test_a_header_in_other_words_is_no_pupil_and_a_second_block_is_read(text):
    assert read_names(text) == ["Mia Roth", "Li Na", "Jo Abe", "Sam Kay"]


@pytest.mark.parametrize(
    ("entry", "language", "right", "wrong"),
    [
        ("aller en train/en avion", "fr", "aller en train|aller en avion", "aller en train avion"),
        ("jouer au rugby/à la balle", "fr", "jouer au rugby|jouer à la balle", "jouer"),
        ("he / she has a cold", "en", "he has a cold|she has a cold", "he"),
        ("fly-flew-flown", "en", "fly|flown", "flow by"),
        ("side-by-side", "en", "side by side", "side"),
        ("kalt ≠ warm", "de", "kalt", "warm"),
        ('der Stuhl "-e', "de", "der Stuhl", "e"),
        ("flat UK / apartment US", "en", "flat|apartment", "UK"),
        ("🍐 la pera", "es", "pera", "🍐"),
        ("朋友péngyou", "zh", "朋友|péngyou", "朋"),
        ("雨・あめ", "ja", "雨|あめ", "あ"),
    ],
)
def test_the_headword_is_right_and_a_piece_of_the_entry_is_not(entry, language, right, wrong):
    assert {judge(guess, entry, language) for guess in right.split("|")} == {"yes"}
    assert judge(wrong, entry, language) != "yes"


def test_a_meaning_that_is_more_exact_than_its_word_chooses_the_picture():
    deck = read("el ratón - computer mouse\nel perro - dog\nlos vasos - glasses", language="es")

    assert [entry.picture and entry.picture[:5] for entry in deck.entries] == ["1F5B1", "1F415", None]


@pytest.mark.parametrize("terms", [("Autumn", "Spring"), ("1", "2")])
def test_a_column_of_school_terms_is_not_the_words(terms):
    rows = (f"{terms[place // 2]},{place % 2 + 1},{word},{meaning}\n" for place, (word, meaning) in enumerate(FARM))
    deck = read("Term,Week,Spanish,English\n" + "".join(rows))

    assert (pairs(deck), deck.topics) == (FARM, list(terms))


def test_a_particle_in_its_own_column_stays_in_the_family_name(tmp_path):
    (file := tmp_path / "2b.csv").write_text("Roepnaam;Tussenvoegsel;Achternaam\nJan;de;Vries\nEva;;Bos\n")

    assert load_class(file) == ["Jan de Vries", "Eva Bos"]


def topics(deck):
    return [entry.topic for entry in deck.entries]


def workbook(rows, merged=(), bold=()):
    with Workbook(file := io.BytesIO()) as book:
        sheet, strong = book.add_worksheet(), book.add_format({"bold": True})
        for cells in merged:
            sheet.merge_range(cells, "")
        for number, cells in enumerate(rows, 1):
            sheet.write_row(f"B{number}", cells, strong if number in bold else None)
    return file.getvalue()


def test_merged_units_hold_for_all_their_rows_though_a_name_comes_twice():
    units = ["Farm", "", "Farm", "Fruit", "", "Farm"]
    rows = [(unit, *pair) for unit, pair in zip(units, [*FARM, ("la uva", "grape"), ("el pato", "duck")], strict=True)]
    deck = read(workbook([("Unit", "Spanish", "English"), *rows], merged=["B2:B3", "B5:B6"]))

    assert topics(deck) == ["Farm", "Farm", "Farm", "Fruit", "Fruit", "Farm"]


def test_a_merged_or_bold_row_is_a_heading_but_a_bold_key_word_is_not():
    merged = workbook([["granja"], *FARM[:2], ["fruta"], *FARM[2:]], merged=["B1:C1", "B4:C4"])
    bold = workbook([("granja", "farm"), *FARM[:2], ("fruta", "fruit"), *FARM[2:]], bold=[1, 4])

    for deck in (read(merged), read(bold)):
        assert pairs(deck) == FARM
        assert [topic.split()[0] for topic in topics(deck)] == ["granja", "granja", "fruta", "fruta"]
    assert pairs(read(workbook(FARM, bold=[2]))) == FARM


def test_lists_side_by_side_each_have_their_unit():
    deck = read(filled(",Spanish,English,,,Spanish,English\nFarm,{0},{1},,Fruit,{4},{5}\n,{2},{3},,,{6},{7}"))

    assert (pairs(deck), topics(deck)) == (FARM, ["Farm", "Farm", "Fruit", "Fruit"])


def test_one_filled_cell_of_a_long_deck_is_kept(tmp_path):
    entries = [Entry(f"word {n}", topic="Rare" * (n == 501), level=2 if n == 503 else None) for n in range(1000)]

    assert load_deck(save_deck(Deck("long", "en", entries), tmp_path)).entries == entries


def test_a_line_without_the_bullet_of_those_under_it_is_their_heading():
    deck = read(filled("Bloque 1: granja\n• {}: {}\n• {}: {}\nBloque 2: fruta\n• {}: {}\n• {}: {}"), language="es")

    assert (pairs(deck), deck.topics) == (FARM, ["Bloque 1 granja", "Bloque 2 fruta"])


def test_a_header_counts_only_if_its_cells_bear_it_out():
    numbered = read(filled("Question no,Spanish,Answer\n1,{},{}\n2,{},{}\n3,{},{}\n4,{},{}"))
    chosen = read(filled("1,{}\n2,{}\n3,{}"), word_column=0, meaning_column=1)

    assert pairs(numbered) == FARM
    assert any("no letters" in warning for warning in chosen.warnings)


def test_an_empty_cell_falls_back_on_the_next_column_of_its_role():
    deck = read("Singular,Plural,Meaning,Meaning 2\nel ojo,los ojos,eye,\n,las gafas,,glasses")

    assert pairs(deck) == [("el ojo", "eye"), ("las gafas", "glasses")]


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ('"Dijo: sí" - he said yes\nel sol - sun', ("Dijo: sí", "he said yes")),
        ("poder (o:ue) = can\nel sol = sun", ("poder (o:ue)", "can")),
        ("el sol: sun - star\nel mar - sea", ("el sol", "sun - star")),
        ("ir - fui - ido = go\nel sol = sun", ("ir - fui - ido", "go")),
        ("power 能力;力量\nbrave 勇敢的;英勇\nrain 雨", ("power", "能力;力量")),
        ("雨\u3000あめ\u3000rain\nパン\u3000bread", ("雨 あめ", "rain")),
        ("Sí, claro,of course\nel sol,sun\nel mar,sea", ("Sí, claro", "of course")),
        ("Yo duermo<br>en casa.\tI sleep at home.\nel sol\tsun", ("Yo duermo en casa.", "I sleep at home.")),
    ],
)
def test_a_line_splits_at_its_own_gap_and_nowhere_else(text, first):
    assert pairs(read(text, word_column=0))[0] == first


def test_many_missing_meanings_are_a_warning():
    deck = read(filled("{} - {}\n{} - {}\n{} - {}\n{} - {}\n") + "el sol sun\nel mar sea\nla luz light")

    assert any("No meaning" in warning and "la luz light" in warning for warning in deck.warnings)


@pytest.mark.parametrize("text", [*UNITS.values(), *ASIDES.values(), "{},{},Es blanca.\n{},{},\n,huérfano,\n{},{},"])
def test_all_of_the_sources_text_is_used_or_listed(text):
    reading = read_list(filled(text), "", Choices("es"))
    used = [text for entry in reading.deck for text in (entry.word, entry.meaning, entry.topic)]
    listed = [text for lines in reading.remarks.values() for _, text in lines]
    accounted = re.findall(r"\w+", " ".join([*used, *listed, *reading.columns]))

    assert set(re.findall(r"\w+", re.sub("#notetype.*", "", filled(text)))) <= set(accounted)


def test_letters_that_were_spoilt_before_the_list_came_are_named():
    deck = read(filled("{},{}\n{},{}\n{},{}\n{},{}").encode().decode("cp1252"))

    assert any("spoilt" in warning and "limÃ³n" in warning for warning in deck.warnings)


def test_a_workbook_is_called_damaged_only_if_it_is(files):
    for content, cause in [
        (files.xlsx(Words=FARM)[:-40], "is damaged"),
        (files.zipped({"xl/workbook.xml": "<workbook><sheets><sheet/></sheets></workbook>"}), "may be fine"),
        (files.zipped({"mimetype": "application/vnd.oasis.opendocument.text", "content.xml": "<a/>"}), "may be fine"),
    ]:
        with pytest.raises(DeckError, match=cause):
            read(content)


def test_a_title_that_names_a_unit_makes_no_lists_side_by_side():
    deck = read("Wörter Lektion 2,,,,\nArtikel,Nomen,Plural,English,Seen\nder,Hut,Hüte,hat,x\ndie,Uhr,-en,clock,")

    assert pairs(deck) == [("der Hut", "hat"), ("die Uhr", "clock")]


def test_each_of_a_documents_tables_is_read_by_its_own_header(files):
    second = [("English", "Example", "Spanish"), *((meaning, "Es buena.", word) for word, meaning in FARM[2:])]
    deck = read(files.docx("# Farm", [("Spanish", "English"), *FARM[:2]], "# Fruit", second), language="es")

    assert (pairs(deck), topics(deck)) == (FARM, ["Farm", "Farm", "Fruit", "Fruit"])


def test_a_row_that_holds_a_whole_list_gives_all_its_words(files):
    assert pairs(read(files.xlsx(A=[["\n".join(side) for side in zip(*FARM, strict=True)]]), language="es")) == FARM


def test_words_that_look_like_language_codes_are_words():
    assert ("el", "he") in pairs(read("yo,I\nel,he\nella,she\nnosotros,we", language="es"))


def test_a_bold_word_ends_at_its_meaning_in_a_document(files):
    runs = "<p><r><rPr><b/></rPr><t>{}</t></r><r><t> {}</t></r></p>"
    body = "".join(runs.format(*pair) for pair in FARM)

    assert pairs(read(files.zipped({"word/document.xml": f"<d>{body}</d>"}), language="es")) == FARM


def test_a_saved_entry_that_looks_like_markup_is_kept(tmp_path):
    entries = [Entry("> more"), Entry("```"), Entry("Name: ____"), Entry("echo", 'say "hi" , twice')]

    assert load_deck(save_deck(Deck("odd", "en", entries), tmp_path)).entries == entries


def test_numbers_that_do_not_count_the_lines_are_meanings():
    deck = read("1 - uno\n2 - dos\n3 - tres\n10 - diez\n100 - cien", language="es")

    assert pairs(deck)[2:] == [("tres", "3"), ("diez", "10"), ("cien", "100")]


def test_words_that_look_like_the_language_of_their_meanings_are_a_doubt():
    deck = read("Sport - sport\nMusik - music\nPark - park\nBus - bus\nBall - ball\nHand - hand")

    assert deck.language != "en" and "Choose it" in deck.warnings[-1]


def test_a_units_last_word_stays_though_it_lacks_its_number_and_meaning():
    deck = read(filled("Unit 1\n1. {} - {}\n2. {} - {}\nel pato\nUnit 2\n1. {} - {}\n2. {} - {}"))

    assert (words(deck)[2], topics(deck)[2]) == ("el pato", "Unit 1")


def test_a_pair_that_is_taken_for_a_unit_is_named():
    deck = read("day,24 hours\nweek,7 days\nyear,twelve months\nhour,sixty minutes")

    assert any('"week 7 days" (line 2)' in warning for warning in deck.warnings)

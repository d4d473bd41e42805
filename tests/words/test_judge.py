import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from drawgames.words.accepted import accepted
from drawgames.words.deck import Entry
from drawgames.words.deck_files import built_in_decks, load_deck
from drawgames.words.judge import Judgement, Reason, Verdict, advice, assess, judge
from drawgames.words.languages import language, languages
from drawgames.words.notation import first_letter, headword, key, shown, with_alternative

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=250)
notation = st.lists(
    st.sampled_from([*"()/,;.-'|* ab猫ねé\0\1", "der ", "la", "sth", "m", "（", "ال"]) | st.characters(),
    max_size=14,
).map("".join)
codes = st.sampled_from([known.code for known in languages()] + ["tlh", ""])

# Language, entry, then the guesses that are yes, close and no.
MARKED = [
    (
        "en",
        "umbrella",
        "UMBRELLA|an umbrella|“umbrella”|umbrella?!|ｕｍｂｒｅｌｌａ",
        "umbrela|unbrela|umb rella",
        "brella rain|umb",
    ),
    ("en", "pen", "a pen|'the pen'", "", "pin|pens|pen pencil|"),
    ("en", "horse", "", "hrose|hors", "hoarze|horse, a"),
    ("en", "T-shirt", "t shirt|tshirt", "", "shirt"),
    ("en", "to swim", "swim", "swimm|a swim", "to"),
    ("en", "lorry / truck", "truck|the lorry|lorry/truck", "truk", "lorry truck|truck/bus"),
    ("en", "big, large", "big|large", "", "large, big"),
    ("en", "Ready, steady, go", "ready steady go", "", "go|ready"),
    ("en", "no pain, no gain", "no pain no gain", "", "no gain"),
    ("en", "colo(u)r", "color|colour", "", "u"),
    ("en", "mouse (computer)", "mouse|mouse (computer)", "", "computer"),
    ("en", "(to) climb [verb]", "climb|to climb", "", "verb"),
    ("en", "drink n., v.", "drink|drink n., v.", "", "v"),
    ("en", "vitamin C", "vitamin c", "", "c"),
    ("en", "look after sb/sth", "look after|look after sb", "", "sth"),
    ("en", "make/take photos", "make photos|take photos", "", "photos"),
    ("en", "m/s", "m/s", "", "s|m"),
    ("en", "1/2", "1/2", "", "1|2"),
    ("en", "route 66", "", "", "route 67"),
    ("de", "der Koch, -Ö, e", "Koch|ein Koch", "die Koch|eine Koch", "e|Ö"),
    ("de", "die Tür, -en", "Tuer|TÜR|eine Tür", "Tur|der Tür", "en|Türen"),
    ("de", "der Fuß (¨-e)", "Fuss|FUẞ", "", "e"),
    ("de", "das Wasser", "WASSER", "Waßer|das Waßer|WAẞER", ""),
    ("de", "der Fluss, ¨-e", "Fluss", "Fluß|der Fluß, ¨-e", ""),
    ("de", "das Feuer", "", "Feür", ""),
    ("de", "die Schlossstraße", "Schlossstrasse", "Schloßstraße|Schloßstrasse|Schlosßtraße", ""),
    ("de", "die Größe", "Grösse|Groeße|Groesse", "", ""),
    ("de", "STRASSE", "Straße|Strasse", "", ""),
    ("en", "glass", "", "glaß", ""),
    ("fr", "la moelle", "", "mœlle", ""),
    ("fr", "un oeuf", "un œuf|Œuf", "", ""),
    ("da", "en poet", "", "pøt", ""),
    ("ru", "хлеб", "", "хлёб", ""),
    ("ru", "зелёный", "зеленый", "зёленый", ""),
    ("ro", "școală", "şcoală", "", ""),
    ("de", "Tisch, der", "der Tisch|Tisch", "das Tisch", "der"),
    ("de", "Lampe (f)", "die Lampe", "der Lampe", "f"),
    ("de", "der/die Angestellte", "der Angestellte|die Angestellte", "das Angestellte", "die"),
    ("de", "Lehrer/-in", "Lehrer|Lehrerin", "", "in"),
    ("de", "Schüler*in", "Schüler|Schülerin", "", "in"),
    ("de", "(sich) an|ziehen", "anziehen|sich anziehen", "", "an|sich"),
    ("de", "an/aus", "an|aus", "", ""),
    ("de", "laufen, lief, ist gelaufen", "laufen", "", "ist"),
    ("fr", "l'école (f.)", "une école|l école|lécole|L´ÉCOLE", "un école|ECOLE|l'ècole", "l"),
    ("fr", "heureux/euse", "heureux|heureuse", "", "euse"),
    ("fr", "sportif, -ive", "sportif|sportive", "", "ive"),
    ("fr", "un(e) voisin(e)", "une voisine|le voisin", "", "une"),
    ("fr", "le/la dentiste", "un dentiste|une dentiste", "", "la"),
    ("fr", "un/une élève", "l'élève|élève", "eleve", "un"),
    ("fr", "maison n.f.", "la maison", "le maison", "nf"),
    ("fr", "la soeur", "sœur", "", ""),
    ("fr", "les ciseaux (m pl)", "des ciseaux|ciseaux", "la ciseaux", "pl"),
    ("es", "el/la profesor/a", "la profesora|el profesor", "", "a|la"),
    ("es", "alto(a)", "alto|alta", "altoa", ""),
    ("es", "inglés/a", "inglesa", "ingles", ""),
    ("es", "el agua (f)", "agua|un agua", "la agua", ""),
    ("es", "coche/carro", "carro|coche", "", "carro/coche"),
    ("it", "l'amico/a", "un'amica|amico|un amico", "", ""),
    ("ro", "şarpe", "șarpe|un șarpe", "sarpe", ""),
    ("da", "en ø", "ø|oe", "et ø|o", ""),
    ("tr", "ışık", "IŞIK", "İŞİK|isik", ""),
    ("ru", "берёза", "береза|берё́за", "бирёза", ""),
    ("ru", "чай", "", "чаи", ""),
    ("el", "η γάτα", "ΓΑΤΑ|Η ΓΑΤΑ|μια γάτα", "γατα|ο γάτα", ""),
    ("la", "rēx", "rex", "", ""),
    ("ar", "القَمَر", "قمر|القمر", "", "ال"),
    ("ar", "أسد", "الأسد", "اسد", ""),
    ("he", "סֵפֶר", "ספר|הספר", "", ""),
    ("hi", "दिल", "", "", "दाल"),
    ("ja", "食べる（たべる）", "食べる|タベル", "", "食"),
    ("ja", "食[た]べる", "食べる|たべる", "", "た"),
    ("ja", "勉強（する）", "勉強|勉強する", "", "する"),
    ("ja", "川; 河", "河", "", "川河"),
    ("ja", "～円", "円", "", "～"),
    ("zh", "公共汽车", "公共 汽车", "", "公共火车"),
    ("zh", "狗 (gǒu)", "狗|gǒu", "gou", ""),
    ("zh", "他/她", "她", "", "它"),
    ("en", "ring – rang – rung", "ring|rung", "", "ring rung"),
    ("en", "cut, cut, cut", "cut", "", ""),
    ("en", "petrol station, gas station", "petrol station|gas station", "", "station"),
    ("en", "CD, compact disc", "cd|compact disc", "", ""),
    ("en", "tooth pl. teeth", "tooth", "", "teeth|pl"),
    ("en", "harbour n. B2", "harbour", "", "B2"),
    ("en", "luggage n [U]", "luggage", "", "n"),
    ("en", "give in phr v", "give in", "", "give"),
    ("en", "sing (v) sang, sung", "sing", "", "v"),
    ("es", "poder o:ue", "poder", "", "ue"),
    ("en", "seal²", "seal", "", ""),
    ("en", "car park/parking lot", "car park|parking lot", "", "car park lot"),
    ("de", "danken + Dat.", "danken", "", "Dat"),
    ("de", "s Kind, Pl. Kinder", "das Kind|Kind", "der Kind", "Pl"),
    ("de", "ich/du allein", "ich allein|du allein", "", "ich"),
    ("fr", "aller au parc/stade demain", "aller au parc demain|aller au stade demain", "", "aller au parc"),
    ("fr", "client·e", "client|cliente", "", "e"),
    ("it", "strada s.f.", "la strada", "il strada", "sf"),
    ("cy", "ci eg", "ci", "", "eg"),
    ("la", "lex legis f.", "lex", "", "f"),
    ("ru", "окно okno", "окно", "", "okno"),
    ("zh", "shuǐ (水)", "水|shuǐ", "", ""),
    ("ja", "ご 飯[はん]", "ご飯|ごはん", "", "はん"),
    ("vi", "thuỷ thủ", "thủy thủ", "", ""),
    ("hi", "सुंदर", "सुन्दर", "", ""),
    ("he", "כֻּלָּם", "כולם|כלם", "", ""),
    ("tlh", "la targh", "LA TARGH", "la targ", "el gato"),
]


@pytest.mark.parametrize(("code", "word", "yes", "close", "no"), MARKED, ids=[row[1] for row in MARKED])
def test_guesses_are_marked_as_a_teacher_would(code, word, yes, close, no):
    marks = {"yes": yes, "close": close, "no": no}
    wanted = {guess: verdict for verdict, guesses in marks.items() if guesses for guess in guesses.split("|")}

    assert {guess: judge(guess, word, code) for guess in wanted} == wanted


@pytest.mark.parametrize(
    ("guess", "strictness", "verdict", "reason"),
    [
        ("katze", "standard", "yes", "exact"),
        ("Mieze", "standard", "yes", "alternative"),
        ("Katze", "exact", "close", "missing_article"),
        ("die katze", "exact", "close", "capital"),
        ("eine Katze", "exact", "yes", "exact"),
        ("Kätze", "standard", "close", "accent"),
        ("Kätze", "relaxed", "yes", "accent"),
        ("Katse", "relaxed", "yes", "slip"),
        ("das Katse", "relaxed", "close", "article"),
        ("the cat", "relaxed", "close", "meaning"),
        ("Tatze", "relaxed", "no", "other_word"),
        ("eine Tatze", "standard", "no", "other_word"),
        ("Vogel", "standard", "no", "different"),
    ],
)
def test_the_reason_says_why(guess, strictness, verdict, reason):
    cat = Entry("die Katze / die Mieze", "cat, puss")

    assert assess(guess, cat, "de", strictness, (cat, Entry("die Tatze, -n"))) == Judgement(verdict, reason)


def test_exact_does_not_ask_for_to_or_for_an_article_that_the_entry_lacks():
    assert judge("swim", "to swim", "en", "exact") == judge("perro", "perro", "es", "exact") == "yes"


def test_exact_asks_for_sharp_s_except_in_capitals():
    guesses = ("die Straße", "DIE STRASSE", "die Strasse")

    assert [judge(guess, "die Straße", "de", "exact") for guess in guesses] == ["yes", "yes", "close"]
    assert judge("das Waßer", "das Wasser", "de", "exact") == "close"


@pytest.mark.parametrize(("guess", "word"), [("der Fluß", "der Fluss"), ("der Fuss", "der Fuß")])
def test_the_teacher_can_accept_a_refused_stand_in(guess, word):
    assert judge(guess, with_alternative(word, guess, "de"), "de", "exact") == "yes"


def test_a_practice_page_takes_the_stand_ins_that_the_judge_takes():
    assert {"größe", "grösse", "groeße", "groesse"} <= set(accepted(Entry("die Größe"), "de").answers)
    assert set(accepted(Entry("Größe"), "de", "exact").answers) & {"Groeße", "Grösse", "Groesse"} == {"Groeße"}
    assert "fluß" not in accepted(Entry("der Fluss"), "de").answers


def test_a_meaning_that_looks_like_the_word_is_not_a_forgiven_slip():
    elephant = Entry("el elefante", "elephant")

    assert assess("tiger", Entry("el tigre", "tiger"), "es", "relaxed").reason == Reason.MEANING
    assert assess("elefante", elephant, "es").verdict == Verdict.YES


def test_an_article_can_make_another_word_of_the_deck():
    lake, sea = Entry("der See"), Entry("die See")

    assert assess("die See", lake, "de", deck=(lake, sea)).reason == Reason.OTHER_WORD
    assert assess("das See", lake, "de", deck=(lake, sea)).reason == Reason.ARTICLE
    assert assess("See", lake, "de", deck=(lake, sea)).verdict == Verdict.YES


def test_advice_names_the_language_and_is_silent_on_a_plain_miss():
    assert advice("meaning", "de-AT") == "Right idea, now in German"
    assert advice(Reason.OTHER_WORD, "de") == advice(Reason.EXACT, "de") == ""


@pytest.mark.parametrize(
    ("code", "word", "its_key", "on_card", "hint"),
    [
        ("de", "der Hund, -e", "Hund", "der Hund", "H"),
        ("de", "(sich) aus/ruhen", "ausruhen", "ausruhen", "a"),
        ("en", "to run / to jog", "run", "to run", "r"),
        ("fr", "l’été (m)", "été", "l'été", "é"),
        ("fr", "le/la pilote", "pilote", "le pilote", "p"),
        ("es", "¿Qué tal?", "¿Qué tal?", "¿Qué tal?", "Q"),
        ("ar", "البَيت", "بَيت", "البَيت", "بَ"),
        ("hi", "किताब", "किताब", "किताब", "कि"),
        ("ja", "猫（ねこ）", "猫", "猫", None),
        ("zh", "熊猫", "熊猫", "熊猫", "熊"),
    ],
)
def test_an_entry_gives_its_key_headword_and_hint(code, word, its_key, on_card, hint):
    assert (key(word, code), headword(word, code), first_letter(word, code)) == (its_key, on_card, hint)


@pytest.mark.parametrize(
    ("code", "word", "as_shown"),
    [
        ("de", "das Schloss, ¨-er (Tür)", "das Schloss (Tür)"),
        ("de", "Lampe (f)", "Lampe"),
        ("de", "er/sie malt gern", "er/sie malt gern"),
        ("en", "lorry / truck", "lorry"),
        ("ja", "電車（でんしゃ）", "電車（でんしゃ）"),
        ("zh", "水 shuǐ", "水（shuǐ）"),
    ],
)
def test_an_entry_is_shown_with_its_sense_and_reading(code, word, as_shown):
    assert shown(word, code) == as_shown


def test_a_saying_keeps_its_commas():
    saying = Entry("out of sight, never in mind", category="sayings")

    assert (assess("out of sight", saying, "en").verdict, shown(saying, "en")) == ("no", saying.word)


def test_a_language_is_found_by_code_or_name():
    assert language("de-AT") is language("German") is language("deutsch") is language("DE")
    assert language("he").rtl and "ñ" in language("es").letters
    assert (language("tlh").code, language("tlh").articles) == ("tlh", {})


@pytest.mark.parametrize("name", built_in_decks())
def test_every_built_in_word_is_right_against_itself(name):
    deck = load_deck(name)

    for entry in deck.entries:
        for guess in (entry.word, headword(entry.word, deck.language)):
            assert judge(guess, entry.word, deck.language, "exact") == "yes", entry.word


@seeded
@given(notation, notation, notation, codes, st.sampled_from(["standard", "exact", "relaxed"]))
def test_nothing_makes_the_judge_raise(guess, word, other, code, strictness):
    assert assess(guess, Entry(word, other), code, strictness, (Entry(other),)).verdict in list(Verdict)
    first_letter(word, code)


@seeded
@given(notation.filter(lambda word: any(map(str.isalnum, word))), codes)
def test_any_entry_is_right_against_itself(word, code):
    assert judge(word, word, code) == "yes"


@seeded
@given(
    st.sampled_from(MARKED),
    st.text("abmnfé ,/()-'.", max_size=9).filter(lambda guess: any(map(str.isalpha, guess))),
)
def test_an_added_alternative_is_right_and_so_is_all_that_was(marked, guess):
    code, word, yes, *_ = marked
    widened = with_alternative(word, guess, code)

    assert key(widened, code) == key(word, code)
    for answer in [
        guess,
        headword(word, code),
        *(right for right in yes.split("|") if right and "/" not in right),
    ]:
        assert judge(answer, widened, code) == "yes", widened


def test_control_characters_in_an_entry_are_not_read_as_notation():
    assert headword("der Hu\0n\1d", "de") == "der Hund"


@pytest.mark.parametrize(("guess", "word"), [("$5", "$5 (money)"), ("€ coin", "€ coin / euro"), ("+1", "+1 [slang]")])
def test_a_sign_that_begins_a_word_is_part_of_it(guess, word):
    assert judge(guess, word) == "yes"

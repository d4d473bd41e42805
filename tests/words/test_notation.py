import pytest

from drawgames import judge, load_deck
from drawgames.words.corrections import doubt
from drawgames.words.deck import Entry
from drawgames.words.notation import key, shown, with_alternative

# Language, entry, its key, then guesses that are right and guesses that are not.
COMBINED = [
    ("de", "an/ziehen (sich)", "anziehen", "anziehen|sich anziehen", "sich|an|sich ziehen"),
    ("de", "aus|ruhen, sich", "ausruhen", "sich ausruhen", "sich"),
    ("de", "freuen (sich) (auf + Akk.)", "freuen", "sich freuen|sich freuen auf", "auf|Akk"),
    ("de", "(sich) an-/aus/ziehen", "anziehen", "sich anziehen|sich ausziehen|ausziehen", "an|ziehen"),
    ("de", "starten = los- / abfahren", "starten", "starten|losfahren|abfahren", "los"),
    ("de", "jdn./etw. ab/holen", "abholen", "jemanden abholen|etwas abholen|jdn abholen", "jemanden|etw."),
    ("de", "jdm. etw. schenken", "schenken", "jemandem etwas schenken|etwas schenken", "jemandem"),
    ("de", "r Hund, -e / e Katze, -n", "Hund", "der Hund|die Katze", "der Katze|e"),
    ("de", "Hahn, der (Tier)", "Hahn", "der Hahn", "die Hahn|der|Tier"),
    ("de", "er/sie geht ins Kino/Theater", "er geht ins Kino", "sie geht ins Theater", "er|Theater"),
    ("de", "groß (adj) ≠ klein", "groß", "groß", "klein"),
    ("de", "laut ≠ leise / still", "laut", "laut", "leise|still"),
    ("en", "look after sb / sth", "look after", "look after someone|look after something", "sth|something"),
    ("en", "to hug/embrace sb", "hug", "to hug somebody|embrace someone", "somebody"),
    ("en", "help somebody", "help somebody", "help someone|help sb", "somebody"),
    ("en", "wash/dry one's hands", "wash one's hands", "wash your hands|dry my hands", "wash"),
    ("en", "pull sb's leg", "pull sb's leg", "pull somebody's leg|pull my leg", "pull"),
    ("en", "someone", "someone", "someone", "sb"),
    ("en", "go-went-gone / leave-left-left", "go", "went|leave|left", "go left"),
    ("fr", "habiller (s')", "habiller", "s'habiller|habiller", "s"),
    ("fr", "donner qc à qn", "donner à", "donner quelque chose à quelqu'un|donner qch à qn", "quelqu'un"),
    ("fr", "le/la vendeur/euse", "vendeur", "le vendeur|la vendeuse", "la|euse"),
    ("es", "ayudar a algn", "ayudar a", "ayudar a alguien", "alguien"),
    ("es", "alto(a/os/as)", "alto", "alta|altos|altas", "os"),
    ("es", "lavar (se) / duchar(se)", "lavar", "lavarse|ducharse", "se"),
    ("ja", "九 きゅう/く", "九", "九|きゅう|く", "きゅうく"),
    ("ja", "勉強(する) べんきょう", "勉強", "勉強する|べんきょう", "する"),
    ("ja", "電[でん]車[しゃ] / 列[れっ]車[しゃ]", "電車", "でんしゃ|列車|れっしゃ", "しゃ|でん"),
    ("zh", "他/她 tā", "他", "她|tā|ta1", "ta2"),
    ("zh", "玩(儿) wán v.", "玩", "玩|玩儿|wan2", "儿|v"),
    ("zh", "妈妈 māma, 母亲 mǔqīn", "妈妈", "母亲|ma1ma5|mu3 qin1", "mu2qin1"),
    ("zh", "绿色 lv4se4", "绿色", "lǜsè|lü4 se4", "luse|lv4se"),
    ("zh", "学校 xué xiào", "学校", "xue2xiao4|xuéxiào", "xue4xiao2"),
    ("tr", "i\u0307nek / sığır", "i\u0307nek", "inek|İNEK", "ınek"),
]


@pytest.mark.parametrize(("code", "word", "its_key", "right", "wrong"), COMBINED, ids=[row[1] for row in COMBINED])
def test_notations_combine(code, word, its_key, right, wrong):
    guesses = [*right.split("|"), *wrong.split("|")]

    assert [guess for guess in guesses if judge(guess, word, code)] == right.split("|")
    assert key(word, code) == its_key


@pytest.mark.parametrize(
    ("code", "phrase"),
    [
        ("de", "Messer, Gabel und Löffel"),
        ("de", "der Vater, die Mutter und das Kind"),
        ("en", "knife, fork, and spoon"),
        ("fr", "bleu, blanc ou rouge"),
        ("ru", "нож, вилка и ложка"),
    ],
)
def test_a_list_joined_by_and_or_or_is_one_phrase(code, phrase):
    [entry] = load_deck([phrase], language=code)

    assert shown(entry, code) == phrase
    assert judge(phrase.replace(",", ""), phrase, code) and not judge(phrase.partition(",")[0], phrase, code)


@pytest.mark.parametrize(
    ("code", "word", "on_card"),
    [
        ("de", "Messer, Gabel, Löffel", "Messer"),
        ("de", "hin und wieder, ab und zu", "hin und wieder"),
        ("de", "der Samstag = der Sonnabend", "der Samstag"),
        ("en", "B&B, bed and breakfast", "B&B"),
        ("en", "salt; pepper / spice", "salt"),
        ("en", "rock/paper/scissors", "rock"),
        ("en", "London - Paris", "London"),
    ],
)
def test_an_entry_that_is_shown_shortened_is_a_doubt(code, word, on_card):
    assert shown(word, code) == on_card
    assert f'shown as "{on_card}"' in doubt(Entry(word), code)


@pytest.mark.parametrize("word", ["le vélo / la bicyclette", "le/la pilote", "le chat, -s", "aider qn", "sportif/ive"])
def test_notation_that_can_mean_only_one_thing_is_no_doubt(word):
    assert doubt(Entry(word), "fr") == ""


@pytest.mark.parametrize("word", ["a(b)" * 99, "a(b)" * 2000, "x ab/cd " * 49, "(" * 199 + "a" + ")" * 199])
def test_an_entry_full_of_notation_is_still_judged(word):
    assert judge(word, word) and not judge("other", word)


@pytest.mark.parametrize(("word", "guess"), [("groß ≠ klein", "riesig"), ("er", "sie lacht"), ("helfen", "jdm helfen")])
def test_an_added_answer_is_not_swallowed_by_the_notation_before_it(word, guess):
    widened = with_alternative(word, guess, "de")

    assert judge(guess, widened, "de") and judge(key(word, "de"), widened, "de")

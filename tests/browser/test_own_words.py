"""A teacher's own list, from the file to the game and to paper."""

import io
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

import drawgames

PAIRS = {"bear": "der Bär", "door": "die Tür", "foot": "der Fuß", "cheese": "der Käse", "bird": "der Vogel"}
LONG_WORDS = [
    "die Geschwindigkeitsbegrenzung",
    "das Streichholzschächtelchen",
    "Wer anderen eine Grube gräbt, fällt selbst hinein",
    "der Hund",
]


def saved(teacher, name):
    return drawgames.load_deck(teacher.home / "decks" / f"{name}.csv").entries


def test_a_windows_file_is_swapped_and_played_and_learns_an_accepted_answer(teacher):
    content = "".join(f"{meaning};{word}\r\n" for meaning, word in PAIRS.items()).encode("cp1252")
    teacher.set_up("Draw Out", "Ana\nBen")
    teacher.upload("Open a file…", "unit4.csv", content)
    teacher.field("Words to draw").select_option(index=0)
    expect(teacher.field("Word 1")).to_have_value("bear")
    teacher.press("Swap columns")
    expect(teacher.field("Word 1")).to_have_value("der Bär")
    expect(teacher.field("Language of the words")).to_have_value("de")
    teacher.press("Use these words", "Start", "Roll the die")
    word = teacher.peek()
    teacher.press("Start drawing")
    teacher.circle(0.5, 0.5, 0.2)

    teacher.type_guess("Ben", "das Dingsbums")
    teacher.press("Accept das Dingsbums", "Add “das Dingsbums” to the deck")
    teacher.sees("Added.")

    (entry,) = [entry for entry in saved(teacher, "unit4") if entry.word.startswith(word)]
    assert PAIRS[entry.meaning] == word
    assert drawgames.judge("Dingsbums", entry.word, language="de") == "yes"
    guess = drawgames.guesses(teacher.home).iloc[-1]
    assert (guess.guess, guess.correct, guess.overruled, guess.language) == ("das Dingsbums", True, True, "de")


def test_a_wrongly_guessed_encoding_is_put_right(teacher):
    teacher.press("Draw Out")
    teacher.upload("Open a file…", "polish.txt", "łyżka\nżaba\nkoń\n".encode("cp1250"))
    teacher.field("If letters look wrong").select_option(label="Cyrillic (Windows)")
    expect(teacher.field("Word 3")).to_have_value("koс")
    teacher.field("If letters look wrong").select_option(label="Central European")

    expect(teacher.field("Word 3")).to_have_value("koń")


def test_edits_outlast_the_choice_of_pictures_and_are_saved(teacher):
    photo = io.BytesIO()
    Image.new("RGB", (40, 30), "teal").save(photo, "PNG")
    teacher.set_up("What's Missing?", words="el perro - dog\nla paz - peace\nmi tío - my uncle\nel sol - sun\nya - now")
    teacher.press("Check and edit")
    teacher.field("Deck name").fill("Week 2")
    teacher.field("Play ya").uncheck()
    teacher.field("Meaning 4").fill("the sun")
    teacher.press("Picture for la paz")
    teacher.field("Search for a picture").fill("dove")
    teacher.screen.get_by_role("button", name=re.compile("^(dove|paloma)")).first.click()
    teacher.press("Picture for el perro", "Back", "Picture for mi tío")
    teacher.upload("Upload my own…", "notes.png", b"no picture")
    expect(teacher.screen.get_by_role("alert")).to_contain_text("not a picture")
    teacher.upload("Upload my own…", "uncle.png", photo.getvalue())
    expect(teacher.screen.locator(".dg-notice")).to_be_empty()
    teacher.press("Use these words")
    teacher.sees("4 words, all with pictures")
    words = teacher.screen.get_by_role("group", name="What was read").get_by_role("term")
    assert words.evaluate_all("words => words.map(word => word.scrollWidth <= word.clientWidth)") == [True] * 3

    dog, peace, uncle, sun = saved(teacher, "Week 2")
    assert (dog.picture, peace.picture, sun.meaning) == ("1F415", "1F54A", "the sun")
    assert list((teacher.home / "decks").rglob(uncle.picture))


def test_a_file_that_is_no_list_is_refused_and_the_set_up_stays(teacher):
    teacher.set_up("Draw Out", "Ana\nBen\nCleo")
    teacher.upload("Open a file…", "words.csv", b"%PDF-1.7" + bytes(3 * 2**20))

    expect(teacher.screen.get_by_role("alert")).to_contain_text("words.csv is a PDF")
    expect(teacher.field("Players")).to_have_value("Ana\nBen\nCleo")


@pytest.mark.parametrize(("game", "leaves"), [("Draw Out", 2), ("What's Missing?", 3)])
def test_printed_cards_fit_a4_and_letter_and_cut_off_no_word(teacher, browser, game, leaves):
    teacher.set_up(game, words="\n".join(f"{word} {letter}" for word in LONG_WORDS for letter in "ABCDEFGHIJKLMNO"))
    teacher.press("Print cards")
    printer = teacher.screen.locator("iframe.dg-printer")
    with browser.new_context() as context:
        paper = context.new_page()
        paper.set_content(printer.get_attribute("srcdoc"))
        cut_off = "boxes => boxes.filter(box => box.scrollHeight > box.clientHeight + 1).map(box => box.innerText)"

        assert paper.locator("li, p").evaluate_all(cut_off) == []
        sizes = "words => words.map(word => parseFloat(getComputedStyle(word).fontSize) * 0.75)"
        assert min(paper.locator(".dg-fitted > bdi").evaluate_all(sizes)) >= 9
        for size in ("A4", "Letter"):
            assert len(re.findall(rb"/Type /Page\b", paper.pdf(format=size))) == leaves


def test_the_warm_up_and_the_word_bank_show_the_games_words(teacher):
    teacher.set_up("Draw Out", "Ana\nBen", "\n".join(LONG_WORDS), {"Warm up": True, "Keep a word bank": True})
    teacher.press("Start")
    expect(teacher.screen.locator(".dg-warm-up b")).to_have_count(len(LONG_WORDS))
    assert set(teacher.screen.locator(".dg-warm-up b").all_inner_texts()) == set(LONG_WORDS)
    teacher.press("Start the game", "Roll the die", "Start drawing")

    expect(teacher.screen.get_by_role("list", name="Word bank").get_by_role("listitem")).to_have_count(len(LONG_WORDS))

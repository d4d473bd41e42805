"""Quick Recall to its end on phones and on whiteboards, and typing while a question gives way to a drawing."""

import pytest
from playwright.sync_api import expect

import drawgames
from tests.browser.phones import Phone, invitation

WORDS = {"hedgehog": "der Igel", "gull": "die Möwe", "egg": "das Ei"}
LIST = "\n".join(f"{word} - {meaning}" for meaning, word in WORDS.items())


@pytest.fixture
def join(teacher, browser):
    """From set-up to the game's first screen."""
    phones = []

    def join(*names):
        teacher.press("Start")
        address, code = invitation(teacher)
        phones.extend(Phone(browser, address).join(code, name) for name in names)
        teacher.press("Start")
        teacher.sees("Ready to play?")
        return phones

    yield join
    for phone in phones:
        phone.saw_no_trouble()
        phone.page.context.close()


def asked(phone):
    return WORDS[phone.page.locator("#question .dg-meant").inner_text()]


def answer(phone, text):
    """With the keyboard alone, so it fails unless the box has kept its focus."""
    question = phone.page.locator("#question [id^=asked]").element_handle()
    expect(phone.field("Your answer")).to_be_focused()
    phone.page.keyboard.type(text + "\n")
    question.wait_for_element_state("hidden")


def test_two_phones_uncover_the_wall_with_enter_alone(teacher, join, audit):
    teacher.set_up("Quick Recall", "Ana\nBen", LIST)
    ana, ben = join("Ana", "Ben")
    teacher.press("Start")
    audit(ana, "What is the word?")
    missed = asked(ana)
    answer(ana, "der Tisch")
    audit(ana, "Type it once")
    answer(ana, missed)
    for _ in WORDS:
        answer(ben, asked(ben))
    audit(teacher, "Class: 3 of 6")
    expect(teacher.screen.locator(".dg-recall-wall .dg-open")).to_have_count(1)
    assert not any(word in teacher.html() for word in WORDS.values())
    for _ in WORDS:
        answer(ana, asked(ana))

    teacher.sees("We have reached our goal!")
    expect(teacher.screen.locator(".dg-recall-wall .dg-open")).to_have_count(3)
    teacher.press("Finish the game")
    audit(teacher, "1 of 2 today")
    expect(teacher.screen.get_by_role("listitem").filter(has_text=missed)).to_contain_text("1 of 2 today")
    ana.sees("Well played!")


def test_the_class_writes_on_whiteboards(teacher, audit):
    teacher.stop_the_clock()
    teacher.set_up("Quick Recall", "Ana\nBen", LIST)
    teacher.field("How the class plays").select_option(label="Whiteboards: all write")
    teacher.press("Start")
    teacher.sees("Ready to play?")
    teacher.press("Start")
    for mark in ("All", "Few", "Most", "All"):
        audit(teacher, "Write the word on your board!", once="write")
        word = WORDS[teacher.screen.locator(".dg-cue").inner_text()]
        assert word not in teacher.html()
        teacher.press("Boards up!", "Show the answer")
        audit(teacher, word, once="answer")
        teacher.press(mark, "Next")

    teacher.sees("Few today")
    assert drawgames.board_marks(teacher.home).mark.tolist() == ["all", "few", "most", "all"]


def test_a_word_begun_for_a_question_never_lands_in_the_next_guess(teacher, join):
    teacher.set_up("Everyone Plays", "Ana\nBen\nCleo", LIST, {"Seconds to guess": 300, "Minutes to play": 600})
    phones = join("Ana", "Ben", "Cleo")
    teacher.press("Start")
    secrets = {phone: phone.secret() for phone in phones}
    for phone in phones:
        phone.stroke((0.2, 0.8), (0.5, 0.2), (0.8, 0.8))
        phone.press("Finished")
    teacher.sees("What is it?")
    teacher.press("Give help", "Show the word")
    first = teacher.screen.locator(".dg-word").inner_text()
    typists = [phone for phone in phones if secrets[phone] != first]
    for phone in typists:
        # The page's clock stands still, so the keys follow each other however slow the machine is.
        phone.page.evaluate("() => { window.held = performance.now(); performance.now = () => held; }")
        expect(phone.field("Your answer")).to_be_focused()
        phone.page.keyboard.type(first[:3])
    teacher.press("Next")
    teacher.sees("What is it?")
    for phone in typists:
        expect(phone.page.get_by_text("Type it once")).to_have_count(0)
    guesser = next(phone for phone in typists if phone.field("Your guess").count())
    box = guesser.field("Your guess")
    expect(box).to_be_focused()
    guesser.page.keyboard.type(first[3:] + "\n")
    expect(box).to_have_value("")

    guesser.page.keyboard.type("der Tisch\n")
    guesser.sees("2 tries left")
    expect(guesser.page.get_by_role("list", name="Your guesses").locator("bdi")).to_have_text(["der Tisch"])

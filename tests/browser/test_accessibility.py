"""One tour of every screen with axe-core, and play by keyboard, by screen reader and without motion."""

import re
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from tests.browser.audit import MOVING, SERIOUS_FAULTS
from tests.browser.classroom import Hands
from tests.browser.phones import Phone, invitation
from tests.play import RecordedPlay, small_game

# What a screen reader does: it watches the live regions that are there now, and speaks what is added to them.
LISTEN = """(region) => {
    window.spoken = [];
    const speak = (changes) => spoken.push(...changes.flatMap((one) => [...one.addedNodes].map((n) => n.textContent)));
    window.reader?.disconnect();
    (window.reader = new MutationObserver(speak)).observe(region, { childList: true });
}"""
WORDS = "der Igel - hedgehog\ndie Möwe - gull\ndas Ei - egg\nder Hut - hat\ndie Wolke - cloud\nder Besen - broom"


@pytest.fixture
def past():
    return lambda folder: small_game(RecordedPlay(folder)).lesson.close()


def listen(hands):
    hands.screen.locator(".dg-announcer[aria-live=polite]").evaluate(LISTEN)


def hears(hands, pattern):
    for _ in range(150):
        spoken = hands.screen.locator("html").evaluate("() => spoken")
        if any(re.search(pattern, line) for line in spoken):
            return
        hands.page.wait_for_timeout(100)
    raise AssertionError(f"{pattern} is not among {spoken}")


def tab_to(hands, control):
    expect(control).to_be_visible()
    for _ in range(60):
        if control.evaluate("control => control === document.activeElement"):
            return
        hands.page.keyboard.press("Tab")
        assert hands.screen.locator(":focus:not(.dg *, body)").count() == 0, "The focus is on something that is covered"
    raise AssertionError(f"The Tab key never reaches {control}")


def key_in(hands, *buttons):
    for name in buttons:
        tab_to(hands, hands.button(name))
        expect(hands.button(name)).to_be_enabled()
        hands.page.keyboard.press("Enter")


def type_in(hands, label, text):
    tab_to(hands, hands.field(label))
    hands.page.keyboard.type(text)


def test_a_fault_would_be_found(teacher, audit):
    audit(teacher, "Roll, draw your word")
    spoil = "button => (button.style.color = '#d9652f', button.nextElementSibling.role = 'x')"
    teacher.button("Draw Out").evaluate(spoil)
    faults = teacher.screen.locator(".dg-stage").evaluate(SERIOUS_FAULTS)
    teacher.press("Draw Out")
    teacher.sees("1. Class")

    assert {fault.split(":")[0] for fault in faults} == {"aria-roles", "color-contrast"}


def test_results_and_the_pages_that_they_save(teacher, audit, tmp_path):
    audit(teacher, "Roll, draw your word")
    teacher.press("Results")
    audit(teacher, "Teach these 3 words again")
    for button, text in [
        ("Scores", "Ben wins!"),
        ("Difficulty chart", "How hard"),
        ("Every word", "der Hund"),
        ("das Pferd", "Back"),
        ("Drawings", "Choose a drawing"),
        ("Replay die Katze", "Drawn by"),
        ("Which pupils?", "Names are covered"),
        ("Show the pupils", "Dee"),
        ("Dee", "to practise"),
        ("Picture dictionary", "most quickly guessed"),
        ("Print and save", "For your pupils"),
    ]:
        key_in(teacher, button)
        expect(teacher.screen.locator("[aria-busy=true]")).to_have_count(0)
        audit(teacher, text)

    for button, name in [("the report", "report.html"), ("a practice page", "practice.html"), ("pupils' pages", "zip")]:
        with teacher.page.expect_download() as saving:
            teacher.press(f"Save {button}")
        saving.value.save_as(tmp_path / name)
    with ZipFile(tmp_path / "zip") as pupils:
        pupils.extractall(tmp_path)
    with teacher.page.context.new_page() as page:
        for name in ("report.html", "practice.html", "Ben/my_words.html"):
            page.goto((tmp_path / name).as_uri())
            audit(Hands(page, page), re.compile("Hund|Practise our words"))


def test_classes_and_words(teacher, audit):
    key_in(teacher, "Classes and backups", "Ana")
    audit(teacher, "Same pupil as")
    teacher.press("Delete pupil…")
    audit(teacher, "for good?")
    key_in(teacher, "Cancel", "Restore…")
    audit(teacher, "Restore a backup")
    teacher.go_home()
    teacher.set_up("Draw Out", "Ana\nBen", WORDS, {"Seconds to peek": 1})
    audit(teacher, "6 words")
    teacher.press("How to play")
    audit(teacher, "Close")
    key_in(teacher, "Close", "Check and edit")
    audit(teacher, "Check your words")
    teacher.press("Picture for der Igel")
    audit(teacher, "A picture for")
    teacher.press("Back", "Cancel")
    teacher.sees("1. Class")


def test_draw_out_by_keyboard_and_screen_reader(teacher, audit):
    teacher.be_clumsy()
    teacher.set_up("Draw Out", "Ana\nBen", WORDS, {"Warm up": True, "Seconds to draw": 1, "after the hint": 600})
    key_in(teacher, "Start")
    audit(teacher, "Warm-up")
    listen(teacher)
    key_in(teacher, "Start the game")
    audit(teacher, "Ready to play?")
    expect(teacher.button("Roll the die")).to_be_focused()
    teacher.page.keyboard.press("Enter")
    hears(teacher, "Ana draws")
    audit(teacher, "look away!")
    key_in(teacher, "Start drawing")
    hears(teacher, "Time is up")
    audit(teacher, "Time is up")
    key_in(teacher, "Show first letter")
    hears(teacher, "It starts with")
    type_in(teacher, "Type a guess", "Quatsch\n")
    hears(teacher, "Quatsch No")
    audit(teacher, "Quatsch")
    key_in(teacher, "Teacher")
    audit(teacher, "Call a foul")
    teacher.page.keyboard.press("Escape")
    key_in(teacher, "Ben")
    hears(teacher, "Ben got it")
    hears(teacher, "Next:.*Ben")
    audit(teacher, "Ben got it")
    teacher.page.emulate_media(reduced_motion="no-preference")
    assert "dg-piece" in teacher.screen.locator(".dg-stage").evaluate(MOVING)
    key_in(teacher, "Teacher", "End the game")
    audit(teacher, "Ended early")


def test_whats_missing_by_keyboard_and_screen_reader(teacher, audit):
    listen(teacher)
    key_in(teacher, "What's Missing?")
    teacher.field("Class name").fill("8C")
    teacher.field("Players").fill("Ana\nBen")
    audit(teacher, "1. Class")
    key_in(teacher, "Start", "Take a card", "Show my card")
    card = teacher.screen.get_by_role("group", name="Your card")
    tab_to(teacher, card)
    teacher.page.keyboard.press("ArrowLeft")
    expect(card).to_have_attribute("style", re.compile(r"--x: 0\.48"))
    audit(teacher, "Drag the card")
    key_in(teacher, "Turn left", "Start drawing")
    audit(teacher, "No guessing yet")
    key_in(teacher, "Finished: let them guess", "No")
    hears(teacher, "^No$")
    audit(teacher, "Who got it?")
    key_in(teacher, "Ben" if teacher.button("Ben").count() else "Yes")
    hears(teacher, "wins the card")
    audit(teacher, "wins the card")
    teacher.go_home()
    teacher.screen.get_by_role("button", name="Unfinished games").click()
    audit(teacher, "Dismiss ends a game")


def test_tables_with_the_pupils_page_and_the_remote(browser, teacher, audit, request):
    teacher.set_up("Draw Out", "Gus\nHana", WORDS, {"Warm up": False, "Seconds to draw": 600})
    teacher.field("Class name").fill("Tables")
    teacher.press("Pupils' devices")
    address, code = invitation(teacher)
    phones = first, second, remote = [Phone(browser, address) for _ in range(3)]
    for phone in phones:
        request.addfinalizer(phone.page.context.close)
    audit(first, "Room code")
    type_in(first, "Room code", f"{code}\n")
    audit(first, "Tap your name")
    type_in(first, "Gus", " ")
    key_in(first, "Join")
    audit(first, "You are in!")
    second.join(code, "Hana")
    teacher.press("Play at tables")
    audit(teacher, "2 pupils at 1 table")
    remote.press("I am the teacher")
    audit(remote, "Pair your remote")
    teacher.press("Room")
    type_in(teacher, "The number on your phone", remote.page.inner_text(".dg-code") + "\n")
    audit(teacher, "One is connected")
    teacher.screen.get_by_role("dialog").get_by_role("button", name="can't connect").click()
    audit(teacher, "Same Wi-Fi")
    teacher.page.keyboard.press("Escape")
    teacher.page.keyboard.press("Escape")
    listen(first)
    listen(second)
    teacher.press("Start")
    for phone in (first, second):
        phone.sees("Table 1")

    drawer, guesser = (first, second) if first.button("Roll the die").count() else (second, first)
    hears(drawer, "Roll the die")
    key_in(drawer, "Roll the die")
    hears(drawer, "Your turn")
    hears(guesser, "draws")
    audit(drawer, "Your secret word")
    audit(guesser, "draws")
    key_in(drawer, "Start drawing")
    audit(drawer, "Draw:")
    drawer.stroke((0.2, 0.1), (0.2, 0.9))
    type_in(guesser, "Your guess", "Quatsch\n")
    hears(guesser, "No Quatsch")
    audit(guesser, "Quatsch")
    audit(remote, "Quatsch")
    teacher.press("Table 1")
    audit(teacher, "Who said it aloud?")
    guesser.guess(drawer.secret())
    hears(guesser, "got it first")
    audit(guesser, "got it first")
    remote.press("End the game")
    audit(guesser, "Words I know")
    teacher.press("See the gallery")
    audit(teacher, "The winners")

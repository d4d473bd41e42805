"""Everyone Plays to its end: with six phones and a clicker, and on whiteboards."""

import pytest
from playwright.sync_api import expect

import drawgames
from tests.browser.phones import Phone, invitation

NAMES = ["Ana", "Ben", "Cleo", "Dev", "Eli", "Fay"]
WORDS = "der Igel - hedgehog\ndie Möwe - gull\ndas Ei - egg\nder Hut - hat"
# Headless browsers have neither loudspeakers nor voices, so these write down what would be heard.
EARS = """() => {
    window.heard = [];
    OscillatorNode.prototype.start = function () { heard.push(this.type); };
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    const voices = [{ lang: "de-DE", localService: false }, { lang: "de-AT", localService: true }];
    const speak = ({ text, voice }) => heard.push(`${voice.lang}: ${text}`);
    Object.assign(speechSynthesis, { getVoices: () => voices, speak });
}"""


def heard(teacher):
    return teacher.screen.locator("html").evaluate("() => heard.splice(0)")


def click_on(teacher, to):
    teacher.page.keyboard.press("PageDown")
    teacher.sees(to)


@pytest.fixture
def phones(teacher, browser):
    unhurried = {"On devices: seconds to draw": 600, "Seconds to guess": 300, "Minutes to play": 600}
    teacher.set_up("Everyone Plays", "\n".join(NAMES), WORDS, unhurried)
    teacher.press("Start")
    address, code = invitation(teacher)
    phones = [Phone(browser, address).join(code, name) for name in NAMES]
    yield phones
    for phone in phones:
        phone.saw_no_trouble()
        phone.page.context.close()


def test_six_phones_play_to_the_podium(teacher, phones, audit):
    audit(teacher, "Copy link")
    teacher.press("Start")
    audit(teacher, "Ready to play?")
    click_on(teacher, "Everyone draws!")
    words = {phone: phone.secret() for phone in phones}
    audit(phones[0], "Draw:")
    phones[0].fits(phones[0].button("Finished"))
    for place, phone in enumerate(phones):
        phone.stroke((0.2, 0.8), (0.3 + place / 20, 0.2), (0.8, 0.8), (0.2, 0.8))
        phone.press("Finished")

    for _ in range(4):
        teacher.sees("What is it?")
        for phone in phones:
            expect(phone.page.locator(".dg-answer, #my-count").first).to_be_visible()
        drawers = [phone for phone in phones if phone.page.locator("#my-count").count()]
        word, viewers = words[drawers[0]], [phone for phone in phones if phone not in drawers]
        assert word not in teacher.html() and not any(phone.traffic.holds(word) for phone in viewers)
        viewers[0].guess("der Tisch")
        audit(viewers[0], "2 tries left", once="tries")
        viewers[0].fits(viewers[0].button("Guess"), viewers[0].page.locator("#drawings"))
        for phone in viewers:
            phone.guess(word)
        audit(teacher, f"{len(viewers)} of {len(viewers)} got it", once="reveal")
        audit(viewers[0], "Yes, you have it!", once="reveal")
        teacher.page.keyboard.press("PageDown")
        expect(teacher.screen.get_by_text("got it").and_(teacher.screen.locator("h2"))).to_be_hidden()

    audit(teacher, "The last minute")
    audit(phones[0], "What is the word?")
    teacher.press("Finish the game")
    audit(teacher, "Our best drawings")
    audit(phones[0], "Well played!")
    attempts = drawgames.attempts(teacher.home)
    assert (len(attempts), attempts.correct.all(), attempts.drawer.nunique()) == (18, True, 6)
    teacher.press("Play again")
    teacher.sees("6 joined")
    teacher.press("Start")
    teacher.sees("Ready to play?")


def test_one_draws_and_all_write_on_whiteboards(teacher, audit):
    teacher.stop_the_clock()
    teacher.set_up("Everyone Plays", "\n".join(NAMES), WORDS)
    teacher.field("How the class plays").select_option(label="Whiteboards: one draws, all write")
    teacher.press("Start")
    teacher.sees("Ready to play?")
    teacher.press("Start")
    for mark in ("All", "Few", "Most", "All", "Most"):
        audit(teacher, "look away!", once="peek")
        word = teacher.peek()
        click_on(teacher, "Write the word on your board!")
        expect(teacher.screen.locator(".dg-peek b")).to_have_count(0, timeout=1500)
        teacher.circle(0.5, 0.5, 0.2)
        audit(teacher, "Write the word on your board!", once="write")
        teacher.press("Pens down", "Boards up!", "Show the answer")
        audit(teacher, word, once="answer")
        teacher.press(mark, "Next")

    teacher.sees("The class scored 15 of 20!")
    assert drawgames.board_marks(teacher.home).mark.tolist() == ["all", "few", "most", "all", "most"]


def test_words_are_spoken_by_a_local_voice_until_the_sound_is_muted(teacher, audit):
    teacher.screen.locator("html").evaluate(EARS)
    teacher.stop_the_clock()
    teacher.set_up("Everyone Plays", "\n".join(NAMES), WORDS)
    teacher.field("How the class plays").select_option(label="Whiteboards: hear it, draw it")
    teacher.press("Start", "Start")
    audit(teacher, "Draw it on your board!")
    word = teacher.screen.locator(".dg-word").inner_text()
    assert heard(teacher) == [f"de-AT: {word}"]
    click_on(teacher, "Show the answer")
    click_on(teacher, "About half")
    teacher.press("All")
    audit(teacher, "Class: 4")
    assert "triangle" in heard(teacher)

    teacher.press("Mute", "Next", "Boards up!", "Show the answer", "All")
    teacher.sees("Class: 8")
    assert heard(teacher) == []
    teacher.reload()
    expect(teacher.screen.locator("#dg-mute[data-muted]")).to_be_visible()

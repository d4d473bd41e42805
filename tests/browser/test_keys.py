"""The keyboard and a presenter's clicker, on the real screens, with the browser's clock in the test's hands."""

import pytest

from drawgames.jupyter.panel import Panel
from tests.classroom import WORDS, Teacher

WIRE = """async (script) => {
    const widget = (await import(URL.createObjectURL(new Blob([script], { type: "text/javascript" })))).default;
    Object.assign(window, { sent: [], state: { html: "", timer: {} }, hear: {} });
    const model = { get: (name) => state[name], on: (name, job) => (hear[name] = job), send: (one) => sent.push(one) };
    widget.render({ model, el: document.querySelector(".dg-contents") });
}"""
SHOW = """([messages, html]) => {
    messages.forEach((message) => hear["msg:custom"]({ ...message, tab: undefined }));
    state.html = html;
    hear["change:html"]();
}"""


class Projector:
    """Carries messages between the page and the lesson, as Jupyter would."""

    def __init__(self, page, teacher):
        self.page, self.teacher = page, teacher
        frame = '<div class="dg dg-stage"><div class="dg-frame"><div class="dg-contents"></div></div></div>'
        body = f"<!doctype html><style>{Panel._css}</style>{frame}"
        # A page needs an address to have storage. Nothing is fetched from it.
        page.route("**/*", lambda route: route.fulfill(body=body, content_type="text/html; charset=utf-8"))
        page.goto("http://127.0.0.1/")
        page.clock.install(time=0)
        page.clock.pause_at(60)
        page.evaluate(WIRE, Panel._esm)
        self.catch_up()

    def catch_up(self):
        for action in self.page.evaluate("() => sent.splice(0)"):
            if "id" in action:
                self.teacher.deliver(action)
        self.page.evaluate(SHOW, [self.teacher.messages, self.teacher.html])
        self.teacher.messages.clear()

    def wait(self, seconds):
        self.page.clock.run_for(round(seconds * 1000))

    def key(self, key):
        self.page.keyboard.press(key)
        self.wait(0.01)
        self.catch_up()

    def focus(self, name):
        self.page.get_by_role("button", name=name, exact=True).focus()

    @property
    def peek(self):
        return self.page.locator(".dg-peek").inner_text()


@pytest.fixture
def teacher(tmp_path):
    teacher = Teacher(tmp_path)
    yield teacher
    teacher.close()


@pytest.fixture
def page(browser):
    with browser.new_page(reduced_motion="reduce") as page:
        yield page


def test_the_keyboard_moves_on_to_the_button_that_its_press_brought(teacher, page):
    projector = Projector(page, teacher.set_up().press("Start"))
    projector.focus("Roll the die")
    projector.key("Enter")
    projector.wait(1.1)
    projector.key("Enter")

    assert projector.peek


def test_the_keyboard_does_not_move_on_to_a_button_that_the_bell_brought(teacher, page):
    teacher.set_up(Seconds_to_draw=1, Seconds_after_the_hint=1).press("Start", "Roll the die", "Start drawing")
    projector = Projector(page, teacher.wait(1.5))
    projector.focus("Show first letter")
    projector.key("Enter")
    teacher.wait(1.5).wait(3)
    projector.catch_up()
    projector.wait(3)
    projector.key("Space")

    assert "Roll the die" in teacher.buttons()


def test_a_button_that_was_pressed_just_before_the_bell_does_not_lead_the_keyboard_on(teacher, page):
    teacher.set_up("What's Missing?", Seconds_to_guess=1)
    projector = Projector(page, teacher.press("Start", "Take a card", "Start drawing", "Finished: let them guess"))
    projector.focus("No")
    projector.key("Enter")
    teacher.wait(1.5).wait(3)
    projector.catch_up()
    projector.wait(3)
    projector.key("Space")

    assert "Take a card" in teacher.buttons()


def draw_out(teacher):
    return teacher.set_up().press("Start", "Roll the die")


def whiteboards(teacher):
    teacher.set_up("Everyone Plays", How_the_class_plays="Whiteboards: one draws, all write")
    return teacher.press("Start", "Start")


@pytest.mark.parametrize("ready", [draw_out, whiteboards])
def test_the_clicker_starts_no_clock_until_the_word_has_been_seen(teacher, page, ready):
    projector = Projector(page, ready(teacher))
    projector.focus("Pause")
    for _ in range(3):
        projector.key("PageDown")
        assert projector.peek and "Start drawing" in teacher.buttons()
        projector.wait(0.4)
    projector.key("PageDown")

    assert not projector.peek and "Start drawing" not in teacher.buttons()


def test_the_clicker_starts_no_clock_during_the_warning(teacher, page):
    teacher.set_up(words=[f"{word} - {meaning}" for word, meaning in WORDS.items()])
    teacher.fill("The drawer learns the word by", "A word sheet").press("Start", "Roll the die")
    projector = Projector(page, teacher)
    projector.focus("See meaning")
    projector.key("Enter")
    projector.wait(1.5)
    projector.key("PageDown")
    projector.wait(1)

    assert projector.peek.split()[0] in WORDS and "Start drawing" in teacher.buttons()


def test_the_clicker_ends_no_pause_during_a_second_peek(teacher, page):
    word = draw_out(teacher).peek()
    teacher.press("Start drawing").messages.clear()
    projector = Projector(page, teacher)
    teacher.press("Peek again")
    projector.catch_up()
    projector.focus("Resume")
    projector.wait(1.5)
    projector.key("PageDown")
    assert "Look away!" in projector.peek
    projector.wait(1)
    projector.key("PageDown")

    assert (projector.peek, "Paused" in teacher.shown) == (word, True)


def test_a_double_press_on_the_clicker_does_not_hide_the_card_unseen(teacher, page):
    projector = Projector(page, teacher.set_up("What's Missing?").press("Start", "Take a card"))
    projector.focus("Pause")
    projector.key("PageDown")
    projector.wait(0.3)
    projector.key("PageDown")
    assert "Start drawing" in teacher.buttons()
    projector.wait(1)
    projector.key("PageDown")

    assert "No guessing yet" in teacher.shown

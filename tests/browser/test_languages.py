"""Every screen that pupils read, in a made-up language that is a third longer than English."""

import re

import pytest
from bs4 import BeautifulSoup

from drawgames import translation
from drawgames.devices.server import FILES
from drawgames.jupyter.panel import Panel
from drawgames.ui.rendering import source
from tests.browser.classroom import PROJECTOR
from tests.browser.phones import SMALL_PHONE
from tests.classroom import WORDS, Teacher
from tests.screens.catalogues import marked
from tests.screens.test_everyone_plays import NAMES, asked, draw, open_room

MADE_UP = "eo"
LOOK_ALIKES = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ", "áƀçđéƒğĥíĵķłɱñóƥʠŕšţúʋŵχýžÁƁÇĐÉƑĞĤÍĴĶŁṀÑÓƤǪŔŠŢÚṼŴẊÝŽ"
)
TEACHERS_OWN = "[popover], .dg-top button, [data-copy], [popovertarget], script, style, [id^=dg-foul]"
LOGO = "#joining > h1, #waiting > h1"
CUT_OFF = """() => [...document.querySelectorAll("button, h1, h2, h3, p, label, summary")].filter((one) => {
    if (!one.checkVisibility() || one.closest(".dg-unseen, .dg-letters, [popover]")) return false;
    const words = document.createRange();
    words.selectNodeContents(one);
    const [text, box] = [words.getBoundingClientRect(), one.getBoundingClientRect()];
    const spills = one.matches("button") && (text.width > box.width + 1 || text.height > box.height + 4);
    const scrolls = one.closest(".dg-scroll, .dg-more, .dg-main, .dg-side, .dg-table");
    return spills || box.right > innerWidth + 1 || box.left < -1 || (!scrolls && box.bottom > innerHeight + 1);
}).map((one) => one.innerText)"""


def made_up(text):
    parts = re.split(r"(%\(\w+\)[sd]|</?\w+>)", text)
    longer = (re.sub(r"\w+", lambda word: word[0] + word[0][: len(word[0]) // 3], part) for part in parts)
    return "".join(
        part if place % 2 else long.translate(LOOK_ALIKES)
        for place, (part, long) in enumerate(zip(parts, longer, strict=True))
    )


class Watched(Teacher):
    """Plays in English, and keeps each page as it would be in another language."""

    def __init__(self, folder, locale):
        self.locale, self.pages = locale, {}
        super().__init__(folder)

    def settle(self):
        super().settle()
        self._on_thread(self._keep)

    def finish(self):
        """A pupil's results are worked out once, in the language of that moment."""
        self.stage.screen.room.locale = self.locale
        self.press("End the game")

    def _keep(self):
        screen, connections = self.stage.screen, self.stage.app.server.connections
        if room := getattr(screen, "room", None):
            was, room.locale = room.locale, self.locale
            if "Lobby" not in type(screen).__name__:
                self.pages[screen.html()] = "projector"
            with translation.in_locale(self.locale):
                self.pages |= {one.page.show().html: "phone" for one in (connections._open if connections else ())}
            room.locale = was


def everyone_plays(teacher):
    drawers = draw(teacher, open_room(teacher))
    word = asked(teacher, drawers)
    right, wrong, _ = [phone for phone in drawers.values() if phone is not drawers[word]]
    right.guess(word), wrong.guess(word + "s")
    teacher.press("Give help", "Show the word").finish()


def whiteboards(teacher):
    teacher.set_up("Everyone Plays", How_the_class_plays="Whiteboards: one draws, all write", Warm_up=True)
    teacher.press("Start", "Start the game", "Start").peek()
    teacher.press("Start drawing").scribble().press("Pens down", "Boards up!", "Show the answer", "Most").finish()


def quick_recall(teacher):
    teacher.set_up("Quick Recall").press("Start")
    ana, _ = teacher.phone("Ana"), teacher.phone("Ben")
    teacher.press("Start", "Start")
    ana.press("I don't know")
    teacher.finish()


def draw_out(teacher):
    teacher.set_up().press("Start").types("Ben", teacher.draw()).draw()
    teacher.types("Cy", "walrus!!s").wait(61).finish()


def whats_missing(teacher):
    teacher.set_up("What's Missing?").press("Pupils' devices")
    phones = [teacher.phone(name) for name in NAMES[:3]]
    teacher.press("Start")
    for _ in range(4):
        for hands in (teacher, *phones):
            for name in [
                name for name in ("Take a card", "Start drawing", "Finished", "Show my page") if name in hands.buttons()
            ][:1]:
                hands.press(name)
                if name == "Start drawing":
                    hands.scribble()
    teacher.wait(50).finish()


def pages_in(locale, folder, play):
    teacher = Watched(folder, locale)
    try:
        play(teacher)
    finally:
        teacher.close()
    return teacher.pages


def show(page, html, where):
    page.set_viewport_size(SMALL_PHONE if where == "phone" else PROJECTOR)
    frame = f'<div class="dg dg-stage" style="height: 100vh"><div class="dg-frame">{html}</div></div>'
    style, body = (source(*FILES["page.css"][1]), html) if where == "phone" else (Panel._css, frame)
    page.set_content(f'<!doctype html><style>{style}</style><body class="dg" style="margin: 0">{body}')


@pytest.mark.parametrize("play", [everyone_plays, quick_recall, whiteboards, draw_out, whats_missing])
def test_no_text_is_unmarked_or_cut_off(play, browser, tmp_path, monkeypatch):
    texts = {
        text: made_up(text) for message in marked() for text in ([message] if isinstance(message, str) else message)
    }
    real = translation._catalogue

    class Catalogue:
        gettext = staticmethod(lambda text: texts.get(text, text))
        pgettext = staticmethod(lambda use, text: texts.get(text, text))
        ngettext = staticmethod(lambda one, several, number: texts.get(one if number == 1 else several, one))

    monkeypatch.setattr(translation, "_catalogue", lambda locale: Catalogue if locale == MADE_UP else real(locale))
    pages, english, cut_off = pages_in(MADE_UP, tmp_path, play), set(), set()
    with browser.new_page(reduced_motion="reduce") as page:
        for html, where in pages.items():
            soup = BeautifulSoup(html, "html.parser")
            for part in soup.select(f"{TEACHERS_OWN}, {LOGO}"):
                part.extract()
            for letter in soup.select("mark"):  # In a word that is to be copied.
                letter.unwrap()
            soup.smooth()
            labels = [one.get(name, "") for one in soup.find_all() for name in ("aria-label", "placeholder", "alt")]
            english |= set(re.findall("[A-Za-z]{2,}", " ".join([soup.get_text(" "), *labels])))
            show(page, html, where)
            cut_off |= {f"{where}: {text}" for text in page.evaluate(CUT_OFF)}

    own = re.compile("|".join([*WORDS, *NAMES, "creativecommons|org|licenses|by|sa|Accept|Reject"]))
    assert (len(pages) > 6, {word for word in english if not own.match(word)}, cut_off) == (True, set(), set())

"""Chooses an entry's picture: OpenMoji's, a photo, one drawn here, or the class's best drawing."""

from collections.abc import Callable
from contextlib import closing
from functools import partial

from drawgames.engine.ink import Sheet, Stroke, picture
from drawgames.engine.values import Refused
from drawgames.lesson.lesson import Lesson
from drawgames.record import classes
from drawgames.record.store import Record
from drawgames.screens.screen import App, Screen
from drawgames.ui.actions import Ink, Upload, handles
from drawgames.ui.picture import Easel, as_png
from drawgames.words.deck import Entry
from drawgames.words.notation import key
from drawgames.words.own_pictures import store_picture
from drawgames.words.picture_names import search_pictures


class UploadPicture(Upload, frozen=True):
    pass


class PictureScreen(Screen):
    def __init__(self, app: App, over: Screen, entry: Entry, language: str, done: Callable[[str | None], None]) -> None:
        super().__init__(app)
        self.over, self.entry, self.language, self.done = over, entry, language, done
        wordings = (key(entry, language), key(entry.meaning, "en")) if entry.word else ("",)
        self.search = next((text for text in wordings if text and search_pictures(text, language)), wordings[0])
        self.sheet, self.drawing = Sheet(), False

    def html(self) -> str:
        return self.render(
            "picture_picker.html",
            entry=self.entry,
            language=self.language,
            search=self.search,
            found=search_pictures(self.search, self.language),
            page=Easel(pen_works=True) if self.drawing else None,
            strokes=self.sheet.strokes(),
        )

    def unsaved(self) -> str:
        return self.over.unsaved()

    @handles
    def search_pictures(self, search: str = "") -> None:
        self.search = search

    @handles
    def take_picture(self, picture: str | None) -> None:
        self.done(picture)

    @handles
    def upload(self, file: UploadPicture) -> None:
        self.read_file(file.content, partial(store_picture, file.content, self.app.lesson.home.decks), self.done)

    @handles
    def draw_picture(self, on: bool) -> None:
        self.drawing = on

    @handles
    def draw(self, action: Ink) -> None:
        self.sheet.add(action.mark)
        self.outdate()
        if isinstance(action.mark, Stroke) and action.mark.done:
            self.app.panel.reply(action, "dry", stroke=action.mark.id)

    @handles
    def use_drawing(self) -> None:
        if not self.sheet.has_ink:
            raise Refused("The page is empty. Draw the word first.")
        self.done(store_picture(as_png(self.sheet.strokes()), self.app.lesson.home.decks))

    @handles
    def take_best_drawing(self) -> None:
        visit, word = self.visits, key(self.entry, self.language)
        find = partial(_best_drawing, self.app.lesson, self.app.drafts.chosen, self.language, word)
        self.app.jobs.aside("Looking", lambda _: find(), lambda name: self.done(name) if self.visits == visit else None)


def _best_drawing(lesson: Lesson, class_name: str | None, language: str, word: str) -> str:
    """The chosen class's, or else another's."""
    with closing(Record(lesson.home)) as record:
        named = classes.class_names(record)
        for class_id in sorted(named, key=lambda one: named[one] != class_name):
            best = lesson.progress.of(class_id, record).best_drawing((language, word))
            if best and not best.placement:
                strokes = picture(change for _, change in record.ink(best.game, best.turn))
                return store_picture(as_png(strokes), lesson.home.decks, (best.game, best.turn))
    raise Refused("No class has drawn this word yet. Play it once, or draw it yourself.")

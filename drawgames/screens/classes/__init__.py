"""The "Classes and backups" screen: renaming, merging and deleting, and backing up and restoring."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from functools import partial
from io import BytesIO

from drawgames.engine.values import PupilId, Refused
from drawgames.lesson.set_up import Drafts
from drawgames.record import automatic_backups, backups, classes, erasing
from drawgames.record.home import Home, Progress
from drawgames.screens.screen import App, Screen
from drawgames.ui.actions import Action, Upload, handles


class RestoreFile(Upload, frozen=True):
    def backup(self, _: Home) -> backups.Backup:
        return backups.Backup(self.name, BytesIO(self.content))


class RestoreCopy(Action, frozen=True):
    folder: str

    def backup(self, home: Home) -> backups.Backup:
        return backups.Backup.kept_in(home, self.folder)


class Cancel(Action, frozen=True):
    pass


class Confirm(Action, frozen=True):
    unreadable_too: bool = False
    keep_files: bool = False


@dataclass(frozen=True)
class Confirmation:
    """A change that waits for the teacher's yes. classes_question.html has the words for each `kind`."""

    kind: str
    about: object
    doing: str
    change: Callable[[Confirm, Progress], object]
    done: str
    reach: erasing.Reach | None = None


class ClassesScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.record = app.lesson.record
        self.class_id = last.class_id if (last := self.record.last_played()) else 0
        self.pupil: PupilId = 0
        self.question: Confirmation | None = None
        self.news = ""

    def html(self) -> str:
        names = classes.class_names(self.record)
        if self.class_id not in names:
            self.class_id = next(iter(names), 0)
        return self.render(
            "classes.html",
            classes=names,
            class_id=self.class_id,
            pupils=classes.members(self.record, self.class_id),
            pupil=self.pupil,
            sittings=[rows for rows in self.app.lesson.sittings() if rows[0].class_id == self.class_id],
            copies=automatic_backups.restorable(self.record.home),
            folder=self.record.home.folder,
            question=self.question,
            news=self.news,
            room_open=self.app.server.room is not None,
        )

    @handles
    def show_class(self, value: int = 0) -> None:
        self.class_id, self.pupil, self.news = value, 0, ""

    @handles
    def show_pupil(self, pupil: PupilId) -> None:
        self.pupil, self.news = 0 if self.pupil == pupil else pupil, ""

    @handles
    def rename_pupil(self, pupil: PupilId, name: str = "") -> None:
        classes.rename(self.record, pupil, name)
        if room := self.app.server.room:
            room.take_list(room.seating.listed)
        self.news = "Renamed."

    @handles
    def merge(self, pupil: PupilId, into: PupilId = 0) -> None:
        if not into:
            raise Refused("Choose the pupil's other entry first.")
        classes.check_merge(self.record, pupil, into)
        names = self.record.names()
        about = names[pupil], names[into]
        self._ask(
            Confirmation("merge", about, "Merging", lambda *_: classes.merge(self.record, pupil, into), "Merged.")
        )

    @handles
    def delete_pupil(self, pupil: PupilId) -> None:
        if name := classes.members(self.record, self.class_id).get(pupil):
            self._ask_to_delete("pupil", name, erasing.of_pupil(self.record, pupil))

    @handles
    def delete_game(self, game_id: int) -> None:
        rows = self.app.lesson.sitting(game_id)
        self._ask_to_delete("game", rows, erasing.of_games(rows))

    @handles
    def delete_class(self, class_id: int) -> None:
        if name := classes.class_names(self.record).get(class_id):
            self._ask_to_delete("class", name, erasing.of_class(self.record, class_id))

    @handles
    def restore(self, action: RestoreFile | RestoreCopy) -> None:
        home = self.record.home
        backup = action.backup(home)

        def restore(answer: Confirm, progress: Progress) -> None:
            with self.record.released():
                backup.restore(home, self.app.lesson.clock(), keep_files=answer.keep_files, progress=progress)
            self.app.starter.drafts = Drafts()  # They were of other classes and decks.

        done = "Restored. What it replaced is kept with the automatic backups."
        self.app.jobs.aside(
            "Reading the backup",
            lambda _: backup.replaces(home),
            lambda replaces: self._ask(Confirmation("restore", replaces, "Restoring", restore, done)),
        )

    @handles
    def answer(self, action: Confirm | Cancel) -> None:
        question, self.question = self.question, None
        if question and isinstance(action, Confirm):
            self.app.server.close()  # The room holds names and seats that are about to change.
            self.pupil = 0
            self.app.jobs.aside(
                question.doing, partial(question.change, action), lambda _: self._done(question), alone=True
            )

    @handles
    def back_up(self) -> None:
        self.news = ""
        self.app.jobs.aside("Backing up", self._pack, self._hand_over)

    def _done(self, question: Confirmation) -> None:
        self.news = question.done
        self.app.show(self)

    def _ask(self, question: Confirmation) -> None:
        self.question, self.news = question, ""
        self.outdate()

    def _ask_to_delete(self, kind: str, about: object, deletion: erasing.Deletion) -> None:
        def delete(answer: Confirm, progress: Progress) -> None:
            utc = self.app.lesson.clock()
            erasing.delete(self.record, deletion, utc, unreadable_too=answer.unreadable_too, progress=progress)

        self.app.jobs.aside(
            "Looking through the backups",
            lambda _: erasing.reach(self.record.home, deletion),
            lambda reach: self._ask(Confirmation(kind, about, "Deleting", delete, "Deleted.", reach)),
        )

    def _pack(self, progress: Progress) -> bytes:
        packed = BytesIO()
        backups.back_up(self.record.home, packed, progress)
        return packed.getvalue()

    def _hand_over(self, backup: bytes) -> None:
        # Not .zip, which Safari would unpack.
        name = f"backup {date.fromtimestamp(self.app.lesson.clock())}.drawgames"
        self.app.panel.download(name, backup)
        self.app.panel.tell(f'"{name}" is in your downloads. It holds pupils\' names, so keep it somewhere safe.')

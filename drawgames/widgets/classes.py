"""The "Classes and backups" screen: renaming, merging and deleting, and backing up and restoring."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from functools import partial
from io import BytesIO

from drawgames.record import backups, classes, copies, erasing, merging
from drawgames.rules.terms import PupilId, Refused
from drawgames.widgets.panel import Action
from drawgames.widgets.screen import Desk, Screen
from drawgames.widgets.uploads import LARGEST_UPLOAD


@dataclass(frozen=True)
class Question:
    """A change that waits for the teacher's yes. classes_question.html has the words for each `kind`."""

    kind: str
    about: object
    change: Callable[[Action], object]
    done: str
    reach: erasing.Reach | None = None


class ClassesScreen(Screen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.record = desk.lesson.record
        self.class_id = last.class_id if (last := self.record.last_played()) else 0
        self.pupil: PupilId = 0
        self.question: Question | None = None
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
            sittings=[rows for rows in self.desk.lesson.sittings() if rows[0].class_id == self.class_id],
            copies=copies.restorable(self.record.home),
            folder=self.record.home.folder,
            question=self.question,
            news=self.news,
            room_open=self.desk.hub.room is not None,
            LARGEST_UPLOAD=LARGEST_UPLOAD,
        )

    def on_choose_class(self, action: Action) -> None:
        self.class_id, self.pupil, self.news = int(action["class"]), 0, ""

    def on_choose_pupil(self, action: Action) -> None:
        self.pupil, self.news = 0 if self.pupil == action["pupil"] else action["pupil"], ""

    def on_rename(self, action: Action) -> None:
        classes.rename(self.record, action["pupil"], action["name"])
        if room := self.desk.hub.room:
            room.take_list(room.seating.listed)
        self.news = "Renamed."

    def on_merge(self, action: Action) -> None:
        if not action["into"]:
            raise Refused("Choose the pupil's other entry first.")
        pupil, into, names = action["pupil"], int(action["into"]), self.record.names()
        merging.check(self.record, pupil, into)
        about = (names[pupil], names[into])
        self.question = Question("merge", about, lambda _: merging.merge(self.record, pupil, into), "Merged.")

    def on_delete_pupil(self, action: Action) -> None:
        if name := classes.members(self.record, self.class_id).get(action["pupil"]):
            self._ask_to_delete("pupil", name, erasing.of_pupil(self.record, action["pupil"]))

    def on_delete_game(self, action: Action) -> None:
        rows = self.desk.lesson.sitting(action["game"])
        self._ask_to_delete("game", rows, erasing.of_games(rows))

    def on_delete_class(self, action: Action) -> None:
        if name := classes.class_names(self.record).get(action["class_id"]):
            self._ask_to_delete("class", name, erasing.of_class(self.record, action["class_id"]))

    def _ask_to_delete(self, kind: str, about: object, deletion: erasing.Deletion) -> None:
        def delete(answer: Action) -> None:
            self.desk.hub.close()  # First, or it would store its seats again.
            erasing.delete(self.record, deletion, self.desk.lesson.clock(), unreadable_too="unreadable_too" in answer)

        self.question = Question(kind, about, delete, "Deleted.", erasing.reach(self.record.home, deletion))

    def on_cancel(self, _: Action) -> None:
        self.question = None

    def on_confirm(self, action: Action) -> None:
        question, self.question, self.pupil, self.news = self.question, None, 0, ""
        if question:
            question.change(action)
            self.desk.hub.close()  # The room holds names and seats that have changed.
            self.news = question.done

    def on_back_up(self, action: Action) -> None:
        self.news = ""
        self.desk.panel.tell("Backing up…")
        self.desk.hub.thread.aside(self._pack, partial(self._hand_over, action))

    def on_restore(self, action: Action) -> None:
        self._ask_to_restore(backups.Backup(action["file"]["name"], BytesIO(action["bytes"])))

    def on_restore_copy(self, action: Action) -> None:
        self._ask_to_restore(backups.Backup.kept_in(self.record.home, action["copy"]))

    def _pack(self) -> bytes:
        packed = BytesIO()
        backups.back_up(self.record.home, packed)
        return packed.getvalue()

    def _hand_over(self, action: Action, backup: bytes) -> None:
        # Not .zip, which Safari would unpack.
        name = f"backup {date.fromtimestamp(self.desk.lesson.clock())}.drawgames"
        self.desk.panel.download(action, name, backup)
        self.desk.panel.tell(f'"{name}" is in your downloads. It holds pupils\' names, so keep it somewhere safe.')

    def _ask_to_restore(self, backup: backups.Backup) -> None:
        home = self.record.home

        def restore(answer: Action) -> None:
            with self.record.released():
                backup.restore(home, self.desk.lesson.clock(), keep_files="keep_files" in answer)
            self.desk.drafts.chosen = None
            self.desk.show(self)

        self.news = ""
        done = "Restored. What it replaced is kept with the automatic backups."
        self.question = Question("restore", backup.replaces(home), restore, done)

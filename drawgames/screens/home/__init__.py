"""The home screen."""

import os
from collections import Counter
from dataclasses import dataclass

from drawgames.devices import network
from drawgames.games import GAMES, REVIEW_GAME
from drawgames.lesson import saved_lessons
from drawgames.lesson.memory import DUE
from drawgames.record import classes
from drawgames.record.folder import NOTEBOOKS_VARIABLE
from drawgames.screens.classes import ClassesScreen
from drawgames.screens.decks import MyWordsScreen
from drawgames.screens.results import ResultsScreen
from drawgames.screens.screen import Screen
from drawgames.ui.actions import handles
from drawgames.words.deck import LEVELS

OFFERED_GAMES = 2
OFFERED_CLASSES = 6
OFFERED_LESSONS = 8  # If there are more, the last place is the button that lists them all.
LONGEST_PART = 46
LATELY_SECONDS = 90 * 86400  # Longer than any word waits to be due.


@dataclass
class Offer:
    label: str
    short: str  # For its button on the home screen.
    class_id: int
    lesson: saved_lessons.SavedLesson


class HomeScreen(Screen):
    _worked_out = 0

    def enter(self) -> None:
        self.app.starter.put_away()

    def tick(self) -> None:
        if self._worked_out != self.app.lesson.progress.worked_out:
            self.outdate()

    def html(self) -> str:
        unfinished, room = self.app.lesson.unfinished(), self.app.server.room
        saved = self._saved()
        latest = sorted(saved, key=lambda one: one.lesson.utc)[-OFFERED_LESSONS + (len(saved) > OFFERED_LESSONS) :]
        return self.render(
            "home.html",
            games=GAMES.values(),
            unfinished=unfinished,
            offered=OFFERED_GAMES,
            saved=saved,
            latest=[one for one in saved if one in latest],
            due=self._due(),
            review_game=REVIEW_GAME,
            open_room=room and classes.class_names(self.app.lesson.record)[room.seating.class_id],
            on_hub=network.on_hub(),
            notebooks=os.environ.get(NOTEBOOKS_VARIABLE, "/lab/tree/") + "review.ipynb",
        )

    def _due(self) -> dict[str, int]:
        """How many words, by class. A class that is still being worked out is left out until it is ready."""
        lesson, now = self.app.lesson, self.app.lesson.clock()
        self._worked_out = lesson.progress.worked_out
        games = sorted(lesson.record.games(), key=lambda game: -game.last_played)
        lately = {game.class_name: game.class_id for game in games if now - game.last_played < LATELY_SECONDS}
        ready = {name: lesson.progress.if_ready(lately[name]) for name in list(lately)[:OFFERED_CLASSES]}
        due = {name: len(memory.due_to_review(now)) for name, memory in ready.items() if memory}
        return {name: due[name] for name in sorted(due) if due[name]}

    @handles
    def review_due(self, class_name: str) -> None:
        starter = self.app.starter
        starter.drafts.discard_renamed(class_name)
        starter.open(starter.set_up(REVIEW_GAME, class_name, DUE))

    def _saved(self) -> list[Offer]:
        """Each with the shortest label that no other has."""
        saved = saved_lessons.saved_lessons(self.app.lesson.record)
        wordings = [self._labels(class_name, lesson) for _, class_name, lesson in saved]
        uses = Counter(label for labels in wordings for label in set(labels))
        offers, numbers = [], Counter[str]()
        for (class_id, _, lesson), labels in zip(saved, wordings, strict=True):
            label = next((label for label in labels if uses[label] == 1), labels[-1])
            short = " · ".join(map(_cut, label.split(" · ")))
            numbers[short] += 1
            number = f" ({numbers[short]})" if numbers[short] > 1 else ""
            offers.append(Offer(label + number, short + number, class_id, lesson))
        return offers

    def _labels(self, class_name: str, lesson: saved_lessons.SavedLesson) -> list[str]:
        """From the shortest to the fullest."""
        index, rules = self.app.lesson.deck_index, GAMES[lesson.kind]
        found = lesson.words_now(index)
        words = index.last_seen(lesson.words) if lesson.words else lesson.form.chosen_words()
        deck = self.app.lesson.decks.built_in(rules).get(words.deck) or words.deck
        topics, levels = ", ".join(words.topics), ", ".join(LEVELS.get(level, "") for level in words.levels)
        both = f"{deck}: {topics}" if topics else deck
        wordings = (topics or deck, both, f"{both} ({levels})" if levels else both)
        return [f"{class_name} · {one}{'' if found else ' (deleted)'} · {rules.title}" for one in wordings]

    @handles
    def open_saved(self, class_id: int, lesson: saved_lessons.SavedLesson, remove: bool = False) -> str:
        record = self.app.lesson.record
        if remove:
            saved_lessons.remove(record, class_id, lesson)
        elif name := classes.class_names(record).get(class_id):
            self.app.starter.open_saved(name, lesson)
            words = lesson.words_now(self.app.lesson.deck_index)
            return self.app.lesson.decks.behind_its_file(words.deck) if words else ""
        return ""

    @handles
    def open_my_words(self) -> None:
        self.app.show(MyWordsScreen(self.app))

    @handles
    def open_set_up(self, kind: str) -> None:
        self.app.starter.show(self.app.starter.set_up(GAMES[kind]))

    @handles
    def resume_game(self, game_id: int) -> str:
        return self.app.starter.resume(game_id)

    @handles
    def dismiss(self, game_id: int) -> None:
        self.app.lesson.dismiss(game_id)

    @handles
    def close_room(self) -> str:
        self.app.server.close()
        return "The room is closed. Its link and its code no longer work."

    @handles
    def open_classes(self) -> None:
        self.app.show(ClassesScreen(self.app))

    @handles
    def open_results(self) -> None:
        self.app.show(ResultsScreen(self.app))


def _cut(text: str) -> str:
    """Between words, and in the middle, since like names often differ at their ends."""
    if len(text) <= LONGEST_PART:
        return text
    start, end = text[: LONGEST_PART // 2], text[-LONGEST_PART // 2 :]
    return f"{start.rpartition(' ')[0] or start} … {end.partition(' ')[2] or end}"

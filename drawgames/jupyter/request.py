"""The game that a notebook cell asks for."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from drawgames.engine import new_game
from drawgames.engine.rules import Rules
from drawgames.engine.values import Refused
from drawgames.games import GAMES
from drawgames.lesson.decks import DeckLibrary
from drawgames.lesson.form import SetUpForm, Words
from drawgames.lesson.lists import WordList, load_class, load_deck
from drawgames.lesson.set_up import NEW_CLASS, SetUp
from drawgames.record import classes
from drawgames.record.home import Home
from drawgames.screens.screen import App
from drawgames.words.deck import Deck
from drawgames.words.names import name_key, shown, tell_apart

Pupils = Iterable[str] | str | os.PathLike[str]


@dataclass(frozen=True)
class Request:
    """What is None stays as set-up would have it."""

    kind: str | None
    words: str | Deck | None  # A name, if the home folder has the deck.
    pupils: list[str] | None
    class_name: str | None
    settings: Mapping[str, object]

    @classmethod
    def read(
        cls,
        home: Home,
        game: str | None,
        words: WordList | None,
        pupils: Pupils | None,
        class_name: str | None,
        settings: Mapping[str, object],
    ) -> "Request":
        if class_name is not None and not (isinstance(class_name, str) and shown(class_name)):
            raise ValueError(f'class_name must be a name such as "7B", not {class_name!r}.')
        if game is None and (unplaced := sorted(settings.keys() - {"minutes"})):
            raise ValueError(f'Name the game to give it {unplaced[0]}, as in play("draw_out", {unplaced[0]}=...).')
        request = cls(
            None if game is None else _kind(game),
            None if words is None else _words(home, words),
            None if pupils is None else _names(pupils),
            class_name and shown(class_name),
            settings,
        )
        # A bad setting is refused now, before the cell's last game has been put away.
        SetUpForm().with_settings(request.rules, settings)
        return request

    @property
    def rules(self) -> Rules[Any]:
        return GAMES[self.kind or next(iter(GAMES))]

    def open(self, app: App) -> None:
        """Its first screen or its lobby. With no game, the home screen, and set-up is then filled in."""
        app.show(None)
        set_up = app.starter.set_up(self.rules)
        self._fill_class(app, set_up)
        if self.words:
            index = app.lesson.deck_index
            deck = self.words if isinstance(self.words, str) else index.add(self.words)
            app.drafts.words = index.point_at(Words(deck))
            set_up.take_deck(deck)
        set_up.form = set_up.form.with_settings(self.rules, self.settings)
        offered = set_up.form.choices_offered(self.rules)
        for name, choice in self.rules.plan.choices.items():
            if self.settings.get(name) and name not in offered:
                raise Refused(f"{name} needs another way to play. Give way as one of: {', '.join(choice.ways)}.")
        set_up.keep()
        if self.kind:
            app.starter.resume_or_open(set_up)

    def _fill_class(self, app: App, set_up: SetUp) -> None:
        """Those of a stored class who are not among `pupils` are away today, and stay on its list."""
        stored = classes.class_lists(app.lesson.record)
        known = next((name for name in stored if name_key(name) == name_key(self.class_name or "")), None)
        if self.class_name and not known and not self.pupils:
            others = f", or one of: {', '.join(stored)}" if stored else ""
            raise Refused(f'There is no class "{self.class_name}". Give its pupils too{others}.')
        set_up.show_class(known or (NEW_CLASS if self.pupils else app.drafts.chosen or NEW_CLASS))
        if self.pupils:
            here, listed = set(map(name_key, self.pupils)), stored.get(known or "", [])
            names = listed + [name for name in self.pupils if name_key(name) not in map(name_key, listed)]
            away = [name for name in listed if name_key(name) not in here]
            set_up.change(class_name=known or self.class_name or "", names="\n".join(names), away=away, teams="")


def _kind(game: str) -> str:
    kinds = {_letters(rules.title): kind for kind, rules in GAMES.items()}
    if _letters(str(game)) not in kinds:
        raise ValueError(
            f"There is no game {game!r}. Choose one of: {', '.join(map(repr, GAMES))}. A folder is given as home=..."
        )
    return kinds[_letters(game)]


def _letters(text: str) -> str:
    return "".join(filter(str.isalpha, text.lower()))


def _words(home: Home, words: WordList) -> str | Deck:
    decks = DeckLibrary(home)
    name = words if isinstance(words, str) and decks.has(words) else None
    deck = decks.deck(name) if name else load_deck(words)
    new_game.check_size(len(deck.entries))
    return name or replace(deck, warnings=[])


def _names(pupils: Pupils) -> list[str]:
    if isinstance(pupils, str | os.PathLike):
        return tell_apart(load_class(pupils))
    names = list(pupils) if isinstance(pupils, Iterable) and getattr(pupils, "ndim", 1) == 1 else []
    if len(names) < 2 or not all(isinstance(name, str) for name in names):
        raise ValueError('pupils must be two names or more, such as ["Ana", "Ben"], or the path of a class list.')
    return tell_apart([classes.tidy_name(name) for name in names])

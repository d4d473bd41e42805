"""What the teacher has typed in set-up and not yet played. It stays in memory, since it can hold names."""

from dataclasses import dataclass, field
from datetime import date

from msgspec import structs

from drawgames.lesson.form import PASTED, SetUpForm, Words

NEW_CLASS = ""


@dataclass(frozen=True)
class TypedClass:
    name: str
    names: str
    away: list[str]
    day: date
    stored: list[str]  # The class's list in the record at the time.
    locale: str = ""


@dataclass
class Drafts:
    """The class and the pasted words are shared by the games, in case the teacher opened the wrong one."""

    chosen: str | None = None  # The stored class that is being edited, or NEW_CLASS.
    classes: dict[str, TypedClass] = field(default_factory=dict)
    forms: dict[str, SetUpForm] = field(default_factory=dict)
    last: SetUpForm | None = None
    words: Words | None = None  # From a notebook cell, for whichever game is opened next.

    def keep(self, kind: str, form: SetUpForm, stored: dict[str, list[str]], today: date, *, changed: bool) -> None:
        chosen = self.chosen or NEW_CLASS
        self.classes[chosen] = TypedClass(
            form.class_name, form.names, form.away, today, stored.get(chosen, []), form.locale
        )
        if changed:
            self.forms[kind] = self.last = form

    def discard_renamed(self, chosen: str) -> None:
        """Pressing a class's button brings that class back, and not another that was begun by renaming it."""
        if chosen != NEW_CLASS and chosen in self.classes and self.classes[chosen].name != chosen:
            del self.classes[chosen]

    def played(self, kind: str) -> None:
        """The record now remembers the form."""
        self.forms.pop(kind, None)
        self.last = self.words = None

    def follow_deck(self, old: str, new: str) -> None:
        for form in self.forms.values():
            form.deck = new if form.deck == old else form.deck

    def form_for(self, kind: str, otherwise: SetUpForm) -> SetUpForm:
        form, last = self.forms.get(kind, otherwise), self.last
        if self.words and kind not in self.forms:
            return form.with_words(self.words)
        if last and last.words:
            deck = PASTED if last.deck == PASTED else form.deck
            return structs.replace(form, words=last.words, language=last.language, deck=deck)
        return form

    def choose(self, chosen: str, form: SetUpForm, stored: dict[str, list[str]], today: date) -> SetUpForm:
        """The form with that class in it, as it was typed, and with whoever has joined or left the class since."""
        self.chosen = chosen = chosen if chosen in stored else NEW_CLASS
        now = stored.get(chosen, [])
        typed = self.classes.get(chosen) or TypedClass(chosen, "\n".join(now), [], today, now)
        lines = [line for line in typed.names.splitlines() if line.strip() in now or line.strip() not in typed.stored]
        lines += [name for name in now if name not in typed.stored and name not in lines]
        away = typed.away if typed.day == today else []
        return structs.replace(form, class_name=typed.name, names="\n".join(lines), away=away, locale=typed.locale)

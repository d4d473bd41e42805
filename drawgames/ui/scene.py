"""A game as one screen shows it. The turn's step, and which buttons work, are worked out here and nowhere else."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property

from drawgames.engine import commands as c
from drawgames.engine.rulebook import Rulebook
from drawgames.engine.state import Guess
from drawgames.engine.values import Finale, Phase, PupilId, SideId
from drawgames.engine.view import TurnView, View
from drawgames.games import RULEBOOKS
from drawgames.translation import gettext as _
from drawgames.ui.actions import Action, Button, Obey, Rule
from drawgames.words.judge import Verdict

NO_WORD = "No word is being played just now."
OVER = "The game is over."


class Step(StrEnum):
    START = "start"
    READY = "ready"
    DRAWING = "drawing"  # And nobody may guess yet.
    GUESSING = "guessing"
    REVEAL = "reveal"
    FINISH = "finish"  # A roll has won the game.


def side_name(teams: bool, side: SideId, members: Sequence[PupilId], names: Mapping[PupilId, str]) -> str:
    if teams:
        return _("Team %(number)d") % {"number": side + 1}
    *others, last = [names[pupil] for pupil in members] or [""]
    return _("%(some)s and %(last)s") % {"some": ", ".join(others), "last": last} if others else last


@dataclass(frozen=True, kw_only=True)
class Scene:
    view: View
    names: Mapping[PupilId, str]
    scores_hidden: bool
    late: bool = False  # The bell has ended the turn, and the teacher can still tap a name.

    @property
    def rules(self) -> Rulebook:
        return RULEBOOKS[self.view.settings.kind]

    @property
    def turn(self) -> TurnView | None:
        return self.view.turn

    @cached_property
    def score(self) -> object:
        return self.rules.score_model(self.view)

    @cached_property
    def step(self) -> Step:
        view, turn = self.view, self.turn
        if not turn:
            return Step.START
        if view.end and view.end.finale is Finale.FINISH and view.roll:
            return Step.FINISH
        if turn.outcome and not self.late:
            return Step.REVEAL
        steps = {Phase.READY: Step.READY, Phase.DRAWING: Step.DRAWING, Phase.WAITING: Step.DRAWING}
        return steps.get(turn.phase, Step.GUESSING)

    @property
    def offers_hint(self) -> bool:
        return self.turn is not None and self.turn.phase is Phase.HINT_OFFER and not self.turn.outcome

    @property
    def drawer(self) -> str:
        return self.names[self.turn.drawer] if self.turn else ""

    @property
    def winners(self) -> list[str]:
        return list(map(self.side_name, self.view.end.winners)) if self.view.end else []

    def named(self, pupils: Sequence[PupilId]) -> list[str]:
        return [self.names[pupil] for pupil in pupils]

    def members(self, side: SideId) -> list[str]:
        return self.named([pupil for pupil in self.view.sides[side].members if pupil not in self.view.absent])

    def side_name(self, side: SideId) -> str:
        everyone = self.view.sides[side].members
        here = [pupil for pupil in everyone if pupil not in self.view.absent]
        return side_name(self.view.settings.teams, side, here or everyone, self.names)

    def send(self, command: c.Pressed) -> Action:
        return Obey(command)

    @property
    def resumes(self) -> bool:
        """Whether the red button is the one that ends a pause. A wait for devices ends by itself."""
        return self.view.paused and not (self.view.waiting or self.view.end or self.late)

    def next_button(self, label: str, action: Action, id: str = "", red: bool = True) -> Button:
        """The turn's next step, which gives way to `resume_button` in a pause."""
        return Button(label, action, look="dg-go" if red and not self.resumes else "", id=id, focus=not self.resumes)

    def hint_buttons(self) -> list[Button]:
        if not self.turn or not self.offers_hint:
            return []
        give = self.next_button(_("Show first letter"), self.send(c.GiveHint(self.turn.id)))
        return [give, Button(_("No hint"), self.send(c.NobodyGotIt(self.turn.id)))]

    def swap_button(self) -> Button:
        assert self.turn
        why_not = "" if self.turn.may_swap else _("A word can be swapped only once, before drawing.")
        return Button(_("Swap word"), self.send(c.Swap(self.turn.id)), why_not=why_not)

    def meaning_button(self, action: Action) -> Button:
        assert self.turn
        why_not = "" if self.turn.has_meaning else _("The list gives no meaning for this word.")
        return Button(_("See meaning"), action, why_not=why_not)

    def said_by(self) -> list[Button]:
        """A button for each pupil who could have said the word aloud."""
        turn = self.turn
        if not turn or not (turn.takes_guesses or self.late):
            return []
        return [Button(self.names[pupil], self.send(c.SayGuess(turn.id, pupil))) for pupil in turn.guessers]

    def raise_button(self, guess: Guess) -> Button | None:
        """The artist can raise a No to Close."""
        turn = self.turn
        if not turn or turn.outcome or not self.rules.artist_answers or guess.verdict is not Verdict.NO:
            return None
        name = _("Raise %(guess)s to Close") % {"guess": guess.text}
        return Button(_("Close"), self.send(c.Overrule(turn.id, guess.id, Verdict.CLOSE)), name=name)


@dataclass(frozen=True, kw_only=True)
class TeachersScene(Scene):
    """On the projector or the remote."""

    table: int

    def send(self, command: c.Pressed) -> Action:
        return Rule(command, self.table)

    @cached_property
    def powers(self) -> dict[type[c.Command], Button]:
        view, turn = self.view, self.turn
        turn_id, shown = turn.id if turn else 0, turn is not None and turn.page_shown
        is_open, timed = shown and not (turn and turn.outcome), any(page.deadline for page in view.pages)
        why_not = {
            c.Pause: view.end and OVER,
            c.AddTime: not (timed or self.offers_hint) and "No timer is running.",
            c.Undo: not view.may_undo and "There is no ruling to undo. It works until the next card.",
            c.Skip: not is_open and NO_WORD,
            c.Blank: not shown and NO_WORD,
            c.CallFoul: not (turn and shown and turn.may_overrule) and NO_WORD,
            c.EndIn: view.end and OVER,
            c.EndGame: view.end and OVER,
        }
        buttons = powers(self.table, view.paused, turn_id, view.current)
        return {power: replace(button, why_not=why_not[power] or "") for power, button in buttons.items()}

    def resume_button(self) -> Button:
        label = _("Go on guessing") if self.step is Step.GUESSING else _("Go on playing")
        return Button(label, self.send(c.Resume()), look="dg-go", id="dg-resume", focus=True)

    def typed(self) -> list[Guess]:
        """Oldest first, so that a new guess moves no row. One whose text is private can still be ruled on."""
        return [guess for guess in self.turn.guesses if guess.reason != "spoken"] if self.turn else []

    def ruling_button(self, guess: Guess) -> Button:
        assert self.turn
        verb, verdict = ("Reject", Verdict.NO) if guess.verdict is Verdict.YES else ("Accept", Verdict.YES)
        return Button(
            verb,
            self.send(c.Overrule(self.turn.id, guess.id, verdict)),
            why_not="" if self.turn.may_overrule else "This turn is settled.",
            name=f"{verb} {guess.text or self.names[guess.guesser or 0]}",
            repeats=True,
        )


def powers(table: int = 0, paused: bool = False, turn: int = 0, current: int = 0) -> dict[type[c.Command], Button]:
    """The one menu of the teacher's powers over a game. With no table, they are for all."""
    pause = Button("Resume", Rule(c.Resume(), table)) if paused else Button("Pause", Rule(c.Pause(), table))
    return {
        c.Pause: replace(pause, repeats=True),
        c.AddTime: Button("Add time", Rule(c.AddTime(current), table), repeats=True),
        c.Undo: Button("Undo ruling", Rule(c.Undo(current), table)),
        c.Skip: Button("Skip the word", Rule(c.Skip(turn), table)),
        c.Blank: Button("Blank the drawing", Rule(c.Blank(turn), table)),
        c.CallFoul: Button("Call a foul", Rule(c.CallFoul(turn), table)),
        c.EndIn: Button("End in 10 minutes", Rule(c.EndIn(10), table)),
        c.EndGame: Button("End the game", Rule(c.EndGame(), table)),
    }

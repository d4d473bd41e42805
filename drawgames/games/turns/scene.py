"""A game of turns as one screen shows it: the turn's step, and which buttons work."""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import TYPE_CHECKING, Any

from drawgames.engine import commands as c
from drawgames.engine.state import Guess
from drawgames.engine.values import Finale, Phase, PupilId, SideId
from drawgames.games.turns.view import TurnView
from drawgames.translation import gettext as _
from drawgames.ui.actions import Action, Button, Rule
from drawgames.ui.scene import Scene, side_name
from drawgames.words.judge import Verdict

if TYPE_CHECKING:
    from drawgames.games.turns.rules import TurnRules
from drawgames.games.turns.events import AddTime, GiveHint, NobodyGotIt, Skip
from drawgames.games.turns.view import TurnsView
from drawgames.ui.actions import BringBack

GUESSES_SHOWN = 4
NO_WORD = "No word is being played just now."
OVER = "The game is over."


class Moment(StrEnum):
    START = "start"
    READY = "ready"
    DRAWING = "drawing"  # And nobody may guess yet.
    GUESSING = "guessing"
    REVEAL = "reveal"
    FINISH = "finish"  # A roll has won the game.


@dataclass(frozen=True, kw_only=True)
class TurnScene(Scene[TurnsView]):
    rules: "TurnRules[Any]"

    @property
    def turn(self) -> TurnView | None:
        return self.view.turn

    @cached_property
    def step(self) -> Moment:
        view, turn = self.view, self.turn
        if not turn:
            return Moment.START
        if view.end and view.end.finale is Finale.FINISH and not view.may_undo:
            return Moment.FINISH
        if turn.outcome and not self.late:
            return Moment.REVEAL
        steps = {Phase.READY: Moment.READY, Phase.DRAWING: Moment.DRAWING, Phase.WAITING: Moment.DRAWING}
        return steps.get(turn.phase, Moment.GUESSING)

    @property
    def offers_hint(self) -> bool:
        return self.turn is not None and self.turn.phase is Phase.HINT_OFFER and not self.turn.outcome

    @property
    def drawer(self) -> str:
        return self.names[self.turn.drawer] if self.turn else ""

    def members(self, side: SideId) -> list[str]:
        return self.named([pupil for pupil in self.view.sides[side].members if pupil not in self.view.absent])

    def side_name(self, side: SideId) -> str:
        everyone = self.view.sides[side].members
        here = [pupil for pupil in everyone if pupil not in self.view.absent]
        return side_name(self.view.settings.teams, side, here or everyone, self.names)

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
        give = self.next_button(_("Show first letter"), self.send(GiveHint(self.turn.id)))
        return [give, Button(_("No hint"), self.send(NobodyGotIt(self.turn.id)))]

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
class TeachersScene(TurnScene):
    """On the projector or the remote."""

    @cached_property
    def powers(self) -> dict[type[c.Command], Button]:
        view, turn = self.view, self.turn
        turn_id, shown = turn.id if turn else 0, turn is not None and turn.page_shown
        is_open, timed = shown and not (turn and turn.outcome), any(page.deadline for page in view.pages)
        why_not = {
            c.Pause: view.end and OVER,
            AddTime: not (timed or self.offers_hint) and "No timer is running.",
            c.Undo: not (view.may_undo or view.left_drawer)
            and "There is no ruling to undo. It works until the next card.",
            Skip: not is_open and NO_WORD,
            c.Blank: not shown and NO_WORD,
            c.CallFoul: not (turn and shown and turn.may_overrule) and NO_WORD,
            c.EndIn: view.end and OVER,
            c.EndGame: view.end and OVER,
        }
        buttons = powers(self.table, view.paused, turn_id, view.current)
        if view.left_drawer in self.away:
            buttons[c.Undo] = replace(buttons[c.Undo], action=BringBack(view.left_drawer or 0))
        return {power: replace(button, why_not=why_not[power] or "") for power, button in buttons.items()}

    def resume_button(self) -> Button:
        label = _("Go on guessing") if self.step is Moment.GUESSING else _("Go on playing")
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

    def powers_for_all(self, paused: bool) -> dict[type[c.Command], Button]:
        return powers(paused=paused)

    @property
    def on_device(self) -> bool:
        """Whether the drawer has a device, so that this screen needs no pen and no peek."""
        return self.turn is not None and (not self.turn.page_shown or self.turn.drawer in self.on_devices)

    @property
    def at_board(self) -> bool:
        """Between drawings, a board takes the page's place."""
        return self.rules.has_board and self.step in (Moment.START, Moment.READY, Moment.FINISH)

    @property
    def shows_score(self) -> bool:
        """Unless the names need its room."""
        guessers = len(self.turn.guessers) if self.turn and self.step is Moment.GUESSING else 0
        crowded = self.step is Moment.START or guessers > (9 if self.has_room or self.view.bank else 12)
        return self.at_board or not (self.scores_hidden or crowded)

    @property
    def has_tools(self) -> bool:
        """They stay through a hint, so that the page keeps its size."""
        if not self.turn or self.on_device:
            return False
        drawing = self.step is Moment.DRAWING and self.turn.phase is Phase.DRAWING
        return drawing or (self.step is Moment.GUESSING and self.rules.guessed_while_drawn)

    @property
    def names_across(self) -> int:
        guessers = len(self.turn.guessers) if self.turn else 0
        return 1 + sum(guessers >= least for least in (2, 5, 31))

    @property
    def aloud(self) -> list[PupilId]:
        """Those whose guesses are typed on this screen."""
        guessers = self.turn.guessers if self.turn and self.step is Moment.GUESSING and not self.turn.was_shown else ()
        return [pupil for pupil in guessers if pupil not in self.on_devices]

    @property
    def log(self) -> list[tuple[int, Guess]]:
        """The last guesses that were typed here, each with the place that it keeps."""
        typed = [guess for guess in self.typed() if guess.text and not guess.device]
        return [(number % GUESSES_SHOWN, guess) for number, guess in enumerate(typed)][-GUESSES_SHOWN:]

    @property
    def not_playing(self) -> list[PupilId]:
        playing = {pupil for side in self.view.sides for pupil in side.members}
        return [pupil for pupil in self.away if pupil not in playing]


@dataclass(frozen=True, kw_only=True)
class PupilsScene(TurnScene):
    @property
    def draws(self) -> bool:
        return self.turn is not None and self.turn.drawer in self.me and not self.turn.outcome

    @property
    def listens(self) -> bool:
        """The teacher cannot listen at every table, so there the artist taps who said the word."""
        return self.view.settings.at_tables and self.turn is not None and self.turn.drawer in self.me

    @property
    def placing(self) -> bool:
        return self.turn is not None and self.draws and self.turn.card_moves and not self.card_down

    @property
    def has_page(self) -> bool:
        return self.turn is not None and self.turn.page_shown and (self.step is not Moment.READY or self.placing)

    @property
    def has_pen(self) -> bool:
        return (
            self.turn is not None and self.draws and self.turn.phase in (Phase.LIVE, Phase.DRAWING) and not self.placing
        )

    @property
    def has_it(self) -> bool:
        return self.turn is not None and not set(self.me).isdisjoint(self.turn.got_it + self.turn.also_right)

    @property
    def scores_by_it(self) -> bool:
        return self.turn is not None and not set(self.me).isdisjoint(self.turn.got_it)

    @property
    def my_guesses(self) -> list[Guess]:
        guessing = self.turn.guesses if self.turn and self.step is Moment.GUESSING else ()
        return [guess for guess in guessing if guess.guesser in self.me and guess.text]

    @property
    def to_answer(self) -> list[Guess]:
        """The wrong guesses that an artist can raise to Close."""
        return [guess for guess in self.turn.guesses if guess.text and self.raise_button(guess)] if self.turn else []

    @property
    def my_teams(self) -> list[str]:
        sides = (side.id for side in self.view.sides if not set(self.me).isdisjoint(side.members))
        return list(map(self.side_name, sides)) if self.view.settings.teams else []


def powers(table: int = 0, paused: bool = False, turn: int = 0, current: int = 0) -> dict[type[c.Command], Button]:
    """The one menu of the teacher's powers over a game. With no table, they are for all."""
    pause = Button("Resume", Rule(c.Resume(), table)) if paused else Button("Pause", Rule(c.Pause(), table))
    return {
        c.Pause: replace(pause, repeats=True),
        AddTime: Button("Add time", Rule(AddTime(current), table), repeats=True),
        c.Undo: Button("Undo ruling", Rule(c.Undo(current), table)),
        Skip: Button("Skip the word", Rule(Skip(turn), table)),
        c.Blank: Button("Blank the drawing", Rule(c.Blank(turn), table)),
        c.CallFoul: Button("Call a foul", Rule(c.CallFoul(turn), table)),
        c.EndIn: Button("End in 10 minutes", Rule(c.EndIn(10), table)),
        c.EndGame: Button("End the game", Rule(c.EndGame(), table)),
    }

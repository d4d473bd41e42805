"""What the shared screen shows of one game."""

from dataclasses import dataclass

from drawgames.engine.state import Guess
from drawgames.engine.values import Phase, PupilId
from drawgames.ui.scene import Step, TeachersScene

GUESSES_SHOWN = 4


@dataclass(frozen=True, kw_only=True)
class ProjectorScene(TeachersScene):
    on_devices: frozenset[PupilId]
    has_room: bool
    roster: list[PupilId]  # Those whom the teacher can mark as here or away.
    peeked: bool
    asking_who: bool

    @property
    def on_device(self) -> bool:
        """Whether the drawer has a device, so that this screen needs no pen and no peek."""
        return self.turn is not None and (not self.turn.page_shown or self.turn.drawer in self.on_devices)

    @property
    def at_board(self) -> bool:
        """Between drawings, a board takes the page's place."""
        return bool(self.view.board) and self.step in (Step.START, Step.READY, Step.FINISH)

    @property
    def shows_score(self) -> bool:
        """Unless the names need its room."""
        guessers = len(self.turn.guessers) if self.turn and self.step is Step.GUESSING else 0
        crowded = self.step is Step.START or guessers > (9 if self.has_room or self.view.bank else 12)
        return self.at_board or not (self.scores_hidden or crowded)

    @property
    def has_tools(self) -> bool:
        """They stay through a hint, so that the page keeps its size."""
        if not self.turn or self.on_device:
            return False
        drawing = self.step is Step.DRAWING and self.turn.phase is Phase.DRAWING
        return drawing or (self.step is Step.GUESSING and self.rules.guessed_while_drawn)

    @property
    def names_across(self) -> int:
        guessers = len(self.turn.guessers) if self.turn else 0
        return 1 + sum(guessers >= least for least in (2, 5, 31))

    @property
    def aloud(self) -> list[PupilId]:
        """Those whose guesses are typed on this screen."""
        guessers = self.turn.guessers if self.turn and self.step is Step.GUESSING and not self.turn.was_shown else ()
        return [pupil for pupil in guessers if pupil not in self.on_devices]

    @property
    def log(self) -> list[tuple[int, Guess]]:
        """The last guesses that were typed here, each with the place that it keeps."""
        typed = [guess for guess in self.typed() if guess.text and not guess.device]
        return [(number % GUESSES_SHOWN, guess) for number, guess in enumerate(typed)][-GUESSES_SHOWN:]

    @property
    def not_playing(self) -> list[PupilId]:
        playing = {pupil for side in self.view.sides for pupil in side.members}
        return [pupil for pupil in self.roster if pupil not in playing]

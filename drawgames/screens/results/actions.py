"""What can be pressed in Results. Apart from the pages, so that reading an action does not wait for pandas."""

from typing import Literal

from drawgames.ui.actions import Action

Tab = Literal["teach", "words", "chart", "games", "pupils", "stick", "drawings", "dictionary", "files"]


class GoTo(Action, frozen=True):
    to: Tab | None = None  # None stays in the same tab.
    task: int = 0
    page: int = 0


class OpenWord(Action, frozen=True):
    word: tuple[str, str]


class OpenPupil(Action, frozen=True):
    pupil: int


class Back(Action, frozen=True):
    pass


class Uncover(Action, frozen=True):
    pass


class Replay(Action, frozen=True):
    drawing: str | None


class ShowResultsOf(Action, frozen=True):
    value: int = 0  # The class.


class ChoosePeriod(Action, frozen=True):
    period: str = "all"  # Or "dates", "lesson 3" or "game 5".
    first: str = ""
    last: str = ""


class ShowGame(Action, frozen=True):
    game_id: int


class ToggleNames(Action, frozen=True):
    pass


class Demo(Action, frozen=True):
    on: bool


class NextDeck(Action, frozen=True):
    pass


class ReviewDue(Action, frozen=True):
    pass


class Print(Action, frozen=True):
    what: Literal["report", "dictionary"]


class Save(Action, frozen=True):
    what: Literal["report.html", "guesses.csv", "results.xlsx", "pupils.zip", "practice.html", "flashcards.txt"]


ReviewAction = (
    GoTo
    | OpenWord
    | OpenPupil
    | Back
    | Uncover
    | Replay
    | ShowResultsOf
    | ChoosePeriod
    | ShowGame
    | ToggleNames
    | Demo
    | NextDeck
    | ReviewDue
    | Print
    | Save
)

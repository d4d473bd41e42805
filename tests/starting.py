"""Starts games as the screens do, for tests that have no screens."""

from types import SimpleNamespace

from drawgames.engine.new_game import new_game as shuffle
from drawgames.games import GAMES
from drawgames.lesson import proposal
from drawgames.lesson.jobs import Jobs
from drawgames.lesson.layout import Layout
from drawgames.lesson.powers import Powers
from drawgames.lesson.running_game import RunningGame


def new_game(settings, *more):
    return shuffle(GAMES[settings.kind], settings, *more)


def begun(start):
    return GAMES[start.settings.kind].begin(start)


def start_in(room, form, kind="draw_out", **layout):
    room.seating.layout = Layout(**{"seed": 0.5} | layout)
    groups = room.groups(set(), form.way in GAMES[kind].plan.device_ways)
    proposals = proposal.propose_for_tables(GAMES[kind], form, room, groups)
    room.start(proposal.game_plan(room, form, groups, proposals))


def use_power(room, do, **fields):
    """As a page would send it. A rule's `type` and other fields are its command's."""
    if do == "rule":
        fields = {"table": fields.pop("table", 0), "command": {"turn": 0} | fields}
    powers = Powers()
    powers.room = room
    return powers.handle(powers.read({"do": do, **fields}))


def tidy_up(lesson):
    """As between games, but with no thread to do it aside."""
    at_once = SimpleNamespace(lesson=lesson, submit=lambda job: job(), in_background=lambda work, then: then(work()))
    Jobs(at_once).tidy_up()


def allowed(game, pupil, command):
    return RunningGame.allows(SimpleNamespace(game=game), pupil, command)

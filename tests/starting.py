"""Starts games as the screens do, for tests that have no screens."""

from types import SimpleNamespace

from drawgames.engine import box
from drawgames.engine.apply import begin
from drawgames.games import RULEBOOKS
from drawgames.lesson import proposal
from drawgames.lesson.jobs import Jobs
from drawgames.lesson.layout import Layout
from drawgames.lesson.powers import Powers


def new_game(settings, *more):
    return box.new_game(RULEBOOKS[settings.kind], settings, *more)


def begun(start):
    return begin(RULEBOOKS[start.settings.kind], start)


def start_in(room, form, kind="draw_out", **layout):
    room.seating.layout = Layout(**{"seed": 0.5} | layout)
    groups = room.groups(set(), form.way in RULEBOOKS[kind].plan.device_ways)
    proposals = proposal.propose_for_tables(RULEBOOKS[kind], form, room, groups)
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

"""The scene of a game that goes step by step, for the projector, the remote or a pupil."""

from drawgames.engine.view import Viewer
from drawgames.lesson.room import Room
from drawgames.lesson.running_game import RunningGame
from drawgames.ui.step_scene import StepScene


def step_scene(room: Room, table: RunningGame, viewer: Viewer) -> StepScene:
    game, pupil = table.game, viewer if isinstance(viewer, int) else None
    assert game.rules.flow
    roster = [] if pupil else [one for one in room.roster() if one not in room.seating.removed]
    return StepScene(
        rules=game.rules,
        view=game.rules.flow.view(game, viewer),
        names=room.names,
        scores_hidden=room.seating.scores_hidden,
        ink=table.sketch,
        me=[one for one in game.pupils if one in game.sharers(pupil) - game.absent] if pupil else [],
        table=0 if pupil else table.id,
        away={one: one in game.absent or one not in game.pupils for one in sorted(roster, key=room.names.__getitem__)},
    )

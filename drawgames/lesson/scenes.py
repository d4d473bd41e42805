"""What a screen gets of the room and its games: the projector, the remote and the phones alike."""

from dataclasses import dataclass
from functools import partial
from typing import Any

from drawgames.analysis.sketches import KeptDrawing
from drawgames.engine.values import TEACHER, PupilId, TurnId, Viewer
from drawgames.engine.view import PictureChoice
from drawgames.lesson.room import Room
from drawgames.lesson.running_game import RunningGame
from drawgames.ui.scene import ChosenPicture, Scene
from drawgames.words.pictures import picture_url


def scene_of(room: Room, table: RunningGame, viewer: Viewer, page: TurnId = 0, **own: bool) -> Scene[Any]:
    """`own` is what only that screen knows."""
    game, seating = table.game, room.seating
    shared: dict[str, Any] = {
        "rules": game.rules,
        "view": table.view(viewer, page),
        "result": game.rules.result(game) if game.end else None,
        "names": room.names,
        "scores_hidden": seating.scores_hidden and viewer != TEACHER,
        "ink": table.sketch,
        "pictures": partial(_picture, room, table, viewer),
        "late": table.takes_late_taps,
        "table": table.id,
        "table_number": table.number,
        **own,
    }
    if isinstance(viewer, int):
        device = seating.device_of(viewer)
        here = [pupil for pupil in (device.pupils if device else [viewer]) if pupil not in game.absent]
        return (game.rules.pupils_scene or Scene)(**shared, me=here or [viewer])
    roster = sorted(set(room.roster()) - seating.removed, key=room.names.__getitem__)
    return (game.rules.teachers_scene or Scene)(
        **shared,
        away={pupil: pupil in game.absent or pupil not in game.pupils for pupil in roster},
        on_devices=frozenset(game.devices),
        lenders=seating.lenders,
        has_room=room.has_devices,
    )


def _picture(room: Room, table: RunningGame, viewer: Viewer, choice: PictureChoice) -> ChosenPicture:
    """The pupil's own drawing, else the class's best, else the card. This game's drawings go before earlier ones."""
    game, lesson = table.game, room.lesson
    wanted: list[tuple[TurnId, PupilId | None]] = [(choice.best, None)]
    if isinstance(viewer, int):
        wanted.insert(0, (choice.own, viewer))
    for turn_id, drawer in wanted:
        kept = lesson.earlier.best_drawing((game.start.language, choice.key), drawer)
        if turn_id:
            turn = game.turn(turn_id)
            kept = KeptDrawing(table.id, turn_id, turn.deal.entry, turn.placement if turn.deal.around else None)
        elif kept and kept.game == table.id:
            continue  # It may have been fouled since the game was resumed.
        if kept and (image := table.image_of(kept)):
            return ChosenPicture(image, is_own=drawer is not None, is_drawing=True)
    return ChosenPicture(choice.card and picture_url(choice.card, lesson.home.decks))


def template_values(scene: Scene[Any]) -> dict[str, Any]:
    """What every template of a game can use."""
    return {"scene": scene, "view": scene.view, "rules": scene.rules, "language": scene.view.language}


@dataclass(frozen=True)
class RoomControls:
    locked: bool
    scores_hidden: bool
    pupils: dict[PupilId, str]
    joined: dict[PupilId, str]  # Those whose device another could share.
    tables: dict[int, str]  # By game.

    @classmethod
    def of(cls, room: Room) -> "RoomControls":
        seating = room.seating
        pupils = {pupil: room.names[pupil] for pupil in room.roster()}
        for pupil in seating.removed:
            name = f"{seating.hidden[pupil][0]}…" if pupil in seating.hidden else pupils[pupil]
            pupils[pupil] = f"{name} (removed)"
        tables = {table.id: f"Table {table.number}" for table in room.lesson.tables}
        owners = {pupil for device in seating.devices.values() for pupil in device.owners}
        joined = {pupil: name for pupil, name in pupils.items() if pupil in owners}
        return cls(seating.locked, seating.scores_hidden, pupils, joined, tables)

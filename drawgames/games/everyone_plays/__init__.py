"""Everyone Plays: every pupil works on every word, on devices or on mini whiteboards."""

from drawgames.engine.rulebook import Flow, Rulebook
from drawgames.games.everyone_plays import on_devices, rules, steps, view
from drawgames.games.everyone_plays.plan import PLAN
from drawgames.translation import mark

RULEBOOK = Rulebook(
    kind="everyone_plays",
    title=mark("Everyone Plays"),
    set_out=rules.set_out,
    flow=Flow(
        apply=steps.apply,
        due=rules.due,
        obey=rules.obey,
        allowed=on_devices.allowed,
        view=view.view,
        awaits=on_devices.awaits,
        peek=view.peek,
    ),
    prints_cards=False,
    plan=PLAN,
)

"""Draw Out: a race along a board of coloured squares."""

from drawgames.engine.rulebook import Rulebook
from drawgames.games.draw_out import board, cards, rules
from drawgames.games.draw_out.plan import PLAN
from drawgames.translation import mark

RULEBOOK = Rulebook(
    kind="draw_out",
    title=mark("Draw Out"),
    set_out=rules.set_out,
    still_to_draw=rules.still_to_draw,
    next_turn=rules.next_turn,
    new_word=rules.new_word,
    start_drawing=rules.start_drawing,
    time_up=rules.time_up,
    obey=rules.obey,
    score=rules.score,
    guessed_while_drawn=True,
    for_opponents="Draw Out, drawn for opponents",
    plan=PLAN,
    score_model=board.model,
    cards_model=cards.for_printing,
)

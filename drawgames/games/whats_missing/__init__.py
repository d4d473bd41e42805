"""What's Missing?: artists draw only what is around a secret picture."""

from drawgames.engine.rulebook import Rulebook
from drawgames.games.whats_missing import rules
from drawgames.games.whats_missing.plan import ARTISTS_A_BOX, PLAN
from drawgames.translation import mark

RULEBOOK = Rulebook(
    kind="whats_missing",
    title=mark("What's Missing?"),
    set_out=rules.set_out,
    still_to_draw=rules.still_to_draw,
    next_turn=rules.next_turn,
    new_word=rules.new_word,
    start_drawing=rules.start_drawing,
    time_up=rules.time_up,
    obey=rules.obey,
    score=rules.score,
    is_over=rules.is_over,
    move_on=rules.move_on,
    show_page=rules.show_page,
    has_card=True,
    pages_are_private=True,
    artist_answers=True,
    most_sides=2 * ARTISTS_A_BOX,
    for_opponents="What's Missing? in teams",
    plan=PLAN,
)

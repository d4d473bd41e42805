"""A game in an ordinary JupyterLab, while another cell is busy."""

import re

from playwright.sync_api import expect

from tests.benchmarks.screen import plain_notebook
from tests.browser.classroom import Hands

GAME = """
import drawgames
from drawgames.jupyter import stage
stage.SILENT_SECONDS = 9
drawgames.play(game="draw_out")
"""
BUSY = """
import time
import matplotlib.pyplot as plt
figure = plt.figure()
try:
    print("asleep", flush=True)
    time.sleep(600)
except KeyboardInterrupt:
    assert plt.get_fignums(), "the half-made chart was closed"
"""
RUN = """code => new Promise((asleep) => {
    const run = kernel().requestExecute({ code });
    run.onIOPub = ({ content }) => content.text?.includes("asleep") && asleep();
    window.ended = run.done.then(({ content }) => content.status);
})"""


def test_a_busy_cell_neither_pauses_the_game_nor_holds_up_a_press(browser):
    with plain_notebook(browser, GAME, viewport={"width": 1280, "height": 1200}) as (page, _):
        hands = Hands(page, page)
        hands.button("Roll the die").wait_for(timeout=90_000)
        hands.press("Roll the die", "Start drawing")
        page.evaluate(RUN, BUSY)
        later = "|".join(map(str, range(1, hands.seconds_left() - 10)))
        expect(page.get_by_role("timer")).to_have_text(re.compile(f"^({later})$"), timeout=30_000)
        hands.stroke((0.2, 0.5), (0.8, 0.5))
        hands.ink_at(0.5, 0.5, "#1d1d22")
        hands.press("Pause")
        expect(hands.button("Resume").first).to_be_visible()

        page.evaluate("kernel().interrupt()")
        assert page.evaluate("ended") == "ok"

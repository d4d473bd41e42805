"""The four notebooks in the launcher's JupyterLab, and the lesson moving between its windows."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.classroom import PROJECTOR, START_MS, Hands, Launcher, Teacher


@pytest.fixture(scope="module")
def launcher(tmp_path_factory):
    launcher = Launcher(tmp_path_factory.mktemp("notebooks"), "--port", "0", "--devices-host", "127.0.0.1")
    yield launcher
    launcher.stop()


@pytest.fixture
def run(browser, launcher):
    with browser.new_context(viewport=PROJECTOR) as context:

        def run(name):
            page = context.new_page()
            hands = Hands(page, page)
            page.goto(launcher.address.replace("/static/drawgames.html", f"/doc/workspaces/{name}/tree/{name}.ipynb"))
            run_all(page)
            return hands

        yield run


def run_all(page):
    page.wait_for_function("window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel", timeout=START_MS)
    expect(page.locator("#jupyterlab-splash")).to_have_count(0)
    page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells')")
    cells = page.evaluate("jupyterapp.shell.currentWidget.model.toJSON().cells")
    outputs = [output for cell in cells for output in cell.get("outputs", [])]
    assert [one for one in outputs if one["output_type"] == "error" or one.get("name") == "stderr"] == []


def show_cell(hands, source):
    hands.page.evaluate(
        """async (source) => {
            const notebook = jupyterapp.shell.currentWidget.content;
            const place = notebook.widgets.findIndex((cell) => cell.model.sharedModel.source.includes(source));
            await notebook.scrollToItem(place, "end");
        }""",
        source,
    )


def test_review_uses_the_simulated_class_and_replays_in_view(run):
    hands = run("review")
    show_cell(hands, "simulated_class()")
    hands.sees("this is a SIMULATED class")
    show_cell(hands, "drawgames.review(")
    hands.press("Drawings")
    hands.page.get_by_role("button", name=re.compile("^Replay")).last.click()
    expect(hands.page.locator("[data-chosen] .dg-reel")).to_be_in_viewport(ratio=0.9)


def test_my_stats_draws_its_charts(run):
    hands = run("my_stats")
    show_cell(hands, "crosstab")
    expect(hands.page.locator(".jp-RenderedImage img").locator("visible=true").first).to_be_visible()


def test_a_game_of_ones_own_can_be_won(run):
    hands = run("make_a_game")
    show_cell(hands, "deal.on_click")
    hands.press("New word")
    hands.sees("Peek, and draw.")
    hands.page.get_by_text("Peek at the word", exact=True).click()
    word = hands.page.locator(".widget-accordion .widget-label").inner_text()
    hands.stroke((0.2, 0.5), (0.8, 0.5))
    hands.ink_at(0.5, 0.5, "#1d1d22")
    expect(hands.page.get_by_role("timer")).to_have_text(re.compile("^[12][0-9]$"))
    hands.page.get_by_placeholder("Your guess").press_sequentially(word + "\n")
    expect(hands.page.locator(".widget-label", has_text="Yes!")).to_be_visible()
    hands.saw_no_trouble()


def test_the_lesson_moves_between_the_launcher_and_the_notebook(browser, launcher, run):
    with browser.new_context(viewport=PROJECTOR) as context:
        teacher = Teacher(context.new_page(), launcher)
        teacher.set_up("Draw Out", "Ana\nBen")
        hands = run("play")
        page, stage = hands.page, hands.page.locator(".dg-stage")
        teacher.sees("open in another window")
        show_cell(hands, "drawgames.play(")

        cells = page.evaluate("jupyterapp.shell.currentWidget.model.cells.length")
        hands.press("Roll the die", "Start drawing")
        hands.seconds_left()
        stage.evaluate("stage => stage.scrollIntoView()")
        hands.stroke((0.2, 0.5), (0.8, 0.5))
        hands.ink_at(0.5, 0.5, "#1d1d22")
        assert stage.bounding_box()["width"] < PROJECTOR["width"]
        hands.press("Add time")
        page.keyboard.type("ddab")
        hands.press("Fill the window")
        assert stage.bounding_box() == {"x": 0, "y": 0, **PROJECTOR}
        page.mouse.click(3, 3)
        page.keyboard.type("ddab")
        hands.press("Fill the window")
        assert page.evaluate("jupyterapp.shell.currentWidget.model.cells.length") == cells

        page.on("dialog", lambda dialog: dialog.accept())
        page.reload()
        run_all(page)
        show_cell(hands, "drawgames.play(")
        expect(hands.button("Resume").first).to_be_visible()

        teacher.press("Bring it back here")
        teacher.sees("Try-out is playing Draw Out there")
        teacher.press("Move it here")
        teacher.ink_at(0.5, 0.5, "#1d1d22")
        expect(teacher.button("Resume").first).to_be_visible()
        hands.sees("open in another window")
        teacher.saw_no_trouble()


def test_a_second_start_opens_the_first_and_a_game_keeps_the_screen_awake_until_quit(browser, launcher):
    second = Launcher(launcher.home)
    assert (second.address, second.process.wait(30)) == (launcher.address, 0)
    with browser.new_context(viewport=PROJECTOR) as context:
        context.add_init_script(
            "navigator.wakeLock.request = async () => (top.awake = true) && { release: () => (top.awake = false) }"
        )
        teacher = Teacher(context.new_page(), launcher)
        teacher.go_home()
        teacher.press("Draw Out", "Start")
        teacher.page.wait_for_function("window.awake === true")
        teacher.go_home()
        teacher.page.wait_for_function("window.awake === false")
        teacher.press("Quit")
        expect(teacher.page.get_by_text("You can close this tab")).to_be_visible()
        assert launcher.process.wait(30) == 0

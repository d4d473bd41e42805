"""Both games on one shared screen."""

import re

import pytest
from playwright.sync_api import expect

import drawgames

BLACK, RED, BLUE = "#1d1d22", "#e0332c", "#2a7de1"
# No page or script holds these by chance, so finding one means that it leaked.
WORDS = ["aardvark", "bagpipes", "catapult", "dandelion", "eggcup", "flamingo", "gondola", "hedgehog"]
FIRST_ROLL = ("Start", "Roll the die")


def set_up(teacher, game, names="Ana\nBen", **changes):
    settings = {"Teams": "No teams", "The drawer learns": changes.get("learns_by", "A peek"), "Seconds to peek": 2}
    if game == "Draw Out":
        settings |= {"Squares on the board": changes.get("squares", 30), "Seconds to draw": changes.get("seconds", 600)}
    else:
        settings |= {re.compile("^Rounds"): 1}
    teacher.set_up(game, names, "\n".join(WORDS), settings)


def last_games_guesses(teacher):
    guesses = drawgames.guesses(teacher.home)
    return guesses[guesses.game_id == guesses.game_id.max()]


def secrets_in(*texts):
    return {word for word in WORDS for text in texts if word in text}


def test_draw_out_is_played_to_its_end_and_its_guesses_are_in_the_table(teacher):
    set_up(teacher, "Draw Out", squares=7)
    teacher.press("Start")
    made = []
    while True:
        teacher.press("Roll the die")
        teacher.sees(re.compile("look away!|reaches Finish"))
        if teacher.button("See the results").count():
            break
        word = teacher.peek()
        teacher.press("Start drawing")
        teacher.stroke((0.2, 0.5), (0.8, 0.5))
        teacher.ink_at(0.5, 0.5, BLACK)
        guesser = teacher.guessers().inner_text()
        teacher.type_guess(guesser, "teapot")
        teacher.type_guess(guesser, f"The {word.upper()}")
        teacher.sees(f"{guesser} got it")
        made += [(guesser, word, "teapot", False), (guesser, word, f"The {word.upper()}", True)]
        if teacher.button("See the results").count():
            break
    teacher.press("See the results")

    teacher.sees("wins!")
    teacher.sees(word)
    found = last_games_guesses(teacher)[["guesser", "word", "guess", "correct"]]
    assert list(found.itertuples(index=False, name=None)) == made


def test_every_tool_draws_with_mouse_finger_and_stylus(teacher):
    set_up(teacher, "Draw Out")
    teacher.press(*FIRST_ROLL, "Start drawing")

    for y, stroke in [(0.1, teacher.stroke), (0.2, teacher.touch_stroke), (0.3, teacher.stylus_stroke)]:
        stroke((0.2, y), (0.5, y), (0.8, y))
        teacher.ink_at(0.7, y, BLACK)
    teacher.choose("Thick", "Blue")
    teacher.stroke((0.2, 0.4), (0.8, 0.4))
    teacher.ink_at(0.5, 0.41, BLUE)
    teacher.choose("Thin")
    teacher.stroke((0.2, 0.5), (0.8, 0.5))
    teacher.ink_at(0.5, 0.5, BLUE)
    teacher.ink_at(0.5, 0.505, None)
    teacher.choose("Filled shape", "Red")
    teacher.circle(0.5, 0.75, 0.1)
    teacher.ink_at(0.5, 0.75, RED)
    teacher.choose("Eraser")
    teacher.stroke((0.3, 0.75), (0.7, 0.75))
    teacher.ink_at(0.5, 0.75, None)
    teacher.press("Undo stroke")
    teacher.ink_at(0.5, 0.75, RED)
    teacher.press("Clear the page")
    teacher.ink_at(0.7, 0.1, None)
    teacher.press("Undo stroke")
    teacher.ink_at(0.7, 0.1, BLACK)

    teacher.go_home()
    teacher.press("What's Missing?", "Start")
    teacher.sees("Ready to play?")
    teacher.ink_at(0.7, 0.1, None)


def test_a_reload_brings_back_game_picture_and_clock_and_the_word_travels_only_for_a_peek(teacher):
    teacher.stop_the_clock()
    set_up(teacher, "Draw Out")
    teacher.press(*FIRST_ROLL, "Start drawing")
    teacher.stroke((0.2, 0.3), (0.8, 0.3))
    teacher.ink_at(0.5, 0.3, BLACK)
    teacher.let_pass(4)
    expect(teacher.screen.get_by_role("timer")).to_have_text("596")
    board = teacher.screen.locator(".dg-board").get_attribute("aria-label")

    heard = teacher.overhear()

    teacher.sees("Ana draws")
    teacher.ink_at(0.5, 0.3, BLACK)
    assert teacher.seconds_left() == 596
    expect(teacher.button("Pause").first).to_be_visible()
    teacher.let_pass(3)
    expect(teacher.screen.get_by_role("timer")).to_have_text("593")
    expect(teacher.screen.locator(".dg-board")).to_have_attribute("aria-label", board)
    teacher.stroke((0.2, 0.6), (0.8, 0.6))
    teacher.ink_at(0.5, 0.6, BLACK)
    assert secrets_in(teacher.html(), *heard) == set()

    teacher.teacher_menu("Peek again")
    teacher.sees("Look away!")
    teacher.sees(re.compile("|".join(WORDS)))
    expect(teacher.screen.locator(".dg-peek")).to_be_hidden()
    assert sum(bool(secrets_in(frame)) for frame in heard) == 1
    assert secrets_in(teacher.html()) == set()


def test_a_word_from_the_sheet_is_guessed_after_the_hint(teacher):
    set_up(teacher, "Draw Out", learns_by="A word sheet", seconds=1)
    teacher.press("Start", "Print the word sheet")
    printed = teacher.screen.locator("iframe.dg-printer").get_attribute("srcdoc")
    sheet = dict(re.findall(r"<li><b>(\d+)</b>.*?<bdi[^>]*>(\w+)", printed))
    teacher.press("Roll the die")
    word = sheet[teacher.screen.get_by_text(re.compile(r"^Number \d+$")).inner_text().split()[1]]
    expect(teacher.screen.locator("iframe.dg-printer")).to_have_count(0)
    assert secrets_in(teacher.html()) == set()

    teacher.press("Start drawing", "Show first letter")
    teacher.sees(f"It starts with {word[0]}")
    teacher.press("Ben")

    teacher.sees("Ben got it and moves 1 square")
    assert last_games_guesses(teacher)[["word", "spoken", "hinted"]].to_numpy().tolist() == [[word, True, True]]


def test_a_pause_stops_the_pen_and_a_wrong_tap_can_be_undone(teacher):
    set_up(teacher, "Draw Out", "Ana\nBen\nCleo")
    teacher.press(*FIRST_ROLL, "Start drawing", "Pause")
    expect(teacher.screen.get_by_role("img", name="Drawing page")).to_have_count(0)
    teacher.press("Resume", "Ben", "Undo ruling", "Cleo")

    teacher.sees("Cleo got it")
    assert last_games_guesses(teacher).query("correct").guesser.tolist() == ["Cleo"]


def test_whats_missing_is_played_to_its_end_with_a_placed_card_and_a_reload(teacher):
    set_up(teacher, "What's Missing?")
    teacher.press("Start", "Take a card", "Show my card")
    card = teacher.screen.get_by_role("group", name="Your card")
    first = card.locator("b").inner_text()
    teacher.drag(card, -120, 40)
    teacher.drag(card.locator(".dg-handle"), 40, 130)
    teacher.press("Start drawing")
    teacher.stroke((0.1, 0.1), (0.9, 0.1))
    teacher.ink_at(0.5, 0.1, BLACK)
    assert secrets_in(teacher.html()) == set()

    heard = teacher.overhear()

    teacher.ink_at(0.5, 0.1, BLACK)
    placed = dict(re.findall(r"--(\w+): ([-\d.]+)", teacher.screen.locator(".dg-card").get_attribute("style")))
    assert float(placed["x"]) < 0.4
    assert float(placed["y"]) > 0.53
    assert float(placed["angle"]) > 30
    teacher.touch_stroke((0.1, 0.9), (0.5, 0.9), (0.9, 0.9))
    teacher.ink_at(0.5, 0.9, BLACK)
    teacher.press("Finished: let them guess", "Close")
    assert secrets_in(teacher.html(), *heard) == set()
    teacher.press("Yes")
    teacher.sees("Ben got it and wins the card")
    expect(teacher.screen.locator(".dg-revealed")).to_contain_text(first)
    expect(teacher.screen.get_by_role("list", name="Cards won").locator(".dg-face")).to_have_count(1)

    teacher.press("Take a card", "Show my card")
    second = card.locator("b").inner_text()
    teacher.ink_at(0.5, 0.1, None)
    teacher.press("Start drawing", "Finished: let them guess")
    teacher.type_guess("Ana", second)
    teacher.press("See the results")

    teacher.sees("A tie")
    assert last_games_guesses(teacher)[["word", "verdict", "spoken"]].to_numpy().tolist() == [
        [first, "close", True],
        [first, "yes", True],
        [second, "yes", False],
    ]


@pytest.mark.parametrize(("width", "height"), [(1280, 720), (1024, 768)])
@pytest.mark.parametrize(
    ("pupils", "teams", "guessers"), [(30, "No teams", 29), (30, "2 teams", 15), (24, "2 teams", 12)]
)
def test_each_guesser_is_one_tap_away(teacher, width, height, pupils, teams, guessers):
    teacher.page.set_viewport_size({"width": width, "height": height})
    names = [f"{first} {initial}." for first in ("Maximilian", "Ana", "Chloé", "Hiro", "Noor") for initial in "ABCDEF"]
    teacher.set_up("Draw Out", "\n".join(names[-pupils:]), settings={"Teams": teams, "Seconds to draw": 600})
    teacher.field("Deck").select_option("draw-out-en")
    teacher.press(*FIRST_ROLL, "Start drawing")
    expect(teacher.guessers()).to_have_count(guessers)

    out_of_reach = teacher.screen.locator(".dg-stage main button:visible").evaluate_all(
        """buttons => buttons.filter(button => {
            const { left, top, right, bottom, width, height } = button.getBoundingClientRect();
            const rim = [[left + 4, top + height / 2], [right - 4, top + height / 2], [left + width / 2, bottom - 2]];
            return Math.min(width, height) < 44 || rim.some(at => !button.contains(document.elementFromPoint(...at)));
        }).map(button => button.textContent)"""
    )
    assert out_of_reach == []
    teacher.guessers().last.tap()
    teacher.sees("Noor F. got it")

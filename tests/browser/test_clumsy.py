"""Taps and keys across every change of screen. Nothing here waits for a button, and the tests move the clocks."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.phones import Phone, invitation

WORDS = "el perro\nla casa\nel sol\nel pan\nla sal\nel mar"
CLASS = [f"{first} {last}" for first in ("Maximiliane", "Ana", "Chloé", "Hiro", "Noor") for last in "ABCDEF"]


@pytest.fixture(autouse=True)
def _clumsy(teacher):
    teacher.be_clumsy()


def middle(control):
    expect(control).to_be_enabled()
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def start(teacher, game, names="Ana\nBen\nCy", words=WORDS, **settings):
    settings = {label.replace("_", " "): value for label, value in settings.items()}
    teacher.stop_the_clock()
    teacher.set_up(game, names, words, {"Teams": "No teams"} | settings)
    teacher.press("Start")


def ring_the_last_bell(teacher, seconds):
    teacher.let_pass(seconds)
    teacher.sees("Said before the bell?")


def test_a_guess_typed_across_the_last_bell_presses_nothing(teacher):
    start(teacher, "Draw Out", Seconds_to_draw=1, after_the_hint=2)
    teacher.press("Roll the die", "Start drawing")
    teacher.seconds_left()
    teacher.let_pass(1.1)
    teacher.press("Show first letter")
    teacher.sees("It starts with")
    teacher.field("Type a guess").fill("el")
    ring_the_last_bell(teacher, 2.1)
    teacher.let_pass(2.1)
    teacher.sees("Nobody got it.")
    expect(teacher.button("Roll the die")).to_be_enabled()
    teacher.page.keyboard.type(" perro\n\n", delay=150)

    expect(teacher.button("Roll the die")).to_be_visible()
    teacher.page.keyboard.press("Tab")
    expect(teacher.button("Roll the die")).to_be_focused()


def test_names_keep_their_places_across_both_bells_and_a_late_tap_counts(teacher):
    start(teacher, "Draw Out", Seconds_to_draw=2, after_the_hint=1)
    teacher.press("Roll the die", "Start drawing")
    place = middle(teacher.button("Cy"))
    teacher.let_pass(2.1)
    teacher.sees("Said in time?")
    assert middle(teacher.button("Cy")) == place
    teacher.press("Show first letter")
    teacher.sees("It starts with")
    ring_the_last_bell(teacher, 1.1)
    teacher.let_pass(1.5)
    teacher.page.mouse.click(*place)

    teacher.sees("Cy got it")


def test_a_tap_that_is_later_still_takes_no_card(teacher):
    start(teacher, "What's Missing?", "\n".join(CLASS[:12]), "\n".join(CLASS), Seconds_to_guess=2)
    teacher.press("Take a card", "Start drawing", "Finished: let them guess")
    teacher.sees("Who got it?")
    ring_the_last_bell(teacher, 2.1)
    teacher.hold_the_page_clock(ms_later=4000)
    teacher.let_pass(2.1)
    teacher.sees("Nobody got it.")
    teacher.button("Take a card").click(force=True)
    teacher.page.wait_for_timeout(300)

    expect(teacher.button("Take a card")).to_be_visible()
    expect(teacher.button("Undo ruling")).not_to_have_attribute("disabled", "")


def test_a_late_finished_awards_no_card(teacher):
    start(teacher, "What's Missing?", "\n".join(CLASS[:12]), "\n".join(CLASS), Seconds_to_draw=2)
    teacher.press("Take a card", "Start drawing")
    place = middle(teacher.button("Finished: let them guess"))
    teacher.hold_the_page_clock(ms_later=2000)
    teacher.let_pass(2.1)
    teacher.sees("Who got it?")
    teacher.hold_the_page_clock(ms_later=1000)
    teacher.page.touchscreen.tap(*place)
    teacher.page.wait_for_timeout(300)

    teacher.sees("Who got it?")


@pytest.mark.parametrize("ms", [50, 600])
def test_a_second_tap_on_start_drawing_does_not_finish(teacher, ms):
    start(teacher, "What's Missing?", Seconds_to_draw=600)
    teacher.press("Take a card")
    x, y = middle(teacher.button("Start drawing"))
    teacher.hold_the_page_clock()
    # Separate touches, as on an iPad, whose clicks all have a detail of 1.
    teacher.page.touchscreen.tap(x, y)
    teacher.page.wait_for_timeout(ms)
    teacher.hold_the_page_clock(ms_later=ms)
    teacher.page.touchscreen.tap(x, y + 1)
    teacher.page.wait_for_timeout(300)

    teacher.sees("No guessing yet")


def test_a_held_enter_key_takes_one_step(teacher):
    start(teacher, "Draw Out")
    expect(teacher.button("Roll the die")).to_be_enabled()
    teacher.button("Roll the die").focus()
    for _ in range(20):
        teacher.page.keyboard.down("Enter")
        teacher.page.wait_for_timeout(40)
    teacher.page.keyboard.up("Enter")

    teacher.sees("look away!")
    expect(teacher.screen.locator(".dg-peek")).to_be_hidden()


def test_the_last_keys_before_home_are_kept(teacher):
    teacher.press("Draw Out")
    place = middle(teacher.button("Home"))
    teacher.field("Players").fill("Zed\nYan")
    teacher.page.mouse.click(*place)
    teacher.press("Draw Out")

    expect(teacher.field("Players")).to_have_value("Zed\nYan")


def test_typed_guesses_keep_their_places_and_stay_in_view(teacher):
    teacher.page.set_viewport_size({"width": 1366, "height": 768})
    start(teacher, "Draw Out", Seconds_to_draw=600)
    teacher.press("Roll the die", "Start drawing")
    log, places = teacher.screen.get_by_role("list", name="Typed guesses"), {}
    for guess in ("la bicicleta roja", "el helicóptero", "un perro muy grande", "no sé"):
        teacher.type_guess("Ben", guess)
        places[guess] = middle(log.get_by_role("button", name=f"Accept {guess}"))

    for guess, place in places.items():
        expect(log.get_by_role("button", name=f"Accept {guess}")).to_be_in_viewport(ratio=0.99)
        assert middle(log.get_by_role("button", name=f"Accept {guess}")) == place


def test_a_big_class_can_start_and_a_long_word_bank_is_whole(teacher):
    words = "\n".join(f"la palabra muy larga {a}{b}" for a in "abcdef" for b in "ghijklm")
    start(teacher, "What's Missing?", "\n".join(CLASS[1:]), words, Teams="4 teams", Keep_a_word_bank=True)
    expect(teacher.button("Take a card")).to_be_in_viewport(ratio=0.99)
    teacher.press("Take a card", "Start drawing", "Finished: let them guess")

    expect(teacher.screen.get_by_role("list", name="Word bank").get_by_role("listitem").last).to_be_in_viewport(ratio=1)


def test_on_phones_accept_stays_put_and_a_notice_leaves_the_timer_and_goes_with_its_screen(browser, teacher, request):
    teacher.set_up("Draw Out", "Ana\nBen\nCy", WORDS, {"Teams": "No teams", "Seconds to draw": 600})
    teacher.press("Pupils' devices")
    address, code = invitation(teacher)
    ben, remote = Phone(browser, address).join(code, "Ben"), Phone(browser, address)
    for phone in (ben, remote):
        request.addfinalizer(phone.page.context.close)
    remote.press("I am the teacher")
    teacher.press("Room")
    teacher.field("The number on your phone").fill(
        remote.page.get_by_text(re.compile(r"^\d{4} \d{4}$")).first.inner_text()
    )
    teacher.press("Pair", "Close", "Start", "Roll the die", "Start drawing")
    ben.guess("uno")
    place = middle(remote.button("Accept uno"))
    ben.guess("dos")
    expect(remote.button("Accept dos")).to_be_attached()
    assert middle(remote.button("Accept uno")) == place

    ben.field("Your guess").evaluate("box => box.removeAttribute('maxlength')")
    ben.guess("x" * 300)
    ben.sees("longer than 200")
    timer, notice = (ben.page.get_by_role(role).bounding_box() for role in ("timer", "alert"))
    assert notice["y"] >= timer["y"] + timer["height"]
    ben.page.wait_for_timeout(800)
    teacher.press("Nobody got it")
    expect(ben.field("Your guess")).to_be_hidden()
    assert ben.page.get_by_role("alert").text_content() == ""

"""A phone's own script and layout, against a lesson whose clock the test moves."""

import socket

import pytest
from playwright.sync_api import expect

from tests.browser.phones import Phone
from tests.devices.school import School, between_ticks

NAMES = ["Ana", "Benedikt", "Charlotte", "Dimitri"]
COUNT_SOCKETS = """
    window.sockets = 0;
    window.WebSocket = class extends WebSocket { constructor(...all) { super(...all); sockets++; } };
"""


@pytest.fixture
def school(tmp_path):
    school = School(tmp_path, NAMES)
    # Not the usual port, where a phone of a closed room would find another test's room.
    with socket.create_server(("127.0.0.1", 0)) as free:
        school.room.seating.port = school.port = free.getsockname()[1]
    school.call(lambda: school.server.open(school.room))
    yield school
    school.close()
    assert school.trouble == []


@pytest.fixture
def ana(browser, school):
    """Her page's timers can be wound on."""
    phone = Phone(browser, "about:blank")
    phone.page.clock.install()
    phone.page.add_init_script(COUNT_SOCKETS)
    phone.page.goto(f"http://127.0.0.1:{school.port}")
    yield phone.join(school.room.seating.code, "Ana")
    phone.saw_no_trouble()
    phone.page.context.close()


def wait(school, phone, seconds):
    """The lesson's clock runs fast, so the phone has to ping as fast."""
    for _ in range(seconds // 4):
        phone.page.clock.fast_forward(3000)
        school.wait(4)
    school.wait(seconds % 4)


def minutes_pass(phone, minutes):
    """Returns how often the phone tried to connect."""
    before = phone.page.evaluate("sockets")
    for _ in range(minutes * 2):
        phone.page.clock.fast_forward(30_000)
    return phone.page.evaluate("sockets") - before


def test_the_artists_names_keep_their_places_through_wrong_guesses_and_the_bell(school, ana):
    others = [school.join(name) for name in NAMES[1:]]
    school.start("whats_missing", {"guess_seconds": 20}, at_tables=True)
    school.order("rule", type="PickDrawer", pupil=school.id_of("Ana"), table=school.lesson.tables[0].id)
    ana.press("Take a card", "Start drawing", "Finished")
    ana.sees("No peeking")
    school.settle()
    for phone in others:
        phone.press("lay_card")
        phone.press("FinishDrawing")
    names = [ana.button(name) for name in NAMES[1:]]
    ana.fits(*names)
    places = [name.bounding_box() for name in names]

    for number in range(12):
        others[number % 3].guess(f"wrong {number}")
    expect(ana.button("Raise wrong 11 to Close")).to_be_attached()
    ana.fits(*names, ana.button("Raise wrong 0 to Close"))
    assert [name.bounding_box() for name in names] == places

    wait(school, ana, int(others[0].timer["left"]) + 1)
    ana.sees("Time is up!")
    assert [name.bounding_box() for name in names] == places
    ana.press("Dimitri")
    ana.sees("Dimitri got it first!")


def test_on_a_phone_on_its_side_the_names_stay_put_when_a_hint_is_offered(school, ana):
    ana.page.set_viewport_size({"width": 568, "height": 280})
    for name in NAMES[1:]:
        school.join(name)
    school.start(at_tables=True)
    school.order("rule", type="PickDrawer", pupil=school.id_of("Ana"), table=school.lesson.tables[0].id)
    ana.press("Roll the die", "Start drawing")
    names = [ana.button(name) for name in NAMES[1:]]
    ana.fits(*names)
    places = [name.bounding_box() for name in names]
    wait(school, ana, 61)
    ana.sees("No hint")
    assert [name.bounding_box() for name in names] == places


@pytest.mark.parametrize("told", [True, False], ids=["told", "asleep"])
def test_a_phone_of_a_closed_room_shows_nothing_stops_asking_and_can_join_the_next(school, ana, told):
    ana.sees("You are in!")
    if not told:
        school.call(lambda: [one.link.socket.hang_up() for one in list(school.server.connections._open)])
    school.call(school.server.close)
    ana.sees("closed the room" if told else "Connection lost")
    assert not told or "Ana" not in ana.page.content()

    assert minutes_pass(ana, 16) > 0
    ana.sees("cannot be reached")
    assert "Ana" not in ana.page.content()
    assert minutes_pass(ana, 5) == 0

    school.call(lambda: school.server.open(school.room))
    ana.press("Join")
    ana.sees("You are in!")


def test_the_reason_for_a_refused_guess_outlasts_the_change_of_screen(school, ana):
    ben = school.join("Benedikt")
    school.start(joined_only=True)
    school.order("rule", type="PickDrawer", pupil=ben.pupil)
    ben.press("Next")
    ben.press("StartDrawing")
    expect(ana.field("Your guess")).to_be_visible()
    wait(school, ana, 58)
    with between_ticks(school):
        school.now += 3
        ana.guess("table")
        ana.sees("not counted")

    ana.page.clock.fast_forward(1000)
    ben.catch_up()
    ben.press("NobodyGotIt")
    school.wait(3)
    ana.sees(school.word)
    assert "not counted" in ana.page.get_by_role("alert").inner_text()

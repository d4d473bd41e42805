"""Two teachers on one JupyterHub."""

from urllib.error import HTTPError

import pytest
from playwright.sync_api import expect

import drawgames
from tests.browser.hub import JupyterHub, fetch
from tests.browser.phones import Phone, invitation

CLASSES = {"one": ["Ana", "Ben"], "two": ["Cy", "Dee"]}


@pytest.fixture
def hub(tmp_path):
    hub = JupyterHub(tmp_path)
    yield hub
    hub.stop()


def answer(address):
    try:
        with fetch(address) as page:
            return "login" if "/hub/login" in page.url else page.status
    except HTTPError as error:
        return error.code


def test_two_teachers_play_at_once_and_pupils_reach_only_their_room(hub, browser):
    teachers, phones = {name: hub.log_in(browser, name) for name in CLASSES}, {}
    room = f"{hub.address}/user/one/join"
    assert {answer(room + name) for name in ("", "/", "/page.js", "/socket")} == {404}
    for name, teacher in teachers.items():
        teacher.draw_in_list_order()
        teacher.set_up("Draw Out", "\n".join(CLASSES[name]))
        teacher.press("Pupils' devices")
        address, code = invitation(teacher)
        assert (address, len(code)) == (f"{hub.address}/user/{name}/join", 8)
        phones[name] = [Phone(browser, address).join(code, pupil) for pupil in CLASSES[name]]
    stranger = Phone(browser, room)
    stranger.field("Room code").fill(code)
    stranger.press("Next")
    stranger.sees("not this room's code")
    others = (
        "api/kernels",
        "api/contents",
        "files/drawgames-classroom/record.sqlite",
        "drawgames",
        "join/../api/kernels",
    )
    assert {answer(f"{hub.address}/user/one/{path}") for path in others} <= {403, 404, "login"}

    for name, (drawer, _) in phones.items():
        teachers[name].press("Start")
        drawer.press("Roll the die", "Start drawing")
    for name, (drawer, guesser) in phones.items():
        drawer.stroke((0.2, 0.5), (0.5, 0.5), (0.8, 0.5))
        guesser.ink_at(0.5, 0.5, "#1d1d22")
        guesser.guess(drawer.secret())
        teachers[name].sees("got it")
        assert drawgames.guesses(teachers[name].home).guesser.tolist() == CLASSES[name][1:]

    teachers["one"].teacher_menu("Save and go home")
    expect(teachers["one"].screen.get_by_role("link", name="Open the notebooks")).to_have_attribute(
        "href", "/user/one/lab/tree/drawgames-classroom/review.ipynb"
    )
    teachers["one"].press("Draw Out", "Pupils' devices", "Stop using devices")
    teachers["one"].sees("1. Class")
    assert (answer(room), answer(room.replace("one", "two"))) == (404, 200)
    for hands in (*teachers.values(), stranger, *(phone for pair in phones.values() for phone in pair)):
        hands.page.context.close()

import re
import socket
from http.client import HTTPConnection
from types import SimpleNamespace

import psutil
import pytest
import websocket

from drawgames.devices import limits, network
from drawgames.devices.limits import CodeQueue
from drawgames.engine.values import Means, Refused
from drawgames.lesson.room import Room
from drawgames.record.classes import class_lists
from tests.devices.school import Phone


def fetch(school, path):
    connection = HTTPConnection("127.0.0.1", school.port, timeout=10)
    connection.request("GET", path, headers={"Accept-Encoding": "gzip"})
    response = connection.getresponse()
    return response.status, response.read()


def test_the_page_is_small_and_names_only_its_own_files(school):
    page = fetch(school, "/")[1]
    links = re.findall(r'(?:href|src)="(?!data:)([^"]*)"', page.decode())
    files = [fetch(school, f"/{link}") for link in links]

    assert sorted(links) == ["page.css", "page.js"]
    assert [status for status, _ in files] == [200, 200]
    assert len(page) + sum(len(body) for _, body in files) < 60_000


@pytest.mark.parametrize(
    "path", ["/api/kernels", "/lab", "/record.sqlite", "/../record.sqlite", "/page.js/..%2fhub.py"]
)
def test_the_port_gives_no_way_to_jupyter_or_to_files(school, path):
    assert fetch(school, path)[0] == 404


def test_a_page_from_another_origin_is_refused(school):
    with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
        Phone(school, origin="http://elsewhere.invalid")


def test_the_class_list_shows_only_after_the_room_code(school):
    phone = Phone(school)
    phone.do("join", pupils=[school.id_of("Ana")])
    phone.do("enter_code", code="AAAAA")
    assert not phone.has_heard("Ana")
    assert "not this room's code" in phone.notices[-1]

    phone.do("enter_code", code=f" {school.room.seating.code.lower()}")
    assert "Tap your name Ana Ben Cy" in phone.text


def test_a_taken_name_is_refused_until_the_teacher_frees_the_seat(school):
    first, second = school.join("Ana"), school.join("Ana")
    assert "Ana is taken" in second.notices[-1]

    school.order("free_seat", pupil=first.pupil)
    second.do("join", pupils=[first.pupil])

    assert "You are in" in second.text
    assert (first.token, "Tap your name" in first.text) == ("", True)


def test_with_no_list_pupils_type_names_which_stay_text(open_school):
    school = open_school(names=())
    phone = Phone(school, code=school.room.seating.key)
    phone.do("join", name=" <img src=x>\u202e Ana\0 ")

    assert list(school.room.names.values()) == ["<img src=x> Ana"]
    assert "<img src=x" not in phone.html


def test_a_locked_room_takes_nobody_new_but_lets_a_seat_back(school):
    ana = school.join("Ana")
    school.order("lock", on=True)
    ana.drop()
    ana.connect()

    assert "locked" in school.join("Ben").notices[-1]
    assert "You are in" in ana.text


def test_a_made_up_token_gets_no_seat(school):
    school.join("Ana")
    assert "Room code" in Phone(school, token="é" * 24).text


def test_guessing_at_codes_is_slowed_and_nobody_is_locked_out():
    checked = []

    def check(right):
        return lambda: checked.append(right) or right

    queue = CodeQueue()
    for _ in range(limits.FREE_WRONG_CODES + 5):
        queue.submit(check(False), now=100)
    queue.submit(check(True), now=100)
    assert len(checked) == limits.FREE_WRONG_CODES + 1

    for _ in range(5):
        queue.tick(now=100)
    assert checked[-1] is True


def test_the_qr_code_never_waits_behind_guessed_codes(school):
    guesser = Phone(school)
    for _ in range(limits.FREE_WRONG_CODES + 5):
        guesser.send("enter_code", code="AAAAA")
    guesser.catch_up()

    assert "You are in" in school.join("Ana").text


def test_a_room_can_mix_own_shared_and_no_devices(open_school):
    school = open_school(["Ana", "Ben", "Cy", "Di", "Ed"])
    ana, _, _ = school.join("Ana"), school.join("Ben"), school.join("Cy", "Di")
    school.start()
    ana.press("Next")

    assert [seat.means for seat in school.turn.seats] == [Means.OWN_DEVICE, *[Means.SHARED_DEVICE] * 2, Means.ALOUD]


def test_only_the_phone_whose_number_the_teacher_types_becomes_the_remote(school, drawing):
    pupil = Phone(school, code=school.room.seating.key)
    pupil.do("ask_to_pair")
    with pytest.raises(Refused, match="No phone shows that number"):
        school.call(lambda: school.server.connections.pair(school.room.seating.code))
    remote = school.pair()
    pupil.do("rule", command={"type": "EndGame"})
    drawing[1].do("rule", command={"type": "EndGame"})

    assert school.word in remote.text
    assert not pupil.has_heard(school.word)
    assert not school.game.end


def test_pairing_a_new_remote_ends_the_old_one(school, drawing):
    old = school.pair()
    token = old.token
    school.pair()

    assert school.word not in old.text
    assert not Phone(school, token=token).has_heard(school.word)


def test_the_real_network_comes_first_unless_the_teacher_has_chosen_another(school, monkeypatch):
    adapters = {
        "docker0": ("172.17.0.1", "02:42:00:00:00:01"),
        "Ethernet 2": ("10.8.0.6", "00-FF-12-00-00-01"),
        "Ethernet 3": ("192.168.0.56", "0A-00-27-00-00-03"),
        "lo": ("127.0.0.1", ""),
        "Wi-Fi": ("192.168.1.20", "3C-22-FB-00-00-01"),
        "down": ("10.0.0.5", "3C-22-FB-00-00-02"),
    }

    def entries():
        kinds = socket.AF_INET, psutil.AF_LINK
        return {
            name: [SimpleNamespace(family=kind, address=one, netmask="") for kind, one in zip(kinds, own, strict=True)]
            for name, own in adapters.items()
        }

    monkeypatch.delenv(network.HOST_VARIABLE)
    monkeypatch.setattr(psutil, "net_if_addrs", entries)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: {n: SimpleNamespace(isup=n != "down") for n in adapters})
    hub = school.server
    school.call(hub.find_addresses)
    assert "192.168.1.20" in hub.addresses[0] and len(hub.addresses) == 4

    school.call(lambda: hub.find_addresses(next(address for address in hub.addresses if "10.8.0.6" in address)))
    adapters["Ethernet 2"] = "10.8.0.99", adapters["Ethernet 2"][1]
    school.call(hub.find_addresses)
    assert "10.8.0.99" in hub.addresses[0]


def test_a_typed_name_that_is_taken_back_or_removed_does_not_become_part_of_the_list(open_school):
    school = open_school(())
    phones = [Phone(school, code=school.room.seating.key) for _ in range(3)]
    for phone, name in zip(phones, ["Ana", "Bne", "Batman"], strict=True):
        phone.do("join", name=name)
    phones[1].press("not_me")
    batman = school.id_of("Batman")
    school.order("remove", pupil=batman)
    assert list(school.call(lambda: class_lists(school.lesson.record)).values()) == [["Ana"]]

    school.order("bring_back", pupil=batman)
    assert list(school.call(lambda: class_lists(school.lesson.record)).values()) == [["Ana", "Batman"]]


def test_with_no_list_the_teacher_can_add_a_pupil_who_has_no_device(open_school):
    school = open_school(())
    Phone(school, code=school.room.seating.key).do("join", name="Ana")
    school.order("admit", name="Ben")
    school.start()
    assert {school.room.names[pupil] for (pupil,) in school.game.sides} == {"Ana", "Ben"}


def test_devices_keep_their_seats_when_an_earlier_game_is_resumed(school):
    ana, _ben = map(school.join, ["Ana", "Ben"])
    school.start(joined_only=True)
    earlier = school.lesson.tables[0].id
    cy = school.join("Cy")
    school.start()
    school.awake.clear()

    school.call(lambda: (school.server.close(), school.lesson.resume(earlier)))
    school.call(lambda: school.server.open(Room.reopen(school.lesson)))
    for phone in (ana, cy):
        phone.connect()
        assert phone.game == earlier and "Paused" in phone.text


def test_results_on_a_shared_device_say_whose_they_are(school):
    pair, cy = school.join("Ana", "Ben"), school.join("Cy")
    school.start()
    pair.press("Next")
    pair.press("StartDrawing")
    pair.draw(1)
    cy.guess(school.word)
    cy.press("Next")
    cy.press("StartDrawing")
    cy.draw(2)
    pair.guess(school.word)
    school.order("rule", type="EndGame")
    for _ in range(200):  # They are worked out on another thread.
        if "dg-whose" in pair.html:
            break
        school.settle()
    assert re.findall(r'dg-whose"><bdi>(\w+)', pair.html) == ["Ana", "Ben"]


def test_the_next_room_keeps_the_address_even_if_the_usual_port_was_taken(school):
    with socket.create_server(("127.0.0.1", 0)) as free:
        school.room.seating.port = port = free.getsockname()[1]
    school.call(lambda: school.server.open(school.room))

    school.room.seating.port = None
    school.call(lambda: school.server.open(school.room))
    assert school.room.seating.port == port

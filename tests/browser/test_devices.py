"""Touch-screen phones and the projector play to the end, with all their traffic captured."""

import re
from contextlib import closing

import pytest
from playwright.sync_api import expect

import drawgames
from tests.browser.phones import SMALL_PHONE, Phone, invitation
from tests.slow_link import SlowLink

# Words that are in no script or stylesheet, so that finding one in the traffic means a leak.
WORDS = ["der Igel", "die Möwe", "das Nashorn", "der Kürbis", "die Gießkanne", "der Schlitten", "die Qualle"]
WORDS += ["der Dachs", "das Faultier", "die Zwiebel", "der Pinsel", "die Schnecke", "der Besen", "die Wolke"]
BLACK = "#1d1d22"


@pytest.fixture
def projector(teacher):
    return teacher


@pytest.fixture
def room(browser, projector):
    """Opens a room for a new class, and returns its phones by name."""
    phones = []

    def open_room(game, names, settings, words=WORDS):
        projector.set_up(game, "\n".join(names), "\n".join(words), settings | {"Language of the words": "German"})
        projector.press("Pupils' devices")
        address, code = invitation(projector)
        phones.extend(Phone(browser, address).join(code, name) for name in names)
        projector.sees(f"{len(names)} joined")
        projector.traffic.frames.clear()  # Set-up showed the teacher's own list.
        return {phone.name: phone for phone in phones}

    yield open_room
    for phone in phones:
        phone.saw_no_trouble()
        own_files = [url for url in phone.requests if not url.startswith("data:") and "/picture/" not in url]
        assert {re.sub(r"http://127.0.0.1:\d+", "", url) for url in own_files} == {"/", "/page.css", "/page.js"}
        phone.page.context.close()


def kept_secret(word, *viewers):
    return not any(viewer.traffic.holds(word.split()[-1]) for viewer in viewers)


def test_draw_out_on_phones_to_the_end(projector, room):
    phones = list(room("Draw Out", ["Ana", "Ben", "Cy"], {"Squares on the board": 6}).values())
    projector.press("Start")
    typed = []
    for turn in range(len(WORDS)):
        drawer, first, second = (phones[(turn + place) % 3] for place in range(3))
        over = drawer.page.get_by_role("heading", name=re.compile("wins"))
        expect(drawer.button("Roll the die").or_(over)).to_be_visible()
        if not over.count():
            drawer.press("Roll the die")
            expect(drawer.button("Start drawing").or_(over)).to_be_visible()
        if over.count():
            break
        drawer.press("Start drawing")
        word = drawer.secret()
        drawer.stroke((0.2, 0.1), (0.2, 0.5), (0.2, 0.9))
        drawer.fits(drawer.button("Clear the page"))
        for viewer in (projector, first, second):
            viewer.ink_at(0.2, 0.5, BLACK)
        if turn == 0:
            first.guess("Quatsch")
            first.page.reload()
            first.ink_at(0.2, 0.5, BLACK)
            first.sees("Quatsch")
            typed.append("Quatsch")
        assert kept_secret(word, projector, first, second)
        first.guess(word)
        first.sees("you have it")
        projector.sees("1 has it")
        assert kept_secret(word, projector, second) and kept_secret("Quatsch", phones[0], phones[2])
        second.guess(word)
        projector.sees(word)
        typed += [word, word]

    projector.press("See the results")
    projector.sees("wins!")
    phones[1].sees("Words I know")
    guesses = drawgames.guesses(projector.home)
    assert list(guesses[guesses.game_id == guesses.game_id.max()].guess) == typed
    assert set(guesses["mode"]) == {"everyone"}


def test_whats_missing_on_phones_to_the_end(projector, room):
    phones = room("What's Missing?", ["Di", "Ed", "Flo"], {re.compile("^Rounds"): 1})
    projector.press("Start", "Take a card")
    words = {}
    for place, (name, phone) in enumerate(phones.items(), 1):
        words[name] = phone.secret()
        box = phone.page.get_by_role("group", name="Your card").bounding_box()
        phone.touch((box["x"] + 30, box["y"] + 50), (box["x"] + 50, box["y"] + 60), (box["x"] + 70, box["y"] + 70))
        phone.press("Turn left", "Start drawing")
        phone.stroke((place / 8, 0.1), (place / 8, 0.5), (place / 8, 0.9))
    assert not any(phone.traffic.holds('"points"') for phone in phones.values())
    projector.ink_at(3 / 8, 0.5, None)
    for phone in phones.values():
        phone.press("Finished")

    for place, (name, artist) in enumerate(phones.items(), 1):
        guessers = [phone for phone in phones.values() if phone is not artist]
        if place > 1:
            artist.press("Show my page")
        for viewer in (projector, *guessers):
            viewer.ink_at(place / 8, 0.5, BLACK)
        assert kept_secret(words[name], projector, *guessers)
        for phone in guessers:
            phone.guess(words[name])
        projector.sees(words[name])

    projector.press("See the results")
    projector.sees("Di wins!")


def test_tables_play_by_themselves_and_the_projector_keeps_their_words_for_the_gallery(projector, room):
    phones = room("Draw Out", ["Gus", "Hana", "Ivo", "Jo"], {})
    projector.press("Play at tables")
    projector.field("Table size").select_option(label="2 to a table")
    projector.sees("4 pupils at 2 tables")
    projector.press("Start")
    for phone in phones.values():
        phone.sees(re.compile("Table [12]"))
    drawer = next(phone for phone in phones.values() if phone.button("Roll the die").count())
    table = re.search(r"Table \d", drawer.page.inner_text("h1"))[0]
    guesser = next(p for p in phones.values() if p is not drawer and table in p.page.inner_text("h1"))
    drawer.press("Roll the die", "Start drawing")
    word = drawer.secret()
    drawer.stroke((0.2, 0.1), (0.2, 0.9))

    guesser.page.set_viewport_size({"width": 320, "height": 260})  # The keyboard is open.
    guesser.field("Your guess").fill("M")
    guesser.button("ö").tap()
    expect(guesser.field("Your guess")).to_have_value("Mö")
    expect(guesser.field("Your guess")).to_be_focused()
    guesser.fits(guesser.field("Your guess"), guesser.page.get_by_role("img", name="The drawing"))
    keyboard = guesser.page.context.new_cdp_session(guesser.page)
    keyboard.send("Input.imeSetComposition", {"text": "ねこ", "selectionStart": 2, "selectionEnd": 2})
    keyboard.send(
        "Input.dispatchKeyEvent", {"type": "keyDown", "key": "Enter", "windowsVirtualKeyCode": 229, "text": "\r"}
    )
    expect(guesser.field("Your guess")).to_have_value("Möねこ")
    guesser.page.set_viewport_size(SMALL_PHONE)

    address = guesser.page.url
    guesser.page.goto("about:blank")
    projector.sees("Waiting for devices")
    projector.sees("offline")
    guesser.page.goto(address)
    guesser.guess(word)
    projector.sees(f"Next: {guesser.name}")
    assert kept_secret(word, projector)

    projector.teacher_menu("End the game")
    projector.press("See the gallery")
    projector.sees(word)
    expect(projector.screen.get_by_role("img", name=f"Drawing by {drawer.name}")).to_be_visible()


def test_long_words_are_whole_on_a_small_phone_and_the_room_answers_above_its_dialog(projector, room):
    words = [f"die {first}geschwindigkeit" for first in ("Durchschnitts", "Übertragungs", "Verarbeitungs")]
    drawer, guesser = room("Draw Out", ["Kim", "Lou"], {}, words).values()
    remote = Phone(drawer.page.context.browser, drawer.page.url)
    remote.press("I am the teacher")
    projector.press("Room")
    projector.field("The number on your phone").fill(remote.page.locator("#pin .dg-code").inner_text())
    projector.press("Pair")
    projector.screen.get_by_text("Paired.").click()  # Fails if anything lies over it.
    projector.page.keyboard.press("Escape")
    projector.press("Start")
    drawer.press("Roll the die", "Start drawing")
    drawer.page.set_viewport_size({"width": 568, "height": 280})
    drawer.fits(drawer.page.locator(".dg-secret"), drawer.button("Clear the page"))

    guesser.guess("die Höchstgeschwindigkeitsbegrenzung")
    accept = remote.page.get_by_role("button", name="Accept").bounding_box()
    assert accept["width"] > accept["height"] * 1.5
    remote.page.context.close()

    projector.go_home()
    projector.press("Draw Out", "Pupils' devices", "Stop using devices")
    guesser.sees("closed the room")
    projector.press("Pupils' devices")
    guesser.sees("Room code")
    assert not guesser.traffic.holds("not this room's code")


def test_a_turn_is_played_through_a_slow_link(browser, projector):
    projector.set_up("Draw Out", "Ana\nBen", "\n".join(WORDS), {"Language of the words": "German"})
    projector.press("Pupils' devices")
    address, code = invitation(projector)
    with closing(SlowLink(int(address.rpartition(":")[2]), bits_a_second=200_000)) as link:
        phones = [Phone(browser, f"http://127.0.0.1:{link.port}").join(code, name) for name in ("Ana", "Ben")]
        projector.press("Start")
        ana, ben = phones
        ana.press("Roll the die", "Start drawing")

        def ink_at(x):
            return f"""() => document.querySelector("canvas[data-dry]").getContext("2d")
                .getImageData({x} * 1200, 450, 1, 1).data[3] > 0"""

        for x in (0.3, 0.6):
            ana.stroke((x, 0.2), (x, 0.4), (x, 0.6), (x, 0.8))
        ben.page.wait_for_function(ink_at(0.6))
        ana.press("Undo stroke")
        ben.page.wait_for_function(f"() => !({ink_at(0.6)})() && ({ink_at(0.3)})()")
        ana.press("Clear the page")
        ben.page.wait_for_function(f"() => !({ink_at(0.3)})()")
        ben.page.reload()
        expect(ben.field("Your guess")).to_be_visible()
        ana.press("Undo stroke")
        for phone in phones:
            phone.page.wait_for_function(ink_at(0.3))
        ben.guess(ana.secret())
        projector.sees("Ben got it")
        for phone in phones:
            phone.saw_no_trouble()
            phone.page.context.close()

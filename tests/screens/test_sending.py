"""Send to a colleague."""

import csv
import io
import random
import zipfile
from base64 import b64encode
from contextlib import closing
from pathlib import Path

import pytest
from PIL import Image

from drawgames import DeckError, load_deck
from drawgames.words import sent_pictures
from drawgames.words.deck import Deck, Entry
from drawgames.words.deck_files import save_deck
from drawgames.words.own_pictures import name_of, small_copy
from tests.classroom import Teacher

SENT_BY_0_1_0 = Path(__file__).parents[1] / "words/sent/Farben.csv"
EXCELS_CELL = 32_767


@pytest.fixture
def colleague(tmp_path):
    with closing(Teacher(tmp_path / "other")) as other:
        yield other.press("My words")


def photos(count):
    """Each as large as a detailed photo is once it is stored. They differ after their last pixel, to save time."""
    Image.frombytes("L", (280, 280), random.Random(1).randbytes(280 * 280)).save(file := io.BytesIO(), "PNG")
    photo = small_copy(file.getvalue())
    assert len(photo) > 45_000
    return {name_of(content): content for content in (photo + b"%04d" % number for number in range(count))}


def send(teacher, name, pictures):
    entries = [Entry(f"Wort {place}", f"word {place}", picture=picture) for place, picture in enumerate(pictures)]
    deck = Deck(name, "de", [*entries, Entry("der Hund, -e", "dog", picture="1F436")], enclosed=pictures)
    save_deck(deck, teacher.folder / "decks")
    teacher.press("My words", "Send to a colleague")
    return deck


def opened(colleague, name, content):
    colleague.upload("Add a list from a file…", name, content).press("Use these words")
    (file,) = (colleague.folder / "decks").glob("*.csv")
    return load_deck(file), {one.name: one.read_bytes() for one in (colleague.folder / "decks").glob("pictures/*")}


def test_400_photos_arrive_whole_beside_a_list_that_excel_does_not_cut(teacher, colleague):
    sent = send(teacher, "Unit 3: Food/drink?", photos(400))
    ((name, content),) = teacher.downloads.items()
    deck, pictures = opened(colleague, name, content)

    assert (name, deck.name) == ("Unit 3 - Food-drink.zip", "Unit 3 - Food-drink")
    assert (deck.entries, deck.language, pictures) == (sent.entries, "de", sent.enclosed)
    assert max(map(len, zipfile.ZipFile(io.BytesIO(content)).read(f"{deck.name}.csv").splitlines())) < EXCELS_CELL


def test_a_deck_with_no_own_pictures_is_a_plain_csv_file(teacher, colleague):
    sent = send(teacher, "Tiere", {})

    assert opened(colleague, "Tiere.csv", teacher.downloads["Tiere.csv"]) == (sent, {})


def test_a_file_that_could_not_be_opened_is_not_written(teacher, monkeypatch):
    monkeypatch.setattr(sent_pictures, "LARGEST_SENT", 100_000)
    send(teacher, "Tiere", photos(3))

    assert "Split it into smaller decks" in teacher.notice and not teacher.downloads


def test_a_zip_opens_after_a_mac_has_packed_it_again_and_says_when_it_is_damaged(teacher, colleague, tmp_path):
    sent = send(teacher, "Tiere", photos(2))
    whole = teacher.downloads["Tiere.zip"]
    with zipfile.ZipFile(io.BytesIO(whole)) as old, zipfile.ZipFile(again := io.BytesIO(), "w") as new:
        new.mkdir("Tiere")
        for name in old.namelist():
            new.writestr(f"Tiere/{name}", old.read(name))
        new.writestr("__MACOSX/Tiere/._Tiere.csv", b"\0")
    (tmp_path / "Tiere.zip").write_bytes(whole[:5000] + bytes(9) + whole[5009:])

    assert opened(colleague, "Tiere.zip", again.getvalue()) == (sent, sent.enclosed)
    with pytest.raises(DeckError, match=r"damaged.*send it again"):
        load_deck(tmp_path / "Tiere.zip")


def test_a_file_that_an_earlier_release_sent_opens_with_its_pictures(colleague):
    deck, pictures = opened(colleague, "Farben.csv", SENT_BY_0_1_0.read_bytes())
    colours = [Image.open(io.BytesIO(pictures[one.picture])).getpixel((0, 0))[:3] for one in deck.entries[:3]]

    assert [entry.word for entry in deck] == ["rot", "blau", "knallrot", "der Hund, -e"]
    assert ["RGB"[colour.index(max(colour))] for colour in colours] == ["R", "B", "R"]


def test_an_earlier_file_of_400_photos_opens_and_a_picture_that_excel_cut_is_left_out(tmp_path):
    pictures = photos(400)
    rows = [
        [f"Wort {name}", "", "", "", name, "", "de", b64encode(content).decode()] for name, content in pictures.items()
    ]
    rows[0][-1] = rows[0][-1][:EXCELS_CELL]
    with (tmp_path / "old.csv").open("w", newline="") as file:
        csv.writer(file).writerows([SENT_BY_0_1_0.read_text("utf-8-sig").split()[0].split(","), *rows])
    deck = load_deck(tmp_path / "old.csv")

    assert (len(deck), deck.enclosed) == (400, dict(list(pictures.items())[1:]))

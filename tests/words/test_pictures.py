import base64
import io

import msgspec
import pytest
from PIL import Image

from drawgames.words import picture_names
from drawgames.words.deck import DeckError, Entry
from drawgames.words.deck_files import load_deck, save_deck
from drawgames.words.importing.pipeline import read_list
from drawgames.words.own_pictures import store_picture
from drawgames.words.picture_names import picture_for, search_pictures
from drawgames.words.pictures import picture_url

UMBRELLAS = {"2602", "2602-FE0F", "2614", "1F302"}


def content(url):
    return base64.b64decode(url.partition(",")[2])


def test_a_code_is_found_with_or_without_its_variation_selector():
    assert picture_url("2602") == picture_url("2602-FE0F") is not None
    assert picture_url("1F46E-200D-2640") == picture_url("1f46e-200d-2640-fe0f") is not None
    assert picture_url("FFFFF") is None


def test_line_art_hides_the_colour():
    assert b"display:none" in content(picture_url("1F436", line_art=True))


@pytest.mark.parametrize(
    ("word", "meaning", "language"),
    [
        ("an umbrella", "", "en"),
        ("der Regenschirm, -e", "", "de"),
        ("зонт", "", "ru"),
        ("sateenvarjo", "umbrella", "fi"),
    ],
)
def test_a_word_or_its_meaning_finds_the_picture_of_that_name(word, meaning, language):
    assert picture_for(word, meaning, language) in UMBRELLAS


@pytest.mark.parametrize(
    ("word", "meaning", "language"),
    [
        ("umbrel", "", "en"),
        ("la fraise", "dentist's drill", "fr"),
        ("sonner", "ring", "fr"),
        ("la primavera", "spring", "es"),
        ("to watch", "", "en"),
        ("mirar", "to watch", "es"),
        ("bat (for cricket)", "", "en"),
        ("das Gift", "poison", "de"),
        ("chair", "flesh", "fr"),
        ("France", "", "en"),
        ("la cerveza", "", "es"),
        ("middle finger", "", "en"),
    ],
)
def test_near_names_verbs_false_friends_flags_and_unfit_things_get_no_picture(word, meaning, language):
    assert picture_for(word, meaning, language) is None


@pytest.mark.parametrize(
    "rows",
    [
        "German,Romanian\ndie Birne,bec\nder Hund,câine",
        "German,\ndie Birne,\nder Hund,",
        "German,English\ndie Birne,head\nder Hund,dog",
        "Finnish,German\nlamppu,die Birne\nkoira,der Hund",
        "French,Polish\nl'avocat,prawnik\nle chien,pies",
        "Spanish,Dutch\nel gato,krik\nel perro,hond",
        "English,Chinese\nmouse,鼠标\ndog,狗",
        "English,Czech\nbat,pálka\ndog,pes",
    ],
)
def test_a_word_with_several_senses_gets_no_picture_unless_its_meaning_tells_which(rows):
    assert [entry.picture for entry in read_list(rows, "").deck] == [None, "1F415"]


def test_the_meaning_tells_a_pear_from_a_light_bulb():
    assert [picture_for("die Birne", meaning, "de") for meaning in ("pear", "light bulb")] == ["1F350", "1F4A1"]


def test_meanings_are_looked_up_in_their_own_language():
    deck = read_list("Finnish,French\nliha,la chair\nsateenvarjo,le parapluie", "").deck

    assert deck.entries[0].picture is None and deck.entries[1].picture in UMBRELLAS


def test_a_picture_is_matched_only_when_it_is_wanted(monkeypatch):
    asked = []
    monkeypatch.setattr(picture_names, "_named", lambda text, _: asked.append(text))
    entries = read_list("der Hund - dog\ndie Katze - cat\ndas Haus - house", "").deck.entries

    assert len(set(entries)) == 3 and not asked
    assert entries[1].picture is entries[1].picture is None and asked == ["die Katze", "cat"]


def test_a_matched_picture_is_exported_saved_and_stored_like_a_chosen_one(tmp_path):
    (file := tmp_path / "pets.csv").write_text("word,meaning,picture\nthe dog,,\nthe cat,,none\nthe cow,,1F436\n")
    wanted = ["1F415", None, "1F436"]

    assert list(load_deck(file).to_frame().picture.fillna("")) == ["1F415", "", "1F436"]
    assert [entry.picture for entry in load_deck(save_deck(load_deck(file), tmp_path))] == wanted
    stored = msgspec.json.encode(load_deck(file).entries)
    assert [entry.picture for entry in msgspec.json.decode(stored, type=list[Entry])] == wanted
    assert msgspec.json.decode('{"word": "dog"}', type=Entry) == Entry("dog", picture=None)


def test_search_puts_the_exact_name_first_and_needs_no_accents():
    assert search_pictures("the umbrella", "en")[0][1] == "umbrella"
    assert search_pictures("elephant", "fr")[0][1] == "éléphant"
    assert len(search_pictures("a", "fi", limit=5)) == 5
    assert search_pictures(" ", "en") == search_pictures("cigarette", "en") == []


def test_an_upload_is_shrunk_and_kept_once(tmp_path):
    photo = io.BytesIO()
    Image.new("RGB", (1600, 1200), "teal").save(photo, "JPEG")
    name = store_picture(photo.getvalue(), tmp_path)

    assert store_picture(photo.getvalue(), tmp_path) == name
    assert Image.open(io.BytesIO(content(picture_url(name, tmp_path)))).size == (512, 384)
    with pytest.raises(DeckError, match="not a picture"):
        store_picture(photo.getvalue()[:300], tmp_path)


def test_a_deck_cannot_name_a_file_outside_the_pictures_folder(tmp_path):
    (tmp_path / "pictures").mkdir()
    (tmp_path / "private.png").touch()

    for name in ("../private.png", "..\\private.png", str(tmp_path / "private.png")):
        assert picture_url(name, tmp_path) is None


def test_a_picture_is_found_by_its_tags_and_among_openmojis_own():
    assert "1F6CB" in [code.removesuffix("-FE0F") for code, _ in search_pictures("furniture", "de")]
    assert picture_for("washing machine", "", "en")


def test_a_phones_largest_photo_is_scaled_down_and_heic_is_named(tmp_path):
    photo = io.BytesIO()
    Image.new("L", (12000, 9000)).save(photo, "JPEG")

    assert Image.open(tmp_path / "pictures" / store_picture(photo.getvalue(), tmp_path)).size == (512, 384)
    with pytest.raises(DeckError, match="HEIC"):
        store_picture(b"\0\0\0\x18ftypheic" + bytes(40), tmp_path)


def test_a_large_picture_keeps_its_way_up_and_its_clear_parts(tmp_path):
    picture, exif = Image.new("RGBA", (3001, 1501)), Image.Exif()
    picture.paste("red", (0, 0, 1500, 1501))
    exif[0x0112] = 6  # The camera was turned, so the left is the top.
    picture.save(file := io.BytesIO(), "PNG", exif=exif)
    kept = Image.open(tmp_path / "pictures" / store_picture(file.getvalue(), tmp_path))

    assert kept.size == (256, 512) and not kept.getexif()
    assert kept.getpixel((128, 100)) == pytest.approx((255, 0, 0, 255), abs=5) and kept.getpixel((128, 400))[3] == 0

import tempfile
from dataclasses import replace
from pathlib import Path
from unicodedata import normalize

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from drawgames.words.deck import CATEGORIES, Deck, DeckError, Entry
from drawgames.words.deck_files import built_in_decks, deck_csv, load_deck, save_deck, saved_decks

PETS = Deck("Pets", "de", [Entry("der Hund, -e", "dog", "nature", 1, "1F436", "Unit 1"), Entry("die Katze")])

visible = st.characters(categories=["L", "N", "P", "S", "Mn"], exclude_characters="\ufffd")
cells = st.text(st.sampled_from("=+-@'\",;\t\n #|:%.<>&*") | visible, max_size=8).map(str.strip)
entries = st.builds(
    Entry,
    cells.filter(bool),
    cells,
    st.sampled_from(["", "My own", *CATEGORIES]),
    st.sampled_from([None, 1, 2, 3, 4]),
    st.sampled_from([None, "1F436", "1F9D1-200D-1F373", "0123abcd.webp"]),
    cells,
)
decks = st.builds(
    Deck,
    cells.filter(bool).map(lambda name: normalize("NFC", name)),
    st.sampled_from(["en", "ja", "tlh", "und"]),
    st.lists(entries, min_size=1, max_size=5),
)


@settings(derandomize=True, deadline=None, database=None, max_examples=150)
@given(decks)
def test_a_saved_deck_loads_back_the_same(deck):
    with tempfile.TemporaryDirectory() as folder:
        path = save_deck(deck, Path(folder))

        assert saved_decks(Path(folder)) == {deck.name: path}
        assert load_deck(path) == deck


@pytest.mark.parametrize("name", built_in_decks())
def test_a_built_in_deck_loads_cleanly_and_survives_saving(name, tmp_path):
    deck = load_deck(name)

    assert (deck.language, deck.warnings) == (name[-2:], [])
    assert load_deck(save_deck(deck, tmp_path)) == deck


def test_an_unknown_name_lists_the_built_in_decks():
    with pytest.raises(DeckError, match="draw-out-en"):
        load_deck("drawout")


def test_a_saved_deck_opens_safely_in_excel(tmp_path):
    content = save_deck(Deck("x", "en", [Entry("=1+1", "-ing")]), tmp_path).read_bytes()

    assert content.startswith(b"\xef\xbb\xbf") and b"'=1+1,'-ing" in content


@pytest.mark.parametrize(("name", "file"), [("../a:b", "%2E.%2Fa%3Ab.csv"), ("CON", "%43ON.csv"), ("é 1", "é 1.csv")])
def test_a_file_name_is_safe_on_windows_too(name, file, tmp_path):
    assert save_deck(replace(PETS, name=name), tmp_path) == tmp_path / file


def test_a_different_deck_is_overwritten_only_on_request(tmp_path):
    first = save_deck(PETS, tmp_path)
    other = Deck("pets", "en", [Entry("cow")])

    assert save_deck(PETS, tmp_path) == first
    assert save_deck(other, tmp_path).name == "pets (2).csv"
    assert load_deck(first) == PETS
    assert load_deck(save_deck(other, tmp_path, replace=True)).entries == load_deck(first).entries


def test_a_saved_deck_can_be_edited_in_a_european_excel(tmp_path):
    path = save_deck(PETS, tmp_path)
    text = path.read_text("utf-8-sig").replace(",", ";").replace("; -e", ", -e") + "der Bär;bear\n"
    path.write_bytes(text.encode("cp1252"))

    assert load_deck(path).entries[:2] == PETS.entries
    assert load_deck(path).entries[2].picture


def test_lists_dropped_in_the_folder_are_offered(tmp_path):
    for name in ("week 1.xlsx", "week 1.csv", "~$week 1.xlsx", "photo.png"):
        (tmp_path / name).touch()

    assert list(saved_decks(tmp_path)) == ["week 1", "week 1.xlsx"]
    assert saved_decks(tmp_path / "missing") == {}


def test_a_deck_prints_as_csv():
    assert deck_csv(PETS).splitlines()[1:] == [
        '"der Hund, -e",dog,nature,1,1F436,Unit 1,de',
        "die Katze,,,,,,de",
    ]


def test_a_file_name_with_loose_accents_as_on_macos_is_the_same_deck(tmp_path):
    save_deck(Deck("Franc\u0327ais", "fr", [Entry("pain"), Entry("lait")]), tmp_path)
    deck = load_deck(saved_decks(tmp_path)["Français"])
    save_deck(Deck(deck.name, "fr", deck.entries[:1]), tmp_path, replace=True)

    assert (deck.language, list(saved_decks(tmp_path))) == ("fr", ["Français"])

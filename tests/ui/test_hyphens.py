import pytest
from bs4 import BeautifulSoup

from drawgames.ui.hyphens import hyphenated


@pytest.mark.parametrize(
    ("language", "broken"),
    [
        ("de", "die Arbeits·un·fall·ver·si·che·rung, -en"),
        ("ru", "досто·при·ме·ча·тель·ность"),
        ("fi", "len·toko·nesuih·kutur·bii·nimoot·tori"),  # It has no dictionary.
        ("de", "<b>kurz</b> & Schmetterling"),
        ("ja", "あ" * 30),
    ],
)
def test_only_very_long_words_get_places_to_break_and_the_text_stays_as_it_was(language, broken):
    page = BeautifulSoup(hyphenated(text := broken.replace("·", ""), language), "html.parser")

    assert (page.get_text(), page.select("b")) == (text, [])
    for place in page.select(".dg-break"):
        place.replace_with("·")
    assert page.get_text() == broken

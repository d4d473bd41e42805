"""Each class reads its own language."""

import re

import pytest
from babel.messages.pofile import read_po

from drawgames import translation
from tests.screens.catalogues import marked

PARTS = re.compile(r"%\(\w+\)[sd]|%|</?\w+>")


@pytest.mark.parametrize(
    "locale", sorted({"ar", "de", "es", "fr", "it", "ja", "pt", "zh", *translation.available()[1:]})
)
def test_no_catalogue_has_a_gap_or_a_wrong_placeholder(locale):
    with (translation.LOCALES / f"{locale}.po").open("rb") as file:
        catalogue = read_po(file, locale)

    assert {message.id for message in catalogue if message.id and not message.fuzzy} == set(marked())
    for message in filter(lambda message: message.id, catalogue):
        english, own = (message.id[-1], message.string) if message.pluralizable else (message.id, [message.string])
        assert all(own) and len(own) == (catalogue.num_plurals if message.pluralizable else 1), message.id
        for place, text in enumerate(own):
            # Arabic's forms for none, one and two say the number in the noun.
            spare = ["%(num)d"] if len(own) > 3 and place < 3 and "%(num)d" not in text else []
            assert sorted(PARTS.findall(text) + spare) == sorted(PARTS.findall(english)), text


def test_the_teacher_chooses_for_each_class_and_the_menus_stay_english(teacher):
    phone = teacher.set_up(Class="7B").press("Pupils' devices").phone()
    assert "Tap your name" in phone.text
    teacher.press("Back").fill("Pupils read", "Arabic").press("Pupils' devices")
    assert 'dir="rtl"' in phone.html and "Stop using devices" in teacher.buttons()

    teacher.press("Stop using devices", "Start").go_home().restart().press("Draw Out")
    assert teacher.value("Pupils read") == "ar"
    assert "Roll the die" in teacher.press("New class").fill("Class name", "8C").press("Start").buttons()

"""A school adds a language by copying a catalogue, under whatever name it knows it by."""

import pytest

from drawgames import translation
from drawgames.words.judge import advice


@pytest.mark.parametrize(
    ("locale", "listed", "month", "german"),
    [
        ("pt-BR", "Portuguese (pt-BR)", "de jun.", "alemão"),
        ("pt_XX", "Portuguese (pt_XX)", "de jun.", "alemão"),
        ("tlh", "tlh", "Jun 2026", "German"),
        ("our own", "our own", "Jun 2026", "German"),
    ],
)
def test_a_class_reads_a_catalogue_of_any_name(teacher, tmp_path, monkeypatch, locale, listed, month, german):
    text = (translation.LOCALES / "pt.po").read_text("utf-8").replace("Language: pt", f"Language: {locale}")
    with translation.in_locale("pt"):
        roll = translation.gettext("Roll the die")
    monkeypatch.setattr(translation, "LOCALES", tmp_path)
    (tmp_path / f"{locale}.po").write_text(text, "utf-8")

    assert roll in teacher.set_up().fill("Pupils read", listed).press("Start").buttons()
    with translation.in_locale(locale):
        assert month in translation.day(1_781_500_000) and german in advice("meaning", "de")

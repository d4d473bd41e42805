"""The shipped word decks. Their words and levels are model-labelled."""

import re
from collections import Counter, defaultdict

import pytest

import drawgames
from drawgames.words import languages
from drawgames.words.deck import CATEGORIES, LEVELS
from drawgames.words.notation import forms
from drawgames.words.spelling import letters

BEGINNERS = ["beginners-en", "beginners-es", "beginners-fr", "beginners-de"]
every_deck = pytest.mark.parametrize("name", ["draw-out-en", *BEGINNERS])


def answers(word: str) -> set[str]:
    """What a pupil might type, worked out without the judge's own reading of the entry."""
    alternatives = re.sub(r" \((m|f|m/f)\)", "", word).split(" / ")
    short = [re.sub(r"\(.*?\)", "", alternative).strip() for alternative in alternatives]
    long = [re.sub(r"[()]", "", alternative) for alternative in alternatives]
    bare = [re.sub(r"^((to|el|la|los|las|le|les|der|die|das) |l')", "", answer) for answer in short]
    return {*short, *long, *bare}


def test_the_draw_out_deck_has_a_hundred_words_in_each_category():
    entries = drawgames.load_deck("draw-out-en").entries

    assert Counter(entry.category for entry in entries) == dict.fromkeys(CATEGORIES, 100)


@pytest.mark.parametrize("name", BEGINNERS)
def test_a_beginners_deck_fills_every_topic_and_every_category_but_sayings(name):
    entries = drawgames.load_deck(name).entries
    categories = Counter(entry.category for entry in entries)
    topics = Counter(entry.topic for entry in entries)

    assert len(entries) >= 320
    assert set(categories) == set(CATEGORIES) - {"sayings"}
    assert min(categories.values()) >= 25
    assert "" not in topics
    assert min(topics.values()) >= 15


@every_deck
def test_a_deck_loads_in_its_language_without_warnings(name):
    deck = drawgames.load_deck(name)

    assert (deck.language, deck.warnings) == (name[-2:], [])


@every_deck
def test_every_word_has_a_meaning_and_a_level(name):
    entries = drawgames.load_deck(name).entries

    assert [entry.word for entry in entries if not entry.meaning or entry.level not in LEVELS] == []


@pytest.mark.parametrize("name", ["draw-out-en", "beginners-en"])
def test_no_definition_contains_its_word(name):
    given_away = [
        entry.word
        for entry in drawgames.load_deck(name).entries
        if any(re.search(rf"\b{re.escape(answer)}\b", entry.meaning, re.I) for answer in answers(entry.word))
    ]

    assert given_away == []


@every_deck
def test_no_answer_is_right_for_two_entries(name):
    deck = drawgames.load_deck(name)
    language = languages.language(deck.language)
    words = defaultdict(list)
    for entry in deck.entries:
        for answer in {letters(form.body, language) for form in forms(entry.word, language)}:
            words[answer].append(entry.word)

    assert [shared for shared in words.values() if len(shared) > 1] == []


@every_deck
def test_the_judge_accepts_every_entry_and_each_of_its_alternatives(name):
    deck = drawgames.load_deck(name)
    refused = [
        (guess, entry.word)
        for entry in deck.entries
        for guess in sorted({entry.word, *entry.word.split(" / "), *answers(entry.word)})
        if drawgames.judge(guess, entry.word, deck.language) != "yes"
    ]

    assert refused == []

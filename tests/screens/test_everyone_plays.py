"""Everyone Plays, from the home screen to Results."""

import re

import pytest

import drawgames
from tests.classroom import WORDS

NAMES = ["Ana", "Ben", "Cy", "Dee"]
FOUR = dict(list(WORDS.items())[:4])


def open_room(teacher, names=NAMES, joined=NAMES, **settings):
    teacher.set_up("Everyone Plays", " ".join(names), FOUR, **settings).press("Start")
    phones = [teacher.phone(name) for name in joined]
    teacher.press("Start", "Start")
    return phones


def draw(teacher, phones):
    """Returns who drew each word."""
    drawers = {}
    for phone in phones:
        if "Start drawing" in phone.buttons():
            phone.press("Start drawing")
        word = phone.secret
        drawers[word] = phone.scribble().press("Finished")
    return drawers


def wait_for(teacher, text, seconds=0.5):
    for _ in range(40):
        if text in teacher.shown:
            return
        teacher.wait(seconds)
    pytest.fail(f"{text!r} never came: {teacher.shown}")


def asked(teacher, drawers):
    """Waits for the next word's guessing, and returns the word."""
    wait_for(teacher, "What is it?")
    return next(word for word, phone in drawers.items() if "Keep it secret" in phone.text)


def play_word(teacher, drawers, right=3):
    word = asked(teacher, drawers)
    for phone in [phone for phone in drawers.values() if phone is not drawers[word]][:right]:
        phone.guess(word)
    wait_for(teacher, "got it", 10)
    return word


@pytest.mark.parametrize(("way", "task"), [("draw the word", "draw"), ("draw around its card", "around")])
def test_on_devices_it_is_played_to_the_podium_and_every_viewer_has_a_row(teacher, way, task):
    drawers = draw(teacher, open_room(teacher, How_the_class_plays=f"Devices: {way}"))
    hard = play_word(teacher, drawers, right=1)
    assert "1 of 3 got it" in teacher.shown
    for _ in range(3):
        play_word(teacher.press("Next"), drawers)
    before = len(teacher.guesses())
    assert "The last minute" in teacher.press("Next").shown
    for phone in drawers.values():
        phone.fill("Your answer", hard).press("Check")

    assert "The class scored" in teacher.wait(61).shown
    assert all("Well played!" in phone.text and hard in phone.text for phone in drawers.values())
    assert "Words that need work: 1 of 4" in teacher.press("See the words").text
    attempts = teacher.attempts()
    assert (len(attempts), attempts.correct.sum(), len(teacher.guesses())) == (12, 10, before)
    assert attempts.fresh.all() and attempts[["mode", "game", "task"]].drop_duplicates().values.tolist() == [
        ["everyone", "everyone_plays", task]
    ]
    assert "Teach this word again" in teacher.press("Home", "Results").text
    assert "1 of 3 knew it" in teacher.press("Every word", hard).text
    for tab in ("Drawings", "Which pupils?", "Picture dictionary", "Print and save"):
        assert not teacher.press(tab).notice


def test_it_resumes_after_a_crash_with_its_drawings_and_seats(teacher):
    phones = open_room(teacher)
    drawers = draw(teacher, phones)
    word = asked(teacher, drawers)
    teacher.restart().press("Resume")
    for phone in phones:
        phone.switch_on()
    teacher.press("Resume")

    assert all("<polyline" in phone.html for phone in phones)
    assert play_word(teacher, drawers) == word and "3 of 3 got it" in teacher.shown


def test_a_pupil_who_has_not_joined_is_away_and_gets_nothing_from_before_she_arrived(teacher):
    phones = open_room(teacher, joined=NAMES[:3])
    assert not any("Dee" in phone.text for phone in phones)
    play_word(teacher, drawers := draw(teacher, phones), right=1)
    assert "is away until they join" in teacher.press("Dee comes back").notice

    dee = teacher.phone("Dee")
    assert "Dee · 0 points" in dee.text and "Dee" not in " ".join(teacher.attempts().guesser)
    asked(teacher.press("Next"), drawers)
    assert "Guess" in dee.buttons()


def test_a_latecomer_draws_in_a_round_that_has_just_begun(teacher):
    open_room(teacher, joined=NAMES[:3])

    assert "Draw:" in teacher.phone("Dee").text


def test_the_teacher_seats_a_pupil_with_a_neighbour_and_they_take_one_place(teacher):
    teacher.set_up("Everyone Plays", " ".join([*NAMES, "Eve"]), FOUR).press("Start")
    phones = [teacher.phone(name) for name in NAMES]
    assert "Eve with Ben" in teacher.press("Eve", "✓ Ben").shown
    assert "Sharing a device: Ben, Eve" in teacher.press("Start", "Start").shown
    drawers = draw(teacher, phones)
    for _ in FOUR:
        word = asked(teacher, drawers)
        if drawers[word] is not phones[1]:
            phones[1].guess(word)
        teacher.press("Give help", "Show the word")
        top = re.findall(r"<li class.*?</li>", teacher.html.partition("dg-top-five")[2].partition("</ol>")[0], re.S)
        assert all(("Ben" in place) == ("Eve" in place) for place in top)
        teacher.press("Next")

    assert "Ben and Eve win" in teacher.press("End the game", "Home", "Results", "Scores").text


def test_a_pupil_who_is_seated_in_mid_round_gets_no_points_for_the_neighbours_drawing(teacher):
    drawers = draw(teacher, open_room(teacher, [*NAMES, "Eve"]))
    word = asked(teacher, drawers)
    drawer = next(name for name in NAMES if name in drawers[word].text)
    teacher.fill("Pupil", "Eve").fill("Neighbour", drawer).press("Share their device")
    play_word(teacher, drawers)

    assert "Eve · 0 points" in teacher.phone("Eve").text


def test_a_page_that_was_wiped_is_shown_to_nobody(teacher):
    phones = open_room(teacher)
    word = phones[0].scribble().press("Clear the page").secret
    drawers = draw(teacher, phones[1:])
    teacher.press("Pens down")
    for _ in range(3):
        assert play_word(teacher, drawers | {word: phones[0]}) != word
        teacher.press("Next")

    assert [word in phone.text for phone in phones].count(True) == 2


def test_the_remote_sees_drawings_arrive_and_a_flag_keeps_one_off_the_projector(teacher):
    teacher.set_up("Everyone Plays", " ".join(NAMES), FOUR).press("Start")
    phones, remote = [teacher.phone(name) for name in NAMES], teacher.remote()
    teacher.press("Start", "Start")
    drawers = draw(teacher, phones[:1])
    assert "Blank the drawing of Ana" in remote.buttons()
    drawers |= draw(teacher, phones[1:])
    word = asked(teacher, drawers)
    next(phone for phone in phones if phone is not drawers[word]).press("Flag this drawing")
    play_word(teacher, drawers)

    assert "<polyline" not in teacher.html
    remote.press("Allow it")
    assert "<polyline" in teacher.html


def test_a_deleted_pupil_leaves_no_drawing_or_guess(teacher):
    drawers = draw(teacher, open_room(teacher))
    for _ in range(4):
        play_word(teacher, drawers)
        teacher.press("Next")
    teacher.press("Finish the game", "Home", "Classes and backups", "Ana", "Delete pupil…", "Delete for good")

    assert set(teacher.guesses().query("guesser == 'Deleted pupil 1'").guess) == {""}
    assert len(teacher.stage.app.lesson.record.read("SELECT 1 FROM ink")) == 3


@pytest.mark.parametrize(("way", "task"), [("one draws, all write", "write"), ("hear it, draw it", "hear")])
def test_on_whiteboards_marks_reach_their_own_table_results_and_the_next_deck(teacher, way, task):
    teacher.set_up("Everyone Plays", " ".join(NAMES), FOUR, How_the_class_plays=f"Whiteboards: {way}")
    teacher.fill("The screen is private", True).press("Start", "Start")
    for mark in ("Few", "All", None, "Most", "All"):
        if task == "write":
            assert teacher.peek() not in teacher.shown
            teacher.press("Start drawing").scribble()
        teacher.wait(70).press(*[mark, "Ben missed it"][: 2 if mark == "Few" else bool(mark)], "Next")

    assert "The class scored 12 of 16!" in teacher.shown
    marks = drawgames.board_marks(teacher.folder)
    assert marks[["mark", "second_chance"]].values.tolist() == [
        ["few", False],
        ["all", False],
        ["most", False],
        ["all", True],
    ]
    assert (set(marks.task), marks.missed_by[0], len(teacher.attempts()), len(teacher.guesses())) == (
        {task},
        "Ben",
        0,
        0,
    )
    assert f"Few {marks.word[0]}" in teacher.press("See the words").text
    did = "wrote" if task == "write" else "understood"
    assert f"{marks.word[0]} Few {did} it" in teacher.press("Home", "Results").text
    assert "Teach this word again" in teacher.text and "No word" not in teacher.press("Scores").text
    teacher.press("Which words?")
    teacher.press("Play next lesson's deck")
    assert drawgames.load_deck(next((teacher.folder / "decks").glob("Review*"))).entries[0].word == marks.word[0]


def test_set_up_says_how_many_words_fit_and_the_other_games_point_here(teacher):
    names = " ".join(f"Pupil{number}" for number in range(30))
    teacher.set_up("Everyone Plays", names, None, Minutes_to_play=10)
    assert "30 players, 11 words, about 10 minutes" in teacher.text

    assert "In Everyone Plays, everyone works" in teacher.press("Home", "Draw Out").text


def test_a_word_cut_short_counts_all_who_were_asked_and_not_only_those_who_got_it(teacher):
    names = [f"Pupil{number}" for number in range(8)]
    phones = open_room(teacher, names, names)
    words = [phone.secret for phone in phones]
    draw(teacher, phones)
    wait_for(teacher, "What is it?")
    word = next(word for word, phone in zip(words, phones, strict=True) if "Keep it secret" in phone.text)
    next(phone for phone in phones if "Guess" in phone.buttons()).guess(word)

    assert "1 of 6 got it" in teacher.press("Give help", "Show the word").shown
    assert teacher.attempts().correct.agg(["sum", "size"]).tolist() == [1, 6]


def test_going_on_early_keeps_the_wrong_answers_and_every_screen_counts_devices(teacher):
    drawers = draw(teacher, open_room(teacher, [*NAMES, "Eve"]))
    word = asked(teacher, drawers)
    right, *wrong = [phone for phone in drawers.values() if phone is not drawers[word]]
    right.guess(word)
    for phone in wrong:
        phone.guess("teapot")
    assert "1 of 3 got it" in teacher.press("Give help", "Show the word").shown

    words = teacher.press("End the game", "See the words").text
    assert "need work: 1 of 1" in words and "1 of 3 knew it" in words and "1 of 3 got it" in drawers[word].text
    assert all("Practise my words" in phone.text for phone in wrong)


def test_with_every_phone_gone_one_press_carries_on_with_whiteboards_and_the_words_not_yet_played(teacher):
    phones = open_room(teacher)
    played = play_word(teacher, draw(teacher, phones))
    for phone in phones:
        phone.switch_off()
    teacher.press("Carry on without devices", "Start")

    for _ in range(3):
        assert teacher.peek() != played
        teacher.press("Start drawing", "Pens down", "Boards up!", "Show the answer", "Next")
    assert len(teacher.attempts()) == 3
    teacher.go_home().press("Everyone Plays", "Start")
    assert "Room code" in teacher.text


def viewers(drawers, word):
    return [phone for phone in drawers.values() if phone is not drawers[word]]


def test_the_last_to_answer_can_reload_but_a_phone_that_stays_away_holds_nobody_up(teacher):
    drawers = draw(teacher, open_room(teacher))
    *quick, slow = viewers(drawers, word := asked(teacher, drawers))
    for phone in quick:
        phone.guess(word)
    slow.switch_off()
    teacher.wait(2)
    slow.switch_on()
    assert "3 tries left" in slow.text and word not in teacher.shown

    slow.switch_off()
    assert word in teacher.wait(6).shown


def test_a_sharer_who_has_the_word_keeps_it_on_her_own_phone(teacher):
    phones = open_room(teacher, [*NAMES, "Eve"])
    teacher.fill("Pupil", "Eve").fill("Neighbour", "Ben").press("Share their device")
    shared, drawers = phones[1], draw(teacher, phones)
    while drawers[word := asked(teacher, drawers)] is shared:
        play_word(teacher, drawers)
        teacher.press("Next")
    shared.guess(word)

    assert "Yes, you have it!" in teacher.phone("Eve").text
    assert "1 of 3 got it" in teacher.wait(31).wait(1).shown


def test_a_right_answer_keeps_its_points_when_the_word_is_skipped(teacher):
    drawers = draw(teacher, open_room(teacher))
    phone = viewers(drawers, word := asked(teacher, drawers))[0].guess(word)
    points = re.search(r"\+(\d+)", phone.text)[1]

    assert f"Class: {points}" in teacher.press("Skip the word").shown and f"{points} points" in phone.text


def test_no_swap_leaves_a_word_with_nobody_to_guess_it(teacher):
    assert "Swap word" not in open_room(teacher, NAMES[:2], NAMES[:2])[0].buttons()


def test_ending_in_mid_word_keeps_the_wall_but_not_a_removed_pupils_drawing(teacher):
    phones = open_room(teacher)
    drawers = draw(teacher, phones)
    gone, kept = play_word(teacher, drawers), play_word(teacher.press("Next"), drawers)
    asked(teacher.press("Next"), drawers)
    teacher.fill("Pupil", NAMES[phones.index(drawers[gone])]).press("Remove", "End the game", "See the results")

    assert kept in teacher.shown and gone not in teacher.shown


def test_a_word_that_was_cut_short_has_one_count_everywhere(teacher):
    drawers = draw(teacher, open_room(teacher))
    viewers(drawers, word := asked(teacher, drawers))[0].guess(word)
    teacher.press("End the game", "See the results", "See the words")

    assert "1 of 3 got it Ended before there was a fair chance" in teacher.text
    assert "1 of 3 got it" in drawers[word].text


@pytest.mark.parametrize("rulings", [[], ["Blank it"], ["Allow it", "Blank it"]])
def test_a_flagged_drawing_can_be_blanked_unseen_and_stays_out_of_results(teacher, rulings):
    drawers = draw(teacher, open_room(teacher))
    viewers(drawers, word := asked(teacher, drawers))[0].press("Flag this drawing")
    play_word(teacher, drawers)

    assert "<polyline" not in teacher.press(*rulings).html
    teacher.press("End the game", "Home", "Results")
    assert all("<polyline" not in teacher.press(tab).html for tab in ("Drawings", "Picture dictionary"))
    assert not rulings or "100" not in drawers[word].text.split()


@pytest.mark.parametrize("way", ["one draws, all write", "hear it, draw it"])
def test_a_whiteboard_lesson_has_its_drawings_its_missed_words_and_its_files_in_results(teacher, way):
    teacher.set_up("Everyone Plays", " ".join(NAMES), FOUR, How_the_class_plays=f"Whiteboards: {way}")
    teacher.fill("The screen is private", True).press("Start", "Start")
    if drawn := "write" in way:
        teacher.peek()
        teacher.press("Start drawing").scribble()
    teacher.wait(70).press("Most", "Ben missed it", "End the game", "Home", "Results")
    (word,) = drawgames.board_marks(teacher.folder).word

    assert f"Ben – {word}" in teacher.press("Which pupils?", "Show the pupils").text
    assert all(("<polyline" in teacher.press(tab).html) == drawn for tab in ("Picture dictionary", "Drawings"))
    assert not drawn or "No guess was recorded" in teacher.press(f"Replay {word}").text
    assert drawgames.drawings(teacher.folder).word.tolist() == [word] * drawn
    assert len(teacher.attempts()) == len(teacher.guesses()) == 0
    teacher.press("Print and save", "Save the report", "Save for Excel", "Save as CSV", "Save a practice page")
    assert word.encode() in teacher.press("Save for Anki or Quizlet").downloads["My class report.html"]
    assert len(teacher.downloads) == 5


@pytest.mark.parametrize(("seconds_later", "in_gold"), [(0, 2), (4, 1)])
def test_pupils_who_tie_for_the_lead_are_both_in_gold(teacher, seconds_later, in_gold):
    drawers = draw(teacher, open_room(teacher))
    first, *others = viewers(drawers, word := asked(teacher, drawers))
    first.guess(word)
    teacher.wait(seconds_later)
    for phone in others:
        phone.guess(word)

    assert teacher.wait(1).html.count("dg-ahead") == in_gold


def test_an_accepted_answer_is_right_for_the_next_pupil_too(teacher):
    teacher.set_up("Everyone Plays", " ".join(NAMES), FOUR).press("Start")
    phones, remote = [teacher.phone(name) for name in NAMES], teacher.remote()
    drawers = draw(teacher.press("Start", "Start"), phones)
    first, second, _ = viewers(drawers, asked(teacher, drawers))
    first.guess("beastie")
    remote.press("Accept beastie")

    assert "Yes, you have it!" in second.guess("Beastie ").text
    remote.press("Reject beastie")
    assert "0 of 3 have it" in teacher.shown


def test_accepting_at_the_reveal_makes_the_word_guessed(teacher):
    drawers = draw(teacher, open_room(teacher))
    viewers(drawers, word := asked(teacher, drawers))[0].guess(word + "x")
    teacher.press("Give help", "Show the word", f"Accept {word}x")

    assert "1 of 3 got it" in teacher.shown
    assert teacher.guesses()[["outcome", "correct"]].values.tolist() == [["guessed", True]]


@pytest.mark.parametrize("at_the_reveal", [False, True])
def test_blanking_a_words_only_drawing_costs_only_its_drawer(teacher, at_the_reveal):
    teacher.set_up("Everyone Plays", " ".join(NAMES), FOUR).press("Start")
    phones, remote = [teacher.phone(name) for name in NAMES], teacher.remote()
    drawers = draw(teacher.press("Start", "Start"), phones)
    phone = viewers(drawers, word := asked(teacher, drawers))[0].guess(word)
    points = re.search(r"\+(\d+)", phone.text)[1]
    teacher.press(*["Give help", "Show the word"] * at_the_reveal)
    remote.press(f"Blank the drawing of {NAMES[phones.index(drawers[word])]}")

    assert "1 of 3 got it" in teacher.shown and f"Class: {points}" in teacher.shown
    assert f"The class has {points} points" in remote.text and "took your drawing away" in drawers[word].text
    assert teacher.attempts().correct.agg(["sum", "size"]).tolist() == [1, 3]


def test_a_fouled_drawer_is_told_and_the_answers_keep_their_count_but_are_no_evidence(teacher):
    drawers = draw(teacher, open_room(teacher))
    word = play_word(teacher, drawers)

    assert "3 of 3 got it" in teacher.press("Call foul: drawing 1").shown and "called a foul" in drawers[word].text
    assert "3 of 3 got it" in teacher.press("End the game", "See the words").text and teacher.attempts().empty


def test_the_remote_shows_a_drawing_while_it_is_drawn(teacher):
    teacher.set_up("Everyone Plays", " ".join(NAMES), FOUR).press("Start")
    phones, remote = [teacher.phone(name) for name in NAMES], teacher.remote()
    teacher.press("Start", "Start")
    phones[0].scribble().scribble(0.6)
    teacher.wait(2)

    assert remote.html.count("<polyline") == 2
    remote.press("Blank the drawing of Ana")
    assert "took your drawing away" in phones[0].text and "Drawing page" not in phones[0].html


def test_the_red_button_resumes_a_game_that_came_back_paused(teacher):
    phones = open_room(teacher)
    teacher.restart().press("Resume")
    for phone in phones:
        phone.switch_on()

    assert "Pens down" not in teacher.buttons() and re.search(r'id="dg-go-on"[^>]*>Resume<', teacher.html)


def test_a_drawing_that_only_a_closed_phone_was_sent_is_not_called_unguessed(teacher):
    phones = open_room(teacher, [*NAMES, "Eli"], [*NAMES, "Eli"])
    by_word = {}
    for phone in phones:
        by_word.setdefault(phone.secret, []).append(phone.scribble())
    twice = next(word for word, drawers in by_word.items() if len(drawers) == 2)
    viewer, *gone = (phone for phone in phones if phone not in by_word[twice])
    for phone in gone:
        phone.switch_off()
    teacher.press("Pens down")
    for _ in range(4):
        wait_for(teacher, "What is it?")
        if "Keep it secret" in by_word[twice][0].text:
            break
        teacher.wait(31).press("Next")
    viewer.guess(twice)

    assert "1 of 1 got it" in teacher.wait(1).shown
    assert teacher.attempts().query("word == @twice").correct.tolist() == [True]
    assert drawgames.drawings(teacher.folder).query("word == @twice").guessers.sum() == 1
    assert f"{twice} 1 of 1 knew it" in teacher.press("End the game", "Home", "Results", "Every word").text


def test_a_word_that_the_end_of_the_game_cut_short_needs_no_work(teacher):
    drawers = draw(teacher, open_room(teacher))
    word = asked(teacher, drawers)
    right, wrong, _ = (phone for phone in drawers.values() if phone is not drawers[word])
    right.guess(word), wrong.guess("zzz")
    teacher.wait(1).press("End the game", "See the results")

    assert "Teach this word again" not in teacher.press("Home", "Results").text
    assert word not in wrong.text.partition("to practise")[2]


def test_a_fouled_word_is_still_among_those_that_came_up(teacher):
    drawers = draw(teacher, open_room(teacher))
    word = play_word(teacher, drawers)
    play_word(teacher.press("Call foul: drawing 1", "Next"), drawers)
    teacher.press("End the game")
    viewer = next(phone for phone in drawers.values() if phone is not drawers[word])

    assert word in viewer.text.partition("Other words that came up")[2]

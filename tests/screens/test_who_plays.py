"""Who is playing, and who won."""

import re
from unicodedata import normalize

import pytest


def on_phones(teacher, game="Draw Out", names="Ana Ben Cy", typed=False, **settings):
    teacher.set_up(game, "" if typed else names, **settings).press("Pupils' devices")
    return [teacher.phone(name) for name in names.split()]


def ben_leads(teacher, **options):
    ana, ben, cy = on_phones(teacher, **options)
    teacher.press("Start")
    ana.press("Roll the die", "Start drawing").scribble()
    ben.guess(ana.secret)
    teacher.press("End the turn")
    return ana, ben, cy


def test_a_removed_leader_does_not_win(teacher):
    ana, _, _ = ben_leads(teacher)
    teacher.fill("Pupil", "Ben").press("Remove", "End the game")

    assert "Ana wins!" in teacher.shown
    assert "Ana wins!" in ana.text


def test_a_leader_who_moves_to_another_table_does_not_win_the_first(teacher):
    phones = on_phones(teacher, names="Ana Ben Cy Dee Eve Fay")
    teacher.press("Play at tables").fill("Table size", "3 to a table").press("Start")
    drawer = next(phone for phone in phones if "Table 1" in phone.text and "Roll the die" in phone.buttons())
    name = "Ana Ben Cy Dee Eve Fay".split()[phones.index(drawer)]  # noqa: SIM905
    teacher.rolls.append(4)
    drawer.press("Roll the die", "Start drawing").scribble()
    teacher.wait(100).fill("Pupil", name).fill("Move to", "Table 2").press("Move there", "End the game")

    winners = teacher.wait(1).press("See the gallery").shown
    assert name not in winners[winners.index("Table 1:") : winners.index("Table 2:")]


def test_a_removed_joke_name_is_on_no_screen(teacher):
    ana, _, cy = ben_leads(teacher, names="Ana Pöo Cy", typed=True)
    teacher.fill("Pupil", "Pöo").press("Remove")
    assert "Pöo" not in teacher.html + teacher.notice + ana.html + cy.html

    assert "Pöo" not in teacher.press("End the game").html + ana.html
    assert "Pöo" not in teacher.press("Home", "Results").html + teacher.press("Which pupils?", "Show the pupils").html
    assert "Pöo" not in teacher.press("Home", "Classes and backups").html
    assert teacher.press("Home", "Draw Out").value("Players") == "Ana\nCy"


def test_a_removed_name_that_never_played_is_not_in_the_results_and_can_be_brought_back(teacher):
    ben_leads(teacher, names="Ana Ben Pöo", typed=True)
    teacher.fill("Pupil", "Pöo").press("Remove")
    assert "Pöo" in teacher.press("Bring back").shown

    teacher.fill("Pupil", "Pöo").press("Remove").go_home()
    assert "Pöo" not in teacher.press("Results").html + teacher.press("Which pupils?", "Show the pupils").html


def test_a_mistyped_name_whose_seat_is_freed_leaves_the_game_and_the_list(teacher):
    _, _, typo = on_phones(teacher, names="Ana Ben Cyy", typed=True)
    teacher.press("Start").fill("Pupil", "Cyy").press("Free the seat")
    typo.join("Cy")

    assert "Cyy" not in teacher.html
    assert teacher.go_home().press("Draw Out").value("Players") == "Ana\nBen\nCy"


def test_a_name_that_is_typed_again_on_another_phone_keeps_its_score(teacher):
    ben_leads(teacher, typed=True)
    teacher.fill("Pupil", "Ben").press("Free the seat").phone("Ben")

    assert "Ben wins!" in teacher.press("End the game").shown


@pytest.mark.parametrize("name", ["\u200d", "\u3164", "\u2800 \u200c", "\ufe0f", "\u0301"])
def test_an_invisible_name_is_refused(teacher, name):
    teacher.set_up(names="").press("Pupils' devices")

    assert "Type the name" in teacher.phone(name).notice


def test_zoe_is_one_pupil_however_her_name_is_stored(teacher):
    teacher.set_up(names=f"{normalize('NFD', 'Zoë')} Ben").press("Start")
    for again in ("Zoë", normalize("NFD", "ZOË"), "Zo\u200dë"):
        assert "already playing" in teacher.fill("A latecomer's name", again).press("Add pupil").notice


def test_a_pupil_who_was_away_is_one_tap_from_playing_and_her_team_is_named(teacher):
    teacher.set_up(names="Ana Ben Cy Dee", Teams="2 teams", Dee=True).press("Start", "Dee comes back")

    assert "Dee is in Team 2" in teacher.notice
    assert teacher.go_home().press("Draw Out").value("Players") == "Ana\nBen\nCy\nDee"


@pytest.mark.parametrize("not_joined", ["Not joined: play too", "Not joined: leave out"])
def test_latecomers_who_share_a_phone_are_one_side_and_it_says_who_draws(teacher, not_joined):
    teacher.set_up("What's Missing?", "Ana Ben Cy Dee").press("Pupils' devices")
    teacher.phone("Ana"), teacher.phone("Ben")
    shared = teacher.fill("Pupils who have not joined", not_joined).press("Start").phone("Cy", "Dee")
    teacher.press("Take a card")

    assert "Cy and Dee 0 cards" in teacher.shown
    assert shared.text.startswith("Cy")
    assert "Dee" not in shared.text.partition("around")[0]


def test_the_projector_says_which_team_a_latecomer_on_a_phone_has_joined(teacher):
    on_phones(teacher, typed=True, Teams="2 teams")
    teacher.press("Start").phone("Dee")

    assert "Dee is in Team 2" in teacher.notice


def test_a_team_mate_draws_for_a_drawer_who_leaves_after_the_roll(teacher):
    teacher.set_up(names="Ana Ben Cy Dee", Teams="2 teams").press("Start", "Roll the die", "Ana leaves")
    assert "Next: Ben, with no roll" in teacher.shown

    assert "Ben draws Team 1 · Round 1" in teacher.press("Take a card").shown


@pytest.mark.parametrize("way_back", ["Undo ruling", "Ana comes back"])
def test_marking_the_drawer_absent_can_be_undone(teacher, way_back):
    teacher.set_up().press("Start", "Roll the die", "Ana leaves", way_back, "Take a card")

    assert "Ana draws Round 1" in teacher.shown


def test_a_foul_costs_the_drawers_team_its_roll_and_the_other_team_nothing(teacher):
    teacher.set_up(names="Ana Ben Cy Dee", Teams="2 teams").press("Start").draw()
    assert "Roll the die" in teacher.press("Call a foul").buttons()
    teacher.draw()

    assert "Next: Ben, with no roll" in teacher.press("Ana").shown


def test_undoing_a_foul_on_a_won_turn_wins_it_again(teacher):
    ben_leads(teacher)

    assert "Ben got it" in teacher.press("Call a foul", "Undo ruling").shown


def test_undoing_a_foul_on_a_missed_turn_does_not_reopen_it(teacher):
    teacher.set_up().press("Start").draw()

    assert "Next: Ben" in teacher.press("Nobody got it", "Call a foul", "Undo ruling").shown


def test_a_team_mate_who_types_the_word_is_told_the_truth(teacher):
    ana, ben, _, _ = on_phones(teacher, names="Ana Ben Cy Dee", Teams="2 teams")
    teacher.press("Start")
    ben.guess(ana.press("Roll the die", "Start drawing").secret)
    assert "That is right! It scores no point" in ben.text
    assert "has it" not in teacher.shown

    assert "Nobody on the guessing side got it" in teacher.press("Nobody got it").shown
    assert "You had it right" in ben.text


def test_a_right_word_that_is_sent_twice_has_counted(teacher):
    ana, ben, _ = on_phones(teacher)
    teacher.press("Start")
    word, box = ana.press("Roll the die", "Start drawing").secret, ben.html
    ben.guess(word).html = box

    assert ben.guess(word).notice == ""


def test_a_borrowers_results_are_not_shown_on_the_neighbours_phone(teacher):
    teacher.set_up().press("Pupils' devices")
    phones = teacher.phone("Ana"), teacher.phone("Ben")
    teacher.press("Play at tables", "Cy", "✓ Ana").press("Start", "End the game")

    assert "Cy with Ana" in teacher.text
    assert [phone.text.count("No words yet") for phone in phones] == [1, 1]


@pytest.mark.parametrize("steps", [[], ["Roll the die"], ["Roll the die", "Start drawing"]])
def test_with_all_phones_offline_one_press_carries_on_without_them(teacher, steps):
    phones = on_phones(teacher)
    teacher.press("Start")
    phones[0].press(*steps)
    for phone in phones:
        phone.switch_off()
    assert "Carry on without devices" in teacher.press("Resume").notice

    teacher.press("Carry on without devices", *["Roll the die", "Start drawing"][len(steps) :]).scribble()
    assert "Ben got it" in teacher.press("Ben").shown


def test_tables_whose_phones_are_all_gone_carry_on_as_one_game_on_the_screen(teacher):
    phones = on_phones(teacher, names="Ana Ben Cy Dee Eve Fay")
    teacher.press("Play at tables").fill("Table size", "3 to a table").press("Start").wait(5)
    teacher.fill("Pupil", "Fay").press("Remove")
    assert "Carry on without devices" not in teacher.wait(1).buttons()
    for phone in phones:
        phone.switch_off()

    assert "results are kept" in teacher.wait(1).press("Carry on without devices").notice
    teacher.draw()
    assert "Fay" not in teacher.shown
    assert "Eve got it" in teacher.press("Eve").shown


def test_play_again_is_for_the_class_that_has_just_played(teacher):
    teacher.set_up(Class_name="7B").press("Start").draw()
    teacher.go_home().press("Draw Out", "New class").fill("Class name", "8A").fill("Players", "Uma\nVic")
    teacher.press("Save for later", "Resume", "End the game", "See the results", "Play again")

    assert "Ben" in teacher.shown and "Uma" not in teacher.shown


@pytest.mark.parametrize("game", ["Draw Out", "What's Missing?"])
def test_no_phone_shows_the_word_while_a_name_can_still_be_tapped(teacher, game):
    ana, ben, _ = phones = on_phones(teacher, game)
    teacher.press("Start")
    ana.press("Roll the die" if game == "Draw Out" else "Take a card")
    for phone in phones:
        if "Start drawing" in phone.buttons():
            phone.press("Start drawing").scribble()
    word = ana.secret
    while "Said before the bell?" not in teacher.wait(1).shown:
        if "Show my page" in ana.buttons():
            ana.press("Show my page")
    assert "Time is up!" in ben.text and word not in ben.html

    assert word in teacher.wait(2).shown and word in ben.text


def test_secret_pages_whose_phones_are_gone_are_shown_or_drawn_again(teacher):
    phones = on_phones(teacher, "What's Missing?")
    teacher.press("Start", "Take a card")
    phones[0].press("Start drawing").scribble()
    teacher.restart().press("Resume", "Resume", "Carry on without devices", "Ben")

    assert "Ben got it" in teacher.shown
    assert "Everyone but Ben, look away" in teacher.press("Take a card").shown


def test_end_in_ten_minutes_counts_down_and_stops_a_table_that_is_waiting(teacher):
    phones = on_phones(teacher, names="Ana Ben")
    teacher.press("Play at tables").press("Start", "End in 10 minutes")
    for phone in phones:
        phone.switch_off()
    assert (teacher.wait(60).panel.timer["ends"], "Ends in" in teacher.shown) == (540, True)

    assert "Every table has finished" in teacher.wait(541).wait(1).shown


def test_a_name_tapped_within_two_seconds_of_the_last_bell_counts(teacher):
    word = teacher.set_up().press("Start").draw()
    teacher.wait(61).press("Show first letter").wait(20).wait(1)
    assert word not in teacher.shown
    assert "Take a card" not in teacher.buttons()

    assert "Cy got it" in teacher.press("Cy").shown


def test_the_word_is_shown_two_seconds_after_the_last_bell_of_the_game(teacher):
    teacher.set_up("What's Missing?", "Ana Ben", Rounds=1).press("Start")
    for _ in range(2):
        teacher.press("Take a card", "Start drawing", "Finished: let them guess").wait(46)
        assert "Said before the bell?" in teacher.shown
        assert "Nobody got it." in teacher.wait(2).shown


def test_new_guesses_move_no_row_on_the_remote_and_reach_the_teacher_dialog_at_once(teacher):
    ana, ben, cy = on_phones(teacher)
    remote = teacher.remote()
    teacher.press("Start")
    ana.press("Roll the die", "Start drawing")
    ben.guess("first"), cy.guess("second")

    assert [name for name in remote.buttons() if "Accept" in name] == ["Accept first", "Accept second"]
    assert [name for name in teacher.buttons() if "Accept" in name] == ["Accept Ben", "Accept Cy"]


def test_peeking_again_stops_the_clock(teacher):
    teacher.set_up().press("Start").draw()
    left = teacher.press("Peek again").panel.timer["left"]

    assert teacher.wait(4).panel.timer["left"] == left
    assert teacher.wait(1.5).wait(3).panel.timer["left"] == left - 3


def test_the_warm_up_leads_back_to_set_up_and_leaves_no_game_behind(teacher):
    teacher.set_up(Warm_up=True).press("Start", "Back to set-up")
    assert teacher.value("Players") == "Ana\nBen\nCy"

    assert "Resume" not in teacher.press("Home").buttons()


def test_a_lost_card_is_announced(teacher):
    teacher.set_up("What's Missing?", "Ana Ben").press("Start", "Take a card")
    won = teacher.peek("Show my card")
    teacher.press("Start drawing", "Finished: let them guess", "Ben", "Take a card", "Start drawing")

    assert f"Ben gives back a card: {won}" in teacher.press("Finished: let them guess", "Nobody got it").shown


def test_the_winner_is_at_finish_and_not_on_a_square_that_the_board_lacks(teacher):
    teacher.rolls.append(6)
    teacher.set_up(names="Ana Ben", Squares_on_the_board=6).press("Start").draw()
    teacher.press("Ben").draw()

    assert "Ana 1 Finish Ben 2 square 3" in teacher.press("Ana", "See the results").shown


def test_a_word_that_has_been_shown_cannot_be_typed_after_an_undo(teacher):
    ana, ben, cy = on_phones(teacher)
    teacher.press("Start")
    word = ana.press("Roll the die", "Start drawing").scribble().secret
    ben.guess("teapot")
    form = ben.html
    teacher.wait(5).press("Cy", "Undo ruling", "Go on guessing")
    assert all("Guess" not in phone.buttons() and "has been shown" in phone.text for phone in (ben, cy))

    ben.html = form
    assert "not counted" in ben.guess(word).notice
    teacher.wait(100)
    assert not teacher.guesses().correct.any() and teacher.attempts().empty


def test_an_accepted_answer_holds_for_all_who_type_it_before_or_after(teacher):
    ana, ben, cy, dee = on_phones(teacher, names="Ana Ben Cy Dee")
    remote = teacher.remote()
    teacher.press("Start")
    ana.press("Roll the die", "Start drawing").scribble()
    ben.guess("beastie")
    cy.guess("Beastie")
    remote.press("Accept Beastie")
    dee.guess("beastie")

    assert "Ben got it first" in dee.text and teacher.guesses().correct.all()


def test_a_count_is_of_the_whole_class_when_the_teacher_ends_the_turn_early(teacher):
    ana, ben, _, _ = on_phones(teacher, names="Ana Ben Cy Dee")
    teacher.press("Start")
    ben.guess(ana.press("Roll the die", "Start drawing").scribble().secret)
    teacher.wait(40).press("End the turn", "End the game")

    assert sorted(teacher.attempts().ended) == ["right", "stopped", "stopped"]
    assert "1 of 3 got it" in ana.text


@pytest.mark.parametrize("steps", [[], ["Take a card"], ["Take a card", "Start drawing"]])
def test_marking_the_last_drawer_away_does_not_end_the_game(teacher, steps):
    teacher.set_up("What's Missing?", "Ana Ben Cy", Rounds=1).press("Start")
    for _ in range(2):
        teacher.press("Take a card", "Start drawing").scribble().press("Finished: let them guess", "Cy")
    teacher.press(*steps)
    if "Start drawing" in steps:
        teacher.scribble()
    teacher.press("Cy leaves")
    assert "Finish the game" in teacher.buttons() and "Take a card" not in teacher.buttons()

    teacher.press("Cy comes back", "Take a card", "Start drawing").scribble().press("Finished: let them guess", "Ana")
    assert "Cy wins!" in teacher.press("See the results").shown


def test_undo_does_not_erase_a_winning_roll(teacher):
    teacher.set_up(Squares_on_the_board=6).press("Start").draw()
    teacher.rolls.append(6)
    teacher.press("Ben").go_on().press("See the results")

    assert "Ben wins!" in teacher.shown and "Undo ruling" not in teacher.buttons()


def test_picking_the_first_drawer_keeps_the_teams_numbers(teacher):
    teacher.set_up(names="Ana Ben Cy Dee Eve Flo", Teams="3 teams").press("Start")
    teacher.fill("Who draws next", "Dee").press("Pick")
    assert "Team 1: Ana, Ben Team 2: Cy, Dee" in teacher.shown

    drawers = []
    for _ in range(4):
        drawers.append(re.search(r"Everyone but (\w+)", teacher.go_on().shown)[1])
        teacher.press("Call a foul")
    assert drawers == ["Dee", "Eve", "Ana", "Cy"]


def test_coming_back_after_the_end_changes_no_result(teacher):
    teacher.set_up("What's Missing?", "Ana Ben Cy", Rounds=1).press("Start")
    for guesser in ("Cy", "Ana"):
        teacher.press("Take a card", "Start drawing").scribble().press("Finished: let them guess", guesser)
    teacher.press("Cy leaves", "Finish the game", "Cy comes back")

    assert "The game is over" in teacher.notice
    assert "Ana wins!" in teacher.press("See the results").shown and "Cy" not in teacher.shown

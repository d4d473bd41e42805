from collections import Counter

import pytest

from drawgames.engine.values import Mode, Refused
from drawgames.lesson.seating import TableLayout

NAMES = [f"Pupil {letter}" for letter in "ABCDEFGHI"]


@pytest.fixture
def school(open_school):
    return open_school(NAMES)


@pytest.fixture
def phones(school):
    return [school.join(name) for name in NAMES[:8]]


def seated(school):
    return [{p for side in t.game.sides for p in side} - t.game.absent for t in school.lesson.tables]


def test_the_default_is_four_to_a_table_and_everyone_answers(school, phones):
    school.start(at_tables=True, joined_only=True)
    assert list(map(len, seated(school))) == [4, 4]
    assert school.game.settings.mode is Mode.EVERYONE


def test_tables_share_one_pool_of_words_in_different_orders(school, phones):
    school.start(at_tables=True)
    first, second = (table.game.start.words for table in school.lesson.tables)
    assert Counter(first) == Counter(second) and first != second


def test_the_teacher_can_make_tables_by_hand_and_a_table_needs_two_devices(school, phones):
    layout = school.room.seating.layout = TableLayout(at_tables=True, joined_only=True, seed=0.5)
    tables = school.call(lambda: school.room.groups(set()))
    layout.move(tables, tables[0][0][0], 2)
    assert [len(table) for table in school.call(lambda: school.room.groups(set()))] == [3, 4, 1]

    with pytest.raises(Refused, match="Table 3 needs two devices"):
        school.start(at_tables=True, joined_only=True, by_hand=layout.by_hand)


def test_a_pupil_with_no_device_is_away_or_shares_the_neighbours_that_the_teacher_chose(school, phones):
    school.start(at_tables=True)
    pupil = school.id_of(NAMES[8])
    assert school.room.table_of(pupil) is None

    school.order("seat_with", pupil=pupil, neighbour=phones[5].pupil)
    table = school.room.table_of(pupil)
    assert table.game.sharers(pupil) == {pupil, phones[5].pupil}

    school.join(NAMES[8])
    assert table.game.sharers(pupil) == {pupil}


@pytest.mark.parametrize("kind", ["draw_out", "whats_missing"])
def test_tables_go_on_by_themselves_and_end_in_ten_minutes_after_equal_turns(school, phones, kind):
    school.start(kind, {"rounds": 30}, at_tables=True, joined_only=True)
    school.order("rule", type="EndIn", minutes=10)
    for _ in range(30):
        if not all(table.game.end for table in school.lesson.tables):
            school.wait(40)

    for table in school.lesson.tables:
        assert table.game.end.finale == "time"
        assert len(set(Counter(turn.deal.side for turn in table.game.turns).values())) == 1


def test_the_teacher_can_pause_one_table_or_all(school, phones):
    school.start(at_tables=True)
    school.order("rule", type="Pause", table=school.lesson.tables[1].id)
    assert [table.game.paused for table in school.lesson.tables] == [False, True]

    school.order("rule", type="Pause")
    assert all("Paused" in phone.text for phone in phones)


def test_the_teacher_can_rename_move_remove_and_bring_back_a_pupil(school, phones):
    school.start(at_tables=True, joined_only=True)
    phone = next(phone for phone in phones if phone.pupil in seated(school)[0])
    school.order("rename", pupil=phone.pupil, name="Renamed")
    school.order("move", pupil=phone.pupil, table=school.lesson.tables[1].id)
    assert "Renamed · Table 2" in phone.text
    assert list(map(len, seated(school))) == [3, 5]

    school.order("remove", pupil=phone.pupil)
    assert "Renamed" not in phone.text and list(map(len, seated(school))) == [3, 4]

    school.order("bring_back", pupil=phone.pupil)
    phone.do("join", pupils=[phone.pupil])
    assert "Renamed · Table 2" in phone.text


def test_hidden_scores_leave_the_pupils_pages(school, phones):
    school.start(at_tables=True)
    assert 'aria-label="Score"' in phones[0].html
    school.order("hide_scores", on=True)
    assert 'aria-label="Score"' not in phones[0].html and "dg-board" not in phones[0].html


def test_the_remote_shows_any_tables_word_and_drawing(school, phones):
    school.start(at_tables=True, joined_only=True)
    table, remote = school.lesson.tables[1], school.pair()
    drawer = next(phone for phone in phones if phone.game == table.id and phone.offers("Next"))
    drawer.press("Next")
    drawer.press("StartDrawing")
    drawer.draw(1)
    assert remote.strokes == []

    remote.do("look", table=table.id)
    assert table.game.turn(1).deal.entry.word in remote.text and len(remote.strokes) == 1
    remote.press("Blank")
    assert remote.strokes == drawer.strokes == []


def test_a_borrower_is_not_left_on_a_flat_phone_when_its_owners_seat_is_freed(school, phones):
    school.start(at_tables=True)
    borrower, lender = school.id_of(NAMES[8]), phones[0]
    school.order("seat_with", pupil=borrower, neighbour=lender.pupil)
    lender.drop()

    assert "can join again" in school.order("free_seat", pupil=lender.pupil)
    game = school.room.table_of(borrower).game
    assert not game.offline and game.absent == {borrower, lender.pupil}


def test_the_next_game_keeps_the_tables_as_they_were_last(school, phones):
    school.start(at_tables=True, joined_only=True, mode=Mode.FIRST)
    school.order("move", pupil=min(seated(school)[0]), table=school.lesson.tables[1].id)
    before = seated(school)
    school.call(school.lesson.put_away)

    again = school.call(lambda: school.room.groups(set()))
    assert [{group[0] for group in table} for table in again] == before
    assert school.room.seating.layout.mode is Mode.FIRST


def test_a_table_with_one_player_left_uses_no_words_and_stops_with_the_others(school, phones):
    school.start(at_tables=True, joined_only=True)
    for pupil in sorted(seated(school)[0])[1:]:
        school.order("remove", pupil=pupil)
    school.wait(20)
    assert not school.game.turns and not school.game.end

    school.order("rule", type="EndIn", minutes=0)
    assert school.game.end


def test_a_control_that_changes_nothing_says_why(school, phones):
    school.start(at_tables=True, joined_only=True)
    remote = school.pair()
    remote.press("Skip")
    assert "nothing for that to change" in remote.notices[-1]

    for phone in phones:
        phone.drop()
    assert "waiting for devices" in school.order("rule", type="Resume")

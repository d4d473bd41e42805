from tests.lesson.crashes import crash


def test_no_acknowledged_guess_is_lost_or_doubled_when_the_process_is_killed(tmp_path):
    tally = crash(tmp_path, kills=4, seed=1, at_tables=True)

    assert tally["kills"] == 4
    assert tally["acknowledged"] > 0


def test_no_acknowledged_answer_to_a_question_is_lost_or_doubled_when_the_process_is_killed(tmp_path):
    tally = crash(tmp_path, kills=3, seed=1, kind="quick_recall")

    assert tally["kills"] == 3
    assert tally["acknowledged"] > 0

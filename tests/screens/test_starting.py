"""Ways into a game that skip the set-up screen."""

from drawgames.games import GAMES


def test_a_class_goes_on_to_another_game_in_the_same_seats(teacher):
    teacher.set_up().press("Pupils' devices")
    ana, _ = teacher.phone("Ana"), teacher.phone("Ben")
    teacher.press("Start", "End the game")
    app = teacher.stage.app
    teacher._on_thread(lambda: app.starter.play_again(app.server.room, GAMES["whats_missing"]))

    teacher.wait(1).press("Start", "Take a card")
    assert "Start drawing" in ana.buttons()


def test_one_call_opens_the_lobby_for_a_class_and_a_deck(teacher):
    teacher.set_up(Class_name="7B").press("Start").go_home()
    starter = teacher.stage.app.starter
    teacher._on_thread(lambda: starter.open(starter.set_up(GAMES["everyone_plays"], "7B", "beginners-de")))

    teacher.wait(1).phone("Ana"), teacher.phone("Ben")
    teacher.press("Start")
    start = teacher.stage.app.lesson.tables[0].game.start
    assert (start.settings.kind, start.deck) == ("everyone_plays", "beginners-de")

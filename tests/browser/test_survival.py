"""The real launcher is killed in the middle of a drawing: first its kernel, and then its server."""

import shutil
import sys
from contextlib import ExitStack

import psutil
import pytest
from playwright.sync_api import expect

import drawgames
from tests.browser.classroom import IN_KERNEL, PROJECTOR, Launcher, Teacher
from tests.browser.phones import Phone, invitation
from tests.record.disk import holding

BLACK = "#1d1d22"
# While this room is down, another test run's room could take the usual port, and the phone with it.
ANY_PORT = "from drawgames.devices import network; network.USUAL_PORT = 0"


def kernel_of(launcher):
    return next(process for process in launcher.family() if "ipykernel" in " ".join(process.cmdline()))


def resume_and_guess(teacher, phone, seconds_left, guess):
    teacher.sees("Draw Out, My class")
    teacher.press("Resume")
    teacher.ink_at(0.5, 0.5, BLACK)
    assert seconds_left - 10 <= teacher.seconds_left() <= seconds_left + 2
    expect(phone.page.locator("#offline")).to_be_hidden()
    teacher.press("Resume")
    expect(teacher.button("Resume")).to_be_hidden()
    expect(phone.page.get_by_text("Paused")).to_have_count(0)
    phone.guess(guess)
    phone.sees(guess)
    return teacher.seconds_left()


def test_a_lesson_survives_a_killed_kernel_and_a_killed_server_and_its_pupil_can_be_deleted(browser, tmp_path):
    home = tmp_path / "Мой класс 七"
    with ExitStack() as running:

        def start():
            launcher = Launcher(home, "--port", "0", "--devices-host", "127.0.0.1")
            running.callback(launcher.stop)
            return launcher, Teacher(running.enter_context(browser.new_page(viewport=PROJECTOR)), launcher)

        launcher, teacher = start()
        teacher.draw_in_list_order()
        teacher.screen.locator("html").evaluate(IN_KERNEL, ANY_PORT)
        teacher.set_up("Draw Out", "Ana\nZenobia", settings={"Seconds to draw": 300})
        teacher.press("Pupils' devices")
        address, code = invitation(teacher)
        phone = Phone(browser, address).join(code, "Zenobia")
        running.callback(phone.page.context.close)
        teacher.press("Start", "Roll the die", "Start drawing")
        teacher.stroke((0.2, 0.5), (0.8, 0.5))
        teacher.ink_at(0.5, 0.5, BLACK)
        phone.guess("quagga one")
        phone.sees("quagga one")
        seconds_left = teacher.seconds_left()

        with teacher.page.expect_navigation(timeout=60_000):
            kernel_of(launcher).kill()
        teacher.wait_for_splash()
        seconds_left = resume_and_guess(teacher, phone, seconds_left, "quagga two")

        orphan, old_page = kernel_of(launcher), teacher.page
        launcher.process.kill()
        _, teacher = start()
        expect(old_page.get_by_text("drawgames has stopped")).to_be_visible()
        assert not orphan.is_running() or orphan.status() == psutil.STATUS_ZOMBIE
        resume_and_guess(teacher, phone, seconds_left, "quagga three")
        assert list(drawgames.guesses(home).guess) == ["quagga one", "quagga two", "quagga three"]

        teacher.teacher_menu("Save and go home")
        teacher.press("Classes and backups", "Zenobia", "Delete pupil…", "Delete for good")
        teacher.sees("Deleted.")
        assert holding(home, "Zenobia") == holding(home, "quagga") == []
        teacher.saw_no_trouble()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows does not let an open file be deleted.")
def test_a_deleted_home_folder_is_saved_again_and_the_page_still_reloads(teacher):
    teacher.press("Draw Out", "Start", "Roll the die", "Start drawing")
    broken = (teacher.home / "play.ipynb").read_text()
    shutil.rmtree(teacher.home, ignore_errors=True)
    teacher.sees("saved there again")
    (teacher.home / "play.ipynb").write_text(broken)
    teacher.reload()
    teacher.press("Player 2")
    teacher.sees("Player 2 got it")

    assert list(drawgames.guesses(teacher.home).guesser) == ["Player 2"]

"""The steps of Quick Recall, and a class with a history, for the driver in tests/play.py."""

from drawgames.engine.new_game import Past
from drawgames.words.deck import Entry
from tests.games.everyone import EveryonePlays, RecordedEveryonePlays, made_up_words
from tests.play import c


def entries(count):
    return [Entry(word, f"meaning {n}") for n, word in enumerate(made_up_words(count))]


def past_with(due, pupils, **more):
    """These entries are due for the class and for each pupil, the weakest first."""
    keys = [entry.word for entry in due]
    own = dict.fromkeys(range(1, pupils + 1), keys)
    return Past(due=keys, due_for=own, weakest=own, entries=dict(zip(keys, due, strict=True)), **more)


def quick_recall(pupils=2, words=12, way="devices", **options):
    return QuickRecall().seat(pupils, words, way, dealt=False, **options).go_on()


class QuickRecall(EveryonePlays):
    def seat(self, pupils, words, way="devices", **options):
        words, ids = entries(words) if isinstance(words, int) else words, range(1, pupils + 1)
        self.game(*(f"Pupil{pupil}" for pupil in ids), kind="quick_recall", words=words, way=way, **options)
        return self.do(*(c.TakeDevice(pupil, pupil) for pupil in ids if self.state.needs_devices))

    def get_right(self, pupil, times):
        """Returns the entries that were asked."""
        asked = []
        while len(asked) < times and (entry := self.question(pupil)):
            asked.append(entry)
            self.reply(pupil)
        return asked


class RecordedQuickRecall(QuickRecall, RecordedEveryonePlays):
    """The same steps, into a record."""

"""The set-up screen: class, words and game."""

from functools import partial

from markupsafe import Markup

from drawgames import translation
from drawgames.games import GAMES
from drawgames.lesson.form import PASTED, SetUpForm, numbers_for
from drawgames.lesson.set_up import NEW_CLASS, SetUp
from drawgames.screens.decks.preview import PreviewScreen
from drawgames.screens.screen import App, Screen
from drawgames.ui.actions import Action, Upload, handles
from drawgames.words.class_list import other_sheets, read_names
from drawgames.words.deck import Deck
from drawgames.words.languages import language_named, languages


class OpenClassList(Upload, frozen=True):
    pass


class OpenWordList(Upload, frozen=True):
    pass


class PrintCards(Action, frozen=True):
    pass


class SetUpScreen(Screen):
    def __init__(self, app: App, set_up: SetUp) -> None:
        super().__init__(app)
        self.set_up, self.rules, self.drafts = set_up, set_up.rules, app.drafts

    @property
    def form(self) -> SetUpForm:
        return self.set_up.form

    def enter(self) -> None:
        self.set_up.show_class(self.drafts.chosen or NEW_CLASS)  # Pupils may have typed their names in the lobby.

    def leave(self) -> None:
        self.keep()

    def keep(self) -> None:
        self.set_up.keep()

    def html(self) -> str:
        found, decks = self.set_up.summary(), self.app.lesson.decks
        about = {"rules": self.rules, "settings": found.proposal and found.proposal.settings}
        how_to_play = self.render("how_to_play.html", locale=self.form.locale, sorted=found.of_several_kinds, **about)
        return self.render(
            "set_up.html",
            how_to_play=Markup(how_to_play),
            rules=self.rules,
            for_a_class=next(rules.title for rules in GAMES.values() if not rules.plan.has_tables),
            form=self.form,
            found=found,
            revision=self.set_up.revision,
            behind_its_file=decks.behind_its_file(self.form.deck),
            lists=self.set_up.lists,
            classes=list(self.set_up.classes),
            chosen_class=self.drafts.chosen,
            class_lists=self.set_up.class_lists,
            own_decks=decks.own(),
            built_in_decks=decks.by_language(self.rules),
            languages=languages(),
            locales={code: _name_of(code) for code in translation.available()},
            numbers=numbers_for(self.rules),
            choices=self.form.choices_offered(self.rules),
        )

    @handles
    def edit_form(self, form: SetUpForm | None = None) -> None:
        self.set_up.edit(form or SetUpForm())

    @handles
    def choose_class(self, name: str) -> None:
        self.keep()
        self.drafts.discard_renamed(name)
        self.set_up.show_class(name)

    @handles
    def open_class_list(self, file: OpenClassList) -> None:
        def take(found: tuple[list[str], list[str]]) -> None:
            self.set_up.change(names="\n".join(found[0]))
            if sheets := ", ".join(found[1]):
                self.app.panel.tell(
                    f"One sheet was read, and not: {sheets}. For another class, paste its names.", lasting=True
                )

        self.read_file(
            file.content, lambda: (read_names(file.content, file.name), other_sheets(file.content, file.name)), take
        )

    @handles
    def add_level(self, level: int) -> None:
        self.set_up.change(levels=[*self.form.levels, level])

    @handles
    def shorten(self, length: int) -> None:
        self.set_up.change(full_game=False, numbers=self.form.numbers | {self.rules.plan.length: str(length)})

    @handles
    def open_word_list(self, file: OpenWordList) -> None:
        PreviewScreen.open_list(self, self._take_other_words, file.content, file.name, None, [])

    @handles
    def check_words(self) -> None:
        form, deck = self.form, self.set_up.whole_deck()
        back = partial(self._take_same_words, deck)
        if form.deck == PASTED:
            PreviewScreen.open_list(self, back, form.words, self.set_up.pasted_name, form.language or None, form.topics)
        else:
            PreviewScreen.open_deck(self, back, deck, form.topics)

    @handles
    def print_cards(self, action: PrintCards) -> None:
        deck = self.form.ticked_part(self.set_up.whole_deck())
        self.print_deck(action, deck, self.rules, self.form.locale)

    @handles
    def save_lesson(self) -> str:
        replaced = self.set_up.save()
        self.app.show(None)
        self.drafts.played(self.rules.kind)
        how = "Saved in place of the lesson with the same class, game and words" if replaced else "Saved"
        return f"{how}. One click on it starts the lesson."

    @handles
    def use_devices(self) -> None:
        self.app.starter.open_lobby(self.set_up)

    @handles
    def start(self) -> None:
        self.app.starter.start(self.set_up)

    def _take_same_words(self, was: Deck, deck: str | None) -> None:
        if deck:
            self.set_up.take_checked(deck, was)
        self.app.show(self)

    def _take_other_words(self, deck: str | None) -> None:
        if deck:
            self.set_up.take_deck(deck)
        self.app.show(self)


def _name_of(locale: str) -> str:
    if (known := language_named(locale)) and known.code == locale:
        return known.name
    nearest = translation.babel_locale(locale)
    return f"{nearest.get_language_name('en')} ({locale})" if nearest else locale

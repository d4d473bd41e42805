"""A page's HTML, worked as a person would: by role and visible name. It sends what ui/static/controls.js sends."""

import html
import json
import re
from functools import lru_cache
from itertools import count

from bs4 import BeautifulSoup

_ids = count()


def _unbroken(page):
    """A very long word is one word, although its syllables are marked."""
    return re.sub(r'<span class="dg-breakable">(.*?)</span>', r"\1", page.replace('<span class="dg-break"></span>', ""))


def words_on(page):
    """A page's text, as one line."""
    page = re.sub(r"<(style|script|svg)\b.*?</\1>", " ", _unbroken(page), flags=re.DOTALL)
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", re.sub(r"</?(bdi|b)\b[^>]*>", "", page))).split())


def name_of(element):
    return element.get("aria-label") or " ".join(element.get_text(" ").split())


@lru_cache(64)
def _parsed(page):
    """The page, and the places of its fields. Parsing is the slowest part of a press, and pages come up again."""
    soup = BeautifulSoup(_unbroken(page), "html.parser")
    return soup, {_place(field) for field in soup.find_all(["input", "select", "textarea"])}


@lru_cache(64)
def _without_dialogs(page):
    soup = BeautifulSoup(page, "html.parser")
    for dialog in soup.select("[popover]"):
        dialog.extract()
    return words_on(str(soup))


def _place(field):
    """As in the browser, a field keeps what was typed until it or something around it gets a new id."""
    ids = tuple(part["id"] for part in (field, *field.parents) if part.get("id"))
    return (
        ids,
        field.get("name") or field.get("data-do"),
        field.get("value") if field.get("type") in ("checkbox", "radio") else None,
    )


class Page:
    """A subclass has `html` and `deliver(action)`."""

    def __init__(self):
        self._typed = {}

    @property
    def text(self):
        return words_on(self.html)

    @property
    def shown(self):
        """The text without the dialogs, which are closed."""
        return _without_dialogs(self.html)

    def buttons(self):
        return [name_of(button) for button in self._buttons()]

    def press(self, *names):
        for name in names:
            found = [one for one in self._buttons() if name_of(one) == name]
            assert found, f"There is no button {name!r} among {self.buttons()}"
            sender = found[0] if found[0].has_attr("data-do") else found[0].find_parent("form")
            if not found[0].has_attr("popovertarget"):
                self._act(sender)
        return self

    def value(self, label):
        return self._value(self._field(self._soup(), label))

    def fill(self, label, value):
        """Types a text, ticks or unticks a box, or chooses the option with this label."""
        field = self._field(self._soup(), label)
        if field.name == "select":
            options = {" ".join(option.text.split()): option["value"] for option in field.select("option")}
            value = options[value]
        self._typed[_place(field)] = value if isinstance(value, bool) else str(value)
        form = field.find_parent("form")
        if field.has_attr("data-picks"):
            name, picked = field["data-picks"].split("=")
            self._typed[_place(form.find(attrs={"name": name}))] = picked
        if field.has_attr("data-do"):
            self._act(field)
        elif form and form.has_attr("data-edit"):
            self.deliver(self._fields(form) | json.loads(form["data-edit"]))
        return self

    def upload(self, label, name, content):
        file = {"name": name, "size": len(content), "offset": 0}
        self._act(self._field(self._soup(), label), file=file, content=content)
        return self

    def scribble(self, x=0.2):
        pen = self._soup().find("canvas", attrs={"aria-label": "Drawing page"})
        mark = {"type": "stroke", "id": f"s{next(_ids)}", "tool": "pen", "colour": "#000000", "width": 0.01}
        self.deliver({"do": "ink", "turn": int(pen["data-pen"]), "mark": mark | {"points": [[x, 0.1, 0], [x, 0.9, 9]]}})
        return self

    def _soup(self):
        """Shared with later calls, so it must not be changed."""
        soup, there = _parsed(self.html)
        self._typed = {place: value for place, value in self._typed.items() if place in there}
        return soup

    def _buttons(self):
        return [button for button in self._soup().find_all("button") if not button.has_attr("disabled")]

    def _act(self, element, **more):
        form = element if element.name == "form" else element.find_parent("form")
        own = {"value": self._value(element)} if element.name in ("select", "input") else {}
        action = (
            self._fields(None if form and form.has_attr("data-edit") else form)
            | own
            | json.loads(element["data-do"])
            | {"id": f"p{next(_ids)}"}
        )
        for box in element.select("[data-clears]"):
            self._typed.pop(_place(box), None)
        self.deliver(action | more)

    def _field(self, soup, label):
        label_for = {one.get("for"): one for one in reversed(soup.find_all("label"))}

        def labels(field):
            around = [field.find_parent("label"), field.get("id") and label_for.get(field["id"])]
            return [field.get("aria-label", ""), *(name_of(one) for one in around if one)]

        fields = soup.select("input:not([type=hidden]), select, textarea")
        exact = [field for field in fields if label in labels(field)]
        found = exact or [field for field in fields if any(text.startswith(label) for text in labels(field))]
        assert found, f"There is no field {label!r} in: {self.text}"
        return found[0]

    def _value(self, field):
        if _place(field) in self._typed:
            return self._typed[_place(field)]
        if field.name == "select":
            return (field.find("option", selected=True) or field.find("option"))["value"]
        if field.name == "textarea":
            return field.text.removeprefix("\n")
        return field.has_attr("checked") if field.get("type") in ("checkbox", "radio") else field.get("value", "")

    def _fields(self, form):
        fields = {}
        for field in form.select(":is(input, select, textarea)[name]:not([disabled])") if form else ():
            if (value := self._value(field)) is False:
                continue
            value, name = field.get("value", "on") if value is True else value, field["name"]
            if name.endswith("[]"):
                fields.setdefault(name[:-2], []).append(value)
            else:
                fields[name] = value
        return fields

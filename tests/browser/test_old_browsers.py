"""Safari 15.0, by MDN's compatibility data, and with what it lacks taken out of Chromium."""

import json
import re
import sys
from functools import cache
from pathlib import Path

import pytest
from playwright.sync_api import expect

from drawgames.devices.server import CANNOT_UNPACK, FILES
from drawgames.ui.rendering import source
from tests.browser.classroom import need
from tests.browser.phones import Phone, invitation

DATA = Path(sys.prefix, "node/node_modules/@mdn/browser-compat-data/data.json")
STYLES = source(*FILES["page.css"][1], "ui/static/document.css")
SCRIPTS = source(*FILES["page.js"][1], "ui/static/alone.js")
WITH_A_FALLBACK = {
    "container-type",
    "offset-distance",
    "offset-rotate",
    "getCoalescedEvents",
    "popover",
    "showPopover",
    "hidePopover",
}
ONLY_FOR_LOOKS = {
    "has",
    "focus-visible",
    "accent-color",
    "overscroll-behavior",
    "scrollbar-width",
    "print-color-adjust",
    "hyphens",
    "details-content",  # These two unfold a pupil's page for printing.
    "content-visibility",
    "resize",
}
LACKED = {"cqw": "zzw", "cqh": "zzh", ":has(": ":zz(", "offset-": "zz-", "container-type": "zz", "safe center": "zz"}


@cache
def too_new():
    """The names that Safari 15.0 has in none of their uses, in CSS and in scripts."""
    need(DATA.exists(), "MDN's compatibility data")
    data = json.loads(DATA.read_bytes())

    def names(*tables):
        had = {}
        for name, about in (item for table in tables for item in table.items() if "__compat" in item[1]):
            name = name.removesuffix("_static")
            support = about["__compat"]["support"].get("safari_ios", [])
            since = (
                str(one["version_added"]).lstrip("≤") for one in (support if isinstance(support, list) else [support])
            )
            had[name] = had.get(name) or any(version[0].isdigit() and float(version[:4]) <= 15 for version in since)
        return {name for name, old in had.items() if not old}

    css, members = data["css"], [*data["api"].values(), *data["javascript"]["builtins"].values()]
    return names(css["properties"], css["selectors"], css["types"], css["types"]["color"], css["at-rules"]), names(
        data["api"], *members
    )


def test_nothing_newer_than_safari_15_is_needed():
    in_css, in_scripts = too_new()
    styles = re.sub(r"/\*.*?\*/|@supports[^{]*", "", STYLES, flags=re.DOTALL)
    used = set(
        re.findall(r"(?<=[{;] )[a-z-]+(?=:)|(?<=^  )[a-z-]+(?=:)|(?<=[:@])[a-z-]+|[a-z-]+(?=\()", styles, re.MULTILINE)
    )
    called = set(re.findall(r"(?<![\w#])(\w+)(?:\?\.)?\(|\.(popover|inert)\b", SCRIPTS))
    own = set(re.findall(r"(?:function |const |^  )(\w+)(?:\(.*\) \{$| =)", SCRIPTS, re.MULTILINE))

    assert (
        used & in_css | {name for names in called for name in names} & in_scripts - own
    ) <= WITH_A_FALLBACK | ONLY_FOR_LOOKS
    assert "(?<" not in SCRIPTS and "static {" not in SCRIPTS


class OldPhone(Phone):
    def __init__(self, browser, address, lacked):
        super().__init__(browser, "about:blank")

        def without(route):
            text = route.fetch().text()
            for new, nonsense in lacked.items():
                text = re.sub(rf"(?<!--){re.escape(new)}", nonsense, text)
            route.fulfill(
                body=text, content_type="text/css" if route.request.url.endswith("css") else "text/javascript"
            )

        self.page.route(re.compile(r"page\.(css|js)"), without)
        self.page.add_init_script("delete Array.prototype.at; delete PointerEvent.prototype.getCoalescedEvents")
        self.page.goto(address)


def test_a_turn_with_the_fallbacks(teacher, browser):
    teacher.set_up("Draw Out", "Ana\nBen")
    teacher.press("Pupils' devices")
    address, code = invitation(teacher)
    ana, ben = (OldPhone(browser, address, LACKED).join(code, name) for name in ("Ana", "Ben"))
    teacher.press("Start")
    pawn = ben.page.locator("#dg-piece-0")
    expect(pawn).to_be_visible()
    start = pawn.bounding_box()["x"]
    ana.press("Roll the die")
    expect(pawn).not_to_have_attribute("style", re.compile("offset-distance: 0.0%"))
    ben.page.wait_for_function("x => document.querySelector('#dg-piece-0').getBoundingClientRect().x != x", arg=start)
    ana.press("Start drawing")
    ana.choose("Red")
    ana.stroke((0.2, 0.5), (0.5, 0.5), (0.8, 0.5))
    ben.ink_at(0.5, 0.5, "#e0332c")

    page = ana.page.get_by_role("img", name="Drawing page")
    box = page.bounding_box()
    assert box["width"] > 250 and box["width"] / box["height"] == pytest.approx(4 / 3, 0.02)
    expect(ana.page.locator("[value='#e0332c'] + span")).to_have_css("background-color", "rgb(255, 201, 60)")
    assert page.evaluate("page => !page.dispatchEvent(new Event('touchstart', { bubbles: true, cancelable: true }))")
    older = OldPhone(browser, address, {"aspect-ratio": "zz"})
    older.sees("This browser is too old")
    for phone in (ana, ben, older):
        phone.saw_no_trouble()
        phone.page.context.close()


def test_only_the_safaris_that_cannot_unpack_get_an_uncompressed_socket():
    agents = ["Version/15.0 Safari", "iPad; CPU OS 15_3_1 like", "Version/15.4 Safari", "OS X 10_15_7) Chrome/150.0"]
    assert [bool(CANNOT_UNPACK.search(agent)) for agent in agents] == [True, True, False, False]

"""Checks a screen with axe-core, and that nothing on it moves for someone who has asked for less motion."""

from importlib.resources import files

import pytest

AXE = files("axe_playwright_python").joinpath("axe.min.js").read_text(encoding="utf-8")
SERIOUS_FAULTS = """async (part) => {
    const options = { resultTypes: ["violations"], iframes: false, preload: false };
    const { violations } = await axe.run(part, options);
    return violations.filter(({ impact }) => ["serious", "critical"].includes(impact))
        .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 150)} ${node.failureSummary}`));
}"""
# axe skips the contrast of text that it takes to be clipped by the notebook, or that lies on a gradient.
PLAIN_GROUND = """() => document.head.appendChild(document.createElement("style")).append(`
    :has(.dg-stage), .dg-contents { overflow: visible !important; }
    .dg.dg-stage .dg-frame { background: var(--felt); }`)"""
MOVING = """(part) => [...part.querySelectorAll("*")].filter((element) => {
    const style = getComputedStyle(element);
    return style.animationName !== "none" || parseFloat(style.transitionDuration) > 0;
}).map((element) => element.getAttribute("class"))"""


@pytest.fixture
def audit(teacher):
    """Checks what is shown once it has this text. `once` names a screen that a loop comes back to."""
    faults, audited = {}, set()

    def audit(hands, text, once=None):
        hands.sees(text)
        hands.page.emulate_media(reduced_motion="reduce")
        if once and (hands is teacher, once) in audited:
            return
        audited.add((hands is teacher, once))
        part = hands.screen.locator(".dg-stage" if hands is teacher else "html")
        if not part.evaluate("() => 'axe' in window"):
            part.evaluate("(_, script) => void (0, eval)(script)", AXE)
            part.evaluate(PLAIN_GROUND)
        for fault in [*part.evaluate(SERIOUS_FAULTS), *(f"moves: {thing}" for thing in part.evaluate(MOVING))]:
            faults.setdefault(fault, text)

    yield audit
    teacher.page.emulate_media(reduced_motion="no-preference")
    assert not faults, "\n".join(f"At {text!r}, {fault}" for fault, text in faults.items())

"""A word that is too long for its card breaks with a hyphen, which is no part of its text."""

WORDS = ["der Donaudampfschifffahrtsgesellschaftskapitänsmützenhalter", "die Geschwindigkeit", "der Hund", "das Haus"]
# A place to break has a width only where its hyphen is drawn.
LINES_AND_HYPHENS = """word => {
    const range = document.createRange();
    const tops = [...word.childNodes].filter(node => node.data).flatMap(text => {
        range.selectNode(text);
        return [...range.getClientRects()].map(box => Math.round(box.top));
    });
    return [new Set(tops).size, [...word.children].filter(place => place.offsetWidth).length];
}"""
COPIED = "card => { getSelection().selectAllChildren(card); return getSelection().toString(); }"


def breaks_with_hyphens(page):
    lines, hyphens = page.locator(".dg-breakable").evaluate(LINES_AND_HYPHENS)
    return lines > 1 and hyphens == lines - 1 and page.locator("bdi:has(.dg-breakable)").evaluate(COPIED) == WORDS[0]


def test_a_very_long_word_breaks_with_a_hyphen_on_screen_and_on_paper(teacher, browser):
    teacher.set_up("Draw Out", "Ana\nBen", "\n".join(WORDS), {"Warm up": True})
    teacher.press("Print cards")
    with browser.new_context() as context:
        paper = context.new_page()
        paper.set_content(teacher.screen.locator("iframe.dg-printer").get_attribute("srcdoc"))
        assert breaks_with_hyphens(paper)

    teacher.press("Start")
    assert breaks_with_hyphens(teacher.screen.locator(".dg-warm-up"))

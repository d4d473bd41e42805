"""Touch-screen phones in the same browser, and everything that is sent to them."""

from playwright.sync_api import expect

from tests.browser.classroom import Hands, Traffic

SMALL_PHONE = {"width": 320, "height": 568}


class Phone(Hands):
    def __init__(self, browser, address, size=SMALL_PHONE):
        page = browser.new_context(viewport=size, has_touch=True, is_mobile=True).new_page()
        super().__init__(page, page)
        self.traffic = Traffic(page)
        page.goto(address)

    def join(self, code, name):
        self.name = name
        self.field("Room code").fill(code)
        self.press("Next")
        self.page.get_by_role("radio", name=name, exact=True).tap()
        self.press("Join")
        expect(self.button("Join")).to_be_hidden()
        return self

    def touch(self, *points):
        session = self.page.context.new_cdp_session(self.page)
        for step, (x, y) in enumerate(points):
            touch = {"type": "touchMove" if step else "touchStart", "touchPoints": [{"x": x, "y": y}]}
            session.send("Input.dispatchTouchEvent", touch)
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def stroke(self, *points):
        expect(self.page.get_by_role("img", name="Drawing page")).to_be_visible()
        self.touch(*(self.on_page(*point) for point in points))

    def guess(self, text):
        self.field("Your guess").fill(text)
        self.field("Your guess").press("Enter")

    def secret(self):
        return self.page.locator(".dg-secret").inner_text()

    def fits(self, *things):
        """Nothing scrolls, and these things are wholly on the screen."""
        assert self.page.evaluate("[scrollX, scrollY, document.documentElement.scrollWidth - innerWidth]") == [0, 0, 0]
        for thing in things:
            expect(thing).to_be_in_viewport(ratio=0.99)


def invitation(teacher):
    """The address and the room code, as the projector shows them."""
    return [teacher.screen.locator(part).first.inner_text() for part in (".dg-address", ".dg-room-code")]

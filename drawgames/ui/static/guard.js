// Nothing moves under a hand. A tap or a key that was meant for the screen before must not work the screen after.
//
// A button is deaf for a moment when it turns up under the last tap, or where a timer or another person has just
// taken a different button away. The CSS property --guard scales that moment.
// The keyboard moves on only after its own press, and only to the button which that press brought.
const SECOND_TAP_MS = 1000;
const LATE_TAP_MS = 2000;
const ANSWER_MS = 500; // A change that comes this soon after a press is taken as its answer.
const FINGER_PX = 30; // A second tap lands a little off, and browsers pull a touch to the nearest button.
const GUARDED = "button[data-do], button[popovertarget], button[data-quit]";

const label = (button) => button.getAttribute("aria-label") ?? button.textContent;
const meaning = (button) => button.dataset.do ?? label(button);
const isTextBox = (element) => element.matches("textarea, input:not([type=checkbox], [type=radio])");

// The share of the smaller box that the other covers.
function overlap(a, b) {
  const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return across > 0 && down > 0 ? (across * down) / Math.min(a.width * a.height, b.width * b.height) : 0;
}

export class Guard {
  #root;
  #rest;
  #deaf = new Map();
  #tap = null;
  #pressed = null;
  #pressedAt = 0;
  #actedAt = -Infinity;
  #heldUntil = 0;
  #moving;

  constructor(root) {
    this.#root = root;
    // Where the focus waits, so that keys do nothing and the notebook does not get them either.
    this.#rest = root.parentNode.insertBefore(document.createElement("span"), root);
    Object.assign(this.#rest, { className: "dg-unseen", tabIndex: -1 });
    root.addEventListener("click", (event) => this.#click(event), true);
    window.addEventListener("keydown", this.#key, true);
  }

  close() {
    window.removeEventListener("keydown", this.#key, true);
  }

  acted() {
    this.#actedAt = performance.now();
  }

  // A peek covers the buttons, but keys and clickers still reach them. They wait until its word has been seen.
  holdForPeek(warningMs) {
    this.#heldUntil = performance.now() + warningMs + this.#scaled(SECOND_TAP_MS);
  }

  // Runs `change`, which brings the page up to date.
  around(change) {
    const focused = this.#root.contains(document.activeElement) ? document.activeElement : null;
    const meant = focused?.dataset.do;
    const answered = performance.now() - this.#actedAt < ANSWER_MS;
    const live = Boolean(this.#root.querySelector("[data-live]"));
    const before = live && !answered ? this.#places("button") : [];
    this.#actedAt = -Infinity;
    change();
    for (const now of before.length ? this.#places(GUARDED) : []) {
      const covered = before.filter((was) => overlap(was.box, now.box) > 0.2);
      const stayed = covered.some((was) => was.meaning === now.meaning && overlap(was.box, now.box) > 0.6);
      if (covered.length && !stayed) this.#deafen(now.button, LATE_TAP_MS);
    }
    this.#coverTap();
    this.#mark();
    // A button that has come to mean something else is as good as gone, unless its own press did that.
    const recent = performance.now() - this.#pressedAt < (live ? LATE_TAP_MS : Infinity);
    const own = focused && focused === this.#pressed && recent;
    const changed = focused?.dataset.do !== meant;
    const lost = focused && (!focused.isConnected || focused.disabled || (changed && !own));
    // A press has one answer. One that can be repeated may leave its button as it was.
    if (live && own && (lost || changed || focused.hasAttribute("data-repeats"))) this.#pressed = null;
    if (lost || document.activeElement === this.#rest) this.#moveFocus(lost && own);
  }

  #places(selector) {
    const buttons = [...this.#root.querySelectorAll(selector)];
    return buttons.map((button) => ({ button, meaning: meaning(button), box: button.getBoundingClientRect() }));
  }

  #inReach() {
    const dialog = [...this.#root.querySelectorAll("[popover]")].find((one) => one.offsetWidth);
    return this.#places(GUARDED).filter(({ button, box }) => box.width && (!dialog || dialog.contains(button)));
  }

  #click(event) {
    const button = event.target.closest("button");
    if (this.#deaf.has(button) || performance.now() < this.#heldUntil) {
      event.preventDefault();
      event.stopPropagation();
      return;
    }
    if (!button?.matches(GUARDED)) return;
    const repeats = button.hasAttribute("data-repeats") ? label(button) : null;
    this.#pressed = button;
    this.#pressedAt = performance.now();
    this.#tap = { x: event.clientX, y: event.clientY, repeats, at: performance.now(), around: this.#inReach() };
    // Afterwards, when a dialog has opened or closed over the place.
    setTimeout(() => {
      if (repeats === null && button.dataset.do) this.#deafen(button, SECOND_TAP_MS);
      this.#coverTap();
      this.#mark();
    });
  }

  #coverTap() {
    const tap = this.#tap;
    const left = tap ? tap.at + SECOND_TAP_MS - performance.now() : 0;
    for (const { button, box } of left > 0 ? this.#inReach() : []) {
      const near = (from, to, at) => at > from - FINGER_PX && at < to + FINGER_PX;
      const reached = near(box.left, box.right, tap.x) && near(box.top, box.bottom, tap.y);
      // The pressed button's neighbours were there to be seen.
      const known = tap.around.some((was) => was.meaning === meaning(button) && overlap(was.box, box) > 0.6);
      // A click that a key made has no place. A clicker's second press goes to the red button, wherever that is.
      const exposed = tap.x || tap.y ? reached && !known : button.matches("[data-live] .dg-go");
      if (exposed && label(button) !== tap.repeats) this.#deafen(button, left);
    }
  }

  #scaled(ms) {
    return ms * (getComputedStyle(this.#root).getPropertyValue("--guard") || 1);
  }

  #deafen(button, ms) {
    ms = this.#scaled(ms);
    this.#deaf.set(button, Math.max(this.#deaf.get(button) ?? 0, performance.now() + ms));
    setTimeout(() => this.#mark(), ms + 5);
  }

  #mark() {
    for (const [button, until] of this.#deaf) {
      if (until > performance.now()) {
        button.setAttribute("aria-disabled", "true");
      } else {
        button.removeAttribute("aria-disabled");
        this.#deaf.delete(button);
      }
    }
  }

  #next() {
    return this.#root.querySelector("[data-focus]:not(:disabled)");
  }

  #moveFocus(afterOwnPress) {
    const next = this.#next();
    (next && isTextBox(next) ? next : this.#rest).focus({ preventScroll: true });
    if (!afterOwnPress) return;
    const brought = next && meaning(next);
    clearTimeout(this.#moving);
    this.#moving = setTimeout(() => {
      // In a game, a timer or a pupil may have brought another screen meanwhile.
      const now = this.#next();
      const stale = this.#root.querySelector("[data-live]") && now && meaning(now) !== brought;
      if (document.activeElement === this.#rest && !stale) now?.focus({ preventScroll: true });
    }, this.#scaled(SECOND_TAP_MS));
  }

  #key = (event) => {
    clearTimeout(this.#moving);
    const presses = event.key === "Enter" || event.key === " ";
    if (presses && event.repeat && this.#root.contains(event.target) && !isTextBox(event.target)) event.preventDefault();
    if (event.key === "Tab" && event.target === this.#rest && this.#next()) {
      event.preventDefault();
      this.#next().focus();
    }
  };
}

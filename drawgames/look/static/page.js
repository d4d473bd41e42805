// A live page: HTML comes in, actions go out. The notebook and the pupils' devices each supply the wire.
import { Announcer } from "./announcer.js";
import { attachCard } from "./card.js";
import { attachControls } from "./controls.js";
import { morph } from "./morph.js";
import { Pen } from "./pen.js";

const NOTICE_MS = 8000;

export class Page {
  #timers = {};
  #sand = null;
  #detach;
  #announcer;

  constructor(parent, send) {
    this.root = parent.appendChild(Object.assign(document.createElement("div"), { className: "dg-contents" }));
    this.notice = parent.appendChild(Object.assign(document.createElement("p"), { className: "dg-notice" }));
    this.notice.setAttribute("role", "alert");
    this.notice.addEventListener("click", () => this.tell(""));
    this.#announcer = new Announcer(parent);
    this.pen = new Pen(this.root, send);
    this.#detach = [attachControls(this.root, send), attachCard(this.root, send)];
  }

  close() {
    this.#detach.forEach((detach) => detach());
  }

  show(html) {
    const focused = this.root.contains(document.activeElement) ? document.activeElement : null;
    morph(this.root, html);
    this.showSand(this.#sand);
    // When the button that was pressed goes away, the keyboard moves on to the next step.
    if (focused && (!focused.isConnected || focused.disabled)) {
      this.root.querySelector("[data-focus]:not(:disabled)")?.focus({ preventScroll: true });
    }
    this.#announcer.follow(this.root);
  }

  showSand(sand) {
    this.#sand = sand;
    const timer = this.root.querySelector(".dg-timer");
    if (!timer || !sand?.total) return;
    timer.querySelector("[data-slot]").textContent = sand.left;
    timer.firstElementChild.style.setProperty("--left", Math.min(1, sand.left / sand.total));
  }

  tell(text) {
    // Only a later popover can lie above an open dialog.
    this.notice.removeAttribute("popover");
    if (text && [...this.root.querySelectorAll("[popover]")].some((dialog) => dialog.offsetWidth)) {
      this.notice.popover = "manual";
      this.notice.showPopover();
    }
    this.notice.textContent = text;
    this.#later("notice", NOTICE_MS, () => text && this.tell(""));
  }

  // Puts a secret in a slot, after a warning if there is one, and takes it out again after `seconds`.
  whisper({ slot, html, seconds, warning, warning_seconds: wait }) {
    const place = this.root.querySelector(`[data-slot="${slot}"]`);
    if (!place) return;
    const reveal = () => {
      place.innerHTML = html;
      if (seconds) this.#later(slot, seconds * 1000, () => place.replaceChildren());
    };
    if (!warning) return reveal();
    place.innerHTML = warning;
    this.#later(slot, wait * 1000, reveal);
  }

  #later(name, ms, job) {
    clearTimeout(this.#timers[name]);
    this.#timers[name] = setTimeout(job, ms);
  }
}

// A live page: HTML comes in, actions go out. The notebook and the pupils' devices each supply the wire.
import { Announcer } from "./announcer.js";
import { attachCard } from "./card.js";
import { attachControls, dropStaleTyping } from "./controls.js";
import { Guard } from "./guard.js";
import { measure } from "./measure.js";
import { morph } from "./morph.js";
import { Pen } from "./pen.js";

const NOTICE_MS = 8000;
const NEWS_MS = 700; // A notice that is this new came with the change of screen.

export class Page {
  #timeouts = {};
  #timer = null;
  #detach;
  #announcer;
  #guard;
  #scene = "";
  #toldAt = 0;

  constructor(parent, send) {
    this.root = parent.appendChild(Object.assign(document.createElement("div"), { className: "dg-contents" }));
    this.notice = parent.appendChild(Object.assign(document.createElement("p"), { className: "dg-notice" }));
    this.notice.setAttribute("role", "alert");
    this.notice.addEventListener("click", () => this.tell(""));
    this.#announcer = new Announcer(parent);
    this.pen = new Pen(this.root, send);
    this.#guard = new Guard(this.root);
    const act = (action) => {
      this.#guard.acted();
      // Play goes on, so the class looks up again.
      this.root.querySelector('[data-slot="peek"]')?.replaceChildren();
      send(action);
    };
    this.#detach = [attachControls(this.root, act), attachCard(this.root, send), () => this.#guard.close()];
  }

  close() {
    this.#detach.forEach((detach) => detach());
  }

  show(html) {
    this.#guard.around(() => morph(this.root, html));
    dropStaleTyping(this.root);
    this.showTimer(this.#timer);
    measure(this.root);
    const scene = [...this.root.querySelectorAll("main, [data-scene]")].map((one) => one.dataset.scene ?? one.id).join();
    if (scene !== this.#scene && performance.now() - this.#toldAt > NEWS_MS) this.tell("");
    this.#scene = scene;
    this.#announcer.follow(this.root);
  }

  showTimer(timer) {
    this.#timer = timer;
    const ends = this.root.querySelector('[data-slot="ends"]');
    const clock = `${Math.floor(timer?.ends / 60)}:${String(timer?.ends % 60).padStart(2, "0")}`;
    if (ends) ends.textContent = timer?.ends > 0 ? clock : "";
    ends?.closest(".dg-ends").toggleAttribute("data-counting", timer?.ends > 0);
    const glass = this.root.querySelector(".dg-timer");
    if (!glass || !timer?.total) return;
    glass.querySelector("[data-slot]").textContent = timer.left;
    glass.firstElementChild.style.setProperty("--left", Math.min(1, timer.left / timer.total));
  }

  tell(text, lasting = false) {
    this.#toldAt = lasting ? Infinity : performance.now();
    // Only a later popover can lie above an open dialog.
    this.notice.removeAttribute("popover");
    if (text && [...this.root.querySelectorAll("[popover]")].some((dialog) => dialog.offsetWidth)) {
      this.notice.popover = "manual";
      this.notice.showPopover();
    }
    this.notice.textContent = text;
    this.#later("notice", NOTICE_MS, () => text && !lasting && this.tell(""));
  }

  // Puts a secret in a slot, after a warning if there is one, and takes it out again after `seconds`.
  showSecret({ slot, html, seconds, warning, warning_seconds: wait }) {
    const place = this.root.querySelector(`[data-slot="${slot}"]`);
    if (!place) return;
    const reveal = () => {
      place.innerHTML = html;
      if (seconds) this.#later(slot, seconds * 1000, () => place.replaceChildren());
    };
    if (slot === "peek") this.#guard.holdForPeek(warning ? wait * 1000 : 0);
    if (!warning) return reveal();
    place.innerHTML = warning;
    this.#later(slot, wait * 1000, reveal);
  }

  #later(name, ms, job) {
    clearTimeout(this.#timeouts[name]);
    this.#timeouts[name] = setTimeout(job, ms);
  }
}

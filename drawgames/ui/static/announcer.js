// Tells screen readers what is new among a page's [data-announce] elements.
// They watch only a live region that was there before its text, so all news goes through this one.

const KEPT_MS = 8000;

export class Announcer {
  #lines = new Map();

  constructor(parent) {
    this.region = parent.appendChild(document.createElement("div"));
    this.region.className = "dg-unseen dg-announcer";
    this.region.setAttribute("aria-live", "polite");
  }

  follow(root) {
    const before = this.#lines;
    this.#lines = new Map();
    for (const element of root.querySelectorAll("[data-announce]")) {
      const text = element.innerText.replace(/\s+/g, " ").trim();
      // With the id, the same verdict on a new guess is news again.
      const key = `${element.closest("[id]")?.id} ${text}`;
      this.#lines.set(key, this.#lines.get(key) ?? before.get(key) ?? this.#say(text));
    }
    for (const [key, line] of before) if (!this.#lines.has(key)) line.remove();
  }

  #say(text) {
    const line = this.region.appendChild(Object.assign(document.createElement("p"), { textContent: text }));
    // Or whoever reads through the page would meet everything twice.
    setTimeout(() => line.remove(), KEPT_MS);
    return line;
  }
}

// Asks words until each has been typed right. It is no judge: words/accepted.py writes out the right answers.

const COMES_BACK_AFTER = 3;

const lettersOf = (text) => text.match(/\P{M}\p{M}*/gu) ?? [];

export function isAccepted(typed, answers, lower) {
  const even = typed.replace(/[’‘ʼ´`′]/g, "'").normalize("NFKC").trim().replace(/ +/g, " ");
  return answers.includes(lower ? [...even].map((letter) => lower[letter] ?? letter).join("").toLowerCase() : even);
}

// The answer's letters, with those marked that are not in its longest common subsequence with what was typed.
function marked(answer, typed, cased) {
  const [wanted, given] = [answer, typed.normalize("NFC")].map(lettersOf);
  const same = (a, b) => wanted[a] === given[b] || (!cased && wanted[a].toLowerCase() === given[b].toLowerCase());
  const shared = Array.from({ length: wanted.length + 1 }, () => Array(given.length + 1).fill(0));
  for (let a = wanted.length - 1; a >= 0; a--) {
    for (let b = given.length - 1; b >= 0; b--) {
      shared[a][b] = same(a, b) ? shared[a + 1][b + 1] + 1 : Math.max(shared[a + 1][b], shared[a][b + 1]);
    }
  }
  let b = 0;
  return wanted.map((letter, a) => {
    while (b < given.length && !same(a, b) && shared[a][b + 1] > shared[a + 1][b]) b++;
    if (b < given.length && same(a, b)) return b++, letter;
    return Object.assign(document.createElement("mark"), { textContent: letter });
  });
}

class Practice extends HTMLElement {
  connectedCallback() {
    if (this.cards) return;
    this.cards = [...this.querySelectorAll("template")];
    this.box = this.querySelector("input");
    this.querySelector("form").addEventListener("submit", (event) => {
      event.preventDefault();
      this.state ? this.ask() : this.check();
      this.box.focus();
    });
    this.querySelector("[data-again]").addEventListener("click", () => this.begin([]));
    const fold = this.closest("details");
    fold?.addEventListener("toggle", () => fold.open && fold.scrollIntoView());
    this.begin(this.stored());
  }

  // Some browsers block storage. Progress then lasts as long as the page.
  stored(learnt) {
    if (!this.hasAttribute("data-store")) return [];
    const words = lettersOf(this.cards.map((card) => card.dataset.word).sort().join());
    const name = `drawgames practice ${words.reduce((sum, letter) => (sum * 31 + letter.codePointAt(0)) % 2 ** 32, 0)}`;
    try {
      if (learnt) localStorage.setItem(name, JSON.stringify(learnt));
      return [...(JSON.parse(localStorage.getItem(name)) ?? [])];
    } catch {
      return [];
    }
  }

  begin(learnt) {
    this.stored((this.learnt = learnt));
    this.queue = this.cards.filter((card) => !learnt.includes(card.dataset.word));
    this.ask();
  }

  ask() {
    const [card] = this.queue;
    this.querySelector("[data-asking]").hidden = !card;
    this.querySelector("[data-done]").hidden = Boolean(card);
    this.tell("", []);
    if (!card) return;
    this.querySelector(".dg-cue").replaceChildren(card.content.cloneNode(true));
    for (const letters of this.querySelectorAll(".dg-letters")) letters.hidden = letters.lang !== card.lang;
    this.box.value = "";
    this.box.lang = this.querySelector("[data-answer]").lang = card.lang;
  }

  check() {
    const card = this.queue.shift();
    const { word, answers, lower } = card.dataset;
    if (isAccepted(this.box.value, JSON.parse(answers), JSON.parse(lower))) {
      this.learnt.push(word);
      this.stored(this.learnt);
      return this.tell("right", [word]);
    }
    this.queue.splice(COMES_BACK_AFTER, 0, card);
    this.tell("wrong", marked(word, this.box.value, lower === "null"));
  }

  tell(state, answer) {
    this.state = this.firstElementChild.dataset.state = state;
    this.querySelector("[data-answer]").replaceChildren(...answer);
    if (state) this.querySelector(".dg-told").scrollIntoView({ block: "nearest" });
    Object.assign(this.querySelector("progress"), { max: this.cards.length, value: this.cards.length - this.queue.length });
  }
}

customElements.define("dg-practice", Practice);

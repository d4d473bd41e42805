// Asks the words that are due until each has been typed right. It is no judge: words/accepted.py writes out the answers.

const COMES_BACK_AFTER = 3;
const WORDS_IN_A_GO = 20;
const DAY_MS = 24 * 60 * 60 * 1000;

const lettersOf = (text) => text.match(/\P{M}\p{M}*/gu) ?? [];

export function isAccepted(typed, answers, lower) {
  const even = typed.replace(/[’‘ʼ´`′]/g, "'").normalize("NFKC").trim().replace(/ +/g, " ");
  return answers.includes(lower ? [...even].map((letter) => lower[letter] ?? letter).join("").toLowerCase() : even);
}

// Which letters of each are outside their longest common subsequence.
function compare(wanted, given, cased) {
  const same = (a, b) => wanted[a] === given[b] || (!cased && wanted[a].toLowerCase() === given[b].toLowerCase());
  const shared = Array.from({ length: wanted.length + 1 }, () => Array(given.length + 1).fill(0));
  for (let a = wanted.length - 1; a >= 0; a--) {
    for (let b = given.length - 1; b >= 0; b--) {
      shared[a][b] = same(a, b) ? shared[a + 1][b + 1] + 1 : Math.max(shared[a + 1][b], shared[a][b + 1]);
    }
  }
  const [missing, extra] = [wanted, given].map((letters) => letters.map(() => true));
  for (let a = 0, b = 0; a < wanted.length && b < given.length; ) {
    if (same(a, b)) missing[a++] = extra[b++] = false;
    else if (shared[a][b + 1] > shared[a + 1][b]) b++;
    else a++;
  }
  return { missing, extra, distance: wanted.length + given.length - 2 * shared[0][0] };
}

// The word with its missing letters marked, and what was typed with its wrong ones.
function mistakes({ word, answers, lower }, typed) {
  const [wanted, given] = [word, typed.normalize("NFC")].map(lettersOf);
  const nearest = (ways) => ways.map((way) => compare(way, given, !lower)).sort((a, b) => a.distance - b.distance)[0];
  const marked = (letters, wrong) =>
    letters.map((letter, at) => (wrong[at] ? Object.assign(document.createElement("mark"), { textContent: letter }) : letter));
  // To leave out an article is no mistake, so the word's endings that are right by themselves are compared too.
  const endings = wanted.map((_, at) => wanted.slice(at)).filter((end, at) => !at || isAccepted(end.join(""), answers, lower));
  const { missing } = nearest(endings);
  const leftOut = Array(wanted.length - missing.length).fill(false);
  return [marked(wanted, given.length ? [...leftOut, ...missing] : []), marked(given, nearest(answers.map(lettersOf)).extra)];
}

// Days are counted by the pupil's own calendar.
const dayOf = (date) => Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY_MS;

// The due rule of analysis/progress.py, with each day as a lesson: only a word's first try of the day counts.
class Schedule {
  words = {}; // For each: when it was last tried, the goes in a row that knew it, and if a miss is still `owed`.

  constructor(store, daysUntilDue) {
    this.store = store && `drawgames practice: ${store}`;
    this.daysUntilDue = daysUntilDue;
  }

  // Some browsers block storage. Progress then lasts as long as the page.
  sync(changes = {}) {
    this.kept = false;
    Object.assign(this.words, changes);
    if (!this.store) return;
    try {
      const stored = JSON.parse(localStorage.getItem(this.store)); // Another page may have added to it.
      for (const [id, last] of Object.entries(stored ?? {})) if (last?.time > (this.words[id]?.time ?? 0)) this.words[id] = last;
      localStorage.setItem(this.store, JSON.stringify(this.words));
      this.kept = true;
    } catch {}
  }

  last(card) {
    const last = this.words[card.id];
    return last?.time > card.missed * 1000 ? last : undefined;
  }

  triedOn(card, day) {
    return this.last(card)?.day === day;
  }

  dueOn(card) {
    const last = this.last(card);
    if (!last || last.owed) return -Infinity;
    return last.day + (last.inARow ? this.daysUntilDue[Math.min(last.inARow, this.daysUntilDue.length) - 1] : 1);
  }

  // Misses, then the other words that have come back, then new ones.
  due(cards, day) {
    const rank = (card) => this.last(card)?.inARow ?? Number.MAX_SAFE_INTEGER;
    return cards.filter((card) => this.dueOn(card) <= day).sort((a, b) => rank(a) - rank(b));
  }

  note(card, day, right) {
    const before = this.last(card)?.inARow ?? 0;
    const inARow = this.triedOn(card, day) ? before : right ? before + 1 : 0;
    // A device's clock can be behind the teacher's.
    this.sync({ [card.id]: { time: Math.max(Date.now(), card.missed * 1000 + 1), day, inARow, owed: !right } });
  }
}

function cardOf(element) {
  const { word, language, missed, answers, lower } = element.dataset;
  const cue = element.querySelector("summary");
  const meaning = cue.querySelector(".dg-meaning")?.textContent;
  return { id: `${language} ${word}`, word, language, missed, cue, meaning, answers: JSON.parse(answers), lower: JSON.parse(lower) };
}

class Practice extends HTMLElement {
  connectedCallback() {
    if (this.cards) return;
    this.cards = [...this.querySelectorAll("[data-word]")].map(cardOf);
    this.querySelector(".dg-turn-over").remove();
    this.box = this.querySelector("input");
    this.schedule = new Schedule(this.dataset.store, JSON.parse(this.dataset.days));
    // Enter clicks the form's button too. A frame that blocks forms would never tell of a submit.
    this.onPress("check", () => (["right", "wrong"].includes(this.state) ? this.ask() : this.check()));
    this.onPress("give-up", () => this.settle(false, ""));
    this.onPress("more", () => this.begin(this.schedule.due(this.cards, this.day).slice(0, WORDS_IN_A_GO)));
    this.onPress("again", () => this.begin(this.triedToday().length ? this.triedToday() : this.soonest().slice(0, WORDS_IN_A_GO)));
    const fold = this.closest("details");
    fold?.addEventListener("toggle", () => fold.open && fold.scrollIntoView());
    // A phone keeps a page open for days.
    document.addEventListener("visibilitychange", () => this.day !== dayOf(new Date()) && this.beginTheDay());
    this.beginTheDay();
  }

  part(name) {
    return this.querySelector(`[data-${name}]`);
  }

  onPress(name, act) {
    this.part(name).addEventListener("click", (event) => {
      event.preventDefault();
      act();
      (this.part("done").hidden ? this.box : this.querySelector(".dg-days-card")).focus();
    });
  }

  triedToday() {
    return this.cards.filter((card) => this.schedule.triedOn(card, this.day));
  }

  soonest() {
    return [...this.cards].sort((a, b) => this.schedule.dueOn(a) - this.schedule.dueOn(b));
  }

  beginTheDay() {
    this.day = dayOf(new Date());
    this.schedule.sync();
    const [tried, due] = [this.triedToday(), this.schedule.due(this.cards, this.day)];
    const owed = due.filter((card) => tried.includes(card));
    const rest = due.filter((card) => !tried.includes(card)).slice(0, Math.max(0, WORDS_IN_A_GO - tried.length));
    this.begin([...owed, ...rest], tried.length - owed.length);
  }

  begin(cards, done = 0) {
    this.queue = cards;
    this.querySelector("progress").max = done + cards.length || 1;
    this.ask();
  }

  ask() {
    const [card] = this.queue;
    this.part("asking").hidden = !card;
    this.part("done").hidden = Boolean(card);
    this.tell("asking");
    if (!card) return this.showTheDay();
    this.querySelector(".dg-cue").replaceChildren(...card.cue.cloneNode(true).childNodes);
    for (const letters of this.querySelectorAll(".dg-letters")) letters.hidden = letters.lang !== card.language;
    this.box.value = "";
    this.box.lang = this.part("answer").lang = this.part("wrote").lastElementChild.lang = card.language;
  }

  check() {
    const [[card], typed] = [this.queue, this.box.value.trim()];
    if (!typed) return; // One Enter too many must not cost a first try.
    const fits = (one) => isAccepted(typed, one.answers, one.lower);
    const meansTheSame = (one) => card.meaning && one.meaning === card.meaning && one.language === card.language;
    if (fits(card) || !this.cards.filter(meansTheSame).some(fits)) return this.settle(fits(card), typed);
    this.box.value = "";
    this.tell("another");
  }

  settle(right, typed) {
    const card = this.queue.shift();
    this.schedule.note(card, this.day, right);
    if (right) return this.tell("right", [card.word]);
    this.queue.splice(COMES_BACK_AFTER, 0, card);
    this.tell("wrong", ...mistakes(card, typed));
  }

  tell(state, answer = [], typed = []) {
    this.state = state;
    for (const one of this.querySelectorAll("[data-when]")) one.hidden = !one.dataset.when.includes(state);
    this.part("answer").replaceChildren(...answer);
    this.part("wrote").hidden = !typed.length;
    this.part("wrote").lastElementChild.replaceChildren(...typed);
    const bar = this.querySelector("progress");
    bar.value = bar.max - this.queue.length;
    if (state !== "asking") this.querySelector(".dg-practice-told").scrollIntoView({ block: "nearest" });
  }

  showTheDay() {
    const locale = this.closest("[lang]")?.lang || undefined;
    const written = (day) => new Date(day * DAY_MS).toLocaleDateString(locale, { dateStyle: "full", timeZone: "UTC" });
    const tried = this.triedToday();
    const knew = tried.filter((card) => this.schedule.last(card).inARow);
    const more = this.schedule.due(this.cards, this.day).length > 0;
    const shown = { score: tried.length, nothing: !tried.length, next: this.schedule.kept, more, again: !more };
    for (const [name, isShown] of Object.entries(shown)) this.part(name).hidden = !isShown;
    this.part("date").textContent = written(this.day);
    this.part("score").lastElementChild.textContent = `${knew.length} / ${tried.length}`;
    this.part("next").lastElementChild.textContent = written(more ? this.day + 1 : this.schedule.dueOn(this.soonest()[0]));
  }
}

customElements.define("dg-practice", Practice);

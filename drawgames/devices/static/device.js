// A pupil's page, or the teacher's remote: it shows what the teacher's computer sends, and paints the ink.
import { download } from "../../ui/static/controls.js";
import { measure } from "../../ui/static/measure.js";
import { Page } from "../../ui/static/page.js";
import { Picture } from "./picture.js";
import { Socket } from "./socket.js";

// On a JupyterHub, all the teachers' rooms share one storage.
const SEAT = `seat${location.pathname.slice(1)}`;
const REFUSAL_MS = 6000;
const cover = document.getElementById("offline");
const joinButton = cover.querySelector("button");
let game = 0;
let timer = null;
let whyOffline = "lost"; // One of the texts.
let refusalTimeout;
let texts = {}; // What this script may have to say by itself, in the class's language.
let token = stored();
let code = new URLSearchParams(location.search).get("code") ?? "";

// Some school browsers block storage. The seat then lasts as long as the page.
function stored(value) {
  try {
    if (value !== undefined) localStorage.setItem(SEAT, value);
    return localStorage.getItem(SEAT) ?? "";
  } catch {
    return value ?? "";
  }
}

// The time left is counted down from when it was told, so the device's own date and time play no part.
function showTimer() {
  if (!timer) return page.showTimer(null);
  const passed = (performance.now() - timer.told) / 1000;
  const left = Math.max(0, Math.ceil(timer.left - (timer.runs ? passed : 0)));
  page.showTimer({ left, total: timer.total, ends: Math.ceil(timer.ends - passed) });
}

function message(message) {
  if ("timer" in message) timer = message.timer && { ...message.timer, told: performance.now() };
  if (message.kind === "ink") picture.change(message.turn, message.changes);
  if (message.kind === "notice") tell(message.text, message.stays);
  if (message.kind === "download") download(message.name, message.html);
  if (message.kind === "texts") texts = message.texts;
  if (message.kind === "seat") token = stored(message.token);
  if (message.kind === "picture") picture.replace(message.turn, message.lines);
  if (message.kind === "page") {
    game = message.game;
    cover.hidden = true;
    whyOffline = "lost";
    if (message.html !== null) page.show(message.html);
    picture.keepShown();
    showTimer();
  }
  if (message.kind === "closed") {
    whyOffline = "closed";
    code = ""; // The next room would count it as a wrong guess.
    wipe();
  }
  if (message.kind === "replaced") {
    socket.end();
    say(texts.replaced);
  }
}

// A guess is mostly refused just as the screen changes, which would take an ordinary notice away unread.
function tell(text, stays) {
  page.tell(text, stays);
  clearTimeout(refusalTimeout);
  if (stays) refusalTimeout = setTimeout(() => page.tell(""), REFUSAL_MS);
}

function say(text) {
  if (text) cover.firstElementChild.textContent = text;
  cover.hidden = false;
  joinButton.hidden = true;
}

// The next pupil to pick up a school's tablet must find nothing of the last.
function wipe() {
  timer = null;
  page.show("");
}

function gaveUp() {
  whyOffline = "connecting";
  code = "";
  wipe();
  say(texts.gone);
  joinButton.hidden = false;
}

const page = new Page(document.body, (action) => {
  if (action.do === "enter_code") code = action.code;
  socket.send({ ...action, game });
  if (action.mark?.type !== "stroke") return;
  picture.add(action.turn, action.mark);
  if (action.mark.done) queueMicrotask(() => page.pen.dry(action.mark.id));
});
const picture = new Picture(page.root, () => socket.send({ do: "send_picture" }));
const socket = new Socket({
  hello: () => ({ do: "hello", token, code }),
  message,
  offline: () => say(texts[whyOffline]),
  gaveUp,
  tooLarge: () => page.tell(texts.too_large),
});
setInterval(showTimer, 250);
joinButton.addEventListener("click", () => {
  say(texts.connecting);
  socket.wake();
});

// An iPhone lays its keyboard over the page instead of resizing it.
function fitKeyboard() {
  if (visualViewport.scale !== 1) return;
  document.body.style.height = `${visualViewport.height}px`;
  scrollTo(0, 0);
}
window.visualViewport?.addEventListener("resize", fitKeyboard);
new ResizeObserver(() => measure(page.root)).observe(document.body);
// Pressing an accent or Send must not take the focus, or the keyboard would close.
document.addEventListener("mousedown", (event) => event.target.closest(".dg-answer button") && event.preventDefault());

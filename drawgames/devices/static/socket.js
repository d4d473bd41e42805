// A websocket that comes back by itself, and keeps each command until the teacher's computer has it.
// It looks for a lost room less and less often, and then stops: on a JupyterHub each try keeps the server awake.

const PING_MS = 3000;
const SILENT_MS = 9000;
const LONGEST_SILENCE_MS = 36000;
const SEARCH_MS = 15 * 60000; // Long enough to restart the teacher's computer.
const SHORT_SEARCH_MS = 60000;
const LONGEST_REST_MS = 10000;
const TOO_LARGE = 1009;

export class Socket {
  #socket = null;
  #unanswered = new Map();
  #heard = 0;
  #patience = SILENT_MS;
  #pinged = 0;
  #search = null; // While the room is lost: since when, until when, and the time of the next try.
  #gaveUp = false;
  #ended = false;
  #on;

  // `on` has hello(), message(message), offline(), gaveUp() and tooLarge().
  constructor(on) {
    this.#on = on;
    this.#connect();
    setInterval(() => this.#check(), 1000);
    addEventListener("online", () => this.wake());
    document.addEventListener("visibilitychange", () => document.hidden || this.wake());
  }

  send(action) {
    if (action.do === "obey") this.#unanswered.set(action.id, action);
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(action));
  }

  // Someone has picked the device up, or its network is back, so a lost room is worth another look.
  wake() {
    const now = performance.now();
    if (this.#search) this.#search = { since: now, until: Math.max(this.#search.until, now + SHORT_SEARCH_MS), next: 0 };
    this.#gaveUp = false;
    this.#check();
  }

  end() {
    this.#ended = true;
    this.#drop();
  }

  #connect() {
    const address = new URL("socket", location.href);
    address.protocol = address.protocol.replace("http", "ws");
    const socket = (this.#socket = new WebSocket(address));
    this.#heard = performance.now();
    socket.onopen = () => {
      this.send(this.#on.hello());
      for (const action of this.#unanswered.values()) this.send(action);
    };
    let parts = "";
    socket.onmessage = ({ data }) => {
      this.#heard = performance.now();
      // The parts of a long message begin with "+", and its last with "=".
      if (data[0] !== "{") parts += data.slice(1);
      if (data[0] === "+") return;
      const message = JSON.parse(data[0] === "=" ? parts : data);
      parts = "";
      if (message.kind === "pong" && !message.behind) this.#patience = SILENT_MS;
      if (message.kind === "page") this.#search = null;
      if (message.kind === "ack") this.#unanswered.delete(message.id);
      else this.#on.message(message);
    };
    socket.onclose = ({ code }) => {
      if (code === TOO_LARGE) {
        this.#unanswered.clear();
        this.#on.tooLarge();
      }
      this.#drop();
    };
  }

  #drop() {
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
    if (this.#ended) return;
    const now = performance.now();
    this.#search ??= { since: now, until: now + SEARCH_MS };
    this.#search.next = now + Math.min((now - this.#search.since) / 30, LONGEST_REST_MS);
    this.#on.offline();
  }

  #tryAgain() {
    if (performance.now() > this.#search.until) {
      this.#gaveUp = true;
      this.#on.gaveUp();
    } else if (performance.now() >= this.#search.next) {
      this.#connect();
    }
  }

  // A phone that slept, or walked out of range, is never told that its socket has died.
  #check() {
    const now = performance.now();
    if (this.#socket && now - this.#heard > this.#patience) {
      // If the link is only slow, starting again as quickly would keep it full for ever.
      this.#patience = Math.min(2 * this.#patience, LONGEST_SILENCE_MS);
      this.#drop();
    }
    if (!this.#socket && !this.#ended && !this.#gaveUp) this.#tryAgain();
    if (now - this.#pinged >= PING_MS - 100) {
      this.#pinged = now;
      this.send({ do: "ping" });
    }
  }
}

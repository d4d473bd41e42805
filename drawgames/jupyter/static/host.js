// Living inside JupyterLab: filling the window, and keeping the notebook's shortcuts away from the game.
import { newId } from "../../ui/static/controls.js";

const FILLS = "dg-fills";

const IN_VIEW_MS = 5000;
const launched = Boolean(window.frameElement?.dataset.drawgames);

export const TOO_OLD =
  !("popover" in HTMLElement.prototype && "checkVisibility" in Element.prototype) &&
  "This browser is too old for drawgames. Update it, or use a current Chrome, Edge, Firefox or Safari.";

// The browser takes the lock away whenever the page is hidden.
export class StayAwake {
  #wanted = false;
  #lock = null;

  set(wanted) {
    if (wanted === this.#wanted) return;
    this.#wanted = wanted;
    document[wanted ? "addEventListener" : "removeEventListener"]("visibilitychange", this.#ask);
    this.#ask();
  }

  #ask = () => {
    this.#lock?.then((lock) => lock?.release());
    this.#lock = this.#wanted && !document.hidden ? navigator.wakeLock?.request("screen").catch(() => null) : null;
  };
}

// A widget's messages wait behind a busy cell, and the kernel would take the teacher for gone. A subshell has its own queue.
export function sender(model) {
  const plainly = (content, buffers) => model.send(content, undefined, buffers);
  const kernel = model.widget_manager?.kernel;
  if (!kernel || !model.get("direct_comm")) return plainly;
  const subshell = findSubshell(model, kernel).catch(() => "");
  return async (content, buffers = []) => {
    const subshell_id = await subshell;
    if (!subshell_id) return plainly(content, buffers);
    const from = { session: kernel.clientId, username: kernel.username, date: new Date().toISOString() };
    const header = { ...from, subshell_id, msg_id: newId(), msg_type: "comm_msg", version: "5.2" };
    const message = { comm_id: model.get("direct_comm"), data: { method: "custom", content } };
    if (kernel.isDisposed) return;
    kernel.sendShellMessage({ channel: "shell", header, parent_header: {}, metadata: {}, content: message, buffers });
  };
}

// The widget keeps its id, so that a reload does not start another thread.
async function findSubshell(model, kernel) {
  await kernel.info;
  if (!model.get("subshell") && kernel.supportsSubshells) {
    const { content } = await kernel.requestCreateSubshell({}).done;
    model.set("subshell", content.subshell_id);
    model.save_changes();
  }
  return model.get("subshell");
}

// Says whenever the games come into view or leave it, and now and then while the kernel listens for that.
// See audience.py and devices/room_server.py.
export function watchView(el, listenedFor, send) {
  let onScreen = false;
  const report = (seen = onScreen && !document.hidden) => send({ do: "in_view", seen, launched });
  const watcher = new IntersectionObserver((changes) => {
    onScreen = changes[changes.length - 1].isIntersecting;
    report();
  });
  // The widget is put in the page after it is rendered.
  const finding = setInterval(() => {
    if (!el.isConnected) return;
    clearInterval(finding);
    watcher.observe(el.closest(".dg"));
  }, 50);
  const repeating = setInterval(() => listenedFor() && report(), IN_VIEW_MS);
  const listening = new AbortController();
  document.addEventListener("visibilitychange", () => report(), listening);
  addEventListener("pagehide", () => report(false), listening);
  return () => {
    [finding, repeating].forEach(clearInterval);
    watcher.disconnect();
    listening.abort();
    if (onScreen) report(false);
  };
}

export function attachHost(el, onKey) {
  const html = document.documentElement;
  html.classList.toggle("dg-launched", launched);
  html.classList.toggle(FILLS, launched || sessionStorage.getItem(FILLS) === "true");

  el.addEventListener("click", ({ target }) => {
    if (target.closest("[data-fill]")) sessionStorage.setItem(FILLS, html.classList.toggle(FILLS));
    if (target.closest("[data-quit]")) window.parent.dispatchEvent(new Event("drawgames-quit"));
    if (target.closest("[data-full-screen]")) {
      if (document.fullscreenElement) document.exitFullscreen();
      else html.requestFullscreen();
    }
  });

  // Typing "dd" would delete the game's cell, and a click would hand the focus to it.
  // Stopping a key at the window leaves the browser's own handling of it alone.
  const keepKey = (event) => {
    const covers = html.classList.contains(FILLS) && el.closest(".dg-stage")?.checkVisibility();
    if (!covers && !el.contains(event.target)) return;
    event.stopPropagation();
    onKey(event);
    // A presenter's clicker.
    const next = el.querySelector("[data-live] [data-focus].dg-go:enabled, #dg-warm-top [data-focus]:enabled");
    if (event.key !== "PageDown" || !next || el.querySelector("[popover]:popover-open")) return;
    event.preventDefault();
    if (!event.repeat) next.click();
  };
  const keepClick = (event) => el.contains(event.target) && event.stopPropagation();
  const listeners = { keydown: keepKey, mousedown: keepClick, dblclick: keepClick, contextmenu: keepClick };
  for (const type in listeners) window.addEventListener(type, listeners[type], true);
  return () => {
    for (const type in listeners) window.removeEventListener(type, listeners[type], true);
  };
}

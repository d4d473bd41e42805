// Wires a Page to the Panel widget.
import { actionOf, download, newId } from "../../ui/static/controls.js";
import { Page } from "../../ui/static/page.js";
import { attachHost, sender, StayAwake, TOO_OLD, watchView } from "./host.js";
import { Sound } from "./sound.js";

// ipycanvas paints a moment after its message arrives, so wet ink stays a little longer.
const DRYING_MS = 200;
// Jupyter closes the connection on a message of over 10 MB.
const PIECE_BYTES = 2 ** 20;

// A word sheet must not stay in the page, and not every browser says when it has printed.
function clearPrinter() {
  document.querySelector("iframe.dg-printer")?.remove();
}

function print(html) {
  clearPrinter();
  const frame = Object.assign(document.createElement("iframe"), { className: "dg-printer", srcdoc: html });
  frame.addEventListener("load", () => {
    frame.contentWindow.addEventListener("afterprint", () => setTimeout(() => frame.remove(), 1000));
    frame.contentWindow.print();
  });
  document.body.append(frame);
}

async function copy(text) {
  await navigator.clipboard.writeText(text);
}

async function upload(input, send) {
  const file = input.files[0];
  if (!file) return;
  const action = actionOf(input);
  input.value = "";
  // A file that is too large is refused from its size alone.
  const size = file.size > Number(input.dataset.largest) ? 0 : file.size;
  let offset = 0;
  do {
    const piece = await file.slice(offset, Math.min(offset + PIECE_BYTES, size)).arrayBuffer();
    send({ ...action, file: { name: file.name, size: file.size, offset } }, [piece]);
    offset += PIECE_BYTES;
  } while (offset < size);
}

function render({ model, el }) {
  if (TOO_OLD) return void (el.textContent = TOO_OLD);
  const tab = newId();
  const toKernel = sender(model);
  const send = (action, buffers) => {
    // A notice is about the last thing that was pressed.
    if (action.id) page.tell(action.file ? `Opening ${action.file.name}…` : "");
    if (action.id) clearPrinter();
    toKernel({ ...action, tab }, buffers);
  };
  const page = new Page(el, send);
  const sound = new Sound(el, (text) => page.tell(text));
  const awake = new StayAwake();
  const show = () => {
    page.show(model.get("html"));
    awake.set(Boolean(el.querySelector("[data-live]")));
    sound.follow();
    for (const table of el.querySelectorAll("dg-sortable")) table.sortAsBefore();
  };
  const showTimer = () => {
    page.showTimer(model.get("timer"));
    sound.count(model.get("timer"));
  };
  model.on("change:html", show);
  model.on("change:timer", showTimer);
  model.on("msg:custom", (message, buffers) => {
    if (message.tab && message.tab !== tab) return;
    if (message.kind === "notice") page.tell(message.text, message.lasting);
    if (message.kind === "secret") page.showSecret(message);
    if (message.kind === "dry") setTimeout(() => page.pen.dry(message.stroke), DRYING_MS);
    if (message.kind === "print") print(message.html);
    if (message.kind === "download") download(message.name, buffers[0]);
  });
  el.addEventListener("change", ({ target }) => target.type === "file" && upload(target, send));
  el.addEventListener("click", ({ target }) => {
    const link = target.closest("[data-copy]")?.dataset.copy;
    if (link) copy(link).then(() => page.tell("Copied. Paste it where your class can open it."), () => page.tell(link, true));
  });
  const detachHost = attachHost(el, (event) => sound.key(event));
  const report = (fields) => toKernel({ ...fields, tab });
  const stopWatching = watchView(el, () => model.get("timer").left > 0 || model.get("room_open"), report);
  show();
  showTimer();
  send({ do: "hello", origin: location.origin, zone: Intl.DateTimeFormat().resolvedOptions().timeZone });
  return () => {
    detachHost();
    stopWatching();
    awake.set(false);
    sound.close();
    page.close();
  };
}

export default { render };

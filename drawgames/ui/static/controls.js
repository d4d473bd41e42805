// Turns clicks and forms into actions. An element's data-do holds its action as JSON.

export function newId() {
  // crypto.randomUUID is missing on the plain HTTP pages that pupils open.
  return [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");
}

function fieldsOf(form) {
  const fields = {};
  for (const [name, value] of form ? new FormData(form) : []) {
    if (typeof value !== "string") continue;
    if (name.endsWith("[]")) (fields[name.slice(0, -2)] ??= []).push(value);
    else fields[name] = value;
  }
  return fields;
}

export function actionOf(element) {
  const form = element.closest("form:not([data-edit])"); // One that has data-edit sends its own fields.
  const value = element.type === "checkbox" ? element.checked : element.value || undefined;
  return { ...fieldsOf(form), value, ...JSON.parse(element.dataset.do), id: newId() };
}

// What was typed for one question never lands in the next. A box's data-for names what it is asking.
const STILL_TYPING_MS = 900;
let typing = null; // For what, and when the last key came.

export function dropStaleTyping(root) {
  for (const box of root.querySelectorAll("[data-for]")) if (typing && typing.for !== box.dataset.for) box.value = "";
}

function noteTyping(box) {
  const now = performance.now();
  // The rest of a word that was begun for the question before.
  const runsOn = typing && typing.for !== box.dataset.for && now - typing.at < STILL_TYPING_MS;
  typing = { for: runsOn ? typing.for : box.dataset.for, at: now };
  if (runsOn) box.value = "";
}

export function attachControls(root, send) {
  let editing = null;
  let timer;
  const sendEdits = () => {
    if (editing?.isConnected) send({ ...fieldsOf(editing), ...JSON.parse(editing.dataset.edit) });
    editing = null;
  };
  const act = (element) => {
    sendEdits(); // Or the last keys would be left behind.
    send(actionOf(element));
  };

  root.addEventListener("click", (event) => {
    const letter = event.target.closest("[data-letter]");
    if (letter) {
      const box = letter.form.querySelector("[data-clears]");
      box.setRangeText(letter.dataset.letter, box.selectionStart, box.selectionEnd, "end");
      box.focus();
      if (box.dataset.for) noteTyping(box);
    }
    const button = event.target.closest("button[data-do]");
    if (!button) return;
    event.preventDefault();
    act(button);
    if (!button.hasAttribute("data-repeats")) button.closest("[popover]")?.hidePopover();
  });

  root.addEventListener("submit", (event) => {
    event.preventDefault();
    // A second Enter finds the box empty.
    if (!event.target.dataset.do || event.target.querySelector("[data-for]")?.value.trim() === "") return;
    act(event.target);
    if (typing) typing.at = -Infinity;
    for (const box of event.target.querySelectorAll("[data-clears]")) box.value = "";
  });

  root.addEventListener("input", ({ target }) => {
    if (target.dataset.for) noteTyping(target);
    if (target.type === "file") return sendEdits();
    if (target.dataset.picks) {
      const [name, value] = target.dataset.picks.split("=");
      target.form.elements[name].value = value;
    }
    if (target.dataset.do) return act(target);
    editing = target.closest("form[data-edit]");
    clearTimeout(timer);
    const typed = ["text", "textarea", "number", "search"].includes(target.type);
    timer = setTimeout(sendEdits, typed ? 250 : 0);
  });

  // The Enter that confirms Japanese or Chinese input must not send the form. Safari reports it as key 229.
  const holdEnter = (event) => {
    const confirms = event.key === "Enter" && (event.isComposing || event.keyCode === 229);
    if (event.key === "Enter" && typing && !confirms) typing.at = -Infinity;
    if (confirms && root.contains(event.target)) event.preventDefault();
  };
  window.addEventListener("keydown", holdEnter, true);
  return () => window.removeEventListener("keydown", holdEnter, true);
}

export function download(name, content) {
  const link = Object.assign(document.createElement("a"), { download: name });
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

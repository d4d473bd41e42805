// Brings a page up to date in place, so that focus, typing and transitions survive.
// A field keeps what was typed in it: to give it a new value, give it a new id.
// A [data-slot] keeps its contents until its id changes.

const inLine = (node) => node?.matches?.("b, bdi, i, small, span, .dg-pawn");

function alike(a, b) {
  return a.nodeName === b.nodeName && (a.id ?? "") === (b.id ?? "");
}

function update(node, wanted) {
  if (node.nodeType !== Node.ELEMENT_NODE) {
    if (node.nodeValue !== wanted.nodeValue) node.nodeValue = wanted.nodeValue;
    return;
  }
  for (const name of node.getAttributeNames()) {
    if (name !== "open" && !wanted.hasAttribute(name)) node.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (name !== "open" && node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
  if (!node.hasAttribute("data-slot")) updateChildren(node, wanted);
}

function updateChildren(parent, wanted) {
  const children = [...wanted.childNodes];
  const ids = new Set(children.map((child) => child.id));
  let next = parent.firstChild;
  for (const child of children) {
    // Look ahead for a match, but never past an element that is wanted later.
    let match = next;
    while (match && !alike(match, child)) {
      match = !child.id && match.id && ids.has(match.id) ? null : match.nextSibling;
    }
    if (!match) {
      parent.insertBefore(child, next);
      continue;
    }
    while (next !== match) next = dropped(next);
    update(match, child);
    next = match.nextSibling;
  }
  while (next) next = dropped(next);
}

function dropped(node) {
  const next = node.nextSibling;
  node.remove();
  return next;
}

export function morph(root, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  // Blank text between blocks would be matched in place of the elements around it. Between words it is a space.
  const walker = document.createTreeWalker(template.content, NodeFilter.SHOW_TEXT);
  const blanks = [];
  while (walker.nextNode()) {
    const text = walker.currentNode;
    if (/^\s*\n\s*$/.test(text.data) && text.parentNode.nodeName !== "TEXTAREA") blanks.push(text);
  }
  for (const text of blanks) if (!inLine(text.previousSibling) || !inLine(text.nextSibling)) text.remove();
  updateChildren(root, template.content);
}

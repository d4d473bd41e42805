// Lets the artist move a [data-card]: drag it, drag its handle to turn and resize it, or use buttons and arrow keys.
import { newId } from "./controls.js";

const PARTS = ["x", "y", "angle", "size"];
const KEYS = { ArrowLeft: { x: -0.02 }, ArrowRight: { x: 0.02 }, ArrowUp: { y: -0.02 }, ArrowDown: { y: 0.02 } };

function placementOf(card) {
  return Object.fromEntries(PARTS.map((part) => [part, Number(card.style.getPropertyValue(`--${part}`))]));
}

function lay(card, { x, y, angle, size }) {
  const within = (value, least, most) => Math.min(Math.max(value, least), most);
  const placement = { x: within(x, 0, 1), y: within(y, 0, 1), angle, size: within(size, 0.1, 0.7) };
  for (const part of PARTS) card.style.setProperty(`--${part}`, placement[part].toFixed(3));
}

export function attachCard(root, send) {
  let drag = null;
  const tell = (card) => {
    const command = { type: "PlaceCard", turn: Number(card.dataset.card), placement: placementOf(card) };
    send({ do: "obey", command, id: newId() });
  };
  const shift = (card, change) => {
    const placement = placementOf(card);
    for (const part in change) placement[part] += change[part];
    lay(card, placement);
    tell(card);
  };

  root.addEventListener("pointerdown", (event) => {
    const card = event.target.closest("[data-card]");
    if (!card || drag?.card.isConnected) return;
    event.preventDefault();
    card.setPointerCapture(event.pointerId);
    const turns = event.target.matches(".dg-handle");
    drag = { card, turns, pointer: event.pointerId, x: event.clientX, y: event.clientY, from: placementOf(card) };
  });

  root.addEventListener("pointermove", (event) => {
    if (event.pointerId !== drag?.pointer || !drag.card.isConnected) return;
    const { card, from } = drag;
    const page = card.parentElement.getBoundingClientRect();
    if (drag.turns) {
      const arm = (x, y) => [x - page.left - from.x * page.width, y - page.top - from.y * page.height];
      const [was, now] = [arm(drag.x, drag.y), arm(event.clientX, event.clientY)];
      const angle = from.angle + ((Math.atan2(now[1], now[0]) - Math.atan2(was[1], was[0])) * 180) / Math.PI;
      lay(card, { ...from, angle, size: (from.size * Math.hypot(...now)) / Math.hypot(...was) });
    } else {
      const x = from.x + (event.clientX - drag.x) / page.width;
      lay(card, { ...from, x, y: from.y + (event.clientY - drag.y) / page.height });
    }
  });

  for (const type of ["pointerup", "pointercancel"]) {
    root.addEventListener(type, (event) => {
      if (event.pointerId !== drag?.pointer) return;
      tell(drag.card);
      drag = null;
    });
  }

  root.addEventListener("click", (event) => {
    const button = event.target.closest("[data-shift]");
    const card = root.querySelector("[data-card]");
    if (button && card) shift(card, JSON.parse(button.dataset.shift));
  });

  const arrows = (event) => {
    if (!KEYS[event.key] || !event.target.dataset?.card || !root.contains(event.target)) return;
    event.preventDefault();
    shift(event.target, KEYS[event.key]);
  };
  window.addEventListener("keydown", arrows, true);
  return () => window.removeEventListener("keydown", arrows, true);
}

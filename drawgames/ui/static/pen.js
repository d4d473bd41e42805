// The pen: it shows its own line at once on a canvas[data-pen], and sends the points in batches.
import { newId } from "./controls.js";

const BATCH_MS = 50;
const SHORTEST_STEP = 0.002;
const CURVE_STEP = 0.008;
const ERASER_SCALE = 4;

export function paint(context, stroke, from = 0) {
  const { width, height } = context.canvas;
  const points = stroke.points.slice(Math.max(from - 1, 0));
  if (!points.length) return;
  context.strokeStyle = context.fillStyle = stroke.colour;
  context.lineWidth = stroke.width * width;
  context.lineCap = context.lineJoin = "round";
  context.beginPath();
  context.moveTo(points[0][0] * width - 0.01, points[0][1] * height);
  for (const [x, y] of points) context.lineTo(x * width, y * height);
  if (stroke.tool === "shape" && stroke.done && from === 0) {
    context.closePath();
    context.fill();
  }
  context.stroke();
}

export class Pen {
  #root;
  #send;
  #wet = [];
  #down = null;

  constructor(root, send) {
    this.#root = root;
    this.#send = send;
    root.addEventListener("pointerdown", (event) => this.#begin(event));
    root.addEventListener("pointermove", (event) => this.#move(event));
    for (const type of ["pointerup", "pointercancel", "lostpointercapture"]) {
      root.addEventListener(type, (event) => event.pointerId === this.#down?.pointer && this.#lift());
    }
    // Or an iPad takes the Pencil's quick strokes for handwriting or a double tap.
    for (const type of ["touchstart", "touchmove"]) {
      root.addEventListener(type, (event) => event.target.dataset?.pen && event.preventDefault(), { passive: false });
    }
    root.addEventListener("contextmenu", (event) => event.target.dataset.pen && event.preventDefault());
  }

  // The picture underneath now holds this stroke.
  dry(id) {
    this.#wet = this.#wet.filter(({ stroke }) => stroke.id !== id || stroke === this.#down?.stroke);
    const canvas = this.#root.querySelector("canvas[data-pen]");
    if (!canvas) return;
    const context = canvas.getContext("2d");
    context.clearRect(0, 0, canvas.width, canvas.height);
    for (const wet of this.#wet) if (wet.canvas === canvas) paint(context, wet.stroke);
  }

  #begin(event) {
    const canvas = event.target;
    if (this.#down && !this.#down.canvas.isConnected) this.#lift();
    // A second finger or a resting palm does not draw.
    if (!canvas.dataset.pen || this.#down || (event.button !== 0 && event.button !== 5)) return;
    event.preventDefault();
    canvas.setPointerCapture(event.pointerId);
    const chosen = this.#root.querySelector("form.dg-tools").elements;
    const tool = event.button === 5 ? "eraser" : chosen.tool.value; // Button 5 is a stylus's eraser end.
    const erases = tool === "eraser";
    const colour = erases ? "#ffffff" : chosen.colour.value;
    const width = chosen.size.value * (erases ? ERASER_SCALE : 1);
    const stroke = { id: newId(), tool, colour, width, points: [], done: false };
    const timer = setInterval(() => this.#flush(), BATCH_MS);
    this.#down = { canvas, stroke, timer, pointer: event.pointerId, began: event.timeStamp, sent: 0 };
    this.#down.last = this.#place(event);
    this.#wet.push({ canvas, stroke });
    this.#add([this.#down.last]);
  }

  #move(event) {
    if (event.pointerId !== this.#down?.pointer) return;
    const moves = event.getCoalescedEvents?.() ?? [];
    for (const move of moves.length ? moves : [event]) this.#curveTo(this.#place(move));
  }

  // Curves between the midpoints of the pointer's steps. Smoothing here lets every painter draw plain lines.
  #curveTo(next) {
    const bend = this.#down.last;
    if (Math.hypot(next[0] - bend[0], next[1] - bend[1]) < SHORTEST_STEP) return;
    const [from] = this.#down.stroke.points.slice(-1);
    const to = [(bend[0] + next[0]) / 2, (bend[1] + next[1]) / 2];
    const steps = Math.max(1, Math.min(12, Math.round(Math.hypot(to[0] - from[0], to[1] - from[1]) / CURVE_STEP)));
    const points = [];
    for (let step = 1; step <= steps; step++) {
      const t = step / steps;
      const along = (axis) => (1 - t) ** 2 * from[axis] + 2 * t * (1 - t) * bend[axis] + t ** 2 * to[axis];
      points.push([along(0), along(1), next[2]]);
    }
    this.#down.last = next;
    this.#add(points);
  }

  #place(event) {
    const box = this.#down.canvas.getBoundingClientRect();
    const onPage = (share) => Math.min(Math.max(share || 0, 0), 1);
    const time = Math.max(0, Math.round(event.timeStamp - this.#down.began));
    return [onPage((event.clientX - box.left) / box.width), onPage((event.clientY - box.top) / box.height), time];
  }

  #add(points) {
    const { canvas, stroke } = this.#down;
    const from = stroke.points.length;
    stroke.points.push(...points.map(([x, y, time]) => [+x.toFixed(4), +y.toFixed(4), time]));
    paint(canvas.getContext("2d"), stroke, from);
  }

  #flush() {
    const { canvas, stroke, sent } = this.#down;
    if (sent === stroke.points.length && !stroke.done) return;
    this.#down.sent = stroke.points.length;
    const mark = { ...stroke, type: "stroke", points: stroke.points.slice(sent) };
    this.#send({ do: "ink", turn: Number(canvas.dataset.pen), mark });
  }

  #lift() {
    const { canvas, stroke, timer, last } = this.#down;
    clearInterval(timer);
    if (stroke.points.length > 1) this.#add([last]);
    stroke.done = true;
    if (stroke.tool === "shape") paint(canvas.getContext("2d"), stroke);
    this.#flush();
    this.#down = null;
  }
}

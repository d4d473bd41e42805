// The drawing that a device shows, from the changes that devices/link.py sends.
import { paint } from "../../ui/static/pen.js";

export class Picture {
  #root;
  #missing;
  #turn = 0;
  #strokes = [];
  #cleared = [];
  #canvas = null;

  // `missing` asks for the whole picture, when an undo brings back ink from before this page was opened.
  constructor(root, missing) {
    this.#root = root;
    this.#missing = missing;
  }

  replace(turn, lines) {
    [this.#turn, this.#strokes, this.#cleared, this.#canvas] = [turn, [], [], null];
    this.change(turn, lines);
    this.keepShown();
  }

  change(turn, changes) {
    if (turn !== this.#turn) return;
    for (const [kind, ...fields] of changes) {
      if (kind === "line") this.add(turn, unpack(...fields));
      else this.#edit(...fields);
    }
    this.keepShown();
  }

  add(turn, piece) {
    if (turn !== this.#turn) return;
    let stroke = this.#strokes[this.#strokes.length - 1];
    if (stroke?.id !== piece.id) this.#strokes.push((stroke = { ...piece, points: [] }));
    const from = stroke.points.length;
    for (const point of piece.points) stroke.points.push(point);
    stroke.done = piece.done;
    if (this.#canvas) this.#draw(stroke, stroke.tool === "shape" && stroke.done ? 0 : from);
  }

  keepShown() {
    if (this.#canvas?.isConnected) return;
    const canvas = (this.#canvas = this.#root.querySelector(`canvas[data-dry="${this.#turn}"]`));
    canvas?.getContext("2d").clearRect(0, 0, canvas.width, canvas.height);
    if (canvas) for (const stroke of this.#strokes) this.#draw(stroke, 0);
  }

  #edit(how, top) {
    if (top === null && how !== "blank") return;
    const at = this.#strokes.map((stroke) => stroke.id).lastIndexOf(top);
    if (how === "blank") [this.#strokes, this.#cleared] = [[], []];
    else if (how === "bring back") {
      const back = this.#cleared.pop() ?? [];
      if (back[back.length - 1]?.id === top) this.#strokes = back.concat(this.#strokes);
      else this.#missing();
    } else if (at < 0) this.#missing();
    else if (how === "undo") this.#strokes.splice(at, 1);
    else this.#cleared.push(this.#strokes.splice(0, at + 1));
    this.#canvas = null;
  }

  #draw(stroke, from) {
    const context = this.#canvas.getContext("2d");
    context.globalCompositeOperation = stroke.tool === "eraser" ? "destination-out" : "source-over";
    paint(context, stroke, from);
  }
}

const PAGE = [1200, 900]; // As in ui/rendering.py.

function unpack(id, tool, colour, width, done, steps) {
  const points = [];
  for (let at = 0, x = 0, y = 0; at < steps.length; at += 2) {
    points.push([(x += steps[at]) / PAGE[0], (y += steps[at + 1]) / PAGE[1]]);
  }
  return { id, tool, colour, width, done, points };
}

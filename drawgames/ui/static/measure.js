// Stands in for container units before Safari 16. The style sheets use them through --cqw and --cqh.

const CONTAINERS = ".dg-layer, .dg-card, .dg-hand .dg-face, .dg-fitted";
const needed = !CSS.supports("width", "1cqw");

// Outer containers come first, so that inner ones are measured at their final size.
export function measure(root) {
  for (const container of needed ? root.querySelectorAll(CONTAINERS) : []) {
    container.style.setProperty("--cqw", `${container.clientWidth / 100}px`);
    container.style.setProperty("--cqh", `${container.clientHeight / 100}px`);
  }
}

// Draws arrows between elements that CSS has laid out, so a picture stays text that can be read, tabbed through and wrapped.
import { svg } from "./dom.js";

const LONGEST_LABEL = 22;

/**
 * @param links each {from, to, tone, sideways}, perhaps with a label for its head and a mark for its middle; the canvas
 *   must be positioned, and hold them all
 */
export function wire(canvas, links) {
  const layer = svg("svg.wires", { "aria-hidden": true });
  canvas.querySelector(":scope > .wires")?.remove();
  canvas.prepend(layer);
  const observer = new ResizeObserver(() => {
    if (!layer.isConnected) return observer.disconnect();
    const origin = canvas.getBoundingClientRect();
    layer.replaceChildren(...links.map((link) => arrow(link, origin)));
    layer.append(...layer.querySelectorAll("text"));
  });
  observer.observe(canvas);
}

function arrow({ from, to, tone = "plain", sideways, label, mark }, origin) {
  const [a, b] = [from, to].map((element) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    return { x: left - origin.left + width / 2, y: top - origin.top + height / 2, w: width / 2, h: height / 2 };
  });
  // It leaves and enters by the sides that face each other.
  const upright = !sideways && Math.abs(b.y - a.y) > a.h + b.h;
  const [dx, dy] = upright ? [0, Math.sign(b.y - a.y)] : [Math.sign(b.x - a.x), 0];
  const [x1, y1, x2, y2] = [a.x + dx * a.w, a.y + dy * a.h, b.x - dx * (b.w + 2), b.y - dy * (b.h + 2)];
  const bend = Math.abs(upright ? y2 - y1 : x2 - x1) / 2;
  const [nx, ny] = [x2 - dx * 7, y2 - dy * 7];
  return svg(
    `g.${tone}`,
    {},
    svg("path", { d: `M${x1} ${y1}C${x1 + dx * bend} ${y1 + dy * bend} ${nx - dx * bend} ${ny - dy * bend} ${nx} ${ny}` }),
    svg("polygon", { points: `${x2},${y2} ${nx + dy * 4},${ny + dx * 4} ${nx - dy * 4},${ny - dx * 4}` }),
    label && svg("text", { x: b.x, y: b.y - b.h - 13 }, shortened(label)),
    mark && svg("text", { x: (x1 + x2) / 2, y: (y1 + y2) / 2 - 2, class: "mark" }, mark),
  );
}

function shortened(text) {
  const letters = [...text];
  return letters.length > LONGEST_LABEL ? `${letters.slice(0, LONGEST_LABEL - 1).join("")}…` : text;
}

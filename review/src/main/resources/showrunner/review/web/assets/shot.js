// A screen with its touch or its fault drawn over it, as in the HTML report.
import { modal } from "./dialog.js";
import { button, h, svg } from "./dom.js";

const FRAME_MILLIS = 1100;

/** @param locate gives the address of a stored picture */
function drawn(shot, locate, label) {
  const { width, height, picture } = shot.screen;
  const r = Math.min(width, height) / 18;
  const box = (name, { left, top, right, bottom }) =>
    svg(name, { x: left, y: top, width: right - left, height: bottom - top, rx: r / 4 });
  const { from, to } = shot.gesture ?? {};
  const drags = to && (from.x !== to.x || from.y !== to.y);
  return svg(
    "svg.shot",
    { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": `${label}: ${shot.caption}` },
    svg("image", { href: locate(picture), width, height }),
    shot.control && box("rect.control", shot.control),
    drags && svg("line.drag", { x1: from.x, y1: from.y, x2: to.x, y2: to.y, "stroke-width": r }),
    to && svg("circle.touch", { cx: to.x, cy: to.y, r }),
    shot.mark && box("rect.mark", shot.mark),
  );
}

function enlarged(shot, locate, label) {
  const dialog = h("dialog.zoom", { "aria-label": label, onclick: () => dialog.close() }, drawn(shot, locate, label));
  dialog.style.setProperty("--ratio", shot.screen.width / shot.screen.height);
  modal(dialog);
}

function figure(shot, locate, label) {
  const zoom = button(drawn(shot, locate, label), () => enlarged(shot, locate, label), { key: label, tone: "bare" });
  const shape = shot.screen.width > shot.screen.height ? "wide" : "tall";
  return h(`figure.${shape}`, {}, zoom, h("figcaption", {}, label));
}

/** The screens before and after one move, over a strip of all the moves. It opens on the last, which shows the fault. */
export function filmstrip(shots, locate, crashed) {
  const moves = Math.max(1, shots.length - 1);
  const pair = h("div.pair", {});
  const caption = h("p.caption", { "aria-live": "polite" });
  const toggle = button("Play", play, { shortcut: "p" });
  const frames = shots.slice(0, moves).map((shot, i) =>
    button(drawn(shot, locate, `Action ${i + 1}`), () => seek(i), { key: `frame-${i}`, tone: "bare" }),
  );
  const strip = h("div.strip", {}, frames);
  const controls = shots.length > 1 && [h("div.transport", {}, caption, moves > 1 && toggle), moves > 1 && strip];
  const element = h("section.film", { "aria-label": "Screens" }, pair, controls);
  let at;
  let timer;

  function show(move) {
    at = Math.max(0, Math.min(moves - 1, move));
    const [before, after] = shots.slice(at, at + 2);
    pair.replaceChildren(figure(before, locate, after ? "Before" : "Screen"));
    if (after) pair.append(figure({ ...after, gesture: null, control: null }, locate, "After"));
    pair.classList.toggle("crashed", crashed && at === moves - 1);
    caption.replaceChildren(h("span.faint", {}, `${at + 1} of ${moves} `), before.caption);
    frames.forEach((frame, i) => (frame.ariaPressed = i === at));
    requestAnimationFrame(() => (strip.scrollLeft = frames[at].offsetLeft - strip.clientWidth / 2));
  }

  function pause() {
    timer = clearInterval(timer);
    toggle.firstChild.data = "Play";
  }

  function seek(move) {
    pause();
    show(move);
  }

  function play() {
    if (timer || moves === 1) return pause();
    if (at === moves - 1) show(0);
    toggle.firstChild.data = "Pause";
    timer = setInterval(() => {
      show(at + 1);
      if (at === moves - 1 || !element.isConnected) pause();
    }, FRAME_MILLIS);
  }

  show(moves - 1);
  return { element, play, step: (by) => seek(at + by) };
}

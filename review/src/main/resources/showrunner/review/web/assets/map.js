// The app map: each screen in a row by its distance from the first, with how to reach it and what was tried on it.
import { address, download, feed } from "./api.js";
import { complain } from "./dialog.js";
import { badge, button, empty, fill, h, message } from "./dom.js";
import { href, route } from "./route.js";
import { wire } from "./wires.js";
import { count } from "./words.js";

const ARROWS = "Each arrow is one action. Choose a screen for the whole route to it.";
const UNPLAYED = "No run has played this in one go, so something may have to be done first. Play it, and it becomes the route.";
const ENDINGS = { crashed: "crashed the app", froze: "froze the app", "left-the-app": "leaves the app" };

export function mapPage() {
  const totals = h("p.faint", {});
  const canvas = h("div.canvas.map", {}, empty("Opening the graph", "Its server takes a few seconds to start."));
  const panel = h("section.panel", { "aria-label": "The chosen screen", hidden: true });
  const load = feed(draw, (error) => {
    awaited = error.status === 400;
    screens = cards = parents = new Map();
    fill(totals);
    fill(canvas, empty("No map to show", message(error.message)));
    choose();
  });
  /** Whether there is no map yet. */
  let awaited = false;
  let watching = false;
  let screens = new Map();
  let cards = new Map();
  let parents = new Map();
  let inPanel;

  function draw(places) {
    awaited = places.length === 0;
    screens = new Map(places.map((place) => [place.id, place]));
    cards = new Map(places.map((place) => [place.id, card(place)]));
    const tree = arrange(screens);
    parents = tree.parents;
    const sum = (size) => places.reduce((total, place) => total + size(place), 0);
    const untried = `${sum((place) => place.untried.length)} of ${count(sum((place) => place.controls), "control")}`;
    const exits = count(sum((place) => place.exits.length), "transition");
    fill(totals, places.length > 0 && `${count(places.length, "screen")}, ${exits}; ${untried} untried. ${ARROWS}`);
    const rows = tree.rows.map((row) => h("div.tier", {}, row.map((id) => cards.get(id))));
    const hint = ["Every run adds to it, and ", h("code", {}, "showrunner explore"), " needs no scenario."];
    fill(canvas, places.length > 0 ? rows : empty("The map is empty", hint));
    choose();
  }

  function choose() {
    const chosen = screens.get(route().id);
    const link = (from, to, more) => ({ from: cards.get(from), to: cards.get(to), ...more });
    const action = (from, to) => screens.get(from).exits.find((exit) => exit.to === to).action;
    cards.forEach((element, id) => (element.ariaCurrent = id === chosen?.id ? "true" : null));
    panel.hidden = !chosen;
    // Drawn again only when it has changed, so that a live run folds nothing up.
    const text = JSON.stringify(chosen);
    if (text !== inPanel) fill(panel, chosen && about(chosen, screens));
    inPanel = text;
    wire(canvas, [
      ...[...parents].filter(([, from]) => from).map(([to, from]) => link(from, to, { label: action(from, to) })),
      ...hops(chosen, screens).map(({ from, to, steps }) => link(from, to, { tone: "lit", mark: steps.join(", ") })),
    ]);
  }

  function update() {
    choose();
    load("/api/map");
  }

  /** A map that is imported leaves no trace in the pulse. */
  async function watch() {
    if (!awaited || watching) return;
    watching = true;
    await load("/api/map");
    watching = false;
  }

  const board = h("div.board", {}, h("h1", {}, "App map"), totals, canvas);
  return { element: h("div.atlas", {}, board, panel), update, watch };
}

/** The changes of screen on the route to a place, each with the numbers of the steps that make it. */
function hops(place, screens) {
  const legs = place?.route?.legs ?? [];
  const found = new Map();
  legs.forEach(({ from }, i) => {
    const to = legs[i + 1]?.from ?? place.id;
    if (from === to || !screens.has(from) || !screens.has(to)) return;
    const key = [from, to].sort().join(" ");
    if (!found.has(key)) found.set(key, { from, to, steps: [] });
    found.get(key).steps.push(i + 1);
  });
  return [...found.values()];
}

/** Breadth first from where a launch lands, then from the best-connected screen of each part that is left. */
function arrange(screens) {
  const reach = (place) => (place.start ? Infinity : new Set(place.exits.map((exit) => exit.to)).size);
  const parents = new Map();
  const rows = [];
  // A screen hangs under the one that its route comes from, and not under a nearer one whose way there is seldom open.
  const cameFrom = (id) => screens.get(id).route?.legs.findLast((leg) => leg.from !== id)?.from;
  const opens = (from, to) => screens.get(from)?.exits.some((exit) => exit.to === to);
  const follows = (from, to) => !parents.has(to) && (cameFrom(to) === from || !opens(cameFrom(to), to));
  for (const root of [...screens.values()].sort((a, b) => reach(b) - reach(a) || 0)) {
    if (parents.has(root.id)) continue;
    parents.set(root.id, null);
    for (let row = [root.id], depth = rows.length > 0 ? 1 : 0; row.length > 0; depth++) {
      (rows[depth] ??= []).push(...row);
      row = row.flatMap((from) =>
        screens.get(from).exits.map((exit) => exit.to).filter((to) => follows(from, to) && parents.set(to, from)),
      );
    }
  }
  return { rows, parents };
}

function thumbnail(place) {
  return place.pictured
    ? h("img", { src: address(`/pictures/map/${encodeURIComponent(place.id)}`), alt: "", loading: "lazy" })
    : h("span.blank", {}, "No picture");
}

function card(place) {
  const left = place.untried.length;
  const state = left > 0 ? badge(`${left} untried`, "warn") : place.controls > 0 && badge("all tried", "good");
  const fatal = place.deadEnds.filter(isFatal);
  const link = { href: href({ id: place.id }), "data-key": place.id };
  return h("a.place", link, thumbnail(place), h("b", {}, place.name), state, fatal.length > 0 && badge(`${fatal.length} crashed`, "bad"));
}

function isFatal({ ending }) {
  return ending !== "left-the-app";
}

function about(place, screens) {
  const part = (title, items) => items.length > 0 && [h("h3.label", {}, title), h("ul.steps", { "aria-label": title }, items)];
  const exit = ({ action, to }) =>
    h("li", {}, action, to !== place.id && [" → ", h("a", { href: href({ id: to }) }, screens.get(to).name)]);
  const ended = (end) =>
    h("li", {}, end.action, " ", badge(ENDINGS[end.ending], isFatal(end) ? "bad" : "plain"), isFatal(end) && version(end));
  const version = ({ appVersion }) => appVersion && h("span.faint", {}, ` in ${appVersion}`);
  return [
    h("header", {}, h("h2", {}, place.name), h("a", { href: href({ id: "" }), "data-key": "close" }, "Close")),
    h("h3.label", {}, "How to get here"),
    directions(place),
    part("Crashed or froze", place.deadEnds.filter(isFatal).map(ended)),
    part("Not tried yet", place.untried.map((control) => h("li", {}, control))),
    part("Tried", [...place.exits.map(exit), ...place.deadEnds.filter((end) => !isFatal(end)).map(ended)]),
    thumbnail(place),
  ];
}

function directions({ id, route: played, shortcut }) {
  const steps = (way, kind) => [
    way.legs.length === 0
      ? h("p", {}, "Launch the app.")
      : h("ol.steps", {}, way.legs.map((leg) => h("li", {}, leg.sentence))),
    button("Save as a story", () => save(kind), { key: kind }),
  ];
  const save = (way) => download(`/api/map/${encodeURIComponent(id)}/story`, { way }).catch(complain);
  const guess = shortcut && [h("p.note.warning", {}, UNPLAYED), steps(shortcut, "shortcut")];
  if (!played) return guess ?? h("p.faint", {}, "No way from the app's launch is known.");
  const summary = guess && h("summary", {}, `Perhaps in ${count(shortcut.legs.length, "step")}`);
  return [guess && h("details.shortcut", {}, summary, guess), steps(played, "played")];
}

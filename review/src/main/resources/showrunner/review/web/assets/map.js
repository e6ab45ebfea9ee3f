// The app map: each screen in a row by its distance from the first, with what has not been tried on it.
import { address, feed } from "./api.js";
import { badge, empty, fill, h } from "./dom.js";
import { href, route } from "./route.js";
import { wire } from "./wires.js";
import { count } from "./words.js";

export function mapPage() {
  const totals = h("p.faint", {});
  const canvas = h("div.canvas.map", {}, empty("Opening the graph", "Its server takes a few seconds to start."));
  const panel = h("section.panel", { "aria-label": "The chosen screen", hidden: true });
  const load = feed(draw, (error) => fill(canvas, empty("No map to show", error.message)));
  let screens = new Map();
  let cards = new Map();
  let parents = new Map();

  function draw(places) {
    screens = new Map(places.map((place) => [place.id, place]));
    cards = new Map(places.map((place) => [place.id, card(place)]));
    const tree = arrange(screens);
    parents = tree.parents;
    const sum = (size) => places.reduce((total, place) => total + size(place), 0);
    const untried = `${sum((place) => place.untried.length)} of ${count(sum((place) => place.controls), "control")}`;
    const exits = count(sum((place) => place.exits.length), "transition");
    fill(totals, places.length > 0 && `${count(places.length, "screen")}, ${exits}; ${untried} untried`);
    const rows = tree.rows.map((row) => h("div.tier", {}, row.map((id) => cards.get(id))));
    const hint = ["Every run adds to it, and ", h("code", {}, "showrunner explore"), " needs no scenario."];
    fill(canvas, places.length > 0 ? rows : empty("The map is empty", hint));
    choose();
  }

  function choose() {
    const chosen = screens.get(route().id);
    const link = (from, to, tone) => ({ from: cards.get(from), to: cards.get(to), tone });
    const onward = new Set(chosen?.exits.map((exit) => exit.to).filter((to) => to !== chosen.id));
    cards.forEach((element, id) => (element.ariaCurrent = id === chosen?.id ? "true" : null));
    panel.hidden = !chosen;
    fill(panel, chosen && about(chosen, screens));
    wire(canvas, [
      ...[...parents].filter(([, from]) => from).map(([to, from]) => link(from, to)),
      ...[...onward].map((to) => link(chosen.id, to, "lit")),
    ]);
  }

  function update() {
    choose();
    load("/api/map");
  }

  const board = h("div.board", {}, h("h1", {}, "App map"), totals, canvas);
  return { element: h("div.atlas", {}, board, panel), update };
}

/** Breadth first from where a launch lands, then from the best-connected screen of each part that is left. */
function arrange(screens) {
  const reach = (place) => (place.start ? Infinity : new Set(place.exits.map((exit) => exit.to)).size);
  const parents = new Map();
  const rows = [];
  for (const root of [...screens.values()].sort((a, b) => reach(b) - reach(a) || 0)) {
    if (parents.has(root.id)) continue;
    parents.set(root.id, null);
    for (let row = [root.id], depth = rows.length > 0 ? 1 : 0; row.length > 0; depth++) {
      (rows[depth] ??= []).push(...row);
      row = row.flatMap((from) =>
        screens.get(from).exits.map((exit) => exit.to).filter((to) => !parents.has(to) && parents.set(to, from)),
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

function name(place) {
  return place.name || "Unnamed screen";
}

function card(place) {
  const left = place.untried.length;
  const state = left > 0 ? badge(`${left} untried`, "warn") : place.controls > 0 && badge("all tried", "good");
  const link = { href: href({ id: place.id }), "data-key": place.id };
  return h("a.place", link, thumbnail(place), h("b", {}, name(place)), state);
}

function about(place, screens) {
  const part = (title, items) => items.length > 0 && [h("h3.label", {}, title), h("ul.steps", {}, items)];
  const exit = ({ action, to }) =>
    h("li", {}, action, to !== place.id && [" → ", h("a", { href: href({ id: to }) }, name(screens.get(to)))]);
  return [
    h("header", {}, h("h2", {}, name(place)), h("a", { href: href({ id: "" }), "data-key": "close" }, "Close")),
    thumbnail(place),
    part("Not tried yet", place.untried.map((control) => h("li", {}, control))),
    part("Tried", place.exits.map(exit)),
  ];
}

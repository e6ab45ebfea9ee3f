// One step of the graph as a picture: what leads to it, what follows, and what reporters expected of it.
import { feed } from "./api.js";
import { badge, button, empty, fill, h, message, singleClick, sources } from "./dom.js";
import { go, href, route, typedInto } from "./route.js";
import { mute } from "./verdicts.js";
import { wire } from "./wires.js";
import { count } from "./words.js";

const NEIGHBOURS = 7;
const WORDINGS = 6;
const sideBySide = matchMedia("(min-width: 861px)");

export function graphPage() {
  const search = h("input", { type: "search", placeholder: "Search a step", "aria-label": "Search a step" });
  search.addEventListener("input", typedInto("words"));
  const size = h("p.faint", {});
  const list = h("div.rows", {}, empty("Opening the graph", "Its server takes a few seconds to start."));
  const detail = h("div.detail", { tabindex: -1 });
  const filters = h("div.filters", {}, search, size);
  const element = h("div.split", {}, h("h1.unseen", {}, "Graph"), h("div.side", {}, filters, list), detail);
  const loadSize = feed(drawSize, (error) => {
    broken = error.status === 500;
    fill(size);
  });
  const loadMatches = feed(drawMatches, (error) => {
    matches = [];
    fill(list, empty("No graph to show", message(error.message)));
  });
  const loadStep = feed(
    (answer) => picture(detail, answer),
    (error) => fill(detail, empty("No such step", message(error.message))),
  );
  let matches = [];
  /** The words that the matches are for; null when they must be asked for again. */
  let searched = null;
  let watching = false;
  let broken = false;

  async function update() {
    const { words = "", id } = route();
    if (document.activeElement !== search) search.value = words;
    element.classList.toggle("chosen", Boolean(id));
    detail.hidden = !id;
    watch();
    if (id) loadStep(`/api/steps/${encodeURIComponent(id)}`);
    if (words !== searched) {
      searched = null;
      if (!(await loadMatches("/api/steps", { words }))) return;
      searched = words;
    }
    if (!element.isConnected) return;
    if (!route().id && matches.length > 0 && sideBySide.matches) return go({ id: matches[0].id });
    list.querySelectorAll("a").forEach((link) => (link.ariaCurrent = link.dataset.key === route().id ? "true" : null));
  }

  /** A build leaves no trace in the pulse, so the graph's size tells of it. A server that failed is left alone. */
  async function watch() {
    if (watching || broken) return;
    watching = true;
    await loadSize("/api/graph");
    watching = false;
  }

  function drawSize({ steps, oracles, reports }) {
    fill(size, `${count(steps, "step")} and ${count(oracles, "oracle")} from ${count(reports, "report")}`);
    searched = null;
    if (element.isConnected) update();
  }

  function drawMatches(found) {
    matches = found;
    const row = ({ id, text, count: reports }) => {
      const words = h("span.words", {}, h("b", {}, text), h("span.faint", {}, count(reports, "report")));
      return h("li", {}, h("a.row.plain", { href: href({ id }), "data-key": id }, words));
    };
    fill(list, found.length > 0 ? h("ul", {}, found.map(row)) : nothing());
  }

  return { element, update, watch };
}

function nothing() {
  return route().words?.trim()
    ? empty("No step matches", "Try other words.")
    : empty("The graph has no steps yet", message("They come from your tracker: run `showrunner kg build SOURCE`."));
}

function picture(holder, { step, links }) {
  const wordings = step.wordings.filter((wording) => wording !== step.text).map((wording) => h("li", {}, wording));
  const rest = wordings.slice(WORDINGS);
  const centre = h(
    "div.node.centre",
    {},
    h("h2", {}, step.text),
    wordings.length > 0 && [h("p.label", {}, "Also worded"), h("ul", {}, wordings.slice(0, WORDINGS))],
    rest.length > 0 && h("details", {}, h("summary", {}, `${rest.length} more`), h("ul", {}, rest)),
    sources(step.sources, links, 3),
  );
  const [before, after] = [step.before, step.after].map((steps) => steps.slice(0, NEIGHBOURS).map(neighbour));
  const oracles = step.oracles.map((oracle) => statement(oracle, links, "expected"));
  const failures = step.failures.map((failure) => statement(failure, links, "actual"));
  const expected = group("Oracles: what should happen", oracles, "No report says what to expect.");
  const actual = group("Failures: what went wrong", failures, "No report failed here.");
  const flow = h(
    "div.flow",
    {},
    group("Before", before, "Reports start here.", step.before.length),
    h("section", {}, centre),
    group("After", after, "Reports end here.", step.after.length),
  );
  const back = h("a.back", { href: href({ id: "" }) }, "All steps");
  const canvas = h("div.canvas.step", {}, back, flow, h("div.outcomes", {}, expected, actual));
  fill(holder, canvas);
  wire(canvas, [
    ...before.map((from) => ({ from, to: centre, sideways: true })),
    ...after.map((to) => ({ from: centre, to, sideways: true })),
    ...(oracles.length > 0 ? [{ from: centre, to: expected, tone: "good" }] : []),
    ...(failures.length > 0 ? [{ from: centre, to: actual, tone: "bad" }] : []),
  ]);
}

function group(title, nodes, ifNone, all = nodes.length) {
  const remark = nodes.length === 0 ? ifNone : all > nodes.length && "And rarer ones.";
  return h("section.group", {}, h("h2.label", {}, title), nodes, remark && h("p.faint", {}, remark));
}

function neighbour({ id, text, count: reports }) {
  const times = h("span.badge", { title: count(reports, "report") }, `${reports}×`);
  return h("a.node", { href: href({ id }) }, h("span", {}, text), times);
}

function statement(said, links, tone) {
  return h(
    `div.node.${said.muted ? "muted" : tone}`,
    {},
    h(
      "span",
      {},
      h(said.muted ? "s" : "span", {}, said.text),
      " ",
      sources(said.sources, links, 3),
      said.rejections > 0 && [" ", badge(count(said.rejections, "rejection"), "warn")],
    ),
    button(said.muted ? "Unmute" : "Mute", singleClick(() => mute(said, !said.muted)), { key: said.id, tone: "small" }),
  );
}

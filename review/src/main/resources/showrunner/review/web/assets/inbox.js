// The findings of all runs, beside the one that is chosen.
import { address, feed } from "./api.js";
import { badge, button, empty, fill, h, message, options } from "./dom.js";
import { findingView, relatedFindings } from "./finding.js";
import { go, href, route, typedInto } from "./route.js";
import { KINDS, count, percent, sentence } from "./words.js";

const PAGE = 100;
const WAITING = "new,known,unsure";
const SHELVES = [
  ["", "To review", WAITING],
  ["accepted", "Accepted", "accepted"],
  ["dismissed", "Dismissed", "rejected,duplicate"],
  ["fixed", "Fixed", "fixed"],
  ["all", "All", `${WAITING},accepted,rejected,duplicate,fixed`],
];
const FILTERS = {
  kind: [["", "Any kind"], ...Object.entries(KINDS).map(([kind, name]) => [kind, sentence(name)])],
  confidence: [["", "Any confidence"], ...["50", "70", "90"].map((least) => [least, `At least ${least}% sure`])],
  scenario: [["", "Any scenario"]],
  order: [
    ["", "By priority"],
    ["newest", "Newest first"],
    ...["confidence", "kind", "status", "scenario"].map((order) => [order, `By ${order}`]),
  ],
};
const RULINGS = ["accept", "reject", "duplicate", "fixed"];
const sideBySide = matchMedia("(min-width: 861px)");

export function inboxPage() {
  const search = h("input", { type: "search", placeholder: "Search", "aria-label": "Search findings" });
  search.addEventListener("input", typedInto("words"));
  const selects = Object.entries(FILTERS).map(([name, choices]) => {
    const onchange = ({ target }) => go({ [name]: target.value, id: "" });
    return h("select", { name, "aria-label": sentence(name), onchange }, options(choices));
  });
  const shelves = h("nav.shelves", { "aria-label": "Status" });
  const list = h("div.rows", {});
  const detail = h("div.detail", { tabindex: -1 });
  const filters = h("div.filters", {}, search, shelves, selects);
  const element = h("div.split", {}, h("h1.unseen", {}, "Inbox"), h("div.side", {}, filters, list), detail);
  const loadList = feed(drawList, (error) => fill(list, empty("No findings to show", message(error.message))));
  const loadFinding = feed(drawFinding, (error) => {
    view = null;
    fill(detail, empty("The finding cannot be shown", message(error.message)));
    detail.hidden = false;
  });
  const related = h("section.related", { hidden: true });
  const loadRelated = feed(drawRelated, () => delete related.dataset.of);
  let rows = [];
  let limit = PAGE;
  let view = null;

  async function update() {
    const { shelf, words = "", id, ...state } = route();
    if (document.activeElement !== search) search.value = words;
    selects.forEach((select) => (select.value = state[select.name] ?? ""));
    const status = (SHELVES.find(([name]) => name === shelf) ?? SHELVES[0])[2];
    element.classList.toggle("chosen", Boolean(id));
    markChosen();
    if (id) loadFinding(`/api/findings/${encodeURIComponent(id)}`);
    if (id) loadRelated(`/api/findings/${encodeURIComponent(id)}/related`);
    const listed = await loadList("/api/findings", { ...state, words, status, limit });
    if (!listed || !element.isConnected || route().id) return;
    if (rows.length > 0 && sideBySide.matches) go({ id: rows[0].id });
    else detail.hidden = true;
  }

  function drawList(inbox) {
    rows = inbox.rows;
    fill(shelves, SHELVES.map((shelf) => shelfLink(shelf, inbox.counts)));
    const scenarios = [...FILTERS.scenario, ...inbox.scenarios.map((name) => [name, name])];
    const scenario = selects.find((select) => select.name === "scenario");
    if (scenario.length !== scenarios.length) fill(scenario, options(scenarios, route().scenario));
    const rest = inbox.matching - rows.length;
    fill(
      list,
      rows.length > 0 ? h("ul", {}, rows.map(rowLink)) : nothing(inbox),
      rest > 0 && button(`Show more (${count(rest, "finding")} left)`, more, { key: "more" }),
    );
    markChosen();
  }

  function more() {
    limit += PAGE;
    return update();
  }

  function markChosen() {
    for (const link of list.querySelectorAll("a.row")) {
      const chosen = link.dataset.key === route().id;
      if (chosen && !link.ariaCurrent) link.scrollIntoView({ block: "nearest" });
      link.ariaCurrent = chosen ? "true" : null;
    }
    if (shown()) detail.hidden = false;
    related.hidden = !shown() || related.dataset.of !== route().id;
    // Until the chosen finding has come, the one before it takes no verdict.
    if (view) view.element.inert = !shown();
  }

  function shown() {
    return view !== null && view.element.dataset.id === route().id;
  }

  function drawFinding(finding) {
    const other = view?.element.dataset.id !== finding.id;
    view = findingView(finding, () => rows, related);
    fill(detail, view.element);
    markChosen();
    if (!other) return;
    detail.scrollTop = 0;
    // The keys that scroll go to what has the focus.
    if (!document.activeElement.matches("input, select, dialog *")) detail.focus({ preventScroll: true });
  }

  function drawRelated(group) {
    related.dataset.of = group.findings.length > 0 ? group.of : "";
    fill(related, relatedFindings(group));
    markChosen();
  }

  async function move(by) {
    const next = rows.findIndex((row) => row.id === route().id) + by;
    if (next === limit) await more();
    if (rows[next]) go({ id: rows[next].id });
    detail.focus({ preventScroll: true });
  }

  /** After a ruling on the chosen finding, the next one comes up. */
  function advance(verdict) {
    const at = rows.findIndex((row) => row.id === verdict.subject.id);
    if (RULINGS.includes(verdict.decision.type) && verdict.subject.id === route().id && at >= 0) {
      history.replaceState(null, "", href({ id: (rows[at + 1] ?? rows[at - 1])?.id ?? "" }));
      // The next ruling may come before the list that lacks this one does, and must not lead back to it.
      if (!route().shelf) rows = rows.filter((row) => row.id !== verdict.subject.id);
    }
  }

  return {
    element,
    update,
    advance,
    // A verdict's key acts only on the finding that is in front of the reviewer.
    get keys() {
      return { j: () => move(1), k: () => move(-1), ...(shown() && view.keys) };
    },
  };
}

function shelfLink([shelf, label, statuses], counts) {
  const total = statuses.split(",").reduce((sum, status) => sum + (counts[status] ?? 0), 0);
  const current = shelf === (route().shelf ?? "") ? "true" : null;
  const link = { href: href({ shelf, id: "" }), "aria-current": current, "data-key": label };
  return h("a", link, h("b", {}, total.toLocaleString("en")), label);
}

function rowLink(row) {
  const thumbnail = row.picture
    ? h("img", { src: address(`/pictures/findings/${row.id}/${row.picture}`), alt: "", loading: "lazy" })
    : h("span", {});
  const badges = [
    badge(KINDS[row.kind], row.kind),
    badge(row.status),
    row.regression && badge("regression", "bad"),
    row.filed && badge("filed"),
  ];
  const words = h(
    "span.words",
    {},
    h("b", {}, row.summary),
    h("span.badges", {}, badges, h("span.faint", {}, percent(row.confidence))),
    h("span.faint.scenario", {}, row.scenario),
    row.sharedCause && h("span.faint", { title: sentence(row.sharedCause) }, "May share a cause with the one above"),
  );
  return h(row.sharedCause ? "li.related" : "li", {}, h("a.row", { href: href({ id: row.id }), "data-key": row.id }, thumbnail, words));
}

function nothing(inbox) {
  if (inbox.all === 0) {
    return empty("No findings yet", "They appear here as ", h("code", {}, "showrunner run"), " sees them.");
  }
  const { shelf, words, kind, confidence, scenario } = route();
  const elsewhere = Object.values(inbox.counts).reduce((sum, number) => sum + number, 0);
  if (words && elsewhere > 0) {
    const link = h("a", { href: href({ shelf: "all", id: "" }) }, `Show ${count(elsewhere, "finding")} of another status`);
    return empty("Nothing matches here", link);
  }
  return shelf || words || kind || confidence || scenario
    ? empty("Nothing matches", h("a", { href: "#inbox?shelf=all" }, `Show all ${count(inbox.all, "finding")}`))
    : empty("All reviewed", "New findings appear here as runs see them.");
}

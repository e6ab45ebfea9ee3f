// One finding: its evidence, and what a reviewer can do about it.
import { address, download } from "./api.js";
import { complain, toast } from "./dialog.js";
import { badge, button, h, singleClick, sources } from "./dom.js";
import { file } from "./filing.js";
import { href } from "./route.js";
import { filmstrip } from "./shot.js";
import { accept, edit, markDuplicate, markFixed, mute, reject, undo } from "./verdicts.js";
import { KINDS, count, decided, percent, when } from "./words.js";

const EXPORTS = {
  markdown: "Markdown report",
  gif: "Captioned GIF",
  maestro: "Maestro flow",
  appium: "Appium JUnit test",
  json: "JSON",
};

/**
 * @param others gives the findings that are listed beside it
 * @param related the section for those that may share its cause, which come later
 */
export function findingView(finding, others, related) {
  const locate = (picture) => address(`/pictures/findings/${finding.id}/${picture}`);
  const film = finding.shots.length > 0 ? filmstrip(finding.shots, locate, finding.kind === "crash") : null;
  const keys = {
    a: () => finding.status === "accepted" || accept(finding),
    r: () => reject(finding),
    d: () => markDuplicate(finding, others()),
    x: () => finding.status === "fixed" || markFixed(finding),
    e: () => edit(finding),
    f: () => (unfileable(finding) ? toast(unfileable(finding)) : file(finding)),
    p: () => film?.play(),
    ",": () => film?.step(-1),
    ".": () => film?.step(1),
  };
  const body = h("div.evidence", {}, heading(finding), film?.element, story(finding, related));
  return { element: h("article.finding", { "data-id": finding.id }, toolbar(finding, keys), body), keys };
}

function unfileable({ status }) {
  return ["rejected", "duplicate", "fixed"].includes(status) && `It is marked ${status}. Accept it to file it.`;
}

function toolbar(finding, keys) {
  const act = (label, shortcut, more) => button(label, singleClick(keys[shortcut]), { shortcut, ...more });
  const formats = Object.entries(EXPORTS).map(([format, label]) =>
    button(label, () => {
      menu.open = false;
      download(`/api/findings/${finding.id}/export/${format}`).then((notes) => notes && toast(notes), complain);
    }),
  );
  const menu = h(
    "details.menu",
    { onkeydown: (event) => event.key === "Escape" && (menu.open = false) },
    h("summary", {}, "Export"),
    h("div.card", {}, formats),
  );
  return h(
    "div.toolbar",
    { role: "group", "aria-label": "Verdict" },
    act("Accept", "a", { tone: "primary", disabled: finding.status === "accepted" }),
    act("Reject", "r"),
    act("Duplicate", "d"),
    act("Fixed", "x", { disabled: finding.status === "fixed" }),
    h("span.spacer", {}),
    act("Edit", "e"),
    act("File", "f", { disabled: Boolean(unfileable(finding)), title: unfileable(finding) }),
    menu,
  );
}

function heading(finding) {
  const relapse = finding.regression
    ? badge("regression", "bad")
    : finding.possibleRegression && badge("possible regression", "warn");
  const badges = [badge(KINDS[finding.kind], finding.kind), badge(finding.severity), badge(finding.status), relapse];
  return h(
    "header",
    {},
    h("a.back", { href: href({ id: "" }) }, "All findings"),
    h("p.badges", {}, badges, h("code.faint", {}, finding.id)),
    h("h2", {}, finding.summary),
    h(
      "dl.contrast",
      {},
      finding.expected && h("div.expected", {}, h("dt", {}, "Expected"), h("dd", {}, finding.expected)),
      finding.actual && h("div.actual", {}, h("dt", {}, "Actual"), h("dd", {}, finding.actual)),
    ),
  );
}

function story(finding, related) {
  const list = (name, items, item) => items.length > 0 && h(name, {}, items.map((one) => h("li", {}, item(one))));
  const part = (title, content) => content && h("section", {}, h("h3.label", {}, title), content);
  const code = (title, text) => text && h("details", {}, h("summary", {}, title), h("pre", { tabindex: 0 }, text));
  return h(
    "div.story",
    {},
    part("Given", list("ul.steps", finding.preconditions, String)),
    part("Steps to reproduce", list("ol.steps", finding.steps, String)),
    related,
    part("Suspects", list("ol.suspects", finding.suspects ?? [], suspect)),
    part("History", list("ul.citations.history", finding.verdicts, (verdict) => past(verdict, finding))),
    part("Judged against", list("ul.citations", finding.oracles, (cited) => oracle(cited, finding))),
    part("Similar issues", list("ul.citations", finding.similar, (issue) => similar(issue, finding))),
    code("Stack trace", finding.crash),
    code("Log", finding.log.join("\n")),
    facts(finding),
  );
}

function past({ id, author, at, decision }, finding) {
  const filed = decision.type === "filed";
  return [
    h(
      "span",
      {},
      h("b", {}, author),
      ` ${decided(decision)} `,
      decision.reason && [h("q", {}, decision.reason), " "],
      decision.of && ["of ", original(decision.of, finding), " "],
      filed && [sources([decision.key], finding.links), " "],
      h("time.faint", { datetime: at }, when(at)),
    ),
    !filed && button("Undo", singleClick(() => undo(id)), { key: id, tone: "small" }),
  ];
}

/** The finding or the issue that a duplicate repeats. */
function original(name, finding) {
  if (Object.hasOwn(finding.originals, name)) {
    return h("a", { href: `#inbox?shelf=all&id=${name}` }, finding.originals[name]);
  }
  const issues = finding.similar.filter(({ source }) => source === name || (name[0] === "#" && source.endsWith(name)));
  const issue = issues.length === 1 ? issues[0] : null;
  return [issue && [h("q", {}, issue.title), " "], sources([issue?.source ?? name], finding.links)];
}

function oracle(cited, finding) {
  const muted = finding.mutedOracles.includes(cited.id);
  return [
    h("span", {}, h(muted ? "s" : "q", {}, cited.text), " ", sources(cited.sources, finding.links)),
    button(muted ? "Unmute" : "Mute", singleClick(() => mute(cited, !muted)), { key: cited.id, tone: "small" }),
  ];
}

export function relatedFindings({ reason, findings }) {
  const item = ({ id, summary, status }) =>
    h("li", {}, h("a", { href: `#inbox?shelf=all&id=${id}` }, summary), badge(status));
  return [
    h("h3.label", {}, "May share a cause"),
    h("p.faint", {}, `With these findings, since ${reason}:`),
    h("ul.citations", {}, findings.map(item)),
  ];
}

function suspect({ path, line, why }) {
  return [h("code", {}, `${path}:${line}`), h("span.faint", {}, why)];
}

function similar(issue, finding) {
  return [
    h("span", {}, issue.title, " ", sources([issue.source], finding.links)),
    issue.closed ? badge("closed", "warn") : badge("open"),
  ];
}

function facts(finding) {
  const report = `${address(`/runs/${finding.run}/report`)}#action-${finding.play}-${finding.action}`;
  const run = finding.runKept && h("a", { href: report, target: "_blank" }, `Report of run ${finding.run}`);
  const rows = [
    ["Confidence", `${percent(finding.confidence)}, ${finding.confirmed ? "seen again on replay" : "not confirmed"}`],
    ["Scenario", finding.scenario],
    ["Screen", finding.screenName],
    ["App", `${finding.app} ${finding.appVersion}`.trim()],
    ["Device", finding.device],
    ["Seen", `in ${count(finding.runs, "run")}, first on ${when(finding.firstSeen)}`],
    ["Evidence", run],
  ];
  return h("dl.facts", {}, rows.map(([name, value]) => value && [h("dt", {}, name), h("dd", {}, value)]));
}

// The latest runs. One in progress shows its screen as it is played.
import { address, feed } from "./api.js";
import { badge, empty, fill, h, message } from "./dom.js";
import { count, when } from "./words.js";

/** The plays whose steps are unfolded, which stay so when the list is drawn again. */
const unfolded = new Set();

export function runsPage() {
  const list = h("div.runs", {});
  const none = empty("No runs yet", "Start one with ", h("code", {}, "showrunner run"), " and watch it here.");
  const load = feed(
    (runs) => fill(list, runs.length > 0 ? runs.map(card) : none),
    (error) => fill(list, empty("No runs to show", message(error.message))),
  );
  return { element: h("div.board", {}, h("h1", {}, "Runs"), list), update: () => load("/api/runs") };
}

function card(run) {
  const state = run.live ? badge("in progress", "new") : !run.ended && badge("cut short", "warn");
  const about = [run.command, run.started && when(run.started), run.took, run.agents && `played by ${run.agents}`];
  const report = { href: address(`/runs/${run.name}/report`), target: "_blank", "data-key": run.name };
  return h(
    "section.card.run",
    {},
    h(
      "header",
      {},
      h("h2", {}, `Run ${run.name}`),
      state,
      h(run.defects ? "b.defects" : "span", {}, run.findings),
      h("a", { ...report, "aria-label": `Report of run ${run.name}` }, "Report"),
      h("p.faint", {}, about.filter(Boolean).join(" · ")),
    ),
    h("ul", {}, run.plays.map((play, i) => line(run, play, `${run.name} ${i}`))),
  );
}

function line(run, play, key) {
  const totals = [play.findings > 0 && count(play.findings, "finding"), count(play.actions, "action")];
  const stage = play.screen && [
    h("img.shot", {
      src: address(`/pictures/runs/${run.name}/${play.screen.picture}`),
      width: play.screen.width,
      height: play.screen.height,
      alt: "The screen now",
    }),
    h("ol.steps", { start: play.actions - play.recent.length + 1 }, play.recent.map((action) => h("li", {}, action))),
  ];
  return h(
    "li",
    {},
    badge(play.result),
    h("span.name", {}, play.scenario),
    h("span.faint", {}, totals.filter(Boolean).join(" · ")),
    play.reasons.map((reason) => h("p.reason", {}, reason)),
    play.steps.length > 0 && steps(play, key),
    stage && h("div.stage", {}, stage),
  );
}

function steps(play, key) {
  const played = play.steps.filter((step) => step.outcome === "played").length;
  const list = h("ol.steps", {}, unfolded.has(key) && play.steps.map(step));
  const ontoggle = ({ target }) => {
    target.open ? unfolded.add(key) : unfolded.delete(key);
    fill(list, target.open && play.steps.map(step));
  };
  const summary = h("summary.faint", { "data-key": key }, `${played} of ${count(play.steps.length, "step")} played`);
  return h("details", { open: unfolded.has(key), ontoggle }, summary, list);
}

function step({ text, outcome, words, finding, expectations }) {
  const blocker = finding && [" ", h("a", { href: `#inbox?shelf=all&id=${finding}` }, finding)];
  const checks = expectations.map((check) =>
    h("p.check", {}, badge(check.outcome), " ", check.text, " ", h("span.faint", {}, check.evidence)),
  );
  return h("li", {}, text, " ", badge(words, outcome), blocker, checks);
}

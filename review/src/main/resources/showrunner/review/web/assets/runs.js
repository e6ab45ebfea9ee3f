// The latest runs. One in progress shows its screen as it is played.
import { address, feed } from "./api.js";
import { badge, empty, fill, h } from "./dom.js";
import { count, when } from "./words.js";

export function runsPage() {
  const list = h("div.runs", {});
  const none = empty("No runs yet", "Start one with ", h("code", {}, "showrunner run"), " and watch it here.");
  const load = feed(
    (runs) => fill(list, runs.length > 0 ? runs.map(card) : none),
    (error) => fill(list, empty("No runs to show", error.message)),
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
    h("ul", {}, run.plays.map((play) => line(run, play))),
  );
}

function line(run, play) {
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
    play.status ? badge(play.status) : badge("playing", "new"),
    h("span.name", {}, play.scenario),
    h("span.faint", {}, totals.filter(Boolean).join(" · ")),
    stage && h("div.stage", {}, stage),
  );
}

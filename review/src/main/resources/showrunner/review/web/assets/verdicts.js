// Gives verdicts and takes them back. Each announces itself with a "verdict" event, on which the page updates.
import { post } from "./api.js";
import { ask, complain, toast } from "./dialog.js";
import { button, field, h, options } from "./dom.js";
import { go, route } from "./route.js";
import { decided, sentence } from "./words.js";

const SEVERITIES = ["critical", "high", "medium", "low"];

/** The ids of the verdicts given in this tab, the latest last. */
let given = [];

async function give(path, body) {
  const verdict = await post(path, body);
  given.push(verdict.id);
  toast(h("span", {}, told(verdict)), button("Undo", () => undo(verdict.id), { shortcut: "u" }));
  dispatchEvent(new CustomEvent("verdict", { detail: verdict }));
}

function on(finding, action, body) {
  return give(`/api/findings/${finding.id}/${action}`, body);
}

function told(verdict) {
  return `${sentence(decided(verdict.decision))}: ${verdict.subject.summary ?? ""}`;
}

export function accept(finding) {
  return on(finding, "accept").catch(complain);
}

export function markFixed(finding) {
  return on(finding, "fixed").catch(complain);
}

export function mute(oracle, muted) {
  return give("/api/mute", { oracle: oracle.id, text: oracle.text, muted }).catch(complain);
}

export function reject(finding) {
  const reason = h("input", { name: "reason", required: true, autocomplete: "off" });
  const hint = "It stays quiet from now on, and the Detector is shown your reason on like screens.";
  const content = [h("p.faint", {}, finding.summary), field("Why is it no bug?", reason, hint)];
  ask("Reject", content, "Reject", (values) => on(finding, "reject", values));
}

/** @param others findings to offer, beside the issues that this one resembles */
export function markDuplicate(finding, others) {
  const original = h("input", { name: "of", required: true, autocomplete: "off", list: "originals" });
  const offers = options([
    ...finding.similar.map((issue) => [issue.source, issue.title]),
    ...others.filter((other) => other.id !== finding.id).map((other) => [other.id, other.summary]),
  ]);
  const content = [
    h("p.faint", {}, finding.summary),
    field("What does it repeat?", original, "Another finding's id, or an issue such as #12, APP-7 or its address."),
    h("datalist", { id: "originals" }, offers),
  ];
  ask("Mark as a duplicate", content, "Mark", (values) => on(finding, "duplicate", values));
}

export function edit(finding) {
  const controls = {
    summary: h("input", { value: finding.summary, required: true, autocomplete: "off" }),
    steps: h("textarea", { rows: 6 }, finding.steps.join("\n")),
    expected: h("textarea", { rows: 2 }, finding.expected),
    actual: h("textarea", { rows: 2 }, finding.actual),
    severity: h("select", {}, options(SEVERITIES.map((word) => [word, word]), finding.severity)),
  };
  const before = {};
  const content = Object.entries(controls).map(([name, control]) => {
    control.name = name;
    before[name] = control.value;
    return field(name === "steps" ? "Steps, one a line" : sentence(name), control);
  });
  // Only what was changed here is sent, so a colleague's edit of another part meanwhile stands.
  ask("Edit", content, "Save", () => {
    const changed = Object.entries(controls).filter(([name, control]) => control.value !== before[name]);
    const values = Object.fromEntries(changed.map(([name, control]) => [name, control.value]));
    return changed.length === 0 || on(finding, "edit", { ...values, steps: values.steps?.split("\n") });
  });
}

export async function undo(id = given.at(-1)) {
  if (!id) return toast("Nothing to undo in this tab. Older verdicts are in each finding's history.");
  try {
    const verdict = await post(`/api/verdicts/${encodeURIComponent(id)}/undo`);
    toast(h("span", {}, `Undone. ${told(verdict)}`));
    go(route().page === "inbox" && verdict.decision.type !== "mute" ? { id: verdict.subject.id } : {});
  } catch (error) {
    complain(error);
  } finally {
    given = given.filter((other) => other !== id);
  }
}

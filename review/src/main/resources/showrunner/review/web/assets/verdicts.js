// Gives verdicts and takes them back. Each announces itself with a "verdict" event, on which the page updates.
import { get, post } from "./api.js";
import { ask, complain, toast } from "./dialog.js";
import { button, field, h, options } from "./dom.js";
import { go, route } from "./route.js";
import { decided, sentence } from "./words.js";

const SEVERITIES = ["critical", "high", "medium", "low"];

/** The longest pause between the halves of a double click, by default, on Windows and macOS. */
const DOUBLE_MILLIS = 500;

/** The ids of the verdicts given in this tab, the latest last. */
let given = [];
/** Settles when the latest verdict has been answered, with whether it was stored. */
let underWay = null;
let undoing = false;
let gesture = { name: "", at: -Infinity };

async function give(path, body) {
  const stored = post(path, body).then((verdict) => {
    given = [...given.filter((id) => id !== verdict.id), verdict.id];
    toast(h("span", {}, told(verdict)), button("Undo", () => undo(verdict.id), { shortcut: "u" }));
    dispatchEvent(new CustomEvent("verdict", { detail: verdict }));
  });
  const answered = (underWay = stored.then(() => true, () => false));
  try {
    await stored;
  } finally {
    if (underWay === answered) underWay = null;
  }
}

/** For a verdict that one click or key gives. The second half of a double one would land on whatever came up next. */
function once(name, act) {
  const at = performance.now();
  if (name === gesture.name && (underWay || at - gesture.at < DOUBLE_MILLIS)) return;
  gesture = { name, at };
  act().catch(complain);
}

function on(finding, action, body) {
  return give(`/api/findings/${finding.id}/${action}`, body);
}

function told(verdict) {
  return `${sentence(decided(verdict.decision))}: ${verdict.subject.summary ?? ""}`;
}

export function accept(finding) {
  once("accept", () => on(finding, "accept"));
}

export function markFixed(finding) {
  once("fixed", () => on(finding, "fixed"));
}

export function mute(oracle, muted) {
  once("mute", () => give("/api/mute", { oracle: oracle.id, text: oracle.text, muted }));
}

export function reject(finding) {
  const reason = h("input", { name: "reason", required: true, autocomplete: "off" });
  const hint = "It stays quiet from now on, and the Detector is shown your reason on like screens.";
  const content = [h("p.faint", {}, finding.summary), field("Why is it no bug?", reason, hint)];
  ask("Reject", content, "Reject", (values) => on(finding, "reject", values), { draft: `reject ${finding.id}` });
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
  ask("Mark as a duplicate", content, "Mark", (values) => on(finding, "duplicate", values), { draft: `duplicate ${finding.id}` });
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
    return name === "steps"
      ? field("Steps, one a line", control, "For people to read. Replays and exported tests keep the actions as played.")
      : field(sentence(name), control);
  });
  let seen = finding;

  // Only what was changed here is sent, so a colleague's edit of another part meanwhile stands.
  async function save() {
    const changed = Object.keys(controls).filter((name) => controls[name].value !== before[name]);
    const parts = (value) => Object.fromEntries(changed.map((name) => [name, value(name)]));
    const wanted = parts((name) => (name === "steps" ? controls.steps.value.split("\n") : controls[name].value));
    try {
      if (changed.length > 0) await on(finding, "edit", { wanted, seen: parts((name) => seen[name]) });
    } catch (error) {
      if (error.status !== 409) throw error;
      const now = await get(`/api/findings/${finding.id}`);
      const text = (version, name) => [version[name]].flat().join("\n");
      const theirs = changed.filter((name) => text(now, name) !== text(seen, name));
      seen = { ...seen, ...parts((name) => now[name]) };
      const lines = theirs.map((name) => `${sentence(name)} now reads: ${text(now, name)}`);
      throw new Error([error.message, ...lines, "Yours is not saved. Save again to replace theirs."].join("\n"));
    }
  }

  ask("Edit", content, "Save", save, { draft: `edit ${finding.id}` });
}

/** A verdict that is still on its way is the one meant, and if that fails, none is. */
export async function undoLatest() {
  if (underWay && !(await underWay)) return;
  if (given.length > 0) return undo(given.at(-1));
  toast("Nothing to undo in this tab. Older verdicts are in each finding's history.");
}

export async function undo(id) {
  if (undoing) return;
  undoing = true;
  const forget = () => (given = given.filter((other) => other !== id));
  try {
    const verdict = await post(`/api/verdicts/${encodeURIComponent(id)}/undo`);
    forget();
    gesture = { name: "", at: -Infinity };
    toast(h("span", {}, `Undone. ${told(verdict)}`));
    go(route().page === "inbox" && verdict.decision.type !== "mute" ? { id: verdict.subject.id } : {});
  } catch (error) {
    // Only a refusal means that it is gone. After any other failure it stands, and is still the next to undo.
    if (error.status === 400) forget();
    toast(h("span", {}, error.status === 400 ? error.message : `Not undone. ${error.message}`));
  } finally {
    undoing = false;
  }
}

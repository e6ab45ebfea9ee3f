// Files a finding. Nothing is sent to a tracker until its preview for that very address has been shown.
import { get, post } from "./api.js";
import { ask, complain, toast } from "./dialog.js";
import { field, fill, h } from "./dom.js";

const FORMS = "github:OWNER/REPO, gitlab:GROUP/PROJECT, bugzilla:https://HOST/PRODUCT or jira:https://HOST/KEY";

export function file(finding) {
  const to = h("input", { name: "to", required: true, value: sessionStorage.tracker, spellcheck: "false" });
  const labels = h("input", { name: "labels" });
  const preview = h("div.preview", { "aria-live": "polite" });
  const waiting = h("p.note", { hidden: true });
  let previewed;
  let attempt;

  async function send(body) {
    attempt = crypto.getRandomValues(new Uint32Array(4)).join("-");
    const start = Date.now();
    const tick = () => fill(waiting, `Waiting for the tracker: ${Math.round((Date.now() - start) / 1000)} s.`);
    const timer = setInterval(tick, 1000);
    tick();
    waiting.hidden = false;
    try {
      const issue = await post(`/api/findings/${finding.id}/file`, { ...body, attempt });
      if (issue.cancelled) return false;
      filed(issue);
    } finally {
      attempt = undefined;
      waiting.hidden = true;
      clearInterval(timer);
    }
  }

  async function submit(values) {
    const body = { to: values.to, labels: values.labels.split(",").map((label) => label.trim()).filter(Boolean) };
    if (previewed === values.to) return send(body);
    const draft = await post(`/api/findings/${finding.id}/preview`, body);
    if (to.value === values.to) {
      fill(preview, shown(draft));
      previewed = sessionStorage.tracker = values.to;
      confirm.textContent = "File it";
    }
    return false;
  }

  async function stop() {
    if (!attempt) return true;
    const { cancelled } = await post(`/api/filings/${attempt}/cancel`);
    if (cancelled) toast("Cancelled. Nothing was filed.");
    return cancelled;
  }

  const fields = [field("Tracker", to, FORMS), field("Labels", labels, "Optional, separated by commas.")];
  const options = { draft: `file ${finding.id}`, stop };
  const { form, confirm } = ask("File to a tracker", [fields, preview, waiting], "Preview", submit, options);

  to.addEventListener("input", () => {
    previewed = undefined;
    confirm.textContent = "Preview";
    fill(preview);
  });
  // The second click of a double click on "Preview" must not file.
  confirm.addEventListener("click", (event) => event.detail > 1 && event.preventDefault());
  // Enter in a field asks for the preview, but only the button itself files.
  form.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.repeat || (previewed && event.target.matches("input")))) {
      event.preventDefault();
      confirm.focus();
    }
  });
  get("/api/pulse").then(({ tracker }) => {
    to.value ||= tracker;
    if (to.value && !previewed && document.activeElement === to) form.requestSubmit();
  }, complain);
}

function shown(draft) {
  return [
    h("p.label", {}, `What ${draft.target} will get, in ${draft.markup}`),
    h("h3", {}, draft.title),
    h("pre", { tabindex: 0 }, draft.body),
    draft.attachments.length > 0 && h("p.faint", {}, `Attached: ${draft.attachments.join(", ")}`),
    draft.notes.map((note) => h("p.note.warning", {}, note)),
  ];
}

function filed(issue) {
  toast(h("span", {}, `${issue.created ? "Filed" : "Already filed"} as ${issue.source}. ${issue.notes.join(" ")}`));
  dispatchEvent(new CustomEvent("verdict"));
}

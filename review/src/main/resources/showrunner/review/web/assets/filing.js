// Files a finding. Nothing is sent to a tracker until its preview for that very address has been shown.
import { get, post } from "./api.js";
import { ask, toast } from "./dialog.js";
import { field, fill, h } from "./dom.js";

const FORMS = "github:OWNER/REPO, gitlab:GROUP/PROJECT, bugzilla:https://HOST/PRODUCT or jira:https://HOST/KEY";

export function file(finding) {
  const to = h("input", { name: "to", required: true, value: sessionStorage.tracker, spellcheck: "false" });
  const labels = h("input", { name: "labels" });
  const preview = h("div.preview", { "aria-live": "polite" });
  let previewed;

  const content = [field("Tracker", to, FORMS), field("Labels", labels, "Optional, separated by commas."), preview];
  const { form, confirm } = ask("File to a tracker", content, "Preview", async (values) => {
    const body = { to: values.to, labels: values.labels.split(",").map((label) => label.trim()).filter(Boolean) };
    if (previewed === values.to) return filed(await post(`/api/findings/${finding.id}/file`, body));
    const draft = await post(`/api/findings/${finding.id}/preview`, body);
    if (to.value === values.to) {
      fill(preview, shown(draft));
      previewed = sessionStorage.tracker = values.to;
      confirm.textContent = "File it";
    }
    return false;
  });

  to.addEventListener("input", () => {
    previewed = undefined;
    confirm.textContent = "Preview";
    fill(preview);
  });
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
  });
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

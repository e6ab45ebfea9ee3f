// Modal dialogs and passing messages.
import { button, fill, h, message } from "./dom.js";
import { keepDraft } from "./drafts.js";

const TOAST_MILLIS = 8000;
const TOO_LATE = "It has been sent, and cannot be cancelled now. You will be told how it ends, also if you close this.";
let toastTimer;

export function toast(...content) {
  const holder = document.getElementById("toast");
  fill(holder, h("p", {}, content));
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => holder.matches(":hover, :focus-within") || fill(holder), TOAST_MILLIS);
}

export function complain(error) {
  toast(h("span", {}, message(error.message)));
}

export function modal(dialog) {
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * A form in a dialog. If submit fails, the dialog shows why and keeps what was typed; if it gives false, it stays open.
 * With no verb, the dialog only informs.
 *
 * @param draft names the form, so that what was typed is there again when it is next opened
 * @param stop is asked to stop a submit that is under way, and tells whether it did
 */
export function ask(title, content, verb, submit, { draft, stop = async () => false } = {}) {
  const problem = h("p.note.error", { role: "alert", hidden: true });
  const confirm = verb && h("button.primary", { type: "submit" }, verb);
  const leave = button(verb ? "Cancel" : "Close", cancel);
  const buttons = h("div.buttons", {}, leave, confirm);
  const form = h("form", { onsubmit, onkeydown }, h("h2", {}, title), content, problem, buttons);
  const kept = draft && keepDraft(form, draft);
  if (kept?.notice) problem.before(kept.notice);
  const dialog = modal(h("dialog.card", { "aria-label": title, oncancel: cancel }, form));
  let stopped = false;
  let tooLate = false;

  function onkeydown(event) {
    if (confirm && event.key === "Enter" && (event.ctrlKey || event.metaKey)) form.requestSubmit();
  }

  function tell(text) {
    fill(problem, message(text));
    problem.hidden = false;
    if (!dialog.open) complain({ message: text });
  }

  async function cancel(event) {
    if (!form.ariaBusy || tooLate) return dialog.close();
    event.preventDefault();
    try {
      stopped = await stop();
    } catch (error) {
      return tell(`It could not be cancelled. ${error.message}`);
    }
    if (stopped) return dialog.close();
    if (!form.ariaBusy) return;
    tooLate = true;
    leave.textContent = "Close";
    tell(TOO_LATE);
  }

  async function onsubmit(event) {
    event.preventDefault();
    if (form.ariaBusy) return;
    form.ariaBusy = "true";
    problem.hidden = true;
    try {
      if ((await submit(Object.fromEntries(new FormData(form)))) === false) return;
      if (kept) kept.forget();
      dialog.close();
    } catch (error) {
      if (!stopped) tell(error.message);
    } finally {
      form.ariaBusy = null;
      tooLate = false;
      leave.textContent = "Cancel";
    }
  }

  return { form, confirm };
}

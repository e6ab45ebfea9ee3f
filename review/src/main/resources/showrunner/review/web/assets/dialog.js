// Modal dialogs and passing messages.
import { button, fill, h } from "./dom.js";

const TOAST_MILLIS = 8000;
let toastTimer;

export function toast(...content) {
  const holder = document.getElementById("toast");
  fill(holder, h("p", {}, content));
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => holder.matches(":hover, :focus-within") || fill(holder), TOAST_MILLIS);
}

export function complain(error) {
  toast(error.message);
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
 */
export function ask(title, content, verb, submit) {
  const problem = h("p.note.error", { role: "alert", hidden: true });
  const confirm = verb && h("button.primary", { type: "submit" }, verb);
  const form = h(
    "form",
    { onsubmit, onkeydown },
    h("h2", {}, title),
    content,
    problem,
    h("div.buttons", {}, button(verb ? "Cancel" : "Close", () => dialog.close()), confirm),
  );
  const dialog = modal(h("dialog.card", { "aria-label": title }, form));

  function onkeydown(event) {
    if (confirm && event.key === "Enter" && (event.ctrlKey || event.metaKey)) form.requestSubmit();
  }

  async function onsubmit(event) {
    event.preventDefault();
    if (form.ariaBusy) return;
    form.ariaBusy = "true";
    problem.hidden = true;
    try {
      if ((await submit(Object.fromEntries(new FormData(form)))) !== false) dialog.close();
    } catch (error) {
      problem.textContent = error.message;
      problem.hidden = false;
      if (!dialog.open) complain(error);
    } finally {
      form.ariaBusy = null;
    }
  }

  return { form, confirm };
}

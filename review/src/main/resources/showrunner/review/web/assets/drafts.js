// Keeps what is typed into a form until it is submitted, so that closing its dialog or reloading the page loses nothing.
import { button, h } from "./dom.js";

/**
 * Restores the form's draft, if there is one.
 * @returns notice, an element that says so, or false; and forget(), for when the form has been submitted
 */
export function keepDraft(form, name) {
  const key = `draft ${name}`;
  const controls = [...form.elements].filter((control) => control.name);
  const initial = new Map(controls.map((control) => [control, control.value]));
  const draft = JSON.parse(sessionStorage.getItem(key) ?? "{}");
  const restored = controls.filter((control) => Object.hasOwn(draft, control.name));
  const forget = () => sessionStorage.removeItem(key);

  form.addEventListener("input", () => {
    const changed = controls.filter((control) => control.value !== initial.get(control));
    const entries = changed.map((control) => [control.name, { typed: control.value, over: initial.get(control) }]);
    sessionStorage.setItem(key, JSON.stringify(Object.fromEntries(entries)));
  });
  restored.forEach((control) => (control.value = draft[control.name].typed));

  function discard() {
    restored.forEach((control) => (control.value = initial.get(control)));
    form.dispatchEvent(new Event("input"));
    notice.remove();
    restored[0].focus();
  }

  const changedSince = restored
    .filter((control) => draft[control.name].over !== initial.get(control))
    .map((control) => `\nSomeone has changed "${control.name}" since, to: ${initial.get(control)}`);
  const notice =
    restored.length > 0 &&
    h("p.note.draft", {}, h("span", {}, "This is what you typed earlier.", changedSince), button("Discard", discard, { tone: "small" }));
  return { notice, forget };
}

// Single-key shortcuts. They rest while a person types, and can be turned off for those who dictate.
import { ask } from "./dialog.js";
import { h } from "./dom.js";

const REPEATABLE = ["j", "k", ",", "."];
const LEGEND = [
  ["j k", "Next or previous finding"],
  ["a", "Accept"],
  ["r", "Reject, with a reason"],
  ["d", "Mark as a duplicate"],
  ["x", "Mark as fixed"],
  ["e", "Edit the text"],
  ["u", "Undo"],
  ["f", "File to a tracker"],
  ["p", "Play or pause the filmstrip"],
  [", .", "Previous or next picture"],
  ["/", "Search"],
  ["Esc", "Leave the search"],
  ["1 2 3 4", "Inbox, runs, graph, app map"],
  ["t", "Light or dark"],
];

/** @param bindings gives the function of each key at this moment */
export function listenForKeys(bindings) {
  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return;
    if (event.target.matches("input, textarea, select")) {
      if (event.key === "Escape" || (event.target.type === "search" && event.key === "Enter")) {
        // Escape would also empty a search field.
        event.preventDefault();
        event.target.blur();
        document.querySelector(".detail")?.focus({ preventScroll: true });
      }
      return;
    }
    const action = bindings()[event.key];
    if (!action || localStorage.keysOff || (event.repeat && !REPEATABLE.includes(event.key))) return;
    event.preventDefault();
    action();
  });
}

export function showKeys() {
  const toggle = h("input", {
    type: "checkbox",
    checked: !localStorage.keysOff,
    onchange: () => (localStorage.keysOff = toggle.checked ? "" : "yes"),
  });
  const rows = LEGEND.map(([keys, meaning]) => [
    h("dt", {}, keys.split(" ").map((key) => h("kbd", {}, key))),
    h("dd", {}, meaning),
  ]);
  ask("Keyboard", [h("dl.legend", {}, rows), h("label", {}, toggle, " Use these shortcuts")]);
}

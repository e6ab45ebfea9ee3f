// Builds elements. A string always becomes a text node, so text from apps, trackers and models is never markup.

/** @param name a tag with its classes, such as "p.note.warning" */
export function h(name, attributes, ...children) {
  return build((tag) => document.createElement(tag), name, attributes, children);
}

export function svg(name, attributes, ...children) {
  return build((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag), name, attributes, children);
}

function build(create, name, attributes, children) {
  const [tag, ...classes] = name.split(".");
  const element = create(tag);
  element.classList.add(...classes);
  for (const [key, value] of Object.entries(attributes)) {
    if (key.startsWith("on")) element.addEventListener(key.slice(2), value);
    else if (key.startsWith("aria-") && value != null) element.setAttribute(key, value);
    else if (value != null && value !== false) element.setAttribute(key, value === true ? "" : value);
  }
  element.append(...present(children));
  return element;
}

function present(children) {
  return children.flat(Infinity).filter((child) => child != null && child !== false && child !== "");
}

/** Replaces what an element holds. The focus stays on the control with the same data-key, if there is one. */
export function fill(parent, ...children) {
  const key = parent.contains(document.activeElement) && document.activeElement.dataset.key;
  parent.replaceChildren(...present(children));
  if (key) parent.querySelector(`[data-key="${CSS.escape(key)}"]`)?.focus({ preventScroll: true });
}

export function button(label, onclick, { key = label, shortcut, tone, ...attributes } = {}) {
  return h(
    tone ? `button.${tone}` : "button",
    { type: "button", onclick, "data-key": key, "aria-keyshortcuts": shortcut, ...attributes },
    label,
    shortcut && h("kbd", { "aria-hidden": true }, shortcut),
  );
}

/** Passes over the second click of a double click, which may land on a button that the first has put there. */
export function singleClick(action) {
  return (event) => event.detail > 1 || action();
}

export function field(label, control, hint) {
  return h("label.field", {}, h("span", {}, label), control, hint && h("small.faint", {}, hint));
}

/** @param choices pairs of value and label */
export function options(choices, chosen) {
  return choices.map(([value, label]) => h("option", { value, selected: value === chosen }, label));
}

export function badge(label, tone = label) {
  return h(`span.badge.${tone}`, {}, label);
}

/** A message of the server's, whose commands stand in backticks. */
export function message(text) {
  return text.split(/`([^`\n]+)`/).map((part, i) => (i % 2 === 1 ? h("code", {}, part) : part));
}

export function empty(title, ...explanation) {
  return h("div.empty", {}, h("h2", {}, title), h("p.faint", {}, explanation));
}

/** The names of tracker issues, each a link if the server has vouched for an address. */
export function sources(names, links, most = 5) {
  const named = names.map((title) => {
    const short = /^https?:/.test(title) ? title : title.slice(title.lastIndexOf("/") + 1);
    return Object.hasOwn(links, title)
      ? h("a.source", { title, href: links[title], target: "_blank", rel: "noreferrer" }, short)
      : h("span.source", { title }, short);
  });
  const more = names.length > most && button(`and ${names.length - most} more`, showAll, { tone: "source" });
  function showAll() {
    more.replaceWith(...named.slice(most));
    named[most].focus();
  }
  return h("span.sources", {}, named.slice(0, most), more);
}

// The page and what is chosen on it live in the address, as in "#inbox?kind=crash&id=0a1b", so a reload keeps them.

export function route() {
  const [page, query] = location.hash.slice(1).split("?");
  return { page: page || "inbox", ...Object.fromEntries(new URLSearchParams(query)) };
}

/** The address of the present page with these changes. An empty value is dropped. */
export function href(changes) {
  const { page, ...state } = { ...route(), ...changes };
  const query = new URLSearchParams(Object.entries(state).filter(([, value]) => value)).toString();
  return `#${page}${query && "?"}${query}`;
}

/** Goes there at once, adding nothing to the browser's history. */
export function go(changes) {
  history.replaceState(null, "", href(changes));
  dispatchEvent(new HashChangeEvent("hashchange"));
}

/** A listener that puts a field's text into the address once the typing pauses. */
export function typedInto(name) {
  let timer;
  return ({ target }) => {
    clearTimeout(timer);
    const typed = target.value;
    timer = setTimeout(() => target.isConnected && go({ [name]: typed, id: "" }), 180);
  };
}

// The shell: which page is shown, the keyboard, the colour scheme, and the pulse that keeps all of it live.
import { get } from "./api.js";
import { graphPage } from "./graph.js";
import { inboxPage } from "./inbox.js";
import { listenForKeys, showKeys } from "./keys.js";
import { mapPage } from "./map.js";
import { route } from "./route.js";
import { runsPage } from "./runs.js";
import { undoLatest } from "./verdicts.js";

const PULSE_MILLIS = 1000;
const PAGES = new Map(Object.entries({ inbox: inboxPage, runs: runsPage, graph: graphPage, map: mapPage }));
const root = document.documentElement;

// A page has an element, update(), which brings it in line with the address and the server, and perhaps keys,
// advance(verdict), and watch(), which looks at each beat for changes that the pulse does not tell of.
let page;
let pageName;
let stamp;

function show() {
  const name = PAGES.has(route().page) ? route().page : "inbox";
  if (name !== pageName) {
    pageName = name;
    page = PAGES.get(name)();
    document.querySelector("main").replaceChildren(page.element);
    for (const link of document.querySelectorAll(".top nav a")) {
      link.ariaCurrent = link.hash === `#${name}` ? "page" : null;
      if (link.ariaCurrent) document.title = `${link.textContent} · Showrunner`;
    }
  }
  page.update();
}

async function beat() {
  const pulse = await get("/api/pulse").catch(() => null);
  document.getElementById("offline").hidden = pulse !== null;
  document.getElementById("live").hidden = !pulse?.live.length;
  if (pulse && pulse.stamp !== stamp) page.update();
  else if (pulse) page.watch?.();
  stamp = pulse?.stamp;
  setTimeout(beat, PULSE_MILLIS);
}

function switchTheme() {
  const dark = root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  root.dataset.theme = localStorage.theme = dark ? "light" : "dark";
}

if (localStorage.theme) root.dataset.theme = localStorage.theme;
document.getElementById("theme").addEventListener("click", switchTheme);
document.getElementById("help").addEventListener("click", showKeys);
addEventListener("hashchange", show);
addEventListener("verdict", ({ detail }) => {
  if (detail) page.advance?.(detail);
  page.update();
});
listenForKeys(() => ({
  ...Object.fromEntries([...PAGES.keys()].map((name, i) => [i + 1, () => (location.hash = name)])),
  "/": () => document.querySelector("input[type=search]")?.focus(),
  "?": showKeys,
  t: switchTheme,
  u: undoLatest,
  ...page.keys,
}));
show();
beat();

// What the page calls things.

export const KINDS = {
  crash: "crash",
  anr: "freeze (ANR)",
  functional: "functional bug",
  display: "display bug",
  suggestion: "suggestion",
};

export function count(number, noun) {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}

export function percent(share) {
  return `${Math.round(share * 100)}%`;
}

export function when(instant) {
  return new Date(instant).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}

export function sentence(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function decided(decision) {
  return {
    accept: "accepted",
    reject: "rejected",
    duplicate: "marked as a duplicate",
    fixed: "marked as fixed",
    edit: "edited",
    filed: "filed",
    mute: decision.muted ? "muted" : "unmuted",
  }[decision.type];
}

// Talks to the server. A refusal becomes an Error whose message is fit to show, with the status if there was an answer.
import { sentence } from "./words.js";

const token = new URLSearchParams(location.search).get("token") ?? "";

export function address(path, parameters = {}) {
  return `${path}?${new URLSearchParams({ ...parameters, token })}`;
}

export async function get(path, parameters) {
  return (await request(address(path, parameters))).json();
}

export async function post(path, body = {}) {
  const init = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  return (await request(address(path), init)).json();
}

/** Gives what the person should know before using the file; often nothing. */
export async function download(path, parameters) {
  const response = await request(address(path, parameters));
  const link = document.createElement("a");
  link.download = response.headers.get("Content-Disposition").match(/filename="(.*)"/)[1];
  link.href = URL.createObjectURL(await response.blob());
  link.click();
  URL.revokeObjectURL(link.href);
  return decodeURIComponent(response.headers.get("Export-Notes") ?? "");
}

/**
 * Feeds one part of the page. It draws only an answer to the present question, never one that is older than what is
 * drawn, and only if it differs from that, so a live update disturbs nothing that has not changed.
 * Asking gives whether the part now shows an answer to that question.
 */
export function feed(draw, fail) {
  let asked = 0;
  let answered = 0;
  let present;
  let drawn;
  return async (path, parameters) => {
    const turn = ++asked;
    const question = (present = address(path, parameters));
    const { answer, error } = await get(path, parameters).then(
      (answer) => ({ answer }),
      (error) => ({ error }),
    );
    if (question !== present || turn < answered) return false;
    answered = turn;
    const text = JSON.stringify([question, answer, error?.message]);
    if (text !== drawn) error ? fail(error) : draw(answer);
    drawn = text;
    return !error;
  };
}

async function request(url, init) {
  const response = await fetch(url, init).catch(() => {
    throw new Error("The server does not answer.");
  });
  if (!response.ok) {
    const said = (await response.text()) || `the server failed (HTTP ${response.status}).`;
    throw Object.assign(new Error(sentence(said)), { status: response.status });
  }
  return response;
}

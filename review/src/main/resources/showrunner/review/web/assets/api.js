// Talks to the server. A refusal becomes an Error whose message is fit to show.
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

export async function download(path) {
  const response = await request(address(path));
  const link = document.createElement("a");
  link.download = response.headers.get("Content-Disposition").match(/filename="(.*)"/)[1];
  link.href = URL.createObjectURL(await response.blob());
  link.click();
  URL.revokeObjectURL(link.href);
}

/**
 * Feeds one part of the page. It draws only the answer to the latest question, and only if that differs from what is
 * drawn, so a live update disturbs nothing that has not changed.
 */
export function feed(draw, fail) {
  let latest = 0;
  let drawn;
  return async (path, parameters) => {
    const turn = ++latest;
    let answer;
    try {
      answer = await get(path, parameters);
    } catch (error) {
      if (turn === latest) {
        drawn = undefined;
        fail(error);
      }
      return;
    }
    const text = JSON.stringify([parameters, answer]);
    if (turn === latest && text !== drawn) {
      drawn = text;
      draw(answer);
    }
  };
}

async function request(url, init) {
  const response = await fetch(url, init).catch(() => {
    throw new Error("The server does not answer.");
  });
  if (!response.ok) throw new Error(sentence(await response.text()));
  return response;
}

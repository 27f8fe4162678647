// The game itself runs in Java. Every address is relative, since the page's own path holds the secret.

let last = Promise.resolve();

async function answer(path, options) {
  const response = await fetch(path, options);
  if (!response.ok) {
    throw new Error((await response.text()).trim() || `The answer to ${path} was ${response.status}.`);
  }
  return response.json();
}

/** Sends requests one at a time, so that none overtakes another. */
function post(path, body = {}) {
  const options = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const reply = last.then(() => answer(path, options));
  last = reply.catch(() => {});
  return reply;
}

export const server = {
  game: () => answer("game"),
  start: () => post("start"),
  tick: (pressed) => post("tick", { pressed }),
  quit: () => post("quit"),
};

// The game itself runs in Java. Every address is relative, since the page's own path holds the secret.

/** The server listens only to the page that joined last. */
const headers = { "Content-Type": "application/json", "Playmark-Page": crypto.randomUUID() };

export class TakenOver extends Error {}

let last = Promise.resolve();
let decode = Renderer.decoder();

async function answer(path, options) {
  const response = await fetch(path, options);
  if (!response.ok) {
    throw new Error((await response.text()).trim() || `The answer to ${path} was ${response.status}.`);
  }
  const json = await response.json();
  if (json.takenOver) {
    throw new TakenOver();
  }
  return json;
}

/** Sends requests one at a time, so that none overtakes another. */
function post(path, body = {}) {
  const options = { method: "POST", headers, body: JSON.stringify(body) };
  const reply = last.then(() => answer(path, options));
  last = reply.catch(() => {});
  return reply;
}

/** Frames come as changes, each from the one before it in the same game. */
const whole = (turn) => ({ ...turn, frames: decode(turn.frames) });

function started(turn) {
  if (turn.refusal) {
    return turn;
  }
  decode = Renderer.decoder();
  return whole(turn);
}

/** A start or a choice of level that cannot be had is answered with {refusal}, which is its reason. */
export const server = {
  game: () => answer("game"),
  /** Takes the game from any other page. The answer has its latest frame, unless it is `over`. */
  join: () => post("join").then(started),
  abandon: () => post("abandon"),
  start: (options = {}) => post("start", { options }).then(started),
  /** `input` is {pressed, held, pointer: {x, y, clicked}, ticks}, of which only `pressed` is needed. */
  tick: (input) => post("tick", input).then(whole),
  /** With no bytes, it is the levels folder's file of that name. */
  level: (name, base64) => post("level", { name, base64 }),
  quit: () => post("quit"),
};

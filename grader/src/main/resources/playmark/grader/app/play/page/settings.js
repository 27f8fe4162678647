// The controls for a game's options and for its level. What is chosen lasts from match to match.

import { byId, element } from "./dom.js";
import { server } from "./server.js";

/** One byte over the limit is enough for the server to refuse a file, however large it is. */
async function base64(file, limit) {
  const bytes = new Uint8Array(await file.slice(0, limit + 1).arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

function row(label, ...controls) {
  const made = element("div.setting", element("span", label), element("div.choices", ...controls));
  made.setAttribute("role", "group");
  made.setAttribute("aria-label", label);
  return made;
}

/** After a click the keys belong to the screen again. Keyboard users keep their place. */
const handBack = (event) => event.detail > 0 && setTimeout(() => byId("menu").focus({ preventScroll: true }));

export function createSettings(game, guarded) {
  const chosen = { ...game.options };
  const level = { name: game.chosenLevel, fromDisk: game.uploadedLevel || !game.levelFiles.includes(game.chosenLevel) };

  function setting({ option, label, choices }) {
    // A value from the command line may be one that the screen does not offer.
    const offered = choices.some(([value]) => String(value) === chosen[option]);
    const radios = [...choices, ...(offered ? [] : [[chosen[option], chosen[option]]])].map(([value, name]) => {
      const radio = Object.assign(element("input"), { type: "radio", name: option, value });
      radio.checked = radio.value === chosen[option];
      radio.addEventListener("change", () => (chosen[option] = radio.value));
      const choice = element("label", radio, String(name));
      choice.addEventListener("click", handBack);
      return choice;
    });
    return row(label, ...radios);
  }

  function chooser({ label }, resized) {
    const list = element("select");
    const disk = Object.assign(element("input"), { type: "file" });
    const refusal = element("p.refusal");
    list.setAttribute("aria-label", label);
    refusal.setAttribute("role", "alert");

    function fill(reason = "") {
      const own = game.levelFiles.map((name) => new Option(name, name, false, !level.fromDisk && name === level.name));
      const other = game.levelFiles.includes(level.name) ? `${level.name} (from disk)` : level.name || "None";
      list.replaceChildren(...own, ...(level.fromDisk ? [new Option(other, "", false, true)] : []));
      refusal.textContent = reason;
    }

    async function choose(name, bytes) {
      const answer = await server.level(name, bytes);
      if (!answer.refusal) {
        Object.assign(level, { name, fromDisk: bytes !== undefined });
      }
      fill(answer.refusal);
      resized();
      if (answer.refusal) {
        refusal.scrollIntoView({ block: "nearest" });
      }
    }

    list.addEventListener("change", () => list.value && guarded(() => choose(list.value)));
    disk.addEventListener("change", async () => {
      const [file] = disk.files;
      const bytes = file && (await base64(file, game.largestLevel).catch(() => null));
      // Emptied, so that the same file can be chosen again once it is mended.
      disk.value = "";
      if (bytes === null) {
        fill(`${file.name}: cannot be read`);
      } else if (file) {
        guarded(() => choose(file.name, bytes));
      }
    });
    const browse = element("label", disk, "From disk…");
    browse.addEventListener("click", handBack);
    fill();
    return [row(label, list, browse), refusal];
  }

  return {
    chosen: () => ({ ...chosen }),

    /** The elements for a screen's `settings` and `levels`. `resized` is called when they have changed in height. */
    controls({ settings = [], levels }, resized) {
      const rows = [...settings.map(setting), ...(levels ? chooser(levels, resized) : [])];
      return rows.length ? [element("div.settings", ...rows)] : [];
    },
  };
}

const QUIET_MILLIS = 800;
/** Whoever is still pressing after so long has read the screen, and means it. */
const LONGEST_MILLIS = 3000;

/**
 * Players are still hammering their keys when a match ends, and must not dismiss its result unread. This acts once the
 * keyboard has been quiet for a moment, and gives the function that calls it off.
 */
export function afterQuiet(action) {
  let quiet = setTimeout(act, QUIET_MILLIS);
  const longest = setTimeout(act, LONGEST_MILLIS);

  function postpone() {
    clearTimeout(quiet);
    quiet = setTimeout(act, QUIET_MILLIS);
  }

  function cancel() {
    [quiet, longest].forEach((timer) => clearTimeout(timer));
    removeEventListener("keydown", postpone);
  }

  function act() {
    cancel();
    action();
  }

  addEventListener("keydown", postpone);
  return cancel;
}

"use strict";

// Unfolds whatever the address points at, so that report.html#ID shows that failure or source line wherever it is.
function reveal(hash) {
  let target;
  try {
    target = document.getElementById(decodeURIComponent(hash.slice(1)));
  } catch {
    return;
  }
  if (!target) {
    return;
  }
  for (let fold = target.closest("details"); fold; fold = fold.parentElement.closest("details")) {
    fold.open = true;
  }
  // What lies above must have its full height before the page scrolls.
  document.dispatchEvent(new Event("unfolded"));
  const handle = target.matches("details") ? target.querySelector("summary") : target;
  if (handle === target) {
    handle.tabIndex = -1;
  }
  handle.focus({ preventScroll: true });
  target.scrollIntoView({ block: target.matches("li") ? "center" : "start" });
}

addEventListener("hashchange", () => reveal(location.hash));
addEventListener("load", () => reveal(location.hash));
document.addEventListener("click", (event) => {
  // Following the same link twice changes no hash.
  if (location.hash && event.target.closest("a")?.hash === location.hash) {
    reveal(location.hash);
  }
});

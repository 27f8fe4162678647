"use strict";

function unfold(target) {
  for (let fold = target.closest("details"); fold; fold = fold.parentElement.closest("details")) {
    fold.open = true;
  }
  // What lies above must have its full height before the page scrolls.
  document.dispatchEvent(new Event("unfolded"));
}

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
  unfold(target);
  const handle = target.matches("details") ? target.querySelector("summary") : target;
  if (handle === target) {
    handle.tabIndex = -1;
  }
  handle.focus({ preventScroll: true });
  target.scrollIntoView({ block: target.matches("li") ? "center" : "start" });
}

// An entry of the history remembers the link by which it was left, so that Back returns there.
addEventListener("hashchange", () => {
  const link = document.links[history.state?.leftBy];
  if (link) {
    unfold(link);
    link.focus();
  } else {
    reveal(location.hash);
  }
});
addEventListener("load", () => reveal(location.hash));
document.addEventListener("click", (event) => {
  const link = event.target.closest("a");
  // Following the same link twice changes no hash.
  if (link?.hash === location.hash) {
    reveal(location.hash);
  } else if (link) {
    history.replaceState({ leftBy: [...document.links].indexOf(link) }, "");
  }
});

"use strict";
// Shows one slide at a time. Without it a page shows them all, one below the other.
// `targets` tells, by the id of each button, where it leads from a slide, and `keys` which button each key presses.
// A page is XML too, so its scripts have no ampersand and no less-than sign.
function navigate(slides, targets, keys, onShown) {
  let current = 0;
  const leadsAway = name => targets[name](current) in slides ? targets[name](current) !== current : false;

  function show(index) {
    const before = current;
    current = index;
    slides.forEach((slide, place) => slide.hidden = place !== current);
    for (const name in targets) document.getElementById(name).setAttribute("aria-disabled", !leadsAway(name));
    onShown(slides[current], current - before);
  }

  function go(name) {
    if (leadsAway(name)) show(targets[name](current));
  }

  for (const name in targets) document.getElementById(name).onclick = () => go(name);
  document.onkeydown = event => {
    if (!keys[event.key] || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    go(keys[event.key]);
  };
  document.querySelector("nav").hidden = false;
  show(0);
}

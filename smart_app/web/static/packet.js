// The packet's page works without this. It adds the copy buttons.
"use strict";

document.documentElement.classList.add("can-copy");
document.addEventListener("click", async ({ target: button }) => {
  if (!button.matches("[data-copy-text]")) return;
  const label = (button.dataset.label ??= button.textContent);
  try {
    await navigator.clipboard.writeText(button.dataset.copyText);
    button.textContent = "Copied";
  } catch {
    button.textContent = "Not allowed: select it"; // as in an EHR's frame
  }
  setTimeout(() => { button.textContent = label; }, 1500);
});

// What is built is what the person sees typed, and not what the page was loaded with.
document.querySelector("[data-build]")?.addEventListener("submit", ({ target }) => {
  for (const [name, value] of new FormData(document.getElementById("words"))) {
    if (target.elements[name]) target.elements[name].value = value;
  }
});

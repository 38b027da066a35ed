// Every page works without this. It keeps the letter in place while evidence opens beside it.
"use strict";

let latest = 0;
let opener = null;

async function showEvidence(origin, url, options) {
  const mine = ++latest;
  const panel = document.getElementById("evidence");
  panel.setAttribute("aria-busy", "true");
  let page = null;
  try {
    const reply = await fetch(url, options);
    page = new DOMParser().parseFromString(await reply.text(), "text/html");
  } catch {
    // Said below: what the panel showed before must not pass for the answer.
  }
  if (mine !== latest) return;
  const answer = page?.querySelector("#evidence, #error");
  panel.replaceChildren(...(answer?.childNodes ?? ["Chartproof could not be reached. Try again."]));
  panel.removeAttribute("aria-busy");
  const trail = page?.querySelector("#trail table");
  if (trail) document.querySelector("#trail table").replaceWith(trail);
  for (const link of document.querySelectorAll("a.cite")) link.classList.toggle("open", link.href === url);
  if (origin.isConnected) opener = origin;
  panel.focus({ preventScroll: true });
  if (getComputedStyle(panel).position !== "sticky") panel.scrollIntoView({ block: "nearest" });
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-evidence]");
  if (link && !(event.metaKey || event.ctrlKey || event.shiftKey)) {
    event.preventDefault();
    showEvidence(link, link.href);
  }
});

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (form.matches("[data-evidence]")) {
    event.preventDefault();
    showEvidence(event.submitter, form.action, { method: "POST", body: new URLSearchParams(new FormData(form)) });
  }
});

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") opener?.focus();
});

for (const button of document.querySelectorAll("[data-print]")) {
  button.hidden = false;
  button.addEventListener("click", () => window.print());
}

for (const button of document.querySelectorAll("[data-toggle]")) {
  const part = document.getElementById(button.dataset.toggle);
  button.hidden = false;
  part.hidden = true;
  button.addEventListener("click", () => {
    part.hidden = !part.hidden;
    button.setAttribute("aria-expanded", String(!part.hidden));
    if (!part.hidden) part.querySelector("input:not([type=hidden])").focus();
  });
}

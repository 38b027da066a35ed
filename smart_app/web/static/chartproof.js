// Every page works without this. It keeps the page in place while evidence opens or an act is saved.
"use strict";

let latest = 0; // counts requests for evidence, so that a slow answer never replaces a newer one
let opener = null; // the link or button that Escape goes back to

const UNREACHED = "Chartproof could not be reached. Try again.";

// The reply and its page, or neither if the server was not reached.
async function ask(url, options) {
  try {
    const reply = await fetch(url, options);
    return { reply, page: new DOMParser().parseFromString(await reply.text(), "text/html") };
  } catch {
    return {};
  }
}

function post(form, button) {
  return ask(form.getAttribute("action"), { method: "POST", body: new URLSearchParams(new FormData(form, button)) });
}

function refusalIn(page) {
  return page?.querySelector("#here[role=alert], #error p");
}

function showAlert(form, ...words) {
  const alert = Object.assign(document.createElement("div"), { className: "banner error", role: "alert", tabIndex: -1 });
  alert.append(...words);
  form.querySelector("[role=alert]")?.remove();
  return form.appendChild(alert);
}

// Takes from a newer page the parts that an edit elsewhere on this one can change.
function refreshFrom(page) {
  for (const part of document.querySelectorAll("[data-fresh]")) {
    const fresh = page.getElementById(part.id);
    if (fresh && !part.contains(document.activeElement)) part.replaceWith(fresh);
  }
}

async function showEvidence(origin, asking) {
  const mine = ++latest;
  const panel = document.getElementById("evidence");
  panel.setAttribute("aria-busy", "true");
  const { page } = await asking;
  if (mine !== latest) return;
  const answer = page?.querySelector("#evidence, #error");
  panel.replaceChildren(...(answer?.childNodes ?? [UNREACHED]));
  panel.removeAttribute("aria-busy");
  const trail = page?.querySelector("#trail table");
  if (trail) document.querySelector("#trail table").replaceWith(trail);
  for (const link of document.querySelectorAll("a.cite")) link.classList.toggle("open", link.href === origin.href);
  if (origin.isConnected) opener = origin;
  panel.focus({ preventScroll: true });
  panel.scrollTop = 0;
  const quote = panel.querySelector(".note-text #quote");
  if (quote) quote.parentElement.scrollTop = quote.offsetTop - 60;
  if (getComputedStyle(panel).position !== "sticky") {
    // Far from its link, so the way back is offered.
    const back = Object.assign(document.createElement("button"), { className: "link", textContent: "Back to where I was" });
    back.addEventListener("click", () => opener?.focus());
    panel.append(back);
    panel.scrollIntoView({ block: "nearest" });
  }
}

// The answer is the whole page anew. It is laid so that the place of the act does not move.
async function act(form, button) {
  const main = document.querySelector("main");
  if (main.hasAttribute("aria-busy")) return;
  main.setAttribute("aria-busy", "true");
  const { reply, page } = await post(form, button);
  main.removeAttribute("aria-busy");
  const fresh = page?.querySelector("main");
  if (!reply?.ok || !fresh) {
    showAlert(form, ...(refusalIn(page)?.childNodes ?? [UNREACHED])).focus();
    return;
  }
  const top = form.closest("[data-place]")?.getBoundingClientRect().top;
  for (const fold of main.querySelectorAll("[data-fold][open]")) {
    fresh.querySelector(`[data-fold="${CSS.escape(fold.dataset.fold)}"]`)?.setAttribute("open", "");
  }
  latest++;
  main.replaceChildren(...fresh.childNodes);
  history.replaceState(null, "", reply.url);
  enhance();
  const here = document.getElementById("here") ?? main.querySelector(".verdict");
  if (here?.closest(".case") && top !== undefined) {
    const wanted = Math.max(70, Math.min(top, innerHeight - 260));
    scrollBy(0, here.getBoundingClientRect().top - wanted);
  }
  here?.focus({ preventScroll: !!here.closest(".case") });
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-evidence]");
  if (link && !(event.metaKey || event.ctrlKey || event.shiftKey)) {
    event.preventDefault();
    showEvidence(link, ask(link.href));
  }
  // After a quick answer, the second half of a double click would land on the next button.
  if (event.detail > 1 && event.target.closest("[data-act] button")) event.preventDefault();
  const pointer = event.target.closest("a[data-unfold]");
  const target = pointer && document.getElementById(pointer.hash.slice(1));
  for (const fold of target?.parentElement.querySelectorAll(":scope > details") ?? []) fold.open = true;
});

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (form.matches("[data-evidence]")) {
    event.preventDefault();
    showEvidence(event.submitter, post(form));
  } else if (form.matches("[data-act]")) {
    event.preventDefault();
    act(form, event.submitter);
  }
});

document.addEventListener("selectionchange", () => {
  const selection = getSelection();
  const note = document.querySelector("[data-select]");
  const quote = document.querySelector(".beside textarea");
  if (!note || !quote || selection.isCollapsed || !note.contains(selection.anchorNode)) return;
  const range = selection.getRangeAt(0).cloneRange();
  if (!note.contains(range.startContainer)) range.setStart(note, 0);
  if (!note.contains(range.endContainer)) range.setEnd(note, note.childNodes.length);
  quote.value = range.toString().trim();
});

document.addEventListener("change", ({ target }) => {
  if (target.matches("select[name=criterion]")) showNeeds(target);
  if (target.matches("[data-limit]")) {
    target.setCustomValidity(target.files[0]?.size > target.dataset.limit ? target.dataset.tooLarge : "");
  }
});

function showNeeds(select) {
  const needs = select.selectedOptions[0].dataset.needs?.split(" ") ?? [];
  for (const label of select.form.querySelectorAll("[data-need]")) {
    label.hidden = label.control.disabled = !needs.includes(label.dataset.need);
  }
}

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") opener?.focus();
});

// The payer is asked once the page has come, so that the criteria never wait for it.
async function askPayer(form) {
  const card = form.closest("#eligibility");
  const status = card.querySelector("[role=status]");
  status.textContent = "Asking the payer…";
  form.hidden = true;
  const { page } = await post(form);
  const why = refusalIn(page);
  const answer = !why && page?.querySelector("#eligibility");
  if (answer) {
    answer.querySelector("form")?.remove(); // asking again is on the eligibility page
    answer.append(card.querySelector("#to-benefits"));
    card.className = answer.className;
    card.dataset.status = answer.dataset.status;
    card.replaceChildren(...answer.childNodes);
    refreshFrom(page);
    return;
  }
  status.textContent = why?.textContent ?? UNREACHED;
  form.hidden = false;
}

function enhance() {
  document.querySelectorAll("form[data-ask]").forEach(askPayer);
  document.querySelectorAll("select[name=criterion]").forEach(showNeeds);

  for (const button of document.querySelectorAll("[data-print]")) {
    button.hidden = false;
    button.addEventListener("click", () => window.print());
  }

  for (const button of document.querySelectorAll("[data-toggle]")) {
    const part = document.getElementById(button.dataset.toggle);
    button.hidden = false;
    const show = (shown) => {
      part.hidden = !shown;
      button.setAttribute("aria-expanded", String(shown));
    };
    show(!!part.querySelector("[role=alert]"));
    button.addEventListener("click", () => {
      show(part.hidden);
      if (!part.hidden) part.querySelector("input:not([type=hidden])").focus();
    });
  }
}

enhance();
// In an EHR's frame the browser ignores `autofocus`.
document.getElementById("here")?.focus();

// A form[data-autosave] saves itself. Each field's `shown_` twin says what the server last had.
// It builds on chartproof.js.
"use strict";

const drafts = new WeakMap();

function draftOf(form) {
  if (!drafts.has(form)) {
    const status = Object.assign(document.createElement("span"), { className: "quiet saved", role: "status" });
    form.append(status);
    drafts.set(form, { status, timer: null, sending: Promise.resolve(), unsaved: false, stopped: false });
  }
  return drafts.get(form);
}

async function send(form, draft) {
  if (!draft.unsaved || draft.stopped) return;
  const sent = new URLSearchParams(new FormData(form));
  draft.unsaved = false;
  draft.busy = true;
  const { reply, page } = await ask(form.getAttribute("action"), { method: "POST", body: sent, keepalive: true });
  draft.busy = false;
  const twins = [...(page?.querySelectorAll("form[data-autosave]") ?? [])];
  for (const shown of form.querySelectorAll("[name^=shown_]")) {
    const value = sent.get(shown.name.slice("shown_".length)) ?? "";
    const held = twins.map((twin) => twin.elements[shown.name]).find(Boolean);
    // A field that was not touched keeps its twin, so that it never undoes a colleague's edit.
    if (value !== shown.value && (reply?.ok || held)) shown.value = held?.value ?? value;
  }
  form.querySelector("[role=alert]")?.remove();
  draft.status.textContent = reply?.ok ? "Saved" : "";
  if (reply?.ok) return refreshFrom(page);
  draft.unsaved = true;
  draft.stopped = reply?.status === 409; // only the Save button replaces what a colleague wrote
  showAlert(form, refusalIn(page)?.textContent ?? "This is not saved: Chartproof could not be reached.");
}

function save(form, delay) {
  const draft = draftOf(form);
  clearTimeout(draft.timer);
  draft.timer = setTimeout(() => flush(form), delay);
}

function flush(form) {
  const draft = draftOf(form);
  clearTimeout(draft.timer);
  return (draft.sending = draft.sending.then(() => send(form, draft)));
}

function pending() {
  return [...document.querySelectorAll("form[data-autosave]")].filter((form) => drafts.get(form)?.unsaved || drafts.get(form)?.busy);
}

for (const [type, delay] of [["input", 800], ["change", 0]]) {
  document.addEventListener(type, ({ target }) => {
    if (!target.form?.matches("[data-autosave]")) return;
    Object.assign(draftOf(target.form), { unsaved: true }).status.textContent = "";
    save(target.form, delay);
  });
}

// A click that leaves the page waits for what was typed.
async function afterSaving(event, again) {
  const forms = pending().filter((form) => !form.querySelector("[role=alert]"));
  if (!forms.length) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  await Promise.all(forms.map(flush));
  if (!pending().length) again();
}

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (form.matches("[data-autosave]") && !event.submitter?.name) {
    event.preventDefault();
    Object.assign(draftOf(form), { unsaved: true, stopped: false });
    flush(form);
  } else {
    afterSaving(event, () => setTimeout(() => form.requestSubmit(event.submitter)));
  }
}, true);

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href]");
  if (link) afterSaving(event, () => link.click());
}, true);

addEventListener("beforeunload", (event) => {
  if (pending().length) event.preventDefault();
});

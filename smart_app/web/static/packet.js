// The packet's page works without this. It adds the copy buttons.
for (const button of document.querySelectorAll("[data-copy-text]")) {
  const label = button.textContent;
  button.hidden = false;
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(button.dataset.copyText);
      button.textContent = "Copied";
    } catch {
      button.textContent = "Not allowed: select it"; // as in an EHR's frame
    }
    setTimeout(() => { button.textContent = label; }, 1500);
  });
}

// What is built is what the person sees typed, even if it has not saved itself yet.
document.querySelector("[data-build]")?.addEventListener("submit", ({ target }) => {
  for (const [name, value] of new FormData(document.getElementById("words"))) {
    if (target.elements[name]) target.elements[name].value = value;
  }
});

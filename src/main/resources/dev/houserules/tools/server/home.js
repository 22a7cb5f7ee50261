"use strict";
// The comparison's two lists keep their choices through a reload, a change of language and a visit to another page.
for (const list of document.querySelectorAll("select")) {
  const key = `houserules.compare.${list.name}`;
  try {
    const kept = localStorage.getItem(key);
    if ([...list.options].some((option) => option.value === kept)) list.value = kept ?? "";
    list.addEventListener("change", () => localStorage.setItem(key, list.value));
  } catch {
    // A browser that stores nothing starts from the server's choices.
  }
}

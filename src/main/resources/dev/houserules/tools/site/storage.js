// A player's figures in the browser's storage.

/** @typedef {Record<string, string>} Figures */

/**
 * A text is a figure to keep, and null one to drop. With no changes at all, every figure is dropped.
 * @typedef {{ game: string, changes: Record<string, string | null> | null }} FiguresEdit
 */

/**
 * Returns the figures after the edit; null where the browser stores nothing.
 * @param {FiguresEdit} edit
 * @returns {Figures | null}
 */
function editStoredFigures({ game, changes }) {
  const key = `houserules figures ${game}`;
  try {
    const before = new URLSearchParams(localStorage.getItem(key) ?? "");
    const figures = Object.entries(changes ? { ...Object.fromEntries(before), ...changes } : {}).flatMap(
      ([name, text]) => (text === null ? [] : [[name, text]]),
    );
    if (figures.length === 0) localStorage.removeItem(key);
    else localStorage.setItem(key, `${new URLSearchParams(figures)}`);
    return Object.fromEntries(figures);
  } catch {
    return null;
  }
}

// The figures that a player has typed, which follow them to other pages and to their next visit.

class Memory {
  /**
   * By the name of their meaning, each as a link spells it.
   * @type {Map<string, string>}
   */
  figures = new Map();
  /** False until the browser has shown that it stores anything. */
  works = false;
  /** @type {(() => void)[]} for each edit on its way to the frame, what to do on its answer */
  waiting = [];

  /** @param {string} game */
  constructor(game) {
    this.game = game;
    this.keeper = location.protocol === "file:" ? this.openKeeper() : undefined;
  }

  /** @returns {Promise<Window>} */
  openKeeper() {
    const frame = element("iframe", { src: `${document.body.dataset.root}assets/keeper.html`, hidden: true });
    addEventListener("message", ({ source, data }) => {
      if (source === frame.contentWindow) this.answered(data.figures);
    });
    document.body.append(frame);
    return new Promise((resolve) => frame.addEventListener("load", () => resolve(present(frame.contentWindow))));
  }

  /** @param {() => void} then called once the figures are those in the storage */
  read(then) {
    this.edit({}, then);
  }

  /**
   * @param {FiguresEdit["changes"]} changes
   * @param {() => void} then
   */
  edit(changes, then) {
    const edit = { game: this.game, changes };
    this.waiting.push(then);
    if (this.keeper) this.keeper.then((frame) => frame.postMessage(edit, "*"));
    else this.answered(editStoredFigures(edit));
  }

  /** @param {Figures | null} figures */
  answered(figures) {
    this.works = figures !== null;
    this.figures = new Map(Object.entries(figures ?? {}));
    this.waiting.shift()?.();
  }
}

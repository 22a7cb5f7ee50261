// The page's address, which holds the calculator's figures.

// Browsers ignore or refuse a page that rewrites its address more than 100 times in ten seconds.
const FREE_REWRITES = 40;
const REWRITE_SPAN_MILLISECONDS = 10_000;
const REWRITE_PAUSE_MILLISECONDS = 300;

/** In a link, it asks for the player's own figures in the fields that the link leaves out. */
const AND_MINE = "...";

class Address {
  /** @type {number[]} the times of the latest rewrites */
  rewrites = [];
  /** @type {number | undefined} */
  timer;

  /** The figures in it; empty where it is bare, or names a place in the page. */
  link() {
    return location.hash.includes("=") ? location.hash : "";
  }

  /** Whether the page wrote it itself from the player's figures, which may have changed since. */
  isOwn() {
    return this.link() === "" || history.state?.own === true;
  }

  /** @param {string} link */
  with(link) {
    return location.href.replace(/#.*/s, "") + link;
  }

  /**
   * @param {string} link
   * @param {boolean} own
   */
  write(link, own) {
    this.cancel();
    const now = performance.now();
    this.rewrites = this.rewrites.filter((time) => time > now - REWRITE_SPAN_MILLISECONDS);
    const pause =
      this.rewrites.length < FREE_REWRITES ? 0 : present(this.rewrites.at(-1)) + REWRITE_PAUSE_MILLISECONDS - now;
    if (pause > 0) {
      this.timer = setTimeout(() => this.write(link, own), pause);
    } else {
      this.rewrites.push(now);
      history.replaceState({ own }, "", this.with(link));
    }
  }

  cancel() {
    clearTimeout(this.timer);
  }
}

// Which of a config's events are on at a given time.

/**
 * @typedef {object} Calendar
 * @property {string | number} zone a name, or seconds ahead of UTC
 * @property {[number, number, boolean][]} events from and until, as Unix times or as seconds since Monday if weekly
 */

const DAY = 86400;
const WEEK = 7 * DAY;

/** From the start of Unix time to a Monday. */
const MONDAY = 4 * DAY;

/**
 * @param {Calendar} calendar
 * @returns {(time: number) => number[]} their positions, for a time in seconds
 */
function eventsOn({ zone, events }) {
  const shown = typeof zone === "number" ? (/** @type {number} */ time) => time + zone : clocksOf(zone);
  return (time) =>
    events.flatMap(([from, until, isWeekly], position) => {
      const now = isWeekly ? (((latestShown(shown, time) - MONDAY) % WEEK) + WEEK) % WEEK : time;
      return (from <= until ? now >= from && now < until : now >= from || now < until) ? [position] : [];
    });
}

/**
 * @param {string} timeZone
 * @returns {(time: number) => number}
 */
function clocksOf(timeZone) {
  const format = new Intl.DateTimeFormat("en", { timeZone, timeZoneName: "longOffset" });
  return (time) => {
    const [, sign, hours, minutes] = /GMT([+−-])(\d\d):(\d\d)/.exec(format.format(time * 1000)) ?? ["", "+", 0, 0];
    return time + (sign === "+" ? 60 : -60) * (Number(hours) * 60 + Number(minutes));
  };
}

/**
 * The latest time that the clocks have shown, so that putting them back starts no event twice.
 * @param {(time: number) => number} shown
 * @param {number} time
 */
function latestShown(shown, time) {
  let before = time - DAY;
  if (shown(time) - shown(before) >= DAY) return shown(time);
  // Finds the last second before they were put back.
  for (let step = 1 << 16; step > 0; step >>= 1) {
    if (before + step < time && shown(before + step) - shown(before) === step) before += step;
  }
  return Math.max(shown(time), shown(before));
}

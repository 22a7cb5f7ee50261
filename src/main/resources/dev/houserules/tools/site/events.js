// Shows the rules in force by the player's clock: a published site outlasts the events of its config.

/**
 * @typedef {object} SiteCalendarParts
 * @property {string[]} titles of the events
 * @property {Record<string, { label: string, topics: number }>} sets by the events that are on
 * @property {Topic[][]} otherTopics the contents that events bring, counted from 1
 */
/** @typedef {Calendar & SiteCalendarParts} SiteCalendar */

const CLOCK_MILLISECONDS = 1000;

/**
 * Puts in the page's edition for those events, and returns whether it has one.
 * @param {SiteCalendar} calendar
 * @param {string} key
 */
function showEdition(calendar, key) {
  const { label, topics } = calendar.sets[key] ?? calendar.sets[""];
  site.topics = [site.topics, ...calendar.otherTopics][topics];
  partOf(document, "footer code").textContent = label;
  const edition = [...document.querySelectorAll("template")].find((each) =>
    each.dataset.events?.split(",").includes(key),
  );
  if (edition) partOf(document, ".in-force").replaceChildren(edition.content);
  return edition !== undefined;
}

/**
 * @param {SiteCalendar} calendar
 * @param {number[]} on
 * @param {number} time
 */
function markListedEvents(calendar, on, time) {
  for (const [position, badge] of partsOf(document, "#events .badge").entries()) {
    const [, until, isWeekly] = calendar.events[position];
    const state = on.includes(position) ? "on" : !isWeekly && time >= until ? "over" : "to_come";
    Object.assign(badge, { textContent: say(`event.${state}`), hidden: false });
    badge.classList.toggle("house", state === "on");
  }
}

/** @param {SiteCalendar} calendar */
function followEvents(calendar) {
  const eventsAt = eventsOn(calendar);
  const now = () => Math.floor(Date.now() / 1000);
  const on = eventsAt(now());
  const isChanged = showEdition(calendar, on.join(" "));
  markListedEvents(calendar, on, now());
  if (on.length > 0) {
    const banner = partOf(document, ".events-on");
    const titles = on.map((position) => calendar.titles[position]).join(", ");
    const effect = document.querySelector(".calculator") ? say(isChanged ? "event.included" : "event.unchanged") : "";
    partOf(banner, "span").replaceChildren(element("strong", {}, say("event.now", titles)), ` ${effect}`);
    banner.hidden = false;
  }
  // The player's figures are in the address, so they come back.
  const watch = setInterval(() => {
    if (`${eventsAt(now())}` === `${on}`) return;
    clearInterval(watch);
    location.reload();
  }, CLOCK_MILLISECONDS);
}

// Before the other scripts' listeners, which work on the edition that this one leaves.
addEventListener("DOMContentLoaded", () => {
  if (site.calendar) followEvents(site.calendar);
});

// Points the admin's link for reports at the rule and the figures on the page.

/**
 * An address with no blank of its own gets those that suit its kind, before any # part.
 * @param {string} address
 */
function withBlanks(address) {
  if (address.includes("{") && !/^mailto:/i.test(address)) return address;
  if (/^mailto:/i.test(address)) {
    const lacks = (/** @type {string} */ part) => !new RegExp(`[?&]${part.split("=")[0]}=`, "i").test(address);
    const filled = address.includes("{") ? address : address.replace(/[?&]body=[^&]*/i, "$&%0D%0A{details}");
    return withQuery(filled, ["subject={rule}", "body={details}"].filter(lacks));
  }
  return withQuery(address, ["rule={rule}", "inputs={inputs}"]);
}

/**
 * @param {string} address
 * @param {string[]} parts
 */
function withQuery(address, parts) {
  const [start, ...rest] = address.split("#");
  return [parts.reduce((all, part) => all + (all.includes("?") ? "&" : "?") + part, start), ...rest].join("#");
}

/** @param {string} figures the # part of the page's link */
function pointReportLink(figures) {
  const anchor = document.querySelector(".report a");
  if (!(anchor instanceof HTMLAnchorElement) || !site.report) return;
  const rule = present(anchor.dataset.name);
  // The folders of a player's own disk are nobody's business.
  const page = location.protocol === "file:" ? anchor.dataset.page : location.href.split("#")[0];
  const link = page + figures;
  const inputs = figures.slice(1);
  const details = [
    say("report.rule", rule),
    say("report.link", link),
    say("report.rules", partOf(document, "footer code").textContent),
    ...partsOf(document, ".events-on:not([hidden]) strong").map((events) => events.textContent),
    say("report.in_game"),
  ].join("\r\n");
  /** @type {Record<string, string>} */
  const values = { rule, inputs, link, details };
  anchor.href = withBlanks(site.report).replace(/\{(\w+)}/g, (_, name) => encodeURIComponent(values[name]));
  present(anchor.parentElement).hidden = false;
}

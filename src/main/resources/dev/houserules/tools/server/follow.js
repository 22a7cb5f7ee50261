"use strict";
// Reloads the page once the server would send another. A calculator's inputs are in the address, so they stay.
{
  const PAUSE_MILLISECONDS = 1000;
  const revision = document.currentScript?.dataset.revision;
  const isRefusal = document.querySelector(".refusal") !== null;

  const look = async () => {
    const asking = document.hidden
      ? null
      : fetch(location.href, { method: "HEAD", cache: "no-store", headers: { Accept: "text/html" } });
    // While the server is away or busy, the page stays as it is.
    const answer = await asking?.catch(() => null);
    const wait = Number(answer?.headers.get("Retry-After") ?? 0) * 1000;
    const differs = (answer?.headers.get("X-Revision") ?? revision) !== revision;
    if (differs && (isRefusal || !wait)) location.reload();
    else setTimeout(look, isRefusal ? PAUSE_MILLISECONDS : Math.max(wait, PAUSE_MILLISECONDS));
  };

  setTimeout(look, PAUSE_MILLISECONDS);
}

"use strict";
// Reloads the page once the server would send another. A calculator's inputs are in the address, so they stay.
{
  const PAUSE_MILLISECONDS = 1000;
  const revision = document.currentScript?.dataset.revision;

  const look = async () => {
    const asking = document.hidden
      ? null
      : fetch(location.href, { cache: "no-store", headers: { Accept: "text/html" } });
    // While the server is away, the page stays as it is.
    const answer = await asking?.catch(() => null);
    if ((answer?.headers.get("X-Revision") ?? revision) !== revision) location.reload();
    else setTimeout(look, PAUSE_MILLISECONDS);
  };

  setTimeout(look, PAUSE_MILLISECONDS);
}

// Firefox gives each file on a disk its own storage, so the pages of a folder all use that of this one frame.

if (location.protocol === "file:") {
  addEventListener("message", ({ source, data }) => {
    if (source === parent && parent !== window) parent.postMessage({ figures: editStoredFigures(data) }, "*");
  });
}

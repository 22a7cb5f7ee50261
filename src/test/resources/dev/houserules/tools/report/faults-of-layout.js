// Shows each option of each figure, and lists what is cut off, runs together or is not drawn.
const faults = new Set();
const drawn = new Map();
const { fillText, clearRect } = CanvasRenderingContext2D.prototype;

CanvasRenderingContext2D.prototype.clearRect = function (...box) {
  drawn.set(this.canvas, []);
  clearRect.apply(this, box);
};
CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
  const { width } = this.measureText(text);
  const left = x - { center: width / 2, right: width, left: 0 }[this.textAlign];
  if (text) drawn.get(this.canvas).push({ text, left, right: left + width, y });
  fillText.call(this, text, x, y);
};

function inspect(root) {
  for (const box of [root, ...root.querySelectorAll(".scroll, figure, .plot, .bar")]) {
    if (box.scrollWidth > box.clientWidth + 1) faults.add(`too wide: ${box.textContent.slice(0, 60)}`);
  }
  for (const canvas of root.querySelectorAll("canvas")) {
    const name = canvas.closest(".plot").ariaLabel;
    const labels = drawn.get(canvas) ?? [];
    if (new Set(labels.map(({ y }) => y)).size === labels.length) faults.add(`fewer than two labels across: ${name}`);
    labels.forEach((label, i) => {
      const before = labels[i - 1];
      if (label.left < 0 || label.right > canvas.width) faults.add(`cut off: ${label.text} in ${name}`);
      if (before?.y === label.y && (label.left < before.right + 4 || label.text === before.text)) {
        faults.add(`run together: ${label.text} in ${name}`);
      }
    });
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    let hasB = false;
    for (let i = 0; i < data.length && !hasB; i += 4) hasB = data[i] - data[i + 2] > 100;
    if (!hasB) faults.add(`no curve: ${name}`);
  }
}

async function faultsOfLayout() {
  layOut(document);
  // A chart is drawn in a microtask.
  await null;
  inspect(document.documentElement);
  for (const select of document.querySelectorAll("select")) {
    for (let i = 1; i < select.length; i++) {
      select.selectedIndex = i;
      select.dispatchEvent(new Event("change"));
      await null;
      inspect(select.closest("figure"));
    }
  }
  return [...faults];
}

// The picture of the page: outlining a box on it, and picking its words.
const MARGIN = 3; // Pixels, so that an outline covers no letter.

export const shownPage = () => document.getElementById("sheet")?.dataset.number;

const words = () => [...document.querySelectorAll("#sheet .word")];
const pointOf = ({ clientX, clientY }, svg) =>
  new DOMPoint(clientX, clientY).matrixTransform(svg.getScreenCTM().inverse());

// `box` is [x0, y0, x1, y1] as fractions of the page, or nothing.
export function outline(box) {
  const rect = document.getElementById("outline");
  if (!rect) return null;
  const { clientWidth, clientHeight } = rect.ownerSVGElement;
  const margins = [-1 / clientWidth, -1 / clientHeight, 1 / clientWidth, 1 / clientHeight];
  const [x, y, right, bottom] = box?.map((edge, at) => edge + MARGIN * margins[at]) ?? [0, 0, 0, 0];
  for (const [name, value] of Object.entries({ x, y, width: right - x, height: bottom - y })) {
    rect.setAttribute(name, value);
  }
  return rect;
}

export function markWords(indexes) {
  const marked = new Set(indexes);
  words().forEach((word, index) => word.classList.toggle("picked", marked.has(index)));
}

export function textOf(indexes) {
  const all = words();
  return indexes.map((index) => all[index].textContent).join(" ");
}

// Calls `picked(indexes, isMore)` for a click on a word and for a drag over several.
export function onPick(picked) {
  document.addEventListener("mousedown", (down) => {
    const svg = down.target.closest("#sheet svg");
    if (!svg || down.button || svg.matches(".cutting")) return;
    down.preventDefault(); // The field keeps the focus.
    const start = pointOf(down, svg);
    const boxTo = (event) => {
      const { x, y } = pointOf(event, svg);
      return [Math.min(start.x, x), Math.min(start.y, y), Math.max(start.x, x), Math.max(start.y, y)];
    };
    const drag = (event) => outline(boxTo(event));
    const drop = (up) => {
      removeEventListener("mousemove", drag);
      const [x0, y0, x1, y1] = boxTo(up);
      const isTaken = (word) => {
        const { x, y, width, height } = word.getBBox();
        const [middleX, middleY] = [x + width / 2, y + height / 2];
        const isLevel = (y0 <= middleY && middleY <= y1) || (y <= y0 && y1 <= y + height);
        return (isLevel && x0 <= middleX && middleX <= x1) || word === down.target || word === up.target;
      };
      outline();
      picked(words().flatMap((word, index) => (isTaken(word) ? [index] : [])), down.shiftKey);
    };
    addEventListener("mousemove", drag);
    addEventListener("mouseup", drop, { once: true });
  });
}

// Resolves to where the user clicks along the axis "x" or "y", as a fraction, or to null on Esc.
export function pickCut(axis) {
  const svg = document.querySelector("#sheet svg");
  const listening = new AbortController();
  const options = { signal: listening.signal };
  svg.classList.add("cutting");
  return new Promise((done) => {
    const line = (at) => outline(axis === "x" ? [at, 0, at, 1] : [0, at, 1, at]);
    svg.addEventListener("mousemove", (event) => line(pointOf(event, svg)[axis]), options);
    svg.addEventListener("click", (event) => done(pointOf(event, svg)[axis]), options);
    addEventListener("keydown", ({ key }) => key === "Escape" && done(null), options);
  }).finally(() => {
    listening.abort();
    svg.classList.remove("cutting");
    outline();
  });
}

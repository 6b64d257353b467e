"use strict";

// Draws a battle's board, in units of one cell.

const battle = JSON.parse(document.getElementById("battle").textContent);
const svg = document.getElementById("board");
const isHex = battle.board.grid === "hex";
const ROW = Math.sqrt(3) / 2;
const RADIUS = isHex ? 0.36 : 0.62;

function add(parent, name, attributes = {}, text = "") {
  const element = document.createElementNS(svg.namespaceURI, name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  element.textContent = text;
  return parent.appendChild(element);
}

// Browsers misplace letters that are under a pixel high, so they are set large and scaled down.
function write(parent, text, [x, y], size, attributes = {}) {
  add(parent, "text", { ...attributes, "font-size": 20, transform: `translate(${x} ${y}) scale(${size / 20})` }, text);
}

const centre = ([a, b]) => (isHex ? [a + b / 2, b * ROW] : [a, b]);

function placeAt(x, y) {
  if (!isHex) return [Math.round(x), Math.round(y)];
  const [q, r] = [x - y / ROW / 2, y / ROW];
  const near = [0, 1].flatMap((i) => [0, 1].map((j) => [Math.floor(q) + i, Math.floor(r) + j]));
  const distance = (place) => Math.hypot(centre(place)[0] - x, centre(place)[1] - y);
  return near.reduce((best, place) => (distance(place) < distance(best) ? place : best));
}

function drawSquares({ rows }) {
  const [width, depth] = [rows[0].length, rows.length];
  const margin = 0.6 + Math.max(width, depth) / 45;
  svg.setAttribute("viewBox", `${-0.5 - margin} ${-0.5 - margin} ${width + margin + 0.3} ${depth + margin + 0.3}`);
  add(svg, "rect", { class: "ground", x: -0.5, y: -0.5, width, height: depth });
  const cells = (symbol, size) =>
    rows.flatMap((row, y) =>
      [...row].map((cell, x) => (cell === symbol ? `M${x - size / 2} ${y - size / 2}h${size}v${size}h${-size}z` : "")),
    ).join("");
  const count = (length) => [...Array(length).keys()];
  add(svg, "path", { class: "rough", d: cells("~", 1) });
  const lines = [...count(width).map((x) => `M${x - 0.5} -0.5v${depth}`), ...count(depth).map((y) => `M-0.5 ${y - 0.5}h${width}`)];
  add(svg, "path", { class: "grid", d: lines.join("") });
  add(svg, "path", { class: "obstacle", d: cells("o", 0.8) });
  add(svg, "path", { class: "solid", d: cells("#", 1) });
  const rulers = add(svg, "g", { class: "ruler" });
  const every = width > 100 ? 10 : width > 14 ? 5 : 1;
  for (let x = 0; x < width; x += every) write(rulers, x, [x, -0.5 - margin / 2], margin * 0.45);
  for (let y = 0; y < depth; y += every) write(rulers, y, [-0.5 - margin / 2, y], margin * 0.45);
}

function drawHexes({ radius, pits }) {
  const [width, height] = [radius + 0.7, radius * ROW + 0.7];
  svg.setAttribute("viewBox", `${-width} ${-height} ${2 * width} ${2 * height}`);
  const side = 1 / Math.sqrt(3);
  const outline = (place) => {
    const [x, y] = centre(place);
    return `M${x} ${y - side}l0.5 ${side / 2}v${side}l-0.5 ${side / 2}l-0.5 ${-side / 2}v${-side}z`;
  };
  const hexes = [];
  for (let q = -radius; q <= radius; q++) {
    for (let r = -radius; r <= radius; r++) if (Math.abs(q + r) <= radius) hexes.push([q, r]);
  }
  add(svg, "path", { class: "sand", d: hexes.map(outline).join("") });
  add(svg, "path", { class: "solid", d: pits.map(outline).join("") });
}

(isHex ? drawHexes : drawSquares)(battle.board);
const [floorLayer, trailLayer, figureLayer, blowLayer] = [0, 1, 2, 3].map(() => add(svg, "g"));

const counters = battle.figures.map(({ badge, side }) => {
  const group = add(figureLayer, "g");
  const title = add(group, "title");
  add(group, "circle", { class: "halo", r: RADIUS * 1.5 });
  const nose = add(group, "path", { class: "body", d: `M${RADIUS * 0.7} -0.2L${RADIUS + 0.19} 0L${RADIUS * 0.7} 0.2z` });
  add(group, "circle", { class: "body", r: RADIUS });
  write(group, badge, [0, 0], (RADIUS * 2.7) / Math.max(2.6, [...badge].length + 0.3));
  add(group, "circle", { class: "flag", cx: RADIUS * 0.8, cy: -RADIUS * 0.8, r: RADIUS * 0.3 });
  return { group, title, nose, side };
});

function drawFigures({ figures, active }) {
  figures.forEach(({ at, toward, status, fresh, out }, index) => {
    const { group, title, nose, side } = counters[index];
    const classes = ["figure", `side${side}`, index === active && "active", status !== fresh && "marked", (out || !at) && "absent"];
    group.setAttribute("class", classes.filter(Boolean).join(" "));
    title.textContent = battle.figures[index].name + (status ? ` (${status})` : "");
    if (at) group.style.transform = `translate(${centre(at).join("px,")}px)`;
    nose.style.display = toward ? "" : "none";
    if (toward) nose.setAttribute("transform", `rotate(${(Math.atan2(...centre(toward).reverse()) * 180) / Math.PI})`);
  });
}

function drawFloor({ figures, floor }) {
  floorLayer.replaceChildren();
  figures.forEach(({ at, out }, index) => {
    if (!out || !at) return;
    const [[x, y], arm, { name, side }] = [centre(at), RADIUS * 0.6, battle.figures[index]];
    const d = `M${x - arm} ${y - arm}l${2 * arm} ${2 * arm}m0 ${-2 * arm}l${-2 * arm} ${2 * arm}`;
    add(add(floorLayer, "path", { class: `fallen side${side}`, d }), "title", {}, `${name} (out)`);
  });
  for (const { at, items } of floor.values()) {
    const [x, y] = centre(at);
    if (items.length) write(floorLayer, items.join(", "), [x, y + 0.3], 0.22, { class: "item" });
  }
}

function drawBlow({ mark, from, to, hit }) {
  const [[x1, y1], [x2, y2]] = [centre(from), centre(to)];
  const length = Math.hypot(x2 - x1, y2 - y1) || 1;
  const [dx, dy] = [(x2 - x1) / length, (y2 - y1) / length];
  // A blow between neighbours has no gap to cross, so it overlaps their counters.
  const gap = Math.min(RADIUS, length * 0.25);
  const [x, y, head] = [x2 - dx * gap, y2 - dy * gap, RADIUS * 0.7];
  const group = add(blowLayer, "g", { class: `${mark} ${hit ? "hit" : "miss"}` });
  add(group, "line", { x1: x1 + dx * gap, y1: y1 + dy * gap, x2: x - dx * head, y2: y - dy * head });
  const barb = (turn) => `${x - (dx + turn * dy * 0.5) * head} ${y - (dy - turn * dx * 0.5) * head}`;
  add(group, "path", { d: `M${x} ${y}L${barb(1)}L${barb(-1)}z` });
}

function drawEffects({ effects }) {
  trailLayer.replaceChildren();
  blowLayer.replaceChildren();
  for (const effect of effects) {
    if (effect.mark === "move") {
      const points = [effect.from, ...effect.path].map(centre).join(" ");
      add(trailLayer, "polyline", { class: `trail side${battle.figures[effect.figure].side}`, points });
    } else if (effect.mark === "blast") {
      const [cx, cy] = centre(effect.at);
      add(trailLayer, "circle", { class: "blast", cx, cy, r: effect.radius });
    } else {
      drawBlow(effect);
    }
  }
}

function drawBoard(state) {
  drawFloor(state);
  drawEffects(state);
  drawFigures(state);
}

svg.addEventListener("pointermove", ({ clientX, clientY }) => {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(svg.getScreenCTM().inverse());
  document.getElementById("place").value = `[${placeAt(x, y).join(", ")}]`;
});

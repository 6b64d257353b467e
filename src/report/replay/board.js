"use strict";

// Draws a battle's board, in units of one cell.

const battle = JSON.parse(document.getElementById("battle").textContent);
const svg = document.getElementById("board");
const isHex = battle.board.grid === "hex";
const ROW = Math.sqrt(3) / 2;
const RADIUS = isHex ? 0.33 : 0.62;
// In pixels: a cell in close-up, and the smallest text that is worth showing.
const CLOSE = isHex ? 56 : 22;
const LEGIBLE = 9;

function add(parent, name, attributes = {}, text = "") {
  const element = document.createElementNS(svg.namespaceURI, name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  element.textContent = text;
  return parent.appendChild(element);
}

// Browsers misplace letters that are under a pixel high, so they are set large and scaled down.
function write(parent, text, [x, y], size, attributes = {}) {
  return add(parent, "text", { ...attributes, "font-size": 20, transform: `translate(${x} ${y}) scale(${size / 20})` }, text);
}

const hexes = [];
const centre = ([a, b]) => (isHex ? [a + b / 2, b * ROW] : [a, b]);

function placeAt(x, y) {
  if (!isHex) return [Math.round(x), Math.round(y)];
  const [q, r] = [x - y / ROW / 2, y / ROW];
  const near = [0, 1].flatMap((i) => [0, 1].map((j) => [Math.floor(q) + i, Math.floor(r) + j]));
  const distance = (place) => Math.hypot(centre(place)[0] - x, centre(place)[1] - y);
  return near.reduce((best, place) => (distance(place) < distance(best) ? place : best));
}

function drawObjectives({ exits, markers, radius }, width, depth) {
  const square = ([x, y]) => `M${x - 0.5} ${y - 0.5}h1v1h-1z`;
  add(svg, "path", { class: "exit", d: exits.map(square).join("") });
  const cells = [...Array(width * depth).keys()].map((index) => [index % width, Math.floor(index / width)]);
  for (const [x, y] of markers) {
    const counts = ([a, b]) => (a - x) ** 2 + (b - y) ** 2 <= radius ** 2;
    add(svg, "path", { class: "reach", d: cells.filter(counts).map(square).join("") });
    add(svg, "path", { class: "marker", d: `M${x} ${y - 0.8}l0.8 0.8l-0.8 0.8l-0.8 -0.8z` });
  }
}

// These two return the extent of the board.
function drawSquares({ rows, objectives }) {
  const [width, depth] = [rows[0].length, rows.length];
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
  if (objectives) drawObjectives(objectives, width, depth);
  return { x: (width - 1) / 2, y: (depth - 1) / 2, width: width + 0.4, height: depth + 0.4 };
}

function drawHexes({ radius, pits }) {
  const side = 1 / Math.sqrt(3);
  const outline = (place) => {
    const [x, y] = centre(place);
    return `M${x} ${y - side}l0.5 ${side / 2}v${side}l-0.5 ${side / 2}l-0.5 ${-side / 2}v${-side}z`;
  };
  for (let q = -radius; q <= radius; q++) {
    for (let r = -radius; r <= radius; r++) if (Math.abs(q + r) <= radius) hexes.push([q, r]);
  }
  add(svg, "path", { class: "sand", d: hexes.map(outline).join("") });
  add(svg, "path", { class: "solid", d: pits.map(outline).join("") });
  return { x: 0, y: 0, width: 2 * radius + 1.4, height: 2 * radius * ROW + 1.4 };
}

const whole = (isHex ? drawHexes : drawSquares)(battle.board);
const [rulerLayer, floorLayer, trailLayer, blowLayer, figureLayer, tagLayer] = [0, 1, 2, 3, 4, 5].map(() => add(svg, "g"));
rulerLayer.setAttribute("class", "ruler");

// The part of the board on show, by its middle. `scale` is the pixels in a cell.
let view = null;
// Null until the reader chooses: the view then closes in only where the counters are too small.
let closeUp = null;
// The figure that was last tapped.
let chosen = null;

const counters = battle.figures.map(({ badge, side }, index) => {
  const group = add(figureLayer, "g");
  add(group, "circle", { class: "halo", r: RADIUS * 1.5 });
  if (index === battle.board.objectives?.target) add(group, "circle", { class: "target", r: RADIUS * 1.6 });
  add(group, "circle", { class: "body", r: RADIUS });
  const nose = isHex && add(group, "path", { class: "nose", d: `M${RADIUS * 0.7} -0.11L${RADIUS + 0.2} 0L${RADIUS * 0.7} 0.11L${RADIUS * 0.9} 0z` });
  const size = (RADIUS * 2.7) / Math.max(2.6, [...badge].length + 0.3);
  const letters = write(group, badge, [0, isHex ? -0.03 : 0], size);
  if (!isHex) add(group, "circle", { class: "flag", cx: RADIUS * 0.8, cy: -RADIUS * 0.8, r: RADIUS * 0.3 });
  const [, bar] = isHex ? ["lost", "left"].map((part) => add(group, "rect", { class: part, x: -0.22, y: 0.16, width: 0.44, height: 0.09 })) : [];
  return { group, nose, letters, size, bar, side };
});

// The figures that the line is about.
function involved({ active, effects }) {
  return [...new Set([active, ...effects.flatMap(({ figure, target }) => [figure, target])])].filter((index) => index != null);
}

// Closes in on the action, and moves only when the action leaves the view.
function frame(state) {
  const { width, height } = svg.getBoundingClientRect();
  if (!width || !height) return;
  const widest = Math.min((width - (isHex ? 0 : 36)) / whole.width, (height - (isHex ? 0 : 28)) / whole.height);
  const isClose = closeUp ?? widest < CLOSE * 0.62;
  const figures = involved(state).map((index) => state.figures[index].at);
  const places = [...figures, ...state.effects.map(({ from }) => from)].filter(Boolean);
  if (!places.length && closeUp && !view?.isClose) places.push(state.figures[chosen]?.at ?? placeAt(whole.x, whole.y));
  const stays = places.length || (view && !state.isOver && state.figures.some(({ at, out }) => at && !out && isInView(centre(at))));
  let { x, y, scale } = isClose && view?.isClose && !state.isDeploying && stays ? view : { ...whole, scale: widest };
  if (isClose && places.length) {
    const ends = (axis) => [Math.min, Math.max].map((end) => end(...places.map((place) => centre(place)[axis])));
    const [[left, right], [top, bottom]] = [ends(0), ends(1)];
    const margin = isHex ? 1.2 : 2.5;
    const fitting = Math.min(width / (right - left + 2 * margin), height / (bottom - top + 2 * margin));
    const wanted = Math.max(widest, Math.min(Math.max(CLOSE, widest * 1.5), fitting));
    const holds = (middle, low, high, pixels) => Math.max(middle - low, high - middle) + margin <= pixels / scale / 2;
    if (scale < wanted * 0.8 || !holds(x, left, right, width) || !holds(y, top, bottom, height)) {
      scale = wanted;
      const within = (value, middle, slack) => Math.max(middle - Math.max(0, slack), Math.min(middle + Math.max(0, slack), value));
      x = within((left + right) / 2, whole.x, (whole.width - (width - 36) / scale) / 2);
      y = within((top + bottom) / 2, whole.y, (whole.height - (height - 28) / scale) / 2);
    }
  }
  view = { x, y, scale, isClose: scale > widest, width: width / scale, height: height / scale };
  [view.left, view.top] = [x - view.width / 2, y - view.height / 2];
  svg.setAttribute("viewBox", `${view.left} ${view.top} ${view.width} ${view.height}`);
  document.getElementById("zoom").textContent = view.isClose ? battle.words.whole_table : battle.words.close_up;
}

const isInView = ([x, y]) => Math.abs(x - view.x) < view.width / 2 && Math.abs(y - view.y) < view.height / 2;

function drawRulers() {
  rulerLayer.replaceChildren();
  const pixel = 1 / view.scale;
  const every = [1, 2, 5, 10, 20, 50].find((cells) => cells * view.scale >= (isHex ? 34 : 24)) ?? 100;
  for (const [q, r] of hexes) {
    if (q % every === 0 && r % every === 0 && isInView(centre([q, r]))) write(rulerLayer, `${q},${r}`, centre([q, r]), 10 * pixel);
  }
  if (isHex) return;
  const [left, top] = [Math.max(view.left + 10 * pixel, -0.5 - 10 * pixel), Math.max(view.top + 7 * pixel, -0.5 - 7 * pixel)];
  for (let x = 0; x < battle.board.rows[0].length; x += every) write(rulerLayer, x, [x, top], 10 * pixel);
  for (let y = 0; y < battle.board.rows.length; y += every) {
    if (y > top + 8 * pixel) write(rulerLayer, y, [left, y], 10 * pixel);
  }
}

const isLegible = (index) => counters[index].size * view.scale >= LEGIBLE;

function drawFigures({ figures, active }) {
  figures.forEach(({ at, toward, status, health, out }, index) => {
    const { group, nose, letters, bar, side } = counters[index];
    const classes = ["figure", `side${side}`, index === active && "active", status && "marked", (out || !at) && "absent"];
    group.setAttribute("class", classes.filter(Boolean).join(" "));
    letters.style.display = isLegible(index) ? "" : "none";
    if (at) group.style.transform = `translate(${centre(at).join("px,")}px)`;
    if (toward) nose.setAttribute("transform", `rotate(${(Math.atan2(...centre(toward).reverse()) * 180) / Math.PI})`);
    if (health) bar.setAttribute("width", (0.44 * health.left) / health.full);
  });
}

// Text of a fixed size on the screen, the most needed first, wherever it hides no other.
function drawTags(state) {
  tagLayer.replaceChildren();
  const pixel = 1 / view.scale;
  const taken = [];
  const tag = (text, place, kind, rows) => {
    if (!text || !place || !isInView(centre(place))) return;
    const words = [...text].length > 36 ? `${[...text].slice(0, 35).join("")}…` : text;
    const half = ([...words].length * 3.4 + 2) * pixel;
    const x = Math.max(view.left + half, Math.min(view.left + view.width - half, centre(place)[0]));
    const heights = rows.map((row) => centre(place)[1] + Math.sign(row) * (RADIUS * 1.3 + (Math.abs(row) * 13 - 6) * pixel));
    const isFree = (y) => taken.every((other) => Math.abs(other.x - x) > other.half + half || Math.abs(other.y - y) > 12 * pixel);
    const isClear = (y) => spots.every((spot) => Math.abs(spot[0] - x) > RADIUS + half || Math.abs(spot[1] - y) > RADIUS + 5 * pixel);
    const free = heights.filter((y) => isInView([x, y]) && isFree(y));
    const y = free.find(isClear) ?? free[0];
    if (y === undefined) return;
    taken.push({ x, y, half });
    write(tagLayer, words, [x, y], 11.5 * pixel, { class: `tag ${kind}` });
  };
  const named = [...new Set([chosen, ...involved(state)])].filter((index) => index != null);
  const spots = named.map((index) => state.figures[index].at).filter(Boolean).map(centre);
  const middle = spots.reduce((sum, [, y]) => sum + y / spots.length, 0);
  if (isHex) spots.push(...state.figures.filter(({ at, out }) => at && !out).map(({ at }) => centre(at)));
  const outwards = (place) => [1, 2, -1, -2, 3, -3].map((row) => (place && centre(place)[1] > middle + 0.01 ? row : -row));
  for (const { mark, text, figure, hit, to } of state.effects) {
    if (mark === "wound") tag(text, state.figures[figure].at, "wound", outwards(state.figures[figure].at));
    if (hit === false) tag(battle.words.miss, to, "item", outwards(to));
  }
  for (const index of named) {
    const [{ name, side }, { at }] = [battle.figures[index], state.figures[index]];
    tag(name, at, `side${side}`, outwards(at));
  }
  state.figures.forEach(({ at, out, health }, index) => {
    if (out) return;
    if (!isLegible(index) && !named.includes(index)) tag(battle.figures[index].badge, at, `side${counters[index].side}`, [-1]);
    tag(health?.ailments, at, "wound", named.includes(index) ? outwards(at) : [1, -1]);
  });
  for (const { at, items } of state.floor.values()) tag(items.join(", "), at, "item", [1]);
}

function drawFloor({ figures, floor }) {
  floorLayer.replaceChildren();
  figures.forEach(({ at, out }, index) => {
    if (out !== "out" || !at) return;
    const [[x, y], arm, { side }] = [centre(at), RADIUS * 0.6, battle.figures[index]];
    const d = `M${x - arm} ${y - arm}l${2 * arm} ${2 * arm}m0 ${-2 * arm}l${-2 * arm} ${2 * arm}`;
    add(floorLayer, "path", { class: `fallen side${side}`, d });
  });
  for (const { at, items } of floor.values()) {
    const [x, y] = centre(at);
    if (items.length) add(floorLayer, "path", { class: "item", d: `M${x} ${y + 0.25}l0.11 0.11l-0.11 0.11l-0.11 -0.11z` });
  }
}

function drawBlow({ mark, from, to, hit }) {
  const [[x1, y1], [x2, y2]] = [centre(from), centre(to)];
  const length = Math.hypot(x2 - x1, y2 - y1) || 1;
  const [dx, dy] = [(x2 - x1) / length, (y2 - y1) / length];
  // Neighbours leave no gap to cross, so a blow between them passes beside their counters.
  const [gap, aside] = length < 3 * RADIUS + 0.2 ? [0, RADIUS * 1.55] : [RADIUS * 1.5, 0];
  const [x, y, head] = [x2 - dx * gap - dy * aside, y2 - dy * gap + dx * aside, RADIUS * 0.8];
  const group = add(blowLayer, "g", { class: `${mark} ${hit ? "hit" : "miss"}` });
  add(group, "line", { x1: x1 + dx * gap - dy * aside, y1: y1 + dy * gap + dx * aside, x2: x - dx * head, y2: y - dy * head });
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
    } else if (effect.mark !== "wound") {
      drawBlow(effect);
    }
  }
}

function drawBoard(state) {
  frame(state);
  if (!view) return;
  drawRulers();
  drawFloor(state);
  drawEffects(state);
  drawFigures(state);
  drawTags(state);
}

// The cell under a pointer, and the nearest figure within a fingertip of it, the living first.
function pointedAt({ clientX, clientY }, { figures }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(svg.getScreenCTM().inverse());
  let [figure, nearest] = [null, Math.max(RADIUS * 1.5, 22 / view.scale)];
  figures.forEach(({ at, out }, index) => {
    const distance = at && (!out || out === "out") ? Math.hypot(centre(at)[0] - x, centre(at)[1] - y) + (out ? 0.01 : 0) : Infinity;
    if (distance < nearest) [figure, nearest] = [index, distance];
  });
  return { figure, place: placeAt(x, y) };
}


// Steps through the log, and keeps the board, the rosters and the controls in step with it.

const byId = (id) => document.getElementById(id);
const lines = [...byId("log").children];
const startsTurn = (index) => lines[index].classList.contains("turn");
let step = 0;
let timer = null;
let state = null;

function apply(state, mark) {
  const figure = state.figures[mark.figure];
  switch (mark.mark) {
    case "enter": figure.at = mark.at; break;
    case "activate": state.active = mark.figure; break;
    case "face": figure.toward = mark.toward; break;
    case "status": figure.status = mark.text; break;
    case "health": figure.health = mark; break;
    case "out": figure.out = "out"; break;
    case "escape": figure.out = "escaped"; break;
    case "flee": figure.out = "fled"; break;
    case "revive": [figure.at, figure.out, state.active] = [mark.at, null, mark.figure]; break;
    case "floor": state.floor.set(String(mark.at), mark); break;
    case "blast": case "wound": state.effects.push(mark); break;
    case "move":
      state.effects.push({ ...mark, from: figure.at });
      figure.at = mark.path.at(-1) ?? figure.at;
      break;
    default:
      // Only the latest blow is drawn: an earlier hit would show through a miss.
      state.effects = state.effects.filter((effect) => effect.mark === "move");
      state.effects.push({ ...mark, from: figure.at, to: state.figures[mark.target].at });
  }
}

// Moves and blows stay on show until the next figure acts, so that its saves can be followed.
function stateAt(last) {
  const state = { figures: battle.figures.map(() => ({})), floor: new Map(), effects: [], active: null, isDeploying: last <= battle.start, isOver: last === lines.length - 1 };
  for (let index = 0; index <= last; index++) {
    if (!lines[index].classList.contains("roll")) state.effects = [];
    if (startsTurn(index)) state.active = null;
    for (const mark of battle.marks[index]) apply(state, mark);
  }
  return state;
}

function drawRosters({ figures, active }) {
  figures.forEach(({ at, status, out }, index) => {
    const row = byId(`figure${index}`);
    row.className = out ? "out" : index === active ? "active" : "";
    row.querySelector("em").textContent = battle.words[out] ?? (at ? status ?? "" : battle.words.to_come);
  });
}

function describe(figure) {
  const { at, status, out } = state.figures[figure];
  const where = at ? ` ${battle.words.at} [${at.join(", ")}]` : "";
  byId("place").value = battle.figures[figure].name + where + (out ? `: ${battle.words[out]}` : status ? `: ${status}` : "");
}

function point(event) {
  const { figure, place } = pointedAt(event, state);
  if (figure === null) byId("place").value = `[${place.join(", ")}]`;
  else describe(figure);
  return figure;
}

function show(index) {
  lines[step].removeAttribute("aria-current");
  step = Math.max(0, Math.min(lines.length - 1, index));
  state = stateAt(step);
  const [log, line] = [byId("log"), lines[step]];
  line.setAttribute("aria-current", "step");
  const below = line.offsetTop + line.offsetHeight - (log.scrollTop + log.clientHeight * 0.8);
  if (below > 0) log.scrollTop += below;
  if (line.offsetTop < log.scrollTop) log.scrollTop = line.offsetTop - Math.max(0, Math.min(log.clientHeight * 0.2, log.clientHeight - line.offsetHeight));
  byId("slider").value = step;
  drawBoard(state);
  drawRosters(state);
  if (chosen !== null) describe(chosen);
}

function pause() {
  clearTimeout(timer);
  timer = null;
  byId("play").textContent = battle.words.play;
}

function play() {
  if (!svg.clientWidth) return pause();
  show(step === lines.length - 1 ? battle.start : step + 1);
  if (step === lines.length - 1) return pause();
  byId("play").textContent = battle.words.pause;
  timer = setTimeout(play, byId("speed").value);
}

function go(index) {
  pause();
  show(index);
}

function turnFrom(direction) {
  let index = step + direction;
  while (lines[index] && !startsTurn(index)) index += direction;
  return index < 0 ? battle.start : index;
}

const actions = {
  play: () => (timer ? pause() : play()),
  back: () => go(step - 1),
  forward: () => go(step + 1),
  "previous-turn": () => go(turnFrom(-1)),
  "next-turn": () => go(turnFrom(1)),
  zoom: () => {
    closeUp = !view.isClose;
    drawBoard(state);
  },
};
// These scroll the page unless the log has the focus.
const logKeys = {
  ArrowUp: actions.back,
  ArrowDown: actions.forward,
  PageUp: actions["previous-turn"],
  PageDown: actions["next-turn"],
  Home: () => go(battle.start),
  End: () => go(lines.length),
};

function actionFor({ key, target, shiftKey, altKey, ctrlKey, metaKey }) {
  if (altKey || ctrlKey || metaKey) return null;
  if (key === " ") return target.matches("button, select") ? null : actions.play;
  if (key === "ArrowLeft") return shiftKey ? actions["previous-turn"] : actions.back;
  if (key === "ArrowRight") return shiftKey ? actions["next-turn"] : actions.forward;
  return target === byId("log") ? logKeys[key] : null;
}

for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
byId("slider").max = lines.length - 1;
byId("slider").addEventListener("input", ({ target }) => go(Number(target.value)));
byId("log").addEventListener("click", ({ target }) => lines.includes(target) && go(lines.indexOf(target)));
svg.addEventListener("pointermove", point);
svg.addEventListener("click", (event) => {
  chosen = point(event);
  drawTags(state);
});
// A speed that was chosen by pointer gives the keys back to the replay.
byId("speed").addEventListener("pointerdown", ({ currentTarget }) => (currentTarget.onchange = () => byId("speed").blur()));
byId("speed").addEventListener("blur", ({ target }) => (target.onchange = null));
document.addEventListener("keydown", (event) => {
  const action = actionFor(event);
  if (!action) return;
  event.preventDefault();
  action();
});
show(battle.start);
// A replay inside a report has no size until it is opened.
new ResizeObserver(() => {
  view = null;
  show(step);
}).observe(svg);

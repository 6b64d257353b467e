
// Steps through the log, and keeps the board, the rosters and the controls in step with it.

const byId = (id) => document.getElementById(id);
const lines = [...byId("log").children];
const startsTurn = (index) => lines[index].classList.contains("turn");
let step = 0;
let timer = null;

function apply(state, mark) {
  const figure = state.figures[mark.figure];
  switch (mark.mark) {
    case "enter": figure.at = mark.at; break;
    case "activate": state.active = mark.figure; break;
    case "face": figure.toward = mark.toward; break;
    case "status":
      // A gladiator enters with a status, which is nothing to flag until it changes.
      figure.fresh ??= isHex ? mark.text : "";
      figure.status = mark.text;
      break;
    case "out": figure.out = true; break;
    case "floor": state.floor.set(String(mark.at), mark); break;
    case "blast": state.effects.push(mark); break;
    case "move":
      state.effects.push({ ...mark, from: figure.at });
      figure.at = mark.path.at(-1) ?? figure.at;
      break;
    default: state.effects.push({ ...mark, from: figure.at, to: state.figures[mark.target].at });
  }
}

// Moves and blows stay on show until the next figure acts, so that its saves can be followed.
function stateAt(last) {
  const state = { figures: battle.figures.map(() => ({})), floor: new Map(), effects: [], active: null };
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
    row.querySelector("em").textContent = out ? "out" : at ? status ?? "" : "to come";
  });
}

function show(index) {
  lines[step].removeAttribute("aria-current");
  step = Math.max(0, Math.min(lines.length - 1, index));
  const [log, line, state] = [byId("log"), lines[step], stateAt(step)];
  line.setAttribute("aria-current", "step");
  const below = line.offsetTop + line.offsetHeight - (log.scrollTop + log.clientHeight * 0.8);
  if (below > 0) log.scrollTop += below;
  if (line.offsetTop < log.scrollTop) log.scrollTop = line.offsetTop - log.clientHeight * 0.2;
  byId("slider").value = step;
  drawBoard(state);
  drawRosters(state);
}

function pause() {
  clearTimeout(timer);
  timer = null;
  byId("play").textContent = "Play";
}

function play() {
  show(step === lines.length - 1 ? battle.start : step + 1);
  if (step === lines.length - 1) return pause();
  byId("play").textContent = "Pause";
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
};
const keys = {
  " ": actions.play,
  ArrowLeft: actions.back,
  ArrowUp: actions.back,
  ArrowRight: actions.forward,
  ArrowDown: actions.forward,
  PageUp: actions["previous-turn"],
  PageDown: actions["next-turn"],
  Home: () => go(battle.start),
  End: () => go(lines.length),
};

for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
byId("slider").max = lines.length - 1;
byId("slider").addEventListener("input", ({ target }) => go(Number(target.value)));
byId("log").addEventListener("click", ({ target }) => lines.includes(target) && go(lines.indexOf(target)));
document.addEventListener("keydown", (event) => {
  const isTheBrowsers = event.altKey || event.ctrlKey || event.metaKey || event.target === byId("speed");
  if (isTheBrowsers || !keys[event.key]) return;
  event.preventDefault();
  keys[event.key]();
});
show(battle.start);

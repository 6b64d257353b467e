// Draws the table or the arena, with its zones and objectives.

import { say } from "../say.ts";
import { SIDES, type Picture as Drawn, type Place } from "./protocol.ts";
import { sideName } from "./reading.ts";

const GROUND = { "~": "rough", o: "obstacle", "#": "solid" };
const ROW_HEIGHT = Math.sqrt(3) / 2;

interface Grid {
  box: number[];
  centre: (place: Place) => Place;
  outline: (place: Place) => string;
}

function squares({ rows }: Drawn): Grid {
  return {
    box: [0, 0, rows[0]?.length ?? 0, rows.length],
    centre: ([x, y]) => [x + 0.5, y + 0.5],
    outline: ([x, y]) => `M${x} ${y}h1v1h-1z`,
  };
}

function hexes({ sand }: Drawn): Grid {
  const reach = Math.max(...sand.map(([q]) => q)) + 0.7;
  const centre = ([q, r]: Place): Place => [q + r / 2, r * ROW_HEIGHT];
  return {
    box: [-reach, -reach * ROW_HEIGHT, 2 * reach, 2 * reach * ROW_HEIGHT],
    centre,
    outline: (place) => `M${centre(place).join(" ")}m0 -.55l.48 .275v.55l-.48 .275l-.48 -.275v-.55z`,
  };
}

export function Picture({ picture }: { picture: Drawn }) {
  const { rows, sand, pits, zones, placed, exits, markers, radius, layouts } = picture;
  const grid = rows.length ? squares(picture) : hexes(picture);
  const drawnAs = (symbol: string) =>
    rows.flatMap((row, y) => [...row].flatMap((cell, x): Place[] => (cell === symbol ? [[x, y]] : [])));
  const ground = Object.entries(GROUND).map(([symbol, kind]) => [kind, drawnAs(symbol)] as const);
  const area = (kind: string, places: Place[]) => <path class={kind} d={places.map(grid.outline).join("")} />;
  const dots = (kind: string, places: Place[], r: number) =>
    places.map(grid.centre).map(([cx, cy]) => <circle class={kind} {...{ cx, cy, r }} />);
  const keyed = [...ground, ["pit", pits], ["exit", exits], ["marker", markers]] as const;
  return (
    <figure class="picture">
      <svg viewBox={grid.box.join(" ")} role="img" aria-label={say("picture")}>
        {rows.length ? <rect class="open" width="100%" height="100%" /> : area("open", sand)}
        {SIDES.map((side) => area(`zone side${side}`, zones[side]))}
        {keyed.map(([kind, places]) => kind !== "marker" && area(kind, places))}
        {dots("reach", markers, radius + 0.5)}
        {dots("marker", markers, 0.6)}
        {SIDES.map((side) => dots(`placed side${side}`, placed[side], 0.45))}
      </svg>
      <figcaption class="hint">
        <ul>
          {SIDES.map((side) => (
            <li class={`zone side${side}`}>{sideName(side)}</li>
          ))}
          {keyed.map(([kind, places]) => places.length > 0 && <li class={kind}>{say(`picture-${kind}`)}</li>)}
        </ul>
        {layouts > 1 && say("picture-layouts", { layouts })} {picture.swaps_zones && say("picture-swaps")}
      </figcaption>
    </figure>
  );
}

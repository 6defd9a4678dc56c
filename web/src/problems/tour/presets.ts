import type { Preset } from "../../model/draft";
import { cooling } from "../../model/scene-shorthands";
import { tableText } from "../common/generators";
import { clusteredCities, scatteredCities } from "./generators";

const CAPITALS = `name,lat,lon
Lisbon,38.7,-9.1
Madrid,40.4,-3.7
Paris,48.9,2.4
London,51.5,-0.1
Dublin,53.3,-6.3
Amsterdam,52.4,4.9
Bern,46.9,7.4
Rome,41.9,12.5
Berlin,52.5,13.4
Prague,50.1,14.4
Budapest,47.5,19.0
Zagreb,45.8,16.0
Warsaw,52.2,21.0
Copenhagen,55.7,12.6
Oslo,59.9,10.8
Stockholm,59.3,18.1
Helsinki,60.2,24.9
Riga,56.9,24.1
Bucharest,44.4,26.1
Athens,38.0,23.7
`;

/** Each chip has two rows of pins. This is the place of its first, and how many there are in a row. */
const CHIPS = [
  [2, 3, 8],
  [14, 2, 10],
  [29, 4, 7],
  [4, 11, 7],
  [16, 10, 8],
  [28, 12, 8],
  [1, 19, 10],
  [16, 18, 7],
  [27, 20, 8],
] as const;

/** The holes of a circuit board, after the corner where the drill begins. */
function circuitBoard(): string {
  const holes = CHIPS.flatMap(([left, bottom, pins]) =>
    [bottom, bottom + 3].flatMap((y) => Array.from({ length: pins }, (_, pin) => [left + pin, y])),
  );
  return tableText([["x", "y"], [0, 0], ...holes], ",");
}

export const TOUR_PRESETS: Preset[] = [
  {
    id: "tour",
    scene: {
      problem: { kind: "tsp", data: scatteredCities(80, 1) },
      seed: 1,
      chains: 8,
      sweeps: 4000,
      schedule: cooling(400, 8),
      proposal: "two-opt",
    },
  },
  {
    id: "capitals",
    scene: { problem: { kind: "tsp", data: CAPITALS }, seed: 1 },
    thumbnail: { sweeps: 500 },
  },
  {
    id: "drilling",
    scene: { problem: { kind: "tsp", data: circuitBoard(), open: true, first: 0 }, seed: 1 },
    thumbnail: { sweeps: 500 },
  },
  {
    id: "deliveries",
    scene: { problem: { kind: "tsp", data: clusteredCities(300, 2) }, seed: 1 },
    thumbnail: { sweeps: 500 },
  },
];

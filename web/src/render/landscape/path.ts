// One chain's whole path, coloured by temperature: on a map, or above a curve with time running downward.
import type { Path, Result } from "../../bridge";
import { formatCount } from "../../text/numbers";
import { ticksOf } from "../../util/axis";
import { FONT_FAMILY } from "../palette";
import { pathColour, type Stretch, stretchesOf } from "../path-colours";
import {
  type Box,
  clipped,
  fillDisc,
  isVector,
  type Pen,
  type Plot,
  type Point,
  rectOf,
  strokeLine,
  styleText,
} from "../plot";
import { CASING, drawHead } from "./chains";

/** A path with more points than this is drawn thinner. */
const FEW_POINTS = 300;
const PANEL_TOP = 24;

/** `bottom` is where the room above a curve ends. */
export function paintPath(plot: Plot, { path, scene }: Result, bottom: number, timeName: string): void {
  if (!path) return;
  const { pen, box } = plot;
  const size = path.states.length / path.energies.length;
  const onLandscape = Array.from(
    path.energies,
    (energy, point): Point => [
      plot.xOf(path.states, point * size),
      plot.yOf(path.states, point * size, energy),
    ],
  );
  const colour = pathColour(path, path.temperatures.at(-1) as number);
  const here = onLandscape.at(-1) as Point;
  if (plot.axes.length > 1) {
    clipped(pen, box, () => strokePath(plot, path, onLandscape));
  } else {
    const panel = { ...box, top: PANEL_TOP, height: Math.max(1, bottom - PANEL_TOP) };
    // A held slider can take a run past its last sweep.
    const sweeps = Math.max(1, scene.sweeps, path.sweeps.at(-1) as number);
    const yOf = (sweep: number) => panel.top + (sweep / sweeps) * panel.height;
    const inTime = onLandscape.map(([x], point): Point => [x, yOf(path.sweeps[point] as number)]);
    drawTimeAxis(plot, panel, sweeps, timeName);
    clipped(pen, { ...box, top: 0, height: box.top + box.height }, () => {
      Object.assign(pen, { strokeStyle: plot.palette.faintInk, lineWidth: 1 });
      pen.setLineDash([2, 4]);
      strokeLine(pen, inTime.at(-1) as Point, here);
      pen.setLineDash([]);
      strokePath(plot, path, inTime);
    });
  }
  clipped(pen, box, () => drawHead(pen, here, colour, 6));
}

function drawTimeAxis({ pen, palette }: Plot, panel: Box, sweeps: number, name: string): void {
  Object.assign(pen, { strokeStyle: palette.grid, lineWidth: 1 });
  pen.strokeRect(...rectOf(panel));
  styleText(pen, `12px ${FONT_FAMILY}`, palette.faintInk, "right", "middle");
  for (const sweep of ticksOf({ range: [0, sweeps], log: false }, Math.max(2, panel.height / 50))) {
    if (!Number.isInteger(sweep)) continue;
    const y = panel.top + (sweep / sweeps) * panel.height;
    strokeLine(pen, [panel.left - 4, y], [panel.left + panel.width, y]);
    pen.fillText(formatCount(sweep), panel.left - 7, y, panel.left - 8);
  }
  pen.fillStyle = palette.ink;
  pen.fillText(name, Math.max(panel.left - 7, 2 + pen.measureText(name).width), panel.top - 15);
}

/** A ring marks the start, and a dot each place to which resampling took the chain. */
function strokePath({ pen, palette, ratio }: Plot, path: Path, places: Point[]): void {
  const stretches = stretchesOf(path);
  const width = places.length > FEW_POINTS ? 1.4 : 2;
  // Without a graphics card, a few lines of one device pixel side by side are far quicker than one wider line.
  const isBundled = places.length > FEW_POINTS && !isVector(pen);
  const shifts = isBundled ? bundleOf(width, ratio) : [[0, 0] as Point];
  pen.lineJoin = pen.lineCap = "round";
  pen.lineWidth = isBundled ? 1 / ratio : width;
  for (const stretch of stretches) {
    pen.strokeStyle = stretch.colour;
    for (const shift of shifts) strokeStretch(pen, places, stretch, shift);
  }
  const colourAt = (point: number) => pathColour(path, path.temperatures[point] as number);
  for (const point of path.jumps) fillDisc(pen, places[point] as Point, width + 0.75, colourAt(point));
  fillDisc(pen, places[0] as Point, 6, CASING);
  fillDisc(pen, places[0] as Point, 5, colourAt(0));
  fillDisc(pen, places[0] as Point, 2.5, palette.paper);
}

/** The shifts of three lines of one device pixel that together are about `width` wide in any direction. */
function bundleOf(width: number, ratio: number): Point[] {
  const reach = Math.min(1, (width * ratio - 1) / 1.6) / ratio;
  return [0, 1, 2].map((third) => {
    const angle = (2 * Math.PI * third) / 3;
    return [reach * Math.cos(angle), reach * Math.sin(angle)];
  });
}

function strokeStretch(pen: Pen, places: Point[], { first, last }: Stretch, [across, down]: Point): void {
  pen.beginPath();
  for (let point = first; point <= last; point++) {
    const [x, y] = places[point] as Point;
    const before = places[point - 1];
    if (point === first || before?.[0] !== x || before[1] !== y) pen.lineTo(x + across, y + down);
  }
  pen.stroke();
}

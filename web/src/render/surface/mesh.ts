// A terrain as triangles in the map's colours, with its contours.

import {
  BufferAttribute,
  BufferGeometry,
  DoubleSide,
  Group,
  LineBasicMaterial,
  LineSegments,
  Mesh,
  MeshLambertMaterial,
  Scene,
} from "three";
import type { ShownAxis } from "../../model/viewport";
import { between, clamp } from "../../util/axis";
import { CONSTRAINT_COLOURS } from "../landscape/constraints";
import { traceContours } from "../landscape/contours";
import { contourInk } from "../landscape/heat-map";
import type { Palette } from "../palette";
import { channelsOf } from "./renderer";
import type { Space } from "./space";
import { cellUnder, type Field, mix, type Terrain } from "./terrain";

const CONTOURS = 9;
const INFEASIBLE_OPACITY = 0.78;
const VEIL_OPACITY = 0.62;

// These are shared, so that their shaders are compiled once for a context.
const GROUND = new MeshLambertMaterial({
  vertexColors: true,
  side: DoubleSide,
  // It keeps the contours in front.
  polygonOffset: true,
  polygonOffsetFactor: 1,
  polygonOffsetUnits: 4,
});
const CONTOUR = new LineBasicMaterial({ vertexColors: true, transparent: true, opacity: 0.26 });

/** Two for each square of four centres. One with a corner in a hole is left out. */
export function trianglesOf({ columns, rows, values }: Field): Uint32Array {
  const corners = new Uint32Array(6 * columns * rows);
  let count = 0;
  const at = (cell: number) => values[cell] as number;
  function add(a: number, b: number, c: number) {
    if (Number.isNaN(at(a) + at(b) + at(c))) return;
    corners[count++] = a;
    corners[count++] = b;
    corners[count++] = c;
  }
  for (let row = 0; row < rows - 1; row++) {
    for (let a = row * columns; a < (row + 1) * columns - 1; a++) {
      const [b, c, d] = [a + 1, a + columns + 1, a + columns];
      // Cutting along the more level diagonal keeps valleys and cliffs from looking serrated.
      if (Math.abs(at(a) - at(c)) <= Math.abs(at(b) - at(d)) || Number.isNaN(at(b) + at(d))) {
        add(a, b, c);
        add(a, c, d);
      } else {
        add(a, b, d);
        add(b, c, d);
      }
    }
  }
  return corners.subarray(0, count);
}

/** Red, green and blue for each cell: the map's, grey where it is infeasible, and pale outside the bounds. */
export function coloursOf({ ground: { columns, rows }, energyGrid }: Terrain, palette: Palette): Uint8Array {
  const inequalities = energyGrid.constraints?.filter(({ isEquality }) => !isEquality) ?? [];
  const [grey, paper] = [channelsOf(CONSTRAINT_COLOURS.infeasible), channelsOf(palette.paper)];
  const [across, up] = energyGrid.axes as [ShownAxis, ShownAxis];
  const [isColumnInside, isRowInside] = [cellsInBounds(across, columns), cellsInBounds(up, rows)];
  const colours = new Uint8Array(3 * columns * rows);
  for (let cell = 0; cell < columns * rows; cell++) {
    const under = cellUnder(energyGrid, cell, columns, rows);
    const rgb = palette.ramp[Math.round(255 * (energyGrid.heights[under] as number))] ?? paper;
    // Where a constraint is undefined, it does not hold.
    const isFeasible = inequalities.every(({ slacks }) => (slacks[under] as number) >= 0);
    const isInside = isColumnInside[cell % columns] && isRowInside[Math.floor(cell / columns)];
    for (let channel = 0; channel < 3; channel++) {
      const shaded = mix(
        rgb[channel] as number,
        grey[channel] as number,
        isFeasible ? 0 : INFEASIBLE_OPACITY,
      );
      colours[3 * cell + channel] = mix(shaded, paper[channel] as number, isInside ? 0 : VEIL_OPACITY);
    }
  }
  return colours;
}

function cellsInBounds(axis: ShownAxis, count: number): boolean[] {
  return Array.from({ length: count }, (_, cell) => {
    const value = between(axis, (cell + 0.5) / count);
    return value >= axis.bounds[0] && value <= axis.bounds[1];
  });
}

function groundGeometry(terrain: Terrain, palette: Palette): BufferGeometry {
  const { columns, rows, values } = terrain.ground;
  const positions = new Float32Array(3 * values.length);
  const normals = new Float32Array(3 * values.length);
  /** The rise from one cell to the next. At an edge or a hole it is taken on one side. */
  function rise(cell: number, stride: number, at: number, count: number): number {
    const here = values[cell] as number;
    const before = at > 0 ? here - (values[cell - stride] as number) : Number.NaN;
    const after = at < count - 1 ? (values[cell + stride] as number) - here : Number.NaN;
    return Number.isNaN(before + after) ? before || after || 0 : (before + after) / 2;
  }
  for (let row = 0, cell = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++, cell++) {
      positions[3 * cell] = (column + 0.5) / columns;
      positions[3 * cell + 1] = (row + 0.5) / rows;
      positions[3 * cell + 2] = values[cell] || 0;
      const slopeAcross = rise(cell, 1, column, columns) * columns;
      const slopeUp = rise(cell, columns, row, rows) * rows;
      normals[3 * cell] = -slopeAcross;
      normals[3 * cell + 1] = -slopeUp;
      normals[3 * cell + 2] = 1;
    }
  }
  return new BufferGeometry()
    .setIndex(new BufferAttribute(trianglesOf(terrain.ground), 1))
    .setAttribute("position", new BufferAttribute(positions, 3))
    .setAttribute("normal", new BufferAttribute(normals, 3))
    .setAttribute("color", new BufferAttribute(coloursOf(terrain, palette), 3, true));
}

function contourGeometry(terrain: Terrain, palette: Palette): BufferGeometry {
  const { columns, rows, values } = terrain.ground;
  const heights = terrain
    .levels(0, 1, CONTOURS)
    .map(([, height]) => Math.fround(height))
    .filter((height) => height > 0)
    .sort((one, other) => one - other);
  const positions: number[] = [];
  const colours: number[] = [];
  traceContours(values, columns, heights).forEach((line, index) => {
    const height = heights[index] as number;
    const ink = channelsOf(contourInk(palette, clamp(terrain.shadeAt?.(height) || 0, 0, 1)));
    for (let at = 0; at < line.length; at += 2) {
      positions.push((line[at] as number) / columns, (line[at + 1] as number) / rows, height);
      colours.push(...ink);
    }
  });
  return new BufferGeometry()
    .setAttribute("position", new BufferAttribute(Float32Array.from(positions), 3))
    .setAttribute("color", new BufferAttribute(Uint8Array.from(colours), 3, true));
}

/** Its vertices are positions (u, v, height), so turning it or resizing its box rebuilds nothing. */
export class TerrainMesh {
  readonly #parts: (Mesh | LineSegments)[];
  readonly #group: Group;
  readonly #scene: Scene;

  constructor(
    readonly terrain: Terrain,
    readonly palette: Palette,
  ) {
    this.#parts = [
      new Mesh(groundGeometry(terrain, palette), GROUND),
      new LineSegments(contourGeometry(terrain, palette), CONTOUR),
    ];
    for (const part of this.#parts) part.frustumCulled = false;
    this.#group = new Group().add(...this.#parts);
    this.#scene = new Scene().add(this.#group);
  }

  sceneIn(space: Space): Scene {
    this.#group.scale.set(...space.units);
    this.#group.position.set(...space.pointOf([0, 0, 0]));
    return this.#scene;
  }

  dispose(): void {
    for (const { geometry } of this.#parts) geometry.dispose();
  }
}

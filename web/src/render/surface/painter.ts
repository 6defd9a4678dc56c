import { surface } from "../../text/en/surface";
import { addEnglish } from "../../text/language";
import type { Words } from "../../text/words";
import type { Palette } from "../palette";
import { fitCanvas, type Pen, penFor, type Surface } from "../plot";
import { drawAxes, drawWalls } from "./axes";
import type { Camera } from "./camera";
import { BEHIND_PATH, type ChainSprites, chainSprites, drawBoundaries, drawMarks, type Marks } from "./marks";
import { TerrainMesh } from "./mesh";
import { drawScene } from "./renderer";
import { heightRange, Space } from "./space";
import type { Terrain } from "./terrain";

addEnglish(surface);

/** Level ground is about as light as the map. */
const LIGHTING = { ambient: 0.62, lamp: 0.46 };

/** All that the still part of the picture depends on. */
export interface Scenery {
  terrain: Terrain;
  camera: Camera;
  /** The floor's width over its depth. It is square by default. */
  aspect: number | undefined;
  size: Surface;
  palette: Palette;
  words: Words;
  language?: string;
}

/** Draws a surface and the chains on one 2-D canvas. The surface is rendered again only when its scenery changes. */
export class SurfacePainter {
  readonly #pen: Pen;
  readonly #backdropPen: Pen;
  #mesh: TerrainMesh | undefined;
  #backdrop: { inputs: unknown[]; space: Space; sprites: ChainSprites } | undefined;

  constructor(canvas: HTMLCanvasElement) {
    this.#pen = canvas.getContext("2d", { alpha: false }) as Pen;
    this.#backdropPen = penFor(this.#pen);
  }

  /** Returns where things were drawn, or undefined if WebGL is unusable. */
  paint(scenery: Scenery, marks: Marks): Space | undefined {
    const { terrain, camera, aspect, size, palette, language } = scenery;
    const pen = this.#pen;
    const range = heightRange(terrain, marks.result);
    const chains = marks.result.energies.length;
    const opacity = marks.result.path ? BEHIND_PATH : 1;
    const inputs = [
      opacity,
      terrain,
      ...camera,
      aspect,
      size.width,
      size.height,
      size.ratio,
      palette,
      language,
      ...range,
      chains,
    ];
    if (!this.#backdrop?.inputs.every((input, at) => input === inputs[at])) {
      const space = new Space(terrain, range, camera, size, aspect);
      const sprites = chainSprites({ pen, space, palette }, chains, size.ratio);
      this.#backdrop = this.#paintBackdrop(scenery, space, opacity) ? { inputs, space, sprites } : undefined;
    }
    if (!this.#backdrop) return undefined;
    const { space, sprites } = this.#backdrop;
    fitCanvas(pen, size);
    pen.resetTransform();
    pen.drawImage(this.#backdropPen.canvas, 0, 0);
    pen.scale(size.ratio, size.ratio);
    drawMarks({ pen, space, palette }, marks, sprites);
    return space;
  }

  dispose(): void {
    this.#mesh?.dispose();
  }

  #paintBackdrop({ terrain, size, palette, words }: Scenery, space: Space, opacity: number): boolean {
    if (this.#mesh?.terrain !== terrain || this.#mesh.palette !== palette) {
      this.#mesh?.dispose();
      this.#mesh = new TerrainMesh(terrain, palette);
    }
    const pen = this.#backdropPen;
    const { width, height, ratio } = size;
    fitCanvas(pen, size);
    pen.fillStyle = palette.paper;
    pen.fillRect(0, 0, width + 1, height + 1);
    drawWalls(pen, space, palette);
    const box = { left: 0, top: 0, width: pen.canvas.width / ratio, height: pen.canvas.height / ratio };
    const shot = { projector: space.projector, box, ratio, lighting: LIGHTING };
    pen.globalAlpha = opacity;
    const isDrawn = drawScene(pen, this.#mesh.sceneIn(space), shot);
    pen.globalAlpha = 1;
    if (!isDrawn) return false;
    drawBoundaries({ pen, space, palette });
    drawAxes(pen, space, palette, words, width, opacity);
    return true;
  }
}

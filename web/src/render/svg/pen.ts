// A pen that writes SVG. It is a real canvas context, which keeps the styles and the transform and measures text, with
// the methods that draw replaced. All lengths that it writes are in the canvas's device pixels.
import { drawPixels, type Layer, type Sprite } from "../layer";
import { offscreenPen, type Pen, type Point, type VectorPen } from "../plot";
import { SvgLayer } from "./layer";
import {
  type Attributes,
  Definitions,
  element,
  escaped,
  lines,
  rounded,
  splitColour,
  transformOf,
} from "./markup";
import { PathData, turnOf } from "./path-data";

/** These throw, so that a painter which needs one cannot silently lose its marks. */
const UNSUPPORTED = ["arcTo", "clearRect", "createConicGradient", "createPattern", "ellipse", "putImageData"];

/** How far the alphabetic baseline lies below each, in ems. Slide programs ignore SVG's own `dominant-baseline`. */
const BASELINES = { top: 0.8, hanging: 0.72, middle: 0.31, alphabetic: 0, ideographic: -0.2, bottom: -0.2 };
const ANCHORS = { left: undefined, start: undefined, center: "middle", right: "end", end: "end" };

type Paint = "fill" | "stroke";
type Rect = [x: number, y: number, width: number, height: number];

interface Gradient {
  name: string;
  geometry: Attributes;
  stops: string[];
}

const gradients = new WeakMap<object, Gradient>();
const recorders = new WeakMap<object, Recorder>();

/** A pen on a canvas of this many device pixels. */
export function svgPen(width: number, height: number, definitions = new Definitions()): VectorPen {
  const pen = offscreenPen(width, height);
  const recorder = new Recorder(pen, definitions);
  recorders.set(pen.canvas, recorder);
  for (const name of UNSUPPORTED) Object.assign(pen, { [name]: () => refuse(name) });
  return Object.assign(pen, recorder.methods);
}

/** The file of all that a pen has drawn. `ratio` is the device pixels in a CSS pixel. */
export function svgOf({ canvas }: Pen, ratio: number, title: string): string {
  const recorder = recorders.get(canvas) as Recorder;
  const attributes = {
    xmlns: "http://www.w3.org/2000/svg",
    "xmlns:xlink": "http://www.w3.org/1999/xlink",
    width: canvas.width / ratio,
    height: canvas.height / ratio,
    viewBox: `0 0 ${canvas.width} ${canvas.height}`,
    role: "img",
  };
  const parts = [element("title", {}, escaped(title)), String(recorder.definitions), ...recorder.elements()];
  return `<?xml version="1.0" encoding="UTF-8"?>\n${element("svg", attributes, lines(parts))}\n`;
}

function refuse(name: string): never {
  throw new Error(`${name} cannot be drawn in SVG`);
}

const native = () => CanvasRenderingContext2D.prototype;

class Recorder {
  /** Each has the clip that was set before it, as the ids of all the clips in force. */
  readonly #marks: { clips: string[]; markup: string }[] = [];
  #clips: string[] = [];
  readonly #savedClips: string[][] = [];
  #path = new PathData();
  /** Set while the path is one whole circle, which is then written as such. */
  #circle: Attributes | undefined;

  constructor(
    readonly pen: Pen,
    readonly definitions: Definitions,
  ) {}

  readonly methods = {
    another: (width: number, height: number) => svgPen(width, height, this.definitions),
    drawLayer: (colour: string, mark: (layer: Layer) => void) => this.#drawLayer(colour, mark),
    save: () => {
      native().save.call(this.pen);
      this.#savedClips.push(this.#clips);
    },
    restore: () => {
      native().restore.call(this.pen);
      this.#clips = this.#savedClips.pop() ?? this.#clips;
    },

    beginPath: () => {
      this.#path = new PathData();
      this.#circle = undefined;
    },
    moveTo: (x: number, y: number) => this.#extended().moveTo(this.#place(x, y)),
    lineTo: (x: number, y: number) => this.#extended().lineTo(this.#place(x, y)),
    quadraticCurveTo: (...numbers: number[]) => this.#extended().curveTo(this.#places(numbers)),
    bezierCurveTo: (...numbers: number[]) => this.#extended().curveTo(this.#places(numbers)),
    closePath: () => this.#path.close(),
    rect: (...rect: Rect) => this.#traceRect(this.#extended(), ...rect),
    roundRect: (...rect: [...Rect, radius: number]) => this.#traceRoundRect(...rect),
    arc: (x: number, y: number, radius: number, from: number, to: number, isAnticlockwise = false) =>
      this.#traceArc(x, y, radius, from, turnOf(from, to, isAnticlockwise)),

    fill: (rule?: unknown) => this.#paintPath({ ...this.#style("fill"), "fill-rule": ruleOf(rule) }),
    stroke: (path?: unknown) => (path ? refuse("Path2D") : this.#paintPath(this.#style("stroke"))),
    clip: (rule?: unknown) => {
      const outline = element("path", { d: this.#path.text, "clip-rule": ruleOf(rule) });
      this.#clips = [...this.#clips, this.definitions.add("clipPath", {}, outline)];
    },
    fillRect: (...rect: Rect) => this.#paintRect("fill", rect),
    strokeRect: (...rect: Rect) => this.#paintRect("stroke", rect),
    fillText: (text: string, x: number, y: number, widest?: number) =>
      this.#paintText("fill", text, [x, y], widest),
    strokeText: (text: string, x: number, y: number, widest?: number) =>
      this.#paintText("stroke", text, [x, y], widest),
    drawImage: (source: HTMLCanvasElement, ...numbers: number[]) => this.#drawImage(source, numbers),

    createLinearGradient: (x1: number, y1: number, x2: number, y2: number) =>
      this.#gradient("linearGradient", { x1, y1, x2, y2 }),
    createRadialGradient: (fx: number, fy: number, fr: number, cx: number, cy: number, r: number) =>
      this.#gradient("radialGradient", { fx, fy, fr: fr || undefined, cx, cy, r }),
  };

  /** Neighbours with the same clips share their groups. */
  elements(): string[] {
    const elements: string[] = [];
    let open: string[] = [];
    for (const { clips, markup } of [...this.#marks, { clips: [], markup: undefined }]) {
      let shared = 0;
      while (shared < open.length && open[shared] === clips[shared]) shared++;
      elements.push(...open.slice(shared).map(() => "</g>"));
      elements.push(...clips.slice(shared).map((id) => `<g clip-path="url(#${id})">`));
      if (markup) elements.push(markup);
      open = clips;
    }
    return elements;
  }

  #write(markup: string): void {
    this.#marks.push({ clips: this.#clips, markup });
  }

  #extended(): PathData {
    this.#circle = undefined;
    return this.#path;
  }

  #place(x: number, y: number): Point {
    const { a, b, c, d, e, f } = this.pen.getTransform();
    return [a * x + c * y + e, b * x + d * y + f];
  }

  #places(numbers: number[]): Point[] {
    return numbers.flatMap((x, at) => (at % 2 ? [] : [this.#place(x, numbers[at + 1] as number)]));
  }

  /** The factor on widths and radii. Painters scale both ways alike. */
  #scale(): number {
    const { a, b } = this.pen.getTransform();
    return Math.hypot(a, b);
  }

  #traceRect(path: PathData, x: number, y: number, width: number, height: number): void {
    if (!Number.isFinite(x + y + width + height)) return;
    path.moveTo(this.#place(x, y));
    for (const corner of this.#places([x + width, y, x + width, y + height, x, y + height]))
      path.lineTo(corner);
    path.close();
  }

  #traceRoundRect(x: number, y: number, width: number, height: number, radius: number): void {
    const [left, top, right, bottom] = [x + radius, y + radius, x + width - radius, y + height - radius];
    const quarter = Math.PI / 2;
    this.methods.moveTo(x + width, bottom);
    this.#traceArc(right, bottom, radius, 0, quarter);
    this.#traceArc(left, bottom, radius, quarter, quarter);
    this.#traceArc(left, top, radius, 2 * quarter, quarter);
    this.#traceArc(right, top, radius, 3 * quarter, quarter);
    this.#path.close();
  }

  #traceArc(x: number, y: number, radius: number, from: number, turn: number): void {
    const { a, b } = this.pen.getTransform();
    const [[cx, cy], r] = [this.#place(x, y), radius * this.#scale()];
    const isCircle = this.#path.text === "" && Math.abs(turn) === 2 * Math.PI;
    this.#extended().arc([cx, cy], r, from + Math.atan2(b, a), turn);
    if (isCircle) this.#circle = { cx, cy, r };
  }

  #paintPath(style: Attributes): void {
    if (!this.#path.text) return;
    this.#write(
      element(this.#circle ? "circle" : "path", { ...(this.#circle ?? { d: this.#path.text }), ...style }),
    );
  }

  #paintRect(paint: Paint, rect: Rect): void {
    if (paint === "fill" && rect[2] * rect[3] === 0) return;
    const outline = new PathData();
    this.#traceRect(outline, ...rect);
    if (outline.text) this.#write(element("path", { d: outline.text, ...this.#style(paint) }));
  }

  #style(paint: Paint): Attributes {
    const { fillStyle, strokeStyle, globalAlpha, lineWidth, lineCap, lineJoin } = this.pen;
    const [colour, opacity] = this.#colourOf(paint === "fill" ? fillStyle : strokeStyle);
    const style = { [paint]: colour, [`${paint}-opacity`]: unlessOpaque(opacity * globalAlpha) };
    if (paint === "fill") return style;
    const scale = this.#scale();
    const dashes = this.pen.getLineDash().map((length) => rounded(length * scale));
    return {
      fill: "none",
      ...style,
      "stroke-width": lineWidth * scale,
      "stroke-linecap": lineCap === "butt" ? undefined : lineCap,
      "stroke-linejoin": lineJoin === "miter" ? undefined : lineJoin,
      "stroke-dasharray": dashes.join(" ") || undefined,
    };
  }

  #colourOf(style: Pen["fillStyle"]): [colour: string, opacity: number] {
    if (typeof style === "string") return splitColour(style);
    const { name, geometry, stops } = gradients.get(style) ?? refuse("another pen's gradient");
    const space = {
      gradientUnits: "userSpaceOnUse",
      gradientTransform: transformOf(this.pen.getTransform()),
    };
    return [`url(#${this.definitions.add(name, { ...geometry, ...space }, stops.join(""))})`, 1];
  }

  /** Any CSS colour in the form that a canvas reports. */
  #normalised(colour: string): [opaque: string, opacity: number] {
    this.pen.save();
    this.pen.fillStyle = colour;
    const parts = splitColour(this.pen.fillStyle);
    this.pen.restore();
    return parts;
  }

  /** Its stops must be added in order. */
  #gradient(name: string, geometry: Attributes): CanvasGradient {
    const gradient = native().createLinearGradient.call(this.pen, 0, 0, 1, 1);
    const stops: string[] = [];
    gradient.addColorStop = (offset, colour) => {
      const [opaque, opacity] = this.#normalised(colour);
      const stop = {
        offset: String(rounded(offset, 4)),
        "stop-color": opaque,
        "stop-opacity": unlessOpaque(opacity),
      };
      stops.push(element("stop", stop));
    };
    gradients.set(gradient, { name, geometry, stops });
    return gradient;
  }

  /** Text that is wider than `widest` is squeezed, as on a canvas. */
  #paintText(paint: Paint, text: string, [x, y]: Point, widest = Number.POSITIVE_INFINITY): void {
    const { pen } = this;
    if (!text || !Number.isFinite(x + y) || !(widest > 0)) return;
    const [, manner = "", size = "", family] = /^(.*?)([\d.]+)px (.*)$/.exec(pen.font) ?? refuse(pen.font);
    const scale = this.#scale();
    const squeeze = Math.min(1, widest / pen.measureText(text).width);
    const baseline = y + BASELINES[pen.textBaseline] * Number(size);
    const matrix = pen
      .getTransform()
      .translate(x, baseline)
      .scale(squeeze / scale, 1 / scale);
    const isUpright = squeeze === 1 && matrix.a > 0 && matrix.b === 0;
    const attributes = {
      ...(isUpright ? { x: matrix.e, y: matrix.f } : { transform: transformOf(matrix) }),
      "font-family": family?.replaceAll('"', "'"),
      "font-size": Number(size) * scale,
      "font-style": /italic/.exec(manner)?.[0],
      "font-weight": /bold|\d+/.exec(manner)?.[0],
      "xml:space": /^\s|\s\s|\s$/.test(text) ? "preserve" : undefined,
      "text-anchor": ANCHORS[pen.textAlign],
      ...this.#style(paint),
    };
    this.#write(element("text", attributes, escaped(text)));
  }

  /** The canvas of another such pen is copied as its marks, and any other as an image. */
  #drawImage(source: HTMLCanvasElement, numbers: number[]): void {
    if (numbers.length > 4) refuse("part of an image");
    const [x = 0, y = 0, width = source.width, height = source.height] = numbers;
    const opacity = unlessOpaque(this.pen.globalAlpha);
    const matrix = this.pen
      .getTransform()
      .translate(x, y)
      .scale(width / source.width, height / source.height);
    const recorder = recorders.get(source);
    if (recorder) {
      const edge = element("rect", { width: source.width, height: source.height });
      const clip = `url(#${this.definitions.add("clipPath", {}, edge)})`;
      this.#write(
        element(
          "g",
          { transform: transformOf(matrix), "clip-path": clip, opacity },
          lines(recorder.elements()),
        ),
      );
      return;
    }
    const image = this.pen.imageSmoothingEnabled ? source : enlarged(source, matrix);
    const attributes = {
      transform: transformOf(this.pen.getTransform()),
      x,
      y,
      width,
      height,
      opacity,
      preserveAspectRatio: "none",
      "xlink:href": image.toDataURL(),
    };
    this.#write(element("image", attributes));
  }

  #drawLayer(colour: string, mark: (layer: Layer) => void): void {
    const ids = new Map<Sprite, string>();
    const layer = new SvgLayer(this.#scale(), (sprite) => {
      if (!ids.has(sprite)) ids.set(sprite, this.#define(sprite));
      return ids.get(sprite) as string;
    });
    mark(layer);
    if (layer.isTooLarge) {
      drawPixels(this.pen, colour, mark);
      return;
    }
    const elements = layer.elements(this.#normalised(colour)[0]);
    if (elements.length > 0)
      this.#write(element("g", { opacity: unlessOpaque(this.pen.globalAlpha) }, lines(elements)));
  }

  #define({ side, draw }: Sprite): string {
    const pen = svgPen(side, side, this.definitions);
    draw(pen);
    return this.definitions.add("g", {}, (recorders.get(pen.canvas) as Recorder).elements().join(""));
  }
}

function ruleOf(argument: unknown): string | undefined {
  if (typeof argument === "object") refuse("Path2D");
  return argument === "evenodd" ? argument : undefined;
}

function unlessOpaque(opacity: number): string | undefined {
  return opacity < 1 ? String(rounded(opacity, 3)) : undefined;
}

/** Makes each pixel a block of about the size at which it is shown. Many viewers smooth every image. */
function enlarged(source: HTMLCanvasElement, { a, d }: DOMMatrix): HTMLCanvasElement {
  const [width, height] = [source.width * Math.ceil(Math.abs(a)), source.height * Math.ceil(Math.abs(d))];
  const pen = offscreenPen(width, height);
  pen.imageSmoothingEnabled = false;
  pen.drawImage(source, 0, 0, width, height);
  return pen.canvas;
}

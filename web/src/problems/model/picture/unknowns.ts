// The picture of a model that draws nothing itself: its unknowns, each in a form that suits its shape.

import type { Description, Result, Unknowns } from "../../../bridge";
import { FONT_FAMILY } from "../../../render/palette";
import { acrossBox, type Box, fillDisc, styleText } from "../../../render/plot";
import { formatCount, formatNumber } from "../../../text/numbers";
import { fractionOf } from "../../../util/axis";
import { isGrid, paintArray, scaleOfGrid, showsBest, valuesOf } from "./arrays";
import { categoryColour, quietFill } from "./colours";
import type { LegendEntry } from "./legend";
import { BEST, type Setting, type StatePicture } from "./state-picture";
import { plainText } from "./texts";

/** The least and the most room for a single unknown's bar, in CSS pixels. */
const ROW = { least: 20, most: 52, narrowest: 190 };
/** The least room for an array. */
const TILE = { width: 110, height: 64 };
const MAX_SMALL_ARRAYS = 4;
const MAX_CHAINS_MARKED = 256;
const MAX_OTHER_CHAINS = 5;
const NOTE_HEIGHT = 16;

export function stateOf({ best, states, focus }: Result, size: number, chain: number): ArrayLike<number> {
  if (chain === BEST) return best.state;
  return focus === undefined ? states.subarray(chain * size, (chain + 1) * size) : states;
}

/** Splits a box into equal parts, row by row. */
function tilesIn(box: Box, count: number, columns: number, gap: number): Box[] {
  const rows = Math.ceil(count / columns);
  const [width, height] = [(box.width + gap) / columns, (box.height + gap) / rows];
  return Array.from({ length: count }, (_, at) => ({
    left: box.left + (at % columns) * width,
    top: box.top + Math.floor(at / columns) * height,
    width: width - gap,
    height: height - gap,
  }));
}

export class UnknownsPicture implements StatePicture {
  readonly hasSmall: boolean;
  readonly isWide: boolean;
  readonly hasLegend = true;
  readonly shapeCount: number;
  readonly #size: number;
  readonly #singles: Unknowns[];
  readonly #arrays: Unknowns[];

  constructor({ model, size }: Description) {
    const unknowns = model?.unknowns ?? [];
    this.#size = size;
    this.shapeCount = size;
    this.#singles = unknowns.filter(({ shape }) => shape.length === 0);
    this.#arrays = unknowns.filter(({ shape }) => shape.length > 0);
    this.hasSmall = this.#arrays.length > 0;
    this.isWide = this.#arrays.every((array) => !isGrid(array) && array.kind !== "permutation");
  }

  chainsIn({ focus, energies, tempering }: Result): number[] {
    if (focus !== undefined) return [focus];
    const first = Math.max(0, tempering?.rungOf.indexOf(tempering.coldest) ?? 0);
    return [...new Set([first, ...Array(Math.min(MAX_OTHER_CHAINS, energies.length)).keys()])];
  }

  canPaint({ focus, energies }: Result, chain: number): boolean {
    return focus === undefined ? chain < energies.length : chain === focus;
  }

  paint(setting: Setting, box: Box, result: Result, chain: number, isLarge: boolean): void {
    const state = stateOf(result, this.#size, chain);
    const margin = isLarge ? 8 : 4;
    const room = {
      left: box.left + margin,
      top: box.top + margin,
      width: box.width - 2 * margin,
      height: box.height - 2 * margin,
    };
    if (!isLarge) {
      const arrays = this.#arrays.slice(0, MAX_SMALL_ARRAYS);
      tilesIn(room, arrays.length, arrays.length > 2 ? 2 : 1, 4).forEach((tile, at) => {
        const array = arrays[at] as Unknowns;
        paintArray(setting, tile, { array, values: valuesOf(array, state), isLabelled: false });
      });
      return;
    }

    const rowsHeight = this.hasSmall ? Math.min(0.4 * room.height, 30 * this.#singles.length) : room.height;
    const rows = this.#rowsIn({ ...room, height: rowsHeight });
    const tiles = this.#tilesIn({ ...room, top: room.top + rowsHeight, height: room.height - rowsHeight });
    for (const [at, row] of rows.entries())
      this.#paintSingle(setting, row, this.#singles[at] as Unknowns, result, chain);
    for (const [at, tile] of tiles.entries()) {
      const array = this.#arrays[at] as Unknowns;
      const best = chain !== BEST && showsBest(array) ? valuesOf(array, result.best.state) : undefined;
      paintArray(setting, tile, { array, values: valuesOf(array, state), best, isLabelled: true });
    }

    const missing = this.#singles.length + this.#arrays.length - rows.length - tiles.length;
    if (missing > 0) paintNote(setting, box, missing);
  }

  legend({ palette, words }: Setting, _result: Result, chain: number): LegendEntry[] {
    const own = categoryColour(1, palette);
    const hasMarks = this.#singles.length > 0 || this.#arrays.some(showsBest);
    const entries: (LegendEntry | false)[] = [
      this.#singles.length > 0 && { shape: "line", colour: palette.chain, text: words.say("drawing.chains") },
      hasMarks &&
        chain !== BEST && {
          shape: "point",
          colour: own,
          text: words.say("drawing.chain", { chain: formatCount(chain + 1) }),
        },
      hasMarks &&
        (chain !== BEST || this.#singles.length > 0) && {
          shape: "point",
          colour: palette.ink,
          text: words.say("drawing.best"),
        },
      ...this.#arrays.filter(isGrid).map((array) => ({ scale: scaleOfGrid(array) })),
    ];
    return entries.filter((entry) => entry !== false);
  }

  #rowsIn(box: Box): Box[] {
    const { length } = this.#singles;
    const perColumn = Math.max(1, Math.floor(box.height / ROW.least));
    const columns = Math.max(
      1,
      Math.min(Math.ceil(length / perColumn), Math.floor(box.width / ROW.narrowest)),
    );
    const count = Math.min(length, columns * perColumn);
    const height = Math.min(box.height, Math.ceil(count / columns) * ROW.most);
    return tilesIn({ ...box, top: box.top + (box.height - height) / 2, height }, count, columns, 0);
  }

  #tilesIn(box: Box): Box[] {
    const most = (room: number, least: number) => Math.max(1, Math.floor(room / least));
    const [mostColumns, mostRows] = [most(box.width, TILE.width), most(box.height, TILE.height)];
    const count = Math.min(this.#arrays.length, mostColumns * mostRows);
    const squarest = Math.round(Math.sqrt((count * box.width) / box.height / (this.isWide ? 5 : 1)));
    const columns = Math.max(1, Math.ceil(count / mostRows), Math.min(squarest, count, mostColumns));
    return tilesIn(box, count, columns, 10);
  }

  /** The unknown's range as a bar, with a tick for each chain, and dots for the best state and the chosen chain. */
  #paintSingle({ pen, palette }: Setting, row: Box, single: Unknowns, result: Result, chain: number): void {
    const { name, first, low, high, log = false } = single;
    const y = row.top + row.height / 2;
    const side = Math.min(78, row.width / 4);
    const bar = { left: row.left + side, top: y - 3, width: row.width - 2 * side, height: 6 };
    const xOf = (value: number) =>
      acrossBox(bar, high > low ? fractionOf({ range: [low, high], log }, value) : 0.5);
    const valueIn = (some: number) => stateOf(result, this.#size, some)[first] as number;

    pen.fillStyle = quietFill(1, palette);
    pen.fillRect(bar.left, bar.top, bar.width, bar.height);
    const population = result.states.length / this.#size;
    pen.fillStyle = palette.chain;
    pen.globalAlpha = 0.55;
    for (let other = 0; other < Math.min(population, MAX_CHAINS_MARKED); other++) {
      pen.fillRect(xOf(result.states[other * this.#size + first] as number) - 1, y - 8, 2, 16);
    }
    pen.globalAlpha = 1;
    if (chain !== BEST) {
      fillDisc(pen, [xOf(valueIn(chain)), y], 7.5, palette.paper);
      fillDisc(pen, [xOf(valueIn(chain)), y], 6.5, categoryColour(1, palette));
    }
    fillDisc(pen, [xOf(valueIn(BEST)), y], 4.5, palette.paper);
    fillDisc(pen, [xOf(valueIn(BEST)), y], 3.5, palette.ink);

    styleText(pen, `13px ${FONT_FAMILY}`, palette.ink, "right", "middle");
    pen.fillText(plainText(name, 12), bar.left - 12, y, side - 14);
    pen.textAlign = "left";
    pen.fillText(formatNumber(valueIn(chain), 5), bar.left + bar.width + 12, y, side - 14);
    if (row.height < 40) return;
    styleText(pen, `11px ${FONT_FAMILY}`, palette.faintInk, "left", "top");
    pen.fillText(formatNumber(low), bar.left, y + 11);
    pen.textAlign = "right";
    pen.fillText(formatNumber(high), bar.left + bar.width, y + 11);
  }
}

function paintNote({ pen, palette, words }: Setting, box: Box, missing: number): void {
  const bottom = box.top + box.height;
  pen.fillStyle = palette.paper;
  pen.fillRect(box.left, bottom - NOTE_HEIGHT + 4, box.width, NOTE_HEIGHT);
  styleText(pen, `11px ${FONT_FAMILY}`, palette.faintInk, "center", "bottom");
  pen.fillText(words.say("drawing.more", { count: formatCount(missing) }), acrossBox(box, 0.5), bottom);
}

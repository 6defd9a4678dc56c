import type { Point } from "../../picture/plot";
import { formatCount, formatValue } from "../../text/numbers";
import { label, type Picture, stateOf } from "./view";

/** More would be a solid block, and slow. */
const MOST_EDGES = 1500;
const MOST_LABELS = 40;
const GOLDEN = 0.6180339887498949;

export const cut: Picture = {
  draw(view) {
    const { pen, box, palette, description } = view;
    const { size, entries = [], labels = [] } = description;
    const sides = stateOf(view);
    // A node keeps its height and its distance from the middle, so changing sides is one level jump.
    function placeOf(node: number): Point {
      const outwards = 0.14 + 0.32 * ((node * GOLDEN) % 1);
      return [
        box.left + box.width * (0.5 + (sides[node] ? outwards : -outwards)),
        box.top + ((node + 0.5) / size) * box.height,
      ];
    }

    const edges = entries.length / 3;
    const stride = 3 * Math.ceil(edges / MOST_EDGES);
    for (const isCut of [true, false]) {
      pen.beginPath();
      for (let at = 0; at < entries.length; at += stride) {
        const [one, other] = [entries[at] as number, entries[at + 1] as number];
        if ((sides[one] !== sides[other]) !== isCut) continue;
        pen.moveTo(...placeOf(one));
        pen.lineTo(...placeOf(other));
      }
      pen.strokeStyle = isCut ? palette.chain : palette.faintInk;
      pen.globalAlpha = Math.min(0.8, 12 / Math.sqrt(Math.min(edges, MOST_EDGES) + 100));
      pen.lineWidth = 1;
      pen.stroke();
    }
    pen.globalAlpha = 1;

    pen.fillStyle = palette.ink;
    for (let y = box.top; y < box.top + box.height; y += 10)
      pen.fillRect(box.left + box.width / 2 - 0.5, y, 1, 5);
    const radius = Math.max(0.8, Math.min(5, 32 / Math.sqrt(size)));
    for (let node = 0; node < size; node++) {
      const [x, y] = placeOf(node);
      pen.fillStyle = palette.curve;
      pen.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
      if (size > MOST_LABELS) continue;
      const outwards = sides[node] ? 1 : -1;
      label(view, labels[node] ?? String(node + 1), x + 9 * outwards, y, outwards > 0 ? "left" : "right");
    }
  },

  caption({ chain, result, description: { entries = [] } }, { say }) {
    const value = formatValue(-(result.energies[chain] as number) || 0);
    const edges = entries.length / 3;
    const sample =
      edges > MOST_EDGES ? say("cut.sample", { every: formatCount(Math.ceil(edges / MOST_EDGES)) }) : "";
    return `${say("cut.caption", { chain: formatCount(chain + 1), value })} ${sample}`;
  },
};

import assert from "node:assert/strict";
import { test } from "node:test";
import { formula, linkTo } from "../support/links.mjs";
import { thorough } from "../support/thorough.mjs";
import { useSite } from "./visitor.mjs";

const visit = useSite();

const WELLS = {
  problem: formula("(x^2 - 1)^2", [-2, 2]),
  seed: 1,
  chains: 16,
  sweeps: 3000,
  schedule: { kind: "geometric", from: 2, to: 0.02 },
  view: { pauseAt: 2500 },
};

async function savedFigure(visitor) {
  await visitor.press("Share");
  await visitor.press("Export");
  const { name, bytes } = await visitor.download("Download: Vector picture (SVG)");
  assert.match(name, /\.svg$/);
  return String(bytes);
}

test(
  "a path that is switched on midway is whole, and its link gives the same figure",
  thorough,
  async (t) => {
    const visitor = await visit(t, { path: linkTo(WELLS) });
    await visitor.reaches(2500);
    await visitor.press("Path");
    await visitor.sees(/thinned to one point in 2 sweeps\.$/);
    assert.equal(await visitor.sweep(), 2500);
    assert.deepEqual(await visitor.accessibilityFaults(), []);
    const figure = await savedFigure(visitor);
    assert.match(figure, />Chain 1, thinned to one point in 2 sweeps\.</);

    const link = linkTo({ ...WELLS, view: { ...WELLS.view, path: true } });
    const reader = await visit(t, { path: link });
    await reader.sees(/thinned to one point in 2 sweeps\.$/);
    assert.equal(await savedFigure(reader), figure);
  },
);

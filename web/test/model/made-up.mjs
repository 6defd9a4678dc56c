// Descriptions and results that are written by hand, to show the painter exactly what a test needs.

/** A layer's rows each have up to four numbers that place a shape, and may have `colour` and `text` as fields. */
export function layer(shape, rows, more = {}) {
  const numbers = rows.flatMap(({ at, colour = Number.NaN, text = 0 }) => [
    ...[0, 1, 2, 3].map((place) => at[place] ?? 0),
    colour,
    text,
  ]);
  return { described: { shape, count: rows.length, moves: true, ...more }, numbers };
}

export const upTo = (count) => Array.from({ length: count }, (_, at) => at);

function runOf(model, size, result) {
  return {
    description: { size, model: { unknowns: [], hasObjective: true, constraints: [], layers: [], ...model } },
    result: {
      scene: { sweeps: 100 },
      sweep: 0,
      sign: 1,
      energies: [11, 12, 13, 14, 15],
      best: { energy: 7, feasible: true },
      trace: {},
      ...result,
    },
  };
}

/** A run whose five chains and best state all have one drawing. */
export function drawn(layers, frame, result = {}) {
  const numbers = Float64Array.from(layers.flatMap((each) => each.numbers));
  const drawings = [0, -1, 1, 2, 3, 4].map((chain) => ({ chain, numbers }));
  return runOf({ layers: layers.map(({ described }) => described), frame }, 1, { drawings, ...result });
}

/** A run with no drawing. `valueOf` gives an entry's value, from its unknown, its place in that and the chain. */
export function undrawn(declared, valueAt) {
  let size = 0;
  const unknowns = declared.map(({ shape = [], ...rest }) => {
    const first = size;
    size += shape.reduce((product, length) => product * length, 1);
    return { kind: "real", shape, origin: shape.map(() => 1), first, ...rest };
  });
  const stateOf = (chain) =>
    unknowns.flatMap((each, at) =>
      upTo((unknowns[at + 1]?.first ?? size) - each.first).map((place) => valueAt(each, place, chain)),
    );
  const best = { energy: 7, feasible: true, state: stateOf(-1) };
  return runOf({ unknowns }, size, { best, states: Float64Array.from(upTo(5).flatMap(stateOf)) });
}

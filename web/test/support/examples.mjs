// Checks of short formulas, models and files, on the terms that the manual's examples use.
import assert from "node:assert/strict";

const modelScene = (energy) => ({ problem: { kind: "formula", energy } });

/** "accepted", or the code with which a call was refused. */
const outcomeOf = (call) =>
  call.then(
    () => "accepted",
    (error) => error.code,
  );

/** A value to as many decimals as were written. */
function asWritten(value, written) {
  if (typeof value !== "number") return `[${value.join(", ")}]`;
  return written.includes(".") ? value.toFixed(written.split(".")[1].length) : String(value);
}

export function examplesOn(engine) {
  /** At the state, and with the parameters, that docs/formulas.md names. */
  function evaluate(energy) {
    const side = [-10, 10];
    const problem = { kind: "formula", energy, bounds: [side, side], params: { A: 5, k: 4 } };
    return engine.evaluate({ problem }, [3, 2]);
  }

  return {
    async assertValue(energy, written) {
      assert.match(written, /^(-?[\d.]+|-?Infinity|NaN)$/, `${energy} has no value beside it`);
      const got = await evaluate(energy).catch((error) => error.code);
      assert.ok(
        String(got) === written || Math.abs(got - written) < 1e-14,
        `${energy} gives ${got}, not ${written}`,
      );
    },

    async assertFormula(energy, outcome = "accepted") {
      assert.equal(`${energy}: ${await outcomeOf(evaluate(energy))}`, `${energy}: ${outcome}`);
    },

    async assertModel(energy, outcome = "accepted") {
      assert.equal(
        `${energy}: ${await outcomeOf(engine.describe(modelScene(energy)))}`,
        `${energy}: ${outcome}`,
      );
    },

    /** Runs a model on automatic settings. The answer is written like "a = 1.50, p = [2, 1]". */
    async assertAnswer(energy, answer) {
      const { best } = await engine.run(modelScene(energy));
      assert.equal(best.feasible, true);
      const got = answer.replace(
        /(\w+) = (\[.*?\]|[^,]+)/g,
        (_, name, written) => `${name} = ${asWritten(best.values[name], written)}`,
      );
      assert.equal(got, answer);
    },

    /** The outcome is the kind that a text is imported as, or else the error's code. */
    async assertFile(text, outcome) {
      const got = await engine.importFile("", text).then(
        ({ problem }) => problem.kind,
        ({ code }) => code,
      );
      assert.equal(got, outcome, text);
    },
  };
}

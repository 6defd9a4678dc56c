import type { FitProblem } from "../../bridge";
import type { Preset } from "../../model/draft";
import { cooling } from "../../model/scene-shorthands";
import { seededIntegers, tableText } from "../common/generators";

/** Roughly normal noise, with a standard deviation of 1. */
function noiseFrom(random: (count: number) => number): number {
  return (random(201) + random(201) + random(201) - 300) / 100;
}

/** Made-up readings of a pendulum: 24 exp(−0.25 t) cos(3.1 t) + 2, with noise of about 1. */
function pendulumTable(): string {
  const random = seededIntegers(4);
  const rows = Array.from({ length: 64 }, (_, row) => {
    // At even times, every alias of the frequency would fit as well.
    const time = (15 * row + random(13)) / 100;
    const noise = noiseFrom(random);
    return [time, (24 * Math.exp(-0.25 * time) * Math.cos(3.1 * time) + 2 + noise).toFixed(1)];
  });
  return tableText([["t (s)", "angle (°)"], ...rows], ",");
}

/** Peaks of heights 8 and 5 at 480 and 540 nm, with noise of 0.2. */
function spectrumTable(): string {
  const random = seededIntegers(5);
  const rows = Array.from({ length: 56 }, (_, row) => {
    const wavelength = 400 + 4 * row;
    const peak = (centre: number, width: number) => Math.exp(-(((wavelength - centre) / width) ** 2));
    return [wavelength, (8 * peak(480, 26) + 5 * peak(540, 34) + 0.2 * noiseFrom(random)).toFixed(2)];
  });
  return tableText([["w (nm)", "signal"], ...rows], ",");
}

/** Logistic growth to 660 at a rate of 0.55 an hour, with noise of 15. */
function growthTable(): string {
  const random = seededIntegers(6);
  const rows = Array.from({ length: 19 }, (_, row) => {
    const hour = row + 2;
    return [hour, Math.round(660 / (1 + Math.exp(-0.55 * (hour - 8))) + 15 * noiseFrom(random))];
  });
  return tableText([["t (h)", "cells"], ...rows], ",");
}

/** The Michaelis-Menten law with V = 12 and K = 3. The noise grows with the rate, and each row states its own. */
function enzymeTable(): string {
  const random = seededIntegers(7);
  const rows = [0.5, 1, 2, 3, 5, 7, 10, 13, 16, 20, 25].map((substrate) => {
    const rate = (12 * substrate) / (3 + substrate);
    const deviation = 0.1 + 0.05 * rate;
    return [substrate, (rate + deviation * noiseFrom(random)).toFixed(2), deviation.toFixed(2)];
  });
  return tableText([["s (mM)", "rate", "sd"], ...rows], ",");
}

/** A picture needs no search: the polish goes to the best fit from the values that made the table, in alphabetical order. */
const polishedFrom = (start: number[]) => ({ start, sweeps: 1, schedule: cooling(1, 1) });

/** Every setting is automatic. */
function preset(id: Preset["id"], problem: Omit<FitProblem, "kind">, values: number[]): Preset {
  return { id, scene: { problem: { kind: "fit", ...problem }, seed: 1 }, thumbnail: polishedFrom(values) };
}

export const DECAY: Preset = {
  id: "decay",
  scene: {
    problem: { kind: "fit", data: pendulumTable(), model: "angle = a*exp(-k*t)*cos(w*t) + c" },
    seed: 1,
    schedule: cooling(2.5, 0.01),
  },
  thumbnail: polishedFrom([24, 2, 0.25, 3.1]),
};

export const FIT_PRESETS: Preset[] = [
  DECAY,
  preset(
    "peaks",
    { data: spectrumTable(), model: "signal = a*exp(-((w - p)/u)^2) + b*exp(-((w - q)/v)^2)" },
    [8, 5, 480, 540, 26, 34],
  ),
  preset("growth", { data: growthTable(), model: "cells = K/(1 + exp(-r*(t - m)))" }, [660, 8, 0.55]),
  preset("enzyme", { data: enzymeTable(), model: "rate = V*s/(K + s)", sigma: "sd" }, [3, 12]),
];

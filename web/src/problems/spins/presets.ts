import type { Preset } from "../../model/draft";
import { cooling, slider } from "../../model/scene-shorthands";
import { randomGraph, randomQubo } from "./generators";

const KNAPSACK: Preset = {
  id: "knapsack",
  scene: {
    problem: {
      kind: "bits",
      n: 8,
      energy:
        "w = [4, 7, 3, 9, 5, 8, 2, 6]\nv = [5, 10, 3, 14, 6, 11, 2, 9]\nload = sum(i=1..n, w[i]*x[i])\nsum(i=1..n, v[i]*x[i]) - 3*max(0, load - C)",
      params: { C: { ...slider(20, 0, 44), step: 1 } },
      maximize: true,
    },
    seed: 1,
    chains: 1024,
    sweeps: 1000,
    schedule: cooling(20, 0.15),
    proposal: { kind: "flip-each", probability: 0.25 },
  },
  thumbnail: { chains: 256, sweeps: 100, schedule: cooling(20, 0.8) },
};

const PARTITION: Preset = {
  id: "partition",
  scene: {
    problem: {
      kind: "bits",
      n: 16,
      energy:
        "a = [last, 93, 71, 58, 86, 34, 27, 65, 49, 12, 77, 41, 19, 88, 53, 30]\nabs(sum(i=1..n, a[i]*(2x[i] - 1)))",
      params: { last: { ...slider(61, 1, 100), step: 1 } },
    },
    seed: 1,
    chains: 128,
    sweeps: 1000,
    schedule: cooling(200, 1),
  },
  thumbnail: { chains: 12, sweeps: 200 },
};

const ISING: Preset = {
  id: "ising",
  scene: {
    problem: { kind: "ising", size: 64 },
    seed: 1,
    chains: 8,
    sweeps: 3000,
    schedule: { kind: "linear", from: 3.5, to: 1.5 },
  },
  thumbnail: { sweeps: 60, schedule: cooling(3, 1.9) },
};

const MAXCUT: Preset = {
  id: "maxcut",
  scene: {
    problem: { kind: "maxcut", data: randomGraph(40, 1) },
    seed: 1,
    chains: 32,
    sweeps: 1000,
    schedule: cooling(4, 0.15),
  },
};

const QUBO: Preset = {
  id: "qubo",
  scene: {
    problem: { kind: "qubo", data: randomQubo(32, 1) },
    seed: 1,
    chains: 32,
    sweeps: 1000,
    schedule: cooling(20, 0.3),
  },
};

export const SPIN_PRESETS = [KNAPSACK, PARTITION, ISING, MAXCUT, QUBO];

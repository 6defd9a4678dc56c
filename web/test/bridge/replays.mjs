// The scenes whose digests the Go tests check natively and as wasm.
import { readFileSync } from "node:fs";

export const REPLAYS = JSON.parse(
  readFileSync(new URL("../../../engine/testdata/replay.json", import.meta.url), "utf8"),
);

/** Runs each scene on each back end. It names nothing outside itself, so that a browser can run it too. */
export async function digestAll({ bridge, scenes }) {
  const { load } = await import(bridge);
  const digests = {};
  for (const backend of ["simd", "portable"]) {
    const engine = await load({ backend });
    for (const scene of scenes) {
      const { states, energies, best, scale, trace, ...result } = await engine.run(scene);
      const { temperature, mean, variance, acceptance } = trace;
      const lists = [states, energies, best.state, scale, temperature, mean, variance, acceptance];
      const hash = await crypto.subtle.digest(
        "SHA-256",
        Float64Array.from(lists.flatMap((list) => [...list])),
      );
      digests[result.backend] ??= [];
      digests[result.backend].push(
        [...new Uint8Array(hash)].map((b) => b.toString(16).padStart(2, "0")).join(""),
      );
    }
    engine.close();
  }
  return digests;
}

export const SCENES = REPLAYS.map(({ scene }) => scene);
const digests = REPLAYS.map(({ sha256 }) => sha256);
export const DIGESTS = { simd: digests, portable: digests };

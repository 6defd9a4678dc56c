import { type ReadonlySignal, useSignal, useSignalEffect } from "@preact/signals";
import type { EnergyGrid } from "../../model/energy-grid";
import { usePlayground, useTaskQueue } from "../../playground/context";

interface Reading {
  state: number[];
  value: number;
}

/** Finds the state under the pointer, and the grid that is drawn there. */
type Locate = () => { state: number[]; energyGrid: EnergyGrid } | undefined;

/**
 * The formula's value under the pointer, which the engine evaluates: it is not read off the picture. `watch` reads
 * the signals that move the pointer. What it returns is called only when the engine is free, since it may be slow.
 */
export function useReading(watch: () => Locate | undefined): ReadonlySignal<Reading | undefined> {
  const { engine } = usePlayground();
  const reading = useSignal<Reading | undefined>(undefined);
  const queue = useTaskQueue(() => {
    reading.value = undefined;
  });

  useSignalEffect(() => {
    const locate = watch();
    queue.put("read", async () => {
      const place = locate?.();
      if (!place) {
        reading.value = undefined;
        return;
      }
      const { state, energyGrid } = place;
      reading.value = { state, value: energyGrid.sign * (await engine.evaluate(energyGrid.scene, state)) };
    });
  });
  return reading;
}

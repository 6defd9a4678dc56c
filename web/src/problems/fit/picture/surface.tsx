import { type ReadonlySignal, useComputed, useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { EnergyGrid } from "../../../model/energy-grid";
import { usePlayground } from "../../../playground/context";
import type { Space } from "../../../render/surface/space";
import { energyTerrain } from "../../../render/surface/terrain";
import { usePictureCanvas } from "../../common/picture-frame";
import { SurfaceCanvas } from "../../common/surface-canvas";

interface SurfaceProps {
  grid: ReadonlySignal<EnergyGrid | undefined>;
  children: ComponentChildren;
}

/** The size of the residuals over two unknowns, in 3-D. */
export function FitSurface({ grid, children }: SurfaceProps) {
  const { player, main } = usePlayground();
  const space = useSignal<Space | undefined>(undefined);
  const terrain = useComputed(() => (grid.value?.axes.length === 2 ? energyTerrain(grid.value) : undefined));
  const moment = useComputed(() => {
    const result = player.result.value;
    if (!result || !terrain.value || terrain.value.energyGrid.scene !== main.player.run.value?.scene)
      return undefined;
    return { terrain: terrain.value, marks: { result, followed: undefined } };
  });
  return (
    <SurfaceCanvas picture={usePictureCanvas()} moment={moment} space={space}>
      {children}
    </SurfaceCanvas>
  );
}

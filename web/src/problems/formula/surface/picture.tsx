// A formula's landscape as a surface.

import { useComputed, useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { usePlayground } from "../../../playground/context";
import type { Point } from "../../../render/plot";
import type { Space } from "../../../render/surface/space";
import { densityTerrain, energyTerrain } from "../../../render/surface/terrain";
import { useWords } from "../../../ui/appearance";
import { usePictureCanvas } from "../../common/picture-frame";
import { SurfaceCanvas, type SurfaceMoment } from "../../common/surface-canvas";
import { listenOnSurface } from "./gestures";
import { GRID_PIXELS, showsDensity } from "./heights";
import { SurfaceProbe } from "./probe";

export function SurfacePicture() {
  const playground = usePlayground();
  const { player, viewport, landscapeSampler, exactDistribution, inspected } = playground;
  const { say } = useWords();
  const picture = usePictureCanvas();
  const space = useSignal<Space | undefined>(undefined);
  const pointer = useSignal<Point | undefined>(undefined);

  const grid = useComputed(() => {
    const energyGrid = landscapeSampler.energyGrid.value;
    return landscapeSampler.isCurrent.value && energyGrid?.axes.length === 2 ? energyGrid : undefined;
  });
  const isDensity = useComputed(() => showsDensity(playground));
  const terrain = useComputed(() => {
    if (!grid.value) return undefined;
    if (!isDensity.value) return energyTerrain(grid.value);
    const comparison = exactDistribution.comparison.value;
    return comparison && densityTerrain(grid.value, comparison);
  });
  const moment = useComputed((): SurfaceMoment | undefined => {
    const result = player.result.value;
    if (!result || !terrain.value) return undefined;
    // An inspected move brings a copy of the snapshot, in which the followed chain may have gone further.
    const move = inspected.value?.result.trace === result.trace ? inspected.value : undefined;
    const marks = {
      result: move?.result ?? result,
      followed: viewport.followed.value,
      regions: exactDistribution.regions.value,
      inspection: move?.inspection,
    };
    return { terrain: terrain.value, marks };
  });

  useLayoutEffect(() => {
    const listening = new AbortController();
    landscapeSampler.size.value = GRID_PIXELS;
    // Another run's picture may share the sampler, and clears its size on leaving.
    const stop = landscapeSampler.size.subscribe((size) => {
      if (!size) landscapeSampler.size.value = GRID_PIXELS;
    });
    listenOnSurface(picture.canvas.current as HTMLElement, playground, space, pointer, listening.signal);
    return () => {
      stop();
      listening.abort();
      landscapeSampler.size.value = undefined;
    };
  }, [playground]);

  return (
    <SurfaceCanvas picture={picture} moment={moment} space={space} keys={say("surface.keys.window")}>
      <SurfaceProbe space={space} pointer={pointer} size={picture.size} />
    </SurfaceCanvas>
  );
}

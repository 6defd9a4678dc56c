import { useComputed, useSignal, useSignalEffect } from "@preact/signals";
import type { ComponentProps } from "preact";
import { useRef } from "preact/hooks";
import type { Result } from "../../../bridge";
import type { EnergyGrid } from "../../../model/energy-grid";
import type { Run } from "../../../model/player";
import { usePlayground, useTaskQueue } from "../../../playground/context";
import { type Backdrop, LandscapePainter } from "../../../render/landscape/painter";
import { PALETTES } from "../../../render/palette";
import { plotBox } from "../../../render/plot";
import { useTheme, useWords } from "../../../ui/appearance";
import { setterOf } from "../../../ui/fields";
import { lazy } from "../../../ui/lazy";
import { PictureFrame, usePictureCanvas } from "../../common/picture-frame";
import { sampleSlice } from "./slice";
import { shownUnknowns, viewOf } from "./view";

const FitSurface = lazy(() => import("./surface"), "FitSurface");

/** The size of the residuals over one or two unknowns, with the chains on it. */
export function FitLandscape({ isSurface }: { isSurface: boolean }) {
  const { say, explain } = useWords();
  const { grid, failure } = useSlice();
  const Picture = isSurface ? FitSurface : FlatLandscape;
  return (
    <Picture grid={grid}>
      {!grid.value && (
        <p class="notice card">{failure.value ? explain(failure.value) : say("study.working")}</p>
      )}
    </Picture>
  );
}

function FlatLandscape({ grid, children }: ComponentProps<typeof FitSurface>) {
  const { player, main } = usePlayground();
  const { say } = useWords();
  const theme = useTheme();
  const picture = usePictureCanvas();
  const painter = useRef<LandscapePainter | undefined>(undefined);

  const backdrop = useComputed((): Backdrop | undefined => {
    const [surface, energyGrid] = [picture.size.value, grid.value];
    if (!surface || !energyGrid) return undefined;
    const { axes } = energyGrid;
    const box = plotBox(surface, axes.length > 1, 0);
    return {
      ...surface,
      box,
      strip: 0,
      axes,
      energyGrid,
      palette: PALETTES[theme.name.value],
      energyName: say("symbol.energy"),
    };
  });

  useSignalEffect(() => {
    const [still, result] = [backdrop.value, player.result.value];
    if (!still || !result || still.energyGrid.scene !== main.player.run.value?.scene) return undefined;
    const frame = requestAnimationFrame(() => {
      if (!picture.canvas.current) return;
      painter.current ??= new LandscapePainter(picture.canvas.current);
      painter.current.paint(still, { result, followed: undefined, comparison: undefined });
    });
    return () => cancelAnimationFrame(frame);
  });

  const [across = "", up] = grid.value?.axes.map(({ name }) => name) ?? [];
  return (
    <PictureFrame
      picture={picture}
      class="still"
      label={up ? say("landscape.map", { across, up }) : say("landscape.curve", { across })}
      isDrawn={grid.value !== undefined}
      keys={undefined}
    >
      {children}
    </PictureFrame>
  );
}

/** The answer comes from a run of its own, so that the window is known from the first sweep and stays still. Two runs side by side both take it from the first. */
function useSlice() {
  const playground = usePlayground();
  const { engine, player } = playground.main;
  const view = viewOf(playground);
  const grid = useSignal<EnergyGrid | undefined>(undefined);
  const failure = useSignal<unknown>(undefined);
  const queue = useTaskQueue(setterOf(failure));
  const finished = useRef<{ run: Run; answer: Result } | undefined>(undefined);

  useSignalEffect(() => {
    const [run, chosen, zoom] = [player.run.value, view.axes.value, view.zoom.value];
    if (run?.scene !== grid.peek()?.scene) grid.value = undefined;
    if (!run?.description.fit) return undefined;
    const stop = new AbortController();
    queue.put("slice", async () => {
      failure.value = undefined;
      try {
        if (finished.current?.run !== run) {
          finished.current = { run, answer: await engine.run(run.live.scene, { signal: stop.signal }) };
        }
        const unknowns = shownUnknowns(run.description, chosen);
        const sampled = await sampleSlice(engine, run, finished.current.answer, unknowns, zoom);
        if (!stop.signal.aborted) grid.value = sampled;
      } catch (error) {
        if (!stop.signal.aborted) throw error;
      }
    });
    return () => stop.abort();
  });
  return { grid, failure };
}

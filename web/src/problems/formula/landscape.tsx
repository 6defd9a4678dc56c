import { effect, signal, useComputed, useSignal, useSignalEffect } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { usePlayground } from "../../playground/context";
import { type Backdrop, type Foreground, LandscapePainter } from "../../render/landscape/painter";
import type { paintPath } from "../../render/landscape/path";
import { pathDepth, stripDepth } from "../../render/landscape/strips";
import { PALETTES } from "../../render/palette";
import { type Point, plotBox } from "../../render/plot";
import { useTheme, useWords } from "../../ui/appearance";
import { PictureFrame, usePictureCanvas } from "../common/picture-frame";
import { listenForGestures, takesSwipes } from "./gestures";
import { Probe } from "./probe";

/** Set by constraint-caption.tsx when it arrives. */
export const constraintPainter = signal<Backdrop["paintConstraints"]>(undefined);

/** Set by path-key.tsx when it arrives. */
export const pathPainter = signal<typeof paintPath | undefined>(undefined);

/** The canvas. It draws at most once a frame, and only when something changed. */
export function Landscape() {
  const playground = usePlayground();
  const { player, viewport, landscapeSampler, exactDistribution, inspected, isCompared } = playground;
  const { say } = useWords();
  const theme = useTheme();
  const picture = usePictureCanvas();
  const { canvas, size } = picture;
  const pointer = useSignal<Point | undefined>(undefined);

  const isMap = useComputed(() => viewport.axes.value.length > 1);
  const hasPath = useComputed(() => viewport.view.value.path === true);
  const strip = useComputed(() =>
    size.value ? stripDepth(size.value, isMap.value, isCompared.value, hasPath.value) : 0,
  );
  const box = useComputed(() => {
    if (!size.value) return undefined;
    const margin = strip.value + pathDepth(size.value, isMap.value, hasPath.value);
    return plotBox(size.value, isMap.value, margin, viewport.aspect.value);
  });
  const backdrop = useComputed((): Backdrop | undefined => {
    const { early, isCurrent, energyGrid: running } = landscapeSampler;
    const energyGrid = early.value ?? (isCurrent.value ? running.value : undefined);
    if (!size.value || !box.value || !energyGrid) return undefined;
    const palette = PALETTES[theme.name.value];
    const axes = viewport.axes.value;
    const energyName = say("symbol.energy");
    const paintConstraints = constraintPainter.value;
    return {
      ...size.value,
      box: box.value,
      strip: strip.value,
      axes,
      energyGrid,
      palette,
      energyName,
      isFaded: hasPath.value,
      paintConstraints,
    };
  });
  const foreground = useComputed((): Foreground | undefined => {
    const result = player.result.value;
    if (!result || landscapeSampler.early.value) return undefined;
    // An inspected move brings a copy of the snapshot, in which the followed chain may have gone further.
    const move = inspected.value?.result.trace === result.trace ? inspected.value : undefined;
    const paintPath = hasPath.value ? pathPainter.value : undefined;
    return {
      result: move?.result ?? result,
      followed: viewport.followed.value,
      comparison: isCompared.value ? exactDistribution.comparison.value : undefined,
      regions: exactDistribution.regions.value,
      inspection: move?.inspection,
      paintPath: paintPath && ((...where) => paintPath(...where, say("path.sweep"))),
    };
  });

  useSignalEffect(() => {
    if (box.value) landscapeSampler.size.value = [box.value.width, box.value.height];
  });

  useLayoutEffect(() => {
    const element = canvas.current as HTMLCanvasElement;
    const painter = new LandscapePainter(element);
    let frame: number | undefined;
    function paint() {
      frame = undefined;
      const [still, moving] = [backdrop.peek(), foreground.peek()];
      // Until the new formula's energy grid arrives, the last whole picture stays.
      if (still) painter.paint(still, moving);
    }
    function requestPaint() {
      frame ??= requestAnimationFrame(paint);
    }
    const stops = [
      backdrop.subscribe(requestPaint),
      // The last frames of a run that is being replaced would only delay the new picture.
      effect(() => {
        if (!player.isOpening.value && foreground.value) requestPaint();
      }),
      listenForGestures(element, playground, box, backdrop, pointer),
    ];
    return () => {
      for (const stop of stops) stop();
      if (frame) cancelAnimationFrame(frame);
      landscapeSampler.size.value = undefined;
    };
  }, [playground]);

  const [across = "", up] = viewport.axes.value.map(({ name }) => name);
  return (
    <PictureFrame
      picture={picture}
      class={takesSwipes(playground) ? "swiped" : undefined}
      label={up ? say("landscape.map", { across, up }) : say("landscape.curve", { across })}
      isDrawn={landscapeSampler.energyGrid.value !== undefined}
      keys={say("landscape.keys")}
    >
      <Probe backdrop={backdrop} pointer={pointer} />
    </PictureFrame>
  );
}

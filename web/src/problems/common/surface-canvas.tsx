// The stage's picture of a surface, for any kind that has a landscape.

import { type ReadonlySignal, type Signal, useComputed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { usePlayground } from "../../playground/context";
import { PALETTES } from "../../render/palette";
import { cameraOf, SURFACE_CAMERA } from "../../render/surface/camera";
import type { Marks } from "../../render/surface/marks";
import { SurfacePainter } from "../../render/surface/painter";
import type { Space } from "../../render/surface/space";
import type { Terrain } from "../../render/surface/terrain";
import { useLanguage, useTheme } from "../../ui/appearance";
import { type PictureCanvas, PictureFrame } from "./picture-frame";
import { listenForTurning } from "./turning";

/** A surface and what is on it, at one moment. */
export interface SurfaceMoment {
  terrain: Terrain;
  marks: Marks;
}

interface SurfaceCanvasProps {
  picture: PictureCanvas;
  /** While it is undefined the last one stays, and can still be turned. */
  moment: ReadonlySignal<SurfaceMoment | undefined>;
  /** Receives where things were last drawn. */
  space: Signal<Space | undefined>;
  /** What the keys do, besides turning. */
  keys?: string;
  children?: ComponentChildren;
}

/** It draws at most once a frame, and only when something changed. */
export function SurfaceCanvas({ picture, moment, space, keys = "", children }: SurfaceCanvasProps) {
  const playground = usePlayground();
  const { viewport } = playground;
  const language = useLanguage();
  const { words } = language;
  const theme = useTheme();
  const setting = useComputed(() => ({
    camera: cameraOf(viewport.view.value.camera, SURFACE_CAMERA),
    aspect: viewport.aspect.value,
    size: picture.size.value,
    palette: PALETTES[theme.name.value],
    language: language.id.value,
  }));

  useLayoutEffect(() => {
    const element = picture.canvas.current as HTMLCanvasElement;
    const painter = new SurfacePainter(element);
    const listening = new AbortController();
    let shown: SurfaceMoment | undefined;
    let frame: number | undefined;
    function paint() {
      frame = undefined;
      shown = moment.peek() ?? shown;
      const { size, ...rest } = setting.peek();
      if (!shown || !size) return;
      space.value = painter.paint({ ...rest, size, words, terrain: shown.terrain }, shown.marks);
    }
    const stops = [moment, setting].map((source) =>
      source.subscribe(() => {
        frame ??= requestAnimationFrame(paint);
      }),
    );
    listenForTurning(element, viewport, SURFACE_CAMERA, listening.signal);
    return () => {
      for (const stop of stops) stop();
      if (frame) cancelAnimationFrame(frame);
      listening.abort();
      painter.dispose();
    };
  }, [playground]);

  const label = useComputed(() => {
    const terrain = space.value?.terrain;
    const [across = "", up = ""] = terrain?.energyGrid.axes.map(({ name }) => name) ?? [];
    return terrain && words.say(`surface.label.${terrain.measure}`, { across, up });
  }).value;
  return (
    <PictureFrame
      picture={picture}
      class="turned"
      label={label ?? words.say("load.waiting")}
      isDrawn={label !== undefined}
      keys={`${words.say("surface.keys")} ${keys}`}
    >
      {children}
    </PictureFrame>
  );
}

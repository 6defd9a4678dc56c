import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { isModel } from "../model/capabilities";
import { presetDraft } from "../model/draft";
import { dimensionOf } from "../model/edits";
import type { EnergyGrid } from "../model/energy-grid";
import { prefersMotion } from "../model/engine";
import { usePlayground } from "../playground/context";
import { type KindName, PRESETS } from "../problems/registry";
import { paintCurve } from "../render/landscape/curve";
import { paintColours } from "../render/landscape/heat-map";
import { usePalette } from "../render/palette";
import type { Pen } from "../render/plot";
import { useWords } from "../ui/appearance";

const THUMBNAIL_PIXELS = 96;
const WITH_THUMBNAILS = PRESETS.filter(({ iconPath }) => !iconPath);

export function PresetPicker() {
  const playground = usePlayground();
  const { editor, sceneLoader, player, landscapeSampler } = playground;
  const { say } = useWords();
  const thumbnails = useSignal<EnergyGrid[]>([]);
  const chosen = editor.preset.value;
  const kind = isModel(editor.scene.value) ? "model" : (editor.scene.value.problem.kind as KindName);
  const { title, caption } = editor.story.value;

  // Thumbnails are sampled one at a time, after the main landscape is drawn or known not to be needed.
  const isDrawn = landscapeSampler.energyGrid.value || (player.run.value && player.hasPicture.value);
  const next = (isDrawn || sceneLoader.awaitsUser.value) && WITH_THUMBNAILS[thumbnails.value.length];
  useEffect(() => {
    if (!next) return;
    landscapeSampler.sampleThumbnail(next.scene, THUMBNAIL_PIXELS, (energyGrid) => {
      thumbnails.value = [...thumbnails.value, energyGrid];
    });
  }, [next]);

  return (
    <section class="section presets">
      <h2>{say("presets.title")}</h2>
      <div class="preset-grid">
        {PRESETS.map((preset) => (
          <button
            key={preset.id}
            type="button"
            class="preset"
            title={say(`preset.${preset.id}`)}
            aria-label={say(`preset.${preset.id}`)}
            aria-pressed={preset === chosen}
            onClick={() => playground.open(presetDraft(preset), prefersMotion())}
          >
            {preset.iconPath ? (
              <svg class="icon" viewBox="0 0 30 24" aria-hidden="true">
                <path d={preset.iconPath} />
              </svg>
            ) : (
              <Thumbnail energyGrid={thumbnails.value[WITH_THUMBNAILS.indexOf(preset)]} />
            )}
            {dimensionOf(preset.scene) > 2 && (
              <span class="badge" data-text={say("presets.dimension", { n: dimensionOf(preset.scene) })} />
            )}
          </button>
        ))}
      </div>
      {/* An author's own words may be about other settings than the preset's sentence is. */}
      {!title && !caption && (
        <div class="preset-story" aria-live="polite">
          <h3>{say(chosen ? `preset.${chosen.id}` : `presets.own.${kind}`)}</h3>
          <p>{withVariables(say(chosen ? `preset.${chosen.id}.shows` : `presets.own.${kind}.hint`))}</p>
        </div>
      )}
    </section>
  );
}

function withVariables(sentence: string) {
  return sentence.split("$").map((part, index) => (index % 2 === 1 ? <var key={index}>{part}</var> : part));
}

function Thumbnail({ energyGrid }: { energyGrid: EnergyGrid | undefined }) {
  const palette = usePalette();
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (!energyGrid) return;
    const pen = canvas.current?.getContext("2d") as Pen;
    const side = THUMBNAIL_PIXELS / 2;
    const box = { left: 0, top: 0, width: side, height: side };
    pen.setTransform(2, 0, 0, 2, 0, 0);
    pen.clearRect(0, 0, side, side);
    if (energyGrid.axes.length === 1) paintCurve(pen, box, energyGrid, palette);
    else paintColours(pen, box, energyGrid, palette);
  }, [energyGrid, palette]);
  return <canvas ref={canvas} width={THUMBNAIL_PIXELS} height={THUMBNAIL_PIXELS} />;
}

import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { usePalette, usePlayground, useWords } from "../context";
import { presetDraft } from "../model/draft";
import { dimensionOf, isDiscrete } from "../model/edits";
import { prefersMotion } from "../model/engine";
import { paintCurve } from "../picture/curve";
import { paintColours } from "../picture/heat-map";
import type { Pen } from "../picture/plot";
import type { Terrain } from "../picture/terrain";
import { PRESETS } from "../presets/presets";

const THUMBNAIL_PIXELS = 96;
const SKETCHED = PRESETS.filter(({ emblem }) => !emblem);

export function PresetPicker() {
  const playground = usePlayground();
  const { editor, launcher, player, surveyor } = playground;
  const { say } = useWords();
  const sketches = useSignal<Terrain[]>([]);
  const chosen = editor.preset.value;
  const { kind } = editor.scene.value.problem;
  const { title, caption } = editor.story.value;

  // One after another, and only once the landscape itself is on screen, or is not coming.
  const isDrawn = surveyor.terrain.value || (player.run.value && isDiscrete(player.run.value.scene));
  const next = (isDrawn || launcher.awaitsReader.value) && SKETCHED[sketches.value.length];
  useEffect(() => {
    if (!next) return;
    surveyor.sketch(next.scene, THUMBNAIL_PIXELS, (terrain) => {
      sketches.value = [...sketches.value, terrain];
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
            {preset.emblem ? (
              <svg class="icon" viewBox="0 0 30 24" aria-hidden="true">
                <path d={preset.emblem} />
              </svg>
            ) : (
              <Thumbnail terrain={sketches.value[SKETCHED.indexOf(preset)]} />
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

function Thumbnail({ terrain }: { terrain: Terrain | undefined }) {
  const palette = usePalette();
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (!terrain) return;
    const pen = canvas.current?.getContext("2d") as Pen;
    const side = THUMBNAIL_PIXELS / 2;
    const box = { left: 0, top: 0, width: side, height: side };
    pen.setTransform(2, 0, 0, 2, 0, 0);
    pen.clearRect(0, 0, side, side);
    if (terrain.axes.length === 1) paintCurve(pen, box, terrain, palette);
    else paintColours(pen, box, terrain, palette);
  }, [terrain, palette]);
  return <canvas ref={canvas} width={THUMBNAIL_PIXELS} height={THUMBNAIL_PIXELS} />;
}

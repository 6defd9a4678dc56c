// The controls that play a run: its buttons, its speed, its sweep and its temperature.
import { useComputed } from "@preact/signals";
import { METHODS } from "../bridge/capabilities";
import { followsSchedule } from "../model/capabilities";
import { SPEEDS, type Speed } from "../model/playback-speed";
import { usePlayground, useThrottledResult } from "../playground/context";
import { temperatureAt, temperatureSpan } from "../render/temperature-axis";
import { formatCount, formatNumber } from "../text/numbers";
import { useWords } from "../ui/appearance";
import { LinkButton } from "../ui/buttons";
import { Choice, setterOf } from "../ui/fields";
import { IconButton } from "../ui/icon";
import { Slider } from "../ui/slider";
import { fractionOf } from "../util/axis";

export function PlayButtons() {
  const { editor, player } = usePlayground();
  const { say } = useWords();
  const ended = player.timeline.ended.value;
  const isPlaying = player.playing.value && !ended;
  return (
    <>
      <IconButton
        primary
        icon={isPlaying ? "pause" : "play"}
        label={say(isPlaying ? "play.pause" : ended ? "play.again" : "play.play")}
        onClick={() => player.toggle()}
      />
      <IconButton icon="step" label={say("play.step")} disabled={ended} onClick={() => player.step()} />
      <IconButton icon="restart" label={say("play.restart")} onClick={() => player.restart()} />
      <IconButton icon="dice" label={say("play.reseed")} onClick={() => editor.reseed()} />
    </>
  );
}

export function SpeedChoice() {
  const { player } = usePlayground();
  const { say } = useWords();
  return (
    <Choice
      label={say("speed.label")}
      value={player.speed.value}
      options={(Object.keys(SPEEDS) as Speed[]).map((speed) => [speed, say(`speed.${speed}`)])}
      onChoose={setterOf(player.speed)}
    />
  );
}

export function Timeline() {
  const { player } = usePlayground();
  const { say } = useWords();
  const { timeline } = player;
  const sweep = timeline.throttledSweep.value;
  // A previewed run may go on past its last sweep.
  const sweeps = Math.max(sweep, timeline.sweeps.value);
  const progress = say("timeline.progress", { sweep: formatCount(sweep), sweeps: formatCount(sweeps) });
  return (
    <div class="gauge timeline" aria-busy={timeline.busy.value}>
      <span class="gauge-name">{say("timeline.label")}</span>
      <span class="gauge-value">{progress}</span>
      <Slider
        label={say("timeline.label")}
        valueText={progress}
        min={0}
        max={sweeps}
        step={1}
        value={sweep}
        onDrag={(to) => {
          player.gesture.value = "scrub";
          player.seek(to);
        }}
        onRelease={() => {
          player.gesture.value = undefined;
        }}
      />
    </div>
  );
}

const NOTCHES = 200;

/** Shows the temperature, and holds it wherever it is dragged. A baseline method has none. */
export function TemperatureSlider() {
  const playground = usePlayground();
  const { editor, player } = playground;
  const { say } = useWords();
  const span = useComputed(() => temperatureSpan(player.run.value?.live.curve ?? [])).value;
  const result = useThrottledResult();
  const temperature = player.held.value ?? result?.temperature ?? Number.NaN;
  const text = formatNumber(temperature, 3);
  const scene = player.run.value?.scene ?? editor.scene.value;
  if (METHODS[scene.method ?? "anneal"].isBaseline) return null;
  return (
    <div class="gauge thermostat">
      <span class="gauge-name">
        {say("temperature.label")}
        {editor.isHeld.value && (
          <LinkButton
            text={say("temperature.release")}
            title={say("temperature.releaseHint")}
            onClick={() => editor.dropHold()}
          />
        )}
      </span>
      <span class="gauge-value">{text}</span>
      <Slider
        kind="temperature"
        label={say("temperature.hold")}
        valueText={text}
        disabled={!followsSchedule(scene)}
        min={0}
        max={NOTCHES}
        step={1}
        value={temperature > 0 ? Math.round(fractionOf(span, temperature) * NOTCHES) : 0}
        onDrag={(notch) => playground.dragTemperature(temperatureAt(span, notch / NOTCHES))}
        onRelease={(notch) => playground.holdTemperature(temperatureAt(span, notch / NOTCHES))}
      />
    </div>
  );
}

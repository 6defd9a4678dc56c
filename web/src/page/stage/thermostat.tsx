import { useComputed } from "@preact/signals";
import { usePlayground, useWords } from "../context";
import { followsSchedule } from "../model/edits";
import { fractionOf } from "../picture/axis";
import { temperatureAt, temperatureSpan } from "../picture/temperature-axis";
import { formatNumber } from "../text/numbers";
import { Slider } from "../widgets/slider";
import { useGlance } from "../widgets/use-glance";

const NOTCHES = 200;

/** Shows the temperature, and holds it wherever it is dragged. */
export function Thermostat() {
  const playground = usePlayground();
  const { editor, player } = playground;
  const { say } = useWords();
  const span = useComputed(() => temperatureSpan(player.run.value?.live.curve ?? [])).value;
  const result = useGlance();
  const temperature = player.held.value ?? result?.temperature ?? Number.NaN;
  const text = formatNumber(temperature, 3);
  return (
    <div class="gauge thermostat">
      <span class="gauge-name">
        {say("temperature.label")}
        {editor.isHeld.value && (
          <button
            type="button"
            class="link"
            title={say("temperature.releaseHint")}
            onClick={() => editor.dropHold()}
          >
            {say("temperature.release")}
          </button>
        )}
      </span>
      <span class="gauge-value">{text}</span>
      <Slider
        kind="temperature"
        label={say("temperature.hold")}
        valueText={text}
        disabled={!followsSchedule(player.run.value?.scene ?? editor.scene.value)}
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

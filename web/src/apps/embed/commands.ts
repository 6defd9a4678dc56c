// Validates a script's commands and applies them to the playground.
import { inputError } from "../../bridge/error";
import { followsSchedule, paramsOf } from "../../model/capabilities";
import type { Playground } from "../../model/playground";
import { clamp } from "../../util/axis";
import type { Commands } from "./events";

/** A bad argument changes nothing, and is passed to `reportError`. */
export function commandsFor(playground: Playground, reportError: (error: unknown) => void): Commands {
  const { editor, player } = playground;

  /** An input's `value` is text, and is taken as the number it spells. */
  function withNumber(field: string, given: unknown, act: (value: number) => void): void {
    const value = typeof given === "string" && given.trim() ? Number(given) : given;
    if (Number.isFinite(value)) act(value as number);
    else reportError(inputError(field, "want-number"));
  }

  function withParam(name: string, given: unknown, act: (value: number) => void): void {
    const names = Object.keys(paramsOf(editor.scene.peek()));
    if (names.includes(name)) withNumber("value", given, act);
    else reportError(inputError("name", "bad-option", { value: String(name), choices: names.join(", ") }));
  }

  const seek = (sweep: number) => player.seek(Math.round(clamp(sweep, 0, player.timeline.sweeps.peek())));
  const pause = () => {
    player.playing.value = false;
  };

  return {
    play() {
      if (player.timeline.ended.peek()) player.restart();
      player.playing.value = true;
    },
    pause,
    seek: (sweep) => withNumber("sweep", sweep, seek),
    scrub: (fraction) =>
      withNumber("fraction", fraction, (part) => {
        pause();
        seek(part * player.timeline.sweeps.peek());
      }),
    previewParam: (name, value) => withParam(name, value, (number) => playground.dragParam(name, number)),
    setParam: (name, value) => withParam(name, value, (number) => playground.setParam(name, number)),
    hold: (temperature) =>
      withNumber("temperature", temperature, (held) => {
        const scene = editor.scene.peek();
        const second = playground.pair.peek()?.second.editor.scene.peek();
        if (held < 0) reportError(inputError("temperature", "negative", { value: held }));
        else if (!followsSchedule(scene) && !(second && followsSchedule(second)))
          reportError(inputError("temperature", "not-for-method", { method: scene.method ?? "" }));
        else playground.holdTemperature(held);
      }),
  };
}

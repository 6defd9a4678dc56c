import { CONTROLS, type Control } from "../../embed/options";
import { useWords } from "../context";
import { BestReadout } from "./best-readout";
import { Landscape } from "./landscape";
import { Notice } from "./notice";
import { Story } from "./story";
import { Thermostat } from "./thermostat";
import { PlayButtons, SpeedChoice, Timeline } from "./transport";
import { ViewCaption } from "./view-caption";
import { ExactSwitch, ZoomButtons } from "./view-tools";

/** The picture, and the controls that play it. */
export function Stage({ controls = CONTROLS }: { controls?: readonly Control[] }) {
  const { say } = useWords();
  const has = (...wanted: Control[]) => wanted.some((control) => controls.includes(control));
  return (
    <section class="stage card" aria-label={say("stage.label")}>
      <Story />
      {has("best", "zoom", "exact") && (
        <div class="stage-top">
          {has("best") && <BestReadout />}
          <div class="view-tools">
            {has("exact") && <ExactSwitch />}
            {has("zoom") && <ZoomButtons />}
          </div>
        </div>
      )}
      <div class="stage-picture">
        <Landscape />
        <Notice hasEditor={has("formula")} />
      </div>
      <ViewCaption />
      {has("play", "speed", "timeline", "temperature") && (
        <div class="stage-controls">
          {has("play", "speed") && (
            <div class="transport">
              {has("play") && <PlayButtons />}
              {has("speed") && <SpeedChoice />}
            </div>
          )}
          {has("timeline") && <Timeline />}
          {has("temperature") && <Thermostat />}
        </div>
      )}
    </section>
  );
}

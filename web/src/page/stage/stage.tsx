import { useWords } from "../context";
import { BestReadout } from "./best-readout";
import { Landscape } from "./landscape";
import { Notice } from "./notice";
import { Thermostat } from "./thermostat";
import { Transport } from "./transport";
import { ViewCaption, ViewTools } from "./view-tools";

/** The picture, and the controls that play it. */
export function Stage() {
  const { say } = useWords();
  return (
    <section class="stage card" aria-label={say("stage.label")}>
      <div class="stage-top">
        <BestReadout />
        <ViewTools />
      </div>
      <div class="stage-picture">
        <Landscape />
        <Notice />
      </div>
      <ViewCaption />
      <div class="stage-controls">
        <Transport />
        <Thermostat />
      </div>
    </section>
  );
}

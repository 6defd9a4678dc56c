// The controls in the panels that start a comparison, and choose which run a panel is about.
import { batch } from "@preact/signals";
import type { Versus } from "../../bridge";
import { isSame } from "../../model/edits";
import { compareSettings, setVersus, trusted } from "../../model/versus/edits";
import type { Pair } from "../../model/versus/pair";
import { ownSettings, type RunSettings, withShared } from "../../model/versus/settings";
import { usePlayground } from "../../playground/context";
import { Section } from "../../playground/section";
import { useWords } from "../../ui/appearance";
import { Button, ignoreSecondClick } from "../../ui/buttons";
import { Icon } from "../../ui/icon";
import { Badge } from "./badge";
import { offersFor } from "./offers";
import { SIDES } from "./sides";
import { useLabels } from "./use-labels";

/** On a phone the stage lies above the panels. */
function revealStage(control: Element): void {
  const stage = control.closest(".workspace, .embed")?.querySelector(".stage");
  requestAnimationFrame(() => stage?.scrollIntoView({ block: "nearest" }));
}

export function CompareOffers() {
  const { editor, player, versus, reference } = usePlayground().main;
  const { say } = useWords();
  const run = player.run.value;
  if (!run) return null;
  const present = versus.value && withShared({ ...versus.value, stretch: undefined }, []);

  function choose(offer: Versus, control: Element) {
    trusted.add(offer);
    batch(() => {
      player.playing.value = true;
      if (isSame(offer, present)) player.restart();
      else setVersus(editor, offer);
    });
    revealStage(control);
  }

  return (
    <Section title={say("versus.title")}>
      <p class="note">{say(present ? "versus.offerAgain" : "versus.offer")}</p>
      <div class="actions versus-offers">
        {offersFor(run, reference.limits.sweeps as number).map(([id, offer]) => (
          <button
            key={id}
            type="button"
            class="button"
            aria-pressed={isSame(offer, present)}
            onClick={({ currentTarget }) => choose(offer, currentTarget)}
          >
            {say(`versus.offer.${id}`)}
          </button>
        ))}
        {present && <Button text={say("versus.close")} onClick={() => setVersus(editor, undefined)} />}
      </div>
    </Section>
  );
}

/** Plays two settings side by side. A field that is present but undefined is automatic. */
export function CompareButton({ first, second }: { first: RunSettings; second: RunSettings }) {
  const { main } = usePlayground();
  const { say } = useWords();
  return (
    <Button
      text={say("versus.watch")}
      onClick={({ currentTarget }) => {
        compareSettings(main, first, second);
        revealStage(currentTarget);
      }}
    />
  );
}

export function SideSwitch({ pair }: { pair: Pair }) {
  const words = useWords();
  const labels = useLabels(pair);
  const shown = pair.showsSecond.value ? 1 : 0;
  return (
    <div class="versus-switch">
      <div class="segments">
        {SIDES.map((side) => (
          <button key={side} type="button" aria-pressed={side === shown} onClick={() => pair.show(side)}>
            <Badge side={side} /> <span>{labels[side]}</span>
          </button>
        ))}
      </div>
      {pair.first.panel.value === "tune" && (
        <p class="note">{words.say(shown === 0 ? "versus.editsFirst" : "versus.editsSecond")}</p>
      )}
      {pair.first.panel.value === "tune" && shown === 1 && <OwnSettings pair={pair} />}
    </div>
  );
}

/** The second run's own settings, each of which can be given up for the first's. */
function OwnSettings({ pair }: { pair: Pair }) {
  const { say } = useWords();
  const { editor, versus } = pair.first;
  const own = ownSettings(versus.value ?? {});
  return (
    <div class="versus-own note" onClickCapture={ignoreSecondClick}>
      {own.length > 0 && say("versus.own")}
      {own.map((setting) => {
        const name = say(`place.${setting}`);
        const label = say("versus.shareNamed", { setting: name });
        const share = () => setVersus(editor, withShared(versus.peek() ?? {}, [setting]));
        return (
          <button key={setting} type="button" class="button" title={label} aria-label={label} onClick={share}>
            {name}
            <Icon name="close" />
          </button>
        );
      })}
    </div>
  );
}

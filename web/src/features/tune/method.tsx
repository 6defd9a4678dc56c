// A method's controls, for the scene's settings and for a race's entrants.

import type { ComponentChildren } from "preact";
import type { Scene } from "../../bridge";
import { usePlayground } from "../../playground/context";
import { Section } from "../../playground/section";
import { useWords } from "../../ui/appearance";
import { AutoNumber, ChoiceRow } from "../../ui/fields";

type Settings = Pick<Scene, "method" | "rungs">;

interface FieldsProps {
  settings: Settings;
  /** The engine's choice, if it has made one. */
  chosenRungs?: number;
  set(settings: Settings): void;
  /** Shown below the choice of method. */
  children?: ComponentChildren;
}

export function MethodFields({ settings, chosenRungs, set, children }: FieldsProps) {
  const { say } = useWords();
  const { methods } = usePlayground().capabilities.value;
  const { method = "anneal", rungs } = settings;
  return (
    <>
      <ChoiceRow
        label={say("method.title")}
        value={method}
        options={methods.map((each) => [each, say(`method.${each}`)])}
        onChoose={(chosen) => set({ method: chosen, rungs: undefined })}
      />
      {children}
      {method === "tempering" && (
        <AutoNumber
          label={say("method.rungs")}
          value={rungs}
          chosen={chosenRungs}
          onChange={(value) => set({ rungs: value })}
        />
      )}
    </>
  );
}

export function MethodSettings() {
  const { editor, player } = usePlayground();
  const { say } = useWords();
  const scene = editor.scene.value;
  return (
    <Section fields={["method", "rungs"]}>
      <MethodFields
        settings={scene}
        chosenRungs={player.run.value?.live.scene.rungs}
        set={(settings) => editor.set(settings)}
      >
        <p class="note">{say(`method.${scene.method ?? "anneal"}.explain`)}</p>
      </MethodFields>
    </Section>
  );
}

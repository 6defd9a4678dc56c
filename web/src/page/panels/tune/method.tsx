import { usePlayground, useWords } from "../../context";
import { Choice, Row } from "../../widgets/fields";
import { Section } from "../../widgets/section";
import { methodsFor } from "./choices";
import { Setting } from "./setting";

export function MethodSettings() {
  const { editor, player } = usePlayground();
  const { say } = useWords();
  const { method = "anneal", rungs } = editor.scene.value;
  return (
    <Section title={say("method.title")} fields={["method", "rungs"]}>
      <Row label={say("method.title")}>
        <Choice
          value={method}
          options={methodsFor(editor.scene.value).map((each) => [each, say(`method.${each}`)])}
          onChoose={(chosen) => editor.set({ method: chosen, rungs: undefined })}
        />
      </Row>
      <p class="note">{say(`method.${method}.explain`)}</p>
      {method === "tempering" && (
        <Setting
          label={say("method.rungs")}
          value={rungs}
          chosen={player.run.value?.live.scene.rungs}
          onChange={(value) => editor.set({ rungs: value })}
        />
      )}
    </Section>
  );
}

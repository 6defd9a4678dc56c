import { usePlayground, useWords } from "../../context";
import { OpenButton } from "../../share/open-button";
import { Section } from "../../widgets/section";
import { Coordinates } from "./coordinates";
import { Follow } from "./follow";
import { Keys } from "./keys";
import { Language } from "./language";
import { Axes, Start } from "./places";

export function Explore() {
  const { kind, energy } = usePlayground().editor.scene.value.problem;
  return (
    <>
      {kind === "formula" && (
        <>
          <Coordinates />
          <Axes />
          <Start />
        </>
      )}
      <Follow />
      <Files />
      {energy !== undefined && <Language />}
      <Keys />
    </>
  );
}

function Files() {
  const { say } = useWords();
  return (
    <Section title={say("discrete.files")}>
      <p class="note">{say("discrete.filesAbout")}</p>
      <div class="actions">
        <OpenButton />
      </div>
    </Section>
  );
}

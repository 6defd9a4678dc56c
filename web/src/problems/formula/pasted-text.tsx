// What follows a paste into a formula: a translation, the reason why there is none, or the reading of a table.
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { AnnealError, SourceLanguage } from "../../bridge";
import { blamesInput } from "../../bridge/error";
import { usePlayground } from "../../playground/context";
import { addEnglish } from "../../text/language";
import { useWords } from "../../ui/appearance";
import { ignoreSecondClick, LinkButton } from "../../ui/buttons";
import type { Paste } from "../../ui/formula-input";
import { formulaWords } from "./en-on-demand";
import { PastedTable } from "./pasted-table";
import { faultInPlace, inPlace } from "./translation";

addEnglish(formulaWords);

type Outcome =
  { kind: "translated"; language: SourceLanguage; energy: string } | { kind: "table" | "unavailable" };

interface PastedTextProps {
  paste: Paste;
  /** The error's place and readings are those of the whole formula. */
  onFault(error: AnnealError): void;
  onClose(): void;
}

export function PastedText({ paste, onFault, onClose }: PastedTextProps) {
  const { editor, engine, sceneLoader } = usePlayground();
  const { say } = useWords();
  const settled = useSignal<{ paste: Paste; outcome?: Outcome } | undefined>(undefined);
  const { before, text, after } = paste;
  const asPasted = before + text + after;

  async function read(): Promise<Outcome | undefined> {
    // A piece of a formula that runs, such as "= 2" or a model's x[0], is in no other language.
    const { problem } = editor.scene.peek();
    if ((before + after).trim() && (await engine.describe({ problem }).catch(() => undefined)))
      return undefined;
    const mayBeTable = /[\t\n]/.test(text.trim()) && !text.includes("=");
    try {
      const { formula, language } = await engine.translation(text);
      if (!language) return mayBeTable ? { kind: "table" } : undefined;
      const energy = inPlace(paste, formula);
      if (editor.scene.peek().problem.energy === asPasted) editor.type(energy, "translation");
      return { kind: "translated", language, energy };
    } catch (error) {
      // A table's corner may say "from\to", which looks like LaTeX.
      const lists = mayBeTable ? await engine.listsOf(text).catch(() => undefined) : undefined;
      if (lists?.readings.length) return { kind: "table" };
      if (!blamesInput(error)) return { kind: "unavailable" };
      onFault(faultInPlace(paste, error));
      return undefined;
    }
  }

  useEffect(() => {
    read().then((outcome) => {
      settled.value = { paste, outcome };
    });
  }, [paste]);

  const outcome = settled.value?.paste === paste ? settled.value.outcome : undefined;
  const { energy } = editor.scene.value.problem;
  if (outcome?.kind === "table") return <PastedTable paste={paste} onClose={onClose} />;
  if (outcome?.kind === "unavailable" && energy === asPasted && sceneLoader.refusal.value) {
    return <p class="finding">{say("paste.noTranslator")}</p>;
  }
  if (outcome?.kind !== "translated" || energy !== outcome.energy) return null;
  return (
    <p class="note" role="status" onClickCapture={ignoreSecondClick}>
      {say(`paste.from.${outcome.language}`)}{" "}
      <LinkButton text={say("paste.keep")} onClick={() => editor.type(asPasted, "paste")} />
    </p>
  );
}

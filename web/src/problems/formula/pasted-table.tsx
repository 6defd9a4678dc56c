// What follows when several lines or cells are pasted into a formula. The engine says whether they are a table.
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { ListReading, Lists } from "../../bridge";
import { usePlayground } from "../../playground/context";
import { addEnglish } from "../../text/language";
import { useWords } from "../../ui/appearance";
import { ignoreSecondClick, LinkButton } from "../../ui/buttons";
import type { Paste } from "../../ui/formula-input";
import { withDefinitions } from "./definitions";
import { formulaWords } from "./en-on-demand";

addEnglish(formulaWords);

const EXCERPT = { definitions: 3, characters: 34 };

/** It replaces the pasted text where the reading is certain, and otherwise asks. It lasts until the next edit. */
export function PastedTable({ paste, onClose }: { paste: Paste; onClose(): void }) {
  const { editor, engine } = usePlayground();
  const { say, locate } = useWords();
  const outcome = useSignal<{ paste: Paste; lists?: Lists; error?: unknown } | undefined>(undefined);
  const asPasted = paste.before + paste.text + paste.after;
  const rewrite = (energy: string) => editor.type(energy, "table");

  useEffect(() => {
    async function read() {
      const scene = editor.scene.peek();
      // What runs is a formula, however much it looks like a table.
      if (await engine.describe({ problem: scene.problem }).catch(() => undefined)) return;
      const lists = await engine.listsOf(paste.text);
      if (editor.scene.peek().problem.energy !== asPasted) return;
      outcome.value = { paste, lists };
      const [first] = lists.readings;
      if (first && lists.isCertain) rewrite(withDefinitions(paste, first.definitions).energy);
    }
    read().catch((error) => {
      outcome.value = { paste, error };
    });
  }, [paste]);

  if (outcome.value?.paste !== paste) return null;
  const { lists, error } = outcome.value;
  const { energy } = editor.scene.value.problem;
  if (!lists)
    return energy === asPasted ? (
      <p class="finding">{say("paste.unread", { reason: locate(error) })}</p>
    ) : null;

  const choices = lists.readings.map((reading) => ({
    reading,
    ...withDefinitions(paste, reading.definitions),
  }));
  const chosen = choices.find((choice) => choice.energy === energy);
  if (choices.length === 0 || (!chosen && energy !== asPasted)) return null;
  const others = choices.filter((choice) => choice !== chosen);
  const done = others.length > 0 ? "paste.done" : "paste.doneOnly";

  function keep() {
    if (chosen) rewrite(asPasted);
    onClose();
  }

  return (
    <div class="finding with-action pasted-table" role="status" onClickCapture={ignoreSecondClick}>
      {chosen ? say(done, { names: shortList(chosen.names) }) : say("paste.question")}
      {others.map((choice, index) => (
        <button key={index} type="button" class="button" onClick={() => rewrite(choice.energy)}>
          <Excerpt {...choice} />
        </button>
      ))}
      <LinkButton text={say("paste.keep")} onClick={keep} />
    </div>
  );
}

function shortList(names: string[]): string {
  const most = 8;
  return [...names.slice(0, most), ...(names.length > most ? ["…"] : [])].join(", ");
}

function Excerpt({
  reading: { definitions, hasZeros, skipped },
  names,
}: {
  reading: ListReading;
  names: string[];
}) {
  const { say } = useWords();
  const lines = definitions.slice(0, EXCERPT.definitions).map(({ literal }, at) => {
    const line = [...`${names[at]} = ${literal.slice(0, 200).replace(/,\n */g, ", ").replace(/\n */g, "")}`];
    return line.length > EXCERPT.characters
      ? `${line.slice(0, EXCERPT.characters).join("")}…`
      : line.join("");
  });
  if (definitions.length > lines.length) lines.push("…");
  const remarks = [
    hasZeros && say("paste.zeros"),
    skipped.length > 0 && say("paste.without", { lines: shortList(skipped.map(String)) }),
  ];
  return (
    <>
      <code>{lines.join("\n")}</code>
      {remarks.filter(Boolean).join(", ")}
    </>
  );
}

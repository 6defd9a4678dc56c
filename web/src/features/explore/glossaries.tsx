import { usePlayground } from "../../playground/context";
import { reference as referenceWords } from "../../text/en/reference";
import { addEnglish } from "../../text/language";
import { useWords } from "../../ui/appearance";
import { type Entry, Glossary } from "../../ui/tables";

addEnglish(referenceWords);

const FORMS = [
  "products",
  "powers",
  "bars",
  "coordinates",
  "logic",
  "definitions",
  "functions",
  "lists",
  "comments",
] as const;

const STATEMENTS = [
  "real",
  "whole",
  "array",
  "permutation",
  "objective",
  "constraint",
  "repeat",
  "matrix",
  "draw",
] as const;

/** The formula reference. The functions come from the engine's own table. */
export function FormulaReference() {
  const { reference } = usePlayground();
  const { say, lookUp } = useWords();
  const forms = FORMS.map((form): Entry => [say(`form.${form}.example`), say(`form.${form}`)]);
  const statements = STATEMENTS.map((form): Entry => [say(`form.${form}.example`), say(`form.${form}`)]);
  const functions = reference.functions.map(({ name, usage, aliases }): Entry => {
    const others = aliases.length > 0 ? say("language.aliases", { names: aliases.join(", ") }) : "";
    return [usage, `${lookUp(`function.${name}`) ?? ""} ${others}`];
  });
  return (
    <>
      <Glossary title={say("language.forms")} entries={forms} />
      <Glossary title={say("language.models")} entries={statements} />
      <Glossary title={say("language.functions")} entries={functions} />
    </>
  );
}

const ACTIONS = [
  "play",
  "step",
  "restart",
  "reseed",
  "undo",
  "complete",
  "pan",
  "zoom",
  "fit",
  "start",
  "follow",
  "cities",
] as const;

export function Keys() {
  const { say } = useWords();
  return (
    <Glossary
      title={say("keys.title")}
      entries={ACTIONS.map((action) => [say(`keys.${action}.press`), say(`keys.${action}`)])}
    />
  );
}

// The calls that translate. The code that does it is fetched with the first.
import type { Engine, Translation } from "./api";
import { AnnealError, blamesInput, inputError } from "./error";
import { failToLoad } from "./files";
import type * as Translator from "./translate";

/** The hashed name of the script built from translate/index.ts, which lies beside the one that holds this code. */
declare const TRANSLATOR_FILE: string;

async function fetchTranslator(): Promise<typeof Translator> {
  // Bundlers recognise exactly this form, and copy the file that it names.
  const { href } = new URL(TRANSLATOR_FILE, import.meta.url);
  return import(/* webpackIgnore: true */ /* @vite-ignore */ href);
}

export function translateMethods(describe: Engine["describe"]): Pick<Engine, "translate" | "translation"> {
  const faultIn: Translator.Check = (problem) =>
    describe({ problem }).then(
      () => undefined,
      (error) => (blamesInput(error) ? error : Promise.reject(error)),
    );

  async function translation(text: string): Promise<Translation> {
    if (typeof text !== "string") throw inputError("text", "want-text");
    const outcome = await (await fetchTranslator().catch(failToLoad)).translate(text, faultIn);
    if ("fault" in outcome) throw new AnnealError(outcome.fault);
    return outcome;
  }
  return { translation, translate: async (text) => (await translation(text)).formula };
}

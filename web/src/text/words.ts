import { AnnealError, type Args, type Finding } from "../bridge";
import { fillBlanks } from "../bridge/error";
import type { Shared } from "./en";
import { withShortNumbers } from "./numbers";

/** Every message. Each folder of problems adds its own to this interface, so that their keys are checked too. */
export interface English extends Shared {}
export type MessageKey = keyof English;

/** The ids for which there is a message with the key `${Before}${id}${After}`. */
export type IdsIn<
  Before extends string,
  After extends string,
  Key = MessageKey,
> = Key extends `${Before}${infer Id}${After}` ? Id : never;

/** Messages in one language. It may also translate error and finding codes, whose English comes from the engine. */
export type Translation<Original> = Record<keyof Original, string> & {
  [code: `error.${string}` | `finding.${string}`]: string | undefined;
};
export type Messages = Translation<English>;

type Placeholders<Text> = Text extends `${string}{${infer Name}}${infer Rest}`
  ? Name | Placeholders<Rest>
  : never;

type PlaceholderArgs<Key extends MessageKey> = [Placeholders<English[Key]>] extends [never]
  ? []
  : [args: Record<Placeholders<English[Key]>, string | number>];

export interface Words {
  say<Key extends MessageKey>(key: Key, ...args: PlaceholderArgs<Key>): string;
  /** A message whose key is only known at run time. */
  lookUp(key: string): string | undefined;
  /** An error's reason alone, for showing beside the control that caused it. */
  explain(error: unknown): string;
  /** An error's reason as a sentence, prefixed by its field and line if it has them. */
  locate(error: unknown): string;
  report(finding: Finding): string;
}

/** Chinese leaves no space after a full stop. */
export function joinSentences(...sentences: (string | false | undefined)[]): string {
  return sentences.filter(Boolean).join(" ").replaceAll("。 ", "。");
}

export function createWords(current: () => Messages): Words {
  const lookUp = (key: string) => (current() as Record<string, string | undefined>)[key];
  const say: Words["say"] = (key, ...[args]) => fillBlanks(current()[key], args);
  function translateCode(key: string, args: Args, english: string): string {
    const text = lookUp(key);
    if (text === undefined) return english;
    const hint = "suggestion" in args ? lookUp("error.suggestion") : "";
    return fillBlanks(text + hint, args);
  }
  function explain(error: unknown): string {
    if (error instanceof AnnealError) return translateCode(`error.${error.code}`, error.args, error.reason);
    return error instanceof Error ? error.message : String(error);
  }
  return {
    say,
    lookUp,
    explain,
    locate(error) {
      const { field, line } = error instanceof AnnealError ? error : ({} as Partial<AnnealError>);
      const isWhole = field === "link" || field === "file" || field === "problem.data";
      const place = [!isWhole && field, line && say("notice.line", { line })].filter(Boolean).join(", ");
      const text = place ? say("notice.inField", { place, reason: explain(error) }) : explain(error);
      return say("notice.sentence", {
        text: isWhole ? text.replace(/^./, (first) => first.toUpperCase()) : text,
      });
    },
    report: ({ code, args, message }) => withShortNumbers(translateCode(`finding.${code}`, args, message)),
  };
}

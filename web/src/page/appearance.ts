import { effect } from "@preact/signals";
import type { Appearance } from "./context";
import { recall } from "./model/storage";
import { Theme } from "./model/theme";
import { Language, languageAmong } from "./text/language";

/** For one of the site's own pages: the language in its address, or else what the visitor chose before. */
export async function recallAppearance(): Promise<Appearance> {
  const language = new Language();
  await language.choose(
    languageAmong([new URLSearchParams(location.search).get("lang"), recall("language")]),
  );
  effect(() => {
    document.documentElement.lang = language.tag.value;
  });
  return { language, theme: Theme.recalled() };
}

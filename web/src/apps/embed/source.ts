// Where an embed's scene comes from.

import type { Engine, Scene } from "../../bridge";
import { inputError } from "../../bridge/error";
import { checkFileLength } from "../../bridge/files";
import { fragmentOf } from "../../bridge/link";
import { hasFunction } from "../../bridge/own-function";
import { checkStored } from "../../bridge/stored";
import { TOO_LARGE } from "../../features/share/links";
import { type Draft, outsideDraft, presetDraft } from "../../model/draft";
import { FIRST_PRESET, tryLoadPresets } from "../../problems/registry";

/** The first of: a script's scene, `link`, `src`, inline JSON, the default. Undefined if a script has yet to give one. */
export async function draftFor(engine: Engine, host: HTMLElement, given?: Scene): Promise<Draft | undefined> {
  const open = async (scene: Scene) => outsideDraft(scene, await tryLoadPresets());
  if (given !== undefined) {
    if (hasFunction(given)) throw inputError("problem.func", "link-function");
    await checkStored(given, engine.describe);
    // Through JSON, so that the script's own object cannot change a run, and short forms are kept as they are.
    return open(JSON.parse(JSON.stringify(given, (_key, value) => asList(value))));
  }
  const link = host.getAttribute("link");
  if (link !== null) return fragmentOf(link) === TOO_LARGE ? undefined : open(await engine.fromLink(link));
  const src = host.getAttribute("src");
  if (src !== null) return open(await engine.importFile(src, await fetchText(src)));
  const inline = host.querySelector(':scope > script[type="application/json"]');
  if (inline) return open(await engine.importFile("scene.json", inline.textContent ?? ""));
  return presetDraft(FIRST_PRESET);
}

function asList(value: unknown): unknown {
  return ArrayBuffer.isView(value) ? Array.from(value as Float64Array) : value;
}

/** Stops reading at the limit, since an untrusted URL may stream for ever. */
async function fetchText(address: string): Promise<string> {
  const response = await fetch(address).catch(() => undefined);
  if (!response?.ok || !response.body) {
    throw inputError("src", "file-unreachable", { address: address.slice(0, 200) });
  }
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let text = "";
  try {
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      text += part.value;
      checkFileLength(text.length);
    }
  } finally {
    reader.cancel().catch(() => undefined);
  }
  return text;
}

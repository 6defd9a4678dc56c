import { effect } from "@preact/signals";
import { render } from "preact";
import { listenForDrops, listenForPastes } from "../../features/import/listeners";
import { draftInAddress, followAddress } from "../../features/share/address-bar";
import { prefersMotion, sharedEngine } from "../../model/engine";
import { Playground } from "../../model/playground";
import { PRESETS, tryLoadPresets } from "../../problems/registry";
import { listenForShortcuts } from "../../shell/shortcuts";
import { AppearanceContext } from "../../ui/appearance";
import { partStyles } from "../../ui/part-styles";
import { App } from "./app";
import { recallAppearance } from "./appearance";

document.adoptedStyleSheets = [partStyles()];

const appearance = await recallAppearance();
const { say } = appearance.language.words;

async function openPlayground(): Promise<Playground> {
  // A link may hold a preset, so these are fetched alongside the engine.
  const [loaded] = await Promise.all([sharedEngine(), location.hash && tryLoadPresets()]);
  const first = await draftInAddress(loaded.engine);
  const autoplay = prefersMotion();
  const playground = new Playground({ ...loaded, presets: PRESETS, first, autoplay, isEmbedded: false });
  followAddress(playground);
  listenForShortcuts(document.documentElement, playground);
  listenForDrops(document.documentElement, playground);
  listenForPastes(document.documentElement, playground);
  effect(() => {
    const { title } = playground.editor.story.value;
    document.title = title ? say("app.titled", { title }) : say("app.title");
  });
  return playground;
}

render(
  <AppearanceContext value={appearance}>
    <App open={openPlayground} />
  </AppearanceContext>,
  document.body.appendChild(document.createElement("div")),
);

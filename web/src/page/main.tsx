import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./app";
import { recallAppearance } from "./appearance";
import { AppearanceContext } from "./context";
import { prefersMotion, sharedEngine } from "./model/engine";
import { Playground } from "./model/playground";
import { draftInAddress, followAddress } from "./share/address-bar";
import { listenForDrops, listenForPastes } from "./share/open-file";
import { listenForShortcuts } from "./shortcuts";

const appearance = await recallAppearance();
const { say } = appearance.language.words;

async function openPlayground(): Promise<Playground> {
  const loaded = await sharedEngine();
  const first = await draftInAddress(loaded.engine);
  const playground = new Playground({ ...loaded, first, autoplay: prefersMotion(), isEmbedded: false });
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

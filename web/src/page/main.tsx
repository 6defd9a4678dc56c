import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./app";
import { AppearanceContext } from "./context";
import { prefersMotion, sharedEngine } from "./model/engine";
import { Playground } from "./model/playground";
import { Theme } from "./model/theme";
import { draftInAddress, followAddress } from "./share/address-bar";
import { listenForDrops } from "./share/open-file";
import { listenForShortcuts } from "./shortcuts";
import { en } from "./text/en";
import { createWords } from "./text/words";

const appearance = { words: createWords(en), theme: Theme.recalled() };

async function openPlayground(): Promise<Playground> {
  const loaded = await sharedEngine();
  const first = await draftInAddress(loaded.engine);
  const playground = new Playground({ ...loaded, first, autoplay: prefersMotion(), isEmbedded: false });
  followAddress(playground);
  listenForShortcuts(document.documentElement, playground);
  listenForDrops(document.documentElement, playground);
  effect(() => {
    const { title } = playground.editor.story.value;
    document.title = title
      ? appearance.words.say("app.titled", { title })
      : appearance.words.say("app.title");
  });
  return playground;
}

render(
  <AppearanceContext value={appearance}>
    <App open={openPlayground} />
  </AppearanceContext>,
  document.body.appendChild(document.createElement("div")),
);

import "uplot/dist/uPlot.min.css";
import "./styles/index.css";
import { render } from "preact";
import { load } from "../bridge";
import { App } from "./app";
import { AppearanceContext } from "./context";
import { Playground } from "./model/playground";
import { Theme } from "./model/theme";
import { FIRST_PRESET } from "./presets/presets";
import { listenForShortcuts } from "./shortcuts";
import { en } from "./text/en";
import { createWords } from "./text/words";

async function openPlayground(): Promise<Playground> {
  const engine = await load();
  const playground = new Playground({
    engine,
    reference: await engine.reference(),
    first: { scene: FIRST_PRESET.scene, preset: FIRST_PRESET },
    autoplay: !matchMedia("(prefers-reduced-motion: reduce)").matches,
  });
  listenForShortcuts(document.documentElement, playground);
  return playground;
}

const appearance = { words: createWords(en), theme: new Theme() };
document.title = appearance.words.say("app.title");

render(
  <AppearanceContext value={appearance}>
    <App open={openPlayground} />
  </AppearanceContext>,
  document.body.appendChild(document.createElement("div")),
);

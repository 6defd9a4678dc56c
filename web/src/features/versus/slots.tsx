// The places where the page shows two runs. What fills them is fetched on demand.
import type { ComponentChildren } from "preact";
import { PlaygroundContext, usePlayground } from "../../playground/context";
import { lazy } from "../../ui/lazy";

const load = () => import("./parts");

export const SideBySide = lazy(load, "SideBySide");
export const CompareOffers = lazy(load, "CompareOffers");
export const CompareButton = lazy(load, "CompareButton");
const SideSwitch = lazy(load, "SideSwitch");

/** With two runs, it offers a choice between them, and gives its children the playground of the one chosen. */
export function ForSide({ children }: { children: ComponentChildren }) {
  const playground = usePlayground();
  const pair = playground.pair.value;
  const second = pair?.showsSecond.value && pair.second;
  return (
    <>
      {pair && <SideSwitch pair={pair} />}
      <PlaygroundContext key={second ? "second" : "first"} value={second || playground}>
        {children}
      </PlaygroundContext>
    </>
  );
}

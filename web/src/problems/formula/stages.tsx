// The pictures of a formula: its landscape, and for a model with coordinates a choice between that and its own.
import { signal } from "@preact/signals";
import { perPlayground } from "../../model/per-playground";
import type { Playground } from "../../model/playground";
import { usePlayground } from "../../playground/context";
import { useWords } from "../../ui/appearance";
import { Segments } from "../../ui/buttons";
import { setterOf } from "../../ui/fields";
import type { StagePartProps, StageParts } from "../common/kind";
import { modelStage } from "../model";
import { Landscape } from "./landscape";
import { LandscapeCaption, ViewTools } from "./view-parts";

export const landscapeStage: StageParts = {
  Picture: Landscape,
  Caption: LandscapeCaption,
  Tools: ViewTools,
  isReady: ({ landscapeSampler }) => landscapeSampler.isCurrent.value,
};

/** It never changes a run. */
const choiceOf = perPlayground(() => signal<"picture" | "landscape">("picture"));

/** A region can only be picked on the landscape. */
export const showsLandscape = (playground: Playground): boolean =>
  choiceOf(playground).value === "landscape" || playground.picking.value !== undefined;

const shownStage = (playground: Playground) => (showsLandscape(playground) ? landscapeStage : modelStage);

function shownPart(name: "Picture" | "Caption" | "Tools") {
  return function Shown(props: StagePartProps) {
    const Part = shownStage(usePlayground())[name];
    return Part ? <Part {...props} /> : null;
  };
}

const ShownTools = shownPart("Tools");

function Tools({ controls }: StagePartProps) {
  const choice = choiceOf(usePlayground());
  const { say } = useWords();
  return (
    <>
      <ShownTools controls={controls} />
      {controls.includes("zoom") && (
        <Segments
          value={choice.value}
          options={[
            ["picture", say("view.picture")],
            ["landscape", say("view.landscape")],
          ]}
          onChoose={setterOf(choice)}
        />
      )}
    </>
  );
}

export const eitherStage: StageParts = {
  Picture: shownPart("Picture"),
  Caption: shownPart("Caption"),
  Tools,
  isReady: (playground) => shownStage(playground).isReady(playground),
};

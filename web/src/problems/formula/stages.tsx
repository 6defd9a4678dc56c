// The pictures of a formula: its landscape, flat or in 3-D, and for a model with coordinates its own as well.
import { useComputed } from "@preact/signals";
import type { Playground } from "../../model/playground";
import { usePlayground } from "../../playground/context";
import { useWords } from "../../ui/appearance";
import type { StagePartProps, StageParts } from "../common/kind";
import { PictureChoice, shownPicture } from "../common/picture-choice";
import { modelStage } from "../model";
import { LandscapeCaption, LandscapePicture, ViewTools } from "./view-parts";

/** For a model that has both pictures. */
export const showsLandscape = (playground: Playground): boolean =>
  shownPicture(playground, playground.viewport.axes.value.length, true) !== "drawing";

function useShowsLandscape(): boolean {
  const playground = usePlayground();
  return useComputed(() => showsLandscape(playground)).value;
}

function Choice({ controls, drawing }: StagePartProps & { drawing?: string }) {
  const axes = usePlayground().viewport.axes.value.length;
  return controls.includes("zoom") ? <PictureChoice axes={axes} drawing={drawing} /> : null;
}

export const landscapeStage: StageParts = {
  Picture: LandscapePicture,
  Caption: LandscapeCaption,
  Tools: ({ controls }) => (
    <>
      <ViewTools controls={controls} />
      <Choice controls={controls} />
    </>
  ),
  isReady: ({ landscapeSampler }) => landscapeSampler.isCurrent.value,
};

function shownPart(name: "Picture" | "Caption") {
  return function Shown(props: StagePartProps) {
    const Part = (useShowsLandscape() ? landscapeStage : modelStage)[name];
    return <Part {...props} />;
  };
}

function EitherTools({ controls }: StagePartProps) {
  const { say } = useWords();
  return (
    <>
      {useShowsLandscape() && <ViewTools controls={controls} />}
      <Choice controls={controls} drawing={say("view.picture")} />
    </>
  );
}

export const eitherStage: StageParts = {
  Picture: shownPart("Picture"),
  Caption: shownPart("Caption"),
  Tools: EitherTools,
  isReady: (playground) => (showsLandscape(playground) ? landscapeStage : modelStage).isReady(playground),
};

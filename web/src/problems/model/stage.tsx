// The stage's picture and caption for a model.

import { useComputed, useSignal, useSignalEffect } from "@preact/signals";
import { useRef } from "preact/hooks";
import { usePlayground, useThrottledResult } from "../../playground/context";
import { PALETTES } from "../../render/palette";
import type { Pen } from "../../render/plot";
import { formatCount } from "../../text/numbers";
import { joinSentences } from "../../text/words";
import { useLanguage, useTheme, useWords } from "../../ui/appearance";
import { PictureFrame, usePictureCanvas } from "../common/picture-frame";
import type { Arrangement, Placed } from "./picture/painter";
import { BEST } from "./picture/state-picture";
import { summarise } from "./picture/summary";
import { Screen } from "./screen";
import { enlarge, painterFor, wantedLarge } from "./shown";

export function Picture() {
  const playground = usePlayground();
  const { player } = playground;
  const language = useLanguage();
  const { words } = language;
  const theme = useTheme();
  const picture = usePictureCanvas();
  const screen = useRef<Screen>(undefined);
  const arrangement = useSignal<Arrangement | undefined>(undefined);
  // A run of another kind may arrive just before this picture is replaced.
  const painter = useComputed(() => {
    const description = player.run.value?.description;
    return description?.model && painterFor(playground, description, words);
  });

  useSignalEffect(() => {
    const [result, surface] = [player.result.value, picture.size.value];
    if (!painter.value || !result || !surface) return undefined;
    const moment = {
      painter: painter.value,
      result,
      wanted: wantedLarge(playground, result),
      surface,
      palette: PALETTES[theme.name.value],
      words,
      language: language.id.value,
      isMoving: player.isMoving.value,
    };
    const frame = requestAnimationFrame((now) => {
      screen.current ??= new Screen(picture.canvas.current?.getContext("2d", { alpha: false }) as Pen);
      arrangement.value = screen.current.paint(moment, now) ?? arrangement.peek();
    });
    return () => cancelAnimationFrame(frame);
  });

  const isDrawn = painter.value !== undefined && arrangement.value !== undefined;
  const hasDrawing = Boolean(player.run.value?.description.model?.layers.length);
  return (
    <>
      <PictureFrame
        picture={picture}
        class="still"
        label={words.say(hasDrawing ? "drawing.label" : "drawing.label.unknowns")}
        isDrawn={isDrawn}
        keys={undefined}
        summary={arrangement.value && <Summary chain={arrangement.value.large.chain} />}
      >
        {null}
      </PictureFrame>
      {/* Keyed by place, so that the keyboard's focus stays put when the chains change places. */}
      {isDrawn && arrangement.value?.small.map((panel, place) => <SmallPicture key={place} panel={panel} />)}
    </>
  );
}

/** A button that lies over a small picture. */
function SmallPicture({ panel: { whole, chain } }: { panel: Placed }) {
  const playground = usePlayground();
  const { say } = useWords();
  const label =
    chain === BEST ? say("drawing.enlarge") : say("drawing.follow", { chain: formatCount(chain + 1) });
  const { left, top, width, height } = whole;
  return (
    <button
      type="button"
      class="small-picture"
      style={{ left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` }}
      title={label}
      aria-label={label}
      onClick={() => enlarge(playground, chain)}
    />
  );
}

function Summary({ chain }: { chain: number }) {
  const description = usePlayground().player.run.value?.description;
  const result = useThrottledResult();
  const words = useWords();
  return description?.model && result ? summarise(description, result, chain, words) : null;
}

export function Caption() {
  const { player, isEmbedded } = usePlayground();
  const model = player.run.value?.description.model;
  const { say } = useWords();
  if (!model) return <p class="view-caption">{say("load.waiting")}</p>;
  // An embed has little height to spare.
  if (isEmbedded) return null;
  const isDefault = model.layers.length === 0;
  const hasSingles = model.unknowns.some(({ shape }) => shape.length === 0);
  const hasArrays = model.unknowns.some(({ shape }) => shape.length > 0);
  return (
    <p class="view-caption">
      {joinSentences(
        isDefault && hasSingles && say("drawing.caption.ranges"),
        (!isDefault || hasArrays) && say("drawing.caption"),
      )}
    </p>
  );
}

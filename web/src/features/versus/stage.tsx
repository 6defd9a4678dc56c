// The stage while it shows two runs: their pictures, what tells them apart, and their charts.
import { useComputed, useSignal } from "@preact/signals";
import type { ComponentChildren, FunctionComponent } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Result } from "../../bridge";
import { isDiscrete } from "../../model/capabilities";
import { setVersus } from "../../model/versus/edits";
import type { Pair } from "../../model/versus/pair";
import { ownSettings, withShared } from "../../model/versus/settings";
import { PlaygroundContext, usePlayground } from "../../playground/context";
import type { Control } from "../../playground/controls";
import type { ProblemKind } from "../../problems/common/kind";
import { kindOf } from "../../problems/registry";
import { usePalette } from "../../render/palette";
import { formatNumber } from "../../text/numbers";
import { useWords } from "../../ui/appearance";
import { Button, ignoreSecondClick, LinkButton } from "../../ui/buttons";
import { IconButton } from "../../ui/icon";
import { Badge } from "./badge";
import { Charts } from "./charts";
import { bestOf, letterOf, lineOf, progressOf, SIDES, type Side } from "./sides";
import { useLabels } from "./use-labels";

/** A label with more characters is set smaller, on two lines. */
const LONG_LABEL = 28;

interface SideBySideProps {
  controls: readonly Control[];
  /** The stage's own, which shows one playground's errors and prompts. */
  Notice: FunctionComponent<{ hasEditor: boolean }>;
  /** A caption, or in its place the findings of the playground in whose context it lies. */
  renderFoot(caption: ComponentChildren): ComponentChildren;
}

export function SideBySide(props: SideBySideProps) {
  const playground = usePlayground();
  const pair = playground.pair.value;
  // Its code may have failed to arrive at first, as this module's did.
  useEffect(() => playground.openPair(), [playground]);
  return pair ? <Sides {...props} pair={pair} /> : <div class="stage-picture" />;
}

function Sides({ pair, controls, Notice, renderFoot }: SideBySideProps & { pair: Pair }) {
  const { editor, player, sceneLoader, isEmbedded } = pair.first;
  const { say } = useWords();
  const showsAnswers = useSignal(false);
  const { scene = editor.scene.value, description } = player.run.value ?? {};
  const kind = kindOf(scene, description);
  const { Picture, Caption, Tools, Aside } = kind.stage;
  const hasAnswers = description && controls.includes("best") && (Aside ?? kind.answer.Table) !== undefined;
  // An article's author chooses the comparison, unless the reader may change the problem too.
  const canEdit = !isEmbedded || controls.includes("formula");
  // The caption of a single state names its chain and its value.
  const hasOwnCaptions =
    description !== undefined && isDiscrete(description) && !description.model && !description.fit;
  const isRunning = !sceneLoader.awaitsUser.value;
  return (
    <>
      <div class="versus-top">
        {canEdit && (
          <div class="versus-actions" onClickCapture={ignoreSecondClick}>
            <b>{say("versus.title")}</b>
            <Button text={say("versus.swap")} disabled={!pair.isComplete.value} onClick={() => pair.swap()} />
            <IconButton icon="close" label={say("versus.close")} onClick={() => pair.keepFirst()} />
          </div>
        )}
        <div class="view-tools">{Tools && <Tools controls={controls} />}</div>
        {hasAnswers && (
          <button
            type="button"
            class="button answer-switch"
            aria-expanded={showsAnswers.value}
            onClick={() => {
              showsAnswers.value = !showsAnswers.value;
            }}
          >
            {say("best.answer")}
          </button>
        )}
      </div>
      <div class="stage-picture versus-sides" data-own-captions={hasOwnCaptions}>
        {SIDES.map((side) => (
          <PlaygroundContext key={side} value={pair.sides[side]}>
            <div class="versus-side" data-waiting={side === 1 && pair.isLoading.value}>
              <Head pair={pair} side={side} canEdit={canEdit} />
              <div class="versus-picture" data-empty={!pair.sides[side].player.run.value}>
                <Picture controls={controls} />
                {side === 1 && description && <SecondNotice pair={pair} Notice={Notice} />}
              </div>
              <div class="versus-foot" onClickCapture={() => pair.show(side)}>
                {renderFoot(
                  hasOwnCaptions && pair.sides[side].player.run.value && <Caption controls={controls} />,
                )}
              </div>
            </div>
          </PlaygroundContext>
        ))}
        <Notice hasEditor={controls.includes("formula")} />
      </div>
      {isRunning && !hasOwnCaptions && (
        <div class="versus-captions">
          <Caption controls={controls} />
          {description?.model && description.searchOnly && (
            <p class="view-caption">{say("stage.searchOnly")}</p>
          )}
        </div>
      )}
      {isRunning && <Remarks pair={pair} canStretch={controls.includes("timeline")} />}
      {isRunning && <Charts pair={pair} />}
      {hasAnswers && showsAnswers.value && <Answers pair={pair} kind={kind} controls={controls} />}
    </>
  );
}

interface SideProps {
  pair: Pair;
  side: Side;
}

function Head({ pair, side, canEdit }: SideProps & { canEdit: boolean }) {
  const { say } = useWords();
  const { colour } = lineOf(side, usePalette());
  const { panel, topic, isEmbedded } = pair.first;
  const label = useLabels(pair)[side];
  const letter = letterOf(side);

  function edit() {
    pair.show(side);
    panel.value = "tune";
    topic.value = "settings";
    requestAnimationFrame(() =>
      document.querySelector(".versus-switch")?.scrollIntoView({ block: "nearest" }),
    );
  }

  return (
    <div class="versus-head" style={{ "--side": colour }}>
      <p class="versus-label" title={label} data-long={label.length > LONG_LABEL}>
        <Badge side={side} /> <span>{label}</span>
      </p>
      {canEdit && (
        <div class="versus-side-actions" onClickCapture={ignoreSecondClick}>
          {!isEmbedded && (
            <Button text={say("versus.edit")} label={say("versus.editSide", { letter })} onClick={edit} />
          )}
          <Button
            text={say("versus.keep")}
            label={say("versus.keepSide", { letter })}
            disabled={side === 1 && !pair.isComplete.value}
            onClick={() => (side === 0 ? pair.keepFirst() : pair.keepSecond())}
          />
        </div>
      )}
      <Readings pair={pair} side={side} />
    </div>
  );
}

function Readings({ pair, side }: SideProps) {
  const words = useWords();
  const result = pair.timeline.throttledResults.value[side];
  const description = pair.sides[side].player.run.value?.description;
  if (!result || !description) return null;
  const [name, best] = bestOf(result, description, words);
  return (
    <p class="versus-readings">
      <span>
        {name} <strong class="versus-best">{best}</strong>
      </span>
      <span>
        <var>T</var> = <strong class="versus-temperature">{formatNumber(result.temperature, 3)}</strong>
      </span>
      <span class="versus-progress">{progressOf(result, words)}</span>
    </p>
  );
}

/** The stage's notice, except that a refused setting is offered the first run's in its place. */
function SecondNotice({ pair, Notice }: Pick<SideBySideProps, "Notice"> & { pair: Pair }) {
  const { say, explain, lookUp } = useWords();
  const { editor, versus } = pair.first;
  const { error, isOfPreview } = pair.second.sceneLoader.refusal.value ?? {};
  if (!error || pair.second.player.failure.value) return <Notice hasEditor={false} />;
  const own = ownSettings(versus.value ?? {});
  const atFault = own.find((setting) => error.field?.startsWith(setting));
  const place = atFault && lookUp(`place.${atFault}`);
  const share = () => setVersus(editor, withShared(versus.peek() ?? {}, atFault ? [atFault] : own));
  return (
    <div class="notice card" role="alert">
      <p>
        <strong>{place ? say("notice.inField", { place, reason: explain(error) }) : explain(error)}</strong>{" "}
        {say(pair.second.player.run.value ? "versus.lastGood" : "versus.refused")}
      </p>
      {!isOfPreview && (
        <div class="actions">
          <Button text={say(atFault ? "versus.shareSetting" : "versus.shareAll")} onClick={share} />
          <Button text={say("versus.close")} onClick={() => pair.keepFirst()} />
        </div>
      )}
    </div>
  );
}

function rangeOfPath(path: Result["path"]): string | undefined {
  if (!path?.hottest) return undefined;
  return [path.hottest, path.coldest].map((temperature) => formatNumber(temperature, 3)).join(" → ");
}

/** Says what the timeline counts if the runs differ in length, and where the caption is true only of the first. */
function Remarks({ pair, canStretch }: { pair: Pair; canStretch: boolean }) {
  const { say } = useWords();
  const { editor, versus, player, landscapeSampler } = pair.first;
  const isSliced = useComputed(
    () => !!landscapeSampler.size.value && !!landscapeSampler.energyGrid.value?.through,
  ).value;
  const pathKey = useComputed(() => {
    const [shared, own] = pair.timeline.throttledResults.value.map((result) => rangeOfPath(result?.path));
    return own !== shared && own;
  }).value;
  const [first, second] = [player.sweeps.value, pair.second.player.sweeps.value];
  const areUnequal = !!pair.second.player.run.value && first !== second;
  const letters = { longer: letterOf(first > second ? 0 : 1), shorter: letterOf(first > second ? 1 : 0) };
  const isStretched = pair.isStretched.value;
  const stretch = () => setVersus(editor, { ...versus.peek(), stretch: !isStretched || undefined });
  if (!areUnequal && !isSliced && !pathKey) return null;
  return (
    <p class="view-caption versus-remarks">
      {isSliced && `${say("versus.slice")} `}
      {pathKey && `${say("versus.pathKey", { range: pathKey })} `}
      {areUnequal && say(isStretched ? "versus.stretched" : "versus.waits", letters)}{" "}
      {areUnequal && canStretch && (
        <LinkButton text={say(isStretched ? "versus.unstretch" : "versus.stretch")} onClick={stretch} />
      )}
    </p>
  );
}

function Answers({ pair, kind, controls }: { pair: Pair; kind: ProblemKind; controls: readonly Control[] }) {
  const { Aside } = kind.stage;
  const { Table } = kind.answer;
  const holder = useRef<HTMLDivElement>(null);
  // They lie below the play controls, which are at the foot of the screen.
  useEffect(() => void holder.current?.scrollIntoView({ block: "nearest" }), []);
  return (
    <div class="versus-answers" ref={holder}>
      {SIDES.filter((side) => pair.sides[side].player.run.value).map((side) => (
        <PlaygroundContext key={side} value={pair.sides[side]}>
          <div class="versus-answer">
            <Badge side={side} />
            {Aside ? <Aside controls={controls} /> : Table && <Table file={kind.files[0]} />}
          </div>
        </PlaygroundContext>
      ))}
    </div>
  );
}

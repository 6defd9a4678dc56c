// How each of two runs is named, coloured and read out, on the stage and in exports.
import type { Description, Proposal, Result } from "../../bridge";
import { METHODS } from "../../bridge/capabilities";
import { isSame, scheduleOf } from "../../model/edits";
import type { Run } from "../../model/player";
import { differingSettings, type RunSetting } from "../../model/versus/settings";
import type { Series } from "../../render/charts/series";
import { PALETTES, type Palette } from "../../render/palette";
import { versus } from "../../text/en/versus";
import { addEnglish } from "../../text/language";
import { formatCount, formatNumber, formatState, formatValue } from "../../text/numbers";
import type { Words } from "../../text/words";

addEnglish(versus);

export const SIDES = [0, 1] as const;
export type Side = (typeof SIDES)[number];

export const letterOf = (side: Side): string => "AB".charAt(side);

/** The chains' orange is too pale for text on white. */
const SECOND_ON_LIGHT = "#b8480a";

/** The second line is dashed, so that the first shows through where they coincide. */
export function lineOf(side: Side, palette: Palette): Pick<Series, "colour" | "style"> {
  if (side === 0) return { colour: palette.curve };
  return {
    colour: palette.paper === PALETTES.light.paper ? SECOND_ON_LIGHT : palette.chain,
    style: "dashed",
  };
}

/** The settings that differ and that both methods use. */
function namedSettings([first, second]: [Run, Run]): RunSetting[] {
  const scenes = [first.live.scene, second.live.scene] as const;
  const isUsed: Partial<Record<RunSetting, boolean>> = {
    rungs: scenes.every(({ rungs }) => rungs !== undefined),
    schedule: scenes.every(({ method }) => !METHODS[method].isBaseline),
    proposal: scenes.every(({ method }) => METHODS[method].usesProposal),
  };
  return differingSettings(...scenes).filter((setting) => isUsed[setting] ?? true);
}

/** Names each run by the settings in which it differs from the other. */
export function labelsOf(runs: [Run, Run], words: Words): [string, string] {
  const { say } = words;
  const phrases = namedSettings(runs).map((setting) => {
    const first = PHRASES[setting](runs[0], runs[1], words);
    const second = PHRASES[setting](runs[1], runs[0], words);
    // A few words cannot tell every two schedules or starts apart.
    return [first, first === second ? say("versus.variant", { setting: second }) : second];
  });
  const [first, second] = SIDES.map((side) => phrases.map((pair) => pair[side]).join(" · "));
  return [first || say(`method.${runs[0].live.scene.method}`), second || say("versus.same")];
}

type Phrase = (own: Run, other: Run, words: Words) => string;

const PHRASES: Record<RunSetting, Phrase> = {
  method: ({ live }, _, { say }) => say(`method.${live.scene.method}`),
  rungs: ({ live }, _, { say }) => say("versus.rungs", { count: live.scene.rungs ?? 0 }),
  sweeps: ({ live: { scene } }, _, { say }) =>
    scene.sweeps === 1 ? say("versus.oneSweep") : say("versus.sweeps", { count: formatCount(scene.sweeps) }),
  schedule: schedulePhrase,
  proposal: ({ live }, other, words) => proposalPhrase(live.scene.proposal, other.live.scene.proposal, words),
  chains: ({ live: { scene } }, _, { say }) =>
    scene.chains === 1 ? say("versus.oneChain") : say("versus.chains", { count: formatCount(scene.chains) }),
  start: ({ live: { scene }, coordinates }, _, { say }) =>
    scene.start
      ? say("versus.start", { place: formatState(scene.start, coordinates) })
      : say("versus.scattered"),
  seed: ({ live }, _, { say }) => say("versus.seed", { seed: live.scene.seed }),
};

function schedulePhrase({ scene, live }: Run, other: Run, { say }: Words): string {
  const { kind = "auto" } = scheduleOf(scene);
  const { hold = 1 } = live.scene.schedule;
  const ends = [live.curve[0], live.curve.at(-1)].map((end) => formatNumber(end ?? Number.NaN, 3));
  const phrase = `${say(`schedule.${kind}`)} ${kind === "constant" ? ends[0] : ends.join(" → ")}`;
  const isHoldNamed = hold !== (other.live.scene.schedule.hold ?? 1);
  return isHoldNamed ? say("versus.hold", { schedule: phrase, count: formatCount(hold) }) : phrase;
}

/** Proposals of two kinds are named by their kinds, and those of one kind by their fields that differ. */
function proposalPhrase(own: Proposal, other: Proposal, { say }: Words): string {
  const kind = say("versus.proposal", { kind: say(`proposal.${own.kind}`) });
  if (own.kind !== other.kind) return kind;
  const differs = (field: keyof Proposal) => !isSame(own[field], other[field]);
  const size = (value: number | number[] | undefined) =>
    value === undefined ? say("field.auto") : formatState([value].flat(), []);
  const sizes = (["scale", "drift", "probability"] as const)
    .filter(differs)
    .map((field) => say(`versus.${field}`, { size: size(own[field]) }));
  const switches = (["adapt", "coordinatewise", "hastings"] as const)
    .filter(differs)
    .map((field) => say(`versus.${field}.${own[field] ? "on" : "off"}`));
  return [...sizes, ...switches].join(" · ") || kind;
}

export const hasOnlyConstraints = (model: Description["model"]): boolean =>
  model !== undefined && !model.hasObjective && model.constraints.length > 0;

/** The objective of an infeasible state is not shown, since it may well be better than any answer's. */
export function bestOf(
  { sign, best }: Result,
  { model }: Description,
  { say }: Words,
): [name: string, value: string] {
  if (!best.feasible) return ["", say("best.infeasible")];
  if (hasOnlyConstraints(model)) return ["", say("versus.solved")];
  return [say("versus.bestValue"), formatValue(sign * best.energy)];
}

/** A run that has finished says so, since the timeline may go on without it. */
export function progressOf({ sweep, scene }: Result, { say }: Words): string {
  return say(sweep === scene.sweeps ? "versus.finished" : "versus.progress", { sweep: formatCount(sweep) });
}

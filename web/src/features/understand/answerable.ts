// Which questions can be answered depends on the method, and on what the exact reference has for the problem.
import { signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import type { Engine, Scene, Topic } from "../../bridge";
import { METHODS } from "../../bridge/capabilities";
import { blamesInput } from "../../bridge/error";
import { perPlayground } from "../../model/per-playground";
import type { Playground } from "../../model/playground";

interface Reference {
  hasDistribution: boolean;
  hasTransitions: boolean;
}

/** So hot that p_T is uniform, which takes the reference least work. */
const PROBE_TEMPERATURE = 1e30;

/** The latest answer stands while the next is awaited, so that an edit does not make the questions flicker. */
const referenceOf = perPlayground(() =>
  signal<Reference & { subject?: string }>({ hasDistribution: true, hasTransitions: true }),
);

/** Whether the engine has refused an exact result at every temperature, and not only at one. */
export const hasNoReference = (error: unknown): boolean =>
  blamesInput(error) && error.code.startsWith("exact-") && !("temperature" in error.args);

/** Any other failure is left for the topic that meets it to report. */
function probe(engine: Engine, scene: Scene, signal: AbortSignal): Promise<Reference> {
  return engine.exact(scene, PROBE_TEMPERATURE, { omitWells: true, signal }).then(
    ({ transitions }) => ({ hasDistribution: true, hasTransitions: transitions !== undefined }),
    (error) => ({ hasDistribution: !hasNoReference(error), hasTransitions: !hasNoReference(error) }),
  );
}

const EXACT_TOPICS: Topic[] = ["equilibrium", "energy", "balance", "one-step"];

/** Leaves out the topics that would have nothing to show but a reason. The list is provisional until the engine answers. */
export function useAnswerableTopics(playground: Playground, topics: Topic[]) {
  const { engine, player, capabilities } = playground;
  const reference = referenceOf(playground);
  const { problem, proposal, method = "anneal" } = player.run.value?.live.scene ?? {};
  const { coordinates, exactStates } = capabilities.value;
  // A discrete model's own capabilities tell whether its states can be listed, which may take seconds.
  const isKnown = !exactStates || (!coordinates && player.run.value?.description.model !== undefined);
  const isNeeded =
    !isKnown && player.isOnScreen.value && topics.some((topic) => EXACT_TOPICS.includes(topic));

  const subject = useMemo(() => JSON.stringify([problem, proposal?.kind]), [problem, proposal?.kind]);

  useEffect(() => {
    if (!problem || !isNeeded || subject === reference.peek().subject) return undefined;
    const stop = new AbortController();
    void probe(engine, { problem, proposal }, stop.signal).then((found) => {
      if (!stop.signal.aborted) reference.value = { ...found, subject };
    });
    return () => stop.abort();
  }, [reference, subject, isNeeded]);

  const { hasDistribution, hasTransitions } = isKnown
    ? { hasDistribution: exactStates, hasTransitions: false }
    : reference.value;
  const { followsSchedule, usesProposal } = METHODS[method];
  const isAnswerable: Partial<Record<Topic, boolean>> = {
    equilibrium: hasDistribution && followsSchedule,
    energy: hasDistribution || followsSchedule,
    move: usesProposal,
    balance: coordinates || (hasTransitions && followsSchedule),
    "one-step": hasDistribution && usesProposal,
  };
  return {
    topics: topics.filter((topic) => isAnswerable[topic] ?? true),
    isProvisional: isNeeded && problem !== undefined && subject !== reference.value.subject,
  };
}

import { signal, useComputed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Scene, Topic } from "../bridge";
import { perPlayground } from "../model/per-playground";
import { usePlayground } from "../playground/context";
import type { Control } from "../playground/controls";
import { lazy } from "../ui/lazy";

const load = () => import("./findings");
const Findings = lazy(load, "Findings");
const Mended = lazy(load, "Mended");

/** The scene whose findings were dismissed, and the scene that the latest remedy made. */
const marksOf = perPlayground(() => ({
  dismissed: signal<Scene | undefined>(undefined),
  remedied: signal<Scene | undefined>(undefined),
}));

export interface StageFootProps {
  controls: readonly Control[];
  /** Those that an embed offers. */
  topics: readonly Topic[];
  /** Whether the run starts again by itself, too soon for a finding to be read. */
  loops: boolean;
}

/** The caption. A finished run's findings take its place and no more room, so the picture keeps its size. */
export function StageFoot({
  controls,
  topics,
  loops,
  children,
}: StageFootProps & { children: ComponentChildren }) {
  const playground = usePlayground();
  const { player, editor } = playground;
  const { dismissed, remedied } = marksOf(playground);
  const ended = useComputed(() => (player.ended.value ? player.result.value : undefined)).value;
  const scene = player.run.value?.scene;
  const isOffered = controls.includes("best") || topics.includes("run");
  const result = isOffered && scene !== dismissed.value && !(loops && player.playing.value) && ended;
  // The story has the warning about another revision, from the first sweep on.
  const findings = result ? result.findings.filter(({ code }) => code !== "other-revision") : [];
  const isMended =
    result && findings.length === 0 && scene === remedied.value && scene === editor.scene.value;
  const dismiss = () => {
    dismissed.value = scene;
  };
  return (
    <div class="stage-foot" data-findings={isOffered}>
      <div class="stage-captions">{children}</div>
      <div role="status">
        {result && findings.length > 0 && (
          <Findings
            {...{ result, findings, controls, topics }}
            onRemedy={(made) => {
              remedied.value = made;
            }}
            onClose={dismiss}
          />
        )}
        {isMended && <Mended onClose={dismiss} />}
      </div>
    </div>
  );
}

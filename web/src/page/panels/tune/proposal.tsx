import type { Proposal } from "../../../bridge";
import { usePlayground, useWords } from "../../context";
import { proposalOf } from "../../model/edits";
import { formatNumber } from "../../text/numbers";
import { Choice, NumbersInput, Row, Toggle } from "../../widgets/fields";
import { Facts, Section } from "../../widgets/section";
import { useGlance } from "../../widgets/use-glance";

const KINDS = ["auto", "mixed", "gaussian", "uniform", "cauchy", "drift"] as const;

export function ProposalSettings() {
  const { editor, player } = usePlayground();
  const { say } = useWords();
  const proposal = proposalOf(editor.scene.value);
  const filled = player.run.value?.live.scene.proposal;
  const { scale, adapt, coordinatewise } = proposal;
  const set = (next: Proposal) => editor.set({ proposal: next });
  const choose = (kind: Proposal["kind"]) =>
    set(kind === "auto" || kind === "mixed" ? { kind } : { kind, scale, adapt, coordinatewise });
  return (
    <Section title={say("proposal.title")} fields={["proposal"]}>
      <Row label={say("proposal.kind")}>
        <Choice
          value={proposal.kind}
          options={KINDS.map((kind) => [kind, say(`proposal.${kind}`)])}
          onChoose={choose}
        />
      </Row>
      <p class="note">{say(`proposal.${proposal.kind}.explain`)}</p>
      <Row label={say("proposal.scale")}>
        <NumbersInput
          value={scale}
          placeholder={say("field.auto")}
          onCommit={(steps) => set({ ...proposal, scale: oneOrEach(steps), adapt: steps && adapt })}
        />
      </Row>
      {scale !== undefined && (
        <Toggle
          label={say("proposal.adapt")}
          checked={adapt ?? false}
          onToggle={(on) => set({ ...proposal, adapt: on })}
        />
      )}
      {proposal.kind === "drift" && (
        <>
          <Row label={say("proposal.shift")}>
            <NumbersInput
              value={proposal.drift}
              placeholder={say("field.auto")}
              onCommit={(drift) => set({ ...proposal, drift: oneOrEach(drift) })}
            />
          </Row>
          <Toggle
            label={say("proposal.hastings")}
            checked={proposal.hastings ?? true}
            onToggle={(hastings) => set({ ...proposal, hastings })}
          />
        </>
      )}
      {proposal.kind !== "mixed" && (
        <Toggle
          label={say("proposal.coordinatewise")}
          checked={coordinatewise ?? filled?.coordinatewise ?? false}
          onToggle={(on) => set({ ...proposal, coordinatewise: on })}
        />
      )}
      <CurrentStep />
    </Section>
  );
}

function CurrentStep() {
  const { say } = useWords();
  const steps = useGlance()?.scale ?? [];
  const shown = steps.slice(0, 2).map((step) => formatNumber(step, 3));
  return <Facts facts={[[say("proposal.now"), [...shown, ...(steps.length > 2 ? ["…"] : [])].join(", ")]]} />;
}

function oneOrEach(values: number[] | undefined): number | number[] | undefined {
  return values?.length === 1 ? values[0] : values;
}

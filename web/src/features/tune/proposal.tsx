// A proposal's controls, for the scene's settings and for a race's entrants.
import type { Capabilities, Proposal } from "../../bridge";
import { proposalOf } from "../../model/edits";
import { usePlayground, useThrottledResult } from "../../playground/context";
import { Section } from "../../playground/section";
import { formatNumber } from "../../text/numbers";
import { useWords } from "../../ui/appearance";
import { AutoNumber, ChoiceRow, NumbersInput, Row, Toggle } from "../../ui/fields";
import { Facts } from "../../ui/tables";

interface FieldsProps {
  proposal: Proposal;
  /** With the engine's choices, if it has made them. */
  filled?: Proposal;
  set(proposal: Proposal): void;
}

/** With one kind of proposal, "auto" can only mean that one. */
export const hasChoiceOfProposal = ({ proposals }: Capabilities): boolean =>
  proposals.filter((kind) => kind !== "auto").length > 1;

/** The step settings are kept when switching to any continuous kind but "auto" and "mixed". */
export function ProposalChoice({ proposal: { kind, scale, adapt, coordinatewise }, set }: FieldsProps) {
  const { say } = useWords();
  const { coordinates, proposals } = usePlayground().capabilities.value;
  function choose(chosen: Proposal["kind"]) {
    const keepsStep = coordinates && chosen !== "auto" && chosen !== "mixed";
    set(keepsStep ? { kind: chosen, scale, adapt, coordinatewise } : { kind: chosen });
  }
  return (
    <ChoiceRow
      label={say("proposal.kind")}
      value={kind}
      options={proposals.map((each) => [each, say(`proposal.${each}`)])}
      onChoose={choose}
    />
  );
}

/** The parameters of the chosen kind of proposal. */
export function ProposalFields(props: FieldsProps) {
  const { proposal, filled, set } = props;
  const { say } = useWords();
  if (usePlayground().capabilities.value.coordinates) return <StepFields {...props} />;
  if (proposal.kind !== "flip-each") return null;
  return (
    <AutoNumber
      label={say("proposal.probability")}
      value={proposal.probability}
      chosen={filled?.kind === "flip-each" ? filled.probability : undefined}
      onChange={(probability) => set({ ...proposal, probability })}
    />
  );
}

function StepFields({ proposal, filled, set }: FieldsProps) {
  const { say } = useWords();
  const { scale, adapt, coordinatewise } = proposal;
  return (
    <>
      <Row label={say("proposal.scale")}>
        <NumbersInput
          value={scale}
          placeholder={say("field.auto")}
          onCommit={(steps) => set({ ...proposal, scale: scalarOrList(steps), adapt: steps && adapt })}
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
              onCommit={(drift) => set({ ...proposal, drift: scalarOrList(drift) })}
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
    </>
  );
}

function scalarOrList(values: number[] | undefined): number | number[] | undefined {
  return values?.length === 1 ? values[0] : values;
}

export function ProposalSettings() {
  const { editor, player, capabilities } = usePlayground();
  const { say } = useWords();
  const proposal = proposalOf(editor.scene.value);
  const { coordinates } = capabilities.value;
  const isModelMixture = proposal.kind === "mixed" && !coordinates;
  const filled = player.run.value?.live.scene.proposal;
  const set = (next: Proposal) => editor.set({ proposal: next });
  return (
    <Section title={say("proposal.title")} fields={["proposal"]}>
      <ProposalChoice proposal={proposal} set={set} />
      <p class="note">
        {say(isModelMixture ? "proposal.mixed.explainModel" : `proposal.${proposal.kind}.explain`)}
      </p>
      {proposal.kind === "auto" && filled && (
        <Facts facts={[[say("proposal.chosen"), say(`proposal.${filled.kind}`)]]} />
      )}
      <ProposalFields proposal={proposal} filled={filled} set={set} />
      {coordinates && <CurrentStep />}
    </Section>
  );
}

function CurrentStep() {
  const { say } = useWords();
  const steps = useThrottledResult()?.scale ?? [];
  const shown = steps.slice(0, 2).map((step) => formatNumber(step, 3));
  return <Facts facts={[[say("proposal.now"), [...shown, ...(steps.length > 2 ? ["…"] : [])].join(", ")]]} />;
}

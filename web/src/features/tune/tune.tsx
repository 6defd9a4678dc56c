import { METHODS } from "../../bridge/capabilities";
import { usePlayground } from "../../playground/context";
import { Section } from "../../playground/section";
import { useWords } from "../../ui/appearance";
import { Button } from "../../ui/buttons";
import { AutoNumber } from "../../ui/fields";
import { CompareOffers } from "../versus/slots";
import { MethodSettings } from "./method";
import { hasChoiceOfProposal, ProposalSettings } from "./proposal";
import { ScheduleSettings } from "./schedule";

/** The method leads the settings, since it decides which others there are. */
export function Tune() {
  const { editor, capabilities } = usePlayground();
  const { isBaseline, usesProposal } = METHODS[editor.scene.value.method ?? "anneal"];
  return (
    <>
      <CompareOffers />
      <MethodSettings />
      {!isBaseline && <ScheduleSettings />}
      {usesProposal && hasChoiceOfProposal(capabilities.value) && <ProposalSettings />}
      <Budget />
    </>
  );
}

const FIELDS = ["chains", "sweeps", "seed"] as const;

function Budget() {
  const { editor, player } = usePlayground();
  const { say } = useWords();
  const scene = editor.scene.value;
  const filled = player.run.value?.live.scene;
  const automate = () => editor.edit(({ problem, seed, start }) => ({ problem, seed, start }));
  const { chains, sweeps, schedule, proposal } = filled ?? {};
  return (
    <Section title={say("budget.title")} fields={[...FIELDS]}>
      {FIELDS.map((field) => (
        <AutoNumber
          key={field}
          label={say(`budget.${field}`)}
          value={scene[field]}
          chosen={filled?.[field]}
          onChange={(value) => editor.set({ [field]: value })}
        />
      ))}
      <p class="note">{say("budget.explain")}</p>
      <div class="actions">
        <Button text={say("budget.automate")} onClick={automate} />
        <Button
          text={say("budget.adopt")}
          onClick={() => editor.set({ chains, sweeps, schedule, proposal })}
        />
      </div>
    </Section>
  );
}

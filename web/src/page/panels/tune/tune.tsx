import { Budget } from "./budget";
import { ProposalSettings } from "./proposal";
import { ScheduleSettings } from "./schedule";

export function Tune() {
  return (
    <>
      <ScheduleSettings />
      <ProposalSettings />
      <Budget />
    </>
  );
}

import { useWords } from "../../context";
import { isDiscrete } from "../../model/edits";
import { formatCount, formatPercent } from "../../text/numbers";
import { Section } from "../../widgets/section";
import { Facts } from "../../widgets/tables";
import { useGlance } from "../../widgets/use-glance";

export function Tally() {
  const { say } = useWords();
  const result = useGlance();
  if (!result) return null;
  const { steps, rejected, backend } = result;
  const share = (count: number) =>
    count === 0
      ? "0"
      : say("tally.share", { count: formatCount(count), share: formatPercent(count / steps) });
  const inBox: [string, string][] = [
    [say("tally.outside"), share(rejected.outside)],
    [say("tally.undefined"), share(rejected.undefined)],
    [say("tally.backend"), say(`backend.${backend}`)],
  ];
  return (
    <Section title={say("tally.title")}>
      <Facts
        facts={[
          [say("tally.steps"), formatCount(steps)],
          [say("tally.evaluations"), formatCount(result.evaluations)],
          ...(isDiscrete(result.scene) ? [] : inBox),
        ]}
      />
    </Section>
  );
}

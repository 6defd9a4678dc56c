// The state probabilities and the transition matrix of a problem with few bits.
import { useSignal } from "@preact/signals";
import type { Comparison } from "../../model/exact-distribution";
import { Section } from "../../playground/section";
import { bitsOf, formatShare } from "../../text/numbers";
import { useWords } from "../../ui/appearance";
import { setterOf, Toggle } from "../../ui/fields";
import { Table } from "../../ui/tables";
import { useComparison } from "./status";

const MAX_ROWS = 8;
/** A larger matrix has shades but no numbers. */
const MAX_NUMBERED_STATES = 8;

export function States({ comparison }: { comparison: Comparison | undefined }) {
  const { say } = useWords();
  const { probabilities, frequencies = [] } = comparison?.exact ?? {};
  if (!probabilities) return null;
  const states = probabilities.map((exact, index) => ({ index, exact, chains: frequencies[index] ?? 0 }));
  const rows = states
    .sort((one, other) => other.exact - one.exact)
    .slice(0, MAX_ROWS)
    .map(({ index, exact, chains }) => [
      bitsOf(index, Math.log2(states.length)),
      formatShare(exact),
      formatShare(chains),
    ]);
  return (
    <Section title={say("states.title")}>
      <Table head={[say("states.state"), say("table.exact"), say("table.chains")]} rows={rows} />
    </Section>
  );
}

export function Transitions() {
  const { say } = useWords();
  const comparison = useComparison();
  const isWeighted = useSignal(false);
  const { transitions, probabilities = [] } = comparison?.exact ?? {};
  if (!transitions) return <p class="section note">{say("study.working")}</p>;

  const count = probabilities.length;
  const names = probabilities.map((_, state) => bitsOf(state, Math.log2(count)));
  const rows = probabilities.map((probability, from) =>
    transitions
      .slice(from * count, (from + 1) * count)
      .map((chance) => chance * (isWeighted.value ? probability : 1)),
  );
  const largest = Math.max(...rows.flat());
  const isNumbered = count <= MAX_NUMBERED_STATES;
  const text = (words: string) => <span class={isNumbered ? undefined : "unseen"}>{words}</span>;
  return (
    <Section title={say("transitions.title")}>
      <table class="matrix">
        <thead>
          <tr>
            <th scope="col">
              <span class="unseen">{say("states.state")}</span>
            </th>
            {names.map((name) => (
              <th key={name} scope="col">
                {text(name)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, from) => (
            <tr key={names[from]} style={{ height: `${260 / count}px` }}>
              <th scope="row">{text(names[from] as string)}</th>
              {row.map((value, to) => (
                <td key={names[to]} style={{ "--share": `${55 * Math.sqrt(value / largest)}%` }}>
                  {value > 0 && text((100 * value).toFixed(value < 0.09995 ? 1 : 0))}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <Toggle label={say("transitions.weigh")} checked={isWeighted.value} onToggle={setterOf(isWeighted)} />
      <p class="note">{say(isWeighted.value ? "transitions.flows" : "transitions.chances")}</p>
    </Section>
  );
}

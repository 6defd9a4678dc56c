import type { Interval, Region } from "../../bridge";
import { usePlayground } from "../../playground/context";
import { Section } from "../../playground/section";
import { REGION_NAMES } from "../../render/landscape/annotations";
import { parseNumber } from "../../text/numbers";
import { useWords } from "../../ui/appearance";
import { Button } from "../../ui/buttons";
import { ambiguityIn, TextInput } from "../../ui/fields";

/** The two regions, to drag out on the landscape or to type. */
export function RegionFields() {
  const { viewport, picking } = usePlayground();
  const { say } = useWords();
  return (
    <Section title={say("regions.title")}>
      {viewport.regions.value.map((region, which) => {
        const name = REGION_NAMES[which] as string;
        const isPicking = picking.value === which;
        return (
          <div key={name} class="region">
            <Button
              primary={isPicking}
              text={say("regions.pick", { name })}
              onClick={() => {
                picking.value = isPicking ? undefined : which;
              }}
            />
            <Ranges name={name} region={region} onChange={(changed) => viewport.setRegion(which, changed)} />
          </div>
        );
      })}
      <p class="note" role="status">
        {picking.value !== undefined && say("regions.drag")}
      </p>
    </Section>
  );
}

interface RangesProps {
  name: string;
  region: Region;
  onChange(region: Region): void;
}

function Ranges({ name, region, onChange }: RangesProps) {
  const { player } = usePlayground();
  const words = useWords();
  const { say } = words;
  const names = player.run.value?.description.coordinates ?? [];

  function commit(side: number, end: number, text: string): string | undefined {
    const range = (region.window[side] as Interval).with(end, parseNumber(text)) as Interval;
    if (!(range[0] < range[1])) return ambiguityIn(text, words) ?? say("regions.bad");
    onChange({ ...region, window: region.window.with(side, range) });
    return undefined;
  }

  return (
    <div class="region-ranges">
      {region.window.flatMap((range, side) => {
        const coordinate = names[region.axes[side] as number] ?? "";
        const field = (end: 0 | 1) => (
          <TextInput
            key={`${coordinate} ${end}`}
            label={say(end === 0 ? "regions.low" : "regions.high", { name, coordinate })}
            value={String(range[end])}
            hasNumbers
            onCommit={(text) => commit(side, end, text)}
          />
        );
        return [<var key={coordinate}>{coordinate}</var>, field(0), field(1)];
      })}
    </div>
  );
}

import type { Param } from "../bridge";
import { sliderRange, withParam } from "../model/edits";
import { usePlayground } from "../playground/context";
import { useWords } from "../ui/appearance";
import { NumberInput } from "../ui/fields";
import { clamp } from "../util/axis";

interface RangeFieldsProps {
  name: string;
  param: Param;
  /** The step of a slider that is given none. */
  usualStep: number;
}

/** The ends and the step of a slider, as cells of the grid `param-range`. */
export function RangeFields({ name, param, usualStep }: RangeFieldsProps) {
  const { editor } = usePlayground();
  const { say } = useWords();
  const [min, max] = sliderRange(param);
  function change(part: Partial<Param>) {
    const next = { ...param, min, max, ...part };
    const value = next.min <= next.max ? clamp(next.value, next.min, next.max) : next.value;
    editor.edit((scene) => withParam(scene, name, { ...next, value }));
  }
  return (
    <>
      <span>{say("params.from")}</span>
      <span>{say("params.to")}</span>
      <span>{say("params.step")}</span>
      <span />
      <NumberInput label={say("params.min", { name })} value={min} onCommit={(min) => change({ min })} />
      <NumberInput label={say("params.max", { name })} value={max} onCommit={(max) => change({ max })} />
      <NumberInput
        label={say("params.stepOf", { name })}
        value={param.step}
        placeholder={String(usualStep)}
        onCommit={(step) => change({ step })}
        onClear={() => change({ step: undefined })}
      />
    </>
  );
}

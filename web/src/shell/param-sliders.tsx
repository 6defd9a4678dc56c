import { useSignal } from "@preact/signals";
import { useState } from "preact/hooks";
import type { Param } from "../bridge";
import { paramsOf } from "../model/capabilities";
import { sliderRange, withoutParam } from "../model/edits";
import { usePlayground } from "../playground/context";
import { Section } from "../playground/section";
import { useWords } from "../ui/appearance";
import { Button } from "../ui/buttons";
import { NumberInput } from "../ui/fields";
import { IconButton } from "../ui/icon";
import { lazy } from "../ui/lazy";
import { Slider } from "../ui/slider";
import { roundStep } from "../util/axis";

const NOTCHES = 200;

const RangeFields = lazy(() => import("./param-range"), "RangeFields");

export function ParamSliders() {
  const { editor } = usePlayground();
  const { say } = useWords();
  const params = Object.entries(paramsOf(editor.scene.value));
  if (params.length === 0) return null;
  return (
    <Section title={say("params.title")} fields={["problem.params", "problem.coupling", "problem.field"]}>
      {params.map(([name, param]) => (
        <ParamSlider key={name} name={name} param={param} />
      ))}
    </Section>
  );
}

interface ParamProps {
  name: string;
  param: Param;
}

function ParamSlider({ name, param }: ParamProps) {
  const playground = usePlayground();
  const { say, lookUp } = useWords();
  const dragged = useSignal<number | undefined>(undefined);
  const [isOpen, setOpen] = useState(false);
  const [min, max] = sliderRange(param);
  const run = playground.player.run.value;
  const isUnused = run?.description.unusedParams.includes(name);
  const builtIn = lookUp(`param.${playground.editor.scene.value.problem.kind}.${name}`);
  const remove = () => playground.editor.edit((scene) => withoutParam(scene, name));
  return (
    <div class="param">
      {builtIn ? <span>{builtIn}</span> : <var title={name}>{name}</var>}
      {isUnused ? (
        <span class="note">{say("params.unused")}</span>
      ) : (
        <Slider
          label={say("params.slider", { name: builtIn ?? name })}
          min={min}
          max={max}
          step={param.step ?? evenStep(max - min)}
          value={param.value}
          onDrag={(value) => {
            dragged.value = value;
            playground.dragParam(name, value);
          }}
          onRelease={(value) => {
            dragged.value = undefined;
            playground.setParam(name, value);
          }}
        />
      )}
      <NumberInput
        label={say("params.value", { name: builtIn ?? name })}
        value={dragged.value ?? param.value}
        onCommit={(value) => playground.setParam(name, value)}
      />
      {isUnused && <IconButton icon="close" label={say("params.remove", { name })} onClick={remove} />}
      {!isUnused && !builtIn && (
        <IconButton
          icon="range"
          label={say("params.range", { name })}
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
        />
      )}
      {isOpen && !isUnused && (
        <div class="param-range">
          <RangeFields name={name} param={param} usualStep={evenStep(max - min)} />
          <Button text={say("params.removeShort")} label={say("params.remove", { name })} onClick={remove} />
        </div>
      )}
    </div>
  );
}

/**
 * A power of ten, so that a slider reaches round values and both ends. The offset of just over log10(2) allows as few
 * as half of `NOTCHES` before the next smaller power is used.
 */
function evenStep(width: number): number {
  return width > 0 ? roundStep(10 ** Math.floor(Math.log10(width / NOTCHES) + 0.31)) : 1;
}

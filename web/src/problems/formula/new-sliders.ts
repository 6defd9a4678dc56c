// Sliders for the free names of a model, where a name often counts something.
import type { Engine, Param, Scene } from "../../bridge";
import { withParam, withSliders } from "../../model/edits";

const COUNT: Param = { value: 8, min: 1, max: 30, step: 1 };

/** Those of the names that the model refuses as a fraction get whole steps. `free` are all that it lacks. */
export async function slidersFor(engine: Engine, scene: Scene, names: string[], free: string[]) {
  const withCounts = free.reduce((grown, name) => withParam(grown, name, COUNT), scene);
  const faultOf = ({ problem }: Scene) =>
    engine.describe({ problem }).then(
      () => "",
      (error: Error) => error.message,
    );
  const usual = await faultOf(withCounts);
  const counts: string[] = [];
  for (const name of names) {
    const fault = await faultOf(withParam(withCounts, name, { value: COUNT.value + 0.5 }));
    if (fault !== "" && fault !== usual) counts.push(name);
  }
  return (present: Scene) =>
    counts.reduce((grown, name) => withParam(grown, name, COUNT), withSliders(present, names));
}

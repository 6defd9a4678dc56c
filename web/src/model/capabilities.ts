// What a problem and a method can do.
import type { Capabilities, Description, Param, Problem, Scene } from "../bridge";
import { CAPABILITIES, METHODS } from "../bridge/capabilities";

/** Those of a kind's plainest problem, from a generated table. A model's own are in its description. */
export const kindCapabilities = ({ problem }: Scene): Capabilities => CAPABILITIES[problem.kind];

export const isDiscrete = ({ capabilities }: Description): boolean => !capabilities.coordinates;

/** A formula with no bounds declares its own unknowns. */
export const isModel = ({ problem }: Scene): boolean => problem.kind === "formula" && !problem.bounds;

/** Whether all of a method's chains target the Boltzmann distribution at the schedule's temperature. */
export const followsSchedule = ({ method = "anneal" }: Scene): boolean => METHODS[method].followsSchedule;

/** Everything that gets a slider: the problem's parameters, and the fields that its kind declares as sliders. */
export function paramsOf(scene: Scene): Record<string, Param> {
  const params = { ...scene.problem.params };
  const { sliders = {} } = kindCapabilities(scene);
  for (const [name, { value: usual, min = usual, max = usual }] of Object.entries(sliders)) {
    const value = (scene.problem[name as keyof Problem] as number | undefined) ?? usual;
    params[name] = { value, min: Math.min(value, min), max: Math.max(value, max) };
  }
  return params;
}

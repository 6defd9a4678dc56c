// The names and shapes of a state's entries, and of the values that a formula defines.
import type { Description, Result, Scene, Unknowns, Value } from "../../../bridge";
import { partName } from "../solution-csv";

/** One number, or an array that lies row by row in a longer list. */
export type Named = Pick<Unknowns, "name" | "shape" | "origin" | "first">;

/** Some names, and the list that holds their numbers. */
export interface Listing {
  names: Named[];
  /** It is called only for numbers that are shown, since a long state is slow to convert. */
  numbers(): ArrayLike<number>;
}

export const countOf = ({ shape }: Pick<Named, "shape">): number =>
  shape.reduce((count, length) => count * length, 1);

const single = (name: string, first: number): Named => ({ name, first, shape: [], origin: [] });
const array = (name: string, shape: number[], first = 0): Named => ({
  name,
  first,
  shape,
  origin: shape.map(() => 1),
});

export function unknownsOf({ problem }: Scene, description: Description): Named[] {
  const { model, coordinates, size } = description;
  if (model) return model.unknowns;
  if (coordinates.length > 0) return coordinates.map(single);
  if (problem.kind === "bits") return [array("x", [size])];
  if (problem.kind === "ising") return [array("s", [Math.sqrt(size), Math.sqrt(size)])];
  return Array.from({ length: size }, (_, part) => single(partName(description, part), part));
}

export function definedIn({ best: { values = {} } }: Result, { defined = [] }: Description): Listing {
  const present = defined.filter((name) => Object.hasOwn(values, name));
  let first = 0;
  const names = present.map((name) => {
    const named = array(name, shapeOf(values[name] as Value), first);
    first += countOf(named);
    return named;
  });
  return { names, numbers: () => present.flatMap((name) => flattened(values[name] as Value)) };
}

const shapeOf = (value: Value): number[] =>
  Array.isArray(value) ? [value.length, ...shapeOf(value[0] ?? 0)] : [];
const flattened = (value: Value): number[] => (Array.isArray(value) ? value.flatMap(flattened) : [value]);

/** The indexes of an array's entry, as the formula counts them. */
export function indexesOf({ shape, origin }: Pick<Named, "shape" | "origin">, entry: number): number[] {
  return shape.map((length, at) => {
    const stride = countOf({ shape: shape.slice(at + 1) });
    return (origin[at] as number) + (Math.floor(entry / stride) % length);
  });
}

/** Such as s[1,2]. */
export function entryNames(named: Named): string[] {
  if (named.shape.length === 0) return [named.name];
  return Array.from({ length: countOf(named) }, (_, entry) => `${named.name}[${indexesOf(named, entry)}]`);
}

/** An array as lists of lists. */
export function nested({ shape, first }: Pick<Named, "shape" | "first">, numbers: ArrayLike<number>): Value {
  const [length, ...inner] = shape;
  if (length === undefined) return numbers[first] as number;
  const stride = countOf({ shape: inner });
  return Array.from({ length }, (_, at) => nested({ shape: inner, first: first + at * stride }, numbers));
}

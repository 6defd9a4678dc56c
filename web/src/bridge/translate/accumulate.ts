// Turns a loop that adds to or multiplies some variables into sums and products.
import { refuse } from "./faults";
import { apply, fold, minus, ONE, over, plus, type Term, times, variable, ZERO } from "./term";
import type { Vector } from "./values";

const FORMS = [
  { name: "sum", forward: "+", backward: "-", identity: ZERO, join: plus, undo: minus },
  { name: "prod", forward: "*", backward: "/", identity: ONE, join: times, undo: over },
];

/** What `next` adds to `previous` or multiplies it by, if that is all that it does. */
function change(next: Term, previous: Term, form: (typeof FORMS)[number]): Term | undefined {
  if (next === previous) return form.identity;
  if (next.kind !== "apply") return undefined;
  const [first, second, third] = next.args as [Term, Term, Term];
  if (next.text === "if") {
    const [whenTrue, whenFalse] = [change(second, previous, form), change(third, previous, form)];
    return whenTrue && whenFalse && apply("if", first, whenTrue, whenFalse);
  }
  if (next.text !== form.forward && next.text !== form.backward) return undefined;
  const isForward = next.text === form.forward;
  const [carrier, other] =
    isForward && !first.free.includes(previous.args[0] as Term) ? [second, first] : [first, second];
  const earlier = change(carrier, previous, form);
  return earlier && (isForward ? form.join : form.undo)(earlier, other);
}

/** The values of some variables after a loop over `source`. `step` gives them after one turn, from those before it. */
export function accumulate(
  source: Vector,
  initial: Term[],
  step: (position: Term, previous: Term[]) => Term[],
): Term[] {
  // The wrapper keeps a running value from being taken for an index, whose arithmetic is rearranged.
  const previous = initial.map(() => apply("running", variable()));
  const markers = previous.flatMap((each) => each.free);
  const index = variable();
  const next = step(minus(index, ONE), previous);
  return initial.map((start, at) => {
    for (const form of FORMS) {
      const term = change(next[at] as Term, previous[at] as Term, form);
      if (term && !term.free.some((each) => markers.includes(each))) {
        return form.join(
          start,
          fold(form.name, ONE, source.length, () => term, index),
        );
      }
    }
    return refuse("translate-loop");
  });
}

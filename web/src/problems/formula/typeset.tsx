import { h, type VNode } from "preact";
import type { MathNode } from "../../bridge";

/** The engine's reading of a formula, as MathML. */
export function Typeset({ lines, label }: { lines: MathNode[]; label: string }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll, so the keyboard must reach it.
    <figure class="typeset" aria-label={label} tabIndex={0}>
      {lines.map((line, row) => (
        <div key={row}>
          {termsOf(line).map((term) => h("math", { displaystyle: "true" }, term.map(toElement)))}
        </div>
      ))}
    </figure>
  );
}

function toElement({ tag, attributes, text, children }: MathNode): VNode {
  return h(tag, attributes ?? null, text ?? children?.map(toElement));
}

/** Browsers do not break MathML into lines, so each term of the outermost sum stands alone. */
function termsOf(line: MathNode): MathNode[][] {
  const terms: MathNode[][] = [[]];
  for (const node of flatten(line)) {
    const term = terms.at(-1) as MathNode[];
    const follows = term.length > 0 && term.at(-1)?.tag !== "mo";
    if (follows && isSign(node)) terms.push([{ ...node, attributes: { form: "infix" } }]);
    else term.push(node);
  }
  return terms;
}

/** Opens rows that hold a sum or begin with a keyword, but not those held together by brackets or a summation sign. */
function flatten(node: MathNode): MathNode[] {
  const [first, ...rest] = node.children ?? [];
  if (node.tag !== "mrow" || !first) return [node];
  if (rest.length === 0) return flatten(first);
  const isBracketed = first.tag === "mo" && !isSign(first);
  const isStatement = first.tag === "mtext";
  const isOpen = isStatement || (!isBracketed && rest.some((child) => isSign(child) || child.text === "="));
  return isOpen ? [first, ...rest].flatMap(flatten) : [node];
}

function isSign({ tag, text }: MathNode): boolean {
  return tag === "mo" && (text === "+" || text === "−");
}

// Whether a drawing is shown in 3-D. That code is large, so it is fetched with the first drawing that has spheres.

import { signal } from "@preact/signals";
import type { Description } from "../../bridge";
import { webGl } from "../../render/surface/support";
import type { CreateSolidPainter } from "./picture/state-picture";

const code = signal<CreateSolidPainter | undefined>(undefined);

export const hasSpheres = (description: Description | undefined): boolean =>
  description?.model?.layers.some(({ shape }) => shape === "sphere") ?? false;

/** If it cannot be fetched, the drawing stays flat. */
export async function fetchSolidPainter(): Promise<void> {
  if (webGl.peek() === "missing") return;
  const fetched = await import("./solid/painter").catch(() => undefined);
  code.value = fetched?.createSolidPainter ?? code.peek();
}

/** Undefined while the drawing must be flat. It reads signals. */
export function solidPainterFor(description: Description | undefined): CreateSolidPainter | undefined {
  return hasSpheres(description) && webGl.value === "usable" ? code.value : undefined;
}

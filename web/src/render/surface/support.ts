import { signal } from "@preact/signals";

/**
 * Whether 3-D pictures can be drawn. Making a context is slow, so a browser that has the interface is believed until
 * the first try. A lost context may be restored, or another may be made.
 */
export const webGl = signal<"usable" | "lost" | "missing">(
  "WebGL2RenderingContext" in globalThis ? "usable" : "missing",
);

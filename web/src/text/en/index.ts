import type { answer } from "./answer";
import { controls } from "./controls";
import type { importing } from "./import";
import { panels } from "./panels";
import type { race } from "./race";
import type { reference } from "./reference";
import { share } from "./share";
import { understand } from "./understand";

/** The words that belong to no kind of problem. `{name}` is a blank, and the types demand that callers fill it. */
export const en = { ...controls, ...panels, ...understand, ...share };

/** With the words that arrive on demand. */
export type Shared = typeof en & typeof answer & typeof importing & typeof race & typeof reference;

import type { answer } from "./answer";
import { controls } from "./controls";
import type { importing } from "./import";
import type { panels } from "./panels";
import type { race } from "./race";
import type { reference } from "./reference";
import type { share } from "./share";
import type { understand } from "./understand";

/** The words that belong to no kind of problem. `{name}` is a blank, and the types demand that callers fill it. */
export const en = controls;

/** With the words that arrive on demand. */
export type Shared = typeof en &
  typeof answer &
  typeof importing &
  typeof panels &
  typeof race &
  typeof reference &
  typeof share &
  typeof understand;

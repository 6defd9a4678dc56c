import type { answer } from "./answer";
import { controls } from "./controls";
import { gallery } from "./gallery";
import type { importing } from "./import";
import { landscape } from "./landscape";
import type { panels } from "./panels";
import type { pathKey } from "./path-key";
import { paths } from "./paths";
import type { presets } from "./presets";
import type { race } from "./race";
import type { reference } from "./reference";
import type { share } from "./share";
import type { sketch } from "./sketch";
import type { solve } from "./solve";
import type { surface } from "./surface";
import type { understand } from "./understand";
import type { versus } from "./versus";

/** The words that belong to no kind of problem. `{name}` is a blank, and the types demand that callers fill it. */
export const en = { ...controls, ...gallery, ...landscape, ...paths };

/** With the words that arrive on demand. */
export type Shared = typeof en &
  typeof answer &
  typeof importing &
  typeof panels &
  typeof pathKey &
  typeof presets &
  typeof race &
  typeof reference &
  typeof share &
  typeof sketch &
  typeof solve &
  typeof surface &
  typeof understand &
  typeof versus;

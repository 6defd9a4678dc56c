import type { Shared } from "../en";
import type { Translation } from "../words";
import { answer } from "./answer";
import { controls } from "./controls";
import { faults } from "./faults";
import { importing } from "./import";
import { panels } from "./panels";
import { race } from "./race";
import { reference } from "./reference";
import { share } from "./share";
import { understand } from "./understand";

/** Simplified Chinese. Each file mirrors the English one of its name. */
export const zh: Translation<Shared> = {
  ...controls,
  ...answer,
  ...panels,
  ...understand,
  ...race,
  ...reference,
  ...share,
  ...importing,
  ...faults,
};

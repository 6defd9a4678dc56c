import type { Shared } from "../en";
import type { Translation } from "../words";
import { answer } from "./answer";
import { controls } from "./controls";
import { faults } from "./faults";
import { gallery } from "./gallery";
import { importing } from "./import";
import { landscape } from "./landscape";
import { panels } from "./panels";
import { pathKey } from "./path-key";
import { paths } from "./paths";
import { presets } from "./presets";
import { race } from "./race";
import { reference } from "./reference";
import { share } from "./share";
import { sketch } from "./sketch";
import { solve } from "./solve";
import { surface } from "./surface";
import { understand } from "./understand";
import { versus } from "./versus";

/** Simplified Chinese. Each file mirrors the English one of its name. */
export const zh: Translation<Shared> = {
  ...controls,
  ...gallery,
  ...presets,
  ...sketch,
  ...landscape,
  ...paths,
  ...pathKey,
  ...versus,
  ...answer,
  ...panels,
  ...understand,
  ...race,
  ...reference,
  ...share,
  ...surface,
  ...solve,
  ...importing,
  ...faults,
};

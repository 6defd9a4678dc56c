// Every preset, with its words. This is fetched on demand: see `loadPresets`.
import type { Preset } from "../model/draft";
import { presets } from "../text/en/presets";
import { addEnglish } from "../text/language";
import { FIT_PRESETS } from "./fit/presets";
import { FORMULA_PRESETS } from "./formula/presets";
import { RECIPE_PRESETS } from "./formula/recipe-presets";
import { modelPresets } from "./model/presets";
import { SPIN_PRESETS } from "./spins/presets";
import { TOUR_PRESETS } from "./tour/presets";

addEnglish(presets);

/** A test runs each, to check what its sentence claims. */
export const CATALOGUE: Preset[] = [
  ...FORMULA_PRESETS,
  ...RECIPE_PRESETS,
  ...modelPresets,
  ...FIT_PRESETS,
  ...SPIN_PRESETS,
  ...TOUR_PRESETS,
];

import { controls } from "./controls";
import { panels } from "./panels";
import { presets } from "./presets";
import { reference } from "./reference";
import { share } from "./share";

/** Every word on the page. `{name}` is a blank, and the types demand that callers fill it. */
export const en = { ...controls, ...panels, ...presets, ...reference, ...share };

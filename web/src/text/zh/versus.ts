import type { versus as english } from "../en/versus";
import type { Translation } from "../words";

export const versus: Translation<typeof english> = {};

import type { Exports } from "../common/kind";

export const figure: Exports["figure"] = () => async () => undefined;

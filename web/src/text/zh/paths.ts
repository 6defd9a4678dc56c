import type { paths as english } from "../en/paths";
import type { Translation } from "../words";

export const paths: Translation<typeof english> = {};

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { WEB } from "../../scripts/command.mjs";

/** The built site that is under test. */
export const SITE = process.env.SITE || join(WEB, "dist");

/** The address from which Node imports that site's bridge. */
export const BRIDGE = pathToFileURL(join(SITE, "anneal.js")).href;

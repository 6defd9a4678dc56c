// The words and the styles that the parts fetched on demand share. They arrive with the first of them.
import { panels } from "../text/en/panels";
import { share } from "../text/en/share";
import { understand } from "../text/en/understand";
import { addEnglish } from "../text/language";
import { partStyles } from "./part-styles";

/** The text of shell/styles/parts.css. */
declare const PARTS_CSS: string;

addEnglish({ ...panels, ...share, ...understand });
partStyles().replaceSync(PARTS_CSS);

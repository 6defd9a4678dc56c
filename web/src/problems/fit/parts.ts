// All that the page shows of a fit, which is fetched in one piece.
import { addEnglish } from "../../text/language";
import { formulaWords } from "../formula/en-on-demand";
import { fitWords } from "./en-on-demand";

addEnglish({ ...formulaWords, ...fitWords });

export { Answer } from "./answer/answer";
export { FitFields } from "./editor/fields";
export { Caption, Picture, Tools } from "./picture/stage";
export { Topic } from "./topic";

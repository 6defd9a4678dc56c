export { CompareButton, CompareOffers, SideSwitch } from "./controls";
export { SideBySide } from "./stage";

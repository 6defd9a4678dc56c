export type * from "./api";
export { AnnealError, type Fault } from "./error";
export { load } from "./load";
export type * from "./results";
export type * from "./scene";

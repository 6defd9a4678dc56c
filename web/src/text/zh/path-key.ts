import type { pathKey as english } from "../en/path-key";
import type { Translation } from "../words";

export const pathKey: Translation<typeof english> = {
  "path.everyMove": "第 {chain} 条链的每一次移动。",
  "path.eachSweep": "第 {chain} 条链，已抽稀：每轮（{moves} 次移动）取一个点。",
  "path.thinned": "第 {chain} 条链，已抽稀：每 {stride} 轮取一个点。",
  "path.since": "从第 {sweep} 轮画起。",
  "path.jumps": "断开处表示该链在重采样时被替换。",
  "path.sweep": "轮次",
};

import type { sketch as english } from "../en/sketch";
import type { Translation } from "../words";

export const sketch: Translation<typeof english> = {
  "sketch.title": "你的手绘地形",
  "sketch.clear": "拉平",
  "sketch.pad": "画板",
  "sketch.hint": "在曲线的任意一段上重画，或点一下把曲线拉过去。",
  "sketch.keys": "用 ← 和 → 选择一个点，用 ↑ 和 ↓ 移动它。",
  "sketch.edited": "画板无法显示现在的公式。再画一笔会替换它。",
  "sketch.point": "第 {number} 个点，共 {count} 个，位于 x = {x}：高度 {y}",
};

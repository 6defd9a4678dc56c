import type { gallery as english } from "../en/gallery";
import type { Translation } from "../words";

export const gallery: Translation<typeof english> = {
  "presets.gallery": "示例库",
  "presets.sketch": "手绘",
  "presets.fit": "拟合你的数据",
  "presets.own.model": "自定义模型",
  "presets.own.model.hint": "各行以 unknown、minimize、subject to 或 draw 开头。粘贴的表格会变成列表。",
  "presets.own.formula": "自定义地形",
  "presets.own.formula.hint": "输入任何公式。新出现的名称可以设为滑块或另一个未知量。",
  "presets.title": "预设",
  "preset.doubleWell": "双势阱",
  "preset.rastrigin": "Rastrigin 函数",
  "preset.rastrigin.shows": "在一百多个势阱中，降温先清空外围的，最后多数链留在最深的那个。",
  "preset.queens": "皇后问题",
  "preset.sudoku": "数独",
};

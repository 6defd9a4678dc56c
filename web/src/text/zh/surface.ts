import type { surface as english } from "../en/surface";
import type { Translation } from "../words";

export const surface: Translation<typeof english> = {
  "surface.label.energy": "公式关于 {across} 和 {up} 的曲面，圆点表示各条链",
  "surface.label.density": "玻尔兹曼概率密度关于 {across} 和 {up} 的曲面，圆点表示各条链",
  "surface.keys": "方向键旋转，0 重置视角。",
  "surface.keys.window": "按住 Shift 时方向键平移。加号和减号缩放，回车让所有链从中心出发。",
  "surface.compressed": "刻度经压缩",
  "surface.logarithmic": "对数刻度",
  "surface.turn": "拖动可旋转。",
  "surface.caption": "拖动可旋转。每个圆点是一条链，被曲面挡住的画成空心。",
  "surface.caption.slice":
    "这是经过最优点、沿 {across} 和 {up} 的切片。各条链有 {dimension} 维，所以悬浮在各自函数值的高度上。",
  "surface.caption.offSlice": "各条链悬浮在各自函数值的高度上。",
  "surface.caption.density": "高度是当前温度下精确的玻尔兹曼概率密度，在每个小格内取平均。",
  "surface.caption.logDensity": "在对数轴上，密度按自然对数的单位长度计。",
  "surface.caption.holes": "空洞处公式无定义或为无穷大。",
  "surface.legend.chains": "{count} 条链，被挡住的为空心",
  "surface.legend.slice": "{dimension} 维中的 {count} 条链，位于各自函数值的高度，不在切片上",
};

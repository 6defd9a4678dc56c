import type { landscape as english } from "../en/landscape";
import type { Translation } from "../words";

export const landscape: Translation<typeof english> = {
  "landscape.map": "公式关于 {across} 和 {up} 的热图，圆点表示各条链",
  "landscape.curve": "公式沿 {across} 的曲线，圆点表示各条链",
  "landscape.keys": "方向键平移，加号和减号缩放，0 显示整个边界，回车让所有链从中心出发。",
  "landscape.undefined": "此处无定义",
  "view.zoomIn": "放大",
  "view.zoomOut": "缩小",
  "view.fit": "显示整个边界",
  "caption.curve": "每个圆点是一条链，柱形是它们的计数。",
  "caption.compressedCurve": "纵轴经过压缩。柱形是链的计数。",
  "caption.map": "每个圆点是一条链，颜色越深越优。",
  "caption.slice": "这是经过最优点、沿 {across} 和 {up} 的切片。各条链从 {dimension} 维投影到切片上。",
  "caption.click": "点选一处，让所有链从那里出发。",
  "view.picture": "图形",
  "view.landscape": "地形",
  "exact.switch": "精确分布",
  "exact.switchHint": "在链的旁边画出精确的玻尔兹曼分布",
  "exact.captionCurve": "当前温度下精确的玻尔兹曼分布，分箱与柱形相同。",
  "exact.captionMap": "精确的玻尔兹曼分布：{share} 的概率落在轮廓线内。柱形是链的计数。",
  "exact.captionZoomed": "精确的玻尔兹曼分布：轮廓线围住视野内概率的 {share}。柱形是链的计数。",
};

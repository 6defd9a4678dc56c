import type { paths as english } from "../en/paths";
import type { Translation } from "../words";

export const paths: Translation<typeof english> = {
  "path.switch": "轨迹",
  "path.switchHint": "画出一条链的完整轨迹，按温度着色。按住 Shift 点击圆点可选择链",
};

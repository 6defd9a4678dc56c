import type { solve as english } from "../en/solve";
import type { Translation } from "../words";

export const solve: Translation<typeof english> = {
  "solve.starting": "正在所有核心上开始独立运行……",
  "solve.noRun": "搜索已停止，还没有一次运行完成。",
  "solve.soFar": "目前最佳：{value}",
  "solve.best": "找到的最佳值：{value}",
  "solve.agree": "{runs} 次独立运行中有 {agreeing} 次结果一致。",
  "solve.alone": "{runs} 次独立运行中只有 1 次达到此值。",
  "solve.oneRun": "已完成一次运行。",
  "solve.noProof": "结果一致是证据，不是证明：每次运行都可能错过狭窄的势阱。",
  "solve.unconfirmed": "没有第二次运行印证，很可能还有更好的答案。",
  "solve.beaten": "页面上的运行比这些都好。",
  "solve.feasible": "找到了满足所有约束的状态。",
  "solve.infeasible": "{runs} 次独立运行都没有满足所有约束。",
  "solve.oneInfeasible": "已完成一次运行，它没有满足所有约束。",
  "solve.mayBeFeasible": "这并不能证明不存在这样的状态。",
  "solve.show": "显示最佳运行",
  "solve.stop": "停止搜索",
  "solve.longer": "搜索 {minutes} 分钟",
  "solve.close": "关闭搜索",
  "solve.time": "已用时间",
};

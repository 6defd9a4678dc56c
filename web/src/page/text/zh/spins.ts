/** The engine's codes for discrete problems and their files. */
export const spins = {
  "error.needs-coordinates": "“{name}”需要实数坐标，而类型“{kind}”没有",
  "error.not-bit": "应为 0 或 1，而不是 {value}",
  "error.no-defined-state":
    "尝试的 {tries} 个随机状态上，能量都没有定义或为无穷大；请给出一个能量有定义的起点",

  "error.unknown-format": "这既不是场景，也不是以下任何格式的问题：{formats}",
  "error.ambiguous-format":
    "这可能是 {kinds} 中任何一种类型的问题；请选择类型，或让文件名以 {endings} 之一结尾",
  "error.data-too-long": "数据超过了 {limit} 个字符的上限",
};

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

  "error.no-terms": "这里没有边或项；应为形如“1 2 0.5”的行",
  "error.too-many-spins": "顶点或变量的个数超过了上限 {limit}",
  "error.too-many-terms": "边或项的个数超过了上限 {limit}",
  "error.bad-declaration": "此处应为形如“{usage}”的一行",
  "error.term-count": "第 {line} 行声明了 {want} 行数据，实际却有 {got} 行",
  "error.term-width": "这一行应有 {want} 个值，而不是 {got} 个",
  "error.bad-vertex": "“{text}”不是顶点或变量的编号",
  "error.similar-names": "“{name}”和“{other}”像是同一个名字；请统一写法，或让它们的区别更明显",
  "error.bad-weight": "“{text}”不是权重；应为大小不超过 {limit} 的数",
  "error.ambiguous-weight": "无法确定“{text}”中哪个符号是小数点；请把所有权重都写成 1234.5 的形式",
  "error.which-weight": "有多列都可能是权重；请把其中一列命名为“weight”",
  "error.sizes-or-edge":
    "这一行可能是一条边，也可能声明了 {size} 个顶点和 {count} 条边；请给每条边加上权重，或以表头“from to”开头",
  "error.self-loop":
    "这一行把 {name} 连到了自身，看起来是 QUBO 而不是待切割的图；请选择类型“qubo”，或删去这一行",
  "error.both-ways":
    "这是第 {line} 行那条边的重复，而且每条边都按两个方向列出了；请每条边只列一次，否则会计算两次",
  "error.matrix-or-list":
    "这可能是 3 × 3 矩阵，也可能是三个项；请给矩阵加上方括号，或在列表上方加上表头“i j w”",
  "error.matrix-not-square": "{rows} 行的矩阵每行也需要同样多的值，而不是 {got} 个",
  "error.matrix-open": "矩阵缺少右方括号",
  "error.after-matrix": "矩阵之后不应再有内容，却出现了“{text}”",

  "error.exact-bits": "精确参考最多枚举 {limit} 个比特的全部状态，而这个问题有 {size} 个",
};

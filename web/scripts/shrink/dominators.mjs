// Dominators by the iterative method of Cooper, Harvey and Kennedy, "A simple, fast dominance algorithm", 2001.

/**
 * Analyses the nodes that can be reached from `root`. `order` lists them in reverse postorder, in which a node's last
 * successor tends to follow it, and `rank` is its inverse. `parent` has each node's immediate dominator.
 */
export function dominatorsOf(root, successors) {
  const order = postorder(root, successors).reverse();
  const rank = [];
  const predecessors = [];
  for (const [place, node] of order.entries()) {
    rank[node] = place;
    predecessors[node] = [];
  }
  for (const node of order) for (const next of successors[node]) predecessors[next].push(node);

  const parent = [];
  parent[root] = root;
  function commonDominator(one, other) {
    while (one !== other) {
      if (rank[one] > rank[other]) one = parent[one];
      else other = parent[other];
    }
    return one;
  }
  for (let hasChanged = true; hasChanged; ) {
    hasChanged = false;
    for (const node of order.slice(1)) {
      const common = predecessors[node]
        .filter((before) => parent[before] !== undefined)
        .reduce(commonDominator);
      hasChanged ||= parent[node] !== common;
      parent[node] = common;
    }
  }
  return { order, rank, parent, dominates: (one, other) => commonDominator(one, other) === one };
}

function postorder(root, successors) {
  const order = [];
  const seen = new Set([root]);
  const path = [{ node: root, tried: 0 }];
  while (path.length > 0) {
    const step = path.at(-1);
    const next = successors[step.node][step.tried++];
    if (next === undefined) {
      order.push(path.pop().node);
    } else if (!seen.has(next)) {
      seen.add(next);
      path.push({ node: next, tried: 0 });
    }
  }
  return order;
}

/** The words for bits, lattices, cuts and QUBOs. */
export const en = {
  "kind.bits": "Bits",
  "kind.ising": "Ising lattice",
  "kind.maxcut": "Graph to cut",
  "kind.qubo": "QUBO matrix",
  "picture.bits": "The chains' bits, one row for each chain",
  "picture.ising": "One chain's lattice of spins",
  "picture.maxcut": "One chain's two sides of the graph, and the edges between them",
  "picture.qubo": "The matrix, with one chain's assignment along its edges",
  "best.maxcut": "Largest cut",
  "discrete.maximise": "Maximise",
  "generate.graph": "Random graph",
  "generate.matrix": "Random matrix",
  "bits.count": "Number of bits n",
  "bits.best": "Best",
  "bits.caption": "Each row is one of the first {rows} chains, and a filled cell is a 1.",
  "bits.captionStates": "Bars give each state's share of the chains, and lines its exact probability.",
  "ising.size": "Spins along a side",
  "param.ising.coupling": "Coupling",
  "param.ising.field": "Field",
  "ising.caption": "The {size} × {size} spins of chain {chain}: filled is up. Opposite edges are neighbours.",
  "cut.caption":
    "The two sides of chain {chain}. The edges that cross the middle are its cut, of weight {value}.",
  "cut.sample": "One edge in {every} is drawn.",
  "qubo.caption":
    "Squares are negative entries and discs positive. Those in full colour count, since chain {chain} sets both their bits.",
  "qubo.sample": "One entry in {every} is drawn.",
  "qubo.direction": "A QUBO's file does not say whether to minimise or maximise, so check this.",
  "proposal.flip": "Flip one",
  "proposal.flip.explain": "Each move flips one bit, and a sweep tries as many moves as there are bits.",
  "proposal.flip-each": "Flip each",
  "proposal.flip-each.explain":
    "Each move flips every bit with the same probability, so it may flip several.",

  "presets.own.bits": "Your own bits",
  "presets.own.bits.hint": "Type any formula in $x$[1] to $x$[$n$], which are each 0 or 1.",
  "presets.own.ising": "Your own lattice",
  "presets.own.ising.hint": "Neighbouring spins gain by agreeing, and the field favours up.",
  "presets.own.maxcut": "Your own graph",
  "presets.own.maxcut.hint": "Split the nodes in two, so that the edges between the sides weigh the most.",
  "presets.own.qubo": "Your own matrix",
  "presets.own.qubo.hint": "Choose bits so that the entries whose two bits are both 1 have the best sum.",
} as const;

type Own = typeof en;
declare module "../../text/words" {
  interface English extends Own {}
}

/** The gallery, and each preset's name and sentence. In a sentence, `$a$` is set as a variable. */
export const presets = {
  "gallery.close": "Close the gallery",
  "gallery.groups": "Groups",
  "gallery.noPicture": "No picture",
  "gallery.idea": "See the idea",
  "gallery.idea.about": "Heat lets the chains climb out of a well, and cooling settles them.",
  "gallery.puzzle": "Solve a puzzle",
  "gallery.puzzle.about":
    "Say what must hold, and let the chains find a way. Edit one to model a problem of your own.",
  "gallery.design": "Design",
  "gallery.design.about": "Choose the sizes, places and times that do best within limits.",
  "gallery.fit": "Fit",
  "gallery.fit.about": "These readings are made up. Open any of them, and paste your own table over it.",
  "gallery.route": "Route",
  "gallery.route.about": "Find the shortest way round. Drag the stops, or paste your own.",
  "gallery.landscapes": "Test functions",
  "gallery.landscapes.about": "Landscapes that are each hard in their own way.",
  "gallery.sketch": "Sketch your own",
  "gallery.sketch.shows": "Draw a landscape with a finger or a mouse, and watch it anneal.",

  "preset.doubleWell.shows":
    "Every chain starts on the left, and heat carries about half across, unless you raise the barrier with $a$.",
  "preset.tiltedWells": "Tilted wells",
  "preset.tiltedWells.shows":
    "Slow cooling leaves nearly every chain in the deeper well, whichever way $a$ tilts the pair.",
  "preset.narrowAndWide": "Narrow and wide",
  "preset.narrowAndWide.shows":
    "The narrow well is deeper, yet most chains end in the wide one, which is easier to fall into.",
  "preset.staircase": "Staircase",
  "preset.staircase.shows":
    "Every step is flat, so there is no gradient to follow, and still the chains reach the bottom.",
  "preset.quench": "Quench",
  "preset.quench.shows":
    "Cooled in only 200 sweeps, most chains freeze in the wrong well, until you lower the ridges with $a$.",
  "preset.descent": "Against descent",
  "preset.descent.shows":
    "Side by side: annealing finds the deepest well, while gradient descent mostly stays in the one where it began.",
  "preset.himmelblau": "Himmelblau",
  "preset.himmelblau.shows":
    "Four minima tie at zero, so the population splits and each of them keeps a share.",
  "preset.ackley": "Ackley",
  "preset.ackley.shows":
    "Dimples cover a funnel, and warm chains hop from one to the next down to its centre.",
  "preset.rosenbrock": "Rosenbrock",
  "preset.rosenbrock.shows":
    "The chains find the curved valley early, then creep along its floor to the minimum at ($a$, $a$²).",
  "preset.eggholder": "Eggholder",
  "preset.eggholder.shows":
    "Deep wells lie far apart, and the deepest is pressed against the right-hand edge.",
  "preset.beale": "Beale",
  "preset.beale.shows":
    "The corners pass 100,000 while the two lowest valleys differ by less than 1, and the colours show both.",
  "preset.camel": "Six-hump camel",
  "preset.camel.shows": "Two of the six wells tie for lowest, and they share the chains about evenly.",
  "preset.ring": "Ring",
  "preset.ring.shows":
    "A whole circle ties for the minimum, so the chains spread around it until $a$ tips them to one side.",
  "preset.ripples": "Ripples",
  "preset.ripples.shows":
    "The centre is lowest, but the first ring has far more room and traps most of the chains.",
  "preset.hills": "Three hills",
  "preset.hills.shows":
    "This formula is maximised: most chains climb the tallest hill, and $h$ decides which that is.",
  "preset.barrier": "Barrier",
  "preset.barrier.shows":
    "Outside the circle the formula is undefined, so no chain goes there, and a smaller $m$ moves the minimum towards the edge.",
  "preset.rastrigin10": "Rastrigin in 10-D",
  "preset.rastrigin10.shows":
    "Among 11¹⁰ wells, chains that move one coordinate at a time still find the deepest.",
  "preset.queens.shows":
    "Red lines join queens that attack each other. Cooling places all $N$ with none left.",
  "preset.sudoku.shows":
    "Digits that repeat in a row or column are red. With all 9 $rows$ of clues there is one solution.",
  "preset.colouring": "Map colouring",
  "preset.colouring.shows":
    "A border is red where the two sides match. Four $colours$ are enough for this map, and three are not.",
  "preset.packing": "Circle packing",
  "preset.packing.shows": "$N$ equal circles grow until they jam in the square. Lines join those that touch.",
  "preset.cluster": "Atomic cluster",
  "preset.cluster.shows": "A gas of $N$ atoms condenses, and 13 freeze into an icosahedron around one.",
  "preset.seating": "Wedding seating",
  "preset.seating.shows":
    "Couples share a table, but A and B must not. Families sit together until $mingle$ passes 1.",
  "preset.jobShop": "Job shop",
  "preset.jobShop.shows":
    "Five jobs take their four steps in order, on machines that do one at a time, and finish as early as they can.",
  "preset.untangling": "Untangle a graph",
  "preset.untangling.shows":
    "Edges that cross are red. When a crossing has a high $price$, the dodecahedron lies flat.",
  "preset.vessel": "Pressure vessel",
  "preset.vessel.shows":
    "The cheapest tank of 20 m³, from stock plates. A plate too thin is red, and a tank too small is orange.",
  "preset.petals": "Petals",
  "preset.petals.shows":
    "The lowest point is out of bounds, so the chains gather on the nearest edge of the feasible region.",
  "preset.knapsack": "Knapsack",
  "preset.knapsack.shows":
    "Of the 256 ways to pack eight items, cooling singles out the most valuable ones that fit the capacity $C$.",
  "preset.partition": "Fair shares",
  "preset.partition.shows":
    "Sixteen numbers split into two equal halves in many ways, and the chains end up spread among the near misses too.",
  "preset.ising": "Ising magnet",
  "preset.ising.shows":
    "Near a temperature of 2.27 the spins form large domains, and below it one direction takes over.",
  "preset.maxcut": "Largest cut",
  "preset.maxcut.shows":
    "A random split cuts half of the 120 edges, and annealing cuts about three quarters.",
  "preset.qubo": "QUBO",
  "preset.qubo.shows":
    "The chains switch on bits whose entries are negative, and most end within 2% of the best total.",
  "preset.decay": "Fit a decay",
  "preset.decay.shows":
    "The chains try many frequencies $w$ on a dying swing, and cool onto the one that fits.",
  "preset.tour": "Travelling salesman",
  "preset.tour.shows": "A tangle through 80 cities unwinds into a tour that is about a sixth as long.",
  "preset.capitals": "Capitals of Europe",
  "preset.capitals.shows":
    "A flight round 20 capitals, measured on the globe from their latitudes and longitudes.",
  "preset.drilling": "Drill a circuit board",
  "preset.drilling.shows": "The drill starts in a corner, visits 146 holes, and need not come back.",
  "preset.deliveries": "Delivery round",
  "preset.deliveries.shows": "Among 300 addresses in villages, cooling leaves only a few long drives.",
  "preset.peaks": "Two peaks",
  "preset.peaks.shows":
    "Two lines of a spectrum overlap, and the fit finds both centres with no first guess.",
  "preset.growth": "Growth curve",
  "preset.growth.shows": "A culture grows at the rate $r$, until it levels off at the capacity $K$.",
  "preset.enzyme": "Error bars",
  "preset.enzyme.shows": "An enzyme's rate levels off at $V$. Readings with short error bars count for more.",
  "preset.tray": "Largest tray",
  "preset.tray.shows": "A tray folded from a 30 × 30 sheet holds most, 2000, with corners of 5 cut out.",
  "preset.stepSize": "A logarithmic range",
  "preset.stepSize.shows": "Across 16 decades, a finite difference errs least at the step $h$ = 2e−8.",
  "preset.wall": "A wall",
  "preset.wall.shows": "An infinite energy keeps the chains in a disc. The lowest is −5, on its rim.",
  "preset.penalty": "A penalty",
  "preset.penalty.shows":
    "A penalty pulls $x$ + $y$ towards 2: to 1.95 at $w$ = 20, and closer as $w$ grows.",
} as const;

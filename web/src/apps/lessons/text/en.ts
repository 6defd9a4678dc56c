import type { Course } from "./course";

const tex = String.raw;

export const en: Course = {
  title: "Why annealing works",
  predict: "Predict",
  reveal: "Show the answer",
  right: "Yes.",
  wrong: "Not quite.",
  answer: "Answer: ",
  try: "Try",
  derivation: "The derivation",
  onBits: "The same on a few bits",
  withConstraints: "The same with constraints",
  sources: "Sources",
  share: "Link to this lesson, or embed its scene",
  previous: "Previous",
  next: "Next",
  onward: "Now try a problem of your own",
  unknown: "There is no lesson at that address, so here is the first.",
  lessons: {
    "no-gradient": {
      title: "No gradient needed",
      body: [
        "We want the lowest point of a function $f$, which we call the energy. Gradient descent follows the slope downhill. It needs a slope, and it stops at the bottom of the first well that it settles in.",
        "Simulated annealing only compares values of $f$, so $f$ may jump or be flat. Each orange dot below is a chain: it tries a random step, always takes one that goes down, and sometimes takes one that goes up. The temperature $T$ sets how often, and it falls as the run goes on.",
      ],
      question:
        "This bowl has 81 dimples, and only the middle one is the lowest. Both methods get the same starts and the same number of evaluations. Whose average chain finds the lower energy?",
      choices: ["Gradient descent's", "Annealing's"],
      answer:
        "Most of gradient descent's chains stop in a wrong dimple, and so do those of greedy search, which takes annealing's steps but never goes up. Warm chains climb out of those, and nearly all of them find the middle one.",
      try: "Drag $A$ to 0, which leaves a smooth bowl. Gradient descent now wins by a long way: annealing pays only where there are traps.",
    },
    "hot-and-cold": {
      title: "Hot and cold",
      body: [
        "A chain that stays at temperature $T$ for long enough is found at $x$ with the density of the Boltzmann distribution:",
        tex`$p_T(x) = \frac{e^{-f(x)/T}}{Z}, \qquad Z = \int e^{-f(x)/T}\,dx$`,
        tex`The purple line is $p_T$, computed exactly, and the bars count the chains. As $T \to \infty$ the exponent vanishes and $p_T$ becomes uniform. As $T \to 0$ it gathers on the lowest points. So to minimise $f$, sample from $p_T$ while lowering $T$.`,
      ],
      question:
        "Both wells reach exactly 0, and the right one is twice as wide. When it is very cold, what share of the chains is in the right one?",
      choices: ["All of them", "One half", "Two thirds"],
      answer:
        "Wells of equal depth share the probability in proportion to their widths, however cold it gets. So tied minima share it equally if they are equally wide. On a finite set of states they have no width, and always do.",
      try: "Set $k$ to 9, so that the right well is three times as wide. It now takes three quarters. At $k = 1$ the wells are equally wide, and each takes half.",
      derivation: [
        "Near a smooth minimum of height $f_0$ and curvature $h$, the energy at a distance $u$ is about $f_0 + h u^2/2$. When $T$ is small nothing further away matters, so the well's weight is a Gaussian integral:",
        tex`$\int e^{-(f_0 + h u^2/2)/T}\,du = e^{-f_0/T}\sqrt{\frac{2\pi T}{h}}$`,
        tex`A higher well loses by the factor $e^{-f_0/T}$. Between tied wells only $1/\sqrt{h}$ differs. In several dimensions, $h$ becomes the determinant of the Hessian.`,
      ],
      onBits:
        "Here four bits have two lowest states, 0000 and 1111. A broad funnel leads to 1111, while 0000 is a pit among the highest states. Play it: they still end equally likely, because $p_T$ gives a state its weight by its energy alone.",
    },
    "mean-energy": {
      title: "Colder is lower",
      body: [
        "Write $F(T)$ for the mean of $f$ under $p_T$. At $T = 0$ all the probability is on the lowest points, so $F(0)$ is the minimum that we are looking for.",
        "The chart draws the exact $F(T)$, and a dot for the chains' own mean energy at each stage of the cooling. Under it is the slope $dF/dT$, which physicists call the heat capacity.",
      ],
      question: "Could some landscape have a range of temperatures in which cooling raises $F$?",
      choices: ["No, none", "Yes, if it has two wells", "Yes, if its wells differ in width"],
      answer: tex`The slope of $F$ is $\operatorname{Var}[f]/T^2$, and a variance is never negative. For as long as the chains keep to $p_T$, cooling can only lower their mean energy.`,
      try: "The heat capacity peaks where the chains give up the higher well. Raise the tilt $a$ to 1, and the peak moves to a higher temperature.",
      derivation: [
        tex`Put $\beta = 1/T$. Then`,
        tex`$Z = \int e^{-\beta f}\,dx, \qquad F = \frac{1}{Z}\int f\,e^{-\beta f}\,dx$`,
        tex`Differentiating in $\beta$ brings down a factor $-f$ in each integral. By the quotient rule,`,
        tex`$\frac{dF}{d\beta} = -\mathbb{E}[f^2] + \mathbb{E}[f]^2 = -\operatorname{Var}[f]$`,
        tex`Since $d\beta/dT = -1/T^2$,`,
        tex`$\frac{dF}{dT} = \frac{\operatorname{Var}[f]}{T^2} \ge 0$`,
      ],
    },
    balance: {
      title: "Detailed balance",
      body: [
        tex`How can a chain sample from $p$ when it sees only one point at a time? Let $q(x' \mid x)$ be the chance of moving from $x$ to $x'$. The moves are in detailed balance with $p$ if, for every pair of states,`,
        tex`$q(x' \mid x)\,p(x) = q(x \mid x')\,p(x')$`,
        "Then as much probability flows each way, and a step leaves $p$ as it is. If the chain can also reach every state, and does not go round in a fixed cycle, it forgets its start and approaches $p$. Here the temperature is constant, and every chain starts in the higher well, B.",
      ],
      question: "In the end A holds about three times as many chains as B. Which flow is then the greater?",
      choices: ["From A to B", "From B to A", "Neither"],
      answer:
        "At first the chains stream from B to A. Later the flows are equal: A has three times as many chains, and each is a third as likely to cross.",
      try: "Click in the left well to start every chain there. The shares end up the same. Then pick any two regions of your own.",
      derivation: [
        "The probability of being at $x'$ after one step is a sum over where the chain came from. Use detailed balance, and then that the chances of all the moves from $x'$ add up to 1:",
        tex`$\sum_x q(x' \mid x)\,p(x) = \sum_x q(x \mid x')\,p(x') = p(x')$`,
        "For continuous $x$ the sums are integrals. Any sequence of steps that each keep $p$ keeps it too. So a sweep through the coordinates in a fixed order is correct, although the sweep as a whole need not be in detailed balance.",
      ],
      onBits:
        "Three bits have only eight states, so all of $q$ fits in a table. It is not symmetric: a move down is likelier than the move back. Weigh each row by its probability, and it is.",
    },
    "metropolis-hastings": {
      title: "The Metropolis-Hastings rule",
      body: [
        tex`Any way of proposing moves can be put into detailed balance by refusing some of them. Draw $x'$ from a proposal $r(x' \mid x)$, accept it with the probability below, and otherwise stay at $x$:`,
        tex`$a = \min\left(1,\ \frac{r(x \mid x')}{r(x' \mid x)}\,e^{-\Delta/T}\right), \qquad \Delta = f(x') - f(x)$`,
        tex`The unknown constant $Z$ does not appear. If $r$ is symmetric, like a Gaussian around $x$ or flipping each bit of a binary vector with a fixed probability, the ratio is 1 and $a = \min(1, e^{-\Delta/T})$. That is the rule of Metropolis and colleagues. Hastings added the ratio.`,
      ],
      question:
        "The two wells here are alike, but the proposal drifts to the right. Under this rule, what share of the chains ends in the right well?",
      choices: ["Less than half", "Half", "More than half"],
      answer:
        "A move to the right is proposed more often than its reverse, so its ratio is below 1 and it is accepted less often. The two effects cancel exactly.",
      try: "Press Next move a few times and follow the numbers. Then open “Do the flows balance?” and turn the Hastings correction off. The run starts again: about four chains in five pile up on the right, and the bars leave the exact line.",
      derivation: [
        tex`For $x' \ne x$, the flow from $x$ to $x'$ is the chance of being at $x$, of proposing $x'$, and of accepting it. Since $e^{-\Delta/T} = p(x')/p(x)$, this is`,
        tex`$p(x)\,r(x' \mid x)\,a = \min\bigl(p(x)\,r(x' \mid x),\ p(x')\,r(x \mid x')\bigr)$`,
        "Swapping $x$ and $x'$ leaves the right-hand side as it is. So the flow back is the same, which is detailed balance.",
      ],
      onBits:
        "This proposal flips each bit with probability 0.3, so any state can reach any other in one move, and the table has no empty cell. The way back flips the same bits, so it is symmetric and needs no correction. Change the probability under Tune: the table changes, and the distribution does not.",
    },
    cooling: {
      title: "Cooling a population",
      body: [
        "A cold chain crosses barriers too seldom to find $p_T$ from a random start. A hot one finds it quickly, but a hot $p_T$ says little about the minimum.",
        "Annealing gets the best of both. It carries a population from hot to cold, always stepping at the current temperature, so that the chains arrive at each temperature already near its distribution. The charts show the temperature, the energy and the share of moves accepted.",
      ],
      question: "The length of the step is fixed. What happens to the share of moves accepted as $T$ falls?",
      choices: ["It rises", "It stays about the same", "It falls towards 0"],
      answer:
        "The cloud in each well shrinks until it is much smaller than a step. Nearly every proposal then lands high on the well's side, and acceptance falls from over 80% to under 2%.",
      try: "Open Tune and tick “Adapt the step as it cools”. The step now shrinks with the clouds, and about a third of the moves are accepted to the very end.",
    },
    "one-step": {
      title: "One colder step",
      body: [
        "Annealing does not wait for equilibrium at each temperature. Does a single step do any good? Take a population, give every chain one Metropolis-Hastings step at temperature $T$, and call the mean energy afterwards $G(T)$.",
        "If the proposal does not depend on $T$, then $G$ rises with $T$, whatever the population was. Here it starts in equilibrium at $T' = 0.5$.",
      ],
      question: "The chains take just one step, at $T = 0.1$. Where is their mean energy then?",
      choices: ["Still at $F(0.5)$", "Between $F(0.5)$ and $F(0.1)$", "At $F(0.1)$"],
      answer:
        "A step at $T'$ itself changes nothing, so $G(T') = F(T')$. As $G$ rises with $T$, even one colder step lowers the mean, though it goes only part of the way. This needs the start in equilibrium: chains that all sit at the minimum can only go up.",
      try: "Point at $T = 0.1$ on the chart to read both curves there. Then type another starting temperature, or drag $a$. The two curves always cross at $T'$.",
      derivation: [
        tex`A chain's energy changes by $\Delta = f(x') - f(x)$ with probability $a$, and otherwise stays. Averaging over the population and the proposal,`,
        tex`$G(T) = \mathbb{E}[f(x)] + \mathbb{E}[a\,\Delta]$`,
        tex`Only $a$ depends on $T$. Where $a = 1$ it is constant. Elsewhere it is a constant times $e^{-\Delta/T}$, so`,
        tex`$\Delta\,\frac{\partial a}{\partial T} = \frac{\Delta^2}{T^2}\,a \ge 0$`,
        "No term falls as $T$ rises, and so neither does $G$. From equilibrium at $T'$, a step at $T'$ keeps $p_{T'}$, which gives $G(T') = F(T')$.",
      ],
    },
    freezing: {
      title: "Freezing",
      body: [
        "The promise of annealing holds only for infinitely slow cooling. The time to cross a barrier of height $b$ grows roughly as $e^{b/T}$, so in any real run there comes a temperature below which the chains stop crossing.",
        "Here the same chains are cooled twice, through the same temperatures: run A in 1,500 sweeps, and run B in 30,000. A is slowed down on screen, so that both are at one temperature at every moment. While the bars match the line, the chains are keeping up with $p_T$.",
      ],
      question:
        "At the last temperature, $p_T$ leaves less than one chain in a million in the higher well. The quick run A leaves about a third there. With twenty times the sweeps, how many will B leave?",
      choices: ["None", "About a sixth", "About a third, like A"],
      answer:
        "Both keep up at first, and then each chain stays in whichever well it was in when crossing stopped. B keeps up to a lower temperature, but twenty times the work only halves the number that are trapped, and cooling further cannot mend that. A schedule is usually chosen by experience; the playground's races let you choose it by measurement.",
      try: "Switch the panel between A and B. Its chart measures the gap between the chains and $p_T$, and shows where each run falls behind. Then lower the barrier $b$ to 0.2, which frees nearly all the chains of both.",
    },
    puzzle: {
      title: "Puzzles",
      body: [
        "Place eight queens on a chessboard so that no two share a row, a column or a diagonal. A puzzle has only right and wrong answers, so there seems to be nothing to minimise. The way in is to count how wrong an answer is.",
        "Give each column one queen, and let $q_i$ be the row of the queen in column $i$. The energy is the number of pairs that attack each other, drawn below as red lines, so the solutions are the boards with energy 0. A move puts one queen in another row.",
      ],
      question:
        "Only 92 of the 16.8 million boards are solutions, and each chain tries 8,000 boards. What share of the chains ends on a solution?",
      choices: ["About 1 in 25", "About half", "Nearly all"],
      answer:
        "Guessing 8,000 boards blindly finds a solution about 1 time in 25. But a board with few attacks is a move or two from one with fewer, so the count leads the chains down, and the mean energy ends near 0.",
      try: "The energy counts the attacks only up to “cap”. Drag that to 1, so that it says just right or wrong. The solutions are the same, but nothing leads to them: over 9 chains in 10 fail, and the mean energy stays near 1.",
      withConstraints:
        "You can also state the rules, after “subject to”, and leave the counting to the engine. It measures how far they are broken, and chooses the penalty and the temperatures. Better still is a rule that cannot be broken: here the rows are a permutation, so no two queens ever share one, and only 40,320 boards are left. Drag $N$ to 30, which is still solved. At $N = 3$ there is no solution, and the run says that it found none.",
    },
  },
};

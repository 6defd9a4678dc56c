// The yardsticks for spins: as many Metropolis proposals, and the same statistics, in tuned JavaScript.

/** Fixed-order Metropolis with a table of thresholds and xorshift32. Returns the mean energy per spin. */
export function sweepLattice(side, temperature, chains, sweeps) {
  const limits = Int32Array.from([0, 1, 2], (k) => Math.exp((-4 * k) / temperature) * (2 ** 31 - 1));
  const n = side * side;
  let random = 2463534242 | 0;
  let sum = 0;
  for (let chain = 0; chain < chains; chain++) {
    const spins = new Int8Array(n).fill(1);
    let energy = -2 * n;
    for (let sweep = 0; sweep < sweeps; sweep++) {
      for (let row = 0; row < n; row += side) {
        const above = (row || n) - side;
        const below = row + side < n ? row + side : 0;
        let left = spins[row + side - 1];
        for (let column = 0; column < side; column++) {
          const spin = spins[row + column];
          const right = spins[column + 1 < side ? row + column + 1 : row];
          const half = spin * (left + right + spins[above + column] + spins[below + column]);
          left = spin;
          if (half > 0) {
            random ^= random << 13;
            random ^= random >>> 17;
            random ^= random << 5;
            if (random >>> 1 >= limits[half >> 1]) continue;
          }
          left = -spin;
          spins[row + column] = left;
          energy += 2 * half;
        }
      }
      if (2 * sweep >= sweeps) sum += energy;
    }
  }
  return sum / (chains * (sweeps / 2) * n);
}

/** The same on a graph, with cached gains, and no exponential for a hopeless flip. Returns the mean energy. */
export function sweepGraph({ size, first, ends, weights }, temperature, chains, sweeps) {
  let random = 2463534242 | 0;
  let sum = 0;
  for (let chain = 0; chain < chains; chain++) {
    const spins = new Int8Array(size).fill(1);
    const rises = Float64Array.from(spins, (_, i) => first[i] - first[i + 1]);
    let energy = 0;
    for (let sweep = 0; sweep < sweeps; sweep++) {
      for (let i = 0; i < size; i++) {
        const rise = rises[i];
        if (rise > 0) {
          if (rise > 22 * temperature) continue;
          random ^= random << 13;
          random ^= random >>> 17;
          random ^= random << 5;
          if (random >>> 0 >= Math.exp(-rise / temperature) * 2 ** 32) continue;
        }
        const twice = 2 * spins[i];
        for (let k = first[i]; k < first[i + 1]; k++) rises[ends[k]] += twice * spins[ends[k]] * weights[k];
        spins[i] = -spins[i];
        rises[i] = -rise;
        energy += rise;
      }
      if (2 * sweep >= sweeps) sum += energy;
    }
  }
  return sum / (chains * (sweeps / 2));
}

// Timing by processor time, which other programs on the machine disturb less than they do the clock.

/** Milliseconds of processor time, on all threads, so that collecting garbage counts. */
export function cpuTime(work) {
  const before = process.cpuUsage()
  work()
  const { user, system } = process.cpuUsage(before)
  return (user + system) / 1000
}

/** The least milliseconds that one call of each work takes. They take turns, in batches of about `batch` ms. */
export function bestTimes(works, { rounds = 7, batch = 60 } = {}) {
  const timed = (work, calls) =>
    cpuTime(() => {
      for (let call = 0; call < calls; call++) work()
    })
  // Finding the size of a batch also warms the work up.
  const sizes = works.map((work) => {
    let calls = 1
    while (timed(work, calls) < batch) calls *= 2
    return calls
  })
  const best = works.map(() => Infinity)
  for (let round = 0; round < rounds; round++) {
    for (const [index, work] of works.entries()) {
      best[index] = Math.min(best[index], timed(work, sizes[index]) / sizes[index])
    }
  }
  return best
}

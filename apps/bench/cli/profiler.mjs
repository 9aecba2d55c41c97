const SHOWN_FUNCTIONS = 25
const NOT_SCRIPT = new Set(['(root)', '(idle)', '(program)', '(garbage collector)'])

/**
 * Lets the page switch a CPU profile on and off around our own work.
 * @param {import('playwright').Page} page
 * @returns {Promise<(name: string) => import('../src/Case.ts').Row[]>} the functions with the most self time
 */
export async function attachProfiler(page) {
  const session = await page.context().newCDPSession(page)
  await session.send('Profiler.enable')
  await session.send('Profiler.setSamplingInterval', { interval: 200 })
  /** @type {Map<string, number>} */
  const selfTimes = new Map()

  await page.exposeFunction('setProfiling', async (/** @type {boolean} */ on, withLaterTasks = false) => {
    if (on) return void (await session.send('Profiler.start'))
    const { nodes, samples = [], timeDeltas = [] } = (await session.send('Profiler.stop')).profile
    const byId = new Map(nodes.map((node) => [node.id, node]))
    /** @type {Map<number, string>} */
    const labels = new Map()
    /** Only what runs below the page's `timed` is on the clock; moving the scene between picks is not.
     * @param {number} id @param {string} caller @param {boolean} isTimed */
    const label = (id, caller, isTimed) => {
      const node = byId.get(id)
      const name = node?.callFrame.functionName || '(anonymous)'
      if (isTimed && !NOT_SCRIPT.has(name)) labels.set(id, `${name} < ${caller}`)
      const timesCallees = name === 'clocked' ? caller === 'timed' : isTimed
      for (const child of node?.children ?? []) label(child, name, timesCallees)
    }
    label(nodes[0]?.id ?? 1, '', withLaterTasks)
    let wasTimed = false
    samples.forEach((id, at) => {
      // A collection has no stack, so it counts when it interrupts timed work.
      const isCollection = byId.get(id)?.callFrame.functionName === '(garbage collector)'
      if (!isCollection) wasTimed = labels.has(id)
      const key = isCollection && wasTimed ? '(garbage collector)' : labels.get(id)
      if (key) selfTimes.set(key, (selfTimes.get(key) ?? 0) + (timeDeltas[at + 1] ?? 0) / 1000)
    })
  })

  return (name) => {
    const total = [...selfTimes.values()].reduce((sum, time) => sum + time, 0)
    const table = { title: `Profile of ${name}`, note: 'Self time, summed over all timed samples.' }
    return [...selfTimes]
      .sort(([, a], [, b]) => b - a)
      .slice(0, SHOWN_FUNCTIONS)
      .map(([key, time]) => ({
        table,
        cells: { 'Function < caller': key, ms: time.toFixed(1), Share: `${((100 * time) / total).toFixed(1)}%` },
      }))
  }
}

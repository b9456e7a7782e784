// 500 tables on one real server, spread over the games, each with a GM and five players on sockets of their own.
// Every table is in its example fight, and every 2 s its GM sends the next move that the game's tactics give (or takes
// the last one back, once the fight is over). Tables are evenly staggered. A result's time runs from the sending to the
// last message that it causes at any of the six seats, so it includes the write to disk. The first 10 s warm up, and
// the next 30 s count. Memory is the server's peak resident size. The 3,000 clients share one other process on the
// same machine, and their own delays count against the server.
import { setTimeout } from 'node:timers/promises'
import { setFlagsFromString } from 'node:v8'
import { gameIds } from '../dist/index.js'
import { example, nextMove, startFight, stock } from './hosting/campaigns.js'
import { inFolder, launch, listen, percentile, sit } from './hosting/clients.js'
import { printTable, verdict } from './report.js'

const count = Number(process.env.PARAVENT_TABLES ?? 500)
const [periodMs, warmUps, rounds] = [2000, 5, 15]

// Real phones do not all stop at once to collect their garbage. This leaves the server's own process alone.
setFlagsFromString('--heap-growing-percent=1000')

let answered = 0

async function play({ game, gm, players }, start, times) {
  for (let round = 0; round < warmUps + rounds; round++) {
    const move = nextMove(game, gm.view) ?? { type: 'undo' }
    await setTimeout(start + round * periodMs - performance.now())
    const sentAt = performance.now()
    const reply = await gm.send(move)
    if (!reply || reply.refusal) throw new Error(`${game.id}: ${JSON.stringify([move, reply])}`)
    answered++
    await setTimeout(periodMs / 2)
    if (round >= warmUps) times.push(Math.max(...[gm, ...players].map(({ heardAt }) => heardAt)) - sentAt)
  }
}

await inFolder(async (data) => {
  const models = await Promise.all(gameIds.map((id) => example(id)))
  for (const { submit, view } of models) submit(startFight(view()))
  const stocked = stock(
    data,
    Array.from({ length: count }, (_, index) => models[index % models.length]),
  )
  // As `paravent serve` sets it, in src/cli/run-server.ts.
  const server = await launch({ data }, ['--heap-growing-percent=150'])
  const tables = []
  for (const { game, tokens } of stocked) {
    const [gm, ...players] = await Promise.all(
      tokens.map((token, index) => (index === 0 ? sit : listen)(server, token)),
    )
    tables.push({ game, gm, players })
  }

  const [start, times] = [performance.now() + 500, []]
  const reading = async () => ({ ...(await server.usage()), answered, at: performance.now() })
  const warm = setTimeout(500 + warmUps * periodMs).then(reading)
  await Promise.all(tables.map((table, index) => play(table, start + (index * periodMs) / count, times)))
  const [first, last] = [await warm, await reading()]
  const { peakMegabytes } = last
  const spent = last.cpuMs - first.cpuMs
  await server.stop()

  const ms = (share) => `${percentile(times, share).toFixed(1)} ms`
  printTable(
    [`${count} tables of 6 seats`, 'Measured', 'Target', 'Met'],
    [
      ['Commands', times.length, '', ''],
      ['Result at every seat, median', ms(0.5), '', ''],
      ['Result at every seat, 99th percentile', ms(0.99), '50 ms', verdict(percentile(times, 0.99) <= 50)],
      ['Result at every seat, slowest', ms(1), '', ''],
      ['Peak memory', `${peakMegabytes.toFixed(0)} MB`, '500 MB', verdict(peakMegabytes < 500)],
      ['Processor time per command', `${(spent / (last.answered - first.answered)).toFixed(2)} ms`, '', ''],
      ['Share of one core', `${((100 * spent) / (last.at - first.at)).toFixed(0)}%`, '', ''],
    ],
  )
})

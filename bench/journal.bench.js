// How the real server's costs grow with one campaign. `node bench/journal.bench.js heavy` runs one part.
//
// journal: a fight's real entries, repeated to 1,000 and to 100,000, each on a server of its own. The table is let out
//   of memory, then timed from the GM's new socket to the welcome, and from a command to its reply. Medians of 25 turns.
// heavy: 500 characters, the most that a campaign may hold. The figure is the longest that another table waited for the
//   answer to a line of chat, sent every 50 ms, while the GM asked for the longest advance of the clock.
import { setTimeout } from 'node:timers/promises'
import { gameIds } from '../dist/index.js'
import { backwards } from '../dist/table/journal/journal.js'
import { example, nextMove, partsOf, startFight, stock } from './hosting/campaigns.js'
import { inFolder, launch, percentile, sit } from './hosting/clients.js'
import { printTable, verdict } from './report.js'

const unlimited = { messageBurst: 1e9 }
const chat = { type: 'say', args: { text: 'Bonsoir' } }
const ms = (value) => `${value.toFixed(1)} ms`

async function timed(work) {
  const start = performance.now()
  const result = await work()
  return [performance.now() - start, result]
}

async function must(gm, move) {
  const reply = await gm.send(move)
  if (!reply || reply.refusal) throw new Error(JSON.stringify([move, reply]))
}

async function journal() {
  const model = await example(gameIds[0])
  model.submit(startFight(model.view()))
  for (let move = 0; move < 12; move++) model.submit(nextMove(model.game, model.view()) ?? { type: 'undo' })
  const played = [...backwards(model.ledger)].filter(({ command }) => command !== 'addCharacters')
  const [{ id: who }] = partsOf(model.view(), 'character')

  await inFolder(async (folder) => {
    const sizes = []
    for (const length of [1000, 100_000]) {
      const journal = Array.from({ length }, (_, index) => {
        return { ...played[index % played.length], seq: index + 1, group: index + 1, id: `entry${index}` }
      })
      const data = `${folder}/${length}`
      const [{ tokens }] = stock(data, [{ ...model, journal }])
      sizes.push({ server: await launch({ data, limits: { idleMs: 8 } }), token: tokens[0], opens: [], commands: [] })
    }
    for (let turn = 0; turn < 25; turn++) {
      for (const { server, token, opens, commands } of sizes) {
        const [open, gm] = await timed(() => sit(server, token))
        const rename = { type: 'editCharacter', args: { who, edits: [{ path: ['name'], value: `Nom ${turn}` }] } }
        opens.push(open)
        commands.push((await timed(() => must(gm, rename)))[0])
        gm.socket.close()
        await setTimeout(40)
      }
    }
    for (const { server } of sizes) await server.stop()
    const row = (name, key) => {
      const [few, many] = sizes.map((size) => percentile(size[key], 0.5))
      return [name, ms(few), ms(many), `${(many / few).toFixed(2)}×`, '1.5×', verdict(many / few <= 1.5)]
    }
    printTable(
      ['Journal', '1,000 entries', '100,000', 'Ratio', 'Target', 'Met'],
      [row('Opening', 'opens'), row('A command', 'commands')],
    )
  })
}

async function heavy() {
  const rows = []
  for (const gameId of gameIds) {
    await inFolder(async (data) => {
      const tables = stock(data, [await example(gameId, { size: 500 }), await example(gameId)])
      const server = await launch({ data, limits: unlimited })
      const [gm, neighbour] = await Promise.all(tables.map(({ tokens }) => sit(server, tokens[0])))
      let [reply, longest] = [undefined, 0]
      void gm.send({ type: 'advance', args: { seconds: tables[0].game.time.longestAdvance } }).then((answer) => {
        reply = answer ?? {}
      })
      while (!reply) {
        const [wait] = await timed(() => Promise.race([must(neighbour, chat), setTimeout(5000)]))
        longest = Math.max(longest, wait)
        if (wait >= 5000) break
        await setTimeout(50)
      }
      await server.kill()
      const outcome = reply ? (reply.refusal?.key ?? 'done') : 'given up'
      rows.push([gameId, outcome, ms(longest), '1 s', verdict(longest < 1000)])
    })
  }
  printTable(['Longest advance, 500 characters', 'Outcome', 'Another table waited', 'Target', 'Met'], rows)
}

const wanted = process.argv.slice(2)
for (const part of [journal, heavy]) if (wanted.length === 0 || wanted.includes(part.name)) await part()

// How the real server's costs grow with one campaign. `node bench/journal.bench.js fight` runs one part.
//
// journal: a fight's real entries, repeated to 1,000 and to 100,000, each on a server of its own. The table is let out
//   of memory, then timed from the GM's new socket to the welcome, and from a command to its reply. Medians of 25 turns.
// fight: 10 and 100 copies of the example's characters fight by the game's tactics, before a GM and five players. The
//   figure is the server's processor time for the first round. A trial is one fight of 100 against the mean of ten fights
//   of 10, so that both last long enough to meet their share of collections and checkpoints. The median of five trials,
//   after one to warm up.
// heavy: 500 characters, the most that a campaign may hold. The figure is the longest that another table waited for the
//   answer to a line of chat, sent every 50 ms, while the GM asked for the longest advance of the clock.
import { setTimeout } from 'node:timers/promises'
import { gameIds } from '../dist/index.js'
import { backwards } from '../dist/table/journal/journal.js'
import { example, nextMove, partsOf, startFight, stock } from './hosting/campaigns.js'
import { inFolder, launch, listen, percentile, sit } from './hosting/clients.js'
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

async function roundCost(server, { game, tokens: [token, ...others] }) {
  const [gm, ...players] = await Promise.all([sit(server, token), ...others.map((each) => listen(server, each))])
  await must(gm, startFight(gm.view))
  const before = await server.usage()
  let commands = 0
  for (let [fight] = partsOf(gm.view, 'fight'); fight && game.tactics.round(fight) <= 1; commands++) {
    await must(gm, nextMove(game, gm.view))
    ;[fight] = partsOf(gm.view, 'fight')
  }
  const cpuMs = (await server.usage()).cpuMs - before.cpuMs
  for (const { socket } of [gm, ...players]) socket.close()
  return { cpuMs, commands }
}

async function trial(server, [large, ...small]) {
  const costs = []
  for (const table of small) costs.push(await roundCost(server, table))
  const mean = (key) => costs.reduce((total, cost) => total + cost[key], 0) / costs.length
  const [few, many] = [{ cpuMs: mean('cpuMs'), commands: mean('commands') }, await roundCost(server, large)]
  return { few, many, ratio: many.cpuMs / few.cpuMs }
}

async function fight() {
  const rows = []
  for (const gameId of gameIds) {
    await inFolder(async (data) => {
      const [small, large] = await Promise.all([10, 100].map((size) => example(gameId, { size })))
      const tables = stock(data, Array.from({ length: 6 }, () => [large, ...Array(10).fill(small)]).flat())
      const server = await launch({ data, limits: unlimited })
      const trials = []
      while (tables.length > 0) trials.push(await trial(server, tables.splice(0, 11)))
      await server.stop()
      const { few, many, ratio } = trials.slice(1).sort((a, b) => a.ratio - b.ratio)[2]
      const each = ms(many.cpuMs / Math.max(1, many.commands))
      rows.push([
        gameId,
        ms(few.cpuMs),
        ms(many.cpuMs),
        `${few.commands}, ${many.commands}`,
        each,
        `${ratio.toFixed(1)}×`,
        'about 10×',
        verdict(ratio <= 12),
      ])
    })
  }
  printTable(
    ['A round', '10 fighters', '100 fighters', 'Commands', 'A command, at 100', 'Ratio', 'Target', 'Met'],
    [...rows],
  )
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
for (const part of [journal, fight, heavy]) if (wanted.length === 0 || wanted.includes(part.name)) await part()

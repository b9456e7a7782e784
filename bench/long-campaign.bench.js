// What a seat downloads from a weekly campaign of 50 evenings and of 500 (see hosting/long-campaign.js), against the real
// server. `node bench/long-campaign.bench.js 50` runs one size. A search's time runs from the query to its reply: the
// slowest of several, for words that are common, rare and absent. The first search of each kind is on a table that has
// just opened, and looks for what is absent; meanwhile a player sends a ping every 5 ms, to see how long others wait.
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { setTimeout } from 'node:timers/promises'
import { WebSocket } from 'ws'
import { inFolder, launch } from './hosting/clients.js'
import { longCampaign } from './hosting/long-campaign.js'
import { figure, printTable } from './report.js'

const year = 336 * 86_400
const kilobytes = (bytes) => `${figure(bytes / 1000)} KB`
const ms = (time) => `${figure(time)} ms`

/** A lean seat. `exchange` gives the next message of a type, with its size and how long it took. */
async function sit(server, token) {
  const socket = new WebSocket(server.socketUrl)
  await once(socket, 'open')
  const exchange = (message, type = 'reply') =>
    new Promise((resolve, reject) => {
      const start = performance.now()
      socket.on('message', function take(data) {
        const answer = JSON.parse(data)
        if (answer.type !== type) return
        socket.off('message', take)
        if (answer.refusal) reject(new Error(JSON.stringify(answer.refusal)))
        else resolve({ ...answer, bytes: data.length, time: performance.now() - start })
      })
      socket.send(JSON.stringify(message))
    })
  return {
    exchange,
    welcome: await exchange({ type: 'hello', token, lean: true }, 'welcome'),
    send: (type, args) => exchange({ type: 'command', id: randomUUID(), command: { type, args } }),
    search: async (query) => (await exchange({ type: 'query', id: randomUUID(), query })).time,
  }
}

async function searches(gm, player) {
  let [isSearching, longestWait] = [true, 0]
  const pinging = (async () => {
    for (; isSearching; await setTimeout(5))
      longestWait = Math.max(longestWait, (await player.exchange({ type: 'ping' }, 'pong')).time)
  })()
  const kinds = [{ type: 'searchPages' }, { type: 'searchLog', language: 'fr', limit: 40 }]
  const firsts = [await gm.search({ ...kinds[0], text: 'zzz' }), await gm.search({ ...kinds[1], text: 'zzz' })]
  isSearching = false
  await pinging
  const slowest = [0, 0]
  for (const [at, kind] of kinds.entries())
    for (const seat of [gm, player])
      for (const text of ['e', 'vigilance échec', 'soirée 12', 'baré monlin', 'blessure critique', 'zzz'])
        slowest[at] = Math.max(slowest[at], await seat.search({ ...kind, text }))
  return {
    'A search of the pages (target 200 ms)': ms(slowest[0]),
    'A search of the log (target 200 ms)': ms(slowest[1]),
    'The first search of the pages': ms(firsts[0]),
    'The first search to reach the log’s start': ms(firsts[1]),
    'The longest that others wait meanwhile': ms(longestWait),
  }
}

async function measure(data, evenings) {
  const { tokens, entries } = await longCampaign(data, evenings)
  const server = await launch({ data, limits: { messageBurst: 1e9 } })
  const both = async () => [await sit(server, tokens[0]), await sit(server, tokens[1])]
  const welcomes = (seats) => seats.map(({ welcome }) => kilobytes(welcome.bytes)).join(', ')
  try {
    const [gm, player] = await both()
    const figures = {
      'Entries, characters offstage': `${entries.toLocaleString('en')}, ${gm.welcome.view.offstage}`,
      'Welcomes: GM (target 300 KB), phone (150 KB)': welcomes([gm, player]),
      ...(await searches(gm, player)),
    }
    const outline = { type: 'want', wants: ['pageHead:', 'shownHead:', 'awayHead:', 'picture:'] }
    const outlines = [await gm.exchange(outline, 'update'), await player.exchange(outline, 'update')]
    const update = player.exchange({ type: 'ping' }, 'update')
    await gm.send('beginEvening', { name: 'Une de plus' })

    const characters = Array.from({ length: 9 }, (_, at) => ({
      template: 'guard',
      name: `Garde ${at}`,
      role: 'player',
    }))
    await gm.send('addCharacters', { characters })
    for (let years = 0; years < 15; years++) await gm.send('advance', { seconds: year })
    return {
      ...figures,
      'Welcomes after 15 advances of a year, with 14 characters': welcomes(await both()),
      'Opening the Story tab: GM, phone': outlines.map(({ bytes }) => kilobytes(bytes)).join(', '),
      'A phone’s update when an evening begins': kilobytes((await update).bytes),
      'The server’s peak memory': `${figure((await server.usage()).peakMegabytes)} MB`,
    }
  } finally {
    await server.stop()
  }
}

const sizes = process.argv[2] ? [Number(process.argv[2])] : [50, 500]
const columns = []
for (const evenings of sizes) columns.push(await inFolder((data) => measure(data, evenings)))
printTable(
  ['', ...sizes.map((evenings) => `${evenings} evenings`)],
  Object.keys(columns[0]).map((what) => [what, ...columns.map((column) => column[what])]),
)

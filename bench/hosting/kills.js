import { randomUUID } from 'node:crypto'
import { setTimeout } from 'node:timers/promises'
import { isDeepStrictEqual } from 'node:util'
import { seededDice } from '../../dist/dice/index.js'
import { gameIds } from '../../dist/index.js'
import { at, withValue } from '../../dist/table/journal/changes.js'
import { example, nextMove, partsOf, startFight, stock } from './campaigns.js'
import { inFolder, launch, sit } from './clients.js'
import { FilesInFlight, halfWrittenIn } from './files-in-flight.js'

/** Fights to the end, clears the stage, brings the cast back, and fights again. */
function endlessMove({ game, cast, gm: { view } }) {
  const [someone] = partsOf(view, 'character')
  const move = nextMove(game, view)
  if (move) return move
  if (view.history.undo.command === 'addCharacters') return startFight(view)
  if (someone) return { type: 'removeCharacter', args: { who: someone.id } }
  return { type: 'addCharacters', args: { characters: cast.map((sheet) => ({ id: sheet.id, sheet })) } }
}

/** Gives false once the server is gone. */
async function send(table, sent, tally) {
  const before = { view: { ...table.gm.view }, entries: table.gm.entries.length }
  table.inFlight = { ...sent, before }
  const reply = await table.gm.send(sent.command, sent.id)
  if (!reply) return false
  if (reply.refusal) throw new Error(`${table.id}: ${JSON.stringify([sent.command, reply.refusal])}`)
  Object.assign(table, { inFlight: undefined, acknowledged: sent })
  for (const id of table.gm.entries.slice(before.entries)) table.told.add(id)
  tally.commands++
  return true
}

/** Comes back as a phone does: sends again, under the same id, what had no answer. */
async function comeBack(server, table, tally) {
  table.gm = await sit(server, table.tokens[0])
  const { gm, inFlight, acknowledged } = table
  if (!inFlight) return
  const wasKept = !isDeepStrictEqual(gm.view, inFlight.before.view)
  tally[wasKept ? 'keptUnanswered' : 'droppedUnanswered']++
  if (acknowledged) await gm.send(acknowledged.command, acknowledged.id)
  if (gm.updates > 0) tally.twice++
  const updates = gm.updates
  await send(table, inFlight, tally)
  // A state that differs with no receipt for the command, or a receipt with no change.
  if (gm.updates > updates === wasKept) tally[wasKept ? 'twice' : 'byHalf']++
}

/** Every entry must start from what those before it left, and the last must leave the state as it is stored. */
function audit({ entities, journal }, table, tally) {
  const ids = new Set(journal.map(({ id }) => id))
  tally.lost += [...table.told].filter((id) => !ids.has(id)).length
  let state = table.start
  for (const { path, before, after } of journal.slice(table.firstEntry).flatMap(({ changes }) => changes)) {
    if (!isDeepStrictEqual(at(state, path), before)) tally.byHalf++
    state = withValue(state, path, after)
  }
  const played = Object.keys({ ...state, ...entities }).filter((key) => /^(character:|fight:|clock|world)/.test(key))
  tally.byHalf += played.filter((key) => !isDeepStrictEqual(state[key], entities[key])).length
}

export function emptyTally() {
  const sent = { commands: 0, keptUnanswered: 0, droppedUnanswered: 0, pictures: 0, imports: 0, importsHalfWritten: 0 }
  return { kills: 0, ...sent, lost: 0, twice: 0, byHalf: 0, leftBehind: 0 }
}

/** Kills a server this many times while a table of each game plays and files arrive, and counts what went wrong. */
export function killRepeatedly(kills, seed, tally = emptyTally()) {
  return inFolder(async (data) => {
    const die = seededDice(seed)
    const campaigns = await Promise.all(gameIds.map((id) => example(id, { players: 1 })))
    const tables = stock(data, campaigns).map((table, index) => {
      const { view, ledger } = campaigns[index]
      const firstEntry = ledger.entriesBefore(Number.MAX_SAFE_INTEGER, 1)[0].seq
      const start = Object.fromEntries(ledger.entities())
      return { ...table, cast: partsOf(view(), 'character'), start, firstEntry, told: new Set() }
    })
    const files = new FilesInFlight()
    for (let left = kills; left >= 0; left--) {
      const server = await launch({ data })
      try {
        await Promise.all(tables.map((table) => comeBack(server, table, tally)))
        await (left === kills ? files.prepare(server) : files.check(server, tally))
        if (left === 0) {
          for (const table of tables) audit(await server.get(`campaigns/${table.id}/file`), table, tally)
          break
        }
        const play = async (table) => {
          while (await send(table, { id: randomUUID(), command: endlessMove(table) }, tally));
        }
        let sending
        const start = performance.now()
        const hasImported = new Promise((resolve) => {
          sending = files.send(server, resolve)
        })
        // At any point of the second import, which takes about as long as the first.
        const killing = hasImported
          .then(() => setTimeout(((performance.now() - start) * die(100)) / 100))
          .then(server.kill)
        await Promise.all([killing, ...sending, ...tables.map(play)])
        tally.importsHalfWritten += await inFolder((scratch) => halfWrittenIn(data, scratch))
        tally.kills++
      } finally {
        await server.kill()
      }
    }
    tally.leftBehind += files.leftIn(data)
    return tally
  })
}

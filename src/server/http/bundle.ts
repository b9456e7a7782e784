import type { Id } from '../../engine/state.ts'
import type { ImportResult } from '../../table/adventure/bundle.ts'
import { importInto } from '../../table/adventure/import.ts'
import { gmSeat } from '../../table/campaign/seats/seats.ts'
import { decodeText } from '../../table/files/character-file.ts'
import { parseJson } from '../../table/files/json.ts'
import { flawOf } from '../../table/records.ts'
import { bundleMegabytes } from '../../table/routes.ts'
import { defaultLimits } from '../limits.ts'
import type { Rooms } from '../rooms/rooms.ts'
import { refuse } from '../words.ts'

function argsIn(body: unknown): unknown {
  const args = parseJson(decodeText(body instanceof Uint8Array ? body : new Uint8Array(), bundleMegabytes))
  if (flawOf(args, defaultLimits.messageDepth)) refuse('badMessage')
  return args
}

/** Runs the command in its turn, as if it had come by the GM's socket. */
export async function importBundle(rooms: Rooms, campaign: Id, body: unknown): Promise<ImportResult> {
  const args = argsIn(body)
  const room = await rooms.open(campaign)
  let result: ImportResult | undefined
  await rooms.queue.submit(room, room.throttleOf(gmSeat), (table) => {
    const imported = importInto(table, args)
    result = imported.result
    return imported.outcome
  })
  return result as ImportResult
}

export async function importContent(rooms: Rooms, campaign: Id, body: unknown): Promise<void> {
  const call = { type: 'importContent', args: argsIn(body) }
  const room = await rooms.open(campaign)
  await rooms.queue.submit(room, room.throttleOf(gmSeat), (table) => table.submit(gmSeat, call))
}

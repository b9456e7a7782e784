import { getHeapStatistics } from 'node:v8'
import type { Id } from '../../engine/state.ts'
import type { ImportResult } from '../../table/adventure/bundle.ts'
import { importInto } from '../../table/adventure/import.ts'
import { gmSeat } from '../../table/campaign/seats/seats.ts'
import { parseJson } from '../../table/files/json.ts'
import { megabytesOf } from '../../table/files/sizes.ts'
import { decodeText } from '../../table/files/text.ts'
import { flawOf } from '../../table/records.ts'
import { bundleMegabytes } from '../../table/routes.ts'
import { defaultLimits } from '../limits.ts'
import type { Rooms } from '../rooms/rooms.ts'
import { refuse } from '../words.ts'

/** The heap that one command takes to check, apply, journal and announce what it is sent. */
const cost = { ofByte: 16, ofValue: 400 }

/** Past its heap, the process would abort, with every table. */
function checkMemory(bytes: Uint8Array): void {
  // Each value but the last of a list or an object is followed by a comma.
  let values = 0
  for (const mark of Buffer.from(',[{'))
    for (let at = bytes.indexOf(mark); at >= 0; at = bytes.indexOf(mark, at + 1)) values++
  if (bytes.length * cost.ofByte + values * cost.ofValue > getHeapStatistics().total_available_size)
    refuse('uploadTooHeavy', { size: megabytesOf(bytes.length) })
}

function argsIn(bytes: Uint8Array): unknown {
  checkMemory(bytes)
  const args = parseJson(decodeText(bytes, bundleMegabytes))
  if (flawOf(args, defaultLimits.messageDepth)) refuse('badMessage')
  return args
}

/** Runs the command in its turn, as if it had come by the GM's socket. */
export async function importBundle(rooms: Rooms, campaign: Id, body: Uint8Array): Promise<ImportResult> {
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

export async function importContent(rooms: Rooms, campaign: Id, body: Uint8Array): Promise<void> {
  const call = { type: 'importContent', args: argsIn(body) }
  const room = await rooms.open(campaign)
  await rooms.queue.submit(room, room.throttleOf(gmSeat), (table) => table.submit(gmSeat, call))
}

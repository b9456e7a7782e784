import type { Id } from '../../../engine/state.ts'
import { folded } from '../../../engine/words/text.ts'
import type { FormerSeat } from '../../../table/campaign/seats/former-seats.ts'
import type { SeatView } from '../../../table/protocol.ts'
import { useLoaded } from '../../core/browser/loading.ts'
import { useWanted } from '../../core/network/use-wanted.ts'
import { type TableClient, useTable } from '../../core/table.ts'

export type EarlierSeat = SeatView | FormerSeat

/** Nothing, until the table has answered. */
export function useFormerSeats(): FormerSeat[] | undefined {
  const { connection, seats } = useTable()
  const key = seats.map(({ id, formerly }) => `${id} ${formerly}`).join()
  const { value, failure } = useLoaded(key, () => connection.query({ type: 'formerSeats' }))
  // The characters of an earlier seat are mostly offstage.
  if (!useWanted('awayHead:')) return undefined
  return failure ? [] : value
}

/** The seats that this one could take over. */
export function earlierSeats(seat: SeatView, seats: SeatView[], former: FormerSeat[]): EarlierSeat[] {
  return [...seats.filter(({ id, role, admitted }) => admitted && role !== 'gm' && id !== seat.id), ...former]
}

/** Who a newcomer seems to be: someone of that name or, failing that, whoever played the character they ask for. */
export function likeliest({ name, characters }: SeatView, earlier: EarlierSeat[]): EarlierSeat | undefined {
  const namesakes = earlier.filter((other) => folded(other.name) === folded(name))
  const played = (other: EarlierSeat): boolean => other.characters.some((who) => characters.includes(who))
  return namesakes.find(played) ?? namesakes[0] ?? earlier.find(played)
}

/** Why a newcomer may not be whom they seem: anyone with the invitation can give any name. */
export function doubtAbout(
  seat: SeatView,
  earlier: EarlierSeat[],
  table: TableClient,
): 'online' | 'rival' | 'otherName' | undefined {
  const likely = likeliest(seat, earlier)
  if (!likely) return undefined
  if (table.online.includes(likely.id)) return 'online'
  if (table.seats.some((other) => !other.admitted && other.id !== seat.id && likeliest(other, earlier) === likely))
    return 'rival'
  // Whoever types no name gets their character's.
  const names = [likely.name, ...likely.characters.map((who) => characterName(table, who))]
  return names.some((name) => folded(name) === folded(seat.name)) ? undefined : 'otherName'
}

/** On stage or off. */
export function characterName({ view, nameOf }: TableClient, who: Id | undefined): string {
  return nameOf(who) || (view[`awayHead:${who}`]?.name ?? '')
}

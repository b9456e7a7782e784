import { useMemo } from 'react'
import type { Id } from '../../engine/state.ts'
import { useLoaded } from '../core/browser/loading.ts'
import { Signal } from '../core/browser/signal.ts'
import { notify } from '../core/notices.ts'
import { type TableClient, tableClient } from '../core/table.ts'
import { word } from '../words.ts'

/** The seat whose view the GM is looking at; `''` for what every player sees. */
export const viewedSeat = new Signal<Id | undefined>(undefined)

/** Numbers each state of the table, since `useLoaded` takes a text as its key. */
const versions = new WeakMap<TableClient, number>()
let counted = 0

async function refuseAll(): Promise<boolean> {
  notify(word('ui.viewAs.readOnly'), 'refusal')
  return false
}

/** The table as the server builds it for another seat, asked for again at each change. Nothing can be done from it. */
export function useViewAs(own: TableClient, seat: Id | undefined): TableClient | undefined {
  if (!versions.has(own)) versions.set(own, ++counted)
  const { value } = useLoaded(seat === undefined ? '' : `${seat}/${versions.get(own)}`, async () =>
    seat === undefined ? undefined : own.connection.query({ type: 'viewAs', seat: seat || undefined }),
  )
  return useMemo(() => {
    if (!value || seat === undefined) return undefined
    const table = tableClient(
      { ...own, place: `${own.place}.viewAs` },
      { status: own.status, online: own.online, fresh: [], ...value },
    )
    // Older entries would be loaded into the GM's own log. Search reads them.
    const log = { ...table.log, more: false }
    return { ...table, log, send: refuseAll, viewAs: { asPlayers: true, seat: seat || undefined } }
  }, [own, seat, value])
}

import { use, useEffect, useState } from 'react'
import { call } from '../core/network/api.ts'
import { CurrentTable } from '../core/table.ts'

interface Held {
  loading: Promise<unknown>
  /** `null` if it could not be had. */
  address?: string | null
  users: number
}

/** The pictures that are on screen, by hash: a portrait may be there several times. */
const held = new Map<string, Held>()
/** Long enough to change tab and come back. */
const keptMs = 30_000

function hold(token: string, hash: string): Held {
  const known = held.get(hash)
  if (known && known.address !== null) return Object.assign(known, { users: known.users + 1 })
  const picture: Held = {
    users: 1,
    loading: call('GET pictures/:id', token, undefined, hash)
      .then(URL.createObjectURL, () => null)
      .then((address) => Object.assign(picture, { address })),
  }
  held.set(hash, picture)
  return picture
}

function letGo(hash: string, picture: Held): void {
  if (--picture.users > 0) return
  if (held.get(hash) === picture) held.delete(hash)
  void picture.loading.then(() => picture.address && URL.revokeObjectURL(picture.address))
}

/**
 * What an `img` may take as its source, since it cannot send the seat's token itself. A `data:` address is given back.
 * It is `null` if the picture could not be had: it is asked for again when the table is back online.
 */
export function usePicture(hash: string | undefined): string | null | undefined {
  const { token, status } = use(CurrentTable) ?? {}
  const [, redraw] = useState<object>()
  const isWrittenOut = hash?.startsWith('data:')
  useEffect(() => {
    if (!hash || !token || !status || isWrittenOut) return
    const picture = hold(token, hash)
    void picture.loading.then(() => redraw({}))
    return () => void setTimeout(() => letGo(hash, picture), keptMs)
  }, [token, hash, isWrittenOut, status])
  return isWrittenOut ? hash : held.get(hash ?? '')?.address
}

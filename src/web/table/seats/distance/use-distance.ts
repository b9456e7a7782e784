import { useEffect, useState } from 'react'
import type { Label } from '../../../../engine/words/label.ts'
import type { Distance } from '../../../../table/distance.ts'
import { Signal, useSignal } from '../../../core/browser/signal.ts'
import { call } from '../../../core/network/api.ts'
import { reasonOf } from '../../../core/notices.ts'
import { useTable } from '../../../core/table.ts'

const latest = new Signal<{ token: string; turn: number; distance: Distance } | undefined>(undefined)
let turns = 0

export async function loadDistance(token: string): Promise<void> {
  const turn = ++turns
  const distance = await call('GET distance', token)
  // A slow answer must not bring back what a button has changed since.
  if (turn > (latest.get()?.turn ?? 0)) latest.set({ token, turn, distance })
}

/** The tunnel and the Discord channel, as last heard. Nothing, until the server has answered. */
export function useDistance(): Distance | undefined {
  const { token } = useTable()
  const known = useSignal(latest)
  return known?.token === token ? known.distance : undefined
}

/** Asks at each connection, then again and again while there is something that could fail. */
export function useWatchedDistance(): Distance | undefined {
  const { token, status } = useTable()
  const distance = useDistance()
  const state = distance?.tunnel.state
  const everyMs = state === 'starting' ? 500 : state === 'on' || distance?.discord.language ? 3000 : undefined
  useEffect(() => {
    if (status !== 'online') return undefined
    // The top bar already says when the server is out of reach.
    const load = (): void => void loadDistance(token).catch(() => undefined)
    load()
    const timer = everyMs && setInterval(load, everyMs)
    return () => clearInterval(timer)
  }, [token, status, everyMs])
  return distance
}

/** For a dialog: makes a change, and gives the refusal of the last one, to show beside its field. */
export function useChange(): [(work: () => Promise<unknown>) => Promise<boolean>, Label | undefined] {
  const { token } = useTable()
  const [refusal, setRefusal] = useState<Label>()
  async function change(work: () => Promise<unknown>): Promise<boolean> {
    setRefusal(undefined)
    try {
      await work()
      await loadDistance(token)
      return true
    } catch (thrown) {
      setRefusal(reasonOf(thrown))
      return false
    }
  }
  return [change, refusal]
}

// Keeps a player who has put their phone down from missing their turn.
import { useEffect } from 'react'
import { allowChime, chime } from '../core/browser/chime.ts'
import { useChime } from '../core/browser/preferences.ts'
import type { TableClient } from '../core/table.ts'
import { useT } from '../words.ts'

function isTurnOf(table: TableClient): boolean {
  const { seat, pendings, fights } = table
  if (seat.role !== 'player' || table.viewAs) return false
  if (pendings.length > 0) return pendings.some(({ prompts }) => prompts.some((prompt) => prompt.seat === seat.id))
  return fights.some((fight) => table.awaitedIn(fight).some(table.controls))
}

export function useTurnSignal(table: TableClient): void {
  const mark = `▶ ${useT()('ui.yourTurn')} · `
  const isTurn = isTurnOf(table)
  const [wantsChime] = useChime()

  useEffect(() => {
    if (!isTurn) return
    document.title = mark + document.title
    // Before a first tap, Chrome refuses with an error. iPhones and Firefox do not vibrate.
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([120, 80, 120])
    return () => {
      document.title = document.title.replace(mark, '')
    }
  }, [isTurn, mark])

  useEffect(() => void (isTurn && wantsChime && chime()), [isTurn, wantsChime])

  useEffect(() => {
    if (!wantsChime) return
    document.addEventListener('click', allowChime)
    return () => document.removeEventListener('click', allowChime)
  }, [wantsChime])
}

/** Only over HTTPS or on the host's own machine: browsers allow it nowhere else. */
export function useScreenAwake(isWanted: boolean): void {
  useEffect(() => {
    if (!isWanted) return
    let lock: Promise<WakeLockSentinel | undefined> | undefined
    // A hidden page loses its lock. A phone that is saving its battery refuses one.
    function request(): void {
      if (!document.hidden) lock = navigator.wakeLock?.request('screen').catch(() => undefined)
    }
    request()
    document.addEventListener('visibilitychange', request)
    return () => {
      document.removeEventListener('visibilitychange', request)
      void lock?.then((held) => held?.release())
    }
  }, [isWanted])
}

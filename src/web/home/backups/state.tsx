import { type ReactNode, useEffect } from 'react'
import type { BackupState } from '../../../table/backups.ts'
import { Signal, useSignal } from '../../core/browser/signal.ts'
import { call } from '../../core/network/api.ts'
import { ProgressBar } from '../progress-bar.tsx'
import { useT } from './words.ts'

export interface BackupProps {
  host: string
  /** The names of the campaigns that are there. */
  taken: readonly string[]
  /** One has come back. */
  onChange(): void
}

/** How often the server is asked. */
const pace = { busy: 300, calm: 10_000 }

const state = new Signal<BackupState | undefined>(undefined)

export function useBackups(): BackupState | undefined {
  return useSignal(state)
}

async function refresh(host: string): Promise<void> {
  // The page says elsewhere that the server is out of reach.
  state.set(await call('GET backups', host).catch(() => state.get()))
}

/** Keeps the state up to date, and asks again at once when `key` changes. */
export function useWatching(host: string, key: unknown, expectsJob = false): void {
  const isBusy = useBackups()?.job !== undefined || expectsJob
  useEffect(() => {
    void refresh(host)
    const timer = setInterval(() => refresh(host), isBusy ? pace.busy : pace.calm)
    return () => clearInterval(timer)
  }, [host, isBusy, key])
}

/** Shows the progress of a request that may be long, then the state that it has left. */
export async function following<T>(host: string, request: Promise<T>): Promise<T> {
  const timer = setTimeout(() => refresh(host), pace.busy)
  try {
    return await request
  } finally {
    clearTimeout(timer)
    await refresh(host)
  }
}

export function JobProgress(): ReactNode {
  const t = useT()
  const job = useBackups()?.job
  return job && <ProgressBar label={t('backups.job', { kind: job.kind })} share={job.share} />
}

/** Gives a function that words a moment, as in “today at 21:04”. */
export function useWhen(): (time: number) => string {
  const t = useT()
  return (moment) => {
    const dayOf = new Intl.DateTimeFormat(t.language, { dateStyle: 'long' }).format
    const time = new Intl.DateTimeFormat(t.language, { timeStyle: 'short' }).format(moment)
    return dayOf(moment) === dayOf(Date.now())
      ? t('backups.today', { time })
      : t('backups.onDay', { day: dayOf(moment), time })
  }
}

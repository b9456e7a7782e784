import type { Game } from '../../engine/game.ts'
import type { Encounter } from './encounter.ts'
import type { Runner } from './simulate.ts'
import { type Batch, runBatch, type Tally } from './tally.ts'

/** Plays a batch in a worker. Its encounter is left out when it is that of the batch before. */
export type Remote = (batch: Omit<Batch, 'encounter'> & { encounter: Encounter | undefined }) => Promise<Tally>

/** The caller's end. A worker that has failed never answers, so `onFailure` must tell of it. */
export function runnerOver(remote: Remote, onFailure: (fail: (error: Error) => void) => void): Runner {
  const waiting = new Set<(error: Error) => void>()
  let failure: Error | undefined
  let last: Encounter | undefined
  onFailure((error) => {
    failure = error
    for (const reject of waiting) reject(error)
  })
  return (batch) =>
    new Promise((resolve, reject) => {
      if (failure) return reject(failure)
      const encounter = batch.encounter === last ? undefined : batch.encounter
      last = batch.encounter
      waiting.add(reject)
      void remote({ ...batch, encounter })
        .then(resolve, reject)
        .finally(() => waiting.delete(reject))
    })
}

/** The worker's end. */
export function remoteFor(load: (id: string) => Game | Promise<Game>): Remote {
  let last: Encounter | undefined
  return async (batch) => {
    const encounter = batch.encounter ?? (last as Encounter)
    last = encounter
    return runBatch(await load(encounter.game), { ...batch, encounter })
  }
}

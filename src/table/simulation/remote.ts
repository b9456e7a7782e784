import type { Game } from '../../engine/game.ts'
import type { Encounter } from './encounter.ts'
import type { Runner } from './simulate.ts'
import { type Batch, batchPlayer, type Tally } from './tally.ts'

/** Plays a batch in a worker. Its encounter is left out when it is that of the batch before. */
export type Remote = (batch: Omit<Batch, 'encounter'> & { encounter: Encounter | undefined }) => Promise<Tally>

/** The caller's end. */
export function runnerOver(remote: Remote): Runner {
  let last: Encounter | undefined
  return (batch) => {
    const encounter = batch.encounter === last ? undefined : batch.encounter
    last = batch.encounter
    return remote({ ...batch, encounter })
  }
}

/** The worker's end. */
export function remoteFor(load: (id: string) => Game | Promise<Game>): Remote {
  const play = batchPlayer()
  let last: Encounter | undefined
  return async (batch) => {
    const encounter = batch.encounter ?? (last as Encounter)
    last = encounter
    return play(await load(encounter.game), { ...batch, encounter })
  }
}

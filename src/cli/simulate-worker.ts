import { parentPort } from 'node:worker_threads'
import { expose } from 'comlink'
import { loadGame } from '../games/index.ts'
import { type Batch, runBatch, type Tally } from '../table/simulation/tally.ts'
import { endpointOf } from './simulate-workers.ts'

export async function run(batch: Batch): Promise<Tally> {
  return runBatch(await loadGame(batch.encounter.game), batch)
}

if (parentPort) expose(run, endpointOf(parentPort))

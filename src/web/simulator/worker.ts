import '../core/jitless.ts'
import { expose } from 'comlink'
import { loadGame } from '../../games/index.ts'
import { type Batch, runBatch } from '../../table/simulation/tally.ts'

expose(async (batch: Batch) => runBatch(await loadGame(batch.encounter.game), batch))

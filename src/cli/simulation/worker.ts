import { parentPort } from 'node:worker_threads'
import { expose } from 'comlink'
import { loadGame } from '../../games/index.ts'
import { remoteFor } from '../../table/simulation/remote.ts'
import { endpointOf } from './endpoint.ts'

if (parentPort) expose(remoteFor(loadGame), endpointOf(parentPort))

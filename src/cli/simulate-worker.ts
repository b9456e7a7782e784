import { parentPort } from 'node:worker_threads'
import { expose } from 'comlink'
import type { Game } from '../engine/game.ts'
import { remoteFor } from '../table/simulation/remote.ts'
import { endpointOf } from './endpoint.ts'

/** The build joins this with each game, into `dist/cli/workers`. */
export function work(game: Game): void {
  if (parentPort)
    expose(
      remoteFor(() => game),
      endpointOf(parentPort),
    )
}

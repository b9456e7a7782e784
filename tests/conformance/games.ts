import { gameIds, loadGame } from '../../src/games/index.ts'
import { readerOf } from './reader.ts'

const helpers = import.meta.glob('../../src/games/*/testing.ts')

/** Every registered game, with the `randomCall(entities, die)` that its testing.ts exports. */
export const games = await Promise.all(
  gameIds.map(async (id) => {
    const game = await loadGame(id)
    const { randomCall } = (await helpers[`../../src/games/${id}/testing.ts`]?.()) ?? {}
    return [id, { game, randomCall, reader: await readerOf(game) }]
  }),
)

/** Set CONFORMANCE_SEEDS to search further than the usual run. */
export const seeds = Array.from({ length: Number(process.env.CONFORMANCE_SEEDS ?? 1) }, (_, index) => index + 1)

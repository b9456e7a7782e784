import { seededDice } from '../../dice/rolling/sources.ts'
import type { RawEntities } from '../../engine/entities.ts'
import type { Game } from '../../engine/game.ts'
import { countedIds } from '../../engine/runs/dry-run.ts'
import { scripted } from '../../engine/runs/script.ts'
import type { Id } from '../../engine/state.ts'
import { apply, type Encounter, encounterOf } from '../simulation/encounter.ts'

/** The party as it stands against these sheets, who need not be on the stage. Its sides are `party` and `foes`. */
export function encounterAgainst(
  game: Game,
  state: RawEntities,
  party: readonly Id[],
  foes: readonly object[],
): Encounter {
  const others = [...state].filter(
    ([key]) => !key.startsWith('character:') || party.includes(key.replace('character:', '')),
  )
  const entities = new Map(others.filter(([key]) => !key.startsWith('fight:')))
  const characters = foes.map((sheet, at) => ({ sheet, id: `danger-${at}`, name: `${at}`, role: 'foe', hidden: false }))
  const sources = scripted({}, seededDice('danger'), countedIds())
  apply(game, entities, { type: 'addCharacters', args: { characters } }, sources)
  return encounterOf(game, entities, { sides: { party, foes: characters.map(({ id }) => id) } })
}

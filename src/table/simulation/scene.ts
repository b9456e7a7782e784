import { isRecord } from '../../engine/data.ts'
import type { Entities } from '../../engine/entities.ts'
import { entitiesOfKind } from '../../engine/entities.ts'
import type { Game } from '../../engine/game.ts'
import type { Id } from '../../engine/state.ts'
import { sideOf } from '../campaign/sides.ts'
import { playScene } from '../files/scene.ts'

export interface SceneCast {
  entities: Entities
  sides: Record<string, Id[]>
}

/**
 * A scene as it stands before its fight: its `opening` and `commands` are one way that the fight may go, and are
 * left out. Without `sides`, the foes face everyone else.
 */
export function castOfScene(game: Game, document: unknown, seed: number | string): SceneCast {
  const upTo = (more: object): Entities => {
    const scene = isRecord(document) ? { ...document, commands: null, opening: null, ...more } : document
    return playScene(game, scene, { seed }).table.entities
  }
  const entities = upTo({ sides: null })
  const { sides: given } = document as { sides?: SceneCast['sides'] | null }
  // Started once, so that a fault in the sides is refused with its line.
  if (given) upTo({})
  const sides: SceneCast['sides'] = { party: [], foes: [] }
  for (const character of entitiesOfKind(entities, 'character')) sides[sideOf(character)]?.push(character.id)
  return { entities, sides: given ?? sides }
}

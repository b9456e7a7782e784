import { entitiesOfKind } from '../../../engine/entities.ts'
import type { EveningHead } from '../../../table/views/heads.ts'
import type { TableClient } from '../../core/table.ts'

/** Oldest first. They come with the want `eveningHead:`. */
export function eveningsOf({ entities }: TableClient): EveningHead[] {
  return entitiesOfKind(entities, 'eveningHead').sort((a, b) => a.rank - b.rank)
}

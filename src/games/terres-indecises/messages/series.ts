import type { Catalogue } from '../../../engine/words/translate.ts'
import { successLevels } from '../checks/success.ts'
import { faces, slots } from '../content/armour.ts'
import { creatures } from '../content/creatures.ts'
import { cellId } from '../content/matrix.ts'

interface Patterns {
  cell(attack: string, defence: string): string
  face(face: number): string
}

/** The names that are made from other names. */
export function series(terms: Catalogue, { cell, face }: Patterns): Catalogue {
  const levels = successLevels.map((level) => terms[`grade.${level}`] ?? '')
  return Object.fromEntries([
    ...levels.flatMap((attack, row) =>
      levels.map((defence, column) => [`cell.${cellId(row, column)}`, cell(attack, defence)]),
    ),
    ...faces.map((number) => [`face.face${number}`, face(number)]),
    ...slots.map((slot) => [`grade.${slot}`, terms[`slot.${slot}`]]),
    ...Object.keys(creatures.entries).map((id) => [`template.${id}`, terms[`creature.${id}`]]),
  ])
}

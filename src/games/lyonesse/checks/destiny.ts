import { d, type RollSpec } from '../../../engine/play.ts'
import { destinyFaces } from '../content/ills.ts'
import type { Character } from '../sheet/sheet.ts'
import type { Context, Play } from '../types.ts'

export type Destiny = 'red' | 'white' | 'blank'

export function facesOf(context: Context): Record<Destiny, number> {
  if (context.settings.destinyFaces === 'grim') return { red: 1, white: 2, blank: 3 }
  const count = (colour: Destiny): number => destinyFaces.get(context, colour)?.faces ?? 1
  return { red: count('red'), white: count('white'), blank: count('blank') }
}

/** LYO-32: never modified. */
export function rollDestiny(play: Play, character: Character, spec?: Partial<RollSpec>): Destiny {
  const { red, white, blank } = facesOf(play)
  return play.grade(d(red + white + blank), { by: character.id, for: 'destiny', rule: 'LYO-32', ...spec }, (face) =>
    face <= red ? 'red' : face <= red + white ? 'white' : 'blank',
  )
}

import type { Context } from '../../../engine/play.ts'
import type { Character } from '../sheet/sheet.ts'
import { type Aptitude, aptitudeName, withOwnSkill } from './aptitudes.ts'
import { type Check, checkOf } from './checks.ts'
import { modifier } from './modifiers.ts'

export interface Terms extends Aptitude {
  difficulty: number
  circumstances?: number
  passive?: boolean
  secret?: boolean
}

/** The check that the GM or a player calls for, so that a screen can show its odds first. */
export function plainCheck(character: Character, context: Context, given: Terms): Check {
  const terms = withOwnSkill(context, given)
  const { difficulty, circumstances = 0, passive, secret } = terms
  const check = checkOf(character, context.clock.now, {
    ...terms,
    for: 'check',
    rule: 'RDD-01',
    label: aptitudeName(character, terms),
    modifiers: [modifier(difficulty, 'difficulty', 'RDD-03'), modifier(circumstances, 'circumstances', 'RDD-03')],
    passive: passive || secret,
  })
  return secret ? { ...check, trains: undefined } : check
}

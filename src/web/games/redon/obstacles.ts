import { Refusal } from '../../../engine/words/label.ts'
import { hasAttacked } from '../../../games/redon/fight/actor.ts'
import { tried } from '../../core/odds.ts'
import { actorOf, type CharacterUi, type Ui } from './table.ts'
import type { Translator } from './words.ts'

/** What the table would answer, if this rule refuses. */
export function refusalOf(t: Translator, rule: () => unknown): string | undefined {
  const result = tried(rule)
  return result instanceof Refusal ? t(result.reason) : undefined
}

export function whyUnable({ t, character }: CharacterUi): string | undefined {
  if (character.dead) return t('red.health.dead')
  return character.unconscious ? t('red.health.unconscious') : undefined
}

/** RED-24: in a fight, an action takes the place of his attacks. */
export function whyNoTurn({ table, t, character }: CharacterUi): string | undefined {
  const actor = actorOf(table, character.id)
  if (!actor) return undefined
  if (actor.fight.turn !== character.id) return t('red.why.notHisTurn')
  return hasAttacked(actor.fighter) ? t('red.why.hasAttacked') : undefined
}

export function whyNoAction(ui: CharacterUi): string | undefined {
  return whyUnable(ui) ?? whyNoTurn(ui)
}

/** Work moves everyone's clock, which no fight allows. */
export function whyNoWork({ table, t }: Ui): string | undefined {
  return table.fights.length > 0 ? t('red.why.fight') : undefined
}

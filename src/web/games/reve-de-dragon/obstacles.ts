// Why a command could only be refused, in the few words that fit on its button.
import type { Id } from '../../../engine/state.ts'
import { canAct, isHelpless } from '../../../games/reve-de-dragon/sheet/body.ts'
import type { Character } from '../../../games/reve-de-dragon/sheet/sheet.ts'
import type { Choice } from '../../core/forms/fields.ts'
import type { Table } from './table.ts'
import type { Translator } from './words.ts'

export type Reason = string | undefined

export function whyDead(t: Translator, { dead }: Character): Reason {
  return dead ? t('rdd.state.dead') : undefined
}

export function whyUnable(t: Translator, character: Character): Reason {
  return whyDead(t, character) ?? (canAct(character) ? undefined : t('rdd.why.unable'))
}

/** RDD-35: for anything that takes a check. */
export function whyNotAlert({ clock }: Table, t: Translator, character: Character): Reason {
  return whyUnable(t, character) ?? (isHelpless(character, clock.now) ? t('rdd.surprise.total') : undefined)
}

/** RDD-22: a fighter does it in their turn of this phase. */
function whyNotTheirTurn(table: Table, t: Translator, { id }: Character, phase: 'magic' | 'upkeep'): Reason {
  const fight = table.fightOf(id)
  return fight && (fight.turn !== id || fight.phase !== phase) ? t(`rdd.why.${phase}`) : undefined
}

/** A fight holds the clock for those who are not in it. */
function whyNoTime(table: Table, t: Translator, { id }: Character): Reason {
  return table.fights.length > 0 && !table.fightOf(id) ? t('rdd.why.fight') : undefined
}

/** For what takes no time worth counting, outside a fight. */
export function whyNoAction(table: Table, t: Translator, character: Character): Reason {
  return whyUnable(t, character) ?? whyNotTheirTurn(table, t, character, 'upkeep')
}

/** For what moves the clock, outside a fight. */
export function whyNoWork(table: Table, t: Translator, character: Character): Reason {
  return whyNoAction(table, t, character) ?? whyNoTime(table, t, character)
}

/** RDD-58 */
export function whyNoMagic(table: Table, t: Translator, dreamer: Character): Reason {
  return whyNotAlert(table, t, dreamer) ?? whyNoTime(table, t, dreamer) ?? whyNotTheirTurn(table, t, dreamer, 'magic')
}

export function whyNoAptitude(t: Translator, { score, skill }: { score?: unknown; skill?: unknown }): Reason {
  return score || skill ? undefined : t('refusal.nothingToCheck')
}

/** Disables, among these characters, those whose sheet shows a reason. */
export function barred(table: Table, options: Choice<Id>[], why: (character: Character) => Reason): Choice<Id>[] {
  return options.map((option) => {
    const character = table.character(option.value)
    return { ...option, disabled: character && why(character) }
  })
}

/** If no option is left, the reason of the first. */
export function whyNone(options: Choice[]): Reason {
  const reason = options.every(({ disabled }) => disabled) ? options[0]?.disabled : undefined
  return typeof reason === 'string' ? reason : undefined
}

import type { Id } from '../../../engine/state.ts'
import { Refusal } from '../../../engine/words/label.ts'
import { staysEngaged } from '../../../games/lyonesse/fight/pairing.ts'
import { opponentsOf } from '../../../games/lyonesse/fight/state.ts'
import { type Character, characterSchema } from '../../../games/lyonesse/sheet/sheet.ts'
import { tried } from '../../core/odds.ts'
import { isDeclaring, type Table } from './table.ts'
import type { Translator } from './words.ts'

// Each gives the reason that a disabled control shows, or nothing.

export function whyUnable(t: Translator, { status }: Character): string | undefined {
  return status === 'active' ? undefined : t(`status.${status}`)
}

/** For what cannot be done in a fight. */
export function whyBusy(table: Table, t: Translator, character: Character): string | undefined {
  return whyUnable(t, character) ?? (table.fightOf(character.id) && t('lyo.why.fighting'))
}

/** LYO-19: in a fight, nothing changes once the round has begun. */
export function whyTooLate(table: Table, t: Translator, who: Id): string | undefined {
  const fight = table.fightOf(who)
  return fight && !isDeclaring(table, fight) ? t('lyo.why.underWay') : undefined
}

/** LYO-19: for a shot or a spell. */
export function whyNotFromAfar(table: Table, t: Translator, character: Character): string | undefined {
  const who = character.id
  const fight = table.fightOf(who)
  const reason = whyUnable(t, character) ?? whyTooLate(table, t, who)
  if (reason || !fight) return reason
  if (fight.fighters[who]?.fled) return t('lyo.why.fled')
  // Someone whose sheet is secret is taken to close in as long as they stand.
  const sheetOf = (id: Id): Character =>
    table.character(id) ?? characterSchema.parse({ id, name: id, status: table.characterView(id)?.look.status })
  const isEngaged = opponentsOf(fight, who).length > 0 && staysEngaged({ ...table, character: sheetOf }, fight, who)
  return isEngaged ? t('lyo.why.engaged') : undefined
}

/** In the words of the rule that `allow` applies. */
export function whyRefused(t: Translator, allow: () => void): string | undefined {
  const result = tried(allow)
  return result instanceof Refusal ? t(result.reason) : undefined
}

import type { Id } from '../../../engine/state.ts'
import { signed, type Translator } from '../../../engine/words/translate.ts'
import { belongingLabel } from '../../../games/sans-des/gear/gear.ts'
import type { Look } from '../../../games/sans-des/sheet/look.ts'
import { armInHand, type Profile } from '../../../games/sans-des/sheet/profile.ts'
import type { CharacterView } from '../../../table/protocol.ts'
import type { Choice, Field } from '../../core/actions.ts'
import { everyone } from '../../core/everyone.ts'
import { isOut, type Table } from './table.ts'

export function named(roster: readonly CharacterView<Look>[]): Choice<Id>[] {
  return roster.map(({ id, name }) => ({ value: id, label: name }))
}

/** In the order of every picker, and under the name that it shows. */
export function living(table: Table): CharacterView<Look>[] {
  return everyone(table).flatMap(({ value, label }) => {
    const seen = table.characterView(value)
    return seen && seen.look.health !== 'dead' ? { ...seen, name: label } : []
  })
}

export function awake(table: Table): CharacterView<Look>[] {
  return living(table).filter(({ look }) => !isOut(look))
}

export function whoField(t: Translator, among: readonly CharacterView<Look>[], value: Id | undefined): Field {
  return { kind: 'choice', name: 'who', label: t('ui.who'), options: named(among), value, spread: true }
}

export function targetField(t: Translator, among: readonly CharacterView<Look>[], value?: Id): Field {
  return { kind: 'choice', name: 'target', label: t('san.target'), options: named(among), value, spread: true }
}

/** The players' characters are ticked. */
export function partyField(t: Translator, among: readonly CharacterView<Look>[]): Field {
  const value = among.filter(({ role }) => role === 'player').map(({ id }) => id)
  return { kind: 'several', name: 'party', label: t('ui.who'), options: named(among), value }
}

export function modifierField(t: Translator, value = 0): Field {
  return { kind: 'number', name: 'modifier', label: t('san.modifier'), value, min: -100, max: 100, signed: true }
}

export function weaponField(table: Table, t: Translator, profile: Profile, value = armInHand(profile).id): Field {
  const options = profile.arms.map(({ id, entry, belonging }) => ({
    value: id,
    label: `${t(belongingLabel(table, belonging))} ${signed(entry.bonus)}`,
  }))
  return { kind: 'choice', name: 'weapon', label: t('field.inHand'), options, value }
}

/** A text field that was left empty gives no value at all. */
export function textOf(value: unknown): string | undefined {
  return String(value ?? '').trim() || undefined
}

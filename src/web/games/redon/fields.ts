import type { ContentList } from '../../../engine/rules/content.ts'
import { inParty, wouldTend } from '../../../engine/rules/roles.ts'
import type { Id } from '../../../engine/state.ts'
import { nameOf, type Piece, pieces } from '../../../games/redon/gear/gear.ts'
import type { Look } from '../../../games/redon/sheet/look.ts'
import type { Belonging, Character } from '../../../games/redon/sheet/sheet.ts'
import type { Context } from '../../../games/redon/types.ts'
import { type Choice, type Field, field, sorted } from '../../core/forms/fields.ts'
import { living } from '../../core/people.ts'
import type { CharacterUi, Table } from './table.ts'
import type { Translator } from './words.ts'

/** The entries that a list offers, or just these, by name. */
export function sortedEntries(context: Context, t: Translator, list: ContentList, ids?: readonly Id[]): Choice<Id>[] {
  const choices = (ids ?? list.offeredIds(context)).map((value) => ({ value, label: t(list.label(context, value)) }))
  return sorted(t, choices)
}

export function thingsOf({ table, t, character }: CharacterUi, fits: (thing: Belonging) => boolean): Choice<Id>[] {
  return Object.entries(character.belongings).flatMap(([value, thing]) =>
    fits(thing) ? [{ value, label: t(nameOf(table, thing)) }] : [],
  )
}

export function partyOf(table: Table): Character[] {
  return table.characters.filter((each) => inParty(each) && !each.dead)
}

export function partyField(table: Table, t: Translator, ticked?: Id[]): Field<'party'> {
  return field.party(t, living(table), ticked ?? partyOf(table).map(({ id }) => id))
}

export function circumstancesField(t: Translator): Field<'modifier'> {
  return field.modifier('modifier', t('red.circumstances'))
}

/** The shield and the armour that a blow or a shot could avoid. */
export function piecesOf(t: Translator, look: Look | undefined): Choice<Piece>[] {
  return pieces.flatMap((value) => (look?.[value] ? [{ value, label: t(look[value].label) }] : []))
}

/** Of his side in his fight; elsewhere, foes are one side and everyone else the other. */
export function isFriendOf({ table, character }: CharacterUi, id: Id): boolean {
  const fighters = table.fightOf(character.id)?.fighters
  return fighters ? fighters[id]?.side === fighters[character.id]?.side : wouldTend(character, table.characterView(id))
}

/** Whom a shot or a spell can reach: in a fight, those who are still there. */
export function withinReach({ table, character }: CharacterUi): Choice<Id>[] {
  const fighters = table.fightOf(character.id)?.fighters
  return living(table, ({ id }) => !fighters || (fighters[id] && fighters[id].out !== 'fled'))
}

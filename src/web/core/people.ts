import { type Fight, type Id, roles } from '../../engine/state.ts'
import { companyOf } from '../../table/campaign/groups.ts'
import type { CharacterView } from '../../table/protocol.ts'
import { type Translator, wordFor } from '../words.ts'
import type { ScreenTypes } from './commands.ts'
import type { Choice } from './forms/fields.ts'
import type { TableClient } from './table.ts'
import { numbered } from './text.ts'

type Test<G extends ScreenTypes> = (seen: CharacterView<G['look']>) => unknown

export function isHidden<G extends ScreenTypes>(table: TableClient<G>, id: Id): boolean {
  return table.character(id)?.hidden === true
}

/** A neutral's health is of no interest until they fight or fall. */
export function showsVitals(table: TableClient, { id, role, look }: CharacterView): boolean {
  return role !== 'neutral' || table.fightOf(id) !== undefined || table.screens.isOut(look)
}

/** In this order, but for the hidden: they come last, in brackets, since naming one may reveal them. */
export function characterChoices<G extends ScreenTypes>(
  table: TableClient<G>,
  characters: readonly { id: Id; name: string }[],
): Choice<Id>[] {
  return characters
    .toSorted((a, b) => Number(isHidden(table, a.id)) - Number(isHidden(table, b.id)))
    .map(({ id, name }) => ({ value: id, label: isHidden(table, id) ? `(${name})` : name }))
}

/** The players' characters first. */
export function everyone<G extends ScreenTypes>(table: TableClient<G>, isWanted: Test<G> = () => true): Choice<Id>[] {
  const byRole = table.roster.filter(isWanted).sort((a, b) => roles.indexOf(a.role) - roles.indexOf(b.role))
  return characterChoices(table, byRole)
}

/** Without those who are only a name backstage: there may be dozens. */
export function living<G extends ScreenTypes>(table: TableClient<G>, isWanted: Test<G> = () => true): Choice<Id>[] {
  const isOnlyAName = (id: Id): boolean => isHidden(table, id) && table.character(id)?.figureless === true
  return everyone(table, (seen) => !table.screens.isDead(seen.look) && !isOnlyAName(seen.id) && isWanted(seen))
}

/** Those who can act. */
export function able<G extends ScreenTypes>(table: TableClient<G>, isWanted: Test<G> = () => true): Choice<Id>[] {
  return living(table, (seen) => !table.screens.isOut(seen.look) && isWanted(seen))
}

/** The players' characters who can act: whom a group's form ticks at first. */
export function ablePlayers<G extends ScreenTypes>({ roster, screens }: TableClient<G>): Id[] {
  return roster.filter(({ role, look }) => role === 'player' && !screens.isOut(look)).map(({ id }) => id)
}

export function stands<G extends ScreenTypes>(table: TableClient<G>, { id, fled }: { id: Id; fled: boolean }): boolean {
  const seen = table.characterView(id)
  return !fled && seen !== undefined && !table.screens.isOut(seen.look)
}

/** Each fight, named after its first fighters. */
export function fightChoices({ fights, nameOf }: { fights: Fight[]; nameOf(id: Id): string }): Choice<Id>[] {
  return fights.map(({ id, fighters }) => ({
    value: id,
    label: Object.keys(fighters).slice(0, 3).map(nameOf).join(', '),
  }))
}

export function sideName(t: Translator, side: string): string {
  return t.has(`ui.side.${side}`) ? t(wordFor('ui.side', side)) : side
}

/** Names for new characters, numbered after those that the roster has. */
export function newNames({ roster }: Pick<TableClient, 'roster'>, name: string, count: number): string[] {
  const taken = roster.map((seen) => seen.name)
  // A name has 80 characters at most, with its number.
  return numbered(name.slice(0, 76), count, taken)
}

/** The id of the group that someone is with, or else `''`. */
export function groupWith({ groups }: Pick<TableClient, 'groups'>, who: Id | undefined): Id {
  return groups.find((group) => who && companyOf(group).includes(who))?.id ?? ''
}

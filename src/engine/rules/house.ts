import { own } from '../data.ts'
import type { Modifier, Option, Play } from '../play.ts'
import type { Character, GameTypes, Id } from '../state.ts'
import { type Calendar, duration } from '../time/calendar.ts'
import type { Label } from '../words/label.ts'
import { word } from '../words/shared.ts'

/** The GM's own conditions that bear on a roll of any of these kinds, which are among `Game.rollKinds`. */
export function houseModifiers({ house }: Pick<Character, 'house'>, now: number, ...kinds: string[]): Modifier[] {
  if (!house) return []
  return Object.values(house.conditions)
    .filter(({ value, until }) => value !== 0 && (until === null || until > now))
    .filter(({ on }) => on.length === 0 || on.some((kind) => kinds.includes(kind)))
    .map(({ name, value }) => ({ value, label: { text: name } }))
}

/** An entry of the list `houseConditions`. It lasts so many seconds, or until it is lifted if 0. */
export interface HouseCondition {
  name?: string | undefined
  value: number
  on: string[]
  lasts: number
}

/** The sheet gets a copy, so that changing the list later does not change what is running. An unknown id does nothing. */
export function applyHouseCondition<S extends GameTypes>(
  play: Play<S>,
  calendar: Calendar,
  character: Character,
  id: Id,
): void {
  const condition = own(play.content.houseConditions, id)?.entry as HouseCondition | undefined
  if (!condition) return
  const { name = '', value, on, lasts } = condition
  character.house ??= { counters: {}, conditions: {} }
  character.house.conditions[id] = { name, value, on: [...on], until: lasts > 0 ? play.clock.now + lasts : null }
  const span = duration(calendar, lasts)
  play.report({ type: 'conditionApplied', who: character.id, name, value, timed: lasts > 0, span } as S['event'])
}

/** Asks the GM whether an automatic consequence is to happen. Call it only where a setting asks for that. */
export function consent<S extends GameTypes>(play: Play<S>, who: Id, consequence: Label, rule: string): boolean {
  const applies: Option = { id: 'applies', label: consequence }
  const options = [applies, { id: 'spared', label: word('option.spared') }]
  if (play.ask(who, { for: 'consent', rule, options, suggested: applies, gm: true }).choice === applies) return true
  play.report({ type: 'spared', who, consequence, rule } as S['event'])
  return false
}

import type { Option, Question } from '../../../engine/play.ts'
import { exert } from '../health/wounds.ts'
import type { Character, Person } from '../sheet/sheet.ts'
import type { Play } from '../types.ts'
import { refuse, word } from '../words.ts'
import { type Check, checkOf, rollCheck } from './checks.ts'
import { modifier } from './modifiers.ts'
import { callOnMorale, changeMorale } from './morale.ts'
import { isSuccess, type Outcome } from './resolution.ts'
import { starsOn } from './stars.ts'

function rollUnderStars(play: Play, character: Character, check: Check): Outcome {
  if (!check.starred || character.kind !== 'person') return rollCheck(play, check)
  return rollCheck(play, { ...check, modifiers: [...check.modifiers, starsOn(play, character)] })
}

/** RDD-16 */
export function luckCheck(person: Person, now: number): Check {
  return checkOf(person, now, { for: 'luck', rule: 'RDD-16', score: 'luckPoints' })
}

function callOnLuck(play: Play, person: Person): boolean {
  if (!isSuccess(rollUnderStars(play, person, luckCheck(person, play.clock.now)))) return false
  person.luckPoints--
  person.luckSpentToday = true
  play.report({ type: 'luckSpent', who: person.id, rule: 'RDD-16' })
  return true
}

function spending(id: 'luck' | 'destiny', points: number): Option {
  return { id, label: word(`option.${id}`), hint: word(`option.${id}.hint`, { points }) }
}

function secondChanceOffer(luckPoints: number, destiny: number): Question {
  const accept: Option = { id: 'accept', label: word('option.accept') }
  const options: Option[] = []
  if (luckPoints > 0) options.push(spending('luck', luckPoints))
  if (destiny > 0) options.push(spending('destiny', destiny))
  return { for: 'luck', rule: 'RDD-16', options: [...options, accept], suggested: accept }
}

/** RDD-16, RDD-17: what the player may do about a failure, before its effects apply. */
function secondChance(play: Play, person: Person, check: Check, failed: Outcome, inCombat: boolean): Outcome {
  let outcome = failed
  let mayCallLuck = person.luckPoints > 0
  const hasDestiny = inCombat && person.destiny > 0
  while (!isSuccess(outcome) && (mayCallLuck || hasDestiny)) {
    const offer = secondChanceOffer(mayCallLuck ? person.luckPoints : 0, hasDestiny ? person.destiny : 0)
    const { choice } = play.ask(person.id, offer)
    if (choice.id === 'accept') break
    if (choice.id === 'destiny') {
      person.destiny--
      play.report({ type: 'destinySpent', who: person.id, rule: 'RDD-17' })
      return 'significant'
    }
    mayCallLuck = false
    if (callOnLuck(play, person)) outcome = rollCheck(play, check)
  }
  return outcome
}

/** The offer to call on morale, for a prompt that comes before a roll. */
export function moraleStake(character: Character): Question['stake'] {
  if (character.kind !== 'person') return undefined
  return { label: word(character.morale > 0 ? 'stake.morale' : 'stake.despair'), most: 1 }
}

/** Rolls a check, with any call on morale before it, and on luck or destiny after it. Returns the outcome that stands. */
export function attempt(
  play: Play,
  character: Character,
  check: Check,
  { morale = false, inCombat = false, luck = true }: { morale?: boolean; inCombat?: boolean; luck?: boolean } = {},
): Outcome {
  if (check.physical) exert(play, character)
  if (!check.open || character.kind !== 'person')
    return morale ? refuse('noMoraleHere') : rollUnderStars(play, character, check)
  const call = morale ? callOnMorale(play, character) : undefined
  const boost = call && modifier(1, call.rule === 'RDD-20' ? 'moraleCall' : 'despair', call.rule)
  const boosted = boost ? { ...check, modifiers: [...check.modifiers, boost] } : check
  const rolled = rollCheck(play, boosted)
  const outcome = luck ? secondChance(play, character, boosted, rolled, inCombat) : rolled
  if (call?.staked && !isSuccess(outcome)) changeMorale(play, character, -1, call.rule)
  return outcome
}

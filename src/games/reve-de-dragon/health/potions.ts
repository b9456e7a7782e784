import type { Id } from '../../../engine/state.ts'
import { potionName } from '../gear/belongings.ts'
import { herbList } from '../gear/wares.ts'
import { changeDream, resistsMagic } from '../magic/points.ts'
import { type Potion, potionSchema, type Spell } from '../magic/state.ts'
import { lifeLost } from '../sheet/body.ts'
import type { Character, Person, Wound } from '../sheet/sheet.ts'
import { MINUTE } from '../time/calendar.ts'
import { reviewSleep } from '../time/timers.ts'
import type { Play } from '../types.ts'
import { type KeyIn, refuse } from '../words.ts'
import { brew, drinkDecoction, gravity } from './care.ts'
import { powerOf } from './potion-figures.ts'
import { recover } from './vitals.ts'

const lifeCost = 2
const sleepPerPoint = 5 * MINUTE

/** RDD-55: a decoction that is kept for later. */
export function brewPotion(play: Play, person: Person, herb: Id, id: Id): void {
  const herbName = herbList.get(play, herb)?.name
  const bonus = brew(play, person, person, herb)
  person.potions[id] = potionSchema.parse({ herb, ...(herbName && { herbName }), bonus })
}

/** RDD-56: why a ritual cannot be worked on this potion. */
export function potionFault(
  { sealed, stored, permanent }: Potion,
  work: Spell['onPotion'],
): KeyIn<'refusal'> | undefined {
  if (work === 'enchant') return sealed ? 'needsPurifying' : undefined
  if (work === 'purify') return sealed ? undefined : 'alreadyPure'
  if (work === 'fix') return stored > 0 && !permanent ? undefined : 'nothingToFix'
  return 'notForPotions'
}

export function refuseUnfitPotion(potion: Potion | undefined, work: Spell['onPotion']): void {
  const fault = potionFault(potion ?? refuse('unknownPotion'), work)
  if (fault) refuse(fault)
}

/** RDD-56 */
export function workOnPotion(
  play: Play,
  owner: Person,
  potion: Potion,
  work: NonNullable<Spell['onPotion']>,
  points: number,
): void {
  if (work === 'fix') potion.permanent = true
  else potion.sealed = work === 'enchant'
  if (work === 'enchant') potion.stored += points
  play.report({ type: 'potionWorked', who: owner.id, work, power: powerOf(potion), rule: 'RDD-56' })
}

interface Cure {
  wounds: [Id, Wound][]
  life: number
  /** In seconds. */
  sleep: number
}

/** RDD-56: wounds from the gravest, then life, each only if it can be paid in full. */
export function cureBy(potion: Potion, drinker: Character): Cure {
  let left = powerOf(potion)
  const wounds: Cure['wounds'] = []
  for (const [id, wound] of Object.entries(drinker.wounds).sort(
    ([, a], [, b]) => gravity[b.grade] - gravity[a.grade],
  )) {
    if (gravity[wound.grade] > left) continue
    left -= gravity[wound.grade]
    wounds.push([id, wound])
  }
  const life = Math.min(lifeLost(drinker), Math.floor(left / lifeCost))
  return { wounds, life, sleep: (powerOf(potion) - left + life * lifeCost) * sleepPerPoint }
}

/** RDD-56 */
export function drinkPotion(play: Play, drinker: Character, potion: Potion): void {
  const { bonus, stored } = potion
  if (stored === 0 && drinker.decoction !== null) refuse('decoctionAlreadyDrunk', { name: drinker.name })
  if (stored === 0 || resistsMagic(play, drinker, 'RDD-56')) {
    drinkDecoction(play, drinker, Math.max(bonus, drinker.decoction ?? 0))
    return
  }
  if (drinker.kind === 'person') changeDream(play, drinker, -1, 'RDD-56')
  const { wounds, life, sleep } = cureBy(potion, drinker)
  for (const [id, { grade }] of wounds) {
    delete drinker.wounds[id]
    play.report({ type: 'woundCured', who: drinker.id, grade, rule: 'RDD-56' })
  }
  recover(play, drinker, 'life', drinker.life + life, 'RDD-56')
  if (sleep > 0) {
    drinker.timers.wake = Math.max(drinker.timers.wake ?? 0, play.clock.now + sleep)
    play.report({ type: 'spellbound', who: drinker.id, minutes: sleep / MINUTE, rule: 'RDD-56' })
  }
  reviewSleep(play, drinker)
}

/** RDD-56: at the end of a day. */
export function fadePotions(play: Play, owner: Character): void {
  const packed = Object.values(owner.items).flatMap(({ piece }) => (piece && 'potion' in piece ? piece.potion : []))
  for (const potion of [...(owner.kind === 'person' ? Object.values(owner.potions) : []), ...packed]) {
    if (potion.permanent || potion.stored === 0) continue
    potion.stored--
    play.report({ type: 'potionFaded', who: owner.id, potion: potionName(potion), rule: 'RDD-56' })
  }
}

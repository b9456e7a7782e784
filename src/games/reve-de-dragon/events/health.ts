import type { EventKinds } from '../../../engine/game.ts'
import type { About, Amount, Between, EventsOf, Shared } from '../../../engine/rules/events.ts'
import type { Label } from '../../../engine/words/label.ts'
import type { WoundGrade } from '../sheet/sheet.ts'

/** Wounds, care, potions and ailments. */
export type HealthEvent = EventsOf<{
  injury: Shared
  woundDealt: About
  strained: Shared<{ kind: string }>
  unharmed: About
  bruised: About
  lightlyWounded: About<{ grade: WoundGrade; location: Label }>
  badlyWounded: About<{ grade: WoundGrade; location: Label }>
  lifeLost: Amount
  enduranceLost: Amount
  tired: Amount
  bled: About<{ rounds: number }>
  hardened: About
  stunned: About
  exhausted: About
  fainted: About
  coma: About
  died: About
  reopened: About
  aidLapsed: About

  tends: Between<{ care: string; grade: WoundGrade }>
  brews: Between<{ herb: Label }>
  bandagesTorn: About<{ source: string; amount: number }>
  supplyUsed: About<{ supply: Label; amount: number }>
  interrupted: About
  firstAidDone: About
  fullCareDone: About<{ bonus: number }>
  careBotched: About
  herbBonus: About<{ bonus: number }>
  decoctionBonus: About<{ bonus: number }>
  routineSet: About<{ activity: Label; sleepsAtNight: boolean }>
  dawn: { day: Label }
  woundHealed: About<{ grade: WoundGrade }>
  infected: About
  lifeRegained: Amount
  enduranceRegained: Amount
  refreshed: Amount
  cameRound: About

  bottles: About<{ herb: Label }>
  drinksPotion: Between<{ potion: Label }>
  potionWorked: About<{ work: string; power: number }>
  potionFaded: About<{ potion: Label }>
  woundCured: About<{ grade: WoundGrade }>
  spellbound: About<{ minutes: number }>
  afflicted: About<{ ailment: Label }>
  cured: About<{ ailment: Label }>
  examines: Between
  nothingFound: About
  diagnosed: About<{ ailment: Label; count: number; remedies: Label }>
  dosed: About<{ remedy: Label }>
  hungry: About
  thirsty: About
  toast: Shared<{ strength: number }>
  drunk: About<{ steps: number }>
}>

export const healthEvents: EventKinds<HealthEvent> = {
  injury: { as: 'heading' },
  woundDealt: { as: 'heading', open: [] },
  strained: { as: 'heading' },
  unharmed: { as: 'chip', open: [] },
  bruised: { as: 'chip', open: [] },
  lightlyWounded: { as: 'chip', tone: 'bad', open: ['grade', 'location'], highlight: 'wound' },
  badlyWounded: { as: 'chip', tone: 'dire', open: ['grade', 'location'], highlight: 'wound' },
  lifeLost: { as: 'chip', tone: 'bad', adds: 'amount' },
  enduranceLost: { as: 'chip', adds: 'amount' },
  tired: { as: 'chip', adds: 'amount' },
  bled: { as: 'chip', tone: 'bad', adds: 'rounds', open: ['rounds'] },
  hardened: { as: 'chip', tone: 'good' },
  stunned: { as: 'chip', tone: 'bad', open: [] },
  exhausted: { as: 'chip', tone: 'bad', open: [] },
  fainted: { as: 'chip', tone: 'dire', open: [] },
  coma: { as: 'chip', tone: 'dire', open: [], highlight: 'wound' },
  died: { as: 'chip', tone: 'dire', open: [], highlight: 'death' },
  reopened: { as: 'chip', tone: 'dire' },
  aidLapsed: { as: 'chip', tone: 'dire' },

  tends: { as: 'heading', open: ['care', 'grade'] },
  brews: { as: 'heading' },
  bandagesTorn: { as: 'note' },
  supplyUsed: { as: 'chip' },
  interrupted: { as: 'note', tone: 'bad', open: [] },
  firstAidDone: { as: 'chip', tone: 'great', open: [] },
  fullCareDone: { as: 'chip', tone: 'great', open: ['bonus'] },
  careBotched: { as: 'chip', tone: 'dire', open: [] },
  herbBonus: { as: 'chip', tone: 'good', open: ['bonus'] },
  decoctionBonus: { as: 'chip', tone: 'good', open: ['bonus'] },
  routineSet: { as: 'note' },
  dawn: { as: 'heading' },
  woundHealed: { as: 'chip', tone: 'great' },
  infected: { as: 'chip', tone: 'dire' },
  lifeRegained: { as: 'chip', tone: 'good', adds: 'amount' },
  enduranceRegained: { as: 'chip', tone: 'good', adds: 'amount' },
  refreshed: { as: 'chip', tone: 'good', adds: 'amount' },
  cameRound: { as: 'chip', tone: 'good' },

  bottles: { as: 'heading' },
  drinksPotion: { as: 'heading', open: [] },
  potionWorked: { as: 'chip', tone: 'great' },
  potionFaded: { as: 'chip' },
  woundCured: { as: 'chip', tone: 'great', open: ['grade'] },
  spellbound: { as: 'chip', open: [] },
  afflicted: { as: 'note', tone: 'bad' },
  cured: { as: 'chip', tone: 'great' },
  examines: { as: 'heading', open: [] },
  nothingFound: { as: 'note' },
  diagnosed: { as: 'note', tone: 'good' },
  dosed: { as: 'note' },
  hungry: { as: 'chip', tone: 'bad' },
  thirsty: { as: 'chip', tone: 'bad' },
  toast: { as: 'heading' },
  drunk: { as: 'chip', tone: 'bad' },
}

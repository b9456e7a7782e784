import type { DieSource } from '../../dice/rolling/sources.ts'
import { keysOf, overlay } from '../../engine/data.ts'
import { entitiesOfKind } from '../../engine/entities.ts'
import type { CommandCall } from '../../engine/play.ts'
import type { Id } from '../../engine/state.ts'
import { chanceFrom, type Events, partyAndFoes, type Setup, testKit } from '../testing.ts'
import { situations } from './checks/morale.ts'
import { armsOf } from './fight/arms.ts'
import { type Fight, intentionKinds } from './fight/state.ts'
import { holdMoves } from './fight/struggles/grapple.ts'
import { possessionSkill } from './fight/struggles/struggles.ts'
import type { Item } from './gear/belongings.ts'
import { isContainer } from './gear/containers.ts'
import { bookList } from './gear/special-wares.ts'
import { remedyList } from './gear/wares.ts'
import { ailmentList } from './health/ailment-list.ts'
import { game } from './index.ts'
import { badEncounters, rolledEncounters } from './magic/dreamlands/encounter-table.ts'
import { jumpsOf } from './magic/dreamlands/journey.ts'
import { cells, directions, terrains, towards } from './magic/dreamlands/map.ts'
import { markLists } from './magic/marks/mark-lists.ts'
import { spellList } from './magic/spells/spells.ts'
import { markKinds, paths } from './magic/state.ts'
import { meditationList } from './magic/study/methods.ts'
import { isEdible } from './pastimes/cooking.ts'
import { contests } from './pastimes/games.ts'
import { dishList, gameList, recipeList } from './pastimes/lists.ts'
import { scores } from './sheet/characteristics.ts'
import {
  activities,
  type Character,
  diets,
  grounds,
  type Person,
  paces,
  sharedScores,
  woundGrades,
} from './sheet/sheet.ts'
import { skillIds } from './sheet/skills.ts'
import { DAY, HOUR, MINUTE, ROUND } from './time/calendar.ts'
import type { Entities } from './types.ts'

const { fr, en, testTable } = await testKit(game)

export { en, fr }

/** The traveller of the rules' examples: Melee 13, Evasion 11, life 13, endurance 25, SC 4, +dom +1. */
export const ysolde = {
  // biome-ignore format: a sheet reads best in rows
  characteristics: {
    size: 12, appearance: 10, constitution: 13, strength: 14, agility: 13, dexterity: 11, sight: 12,
    hearing: 10, smellTaste: 9, will: 12, intellect: 10, empathy: 10, dream: 12, luck: 12,
  },
  skills: { sword1: 3, shield: 2, dodge: 1, climbing: 2, vigilance: 0 },
  weapons: { sword: 'dragonSword' },
  birthHour: 'dragon',
}

/** Ysolde with these changes. Unless they say otherwise she has no luck left, so a failure asks nothing. */
export function like(changes: Record<string, unknown> = {}): object {
  const sheet = overlay({ ...ysolde, luckPoints: 0 }, changes) as object
  return changes.weapons ? { ...sheet, weapons: changes.weapons } : sheet
}

/** The first day's astral number is 5. */
export function tableOf(sheets: Record<Id, object>, { time = 0, ...setup }: Setup = {}) {
  const t = testTable(sheets, { time, world: { stars: { [Math.floor(time / DAY)]: 5 } }, ...setup })
  return Object.assign(t, { wounds: (id: Id) => Object.values(t.sheet(id).wounds) })
}

/** What was added to the dice of the damage roll. */
export function damageBonusOf({ rolls }: Events): number | undefined {
  const damage = rolls.find(({ rule }) => rule === 'RDD-40')
  return damage?.working?.modifiers.reduce((total, { value }) => total + value, 0)
}

/** A fight between `a` and `b`, each Ysolde with these changes, at its first intentions. */
export function facing(a: Record<string, unknown> = {}, b: Record<string, unknown> = {}, setup?: Setup) {
  const sheetOf = (given: Record<string, unknown>) => (given.kind === 'creature' ? given : like(given))
  const t = tableOf({ a: sheetOf(a), b: sheetOf(b) }, setup)
  t.send('startFight', { sides: { left: ['a'], right: ['b'] } })
  return t
}

/** The same fight once `a` is to strike, with no dice rolled: `b` only defends. */
export function duel(a?: Record<string, unknown>, b?: Record<string, unknown>, setup?: Setup) {
  const t = facing(a, b, setup)
  t.send('declare', { who: 'b', intention: 'none' })
  t.send('beginRound')
  return t
}

/** Ysolde as a high dreamer, with Dream 14, two paths at +3, and her half-dream on this cell. */
export function dreamer(cell: string | null, changes: Record<string, unknown> = {}): Record<string, unknown> {
  const gifts = {
    highDreamer: true,
    characteristics: { dream: 14 },
    skills: { narcos: 3, oniros: 3 },
    halfDream: { cell },
  }
  return like(overlay(gifts, changes) as Record<string, unknown>) as Record<string, unknown>
}

/** The same, already in the Dreamlands. */
export function dreaming(cell: string, changes: Record<string, unknown> = {}): Record<string, unknown> {
  return dreamer(cell, overlay({ halfDream: { visit: { steppedAt: -6 } } }, changes) as Record<string, unknown>)
}

type Picker = <T>(items: readonly T[]) => T
type Calls = Record<string, object>

function anyTimeCalls(actor: Character, other: Character, pick: Picker, die: DieSource): Calls {
  const [who, target] = [actor.id, other.id]
  const party = [who, target]
  const aptitude = () => pick([{ score: pick(scores) }, { skill: pick(skillIds) }])
  const terms = { ...aptitude(), difficulty: 3 - die(12) }
  const task = pick([...keysOf(actor.tasks), 'none'])
  const herb = pick(['meritoine', 'ortigal'])
  const period = pick([ROUND, MINUTE, HOUR, DAY])
  const item = (isWanted: (item: Item) => unknown = () => true) => {
    const ids = keysOf(actor.items).filter((id) => isWanted(actor.items[id]))
    return pick(ids.length > 0 ? ids : ['none'])
  }
  return {
    check: { who, ...terms, morale: die(4) === 1, secret: die(6) === 1 },
    groupCheck: { party, ...terms },
    opposedCheck: { who, target, ...terms, against: aptitude() },
    perform: pick([
      { who, ...aptitude(), level: die(6) },
      { who, work: 'heronStep' },
    ]),
    startTask: { who, task: { name: 'Task', score: pick(scores), period, fatigue: die(3), target: die(6) } },
    workOnTask: { who, task },
    giveUpTask: { who, task },
    moraleRoll: { party, situation: pick(situations) },
    readStars: { who, daysAhead: die(4) - 1 },
    injure: { party: [who], bonus: die(10) - 6, table: pick(['lethal', 'nonLethal']) },
    wound: { who, grade: pick(['bruise', 'light', ...woundGrades]) },
    strain: { party: [who], kind: pick(['fatigue', 'endurance']), amount: die(30) },
    firstAid: { who, target, rounds: die(6) },
    fullCare: { who, target },
    applyHerb: { who, target, herb },
    giveDecoction: { who, target, herb },
    tearBandages: { who, source: pick(['shirt', 'cloth']) },
    setRoutine: {
      party,
      routine: { activity: pick(activities), ground: pick(grounds), pace: pick(paces), diet: pick(diets) },
    },
    addModifier: { party: [who], name: 'Mud', value: die(5) - 3 },
    brewPotion: { who, herb },
    givePotion: { who, target, potion: pick(idsIn(actor, 'potions')) },
    afflict: { party: [who], ailment: pick(keysOf(ailmentList.entries)) },
    diagnose: { who, target },
    giveRemedy: { who, remedy: pick(keysOf(remedyList.entries)), provided: die(4) > 1 },
    changeArmour: { who, armour: pick([undefined, ...idsIn(actor, 'spareArmour')]) },
    stow: { who, item: item(), into: pick([undefined, item(isContainer)]), count: pick([undefined, 1]) },
    dropPack: { who, item: item(isContainer) },
    pickUpPack: { who, item: item(({ dropped }) => dropped) },
    buy: {
      who,
      ware: pick(['container:knapsack', 'container:beltPouch', 'vehicle:handcart', 'gem:dewStone']),
      price: 0,
    },
    setRetinue: { who, target, as: pick([undefined, 'follower', 'mount', 'mount']) },
    unloadMount: {
      who,
      target: pick([...keysOf(actor.retinue ?? {}), target]),
      item: pick([...keysOf(other.items), 'none']),
    },
    followRecipe: { who, recipe: pick(keysOf(recipeList.entries)) },
    cook: { who, dish: pick(keysOf(dishList.entries)), batches: die(2) },
    eat: { who, item: item(isEdible) },
    serveMeal: { who, item: item(isEdible), party },
    playGame: { who, game: pick(keysOf(gameList.entries)) },
    holdContest: { party, game: pick(keysOf(gameList.entries)), how: pick(contests) },
    readBook: { who, book: pick(keysOf(bookList.entries)) },
    drink: { party: [who], strength: die(8) },
    resistMagic: { party },
    [pick(['rollWeather', 'drawTarot', 'drawNames'])]: { secret: die(2) === 1 },
    award: {
      party: [who],
      stress: die(40),
      xp: die(40),
      ...(die(2) === 1 && { to: pick(['thanatos', 'constitution', 'dodge']) }),
    },
    spendXp: { who, skill: pick(skillIds), amount: die(10) },
    assignXp: { who, from: pick(sharedScores), to: pick(['strength', 'sight']) },
    fillArchetype: { who },
    setArchetype: { who, skill: pick(skillIds), level: die(11) },
  }
}

function idsIn(
  character: Character,
  collection: 'potions' | 'spareArmour' | 'spells' | 'marks' | 'signs' | 'studies',
): string[] {
  const ids = character.kind === 'person' ? keysOf(character[collection]) : []
  return ids.length > 0 ? ids : ['none']
}

/** What needs no visit to the Dreamlands. */
function studyCalls(dreamer: Person, pick: Picker, die: DieSource): Calls {
  const who = dreamer.id
  const [kind, mark] = [pick(markKinds), pick(idsIn(dreamer, 'marks'))]
  const sign = { terrains: [pick(terrains), 'plains'], worth: { success: 40, significant: 50, particular: 60 } }
  return {
    meditate: { who, method: pick(keysOf(meditationList.entries)) },
    giveSign: { party: [who], fleeting: die(2) === 1, ...(die(2) === 1 && { sign }) },
    allowSpell: { who, spell: pick(keysOf(spellList.entries)), bookXp: 50 * die(3) },
    learnSpell: { who, spell: pick(idsIn(dreamer, 'studies')) },
    giveMark: { who, kind, entry: pick(keysOf(markLists[kind].entries)) },
    drawMark: { who, ...(die(2) === 1 ? { kind } : { mark }) },
    placeMark: { who, mark, cell: pick(cells) },
    endMark: { who, mark },
  }
}

function dreamCall(dreamer: Person, target: string, pick: Picker, die: DieSource): CommandCall {
  const { visit, encounter, cell } = dreamer.halfDream
  const who = dreamer.id
  if (!visit && die(2) === 1) {
    const [type, args] = pick(Object.entries(studyCalls(dreamer, pick, die)))
    return { type, args }
  }
  if (!visit) return { type: 'ascend', args: { who, hasty: die(2) === 1 } }
  if (encounter) return { type: 'struggle', args: { who } }
  const direction = pick(directions)
  const next = jumpsOf(dreamer).at(-1) ?? (cell && towards(cell, direction))
  const spell = pick(idsIn(dreamer, 'spells'))
  const onPotion = spell in spellList.entries
  const calls: Calls = {
    moveHalfDream: { who, ...(next ? { cell: next } : { direction }) },
    cast: {
      who,
      spell,
      points: die(4),
      ...(onPotion ? { potion: pick(idsIn(dreamer, 'potions')) } : { target, reserve: die(2) === 1 }),
    },
    sendEncounter: { who, encounter: pick([...rolledEncounters, ...badEncounters]) },
    placeHalfDream: { who, cell: pick(cells), lost: die(2) === 1 },
    descend: { who },
    readSign: { who, path: pick(paths) },
    releaseReserve: { who },
    repressMark: { who, mark: pick(idsIn(dreamer, 'marks')) },
  }
  const type = pick(die(3) === 1 ? keysOf(calls) : ['moveHalfDream', 'cast', 'sendEncounter'])
  return { type, args: calls[type] }
}

const isDreamer = (character: Character): character is Person => character.kind === 'person' && character.highDreamer

function fightCall(fight: Fight, cast: readonly Character[], pick: Picker, die: DieSource): CommandCall {
  const fighters = cast.filter(({ id }) => Object.hasOwn(fight.fighters, id))
  const actor = fighters.find(({ id }) => id === fight.turn) ?? pick(fighters)
  const [who, target] = [actor.id, pick(fighters).id]
  if (die(40) === 1) return { type: 'endFight', args: { fight: fight.id } }
  if (fight.phase === 'intentions') {
    if (isDreamer(actor) && die(2) === 1) return { type: 'declare', args: { who, intention: 'magic' } }
    if (die(6) === 1) return { type: 'declare', args: { who, target, intention: 'grapple' } }
    if (die(2) === 1) return { type: 'beginRound', args: { fight: fight.id } }
    if (fight.fighters[who]?.declared && die(2) === 1) return { type: 'reconsider', args: { who } }
    const arm = pick([undefined, ...armsOf(actor)])
    const how = { ...(arm && { weapon: arm.weapon, grip: arm.grip }), charge: fight.round === 1 && die(2) === 1 }
    return { type: 'declare', args: { who, target, intention: die(2) === 1 ? 'fight' : pick(intentionKinds), ...how } }
  }
  if (die(8) === 1) return { type: pick(['pass', 'feint']), args: { who } }
  const kind = fight.fighters[who]?.intention.kind
  if (kind === 'grapple' && fight.phase === 'upkeep') return { type: 'useHold', args: { who, move: pick(holdMoves) } }
  if (kind === 'grapple' || kind === 'possess' || kind === 'conjure')
    return { type: kind, args: { who, difficulty: 1 - die(4) } }
  if (fight.phase === 'magic')
    return isDreamer(actor) && die(3) > 1 ? dreamCall(actor, target, pick, die) : { type: 'pass', args: { who } }
  if (die(12) === 1)
    return { type: 'surprise', args: { who: pick([who, target]), how: pick(['half', 'total', 'none']) } }
  if (fight.phase !== 'upkeep') {
    return { type: 'attack', args: { who, difficulty: 1 - die(6), morale: actor.kind === 'person' && die(5) === 1 } }
  }
  const weapon = pick(actor.kind === 'person' ? [...keysOf(actor.weapons), 'none'] : ['none'])
  return pick([
    { type: 'firstAid', args: { who, target } },
    { type: 'pickUp', args: { who, weapon } },
    { type: 'pass', args: { who } },
  ])
}

/** A random command for the GM to send, most often one that this state allows. It needs at least one character. */
export function randomCall(entities: Entities, die: DieSource): CommandCall {
  const { pick } = chanceFrom(die)
  const cast = entitiesOfKind(entities, 'character')
  const fights = entitiesOfKind(entities, 'fight')
  if (fights.length > 0 && die(8) > 1) return fightCall(pick(fights), cast, pick, die)
  const living = cast.filter(({ dead }) => !dead)
  if (fights.length === 0 && !living.some(possessionSkill) && die(6) === 1)
    return { type: 'addCharacters', args: { characters: [{ template: 'whisper', name: 'Murmure', role: 'foe' }] } }
  if (fights.length === 0 && die(8) === 1) {
    return { type: 'startFight', args: { sides: partyAndFoes(living), keepHidden: die(4) === 1 } }
  }
  if (fights.length === 0 && die(6) === 1)
    return { type: 'advance', args: { seconds: pick([1, ROUND, 10 * MINUTE, HOUR, DAY]) } }
  const actors = living.length > 0 ? living : cast
  const dreamers = living.filter(isDreamer)
  if (dreamers.length > 0 && die(3) === 1) return dreamCall(pick(dreamers), pick(actors).id, pick, die)
  const [type, args] = pick(Object.entries(anyTimeCalls(pick(actors), pick(actors), pick, die)))
  return { type, args }
}

import type { DieSource } from '../../dice/rolling/sources.ts'
import { overlay } from '../../engine/data.ts'
import type { Entities } from '../../engine/entities.ts'
import { contextOf, entitiesOfKind } from '../../engine/entities.ts'
import type { CommandCall } from '../../engine/play.ts'
import type { Odds } from '../../engine/runs/odds.ts'
import { call, chanceFrom, partyAndFoes, type Setup, testKit } from '../testing.ts'
import { splitsOf } from './fight/splits.ts'
import { armsOf } from './fight/stance.ts'
import { opponentsOf, pairOf } from './fight/state.ts'
import { game } from './index.ts'
import { baseRank, currentRank } from './sheet/aptitudes.ts'
import { dieOf } from './sheet/ladder.ts'
import { templates } from './sheet/templates.ts'
import { DAY, MINUTE, YEAR } from './time/calendar.ts'

const { fr, en, testTable } = await testKit(game)

export { en, fr }

/** The character of the rules' examples. */
export function maelis(changes: object = {}): object {
  return overlay(templates.sailor, changes) as object
}

/** Has a sword, this die for it, and no points, so that no roll asks anything. */
export function swordsman(die: string, changes: object = {}): object {
  const aptitudes = { strength: 'd8', resistance: 'd10', movement: 'd6', dexterity: 'd6', combat: 'd4', sword: die }
  return overlay({ aptitudes, equipment: { main: 'sword' } }, changes) as object
}

export function tableOf(sheets: Record<string, object>, setup?: Setup) {
  const t = testTable(sheets, setup)
  return Object.assign(t, {
    /** The same table, once the first character fights all the others, unless sides are given. */
    inFight(sides?: Record<string, string[]>) {
      const [first, ...others] = Object.keys(sheets)
      t.send('startFight', { sides: sides ?? { ours: [first], theirs: others } })
      return t
    },
    round: (dice: number[], choices?: string[]) => t.send('playRound', {}, dice, choices),
    die: (who: string, aptitude: string) => dieOf(currentRank(t.context(), t.sheet(who), aptitude)),
    baseDie: (who: string, aptitude: string) => dieOf(baseRank(t.context(), t.sheet(who), aptitude)),
    ticks: (who: string, aptitude: string): number => t.sheet(who).aptitudes[aptitude]?.ticks ?? 0,
    wounds: (who: string): number[] => Object.values(t.sheet(who).wounds).map(({ value }) => value),
    holder: (a: string, b: string) => pairOf(t.fight(), a, b)?.holder,
    pairs: (): string[] =>
      t
        .fight()
        .pairs.map(({ between }) => between.toSorted().join('+'))
        .sort(),
  })
}

const gcd = (a: bigint, b: bigint): bigint => (b === 0n ? a : gcd(b, a % b))

export function reduced(top: bigint, bottom: bigint): string {
  const common = gcd(top, bottom)
  return bottom === common ? `${top / common}` : `${top / common}/${bottom / common}`
}

/** The chance of any of these outcomes, in lowest terms. */
export function fraction({ weights, denominator }: Odds, ...outcomes: string[]): string {
  return reduced(
    outcomes.reduce((total, outcome) => total + (weights.get(outcome) ?? 0n), 0n),
    denominator,
  )
}

/** A random command for this state, legal more often than not. */
export function randomCall(entities: Entities, die: DieSource): CommandCall {
  const { pick } = chanceFrom(die)
  const context = contextOf(entities)
  const all = entitiesOfKind(entities, 'character')
  const [fight] = entitiesOfKind(entities, 'fight')
  const up = all.filter(({ id, status }) => status === 'active' && (!fight || fight.fighters[id]))
  const character = pick(up.length > 0 ? up : all)
  if (!character) return { type: 'addCreature', args: { creature: 'wolf', name: 'Wolf' } }
  const who = character.id
  const others = all.filter(({ id, status }) => id !== who && status !== 'dead')
  const target = pick(others)?.id ?? who
  const aptitude = pick([...Object.keys(character.aptitudes), 'strength'])
  const personal = pick(['feint', 'care', 'sling', 'trade'])
  const spell = pick(Object.keys(character.magic?.spells ?? { latch: {} })) ?? 'latch'
  const magician = all.find(({ magic }) => magic)?.id ?? who
  const ticks = Object.fromEntries(Object.entries(character.aptitudes).map(([id, line]) => [id, line.ticks]))
  const points = die(4) === 1 ? 1 : 0
  const anytime = [
    ['check', { who, aptitude, difficulty: die(5) - 2, modifier: die(3) - 2, points, secret: die(8) === 1 }],
    ['shoot', { who, target, missile: pick([...character.equipment.missiles, 'smallObject']), distance: die(8) }],
    ['cast', { who: character.magic ? who : magician, spell: character.magic ? spell : 'glowworm' }],
    pick([
      ['blow', { who, margin: die(3), weapon: 'staff' }],
      ['wound', { who, value: die(4), destiny: die(4) === 1 }],
      ['equip', { who, slot: pick(['main', 'off']), belonging: pick(Object.keys(character.belongings)) }],
      ['fall', { who, paces: die(6) }],
      ['poison', { who, tests: die(2), interval: 1 }],
      ['fire', { who, extent: 'halfLimb' }],
      ['drown', { who, underWater: die(2) === 1, trapped: die(2) === 1 }],
    ]),
    ...all.flatMap(({ id, fire, breath, status, disarmed, wounds }) => [
      ...(fire || breath ? [['endHazard', { who: id, hazard: fire ? 'fire' : 'breath' }]] : []),
      ...(status === 'unconscious' ? [['rescue', { who, target: id }]] : []),
      ...(status === 'outOfAction' ? [['rouse', { who: id }]] : []),
      ...(disarmed.main ? [['rearm', { who: id }]] : []),
      ...(!fight && status !== 'dead' && Object.keys(wounds).length > 0
        ? [die(2) === 1 ? ['care', { who, target: id }] : ['heal', { who: id }]]
        : []),
    ]),
  ]
  const fighting = () => {
    const opponents = opponentsOf(fight, who)
    const parts = pick(splitsOf(armsOf(context, character).rank).filter(({ length }) => length <= opponents.length))
    const split = parts && Object.fromEntries(parts.map((rank, index) => [opponents[index], dieOf(rank)]))
    const holds = pairOf(fight, who, opponents[0] ?? '')?.holder === who
    return [
      ...Array.from({ length: 10 }, () => ['playRound', { fight: fight.id, stepByStep: die(4) === 1 }]),
      ['declare', { who, opponents: [target], defensive: die(5) === 1 }],
      ['declare', { who, action: pick(['melee', 'wait']), modifier: die(3) - 2 }],
      ['declare', { who, split, points: opponents[0] ? { [opponents[0]]: points } : {} }],
      ['manoeuvre', { who, kind: holds ? pick(['flee', 'disarm']) : 'feint', target: opponents[0] }],
      ['setPair', { who, target, state: pick(['advantage', 'level', 'parted']) }],
      ['keepApart', { fight: fight.id, apart: !fight.apart }],
      ['endFight', { fight: fight.id }],
    ]
  }
  const peaceful = () => [
    ...Array.from({ length: 3 }, () => ['startFight', { sides: partyAndFoes(up) }]),
    ['groupCheck', { party: up.map(({ id }) => id), aptitude: 'perception', difficulty: die(3) }],
    ['oppose', { who, aptitude, target, against: 'strength' }],
    [(entities.get('world') as { tense: boolean }).tense ? 'calm' : 'tension', {}],
    ['advance', { seconds: pick([MINUTE, 20 * MINUTE, 4 * DAY, 20 * DAY, YEAR]) }],
    context.clock.destination === null ? ['advance', { seconds: DAY }] : ['resumeTime', {}],
    ['study', { who, aptitude: personal, masterDie: 'd20' }],
    [pick(['memorise', 'forget']), { who: magician, spell: pick(['glowworm', 'latch']) }],
    pick([
      ['learn', { who, aptitude: personal, ticks }],
      ['buyResource', { who, resource: 'heart', ticks }],
      ['teachSpell', { who: magician, spell: 'mist' }],
      ['growOlder', { who, years: die(30) }],
      ['afterEffect', { who, kind: pick(['scar', 'limp', 'weakArm']) }],
      ['addCreature', { creature: pick(['wolf', 'imp']), name: 'Creature' }],
    ]),
  ]
  return call(...pick([...anytime, ...(fight ? fighting() : peaceful())]))
}

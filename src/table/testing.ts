// A toy game, small enough to work out by hand. That it runs proves that the engine and the table know no game.

import * as z from 'zod'
import { type DieSource, seededDice } from '../dice/rolling/sources.ts'
import { entitiesOfKind } from '../engine/entities.ts'
import { commandsOf, type Game } from '../engine/game.ts'
import { d, type Modifier, type Play, sum } from '../engine/play.ts'
import { theFight } from '../engine/rules/fights.ts'
import { houseModifiers } from '../engine/rules/house.ts'
import { characterFields, type GameEvent, type Id, idSchema, nameSchema } from '../engine/state.ts'
import type { Due } from '../engine/time/timeline.ts'
import { Refusal, refuse, word } from '../engine/words/label.ts'
import { translator } from '../engine/words/translate.ts'
import { createCampaign } from './campaign/create.ts'
import { memoryLedger, withPictures } from './journal/journal.ts'
import { wordingOf } from './narration/wording.ts'
import { Table } from './table.ts'

const sheet = z.strictObject({
  ...characterFields,
  skill: z.int().min(0).max(100).default(50),
  life: z.int().min(0).max(20).default(10),
  luck: z.int().min(0).default(0),
  shields: z.record(idSchema, z.strictObject({ name: nameSchema })).default({}),
  arrows: z.int().min(0).max(99).optional(),
  bleedsAt: z.int().nullable().default(null),
  feverAt: z.int().nullable().default(null),
})
const fight = z.strictObject({
  id: idSchema,
  fighters: z.record(idSchema, z.strictObject({ id: idSchema, side: z.string() })),
  round: z.int().min(1),
})

type Hero = z.infer<typeof sheet>

export interface Toy {
  character: Hero
  fight: z.infer<typeof fight>
  world: { omen: number }
  settings: { brutal: boolean }
  event: GameEvent & Record<string, unknown>
}

const option = (id: string, kind?: string) => ({ id, label: { text: id }, ...(kind && { kind }) })

/** d100 under skill. After a failure, a point of luck may buy one more try. */
export function check(play: Play<Toy>, who: Hero, modifiers: Modifier[] = []): 'success' | 'failure' {
  const target = who.skill + sum(modifiers)
  const working = { score: { value: who.skill, label: word('skill') }, modifiers, on: 'target' as const, target }
  const roll = () =>
    play.grade(d(100), { by: who.id, for: 'check', rule: 'T-1', working, decisive: true }, (die) =>
      die <= target ? 'success' : 'failure',
    )
  const first = roll()
  if (first === 'success' || who.luck === 0) return first
  const options = [option('keep'), option('reroll')]
  if (play.ask(who.id, { for: 'luck', rule: 'T-2', options, suggested: options[0] }).choice.id === 'keep') return first
  who.luck--
  return roll()
}

/** A check; then a d6 dodges on 5 or parries on 4; then a d6 of damage, which bleeds from 5. */
export function attack(play: Play<Toy>, who: Id, target: Id): 'missed' | 'stopped' | 'wounded' {
  const [attacker, defender] = [play.character(who), play.character(target)]
  if (attacker.life === 0) refuse('dead')
  play.report({ type: 'attacks', who, target })
  if (check(play, attacker) === 'failure') return 'missed'
  const options = [option('dodge'), ...Object.keys(defender.shields).map((id) => option(id, 'parry')), option('none')]
  const { choice } = play.ask(target, { for: 'defence', rule: 'T-3', options, suggested: options[0] })
  const needed = choice.kind === 'parry' ? 4 : 5
  if (choice.id !== 'none' && play.grade(d(6), { by: target, for: 'defence', rule: 'T-3' }, (die) => die >= needed)) {
    return 'stopped'
  }
  const damage = play.roll(d(6), { by: who, for: 'damage', rule: 'T-4' }) + (play.settings.brutal ? 2 : 0)
  hurt(play, defender, damage)
  if (damage >= 5 && defender.life > 0) defender.bleedsAt = play.clock.now + 60
  return 'wounded'
}

function hurt(play: Play<Toy>, who: Hero, damage: number): void {
  who.life = Math.max(0, who.life - damage)
  play.report({ type: 'hurt', who: who.id, damage, cause: null })
}

/** Bleeding takes a point a minute, until a d6 shows 6. A fever rolls a d6, then asks how to treat it. */
function resolve(play: Play<Toy>, due: Due): boolean {
  const who = play.character(due.who)
  const die = play.roll(d(6), { by: who.id, for: due.kind, rule: 'T-5' })
  if (due.kind === 'bleed') {
    hurt(play, who, 1)
    who.bleedsAt = die === 6 || who.life === 0 ? null : due.at + 60
  } else {
    const options = [option('rest'), option('potion')]
    const { choice } = play.ask(who.id, { for: 'remedy', rule: 'T-6', options, suggested: options[0] })
    if (choice.id === 'rest') hurt(play, who, die)
    who.feverAt = null
  }
  return who.life === 0
}

function close(play: Play<Toy>, { id }: Toy['fight']): void {
  play.remove('fight', id)
  play.report({ type: 'fightEnded' })
}

const messages = {
  'coin.crown': '{count} cr',
  skill: 'Skill',
  omen: 'Omen',
  rival: 'Rival',
  'setting.brutal': 'Brutal',
  'unit.minute': '{count} min',
  'unit.second': '{count} s',
  'prompt.defence': 'Defend how?',
  'roll.check': 'Check',
  'roll.defence': 'Defence',
  'roll.damage': 'Damage',
  'roll.bleed': 'Bleeding',
  'roll.fever': 'Fever',
  'grade.success': 'Success',
  'grade.failure': 'Failure',
  'event.tries': '{who} tries',
  'event.attacks': '{who} attacks {target}',
  'event.round': 'Round {round}',
  'event.hurt': 'loses {damage}',
  'event.hurt.veiled': 'is hurt',
  'refusal.dead': 'The dead do not fight.',
}

const command = commandsOf<Toy>()

export const toy: Game<Toy> = {
  id: 'toy',
  settings: { brutal: { rule: 'T-4', default: false } },
  content: [],
  tactics: { round: ({ round }) => round, condition: ({ life }) => (life > 0 ? 'unhurt' : 'dead') },
  rollKinds: ['check', 'attack'],
  // Shields are things of which there is one; arrows are a stack.
  goods: {
    coins: [
      { id: 'crown', value: 10 },
      { id: 'plain', value: 1 },
    ],
    thing: z.string(),
    carried: ({ shields, arrows = 0 }) => [
      ...Object.entries(shields).map(([key, { name }]) => ({ key, label: { text: name }, thing: name, count: 1 })),
      { key: 'arrows', label: { text: 'Arrow' }, thing: 'Arrow', count: arrows },
    ],
    take(_play, hero, key, count) {
      if (key === 'arrows') hero.arrows -= count
      else delete hero.shields[key]
    },
    give(play, hero, name, count) {
      if (name === 'Arrow') hero.arrows = (hero.arrows ?? 0) + count
      else for (let left = count; left > 0; left--) hero.shields[play.newId()] = { name }
    },
    wares: () => [{ key: 'arrow', label: { text: 'Arrow' }, thing: 'Arrow', price: 3 }],
    plain: (name) => name,
  },
  presets: { grim: { brutal: true } },
  world: { schema: z.strictObject({ omen: z.int().default(-7) }), settle: () => undefined },
  sheet: {
    schema: sheet,
    settle(_play, hero) {
      if (hero.life === 0) hero.bleedsAt = null
    },
    look: ({ life }) => ({ standing: life > 0 }),
    derived: ({ skill }) => ({ half: skill / 2 }),
    playerMayEdit: ([field]) => field === 'name' || field === 'shields',
    templates: { wolf: { role: 'foe', skill: 37, life: 13, shields: { fur: { name: 'Fur' } } } },
  },
  fight: {
    schema: fight,
    create: (_play, id) => ({ id, fighters: {}, round: 1 }),
    join(_play, { fighters }, { id }, side) {
      fighters[id] = { id, side }
    },
    leave(_play, { fighters }, who) {
      delete fighters[who]
    },
    proceed(play, each) {
      const standing = Object.values(each.fighters).filter(({ id }) => play.character(id).life > 0)
      if (new Set(standing.map(({ side }) => side)).size < 2) close(play, each)
    },
    close,
    view: ({ id, round, fighters }, sightOf) => ({
      id,
      round,
      fighters: Object.fromEntries(Object.entries(fighters).filter(([who]) => sightOf(who) !== 'hidden')),
    }),
  },
  time: {
    units: [
      { id: 'minute', seconds: 60 },
      { id: 'second', seconds: 1 },
    ],
    start: 0,
    longestAdvance: 1e9,
    date: (time) => ({ text: `t${time}` }),
    due: (play) =>
      play
        .characters()
        .flatMap(({ id, bleedsAt, feverAt }) => [
          ...(feverAt === null ? [] : [{ at: feverAt, order: 1, kind: 'fever', who: id }]),
          ...(bleedsAt === null ? [] : [{ at: bleedsAt, order: 0, kind: 'bleed', who: id }]),
        ]),
    resolve,
    shift(play, seconds) {
      for (const hero of play.characters()) {
        if (hero.bleedsAt !== null) hero.bleedsAt += seconds
        if (hero.feverAt !== null) hero.feverAt += seconds
      }
    },
  },
  commands: {
    check: command({
      args: z.strictObject({
        who: idSchema,
        secret: z.boolean().default(false),
        omen: z.boolean().default(false),
        against: idSchema.optional(),
      }),
      access: 'holder',
      secret: ({ secret }) => secret,
      run(play, { who, omen, against }) {
        const modifiers = houseModifiers(play.character(who), play.clock.now, 'check')
        if (omen) modifiers.push({ value: play.world.omen, label: word('omen'), secret: true })
        if (against) modifiers.push({ value: -play.character(against).life, label: word('rival'), of: against })
        play.report({ type: 'tries', who })
        check(play, play.character(who), modifiers)
      },
    }),
    groupCheck: command({
      args: z.strictObject({ members: z.array(idSchema) }),
      access: 'gm',
      run(play, { members }) {
        play.each(members, (who) => check(play, play.character(who)))
      },
    }),
    attack: command({
      args: z.strictObject({ who: idSchema, target: idSchema }),
      access: 'holder',
      run(play, { who, target }) {
        attack(play, who, target)
        const current = play.fightOf(who)
        if (current) toy.fight.proceed(play, current)
      },
    }),
    nextRound: command({
      args: z.strictObject({}),
      access: 'gm',
      run(play) {
        play.report({ type: 'round', round: ++theFight(play, undefined).round })
      },
    }),
  },
  quickCheck: {
    args: z.strictObject({}),
    outcomes: ['success'],
    run: () => ({ outcome: 'success', result: {} }),
  },
  events: {
    tries: { as: 'heading', open: [] },
    attacks: { as: 'heading', open: [] },
    round: { as: 'heading' },
    hurt: { as: 'chip', tone: 'bad', open: [], adds: 'damage' },
  },
  grades: { success: 'good', failure: 'bad' },
  orders: { defence: ['dodge', 'parry', 'none'], luck: ['reroll'] },
  nameField: (_kind, _entity, path) => ({ text: path.join('.') }),
  wording: async () => messages,
  reference: async () => ({}),
  example: async () => ({ name: 'Example', characters: [{ sheet: { name: 'Ann' }, notes: 'Owes money.' }] }),
}

/** English, and strict about missing messages. */
export const t = translator('en', await wordingOf('en', toy), (key) => {
  throw new Error(`No message for ${key}`)
})

/** The header of a PNG, which is all that a table reads. `filling` tells one from another. */
export function png(width = 1, height = 1, filling = 0, size = 40): Uint8Array {
  const bytes = new Uint8Array(size).fill(filling)
  bytes.set([0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, 0, 0, 0, 13, 0x49, 0x48, 0x44, 0x52])
  new DataView(bytes.buffer).setUint32(16, width)
  new DataView(bytes.buffer).setUint32(20, height)
  return bytes
}

/** The English wording of the refusal that this throws. */
export function refusalOf(work: () => unknown): string {
  try {
    work()
  } catch (thrown) {
    if (thrown instanceof Refusal) return t(thrown.reason)
    throw thrown
  }
  throw new Error('Nothing was refused')
}

/**
 * A table where Ann and Bob each have a player, someone watches, and the GM has a wolf and a hidden ghost.
 * Without a seed, it rolls only the faces that were `load`ed, and fails on any other roll.
 */
export function evening(sheets: Record<string, object> = {}, seed?: number) {
  const faces: number[] = []
  const loaded: DieSource = (sides) => {
    const face = faces.shift()
    if (face === undefined || face > sides) throw new Error(`Unexpected roll of a d${sides}`)
    return face
  }
  let ticks = 0
  const dice = seed === undefined ? loaded : seededDice(seed)
  const surroundings = { dice, newId: () => `n${++ticks}`, wallClock: () => ++ticks }
  const ledger = withPictures(memoryLedger())
  let table = createCampaign(toy, ledger, surroundings, { name: 'Test' })
  const send = (seat: Id, type: string, args?: unknown) => table.submit(seat, { type, args })
  const gm = (type: string, args?: unknown) => send('gm', type, args)
  const cast = [
    { id: 'ann', name: 'Ann' },
    { id: 'bob', name: 'Bob' },
    { id: 'wolf', name: 'Wolf', template: 'wolf' },
    { id: 'ghost', name: 'Ghost', template: 'wolf', hidden: true },
  ]
  gm('addCharacters', { characters: cast.map((each) => ({ ...each, sheet: sheets[each.id] ?? {} })) })
  const [ann, bob, watcher] = ['ann', 'bob', undefined].map((character) => {
    const seat = table.requestSeat({
      name: character ?? 'watcher',
      role: character ? 'player' : 'spectator',
      character,
    })
    gm('admit', { seat })
    return seat
  })
  const pendings = (seat: Id = 'gm') => entitiesOfKind(new Map(Object.entries(table.view(seat))), 'pending')

  return {
    ...{ ann, bob, watcher, ledger, send, gm, pendings, faces },
    get table() {
      return table
    },
    load: (...next: number[]) => faces.push(...next),
    /** As after a restart: only the ledger is left. */
    reopen() {
      table = new Table(toy, ledger, surroundings)
    },
    hero: (id: Id) => table.entities.get(`character:${id}`) as Hero,
    set: (who: Id, field: string, value: unknown) =>
      gm('editCharacter', { who, edits: [{ path: field.split('.'), value }] }),
    /** Answers the first prompt that the seat has. */
    answer(seat: Id, reply: object = {}) {
      const pending = pendings(seat).find(({ prompts }) => prompts.length > 0)
      return send(seat, 'answer', { pending: pending?.id, prompt: pending?.prompts[0].key, ...reply })
    },
    /** What undo covers, as it is stored. */
    state: () =>
      Object.fromEntries(
        [...ledger.entities()].filter(([key]) =>
          /^(clock|settings|content|world|character|fight|stash|away|groups)/.test(key),
        ),
      ),
  }
}

/** The faces of each roll in a story. */
export function facesIn({ events }: { events: GameEvent[] }): number[] {
  return events.flatMap((event) => ('faces' in event ? (event.faces as number[]) : []))
}

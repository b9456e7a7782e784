import { seededDice } from '../../dice/rolling/sources.ts'
import { contextOf, entitiesOfKind } from '../../engine/entities.ts'
import { Refusal } from '../../engine/words/label.ts'
import { translator } from '../../engine/words/translate.ts'
import { createCampaign } from '../../table/campaign/create.ts'
import { memoryLedger } from '../../table/journal/journal.ts'
import { recap } from '../../table/narration/recap.ts'
import { wordingOf } from '../../table/narration/wording.ts'
import { hitPointsOf } from './health/vitals.ts'
import { game } from './index.ts'
import { characteristics, knowledgeFields } from './sheet/characteristics.ts'

export const french = translator('fr', await wordingOf('fr', game))

/** A sheet in short: scores and gear by name beside any other field. Each piece of gear goes by its entry's id. */
function sheetOf(id, { weapons = [], armour = [], ...given }) {
  const isScore = ([key]) => characteristics.includes(key)
  const fields = Object.entries(given)
  const gear = [...weapons.map((weapon) => [weapon, { weapon }]), ...armour.map((armour) => [armour, { armour }])]
  return {
    name: id,
    ...Object.fromEntries(fields.filter((field) => !isScore(field))),
    characteristics: Object.fromEntries(fields.filter(isScore)),
    belongings: { ...Object.fromEntries(gear), ...given.belongings },
  }
}

/** A real table with these characters. Its dice refuse to roll. */
export function tableWith(characters, settings = {}) {
  let ids = 0
  const dice = () => {
    throw new Error('A die was rolled')
  }
  const surroundings = { dice, newId: () => `id${++ids}`, wallClock: () => 0 }
  const table = createCampaign(game, memoryLedger(), surroundings, { name: 'Test', settings })
  const send = (type, args = {}, seat = 'gm') =>
    table.submit(seat, { type, args }).added.flatMap(({ events }) => events)
  send('addCharacters', {
    characters: Object.entries(characters).map(([id, given]) => ({ id, sheet: sheetOf(id, given) })),
  })
  const sheet = (id) => table.entities.get(`character:${id}`)
  return {
    table,
    send,
    sheet,
    context: () => contextOf(table.entities),
    derived: (id) => game.sheet.derived(sheet(id), contextOf(table.entities)),
    hitPoints: (id) => hitPointsOf(sheet(id)),
    fight: () => entitiesOfKind(table.entities, 'fight')[0],
    start: (one, other) => send('startFight', { sides: { one: [one].flat(), other: [other].flat() } }),
    advance: (seconds) => send('advance', { seconds }),
    edit: (who, path, value) => send('editCharacter', { who, edits: [{ path: path.split('.'), value }] }),
    /** The key of the refusal, without its prefix. */
    refusal(...sent) {
      try {
        send(...sent)
      } catch (thrown) {
        if (thrown instanceof Refusal) return thrown.reason.key.replace('refusal.', '')
        throw thrown
      }
    },
    seat(character) {
      const seat = table.requestSeat({ name: 'Joueuse', role: 'player', character })
      send('admit', { seat })
      return seat
    },
    /** The latest entry that a seat sees, in French with plain spaces. */
    told: (seat = 'gm', format = 'text') =>
      recap(game, french, table.log(seat).entries.slice(-1), { format }).replaceAll('\u00a0', ' '),
  }
}

export const ofType = (events, type) => events.filter((event) => event.type === type)
export const typesOf = (events) => events.map(({ type }) => type)

export function between(seed) {
  const die = seededDice(seed)
  return (lowest, highest) => lowest + die(highest - lowest + 1) - 1
}

/** A random, mostly legal command for this state. */
export function randomCall(entities, die) {
  const pick = (items) => items[die(Math.max(1, items.length)) - 1]
  const maybe = (value) => (die(3) === 1 ? value : undefined)
  const all = entitiesOfKind(entities, 'character')
  const fight = pick(entitiesOfKind(entities, 'fight'))
  const near = fight && die(5) > 1 ? all.filter(({ id }) => id in fight.fighters) : all
  const [actor, target] = [pick(near), pick(near).id]
  const who = actor.id
  const party = [who, target]
  const weapon = maybe(pick([...Object.keys(actor.belongings), 'unarmed']))
  const spell = pick(Object.keys(actor.spells)) ?? 'fireball'
  const mage = pick(all.filter(({ spells }) => Object.keys(spells).length > 0)) ?? actor
  const casting = { who: mage.id, target, spell: pick(Object.keys(mage.spells)) ?? spell, mana: maybe(die(6)) }
  const test = { characteristic: pick(characteristics), difficulty: die(12), modifier: maybe(die(5) - 3) }
  const activity = pick(['resting', 'busy', 'running'])
  const fallen = (pick(all.filter((each) => hitPointsOf(each) === 0)) ?? actor).id
  const having = (field) => pick(all.filter((each) => Object.keys(each[field] ?? {}).length > 0)) ?? actor
  const [afflicted, shaken] = [having('effects'), having('conditions')]

  const anyTime = [
    ['test', { who, ...test, secret: die(6) === 1 }],
    ['test', { who, characteristic: 'knowledge', field: pick(knowledgeFields), difficulty: die(9) }],
    ['groupTest', { party, ...test }],
    ['contest', { who, target, characteristic: test.characteristic }],
    ['insight', { who, outcome: pick(['aid', 'disaster']), note: 'Un schéma [oublié]' }],
    ['addCondition', { who, name: 'Peur' }],
    ['removeCondition', { who: shaken.id, condition: pick(Object.keys(shaken.conditions)) ?? 'none' }],
    ['take', { who, belonging: pick([{ name: 'Sac', weight: die(20) }, { weapon: 'crossbow' }, { armour: 'plate' }]) }],
    ['harm', { who, kind: pick(['lethal', 'nonLethal', 'magic', 'harmful']), amount: die(25) }],
    ['heal', { who: fallen, amount: die(30) }],
    ['addEffect', { who, hazard: pick(['poison', 'venom', 'smoke']) }],
    ['removeEffect', { who: afflicted.id, effect: pick(Object.keys(afflicted.effects)) ?? 'none' }],
    ['holdBreath', { who }],
    ['breathe', { who: having('airless').id }],
    ['tend', { who: fallen }],
    ['grantPoints', { party, amount: die(3) }],
    ['strike', { who, target, weapon }],
    ...(die(8) === 1 ? [['declareDead', { who: fallen }]] : []),
  ]
  const [first, second] = [0, 1].map((parity) => all.filter((_each, index) => index % 2 === parity && die(4) > 1))
  const peace = [
    [
      'startFight',
      { sides: { party: first.map(({ id }) => id), foes: second.map(({ id }) => id) }, keepHidden: die(2) === 1 },
    ],
    ['advance', { seconds: pick([10, 60, 600, 3600, 8 * 3600, 7 * 86_400]) }],
    [
      entities.get('clock').destination === null ? 'advance' : 'resumeTime',
      entities.get('clock').destination === null ? { seconds: 30 } : {},
    ],
    ['cast', { ...casting, difficulty: maybe(die(15)) }],
    ['wield', { who, weapon: weapon ?? 'unarmed' }],
    [
      'spendPoint',
      { who: (all.find(({ experience }) => experience > 0) ?? actor).id, characteristic: test.characteristic },
    ],
    ['setActivity', { who, activity }],
    ['setPartyActivity', { party, activity }],
  ]
  const war = [
    ['declare', { who, target, weapon, others: maybe([pick(near).id]) }],
    ['declare', { action: 'spell', ...casting }],
    ['declare', { who, action: pick(['flee', 'other']), text: maybe('Renverse la table') }],
    ['playTurn', { fight: fight?.id }],
    ['playTurn', { fight: fight?.id, ask: true }],
    ['spreadOut', { fight: fight?.id }],
    ['setPursuit', { who, pursues: die(2) === 1 }],
    ['setModifier', { who, modifier: die(13) - 9 }],
    [pick(['forecast', 'forecast', 'playOut', 'endFight']), { fight: fight?.id }],
  ]
  const [type, args] = pick(die(3) === 1 ? anyTime : fight ? war : peace)
  return { type, args: JSON.parse(JSON.stringify(args)) }
}

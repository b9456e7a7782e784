import { seededDice } from '../../dice/rolling/sources.ts'
import { entitiesOfKind } from '../../engine/entities.ts'
import { recap } from '../../table/narration/recap.ts'
import { call, chanceFrom, gathered, type Setup, testKit } from '../testing.ts'
import { hitPointsOf } from './health/vitals.ts'
import { game } from './index.ts'
import { characteristics, knowledgeFields } from './sheet/characteristics.ts'

const { fr, en, testTable } = await testKit(game)

export { en, fr }

/** A sheet in short: scores and gear by name beside any other field. Each piece of gear goes by its entry's id. */
function sheetOf({ weapons = [], armour = [], ...given }) {
  const gear = [...weapons.map((weapon) => [weapon, { weapon }]), ...armour.map((armour) => [armour, { armour }])]
  const belongings = { ...Object.fromEntries(gear), ...given.belongings }
  return { ...gathered(given, 'characteristics', characteristics), belongings }
}

/** Any roll fails the test, and a choice opens a prompt. */
export function tableOf(characters, setup?: Setup) {
  const sheets = Object.entries(characters).map(([id, given]) => [id, sheetOf(given)])
  const t = testTable(Object.fromEntries(sheets), { alwaysLive: true, ...setup })
  return Object.assign(t, {
    hitPoints: (id) => hitPointsOf(t.sheet(id)),
    /** The latest entry that a seat sees, in French with plain spaces. */
    told: (seat = 'gm', format = 'text') =>
      recap(game, fr, t.table.log(seat).entries.slice(-1), { format }).replaceAll('\u00a0', ' '),
  })
}

export function between(seed) {
  const die = seededDice(seed)
  return (lowest, highest) => lowest + die(highest - lowest + 1) - 1
}

/** A random, mostly legal command for this state. */
export function randomCall(entities, die) {
  const { pick, maybe } = chanceFrom(die)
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
    entities.get('clock').destination === null ? ['advance', { seconds: 30 }] : ['resumeTime', {}],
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
  return call(...pick(die(3) === 1 ? anyTime : fight ? war : peace))
}

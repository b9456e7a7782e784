import { keysOf } from '../../../engine/data.ts'
import type { Cell, RuleGrid } from '../../../engine/formats/paper.ts'
import { entryRows, none, range } from '../../../engine/formats/paper.ts'
import { duration } from '../../../engine/time/calendar.ts'
import { signed } from '../../../engine/words/translate.ts'
import { herbList, remedyList } from '../gear/wares.ts'
import { ailmentList } from '../health/ailment-list.ts'
import { fullCareTime, gravity, sprigsToBrew } from '../health/care.ts'
import { marchFatigue, segmentPenalties } from '../health/fatigue.ts'
import { type DamageTable, freshWound, harmOf, locationOf } from '../health/wounds.ts'
import { grounds, paces, woundGrades } from '../sheet/sheet.ts'
import { calendar, secondsIn } from '../time/calendar.ts'
import { shortfalls } from '../time/provisions.ts'
import { word } from '../words.ts'
import { type Context, dice, runs, table, words } from './cells.ts'

function woundAt(kind: DamageTable, total: number): Cell {
  const wound = harmOf(kind, total)?.wound
  return wound ? word(`paper.wound.${wound}`) : none
}

function harmAt(total: number): Cell[] {
  const { endurance, life = 0 } = harmOf('lethal', total) ?? {}
  const wounds = [woundAt('lethal', total), woundAt('nonLethal', total)]
  if (endurance === 'all') return [...wounds, word('paper.allEndurance'), word('paper.criticalLoss', { life })]
  return [...wounds, endurance ? dice(endurance) : none, life || none]
}

function entityHarmAt(total: number): Cell[] {
  const endurance = harmOf('lethal', total)?.endurance
  return [endurance === 'all' ? word('paper.entityLoss') : endurance ? dice(endurance) : none]
}

function damage(): RuleGrid[] {
  const byTotal = (cellsAt: (total: number) => Cell[]): Cell[][] =>
    runs(range(0, 20), cellsAt, { below: true, above: true })
  const locations = (kind: 'person' | 'creature'): Cell[][] =>
    runs(range(1, 20), (face) => [word(`location.${locationOf(kind, face)}`)])
  const head = words('paper.total', 'paper.lethal', 'paper.nonLethal', 'field.endurance', 'paper.lethalLife')
  return [
    table('RDD-41', 'damage', byTotal(harmAt), { head, onScreen: true }),
    table('RDD-41', 'entityDamage', byTotal(entityHarmAt), { head: words('paper.total', 'field.endurance') }),
    table('RDD-41', 'locations', locations('person'), { onScreen: true }),
    table('RDD-41', 'creatureLocations', locations('creature')),
  ]
}

function fatigue(): RuleGrid[] {
  const penalties = runs(range(1, 12), (segment) => [signed(segmentPenalties[segment - 1] ?? 0)])
  const marches = grounds.map((ground) => [
    word(`ground.${ground}`),
    ...paces.map((pace) => marchFatigue[ground][pace] ?? none),
  ])
  return [
    table('RDD-44', 'fatigue', penalties, { head: words('paper.segment', 'field.penalty') }),
    table('RDD-44', 'march', marches, { head: ['km', ...paces], onScreen: true }),
  ]
}

function ailments(context: Context): RuleGrid {
  const rows = entryRows(context, ailmentList, (ailment) => {
    const { malignity, damage: count, sides, harms, difficulty, remedies } = ailment
    const list = Object.entries(remedies).map(([remedy, bonus]) =>
      word('paper.valued', { name: remedyList.label(context, remedy), value: signed(bonus) }),
    )
    const harm = word('paper.valued', {
      name: word(`field.${harms}`),
      value: `−${sides ? dice({ count, sides }) : count}`,
    })
    return [malignity, duration(calendar, secondsIn(ailment)), harm, signed(difficulty), { list }]
  })
  const head = words(
    'field.name',
    'field.malignity',
    'field.period',
    'field.damage',
    'field.difficulty',
    'content.remedy',
  )
  return table('RDD-57', 'ailments', rows, { head, wide: true })
}

export function healthTables(context: Context): RuleGrid[] {
  const care = woundGrades.map((grade) => [
    word(`paper.wound.${grade}`),
    signed(-gravity[grade]),
    gravity[grade],
    duration(calendar, fullCareTime(freshWound(grade, null))),
  ])
  const careHead = words('field.grade', 'field.difficulty', 'paper.careNeeds', 'field.fullCare')
  const herbs = entryRows(context, herbList, ({ level, price }) => [level, sprigsToBrew(level), price])
  const privations = keysOf(shortfalls).map((supply) => [word(`item.${supply}`), ...shortfalls[supply]])
  const rations = [word('paper.ration'), '> ½', '≤ ½', word('paper.nextToNothing')]
  return [
    ...damage(),
    ...fatigue(),
    table('RDD-53', 'care', care, { head: careHead, onScreen: true }),
    table('RDD-54', 'herbs', herbs, { head: words('field.name', 'field.level', 'paper.sprigs', 'paper.price') }),
    ailments(context),
    table('RDD-65', 'privations', privations, { head: rations, onScreen: context.settings.provisions }),
  ]
}

import { keysOf } from '../../../engine/data.ts'
import type { Cell, Grid } from '../../../engine/formats/paper.ts'
import { box, none, withRoom } from '../../../engine/formats/paper.ts'
import { signed } from '../../../engine/words/translate.ts'
import { damageOf, nameOf, potionName } from '../gear/belongings.ts'
import { inPackingOrder } from '../gear/containers.ts'
import { afflictionName } from '../health/ailments.ts'
import { segmentPenalties, segmentsOf } from '../health/fatigue.ts'
import { markName } from '../magic/marks/mark-lists.ts'
import { reservesOn } from '../magic/spells/reserves.ts'
import { spellName, spellOf } from '../magic/spells/spells.ts'
import { paths } from '../magic/state.ts'
import { entityLevel, isEntity, loadOf, maxima, woundsOf } from '../sheet/body.ts'
import { characteristics, creatureCharacteristics, derive, derivedCharacteristics } from '../sheet/characteristics.ts'
import { allSkills, masteryOf } from '../sheet/own-skills.ts'
import { type Character, type Creature, type Person, woundGrades, woundSlots } from '../sheet/sheet.ts'
import { families } from '../sheet/skills.ts'
import { type Key, type KeyIn, word } from '../words.ts'
import { type Context, rangesOf, spellHead, spellRow, words } from './cells.ts'

/** Nobody, for a blank sheet. */
type Maybe<T = Person> = T | undefined

const grid = (title: Key, rows: Cell[][], head?: Cell[]): Grid => ({
  title: word(title),
  rows,
  ...(head && { head }),
})
const unlessEmpty = (listed: Grid): Grid[] => (listed.rows.length > 0 ? [listed] : [])
const line = (field: KeyIn<'field'>, value: Maybe<Cell>): Cell[] => [word(`field.${field}`), value ?? '']

function identity(person: Maybe): Grid {
  return grid('paper.identity', [
    line('birthHour', person && word(`sign.${person.birthHour}`)),
    ...(['age', 'height', 'weight', 'beauty'] as const).map((field) => line(field, person?.[field])),
    line('handedness', person && word(`paper.hand.${person.handedness}`)),
    line('highDreamer', box(person?.highDreamer)),
  ])
}

function scores(person: Maybe): Grid[] {
  const derived = person && derive(person.characteristics)
  const waiting: Partial<Record<string, number>> = person?.unassignedXp ?? {}
  const rows = [
    ...characteristics.map((id) => [word(`score.${id}`), person?.characteristics[id] ?? '', person?.xp[id] || '']),
    ...derivedCharacteristics.map((id) => [word(`score.${id}`), derived?.[id] ?? '', waiting[id] || '']),
  ]
  return [
    grid('field.characteristics', rows, words('', 'field.value', 'paper.xp')),
    grid('paper.thresholds', [
      line('damageBonus', derived && signed(derived.damageBonus)),
      ...(['constitutionThreshold', 'sustenance', 'encumbrance'] as const).map((name) => [
        word(`derived.${name}`),
        derived?.[name] ?? '',
      ]),
      line('encumbrance', person && loadOf(person)),
      line('naturalProtection', person?.naturalProtection),
    ]),
  ]
}

/** A skill that is still at its base is left blank, as on paper. */
function skills(person: Maybe, context: Context): Grid[] {
  return keysOf(families).map((family) => {
    const { base } = families[family]
    const rows = allSkills(context, person)
      .filter((skill) => skill.family === family)
      .map((skill) => {
        const { level = base, xp, archetype } = person ? masteryOf(person, skill) : {}
        return [skill.label, level === base ? '' : signed(level), xp || '', archetype ? signed(archetype) : '']
      })
    const title = word('paper.family', { family: word(`family.${family}`), base: signed(base) })
    return { title, head: words('', 'paper.level', 'paper.xp', 'paper.archetypeLevel'), rows }
  })
}

function health(character: Maybe<Character>, context: Context): Grid[] {
  const gauge = (vital: 'life' | 'endurance'): Cell[] =>
    line(vital, character && `${character[vital]} / ${maxima(character)[vital]}`)
  if (character && isEntity(character)) return [grid('paper.health', [gauge('endurance')])]
  const slots = woundGrades.map((grade) => [
    word('wound.named', { grade }),
    { boxes: woundSlots[grade], ticked: character ? woundsOf(character, grade).length : 0 },
  ])
  const ailments = Object.entries(character?.ailments ?? {}).map(([id, affliction]) =>
    line('ailing', afflictionName(context, id, affliction)),
  )
  const wounds =
    character &&
    Object.values(character.wounds).map(({ grade, location, age, firstAid, fullCare, careBonus, herbBonus }) => [
      { list: [word(`paper.wound.${grade}`), ...(location ? [word(`location.${location}`)] : [])] },
      age,
      { boxes: 2, ticked: Number(firstAid) + Number(fullCare) },
      signed((careBonus ?? 0) + (herbBonus ?? 0)),
    ])
  return [
    grid('paper.health', [gauge('life'), gauge('endurance'), ...slots, ...ailments]),
    grid('field.wounds', withRoom(wounds, 4, 4), words('field.location', 'units.day', 'paper.cared', 'field.bonus')),
  ]
}

/** RDD-44: a line for each penalty. A blank sheet has the boxes of the highest endurance at creation. */
function fatigue(person: Maybe): Grid {
  const segments = segmentsOf(person ? maxima(person).endurance : 30)
  let left = person?.fatigue ?? 0
  const rows = [...new Set(segmentPenalties)].map((penalty) => {
    const boxes = segments.reduce((total, count, index) => total + (segmentPenalties[index] === penalty ? count : 0), 0)
    const ticked = Math.min(left, boxes)
    left -= ticked
    return [signed(penalty), { boxes, ticked }]
  })
  return grid('field.fatigue', rows)
}

function counters(person: Maybe): Grid {
  const names = [
    'morale',
    'exaltation',
    'dissolution',
    'luckPoints',
    'destiny',
    'dreamPoints',
    'dreamThreshold',
    'stress',
    'freeXp',
    'drunkenness',
  ] as const
  return grid(
    'paper.counters',
    names.map((name) => line(name, person?.[name])),
  )
}

function arms(person: Maybe): Grid[] {
  const weapons =
    person &&
    Object.values(person.weapons).map((weapon) => [
      nameOf('weapon', weapon),
      damageOf(weapon),
      weapon.resistance ?? none,
      rangesOf(weapon),
    ])
  const suits =
    person &&
    [person.armour ?? [], Object.values(person.spareArmour)].flat().map((suit) => {
      const { protection, degraded, penalty, wear } = suit
      const worn = `1d${protection}${degraded > 1 ? signed(1 - degraded) : ''}`
      return [nameOf('armour', suit), degraded === 0 ? protection : worn, signed(penalty), wear]
    })
  return [
    grid(
      'field.weapons',
      withRoom(weapons, 5, 4),
      words('field.name', 'field.damageBonus', 'paper.resistance', 'paper.ranges'),
    ),
    grid('field.armour', withRoom(suits, 2, 4), words('field.name', 'paper.protection', 'field.penalty', 'paper.wear')),
  ]
}

function pack(character: Maybe<Character>): Grid {
  const potions = character?.kind === 'person' ? Object.values(character.potions) : []
  const rows = character && [
    ...inPackingOrder(character.items).map(([, item]) => [nameOf('item', item), item.quantity, item.encumbrance || '']),
    ...potions.map((potion) => [
      word('paper.valued', { name: potionName(potion), value: signed(potion.bonus) }),
      1,
      '',
    ]),
  ]
  return grid('field.items', withRoom(rows, 14, 3), words('field.name', 'field.quantity', 'paper.encumbrance'))
}

/** Experience kept for spells, spells in reserve, and cell bonuses. */
function dreamNotes(person: Person, context: Context): Cell[][] {
  const xp = paths.flatMap((path) => {
    const points = person.spellXp[path]
    return points ? [[{ list: [word('field.spellXp'), word(`skill.${path}`)] }, points]] : []
  })
  const reserves = Object.keys(person.halfDream.reserves).flatMap((cell) =>
    reservesOn(person, cell).map(({ spell }) => [
      word('event.reserved', { where: cell }),
      spellName(context, person, spell),
    ]),
  )
  const bonuses = Object.entries(person.spells).flatMap(([id, known]) => {
    const list = Object.entries(known.bonuses).map(([cell, bonus]) => word('event.cellBonus', { cell, bonus }))
    return list.length > 0 ? [[spellName(context, person, id), { list }]] : []
  })
  return [...xp, ...reserves, ...bonuses]
}

function magic(person: Maybe, context: Context): Grid[] {
  const marks = Object.values(person?.marks ?? {}).map((mark) => [
    markName(mark),
    [...(mark.modifier ? [signed(mark.modifier)] : []), ...(mark.cells ?? [])].join(', '),
  ])
  if (person && !person.highDreamer) return unlessEmpty(grid('field.marks', marks))
  const spells =
    person &&
    Object.keys(person.spells).flatMap((id) => {
      const spell = spellOf(context, person, id)
      return spell ? [spellRow(spellName(context, person, id), spell)] : []
    })
  return [
    grid('field.spells', withRoom(spells, 8, 5), spellHead),
    grid('field.halfDream', [
      line('cell', person?.halfDream.cell ?? ''),
      line('repression', person?.halfDream.repression),
      ...withRoom(person && dreamNotes(person, context), 3),
    ]),
    grid('field.marks', withRoom(person && marks, 3, 2)),
  ]
}

function creatureFigures(creature: Creature): Grid[] {
  const rated = isEntity(creature) ? (['size', 'dream'] as const) : creatureCharacteristics
  const skills = Object.values(creature.skills).map((skill) => [
    nameOf('skill', skill),
    skill.score,
    signed(skill.level),
    skill.damage === null ? none : signed(skill.damage + creature.damageBonus),
  ])
  return [
    grid('field.characteristics', [
      line('nature', word(`nature.${creature.nature}`)),
      ...rated.map((id) => [word(`score.${id}`), creature.characteristics[id]]),
      ...(isEntity(creature) ? [line('level', signed(entityLevel(creature)))] : []),
      ...(['damageBonus', 'naturalProtection', 'speed'] as const).map((field) => line(field, creature[field])),
    ]),
    ...unlessEmpty(
      grid('field.skills', skills, words('field.name', 'field.value', 'paper.level', 'field.damageBonus')),
    ),
  ]
}

export function sheet(character: Maybe<Character>, context: Context): Grid[] {
  const tasks = Object.values(character?.tasks ?? {}).map(({ name, points, target }) => [name, `${points} / ${target}`])
  const belongings = [pack(character), ...unlessEmpty(grid('field.tasks', tasks))]
  if (character?.kind === 'creature')
    return [...creatureFigures(character), ...health(character, context), ...belongings]
  return [
    identity(character),
    ...scores(character),
    ...skills(character, context),
    counters(character),
    ...health(character, context),
    fatigue(character),
    ...arms(character),
    ...belongings,
    ...magic(character, context),
  ]
}

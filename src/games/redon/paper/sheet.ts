import { keysOf } from '../../../engine/data.ts'
import type { Cell, Grid } from '../../../engine/formats/paper.ts'
import { box, withRoom } from '../../../engine/formats/paper.ts'
import type { ContentList } from '../../../engine/rules/content.ts'
import type { Label } from '../../../engine/words/label.ts'
import { figure, signed } from '../../../engine/words/translate.ts'
import { total } from '../checks/modifiers.ts'
import { skillScore } from '../checks/skills.ts'
import { weapons } from '../content/arms.ts'
import { afflictions, spells } from '../content/magic.ts'
import { degrees, professions, races, skills } from '../content/people.ts'
import { moves, sequences } from '../content/techniques.ts'
import { cadenceText } from '../fight/cadence.ts'
import { thingLabel } from '../gear/goods.ts'
import { derived } from '../sheet/derived.ts'
import { qualities } from '../sheet/qualities.ts'
import { effective, woundName } from '../sheet/scores.ts'
import { type Character, causes } from '../sheet/sheet.ts'
import { linesOf } from '../sheet/weapon-lines.ts'
import type { Context } from '../types.ts'
import { type In, word } from '../words.ts'
import { percent, words } from './cells.ts'

type Maybe = Character | undefined

function named(cells: Partial<Record<In<'field'>, Cell | null>>): Cell[][] {
  return keysOf(cells).map((key) => [word(`field.${key}`), cells[key] ?? ''])
}

function identity(character: Maybe, context: Context): Grid {
  const { race, profession, level, experience, sex, age, alignment, heightCm, weightKg } = character ?? {}
  const rows = named({
    race: race && races.label(context, race),
    profession: profession && professions.label(context, profession),
    level,
    experience,
    sex,
    age,
    alignment,
    heightCm,
    weightKg,
    favouredHand: character && word('paper.hand', { hand: character.favouredHand, both: character.ambidexterity }),
  })
  return { title: word('paper.identity'), rows }
}

function scores(character: Maybe, context: Context): Grid[] {
  const figures = character && derived(character, context)
  const line = (name: In<'derived'>, write: (value: number) => Cell = figure): Cell[] => [
    word(`derived.${name}`),
    figures ? write(figures[name]) : '',
  ]
  const lines = character && linesOf(context, character)
  return [
    {
      title: word('field.qualities'),
      head: words('', 'paper.base', 'paper.current'),
      rows: qualities.map((quality) => [
        word(`quality.${quality}`),
        ...(character ? [character.qualities[quality], effective(context, character, quality)] : ['', '']),
      ]),
    },
    {
      title: word('paper.effects'),
      rows: [
        line('save'),
        line('doors'),
        line('speed'),
        line('poison', signed),
        line('lifeDie', signed),
        ...(['bars', 'systemShock', 'resurrection'] as const).map((name) => line(name, percent)),
      ],
    },
    {
      title: word('paper.combat'),
      rows: [
        ...named({ attack: character?.attack, parry: character?.parry }),
        ...[line('dodge'), line('cadence', cadenceText), line('initiative', signed), line('impact', signed)],
        line('protection'),
        ...named({ naturalProtection: character?.naturalProtection, helmet: box(character?.helmet) }),
      ],
    },
    {
      title: word('content.weapon'),
      head: words('', 'paper.impact', 'paper.attack', 'paper.parry'),
      rows: withRoom(
        lines?.map(({ name, impact, attacks, parry }) => [name, impact, attacks.map(figure).join('/'), parry ?? '—']),
        5,
        4,
      ),
    },
  ]
}

function troubles(character: Character, context: Context): Label[] {
  return [
    ...(character.dead ? [word('field.dead')] : character.unconscious ? [word('field.unconscious')] : []),
    ...Object.values(character.wounds).map(woundName),
    ...Object.keys(character.arrows).map(() => word('modifier.arrow')),
    ...Object.keys(character.afflictions).map((id) => afflictions.label(context, id)),
    ...keysOf(character.conditions).map((condition) => word(`condition.${condition}`)),
    ...Object.values(character.modifiers).map(({ name, value, on }) => ({
      list: [{ text: `${name} ${signed(value)}` }, word(`quality.${on}`)],
    })),
  ]
}

function health(character: Maybe, context: Context): Grid[] {
  const { baseLife, life, scars, astralEnergy, karma } = character ?? {}
  const sapped = causes.map((cause) => [
    word('paper.temporary', { cause: word(`field.${cause}`) }),
    character?.temporaryDamage[cause] || '',
  ])
  const rows = [...named({ baseLife, life }), ...sapped, ...named({ scars, astralEnergy, karma })]
  return [
    { title: word('paper.health'), rows },
    {
      title: word('field.conditions'),
      rows: withRoom(character && troubles(character, context).map((each) => [each]), 5, 1),
    },
  ]
}

function skillRows(character: Character, context: Context): Cell[][] {
  return Object.entries(character.skills).map(([id, { degree, subject }]) => {
    const name = skills.label(context, id)
    const score = skills.get(context, id) && skillScore(context, character, id)
    return [
      subject ? { list: [name, { text: subject }] } : name,
      degrees[degree - 1] ?? '',
      score ? (score.percent ? percent(total(score)) : total(score)) : '',
    ]
  })
}

function learning(character: Maybe, context: Context): Grid[] {
  const { training } = character ?? {}
  const names = (list: ContentList, ids: string[]): Cell[][] => ids.map((id) => [list.label(context, id)])
  const known = training && [
    ...(['fencer', 'sumorian', 'kunTo'] as const).filter((art) => training[art]).map((art) => [word(`field.${art}`)]),
    ...names(moves, training.moves),
    ...names(sequences, training.sequences),
    ...names(weapons, training.specialities),
  ]
  return [
    {
      title: word('field.skills'),
      head: words('', 'field.degree', 'paper.score'),
      rows: withRoom(character && skillRows(character, context), 10, 3),
    },
    { title: word('field.training'), rows: withRoom(known, 6, 1) },
    { title: word('field.spells'), rows: withRoom(character && names(spells, character.spells), 5, 1) },
  ]
}

function belongings(character: Maybe, context: Context): Grid {
  const inUse: unknown[] = Object.values(character?.equipped ?? {})
  const rows = Object.entries(character?.belongings ?? {}).map(([id, thing]) => [
    thingLabel(context, thing),
    thing.count,
    box(inUse.includes(id)),
  ])
  return {
    title: word('field.belongings'),
    head: words('', 'field.count', 'paper.inUse'),
    rows: withRoom(character && rows, 10, 3),
  }
}

export function sheet(character: Maybe, context: Context): Grid[] {
  return [identity, scores, health, learning, belongings].flatMap((part) => part(character, context))
}

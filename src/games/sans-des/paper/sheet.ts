import { keysOf } from '../../../engine/data.ts'
import type { Cell, Grid } from '../../../engine/formats/paper.ts'
import { entryRows, gridIfAny, words } from '../../../engine/formats/paper.ts'
import type { Label } from '../../../engine/words/label.ts'
import { signed } from '../../../engine/words/translate.ts'
import { speltAfter } from '../checks/working.ts'
import { armours } from '../content/arms.ts'
import { spells } from '../content/spells.ts'
import { skills } from '../content/tables.ts'
import { belongingLabel, weightOf } from '../gear/gear.ts'
import { attackWith } from '../health/damage.ts'
import { effectLabel } from '../health/hazards.ts'
import { healthOf, maxHitPoints } from '../health/vitals.ts'
import { spellsKnown } from '../magic/spells.ts'
import { bodyFigures, type Figure, fightFigures, workingsOf } from '../sheet/arithmetic.ts'
import { groups } from '../sheet/characteristics.ts'
import { attacksOf, type Profile, profileOf, scoreOf, scoreTerms } from '../sheet/profile.ts'
import type { Character } from '../sheet/sheet.ts'
import { byId } from '../sheet/sheet.ts'
import type { Context } from '../types.ts'
import { type Key, word } from '../words.ts'

/** More than most characters have hit points. */
const blankBoxes = 40

function scoreGrids(profile: Profile | undefined): Grid[] {
  return keysOf(groups).map((group) => ({
    title: word(`group.${group}`),
    rows: groups[group].map((id) => {
      if (!profile) return [word(`score.${id}`), '']
      const [score, terms] = [profile.character.characteristics[id], scoreTerms(profile, id).slice(1)]
      const sum = speltAfter({ text: String(score) }, terms)
      const counted = word('paper.counted', { sum, total: scoreOf(profile, id) })
      return [word(`score.${id}`), terms.length > 0 ? counted : score]
    }),
  }))
}

function figureGrids(context: Context, character: Character | undefined): Grid[] {
  const workings = character && workingsOf(context, character)
  const row = (name: Figure): Cell[] =>
    workings ? [word(`figure.${name}`), workings[name]] : [word(`formula.${name}`), '']
  return [
    { title: word('paper.fight'), rows: fightFigures.map(row) },
    { title: word('paper.body'), rows: bodyFigures.map(row) },
  ]
}

function stateGrid(context: Context, character: Character | undefined): Grid {
  const boxes = character ? maxHitPoints(character) : blankBoxes
  const listed = (field: 'effects' | 'conditions', list: Label[] | undefined): Cell[][] =>
    list?.length === 0 ? [] : [[word(`field.${field}`), list ? { list } : '']]
  const health = character && healthOf(character)
  const flags = character && [
    ...(health === 'unconscious' || health === 'dying' || health === 'dead' ? [word(`paper.${health}`)] : []),
    ...(['exhausted', 'airless', 'tended'] as const).flatMap((field) =>
      character[field] ? word(`field.${field}`) : [],
    ),
  ]
  return {
    title: word('paper.state'),
    rows: [
      [word('field.wounds'), { boxes, ticked: character?.wounds ?? 0 }],
      [word('field.bruises'), { boxes, ticked: character?.bruises ?? 0 }],
      ...(flags?.length ? [[{ list: flags }, '']] : []),
      ...listed('effects', character && byId(character.effects).map(([, each]) => effectLabel(context, each))),
      ...listed('conditions', character && byId(character.conditions).map(([, { name }]) => ({ text: name }))),
      [word('field.experience'), character?.experience ?? ''],
    ],
  }
}

function gearGrids(context: Context, profile: Profile | undefined): Grid[] {
  const arms = profile?.arms.map((arm) => {
    const { kind, means, sum, raw } = attackWith(context, profile, arm, 0)
    return [means, word('paper.blow', { sum, raw, kind }), attacksOf(profile, arm)]
  })
  const belongings =
    profile &&
    byId(profile.character.belongings).map(([, each]) => {
      const armour = each.armour && !each.stowed && armours.get(context, each.armour)
      const name = word('sum.counted', { means: belongingLabel(context, each), count: each.count })
      return [name, armour ? signed(armour.bonus) : '', Math.round(weightOf(context, each) * each.count * 1000) / 1000]
    })
  return [
    ...gridIfAny(word('content.weapon'), words<Key>('paper.damage', 'paper.attacks'), arms, 4),
    ...gridIfAny(word('field.belongings'), words<Key>('paper.armourClass', 'paper.kg'), belongings, 12),
  ]
}

function loreGrids(context: Context, character: Character | undefined): Grid[] {
  const known =
    character &&
    spellsKnown(context, character).map(({ id, spell: { kind, cost, power } }) => [
      spells.label(context, id),
      word(`spellKind.${kind}`),
      cost ?? word('paper.upTo', { most: character.characteristics.intelligence }),
      power ?? word('paper.plusMana', { intelligence: character.characteristics.intelligence }),
    ])
  const learnt = character
    ? byId(character.skills).map(([id, bonus]) => [skills.label(context, id), signed(bonus)])
    : entryRows(context, skills, () => [''])
  return [
    ...gridIfAny(word('field.spells'), words<Key>('content.spell.kind', 'paper.mana', 'modifier.power'), known, 6),
    ...(learnt.length > 0 ? [{ title: word('field.skills'), rows: learnt }] : []),
  ]
}

function storyGrids(character: Character | undefined): Grid[] {
  const insights =
    character && byId(character.insights).map(([, { outcome, note }]) => [word('paper.insight', { outcome, note })])
  const story: Cell[][] = character
    ? [
        ...(character.people ? [[word('paper.people', { people: character.people })]] : []),
        ...(character.background ? [[{ text: character.background }]] : []),
      ]
    : [[word('paper.people', { people: '' })], [''], [''], [''], ['']]
  return [
    { title: word('field.insights'), rows: insights ?? [[''], ['']], wide: true },
    { title: word('field.background'), rows: story, wide: true },
  ].filter(({ rows }) => rows.length > 0)
}

/** SAN-31: every figure comes with its arithmetic, so that the readers of a forum can check it. */
export function sheet(character: Character | undefined, context: Context): Grid[] {
  const profile = character && profileOf(context, character)
  return [
    ...scoreGrids(profile),
    ...figureGrids(context, character),
    stateGrid(context, character),
    ...gearGrids(context, profile),
    ...loreGrids(context, character),
    ...storyGrids(character),
  ]
}

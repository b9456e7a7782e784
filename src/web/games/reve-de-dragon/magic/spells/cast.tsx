import { own } from '../../../../../engine/data.ts'
import type { Id } from '../../../../../engine/state.ts'
import { potionName } from '../../../../../games/reve-de-dragon/gear/belongings.ts'
import { powerOf } from '../../../../../games/reve-de-dragon/health/potion-figures.ts'
import { potionFault } from '../../../../../games/reve-de-dragon/health/potions.ts'
import { cellName } from '../../../../../games/reve-de-dragon/magic/dreamlands/cell-names.ts'
import { barOn, holdsManyReserves } from '../../../../../games/reve-de-dragon/magic/marks/mark-effects.ts'
import { markName } from '../../../../../games/reve-de-dragon/magic/marks/mark-lists.ts'
import { bestPath } from '../../../../../games/reve-de-dragon/magic/points.ts'
import { castingCells, planCasting } from '../../../../../games/reve-de-dragon/magic/spells/casting.ts'
import { pathsOf, spellName, usualDifficulty } from '../../../../../games/reve-de-dragon/magic/spells/spells.ts'
import type { Spell } from '../../../../../games/reve-de-dragon/magic/state.ts'
import type { Person } from '../../../../../games/reve-de-dragon/sheet/sheet.ts'
import { type FieldList, field } from '../../../../core/forms/fields.ts'
import { unlessRefused } from '../../../../core/odds.ts'
import { living } from '../../../../core/people.ts'
import { capitalised } from '../../../../core/text.ts'
import { CheckOdds } from '../../checks/odds.tsx'
import { circumstancesField } from '../../fields.ts'
import { potionFigures } from '../../health/potion-terms.ts'
import { byStrength } from '../../health/potions.tsx'
import { whyNoMagic } from '../../obstacles.ts'
import type { Action, Args, Table } from '../../table.ts'
import type { Translator } from '../words.ts'
import { isBrief } from './effect.tsx'
import { pathField } from './path-field.ts'
import { spellTerms } from './terms.ts'

export function castAction(table: Table, t: Translator, person: Person, id: Id, spell: Spell): Action {
  const places = castingCells(person, spell).filter((cell) => cell !== null)
  const cells = places.map((value) => ({ value, label: t(cellName(table, value)) }))
  const potions = Object.entries(person.potions)
    .filter(([, potion]) => !potionFault(potion, spell.onPotion))
    .sort(([, a], [, b]) => (spell.onPotion === 'fix' ? byStrength(a, b) : b.bonus - a.bonus))
    .map(([value, potion]) => ({ value, label: `${t(potionName(potion))} · ${potionFigures(t, potion)}` }))
  const paths = pathsOf(spell)
  const bar = barOn(person, 'casting')
  const condition = own(table.content.houseConditions, spell.condition)?.entry?.name
  const fields: FieldList<keyof Args['cast']> = [
    paths.length > 1 && pathField(t, person, paths, bestPath(person, paths)),
    spell.variableCost &&
      field.number('points', t('field.dreamPoints'), { min: spell.cost, max: person.dreamPoints, value: spell.cost }),
    spell.difficulty === null &&
      field.number('difficulty', t('modifier.difficulty'), { min: -30, max: 0, value: usualDifficulty }),
    spell.annuls &&
      field.number('thresholdCost', capitalised(t('field.thresholdCost')), { min: 0, max: 100, value: 0 }),
    places.some((cell) => cell !== person.halfDream.cell) && field.choice('from', t('rdd.dream.from'), cells),
    spell.onPotion !== null &&
      field.choice('potion', t('rdd.potion'), potions, { value: potions[0]?.value, none: t('rdd.potion.other') }),
    spell.onPotion === null &&
      field.choice('target', t('rdd.target'), living(table), {
        none: t('rdd.nobody'),
        hint: condition && t('rdd.dream.condition', { condition }),
      }),
    circumstancesField(t),
    !spell.ritual && places.length > 0 && field.flag('reserve', t('rdd.dream.reserve')),
  ]
  return {
    id: 'cast',
    pane: 'dream',
    label: t(spellName(table, person, id)),
    help: [spellTerms(table, t, spell), spell.range, spell.duration, isBrief(spell.effect) && spell.effect]
      .filter(Boolean)
      .join(' · '),
    rule: 'RDD-61',
    submit: t('rdd.dream.cast'),
    args: { who: person.id, spell: id },
    disabled:
      whyNoMagic(table, t, person) ??
      (bar && t('rdd.dream.barred', { name: markName(bar) })) ??
      (person.dreamPoints < spell.cost && t('rdd.why.dreamPoints')),
    obstacle({ points = spell.cost, reserve, from = places[0] }) {
      const needed = points + (reserve ? 1 : 0)
      if (needed > person.dreamPoints) return t('refusal.tooFewToCast', { name: person.name, needed })
      return reserve && from && own(person.halfDream.reserves, from) && !holdsManyReserves(person, from)
        ? t('refusal.reserveTaken', { cell: from })
        : undefined
    },
    fields,
    preview(values) {
      const plan = unlessRefused(() => planCasting(table, person, { ...values, spell: id }))
      const potion = spell.onPotion === 'enchant' ? own(person.potions, values.potion) : undefined
      const power = potion && plan && powerOf({ ...potion, stored: potion.stored + plan.cost })
      return (
        <>
          {power !== undefined && <p className="lead">{t('rdd.potion.willHold', { power })}</p>}
          <CheckOdds check={plan?.check} />
        </>
      )
    },
  }
}

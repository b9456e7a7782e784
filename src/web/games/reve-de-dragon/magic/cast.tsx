import { own } from '../../../../engine/data.ts'
import type { Id } from '../../../../engine/state.ts'
import { potionFault, potionName, powerOf } from '../../../../games/reve-de-dragon/health/potions.ts'
import { castingCells, planCasting } from '../../../../games/reve-de-dragon/magic/casting.ts'
import { cellName } from '../../../../games/reve-de-dragon/magic/position.ts'
import { spellName, usualDifficulty } from '../../../../games/reve-de-dragon/magic/spells.ts'
import type { Spell } from '../../../../games/reve-de-dragon/magic/state.ts'
import type { Person } from '../../../../games/reve-de-dragon/sheet/sheet.ts'
import { type FieldList, field } from '../../../core/forms/fields.ts'
import { unlessRefused } from '../../../core/odds.ts'
import { living } from '../../../core/people.ts'
import { CheckOdds } from '../checks/odds.tsx'
import { circumstancesField } from '../fields.ts'
import { byStrength, potionFigures } from '../health/potions.tsx'
import { whyNoMagic } from '../obstacles.ts'
import type { Action, Args, Table } from '../table.ts'
import type { Translator } from '../words.ts'
import { isBrief } from './effect.tsx'
import { spellTerms } from './terms.ts'

export function castAction(table: Table, t: Translator, person: Person, id: Id, spell: Spell): Action {
  const places = castingCells(person, spell).filter((cell) => cell !== null)
  const cells = places.map((value) => ({ value, label: t(cellName(value)) }))
  const potions = Object.entries(person.potions)
    .filter(([, potion]) => !potionFault(potion, spell.onPotion))
    .sort(([, a], [, b]) => (spell.onPotion === 'fix' ? byStrength(a, b) : b.bonus - a.bonus))
    .map(([value, potion]) => ({ value, label: `${t(potionName(potion))} · ${potionFigures(t, potion)}` }))
  const fields: FieldList<keyof Args['cast']> = [
    spell.variableCost &&
      field.number('points', t('field.dreamPoints'), { min: spell.cost, max: person.dreamPoints, value: spell.cost }),
    spell.difficulty === null &&
      field.number('difficulty', t('modifier.difficulty'), { min: -30, max: 0, value: usualDifficulty }),
    places.some((cell) => cell !== person.halfDream.cell) && field.choice('from', t('rdd.dream.from'), cells),
    spell.onPotion !== null &&
      field.choice('potion', t('rdd.potion'), potions, { value: potions[0]?.value, none: t('rdd.potion.other') }),
    spell.onPotion === null && field.choice('target', t('rdd.target'), living(table), { none: t('rdd.nobody') }),
    circumstancesField(t),
    !spell.ritual && places.length > 0 && field.flag('reserve', t('rdd.dream.reserve')),
  ]
  return {
    id: 'cast',
    pane: 'dream',
    label: t(spellName(table, person, id)),
    help: [spellTerms(t, spell), spell.range, spell.duration, isBrief(spell.effect) && spell.effect]
      .filter(Boolean)
      .join(' · '),
    rule: 'RDD-61',
    submit: t('rdd.dream.cast'),
    args: { who: person.id, spell: id },
    disabled: whyNoMagic(table, t, person) ?? (person.dreamPoints < spell.cost && t('rdd.why.dreamPoints')),
    obstacle({ points = spell.cost, reserve, from = places[0] }) {
      const needed = points + (reserve ? 1 : 0)
      if (needed > person.dreamPoints) return t('refusal.tooFewToCast', { name: person.name, needed })
      return reserve && from && own(person.halfDream.reserves, from)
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

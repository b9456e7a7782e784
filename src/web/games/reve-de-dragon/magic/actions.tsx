import { own } from '../../../../engine/data.ts'
import type { Id } from '../../../../engine/state.ts'
import { potionFault, potionName, powerOf } from '../../../../games/reve-de-dragon/health/potions.ts'
import { castingCells, planCasting } from '../../../../games/reve-de-dragon/magic/casting.ts'
import { encounterList } from '../../../../games/reve-de-dragon/magic/encounter-table.ts'
import { isFree } from '../../../../games/reve-de-dragon/magic/journey.ts'
import { markLists } from '../../../../games/reve-de-dragon/magic/marks.ts'
import { cellName } from '../../../../games/reve-de-dragon/magic/position.ts'
import { spellList, spellName, usualDifficulty } from '../../../../games/reve-de-dragon/magic/spells.ts'
import { type MarkKind, markKinds, type Spell } from '../../../../games/reve-de-dragon/magic/state.ts'
import type { Person } from '../../../../games/reve-de-dragon/sheet/sheet.ts'
import { choicesOf, type FieldList, field } from '../../../core/fields.ts'
import { unlessRefused } from '../../../core/odds.ts'
import { living } from '../../../core/people.ts'
import { capitalised } from '../../../core/text.ts'
import { CheckOdds } from '../checks/odds.tsx'
import { circumstancesField, entryField } from '../fields.ts'
import { byStrength, potionFigures } from '../health/potions.tsx'
import { whyNoMagic } from '../obstacles.ts'
import type { Action, Args, Table } from '../table.ts'
import type { Translator } from '../words.ts'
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
    help: [spellTerms(t, spell), spell.range, spell.duration, spell.effect].filter(Boolean).join(' · '),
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

export function giveMark(table: Table, t: Translator, person: Person, kind?: MarkKind): Action {
  return {
    id: 'giveMark',
    pane: 'dream',
    gm: true,
    label: t('rdd.mark.give'),
    rule: 'RDD-60',
    args: { who: person.id },
    fields: (values) => [
      field.choice('kind', capitalised(t('field.kind')), choicesOf(t, 'mark', markKinds), { value: kind }),
      entryField(table, t, markLists[values.kind ?? kind ?? 'head'], 'entry'),
    ],
  }
}

/** What the GM can do to one dreamer. */
export function dreamerActions(table: Table, t: Translator, person: Person): Action[] {
  const who = person.id
  const common = { pane: 'dream', gm: true, args: { who } }
  const unknown = { ...spellList, offered: () => spellList.offered(table).filter(([id]) => !(id in person.spells)) }
  const teach: Action<{ spell: Id }> = {
    pane: 'dream',
    gm: true,
    label: t('rdd.dream.teach'),
    disabled: unknown.offered().length === 0 && t('rdd.why.allKnown'),
    rule: 'RDD-61',
    fields: [entryField(table, t, unknown, 'spell')],
    command: ({ spell }, send) => send('editCharacter', { who, edits: [{ path: ['spells', spell], value: {} }] }),
  }
  return [
    teach,
    {
      ...common,
      id: 'sendEncounter',
      label: t('rdd.dream.send'),
      disabled: !isFree(person) && t(person.halfDream.visit ? 'rdd.why.held' : 'rdd.why.notDreaming'),
      rule: 'RDD-60',
      fields: [entryField(table, t, encounterList, 'encounter')],
    },
    giveMark(table, t, person),
    {
      id: 'resistMagic',
      pane: 'dream',
      gm: true,
      label: t('roll.resistMagic'),
      rule: 'RDD-61',
      submit: t('option.roll'),
      fields: [field.party(t, living(table), [])],
    },
  ]
}

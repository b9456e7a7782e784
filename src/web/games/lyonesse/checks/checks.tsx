import { areEnemies } from '../../../../engine/rules/roles.ts'
import type { Id } from '../../../../engine/state.ts'
import { allowAction, elementary } from '../../../../games/lyonesse/checks/checks.ts'
import { resources } from '../../../../games/lyonesse/content/aptitudes.ts'
import { missiles } from '../../../../games/lyonesse/content/arms.ts'
import {
  aimOf,
  allowShot,
  missilesOf,
  rangeDifficulties,
  rangeOf,
  type Shot,
} from '../../../../games/lyonesse/fight/shooting.ts'
import { rated } from '../../../../games/lyonesse/sheet/aptitudes.ts'
import type { Character } from '../../../../games/lyonesse/sheet/sheet.ts'
import { entryChoices, type FieldList, field } from '../../../core/forms/fields.ts'
import { able, living } from '../../../core/people.ts'
import { PartyOdds } from '../../../parts/odds/party-odds.tsx'
import {
  aptitudeField,
  circumstancesField,
  difficultyFields,
  pointsField,
  type Scaled,
  withDifficulty,
} from '../fields.ts'
import { ShotOdds } from '../fight/attack-odds.tsx'
import { whyNotFromAfar, whyRefused, whyUnable } from '../reasons.ts'
import type { Action, Args, Table } from '../table.ts'
import type { Translator } from '../words.ts'
import { CalledOdds, CommandOdds } from './odds.tsx'

export function checkAction(
  table: Table,
  t: Translator,
  character: Character,
  chosen = 'strength',
): Action<Args['check'] & Scaled> {
  const argsOf = (values: Args['check'] & Scaled): Args['check'] => ({ ...withDifficulty(values), who: character.id })
  const difficulty = rated(table, character, chosen).rank === 0 ? elementary(table) : undefined
  const otherResource = field.choice('resource', t('lyo.otherResource'), entryChoices(t, table, resources), {
    none: t('lyo.usualResource'),
    spread: false,
  })
  return {
    pane: 'sheet',
    label: t('lyo.check', { name: character.name }),
    rule: 'LYO-04',
    submit: t('lyo.roll'),
    disabled: whyUnable(t, character),
    obstacle({ aptitude = chosen, scale, difficulty }) {
      const against = scale === 'other' ? difficulty : scale
      return whyRefused(t, () => allowAction(table, character, rated(table, character, aptitude), against))
    },
    fields: ({ aptitude = chosen, resource, ...values }) => [
      aptitudeField(table, t, character, chosen),
      circumstancesField(t),
      ...difficultyFields(table, t, values, difficulty),
      ...pointsField(table, t, character, { ...rated(table, character, aptitude), resource }),
      table.isGm && character.pool > 0 && otherResource,
      table.isGm && field.flag('secret', t('lyo.secret')),
    ],
    command: (values, send) => send('check', argsOf(values)),
    preview: (values) => <CommandOdds call={{ type: 'check', args: argsOf(values) }} />,
  }
}

export function groupCheck(table: Table, t: Translator): Action<Args['groupCheck'] & Scaled> {
  const standing = able(table)
  const party = standing.map(({ value }) => value).filter((id) => table.characterView(id)?.role === 'player')
  return {
    pane: 'roster',
    gm: true,
    label: t('lyo.groupCheck'),
    rule: 'LYO-04',
    submit: t('lyo.roll'),
    fields: (values) => [
      aptitudeField(table, t, undefined, 'perception'),
      circumstancesField(t),
      ...difficultyFields(table, t, values),
      field.party(t, standing, party),
      field.flag('secret', t('lyo.secret')),
    ],
    command: (values, send) => send('groupCheck', withDifficulty(values)),
    preview(values) {
      const { party, aptitude, difficulty = 2, modifier = 0 } = withDifficulty(values)
      return (
        <PartyOdds party={party} odds={(who) => <CalledOdds who={who} terms={{ aptitude, difficulty, modifier }} />} />
      )
    },
  }
}

export function opposedCheck(table: Table, t: Translator, character: Character): Action {
  const others = able(table, ({ id }) => id !== character.id)
  return {
    id: 'oppose',
    pane: 'sheet',
    label: t('lyo.oppose'),
    rule: 'LYO-06',
    submit: t('lyo.roll'),
    args: { who: character.id },
    disabled: whyUnable(t, character) ?? (others.length === 0 && t('lyo.why.nobody')),
    obstacle: ({ aptitude = 'strength' }: Partial<Args['oppose']>) =>
      whyRefused(t, () => allowAction(table, character, rated(table, character, aptitude))),
    fields: ({ aptitude = 'strength', target }) => [
      aptitudeField(table, t, character, 'strength'),
      circumstancesField(t),
      ...pointsField(table, t, character, rated(table, character, aptitude)),
      field.choice('target', t('lyo.against'), others, { spread: true }),
      {
        ...aptitudeField(table, t, table.character(target), 'strength'),
        name: 'against',
        label: t('lyo.theirAptitude'),
      },
      table.isGm && field.modifier('theirModifier', t('lyo.theirModifier')),
    ],
    preview: (_values, call) => <CommandOdds call={call} />,
  }
}

function shotOf(values: Partial<Shot>): Shot {
  const { target = '', missile = '', distance = 0, fallback = false, modifier = 0, points = 0 } = values
  return { target, missile, distance, fallback, modifier, points }
}

export function shootAction(table: Table, t: Translator, character: Character): Action {
  const who = character.id
  const fight = table.fightOf(who)
  const fighter = fight?.fighters[who]
  const targets = living(
    table,
    ({ id }) =>
      id !== who &&
      table.fightOf(id) === fight &&
      !(fight && (fight.fighters[id]?.fled || table.character(id)?.hidden)),
  )
  const isEnemy = (id: Id): boolean =>
    table.characterView(id)?.look.status === 'active' &&
    (fighter ? fight?.fighters[id]?.side !== fighter.side : areEnemies(character, table.characterView(id)))
  const held = missilesOf(table, character)
  const options = held.map((value) => ({ value, label: t(missiles.label(table, value)) }))
  const fields = ({ missile: id, distance, fallback }: Partial<Args['shoot']>): FieldList<keyof Args['shoot']> => {
    const missile = missiles.get(table, id ?? held[0] ?? '')
    const range = missile && rangeOf(missile, distance ?? 0)
    const isSkilled =
      missile && aimOf(table, character, missile).aptitude !== aimOf(table, character, missile, true).aptitude
    return [
      field.target(
        t('lyo.target'),
        targets,
        fighter?.shot?.target ?? targets.find(({ value }) => isEnemy(value))?.value,
      ),
      field.choice('missile', t('lyo.missile'), options, {
        value: fighter?.shot?.missile,
        hint: missile && t('lyo.ranges', { short: missile.short, medium: missile.medium, long: missile.long }),
      }),
      field.number('distance', t('lyo.distance'), {
        value: fighter?.shot?.distance ?? missile?.short,
        min: 0,
        required: true,
        hint: range && t('lyo.range', { range: t(`range.${range}`), difficulty: rangeDifficulties[range] }),
      }),
      circumstancesField(t, fighter?.shot?.modifier),
      ...pointsField(table, t, character, missile && aimOf(table, character, missile, fallback), fighter?.shot?.points),
      isSkilled && field.flag('fallback', t('lyo.fallback'), { value: fighter?.shot?.fallback }),
    ]
  }
  return {
    id: 'shoot',
    pane: 'sheet',
    label: t('lyo.shoot'),
    rule: 'LYO-29',
    submit: t(fight ? 'lyo.declare' : 'lyo.roll'),
    args: { who },
    disabled: whyNotFromAfar(table, t, character) ?? (targets.length === 0 && t('lyo.why.nobody')),
    obstacle: (values: Partial<Shot>) => whyRefused(t, () => allowShot(table, character, shotOf(values))),
    fields,
    preview: (values) => values.target && <ShotOdds who={who} shot={shotOf(values)} />,
  }
}

import type { Id } from '../../../../engine/state.ts'
import type { Translator } from '../../../../engine/words/translate.ts'
import { elementary } from '../../../../games/lyonesse/checks/checks.ts'
import { resources } from '../../../../games/lyonesse/content/aptitudes.ts'
import { missiles } from '../../../../games/lyonesse/content/arms.ts'
import { aimOf, missilesOf, rangeDifficulties, rangeOf, type Shot } from '../../../../games/lyonesse/fight/shooting.ts'
import { rated } from '../../../../games/lyonesse/sheet/aptitudes.ts'
import type { Character } from '../../../../games/lyonesse/sheet/sheet.ts'
import { type Action, entryChoices, type Field, type Values } from '../../../core/actions.ts'
import {
  aptitudeField,
  difficultyFields,
  modifierField,
  peopleChoices,
  pointsField,
  withDifficulty,
} from '../fields.ts'
import { ShotOdds } from '../fight/attack-odds.tsx'
import { nameOf, type Table } from '../table.ts'
import { CalledOdds, CommandOdds } from './odds.tsx'

function secretField(t: Translator): Field {
  return { kind: 'flag', name: 'secret', label: t('lyo.secret') }
}

export function checkAction(table: Table, t: Translator, character: Character, chosen = 'strength'): Action {
  const argsOf = (values: Values): Values => ({ who: character.id, ...withDifficulty(values) })
  const difficulty = rated(table, character, chosen).rank === 0 ? elementary(table) : undefined
  const otherResource: Field = {
    kind: 'choice',
    name: 'resource',
    label: t('lyo.otherResource'),
    options: entryChoices(t, table, resources),
    none: t('lyo.usualResource'),
    spread: false,
  }
  return {
    id: 'check',
    pane: 'sheet',
    label: t('lyo.check', { name: character.name }),
    rule: 'LYO-04',
    submit: t('lyo.roll'),
    fields: ({ aptitude = chosen, resource, ...values }) => [
      aptitudeField(table, t, character, chosen),
      modifierField(t),
      ...difficultyFields(table, t, values, difficulty),
      ...pointsField(table, t, character, { ...rated(table, character, aptitude as Id), resource: resource as Id }),
      ...(table.isGm ? [...(character.pool > 0 ? [otherResource] : []), secretField(t)] : []),
    ],
    command: (values) => ({ type: 'check', args: argsOf(values) }),
    preview: (values) => <CommandOdds type="check" args={argsOf(values)} />,
  }
}

export function groupCheck(table: Table, t: Translator): Action {
  const standing = peopleChoices(table, ({ look }) => look.status === 'active')
  const party = standing.map(({ value }) => value).filter((id) => table.characterView(id)?.role === 'player')
  return {
    id: 'groupCheck',
    pane: 'roster',
    gm: true,
    label: t('lyo.groupCheck'),
    rule: 'LYO-04',
    submit: t('lyo.roll'),
    fields: (values) => [
      aptitudeField(table, t, undefined, 'perception'),
      modifierField(t),
      ...difficultyFields(table, t, values),
      { kind: 'several', name: 'party', label: t('ui.who'), options: standing, value: party },
      secretField(t),
    ],
    command: (values) => ({ type: 'groupCheck', args: withDifficulty(values) }),
    preview: ({ party, aptitude, modifier = 0, ...values }) => (
      <ul className="lines">
        {(party as Id[]).map((who) => (
          <li key={who}>
            <span>{nameOf(table, who)}</span>
            <span className="grows">
              <CalledOdds
                who={who}
                terms={{
                  aptitude: aptitude as Id,
                  difficulty: Number(withDifficulty(values).difficulty ?? 2),
                  modifier: Number(modifier),
                }}
              />
            </span>
          </li>
        ))}
      </ul>
    ),
  }
}

export function opposedCheck(table: Table, t: Translator, character: Character): Action {
  const args = { who: character.id }
  const others = peopleChoices(table, ({ id, look }) => id !== character.id && look.status === 'active')
  return {
    id: 'oppose',
    pane: 'sheet',
    label: t('lyo.oppose'),
    rule: 'LYO-06',
    submit: t('lyo.roll'),
    args,
    fields: ({ aptitude = 'strength', target }) => [
      aptitudeField(table, t, character, 'strength'),
      modifierField(t),
      ...pointsField(table, t, character, rated(table, character, aptitude as Id)),
      { kind: 'choice', name: 'target', label: t('lyo.against'), options: others, spread: true },
      {
        ...aptitudeField(table, t, table.character(target as Id), 'strength'),
        name: 'against',
        label: t('lyo.theirAptitude'),
      },
      ...(table.isGm ? [modifierField(t, 'theirModifier', t('lyo.theirModifier'))] : []),
    ],
    preview: (values) => <CommandOdds type="oppose" args={{ ...args, ...values }} />,
  }
}

export function shootAction(table: Table, t: Translator, character: Character): Action {
  const who = character.id
  const fight = table.fightOf(who)
  const fighter = fight?.fighters[who]
  const targets = peopleChoices(
    table,
    ({ id }) => id !== who && table.fightOf(id) === fight && !fight?.fighters[id]?.fled,
  )
  const isEnemy = (id: Id): boolean =>
    table.characterView(id)?.look.status === 'active' &&
    (fighter ? fight?.fighters[id]?.side !== fighter.side : table.characterView(id)?.role !== character.role)
  const held = missilesOf(table, character)
  const fields = ({ missile: id = held[0], distance, fallback }: Values): Field[] => {
    const missile = missiles.get(table, id as Id)
    const range = missile && rangeOf(missile, Number(distance ?? 0))
    const isSkilled =
      missile && aimOf(table, character, missile).aptitude !== aimOf(table, character, missile, true).aptitude
    return [
      {
        kind: 'choice',
        name: 'target',
        label: t('lyo.target'),
        options: targets,
        spread: true,
        value: fighter?.shot?.target ?? targets.find(({ value }) => isEnemy(value))?.value,
      },
      {
        kind: 'choice',
        name: 'missile',
        label: t('lyo.missile'),
        options: held.map((value) => ({ value, label: t(missiles.label(table, value)) })),
        value: fighter?.shot?.missile,
        hint: missile && t('lyo.ranges', { short: missile.short, medium: missile.medium, long: missile.long }),
      },
      {
        kind: 'number',
        name: 'distance',
        label: t('lyo.distance'),
        value: fighter?.shot?.distance ?? missile?.short,
        min: 0,
        hint: range && t('lyo.range', { range: t(`range.${range}`), difficulty: rangeDifficulties[range] }),
      },
      modifierField(t),
      ...pointsField(table, t, character, missile && aimOf(table, character, missile, fallback === true)),
      ...(isSkilled ? [{ kind: 'flag', name: 'fallback', label: t('lyo.fallback') } as const] : []),
    ]
  }
  return {
    id: 'shoot',
    pane: 'sheet',
    label: t('lyo.shoot'),
    rule: 'LYO-29',
    submit: t(fight ? 'lyo.declare' : 'lyo.roll'),
    args: { who },
    fields,
    preview(values) {
      const { distance = 0, modifier = 0, points = 0 } = values
      const shot = { ...values, distance, modifier, points } as Shot
      return <ShotOdds who={who} shot={shot} />
    },
  }
}

import { keysOf, own } from '../../../engine/data.ts'
import { sizes, weapons } from '../../../games/redon/content/arms.ts'
import { spells } from '../../../games/redon/content/magic.ts'
import { degrees, skills } from '../../../games/redon/content/people.ts'
import { moves, sequences } from '../../../games/redon/content/techniques.ts'
import { missileOf, readyMissiles, type Shot, shotCheck } from '../../../games/redon/fight/shooting.ts'
import { isUsable, pieces } from '../../../games/redon/gear.ts'
import { gripFault } from '../../../games/redon/grip.ts'
import { costOf } from '../../../games/redon/magic.ts'
import { woundName } from '../../../games/redon/scores.ts'
import { type Belonging, type Equipped, gearKinds, gearLists } from '../../../games/redon/sheet.ts'
import { randomId } from '../../../table/ids.ts'
import { type Action, choicesOf, type Field, type Values } from '../../core/actions.ts'
import {
  choiceField,
  circumstancesField,
  edited,
  entriesOf,
  flagField,
  livingOf,
  numberField,
  shown,
  thingsOf,
} from './fields.ts'
import { CheckOdds } from './odds.tsx'
import { actorOf, type Hand, weatherOf } from './table.ts'

export function equipAction({ table, t, character }: Hand): Action {
  const { equipped } = character
  const isFighting = table.fightOf(character.id) !== undefined
  const slot = (name: Exclude<keyof Equipped, 'both'>, ...kinds: Belonging['kind'][]): Field | false => {
    const options = thingsOf(table, t, character, (thing) => isUsable(thing) && kinds.includes(thing.kind))
    return (
      options.length > 0 && {
        ...choiceField(name, t(`field.${name}`), options, equipped[name]),
        none: t('red.nothing'),
      }
    )
  }
  const wanted = (values: Values): Equipped =>
    ({
      main: null,
      off: null,
      shield: null,
      armour: null,
      ...Object.fromEntries(Object.entries(values).filter(([, id]) => id !== undefined)),
    }) as Equipped
  return {
    id: 'equip',
    pane: 'sheet',
    label: t('red.equip'),
    rule: 'RED-36',
    ...(isFighting && { help: t('red.equip.help') }),
    fields: shown(
      slot('main', 'weapon', 'missile'),
      slot('off', 'weapon'),
      slot('shield', 'shield'),
      slot('armour', 'armour'),
      flagField('both', t('field.both'), equipped.both),
    ),
    preview(values) {
      const fault = gripFault(table, character, wanted(values))
      return fault && <p className="toned bad">{t(`refusal.${fault.why}`)}</p>
    },
    command: (values) => ({ type: 'equip', args: { who: character.id, ...wanted(values) } }),
  }
}

export function addBelonging({ table, t, character }: Hand): Action {
  return {
    id: 'addBelonging',
    pane: 'sheet',
    label: t('red.addBelonging'),
    submit: t('ui.add'),
    fields({ kind = 'weapon' }) {
      const list = own(gearLists, String(kind))
      return shown(
        choiceField('kind', t('field.kind'), choicesOf(t, 'red.kind', [...gearKinds, 'item'])),
        list
          ? choiceField('type', t('field.type'), entriesOf(table, t, list))
          : { kind: 'text', name: 'name', label: t('ui.name') },
        list && numberField('magic', t('field.magic'), 0, 0, 20),
        numberField('count', t('field.count'), 1, 1, 1_000_000),
      )
    },
    command: (value) => edited(character.id, { path: ['belongings', randomId()], value }),
  }
}

export function trainingAction({ table, t, character }: Hand): Action {
  const { training } = character
  const polearms = weapons
    .offered(table)
    .flatMap(([id, { trait, hinders }]) => (trait === 'hold' || hinders.length > 0 ? [id] : []))
  const several = (name: string, options: ReturnType<typeof entriesOf>, value: string[]): Field => ({
    kind: 'several',
    name,
    label: t(`field.${name}`),
    options,
    value,
  })
  return {
    id: 'training',
    pane: 'sheet',
    gm: true,
    label: t('red.training'),
    rule: 'RED-54',
    fields: [
      ...(['fencer', 'sumorian', 'kunTo'] as const).map((name) => flagField(name, t(`field.${name}`), training[name])),
      several('moves', entriesOf(table, t, moves), training.moves),
      several('sequences', entriesOf(table, t, sequences), training.sequences),
      several('specialities', entriesOf(table, t, weapons, polearms), training.specialities),
      several('spells', entriesOf(table, t, spells), character.spells),
    ],
    command: ({ spells, ...value }) =>
      edited(character.id, { path: ['training'], value }, { path: ['spells'], value: spells }),
  }
}

export function skillAction({ table, t, character }: Hand, id: string): Action {
  const known = own(character.skills, id)
  const options = [
    { value: 0, label: t('red.nothing') },
    ...degrees.map((label, index) => ({ value: index + 1, label })),
  ]
  return {
    id: 'skill',
    pane: 'sheet',
    label: t(skills.label(table, id)),
    rule: 'RED-21',
    fields: shown(
      choiceField('degree', t('field.degree'), options, known?.degree ?? 1),
      flagField('professional', t('field.professional'), known?.professional),
      skills.get(table, id)?.hasSubject && {
        kind: 'text',
        name: 'subject',
        label: t('field.subject'),
        value: known?.subject ?? '',
      },
    ),
    command: (value) => edited(character.id, { path: ['skills', id], ...(value.degree !== 0 && { value }) }),
  }
}

export function shootAction({ table, t, character }: Hand, target?: string): Action | undefined {
  const actor = actorOf(table, character.id)
  const ready = actor
    ? readyMissiles(table, character)
    : keysOf(character.belongings).filter((id) => missileOf(table, character, id))
  const options = thingsOf(table, t, character, isUsable).filter(({ value }) => ready.includes(value))
  if (options.length === 0) return undefined
  const targets = livingOf(table).filter(
    ({ value }) => value !== character.id && (!actor || actor.fight.fighters[value]),
  )
  const lookAt = (values: Values) => table.figure(values.target as string | undefined)?.look
  return {
    id: 'shoot',
    pane: 'sheet',
    label: t('red.shoot'),
    rule: 'RED-44',
    submit: t('red.shoot'),
    args: { who: character.id },
    fields(values) {
      const look = lookAt(values)
      const avoidable = pieces.flatMap((value) => (look?.[value] ? [{ value, label: t(look[value].label) }] : []))
      return shown(
        { ...choiceField('target', t('field.target'), targets, target), none: t('red.aMark') },
        choiceField('weapon', t('red.weapon'), options),
        numberField('distance', t('field.distance'), actor?.fighter.distance ?? 10, 0, 5000),
        numberField('speed', t('red.targetSpeed'), 0, 0, 1000),
        circumstancesField(t),
        { ...choiceField('size', t('field.size'), choicesOf(t, 'size', sizes), look?.size ?? 'medium'), spread: false },
        avoidable.length > 0 && { kind: 'several', name: 'avoid', label: t('red.avoid'), options: avoidable },
        !actor && flagField('aimed', t('modifier.aimed')),
        missileOf(table, character, String(values.weapon))?.missile.shoots === 'arrow' &&
          flagField('barbed', t('field.barbed')),
      )
    },
    preview(values) {
      const shot = {
        distance: 0,
        ...JSON.parse(JSON.stringify(values)),
        ...(actor && { aimed: actor.fighter.aimed }),
      } as Shot
      const check = () => shotCheck(table, character, lookAt(values), shot, weatherOf(table).wind)
      const blow =
        typeof values.target === 'string' ? { who: character.id, target: values.target, how: { shot } } : undefined
      return (
        <CheckOdds blow={blow} check={check} stakes={{ masterStroke: true, fumble: false }} caption={t('red.toHit')} />
      )
    },
  }
}

export function castAction({ table, t, character }: Hand, id?: string, target?: string): Action {
  const spellIn = (values: Values) => spells.get(table, String(values.spell ?? id))
  return {
    id: 'cast',
    pane: 'sheet',
    label: id ? t(spells.label(table, id)) : t('red.cast'),
    rule: 'RED-87',
    submit: t('red.cast'),
    args: { who: character.id, spell: id },
    fields(values) {
      const spell = spellIn(values)
      const wounds = Object.entries(table.character(values.target as string)?.wounds ?? {}).map(([value, wound]) => ({
        value,
        label: t(woundName(wound)),
      }))
      return shown(
        !id && choiceField('spell', t('field.spell'), entriesOf(table, t, spells, character.spells)),
        choiceField('target', t('field.target'), livingOf(table), target ?? character.id),
        spell?.byPoints && numberField('points', t('field.points'), 10, 1, 1000),
        spell?.effect === 'healing' &&
          wounds.length > 0 && { ...choiceField('wound', t('red.spentOn'), wounds), none: t('field.life') },
      )
    },
    preview(values) {
      const spell = spellIn(values)
      if (!spell) return null
      const cost = {
        cost: costOf(spell, Number(values.points ?? 1)),
        left: character[spell.pool],
        pool: t(`pool.${spell.pool}`),
        rounds: spell.castingRounds,
      }
      return <p className="hint">{t('red.spellCost', cost)}</p>
    },
  }
}

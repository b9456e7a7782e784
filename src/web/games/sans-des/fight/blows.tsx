import type { ReactNode } from 'react'
import { clamp } from '../../../../engine/data.ts'
import { sum } from '../../../../engine/play.ts'
import type { Id } from '../../../../engine/state.ts'
import type { Label } from '../../../../engine/words/label.ts'
import { spelt } from '../../../../games/sans-des/checks/working.ts'
import { spells } from '../../../../games/sans-des/content/spells.ts'
import { armNamed } from '../../../../games/sans-des/gear/gear.ts'
import {
  attackWith,
  type Blow,
  damageOf,
  damageWorking,
  defenceLabel,
  defenceOf,
} from '../../../../games/sans-des/health/damage.ts'
import { hitPointsOf } from '../../../../games/sans-des/health/vitals.ts'
import {
  isAffordable,
  powerTerms,
  spellBlow,
  spellKnown,
  spellsKnown,
} from '../../../../games/sans-des/magic/spells.ts'
import { type Profile, profileOf } from '../../../../games/sans-des/sheet/profile.ts'
import type { Character } from '../../../../games/sans-des/sheet/sheet.ts'
import { type Field, field } from '../../../core/forms/fields.ts'
import { living } from '../../../core/people.ts'
import { circumstancesField, enemyAmong, friendAmong, targetField, weaponField } from '../fields.ts'
import { SideBySide } from '../sheet/tracks.tsx'
import { type Action, type Args, type Table, useGame } from '../table.ts'
import { type Translator, useT } from '../words.ts'

interface BlowProps {
  blow: Blow & { sum: Label }
  target: Id | undefined
  /** How many come each turn, if they are to come again. */
  perTurn?: number
}

/** Raw damage against the defence that meets it. It stops at the first figure that this seat does not know. */
export function BlowPreview({ blow, target, perTurn }: BlowProps): ReactNode {
  const t = useT()
  const table = useGame()
  const character = table.character(target)
  const victim = character && profileOf(table, character)
  const raw = { label: t('san.raw'), value: blow.raw }
  const defence = { label: t(defenceLabel(blow.kind)), value: victim && defenceOf(victim, blow.kind) }
  if (!victim) {
    const verdict = t('san.beforeDefence', { raw: blow.raw, count: perTurn ?? 1 })
    return (
      <SideBySide sides={[raw, defence]} verdict={verdict} tone="plain">
        {t(blow.sum)}
      </SideBySide>
    )
  }
  const damage = damageOf(table, blow, victim)
  const turns = perTurn && damage > 0 ? Math.ceil(hitPointsOf(victim.character) / (damage * perTurn)) : 0
  const verdict = t('san.damage', { damage, count: perTurn ?? 1, turns })
  return (
    <SideBySide sides={[raw, defence]} verdict={verdict} tone={damage > 0 ? 'good' : 'dire'}>
      {t(damageWorking(table, blow, blow.sum, victim))}
    </SideBySide>
  )
}

/** Each spell has its own field for mana, so that picking another spell resets it to the most that it takes. */
export type SpellForm = { spell?: Id; target?: Id; difficulty?: number; [mana: `mana/${string}`]: number | undefined }

const manaName = ({ spell }: SpellForm): `mana/${string}` => `mana/${spell}`

/** `usual` is what the fields open on. Its mana and difficulty go with its spell alone. */
export function spellFields(
  table: Table,
  t: Translator,
  caster: Character,
  values: SpellForm,
  usual: Partial<Pick<Args['cast'], 'spell' | 'mana' | 'difficulty'>>,
): Field<keyof SpellForm>[] {
  const options = spellsKnown(table, caster)
    .filter(isAffordable)
    .map(({ id }) => ({ value: id, label: t(spells.label(table, id)) }))
  const fields: Field<keyof SpellForm>[] = [field.choice('spell', t('san.spell'), options, { value: usual.spell })]
  const known = spellKnown(table, caster, String(values.spell))
  if (!known) return fields
  const { least: min, most: max } = known
  const { mana = max, difficulty } = usual.spell === known.id ? usual : {}
  const hint = t('san.mana.left', { mana: caster.mana })
  fields.push(field.number(manaName(values), t('san.mana'), { value: clamp(mana, min, max), min, max, hint }))
  if (table.isGm && known.spell.kind === 'other') {
    const hint =
      known.spell.difficulty === undefined
        ? t('san.difficulty.later')
        : t('san.difficulty.usual', { value: known.spell.difficulty })
    fields.push(field.number('difficulty', t('san.difficulty'), { value: difficulty, min: 0, max: 1000, hint }))
  }
  return fields
}

export function castingFrom(values: SpellForm): Pick<Args['cast'], 'spell' | 'target' | 'difficulty' | 'mana'> {
  const { spell = '', target, difficulty } = values
  return { spell, target, difficulty, mana: values[manaName(values)] }
}

interface SpellProps {
  caster: Profile
  values: SpellForm
  modifier: number
}

export function SpellPreview({ caster, values, modifier }: SpellProps): ReactNode {
  const t = useT()
  const table = useGame()
  const spell = spells.get(table, String(values.spell))
  if (!spell) return null
  const mana = Number(values[manaName(values)] ?? 0)
  if (spell.kind === 'healing') return <p className="lead">{t('san.heals', { mana })}</p>
  if (spell.kind === 'damage') {
    const blow = spellBlow(caster, spell, mana, modifier)
    return <BlowPreview blow={{ ...blow, sum: spelt(blow.terms) }} target={values.target} />
  }
  const terms = powerTerms(caster, spell, mana)
  const power = sum(terms)
  const against =
    spell.kind === 'morale'
      ? { label: t('score.willpower'), value: table.character(values.target)?.characteristics.willpower }
      : { label: t('san.difficulty'), value: values.difficulty ?? spell.difficulty }
  const works = spell.kind === 'other' && against.value !== undefined ? power >= against.value : undefined
  return (
    <SideBySide
      sides={[{ label: t('modifier.power'), value: power }, against]}
      verdict={t('san.spell.works', { works: String(works) })}
      tone={works === undefined ? 'plain' : works ? 'good' : 'dire'}
    >
      {t(spelt(terms))}
    </SideBySide>
  )
}

/** Whether the chosen spell is most likely meant for an enemy. */
export function isHostile(table: Table, { spell }: SpellForm): boolean {
  const kind = spells.get(table, String(spell))?.kind
  return kind === 'damage' || kind === 'morale'
}

export function castAction(
  table: Table,
  t: Translator,
  caster: Character,
  spell?: Id,
  patient = caster.id,
): Action<SpellForm & { modifier?: number }> {
  const present = living(table, ({ id }) => !table.fightOf(id))
  const others = present.filter(({ value }) => value !== caster.id)
  const hurt = present.filter(({ value }) => table.characterView(value)?.look.health !== 'unhurt')
  const heals = (values: SpellForm): boolean => spells.get(table, String(values.spell))?.kind === 'healing'

  function target(values: SpellForm): Field<'target'> {
    if (isHostile(table, values)) return targetField(t, others, enemyAmong(table, others, caster))
    if (!heals(values)) return targetField(t, present, patient)
    const likely = hurt.some(({ value }) => value === patient) ? patient : friendAmong(table, hurt, caster)
    return { ...targetField(t, hurt, likely), required: false }
  }

  /** A cure spends no more mana than there are hit points to give back. */
  function usual(values: SpellForm): { spell: Id | undefined; mana?: number } {
    const sheet = heals(values) ? table.character(values.target) : undefined
    return sheet ? { spell: values.spell, mana: sheet.wounds + sheet.bruises } : { spell }
  }

  return {
    pane: 'sheet',
    label: t('san.cast'),
    rule: 'SAN-26',
    submit: t('san.cast.submit'),
    disabled:
      (heals({ spell }) && hurt.length === 0 && t('san.why.nobodyToHeal')) ||
      (isHostile(table, { spell }) && others.length === 0 && t('san.why.nobody')),
    obstacle: (values) => (heals(values) && !values.target ? t('san.why.noFriendHurt') : undefined),
    fields: (values) => [
      ...spellFields(table, t, caster, values, usual(values)),
      table.isGm && spells.get(table, String(values.spell))?.kind === 'damage' && circumstancesField(t),
      target(values),
    ],
    command: (values, send) => send('cast', { who: caster.id, ...castingFrom(values), modifier: values.modifier }),
    preview: (values) => (
      <SpellPreview caster={profileOf(table, caster)} values={values} modifier={values.modifier ?? 0} />
    ),
  }
}

export function strikeAction(table: Table, t: Translator, attacker: Character): Action {
  const profile = profileOf(table, attacker)
  const others = living(table, ({ id }) => id !== attacker.id)
  return {
    id: 'strike',
    pane: 'sheet',
    gm: true,
    label: t('san.strike'),
    help: t('san.strike.help', { name: attacker.name }),
    rule: 'SAN-24',
    submit: t('san.strike.submit'),
    args: { who: attacker.id },
    disabled: others.length === 0 && t('san.why.nobody'),
    fields: [
      targetField(t, others, enemyAmong(table, others, attacker)),
      weaponField(table, t, profile),
      circumstancesField(t),
    ],
    preview: ({ weapon, target, modifier = 0 }) => (
      <BlowPreview blow={attackWith(table, profile, armNamed(profile, weapon), modifier)} target={target} />
    ),
  }
}

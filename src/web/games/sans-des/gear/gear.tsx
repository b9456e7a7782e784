import { Plus } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Id } from '../../../../engine/state.ts'
import { signed } from '../../../../engine/words/translate.ts'
import { armours, type Weapon, weapons } from '../../../../games/sans-des/content/arms.ts'
import { belongingLabel, unarmed, weightOf } from '../../../../games/sans-des/gear/gear.ts'
import { armInHand, type Profile, wornBy } from '../../../../games/sans-des/sheet/profile.ts'
import { type Belonging, belongingSchema, type Character } from '../../../../games/sans-des/sheet/sheet.ts'
import { choicesOf, entryChoices, type Field, field, textOf } from '../../../core/forms/fields.ts'
import { Button } from '../../../parts/button.tsx'
import { useEditing } from '../../../parts/forms/editing.tsx'
import { ActionButton } from '../../../parts/forms/form.tsx'
import { ThingButton } from '../../../parts/forms/thing.tsx'
import { Block, Chip } from '../../../parts/layout.tsx'
import { Purse } from '../../../parts/purse.tsx'
import { LoadTrack } from '../sheet/tracks.tsx'
import { type Action, type Args, type Table, useGame } from '../table.ts'
import { type Translator, useT } from '../words.ts'

const form = {
  schema: belongingSchema,
  prefix: 'field',
  hints: { weapon: { among: 'weapon' }, armour: { among: 'armour' } },
}

export function weaponText(t: Translator, { bonus, use, lethal, allowsShield, mostAttacks = 0 }: Weapon): string {
  return t('san.weapon', { bonus: signed(bonus), use, lethal, allowsShield, mostAttacks })
}

export function takeAction(
  table: Table,
  t: Translator,
  { id: who }: Character,
): Action<Args['take']['belonging'] & { kind: string }> {
  function kindFields({ kind }: { kind?: string }): Field<'weight' | 'armour' | 'weapon'>[] {
    if (kind === 'item') return [field.number('weight', t('san.weight'), { value: 1, min: 0, step: 0.5, unit: 'kg' })]
    const options = entryChoices(t, table, kind === 'armour' ? armours : weapons).filter(
      ({ value }) => value !== unarmed,
    )
    return [field.choice(kind === 'armour' ? 'armour' : 'weapon', t('san.model'), options)]
  }
  return {
    pane: 'gear',
    label: t('san.take'),
    rule: 'SAN-02',
    submit: t('ui.add'),
    fields: (values) => [
      field.choice('kind', t('san.kind'), choicesOf(t, 'san.kind', ['item', 'weapon', 'armour'])),
      field.text('name', t(values.kind === 'item' ? 'ui.name' : 'san.ownName'), { required: values.kind === 'item' }),
      ...kindFields(values),
      field.number('count', t('san.count'), { value: 1, min: 1 }),
    ],
    command: ({ kind: _kind, name, ...rest }, send) =>
      send('take', { who, belonging: { ...rest, name: textOf(name) } }),
  }
}

function Line({ profile, id, belonging }: { profile: Profile; id: Id; belonging: Belonging }): ReactNode {
  const t = useT()
  const table = useGame()
  const { apply, isEditing } = useEditing()
  const { character } = profile
  const { count, stowed } = belonging
  const name = t(belongingLabel(table, belonging))
  const weapon = profile.arms.find((arm) => arm.id === id)?.entry
  const armour = belonging.armour ? armours.get(table, belonging.armour) : undefined
  const weight = weightOf(table, belonging) * count
  const mayChange = table.controls(character.id) && !isEditing && !character.dead && !table.fightOf(character.id)
  const isInHand = armInHand(profile).id === id
  const figures = [
    weapon && weaponText(t, weapon),
    armour && t('san.armour', { bonus: signed(armour.bonus) }),
    weight > 0 && t('san.kg', { weight }),
  ]
  return (
    <li>
      <div>
        {name}
        {count !== 1 && ` ×\u00a0${count}`}
        <p className="hint">{figures.filter(Boolean).join(' · ')}</p>
      </div>
      {isInHand && <Chip tone="good">{t('san.inHand')}</Chip>}
      {wornBy(profile).some((piece) => piece.id === id) && <Chip tone="good">{t('san.worn')}</Chip>}
      {weapon && !isInHand && mayChange && (
        <Button
          small
          label={t('san.wieldNamed', { name })}
          onClick={() => table.send('wield', { who: character.id, weapon: id })}
        >
          {t('san.wield')}
        </Button>
      )}
      {armour && mayChange && (
        <Button small look="quiet" onClick={() => apply({ path: ['belongings', id, 'stowed'], value: !stowed })}>
          {t(stowed ? 'san.wear' : 'san.stow')}
        </Button>
      )}
      {Object.hasOwn(character.belongings, id) && (
        <ThingButton {...form} title={name} path={['belongings', id]} value={belonging} />
      )}
    </li>
  )
}

export function Gear({ profile }: { profile: Profile }): ReactNode {
  const t = useT()
  const table = useGame()
  const { character } = profile
  const rank = ({ weapon, armour }: Belonging): number => (weapon ? 0 : armour ? 1 : 2)
  const all = Object.entries({ ...character.belongings, [unarmed]: { weapon: unarmed, count: 1, stowed: false } })
  const add = table.controls(character.id) && !character.dead && (
    <ActionButton small look="quiet" icon={Plus} iconOnly action={takeAction(table, t, character)} />
  )
  return (
    <Block chapter="gear" title={t('field.belongings')} aside={add}>
      <LoadTrack profile={profile} />
      <ul className="lines">
        {all
          .sort(([, a], [, b]) => rank(a) - rank(b))
          .map(([id, belonging]) => (
            <Line key={id} profile={profile} id={id} belonging={belonging} />
          ))}
      </ul>
      <Purse amount={character.purse} />
    </Block>
  )
}

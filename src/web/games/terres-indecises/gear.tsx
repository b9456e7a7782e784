import { Plus } from 'lucide-react'
import type { ReactNode } from 'react'
import { belongingLabel, isLegendary, loadedOf, mostShots, weaponLabel } from '../../../games/terres-indecises/arms.ts'
import type { Suit } from '../../../games/terres-indecises/content/armour.ts'
import { belongingSchema, type Character, weaponSchema } from '../../../games/terres-indecises/sheet.ts'
import { randomId } from '../../../table/ids.ts'
import { useT } from '../../core/wording.tsx'
import { useEditing, Value } from '../../parts/editing.tsx'
import { Block, Chip, Stat } from '../../parts/layout.tsx'
import { ThingButton } from '../../parts/thing.tsx'
import { Armour } from './armour.tsx'
import { weaponText } from './descriptions.ts'
import { useGame } from './table.ts'
import { Pips } from './tracks.tsx'

const weaponForm = {
  schema: weaponSchema,
  prefix: 'field',
  hints: { kind: { among: 'weapon' } },
  omit: ['used', 'usedOn'],
}
const belongingForm = { schema: belongingSchema, prefix: 'field', hints: { potion: { among: 'potion' } } }

export function Weapons({ character }: { character: Character }): ReactNode {
  const t = useT()
  const table = useGame()
  const form = { ...weaponForm, omit: [...weaponForm.omit, ...(table.isGm ? [] : ['legendary'])] }
  const carried = Object.entries(character.weapons)
  const add = (
    <ThingButton
      {...form}
      isNew
      icon={Plus}
      path={['weapons', randomId()]}
      title={t('ind.weapon.new')}
      value={{ kind: 'sword', capacity: 1 }}
    >
      {t('ind.weapon.new')}
    </ThingButton>
  )
  return (
    <Block title={t('field.weapons')} aside={add}>
      {carried.length === 0 && <p className="hint">{t('ind.weapons.none')}</p>}
      <ul className="lines">
        {carried.map(([id, weapon]) => (
          <li key={id}>
            <div>
              <strong>{t(weaponLabel(table, weapon))}</strong>{' '}
              {isLegendary(table, weapon) && <Chip tone="great">{t('field.legendary')}</Chip>}{' '}
              {id === character.wielded && <Chip>{t('ind.inHand')}</Chip>}
              <p className="hint">{weaponText(table, t, weapon)}</p>
            </div>
            {mostShots(table, weapon) > 0 && (
              <small className="ind-points">
                <Pips kind="shot" value={loadedOf(weapon)} of={weapon.capacity} />
                {t('ind.shots', { count: loadedOf(weapon) })}
              </small>
            )}
            <ThingButton {...form} path={['weapons', id]} title={t(weaponLabel(table, weapon))} value={weapon} />
          </li>
        ))}
      </ul>
    </Block>
  )
}

export function WornArmour({ character }: { character: Character }): ReactNode {
  const t = useT()
  const { isEditing, drafted, draft } = useEditing()
  const path = ['armour']
  const suit = (drafted(path)?.value as Suit | undefined) ?? character.armour
  return (
    <Block title={t('field.armour')}>
      <Armour context={useGame()} suit={suit} onChange={isEditing ? (value) => draft({ path, value }) : undefined} />
    </Block>
  )
}

export function Belongings({ character }: { character: Character }): ReactNode {
  const t = useT()
  const table = useGame()
  const add = (
    <ThingButton {...belongingForm} isNew icon={Plus} path={['belongings', randomId()]} title={t('ind.belonging.new')}>
      {t('ind.belonging.new')}
    </ThingButton>
  )
  return (
    <Block title={t('field.belongings')} aside={add}>
      <div>
        {Object.entries(character.belongings).map(([id, item]) => {
          const name = t(belongingLabel(table, item))
          return (
            <Stat key={id} label={name} faint={item.count === 0}>
              <Value path={['belongings', id, 'count']} value={item.count} label={name} min={0} />
              <ThingButton {...belongingForm} path={['belongings', id]} title={name} value={item} />
            </Stat>
          )
        })}
        <Stat label={t('field.money')} faint={!character.money}>
          <Value path={['money']} value={character.money} label={t('field.money')} />
        </Stat>
      </div>
    </Block>
  )
}

import { Plus } from 'lucide-react'
import type { ReactNode } from 'react'
import { type Suit, slots } from '../../../../games/terres-indecises/content/armour.ts'
import { weapons } from '../../../../games/terres-indecises/content/weapons.ts'
import { isLegendary, loadedOf, maxShots, weaponLabel } from '../../../../games/terres-indecises/gear/arms.ts'
import { belongingLabel } from '../../../../games/terres-indecises/gear/goods.ts'
import { aboutWeapon } from '../../../../games/terres-indecises/sheet/descriptions.ts'
import { belongingSchema, type Character, weaponSchema } from '../../../../games/terres-indecises/sheet/sheet.ts'
import { randomId } from '../../../../table/campaign/ids.ts'
import { field } from '../../../core/forms/fields.ts'
import { Button } from '../../../parts/button.tsx'
import { useEditing, Value } from '../../../parts/forms/editing.tsx'
import { ActionButton } from '../../../parts/forms/form.tsx'
import { ThingButton } from '../../../parts/forms/thing.tsx'
import { Block, Chip, Stat } from '../../../parts/layout.tsx'
import { Purse } from '../../../parts/purse.tsx'
import { Pips } from '../sheet/tracks.tsx'
import { type Action, inLine, type Table, useGame } from '../table.ts'
import { type Translator, useT } from '../words.ts'
import { Armour } from './armour.tsx'

const weaponForm = { schema: weaponSchema, prefix: 'field', hints: { kind: { among: 'weapon' } } }
const belongingForm = {
  schema: belongingSchema,
  prefix: 'field',
  hints: { potion: { among: 'potion' }, armour: { among: 'armour' } },
}

export function Weapons({ character }: { character: Character }): ReactNode {
  const t = useT()
  const table = useGame()
  const form = { ...weaponForm, omit: ['used', 'usedOn', ...(table.isGm ? [] : ['legendary'])] }
  const { isEditing, mayEdit } = useEditing()
  const carried = Object.entries(character.weapons)
  const hands = [
    { value: null, label: t('arm.unarmed') },
    ...carried.map(([value, weapon]) => ({ value, label: t(weaponLabel(table, weapon)) })),
  ]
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
    <Block chapter="weapons" title={t('field.weapons')} aside={add}>
      {carried.length === 0 && <p className="hint">{t('ind.weapons.none')}</p>}
      <ul className="lines">
        {carried.map(([id, weapon]) => (
          <li key={id}>
            <div>
              <strong>{t(weaponLabel(table, weapon))}</strong>{' '}
              {isLegendary(weapon, weapons.get(table, weapon.kind)) && <Chip tone="great">{t('field.legendary')}</Chip>}{' '}
              {id === character.wielded && <Chip>{t('ind.inHand')}</Chip>}
              <p className="hint">{inLine(t, aboutWeapon(table, weapon))}</p>
            </div>
            {maxShots(table, weapon) > 0 && (
              <small className="ind-points">
                <Pips kind="shot" value={loadedOf(weapon)} of={weapon.capacity} />
                {t('ind.shots', { count: loadedOf(weapon) })}
              </small>
            )}
            <ThingButton {...form} path={['weapons', id]} title={t(weaponLabel(table, weapon))} value={weapon} />
          </li>
        ))}
      </ul>
      {isEditing && mayEdit(['wielded']) && (
        <Stat label={t('field.wielded')}>
          <Value path={['wielded']} value={character.wielded} label={t('field.wielded')} options={hands} />
        </Stat>
      )}
    </Block>
  )
}

function mayDress(table: Table, { id }: Character): boolean {
  return table.controls(id) && !table.fightOf(id)
}

/** IND-38 */
function takeOff(table: Table, t: Translator, { id: who, armour }: Character): Action {
  const options = slots
    .filter((slot) => armour[slot])
    .map((slot) => ({ value: slot, label: t(belongingLabel(table, { armour: armour[slot], slot })) }))
  const fields = [field.choice('slot', t('ind.takeOff.which'), options)]
  return { id: 'takeOff', pane: 'inPlace', label: t('ind.takeOff'), rule: 'IND-38', args: { who }, fields }
}

export function WornArmour({ character }: { character: Character }): ReactNode {
  const t = useT()
  const { isEditing, drafted, draft } = useEditing()
  const table = useGame()
  const mayUndress = !isEditing && mayDress(table, character) && Object.keys(character.armour).length > 0
  const path = ['armour']
  const suit = (drafted(path)?.value as Suit | undefined) ?? character.armour
  return (
    <Block title={t('field.armour')} aside={mayUndress && <ActionButton small action={takeOff(table, t, character)} />}>
      <Armour context={table} suit={suit} onChange={isEditing ? (value) => draft({ path, value }) : undefined} />
    </Block>
  )
}

export function Belongings({ character }: { character: Character }): ReactNode {
  const t = useT()
  const table = useGame()
  const mayWear = !useEditing().isEditing && mayDress(table, character)
  const add = (
    <ThingButton {...belongingForm} isNew icon={Plus} path={['belongings', randomId()]} title={t('ind.belonging.new')}>
      {t('ind.belonging.new')}
    </ThingButton>
  )
  return (
    <Block chapter="gear" title={t('field.belongings')} aside={add}>
      <div>
        {Object.entries(character.belongings).map(([id, item]) => {
          const name = t(belongingLabel(table, item))
          return (
            <Stat key={id} label={name} faint={item.count === 0}>
              {mayWear && item.armour && item.count > 0 && (
                <Button small onClick={() => table.send('wear', { who: character.id, item: id })}>
                  {t('ind.wear')}
                </Button>
              )}
              <Value path={['belongings', id, 'count']} value={item.count} label={name} min={0} />
              <ThingButton {...belongingForm} path={['belongings', id]} title={name} value={item} />
            </Stat>
          )
        })}
        <Purse amount={character.purse} />
      </div>
    </Block>
  )
}

import { Plus } from 'lucide-react'
import type { ReactNode } from 'react'
import type { ContentList } from '../../../../engine/rules/content.ts'
import type { Id } from '../../../../engine/state.ts'
import { armours, missiles, weapons } from '../../../../games/lyonesse/content/arms.ts'
import { armsOf, guardBonus } from '../../../../games/lyonesse/fight/stance.ts'
import { isLost, type Slot, slots, thingIn, thingLabel } from '../../../../games/lyonesse/gear/goods.ts'
import { aptitudeName } from '../../../../games/lyonesse/sheet/aptitudes.ts'
import { type Die, dieName, rankOf } from '../../../../games/lyonesse/sheet/ladder.ts'
import { belongingSchema, type Character } from '../../../../games/lyonesse/sheet/sheet.ts'
import type { Context } from '../../../../games/lyonesse/types.ts'
import { randomId } from '../../../../table/campaign/ids.ts'
import { type Choice, entriesWhere, entryChoices } from '../../../core/forms/fields.ts'
import { capitalised } from '../../../core/text.ts'
import { Button } from '../../../parts/button.tsx'
import { useEditing, Value } from '../../../parts/forms/editing.tsx'
import { Several } from '../../../parts/forms/inputs.tsx'
import { ThingButton } from '../../../parts/forms/thing.tsx'
import { Block, Stat } from '../../../parts/layout.tsx'
import { RuleLink } from '../../../parts/rule.tsx'
import { whyBusy, whyTooLate } from '../reasons.ts'
import { useGame } from '../table.ts'
import { type Translator, useT } from '../words.ts'

/** What may go in a slot, each with its die. What is there stays on offer, even if the GM has retired it. */
export function slotChoices(context: Context, t: Translator, slot: Slot, held: Id | null): Choice<Id | null>[] {
  const list: ContentList<{ name?: string | undefined; die: Die }> = slot === 'armour' ? armours : weapons
  const options = entryChoices(t, context, list, held === null ? [] : [held]).map(({ value, label }) => {
    const die = dieName(context, rankOf(list.get(context, value)?.die ?? 'none'))
    return { value, label: `${label} (${t(die)})` }
  })
  return [{ value: null, label: t('lyo.nothing') }, ...options]
}

export function missileChoices(context: Context, t: Translator): Choice<Id>[] {
  return entriesWhere(t, context, missiles, ({ improvised }) => !improvised)
}

export function Gear({ character }: { character: Character }): ReactNode {
  const t = useT()
  const table = useGame()
  const { isEditing, mayEdit, drafted, draft } = useEditing()
  const { equipment, belongings, purse = 0 } = character
  const { aptitude, rank, guard, guardRank, byStrength } = armsOf(table, character)
  const path = ['equipment', 'missiles']
  const label = (field: Slot | 'missiles'): string => capitalised(t(`field.${field}`))
  const thing = { title: t('field.belongings'), schema: belongingSchema, prefix: 'field' }
  const mayEquip = !isEditing && table.controls(character.id) && character.status === 'active'
  const whyNot = (slot: Slot): string | undefined => {
    if (slot === 'armour') return whyBusy(table, t, character)
    return isLost(character, slot) ? t('field.disarmed') : whyTooLate(table, t, character.id)
  }
  // A slot that holds the like of it, or claws, takes nothing.
  const mayTake = (slot: Slot, id: Id | null | undefined): boolean =>
    equipment[slot] === null || (equipment[slot] !== id && Boolean(thingIn(table, character, slot)))
  const equipButton = (slot: Slot, text: string, name: string, belonging?: Id): ReactNode =>
    mayEquip && (
      <Button
        key={slot}
        small
        label={`${text} · ${name}`}
        disabled={whyNot(slot)}
        onClick={() => table.send('equip', { who: character.id, slot, belonging })}
      >
        {text}
      </Button>
    )
  return (
    <Block chapter="gear" title={t('field.equipment')} aside={<RuleLink rule={byStrength ? 'LYO-21' : 'LYO-18'} />}>
      <div className="stats wide">
        {slots.map((slot) => (
          <Stat key={slot} label={label(slot)}>
            <Value
              path={['equipment', slot]}
              value={equipment[slot]}
              label={label(slot)}
              options={slotChoices(table, t, slot, equipment[slot])}
            />
            {thingIn(table, character, slot) && equipButton(slot, t('lyo.putAway'), label(slot))}
          </Stat>
        ))}
        {!isEditing && equipment.missiles.length > 0 && (
          <Stat label={label('missiles')}>
            {t({ list: equipment.missiles.map((id) => missiles.label(table, id)) })}
          </Stat>
        )}
        <Stat label={t('field.purse')}>
          <Value path={['purse']} value={purse} label={t('field.purse')} min={0}>
            {t('coin.plain', { count: purse })}
          </Value>
        </Stat>
      </div>
      <ul className="lines">
        {Object.entries(belongings).map(([id, belonging]) => {
          const name = t(thingLabel(table, belonging))
          const places: Slot[] = belonging.weapon ? ['main', 'off'] : belonging.armour ? ['armour'] : []
          return (
            <li key={id}>
              <span>{t('good.counted', { good: name, count: belonging.count })}</span>
              {places
                .filter((slot) => belonging.count > 0 && mayTake(slot, belonging.weapon ?? belonging.armour))
                .map((slot) => equipButton(slot, t(`lyo.equip.${slot}`), name, id))}
              <ThingButton
                {...thing}
                title={name}
                path={['belongings', id]}
                value={belonging}
                omit={belonging.name ? [] : ['name']}
              />
            </li>
          )
        })}
      </ul>
      {isEditing && mayEdit(path) ? (
        <>
          <Several
            label={label('missiles')}
            options={missileChoices(table, t)}
            value={(drafted(path)?.value as Id[] | undefined) ?? equipment.missiles}
            onChange={(value) => draft({ path, value })}
          />
          <div className="row">
            <ThingButton {...thing} isNew icon={Plus} path={['belongings', randomId()]}>
              {t('lyo.addBelonging')}
            </ThingButton>
          </div>
        </>
      ) : (
        <p className="hint">
          {t('lyo.fightsWith', {
            aptitude: aptitudeName(table, aptitude),
            die: dieName(table, rank),
            byStrength,
            bonus: guardBonus(table, guard, guardRank),
          })}
        </p>
      )}
    </Block>
  )
}

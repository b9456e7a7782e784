import { X } from 'lucide-react'
import type { ReactNode } from 'react'
import { hasOpenFigures, inParty } from '../../../../engine/rules/roles.ts'
import type { Id } from '../../../../engine/state.ts'
import { nameOf } from '../../../../games/reve-de-dragon/gear/belongings.ts'
import { inPackingOrder } from '../../../../games/reve-de-dragon/gear/containers.ts'
import { beastSheet, creatureList } from '../../../../games/reve-de-dragon/sheet/bestiary.ts'
import { type Character, ties } from '../../../../games/reve-de-dragon/sheet/sheet.ts'
import { randomId } from '../../../../table/campaign/ids.ts'
import { choicesOf, entriesWhere, field, textOf } from '../../../core/forms/fields.ts'
import { isHidden, living } from '../../../core/people.ts'
import { numbered } from '../../../core/text.ts'
import { Button } from '../../../parts/button.tsx'
import { ActionButton } from '../../../parts/forms/form.tsx'
import { Block } from '../../../parts/layout.tsx'
import { RuleLink } from '../../../parts/rule.tsx'
import { whyNoAction } from '../obstacles.ts'
import { type Translator, useT, Worded } from '../pastimes/words.tsx'
import { type Action, type Table, useGame } from '../table.ts'
import { Load } from './load.tsx'

function link(table: Table, t: Translator, leader: Character): Action {
  const others = living(table, ({ id }) => id !== leader.id && !leader.retinue?.[id] && !isHidden(table, id))
  return {
    id: 'setRetinue',
    pane: 'sheet',
    label: t('retinue.link'),
    rule: 'RDD-77',
    disabled: others.length === 0 && t('rdd.why.alone'),
    args: { who: leader.id },
    fields: ({ target }) => [
      field.target(t('ui.who'), others, undefined),
      field.choice('as', t('retinue.as'), choicesOf(t, 'retinue', ties), {
        value: table.character(target)?.kind === 'creature' ? 'mount' : 'follower',
      }),
    ],
  }
}

/** From the bestiary's beasts of burden. */
function newMount(table: Table, t: Translator, rider: Character): Action<{ beast: Id; name?: string }> {
  const beasts = entriesWhere(t, table, creatureList, ({ loadLimit = 0 }) => loadLimit > 0)
  return {
    pane: 'sheet',
    label: t('retinue.newMount'),
    help: t('retinue.newMount.help'),
    rule: 'RDD-77',
    submit: t('ui.add'),
    disabled: rider.hidden ? t('ui.hidden') : beasts.length === 0 && t('pastime.none'),
    fields: [field.choice('beast', t('rdd.bestiary.which'), beasts), field.text('name', t('ui.name'))],
    async command({ beast, name: typed }, send) {
      const taken = table.roster.map(({ name }) => name)
      const [usual = ''] = numbered(t(creatureList.label(table, beast)).slice(0, 70), 1, taken)
      const id = randomId()
      const sheet = { ...beastSheet(creatureList.get(table, beast) ?? {}), role: inParty(rider) ? 'ally' : rider.role }
      const isAdded = await send('addCharacters', {
        characters: [{ id, name: textOf(typed) ?? usual, hidden: false, sheet }],
      })
      return isAdded && send('setRetinue', { who: rider.id, target: id, as: 'mount' })
    },
  }
}

export function retinueActions(table: Table, t: Translator, leader: Character): Action[] {
  return [newMount(table, t, leader), link(table, t, leader)]
}

function unload(table: Table, t: Translator, rider: Character, mount: Character): Action {
  const things = inPackingOrder(mount.items)
    .filter(([, { quantity }]) => quantity > 0)
    .map(([value, item]) => ({
      value,
      label: t('pack.counted', { thing: nameOf('item', item), count: item.quantity }),
    }))
  return {
    id: 'unloadMount',
    pane: 'sheet',
    label: t('retinue.unload'),
    rule: 'RDD-77',
    disabled: whyNoAction(table, t, rider) ?? (things.length === 0 && t('retinue.unladen')),
    args: { who: rider.id, target: mount.id },
    fields({ item = '' }) {
      const most = Math.floor(mount.items[item]?.quantity ?? 0)
      return [
        field.choice('item', t('item.unnamed'), things),
        most > 1 && field.number('count', t('pack.count'), { min: 1, max: most }),
      ]
    },
  }
}

function Members({ leader }: { leader: Character }): ReactNode {
  const t = useT()
  const table = useGame()
  const members = Object.entries(leader.retinue ?? {}).filter(([id]) => table.characterView(id))
  if (members.length === 0) return null
  return (
    <Block title={t('field.retinue')} aside={<RuleLink rule="RDD-77" />}>
      <ul className="lines">
        {members.map(([id, tie]) => {
          const [member, name] = [table.character(id), table.nameOf(id)]
          const mayUnload = member && tie === 'mount' && hasOpenFigures(member) && table.controls(leader.id)
          return (
            <li key={id}>
              <div>
                <strong>{name}</strong> <small>{t(`retinue.${tie}`)}</small>
                {member && <Load character={member} />}
              </div>
              {mayUnload && <ActionButton small action={unload(table, t, leader, member)} />}
              {table.isGm && (
                <Button
                  small
                  look="quiet"
                  icon={X}
                  label={t('retinue.part', { name })}
                  onClick={() => table.send('setRetinue', { who: leader.id, target: id })}
                />
              )}
            </li>
          )
        })}
      </ul>
    </Block>
  )
}

export function Retinue({ leader }: { leader: Character }): ReactNode {
  return (
    <Worded>
      <Members leader={leader} />
    </Worded>
  )
}

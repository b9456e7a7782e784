import type { Play } from '../../../engine/play.ts'
import { type Good, type Goods, money, type Ware } from '../../../engine/rules/goods.ts'
import { inParty } from '../../../engine/rules/roles.ts'
import { oddsOf } from '../../../engine/runs/odds.ts'
import type { GameTypes, Id } from '../../../engine/state.ts'
import { Refusal } from '../../../engine/words/label.ts'
import { emptyStash } from '../../../table/campaign/stash.ts'
import { gmWares, waresOf } from '../../../table/campaign/wares.ts'
import type { TableArgs } from '../../../table/running/dispatch.ts'
import type { Action } from '../../core/forms/actions.ts'
import { type Choice, type Field, type FieldList, field, named, sorted, type Values } from '../../core/forms/fields.ts'
import { amountOf, unitFields, unitName } from '../../core/forms/units.ts'
import { tried } from '../../core/odds.ts'
import { everyone, living } from '../../core/people.ts'
import type { TableClient } from '../../core/table.ts'
import type { Translator } from '../../words.ts'

/** What the forms hold, besides a count of each coin. */
type Trade = Values & { other: Id; ware?: string; name?: string; count?: number }

/** The forms of trading. Where a form takes `who`, `undefined` is the stash. */
export function tradesOf(table: TableClient, t: Translator, goods: Goods<GameTypes>) {
  const pane = 'goods'
  const party = living(table, ({ role }) => role === 'player').map(({ value }) => value)
  const stash = table.view.stash ?? emptyStash()
  const held = everyone(table, ({ id }) => table.controls(id))
  const allies = living(table, inParty)
  const players = everyone(table, ({ id }) => party.includes(id))
  const friends = (who?: Id): Choice<Id>[] =>
    everyone(table, ({ id, role }) => id !== who && (table.isGm || role !== 'foe'))

  const coins = goods.coins.map(({ id, value }) => ({
    name: `coin-${id}`,
    label: unitName(t, 'coin', id),
    size: value,
  }))

  const countField = ({ count }: Good, value = count): Field | false =>
    count !== 1 && field.number('count', t('ui.goods.count'), { min: 0, max: count, value, required: true })

  const lacksCount = ({ count }: Values): string | undefined => (count === 0 ? t('ui.goods.howMany') : undefined)
  const lacksCoins = (values: Values): string | undefined =>
    amountOf(coins, values) === 0 ? t('ui.goods.howMuch') : undefined

  const receiver = (who: Id | undefined, focus: Id | undefined): Field =>
    who
      ? field.choice('other', t('ui.goods.to'), friends(who), { none: t('stash.name') })
      : field.choice('other', t('ui.goods.to'), held, { value: focus })

  const move = (who: Id | undefined, other: Id, parcel: Pick<TableArgs['give'], 'good' | 'count' | 'coins'>) =>
    who ? table.send('give', { who, target: other, ...parcel }) : table.send('takeFromStash', { who: other, ...parcel })

  /** Why someone could not take this, as far as this seat can tell. */
  function burden(who: Id | undefined, good: Good, count = good.count): string | undefined {
    if (!who || !table.character(who)) return undefined
    const rule = (play: Play<GameTypes>): 'given' => {
      goods.give(play, play.character(who), good.thing, count)
      return 'given'
    }
    const result = tried(() => oddsOf(table.entities, { rule }))
    return result instanceof Refusal ? t(result.reason) : undefined
  }

  const wares = (): Ware[] =>
    table.isGm
      ? gmWares({ goods }, table).map((ware) => ({ ...ware, label: ware.trueLabel }))
      : waresOf({ goods }, table)

  function wareFields(values: Values): FieldList {
    const options = wares().map(({ key, label, price }) => ({
      value: key,
      label: price ? `${t(label)} — ${t(money(goods.coins, price))}` : t(label),
    }))
    return [
      field.choice('ware', t('ui.goods.what'), sorted(t, options), { none: t('ui.goods.other'), spread: false }),
      values.ware === undefined && field.text('name', t('ui.name'), { required: true }),
      field.number('count', t('ui.goods.count'), { min: 1, value: 1 }),
    ]
  }

  const newThing = ({ ware, name, count }: Trade): Pick<Trade, 'ware' | 'name' | 'count'> => ({
    ware,
    name: name || undefined,
    count,
  })

  return {
    give: (who: Id | undefined, good: Good, focus?: Id): Action<Trade> => ({
      pane,
      label: t(who ? 'ui.goods.giveNamed' : 'ui.goods.takeNamed', { good: good.label }),
      submit: t(who ? 'ui.goods.give' : 'ui.goods.take'),
      // The stash is everyone's: a player who takes from it leaves the others their share.
      fields: [receiver(who, focus), countField(good, who || table.isGm ? good.count : Math.min(1, good.count))],
      obstacle: (values) => lacksCount(values) ?? burden(values.other, good, values.count),
      command: ({ other, count }) => move(who, other, { good: good.key, count }),
    }),

    giveMoney: (who: Id | undefined, focus?: Id): Action<Trade> => ({
      pane,
      label: t(who ? 'ui.goods.giveMoney' : 'ui.goods.takeMoney'),
      submit: t(who ? 'ui.goods.give' : 'ui.goods.take'),
      fields: [receiver(who, focus), ...unitFields(coins)],
      obstacle: lacksCoins,
      command: (values) => move(who, values.other, { coins: amountOf(coins, values) }),
    }),

    sell: (who: Id | undefined, good: Good): Action<Trade> => ({
      pane,
      label: t('ui.goods.sellNamed', { good: good.label }),
      help: t('ui.goods.sell.help'),
      submit: t('ui.goods.sell'),
      fields: ({ count = good.count }) => [
        countField(good),
        ...unitFields(coins, Math.round((good.price ?? 0) * Number(count))),
      ],
      obstacle: lacksCount,
      command: (values, send) =>
        send('sell', { who, good: good.key, count: values.count, price: amountOf(coins, values) }),
    }),

    buy: (who: Id): Action<Trade> => ({
      pane,
      label: t('ui.goods.buy'),
      help: t('ui.goods.buy.help'),
      submit: t('ui.goods.buy'),
      fields(values) {
        const price = wares().find(({ key }) => key === values.ware)?.price ?? 0
        return [...wareFields(values), ...unitFields(coins, Math.round(price * Number(values.count ?? 1)))]
      },
      command: (values, send) => send('buy', { who, ...newThing(values), price: amountOf(coins, values) }),
    }),

    adjust: (who: Id | undefined): Action => ({
      pane,
      label: t('ui.goods.adjust'),
      fields: [
        field.choice('sign', t('common.purse'), [
          { value: 1, label: t('ui.goods.receive') },
          { value: -1, label: t('ui.goods.spend') },
        ]),
        ...unitFields(coins),
      ],
      obstacle: lacksCoins,
      command: (values, send) => send('adjustPurse', { who, coins: Number(values.sign) * amountOf(coins, values) }),
    }),

    find: (): Action<Trade> => ({
      pane,
      label: t('ui.goods.find'),
      fields: wareFields,
      command: (values, send) => send('addToStash', newThing(values)),
    }),

    split: (): Action => ({
      id: 'splitPurse',
      pane,
      label: t('ui.goods.split'),
      help: t('ui.goods.split.help'),
      disabled: stash.purse === 0 && t('ui.goods.noMoney'),
      fields: [field.party(t, allies, party)],
      obstacle: ({ party = [] }) => (party.length > stash.purse ? t('refusal.nothingToSplit') : undefined),
    }),

    loot(): Action {
      const owners = table.characters.filter((each) => (each.purse ?? 0) > 0 || goods.carried(each, table).length > 0)
      const fallen = owners
        .filter(({ id, role }) => role === 'foe' && table.screens.isOut(table.characterView(id)?.look))
        .map(({ id }) => id)
      return {
        id: 'loot',
        pane,
        label: t('ui.goods.loot'),
        disabled: owners.length === 0 && t('refusal.nothingToLoot'),
        fields: [
          field.party(t, named(owners), fallen),
          field.choice('target', t('ui.goods.to'), players, { none: t('stash.name') }),
        ],
      }
    },
  }
}

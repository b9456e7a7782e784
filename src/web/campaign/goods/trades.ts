import { type Good, type Goods, money } from '../../../engine/rules/goods.ts'
import type { GameTypes, Id } from '../../../engine/state.ts'
import type { Translator } from '../../../engine/words/translate.ts'
import { type Action, type Choice, type Field, unitName, type Values } from '../../core/actions.ts'
import { everyone } from '../../core/everyone.ts'
import type { TableClient } from '../../core/table.ts'

/** The forms of trading. Where a form takes `who`, `undefined` is the stash. */
export function tradesOf(table: TableClient, t: Translator, goods: Goods<GameTypes>) {
  const pane = 'goods'
  const party = table.roster.filter(({ role }) => role === 'player').map(({ id }) => id)
  const friends = (who?: Id): Choice<Id>[] =>
    everyone(table, (id) => id !== who && (table.isGm || table.characterView(id)?.role !== 'foe'))

  /** One field for each coin, which together show this amount. */
  function coinFields(amount = 0): Field[] {
    return goods.coins.map(({ id, value }, index) => ({
      kind: 'number',
      name: `coin-${id}`,
      label: unitName(t, `coin.${id}`),
      min: 0,
      value: Math.floor((amount % (goods.coins[index - 1]?.value ?? Infinity)) / value),
    }))
  }

  const amountIn = (values: Values): number =>
    Math.round(goods.coins.reduce((total, { id, value }) => total + Number(values[`coin-${id}`] ?? 0) * value, 0))

  const countField = ({ count }: Good): Field[] =>
    count === 1 ? [] : [{ kind: 'number', name: 'count', label: t('ui.goods.count'), min: 0, max: count, value: count }]

  const receiver = (who: Id | undefined, focus: Id | undefined): Field =>
    who
      ? { kind: 'choice', name: 'other', label: t('ui.goods.to'), options: friends(who), none: t('stash.name') }
      : {
          kind: 'choice',
          name: 'other',
          label: t('ui.goods.to'),
          options: everyone(table, table.controls),
          value: focus,
        }

  const moving = (who: Id | undefined, other: unknown, parcel: object): ReturnType<NonNullable<Action['command']>> =>
    who
      ? { type: 'give', args: { who, target: other, ...parcel } }
      : { type: 'takeFromStash', args: { who: other, ...parcel } }

  function wareFields(values: Values): Field[] {
    const options = goods
      .wares(table)
      .map(({ key, label, price }) => ({
        value: key,
        label: price ? `${t(label)} — ${t(money(goods.coins, price))}` : t(label),
      }))
      .sort((a, b) => a.label.localeCompare(b.label, t.language))
    return [
      { kind: 'choice', name: 'ware', label: t('ui.goods.what'), options, none: t('ui.goods.other'), spread: false },
      ...(values.ware === undefined ? [{ kind: 'text', name: 'name', label: t('ui.name') } as const] : []),
      { kind: 'number', name: 'count', label: t('ui.goods.count'), min: 1, value: 1 },
    ]
  }

  const newThing = ({ ware, name, count }: Values): object => ({ ware, name: name || undefined, count })

  return {
    give: (who: Id | undefined, good: Good, focus?: Id): Action => ({
      id: 'give',
      pane,
      label: t(who ? 'ui.goods.giveNamed' : 'ui.goods.takeNamed', { good: good.label }),
      submit: t(who ? 'ui.goods.give' : 'ui.goods.take'),
      fields: [receiver(who, focus), ...countField(good)],
      command: ({ other, count }) => moving(who, other, { good: good.key, count }),
    }),

    giveMoney: (who: Id | undefined, focus?: Id): Action => ({
      id: 'giveMoney',
      pane,
      label: t(who ? 'ui.goods.giveMoney' : 'ui.goods.takeMoney'),
      submit: t(who ? 'ui.goods.give' : 'ui.goods.take'),
      fields: [receiver(who, focus), ...coinFields()],
      command: (values) => moving(who, values.other, { coins: amountIn(values) }),
    }),

    sell: (who: Id | undefined, good: Good): Action => ({
      id: 'sell',
      pane,
      label: t('ui.goods.sellNamed', { good: good.label }),
      help: t('ui.goods.sell.help'),
      submit: t('ui.goods.sell'),
      fields: ({ count = good.count }) => [
        ...countField(good),
        ...coinFields(Math.round((good.price ?? 0) * Number(count))),
      ],
      command: (values) => ({
        type: 'sell',
        args: { who, good: good.key, count: values.count, price: amountIn(values) },
      }),
    }),

    buy: (who: Id): Action => ({
      id: 'buy',
      pane,
      label: t('ui.goods.buy'),
      help: t('ui.goods.buy.help'),
      submit: t('ui.goods.buy'),
      fields(values) {
        const price = goods.wares(table).find(({ key }) => key === values.ware)?.price ?? 0
        return [...wareFields(values), ...coinFields(Math.round(price * Number(values.count ?? 1)))]
      },
      command: (values) => ({ type: 'buy', args: { who, ...newThing(values), price: amountIn(values) } }),
    }),

    adjust: (who: Id | undefined): Action => ({
      id: 'adjustPurse',
      pane,
      label: t('ui.goods.adjust'),
      fields: [
        {
          kind: 'choice',
          name: 'sign',
          label: t('common.purse'),
          options: [
            { value: 1, label: t('ui.goods.receive') },
            { value: -1, label: t('ui.goods.spend') },
          ],
        },
        ...coinFields(),
      ],
      command: (values) => ({ type: 'adjustPurse', args: { who, coins: Number(values.sign) * amountIn(values) } }),
    }),

    find: (): Action => ({
      id: 'addToStash',
      pane,
      label: t('ui.goods.find'),
      fields: wareFields,
      command: (values) => ({ type: 'addToStash', args: newThing(values) }),
    }),

    split: (): Action => ({
      id: 'splitPurse',
      pane,
      label: t('ui.goods.split'),
      help: t('ui.goods.split.help'),
      fields: [
        {
          kind: 'several',
          name: 'party',
          label: t('ui.who'),
          options: everyone(table, (id) => table.characterView(id)?.role !== 'foe'),
          value: party,
        },
      ],
    }),

    loot(): Action {
      const owners = table.characters.filter((each) => (each.purse ?? 0) > 0 || goods.carried(each, table).length > 0)
      const fallen = owners.filter(
        ({ id, role }) => role === 'foe' && table.screens.isOut(table.characterView(id)?.look),
      )
      return {
        id: 'loot',
        pane,
        label: t('ui.goods.loot'),
        fields: [
          {
            kind: 'several',
            name: 'party',
            label: t('ui.who'),
            options: owners.map(({ id, name }) => ({ value: id, label: name })),
            value: fallen.map(({ id }) => id),
          },
          {
            kind: 'choice',
            name: 'target',
            label: t('ui.goods.to'),
            options: everyone(table, (id) => party.includes(id)),
            none: t('stash.name'),
          },
        ],
      }
    },
  }
}

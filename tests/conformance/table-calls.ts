// Random commands of the table's own that go through a game's sheets: trades, absences, groups and house rules.
import { contextOf, entitiesOfKind } from '../../src/engine/entities.ts'
import { canonical } from './state.ts'

const call = (type, args) => ({ type, args: JSON.parse(JSON.stringify(args)) })

export function randomTrade({ game, table, die, pick, all }) {
  const context = contextOf(table.entities)
  const maybe = (value) => (die(2) === 1 ? value : undefined)
  const [who, other] = [pick(all('character')), pick(all('character'))]
  const stash = table.entities.get('stash') ?? { purse: 0, goods: {} }
  const parcel = (goods, purse = 0) => {
    const good = pick(goods)
    // One too many, now and then.
    return { good: good?.key, count: good && maybe(die(Math.ceil(good.count) + 1)), coins: maybe(die(purse + 1)) }
  }
  const own = parcel(game.goods.carried(who, context), who.purse)
  const wanted = die(4) === 1 ? { name: 'Lettre scellée' } : { ware: pick(game.goods.wares(context))?.key }
  const [type, args] = pick([
    ['give', { who: who.id, target: other.id, ...own }],
    ['give', { who: who.id, target: maybe(other.id), ...own }],
    ['takeFromStash', { who: who.id, ...parcel(Object.values(stash.goods), stash.purse) }],
    ['buy', { who: who.id, ...wanted, count: die(3), price: die(3) - 1 }],
    ['sell', { who: who.id, good: own.good, count: own.count, price: die(20) }],
    ['loot', { party: [who.id], target: maybe(other.id) }],
  ])
  return call(type, args)
}

/** A good and, if it is a container, each thing in it. What is packed is counted with its container. */
export function unpacked({ thing: { contents = {}, ...thing }, count }) {
  const held = Object.values(contents).map(({ quantity, inside, ...item }) => ({
    thing: { item },
    count: quantity * count,
  }))
  return [{ thing, count }, ...held]
}

/** How many there are of each thing, and of coins, on every sheet and in the stash. */
export function inventory(game, entities) {
  const stash = entities.get('stash') ?? { purse: 0, goods: {} }
  const characters = entitiesOfKind(entities, 'character')
  const things = {}
  for (const { thing, count } of [
    ...characters.flatMap((character) => game.goods.carried(character, contextOf(entities))),
    ...Object.values(stash.goods),
  ].flatMap((good) => (good.isPacked ? [] : unpacked(good)))) {
    if (count > 0) things[canonical(thing)] = Number(((things[canonical(thing)] ?? 0) + count).toFixed(6))
  }
  return { things, coins: characters.reduce((total, { purse = 0 }) => total + purse, stash.purse) }
}

export function randomTableCall(session) {
  const { game, table, die, pick, all } = session
  const [who, other, fight] = [pick(all('character')).id, pick(all('character')).id, pick(all('fight'))]
  const away = pick(entitiesOfKind(table.entities, 'away'))
  const group = pick(Object.keys(table.entities.get('groups') ?? {}))
  const fighters = Object.values(fight?.fighters ?? {})
  const seconds = die(2) * pick(game.time.units.filter(({ seconds }) => seconds <= 86_400)).seconds
  return pick([
    ...(game.goods ? [randomTrade(session), randomTrade(session)] : []),
    away || all('character').length < 5
      ? call('bringBack', { id: away?.character.id, catchUp: die(2) === 1 })
      : call('setAside', { who, bequeaths: Boolean(game.goods) && die(4) === 1 }),
    group
      ? call('advanceGroup', { group, seconds })
      : call('setGroup', { name: 'Éclaireurs', party: [who, other], private: die(2) === 1 }),
    ...(group ? [call('disbandGroup', { group, catchUp: die(2) === 1 })] : []),
    ...(fight ? [call('changeSide', { who: pick(fighters)?.id, side: pick(fighters)?.side })] : []),
  ])
}

import { describe, expect, it } from 'vitest'
import { figuresOf } from '../../src/engine/play.ts'
import { games, seeds } from './games.ts'
import { answerAll, fightOn } from './moves.ts'
import { gather, openSession } from './session.ts'
import { expectSame } from './state.ts'
import { inventory, randomTrade, unpacked } from './table-calls.ts'

const total = ({ things }) => Object.values(things).reduce((sum, count) => sum + count, 0)

describe.each(games)('%s', (id, { game, randomCall, reader }) => {
  async function play(purpose, seed, work) {
    const session = await openSession(game, reader, `${id} ${purpose} ${seed}`)
    session.traced(() => {
      gather(session, {})
      answerAll(session)
      work(session)
    })
  }

  function playOn(session, steps) {
    for (let step = 0; randomCall && step < steps; step++) {
      session.send(randomCall(session.table.entities, session.die))
      answerAll(session)
    }
  }

  function makePeace(session) {
    for (const fight of session.all('fight')) fightOn(session, fight.id, 0)
  }

  function startFight(session) {
    const side = (isFoe) => session.all('character').flatMap(({ id, role }) => ((role === 'foe') === isFoe ? id : []))
    session.must('startFight', { sides: { party: side(false), foes: side(true) } })
    answerAll(session)
    return session.all('fight')[0].id
  }

  const longSpan = Math.min(86_400, game.time.longestAdvance)

  it.each(seeds)('neither loses nor duplicates anything in a trade (seed %d)', (seed) =>
    play('goods', seed, (session) => {
      const { table, send, all, context } = session
      const done = new Set()
      // Some wear first, and some ammunition spent.
      fightOn(session, startFight(session), 1)
      for (let step = 0; step < 70; step++) {
        if (step % 10 === 0) playOn(session, 1)
        const [{ type, args }, before] = [randomTrade(session), inventory(game, table.entities)]
        const seller = all('character').find(({ id }) => id === args.who)
        const sold = type === 'sell' && game.goods.carried(seller, context()).find(({ key }) => key === args.good)
        if (send({ type, args }).refusal) continue
        answerAll(session)
        done.add(type)
        const after = inventory(game, table.entities)
        const [things, coins] = [total(after) - total(before), after.coins - before.coins]
        if (type === 'buy') expect([things, coins + args.price]).toEqual([expect.closeTo(args.count), 0])
        else if (sold) {
          const parted = unpacked({ ...sold, count: args.count ?? sold.count }).reduce(
            (sum, { count }) => sum + count,
            0,
          )
          expect([-things, coins]).toEqual([expect.closeTo(parted), args.price])
        } else expectSame(after, before, `${type} must neither lose nor duplicate`)
      }
      expect([...done].sort()).toEqual(['buy', 'give', 'loot', 'sell', 'takeFromStash'])
      reader.labels([game.goods.wares(context()), all('character').map((each) => game.goods.carried(each, context()))])
    }),
  )

  it.each(seeds)('plays on without those who are away, and has them back as they left (seed %d)', (seed) =>
    play('absence', seed, (session) => {
      const { table, must, all, context } = session
      const fight = startFight(session)
      const fighters = Object.values(all('fight')[0].fighters)
      const [frozen, caughtUp] = ['party', 'foes'].map((side) => fighters.find((each) => each.side === side).id)
      playOn(session, 10)
      const shown = (character) => game.sheet.derived(character, context())
      for (const who of [frozen, caughtUp]) {
        must('setAside', { who })
        answerAll(session)
      }
      const away = table.entities.get(`away:${frozen}`)
      const left = shown(away.character)
      playOn(session, 10)
      if (table.entities.has(`fight:${fight}`)) fightOn(session, fight, 1)
      makePeace(session)
      must('advance', { seconds: longSpan })
      answerAll(session)
      expectSame(table.entities.get(`away:${frozen}`), away, 'nothing must happen to someone who is away')

      for (const [id, catchUp] of [
        [frozen, false],
        [caughtUp, true],
      ]) {
        const others = Object.fromEntries([...table.entities].filter(([key]) => /^(clock|character:)/.test(key)))
        must('bringBack', { id, catchUp })
        answerAll(session)
        for (const [key, entity] of Object.entries(others))
          expectSame(table.entities.get(key), entity, 'a return must change nobody else')
      }
      expectSame(shown(table.entities.get(`character:${frozen}`)), left, 'time must have stood still for them')
      playOn(session, 5)
    }),
  )

  it.each(seeds)('lets a fighter change sides, and time pass for one group alone (seed %d)', (seed) =>
    play('groups', seed, (session) => {
      const { table, must, all } = session
      const fight = startFight(session)
      const fighters = () => table.entities.get(`fight:${fight}`).fighters
      const [turncoat, ...party] = Object.keys(fighters()).filter((who) => fighters()[who].side === 'party')
      must('changeSide', { who: turncoat, side: 'foes' })
      answerAll(session)
      expect(fighters()[turncoat].side).toBe('foes')
      fightOn(session, fight, 2)

      must('setGroup', { id: 'camp', name: 'Camp', party })
      const others = () => [table.entities.get('clock'), all('character').filter(({ id }) => !party.includes(id))]
      const before = others()
      must('advanceGroup', { group: 'camp', seconds: longSpan })
      answerAll(session)
      expectSame(others(), before, 'time must pass for the group alone')
      const { ahead } = table.entities.get('groups').camp
      must('disbandGroup', { group: 'camp', catchUp: true })
      answerAll(session)
      expect(table.entities.get('clock').now).toBe(before[0].now + ahead)
      playOn(session, 5)
    }),
  )

  it('counts a house condition among the modifiers of a roll', () =>
    play('house', 1, (session) => {
      const { table, must, all, player } = session
      const name = 'Gueule de bois'
      expect(reader.lacking(game.rollKinds.map((kind) => `rollKind.${kind}`))).toEqual([])
      must('setContent', { kind: 'houseConditions', id: 'hangover', entry: { name, value: -3 } })
      must('applyCondition', { party: all('character').map(({ id }) => id), condition: 'hangover' })
      const since = table.log(player).entries.at(-1).id
      playOn(session, 20)
      makePeace(session)
      if (game.tactics) fightOn(session, startFight(session), 1)
      const events = table
        .query('gm', { type: 'log', after: since, limit: 300 })
        .entries.flatMap(({ events }) => events)
      const rolls = events.filter(({ type }) => type === 'rolled')
      // A game without dice spells its arithmetic out in its own events.
      if (rolls.length === 0) expect(JSON.stringify(events)).toContain(name)
      else
        expect(rolls.flatMap(({ working }) => figuresOf(working))).toContainEqual({ value: -3, label: { text: name } })
    }))

  it('words every cell of its tables and of its sheets, blank, new and worn', async () => {
    const paper = await game.paper()
    await play('paper', 1, (session) => {
      const { all, context, must } = session
      const templates = Object.keys(game.sheet.templates).map((template) => ({ template, name: template }))
      fightOn(session, startFight(session), 2)
      playOn(session, 10)
      must('addCharacters', { characters: [...templates, { name: 'Page blanche' }] })
      const tables = paper.tables(context())
      expect(tables.some(({ onScreen }) => onScreen)).toBe(true)
      for (const grids of [tables, ...[undefined, ...all('character')].map((each) => paper.sheet(each, context()))]) {
        expect(grids.length).toBeGreaterThan(0)
        grids.forEach(reader.grid)
      }
    })
  })
})

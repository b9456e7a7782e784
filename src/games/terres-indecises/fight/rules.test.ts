import { describe, expect, it } from 'vitest'
import { seededDice } from '../../../dice/rolling/sources.ts'
import { entitiesOfKind } from '../../../engine/entities.ts'
import { runRule } from '../../../engine/runs/live.ts'
import { scripted } from '../../../engine/runs/script.ts'
import { Refusal } from '../../../engine/words/label.ts'
import { eventsIn } from '../../testing.ts'
import { fullSuit } from '../content/armour.ts'
import { game } from '../index.ts'
import { duel, face, randomCall, tableOf } from '../testing.ts'

describe('turns', () => {
  it('IND-18 rolls initiative once, after Vif and armour', () => {
    const armour = { head: 'mail', torso: 'mail', legs: 'mail' }
    const ann = { race: 'lutin', aptitudes: ['quick'], characteristics: { initiative: 2 }, armour }
    const { send, fight, fighter, nextTurn, context } = tableOf({ ann, bob: {} })
    const start = context().clock.now
    send('startFight', { sides: { a: ['ann'], b: ['bob'] } }, [40, 48])
    nextTurn('bob')
    expect([fighter('ann').initiative, fight().order, context().clock.now - start]).toEqual([47, ['bob', 'ann'], 6])
  })

  it('IND-18 breaks ties by level, then for players, then by entry', () => {
    const foe = { role: 'foe' }
    const { send, fight } = tableOf({ z: foe, y: foe, hero: {}, quick: { ...foe, characteristics: { initiative: 1 } } })
    send('startFight', { sides: { a: ['z', 'y', 'quick'], b: ['hero'] } }, [50, 50, 45, 50])
    expect(fight().order).toEqual(['quick', 'hero', 'z', 'y'])
  })

  it('IND-19 gives two points a turn, or as set, and carries none over', () => {
    const { send, fighter, fight, refusal, nextTurn } = duel()
    send('move', { who: 'ann' })
    nextTurn('ann')
    expect(fighter('ann').actionPoints).toBe(2)
    for (const _ of [1, 2]) send('move', { who: 'ann' })
    expect(refusal('move', { who: 'ann' })).toBe('noActionPoints')
    send('pass', { who: 'ann' })
    for (const _ of [1, 2]) send('move', { who: 'bob' })
    expect(fight()).toMatchObject({ turn: 3, active: 'ann' })
    expect(duel({}, {}, { actionPoints: 4 }).fighter('bob').actionPoints).toBe(4)
  })

  it('IND-19 takes a point to change weapon, alone or with the attack', () => {
    const { send, fighter, sheet, nextTurn } = duel({ weapons: { axe: 'axe', dagger: 'dagger' } })
    send('attack', { who: 'ann', weapon: 'dagger' }, [20, 20])
    expect([sheet('ann').wielded, fighter('ann').actionPoints]).toEqual(['dagger', 0])
    nextTurn('ann')
    send('draw', { who: 'ann', weapon: 'axe' })
    send('attack', { who: 'ann', weapon: 'unarmed' }, [20, 20])
    expect([sheet('ann').wielded, fighter('ann').actionPoints]).toEqual(['axe', 0])
  })

  it('IND-16 buys any number of points with Destin, lost at the end of the turn', () => {
    const { send, fighter, sheet, nextTurn, refusal } = duel()
    send('buyAction', { who: 'ann', points: 9 })
    expect([fighter('ann').actionPoints, sheet('ann').destiny]).toEqual([11, 0])
    expect(refusal('buyAction', { who: 'ann' })).toBe('noDestiny')
    nextTurn('ann')
    expect(fighter('ann').actionPoints).toBe(2)
  })

  it('IND-46 ends when one side is left standing, and kills nobody', () => {
    const { send, fight, sheet } = duel()
    expect(send('attack', { who: 'ann' }, [100, 1]).first('fightEnded')).toBeDefined()
    expect([fight(), sheet('bob').state, sheet('bob').dead]).toEqual([undefined, 'coma', false])
  })

  it('IND-46 lets someone flee who beats the best pursuer', () => {
    const { send, fight, fighter } = duel({}, {}, {}, { characteristics: { initiative: 2 } })
    expect(send('flee', { who: 'ann' }, [75, 41]).first('flees').target).toBe('ally')
    expect(fighter('ann').actionPoints).toBe(1)
    expect(send('flee', { who: 'ann' }, [51, 40]).first('escaped')).toBeDefined()
    expect(fight()).toBeUndefined()
  })

  it('IND-46 moves on when the GM marks the active fighter dead', () => {
    const { send, edit, fight } = duel({}, {}, {}, {})
    send('pass', { who: 'ann' })
    edit('bob', { dead: true })
    expect(fight().active).toBe('ally')
  })

  it('plays all the foes in one command, and stops at a player', () => {
    const { send, fight, refusal } = duel({}, { template: 'pirate' }, {}, { template: 'wolf' })
    expect(refusal('playFoes')).toBe('notFoesTurn')
    send('pass', { who: 'ann' })
    const events = send('playFoes', {}, Array(4).fill([face[1], 100]).flat())
    expect(events.filter(({ type }) => type === 'attacks').map(({ who }) => who)).toEqual([
      'bob',
      'bob',
      'ally',
      'ally',
    ])
    expect(fight()).toMatchObject({ turn: 2, active: 'ann' })
  })

  it('shows a lurker to the players with its first attack', () => {
    const { send, table, spectator, fight } = tableOf({ ann: {}, bob: { role: 'foe', hidden: true } })
    send('startFight', { sides: { a: ['ann'], b: ['bob'] }, keepHidden: true }, [10, 90])
    const seen = () => table.view(spectator)[`fight:${fight().id}`]
    expect(seen()).toMatchObject({ order: ['ann'], active: null })
    send('attack', { who: 'bob' }, [20, 20])
    expect(seen().order).toEqual(['bob', 'ann'])
  })

  it('keeps a foe’s figures from players', () => {
    const { table, spectator, send, fight } = duel({}, { template: 'hedgeMage' })
    send('setContent', { kind: 'spell', id: 'spark', entry: { attack: true, steps: 1 } })
    send('pass', { who: 'ann' })
    send('cast', { who: 'bob', spell: 'spark' }, [35, 30, 5])
    expect(table.view(spectator)[`fight:${fight().id}`].fighters.bob).toMatchObject({
      initiative: null,
      actionPoints: 0,
      level: 0,
    })
    const events = eventsIn(table.log(spectator).entries.slice(-1))
    expect(events.filter(({ who, working }) => who === 'bob' && working)).toEqual([])
    expect([events.first('destinySpent'), events.first('stepsAdded')]).toEqual([undefined, undefined])
    expect(events.first('cellRead')).toMatchObject({ attack: 3, defence: 1 })
  })
})

describe('a fight that plays itself', () => {
  function fightOut(sheets, tactic, seed) {
    const { table, fight } = tableOf(sheets, { seed })
    const submit = (call) => table.submit('gm', call, { script: {} })
    submit({ type: 'startFight', args: { sides: Object.fromEntries(Object.keys(sheets).map((id) => [id, [id]])) } })
    let turns = 0
    while (fight() && turns < 200) {
      turns = fight().turn
      let call: unknown
      const choose = (play) => {
        call = game.tactics.next(play, fight(), () => tactic)
      }
      runRule(
        table.entities,
        choose,
        scripted({ dice: [] }, seededDice(0), () => 'none'),
      )
      submit(call)
    }
    return turns
  }

  // The shares come from 20,000 duels of a separate model. Medians would not do: two of them sit at 50%.
  it.each([
    ['nothing', 3, 0.73, {}],
    ['mail', 4, 0.74, fullSuit('mail')],
    ['plate', 5, 0.69, fullSuit('plate')],
  ])(
    'IND-21 IND-26 ends a duel in %s within %i turns, with a chance of %d',
    (_kind, turns, share, armour) => {
      const one = {
        role: 'foe',
        characteristics: { deftness: 2 },
        skills: { melee: 2, dodge: 1 },
        weapons: { it: 'dagger' },
        armour,
      }
      const lengths = Array.from({ length: 150 }, (_, seed) => fightOut({ a: one, b: one }, 'plain', seed))
      expect(Math.abs(lengths.filter((length) => length <= turns).length / 150 - share)).toBeLessThan(0.09)
    },
    30_000,
  )

  it.each([
    ['fit', 'unhurt'],
    ['bruised', 'unhurt'],
    ['wounded', 'hurt'],
    ['broken', 'hurt'],
  ])('counts someone who is %s as %s in a simulation', (state, condition) => {
    expect(game.tactics.condition(game.sheet.schema.parse({ id: 'a', name: 'A', state }))).toBe(condition)
  })

  it.each(game.tactics.names)('comes to an end for every template, with the %s tactic', (tactic) => {
    for (const [seed, template] of Object.keys(game.sheet.templates).entries()) {
      expect(
        fightOut({ a: { template }, b: { template: 'ironclad' }, c: { template: 'duellist' } }, tactic, seed),
      ).toBeLessThan(200)
    }
  })

  it('stays valid and worded through random play', () => {
    const cast = {
      a: { template: 'duellist', spells: ['patchUp', 'glimmer'] },
      b: { template: 'bruiser' },
      c: { template: 'hedgeMage' },
    }
    const { table, send } = tableOf(
      { ...cast, d: { template: 'guard', weapons: { it: 'tabasse', other: 'nameless' } } },
      { seed: 1 },
    )
    const die = seededDice(5)
    let played = 0
    for (let step = 0; step < 800; step++) {
      const { type, args } = randomCall(table.entities, die)
      try {
        send(type, args, null)
        played += 1
      } catch (thrown) {
        if (!(thrown instanceof Refusal)) throw thrown
      }
      for (const sheet of entitiesOfKind(table.entities, 'character'))
        expect(game.sheet.schema.parse(sheet)).toEqual(sheet)
    }
    expect(played).toBeGreaterThan(480)
  }, 30_000)
})

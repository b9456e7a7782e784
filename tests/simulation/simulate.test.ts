import { describe, expect, it } from 'vitest'
import * as z from 'zod'
import { d } from '../../src/engine/play.ts'
import { average, gap, proportion } from '../../src/engine/runs/estimate.ts'
import { refuse } from '../../src/engine/words/label.ts'
import { encounterOf } from '../../src/table/simulation/encounter.ts'
import { logOfRun } from '../../src/table/simulation/log.ts'
import { remoteFor, runnerOver } from '../../src/table/simulation/remote.ts'
import { simulate } from '../../src/table/simulation/simulate.ts'
import { runBatch } from '../../src/table/simulation/tally.ts'
import { expectChance } from './testing.ts'

/** A game whose every round is `round(play, fight)`, so that its odds can be worked out by hand. */
function gameOf(round, tactics = {}) {
  const run = (play) => {
    const [fight] = play.fights()
    round(play, fight)
    fight.round++
  }
  return {
    id: 'duel',
    settings: { lethal: { default: false } },
    content: [],
    rollKinds: [],
    sheet: { settle: () => undefined, templates: {} },
    fight: {
      create: (_play, id) => ({ id, round: 1, fighters: {} }),
      join: (_play, fight, { id }, side) => Object.assign(fight.fighters, { [id]: { id, side } }),
      proceed: () => undefined,
    },
    commands: { round: { args: z.object({}), run } },
    tactics: {
      names: ['plain', 'bold'],
      next: () => ({ type: 'round' }),
      round: (fight) => fight.round,
      condition: ({ state }) => state,
      hasLeft: ({ fighters }, who) => fighters[who].fled === true,
      ...tactics,
    },
  }
}

const person = (id) => [`character:${id}`, { id, name: id, hidden: false, state: 'unhurt' }]
const campaign = new Map([
  ...Object.entries({ clock: { now: 0 }, settings: { lethal: false }, content: {}, world: {} }),
  ...['ann', 'bob', 'bystander'].map(person),
])
const sides = { a: ['ann'], b: ['bob'] }
const run = (game, options, plan) => simulate(game, encounterOf(game, campaign, { sides, ...plan }), options)

function set(play, who, state) {
  play.character(who).state = state
  play.report({ type: 'struck', who })
}

function end(play, { id }) {
  play.report({ type: 'fightEnded' })
  play.remove('fight', id)
}

/** 1 or 2 fells Bob, 3 fells Ann, and the rest miss: she wins 2 in 3, in a number of rounds of mean 2 and variance 2. */
const duel = gameOf((play, fight) => {
  const face = play.roll(d(6), { by: null, for: 'round' })
  if (face > 3) return
  set(play, face === 3 ? 'ann' : 'bob', play.settings.lethal ? 'dead' : 'down')
  end(play, fight)
})

describe('figures', () => {
  it('match those worked out by hand', async () => {
    const { wins, draws, fighters, rounds, certain } = await run(duel, { runs: 6000 })
    expectChance(wins.a, 6000, 2 / 3)
    expect([wins.a + wins.b, draws, certain]).toEqual([6000, 0, false])
    expect(fighters[0]).toMatchObject({
      hurt: { count: wins.b },
      down: { count: wins.b },
      dead: { count: 0, example: null },
    })
    expect(Math.abs(rounds.mean.value - 2)).toBeLessThan(3 * Math.sqrt(2 / 6000))
    expect(rounds.mean.high - rounds.mean.value).toBeCloseTo(1.96 * Math.sqrt(2 / 6000), 2)
    expectChance(rounds.lengths[2].count, 6000, 1 / 8)
    expect(rounds.ninthDecile).toBe(4)
  })

  it('have intervals that hold the truth about 19 times in 20', async () => {
    const encounter = encounterOf(duel, campaign, { sides })
    const held = Array.from({ length: 400 }, (_, seed) => {
      const { facts } = runBatch(duel, { encounter, seed: String(seed), first: 1, count: 100 })
      return proportion(facts.get('won:a').count, 100)
    }).filter(({ low, high }) => low < 2 / 3 && high > 2 / 3)
    expectChance(held.length, 400, 0.95)
  })

  it('have Wilson’s and Newcombe’s intervals', () => {
    const close = (low, high) => ({ low: expect.closeTo(low, 4), high: expect.closeTo(high, 4) })
    expect(proportion(81, 263)).toMatchObject(close(0.2553, 0.3662))
    expect(gap(proportion(48, 80), proportion(56, 70))).toMatchObject(close(0.0524, 0.3339))
  })

  it('give a mean its interval: 2, 2, 4, 4 have a variance of 4/3', () => {
    const counts = [2, 4].map((value) => [value, 2])
    expect(average(counts).high).toBeCloseTo(3 + 1.96 * Math.sqrt(1 / 3), 4)
  })

  it('point to a fight in which each thing happened', async () => {
    const encounter = encounterOf(duel, campaign, { sides })
    const summary = await simulate(duel, encounter, { runs: 50, seed: 'x' })
    for (const { side, example } of summary.sides) expect(logOfRun(duel, encounter, 'x', example).winner).toBe(side)
    const longest = summary.rounds.lengths.at(-1)
    const rolls = logOfRun(duel, encounter, 'x', longest.example).stories.filter(({ round }) => round > 0)
    expect(rolls).toHaveLength(longest.rounds)
  })
})

describe('the end of a fight', () => {
  const ending = (change) =>
    gameOf((play, fight) => {
      change(play, fight)
      end(play, fight)
    })

  it.each([
    ['tooLong', gameOf(() => undefined)],
    ['stalemate', gameOf(() => undefined, { next: () => undefined })],
    ['nobodyLeft', ending((play) => ['ann', 'bob'].map((who) => set(play, who, 'down')))],
    ['stuck', gameOf(() => refuse('unknownFight'))],
    ['stuck', gameOf(() => undefined, { round: () => 1 })],
  ])('is a draw by %s (%#)', async (cause, game) => {
    const { drawn, wins, rounds } = await run(game, { runs: 3 })
    expect([drawn.causes[cause].count, wins, rounds?.median]).toEqual([3, { a: 0, b: 0 }, { nobodyLeft: 1 }[cause]])
  })

  it.each([
    [200, 1],
    [201, 0],
  ])('counts a blow in round %i as %i win', async (last, a) => {
    const game = gameOf((play, fight) => {
      if (fight.round < last) return
      set(play, 'bob', 'dead')
      end(play, fight)
    })
    expect((await run(game, { runs: 1 })).wins.a).toBe(a)
  })

  it.each([
    ['leaves it', (_play, { fighters }) => delete fighters.bob],
    ['is marked as fled', (_play, { fighters }) => Object.assign(fighters.bob, { fled: true })],
  ])('is lost by whoever %s', async (_how, change) => {
    const { wins, fighters } = await run(ending(change), { runs: 1 })
    expect([wins, fighters.map(({ fled }) => fled.count)]).toEqual([{ a: 1, b: 0 }, [0, 1]])
  })

  it('is judged before the loser comes round, and remembers a wound that was healed', async () => {
    const game = gameOf((play, fight) => {
      set(play, 'ann', fight.round === 1 ? 'hurt' : 'unhurt')
      if (fight.round < 3) return
      set(play, 'bob', 'down')
      end(play, fight)
      set(play, 'bob', 'unhurt')
    })
    const { wins, fighters, certain, rounds } = await run(game, { runs: 1_000_000 })
    expect([wins.a, certain, rounds.median]).toEqual([1_000_000, true, 3])
    expect(fighters).toMatchObject([{ hurt: { low: 1 }, down: { high: 0 } }, { down: { value: 1 } }])
  })
})

describe('a plan', () => {
  it('changes settings, tactics and numbers, and leaves the campaign and its bystanders alone', async () => {
    const before = structuredClone(campaign)
    const plan = { settings: { lethal: true }, tactics: { b: 'bold' }, copies: { bob: 2 } }
    const { fighters } = await run(duel, { runs: 30 }, plan)
    expect(fighters.map(({ name, tactic }) => `${name} ${tactic}`)).toEqual(['ann plain', 'bob bold', 'bob (2) bold'])
    expect(fighters[0].dead.count + fighters[1].dead.count).toBe(30)
    expect(encounterOf(duel, campaign, { sides }).entities.has('character:bystander')).toBe(false)
    expect(campaign).toEqual(before)
  })

  it.each([
    [{ sides: { a: ['ann'], b: [] } }, 'twoSidesNeeded'],
    [{ sides: { a: ['ann'], b: ['ann'] } }, 'alreadyFighting'],
    [{ sides: { a: ['ann'], b: ['nobody'] } }, 'unknownCharacter'],
    [{ tactics: { a: 'mad' } }, 'notAmong'],
    [{ settings: { gravity: 2 } }, 'unknownField'],
    [{ copies: { bob: 21 } }, 'tooBig'],
  ])('is refused as %j', (plan, cause) => {
    expect(() => encounterOf(duel, campaign, { sides, ...plan })).toThrow(cause)
  })
})

describe('runners', () => {
  const slow = (delay) => async (batch) => {
    await new Promise((resolve) => setTimeout(resolve, delay))
    return runBatch(duel, structuredClone(batch))
  }

  it('are sent an encounter once, and play the right one when two take turns', async () => {
    const [remote, sent] = [remoteFor(() => duel), []]
    const runner = runnerOver(
      (batch) => {
        sent.push(batch.encounter !== undefined)
        return remote(structuredClone(batch))
      },
      () => {},
    )
    const encounters = [sides, { a: ['bob'], b: ['ann'] }].map((sides) => encounterOf(duel, campaign, { sides }))
    const batches = [0, 0, 1, 0].map((which, first) => ({ encounter: encounters[which], seed: 's', first, count: 30 }))
    expect(await Promise.all(batches.map(runner))).toEqual(batches.map((batch) => runBatch(duel, batch)))
    expect(sent).toEqual([true, false, true, true])
  })

  it('fail together with their worker, now and later', async () => {
    const listeners = []
    const runner = runnerOver(
      () => new Promise(() => {}),
      (listener) => listeners.push(listener),
    )
    const running = run(duel, { runners: [runner] })
    listeners[0](new Error('Lost'))
    await expect(running).rejects.toThrow('Lost')
    await expect(run(duel, { runners: [runner] })).rejects.toThrow('Lost')
  })

  it('do not change the result, which the seed does', async () => {
    const alone = await run(duel, { runs: 1234, seed: 7 })
    expect(await run(duel, { runs: 1234, seed: '7', runners: [slow(9), slow(0), slow(3)] })).toEqual(alone)
    expect((await run(duel, { runs: 1234, seed: 8 })).rounds).not.toEqual(alone.rounds)
  })

  it('tell of their progress, and stop on the figures of the first fights', async () => {
    const stop = new AbortController()
    const seen = []
    const onProgress = ({ runs }) => seen.push(runs) === 5 && stop.abort()
    const stopped = await run(duel, { runs: 1_000_000, runners: [slow(6), slow(0)], signal: stop.signal, onProgress })
    expect(seen).toEqual([...new Set(seen)].sort((a, b) => a - b))
    expect(seen).toHaveLength(5)
    expect(stopped).toEqual(await run(duel, { runs: seen[4] }))
  })

  it('pass on a failure, and are given a million runs at most', async () => {
    await expect(run(duel, { runners: [slow(0), () => Promise.reject(new Error('Lost'))] })).rejects.toThrow('Lost')
    await expect(run(duel, { runs: 1_000_001 })).rejects.toThrow('tooBig')
  })
})

it('lets no rule spoil the arguments of the next call', () => {
  const seen = []
  const game = gameOf(() => undefined)
  game.commands = {
    mark: {
      args: z.object({ marks: z.array(z.int()).default([]) }),
      run(play, { marks }) {
        seen.push(marks.push(1))
        play.fights()[0].round++
      },
    },
  }
  game.tactics.next = (_play, { round }) => (round <= 3 ? { type: 'mark', args: {} } : undefined)
  runBatch(game, { encounter: encounterOf(game, campaign, { sides }), seed: 's', first: 1, count: 2 })
  expect(seen).toEqual([1, 1, 1, 1, 1, 1])
})

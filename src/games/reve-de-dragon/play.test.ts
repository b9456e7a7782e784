import { describe, expect, test } from 'vitest'
import { seededDice } from '../../dice/rolling/sources.ts'
import { entitiesOfKind } from '../../engine/entities.ts'
import { runRule } from '../../engine/runs/live.ts'
import { scripted } from '../../engine/runs/script.ts'
import { Refusal } from '../../engine/words/label.ts'
import { narrate } from '../../table/narration/narrate.ts'
import { example } from './example.ts'
import { tactics } from './fight/tactics.ts'
import { game } from './index.ts'
import { presets } from './settings.ts'
import { templates } from './sheet/templates.ts'
import { duel, en, facing, fr, like, randomCall, tableOf } from './testing.ts'

const readers = [fr, en]

const cast = {
  ...Object.fromEntries(example('fr').characters.map(({ sheet }, index) => [`c${index}`, sheet])),
  thrower: like({ role: 'foe', weapons: { javelin: 'javelin', crossbow: 'crossbow', flail: 'lightFlail' } }),
  entity: templates.whisper,
}

/** What the tactics would do next, and whether asking them changed anything. */
function next(t, tacticOf = (_who) => 'plain') {
  let call: unknown
  const rule = (play) => {
    call = tactics.next(play, play.fights()[0], tacticOf)
  }
  const { copies } = runRule(
    t.table.entities,
    rule,
    scripted({ dice: [] }, seededDice(0), () => 'none'),
  )
  for (const [key, copy] of copies) expect(JSON.stringify(copy)).toBe(JSON.stringify(t.table.entities.get(key)))
  return call
}

/** Sends a command and answers its prompts at random, putting all of it into words. */
function play(t, call, die, player) {
  const word = (story) => {
    for (const read of readers) narrate(game, read, story)
  }
  const submit = (command) => {
    const { added } = t.table.submit('gm', command)
    for (const seat of ['gm', player]) t.table.show(seat, added).forEach(word)
  }
  submit(call)
  for (let answers = 0; t.pending(); answers++) {
    expect(answers).toBeLessThan(500)
    const { id, prompts } = t.pending()
    const [{ key, options, stake, for: purpose }] = prompts
    for (const read of readers) {
      for (const label of [`prompt.${purpose}`, stake?.label, ...options.flatMap(({ label, hint }) => [label, hint])])
        if (label) read(label)
    }
    const option = options[die(options.length) - 1].id
    submit({ type: 'answer', args: { pending: id, prompt: key, option, stake: stake ? die(2) - 1 : 0 } })
  }
}

function expectValid({ table }) {
  for (const [kind, schema] of [
    ['character', game.sheet.schema],
    ['fight', game.fight.schema],
  ]) {
    for (const entity of entitiesOfKind(table.entities, kind)) expect(schema.safeParse(entity).error).toBeUndefined()
  }
  expect(game.world.schema.safeParse(table.entities.get('world')).error).toBeUndefined()
  for (const { life, endurance, full, fatigue = 0 } of entitiesOfKind(table.entities, 'character')) {
    expect(life <= full.life && endurance <= full.endurance && fatigue <= 2 * full.endurance).toBe(true)
  }
}

const seeds = [0, 1, 2, 3]

describe('random play', () => {
  test.each(seeds)('seed %i: only refusals, valid states, no stuck fight, all worded, all undone', (seed) => {
    const t = tableOf(cast, { seed, settings: seed % 2 ? presets.published : {} })
    const player = t.seat('c0')
    const die = seededDice(`calls ${seed}`)
    const states = [JSON.stringify(t.state())]
    for (let step = 0; step < 80; step++) {
      try {
        play(t, randomCall(t.table.entities, die), die, player)
      } catch (thrown) {
        if (!(thrown instanceof Refusal)) throw thrown
        for (const read of readers) read(thrown.reason)
      }
      // Whatever went before, the tactics have a command that the table accepts.
      const call = t.fight() && step % 3 === 0 ? next(t, () => tactics.names[die(3) - 1]) : undefined
      if (call) play(t, call, die, player)
      expectValid(t)
      if (step === 49) states.push(JSON.stringify(t.state()))
    }
    const [first, halfway] = states.map((state) => JSON.parse(state))
    const last = JSON.parse(JSON.stringify(t.state()))
    const undo = () => {
      const including = t.table.reverted('gm').map(({ id }) => id)
      t.table.submit('gm', { type: 'undo', args: { including } })
    }
    undo()
    t.table.submit('gm', { type: 'redo' })
    expect(t.state()).toEqual(last)
    while (t.table.reverted('gm')[0].command !== 'addCharacters') undo()
    expect(t.state()).toEqual(first)
    expect(halfway).not.toEqual(first)
  })

  test('it draws every command of the game', () => {
    const die = seededDice(1)
    const upkeep = facing()
    upkeep.send('declare', { who: 'a', intention: 'other' })
    upkeep.send('declare', { who: 'b', intention: 'none' })
    upkeep.send('beginRound')
    const declared = facing()
    declared.send('declare', { who: 'a', intention: 'other' })
    const dreaming = [null, { kind: 'reflection', strength: 5 }].map((encounter) =>
      tableOf({ a: like({ highDreamer: true, halfDream: { cell: 'A1', visit: { steppedAt: 0 }, encounter } }) }),
    )
    const [possessing, conjuring] = [facing({}, templates.whisper), facing({}, templates.whisper)]
    possessing.send('beginRound', {}, [1, 6])
    conjuring.send('beginRound', {}, [6, 1])
    const [grappling, holding] = [1, 2].map(() => {
      const t = facing({ skills: { unarmed: 0 } })
      t.send('declare', { who: 'a', intention: 'grapple' })
      t.send('declare', { who: 'b', intention: 'none' })
      t.send('beginRound')
      return t
    })
    holding.send('grapple', { who: 'a' }, [50], ['none'])
    holding.send('declare', { who: 'b', intention: 'none' })
    holding.send('beginRound')
    holding.send('grapple', { who: 'a' }, [50], ['none'])
    const struggles = [possessing, conjuring, grappling, holding]
    const drawn = [tableOf(cast), facing(), duel(), upkeep, declared, ...dreaming, ...struggles].flatMap(({ table }) =>
      Array.from({ length: 400 }, () => randomCall(table.entities, die).type),
    )
    expect(new Set(drawn)).toEqual(
      new Set([...Object.keys(game.commands), 'buy', 'startFight', 'endFight', 'advance', 'addCharacters']),
    )
  })
})

describe('tactics', () => {
  test.each(tactics.names)('%s plays a fight to its end', (name) => {
    const t = tableOf(cast, { seed: 7 })
    const player = t.seat('c0')
    const die = seededDice(name)
    t.send('startFight', { sides: { party: ['c0', 'c1', 'c2'], foes: ['c3', 'c4', 'c5', 'thrower'] } })
    while (t.fight()) {
      expect(tactics.round(t.fight())).toBeLessThan(200)
      play(
        t,
        next(t, () => name),
        die,
        player,
      )
    }
    for (const read of readers) expect(read(`tactic.${name}.help`)).not.toBe(read(`tactic.${name}`))
  })

  // Ysolde hits at 84, 78, 71, 65, 58, 52, 45 and 39% from difficulty 0 to −7.
  test.each([
    ['cautious', 0],
    ['plain', -3],
    ['reckless', -6],
  ])('%s attacks at %i', (name, difficulty) => {
    const t = duel()
    const { type, args } = next(t, () => name)
    t.send(type, args, [90])
    expect(t.fight().fighters.a.difficulty).toBe(difficulty)
  })

  test('the reckless charge, and the cautious flee once seriously wounded', () => {
    expect(next(facing(), () => 'reckless').args).toMatchObject({ who: 'a', intention: 'fight', charge: true })
    expect(next(facing(), () => 'cautious').type).toBe('beginRound')
    const hurt = facing({}, { wounds: { w: { grade: 'serious' } } })
    expect(next(hurt, () => 'cautious').args).toEqual({ who: 'b', intention: 'flee' })
  })

  test('a fight in which nobody can strike is given up', () => {
    expect(next(facing({ blind: true }, { ...templates.creature, skills: {} }))).toBeUndefined()
  })

  test('only the cautious call on luck', () => {
    const question = { for: 'luck', options: [{ id: 'luck' }, { id: 'accept' }] }
    expect(tactics.names.map((name) => tactics.answer(name, question)?.option)).toEqual([
      undefined,
      'luck',
      undefined,
      undefined,
    ])
  })

  test.each([
    [{}, 'unhurt'],
    [{ wounds: { w: { grade: 'light' } } }, 'hurt'],
    [{ endurance: 0 }, 'down'],
    [{ fatigue: 50 }, 'down'],
    [{ dead: true }, 'dead'],
  ])('%j is %s', (changes, condition) => {
    expect(tactics.condition(tableOf({ a: like(changes) }).sheet('a'))).toBe(condition)
  })
})

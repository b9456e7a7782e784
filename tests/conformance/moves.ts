import { expect } from 'vitest'
import { parse } from '../../src/engine/parse.ts'
import { runRule } from '../../src/engine/runs/live.ts'
import { oddsOf } from '../../src/engine/runs/odds.ts'
import { Refusal } from '../../src/engine/words/label.ts'
import { gmSeat } from '../../src/table/campaign/seats/seats.ts'
import { randomSettings } from './session.ts'
import { expectSame, gameState } from './state.ts'

/** No command needs more answers than this. */
const maxAnswers = 500

/** A random legal answer to one open prompt, and the seat that it waits for. */
export function randomAnswer({ table, pick, die, all }) {
  const { id: pending, prompts } = table.view(gmSeat)[`pending:${pick(all('pending')).id}`]
  const { key, seat, kind, options, stake, dice } = pick(prompts)
  const reply =
    kind === 'choice'
      ? { option: pick(options).id, stake: die((stake?.most ?? 0) + 1) - 1 }
      : { faces: Array.from({ length: dice.count }, () => die(dice.sides)) }
  return { seat, args: { pending, prompt: key, ...reply } }
}

export function answerOne(session) {
  const { seat, args } = randomAnswer(session)
  session.must('answer', args, seat)
}

export function answerAll(session) {
  for (let given = 0; session.all('pending').length > 0; given++) {
    expect(given, 'prompts must come to an end').toBeLessThan(maxAnswers)
    answerOne(session)
  }
}

/** From the player's seat when it may be theirs to send, and else from the GM's. */
export function sendAsAnyone({ table, player, send }, call) {
  const outcome = table.seat(player).characters.includes(call.args?.who) ? send(call, player) : undefined
  return outcome && !outcome.refusal ? outcome : send(call)
}

export function nextByTactics({ game, table }, fight, tactic) {
  let call: unknown
  const refusing = () => expect.fail('tactics must neither roll nor ask')
  const sources = { faces: refusing, answer: refusing, newId: refusing }
  const rule = (play) => {
    call = game.tactics.next(play, play.fight(fight), tactic)
  }
  for (const [key, copy] of runRule(table.entities, rule, sources).copies) {
    expectSame(copy, table.entities.get(key), 'tactics must change nothing')
  }
  return call
}

/** Plays a fight by its tactics, for some rounds at most, then ends it. Gives how many commands that took. */
export function fightOn(session, id, rounds) {
  const { game, table, pick, must } = session
  const fight = () => table.entities.get(`fight:${id}`)
  const tactics = Object.fromEntries(Object.keys(fight().fighters).map((who) => [who, pick(game.tactics.names)]))
  const first = game.tactics.round(fight())
  const patience = 20 * Object.keys(tactics).length
  let [commands, round, inRound] = [0, first, 0]
  while (fight() && round < first + rounds) {
    const call = nextByTactics(session, id, (who) => tactics[who] ?? game.tactics.names[0])
    if (!call) break
    must(call.type, call.args)
    answerAll(session)
    commands++
    const now = fight() && game.tactics.round(fight())
    ;[round, inRound] = [now, now === round ? inRound + 1 : 0]
    expect(inRound, `the fight must not stick in round ${round}`).toBeLessThan(patience)
  }
  if (fight()) must('endFight', { fight: id })
  answerAll(session)
  expect(fight(), 'a fight must end when the GM says so').toBeUndefined()
  return commands
}

/** What a GM may do to any game, at any moment. */
export function meddling({ game, die, pick, all }) {
  const [who, fight, list] = [pick(all('character')), pick(all('fight')), pick(game.content)]
  const [setting, value] = pick(Object.entries(randomSettings(game, die))) ?? []
  const flag = pick(['hidden', 'revealed'])
  const entry = list && { kind: list.kind, id: pick(Object.keys(list.entries)) }
  const [type, args] = pick([
    ['editCharacter', { who: who.id, edits: [{ path: [flag], value: !who[flag] }] }],
    ['editSettings', { edits: [{ path: [setting], value }] }],
    [pick(['retireContent', 'restoreContent']), entry],
    fight ? ['joinFight', { fight: fight.id, who: who.id }] : ['setClock', { time: game.time.start + die(1_000_000) }],
    ['leaveFight', { who: pick(Object.keys(fight?.fighters ?? {})) }],
    ...(all('character').length > 5 ? [['removeCharacter', { who: who.id }]] : []),
  ])
  return { type, args }
}

export function undo({ table, must }, entry?) {
  const including = table.reverted(gmSeat, entry).map(({ id }) => id)
  return must('undo', { entry, including }).revised
}

/** Undoes what was done since `before`, then redoes it. */
export function expectUndoable(session, before, entries) {
  const after = gameState(session.table.entities)
  const standing = new Set(entries.filter(({ kind }) => kind === 'action').map(({ id }) => id))
  let [undos, wentFurther] = [0, false]
  for (; standing.size > 0; undos++) for (const { id } of undo(session)) wentFurther ||= !standing.delete(id)
  // An advance that was resumed goes back with its beginning.
  if (!wentFurther) expectSame(gameState(session.table.entities), before, 'undo must restore the state')
  for (; undos > 0; undos--) session.must('redo')
  expectSame(gameState(session.table.entities), after, 'redo must restore the state')
}

export function expectWhole({ weights, denominator }) {
  expect([...weights.values()].every((weight) => weight > 0n)).toBe(true)
  expect(
    [...weights.values()].reduce((total, weight) => total + weight, 0n),
    'odds must sum to 1',
  ).toBe(denominator)
}

const enough = Symbol('enough')

/** The odds of a command's first rolls: following them all would take too long. Nothing, if it is refused. */
export function oddsOfCall(game, entities, { type, args }) {
  const rule = (play) => {
    const grades = []
    const cutShort =
      (roll) =>
      (dice, ...rest) => {
        if (grades.length === 2 || typeof grades[0] === 'number') throw enough
        grades.push(roll.call(play, dice, ...rest))
        return grades.at(-1)
      }
    play.grade = cutShort(play.grade)
    try {
      game.commands[type].run(play, parse(game.commands[type].args, args ?? {}))
    } catch (thrown) {
      if (thrown !== enough) throw thrown
    }
    return grades.join()
  }
  try {
    return game.commands[type] && oddsOf(entities, { rule })
  } catch (thrown) {
    if (!(thrown instanceof Refusal)) throw thrown
  }
}

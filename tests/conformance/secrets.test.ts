import { describe, expect, it } from 'vitest'
import { seededDice } from '../../src/dice/rolling/sources.ts'
import { entitiesOfKind } from '../../src/engine/entities.ts'
import { Refusal } from '../../src/engine/words/label.ts'
import { gmSeat } from '../../src/table/campaign/seats/seats.ts'
import { SeatUpdates } from '../../src/table/views/updates.ts'
import { viewFor } from '../../src/table/views/views.ts'
import { foeOf, groupCalls, scout, sideOf, splitOff } from './apart.ts'
import { Branch } from './branch.ts'
import { games, seeds } from './games.ts'
import { nextByTactics, randomAnswer } from './moves.ts'
import { screensOf } from './page.ts'
import { reveDeDragonTour } from './reve-de-dragon-tour.ts'
import { canary, propCalls, publicOutcome, secretCalls } from './secrets.ts'
import { gather, openSession } from './session.ts'
import { addSecretPicture, fetchedBy, secretShowingCalls, showingCall, showMap } from './showing.ts'
import { randomTableCall } from './table-calls.ts'

const steps = 160
/** The twin is made afresh after this many commands, or as soon as its public outcomes differ. */
const longestRun = 8

/** As JSON, with the ids that commands drew numbered in their order of appearance. */
function bytesOf(value) {
  const ids = new Map()
  return JSON.stringify(value).replace(/n\d+s?\d*x\d+/g, (id) => ids.get(id) ?? ids.set(id, `id${ids.size}`).get(id))
}

function expectSameBytes(one, other, what) {
  const [plain, twin] = [bytesOf(one), bytesOf(other)]
  if (plain === twin) return
  expect(JSON.parse(twin), `${what} must not depend on a secret`).toEqual(JSON.parse(plain))
  expect(twin, `the order of ${what} must not depend on a secret`).toBe(plain)
}

function answersTo(table, seat, lastSeen) {
  const queries = [
    { type: 'log', limit: 4 },
    { type: 'log', before: lastSeen, limit: 2 },
    { type: 'log', after: lastSeen },
    { type: 'log', asPlayers: true },
    { type: 'log', brief: true, limit: 4 },
    { type: 'entry', id: lastSeen },
    { type: 'entry', id: lastSeen, asPlayers: true },
    { type: 'reverted' },
    { type: 'viewAs', seat: gmSeat },
  ]
  return queries.map((query) => {
    try {
      return table.query(seat, query)
    } catch (thrown) {
      if (thrown instanceof Refusal) return thrown.reason
      throw thrown
    }
  })
}

/** All that a lean socket may ask for, with what the twin alone has among it. */
function leanViewsOf(table, seat) {
  const kinds = ['page', 'shown', 'away', 'evening'].flatMap((kind) => [`${kind}:`, `${kind}Head:`])
  const named = [`away:lurker-${canary}`, `entry/weapon:blade${canary}`, 'page:moulin', 'lastShown']
  return [[], named, ['content', ...named], [...kinds, 'picture:', 'handed', 'descriptions']].map((wants) => {
    const { wanted: _asked, ...view } = table.view(seat, { lean: true, wants })
    return view
  })
}

/** For words and names that are secret, and for some that are not. */
function searchesOf(table, seat) {
  const searches = [canary, 'meunier', '', '1', 'rôdeur'].flatMap((text) => [
    { type: 'searchPages', text },
    { type: 'searchLog', text, language: 'fr', limit: 3 },
  ])
  const others = [scout, `lurker-${canary}`].map((who) => ({ type: 'searchLog', text: '', who, language: 'fr' }))
  const borrowed = { type: 'searchPages', text: canary, asPlayers: true, seat: gmSeat }
  return Promise.all(
    [...searches, ...others, borrowed].map((each) => table.search(seat, each).catch(({ reason }) => reason)),
  )
}

/** The message that the server would send this seat. */
function updateFor(seat, { table, before, ...outcome }) {
  const told = viewFor(table.game, before, before.get(`seat:${seat}`))
  return new SeatUpdates(table, before, outcome).updateFor(table.seat(seat), told)
}

/** The example campaign, with a player who holds the whole party, a spectator, and another player off in a private group. */
async function opening(game, reader, seed) {
  const session = await openSession(game, reader, seed)
  const { table, player, all } = session
  gather(session, {})
  const spectator = table.requestSeat({ name: 'Dominique', role: 'spectator' })
  const characters = all('character').flatMap(({ id, role }) => (role === 'player' ? id : []))
  for (const args of [{ seat: player, characters }, { seat: spectator }]) table.submit(gmSeat, { type: 'admit', args })
  for (const call of propCalls(game, characters[0])) table.submit(gmSeat, call)
  const insider = splitOff(table)
  return { plain: new Branch(game, table.entities), player, spectator, insider }
}

/**
 * Plays one campaign at random, beside a twin whose secrets differ. Whenever a command has the same public outcome
 * in both, a player and a spectator must be sent the same, and the player's page must make the same exports and odds.
 * Gives how many of those commands had read a secret, for how many the page had odds, and which were accepted.
 * With a `tour`, its commands are played in place of random ones.
 */
async function compareTwins({ game, randomCall, reader }, seed, tour?) {
  const { plain, player, spectator, insider } = await opening(game, reader, seed)
  const toured = tour?.calls(() => outside(plain), plain.table.seat(player).characters[0])
  const [die, oddsDie, showingDie] = ['twins', 'odds', 'showing'].map((use) => seededDice(`${use} ${seed}`))
  showMap(plain.table)
  const pick = (items) => items[die(Math.max(1, items.length)) - 1]
  const outside = ({ table }) => sideOf(table.entities, false)
  const all = (kind) => entitiesOfKind(outside(plain), kind)
  const session = { game, table: plain.table, die, pick, all }
  const page = await screensOf(game)
  const counts = { telling: 0, withOdds: 0, found: 0, accepted: new Set() }
  let [twin, run, trace, withOdds] = [undefined, 0, [], []]
  // A command that waits has changed no sheet yet: what it showed is judged once its outcome is known.
  let unjudged = []

  /** False if the two have parted in public, and can no longer be compared. */
  function compare(outcomes, publicly = outcomes) {
    const pair = [plain, twin].map(({ table }, index) => ({ table, ...outcomes[index] }))
    for (const seat of [player, spectator])
      expect(
        JSON.stringify([updateFor(seat, pair[1]), twin.table.view(seat)]),
        'the private group must stay unknown',
      ).not.toContain(`${canary}-`)
    const [one, other] = pair.map(({ table }, index) =>
      bytesOf(publicOutcome(game, table.entities, publicly[index].added)),
    )
    if (one !== other) return false
    for (const seat of [player, spectator]) {
      const lastSeen = plain.table.query(seat, { type: 'log', limit: 2 }).entries[0]?.id
      const sent = pair.map(({ table }, index) => ({
        update: updateFor(seat, pair[index]),
        view: table.view(seat),
        lean: run % 4 === 1 && leanViewsOf(table, seat),
        pictures: run % 4 === 0 && fetchedBy(table, seat),
        answers: run % 4 === 0 && lastSeen ? answersTo(table, seat, lastSeen) : [],
        exports: run % 4 === 2 && seat === player && page.exports(table.view(seat), table.log(seat).entries.slice(-8)),
      }))
      unjudged.push([...sent, `what a ${plain.table.seat(seat).role} is sent`])
      expect(JSON.stringify(sent[1]).includes(canary), 'a secret text must reach no player').toBe(false)
    }
    if (all('pending').length === 0)
      for (const [one, other, what] of unjudged.splice(0)) expectSameBytes(one, other, what)
    return true
  }

  function forkTwin(step) {
    ;[twin, run, unjudged] = [plain.fork(), 0, []]
    addSecretPicture(twin)
    const calls = [
      ...secretCalls(game, plain.table.entities, die),
      ...secretShowingCalls(plain.table.entities, showingDie),
    ]
    trace = calls.map((call) => `twin only: ${JSON.stringify(call).slice(0, 600)}`)
    const outcomes = calls.map((call, index) => twin.send({ step: `${step}s${index}`, seed, seat: gmSeat, call }))
    const added = outcomes.flatMap((outcome) => outcome.added)
    const nothing = { before: plain.table.entities, added: [], revised: [] }
    const apart = groupCalls(game, insider, die).flatMap(([seat, call], index) => {
      trace.push(`twin only: ${JSON.stringify(call)}`)
      const outcomes = [twin.send({ step: `${step}s9${index}0`, seed, seat, call })]
      const answerAll = { step: `${step}s9${index}1`, seed, seat: gmSeat, call: { type: 'answerAll' } }
      while (entitiesOfKind(twin.table.entities, 'pending').length > 0)
        outcomes.push(twin.send({ ...answerAll, step: answerAll.step + outcomes.length }))
      return outcomes.flatMap((outcome) => outcome.added)
    })
    // Nothing that the group does counts as public, whoever the table has told of it.
    if (!compare([nothing, { ...nothing, added: [...added, ...apart] }], [nothing, { added }])) twin = undefined
  }

  function send(step, seat, call) {
    const order = { step, seed, seat, call }
    const outcome = plain.send(order)
    if (!twin) return outcome
    trace.push(`${seat === gmSeat ? 'gm' : 'player'} ${JSON.stringify(call)}`)
    const differing = [...twin.table.entities.keys()].filter(
      (key) =>
        /^(world|character:)/.test(key) &&
        bytesOf(twin.table.entities.get(key)) !== bytesOf(plain.table.entities.get(key) ?? null),
    )
    const other = twin.send(order, plain.secretDice(outcome))
    if (seat !== gmSeat) expectSameBytes([outcome.refusal], [other.refusal], 'a refusal')
    const isBothRefused = outcome.refusal && other.refusal
    if (isBothRefused) return outcome
    if (!outcome.refusal) counts.accepted.add(call.type)
    run++
    const isSame = compare([outcome, other])
    if (isSame && other.added.some(({ reads }) => reads.some((key) => differing.includes(key)))) counts.telling++
    if (!isSame || (run >= longestRun && unjudged.length === 0) || plain.ids !== twin.ids) twin = undefined
    return outcome
  }

  /** Few random commands have odds that a player may know, so the latest of those that had are tried again. */
  function compareOdds(next) {
    const views = [plain, twin].map(({ table }) => table.view(player))
    const fresh = Array.from({ length: withOdds.length > 0 ? 2 : 20 }, () => randomCall(outside(plain), oddsDie))
    const calls = [...withOdds.slice(-3), next, ...fresh]
    withOdds = calls.filter((call) => {
      const [one, other] = views.map((view) => page.odds(view, call))
      expectSameBytes(one, other, `the odds of ${JSON.stringify(call)}`)
      return one.length > 0
    })
    counts.withOdds += withOdds.length
  }

  async function compareSearches() {
    const [one, other] = await Promise.all([plain, twin].map(({ table }) => searchesOf(table, player)))
    expectSameBytes(one, other, 'what a search finds')
    counts.found += one.filter((found) => (found.entries ?? found).length > 0).length
  }

  function nextCall() {
    if (toured) return toured.next().value
    const fight = die(2) === 1 && pick(all('fight'))
    const tactical = fight && nextByTactics(session, fight.id, () => game.tactics.names[0])
    if (tactical) return tactical
    if (die(12) === 1) return randomTableCall({ ...session, table: { entities: outside(plain) } })
    // Drawn from the twin, it may name what exists there alone.
    return randomCall(outside(twin && die(3) === 1 ? twin : plain), die)
  }

  try {
    for (let step = 0; toured || step < steps; step++) {
      if (all('pending').length > 0) {
        const { seat, args } = randomAnswer(session)
        send(step, seat, { type: 'answer', args })
        continue
      }
      if (!twin) forkTwin(step)
      if (twin && unjudged.length === 0 && step % 20 === 0) await compareSearches()
      if (!toured && showingDie(10) === 1) send(`${step}s8`, gmSeat, showingCall(showingDie))
      const call = nextCall()
      if (!call) break
      if (twin && !toured) compareOdds(call)
      if (send(step, player, call).refusal) send(step, gmSeat, call)
    }
  } catch (thrown) {
    if (thrown instanceof Error) thrown.message += `\nSeed "${seed}". Since the fork:\n${trace.join('\n')}`
    throw thrown
  }
  return counts
}

it('sends players the same bytes on a tour of what random play seldom reaches in reve-de-dragon', async () => {
  const [, subject] = games.find(([id]) => id === 'reve-de-dragon')
  const { accepted } = await compareTwins(subject, 'tour', reveDeDragonTour)
  expect(reveDeDragonTour.commands.filter((type) => !accepted.has(type))).toEqual([])
})

describe.each(games)('%s', (id, subject) => {
  it.each(seeds)('sends players the same bytes from campaigns that differ only in secrets (seed %d)', async (seed) => {
    const { telling, withOdds, found } = await compareTwins(subject, `${id} secrets ${seed}`)
    expect(telling, 'enough commands must have read a secret').toBeGreaterThan(5)
    expect(found, 'searches must have found something').toBeGreaterThan(0)
    expect(withOdds, 'the page must have had odds for enough commands').toBeGreaterThan(20)
  })

  it.each(seeds)('shows the others nothing of a private fight but the time it takes (seed %d)', async (seed) => {
    const { game, reader, randomCall } = subject
    const { plain, player, spectator, insider } = await opening(game, reader, `${id} apart ${seed}`)
    const [{ table }, die] = [plain, seededDice(`${id} apart ${seed}`)]
    const all = (kind) => entitiesOfKind(table.entities, kind)
    let [step, entries] = [0, 0]

    function send(call, isForAll = false) {
      const outcome = plain.send({ step: step++, seed, seat: gmSeat, call })
      entries += table.show(insider, outcome.added).filter(({ command }) => command in game.commands).length
      for (const seat of [player, spectator]) {
        const update = updateFor(seat, { table, ...outcome })
        expect(JSON.stringify(update ?? null), JSON.stringify(call)).not.toContain(canary)
        const parts = Object.keys(update?.patches ?? {}).filter((key) => !/^(clock|world|character:|figure:)/.test(key))
        const general = (update?.added ?? []).flatMap(({ events }) => events).filter(({ who }) => who == null)
        if (!isForAll) expect([parts, general], JSON.stringify(call)).toEqual([[], []])
      }
      if (all('pending').length > 0) send({ type: 'answerAll' }, isForAll)
    }

    const [lurker, troll] = [foeOf(game, 'lurker', true), foeOf(game, 'troll')]
    send({ type: 'addCharacters', args: { characters: [lurker] } })
    send({ type: 'startFight', args: { sides: { party: [scout], foes: [lurker.id] } } })
    const [{ id: fight }] = all('fight')
    send({ type: 'addCharacters', args: { characters: [troll], fight } })
    for (let left = 40; left > 0 && all('fight').length > 0; left--) {
      const random = randomCall(sideOf(table.entities, true), die)
      const isGroups =
        die(3) === 1 && Object.hasOwn(game.commands, random.type) && (random.args?.who ?? random.args?.party)
      send(
        isGroups
          ? random
          : (nextByTactics({ game, table }, fight, () => game.tactics.names[0]) ?? { type: 'endFight' }),
      )
    }
    send({ type: 'endFight' })
    // What befalls everyone must not show the group's share of it.
    send({ type: 'advance', args: { seconds: 10 * 86_400 } }, true)
    send({ type: 'adjustPurse', args: { coins: 100 } }, true)
    send({ type: 'splitPurse', args: { party: [scout, ...table.seat(player).characters] } }, true)
    send({ type: 'setAside', args: { who: scout, why: 'dead' } })
    expect(entries, 'the group must have seen its own fight').toBeGreaterThan(0)
  })

  it('leaves no mark of a secret check on a sheet, whatever the dice show', async () => {
    const { game, reader, randomCall } = subject
    const { plain, player } = await opening(game, reader, `${id} marks`)
    const [{ table }, die] = [plain, seededDice(`${id} marks`)]
    let checks = 0
    for (let step = 0; step < 5000 && checks < 150; step++) {
      const { type, args } = randomCall(table.entities, die)
      const command = game.commands[type]
      if (!command?.args.shape?.secret) continue
      // Points that the GM spends, or a fever that is cured, are meant to show.
      if (args.points > 0 || args.skill === 'treatFever') continue
      const call = { type, args: { ...args, secret: true } }
      const outcome = plain.send({ step, seed: id, seat: gmSeat, call })
      if (outcome.refusal) continue
      checks++
      expect(updateFor(player, { table, ...outcome }), JSON.stringify(call)).toBeUndefined()
    }
    expect(checks).toBeGreaterThan(50)
  })
})

it('catches a game that tells a foe’s figure in an event about someone else', async () => {
  const [, { game, ...rest }] = games.find(([id]) => id === 'sans-des')
  const blabbing = (command) => ({
    ...command,
    run(play, args) {
      command.run(play, args)
      const foe = play.characters().find(({ role, hidden }) => role === 'foe' && !hidden)
      play.report({ type: 'turnBegins', turn: foe.characteristics.knowledge })
    },
  })
  const commands = Object.fromEntries(Object.entries(game.commands).map(([type, each]) => [type, blabbing(each)]))
  await expect(compareTwins({ game: { ...game, commands }, ...rest }, 'leak')).rejects.toThrow(/depend on a secret/)
})

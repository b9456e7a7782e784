import { describe, expect, it } from 'vitest'
import { seededDice } from '../../src/dice/rolling/sources.ts'
import { entitiesOfKind } from '../../src/engine/entities.ts'
import { gameIds, loadGame } from '../../src/games/index.ts'
import { partyAndFoes, refusalOf } from '../../src/games/testing.ts'
import { createExample } from '../../src/table/campaign/create.ts'
import { memoryLedger } from '../../src/table/journal/journal.ts'
import { Table } from '../../src/table/table.ts'
import { nextByTactics } from '../conformance/moves.ts'
import { postKit } from './testing.ts'

/** A game's example campaign, where nobody has a seat. */
async function byPost(id) {
  const game = await loadGame(id)
  const kit = await postKit(game)
  let ids = 0
  const [ledger, surroundings] = [
    memoryLedger(),
    { dice: seededDice(1), newId: () => `id${++ids}`, wallClock: () => 0 },
  ]
  const table = await createExample(game, ledger, surroundings, 'en')
  const all = (kind) => entitiesOfKind(table.entities, kind)
  const send = (type, args = {}) => table.submit('gm', { type, args })
  const [hero, foe] = ['player', 'foe'].map((role) => all('character').find((each) => each.role === role))
  const set = ({ id: who }, field, value) => send('editCharacter', { who, edits: [{ path: [field], value }] })
  const post = (group?) => kit.write(table, group)

  function proceed() {
    const { type, args } = nextByTactics({ game, table }, all('fight')[0].id, () => game.tactics.names[0])
    send(type, args)
    while (all('pending').length > 0) send('answerAll')
  }

  /** Plays a duel on until the post asks the hero what they do. */
  async function untilAsked() {
    for (let commands = 0; commands < 20; commands++) {
      const written = await post()
      if (written.turns.length > 0) return written
      proceed()
    }
    expect.fail('the hero was never asked')
  }
  const duel = () => send('startFight', { sides: partyAndFoes([hero, foe]) })
  const reopened = () => new Table(game, ledger, surroundings)
  return { ...kit, table, ledger, reopened, all, send, set, hero, foe, post, duel, proceed, untilAsked }
}

describe.each(gameIds)('%s', (id) => {
  it('announces a foe who is revealed, by hand or by a fight', async () => {
    const { send, set, foe, post, duel, all } = await byPost(id)
    for (const reveal of [() => set(foe, 'hidden', false), duel]) {
      if (!all('character').find((each) => each.id === foe.id).hidden) set(foe, 'hidden', true)
      send('markPosted')
      expect((await post()).text).not.toContain(foe.name)
      reveal()
      expect((await post()).text).toContain(`${foe.name} appears.`)
    }
  })

  it('lists who fights, and asks a player who has no seat', async () => {
    const { hero, foe, duel, untilAsked } = await byPost(id)
    duel()
    const { situation, turns } = await untilAsked()
    const [, party, foes] = situation
    expect([party.items, foes.items]).toEqual([hero, foe].map(({ name }) => [expect.stringContaining(`${name}: `)]))
    expect(foes.items[0], 'a foe shows no gauge').not.toMatch(/\d\/\d/)
    expect(turns).toMatchObject([{ title: `${hero.name}, what do you do?` }])
    expect(turns[0].items[0]).toMatch(/^\(1\) /)
    expect(turns[0].items.join()).toContain(foe.name)
  })
})

describe('in Les Terres Indécises', () => {
  it('shows a foe’s state, and offers someone in a coma only what they can do (IND-42)', async () => {
    const { t, set, send, hero, foe, all, untilAsked } = await byPost('terres-indecises')
    send('startFight', { sides: partyAndFoes(all('character')) })
    set(foe, 'state', 'badlyWounded')
    set(hero, 'state', 'coma')
    while (all('fight')[0].active !== hero.id) send('pass', { who: all('fight')[0].active })
    const { turns, text } = await untilAsked()
    expect(turns[0].items).toEqual([`(1) ${t('ind.vitality')}`, `(2) ${t('ind.pass')}`])
    expect(text).toContain(`${foe.name}: ${t('state.badlyWounded')}`)
  })

  it('gives the cost of each attack and the points that are left (IND-19)', async () => {
    const { duel, untilAsked } = await byPost('terres-indecises')
    duel()
    const { items } = (await untilAsked()).turns[0]
    expect(items[0]).toMatch(/^\(1\) Attack: .* — \d action points?$/)
    expect(items.at(-1)).toMatch(/^You have \d action points?, /)
  })

  it('speaks of our table once', async () => {
    const { duel, proceed, post } = await byPost('terres-indecises')
    duel()
    proceed()
    proceed()
    const { text, entries } = await post()
    expect(JSON.stringify(entries).match(/remark\.ours/g).length).toBeGreaterThan(1)
    expect(text.match(/Paravent/g)).toHaveLength(1)
  })
})

it('asks nothing of a roll that is secret', async () => {
  const { send, hero, all, post } = await byPost('reve-de-dragon')
  send('setRealDice', { realDice: true })
  send('check', { who: hero.id, skill: 'climbing', secret: true })
  expect([all('pending').length, (await post()).questions]).toEqual([1, []])
})

describe('what was posted', () => {
  const renamed = async () => {
    const campaign = await byPost('sans-des')
    campaign.set(campaign.hero, 'name', 'Zoé')
    campaign.send('markPosted')
    return campaign
  }
  const retraction = /^Undone since the last post\n {2}Zoé/

  it('is retracted once when it is undone, and told again when it is redone', async () => {
    const { send, post } = await renamed()
    send('undo')
    expect((await post()).text).toMatch(retraction)
    send('markPosted')
    expect((await post()).text).not.toContain('Zoé')
    send('redo')
    expect((await post()).text).toContain('→ Zoé')
  })

  it('is left alone by an undo that is redone before the next post', async () => {
    const { send, post } = await renamed()
    send('undo')
    send('redo')
    expect(await post()).toMatchObject({ revised: [], entries: [] })
  })

  it('is retracted too if it was only begun', async () => {
    const { send, post, duel } = await byPost('sans-des')
    duel()
    send('playTurn', { ask: true })
    send('markPosted')
    send('answerAll')
    send('undo')
    expect((await post()).text).toMatch(/^Undone since the last post\n {2}Turn 1/)
  })

  it('is retracted in a campaign of the first release, which has only `posted`', async () => {
    const { ledger, reopened, write } = await renamed()
    ledger.commit({ receipt: 'old', entities: new Map([['posts', undefined]]), entries: [] })
    const table = reopened()
    table.submit('gm', { type: 'undo' })
    expect((await write(table)).text).toMatch(retraction)
  })

  it('comes back when the mark is taken back, even after a double tap', async () => {
    const { send, post, table } = await renamed()
    const { posted } = table.view('gm')
    send('say', { text: 'Dawn breaks' })
    send('markPosted')
    send('markPosted')
    send('unmarkPosted')
    expect([table.view('gm').posted, (await post()).entries.length]).toEqual([posted, 1])
    send('unmarkPosted')
    expect(refusalOf(() => send('unmarkPosted'))).toBe('nothingToUndo')
  })

  it('is marked for each private group apart', async () => {
    const { send, set, post, hero, table } = await renamed()
    send('setGroup', { id: 'scouts', name: 'Scouts', party: [hero.id], private: true })
    set(hero, 'name', 'Yann')
    send('markPosted')
    expect((await post('scouts')).text).toContain('Zoé → Yann')
    const { posted } = table.view('gm')
    send('say', { text: 'Dawn breaks' })
    send('markPosted', { group: 'scouts' })
    expect([(await post('scouts')).entries, table.view('gm').posted]).toEqual([[], posted])
    expect((await post()).text).toContain('Dawn breaks')
    expect((await post()).text).not.toContain('Yann')
    expect(refusalOf(() => send('markPosted', { group: 'nobody' }))).toBe('unknownGroup')
  })
})

describe('in Rêve de Dragon', () => {
  const [isDown, quiet] = [{ prone: true, surprise: 'total' }, { intention: 'none' }]

  it('offers a grappler the hold’s moves, and their victim only to break free (RDD-76)', async () => {
    const { send, set, all, hero, foe, duel, post } = await byPost('reve-de-dragon')
    duel()
    expect((await post()).turns[0].items.join('\n')).toMatch(/\(\d+\) Grapple/)
    for (let rounds = 0; rounds < 20 && all('fight')[0].phase !== 'upkeep'; rounds++) {
      for (const [field, value] of Object.entries(isDown))
        if (rounds === 0 || field === 'surprise') set(foe, field, value)
      send('declare', { who: hero.id, intention: 'grapple', target: foe.id })
      send('declare', { who: foe.id, ...quiet })
      send('beginRound')
      send('grapple', { who: hero.id, difficulty: 0 })
      while (all('pending').length > 0) send('answerAll')
    }
    const { turns, text } = await post()
    expect(turns[0].items).toEqual(['(1) Throw', '(2) Choke', '(3) Let go', '(4) Keep holding'])
    expect(text).toMatch(/2 of 2/)
  })

  it('offers someone in a grapple no move and no sword (RDD-76)', async () => {
    const { send, set, all, hero, foe, duel, post } = await byPost('reve-de-dragon')
    duel()
    for (let rounds = 0; rounds < 20 && Object.keys(all('fight')[0].holds).length === 0; rounds++) {
      set(foe, 'surprise', 'total')
      send('declare', { who: hero.id, intention: 'grapple', target: foe.id })
      send('declare', { who: foe.id, ...quiet })
      send('beginRound')
      send('grapple', { who: hero.id, difficulty: 0 })
      while (all('pending').length > 0) send('answerAll')
    }
    const offered = (await post()).turns[0].items.filter((each) => each.startsWith('(')).join()
    expect(offered).toMatch(/Dagger.*Grapple/)
    expect(offered).not.toMatch(/sword|Move|Flee|Break off/)
  })

  it('offers the victim of an entity only to conjure it, and tells the count (RDD-75)', async () => {
    const { send, all, hero, post } = await byPost('reve-de-dragon')
    send('addCharacters', { characters: [{ id: 'whisper', template: 'whisper', name: 'Whisper', role: 'foe' }] })
    send('startFight', { sides: { party: [hero.id], foes: ['whisper'] } })
    send('declare', { who: 'whisper', intention: 'possess', target: hero.id })
    send('beginRound')
    if (all('fight')[0].turn === 'whisper') send('pass', { who: 'whisper' })
    const onTurn = await post()
    expect(onTurn.turns[0].items).toEqual([
      expect.stringMatching(/^\(1\) Conjure.*Whisper/),
      '(2) Give it up',
      expect.stringContaining('Free difficulty'),
    ])
    expect(onTurn.text).toMatch(/Possession.*0/)
    while (all('fight')[0].turn) send('pass', { who: all('fight')[0].turn })
    const offered = (await post()).turns[0].items.filter((each) => each.startsWith('('))
    expect(offered).toEqual(['(1) Conjure', '(2) Only defend'])
  })
})

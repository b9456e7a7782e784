import { describe, expect, it } from 'vitest'
import { evening, facesIn, refusalOf } from '../testing.ts'

const shields = { oak: { name: 'Oak' } }

/** The wolf has rolled 20 and hit: Ann must choose her defence. */
function bitten(sheets = {}) {
  const e = evening({ ann: { shields }, ...sheets })
  e.load(20)
  e.gm('attack', { who: 'wolf', target: 'ann' })
  return Object.assign(e, { pending: e.pendings()[0].id })
}

describe('a pending command', () => {
  it('shows its dice, says whom it waits for, and changes nothing yet', () => {
    const e = bitten()
    expect(e.state()).toEqual(evening({ ann: { shields } }).state())
    expect(e.table.log('gm').entries).toHaveLength(1)
    expect(e.pendings(e.ann)).toMatchObject([{ awaited: ['Ann'], prompts: [{ for: 'defence' }] }])
    expect(e.pendings(e.bob)).toMatchObject([{ awaited: ['Ann'], prompts: [] }])
    expect(facesIn(e.pendings(e.bob)[0])).toEqual([20])
  })

  it('resumes at the same prompt after a restart, and never rolls a die twice', () => {
    const e = bitten()
    const before = e.table.view(e.ann)
    e.reopen()
    expect(e.table.view(e.ann)).toEqual(before)
    e.load(3, 2)
    expect(e.answer(e.ann, { option: 'oak' }).added.map(facesIn)).toEqual([[20, 3, 2]])
    expect(e.hero('ann').life).toBe(8)
    expect(e.pendings()).toEqual([])
  })

  it('takes a legal answer from the seat asked or the GM, and no other', () => {
    const e = bitten()
    const args = { pending: e.pending, prompt: e.pendings()[0].prompts[0].key }
    for (const seat of [e.bob, e.watcher]) expect(refusalOf(() => e.send(seat, 'answer', args))).toContain('no longer')
    for (const reply of [{ option: 'fly' }, { stake: 1 }, { stake: -1 }, { faces: [6] }]) {
      expect(refusalOf(() => e.answer(e.ann, reply))).toContain('not one of the choices')
    }
    e.load(6)
    expect(e.gm('answer', args).added).toHaveLength(1)
    expect(refusalOf(() => e.send(e.ann, 'answer', args))).toContain('no longer')
  })

  it('keeps its target through a luck reroll: one defence, one wound', () => {
    const e = evening({ ann: { luck: 1 } })
    e.load(90, 10, 1, 3)
    e.send(e.ann, 'attack', { who: 'ann', target: 'wolf' })
    expect(e.answer(e.ann, { option: 'reroll' }).added.map(facesIn)).toEqual([[90, 10, 1, 3]])
    expect([e.hero('ann').luck, e.hero('wolf').life]).toEqual([0, 10])
  })

  it('opens the prompts of a group at once, to be answered in any order', () => {
    const e = evening()
    for (const seat of [e.ann, e.bob]) e.send(seat, 'setRealDice', { realDice: true })
    e.load(40)
    e.gm('groupCheck', { members: ['ann', 'bob', 'wolf'] })
    expect(e.pendings()[0].awaited).toEqual(['Ann', 'Bob'])
    e.answer(e.bob, { faces: [77] })
    expect(e.pendings()[0].awaited).toEqual(['Ann'])
    e.load(5)
    expect(e.gm('answerAll', { pending: e.pendings()[0].id }).added.map(facesIn)).toEqual([[5, 77, 40]])
  })

  it('falls to the GM when the seat is revoked', () => {
    const e = bitten()
    e.gm('revoke', { seat: e.ann })
    expect(e.pendings()).toMatchObject([{ awaited: [null], prompts: [{ seat: 'gm' }] }])
  })
})

describe('standing orders', () => {
  it('let foes defend by themselves, until the GM asks to be asked', () => {
    const e = evening()
    e.load(10, 5, 10)
    expect(e.send(e.ann, 'attack', { who: 'ann', target: 'wolf' }).added).toHaveLength(1)
    e.gm('setOrder', { who: 'wolf', for: 'defence', order: 'ask' })
    e.send(e.ann, 'attack', { who: 'ann', target: 'wolf' })
    expect(e.pendings(e.ann)).toMatchObject([{ awaited: [null], prompts: [] }])
  })

  it('answer a prompt that is already open', () => {
    const e = bitten()
    e.load(4)
    expect(e.send(e.ann, 'setOrder', { who: 'ann', for: 'defence', order: 'parry' }).added).toHaveLength(1)
    expect(e.hero('ann').life).toBe(10)
  })

  it('fall back on the suggestion when there is nothing to parry with', () => {
    const e = evening()
    e.send(e.bob, 'setOrder', { who: 'bob', for: 'defence', order: 'parry' })
    e.load(20, 4, 1)
    e.gm('attack', { who: 'wolf', target: 'bob' })
    expect(e.hero('bob').life).toBe(9)
  })

  it.each([
    ['defence', 'fly'],
    ['constructor', 'ask'],
  ])('refuse %s: %s', (purpose, order) => {
    expect(refusalOf(() => evening().gm('setOrder', { who: 'ann', for: purpose, order }))).toContain('no such')
  })
})

describe('typed dice', () => {
  function typing() {
    const e = evening()
    e.send(e.ann, 'setRealDice', { realDice: true })
    e.send(e.ann, 'attack', { who: 'ann', target: 'wolf' })
    return e
  }

  it('read 00 as 100, and are marked in the journal', () => {
    const e = typing()
    expect(e.answer(e.ann, { faces: [0] }).added[0].events[1]).toMatchObject({ faces: [100], typed: true })
  })

  it('refuse 7 or 0 on a d6, and the wrong number of dice', () => {
    const e = typing()
    e.load(1)
    e.answer(e.ann, { faces: [10] })
    expect(refusalOf(() => e.answer(e.ann, { faces: [7] }))).toBe('A d6 cannot show 7: it runs from 1 to 6.')
    expect(refusalOf(() => e.answer(e.ann, { faces: [0] }))).toContain('cannot show 0')
    expect(refusalOf(() => e.answer(e.ann, { faces: [1, 2] }))).toBe('This roll takes 1 die, not 2.')
    e.answer(e.ann, { faces: [6] })
    expect(e.hero('wolf').life).toBe(7)
  })

  it('can be taken back and typed again', () => {
    const e = typing()
    e.load(1)
    e.answer(e.ann, { faces: [10] })
    e.gm('takeBack', { pending: e.pendings()[0].id })
    expect(e.answer(e.ann, { faces: [70] }).added.map(facesIn)).toEqual([[70]])
  })
})

describe('the GM', () => {
  it('takes back a choice, and the die that followed it stands', () => {
    const e = bitten()
    expect(refusalOf(() => e.gm('takeBack', { pending: e.pending }))).toContain('no answer')
    e.gm('setRealDice', { realDice: true })
    e.load(4)
    e.answer(e.ann, { option: 'dodge' })
    e.gm('takeBack', { pending: e.pending })
    expect(e.answer(e.ann, { option: 'oak' }).added.map(facesIn)).toEqual([[20, 4]])
  })

  it('cancels: the dice go in the journal, and all see that nothing came of them', () => {
    const e = bitten()
    const before = e.state()
    const { added } = e.gm('cancel', { pending: e.pending })
    expect(e.state()).toEqual(before)
    expect(e.pendings()).toEqual([])
    for (const seat of ['gm', e.bob]) {
      const [notice] = e.table.show(seat, added)
      expect(notice).toMatchObject({
        kind: 'notice',
        events: [{ type: 'attacks' }, { faces: [20] }, { type: 'cancelled' }],
      })
    }
  })

  it('edits a sheet, which reruns the command with its dice', () => {
    const e = bitten()
    const { added } = e.set('wolf', 'skill', 19)
    expect(added[1].events[1]).toMatchObject({ faces: [20], grade: 'failure' })
    expect(e.pendings()).toEqual([])
  })

  it('edits a sheet, which keeps the answers that are still legal and asks again for the others', () => {
    const e = bitten()
    e.send(e.ann, 'setRealDice', { realDice: true })
    e.answer(e.ann, { option: 'oak' })
    e.set('ann', 'life', 9)
    expect(e.pendings()).toMatchObject([{ prompts: [{ kind: 'dice' }], canTakeBack: true }])
    e.set('ann', 'shields.oak', undefined)
    expect(e.pendings()).toMatchObject([{ prompts: [{ kind: 'choice' }], canTakeBack: false }])
  })

  it.each([
    ['kills the attacker', (e) => e.set('wolf', 'life', 0)],
    ['removes the defender', (e) => e.gm('removeCharacter', { who: 'ann' })],
    ['undoes their arrival', (e) => e.gm('undo')],
  ])('%s, and the command lapses with its dice on record', (_what, act) => {
    const e = bitten()
    const notice = act(e).added.at(-1)
    expect([notice.events.at(-1).type, facesIn(notice)]).toEqual(['lapsed', [20]])
    expect(e.pendings()).toEqual([])
  })
})

describe('while a command waits', () => {
  const rename = (who) => ({ who, edits: [{ path: ['name'], value: 'New' }] })

  it('a player may not change what it read', () => {
    const e = bitten()
    expect(refusalOf(() => e.send(e.ann, 'editCharacter', rename('ann')))).toContain('waiting for an answer')
    e.load(10, 1, 3)
    expect(refusalOf(() => e.send(e.bob, 'attack', { who: 'bob', target: 'wolf' }))).toContain('waiting for an answer')
    expect(e.hero('wolf').life).toBe(13)
  })

  it('notes, chat and unrelated play go on', () => {
    const e = bitten()
    e.send(e.ann, 'setNotes', { who: 'ann', text: 'Ouch' })
    e.send(e.ann, 'say', { text: 'Wait!' })
    e.send(e.bob, 'editCharacter', rename('bob'))
    expect(e.table.view(e.ann)['notes:ann']).toBe('Ouch')
    expect(e.table.log(e.ann).entries.map(({ command }) => command)).toEqual(['addCharacters', 'say', 'editCharacter'])
    expect(e.pendings()).toHaveLength(1)
  })

  it('a second tap does not start it again', () => {
    const e = bitten()
    e.load(21)
    expect(refusalOf(() => e.gm('attack', { who: 'wolf', target: 'ann' }))).toContain('waiting for an answer')
  })

  it('another command’s script does not answer it', () => {
    const e = bitten()
    e.table.submit('gm', { type: 'editCharacter', args: rename('ann') }, { script: {} })
    expect(e.pendings()).toHaveLength(1)
  })

  it('a secret one does not betray itself by refusing a player', () => {
    const e = evening()
    e.gm('setRealDice', { realDice: true })
    e.gm('check', { who: 'ann', secret: true })
    expect(e.pendings(e.ann)).toEqual([])
    e.send(e.ann, 'editCharacter', rename('ann'))
    expect(e.pendings()).toMatchObject([{ names: { ann: 'New' } }])
  })
})

describe('a resent command', () => {
  const check = { type: 'check', args: { who: 'ann' } }

  it('rolls once, also after a restart', () => {
    const e = evening()
    e.load(10)
    expect(e.table.submit(e.ann, check, { id: 'tap' }).added).toHaveLength(1)
    e.reopen()
    expect(e.table.submit(e.ann, check, { id: 'tap' }).added).toEqual([])
  })

  it('is told apart from another seat’s, and from one that was refused', () => {
    const e = evening()
    e.load(10, 11)
    e.table.submit(e.ann, check, { id: 'tap' })
    refusalOf(() => e.table.submit(e.bob, check, { id: 'tap' }))
    expect(e.table.submit(e.bob, { type: 'check', args: { who: 'bob' } }, { id: 'tap' }).added).toHaveLength(1)
  })
})

it('changes nothing when the ledger cannot write', () => {
  const e = evening()
  e.ledger.commit = () => {
    throw new Error('Disk full')
  }
  expect(() => e.set('ann', 'life', 1)).toThrow('Disk full')
  expect(e.hero('ann').life).toBe(10)
})

import { describe, expect, it } from 'vitest'
import { entitiesOfKind } from '../../../engine/entities.ts'
import { tableOf } from '../testing.ts'

const sword = { name: 'épée', weapon: 'oneHanded' }
const guard = { name: 'Garde', strength: 9, speed: 6, agility: 8, endurance: 7, constitution: 8, belongings: { sword } }
const bandit = {
  name: 'Bandit',
  strength: 7,
  speed: 10,
  agility: 9,
  endurance: 6,
  constitution: 6,
  weapons: ['dagger'],
}
const armed = { weapons: ['oneHanded'] }

function fightOf(one, other, settings?) {
  const t = tableOf({ ...one, ...other }, { settings })
  return Object.assign(t, { opening: t.startFight(Object.keys(one), Object.keys(other)) })
}
const blows = (events) => events.ofType('strikes').map(({ who, target, count }) => `${who}>${target}×${count}`)

describe('SAN-27 the guard and the bandit', () => {
  it('ends in turn 5, with the bandit dying and the guard at 5', () => {
    const t = fightOf({ guard }, { bandit })
    const events = t.send('playOut')
    expect(blows(events)).toEqual(Array(5).fill(['bandit>guard×2', 'guard>bandit×1']).flat())
    expect(events.slice(-3)).toMatchObject([
      { type: 'dying', who: 'bandit' },
      { type: 'fightEnded' },
      { side: 'one', turns: 5 },
    ])
    expect([t.hitPoints('guard'), t.fight(), t.now()]).toEqual([5, undefined, 8 * 3600 + 50])
  })

  it('SAN-28 is foreseen, and nothing changes', () => {
    const t = fightOf({ guard }, { bandit })
    const before = new Map(t.table.entities)
    expect(t.send('forecast')).toMatchObject([
      { outcome: 'victory', winner: 'one', turns: 5 },
      { who: 'bandit', damage: 4, turns: 7 },
      { who: 'guard', damage: 5, turns: 5 },
    ])
    expect(t.table.entities).toEqual(before)
  })

  it('SAN-31 copies a turn as BBCode, with its arithmetic', () => {
    const t = fightOf({ guard }, { bandit })
    t.send('playTurn')
    expect(t.told('gm', 'bbcode')).toContain(
      [
        '[b]Tour 1[/b]',
        '[list][*]Bandit → Garde (Dague, 2 attaques) : Force 7 + 3 − CA 8 = 2 × 2. Garde : 21/25 PV',
        '[*]Garde → Bandit (épée) : Force 9 + 5 − CA 9 = 5. Bandit : 17/22 PV',
        '[/list]',
      ].join('\n'),
    )
  })
})

describe('SAN-23 turn and order', () => {
  it('goes by falling Speed, whatever the order of the posts', () => {
    const t = fightOf({ a: { speed: 6 }, b: { speed: 9 } }, { c: { speed: 7 } })
    for (const who of ['a', 'c', 'b']) t.send('declare', { who })
    expect(blows(t.send('playTurn'))).toEqual(['b>c×1', 'c>a×1', 'a>c×1'])
  })

  it('SAN-22 counts a heavy load', () => {
    const t = fightOf({ a: { speed: 7, armour: ['plate'] } }, { b: { speed: 6 } })
    expect(blows(t.send('playTurn'))).toEqual(['b>a×1', 'a>b×1'])
  })

  it('gives no action to someone felled by a faster fighter', () => {
    const t = fightOf({ a: { speed: 6, ...armed } }, { b: { wounds: 19 } })
    expect(blows(t.send('playTurn'))).toEqual(['a>b×1'])
  })

  it.each([
    [5, 4],
    [10, 3],
    [15, 3],
  ])('drops twins with every value at %d together, in turn %d', (score, turns) => {
    const twin = { strength: score, endurance: score, constitution: score, agility: score, speed: score, ...armed }
    expect(fightOf({ a: twin }, { b: twin }).send('playOut').at(-1)).toMatchObject({ type: 'draw', turns })
  })

  it('SAN-18 spreads attacks over several targets, and no more than there are', () => {
    const t = fightOf({ a: { speed: 15 } }, { b: {}, c: {} })
    expect(t.refusal('declare', { who: 'a', target: 'b', others: ['c', 'c', 'c'] })).toBe('tooManyTargets')
    t.send('declare', { who: 'a', target: 'c', others: ['b'] })
    expect(blows(t.send('playTurn')).slice(0, 2)).toEqual(['a>c×1', 'a>b×2'])
    expect(blows(t.send('playTurn')).slice(0, 2)).toEqual(['a>c×1', 'a>b×2'])
  })

  it('turns the remaining blows on the next enemy', () => {
    const t = fightOf({ a: { speed: 15, ...armed } }, { b: { wounds: 15 }, c: {} })
    expect(blows(t.send('playTurn')).slice(0, 2)).toEqual(['a>b×1', 'a>c×2'])
  })

  it('SAN-25 shoots a crossbow once', () => {
    const t = fightOf({ a: { speed: 15, weapons: ['crossbow'] } }, { b: {} })
    expect(blows(t.send('playTurn'))[0]).toBe('a>b×1')
  })

  it('changes weapon for free, and loses the shield from then on', () => {
    const a = { speed: 6, weapons: ['oneHanded', 'twoHanded'], armour: ['shield'], inHand: 'oneHanded' }
    const t = fightOf({ a }, { b: armed })
    t.send('declare', { who: 'a', weapon: 'twoHanded' })
    expect(
      t
        .send('playTurn')
        .ofType('strikes')
        .map(({ damage }) => damage),
    ).toEqual([5 + 6 - 5, 5 + 5 - 5])
    expect(t.refusal('wield', { who: 'a', weapon: 'oneHanded' })).toBe('isFighting')
  })

  it('allows one thing: a spell or another action replaces the attacks', () => {
    const t = fightOf({ a: { spells: ['fireball'] } }, { b: {} })
    t.send('declare', { who: 'a', action: 'spell', spell: 'fireball', mana: 3 })
    t.send('declare', { who: 'b', action: 'other', text: 'Sonne l’alarme' })
    expect(t.send('playTurn').types).toEqual(['turnBegins', 'strikes', 'manaSpent', 'acts'])
    expect([t.sheet('b').wounds, t.sheet('a').mana]).toEqual([3, 12])
  })

  it('SAN-26 loses a spell that can no longer be paid for', () => {
    const t = fightOf({ a: { spells: ['fireball'] } }, { b: {} })
    t.send('declare', { who: 'a', action: 'spell', spell: 'fireball' })
    t.edit('a', { mana: 0 })
    expect(t.send('playTurn').types).toContain('spellLost')
  })

  it('lets harmful effects strike at the end, once', () => {
    const t = fightOf({ a: {} }, { b: {} })
    t.send('addEffect', { who: 'a', damage: 30 })
    expect(t.send('playTurn').types.slice(1)).toEqual([
      'strikes',
      'strikes',
      'suffers',
      'dying',
      'fightEnded',
      'victory',
    ])
  })

  it('takes one turn of the clock for two fights side by side', () => {
    const t = tableOf({ a: {}, b: {}, c: {}, d: {} })
    t.startFight('a', 'b')
    t.startFight('c', 'd')
    t.send('addEffect', { who: 'c', damage: 6 })
    for (const { id } of entitiesOfKind(t.table.entities, 'fight')) t.send('playTurn', { fight: id })
    expect([t.now(), t.sheet('c').wounds]).toEqual([8 * 3600 + 10, 1])
  })

  it('asks those who have not posted, all at once, unless a standing order answers', () => {
    const t = fightOf({ a: {}, b: {}, c: {}, d: {} }, { e: { role: 'foe', speed: 1 } })
    const seat = t.seat('b')
    t.send('declare', { who: 'a' })
    t.send('setOrder', { who: 'c', for: 'action', order: 'suggested' })
    t.send('playTurn', { ask: true })
    const [{ id, prompts }] = entitiesOfKind(t.table.entities, 'pending')
    expect(prompts.map(({ who }) => who)).toEqual(['b', 'd'])
    t.by(seat).send('answer', { pending: id, prompt: prompts[0].key, option: 'flee' })
    const events = t.send('answerAll', { pending: id })
    expect([events.ofType('escapes')[0].who, ...blows(events)]).toEqual(['b', 'e>a×1'])
    expect(t.sheet('e').bruises).toBe(6)
  })
})

describe('SAN-28 stalemate', () => {
  const tough = { constitution: 8, agility: 10, weapons: ['dagger'] }

  it('is declared before turn 1, stops automatic play and ends in a draw', () => {
    const t = fightOf({ a: tough }, { b: tough })
    expect([t.opening.types, t.refusal('playOut')]).toEqual([['fightStarted', 'stalemate'], 'stalemate'])
    expect(t.send('forecast')[0]).toMatchObject({ outcome: 'stalemate', turns: 0 })
    expect(t.send('endFight').at(-1)).toMatchObject({ type: 'draw', rule: 'SAN-28' })
  })

  it.each([
    ['a modifier', 'setModifier', { who: 'a', modifier: 2 }],
    ['new gear', 'take', { who: 'a', belonging: { weapon: 'twoHanded' } }],
    ['a poison', 'addEffect', { who: 'b', damage: 9 }],
    ['water', 'holdBreath', { who: 'b' }],
  ])('is broken by %s, and the other side cannot win', (_name, type, args) => {
    const t = fightOf({ a: tough }, { b: tough })
    expect(t.send(type, args).slice(-2)).toMatchObject([
      { type: 'stalemateBroken' },
      { type: 'cannotWin', side: 'other' },
    ])
    expect(t.send('playOut').at(-1)).toMatchObject({ type: 'victory', side: 'one' })
  })

  it('counts bare hands', () => {
    expect(fightOf({ a: tough }, { b: { ...tough, constitution: 6 } }).fight().stalemate).toBe(false)
  })

  it('comes once the mana has run out', () => {
    const t = fightOf({ a: { ...tough, spells: ['fireball'] } }, { b: tough })
    expect(t.send('forecast')[1]).toMatchObject({ who: 'a', damage: 5, turns: 0 })
    expect(t.send('playOut').at(-1).type).toBe('stalemate')
    expect([t.fight().turn, t.sheet('b').wounds]).toEqual([4, 15])
  })

  it('never comes with a minimum of damage', () => {
    const t = fightOf({ a: tough }, { b: tough }, { minimumDamage: true })
    expect(t.send('playOut').at(-1)).toMatchObject({ type: 'draw', turns: 23 })
  })
})

describe('SAN-29 flight', () => {
  function fleeing(a, enemies, prepare = (_t) => {}) {
    const t = fightOf({ a, friend: {} }, enemies)
    t.send('declare', { who: 'a', action: 'flee' })
    prepare(t)
    const events = t.send('playTurn')
    expect(blows(events).filter((blow) => blow.startsWith('a>'))).toEqual([])
    return !('a' in t.fight().fighters)
  }

  it.each([
    [{ speed: 8 }, true],
    [{ speed: 7, endurance: 7 }, true],
    [{ speed: 7, endurance: 6 }, false],
    [{ speed: 6, endurance: 20 }, false],
    [{ speed: 8, armour: ['plate'] }, false],
  ])('%j, against Speed 7 and Endurance 6 among others, escapes: %s', (a, escapes) => {
    expect(fleeing(a, { b: { speed: 2 }, c: { speed: 7, endurance: 6 } })).toBe(escapes)
  })

  it('is not stopped by the fallen, the exhausted or those who let go', () => {
    const enemies = { b: { speed: 9, bruises: 20 }, c: { speed: 9, exhausted: true }, d: { speed: 9 } }
    const letGo = (t) => t.send('setPursuit', { who: 'd', pursues: false })
    expect([fleeing({}, enemies), fleeing({}, enemies, letGo)]).toEqual([false, true])
  })

  it('is denied to the exhausted', () => {
    expect(fightOf({ a: { exhausted: true } }, { b: {} }).refusal('declare', { who: 'a', action: 'flee' })).toBe(
      'cannotRun',
    )
    expect(fleeing({ speed: 20 }, { b: {} }, (t) => t.edit('a', { exhausted: true }))).toBe(false)
  })
})

describe('SAN-24 a foe’s figures', () => {
  it('stay out of a player’s log and view', () => {
    const t = fightOf({ guard }, { bandit: { ...bandit, role: 'foe' } })
    const seat = t.seat('guard')
    t.send('setModifier', { who: 'bandit', modifier: 1 })
    t.send('declare', { who: 'bandit' })
    const seen = t.table.view(seat)[`fight:${t.fight().id}`].fighters.bandit
    expect(seen).toMatchObject({ intention: null, declared: false, modifier: 0 })
    t.send('playTurn')
    expect(t.told(seat).split('\n  ')).toEqual([
      'Tour 1',
      'Bandit → Garde (Dague, 2 attaques) : 3 dégâts × 2. Garde : 19/25 PV',
      'Garde → Bandit (épée) : Force 9 + 5. Le coup porte.',
    ])
  })

  it('stay out of a blow between two foes', () => {
    const t = tableOf({ a: { role: 'foe' }, b: { role: 'foe' }, c: {} })
    const seat = t.seat('c')
    t.send('strike', { who: 'a', target: 'b' })
    expect(t.told(seat)).toBe('a → b (Mains nues)\nMains nues : b en souffre.')
  })

  it('include a lurker, until it strikes', () => {
    const t = tableOf({ a: { speed: 10 }, b: { role: 'foe' }, c: { role: 'foe', hidden: true } })
    const seat = t.seat('a')
    t.send('startFight', { sides: { one: ['a'], other: ['b', 'c'] }, keepHidden: true })
    const naming = (id) => t.by(seat).refusal('declare', { who: 'a', target: 'b', others: [id] })
    expect([naming('c'), naming('nobody')]).toEqual(['targetNotInFight', 'targetNotInFight'])
    t.send('playTurn')
    expect(t.sheet('c').hidden).toBe(true)
    t.send('declare', { who: 'c' })
    t.send('playTurn')
    expect(t.told(seat)).toContain('c → a')
  })
})

describe('SAN-23 foes who are spread out', () => {
  // Against the mage's armour class of 5, a foe's 5 + 5 takes a quarter of his 20 hit points; against 8, a tenth.
  const foe = { role: 'foe', ...armed }
  const melee = () =>
    fightOf({ knight: { role: 'player', agility: 8 }, mage: { role: 'player' } }, { x: foe, y: foe, z: foe })
  const foesBlows = (t) => blows(t.send('playTurn')).filter((blow) => /^[xyz]/.test(blow))

  it('would all go for the weakest', () => {
    expect(foesBlows(melee())).toEqual(['x>mage×1', 'y>mage×1', 'z>mage×1'])
  })

  it('take the least beset, and keep their targets', () => {
    const t = melee()
    t.send('spreadOut')
    for (const _turn of [1, 2]) expect(foesBlows(t)).toEqual(['x>mage×1', 'y>knight×1', 'z>mage×1'])
  })

  it('leave alone, and count, whoever has declared', () => {
    const t = melee()
    t.send('declare', { who: 'z', target: 'mage' })
    expect(
      t
        .send('spreadOut')
        .ofType('declares')
        .map(({ who }) => who),
    ).toEqual(['x', 'y'])
    expect(t.refusal('spreadOut')).toBe('nothingChanged')
    expect(foesBlows(t)).toEqual(['x>knight×1', 'y>mage×1', 'z>mage×1'])
  })
})

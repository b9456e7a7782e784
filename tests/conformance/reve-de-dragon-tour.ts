// Commands that random play seldom reaches with success, in an order that makes each of them legal.
import { entitiesOfKind } from '../../src/engine/entities.ts'
import type { CommandCall } from '../../src/engine/play.ts'
import type { Id } from '../../src/engine/state.ts'
import { bookList } from '../../src/games/reve-de-dragon/gear/special-wares.ts'
import { gameList, recipeList } from '../../src/games/reve-de-dragon/pastimes/lists.ts'
import type { Person } from '../../src/games/reve-de-dragon/sheet/sheet.ts'
import type { Entities } from '../../src/games/reve-de-dragon/types.ts'

type Calls = Generator<CommandCall>

const call = (type: string, args: object = {}): CommandCall => ({ type, args })

const glow = { name: 'Glow', path: 'oniros', difficulty: 0 }
const heads = {
  gift: { kind: 'head', name: 'Gift', acts: { encounter: { is: 'gift' }, where: { cells: ['A1'] } } },
  haven: { kind: 'head', name: 'Haven', acts: { reserve: 'many', where: { terrains: ['city'], pick: 'chosen' } } },
}

/** `look` gives the campaign as it stands, with no prompt open. `who` is a player's character. */
function* calls(look: () => Entities, who: Id): Calls {
  const hero = (): Person => look().get(`character:${who}`) as Person
  const fight = () => entitiesOfKind(look(), 'fight')[0]
  const item = (name: string): Id | undefined =>
    Object.entries(hero().items).find(([, { entry }]) => entry === name)?.[0]
  const played = new Set<string>()
  const edit = (values: Record<string, unknown>): CommandCall =>
    call('editCharacter', {
      who,
      edits: Object.entries(values).map(([path, value]) => ({ path: path.split('.'), value })),
    })

  /** The dice may go against it, so it is tried again. */
  function* until(isDone: () => unknown, attempt: () => Iterable<CommandCall>): Calls {
    for (let tries = 0; !isDone(); tries++) {
      if (tries === 30) throw new Error(`The tour never got to ${isDone}`)
      yield* attempt()
    }
  }

  function* visit(): Calls {
    const isFree = () => hero().halfDream.visit && !hero().halfDream.encounter && hero().halfDream.cell === 'A1'
    yield* until(isFree, () => [
      edit({ halfDream: { cell: 'A1', reserves: hero().halfDream.reserves }, dreamPoints: 14, fatigue: 0 }),
      call('ascend', { who }),
    ])
  }

  function* dreaming(): Calls {
    yield edit({ 'marks.gift': heads.gift, 'marks.haven': heads.haven })
    yield call('placeMark', { who, mark: 'haven', cell: 'A1' })
    yield call('meditate', { who, method: 'oldTale' })
    const sign = { terrains: ['city'], worth: { success: 40, significant: 50, particular: 60 } }
    yield call('giveSign', { party: [who], sign })
    yield* visit()
    yield call('readSign', { who })
    yield* until(
      () => hero().halfDream.reserves.A1,
      function* () {
        yield* visit()
        yield call('cast', { who, spell: 'glow', reserve: true })
      },
    )
    yield* visit()
    yield call('releaseReserve', { who })
    yield call('allowSpell', { who, spell: 'permanence', bookXp: 1000 })
    yield call('learnSpell', { who, spell: 'permanence' })
    yield call('giveMark', { who, kind: 'tail', entry: 'mistyHead' })
    yield call('repressMark', {
      who,
      mark: Object.entries(hero().marks).find(([, { ours }]) => ours === 'mistyHead')?.[0],
    })
    yield call('drawMark', { who, kind: 'breath' })
    for (const mark of Object.keys(hero().marks)) yield call('endMark', { who, mark })
  }

  function* camping(): Calls {
    yield call('addCharacters', { characters: [{ id: 'mule', template: 'donkey', name: 'Mule', role: 'ally' }] })
    yield call('setRetinue', { who, target: 'mule', as: 'mount' })
    yield call('buy', { who, ware: 'container:panniers', price: 0 })
    const panniers = item('container:panniers')
    yield call('stow', { who, from: 'weapons', item: 'spare', into: panniers })
    yield call('dropPack', { who, item: panniers })
    yield call('pickUpPack', { who, item: panniers })
    yield call('give', { who, target: 'mule', good: `items:${panniers}` })
    const load = Object.entries((look().get('character:mule') as Person).items)
    yield call('unloadMount', { who, target: 'mule', item: load.find(([, { piece }]) => piece)?.[0] })
    yield call('cook', { who, dish: 'ferrymansPie', batches: 2 })
    yield call('eat', { who, item: item('dish:ferrymansPie') })
    yield call('serveMeal', { who, item: item('dish:ferrymansPie'), party: [who] })
    yield call('followRecipe', { who, recipe: Object.keys(recipeList.entries)[0] })
    const game = Object.keys(gameList.entries)[0]
    yield call('playGame', { who, game })
    yield call('holdContest', { party: [who, 'thug'], game, how: 'points' })
    yield call('readBook', { who, book: Object.keys(bookList.entries)[0] })
    for (const type of ['rollWeather', 'drawTarot', 'drawNames']) yield call(type)
  }

  /** A round in which each does as declared. */
  function* round(intentions: Record<Id, object>): Calls {
    for (const [id, intention] of Object.entries(intentions)) yield call('declare', { who: id, ...intention })
    yield call('beginRound')
    while (fight()?.turn) {
      const { turn, phase, fighters } = fight()
      const { kind } = fighters[turn].intention
      if (phase === 'upkeep') yield call('useHold', { who: turn, move: 'choke' })
      else yield call(kind, { who: turn, difficulty: -2 })
      played.add(phase === 'upkeep' ? 'useHold' : kind)
    }
  }

  function* struggling(foe: Id, intentions: Record<Id, object>, last: string): Calls {
    yield* until(
      () => played.has(last),
      function* () {
        if (!fight()) yield call('startFight', { sides: { party: [who], foes: [foe] } })
        yield* round(intentions)
      },
    )
    if (fight()) yield call('endFight')
  }

  yield edit({
    ...{ highDreamer: true, luckPoints: 0, 'skills.oniros': 8, 'skills.unarmed': 12 },
    ...{ 'spells.glow': { own: glow }, 'weapons.spare': 'dagger' },
    ...(hero().spells.permanence && { 'spells.permanence': undefined }),
  })
  const foes = [
    { id: 'thug', template: 'brigand', name: 'Thug', role: 'foe', hidden: false },
    { id: 'whisper', template: 'whisper', name: 'Whisper', role: 'foe', hidden: false },
  ]
  yield call('addCharacters', { characters: foes })
  yield* dreaming()
  yield* camping()
  yield* struggling('thug', { [who]: { intention: 'grapple', target: 'thug' }, thug: { intention: 'none' } }, 'useHold')
  yield* struggling('whisper', { whisper: { intention: 'possess', target: who } }, 'conjure')
}

export const reveDeDragonTour = {
  calls,
  /** Each must be accepted on the way. */
  // biome-ignore format: a table reads best in rows
  commands: [
    'placeMark', 'meditate', 'giveSign', 'readSign', 'cast', 'releaseReserve', 'allowSpell', 'learnSpell', 'giveMark',
    'repressMark', 'drawMark', 'endMark', 'setRetinue', 'stow', 'dropPack', 'pickUpPack', 'unloadMount', 'cook', 'eat',
    'serveMeal', 'followRecipe', 'playGame', 'holdContest', 'readBook', 'rollWeather', 'drawTarot', 'drawNames',
    'grapple', 'useHold', 'possess', 'conjure',
  ],
  /** And each must be asked. */
  prompts: ['gift'],
}

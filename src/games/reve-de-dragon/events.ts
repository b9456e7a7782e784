import type { EventKinds, Tone } from '../../engine/game.ts'
import type { Id } from '../../engine/state.ts'
import type { Label } from '../../engine/words/label.ts'
import type { RuleId } from './reference/origins.ts'
import type { WoundGrade } from './sheet/sheet.ts'

type Table<T extends Record<string, object>> = { [K in keyof T]: { type: K; rule?: RuleId } & T[K] }[keyof T]
type About<T = unknown> = { who: Id } & T
type Between<T = unknown> = { who: Id; target: Id | null } & T
/** `who` is set only to keep the event from players. */
type Shared<T = unknown> = { who?: Id } & T
type Amount = About<{ amount: number }>

export type Event = Table<{
  checks: About<{ what: Label; difficulty: number }>
  allCheck: Shared<{ what: Label; difficulty: number }>
  opposes: Between
  prevails: About
  deadlock: Shared
  performs: About<{ what: Label; level: number }>
  quality: About<{ quality: number }>
  taskBegun: About<{ task: string; what: Label; goal: number; period: Label }>
  works: About<{ task: string }>
  taskProgress: About<{ points: number; goal: number }>
  taskDone: About<{ task: string }>
  taskHopeless: About<{ task: string }>
  taskGivenUp: About<{ task: string }>
  prepares: About<{ what: Label }>
  recipeDone: About
  recipeSpoilt: About
  portionsMade: About<{ count: number }>
  tastes: About<{ thing: Label }>
  dishLeft: About
  playsGame: About<{ what: Label }>
  gameWon: About
  gameLost: About
  contestHeld: Shared<{ what: Label }>
  gameScored: About<{ points: number }>
  starsRead: About<{ day: Label }>
  numberTold: About<{ number: number }>
  luckSpent: About
  luckRegained: About
  destinySpent: About
  moraleCalled: Shared<{ situation: string }>
  moraleRose: About
  moraleFell: About
  exalted: About
  dissolved: About
  modifierAdded: About<{ name: string; value: number }>

  declares: Between<{ intention: string; weapon: Label }>
  reconsiders: About
  roundBegins: { round: number }
  turnOrder: { order: Label; byReach: boolean }
  attacks: Between<{ how: string; weapon: Label; difficulty: number }>
  particular: About<{ picked: string }>
  surprised: About<{ how: string }>
  defenceless: About<{ why: string }>
  missed: Between
  parried: Between
  dodged: Between
  hit: Between
  secondUse: About<{ what: Label }>
  feints: Between
  passes: About<{ how: string }>
  turnLost: About<{ why: string }>
  moved: About<{ target?: Id | null; how: string }>
  picksUp: About<{ weapon: Label }>
  pushedBack: About
  fell: About
  shaken: About
  weaponDropped: About<{ weapon: Label }>
  weaponDamaged: About<{ weapon: Label; amount: number }>
  weaponBroken: About<{ weapon: Label }>
  armourDegraded: About<{ armour: Label }>
  armourRuined: About<{ armour: Label }>
  dressed: About<{ armour: Label; isOn: boolean }>
  stowed: About<{ thing: Label; count: number; into: Label }>
  unpacked: About<{ thing: Label; count: number }>
  packDropped: About<{ thing: Label }>
  packPickedUp: About<{ thing: Label }>
  vehicleOverloaded: About<{ thing: Label; load: number; capacity: number }>
  retinueSet: Between<{ tie: string }>
  mountUnloaded: Between<{ thing: Label; count: number }>
  upkeep: Shared<{ round: number }>
  fightEnded: object

  possessionBegins: Between
  possessionDropped: Between
  assails: Between<{ how: string; difficulty: number }>
  withstood: Between
  countMoved: Between<{ count: number }>
  possessed: Between
  conjured: Between
  exorcised: About
  gripGained: Between<{ points: number }>
  gripLoosened: Between<{ points: number }>
  draggedDown: Between
  usesHold: Between<{ move: string }>
  holdEnded: Between

  weatherRolled: object
  weather: { line: string; value: number; text: Label }
  tarotDrawn: { card: Label; aspect: string }
  tarotMeans: { concept: string }
  namesDrawn: { names: Label }

  injury: Shared
  woundDealt: About
  strained: Shared<{ kind: string }>
  unharmed: About
  bruised: About
  lightlyWounded: About<{ grade: WoundGrade; location: Label }>
  badlyWounded: About<{ grade: WoundGrade; location: Label }>
  lifeLost: Amount
  enduranceLost: Amount
  tired: Amount
  bled: About<{ rounds: number }>
  hardened: About
  stunned: About
  exhausted: About
  fainted: About
  coma: About
  died: About
  reopened: About
  aidLapsed: About

  tends: Between<{ care: string; grade: WoundGrade }>
  brews: Between<{ herb: Label }>
  bandagesTorn: About<{ source: string; amount: number }>
  supplyUsed: About<{ supply: Label; amount: number }>
  interrupted: About
  firstAidDone: About
  fullCareDone: About<{ bonus: number }>
  careBotched: About
  herbBonus: About<{ bonus: number }>
  decoctionBonus: About<{ bonus: number }>
  routineSet: About<{ activity: Label; sleepsAtNight: boolean }>
  dawn: { day: Label }
  woundHealed: About<{ grade: WoundGrade }>
  infected: About
  lifeRegained: Amount
  enduranceRegained: Amount
  refreshed: Amount
  cameRound: About

  ascends: About<{ hasty: boolean }>
  dreamMoves: About
  descends: About
  descended: About
  halfDreamPlaced: About
  reached: About<{ where: Label }>
  strayed: About
  bearingsFound: About<{ where: Label }>
  dreamSpent: Amount
  dreamGained: Amount
  dreamless: About
  thresholdMoved: About<{ change: number }>
  dreamStirs: About
  encountered: About<{ what: Label; strength: number }>
  struggles: About
  mastered: About<{ against: string }>
  unmastered: About<{ against: string }>
  held: About
  boon: About<{ kind: string; strength: number }>
  ignored: About
  slipped: About
  represses: About<{ what: Label | string }>
  repressed: About<{ count: number }>
  marked: About<{ mark: Label }>
  favoured: About<{ mark: Label }>
  markNamed: About<{ mark: Label; name: Label | string }>
  drawsMark: About<{ mark: Label }>
  markPlaced: About<{ name: Label; where: Label }>
  markLasts: About<{ days: number }>
  markEnded: About<{ name: Label }>
  questAdvanced: About<{ name: Label }>
  noReserveToSeek: About
  reserveLost: About<{ where: Label }>
  releases: About
  tooWeakToAnnul: About
  meditates: About<{ method: Label }>
  methodSoured: About<{ penalty: number }>
  signGained: About<{ difficulty: number; fleeting: boolean }>
  signSeen: About<{ where: Label }>
  signLost: About
  readsSign: About
  spellXpGained: About<{ path: Label; amount: number }>
  spellAllowed: About<{ spell: Label }>
  studies: About<{ spell: Label }>
  spellLearnt: About<{ spell: Label; price: number }>
  casts: About<{ spell: Label; target: Id | null; isAimed: boolean }>
  cellBonus: About<{ cell: string; bonus: number }>
  reserved: About<{ where: Label }>
  reserveFired: About
  spellPending: About
  spellActs: About<{ spell: Label; points: number }>
  magicStrikes: Shared
  resisted: About
  yielded: About
  wokenByDragon: About<{ strength: number }>

  bottles: About<{ herb: Label }>
  drinksPotion: Between<{ potion: Label }>
  potionWorked: About<{ work: string; power: number }>
  potionFaded: About<{ potion: Label }>
  woundCured: About<{ grade: WoundGrade }>
  spellbound: About<{ minutes: number }>
  afflicted: About<{ ailment: Label }>
  cured: About<{ ailment: Label }>
  examines: Between
  nothingFound: About
  diagnosed: About<{ ailment: Label; count: number; remedies: Label }>
  dosed: About<{ remedy: Label }>
  hungry: About
  thirsty: About
  toast: Shared<{ strength: number }>
  drunk: About<{ steps: number }>

  awarded: Shared<{ reason: string; hasReason: boolean }>
  stressed: Amount
  stressConverted: About<{ amount: number; left: number }>
  freeXpGained: Amount
  progresses: About
  xpGained: About<{ what: Label; amount: number }>
  xpLost: About<{ what: Label; amount: number }>
  rose: About<{ what: Label; value: number }>
  archetypeSet: About<{ what: Label; level: number }>
  archetypeFilled: About<{ count: number }>

  attuned: Between
  untouched: About
  drained: About
  destroyed: About
}>

export const events: EventKinds<Event> = {
  checks: { as: 'heading', open: ['what', 'difficulty'] },
  allCheck: { as: 'heading' },
  opposes: { as: 'heading', open: [] },
  prevails: { as: 'verdict', open: [] },
  deadlock: { as: 'verdict' },
  performs: { as: 'heading', open: ['what', 'level'] },
  quality: { as: 'verdict', open: ['quality'] },
  taskBegun: { as: 'note' },
  works: { as: 'heading' },
  taskProgress: { as: 'chip' },
  taskDone: { as: 'chip', tone: 'great' },
  taskHopeless: { as: 'chip', tone: 'bad' },
  taskGivenUp: { as: 'note' },
  prepares: { as: 'heading', open: [] },
  recipeDone: { as: 'verdict', tone: 'good', open: [] },
  recipeSpoilt: { as: 'verdict', tone: 'bad', open: [] },
  portionsMade: { as: 'chip' },
  tastes: { as: 'heading', open: [] },
  dishLeft: { as: 'chip', open: [] },
  playsGame: { as: 'heading', open: ['what'] },
  gameWon: { as: 'verdict', tone: 'good', open: [] },
  gameLost: { as: 'verdict', tone: 'bad', open: [] },
  contestHeld: { as: 'heading' },
  gameScored: { as: 'note', open: ['points'] },
  starsRead: { as: 'heading' },
  numberTold: { as: 'verdict' },
  luckSpent: { as: 'chip' },
  luckRegained: { as: 'chip', tone: 'good' },
  destinySpent: { as: 'note', tone: 'great', open: [] },
  moraleCalled: { as: 'heading' },
  moraleRose: { as: 'chip', tone: 'good' },
  moraleFell: { as: 'chip', tone: 'bad' },
  exalted: { as: 'chip', tone: 'great' },
  dissolved: { as: 'chip', tone: 'dire' },
  modifierAdded: { as: 'note' },

  declares: { as: 'note' },
  reconsiders: { as: 'note' },
  roundBegins: { as: 'heading' },
  turnOrder: { as: 'note' },
  // RDD-25: the free difficulty is announced, since the defence is rolled at it.
  attacks: { as: 'heading', open: ['how', 'weapon', 'difficulty'] },
  particular: { as: 'note', open: ['picked'] },
  surprised: { as: 'note', open: ['how'] },
  defenceless: { as: 'note', open: ['why'] },
  missed: { as: 'verdict', open: [] },
  parried: { as: 'verdict', tone: 'good', open: [] },
  dodged: { as: 'verdict', tone: 'good', open: [] },
  hit: { as: 'verdict', tone: 'dire', open: [] },
  secondUse: { as: 'chip', tone: 'good', open: ['what'] },
  feints: { as: 'note', open: [] },
  passes: { as: 'note', open: ['how'] },
  turnLost: { as: 'note', open: ['why'] },
  moved: { as: 'note', open: ['how'] },
  picksUp: { as: 'heading', open: ['weapon'] },
  pushedBack: { as: 'chip', tone: 'bad', open: [] },
  fell: { as: 'chip', tone: 'bad', open: [] },
  shaken: { as: 'chip', tone: 'bad', open: [] },
  weaponDropped: { as: 'chip', tone: 'bad', open: ['weapon'] },
  weaponDamaged: { as: 'chip', tone: 'bad' },
  weaponBroken: { as: 'chip', tone: 'dire', open: ['weapon'] },
  armourDegraded: { as: 'chip', tone: 'bad' },
  armourRuined: { as: 'chip', tone: 'dire', open: ['armour'] },
  dressed: { as: 'note', open: ['armour', 'isOn'] },
  stowed: { as: 'note' },
  unpacked: { as: 'note' },
  packDropped: { as: 'note' },
  packPickedUp: { as: 'note' },
  vehicleOverloaded: { as: 'note', tone: 'bad' },
  retinueSet: { as: 'note' },
  mountUnloaded: { as: 'note' },
  upkeep: { as: 'heading' },
  fightEnded: { as: 'heading' },

  possessionBegins: { as: 'note', tone: 'bad', open: [] },
  possessionDropped: { as: 'note', open: [] },
  assails: { as: 'heading', open: ['how', 'difficulty'] },
  withstood: { as: 'verdict', tone: 'good', open: [] },
  countMoved: { as: 'verdict', open: ['count'] },
  possessed: { as: 'chip', tone: 'dire', open: [], highlight: 'wound' },
  conjured: { as: 'chip', tone: 'great', open: [] },
  exorcised: { as: 'chip', tone: 'great', open: [] },
  gripGained: { as: 'verdict', tone: 'bad', open: ['points'] },
  gripLoosened: { as: 'verdict', tone: 'good', open: ['points'] },
  draggedDown: { as: 'note', open: [] },
  usesHold: { as: 'heading', open: ['move'] },
  holdEnded: { as: 'note', open: [] },

  weatherRolled: { as: 'heading' },
  weather: { as: 'note' },
  tarotDrawn: { as: 'note' },
  tarotMeans: { as: 'note' },
  namesDrawn: { as: 'note' },

  injury: { as: 'heading' },
  woundDealt: { as: 'heading', open: [] },
  strained: { as: 'heading' },
  unharmed: { as: 'chip', open: [] },
  bruised: { as: 'chip', open: [] },
  lightlyWounded: { as: 'chip', tone: 'bad', open: ['grade', 'location'], highlight: 'wound' },
  badlyWounded: { as: 'chip', tone: 'dire', open: ['grade', 'location'], highlight: 'wound' },
  lifeLost: { as: 'chip', tone: 'bad', adds: 'amount' },
  enduranceLost: { as: 'chip', adds: 'amount' },
  tired: { as: 'chip', adds: 'amount' },
  bled: { as: 'chip', tone: 'bad', adds: 'rounds', open: ['rounds'] },
  hardened: { as: 'chip', tone: 'good' },
  stunned: { as: 'chip', tone: 'bad', open: [] },
  exhausted: { as: 'chip', tone: 'bad', open: [] },
  fainted: { as: 'chip', tone: 'dire', open: [] },
  coma: { as: 'chip', tone: 'dire', open: [], highlight: 'wound' },
  died: { as: 'chip', tone: 'dire', open: [], highlight: 'death' },
  reopened: { as: 'chip', tone: 'dire' },
  aidLapsed: { as: 'chip', tone: 'dire' },

  tends: { as: 'heading', open: ['care', 'grade'] },
  brews: { as: 'heading' },
  bandagesTorn: { as: 'note' },
  supplyUsed: { as: 'chip' },
  interrupted: { as: 'note', tone: 'bad', open: [] },
  firstAidDone: { as: 'chip', tone: 'great', open: [] },
  fullCareDone: { as: 'chip', tone: 'great', open: ['bonus'] },
  careBotched: { as: 'chip', tone: 'dire', open: [] },
  herbBonus: { as: 'chip', tone: 'good', open: ['bonus'] },
  decoctionBonus: { as: 'chip', tone: 'good', open: ['bonus'] },
  routineSet: { as: 'note' },
  dawn: { as: 'heading' },
  woundHealed: { as: 'chip', tone: 'great' },
  infected: { as: 'chip', tone: 'dire' },
  lifeRegained: { as: 'chip', tone: 'good', adds: 'amount' },
  enduranceRegained: { as: 'chip', tone: 'good', adds: 'amount' },
  refreshed: { as: 'chip', tone: 'good', adds: 'amount' },
  cameRound: { as: 'chip', tone: 'good' },

  ascends: { as: 'heading', open: ['hasty'] },
  dreamMoves: { as: 'heading', open: [] },
  descends: { as: 'heading', open: [] },
  descended: { as: 'chip', open: [] },
  halfDreamPlaced: { as: 'heading' },
  reached: { as: 'chip' },
  strayed: { as: 'chip', tone: 'bad' },
  bearingsFound: { as: 'chip', tone: 'good' },
  dreamSpent: { as: 'chip', adds: 'amount' },
  dreamGained: { as: 'chip', tone: 'good', adds: 'amount' },
  dreamless: { as: 'chip', tone: 'bad', open: [] },
  thresholdMoved: { as: 'chip' },
  dreamStirs: { as: 'heading', open: [] },
  encountered: { as: 'note' },
  struggles: { as: 'heading', open: [] },
  mastered: { as: 'verdict', tone: 'good' },
  unmastered: { as: 'verdict', tone: 'bad' },
  held: { as: 'chip', tone: 'bad' },
  boon: { as: 'note', tone: 'good' },
  ignored: { as: 'chip' },
  slipped: { as: 'chip', tone: 'bad' },
  represses: { as: 'heading', open: [] },
  repressed: { as: 'chip' },
  marked: { as: 'chip', tone: 'dire' },
  favoured: { as: 'chip', tone: 'great' },
  markNamed: { as: 'note' },
  drawsMark: { as: 'heading' },
  markPlaced: { as: 'note' },
  markLasts: { as: 'chip' },
  markEnded: { as: 'note' },
  questAdvanced: { as: 'chip', tone: 'good' },
  noReserveToSeek: { as: 'note' },
  reserveLost: { as: 'chip', tone: 'bad' },
  tooWeakToAnnul: { as: 'chip', tone: 'bad' },
  releases: { as: 'heading', open: [] },
  meditates: { as: 'heading' },
  methodSoured: { as: 'chip', tone: 'bad' },
  signGained: { as: 'note', tone: 'good' },
  signSeen: { as: 'note', tone: 'good' },
  signLost: { as: 'chip', tone: 'bad' },
  readsSign: { as: 'heading' },
  spellXpGained: { as: 'chip', tone: 'good', highlight: 'experience' },
  spellAllowed: { as: 'note' },
  studies: { as: 'heading' },
  spellLearnt: { as: 'chip', tone: 'great', highlight: 'experience' },
  casts: { as: 'heading', open: [] },
  cellBonus: { as: 'chip', tone: 'good' },
  reserved: { as: 'chip', tone: 'good' },
  reserveFired: { as: 'chip' },
  spellPending: { as: 'chip' },
  spellActs: { as: 'note', tone: 'great', open: [] },
  magicStrikes: { as: 'heading' },
  resisted: { as: 'chip', open: [] },
  yielded: { as: 'chip', open: [] },
  wokenByDragon: { as: 'note', tone: 'bad' },

  bottles: { as: 'heading' },
  drinksPotion: { as: 'heading', open: [] },
  potionWorked: { as: 'chip', tone: 'great' },
  potionFaded: { as: 'chip' },
  woundCured: { as: 'chip', tone: 'great', open: ['grade'] },
  spellbound: { as: 'chip', open: [] },
  afflicted: { as: 'note', tone: 'bad' },
  cured: { as: 'chip', tone: 'great' },
  examines: { as: 'heading', open: [] },
  nothingFound: { as: 'note' },
  diagnosed: { as: 'note', tone: 'good' },
  dosed: { as: 'note' },
  hungry: { as: 'chip', tone: 'bad' },
  thirsty: { as: 'chip', tone: 'bad' },
  toast: { as: 'heading' },
  drunk: { as: 'chip', tone: 'bad' },

  awarded: { as: 'heading' },
  stressed: { as: 'chip' },
  stressConverted: { as: 'chip', tone: 'good' },
  freeXpGained: { as: 'chip', tone: 'good', highlight: 'experience' },
  progresses: { as: 'heading' },
  xpGained: { as: 'chip', tone: 'good', adds: 'amount', highlight: 'experience' },
  xpLost: { as: 'chip', tone: 'bad', adds: 'amount' },
  rose: { as: 'chip', tone: 'great', highlight: 'experience' },
  archetypeSet: { as: 'note' },
  archetypeFilled: { as: 'note' },

  attuned: { as: 'chip', tone: 'good', open: [] },
  untouched: { as: 'chip', open: [] },
  drained: { as: 'chip', tone: 'bad', open: [] },
  destroyed: { as: 'chip', tone: 'dire', open: [], highlight: 'death' },
}

export const grades: Record<string, Tone> = {
  particular: 'great',
  significant: 'good',
  success: 'good',
  failure: 'bad',
  'particular-failure': 'bad',
  'total-failure': 'dire',

  passed: 'good',
  passedOnOne: 'good',
  failed: 'bad',
  failedOnOne: 'bad',
  respite: 'great',
  fatal: 'dire',

  knockedOut: 'dire',
  jostle: 'bad',
  fall: 'bad',
  drop: 'bad',
  strain: 'bad',
  stumble: 'bad',
  winded: 'bad',
}

import { own } from '../../../engine/data.ts'
import type { Id } from '../../../engine/state.ts'
import { aptitudes, resources } from '../content/aptitudes.ts'
import { weapons } from '../content/arms.ts'
import { handsOf } from '../gear/hands.ts'
import { WEEK } from '../time/calendar.ts'
import type { Context, Play } from '../types.ts'
import { refuse } from '../words.ts'
import { aptitudeName, baseRank, highestRank, lineOf } from './aptitudes.ts'
import { dieName, rankOf, sizeOf } from './ladder.ts'
import { type Character, maxRating, poolMax } from './sheet.ts'

/** LYO-16 */
export const newAptitudePrice = 10

/** LYO-17 */
export function resourcePrice(character: Character): number {
  return Math.max(2, 2 * poolMax(character))
}

function specialises(id: Id, rank: number): boolean {
  return id === 'combat' && rank === rankOf('d4')
}

/** LYO-14: nothing for an aptitude at its limit. */
export function ticksToRise(context: Context, id: Id, rank: number): number | undefined {
  return rank < highestRank(context, id) || specialises(id, rank) ? sizeOf(rank + 1) : undefined
}

function setRank(play: Play, character: Character, id: Id, rank: number, rule: string): void {
  lineOf(play, character, id).rank = rank
  play.report({ type: 'raised', who: character.id, aptitude: aptitudeName(play, id), die: dieName(play, rank), rule })
}

/** The weapon in hand, or else the player's pick. Nothing for someone who has every speciality. */
function newSpeciality(play: Play, character: Character): Id | undefined {
  const options = aptitudes
    .offered(play)
    .filter(([id, { speciality }]) => speciality && baseRank(play, character, id) < rankOf('d6'))
    .map(([id]) => ({ id, label: aptitudeName(play, id) }))
  const { weapon } = handsOf(play, character)
  const inHand = options.find(({ id }) => weapon !== null && id === weapons.get(play, weapon)?.speciality)
  const [suggested] = options
  if (inHand || !suggested) return inHand?.id
  return play.ask(character.id, { for: 'speciality', rule: 'LYO-14', options, suggested }).choice.id
}

/** LYO-14: once a roll is resolved or, in a fight, the round. */
export function raiseDice(play: Play, character: Character): void {
  if (character.status === 'dead') return
  for (const [id, line] of Object.entries(character.aptitudes)) {
    // Before the price, which reads the campaign's lists and so ties the command to them for undo.
    if (line.rank === 0 || line.ticks < sizeOf(line.rank)) continue
    const price = ticksToRise(play, id, line.rank)
    if (price === undefined || line.ticks < price) continue
    const raised = specialises(id, line.rank) ? newSpeciality(play, character) : id
    if (raised === undefined) continue
    line.ticks -= price
    setRank(play, character, raised, line.rank + 1, 'LYO-14')
  }
}

function erase(play: Play, character: Character, ticks: Record<Id, number>, price: number, rule: string): void {
  const given = Object.values(ticks).reduce((total, count) => total + count, 0)
  if (given !== price) refuse('wrongTicks', { price, given })
  for (const [id, count] of Object.entries(ticks)) {
    const held = own(character.aptitudes, id)?.ticks ?? 0
    if (count > held) refuse('ticksShort', { aptitude: aptitudeName(play, id), held })
    if (count > 0) lineOf(play, character, id).ticks -= count
  }
  play.report({ type: 'ticksErased', who: character.id, count: price, rule })
}

function allowLearning(context: Context, id: Id): void {
  if (id === 'trade' || aptitudes.get(context, id)?.kind === 'personal') return
  refuse('notPersonal', { aptitude: aptitudeName(context, id) })
}

/** LYO-16 */
export function learn(play: Play, character: Character, id: Id, ticks: Record<Id, number>): void {
  allowLearning(play, id)
  if (baseRank(play, character, id) > 0) refuse('alreadyHeld', { aptitude: aptitudeName(play, id) })
  erase(play, character, ticks, newAptitudePrice, 'LYO-16')
  setRank(play, character, id, 1, 'LYO-16')
}

/** LYO-17 */
export function buyResource(play: Play, character: Character, id: Id, ticks: Record<Id, number>): void {
  const resource = resources.label(play, id)
  const rating = (own(character.resources, id) ?? 0) + 1
  if (rating > maxRating) refuse('ratingFull', { resource })
  erase(play, character, ticks, resourcePrice(character), 'LYO-17')
  character.resources[id] = rating
  character.pool++
  play.report({ type: 'ratingRaised', who: character.id, resource, rating, rule: 'LYO-17' })
}

const mastersLead = 2

/** LYO-15, LYO-16. The master is a character, or only a rank. */
export function beginStudy(play: Play, pupil: Character, aptitude: Id, master: Character | number): void {
  allowLearning(play, aptitude)
  if (pupil.study) refuse('alreadyStudying', { name: pupil.name })
  const masterRank = typeof master === 'number' ? master : baseRank(play, master, aptitude)
  const rank = baseRank(play, pupil, aptitude)
  if (masterRank < rank + mastersLead) {
    refuse('masterTooWeak', { pupil: dieName(play, rank), master: dieName(play, masterRank) })
  }
  const endsAt = play.clock.now + WEEK
  pupil.study = { aptitude, master: typeof master === 'number' ? null : master.id, masterRank, endsAt }
  play.report({ type: 'studies', who: pupil.id, aptitude: aptitudeName(play, aptitude), rule: 'LYO-15' })
}

export function endStudy(play: Play, pupil: Character): void {
  if (!pupil.study) return
  const { aptitude, master, masterRank } = pupil.study
  pupil.study = null
  const rank = baseRank(play, pupil, aptitude)
  const hasLostMaster = master !== null && play.has('character', master) && play.character(master).status === 'dead'
  if (!hasLostMaster && masterRank >= rank + mastersLead) setRank(play, pupil, aptitude, rank + 1, 'LYO-15')
  else play.report({ type: 'studyFruitless', who: pupil.id, rule: 'LYO-15' })
}

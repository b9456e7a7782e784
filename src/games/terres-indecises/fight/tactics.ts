import type { ArgsOf, CallOf } from '../../../engine/game.ts'
import type { Tactics } from '../../../engine/rules/tactics.ts'
import { destinyOf } from '../checks/destiny.ts'
import { attackCommands } from '../commands/attacks.ts'
import { fightCommands } from '../commands/fight.ts'
import { healthCommands } from '../commands/health.ts'
import { potions } from '../content/magic.ts'
import { UNARMED } from '../gear/arms.ts'
import { FIGHT_CEILING } from '../health/health.ts'
import { type Belonging, type Character, isConscious, states, stepOf } from '../sheet/sheet.ts'
import type { Play, TerresIndecises } from '../types.ts'
import { suggestArm, suggestTarget, weakestZone } from './advice.ts'
import { opponentsOf } from './rules.ts'
import { activeIn, type Fight, type Fighter } from './state.ts'

/** All that a tactic may ask for. */
export const moves = { ...attackCommands, ...fightCommands, ...healthCommands }
type Move = CallOf<ArgsOf<typeof moves>>

/** Destin heals first; a potion is worth an action point only near the end. */
function healingMove(play: Play, character: Character, fighter: Fighter, destiny: number): Move | undefined {
  const who = character.id
  if (destiny > 0 && !fighter.healed && stepOf(character) > FIGHT_CEILING)
    return { type: 'healWithDestiny', args: { who } }
  if (stepOf(character) < states.indexOf('broken') || fighter.actionPoints === 0) return undefined
  const heals = ({ potion, count }: Belonging): unknown => potion && count > 0 && potions.get(play, potion)?.heals
  const [item] = Object.entries(character.belongings).find(([, each]) => heals(each)) ?? []
  return item === undefined ? undefined : { type: 'potion', args: { who, item } }
}

function attackMove(
  play: Play,
  fight: Fight,
  character: Character,
  fighter: Fighter,
  destiny: number,
): Move | undefined {
  const who = character.id
  const foe = suggestTarget(play, fight, fighter) ?? opponentsOf(play, fight, fighter)[0]
  if (!foe) return undefined
  const { weapon, spell, mode, damage, loaded } = suggestArm(play, character, foe.armour, destiny)
  const target = foe.id
  const zone = weakestZone(play, foe.armour, damage)
  if (spell) return { type: 'cast', args: { who, target, zone, spell } }
  if (weapon !== null && weapon !== character.wielded) return { type: 'draw', args: { who, weapon } }
  if (loaded === 0) return { type: 'reload', args: { who } }
  return { type: 'attack', args: { who, target, zone, weapon: weapon ?? UNARMED, mode, damage } }
}

/** What the fighter whose turn it is does next. */
export function nextMove(play: Play, fight: Fight, tactic: string): Move | undefined {
  const fighter = activeIn(fight)
  if (!fighter) return undefined
  const character = play.character(fighter.id)
  const args = { who: fighter.id }
  const destiny = tactic === 'plain' ? 0 : destinyOf(play, character)
  if (!isConscious(character)) return { type: character.knockedOut || destiny > 0 ? 'testVitality' : 'pass', args }
  const cure = tactic === 'steady' ? healingMove(play, character, fighter, destiny) : undefined
  if (cure) return cure
  if (fighter.actionPoints > 0) return attackMove(play, fight, character, fighter, destiny)
  return { type: tactic === 'allOut' && destiny > 0 ? 'buyAction' : 'pass', args }
}

export const tactics: Tactics<TerresIndecises> = {
  names: ['steady', 'plain', 'allOut'],
  next: (play, fight, tacticOf) => (fight.active === null ? undefined : nextMove(play, fight, tacticOf(fight.active))),
  answer: (tactic, question) =>
    tactic === 'plain' && question.for === 'defence' ? { option: 'dodge', stake: 0 } : undefined,
  round: ({ turn }) => turn,
  condition(character) {
    if (character.dead) return 'dead'
    if (!isConscious(character)) return 'down'
    // The simulator words `hurt` as « Blessure », which here names a state: a mere Contusion must not count as one.
    return stepOf(character) < states.indexOf('wounded') ? 'unhurt' : 'hurt'
  },
}

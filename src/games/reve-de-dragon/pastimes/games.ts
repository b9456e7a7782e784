import { scoreOf } from '../checks/aptitudes.ts'
import { attempt } from '../checks/attempts.ts'
import { type Check, checkOf } from '../checks/checks.ts'
import { modifier } from '../checks/modifiers.ts'
import { outcomes, taskPoints } from '../checks/resolution.ts'
import type { Score } from '../sheet/characteristics.ts'
import type { Person } from '../sheet/sheet.ts'
import type { Play } from '../types.ts'
import { refuse, word } from '../words.ts'
import type { Pastime } from './lists.ts'

export const contests = ['opposed', 'points'] as const
const checksForPoints = 5

function bestScore(player: Person, { scores }: Pastime): Score {
  return scores.reduce((best, each) => (scoreOf(player, each).value > scoreOf(player, best).value ? each : best))
}

/** RDD-81. Without a score, the player's best among those that the game allows. */
export function gameCheck(player: Person, now: number, game: Pastime, score = bestScore(player, game)): Check {
  if (!game.scores.includes(score)) refuse('scoreNotAllowed', { score: word(`score.${score}`) })
  const check = checkOf(player, now, { for: 'game', rule: 'RDD-81', score, skill: 'gaming' })
  if (player.skills.gaming >= game.base) return check
  // The skill's level is the first of a check's modifiers.
  return { ...check, modifiers: [modifier(game.base, 'gameBase', 'RDD-81'), ...check.modifiers.slice(1)] }
}

/** RDD-81: how well someone does in a contest. The highest wins. */
export function compete(play: Play, player: Person, game: Pastime, how: (typeof contests)[number]): number {
  const roll = (): ReturnType<typeof attempt> => attempt(play, player, gameCheck(player, play.clock.now, game))
  if (how === 'opposed') return -outcomes.indexOf(roll())
  let points = 0
  for (let turn = 0; turn < checksForPoints; turn++) points += taskPoints[roll()]
  play.report({ type: 'gameScored', who: player.id, points, rule: 'RDD-81' })
  return points
}

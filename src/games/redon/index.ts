import type { Game } from '../../engine/game.ts'
import { basics } from './basics.ts'
import { quickCheck } from './checks/quick-check.ts'
import { commands } from './commands/index.ts'
import { creation } from './creation/creation.ts'
import { fightRules } from './fight/rules.ts'
import { tactics } from './fight/tactics.ts'
import { goods } from './gear/goods.ts'
import { settleWorld, timeline } from './time/timeline.ts'
import { type Redon, worldSchema } from './types.ts'

export const game: Game<Redon> = {
  ...basics,
  world: {
    schema: worldSchema,
    settle: settleWorld,
    view: ({ temperature, sun, wind, night }) => ({ temperature, sun, wind, night }),
  },
  creation,
  tactics,
  goods,
  fight: fightRules,
  time: { ...basics.time, ...timeline },
  commands,
  quickCheck,
  knownIds: { unknownWound: { onSheet: ['wounds'], of: 'target' } },
}

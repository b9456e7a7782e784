import type { Game } from '../../engine/game.ts'
import { careCommands } from './commands/care.ts'
import { checkCommands } from './commands/checks.ts'
import { fightCommands } from './commands/fight.ts'
import { harmCommands } from './commands/harm.ts'
import { magicCommands } from './commands/magic.ts'
import { progressCommands } from './commands/progress.ts'
import { worldCommands } from './commands/world.ts'
import { creation } from './creation.ts'
import { face } from './face.ts'
import { fightRules } from './fight/rules.ts'
import { tactics } from './fight/tactics.ts'
import { goods } from './goods.ts'
import { quickCheck } from './quick-check.ts'
import { type Redon, worldSchema } from './shape.ts'
import { settleWorld, shiftTimers, timeline } from './timeline.ts'

export const game: Game<Redon> = {
  ...face,
  world: {
    schema: worldSchema,
    settle: settleWorld,
    view: ({ temperature, sun, wind, night }) => ({ temperature, sun, wind, night }),
  },
  creation,
  tactics,
  goods,
  fight: fightRules,
  time: { ...face.time, ...timeline, shift: shiftTimers },
  commands: {
    ...checkCommands,
    ...fightCommands,
    ...harmCommands,
    ...careCommands,
    ...magicCommands,
    ...progressCommands,
    ...worldCommands,
  },
  quickCheck,
}

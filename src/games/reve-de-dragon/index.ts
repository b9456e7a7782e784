import type { Game } from '../../engine/game.ts'
import { checkCommands } from './commands/checks.ts'
import { dreamCommands } from './commands/dream.ts'
import { experienceCommands } from './commands/experience.ts'
import { fightCommands } from './commands/fight.ts'
import { gearCommands } from './commands/gear.ts'
import { healthCommands } from './commands/health.ts'
import { remedyCommands } from './commands/remedies.ts'
import { creation } from './creation/index.ts'
import { beginDay } from './days.ts'
import { face } from './face.ts'
import { fightRules } from './fight/round.ts'
import { goods } from './goods.ts'
import { quickCheck } from './quick-check.ts'
import { type ReveDeDragon, worldSchema } from './shape.ts'
import { tactics } from './tactics.ts'
import { shiftTimers, timeline } from './timeline.ts'

export const game: Game<ReveDeDragon> = {
  ...face,
  world: { schema: worldSchema, settle: beginDay },
  creation,
  tactics,
  goods,
  fight: fightRules,
  time: { ...face.time, ...timeline, shift: shiftTimers },
  commands: {
    ...checkCommands,
    ...fightCommands,
    ...gearCommands,
    ...healthCommands,
    ...remedyCommands,
    ...dreamCommands,
    ...experienceCommands,
  },
  quickCheck,
}

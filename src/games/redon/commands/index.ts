import { careCommands } from './care.ts'
import { checkCommands } from './checks.ts'
import { fightCommands } from './fight.ts'
import { healthCommands } from './health.ts'
import { magicCommands } from './magic.ts'
import { progressCommands } from './progress.ts'
import { worldCommands } from './world.ts'

export const commands = {
  ...checkCommands,
  ...fightCommands,
  ...healthCommands,
  ...careCommands,
  ...magicCommands,
  ...progressCommands,
  ...worldCommands,
}

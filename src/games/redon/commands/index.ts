import { careCommands } from './care.ts'
import { checkCommands } from './checks.ts'
import { fightCommands } from './fight.ts'
import { harmCommands } from './harm.ts'
import { magicCommands } from './magic.ts'
import { progressCommands } from './progress.ts'
import { worldCommands } from './world.ts'

export const commands = {
  ...checkCommands,
  ...fightCommands,
  ...harmCommands,
  ...careCommands,
  ...magicCommands,
  ...progressCommands,
  ...worldCommands,
}

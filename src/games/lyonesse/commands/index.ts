import { checkCommands } from './checks.ts'
import { fightCommands } from './fight.ts'
import { gearCommands } from './gear.ts'
import { growthCommands } from './growth.ts'
import { healthCommands } from './health.ts'
import { magicCommands } from './magic.ts'

export const commands = {
  ...checkCommands,
  ...fightCommands,
  ...gearCommands,
  ...healthCommands,
  ...growthCommands,
  ...magicCommands,
}

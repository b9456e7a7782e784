import { checkCommands } from './checks.ts'
import { fightCommands } from './fight.ts'
import { gearCommands } from './gear.ts'
import { healthCommands } from './health.ts'
import { progressCommands } from './progress.ts'

export const commands = { ...checkCommands, ...gearCommands, ...fightCommands, ...healthCommands, ...progressCommands }

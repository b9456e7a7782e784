import { attackCommands } from './attacks.ts'
import { checkCommands } from './checks.ts'
import { fightCommands } from './fight.ts'
import { foeCommands } from './foes.ts'
import { gearCommands } from './gear.ts'
import { healthCommands } from './health.ts'
import { partyCommands } from './party.ts'

export const commands = {
  ...checkCommands,
  ...attackCommands,
  ...fightCommands,
  ...healthCommands,
  ...gearCommands,
  ...partyCommands,
  ...foeCommands,
}

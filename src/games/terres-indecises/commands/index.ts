import { armourCommands } from './armour.ts'
import { attackCommands } from './attacks.ts'
import { foeCommands } from './foes.ts'
import { healthCommands } from './health.ts'
import { partyCommands } from './party.ts'
import { testCommands } from './rolls.ts'
import { turnCommands } from './turn.ts'

export const commands = {
  ...testCommands,
  ...attackCommands,
  ...turnCommands,
  ...healthCommands,
  ...armourCommands,
  ...partyCommands,
  ...foeCommands,
}

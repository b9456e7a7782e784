import type { Command } from '../../../engine/game.ts'
import type { TerresIndecises } from '../shape.ts'
import { armourCommands } from './armour.ts'
import { attackCommands } from './attacks.ts'
import { foeCommands } from './foes.ts'
import { healthCommands } from './health.ts'
import { partyCommands } from './party.ts'
import { testCommands } from './rolls.ts'
import { turnCommands } from './turn.ts'

export const commands: Record<string, Command<TerresIndecises>> = {
  ...testCommands,
  ...attackCommands,
  ...turnCommands,
  ...healthCommands,
  ...armourCommands,
  ...partyCommands,
  ...foeCommands,
}

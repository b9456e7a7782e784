import type { ArgsOf, CallOf } from '../../../engine/game.ts'
import { checkCommands } from './checks.ts'
import { fightCommands } from './fight.ts'
import { gearCommands } from './gear.ts'
import { healthCommands } from './health.ts'
import { magicCommands } from './magic.ts'
import { progressCommands } from './progress.ts'

export const commands = {
  ...checkCommands,
  ...fightCommands,
  ...gearCommands,
  ...healthCommands,
  ...progressCommands,
  ...magicCommands,
}

/** One of them, with its arguments. */
export type Call = CallOf<ArgsOf<typeof commands>>

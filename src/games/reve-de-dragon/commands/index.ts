import { careCommands } from './care.ts'
import { checkCommands } from './checks.ts'
import { drawCommands } from './draws.ts'
import { experienceCommands } from './experience.ts'
import { fightCommands } from './fight.ts'
import { gearCommands } from './gear.ts'
import { healthCommands } from './health.ts'
import { dreamCommands } from './magic/magic.ts'
import { markCommands } from './magic/marks.ts'
import { studyCommands } from './magic/study.ts'
import { pastimeCommands } from './pastimes.ts'
import { remedyCommands } from './remedies.ts'
import { struggleCommands } from './struggles.ts'
import { taskCommands } from './tasks.ts'

export const commands = {
  ...checkCommands,
  ...taskCommands,
  ...fightCommands,
  ...struggleCommands,
  ...gearCommands,
  ...pastimeCommands,
  ...healthCommands,
  ...careCommands,
  ...remedyCommands,
  ...dreamCommands,
  ...markCommands,
  ...studyCommands,
  ...experienceCommands,
  ...drawCommands,
}

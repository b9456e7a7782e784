import { careCommands } from './care.ts'
import { checkCommands } from './checks.ts'
import { drawCommands } from './draws.ts'
import { experienceCommands } from './experience.ts'
import { attackCommands } from './fight/attack.ts'
import { declareCommands } from './fight/declare.ts'
import { struggleCommands } from './fight/struggles.ts'
import { turnCommands } from './fight/turns.ts'
import { gearCommands } from './gear.ts'
import { healthCommands } from './health.ts'
import { dreamCommands } from './magic/dreamlands.ts'
import { markCommands } from './magic/marks.ts'
import { studyCommands } from './magic/study.ts'
import { pastimeCommands } from './pastimes.ts'
import { remedyCommands } from './remedies.ts'
import { taskCommands } from './tasks.ts'

export const commands = {
  ...checkCommands,
  ...taskCommands,
  ...declareCommands,
  ...turnCommands,
  ...attackCommands,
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

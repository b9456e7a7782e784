import { campaign } from './campaign.ts'
import { draws } from './draws.ts'
import { dream } from './dream.ts'
import { highDream } from './high-dream.ts'
import { journey } from './journey.ts'
import { paper } from './paper.ts'
import { pastimes } from './pastimes.ts'
import { play } from './play.ts'
import { struggles } from './struggles.ts'
import { tactics } from './tactics.ts'
import { terms } from './terms.ts'

export const en = {
  ...terms,
  ...play,
  ...journey,
  ...dream,
  ...struggles,
  ...draws,
  ...tactics,
  ...paper,
  ...pastimes,
  ...highDream,
  ...struggles,
  ...tactics,
  ...paper,
  ...campaign,
}

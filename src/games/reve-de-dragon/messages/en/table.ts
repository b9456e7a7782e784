import { campaign } from './campaign.ts'
import { draws } from './draws.ts'
import { dream } from './dream.ts'
import { highDream } from './high-dream.ts'
import { journey } from './journey.ts'
import { pastimes } from './pastimes.ts'
import { play } from './play.ts'
import { struggles } from './struggles.ts'
import { terms } from './terms.ts'

/** What a player's table starts with. */
export const table = {
  ...terms,
  ...play,
  ...journey,
  ...dream,
  ...struggles,
  ...draws,
  ...pastimes,
  ...highDream,
  ...campaign,
}

import { clamp } from '../../../engine/data.ts'
import { settleItems } from '../gear/containers.ts'
import { settleHands } from '../gear/hands.ts'
import { unpackPieces } from '../gear/pieces.ts'
import { endVisit } from '../magic/dreamlands/visit.ts'
import { DAY } from '../time/calendar.ts'
import { reviewSleep } from '../time/timers.ts'
import type { Play } from '../types.ts'
import { isEntity, maxima, thresholdOf } from './body.ts'
import type { Character } from './sheet.ts'

/** Moves life, endurance and luck along with their maxima. */
export function settleMaxima(character: Character): void {
  const { life, endurance } = maxima(character)
  const luck = character.kind === 'person' ? character.characteristics.luck : 0
  const deathAt = -Math.floor(thresholdOf(character)) - 1
  const { full } = character
  character.life = clamp(character.life + life - full.life, deathAt, life)
  if (character.endurance > 0)
    character.endurance = clamp(character.endurance + endurance - full.endurance, 1, endurance)
  if (character.life === deathAt) character.dead = true
  if (character.kind === 'person') {
    character.luckPoints = clamp(character.luckPoints + luck - full.luck, 0, luck)
    character.fatigue = Math.min(character.fatigue, 2 * endurance)
  }
  character.full = { life, endurance, luck }
}

/** Puts a character in order after an edit or an import. */
export function settle(play: Play, character: Character): void {
  settleMaxima(character)
  if (character.held && !play.fightOf(character.id)) character.held = false
  settleItems(character.items)
  unpackPieces(play, character)
  if (character.kind === 'person') {
    const { halfDream } = character
    settleHands(character)
    character.tipsy ||= character.drunkenness < 0
    if (halfDream.lost) halfDream.cell = null
    // RDD-73: one that was written in, or imported, runs from now.
    for (const mark of Object.values(character.marks))
      if (mark.days && !mark.draconicDays) mark.until ??= play.clock.now + mark.days * DAY
    if (!character.highDreamer) endVisit(play, character)
  } else if (isEntity(character) && character.endurance === 0) character.dead = true
  reviewSleep(play, character)
}

import { useEffect, useEffectEvent, useState } from 'react'
import { spells } from '../../../../games/lyonesse/content/spells.ts'
import { sharingOf } from '../../../../games/lyonesse/fight/splits.ts'
import { pointsAgainst, type Stance, stanceOf } from '../../../../games/lyonesse/fight/stance.ts'
import type { Fight, Fighter } from '../../../../games/lyonesse/fight/state.ts'
import { isShield } from '../../../../games/lyonesse/gear/hands.ts'
import type { Character } from '../../../../games/lyonesse/sheet/sheet.ts'
import { type Args, type Table, useGame } from '../table.ts'
import type { Translator } from '../words.ts'

/** A fighter's declaration, as it is being put together on screen. */
export interface Draft {
  fight: Fight
  stance: Stance
  isChanged: boolean
  change(changes: Partial<Fighter>): void
  send(): Promise<boolean>
}

function declaration(table: Table, stance: Stance, before: Fighter): Args['declare'] {
  const { fighter, arms, opponents, dice, guards } = stance
  const facesSeveral = opponents.length > 1
  const { id: who, defensive, modifier, resource, flight } = fighter
  if (flight) return { who, modifier }
  // A change of stance would undo this round's automatic pairs, and the form speaks of the opponents that it shows.
  const keepsOpponents = defensive !== before.defensive && fighter.action === 'melee' && opponents.length > 0
  return {
    ...{ who, defensive, modifier },
    opponents: keepsOpponents ? [...opponents] : undefined,
    withShield: fighter.withShield && isShield(table, arms.weapon),
    split: facesSeveral ? sharingOf(dice, opponents) : undefined,
    guard: facesSeveral && arms.guard !== null ? sharingOf(guards, opponents) : undefined,
    tricks: Object.fromEntries(Object.entries(fighter.tricks).filter(([id]) => opponents.includes(id))),
    points: Object.fromEntries(opponents.map((id) => [id, pointsAgainst(table, stance, id)])),
    resource: table.isGm ? resource : undefined,
  }
}

export function useDraft(given: Fight, character: Character): Draft {
  const table = useGame()
  const [changes, setChanges] = useState<Partial<Fighter>>({})
  const before = given.fighters[character.id] as Fighter
  const fighter = { ...before, ...changes }
  const fight = { ...given, fighters: { ...given.fighters, [character.id]: fighter } }
  const stance = stanceOf(table, fight, character)
  const isChanged = Object.keys(changes).length > 0
  const [isSending, setSending] = useState(false)

  // Otherwise the GM would see a player as ready, and play the plan that they are changing.
  const seemsReady = !table.isGm && fighter.declared && isChanged && !isSending
  const reconsider = useEffectEvent(() => table.send('reconsider', { who: character.id }))
  useEffect(() => {
    if (seemsReady) void reconsider()
  }, [seemsReady])

  return {
    fight,
    stance,
    isChanged,
    change: (more) => setChanges({ ...changes, ...more }),
    async send() {
      setSending(true)
      const isSent = await table.send('declare', declaration(table, stance, before))
      if (isSent) setChanges({})
      setSending(false)
      return isSent
    },
  }
}

/** What someone is about to do, if it is not a plain exchange. */
export function intentOf(table: Table, t: Translator, fighter: Fighter, isEngaged: boolean): string | undefined {
  const { action, shot, spell, flight, defensive } = fighter
  if (flight) return t('lyo.intent.flee')
  if (!isEngaged && action === 'shoot' && shot) return t('lyo.intent.shoot', { target: table.nameOf(shot.target) })
  if (!isEngaged && action === 'cast' && spell) return t('lyo.intent.cast', { spell: spells.label(table, spell) })
  if (defensive) return t('lyo.intent.defensive')
  return isEngaged ? undefined : t('lyo.intent.wait')
}

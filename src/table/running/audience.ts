// Who may learn of a command, when the party is split.
import { asEntities, entitiesOfKind } from '../../engine/entities.ts'
import type { Run } from '../../engine/runs/live.ts'
import type { Fight, GameEvent, Id } from '../../engine/state.ts'
import { type Groups, groupsAfterFights, privyTo, withFellowFighters } from '../campaign/groups.ts'
import { type CampaignEntities, type CampaignState, isOfKind } from '../entities.ts'
import type { Cast, Entry } from '../journal/journal.ts'

/** The state on both sides of a command. A character whom it removes is still there afterwards, for their role. */
export interface Split {
  before: CampaignState
  after: CampaignState
}

function hasPrivate(groups: Groups | undefined): boolean {
  return Object.values(groups ?? {}).some((group) => group.private)
}

/** Nothing, unless a group is private before or after the run. Whoever it has fought is then among those it has met. */
export function splitAround(before: CampaignState, { copies }: Run): Split | undefined {
  if (!hasPrivate(before.get('groups')) && !hasPrivate(copies.get('groups') as Groups | undefined)) return undefined
  const after = asEntities<CampaignEntities>(new Map(before))
  for (const [key, copy] of copies) {
    if (copy !== undefined) after.set(key, copy)
    else if (!isOfKind(key, 'character')) after.delete(key)
  }
  const ended = entitiesOfKind(before, 'fight').filter(({ id }) => !after.has(`fight:${id}`))
  if (after.has('groups'))
    after.set(
      'groups',
      groupsAfterFights(after, [...ended, ...entitiesOfKind<CampaignEntities, 'fight'>(after, 'fight')]),
    )
  return { before, after }
}

interface Performed {
  args: unknown
  events: readonly GameEvent[]
  cast: Cast
  /** The fight that it moves on. */
  fight: Fight | undefined
  movesClock: boolean
}

/** Those whose doing it is. Time that passes for everyone is nobody's. */
function actorsOf({ before }: Split, { args, cast, fight, movesClock }: Performed): Id[] {
  const named = args as { who?: Id; party?: Id[]; fight?: Id }
  const fighters = (before.get(`fight:${named.fight}`) ?? fight)?.fighters
  if (fighters) return Object.keys(fighters)
  return named.who === undefined ? (named.party ?? (movesClock ? [] : Object.keys(cast))) : [named.who]
}

/** The only seats that may follow these characters here, given whom they fight or deal with. */
function followersOf({ before, after }: Split, { events }: Performed, characters: readonly Id[]): Id[] | null {
  const partners = events.flatMap(({ who, target }) =>
    who != null && target != null && (characters.includes(who) || characters.includes(target)) ? [who, target] : [],
  )
  const fighters = characters.flatMap((who) => [...withFellowFighters(before, who), ...withFellowFighters(after, who)])
  const involved = [...new Set([...partners, ...fighters])]
  // The others see them go.
  const isParting = events.every(({ type }) => type === 'joinedGroup')
  return (isParting && events.length > 0 ? null : privyTo(after, involved)) ?? privyTo(before, involved)
}

/**
 * A private group's command is its own business. But all share one clock, so it may befall others too, and anyone's may
 * befall the group: each character then shows only to the seats that follow them.
 */
export function audienceOf(split: Split, performed: Performed): Pick<Entry, 'audience' | 'privy' | 'cast'> {
  const privy = followersOf(split, performed, actorsOf(split, performed))
  const cast: Cast = {}
  let befallsOthers = false
  for (const [who, member] of Object.entries(performed.cast)) {
    const followers = followersOf(split, performed, [who])
    cast[who] = followers ? { ...member, privy: followers } : member
    const isFollowedElsewhere = followers?.some((seat) => !privy?.includes(seat)) ?? true
    befallsOthers ||= isFollowedElsewhere && split.after.get(`character:${who}`)?.role === 'player'
  }
  return privy && befallsOthers ? { audience: null, privy, cast } : { audience: privy, cast }
}

import * as z from 'zod'
import { own } from '../../engine/data.ts'
import type { Game } from '../../engine/game.ts'
import { type Character, type Id, idSchema, nameSchema, partySchema } from '../../engine/state.ts'
import { duration } from '../../engine/time/calendar.ts'
import { passTime, passTimeOrHalt } from '../../engine/time/timeline.ts'
import { type Group, type Groups, groupOf } from '../campaign/groups.ts'
import { publicSight } from '../campaign/seats/seats.ts'
import { refuse } from '../words.ts'
import { type TablePlay, tableCommand } from './command.ts'
import { apart, setDate, shiftTimers, without } from './time/apart.ts'
import { checkSpan, secondsOf, spanFields } from './time/span.ts'

const maxGroups = 20

function groupsIn(play: TablePlay): Groups {
  const groups = play.read('groups') ?? {}
  play.write('groups', groups)
  return groups
}

/** The group, and those of its members who are on stage. */
function groupIn(play: TablePlay, id: Id): { group: Group; cast: Id[] } {
  const group = own(groupsIn(play), id) ?? refuse('unknownGroup')
  return { group, cast: group.members.filter((who) => play.has('character', who)) }
}

/** Takes these characters out of every group. Gives the groups that this has emptied. */
export function dropFromGroups(play: TablePlay, party: readonly Id[]): Group[] {
  const groups = play.read('groups') ?? {}
  for (const group of Object.values(groups)) {
    group.members = group.members.filter((who) => !party.includes(who))
    if (group.met) group.met = group.met.filter((who) => !party.includes(who))
  }
  return Object.values(groups).filter(({ members }) => members.length === 0)
}

/** Has a newcomer join a group or, if they are no player's character, be met by it. */
export function bringTo(play: TablePlay, id: Id, newcomer: Character): void {
  const { group } = groupIn(play, id)
  if (newcomer.role === 'player') group.members.push(newcomer.id)
  else group.met = [...(group.met ?? []), newcomer.id]
}

/** Whom a group's events are said to be about: someone whose sheet is open, if it has any. */
function representativeOf(play: TablePlay, cast: readonly Id[]): Id | undefined {
  return cast.find((id) => publicSight(play.character(id)) === 'open') ?? cast[0]
}

/** Makes an event about a group of foes as secret as they are. */
function ifSecret(play: TablePlay, cast: readonly Id[]): { who?: Id } {
  const who = representativeOf(play, cast)
  return who !== undefined && publicSight(play.character(who)) !== 'open' ? { who } : {}
}

/** The group's date now counts as the clock's, for its absent members too. */
function forgetLead(play: TablePlay, { members, ahead }: Group): void {
  for (const who of members) {
    const away = play.read(`away:${who}`)
    if (away?.ahead !== undefined) away.ahead -= ahead
  }
}

export function groupCommands(game: Game) {
  const { time } = game

  /** Has these characters, who are `lead` seconds ahead of the clock, live until they are as far ahead as the group. */
  function catchUpWith(play: TablePlay, group: Group, cast: readonly Id[], lead: number): void {
    if (cast.some((who) => play.fightOf(who))) refuse('fightInProgress')
    const { now } = play.clock
    for (const who of cast) play.report({ type: 'caughtUpWithGroup', who, span: duration(time, group.ahead - lead) })
    apart(play, cast, () => {
      setDate(game, play, now + lead)
      passTime(play, time, now + group.ahead)
      setDate(game, play, now)
    })
  }

  return {
    /**
     * Makes a group, or changes the one of that id. A character is in one group at most. Nobody skips time or lives it
     * twice: members catch up with whoever is furthest ahead, and those left out keep their lead in a group of their own.
     */
    setGroup: tableCommand({
      args: z.strictObject({
        id: idSchema.optional(),
        name: nameSchema,
        party: partySchema,
        private: z.boolean().default(false),
        /** Those on stage whom it alone knows of. Left out, they stay the same. */
        met: z.array(idSchema).max(500).optional(),
      }),
      access: 'gm',
      passesTime: true,
      realDice: () => false,
      run(play, { id = play.newId(), name, party, private: isPrivate, met }) {
        const groups = groupsIn(play)
        const leads = new Map(party.map((who) => [who, groupOf(Object.values(groups), who)?.ahead ?? 0]))
        const emptied = dropFromGroups(play, party)
        const old = own(groups, id)
        for (const other of emptied) delete groups[other.id]

        const absent = old?.members.filter((who) => play.read(`away:${who}`)) ?? []
        const leftOut = old?.members.filter((who) => play.has('character', who)) ?? []
        if (old && old.ahead > 0 && leftOut[0] !== undefined) {
          const rest = { id: play.newId(), name: play.character(leftOut[0]).name, members: leftOut }
          groups[rest.id] = { ...rest, private: false, ahead: old.ahead }
        }

        const ahead = Math.max(old?.ahead ?? 0, ...leads.values())
        const group: Group = { id, name, members: [...party, ...absent], private: isPrivate, ahead }
        const inherited = emptied.flatMap((other) => (other === old ? [] : (other.met ?? [])))
        const kept = old?.met?.filter((who) => !met || !play.has('character', who)) ?? []
        const known = [...(met ?? []), ...kept, ...inherited].filter((who) => !party.includes(who))
        if (known.length > 0) group.met = [...new Set(known)]
        groups[id] = group
        if (Object.keys(groups).length > maxGroups) refuse('tooManyEntries', { limit: maxGroups })

        for (const who of party) play.report({ type: 'joinedGroup', who: play.character(who).id, group: name })
        for (const lead of new Set(leads.values())) {
          const cast = party.filter((who) => leads.get(who) === lead)
          if (lead < ahead) catchUpWith(play, group, cast, lead)
        }
      },
    }),

    /** Lets time pass for one group, even while another fights. The campaign's clock does not move. */
    advanceGroup: tableCommand({
      args: z.strictObject({ group: idSchema, ...spanFields }),
      access: 'gm',
      passesTime: true,
      realDice: () => false,
      run(play, args) {
        const { group, cast } = groupIn(play, args.group)
        const seconds = secondsOf(time, play.clock.now + group.ahead, args)
        checkSpan(time, group.ahead + seconds)
        if (cast.some((who) => play.fightOf(who))) refuse('fightInProgress')
        const { now } = play.clock
        const who = representativeOf(play, cast) ?? refuse('unknownCharacter')
        play.report({ type: 'groupTimePasses', who, group: group.name, span: duration(time, seconds) })
        apart(play, cast, () => {
          setDate(game, play, now + group.ahead)
          const hasArrived = passTimeOrHalt(play, time, play.clock.now + seconds)
          play.report({
            type: hasArrived ? 'timeReached' : 'timeHalted',
            date: time.date(play.clock.now),
            ...ifSecret(play, cast),
          })
          group.ahead = play.clock.now - now
          setDate(game, play, now)
        })
      },
    }),

    /** With `catchUp`, everyone else lives through the time that the group is ahead, and the clock moves on. */
    disbandGroup: tableCommand({
      args: z.strictObject({ group: idSchema, catchUp: z.boolean().default(false) }),
      access: 'gm',
      passesTime: true,
      realDice: () => false,
      run(play, args) {
        const { group, cast } = groupIn(play, args.group)
        const groups = groupsIn(play)
        delete groups[group.id]
        play.report({ type: 'groupDisbanded', group: group.name, ...ifSecret(play, cast) })
        if (!args.catchUp) forgetLead(play, group)
        if (!args.catchUp || group.ahead === 0) return
        if (play.count('fight') > 0) refuse('fightInProgress')
        play.report({ type: 'timePasses', span: duration(time, group.ahead) })
        // Other groups may be ahead too: each sits out what it has already lived.
        const stops = [...new Set([group, ...Object.values(groups)].map(({ ahead }) => Math.min(ahead, group.ahead)))]
        let passed = 0
        for (const stop of stops.sort((a, b) => a - b).filter((each) => each > 0)) {
          const resting = Object.values(groups).flatMap(({ id, ahead }) =>
            ahead >= stop ? groupIn(play, id).cast : [],
          )
          const held = [...cast, ...resting]
          const { now } = play.clock
          without(
            play,
            held.map((id) => play.character(id)),
            () => passTime(play, time, now + stop - passed),
          )
          shiftTimers(game, play, held, now)
          passed = stop
        }
        for (const other of Object.values(groups)) other.ahead = Math.max(0, other.ahead - passed)
        play.report({ type: 'timeReached', date: time.date(play.clock.now) })
      },
    }),
  }
}

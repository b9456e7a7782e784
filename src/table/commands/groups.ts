import * as z from 'zod'
import { own } from '../../engine/data.ts'
import type { Game } from '../../engine/game.ts'
import { duration, passTime, passTimeOrHalt } from '../../engine/rules/time.ts'
import { type Id, idSchema, nameSchema, partySchema } from '../../engine/state.ts'
import type { Group, Groups } from '../campaign/groups.ts'
import { publicSight } from '../campaign/seats.ts'
import { refuse } from '../words.ts'
import { apart, jump, thaw, without } from './apart.ts'
import { type TablePlay, tableCommand } from './command.ts'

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

export function groupCommands(game: Game) {
  const { time } = game
  return {
    /** Makes a group, or changes the one of that id. A character is in one group at most. */
    setGroup: tableCommand({
      args: z.strictObject({
        id: idSchema.optional(),
        name: nameSchema,
        party: partySchema,
        private: z.boolean().default(false),
      }),
      access: 'gm',
      run(play, { id = play.newId(), name, party, private: isPrivate }) {
        const groups = groupsIn(play)
        for (const other of Object.values(groups)) {
          other.members = other.members.filter((who) => !party.includes(who))
          if (other.members.length === 0 && other.id !== id) delete groups[other.id]
        }
        groups[id] = { id, name, members: party, private: isPrivate, ahead: own(groups, id)?.ahead ?? 0 }
        if (Object.keys(groups).length > maxGroups) refuse('tooManyEntries', { limit: maxGroups })
        for (const who of party) play.report({ type: 'joinedGroup', who: play.character(who).id, group: name })
      },
    }),

    /** Lets time pass for one group, even while another fights. The campaign's clock does not move. */
    advanceGroup: tableCommand({
      args: z.strictObject({ group: idSchema, seconds: z.int().min(1) }),
      access: 'gm',
      passesTime: true,
      realDice: () => false,
      run(play, args) {
        const { group, cast } = groupIn(play, args.group)
        if (group.ahead + args.seconds > time.longestAdvance)
          refuse('advanceTooLong', { limit: duration(time, time.longestAdvance) })
        if (cast.some((who) => play.fightOf(who))) refuse('fightInProgress')
        const { now } = play.clock
        const who =
          cast.find((id) => publicSight(play.character(id)) === 'open') ?? cast[0] ?? refuse('unknownCharacter')
        play.report({ type: 'groupTimePasses', who, group: group.name, span: duration(time, args.seconds) })
        apart(play, cast, () => {
          jump(game, play, now + group.ahead)
          const hasArrived = passTimeOrHalt(play, time, play.clock.now + args.seconds)
          play.report({ type: hasArrived ? 'timeReached' : 'timeHalted', date: time.date(play.clock.now) })
          group.ahead = play.clock.now - now
          jump(game, play, now)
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
        play.report({ type: 'groupDisbanded', group: group.name })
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
          thaw(game, play, held, now)
          passed = stop
        }
        for (const other of Object.values(groups)) other.ahead = Math.max(0, other.ahead - passed)
        play.report({ type: 'timeReached', date: time.date(play.clock.now) })
      },
    }),
  }
}

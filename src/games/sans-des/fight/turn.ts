import { isSame } from '../../../engine/data.ts'
import type { Id } from '../../../engine/state.ts'
import { passTime } from '../../../engine/time/timeline.ts'
import { armNamed } from '../gear/gear.ts'
import { TURN } from '../time/calendar.ts'
import { timeline } from '../time/timeline.ts'
import type { Play } from '../types.ts'
import { attack, castInFight, flee } from './actions.ts'
import { byTactic, intentionOf, type Tactic } from './intentions.ts'
import { type Combatant, enemiesOf, type Lineup, lineupFrom, lineupOf, standing } from './lineup.ts'
import { outlookOf } from './outlook.ts'
import { askIntention } from './question.ts'
import { leave, proceed } from './rules.ts'
import type { Fight, Intention } from './state.ts'

/** Past this, automatic play gives up. */
const maxTurns = 200

/** How the fighters who have declared nothing play, when not as usual. */
type TacticOf = (who: Id) => Tactic | undefined

interface Plan {
  self: Combatant
  intention: Intention
  /** Of someone who flees: those who were standing when they set off. */
  pursuers: Combatant[]
}

function planOf(play: Play, self: Combatant, lineup: Lineup, tacticOf: TacticOf): Plan {
  const tactic = self.fighter.declared ? undefined : tacticOf(self.character.id)
  const intention = tactic ? byTactic(play, self, lineup, tactic) : intentionOf(play, self, lineup)
  return { self, intention, pursuers: intention.action === 'flee' ? enemiesOf(self, lineup) : [] }
}

/** True if the fighter escapes. */
function act(play: Play, { self, intention, pursuers }: Plan, lineup: Lineup): boolean {
  const who = self.character.id
  if (intention.action === 'flee') return flee(play, self, pursuers)
  if (intention.action === 'attack') attack(play, self, lineup, intention.targets)
  else if (intention.action === 'spell') castInFight(play, self, lineup, intention)
  else if (intention.text) play.report({ type: 'acts', who, rule: 'SAN-23', text: intention.text })
  else play.report({ type: 'waits', who, rule: 'SAN-23' })
  return false
}

/** Fighters of equal speed all choose, then all change weapon, then all act. Gives those who escaped. */
function actTogether(play: Play, speed: number, lineup: Lineup, tacticOf: TacticOf): Plan[] {
  const plans = standing(lineup)
    .filter((self) => self.speed === speed)
    .map((self) => planOf(play, self, lineup, tacticOf))
  for (const { self, intention } of plans) self.character.inHand = armNamed(self, intention.weapon).id
  return plans.filter((plan) => act(play, plan, lineup))
}

/** Opens a question for each fighter who has declared nothing, all at once. */
export function askUndeclared(play: Play, fight: Fight): void {
  const lineup = lineupOf(play, fight)
  const late = standing(lineup).filter(({ fighter }) => !fighter.declared)
  const intentions = play.each(late, (self) => askIntention(play, self, lineup))
  for (const [index, self] of late.entries()) {
    const intention = intentions[index] ?? null
    // A GM's fighter who keeps the usual choice stays undeclared, and so picks their best attack when they act.
    const isUsual = isSame(intention, intentionOf(play, self, lineup))
    if (self.character.role === 'player' || !isUsual) Object.assign(self.fighter, { intention, declared: true })
  }
}

/** SAN-23: by falling speed, whatever the order of the declarations. Harmful effects strike at the end. */
export function playTurn(play: Play, fight: Fight, tacticOf: TacticOf): void {
  // Time is about to pass for everyone, so the turn reads them all anyway.
  let lineup = lineupFrom(play, fight, play.characters())
  for (const speed of new Set(lineup.map(({ speed }) => speed))) {
    for (const { self } of actTogether(play, speed, lineup, tacticOf)) {
      leave(play, fight, self.character.id)
      lineup = lineup.filter((each) => each !== self)
    }
  }
  // Fights share the clock: the turns that they play side by side take the time of one.
  passTime(play, timeline, Math.max(play.clock.now, fight.turnBegan + TURN))
  fight.turn++
  fight.turnBegan = play.clock.now
  for (const each of lineup) {
    each.fighter.declared = false
    each.now = play.clock.now
  }
  for (const each of play.fights()) proceed(play, each, each === fight ? lineup : undefined)
}

export function announceTurn(play: Play, fight: Fight): void {
  play.report({ type: 'turnBegins', rule: 'SAN-23', turn: fight.turn })
}

/** SAN-28: everyone uses their best attack, until the fight is decided or can never be. */
export function playOut(play: Play, fight: Fight): void {
  for (let left = maxTurns; left > 0 && play.has('fight', fight.id); left--) {
    if (outlookOf(play, lineupOf(play, fight)).stalemate) return
    announceTurn(play, fight)
    playTurn(play, fight, () => 'best')
  }
}

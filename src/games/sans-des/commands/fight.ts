import * as z from 'zod'
import { own } from '../../../engine/data.ts'
import { proceedAround, requireFight, theFight } from '../../../engine/rules/fights.ts'
import { flag, who } from '../../../engine/rules/schemas.ts'
import { type Id, idSchema } from '../../../engine/state.ts'
import { signed } from '../../../engine/words/translate.ts'
import { points } from '../content/fields.ts'
import { spells } from '../content/spells.ts'
import { forecastLabel, forecastOf } from '../fight/forecast.ts'
import { attackOnLeastTargeted, freeFoes, intentionLabel, nameIn, tacticNames } from '../fight/intentions.ts'
import { type Combatant, enemiesOf, type Lineup, lineupOf, standing, visibleEnemies } from '../fight/lineup.ts'
import { bestOffence, outlookOf, turnsToFell } from '../fight/outlook.ts'
import { fightRules } from '../fight/rules.ts'
import { actionText, type Fighter, type Intention, modifierSchema } from '../fight/state.ts'
import { announceTurn, askUndeclared, playOut, playTurn } from '../fight/turn.ts'
import { attackWith, strike } from '../health/damage.ts'
import { breakRest } from '../health/vitals.ts'
import { cast, manaFor } from '../magic/spells.ts'
import { attacksOf, canRun, profileOf } from '../sheet/profile.ts'
import type { Play } from '../types.ts'
import { refuse } from '../words.ts'
import { able, armChosen, command, living, modifier, outOfFight } from './command.ts'

const fight = idSchema.optional()
const tactic = z.enum(tacticNames)
const casting = { mana: points.optional(), difficulty: points.optional() }

const declaration = z.strictObject({
  who,
  action: z.enum(['attack', 'spell', 'flee', 'other']).default('attack'),
  weapon: idSchema.optional(),
  target: who.optional(),
  /** For the attacks after the first. */
  others: z.array(who).max(9).default([]),
  spell: idSchema.optional(),
  ...casting,
  text: actionText.default(''),
})

function intentionFrom(play: Play, self: Combatant, lineup: Lineup, args: z.output<typeof declaration>): Intention {
  const { character } = self
  const arm = armChosen(self, args.weapon)
  const weapon = arm.id
  const present = (id: Id | undefined): Id =>
    lineup.find((each) => each.character.id === id)?.character.id ?? refuse('targetNotInFight')
  const opponent = (id = visibleEnemies(self, lineup)[0]?.character.id): Id =>
    id === character.id ? refuse('needsOpponent') : able(play, present(id)).id

  if (args.action === 'other') return { action: 'other', weapon, text: args.text }
  if (args.action === 'flee')
    return canRun(self) ? { action: 'flee', weapon } : refuse('cannotRun', { name: character.name })
  if (args.action === 'attack') {
    const most = attacksOf(self, arm)
    if (args.others.length >= most) refuse('tooManyTargets', { name: character.name, most })
    // The table checks `target` alone, so no other may name someone hidden.
    const others = args.others.map((id) => (play.character(present(id)).hidden ? refuse('targetNotInFight') : id))
    return { action: 'attack', weapon, targets: [args.target, ...others].map((id) => opponent(id)) }
  }
  const { spell = refuse('whichSpell'), difficulty } = args
  const mana = manaFor(play, character, spell, args.mana)
  const harms = spells.get(play, spell)?.kind === 'damage'
  const target = harms ? opponent(args.target) : living(play, present(args.target ?? character.id)).id
  return { action: 'spell', weapon, spell, mana, target, ...(difficulty !== undefined && { difficulty }) }
}

function fighterOf(play: Play, who: Id): Fighter {
  return requireFight(play, who).fighters[who] as Fighter
}

function declare(play: Play, self: Combatant, lineup: Lineup, intention: Intention): void {
  Object.assign(self.fighter, { intention, declared: true })
  const what = intentionLabel(play, self, intention, nameIn(lineup))
  play.report({ type: 'declares', who: self.character.id, rule: 'SAN-23', what })
}

export const fightCommands = {
  /** SAN-23: a fighter's post. It may be changed until the turn is played. */
  declare: command({
    args: declaration,
    access: 'holder',
    reserved: ({ difficulty }) => difficulty !== undefined,
    run(play, args) {
      const { id } = able(play, args.who)
      const lineup = lineupOf(play, requireFight(play, id))
      const self = lineup.find(({ character }) => character.id === id) as Combatant
      declare(play, self, lineup, intentionFrom(play, self, lineup, args))
    },
  }),

  /** A player has gone back to their declaration: the table waits for them again. */
  reconsider: command({
    args: z.strictObject({ who }),
    access: 'holder',
    internal: true,
    run(play, args) {
      const fighter = fighterOf(play, able(play, args.who).id)
      if (!fighter.declared) refuse('nothingChanged')
      fighter.declared = false
      play.report({ type: 'reconsiders', who: args.who })
    },
  }),

  /** Left alone, the foes all go for the weakest. This shares them among their enemies, whom they then keep. */
  spreadOut: command({
    args: z.strictObject({ fight }),
    access: 'gm',
    run(play, args) {
      const lineup = lineupOf(play, theFight(play, args.fight))
      const foes = freeFoes(lineup)
      if (foes.length === 0) refuse('nothingChanged')
      for (const self of foes) declare(play, self, lineup, attackOnLeastTargeted(play, self, lineup))
    },
  }),

  /** Those who have declared nothing are asked, or follow their own tactic, or everyone's, or else do as usual. */
  playTurn: command({
    args: z.strictObject({
      fight,
      ask: flag,
      tactic: tactic.optional(),
      tactics: z.record(idSchema, tactic).optional(),
    }),
    access: 'gm',
    run(play, args) {
      const played = theFight(play, args.fight)
      announceTurn(play, played)
      if (args.ask) askUndeclared(play, played)
      playTurn(play, played, (id) => (args.tactics && own(args.tactics, id)) ?? args.tactic)
    },
  }),

  playOut: command({
    args: z.strictObject({ fight }),
    access: 'gm',
    run(play, args) {
      const played = theFight(play, args.fight)
      if (outlookOf(play, lineupOf(play, played)).stalemate) refuse('stalemate')
      playOut(play, played)
    },
  }),

  /** Tells the GM who will win, and in how many turns each fighter can fell each enemy. It changes nothing. */
  forecast: command({
    args: z.strictObject({ fight }),
    access: 'gm',
    secret: () => true,
    run(play, args) {
      const [foreseen, rule] = [theFight(play, args.fight), 'SAN-28'] as const
      const lineup = lineupOf(play, foreseen)
      const characters = lineup.map(({ character }) => character)
      const forecast = forecastOf(play, foreseen, characters)
      play.report({ type: 'forecast', rule, what: forecastLabel(forecast), ...forecast })
      for (const self of standing(lineup)) {
        for (const enemy of enemiesOf(self, lineup)) {
          const [{ damage }, turns] = [bestOffence(play, self, enemy), turnsToFell(play, self, enemy) ?? 0]
          play.report({ type: 'needs', who: self.character.id, target: enemy.character.id, rule, damage, turns })
        }
      }
    },
  }),

  /** SAN-24: the situation adds to a fighter's raw damage, until the GM says otherwise. */
  setModifier: command({
    args: z.strictObject({ who, modifier: modifierSchema }),
    access: 'gm',
    run(play, { who, modifier }) {
      fighterOf(play, who).modifier = modifier
      play.report({ type: 'modifierSet', who, rule: 'SAN-24', modifier: signed(modifier) })
      proceedAround(play, fightRules, who)
    },
  }),

  /** SAN-29 */
  setPursuit: command({
    args: z.strictObject({ who, pursues: z.boolean() }),
    access: 'gm',
    run(play, { who, pursues }) {
      fighterOf(play, who).pursues = pursues
      play.report({ type: 'pursuitSet', who, rule: 'SAN-29', pursues })
    },
  }),

  /** One blow, outside the order of any turn: an ambush, a knee in a tavern, a blow to someone who is down. */
  strike: command({
    args: z.strictObject({ who, target: who, weapon: idSchema.optional(), modifier }),
    access: 'gm',
    run(play, args) {
      if (args.who === args.target) refuse('needsOpponent')
      const [attacker, victim] = [able(play, args.who), living(play, args.target)]
      const profile = profileOf(play, attacker)
      const arm = armChosen(profile, args.weapon)
      attacker.inHand = arm.id
      breakRest(play, attacker)
      strike(play, attacker, attackWith(play, profile, arm, args.modifier), profileOf(play, victim), 1)
      proceedAround(play, fightRules, attacker.id, victim.id)
    },
  }),

  /** SAN-26, outside a fight. The caster is the target by default. */
  cast: command({
    args: z.strictObject({ who, spell: idSchema, target: who.optional(), ...casting, modifier }),
    access: 'holder',
    reserved: ({ difficulty, modifier }) => difficulty !== undefined || modifier !== 0,
    run(play, { who, target, ...args }) {
      const caster = outOfFight(play, able(play, who))
      const mana = manaFor(play, caster, args.spell, args.mana)
      if (target === undefined && spells.get(play, args.spell)?.kind === 'damage') refuse('needsOpponent')
      const subject = outOfFight(play, living(play, target ?? who))
      cast(play, profileOf(play, caster), profileOf(play, subject), { ...args, mana })
    },
  }),
}

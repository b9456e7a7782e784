import * as z from 'zod'
import { own } from '../../../engine/data.ts'
import { who } from '../../../engine/rules/schemas.ts'
import { idSchema } from '../../../engine/state.ts'
import { spells } from '../content/magic.ts'
import { goOnCasting } from '../fight/round.ts'
import { woundOf } from '../health/care.ts'
import { costOf, keepsSpell, releaseSpell, spellOf } from '../magic/spells.ts'
import { refuse, word } from '../words.ts'
import { able, actAnywhere, circumstances, command, living } from './command.ts'

export const magicCommands = {
  cast: command({
    args: z.strictObject({
      who,
      spell: idSchema,
      target: who.optional(),
      points: z.int().min(1).max(1000).default(1),
      wound: idSchema.optional(),
    }),
    access: 'holder',
    run(play, { who, spell: id, target = null, points, wound = null }) {
      actAnywhere(play, { who, target }, (caster, actor) => {
        const spell = spellOf(play, id)
        const what = spells.label(play, id)
        if (!caster.spells.includes(id)) refuse('unknownMove', { name: caster.name, move: what })
        if (target === null && (spell.effect !== 'none' || spell.condition !== 'none')) refuse('needsTarget')
        if (target !== null && actor && !own(actor.fight.fighters, target)) refuse('badTarget')
        const subject = target === null ? undefined : living(play, target)
        if (subject && wound !== null) woundOf(subject, wound)
        const cost = costOf(spell, points)
        if (caster[spell.pool] < cost) refuse('tooCostly', { cost, pool: word(`pool.${spell.pool}`) })
        caster[spell.pool] -= cost
        play.report({ type: 'casts', who, target, what, rule: 'RED-87' })
        play.report({ type: 'spent', who, amount: cost, pool: word(`pool.${spell.pool}`) })
        const casting = { spell: id, target, points, wound }
        if (!actor) releaseSpell(play, caster, casting)
        else if (actor.fighter.round.hits.every((wounds) => keepsSpell(play, caster, wounds))) {
          actor.fighter.casting = { ...casting, endsIn: actor.fight.round + spell.castingRounds - 1 }
          goOnCasting(play, actor)
        }
      })
    },
  }),

  /** RED-87, for a spell that the table does not follow. */
  concentrate: command({
    args: z.strictObject({ who, wounds: z.int().min(0).max(1000).default(0), modifier: circumstances }),
    access: 'holder',
    run(play, { who, wounds, modifier }) {
      play.report({ type: 'checks', who, what: word('care.concentration'), rule: 'RED-87' })
      const fighter = play.fightOf(who)?.fighters[who]
      if (!keepsSpell(play, able(play, who), wounds, modifier) && fighter) fighter.casting = null
    },
  }),
}

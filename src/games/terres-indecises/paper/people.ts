import type { RuleGrid } from '../../../engine/formats/paper.ts'
import { entryRows, none } from '../../../engine/formats/paper.ts'
import { sum } from '../../../engine/play.ts'
import { duration } from '../../../engine/time/calendar.ts'
import { signed } from '../../../engine/words/translate.ts'
import { destinyRate } from '../checks/destiny.ts'
import { characteristics, skills } from '../content/abilities.ts'
import { aptitudes, races } from '../content/peoples.ts'
import { aptitudesOpenTo, picksOf } from '../creation/creation.ts'
import { careDifficulty } from '../health/care.ts'
import { restPerStep } from '../health/recovery.ts'
import { vitalityTestOf } from '../health/vitality.ts'
import { aboutAptitude } from '../sheet/descriptions.ts'
import { characterSchema, states } from '../sheet/sheet.ts'
import { calendar } from '../time/calendar.ts'
import type { Context } from '../types.ts'
import { word } from '../words.ts'

/** The rules' own figures are those of someone with no aptitude. */
const anyone = characterSchema.parse({ id: 'anyone', name: '—' })

function healthTables(context: Context): RuleGrid[] {
  const ladder = states.map((state) => {
    const test = vitalityTestOf(context, { ...anyone, state })
    const modifier = test ? signed(sum(test.modifiers)) : none
    return [
      word(`state.${state}`),
      state === 'coma' ? word('paper.costsDestiny', { modifier }) : modifier,
      state === 'fit' ? none : word(`difficulty.${careDifficulty(state)}`),
    ]
  })
  const step = duration(calendar, restPerStep(context, anyone))
  return [
    {
      rule: 'IND-40',
      title: word('field.state'),
      head: ['', word('characteristic.vitality'), word('skill.care')],
      rows: ladder,
      onScreen: true,
    },
    {
      rule: 'IND-17',
      title: word('paper.recovery'),
      head: ['', word('paper.destinyPerHour'), word('paper.oneStep')],
      rows: (['rest', 'sleep'] as const).map((activity) => [
        word(`activity.${activity}`),
        destinyRate(context, anyone, activity).points,
        step,
      ]),
      onScreen: true,
    },
  ]
}

export function peopleTables(context: Context): RuleGrid[] {
  return [
    ...healthTables(context),
    {
      rule: 'IND-10',
      title: word('content.race'),
      head: ['', word('content.race.aptitudes'), word('content.race.picks')],
      rows: entryRows(context, races, (_, id) => {
        const list = aptitudesOpenTo(context, id).map((each) => aptitudes.label(context, each))
        return [list.length > 0 ? { list } : none, picksOf(context, id)]
      }),
    },
    {
      rule: 'IND-11',
      title: word('content.aptitude'),
      rows: entryRows(
        context,
        aptitudes,
        (each) => (context.settings.versionB || !each.onlyInB) && [{ list: aboutAptitude(context, each) }],
      ),
    },
    {
      rule: 'IND-13',
      title: word('content.skill'),
      head: ['', word('content.skill.characteristic')],
      rows: entryRows(context, skills, ({ characteristic }) => [characteristics.label(context, characteristic)]),
    },
  ]
}

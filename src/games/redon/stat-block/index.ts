import type { Row, StatBlockFormat, Term } from '../../../engine/formats/stat-block.ts'
import {
  both,
  entryRow,
  figureOf,
  hasNoDice,
  headings,
  item,
  termsOf,
  textItem,
  under,
} from '../../../engine/formats/stat-block-terms.ts'
import type { ContentList } from '../../../engine/rules/content.ts'
import { sizes, weapons } from '../content/arms.ts'
import { spells } from '../content/magic.ts'
import { degrees, professions, races, skills } from '../content/people.ts'
import { moves, sequences } from '../content/techniques.ts'
import { protectionOf } from '../gear/gear.ts'
import { derived } from '../sheet/derived.ts'
import { qualities } from '../sheet/qualities.ts'
import type { Character } from '../sheet/sheet.ts'
import { qualitySpellings } from '../sheet/spellings.ts'
import type { Context, Redon } from '../types.ts'
import { word } from '../words.ts'
import { compareImpact, gearRows, gearTerms, impact, impactSpellings } from './gear.ts'

const term = termsOf<Redon>()
const names = {
  life: both('Énergie vitale', 'Life'),
  professional: both('métier', 'professional'),
  height: both('Taille', 'Height'),
  weight: both('Poids', 'Weight'),
  left: both('Gaucher', 'Left-handed'),
  yes: both('Ambidextre', 'Ambidextrous'),
  pure: both('Ambidextre pur', 'Fully ambidextrous'),
  fencer: both('Formation de bretteur', 'Trained fencer'),
}
const short = { attack: ['AT', 'ATT'], parry: ['PRD', 'PAR'] }
const techniques = { moves, sequences, specialities: weapons }
const techniqueKinds = ['moves', 'sequences', 'specialities'] as const

/** What the block's armour does not explain is the creature's own hide. */
const protection: Term<Redon> = {
  ...term.number('protection', word('derived.protection'), ['PR', 'Prot']),
  late: true,
  read(draft, statement) {
    const character = draft.character()
    const lacking = figureOf(statement).value - protectionOf(draft.context, character)
    const isBare = !character.equipped.armour && !character.equipped.shield && !draft.stated('naturalProtection')
    if (isBare && lacking > 0) {
      draft.set(['naturalProtection'], lacking)
      draft.suppose(word('field.naturalProtection'))
    }
    draft.compare(figureOf(statement), (whole) => protectionOf(draft.context, whole))
  },
}

function figureTerms(): Term<Redon>[] {
  return [
    ...qualities.map((id) => term.score(`qualities.${id}`, word(`quality.${id}`), qualitySpellings[id])),
    term.number('baseLife', names.life, ['EV', 'E.V.', 'PV', 'Vie', 'Points de vie', 'Énergie vitale de base', 'HP']),
    term.number('attack', word('field.attack'), short.attack),
    term.number('parry', word('field.parry'), short.parry),
    term.number('level', word('field.level'), ['Niv', 'Lvl']),
    term.number('save', word('field.save'), ['JP', 'JdP']),
    term.number('astralEnergy', word('field.astralEnergy'), ['EA', 'E.A.']),
    ...(['karma', 'cadenceTable', 'naturalProtection', 'experience'] as const).map((field) =>
      term.number(field, word(`field.${field}`)),
    ),
    protection,
    ...(['dodge', 'initiative', 'cadence'] as const).map((name) =>
      term.derived(word(`derived.${name}`), [], (character, context) => derived(character, context)[name]),
    ),
    {
      ...{ name: impact, also: impactSpellings, figures: [1, 1] },
      accepts: (statement) => !hasNoDice(statement),
      read: (draft, statement) => compareImpact(draft, figureOf(statement), ({ equipped }) => equipped.main),
    },
  ]
}

function identityTerms(context: Context): Term<Redon>[] {
  const choices = (field: 'race' | 'profession', list: ContentList): Term<Redon>[] => [
    ...term.entries(context, list, (id) => ({ ...term.word(field, id, list.label(context, id)), sections: [field] })),
    term.heading(field, word(`field.${field}`)),
  ]
  return [
    ...choices('race', races),
    ...choices('profession', professions),
    ...(['sex', 'age', 'alignment'] as const).map((field) => term.text(field, word(`field.${field}`))),
    term.years(String),
    term.unit(['cm'], (draft, height) => draft.set(['heightCm'], height)),
    {
      ...term.unit(['m'], (draft, metres, { figures }) =>
        draft.set(['heightCm'], Math.round(metres * 100) + (figures[1]?.value ?? 0)),
      ),
      figures: [0, 1],
    },
    term.unit(['kg'], (draft, weight) => draft.set(['weightKg'], weight)),
    term.heading('height', names.height),
    term.heading('weight', names.weight),
    term.heading('size', word('field.size')),
    ...sizes.map((size) => ({ ...term.word('size', size, word(`size.${size}`)), ...under('size') })),
    term.word('favouredHand', 'left', names.left, ['Gauchère']),
    ...(['yes', 'pure'] as const).map((kind) => term.word('ambidexterity', kind, names[kind])),
    term.word('helmet', true, word('field.helmet')),
  ]
}

function trainingTerms(context: Context): Term<Redon>[] {
  return [
    ...term.entries(context, skills, (id) => ({
      ...{ figures: [1, 1], details: ['professional'], takes: 'note', accepts: hasNoDice, sections: ['skills'] },
      read: (draft, statement) =>
        draft.set(['skills', id], {
          degree: figureOf(statement).value,
          professional: 'professional' in statement.details,
          subject: statement.words ?? '',
        }),
    })),
    term.heading('skills', word('field.skills')),
    term.word('training.fencer', true, names.fencer),
    ...(['sumorian', 'kunTo'] as const).map((field) => term.word(`training.${field}`, true, word(`field.${field}`))),
    ...techniqueKinds.flatMap((kind) => [
      term.heading(kind, word(`field.${kind}`), kind === 'moves' ? ['Bottes'] : []),
      ...term.entries(context, techniques[kind], (id) => ({
        ...under(kind),
        read: (draft) => draft.add(['training', kind], id),
      })),
    ]),
    ...term.entries(context, spells, (id) => ({ ...under('spells'), read: (draft) => draft.add(['spells'], id) })),
  ]
}

function rows(character: Character, context: Context): Row[] {
  const { training, favouredHand, ambidexterity, size } = character
  const gear = gearRows(character, context)
  const ifAny = (field: 'karma' | 'astralEnergy' | 'naturalProtection' | 'experience'): Row['items'][number] =>
    item(word(`field.${field}`), character[field] || undefined)
  return [
    { kind: 'scores', items: qualities.map((id) => item(word(`quality.${id}`), character.qualities[id])) },
    {
      items: [
        item(word('field.level'), character.level),
        item(names.life, character.baseLife),
        item(word('field.attack'), character.attack),
        item(word('field.parry'), character.parry),
        item(word('derived.protection'), protectionOf(context, asListed(character))),
        ...[ifAny('naturalProtection'), ifAny('astralEnergy'), ifAny('karma')],
        item(word('field.save'), character.save),
        item(word('field.cadenceTable'), character.cadenceTable),
      ],
    },
    gear.weapons,
    { ...gear.armour, items: [...gear.armour.items, character.helmet && { name: word('field.helmet') }] },
    {
      heading: word('field.skills'),
      items: Object.entries(character.skills).map(([id, { degree, professional, subject }]) => ({
        name: skills.label(context, id),
        figures: [degrees[degree - 1], professional && names.professional],
        notes: [subject !== '' && { text: subject }],
      })),
    },
    {
      items: [
        training.fencer && { name: names.fencer },
        ...(['sumorian', 'kunTo'] as const).map((field) => training[field] && { name: word(`field.${field}`) }),
      ],
    },
    ...techniqueKinds.map((kind) => entryRow(word(`field.${kind}`), context, techniques[kind], training[kind])),
    entryRow(headings.spells, context, spells, character.spells),
    gear.items,
    entryRow(word('field.race'), context, races, [character.race]),
    entryRow(word('field.profession'), context, professions, [character.profession]),
    {
      items: [
        ...(['sex', 'age', 'alignment'] as const).map((field) => textItem(word(`field.${field}`), character[field])),
        character.heightCm !== 170 && { name: names.height, figures: [character.heightCm, 'cm'] },
        character.weightKg !== 70 && { name: names.weight, figures: [character.weightKg, 'kg'] },
        favouredHand === 'left' && { name: names.left },
        ambidexterity !== 'no' && { name: names[ambidexterity] },
        ifAny('experience'),
        item(headings.purse, character.purse || undefined),
      ],
    },
    { heading: word('field.size'), items: [size !== null && { name: word(`size.${size}`) }] },
  ]
}

/** As a block has them: with their first armour and shield on, in good repair. */
function asListed(character: Character): Character {
  const { equipped } = character
  const belongings = Object.fromEntries(
    Object.entries(character.belongings).map(([id, thing]) => [
      id,
      { ...thing, wear: 0, broken: false, dropped: false },
    ]),
  )
  const first = (kind: string): string | null =>
    Object.keys(belongings).find((id) => belongings[id]?.kind === kind) ?? null
  return {
    ...character,
    belongings,
    equipped: { ...equipped, armour: equipped.armour ?? first('armour'), shield: equipped.shield ?? first('shield') },
  }
}

export const statBlock: StatBlockFormat<Redon> = {
  terms: (context) => [
    ...figureTerms(),
    ...identityTerms(context),
    ...gearTerms(context),
    ...trainingTerms(context),
    term.heading('armour', both('Porte', 'Wears')),
    ...term.usualHeadings,
  ],
  details: {
    impact: { name: impact, also: impactSpellings, figure: 'after' },
    attack: { also: short.attack, figure: 'after' },
    parry: { also: short.parry, figure: 'after' },
    professional: { name: names.professional, also: ['de métier'] },
  },
  expected: () => [...qualities.map((id) => `qualities.${id}`), 'baseLife', 'attack', 'parry'],
  rows,
}

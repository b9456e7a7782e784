import { clamp, keysOf } from '../../../engine/data.ts'
import type { Draft, Item, Name, Row, StatBlockFormat, Term } from '../../../engine/formats/stat-block.ts'
import {
  both,
  entryRow,
  figureOf,
  headings,
  item,
  termsOf,
  textItem,
  under,
} from '../../../engine/formats/stat-block-terms.ts'
import type { Context } from '../../../engine/play.ts'
import { signed } from '../../../engine/words/translate.ts'
import { spellList } from '../magic/spells/spells.ts'
import { entityLevel, isEntity, loadLimitOf, maxima, thresholdOf } from '../sheet/body.ts'
import {
  type CreatureCharacteristic,
  characteristics,
  creatureCharacteristics,
  type Derived,
  derive,
  derivedCharacteristics,
  enduranceOf,
  lifeOf,
} from '../sheet/characteristics.ts'
import type { Character, Creature, Person } from '../sheet/sheet.ts'
import { scoreSpellings } from '../sheet/spellings.ts'
import { signs } from '../time/calendar.ts'
import type { ReveDeDragon } from '../types.ts'
import { word } from '../words.ts'
import { armourRow, gearTerms, luggageRows } from './gear.ts'
import { creatureSkillRows, isCreature, personSkillRows, skillTerms } from './skills.ts'
import { damageSpellings, details, names } from './words.ts'

type Sheet = Draft<ReveDeDragon>

const term = termsOf<ReveDeDragon>()
const entityScores = ['size', 'dream'] as const
const pathOf = (score: string): string => `characteristics.${score}`

const isCreatureScore = (score: string): boolean => creatureCharacteristics.some((each) => each === score)

/** Perception makes a creature, and so does having none of the characteristics that only people have. */
function begin(draft: Sheet): void {
  const states = (score: string): boolean => draft.stated(pathOf(score)) !== undefined
  const isNamedEntity = draft.stated('nature=incarnate') ?? draft.stated('nature=disembodied')
  const personal = characteristics.filter((score) => !isCreatureScore(score) && states(score))
  const isPerson = personal.length > (states('perception') ? 3 : 0)
  const hasBeastFigures =
    states('perception') || draft.stated('speed') || draft.stated('level') || draft.stated('nature=beast')
  const hasOnlyEntityScores =
    entityScores.every(states) &&
    !creatureCharacteristics.some((score) => states(score) && score !== 'size' && score !== 'dream')
  if (isNamedEntity || (!isPerson && (hasBeastFigures || hasOnlyEntityScores))) draft.set(['kind'], 'creature')
  if (!isNamedEntity && !isPerson && hasOnlyEntityScores) {
    draft.set(['nature'], 'incarnate')
    draft.suppose(word('nature.incarnate'))
  }
  if (draft.get(['kind']) !== 'creature' || isNamedEntity || hasOnlyEntityScores) return
  // A beast whose block gives no life or endurance has those of a person.
  const [size = 10, constitution = 10, will = 10] = ['size', 'constitution', 'will'].map(
    (score) => draft.stated(pathOf(score))?.figures[0]?.value,
  )
  const body = { size, constitution, will } as Person['characteristics']

  draft.set(['maxLife'], clamp(Math.round(lifeOf(body)), 1, 1000))
  draft.set(['maxEndurance'], clamp(Math.round(enduranceOf(body)), 1, 1000))
}

/** The term means nothing on the other kind of sheet. */
function onlyFor(kind: Character['kind'], given: Term<ReveDeDragon>): Term<ReveDeDragon> {
  return {
    ...given,
    read: (draft, statement) => isCreature(draft) === (kind === 'creature') && given.read?.(draft, statement),
  }
}

/** A beast states it; for a person or an entity, the rules work it out. */
function statedOrDerived(
  field: string,
  name: Name,
  also: string[],
  derived: (character: Character) => number,
): Term<ReveDeDragon> {
  const stated = term.number(field, name, also)
  return {
    ...stated,
    late: field !== 'damageBonus',
    read(draft, statement) {
      const isBeast = isCreature(draft) && (draft.get(['nature']) ?? 'beast') === 'beast'
      const isStated = isBeast || (isCreature(draft) && field !== 'maxEndurance')
      return isStated ? stated.read?.(draft, statement) : draft.compare(figureOf(statement), derived)
    },
  }
}

const ofPerson =
  (name: keyof Derived) =>
  (person: Character): number =>
    derive((person as Person).characteristics)[name]

function protectionOf(character: Character): number {
  return character.naturalProtection + (character.kind === 'person' ? (character.armour?.protection ?? 0) : 0)
}

const protection: Term<ReveDeDragon> = {
  ...term.number('protection', names.protection, ['Prot']),
  late: true,
  read(draft, statement) {
    const { value } = figureOf(statement)
    if (isCreature(draft)) return draft.set(['naturalProtection'], value)
    const worn = value - Number(draft.get(['naturalProtection']) ?? 0)
    if (worn > 0 && !draft.get(['armour'])) draft.set(['armour'], { protection: worn })
    return draft.compare(figureOf(statement), protectionOf)
  },
}

const birth = [
  'Né à l’heure',
  'Née à l’heure',
  'Heure de naissance',
  'Heure',
  'HN',
  'Born in the hour',
  'Born at the hour',
]
const articles = ['du', 'de la', 'des', 'de l’', 'of the']

function identityTerms(): Term<ReveDeDragon>[] {
  const asWritten = (field: string, units: string[]): Term<ReveDeDragon> =>
    term.unit(units, (draft, _value, { name }) => draft.set([field], name))
  return [
    term.heading('birth', word('field.birthHour'), [
      ...birth,
      ...birth.flatMap((start) => articles.map((end) => `${start} ${end}`)),
    ]),
    ...signs.map((sign) => ({ ...term.word('birthHour', sign, word(`sign.${sign}`)), ...under('birth') })),
    term.text('age', names.age),
    term.years(String),
    term.text('height', word('field.height')),
    { ...asWritten('height', ['m']), figures: [0, 1] as const },
    asWritten('height', ['cm']),
    term.text('weight', word('field.weight')),
    asWritten('weight', ['kg']),
    term.number('beauty', word('field.beauty')),
    term.word('handedness', 'right', names.right, ['Droitière']),
    term.word('handedness', 'left', names.left, ['Gauchère']),
    term.word('handedness', 'both', names.both),
    term.word('highDreamer', true, word('field.highDreamer'), ['Haut-rêvante', 'Haute-rêvante']),
    term.word('highDreamer', false, both('Vrai-rêvant', 'True dreamer'), ['Vrai-rêvante']),
    term.number('dreamThreshold', word('field.dreamThreshold')),
  ].map((each) => (each.read ? onlyFor('person', each) : each))
}

function terms(context: Context<ReveDeDragon>): Term<ReveDeDragon>[] {
  const shortNames = {
    constitutionThreshold: ['SC', 'S.C.', 'S. Const'],
    encumbrance: ['Enc', 'Encombrement'],
    sustenance: ['Sust'],
  }
  return [
    ...[...characteristics, 'perception' as const].map((score) => {
      const stated = term.score(pathOf(score), word(`score.${score}`), scoreSpellings[score])
      const isShared = score !== 'perception' && isCreatureScore(score)
      return isShared ? stated : onlyFor(score === 'perception' ? 'creature' : 'person', stated)
    }),
    ...derivedCharacteristics.map((score) =>
      onlyFor('person', term.derived(word(`score.${score}`), [], ofPerson(score))),
    ),
    term.derived(word('derived.constitutionThreshold'), shortNames.constitutionThreshold, thresholdOf),
    statedOrDerived('loadLimit', word('derived.encumbrance'), shortNames.encumbrance, (each) => loadLimitOf(each) ?? 0),
    onlyFor('person', term.derived(word('derived.sustenance'), shortNames.sustenance, ofPerson('sustenance'))),
    statedOrDerived('maxLife', word('derived.life'), ['PV', 'Points de vie'], (each) => maxima(each).life),
    statedOrDerived('maxEndurance', word('derived.endurance'), ['End', 'Endu'], (each) => maxima(each).endurance),
    statedOrDerived('damageBonus', names.damage, damageSpellings, ofPerson('damageBonus')),
    protection,
    term.number('naturalProtection', word('field.naturalProtection')),
    onlyFor('creature', term.text('speed', word('field.speed'), ['Vit'])),
    onlyFor('creature', {
      ...term.number('level', names.entityLevel),
      late: true,
      read(draft, statement) {
        const { value } = figureOf(statement)
        if (value !== entityLevel(draft.character() as Creature)) draft.set(['level'], value)
      },
    }),
    onlyFor('creature', term.word('nature', 'beast', word('nature.beast'), ['Animal'])),
    term.word('nature', 'incarnate', word('nature.incarnate'), [
      'Entité de cauchemar incarnée',
      'Incarnée',
      'Incarné',
      'ECI',
    ]),
    term.word('nature', 'disembodied', word('nature.disembodied'), [
      'Entité de cauchemar non incarnée',
      'Non incarnée',
      'Non incarné',
      'ECNI',
    ]),
    ...identityTerms(),
    ...skillTerms(context),
    ...gearTerms(context),
    ...term.entries(context, spellList, (id) =>
      onlyFor('person', { ...under('spells'), read: (draft) => draft.set(['spells', id], {}) }),
    ),
    ...term.usualHeadings,
  ]
}

function scoreRow<K extends CreatureCharacteristic | (typeof characteristics)[number]>(
  scores: Record<K, number>,
  shown: readonly K[],
): Row {
  return { kind: 'scores', items: shown.map((score): Item | undefined => item(word(`score.${score}`), scores[score])) }
}

function creatureRows(creature: Creature, context: Context): Row[] {
  const { life, endurance } = maxima(creature)
  const isBeast = !isEntity(creature)
  return [
    { items: [!isBeast && { name: word(`nature.${creature.nature}`) }] },
    scoreRow(creature.characteristics, isBeast ? creatureCharacteristics : entityScores),
    {
      items: [
        isBeast ? item(word('derived.life'), life) : item(names.entityLevel, signed(entityLevel(creature))),
        item(word('derived.endurance'), endurance),
        textItem(word('field.speed'), creature.speed),
        item(names.damage, signed(creature.damageBonus)),
        item(names.protection, creature.naturalProtection),
        item(word('derived.encumbrance'), creature.loadLimit),
      ],
    },
    ...creatureSkillRows(creature),
    ...luggageRows(creature, context),
  ]
}

function personRows(person: Person, context: Context): Row[] {
  const derived = derive(person.characteristics)
  const { birthHour, handedness, beauty, dreamThreshold } = person
  return [
    scoreRow(person.characteristics, characteristics),
    { items: derivedCharacteristics.map((score) => item(word(`score.${score}`), derived[score])) },
    {
      items: [
        item(word('derived.life'), derived.life),
        item(word('derived.endurance'), derived.endurance),
        item(names.damage, signed(derived.damageBonus)),
        item(names.protection, protectionOf(person)),
        item(word('field.naturalProtection'), person.naturalProtection || undefined),
        ...armourRow(person, context).items,
      ],
    },
    ...personSkillRows(person, context),
    {
      items: [
        person.highDreamer && { name: word('field.highDreamer') },
        item(word('field.dreamThreshold'), dreamThreshold !== person.characteristics.dream && dreamThreshold),
      ],
    },
    entryRow(
      headings.spells,
      context,
      spellList,
      keysOf(person.spells).filter((id) => !person.spells[id]?.own),
    ),
    ...luggageRows(person, context),
    {
      items: [
        textItem(names.age, person.age),
        textItem(word('field.height'), person.height),
        textItem(word('field.weight'), person.weight),
        item(word('field.beauty'), beauty !== 10 && beauty),
        handedness !== 'right' && { name: names[handedness] },
      ],
    },
    { heading: word('field.birthHour'), items: [birthHour !== 'ship' && { name: word(`sign.${birthHour}`) }] },
  ]
}

export const statBlock: StatBlockFormat<ReveDeDragon> = {
  terms,
  details,
  begin,
  expected(character) {
    if (character.kind === 'person') return characteristics.map(pathOf)
    return isEntity(character)
      ? entityScores.map(pathOf)
      : [...creatureCharacteristics.map(pathOf), 'maxLife', 'maxEndurance']
  },
  rows: (character, context) =>
    character.kind === 'person' ? personRows(character, context) : creatureRows(character, context),
  entryOf({ kind, characteristics, ...sheet }) {
    const { size, dream } = characteristics
    return kind === 'creature' && 'nature' in sheet && sheet.nature !== 'beast'
      ? { characteristics: { size, dream } }
      : {}
  },
}

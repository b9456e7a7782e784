// What may follow the name of a check: its difficulty, a bonus or a penalty.
import type { CheckArgs, CheckFigure, CheckWording } from '../../engine/formats/check-wording.ts'
import type { Token } from '../text/tokens.ts'
import { type Found, phrases, type Vocabulary } from '../text/vocabulary.ts'

export interface Terms extends Found<CheckArgs> {
  /**
   * How surely these words make a check of the name before them. « difficulté 3 » is `sure`, « à −2 » `likely`,
   * and « (7) » or « +3 » `weak`, since a sheet has them too. A figure that the game cannot take is `impossible`.
   */
  evidence: 'sure' | 'likely' | 'weak' | 'impossible'
}

export interface TermsContext {
  tokens: readonly Token[]
  wording: CheckWording
  degrees: Vocabulary<CheckArgs>
}

const toward = phrases('à|at')
const against = phrases('contre|against|vs|vs.|versus')
const linking = phrases('à|at|avec|with|de|of|contre|against|vs|vs.|affecté de|affecté d|affectée de|affectée d')
const article = phrases('un|une|la|a')
const difficulty = phrases('difficulté|difficulty|diff|diff.|dif.|diffic.')
const penalty = phrases('malus|pénalité|penalty')
const bonus = phrases('bonus|modificateur|modifier|ajustement|adjustment')
const equals = phrases('de|of|à|:|=|égale à')
const points = phrases('point|points|pt|pts')
const unit = phrases(
  '%|°|m|km|cm|kg|h|mètre|mètres|lieue|lieues|pas|pied|pieds|heure|minute|seconde|jour|tour|round|rounds|assaut|fois|' +
    'metre|meter|mile|foot|feet|yard|hour|second|day|turn|men|d|x|e|er|ère|ème|th|st|nd|rd',
)
/** What may follow a number that counts nothing. */
const goesOn = phrases(
  'pour|sinon|ou|et|puis|mais|si|s|afin|sous|sans|dans|avant|après|alors|lors|dès|vers|tous|toutes|plus|les|des|' +
    'quand|qui|par|avec|chaque|permet|suffit|réussi|raté|est|sera|to|or|and|then|but|if|for|is|as|when|with|' +
    'each|every|unless|lets|allows|reveals|shows',
)

const spelt = ['zero', 'un one', 'deux two', 'trois three', 'quatre four', 'cinq five', 'six', 'sept seven']
  .concat('huit eight', 'neuf nine', 'dix ten')
  .map((names) => names.split(' '))
const signs = new Map([
  ['-', -1],
  ['moins', -1],
  ['minus', -1],
  ['+', 1],
  ['plus', 1],
  ['±', 0],
])

interface Figure extends Found<number> {
  isSigned: boolean
}

/** « 3 mètres », « 200 hommes », `2d6` and `1,5` are no difficulty. */
function countsSomething(tokens: readonly Token[], at: number, mayCountThings: boolean): boolean {
  const [number, after, further] = [tokens[at - 1], tokens[at], tokens[at + 1]]
  if (!after || goesOn(tokens, at)) return false
  const isTouching = after.start === number?.end
  if (isTouching && further?.kind === 'number' && further.start === after.end) return true
  if (unit(tokens, at) && (after.key !== 'd' || isTouching)) return true
  return mayCountThings && /[sx]$/.test(after.key)
}

/** `isNamed` if a word such as « difficulté » comes before. */
function figureAt(tokens: readonly Token[], at: number, isNamed = false): Figure | undefined {
  const sign = signs.get(tokens[at]?.key ?? '')
  const isSigned = sign !== undefined
  const next = at + (isSigned ? 2 : 1)
  const token = tokens[next - 1]
  const size = token?.kind === 'number' ? Number(token.key) : spelt.findIndex((each) => each.includes(token?.key ?? ''))
  // « contre un garde » counts too.
  const isArticle = size === 1 && token?.kind === 'word' && tokens[next]?.kind === 'word' && !goesOn(tokens, next)
  if (size < 0 || isArticle) return undefined
  const value = size === 0 ? 0 : size * (sign ?? 1)
  const afterPoints = points(tokens, next)
  if (afterPoints) return { value, isSigned, next: afterPoints }
  return countsSomething(tokens, next, !isSigned && !isNamed) ? undefined : { value, isSigned, next }
}

function given({ field, lowest, highest }: CheckFigure, figure: Figure, evidence: Terms['evidence']): Terms {
  const { value, next } = figure
  return { value: { [field]: value }, next, evidence: value < lowest || value > highest ? 'impossible' : evidence }
}

/** Without its sign, nothing tells a bonus from a penalty. */
function asModifier({ modifier }: CheckWording, figure: Figure, evidence: Terms['evidence']): Terms {
  return given(modifier, figure, figure.isSigned || figure.value === 0 ? evidence : 'impossible')
}

/** « de difficulté 3 », « avec un malus de 4 », « with a −4 penalty », « de difficulté héroïque ». */
function namedFigure({ tokens, wording, degrees }: TermsContext, from: number): Terms | undefined {
  const linked = linking(tokens, from) ?? from
  const at = article(tokens, linked) ?? linked
  const before = figureAt(tokens, at)
  const name = before?.next ?? at
  const named = difficulty(tokens, name) ?? penalty(tokens, name) ?? bonus(tokens, name)
  if (!named) return undefined
  const stated = equals(tokens, named) ?? named
  const figure = before ? { ...before, next: named } : figureAt(tokens, stated, true)
  if (!figure) {
    const degree = degrees(tokens, stated)
    return { value: degree?.value[0] ?? {}, next: degree?.next ?? named, evidence: degree ? 'sure' : 'impossible' }
  }
  if (!difficulty(tokens, name)) {
    const value = penalty(tokens, name) ? 0 - Math.abs(figure.value) : figure.value
    return given(wording.modifier, { ...figure, value }, 'weak')
  }
  return wording.difficulty ? given(wording.difficulty, figure, 'sure') : asModifier(wording, figure, 'sure')
}

/** « à −2 », « contre 2 », « avec +1 ». */
function linkedFigure({ tokens, wording }: TermsContext, at: number): Terms | undefined {
  const linked = linking(tokens, at)
  const figure = linked && figureAt(tokens, linked)
  if (!figure) return undefined
  if (wording.difficulty && against(tokens, at)) {
    const endsClause = tokens[figure.next]?.kind !== 'word' || goesOn(tokens, figure.next)
    return given(wording.difficulty, figure, endsClause ? 'likely' : 'weak')
  }
  if (wording.difficulty && !figure.isSigned) return given(wording.difficulty, figure, 'weak')
  return asModifier(wording, figure, toward(tokens, at) && !wording.difficulty ? 'likely' : 'weak')
}

function bareFigure({ tokens, wording }: TermsContext, at: number): Terms | undefined {
  const figure = figureAt(tokens, at)
  if (!figure || (tokens[at]?.kind === 'word' && !figure.isSigned)) return undefined
  return wording.difficulty && !figure.isSigned
    ? given(wording.difficulty, figure, 'weak')
    : asModifier(wording, figure, 'weak')
}

function termAt(context: TermsContext, at: number): Terms | undefined {
  const degree = context.degrees(context.tokens, at)
  const named = degree && { value: degree.value[0] ?? {}, next: degree.next, evidence: 'weak' as const }
  return named ?? namedFigure(context, at) ?? linkedFigure(context, at) ?? bareFigure(context, at)
}

/** One term, which may stand in brackets or after a comma, a colon or a dash. */
function setOffTerm(context: TermsContext, at: number): Terms | undefined {
  const { tokens } = context
  const mark = tokens[at]?.key
  if (mark === '(') {
    const inside = termsAt(context, at + 1)
    if (inside?.evidence === 'impossible') return inside
    return inside && { ...inside, next: inside.next + Number(tokens[inside.next]?.key === ')') }
  }
  if (mark === ',' || mark === ':' || mark === '-' || mark === '/') {
    const term = namedFigure(context, at + 1) ?? (mark === ',' ? linkedFigure(context, at + 1) : undefined)
    if (term) return term
    if (mark === ':' || mark === '/')
      return signs.has(tokens[at + 1]?.key ?? '') ? bareFigure(context, at + 1) : undefined
  }
  return termAt(context, at)
}

const byWeight = ['impossible', 'sure', 'likely', 'weak'] as const

/** All the terms that start here, as long as each says something new. */
export function termsAt(context: TermsContext, at: number): Terms | undefined {
  let terms = setOffTerm(context, at)
  while (terms && terms.evidence !== 'impossible') {
    const { value, evidence } = terms
    const more = setOffTerm(context, terms.next)
    if (!more || more.evidence === 'impossible' || Object.keys(more.value).some((field) => field in value)) break
    const weightiest = byWeight.find((each) => each === evidence || each === more.evidence) ?? evidence
    terms = { value: { ...value, ...more.value }, next: more.next, evidence: weightiest }
  }
  return terms
}

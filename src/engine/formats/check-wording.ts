import type { Json } from '../data.ts'
import type { Context } from '../play.ts'
import type { Label } from '../words/label.ts'

/** Arguments of a game's command for one check, without `who`. */
export type CheckArgs = Record<string, Json>

/** Words that a scenario may use for a check, and the arguments that they stand for. */
export interface CheckWord {
  /** It is read in every language. */
  label?: Label
  /** Abbreviations and other spellings. */
  also?: readonly string[] | undefined
  args: CheckArgs
}

export interface CheckSubject extends CheckWord {
  /** Makes a check `always`, as « jet de protection » does, or only once `announced` by a word such as « jet ». */
  counts?: 'always' | 'announced'
}

/** The argument that a number gives. Outside these bounds, the whole check stays text. */
export interface CheckFigure {
  field: string
  lowest: number
  highest: number
}

/** How a game's scenarios print a check. */
export interface CheckWording {
  /** The command that takes the arguments. */
  command: string
  /** What is tested. Two of them make a pair, such as `VUE/Vigilance`, if they give different arguments. */
  subjects(context: Pick<Context, 'content'>): CheckSubject[]
  /** Without this, the game has no pairs. */
  isPair?(args: CheckArgs): boolean
  /** Difficulties that have a name, and other words that change a check. */
  degrees?(context: Pick<Context, 'content'>): CheckWord[]
  /** A bonus or a penalty: `à −2`, `avec un malus de 4`. */
  modifier: CheckFigure
  /** Whether `VUE à −2` is a check with no word such as « jet ». In other games it tells of a penalty. */
  readsBareModifier?: true
  /** A number to beat: `difficulté 3`, `contre 2`, `(7)`. Without this, « difficulté −2 » is the modifier. */
  difficulty?: CheckFigure
  /** What the command requires, when the text does not say. */
  usual?(context: Pick<Context, 'content'>): CheckArgs
}

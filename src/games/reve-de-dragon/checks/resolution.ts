/** From best to worst. */
export const outcomes = [
  'particular',
  'significant',
  'success',
  'failure',
  'particular-failure',
  'total-failure',
] as const
export type Outcome = (typeof outcomes)[number]

export function isSuccess(outcome: Outcome): boolean {
  return outcome === 'particular' || outcome === 'significant' || outcome === 'success'
}

/** RDD-01 */
export function chanceOf(score: number, adjustment: number): number {
  if (adjustment <= -17) return 0
  if (adjustment <= -11) return 1
  const quarters = adjustment === -10 ? 1 : adjustment === -9 ? 2 : 2 * (adjustment + 10)
  return Math.max(1, Math.floor((score * quarters) / 4))
}

/** For adjustments from −11 to −16. */
const totalFailureFrom = [90, 70, 50, 30, 10, 2]

/** RDD-02 */
export function outcomeOf(chance: number, adjustment: number, die: number): Outcome {
  if (adjustment <= -17) return 'total-failure'
  if (die === 100 && chance >= 100) return 'failure'
  if (die === 1 && chance === 1) return 'success'
  if (adjustment <= -11)
    return die >= (totalFailureFrom[-11 - adjustment] ?? 0) ? 'total-failure' : 'particular-failure'
  if (die <= Math.ceil(chance / 5)) return 'particular'
  if (die <= Math.floor(chance / 2)) return 'significant'
  if (die <= chance) return 'success'
  if (die >= Math.min(100, 91 + Math.ceil(chance / 10))) return 'total-failure'
  return die >= 80 + Math.ceil(chance / 5) ? 'particular-failure' : 'failure'
}

/** RDD-04: the highest die that succeeds, given how many reasons call for a significant. */
export function highestSuccess(chance: number, reasons: number): number {
  return Math.floor(chance / 2 ** reasons)
}

/** RDD-05 */
export const taskPoints: Record<Outcome, number> = {
  particular: 3,
  significant: 2,
  success: 1,
  failure: 0,
  'particular-failure': -2,
  'total-failure': -4,
}

export const qualityPoints: Record<Outcome, number> = {
  particular: 2,
  significant: 1,
  success: 0,
  failure: -2,
  'particular-failure': -4,
  'total-failure': -6,
}

/** RDD-05 */
export function qualityOf(outcome: Outcome, level: number, skillLevel: number): number {
  return (isSuccess(outcome) ? level : Math.min(level, skillLevel)) + qualityPoints[outcome]
}

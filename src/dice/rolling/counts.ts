import type { fr } from '../messages/fr.ts'
import type { Problem } from '../problem.ts'
import type { Member, Term } from './result.ts'

function keyOf(term: Term, count: number, failures: number): keyof typeof fr {
  if (failures > 0) return 'dice.count.lessFailures'
  if (term.kind === 'group') return 'dice.count.members'
  return count === 0 ? 'dice.count.none' : count === 1 ? 'dice.count.one' : 'dice.count.many'
}

/** The counts of successes among these terms, to be put into words: "1 die of 2". */
export function countsIn(terms: readonly Term[]): Problem[] {
  return terms
    .filter((term) => term.counted)
    .map((term) => {
      const members: Member[] = term.kind === 'dice' ? term.dice : term.members
      const having = (mark: 'kept' | 'success' | 'failure'): number => members.filter((each) => each[mark]).length
      const [count, failures] = [having('success'), having('failure')]
      return { key: keyOf(term, count, failures), params: { count, failures, of: having('kept') } }
    })
}

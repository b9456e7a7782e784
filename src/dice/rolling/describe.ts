import { en } from '../messages/en.ts'
import { fr } from '../messages/fr.ts'
import type { Problem } from '../problem.ts'

const catalogues: Record<'fr' | 'en', Record<string, string>> = { fr, en }
const thousands = { fr: '\u202f', en: ',' }

/** Puts a problem into words. A key with no message is returned as it is. */
export function describe(problem: Problem, language: 'fr' | 'en'): string {
  const catalogue = catalogues[language]
  const message = Object.hasOwn(catalogue, problem.key) ? catalogue[problem.key] : undefined
  if (message === undefined) return problem.key
  return message.replace(/\{(\w+)\}/g, (placeholder, name: string) => {
    const text = String(problem.params[name] ?? placeholder)
    // Only limits are grouped: other figures are quoted the way the user typed them.
    return name === 'limit' ? text.replace(/\B(?=(\d{3})+$)/g, thousands[language]) : text
  })
}

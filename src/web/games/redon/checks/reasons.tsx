import type { ReactNode } from 'react'
import { signed } from '../../../../engine/words/translate.ts'
import type { Score } from '../../../../games/redon/checks/modifiers.ts'
import { type Translator, useT } from '../words.ts'

export function reasonsOf(t: Translator, { modifiers }: Pick<Score, 'modifiers'>): string {
  return modifiers.map(({ label, value }) => `${t(label)}\u00a0${signed(value)}`).join(' · ')
}

/** Why a score of the sheet is not at its base, if it is not. */
export function Reasons({ what, score }: { what: string; score: Score }): ReactNode {
  const t = useT()
  const reasons = reasonsOf(t, score)
  return reasons && <p className="hint">{t('red.counted', { what, reasons })}</p>
}

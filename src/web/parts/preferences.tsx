import type { ReactNode } from 'react'
import type { Language } from '../../engine/words/translate.ts'
import { themes, useLanguage, useTheme } from '../core/browser/preferences.ts'
import type { Choice } from '../core/forms/fields.ts'
import { useT } from '../words.ts'
import { Choices } from './forms/inputs.tsx'

/** Each in its own words, for someone who cannot read the current one. */
const languageNames: Choice<Language>[] = [
  { value: 'fr', label: 'Français' },
  { value: 'en', label: 'English' },
]

export function Preferences(): ReactNode {
  const t = useT()
  const [language, setLanguage] = useLanguage()
  const [theme, setTheme] = useTheme()
  return (
    <div className="row preferences">
      <Choices label={t('ui.language')} options={languageNames} value={language} onChange={setLanguage} />
      <Choices
        label={t('ui.theme')}
        options={themes.map((value) => ({ value, label: t(`ui.theme.${value}`) }))}
        value={theme}
        onChange={setTheme}
      />
    </div>
  )
}

// The first script is small, so that the words and the invitation are asked for while React is still on its way.
import './core/browser/jitless.ts'
import '@fontsource-variable/alegreya'
import '@fontsource-variable/source-sans-3'
import './styles/index.css'
import './home/invitation.ts'
import { currentLanguage } from './core/browser/preferences.ts'
import { loadTranslator } from './core/wording.tsx'

// `Wording` asks again, and tells of a failure.
loadTranslator(currentLanguage()).catch(() => undefined)
void import('./render.tsx')

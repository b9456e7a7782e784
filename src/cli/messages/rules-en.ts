import type { fr } from './rules-fr.ts'

export const en: Record<keyof typeof fr, string> = {
  'rules.usage': '[options] [game] [words...]',
  'rules.value.words': 'words',
  'rules.game': '{games}; all of them if left out',
  'rules.words': 'what to look for, or a rule’s id; without any, the list of rules',
  'rules.full': 'show everything: summaries, tables and settings',
  'rules.origin.text': 'rule of the game',
  'rules.origin.published': 'as other tools and pages have it',
  'rules.origin.ruling': 'Paravent’s stand-in',
  'rules.setting': 'Setting “{label}” ({name}): {value}',
  'rules.tables': '{count, plural, one {Table} other {Tables}}: {titles} (paravent rules {id})',
  'rules.nothing': 'No rule contains “{words}”.',
}

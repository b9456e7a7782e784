export const fr = {
  'rules.usage': '[options] [jeu] [mots...]',
  'rules.value.words': 'mots',
  'rules.game': '{games} ; à défaut, tous',
  'rules.words': 'ce qu’il faut chercher, ou le numéro d’une règle ; à défaut, la liste des règles',
  'rules.full': 'tout afficher : résumés, tables et réglages',
  'rules.origin.text': 'règle du jeu',
  'rules.origin.published': 'd’après d’autres outils et pages',
  'rules.origin.ruling': 'suppléance de Paravent',
  'rules.setting': 'Réglage « {label} » ({name}) : {value}',
  'rules.tables': '{count, plural, one {Table} other {Tables}} : {titles} (paravent rules {id})',
  'rules.nothing': 'Aucune règle ne contient « {words} ».',
}

export const messages = {
  'print.submit': 'Imprimer',
  'print.help': 'Sur A4. Pour en faire un PDF, choisissez « Enregistrer au format PDF » comme imprimante.',
  'print.tooLong': 'Même en petits caractères, tout ne tient pas sur {pages, plural, one {une page} other {# pages}}.',
  'print.preview': 'Aperçu de la page',
  'print.marked': '{title} †',
  'print.player': 'Joué par',
}

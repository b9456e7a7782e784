export const fr = {
  'dice.empty': 'Le jet est vide : écrivez par exemple 2d6+3.',
  'dice.tooLong': 'Le jet compte {length} caractères ; la limite est de {limit}.',
  'dice.tooDeep': 'Position {position} : trop de niveaux imbriqués ; la limite est de {limit}.',
  'dice.numberTooLarge': 'Position {position} : le nombre {text} est trop grand ; la limite est de {limit}.',
  'dice.notWhole':
    'Position {position} : {text} n’est pas un nombre entier. Seul un facteur peut être décimal, comme dans 2d6*1.5.',
  'dice.unknownCharacter': 'Position {position} : le caractère « {text} » n’a pas de sens dans un jet.',
  'dice.unknownWord':
    'Position {position} : « {text} » n’a pas de sens dans un jet. Pour un commentaire, écrivez # devant.',
  'dice.unexpected': 'Position {position} : « {text} » n’est pas attendu ici.',
  'dice.missingOperator': 'Position {position} : il manque un opérateur, comme + ou *, avant « {text} ».',
  'dice.missingValue': 'Position {position} : il manque une valeur après « {after} ».',
  'dice.missingFactor':
    'Position {position} : il manque une valeur après « {after} », qui multiplie. Pour faire exploser les dés, écrivez « ! ».',
  'dice.missingNumber': 'Position {position} : il manque un nombre après « {after} ».',
  'dice.missingTarget':
    'Position {position} : il manque un seuil après « {after} » : un nombre, ou un calcul entre parenthèses comme (-1).',
  'dice.missingParenthesis': 'Position {position} : « {name} » doit être suivi d’une parenthèse ouvrante.',
  'dice.unclosed': 'Position {position} : « {text} » s’ouvre ici sans se refermer.',
  'dice.bareDie': 'Position {position} : « d » demande un nombre de dés ou de faces, comme 2d ou d20.',
  'dice.bareDrop':
    'Position {position} : ce second « d » est ambigu. Écrivez dl{count} pour écarter les dés les plus bas, dh{count} pour les plus hauts.',
  'dice.ambiguousComparison':
    'Position {position} : cette comparaison a deux lectures. Écrivez {total} pour comparer le total, ou {count} pour compter les réussites.',
  'dice.chainedComparison':
    'Position {position} : une seule comparaison est permise. Mettez la première entre parenthèses.',
  'dice.diceInTarget':
    'Position {position} : un seuil ne peut pas contenir de dés. Pour comparer deux totaux, écrivez par exemple (1d20)>=(1d20).',
  'dice.afterCount': 'Position {position} : « {text} » suit le compte des réussites, qui doit venir en dernier.',
  'dice.groupTooSmall': 'Position {position} : un groupe demande au moins deux membres, séparés par des virgules.',
  'dice.groupModifier':
    'Position {position} : « {text} » ne s’applique pas à un groupe, qui n’accepte que kh, kl, dh, dl et cs.',
  'dice.oneArgument': 'Position {position} : « {name} » prend une seule valeur.',
  'dice.twoArguments': 'Position {position} : « {name} » demande au moins deux valeurs, séparées par des virgules.',
  'dice.repeatForm': 'Position {position} : « repeat » doit former tout le jet, comme repeat(6, 4d6kh3).',
  'dice.repeatCount': 'Position {position} : {count} répétitions ; il en faut de 1 à {limit}.',
  'dice.negativeCount': 'Position {position} : le nombre de dés, {count}, est négatif.',
  'dice.tooManyDice': 'Position {position} : {count} dés ; la limite est de {limit}.',
  'dice.tooFewSides': 'Position {position} : le nombre de faces vaut {sides} ; le minimum est de {limit}.',
  'dice.tooManySides': 'Position {position} : un dé à {sides} faces ; la limite est de {limit}.',
  'dice.tooManyDraws': 'Position {position} : le jet lance trop de dés en tout ; la limite est de {limit}.',
  'dice.totalTooLarge': 'Position {position} : le total sort des limites, ±{limit}.',
  'dice.divisionByZero': 'Position {position} : division par zéro.',
  'dice.endlessExplosion': 'Position {position} : toutes les faces explosent, le jet ne finirait jamais.',
  'dice.endlessReroll': 'Position {position} : toutes les faces sont relancées, le jet ne finirait jamais.',
  'dice.neverSucceeds':
    'Position {position} : chaque dé est comparé séparément, et aucun ne peut réussir. Pour comparer le total, utilisez des parenthèses : {suggestion}.',
  'dice.explodeLetter':
    'Position {position} : « {text} » n’a pas de sens dans un jet. Pour faire exploser les dés, écrivez « ! ».',
  'dice.reversedComparison': 'Position {position} : « {text} » s’écrit « {suggestion} ».',
  'dice.alwaysSucceeds':
    'Position {position} : chaque dé est comparé séparément, et tous réussissent à coup sûr. Pour comparer le total, utilisez des parenthèses : {suggestion}.',
  'dice.arithmeticAfterCount':
    'Position {position} : « {text} » s’applique au nombre de réussites. Pour changer le seuil, écrivez {target} ; pour comparer le total, {total}.',
  'dice.diceAfterCount':
    'Position {position} : « {text} » s’applique au nombre de réussites. Pour comparer le total, écrivez {total}.',
  'dice.neverExplodes':
    'Position {position} : « {text} » désigne ici les faces qui explosent, et il n’y en a aucune. Pour comparer le total, écrivez {total}.',
  'dice.neverCompounds':
    'Position {position} : « {text} » désigne ici les faces qui explosent, et il n’y en a aucune. Pour compter les réussites, écrivez {count} ; pour comparer le total, {total}.',
  'dice.digits':
    'Position {position} : d{sides} est un dé à {sides} faces. Pour lire un d6 par chiffre, écrivez {suggestion}.',
  'dice.rangeLabel':
    'Position {position} : {text} n’est qu’une étiquette, et le dé est un d6. Pour tirer dans cet intervalle, écrivez {suggestion}.',
  'dice.diceInComment':
    'Position {position} : ce qui suit # est un commentaire, et aucun dé n’est lancé. Vouliez-vous écrire {suggestion} ?',
  'dice.draconic':
    'Position {position} : « dr » est ici un d6 dont le 1 se relance. Pour le dé draconique de Foundry, lancez 1d8!7 et comptez le 8 pour 0.',
  'dice.thousands':
    'Position {position} : {text} est lu comme un nombre décimal. Pour des milliers, écrivez {suggestion}.',
  'dice.count.none': 'aucun dé sur {of}',
  'dice.count.one': '1 dé sur {of}',
  'dice.count.many': '{count} dés sur {of}',
  'dice.count.members': '{count} sur {of}',
  'dice.count.lessFailures': '{count} sur {of}, moins {failures} en échec',
  'dice.missingFace': 'Il manque un résultat dans la liste de dés : le dé n° {index}, de {lowest} à {highest}.',
  'dice.impossibleFace': 'Le dé n° {index} ne peut pas donner {face} : ses faces vont de {lowest} à {highest}.',
  'dice.unusedFaces': 'La liste de dés est trop longue. Résultats inutilisés : {faces}.',
  'dice.impossibleDie': 'Impossible de lancer un dé à {sides} faces.',
  'dice.tooCostly':
    'Les chances exactes de ce jet sont trop coûteuses à calculer. Essayez avec moins de dés, de faces ou de modificateurs.',
  'dice.depth':
    'Impossible de suivre les explosions à une profondeur de {depth} : il faut un nombre entier de 1 à {limit}.',
  'dice.notText': 'Le jet doit être un texte, comme 2d6+3.',
  'dice.severalSources': 'Les dés ne peuvent venir que d’un endroit : une liste, une graine ou une source.',
}

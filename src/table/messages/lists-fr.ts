export const fr = {
  'csv.name': 'Nom',
  'csv.role.player': 'Personnage joueur',
  'csv.role.ally': 'Allié',
  'csv.role.foe': 'Adversaire',
  'csv.key': 'id',
  'csv.date':
    'Ligne {line}, {header} : « {value} » ressemble à une date faite par le tableur. Tapez une apostrophe devant un texte comme 12/24.',
  'csv.ignored': 'La colonne « {header} » est inconnue, et laissée de côté.',
  'csv.notNumber': '« {value} » n’est pas un nombre',
  'csv.ambiguous':
    '« {value} » peut se lire avec des décimales ou des milliers : écrivez-le sans séparateur, ou avec un autre nombre de décimales',
  'csv.notFlag': '« {value} » n’est ni oui ni non',
  'csv.notAmong': '« {value} » ne figure pas parmi {values}',
  'csv.twoMeanings': '« {value} » désigne plusieurs choix',
  'csv.notFormula': '« {value} » n’est pas une formule comme 1D+4',
  'csv.notJson': '« {value} » ne se lit pas : exportez la liste pour voir comment s’écrit cette colonne',
  'csv.fixed': 'cette table n’a pas de ligne de ce nom',
  'refusal.csvCell': 'Ligne {line}, {field} : {cause}.',
  'refusal.csvQuote': 'Ligne {line} : un guillemet n’est pas refermé.',
  'refusal.csvTooWide':
    'La ligne {line} a plus de cases que l’en-tête. Une virgule décimale demande des guillemets, ou des points-virgules entre les cases.',
  'refusal.csvRepeatedRow': 'La ligne {line} décrit le même élément que la ligne {first}.',
  'refusal.csvRepeatedColumn': 'Ligne {line} : la colonne « {header} » figure deux fois.',
  'refusal.csvVagueColumn':
    'Ligne {line} : « {header} » peut désigner plusieurs colonnes. Exportez la liste pour avoir leur nom complet.',
  'refusal.csvNoHeader': 'Aucune ligne d’en-têtes. Ceux de cette liste commencent par : {expected}.',
  'refusal.csvNoRows': 'Il n’y a rien sous les en-têtes de la ligne {line}.',
  'refusal.csvTooLong': 'Un fichier CSV compte {limit, number} lignes au plus.',
  'refusal.csvIsWorkbook': 'C’est un classeur : dans votre tableur, enregistrez-le d’abord au format CSV.',
  'refusal.notAPack': 'Ce fichier n’est pas un lot de contenu de Paravent.',
  'refusal.packOtherGame': 'Ce lot est fait pour un autre jeu ({game}).',
  'csv.total': 'La ligne {line} a l’air d’un total, et elle est laissée de côté.',
}

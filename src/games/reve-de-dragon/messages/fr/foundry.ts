/** What the Foundry importer reports. */
export const foundry = {
  'foundry.unreadable': '{what} : « {value} » n’a pas été compris ; la valeur par défaut en tient lieu.',
  'foundry.outOfRange': '{what} : {value, number} est hors limites, et devient {kept, number}.',
  'foundry.recomputed':
    '{what} : le fichier indique {stored, number}, mais les caractéristiques donnent {value, number}.',
  'foundry.itemUnreadable': 'L’objet n° {number} du fichier est illisible, et n’a pas été repris.',
  'foundry.skillUnknown': 'Compétence inconnue, non reprise : {name} (niveau {level}).',
  'foundry.skillTwice': 'La compétence {name} figure deux fois : la seconde (niveau {level}) n’a pas été reprise.',
  'foundry.noSkills': 'Le fichier ne contient aucune compétence : toutes sont au niveau de base.',
  'foundry.spellXp': '{name} : l’expérience en sorts ({points, number}) n’a pas été reprise.',
  'foundry.scoreGuessed': '{name} : faute de caractéristique propre, c’est {score} qui sert.',
  'foundry.noAttack': 'Cette créature n’a aucune attaque.',
  'foundry.untreated': '{wound} sans premiers soins : elle met sa vie en danger dès que le temps passe.',
  'foundry.tooManyWounds': '{wound} : il n’y a place que pour {most} ; les autres n’ont pas été reprises.',
  'foundry.weaponUnusable': '{name} : sans compétence d’arme connue (« {skill} »), cette arme rejoint l’équipement.',
  'foundry.weaponMagic': '{name} : la magie de cette arme n’a pas été reprise.',
  'foundry.reachGuessed': '{name} : le fichier ne donne pas son allonge, estimée à {reach}.',
  'foundry.spares':
    '{name} : {count, plural, one {# exemplaire de rechange rejoint} other {# exemplaires de rechange rejoignent}} l’équipement.',
  'foundry.secondArmour': '{name} : on ne porte qu’une armure à la fois ; celle-ci rejoint l’équipement.',
  'foundry.armourNotWorn': '{name} : cette armure n’était pas portée, et rejoint l’équipement.',
  'foundry.potion': '{name} : cette potion rejoint l’équipement, sans ses effets.',
  'foundry.worthless': '{name} : ces pièces n’ont pas de valeur, et ne comptent pas dans la bourse.',
  'foundry.leftOut':
    '{type, select, sort {Sorts non repris} tete {Têtes de Dragon non reprises} queue {Queues de Dragon non reprises} souffle {Souffles de Dragon non repris} tache {Tâches non reprises} maladie {Maladies non reprises} poison {Poisons non repris} other {Objets de type « {type} » non repris}} : {names}.',
  'foundry.states': 'États non repris : {names}.',
  'foundry.reserve': 'Les sorts en réserve et les rencontres en attente n’ont pas été repris.',
  'foundry.retinue': 'Suivants, montures et véhicules sont des acteurs à part : ils ne sont pas dans ce fichier.',
  'foundry.looks': 'Signalement non repris : {names}.',
  'foundry.prose': 'La biographie et les notes n’ont pas été reprises.',
  'refusal.foundryMissing': 'Cet acteur de Foundry est incomplet : il lui manque {what} ({path}).',
  'refusal.foundryUnreadable':
    'Cet acteur de Foundry est abîmé : {what} ({path}) vaut « {value} », au lieu d’un nombre entier.',
  'refusal.foundryNameless': 'Cet acteur de Foundry est incomplet : il n’a pas de nom.',
  'refusal.foundryItems': 'Cet acteur de Foundry est abîmé : ses objets (items) ne forment pas une liste.',
  'refusal.foundryTooManyItems': 'Cet acteur de Foundry a plus de {limit, number} objets.',
  'refusal.foundryActorType':
    '« {name} » est {type, select, entite {une entité} vehicule {un véhicule} other {un acteur de type « {type} »}} : seuls les personnages et les créatures s’importent.',
  'foundry.spellAnywhere': '{name} : « {place} » ne désigne pas un terrain précis ; le sort se lancera de toute case.',
  'foundry.spellPathless': '{name} : sans voie connue (« {path} »), ce sort n’a pas été repris.',
  'foundry.hiddenCell': 'Le demi-rêve était perdu en {cell} : replacez-le depuis la carte.',
}

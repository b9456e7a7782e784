export const fr = {
  'foundryFile.kind.character': 'Personnages',
  'foundryFile.kind.page': 'Journaux',
  'foundryFile.brokenLine': 'La ligne {line} de {file} est abîmée.',
  'foundryFile.brokenKey': 'Cet élément de {file} est abîmé.',
  'foundryFile.partlyLost': 'Cette base est abîmée : il peut y manquer des documents. Quittez Foundry, puis réessayez.',
  'foundryFile.stale': 'C’est l’ancienne copie d’une base que Foundry a convertie depuis ; la nouvelle a été lue.',
  'foundryFile.otherSystem': 'C’est fait pour un autre jeu (système {system}).',
  'foundryFile.missing': 'Ce compendium est annoncé, mais {path} n’est pas parmi les fichiers.',
  'foundryFile.unused': 'Utilisateurs, scènes, messages, réglages, macros et musiques ne sont pas lus.',
  'foundryFile.undeclared':
    'Le manifeste ne l’annonce pas, et Foundry ne s’en sert pas. Pour le lire, choisissez-le seul.',
  'foundryFile.replaced': 'Un autre document du même nom, lu après lui, prend sa place.',
  'foundryFile.twice': 'Il figure deux fois, à l’identique.',
  'foundryFile.weightsRounded': 'Les chances de ses lignes ont été arrondies.',
  'foundryFile.formula': 'La formule « {formula} » n’a pas été comprise : chaque ligne pèse autant que sa plage.',
  'foundryFile.neverRolled': '« {text} » ne peut sortir sur {formula}, et n’a pas été repris.',
  'foundryFile.tableAsPage':
    'Une table aléatoire a de 1 à {rows} lignes, de {text} signes au plus : celle-ci devient une page.',
  'foundryFile.media': '{name} : les images, vidéos et PDF ne sont pas repris.',
  'foundryFile.pagesLost':
    '{count, plural, one {Une de ses pages est illisible} other {# de ses pages sont illisibles}}.',
  'foundryFile.longText': '{name} ({field, select, secret {secret} other {texte}})',
  'foundryFile.longTexts': 'Textes longs',
  'foundryFile.movedToPage': 'Son texte, trop long, est dans la page « {title} ».',
  'foundryFile.compendiums': 'Compendiums de Foundry',
  'foundryFile.compendiums.text': 'Sous cette page se trouve ce qu’aucune liste de la bibliothèque ne reçoit.',
  'foundryFile.secrets': 'Secrets des personnages',
  'foundryFile.secretOf': '{name} (secrets)',
  'refusal.foundryNothing': 'Il n’y a là aucun fichier de Foundry : ni .db, ni .json, ni .yml, ni base LevelDB.',
  'refusal.foundryNotForGame': 'Ce jeu ne lit pas les fichiers de Foundry.',
  'refusal.foundryNotAPack': 'Ce fichier n’est pas un compendium de Foundry : aucune de ses lignes n’est lisible.',
  'refusal.foundryNotADocument': 'Ce n’est pas un document de Foundry.',
  'refusal.foundryYaml': 'Ce fichier YAML est abîmé, ligne {line}.',
  'refusal.foundryNoUse':
    '{type, select, Scene {Les scènes} Macro {Les macros} Playlist {Les listes de lecture} Cards {Les jeux de cartes} other {Les documents de ce type}} n’ont pas d’équivalent ici.',
  'refusal.levelBroken':
    'Cette base LevelDB est abîmée ou incomplète. Quittez Foundry, puis choisissez son dossier entier.',
  'refusal.levelUnavailable':
    'Les bases LevelDB ne peuvent être lues sur cette machine. Exportez les documents depuis Foundry, en JSON.',
}

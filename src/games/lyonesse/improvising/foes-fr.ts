/** How each foe and bystander plays. Only the GM's library loads these. */
export const fr = {
  'template.commoner.text': 'Se bat pour sa vache ou sa porte, et lâche tout à la première blessure.',
  'template.brigand.text': 'N’attaque qu’à deux contre un. Dès que le compte n’y est plus, il y a eu méprise.',
  'template.guard.text': 'Veut finir son quart. Préfère une amende à une arrestation, et appelle avant de dégainer.',
  'template.archer.text': 'Tire tant que les camps sont à distance, et détale dès qu’ils ne le sont plus.',
  'template.knight.text':
    'Choisit l’adversaire le mieux né et dédaigne les autres. Accepte toute reddition, contre rançon.',
  'creature.wolf.text': 'À deux sur le plus petit dé. La meute renonce au premier loup blessé.',
  'creature.ogre.text': 'Très fier de sa cuisine. Interrompt n’importe quel combat pour discuter d’une recette.',
  'creature.imp.text': 'Vole ce qui brille, feinte, s’enfuit. Ne résiste à aucun pari, et paie ses dettes en pleurant.',
  'template.sergeant.text': 'Somme trois fois avant de frapper. Tant qu’il est debout, ses hommes ne fuient pas.',
  'template.cutpurse.text':
    'Bouscule, s’excuse, disparaît. Pris, il rend une bourse plus grosse que celle qu’il a volée : celle d’un autre.',
  'template.swordsman.text': 'Désarme, salue, puis demande si l’on peut offrir mieux que son client.',
  'template.hedgeWitch.text':
    'Un frelon pour qui approche, la brume pour s’en aller. Préfère de loin qu’on lui doive quelque chose.',
  'template.innkeeper.text':
    'Sait qui a dormi où. Chaque renseignement reparaît sur la note, à la ligne des chandelles.',
  'template.pedlar.text': 'Vend onze talismans, dont un vrai. Ignore lequel.',
  'template.monk.text': 'Soigne et déchiffre pour rien, pourvu qu’on écoute le sermon jusqu’au bout.',
  'template.lady.text': 'Tient tout inconnu pour un domestique, et le paie en conséquence : fort bien.',
  'creature.mastiff.text': 'Aboie un round avant de mordre. Obéit à quiconque porte le manteau de son maître.',
  'creature.boar.text': 'Charge le plus bruyant. Blessé, il continue tout droit et ne revient pas.',
  'creature.bear.text': 'Veut les provisions, pas les gens. Tient tête à deux ; recule devant le feu.',
  'creature.troll.text': 'Exige un péage, mais ne sait compter que jusqu’à quatre et mourrait plutôt que de l’avouer.',
  'creature.washerwoman.text':
    'Prie qu’on l’aide à tordre son drap. Qui tord dans le même sens qu’elle garde ses bras.',
  'creature.drowned.text': 'Sort à marée haute et cherche un remplaçant. S’en va si on l’appelle par son nom.',
  'creature.fairyKnight.text':
    'Défie pour un rien, feinte dès qu’il le peut, et tient parole à la lettre. Le fer froid l’offusque.',
  'creature.wyvern.text':
    'Affronte cinq lames à la fois. Pose son œil de grenat sur la rive pour se baigner, et paierait cher pour le ravoir.',
}

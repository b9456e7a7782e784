/** How each foe and bystander plays. Only the GM's library loads these. */
export const fr = {
  'creature.pirate':
    'Un coup de pistolet, puis la machette. Change de camp dès Tout cassé, et demande si on est nourri.',
  'creature.guard': 'À trois jours de la retraite, depuis des années. Ses jambes ne sont pas protégées, et il le sait.',
  'creature.musketeer': 'Annonce son nom, ses titres et l’endroit qu’il vise. Ça laisse le temps.',
  'creature.ironclad': 'Inutile de le tailler : il faut piquer ou cogner. Une fois par terre, il y reste.',
  'creature.hedgeMage': 'Quatre étincelles, pas une de plus. Ensuite il menace d’en lancer une cinquième.',
  'creature.wolf': 'Chasse en meute, et part au premier coup de feu en faisant mine d’avoir entendu autre chose.',
  'creature.bear': 'Était là avant. Se calme pour du miel, ou des excuses sincères.',
  'creature.cutpurse': 'Fuit dès la Contusion. Laisse un reçu.',
  'creature.bouncer': 'Vise la tête, pour assommer. Ne connaît qu’une phrase : « Pas avec ces bottes. »',
  'creature.customsOfficer': 'Taxe tout ce qu’il sait nommer. Ne tire qu’après avoir rempli le formulaire.',
  'creature.blaster':
    'Sourd comme un pot, il n’entend ni les menaces ni les redditions. Un coup, puis il recharge en sifflotant.',
  'creature.bountyHunter': 'N’en veut qu’à un seul, et vivant. Le portrait est si mauvais qu’on peut discuter duquel.',
  'creature.pirateCaptain': 'Dépense son Destin en panache. Lâche tout pour rattraper son chapeau.',
  'creature.skeleton':
    'Garde un tombeau de 9 h à 17 h, avec une pause. Ne poursuit personne : ce n’est pas son secteur.',
  'creature.troll': 'Emporte ce qu’on lui a montré, occupants compris. N’esquive jamais : l’idée ne lui est pas venue.',
  'creature.gull': 'En veut au casse-croûte. Ne fait pas bien la différence entre un casse-croûte et un lutin.',
  'creature.goat': 'Attend que quelqu’un se penche pour admirer le vide.',
  'creature.cheese': 'Oublié trente ans dans une cave. Croûte épaisse ; terrorisé par le pain.',
  'creature.dragon': 'Dort sur un tas de girouettes. Renverse les choses du bord des îles, en vous regardant.',
  'template.innkeeper': 'Affiche le prix de chaque meuble, pour gagner du temps après la bagarre.',
  'template.hawker': 'A justement ce qu’il vous faut. C’était dans votre sac il y a une minute.',
  'template.clerk': 'Sait tout, mais c’est l’autre guichet. L’autre guichet, c’est lui aussi.',
  'template.ferryman': 'Garantit le départ. Pour l’arrivée, ça dépend de l’île.',
}

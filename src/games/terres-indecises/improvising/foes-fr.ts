/** How each foe and bystander plays. Only the GM's library loads these. */
export const fr = {
  'creature.pirate.text':
    'Un coup de pistolet, puis la machette. Change de camp dès Tout cassé, et demande si on est nourri.',
  'creature.guard.text':
    'À trois jours de la retraite, depuis des années. Ses jambes ne sont pas protégées, et il le sait.',
  'creature.musketeer.text': 'Annonce son nom, ses titres et l’endroit qu’il vise. Ça laisse le temps.',
  'creature.ironclad.text': 'Inutile de le tailler : il faut piquer ou cogner. Une fois par terre, il y reste.',
  'creature.hedgeMage.text': 'Quatre étincelles, pas une de plus. Ensuite il menace d’en lancer une cinquième.',
  'creature.wolf.text': 'Chasse en meute, et part au premier coup de feu en faisant mine d’avoir entendu autre chose.',
  'creature.bear.text': 'Était là avant. Se calme pour du miel, ou des excuses sincères.',
  'creature.cutpurse.text': 'Fuit dès la Contusion. Laisse un reçu.',
  'creature.bouncer.text': 'Vise la tête, pour assommer. Ne connaît qu’une phrase : « Pas avec ces bottes. »',
  'creature.customsOfficer.text': 'Taxe tout ce qu’il sait nommer. Ne tire qu’après avoir rempli le formulaire.',
  'creature.blaster.text':
    'Sourd comme un pot, il n’entend ni les menaces ni les redditions. Un coup, puis il recharge en sifflotant.',
  'creature.bountyHunter.text':
    'N’en veut qu’à un seul, et vivant. Le portrait est si mauvais qu’on peut discuter duquel.',
  'creature.pirateCaptain.text': 'Dépense son Destin en panache. Lâche tout pour rattraper son chapeau.',
  'creature.skeleton.text':
    'Garde un tombeau de 9 h à 17 h, avec une pause. Ne poursuit personne : ce n’est pas son secteur.',
  'creature.troll.text':
    'Emporte ce qu’on lui a montré, occupants compris. N’esquive jamais : l’idée ne lui est pas venue.',
  'creature.gull.text': 'En veut au casse-croûte. Ne fait pas bien la différence entre un casse-croûte et un lutin.',
  'creature.goat.text': 'Attend que quelqu’un se penche pour admirer le vide.',
  'creature.cheese.text': 'Oublié trente ans dans une cave. Croûte épaisse ; terrorisé par le pain.',
  'creature.dragon.text': 'Dort sur un tas de girouettes. Renverse les choses du bord des îles, en vous regardant.',
  'template.innkeeper.text': 'Affiche le prix de chaque meuble, pour gagner du temps après la bagarre.',
  'template.hawker.text': 'A justement ce qu’il vous faut. C’était dans votre sac il y a une minute.',
  'template.clerk.text': 'Sait tout, mais c’est l’autre guichet. L’autre guichet, c’est lui aussi.',
  'template.ferryman.text': 'Garantit le départ. Pour l’arrivée, ça dépend de l’île.',
}

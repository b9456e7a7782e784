/** How each template plays. */
export const fr = {
  'template.peasant.text': 'Cinq partout. Se bat pour sa vache, et pour rien d’autre.',
  'template.bandit.text':
    'Frappe deux fois, mais peu : s’en prend aux mal protégés, et fuit devant une cotte de mailles.',
  'template.guard.text': 'Fait deux sommations. Trop lent pour poursuivre, il retient les visages.',
  'template.archer.text': 'Vise celui qui incante, et se rend dès qu’on le touche.',
  'template.sorcerer.text': 'A de quoi lancer trois grosses boules de feu. Après la deuxième, il négocie.',
  'template.wolf.text': 'Presque personne ne le distance. Mord les faibles, et renonce devant une armure.',
  'template.ogre.text':
    'Assomme pour garder la viande fraîche. Tout le monde court plus vite que lui, et sa Volonté est de beurre.',
  'template.brawler.text':
    'Ne sent pas les coups de poing. Propose un bras de fer avant la bagarre, et un verre après.',
  'template.thief.text': 'Presque intouchable, et presque inoffensif. Un test de lutte en vient à bout.',
  'template.crossbowman.text': 'Un seul carreau par tour, qui perce tout. Annonce qui sera le prochain.',
  'template.duellist.text': 'Trois attaques par tour, et peu de souffle. S’arrête au premier sang, si c’est le sien.',
  'template.knight.text': 'Les lames glissent sur lui. Le feu, le gourdin et la rivière, non.',
  'template.witch.text': 'Endort, change de visage et s’en va. La magie ne mord guère sur elle.',
  'template.boar.text': 'Charge le plus proche, et ne poursuit pas qui grimpe à un arbre.',
  'template.bear.text': 'Veut le sac de vivres. S’il gagne un test de lutte, il s’assoit sur sa proie.',
  'template.spider.text': 'Une morsure qui blesse ajoute l’effet Poison. Elle remonte alors au plafond, et attend.',
  'template.ghost.text': 'Le fer le traverse presque sans mal. Il s’en va si l’on finit ce qu’il avait commencé.',
  'template.innkeeper.text': 'Fait crédit une fois, et porte deux ivrognes à la fois.',
  'template.pedlar.text': 'Vend de tout, et donne pour rien les nouvelles de trois vallées.',
  'template.scholar.text': 'Sait la réponse, mais commence par l’histoire de la question.',
  'template.healer.text': 'Soigne tant qu’il a du mana, et gronde tant qu’il a du souffle.',
}

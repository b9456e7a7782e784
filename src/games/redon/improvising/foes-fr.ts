/** How each template plays. */
export const fr = {
  'template.brigand.text': 'Demande la bourse avant de frapper, et détale dès qu’un des siens tombe.',
  'template.guard.text':
    'Tient une porte : sa hallebarde gêne les trois premiers qui l’attaquent. Appelle du renfort plutôt que de poursuivre.',
  'template.archer.text': 'Tire d’un toit sur qui n’a pas d’armure, et se rend dès qu’on l’y rejoint.',
  'template.bravo.text': 'Cherche un prétexte, puis la passe de Renan. On l’a payé pour blesser, pas pour mourir.',
  'template.goblin.text': 'N’attaque qu’à trois contre un, et change de camp pour un jambon.',
  'template.wolf.text': 'Tourne autour du groupe et prend le traînard. Le feu le tient à dix pas.',
  'template.ogre.text': 'Touche une fois sur deux, et cela suffit. S’arrête pour manger ce qu’on lui lance.',
  'template.cutpurse.text': 'Bouscule, s’excuse et court. Ne sort son poignard que dans une impasse.',
  'template.slaver.text': 'Veut sa prise vivante : enroule son fouet, puis laisse l’étreinte travailler.',
  'template.crossbowman.text': 'Un carreau terrible, puis deux assauts à recharger, pendant lesquels il parlemente.',
  'template.berserker.text': 'Va droit au plus grand, ne pare presque jamais, et offre à boire à qui l’a battu.',
  'template.knight.text': 'Presque invulnérable debout. Faites-le tomber, ou marcher au soleil.',
  'template.swordmaster.text': 'Brise les lames, signe les joues, et refuse de se battre à plusieurs contre un.',
  'template.sorcerer.text':
    'Fige le plus dangereux, puis foudroie. Une blessure peut lui faire perdre son sort : lancez-les depuis sa feuille.',
  'template.skeleton.text': 'Garde ce qu’on lui a dit de garder, et cesse à la limite exacte de la salle.',
  'template.bear.text': 'Veut les provisions. Se dresse et gronde un assaut entier avant de charger.',
  'template.scorpion.text':
    'Attend sous le sable. Quand il blesse, infligez le Venin ; il se retire alors, et patiente.',
  'template.innkeeper.text': 'Sait qui est passé, et le dit à qui reprend du ragoût.',
  'template.merchant.text': 'Achète à moitié prix, vend au double, et cherche toujours une escorte.',
  'template.healer.text': 'Recoud d’abord et pose les questions ensuite. Se fait payer en corvées.',
  'template.noble.text': 'S’offense vite, et se bat par procuration.',
}

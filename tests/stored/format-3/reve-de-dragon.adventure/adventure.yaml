paravent: 1
gameVersion: 2
game: reve-de-dragon
name: Le gué des Trois Saules
characters:
  - name: Gauvard
    role: neutral
    tagline: Le bourgmestre
    notes: Il a payé le passeur.
    key: id38
content:
  item:
    ring:
      entry:
        name: Bague ternie
        kind: null
        encumbrance: 0
        price: 0
      description: Un sceau effacé.
      secret: Elle ouvre la vanne.
      trueName: Sceau du passeur
  template:
    rat:
      entry:
        name: Rat du moulin
        sheet:
          role: foe
          characteristics:
            size: 12
            constitution: 12
            strength: 13
            agility: 11
            dexterity: 10
            sight: 11
            will: 11
          skills:
            spear: 3
            shield: 2
            unarmed: 1
            dodge: 0
            vigilance: 2
          weapons:
            shortSpear: shortSpear
            mediumShield: mediumShield
          armour: thickLeather
          purse: 120

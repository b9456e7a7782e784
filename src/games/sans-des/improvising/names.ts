/** The same in both languages. */
export const names = `Adelin Agathe Aglaé Ambroise Anicet Apolline Aristide Armance Basile Bastienne
  Bertille Blaise Capucine Célestin Clothaire Colombe Cyprien Delphine Désiré Edmée
  Éloi Eudoxie Fanchon Faustin Félicie Firmin Gaspard Gatienne Gédéon Hilaire
  Honorine Irénée Isidore Jacinthe Joachim Léocadie Lubin Lucette Marceau Mariette
  Médard Mélie Narcisse Nicaise Noémi Octave Olympe Pacôme Pélagie Philémon
  Prudence Quentin Rosalie Séraphin Sidonie Sylvain Toinette Urbain Victoire Zélie`.split(/\s+/)

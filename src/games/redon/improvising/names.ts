/** The same in both languages. */
export const names = `Aldebrand Alizon Amaury Azalaïs Balthazar Bérault Brunissende Calixte Cassandre Corbin
  Dagmar Djamila Dragan Éléazar Ermeline Escarbot Farouk Fauvette Ferragut Flamenca
  Gaucelm Gisla Gontran Guiscard Hadria Harald Hersende Idriss Ilsabeth Ingvar
  Jaufré Jocaste Kassim Kunégonde Lazare Léonor Lupin Maëlis Malherbe Mordaunt
  Naïma Norbert Octavie Orsolo Ottokar Philippa Pons Quitterie Ragnhild Rambaud
  Roxelane Sancie Sigismond Soraya Tancrède Théodora Ulric Valdrade Wolfram Yolande`.split(/\s+/)

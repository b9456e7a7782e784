/** The same in both languages. */
export const names = `Aldemar Anseline Audren Balthis Béroul Blanchefoy Brisane Cadoc Célestre Corentine
  Daguenet Doriane Drogon Edern Ermengarde Esclarmonde Évrard Faramond Flamine Fulbert
  Galeran Gervaise Gildas Goulven Guiborc Hamelin Héloïne Hodierne Idris Isembart
  Jacquemin Joscelin Kerrien Lambrequin Léonie Loïza Malo Mélisende Mériadec Nivelle
  Odelin Ogier Ombeline Orguen Pacôme Pernelle Quentric Radegonde Rohese Ronan
  Sabeline Sigebert Sidoine Théodrade Tiphaine Tugdual Ursule Vivence Winoc Yolaine`.split(/\s+/)

language de
puzzle "{Das Wochenende im Schloss|Gäste auf Gut Falkenau|Die Abendgesellschaft|Eine Nacht im Herrenhaus}"
story "{Die Gräfin hat übers Wochenende eingeladen.|Ein Unwetter hält die Gäste im Herrenhaus fest.} {Der Butler hat die Zimmerliste verlegt.|Das Gästebuch ist spurlos verschwunden.} Was das Personal beobachtet hat, muss genügen."

positions Zimmer: 1..12
phrase Zimmer: verb "wohnt", row "der Gast"

category Name: Agathe, Benedikt, Cäcilie, Dorian, Edith, Ferdinand, Gertrud, Heinrich, Irene,
  Julius, Klara, Leopold
phrase Name: "{}"

category Fach: Archäologie, Astronomie, Botanik, Chemie, Geologie, Geschichte, Jura, Mathematik,
  Medizin, Musik, Philosophie, Physik
phrase Fach: "der Gast, der {} lehrt"

category Accessoire: Brosche, Fliege, Halstuch, Medaillon, Monokel, Schleier, Seidenschal,
  Siegelring, Taschenuhr, Umhang, Weste, Zylinder
phrase Accessoire: "der Gast, der einen {} trägt", noun "das Accessoire",
  feminine "Brosche, Fliege, Taschenuhr, Weste", neuter "Halstuch, Medaillon, Monokel"

category Getränk: Champagner, Gin, Kaffee, Kakao, Likör, Limonade, Portwein, Rum, Sherry, Tee,
  Weinbrand, Whisky
phrase Getränk: "der Gast, der {} trinkt", denial "trinkt keinen {}", noun "das Getränk",
  feminine "Limonade"

category Lieblingsort: Ballsaal, Bibliothek, Bootshaus, Galerie, Garten, Kapelle, Keller, Küche,
  Salon, Stall, Turm, Wintergarten
phrase Lieblingsort: "der Gast, der gern in dem {} sitzt",
  feminine "Bibliothek, Galerie, Kapelle, Küche", neuter "Bootshaus"

category Haarfarbe: aschblond, blond, braun, dunkelblond, golden, grau, kastanienbraun, kupferrot,
  rot, schwarz, silbern, weiß
phrase Haarfarbe: "der Gast mit den {}en Haaren", fact "hat {}e Haare",
  denial "hat keine {}en Haare"

category Spiel: Backgammon, Billard, Bridge, Dame, Domino, Golf, Krocket, Poker, Rommé, Schach,
  Skat, Tennis
phrase Spiel: "der Gast, der {} spielt"

category Heimatstadt: Bamberg, Bern, Celle, Coburg, Goslar, Graz, Lübeck, Meißen, Potsdam, Salzburg,
  Weimar, Wien
phrase Heimatstadt: "der Gast aus {}"

category Hund: Beagle, Boxer, Bulldogge, Collie, Dackel, Dogge, Mops, Pudel, Setter, Spaniel,
  Terrier, Windhund
phrase Hund: "der Gast, der einen {} besitzt", feminine "Bulldogge, Dogge"

category Duft: Flieder, Kampfer, Lavendel, Leder, Nelken, Pfefferminze, Rosen, Seife, Tabak,
  Vanille, Zedernholz, Zitrone
phrase Duft: "der Gast, der nach {} riecht"

category Motiv: Angst, Ehrgeiz, Eifersucht, Habgier, Langeweile, Liebe, Neid, Neugier, Rache, Stolz,
  Treue, Trotz
phrase Motiv: "der Gast, der aus {} handelt"

category Verkehrsmittel: Ballon, Boot, Bus, Doppeldecker, Fahrrad, Kutsche, Limousine, Luftschiff,
  Motorrad, Schlitten, Taxi, Zug
phrase Verkehrsmittel: "der Gast, der mit dem {} reist", feminine "Kutsche, Limousine",
  neuter "Boot, Fahrrad, Luftschiff, Motorrad, Taxi"

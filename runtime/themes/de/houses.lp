language de
puzzle "{Die Lindenstraße|Gute Nachbarn|Tür an Tür|Das Straßenfest|Neu in der Straße}"
story "{Die neue Briefträgerin kennt die Straße noch nicht.|Für das Straßenfest fehlt noch die Gästeliste.|Ein Sturm hat alle Namensschilder davongeweht.} {Zum Glück wird am Gartenzaun viel erzählt.|Ein paar Notizen müssen genügen.} Wer wohnt wo?"

positions Haus: 1..12
phrase Haus: verb "wohnt", row "die Person"

category Name: Anna, Bernd, Clara, David, Emma, Felix, Greta, Hannes, Ida, Jonas, Katja, Lukas
phrase Name: "{}"

category Farbe: bunt, blau, braun, gelb, golden, grau, grün, rot, schwarz, türkis, violett, weiß
phrase Farbe: "das {}e Haus", dative "dem {}en Haus"

category Haustier: Esel, Frettchen, Gecko, Goldfisch, Hamster, Hund, Kaninchen, Katze, Maus, Pony,
  Schildkröte, Zebra
phrase Haustier: "die Person, die einen {} hält", feminine "Katze, Maus, Schildkröte",
  neuter "Frettchen, Kaninchen, Pony, Zebra"

category Getränk: Apfelsaft, Bier, Cola, Eistee, Kaffee, Kakao, Kefir, Limonade, Milch, Tee, Wasser,
  Wein
phrase Getränk: "die Person, die {} trinkt", denial "trinkt keinen {}", noun "das Getränk",
  feminine "Cola, Limonade, Milch", neuter "Bier, Wasser"

category Arbeitsplatz: Apotheke, Bäckerei, Bank, Bibliothek, Gärtnerei, Hotel, Krankenhaus, Museum,
  Rathaus, Schule, Theater, Zoo
phrase Arbeitsplatz: "die Person, die in dem {} arbeitet",
  feminine "Apotheke, Bäckerei, Bank, Bibliothek, Gärtnerei, Schule",
  neuter "Hotel, Krankenhaus, Museum, Rathaus, Theater"

category Instrument: Akkordeon, Cello, Flöte, Geige, Gitarre, Harfe, Klarinette, Klavier, Oboe,
  Schlagzeug, Trompete, Tuba
phrase Instrument: "die Person, die {} spielt"

category Blume: Astern, Dahlien, Geranien, Lilien, Lupinen, Narzissen, Nelken, Orchideen, Rosen,
  Sonnenblumen, Tulpen, Veilchen
phrase Blume: "die Person, die {} züchtet", denial "züchtet keine {}"

category Fahrzeug: Cabrio, Fahrrad, Geländewagen, Kleinbus, Kombi, Lastwagen, Limousine, Motorrad,
  Roller, Tandem, Traktor, Wohnmobil
phrase Fahrzeug: "die Person, die einen {} besitzt", feminine "Limousine",
  neuter "Cabrio, Fahrrad, Motorrad, Tandem, Wohnmobil"

category Heimatland: Ägypten, Brasilien, Finnland, Ghana, Indien, Japan, Kanada, Kenia, Mexiko,
  Norwegen, Peru, Spanien
phrase Heimatland: "die Person aus {}"

category Sportart: Badminton, Basketball, Billard, Fußball, Golf, Handball, Hockey, Polo, Rugby,
  Squash, Tennis, Volleyball
phrase Sportart: "die Person, die {} spielt"

category Frühstück: Brezeln, Brötchen, Croissants, Haferbrei, Joghurt, Müsli, Obst, Pfannkuchen,
  Quark, Rührei, Toast, Waffeln
phrase Frühstück: "die Person, die {} isst", denial "isst keinen {}", noun "das Frühstück",
  neuter "Müsli, Obst, Rührei", plural "Brezeln, Brötchen, Croissants, Pfannkuchen, Waffeln"

category Sammlung: Briefmarken, Comics, Fossilien, Knöpfe, Landkarten, Münzen, Murmeln, Muscheln,
  Postkarten, Schallplatten, Teekannen, Uhren
phrase Sammlung: "die Person, die {} sammelt", denial "sammelt keine {}"

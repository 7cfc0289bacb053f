language de
puzzle "{Der Flohmarkt|Trödel und Schätze|Ein guter Fang|Samstag auf dem Markt}"
story "{Am Samstag ist Flohmarkt, und niemand geht mit leeren Händen heim.|Auf dem Trödelmarkt herrscht seit dem Morgen Gedränge.} {Leider sind die Quittungen durcheinandergeraten.|Am Abend stimmt die Kasse, aber das Kassenbuch ist verschwunden.} Wer zahlt wie viel?"

category Preis: 10 Euro, 15 Euro, 20 Euro, 25 Euro, 30 Euro, 35 Euro, 40 Euro, 45 Euro, 50 Euro,
  55 Euro, 60 Euro, 65 Euro
phrase Preis: "die Person, die {} zahlt"

category Name: Ada, Bruno, Carla, Dirk, Elke, Florian, Gisela, Hasan, Inga, Jakob, Kira, Leon
phrase Name: "{}"

category Fundstück: Globus, Kompass, Lampe, Radio, Schachbrett, Schreibmaschine, Spiegel, Teekanne,
  Teppich, Vase, Vogelkäfig, Wanduhr
phrase Fundstück: "die Person, die den {} kauft",
  feminine "Lampe, Schreibmaschine, Teekanne, Vase, Wanduhr", neuter "Radio, Schachbrett"

category Stand: Albers, Dorn, Fink, Hahn, Jung, Lenz, Berg, Celik, Ebert, Graf, Imhof, Kurz
phrase Stand: "die Person, die am Stand von {} feilscht", noun "der Stand"

category Heimatstadt: Aachen, Basel, Bremen, Dresden, Erfurt, Graz, Kiel, Linz, Mainz, Passau,
  Trier, Ulm
phrase Heimatstadt: "die Person aus {}"

category Anlass: Abitur, Einzug, Geburtstag, Hochzeit, Jubiläum, Muttertag, Namenstag, Richtfest,
  Ruhestand, Taufe, Vatertag, Verlobung
phrase Anlass: "die Person, die ein Geschenk zu dem {} sucht",
  feminine "Hochzeit, Taufe, Verlobung", neuter "Abitur, Jubiläum, Richtfest"

category Tasche: blau, braun, bunt, gelb, gepunktet, gestreift, grau, grün, kariert, rot, schwarz,
  weiß
phrase Tasche: "die Person, die die {}e Tasche trägt"

category Imbiss: Bratwurst, Brezel, Burger, Crêpe, Döner, Fischbrötchen, Frikadelle, Pizza, Salat,
  Schnitzel, Suppe, Waffel
phrase Imbiss: "die Person, die einen {} isst",
  feminine "Bratwurst, Brezel, Frikadelle, Pizza, Suppe, Waffel", neuter "Fischbrötchen, Schnitzel"

category Verkehrsmittel: Auto, Bus, Fähre, Fahrrad, Kanu, Motorrad, Roller, Skateboard, Straßenbahn,
  Taxi, U-Bahn, Zug
phrase Verkehrsmittel: "die Person, die mit dem {} kommt", feminine "Fähre, Straßenbahn, U-Bahn",
  neuter "Auto, Fahrrad, Kanu, Motorrad, Skateboard, Taxi"

category Arbeitsplatz: Apotheke, Bäckerei, Bank, Brauerei, Druckerei, Hotel, Kino, Labor, Rathaus,
  Schule, Theater, Zoo
phrase Arbeitsplatz: "die Person, die in dem {} arbeitet",
  feminine "Apotheke, Bäckerei, Bank, Brauerei, Druckerei, Schule",
  neuter "Hotel, Kino, Labor, Rathaus, Theater"

category Sammlung: Briefmarken, Fächer, Fingerhüte, Flaschen, Löffel, Medaillen, Münzen, Plakate,
  Postkarten, Puppen, Schallplatten, Schlüssel
phrase Sammlung: "die Person, die {} sammelt", denial "sammelt keine {}"

category Verpackung: Filz, Folie, Jute, Krepppapier, Leinen, Packpapier, Pappe, Samt, Seide,
  Seidenpapier, Watte, Zeitungspapier
phrase Verpackung: "die Person, die {} verlangt", denial "verlangt keinen {}",
  noun "die Verpackung", feminine "Folie, Jute, Pappe, Seide, Watte",
  neuter "Krepppapier, Leinen, Packpapier, Seidenpapier, Zeitungspapier"

category Getränk: Apfelsaft, Cola, Eistee, Glühwein, Kaffee, Kakao, Limonade, Malzbier, Milch,
  Punsch, Tee, Wasser
phrase Getränk: "die Person, die {} trinkt", denial "trinkt keinen {}", noun "das Getränk",
  feminine "Cola, Limonade, Milch", neuter "Malzbier, Wasser"

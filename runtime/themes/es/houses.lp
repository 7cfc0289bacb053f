language es
puzzle "{La calle del Olmo|Buenos vecinos|Puerta con puerta|La fiesta del barrio|Recién llegados}"
story "{La nueva cartera todavía no conoce la calle.|Se acerca la fiesta del barrio y falta la lista de vecinos.|El viento se ha llevado los nombres de todos los buzones.} {Por suerte, en este barrio todo se comenta.|Habrá que arreglárselas con unas pocas notas.} ¿Quién vive en cada casa?"

positions casa: 1..12
phrase casa: verb "vive", row "la persona"

category nombre: Ana, Bruno, Carmen, Diego, Elena, Fernando, Gloria, Hugo, Inés, Javier, Lucía,
  Óscar
phrase nombre: "{}"

category fachada: amarilla, azul, blanca, gris, marrón, morada, naranja, negra, roja, rosa, turquesa,
  verde
phrase fachada: "la casa {}"

category mascota: canario, cebra, cobaya, conejo, gato, hámster, hurón, iguana, loro, perro, poni,
  tortuga
phrase mascota: "la persona que tiene un {}", feminine "cebra, cobaya, iguana, tortuga"

category bebida: agua, cacao, café, cerveza, gaseosa, horchata, leche, limonada, sidra, té, vino,
  zumo
phrase bebida: "la persona que bebe {}"

category lugar de trabajo: banco, biblioteca, escuela, farmacia, hospital, hotel, mercado, museo,
  panadería, puerto, taller, teatro
phrase lugar de trabajo: "la persona que trabaja en el {}", noun "el lugar de trabajo",
  feminine "biblioteca, escuela, farmacia, panadería"

category instrumento: acordeón, arpa, batería, clarinete, flauta, guitarra, oboe, piano, trompeta,
  tuba, violín, violonchelo
phrase instrumento: "la persona que toca el {}",
  feminine "batería, flauta, guitarra, trompeta, tuba"

category flor: amapolas, azucenas, claveles, dalias, geranios, girasoles, jazmines, lirios,
  margaritas, orquídeas, rosas, tulipanes
phrase flor: "la persona que cultiva {}"

category vehículo: bicicleta, camión, caravana, descapotable, furgoneta, limusina, microbús, moto,
  patinete, tándem, todoterreno, tractor
phrase vehículo: "la persona que conduce un {}",
  feminine "bicicleta, caravana, furgoneta, limusina, moto"

category país: Brasil, Canadá, Chile, Egipto, Finlandia, Ghana, Italia, Japón, Kenia, México,
  Noruega, Perú
phrase país: "la persona de {}"

category deporte: bádminton, baloncesto, balonmano, béisbol, fútbol, golf, hockey, pádel, polo,
  rugby, tenis, voleibol
phrase deporte: "la persona que juega al {}"

category desayuno: avena, bizcocho, cereales, churros, cruasanes, fruta, galletas, huevos,
  magdalenas, tortitas, tostadas, yogur
phrase desayuno: "la persona que desayuna {}"

category colección: botones, canicas, conchas, discos, fósiles, mapas, monedas, postales, relojes,
  sellos, tebeos, teteras
phrase colección: "la persona que colecciona {}"

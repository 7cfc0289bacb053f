language es
puzzle "{El rastro|Trastos y tesoros|Una buena compra|Domingo de mercadillo}"
story "{Es domingo de rastro y nadie vuelve a casa con las manos vacías.|El mercadillo de antigüedades está lleno desde primera hora.} {Por desgracia, se han mezclado todos los recibos.|La caja cuadra, pero el libro de ventas ha desaparecido.} ¿Cuánto paga cada cual?"

category precio: 10 euros, 15 euros, 20 euros, 25 euros, 30 euros, 35 euros, 40 euros, 45 euros,
  50 euros, 55 euros, 60 euros, 65 euros
phrase precio: "la persona que paga {}"

category nombre: Alba, Beatriz, Carlos, Daniel, Eva, Félix, Gema, Héctor, Irene, Jorge, Laura, Olga
phrase nombre: "{}"

category compra: abanico, baúl, brújula, colcha, espejo, gramófono, jarrón, jaula, lámpara, radio,
  reloj, tetera
phrase compra: "la persona que compra el {}",
  feminine "brújula, colcha, jaula, lámpara, radio, tetera"

category vendedor: don Abel, don Ciro, don Eloy, don Gil, don Iván, don Luis, doña Berta,
  doña Delia, doña Flora, doña Hilda, doña Juana, doña Marta
phrase vendedor: "la persona que regatea con {}"

category ciudad: Bilbao, Bogotá, Cádiz, Córdoba, Granada, Lima, Oviedo, Puebla, Quito, Rosario,
  Toledo, Valencia
phrase ciudad: "la persona de {}"

category destinatario: abuela, ahijado, cuñada, hermano, hija, madrina, nieto, padre, prima,
  sobrina, suegro, tío
phrase destinatario: "la persona que busca un regalo para su {}"

category bolsa: amarilla, azul, blanca, dorada, gris, marrón, morada, negra, plateada, roja, rosa,
  verde
phrase bolsa: "la persona que lleva la bolsa {}"

category almuerzo: arepa, bocadillo, burrito, empanada, ensalada, gofre, hamburguesa,
  perrito caliente, pizza, taco, tamal, tortilla
phrase almuerzo: "la persona que come un {}",
  feminine "arepa, empanada, ensalada, hamburguesa, pizza, tortilla"

category transporte: autobús, barco, bicicleta, canoa, coche, furgoneta, metro, moto, patinete,
  taxi, tranvía, tren
phrase transporte: "la persona que llega en {}"

category lugar de trabajo: banco, cine, clínica, escuela, fábrica, farmacia, hotel, imprenta,
  laboratorio, librería, museo, teatro
phrase lugar de trabajo: "la persona que trabaja en el {}", noun "el lugar de trabajo",
  feminine "clínica, escuela, fábrica, farmacia, imprenta, librería"

category colección: botellas, carteles, cucharas, dedales, discos, llaves, medallas, monedas,
  muñecas, plumas, postales, sellos
phrase colección: "la persona que colecciona {}"

category envoltorio: algodón, arpillera, cartón, celofán, corcho, fieltro, lino, papel, plástico,
  seda, terciopelo, tul
phrase envoltorio: "la persona que pide un envoltorio de {}"

category bebida: agua, café, chocolate, gaseosa, horchata, leche, limonada, mate, mosto, sidra, té,
  zumo
phrase bebida: "la persona que bebe {}"

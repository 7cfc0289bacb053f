language es
puzzle "{Fin de semana en la mansión|Los huéspedes de la condesa|La velada|Una noche en el palacete}"
story "{La condesa tiene huéspedes este fin de semana.|Una tormenta retiene a los huéspedes en la mansión.} {El mayordomo ha extraviado la lista de habitaciones.|El libro de visitas ha desaparecido sin dejar rastro.} Habrá que fiarse de lo que ha visto el servicio."

positions habitación: 1..12
phrase habitación: verb "se aloja", row "la persona"

category nombre: Amalia, Baltasar, Casilda, Damián, Elvira, Fermín, Genoveva, Horacio, Isabel,
  Jacinto, Leonor, Octavio
phrase nombre: "{}"

category especialidad: arqueología, astronomía, botánica, derecho, filosofía, física, geología,
  historia, latín, medicina, música, química
phrase especialidad: "la persona que enseña {}"

category accesorio: anillo, boina, broche, bufanda, capa, chaleco, chistera, collar, medallón,
  monóculo, pajarita, velo
phrase accesorio: "la persona que lleva un {}", feminine "boina, bufanda, capa, chistera, pajarita"

category bebida: anís, brandy, café, champán, chocolate, ginebra, jerez, limonada, oporto, ron, té,
  vermú
phrase bebida: "la persona que bebe {}"

category rincón favorito: biblioteca, bodega, capilla, cocina, despacho, desván, establo, galería,
  invernadero, jardín, salón, terraza
phrase rincón favorito: "la persona que frecuenta el {}",
  feminine "biblioteca, bodega, capilla, cocina, galería, terraza"

category pelo: blanco, canoso, caoba, castaño, cobrizo, dorado, liso, negro, ondulado, rizado,
  rojizo, rubio
phrase pelo: "la persona que tiene el pelo {}"

category juego: ajedrez, billar, bridge, chinchón, cróquet, dominó, golf, mus, parchís, póquer,
  tenis, tute
phrase juego: "la persona que juega al {}"

category ciudad: Ávila, Burgos, Cuenca, Cuzco, Granada, León, Mendoza, Oaxaca, Ronda, Segovia,
  Sevilla, Toledo
phrase ciudad: "la persona de {}"

category perro: beagle, bóxer, caniche, chihuahua, collie, dálmata, dogo, galgo, mastín, pequinés,
  podenco, sabueso
phrase perro: "la persona que tiene un {}"

category aroma: alcanfor, azahar, canela, cedro, cuero, jabón, lavanda, limón, menta, rosas, tabaco,
  vainilla
phrase aroma: "la persona que huele a {}"

category móvil: aburrimiento, ambición, amor, celos, codicia, curiosidad, despecho, envidia,
  lealtad, miedo, orgullo, venganza
phrase móvil: "la persona que actúa por {}"

category transporte: autobús, avioneta, barco, bicicleta, carruaje, dirigible, globo, limusina,
  moto, taxi, tranvía, tren
phrase transporte: "la persona que viaja en {}"

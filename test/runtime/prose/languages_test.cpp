// The expected sentences are model-written, as the translations are.
#include <gmock/gmock.h>

#include "test/runtime/prose/wording.h"
#include "test/support/program.h"

namespace cluec {
namespace {

using testing::HasSubstr;

TEST(German, HasCasesGendersAndWordOrder) {
  const std::string street = R"(language de
positions Haus: 1..3
category Name: Anna, Ben, Cem
category Tier: Hund, Katze, Pony
category Arbeitsplatz: Zoo, Schule, Hotel
category Preis: 5 Euro, 10 Euro, 15 Euro
phrase Tier: "der Gast, der einen {} hält", feminine "Katze", neuter "Pony"
phrase Arbeitsplatz: "der Gast, der in dem {} arbeitet", feminine "Schule", neuter "Hotel"
phrase Preis: "der Gast, der {} zahlt"
)";
  expect_wording(street, {{"Anna is Katze", "Anna hält eine Katze."},
                          {"Anna is not Hund", "Anna hält keinen Hund."},
                          {"Ben is Zoo", "Ben arbeitet im Zoo."},
                          {"Ben is Schule", "Ben arbeitet in der Schule."},
                          {"Pony is_adjacent_to Hund",
                           "Der Gast, der ein Pony hält, ist direkt neben dem Gast, der einen Hund hält."},
                          {"if Anna is Hund then Ben is Hotel",
                           "Wenn Anna einen Hund hält, dann arbeitet Ben im Hotel."},
                          {"Preis of Anna = Preis of Ben + 5", "Anna zahlt genau 5 Euro mehr als Ben."},
                          {"ask Name of Pony", "Wer hält ein Pony?"}});
  EXPECT_THAT(puzzle_text(puzzle_from(street)), HasSubstr("Es gibt drei Häuser in einer Reihe"));
}

TEST(German, KnightsSpeakInThePlural) {
  expect_wording(
      "language de\nset Insulaner: Ada, Bo\nflag honest(Insulaner)\nphrase honest: \"{} ist ein Schurke\"\n",
      {{"Ada says count(p in Insulaner: honest(p)) = 2", "Ada sagt: „Genau zwei von uns sind Schurken.“"}});
}

TEST(German, AFileWithGermanPhrasesNeedsNoLanguageLine) {
  const Sandbox sandbox;
  const std::string file = sandbox.write("strasse.lp", R"(positions Haus: 1..2
category Getränk: Tee, Milch
phrase Getränk: "die Person, die {} trinkt"
Tee is Haus 1
)");
  EXPECT_THAT(sandbox.cluec({"render", "--format", "text", file}).out, HasSubstr("Es gibt zwei Häuser"));
}

TEST(Spanish, HasGendersAndContractions) {
  const std::string street = R"(language es
positions casa: 1..3
category nombre: Ana, Inés, Óscar
category mascota: gato, tortuga, loro
category oficio: médico, pintor, sastre
phrase mascota: "la persona que tiene un {}", feminine "tortuga"
)";
  expect_wording(street, {{"Ana is tortuga", "Ana tiene una tortuga."},
                          {"Ana is not gato", "Ana no tiene un gato."},
                          {"Ana is_adjacent_to pintor", "Ana está al lado del pintor."},
                          {"Ana is neither gato nor loro", "Ana no tiene ni un gato ni un loro."},
                          {"Ana is_between Óscar and Inés",
                           "Ana está en algún lugar entre Óscar e Inés, en cualquier orden."},
                          {"ask nombre of loro", "¿Quién tiene un loro?"}});
  EXPECT_THAT(puzzle_text(puzzle_from(street)), HasSubstr("con una persona en cada una"));
}

TEST(Chinese, HasMeasureWordsAndItsOwnOrder) {
  const std::string street = R"(language zh
positions 房子: 1..3
category 姓名: 李明, 王伟, 张丽
category 宠物: 猫, 狗, 金鱼
category 帽子: 礼帽, 草帽, 棉帽
category 花费: 5元 = 5, 10元 = 10, 15元 = 15
phrase 宠物: "养{}的人"
phrase 花费: "付{}的人"
)";
  expect_wording(street, {{"李明 is not 猫", "李明不养猫。"},
                          {"李明 is not 草帽", "李明的帽子不是草帽。"},
                          {"狗 is not 草帽", "养狗的人的帽子不是草帽。"},
                          {"李明 is not 猫 and 王伟 is not 猫", "李明和王伟都不养猫。"},
                          {"花费 of 李明 = 花费 of 狗 + 5", "李明比养狗的人多付5元。"},
                          {"distance(李明, 王伟) = 2", "李明和王伟之间正好隔着一栋房子。"},
                          {"ask 姓名 of 金鱼", "谁养金鱼？"}});
  EXPECT_THAT(puzzle_text(puzzle_from(street)), HasSubstr("三栋房子排成一排"));
}

}  // namespace
}  // namespace cluec

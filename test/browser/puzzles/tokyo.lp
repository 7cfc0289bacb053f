puzzle "旅行"

category 人: 太郎, 花子, Llanfairpwllgwyngyllgogerychwyrndrobwllllantysiliogogogoch
category 都市: 東京, 大阪, さっぽろ
category drink: tea, milk, Donaudampfschifffahrtsgesellschaftskapitänskaffee

太郎 is 東京 and 太郎 is tea
花子 is 大阪 and 花子 is milk

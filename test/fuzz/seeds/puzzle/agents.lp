set child: Ann, Bob, Cy
flag muddy(child)
define sure(c): c knows muddy(c)
every c in child: c sees each(d in child where d != c: muddy(d))
Ann says whether muddy(Bob) or muddy(Cy)
count(c in child: sure(c)) >= 1

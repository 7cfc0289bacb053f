" Other languages use .lp too, so this leaves a file alone if it has a type already.
autocmd BufRead,BufNewFile *.lp setfiletype cluec

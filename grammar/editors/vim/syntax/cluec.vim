" Vim syntax for cluec puzzles.
if exists('b:current_syntax')
  finish
endif

syntax case ignore
syntax iskeyword @,48-57,_,-,',192-255

syntax match cluecOperator /\k\@<!-\|[+*\/=<>≠≤≥×÷]\|!=\|\.\./
syntax match cluecNumber /\v[$€£¥]?<-?\d+%([.,:]\d+)*>\%?/
syntax match cluecLabel /\v^\s*\d+[.)]\ze\s/

" These are keywords only in their own place.
syntax match cluecDeclaration /\v^\s*\zs%(category|positions|circle|pool|set|cycle|group|phrase|given|define)>\ze[^#:]+:/
syntax match cluecDeclaration /\v^\s*\zs%(puzzle|story|setup|language|unknown|flag|candidates|ask|expect|repeat|end)>%(\s+is>)@!/
syntax match cluecKeyword /\v<%(from|step)\ze\s+["“0-9]/
syntax match cluecKeyword /\v<%(times|nothing)\ze\.?\s*%($|#)/
syntax match cluecKeyword /\v<%(every|some)\ze\s+\S+\s+in>/
syntax match cluecFunction /\v<%(abs|min|max|count|idx|distance|offset)\ze\s*\(/
syntax match cluecFunction /\v<%(sum|each|could|must|least|greatest)\ze\s*\(/

syntax match cluecKeyword /\v<%(not|and|or|xor|iff|if|then|either|neither|nor|of|by|in|as|mod|where)>/
syntax match cluecKnowledge /\v<%(says|sees|knows|know|knew|doesn['’]t|don['’]t|didn['’]t|that|whether)>/
syntax match cluecKnowledge /\v<%(does|do|did)\s+not\ze\s+know>/
syntax match cluecRelation /\v<%(is|are|is_associated|is_not_associated|is_one_of|all_different|is_used)>/
syntax match cluecRelation /\v<%(is_just_left_of|is_just_below|just_before|is_left_of|is_below|before)>/
syntax match cluecRelation /\v<%(is_just_right_of|is_just_above|just_after|is_right_of|is_above|after)>/
syntax match cluecRelation /\v<%(is_adjacent_to|is_not_adjacent_to|is_between|is_just_between|is_at_an_end|is_opposite)>/

syntax region cluecString start=/["“”„]/ skip=/\\./ end=/["“”„]/ oneline
syntax match cluecComment /\v\S@<!#\d@!.*/ contains=@Spell

highlight default link cluecOperator Operator
highlight default link cluecNumber Number
highlight default link cluecLabel Label
highlight default link cluecDeclaration Type
highlight default link cluecKeyword Keyword
highlight default link cluecFunction Function
highlight default link cluecKnowledge PreProc
highlight default link cluecRelation Special
highlight default link cluecString String
highlight default link cluecComment Comment

let b:current_syntax = 'cluec'

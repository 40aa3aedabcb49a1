# What a part of a compound answer means on any card.
rest_stands: |
  (i have |i've got )?no (opinion|preference|view|feeling)s? (on|about) (the rest|the others|anything else)
  (其[他余它]|别|剩下|剩余|下面|上面|后面|前面)的?(几[条项个]|地方|部分|内容)?[我都全也就先]{0,3}(不用?[动变改换]|别[动改]|照旧|保持(不变|原样)?|保留|没有?(啥|什么)?(意见|问题|毛病)|按(你|推荐)(说)?的?来?|听你的|随便|随你|你(来?定|看着办)|确认|同意|ok)了?
  (leave|keep) (the rest|the others|everything else)( (alone|as (it )?is|as they are|the same))? | (the )?(rest|others|everything else)( (is|are))? (as (it )?is|as they are|unchanged|the same|up to you|lovely|great|spot on)
  (otherwise|(other than|apart from) that),? (all good|good to go|happy|no complaints|spot on|great) | (and )?(then )?we're (good|done|set)( to go)?
the_remainder: |
  ^(其[他余它]|别(?=的)|剩[下余]|余下|另外(?=[的几两三四])|除此[之以]外)的?(那?[几两三四五][条项个样点]|地方|部分|内容|方面)?
  ^(all |keep |leave |happy with |fine with )?((the )?rest|the others|the other (ones|lines|bits|two|three|four|[234])|everything else|all else)( of (it|them|the \w{3,9}))?('s)? | ^(otherwise|(other than|apart from|aside from|besides) that) | otherwise$
left_alone: |
  [我都全也就先]{0,3}(留着|保留|不用?[动变改换管]|随[意便]|无所谓|照[旧常]|默认)了? | (can |all )?(stays?|stands?)( as (it is|they are|is))?
unmarked_rest: |
  \s(?=<rest_opener>)
rest_opener: |
  其[他余它] | 别的 | 剩下 | (and |but )?(the )?rest | (and |but )?everything else | otherwise | (other than|apart from) that | and we're
doubting_the_rest: |
  <hedge> | <disbelief> | (the|and|but|think|of|for|with|all|not|keep|leave|drop|remove|like|want)$
unmarked_yes: |
  (?<=[a-z])\s(?=[一-鿿]{2}) | (?<=^[好行对嗯])\s(?=[一-鿿]{2}) | (?<=[一-鿿]{2})\s(?=[a-z\d])
not_quite_approving: |
  最好 | 就好看 | would be | 'd be (nice|good|great|lovely|cool)
usual_yes: |
  looks great | looks good | looks fine | looks good to me | sounds good | sounds great | all good | go ahead | go for it | perfect | brilliant | excellent | happy with that | fine by me | thats fine | confirmed | approved
courtesy: |
  (i )?can't wait( to (see|try|use) it)? | wish me luck | (so |very |really )?excited | fingers crossed | looking forward to (it|this|that) | (much )?appreciated? ?(it)? | (many )?thanks( (so much|a lot|a million|again|for (your|the|all the) help))? | thank you( (so|very) much)? | you're (the expert|a star) | no offen[cs]e | if (possible|you can|that's ok|you don't mind)
  (辛苦|麻烦|费心|谢谢|多谢|感谢|拜托)[你您]?[了啦]? | 很?期待 | 比我[想写][的得]还?(周全|周到|全面|详细|好多?了?) | [你您](是|才是)(行家|内行|专家|专业的) | 我?[也又]?(不太?懂|看不懂)(这些|这个|技术)? | 我一个.{1,6}的?哪懂(这个|这些)?
sounds_required: |
  漏了 | 还[少差缺] | 必须 | 一定[要得] | 千万 | 务必 | 不[能许准得] | 不可以 | 不[想要用] | 别(?![人的]) | (?<![主不只重])要(?![是不么紧])(?=..) | (?<![记懒省免觉舍晓值难认])得(?=[能有要给让在看用留存]) | 需要 | 希望 | 最好 | 想(?=[要让看])
  must | (has|have|got) to | needs? (to|an?|it|the|them) | should(n't)? | never | can't have | (i|we)('d| would)? (also )?(like to|want|need) | (don't|do not) want | ^(and |also )?(say|use|put|add|show|keep) (?!it|that|the rest) ?\w{2,12} | make sure | no way | you('ve| have)? (missed|forgot|forgotten|left out)
left_as_it_was: |
  (就这样|那就|还是)?[全都就]{0,2}(不用?改|别改|不[动变换])了?吧?$ | (just )?leave (it|them|everything) (alone|as (it is|they are|is|it was))$ | no changes?$
wished_as_well: |
  (could|can) (it|they|we|you|i) also | 能不能[再也] | 可不可以[再也] | 还能不能
about_a_choice: |
  <any_position> | <line_reference> | <called_wrong> | <change_of_mind> | <breaking_off>
  以后再说 | 先?不[做要用]了? | (时间)?不急 | 钱好说 | 没关系 | 无所谓 | 这意思 | 都不是 | 再加一条 | 不懂 | 没[啥什]么?限制 | 没想(清楚|好|太细)
  can wait | no rush | for now | greek to me | means nothing | none | either | others? | rest | not | no | keep | leave | lol
wanted_instead: |
  我们?也?不?(想|要|希望|愿意) | (i|we) (don't |do not )?(want|need)(?! (that|this|it|the (last|first))\b)
unmarked_condition: |
  (as|so) long as | provid(ed|ing) | only if | unless | but | except | 只要 | 前提是 | 但是? | 不过
refusing_that: |
  [那这]可?(不行|不好|不可以|不成|哪行) | 不(想|要|能)[那这]样 | (don't|do not|wouldn't) want (that|this|it) | (that|this|it) (won't|wouldn't) (do|work) | can't have that | no (way|good)

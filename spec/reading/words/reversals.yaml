# Words that turn a choice around. A reading that they leave unchanged has not understood them.
taking_back: |
  (?<=..)([哦噢啊唉哎嗯呃]{1,2}(其实)?(不对|不行|(不是|不|别)(?![一-鿿]{0,1}[用要需]))|等[下等会一](儿|下)?(?=[,\s我那])|(?<![就是])算了|好吧|我怂了|当我没说|想了?想|那(还是|就?换|就?改)|(?<=,)不行|先别写|后来)
  (?<=[.,?!]\s)((oh|ah|hmm?|well|ok|or|um|er),? )?((sorry,? )?i meant?|no(?=,| (sorry|wait|who|i mean|forget|actually|scrap|keep|leave|make))|nah|wait|hang on|never mind|forget (it|that)|maybe not|so no)
  (?<=\s)((oh|hmm?|well) no|(so|or) no(?=,)|actually no|no wait|oh hang on|on second thoughts?) | (?<=\.\.)\s?(wait|although|no)
granting: |
  (?P<word>[一-鿿]{1,2})[是归](?P=word) | [听看](着|起来|上去)是?(挺|很|蛮|不错|省事|好) | 本来 | 原本 | (侄子?|儿子|女儿|[表堂]?[弟哥姐妹]|朋友|同事|老公|别人)(说|让我|叫我|建议)
  would be (nice|lovely|great|good|handy|fun) | is tempting | (sounds|looks|seems) (tempting|nice|great|lovely|fun) | was going to | (i'd|i would) normally | used to | keeps? going on about
and_yet: |
  (?<=[,\s])可(?![以能]) | 可是 | 可惜 | 但是? | 不过 | (?<=,)就是 | 后来 | 我看 | but | though | however
scorning: |
  哪(儿|里)?(有(?![些个])|能|会|够|来得及|记得住|行) | 谁(会|还|有空|愿意)|谁还?敢(?!用) | 那?可不行 | 不就(乱|白|没) | 不太?踏实 | 有点过了 | 掏不起 | 用不着 | 省省吧 | 难为 | 没(那个|啥|什么)?必要 | 够我买 | 还[得要](有人|自己)?(管|每月) | 容易超时 | 多?没劲 | 没兴趣 | 就悬 | 太吵 | 要花钱
  ^(and |but )?who (ever|would|wants|needs) | who's (got|going to|gonna) | a bit (much|steep|timid|nervous|over the top) | more (bother|trouble|hassle) than | would never (get|fly|work) | pass on | i doubt | the last thing | no chance | not keen | takes? forever | that's the problem | nothing too | nasty (bill|surprise) | mean nothing to me | if we only | needn't be
all_as_it_is: |
  (都|全都|啥都)?不用?[改换动]了? | 就(这样|这套|按你.{0,3}的来?)(挺好|吧)? | [照按听]你(写|列|说)?的来? | 这回听你的 | 还是留着吧? | 都对
  leave (it|them|everything|things)?( all)? ?(alone|as (it )?is|as they are)? | keep yours | fine as (it )?is | as listed | happy with what you've got
passing_up: |
  instead of | rather than | 而不是 | ^not (the|for)(?! (whole|first time))
changing_nothing: |
  <not_changing> | [照按]你(写|列|说)?的来 | (这回)?听你的 | leave (it|them|everything)( all)? (alone|as (it )?is|as they are) | keep yours
not_changing: |
  不[改换]了(就这[样套])?
kept_after_all: |
  (还是|那就)都?留着 | (so )?(it|that) stays | keep (it|them)( in)?
may_ask_for_change: |
  <contrast> | [要得需该改换加别] | 不用 | 不能 | 就挺好 | 最好 | 希望 | 想 | 必须 | must | should(n't)? | needs? | wants? | please | make | prefer | rather | instead | no | not | has to | have to | also | add | plus | [a-z]{1,9}'d like | only | just
unsaying: |
  (?<=[.,\n\s-])((actually|hmm?|oh|ok|no|maybe|wait|on second thoughts?),? ){1,3}((scrap|forget|drop|ditch)( about)?( the)?|not the) (?P<struck>[a-z]{3,14})
  (?<=[.,\n\s-])(actually|hmm?|on second thoughts?),? no (?!login|account|keep|need)(?P<denied>[a-z]{3,14})(?! (is|are)\b)
  (?<=[。,\n\s….])算了,?(?P<dropped>[一-鿿]{2,6}?)(不要|不用|不做)了?(?=[,。\s]|$)
  (?<=[。,\n\s….])(想了?想)?(?P<given_up>[一-鿿]{2,6}?)(还是)?(算了|拉倒)
  (?<=[。,\n\s….])[呃哦啊]?最后[这那]?一?[个条项](当我没说|算了|不要了)
resuming: |
  (?<=\s)(and )?(also )?add(?= ) | 另外 | 再加 | 还要
nothing_named: |
  <pronoun> | (这|那|另外|其他|别)的?[回次些个种样]? | [这那]?[几两三四五][个样项条] | [我你他她]们?的?
  mine | (our|your|their|her)s | his | (any|some|every)thing( \w{2,6}){0,2} | (the )?(rest|others?) | yet | really | now
offered_shyly: |
  (can|could) (we|i|it|you) | both | maybe | i (guess|think|suppose) | where('s| is| are) | 能 | 可以 | 行不 | [吧吗]$
so_it_stays: |
  so (it|that) stays
refusing_word: |
  <negator> | <dismissal> | <grievance> | <struck_first> | <struck_last>
not_knowing_how: |
  不会[用弄]
no_or_number: |
  no [1-8]$

# Lists of features, and choices among them (by_card/features.py, scope.py and their helpers).
unmarked_pause: |
  (?<=\d)\.(?=\s) | (?<=[\d一-鿿])\s(?=[一-鿿]{2}) | (?<=[一-鿿]{2})\s(?=\d[\d、,]{0,8}(?!\s?[个道次天])) | (?<=[一-鿿])~ | \s(?=(cos|coz|cuz|since|otherwise) ) | \s(?=but (i|we|it|i'd|we'd|it's|add|also|can|could|please|put|swap|change|make|bring|keep|drop|lose)\s)
unmarked_gap: |
  (?<=\d)\.(?=\s) | (?<=[一-鿿])~ | \s(?=(cos|coz|cuz) ) | \s(?=so (it (should|must|needs|has to)|(i|we)('d)? (need|want|like)) )
item_number: |
  (?<![^\s,;:。])(\d{1,2}[.)、](?!\d)|\(\d{1,2}\))

# What stands around the name of a feature.
wish_frame: |
  <opener> | <list_opener> | 哦?对了?(?=还|再) | though | 再就是 | 其次是? | 首先是? | 再有就是 | 再一个 | 差点忘了 | 忘了说 | 想了想 | 顺便 | 最好是? | 主要(?=[想要能得]) | 最(主要|重要|要紧)的?就?是 | 我?[就只还也]?(想要?|希望|需要)(?!法) | 我?[还也只]要(?!不|是) | 还得 | [要得](?=能|有|可以|支持) | 能不能 | 可不可以 | 能否 | 还?能够?(?![力量源耗不否]|.{1,3}能) | 可以(?!不) | 支持 | 有?个(?![人性别体])
  basically | mainly | mostly | just | really | ideally | maybe | then | thinking about it | (i )?(almost |nearly )?forgot( to (say|mention|add))?(?= (i|we|it) ) | one more thing | ((i|we)('d| would| do)? |it |it'll )(also |really |still |just |definitely |do ){0,2}(wants?|needs?|would like|(?<=d\s)like|(?<=also\s)like|love)( it)?( to)?( be able to| have(?= an? ))? | (wants?|needs?)( to(?! be )|(?= an? )) | it (also )?(should|must|can|could)( also)?(?! be\s| not| never)( have)? | (it'd|it would|would) be (nice|good|great|handy|lovely|cool|useful) (if it could|if it|to have|to|if) | (can|could) (it|you|we|i)( also| please){0,2}( have| get)? | be able to
wish_tail: |
  <item_closer> | 就(行|好|够|可以|成)[了啦]? | 的?功能 | 吗 | (would|'d) be (really )?(nice|good|great|handy|lovely|useful|brilliant)( too)? | if (possible|you can)
adding_frame: |
  (给我|帮我|[再还也就多]){0,3}(增加|添加|加上|补上|加(?![班密载速油购好入])|[添补](?=一?个)|来(?=一?个)|[差缺少]了?(?=一?个)|[缺少漏]了)(一?[个项条]|一下)? | 外加 | 把(?=.{1,16}[加放算补带][上进]) | (please )?(add(ing)?( in)?|include|throw in|chuck in|stick in)(?= ) | ((i|we)'d )?(put|throw|stick)(?= .{2,40} in$) | (what|how) about | (it's|you're|we're) missing
adding_tail: |
  (也|还是|都|给我|帮我|一起|一块){0,4}([加补带算]上|[加放算]进[去来]|要有|得有) | (is|are) missing | (?<!log\s)(?<!sign\s)(?<!check\s)in
adding_cue: |
  加(?![班密载速油购料]) | [添补]一?个 | 再来 | 还[要得想能差缺有需] | 也([要得想做带]|一起|一块) | 另外 | 顺便 | 最好 | 名额 | [放挪拿][进回] | add | adding | include | also | plus | too$ | as well | (throw|pop|put|chuck|stick|bring|move) (\w{1,14} ){0,5}(in|back) | (last|spare|fifth|extra) (spot|slot|place) | missing
wishing: |
  ^(我们?)?[就只还也]?(想|希望|需要|[要得](能|有|可以)|能|可以|支持) | ^((i|we|it)('d|'ll| would)? )?(do |really |still |just |definitely ){0,2}(needs?|wants?|would like|(?<=d\s)(like|love)|should|must)(?= ) | ^(can|could) (it|you|we|i) | would be (nice|good|great|handy|lovely|useful)
wanting_it: |
  (?<![主重只])要(?![是么]) | 得(?=[要有能做加上留]) | 必须 | [做留] | 少不了 | needs? | needed | wants? | must | essential | ha(s|ve) to | keep | stays? | in$
narrowing_it: |
  只 | 就[要做留]? | 先 | 够 | only | just | enough | to (start|begin) with | for now
polite_wish: |
  (能不能|可不可以|能否|能|可以)(再|帮我|给我|也|把|加|挪|放) | (can|could) (it|you|we|i)( also| please| just){0,2} (add|have|get|put|include|drop|swap|bring|move|take|lose) | (can|could) (it|you|we|i) also | (can|could) (it|you|we|i) .{1,60} (too|as well)

# Words beside the features.
list_remark: |
  (就|只有|只要)?[这那]?[一两三四五几俩仨]{1,2}(件事?|[个样条点项])(功能)?(就[行够好])?了? | (大概|差不多|暂时|目前|先|就|基本){1,3}[这那](些|样|么多)了? | 没了 | 没别的了? | (别|不用|不要)[搞弄做整]?得?(太|那么|这么|很)?(复杂|花哨|麻烦|花里胡哨)的?了? | 越简单越好 | 就这么简单 | 很?简单点?(就[行好])? | (别的|其[他它余]的?).{0,3}(不[用要需]|没|再说|无所谓|随便).{0,4} | 如下 | 第[一二三四五] | (first|second|third)(ly)?
  that's (about |pretty much |basically )?(it|all|everything|the lot)( really| for now| i need)? | nothing (too )?(fancy|else|more|complicated|clever) | (keep it |dead |pretty |very )?simple( as that| really)? | (one|two|three|four|a few|a couple of) things?( really| only)? | (haven't|not) thought .{1,30} | no (frills|bells and whistles) | in that order | (not|that's not|it's not) (essential|a must|vital|urgent|a big deal)
reason_opener: |
  <reason> | 省得 | 免得 | 不然 | 要不然 | 否则 | 这样就? | 估计 | 懒得 | 怕 | 主要是怕 | 我怕 | 为了 | 本来 | 以前 | 之前 | 上[次回] | 有一[次回] | 去年 | last (time|year) | 现在都?是 | 最烦 | 最头疼 | 这个?[才就]?是 | 这个?(最|很|咋|怎么) | cos | coz | cuz | otherwise | turns out | at the moment | right now | currently | shame | forgot about | that('s| is| was| would|'d|'ll| will| way) | it('s| is| was)(?= ) | there('s| is| are) no | (which|this) is
state_of_things: |
  ^(我们?|我.{1,2}|[他她]们?|店里|家里|公司|单位|学校|这边)(自己|都|也|已经|现在|本来|一直|平时|一般|就|只|又){0,3}(有(?!空|事|时)|没有?|不太?(会|懂|识)|是|年纪|眼[睛神]|记性|习惯|老是?|总是?) | 太.{1,4}了$ | 太(麻烦|累|乱|慢|烦|费) | [老总][是爱]?(忘|丢|漏|记不|搞错|算错|弄错) | (?<!那么)(?<!别太)(记不住|受不了|烦死|头疼|麻烦|费劲|不方便|不一样|忙不过来|看不清|来不及)[了的]?$ | 已经有 | 不(现实|好[按用找记]) | 最(重要|要紧|关键)$ | 有了$ | ^.{2,5}都是 | 容易(出?错|忘|丢|乱|漏) | ^(就|也)?(不用|不必|无需)(我|他|她|自己|再|每|一[个直]|手[动工写抄算]|老|总|来回|挨个|担心)(?!.{0,12}[就也]能)
  ^(i|we|they|he|she)('m|'re|'s|'ve| am| are| is| was| were| have| has| had| (already|only|always|never|usually|currently)| keep \w{2,12}ing| hate| don't| can't| cannot| do it| know| forget| lose)(?= ) | ^(my|our) \w{2,14}('s| is| are| has| have| can't| doesn't| don't| won't| always| never| keeps \w{2,12}ing) | ^(half|most|lots|none) (of )?(the|my|our|them) | (is|are) (a |such a )?(pain|nightmare|mess|hassle) | drives? me | anyway$
a_state: |
  [很太挺]..?$ | (?<![误温色时价])差$ | (?<![最多至])[多少慢贵乱难]$ | ^.{1,3}里.{0,4}[\d一两三四五六七八九十几][十百千万多]
needing: |
  <wishing> | (?<![主重只不需想])要(?![是么不用]).. | 得能 | (?<!t\s)(needs?|wants?|got) to | should | must | able to | (they|people|customers) have to
likened: |
  (basically|kinda|kind of|sort of|a bit|something|just|pretty much)( like)? (the|our|my|what) | ((basically|kinda|kind of|sort of|a bit|something|just) )?like (?=the|an? |\w{2,14} (app|does)) | [跟和].{1,12}(差不多|一样|似的)$ | 就?(像|类似).{1,12}(那样|那种|一样|似的)$
likened_but: |
  but | with | where | so | that | except
of_people: |
  们 | 肯定 | 我 | 咱 | 他 | 她 | 大家 | 都 | 不 | 没 | 太 | 多$ | 了$ | i | i'm | i'd | i'll | we | we'll | my | our | they | they'll | he | she | people | nobody | somebody | someone | everyone | half | most | some | it | it's | that | is | are | was | will | already | anyway | can't | don't | never
run_on_reason: |
  (?<=\w\s)(i|i'm|i've|i'll|we|we've|we'll|they|they're|they'll|he|he's|she|she's|it's|that's|anyway|as (i|we|it|they|it's|i'm|we're|they're)|or (it|the|i|we|else)\w{0,3}|so (i|we|they|it)|(the|our|my) \w{2,12} (is|are|does|has))(?=\s|$) | (?<=..)(我们?|他们|反正|估计|太(?=..)|不然|省得|免得)

question_put: |
  \? | [吗呢么]$ | 什么意思 | 啥意思 | 功能 | 一般 | 例子 | 怎么[写填] | ^(what|which|how|why) (do|does|should|would|kind|sort|else) | ^(is|are|do|does|can|could|should|would|will) (i|we|you|it|this|that|there)
said_to_us: |
  <to_us> | <cannot_say> | <interjection> | <about_the_speaker> | whatever (you|makes|works)

# How clauses make up one feature.
carries_on: |
  <dependent> | but (never|not|only) | 别.{1,3}$ | but (with|for|online|on|in) | some(?= (are|of|have)) | e\.?g | including | plus (the|their|its) | and (then|it|if) | it (then )?[a-z]{2,12}s(?= ) | 比如 | 例如 | 像是? | 包括 | 看看 | 它 | 告诉我 | 才 | 并 | .{1,12}那种$ | 再加上(?=.{0,8}(告诉|算|得出))
what_about_it: |
  (and )?(who|what|when|where|how|whether)('s)?(?= ) | 什么 | 哪[个年天里]
wish_resumed: |
  另外 | 还[要得想能有] | 再就是 | 就是 | 只要 | 主要 | 最好 | 哦对 | 对了 | 但是?(?=[要得能]) | just | also | plus | oh and | and (an?|also)(?= ) | but (i|we|it) (do|need|want|should|must)s?
insisted_on: |
  必须 | 一定要 | [要得]能 | 就行 | must | has to | needs to | should
short_name_or_deed: |
  [a-z-]{2,16}( (in|out|up|off))? | [一-鿿]{1,2}
to_that_end: |
  省得 | 免得
leads_on: |
  ^<condition> | (的时候|的话|之后|以后|完|(?<![计小按及准定课工])时)$ | ^(i|we|you) \w{2,8}$
listed_detail: |
  ((and|or) )?(?!an? )[a-z\d\x27-]{1,16}( [a-z\d\x27-]{1,16})? | ([a-z\d\x27-]{1,16} ){1,3}(and|or|etc)( .{1,80})?
next_deed: |
  (?<=\w\w)\sand\s(?=(<action>|let|tell|raise|warn|flag|give|put)\s(me|us|people|an?|the|which|who|what|how)\s)
next_ability: |
  、 | (?<=能..)(?<![谁不才就都也还可功只])(?=能..)
everyday_deed: |
  (?!with)<doing> | <action>s | [记看标排分出输画报打改加给建录测比提] | warn | flag | graph | chart | give | put | work out | explain | hear | know | help | go | turn | replace | type | tap | click | nag | quiz | alert | suggest

# Turning a thing down.
not_wanted_first: |
  (我们?|<for_now>|也|就|都|千万|可以|但){0,3}(不需要|不用|不要(?!求)|不想要|不做|不搞|不必|无需|用不[着上]|没必要|别(?=[搞做弄加整要带给放]))(给我)?(搞|做|弄|整|加|要|有|带|管)?(什么|啥|那些)?
  ((i|we|it|you|please|really|definitely|just) ){0,3}((don't|do not|doesn't|does not|won't|never) (really |even |ever )?(need|want|bother with|bother|care about|have to)( it)?( to)?( actually)?( (do|have|handle|be))?|(we'll|i'll) never need|no need (for|to)|not (bothered|fussed|interested|worried) (about|in|with)|nothing to do with|nothing (fancy |clever )?like|no(?! one| more| longer| matter| later| less|-| shows?| idea| double| duplicate| overlap| clash)|not(?! sure| just| only| too| really| that| essential))(?= )
not_wanted_last: |
  (?<!要)(什么的|啥的|之类的?|那些|这些|那个|这个|这块|功能|我们?|<for_now>|本来|就|也|都|倒是?|是|可以|还是|千万|真的?|完全|根本){0,5}((不需要|不用|不要|不想要|不做|不搞|不加|别做|别搞|用不[着上到]|没必要)(管|做|搞|弄|加|算|记)?(了|(?=$|[吧啊哈啦]|我|他|反正|估计))|([到等].{1,4}|以后|之后|后面|下一?版|二期|来得及|有空|回头)再(说|做|加|弄)|就算了|免了)
  (is|are) (already )?(handled|covered|done|sorted|dealt with) (elsewhere|already|separately) | <not_needed> | can wait | can come later | (i|we) (don't|do not) (need|want)$ | (i|we) can (do|live) without$
only_a_benefit: |
  ^(我|他|她|自己|再|每|一[个直]|手[动工写抄算]|老|总|太|那么|人|排队|等|跑|来回|挨个|担心|让) | 就(能|可以|行) | 也(能|可以|行) | 才 | 的时候 | 的话 | ^(anyone|anybody|people|to|too|it|them|that|this|any ?more|more|yet|now)\b | \b(should|can|must|when|if|until|unless|after|before)\b
vague_rest: |
  (or|and) (any(thing)?|all|other|stuff) (of that|like that|else|that).{0,12} | or anything | (什么的|啥的?|之类的?|那些|这些|本来) | (for )?now | though | (stuff|side|bit)
not_to_happen: |
  (i|we) (don't|do not|never) want (anyone|anybody|people|it|them) \w{2,14} | (别|不要)让(?=..)
then_more: |
  and (add|put|keep|include|bring|give|have) | 再加 | 加上(?=..) | 加一?个 | 另外 | 其[他它余] | 别的 | 剩下
must_never: |
  (it |and )?(should|must|can)( never|n't| not) | never(?= \w{3,12} )
struck_first: |
  <not_wanted_first> | 除了 | 除开 | (以后|下一?版|二期)再[加做弄] | 去掉 | 删掉 | 砍掉 | 拿掉 | 别让? | except( for)? | apart from | other than | bar | minus | without | (?:(?<=all\s)|(?<=thing\s))but | drop | skip | remove | scrap | ditch | lose | bin(?= (the|\d)) | cut( out)? | axe | kill | forget( about)? | delete | park | get rid of | (take|leave) (out|off) | hold off on | don't (do|offer|use|sell)
struck_last: |
  <not_wanted_last> | (<for_now>|就|也|都|可以){0,3}(去掉|去了|删[掉了]|砍[掉了]|拿掉|划掉|不急|算了|除外|缓一?缓|放一?放|不用?.{1,2}了$|(?<=先)不.{1,2}$|不想) | can go | (for |until |till? )?later( on)?$ | (is|are) (pointless|useless|overkill|out)
struck_around: |
  (take|leave|cut|keep|cross) (?P<thing>.{1,40}?) (out|off|for later|till? later)( for now| of it)?
save_for: |
  除了 | 除开 | except( for)? | apart from | other than | bar | but
all_kept: |
  ([以之]?外)?(其[他它余]的?|别的|剩下的)?(全部?|都){1,2}(要|做|留着?|保留|可以|行|选)了?
bare_but: |
  but(?= (the |number )?[\w-]{1,16}( [\w-]{1,16})?$)
someone_doing: |
  ^(people|customers|users|them|anyone|members) | 客人 | 顾客 | 用户 | 大家 | [他她]们 | 手动
not_that_one: |
  (就|先|这个|那个|所以){0,3}(不用|不要|不做|不需要|去掉|删掉)做?了? | (so )?((i|we) )?(don't (need|want)|drop|skip|lose|scrap|forget) (it|that)( one)? | (so )?(take|leave) (it|that) out | not needed
keep_it_after_all: |
  ((sorry|no|wait|actually|oops) ){0,3}(keep|leave) (it|that)( one)?( in)? | (不对|算了|说错了){0,2}(那个|这个)?还是(留着|保留)吧? | (那个|这个)(留着|保留)吧?
a_lack: |
  no (time|money|budget|room) (to|for) | (don't|do not) want (the |my |our |any )?([a-z]{2,12} ){1,2}(feeling|to feel|getting upset) | 没(时间|空|钱|精力)
a_proviso: |
  provided | providing | as long as | so long as | only if | on condition | 前提是? | 只要(?=.{0,20}就)
some_other_ones: |
  other
changing_it: |
  <adding_cue> | <struck_last> | 改 | 换 | keep | drop | remove | swap | instead | change
where_is_it: |
  (?P<zh>.{2,16}?)(那个|这个)?(怎么|咋)(没[了有]?|不见了) | (what happened to|where's|where is) (?P<en>.{2,40})
narrows_it: |
  to | for | of | from | on | in | by | with | that | when | if | 的 | 里
doing_it_oneself: |
  我们?自己 | 我们?手[写动工抄算] | myself | ourselves | by hand
doing_it_oneself_instead: |
  ^(i|we) (can|could|will|like|prefer|do)( \w{1,14}){1,6} (myself|ourselves|by hand)$
whether_to: |
  要不要 | 需不需要 | 用不用 | 做不做
objecting: |
  but | though | although | however | except | 但是? | 不过 | 只是 | 就是
far_off: |
  one day | some ?day | eventually | down the line | ^(将来|以后)
own_motive: |
  (want|need|have) to
wavering: |
  <undecided> | 如果 | 要是 | 要不要 | 可能 | if | unless | might
something_new: |
  (an?|some|somewhere|something)(?= )
one_more: |
  (oh )?(and|plus|also)(?= ) | 另外 | 还有 | 对了 | 最好 | 顺便
also_needed: |
  还[要得想] | 也[要得想]能? | also | as well
firm_rule: |
  必须 | 一定[要得] | 务必 | 不[许准] | 只能 | 最多 | must | (has|needs) to | should
changed_for: |
  把?(?P<old_zh>.{0,20}?)[换改][成为做](?P<new_zh>.{1,30}) | (swap|replace|switch|change|trade)( out)? (?P<old_en>.{1,40}?) (for|with|to) (?P<new_en>.{1,60}) | (?P<new_first>.{1,60}?) (instead of|rather than|in place of) (?P<old_last>.{1,40}) | (make )?(?P<old_set>the .{1,30}?) (should be )?(?P<new_set><bare_figure>( ?[a-z]{1,8})?)

# Pointing at what the card shows.
list_joint: |
  [、+&] | 和 | 跟 | 以及 | 还有 | (?<=.)(?<![再还也外增添多我])(?=再加|外加|加上.{2}|另外|还要|还想) | and | plus | or | along with | as well as
spare_place: |
  (最后)?一个名额 | (last|spare|fifth|extra) (spot|slot|place) | as the (fifth|last)( one)? | first version | 第一版
actually_no: |
  actually,? no(?= (keep|add|i|we|put|let's) )
arguing_back: |
  how (else|would|do|can) | who (would|wants|needs) | why (would|bother) | what's the point | 不然 | 要不 | 咋 | 怎么 | 哪 | 谁
bare_figure: |
  \d{1,4} | [两二三四五六七八九十]{1,3} | two | three | four | five | six | seven | eight | nine | ten | (mon|tues|wednes|thurs|fri|satur|sun)day
yes_first: |
  (yes|yeah|yep|yup|ok|okay|sure|fine|great|looks good|sounds good)(?= ) | (可以|好的|行|没问题|对)(?=再|还|不过|但|就|把) | (可以|好的?|行|嗯{1,3}|没问题|对)(?= )
none_fits: |
  都不(是|对|要|合适|需要|沾边) | 没一个 | none of (these|those|them|that) | not what i
title_comma: |
  ,
half_break: |
  [,、和与] | and | or
those_shown: |
  [这那](些|样)|上面的?|列的 | those | these | them | that | what('s| is) (there|listed) | (what )?you('ve)? (got|listed|have|picked)
naming_filler: |
  <choosing_filler> | <is_fine> | 外加 | [添补] | 另外 | 最好 | 带 | [子儿啥嘛啦诶哦呗那种东西但并才必须放挪拿进回去到里面刚剩] | 不过 | 还是 | 其实 | 确实 | 真的 | 特别 | 一定 | 一块 | 一[个下] | 想了想 | 第五[个项] | 不能少 | 少不了 | 能不能 | 吗
  but | and | include | adding | throw | chuck | stick | yep | yup | sure | still | actually | back | put | pop | bring | move | get | has | stays? | as | long | can | could | my | our | any | other | fifth | please | love | def | all | whole | version | list | page | up | anymore | more | about | thinking | then | plus | from | into
# Words of one list name the same thing.
kin_languages: |
  多?语[言种] | 双语 | (interface )?languages? | bilingual | multilingual | translations? | <a_language>
a_language: |
  中?英[文语] | [日韩法德俄维藏][文语] | 繁体 | spanish | french | german | welsh | polish | chinese | mandarin | arabic | portuguese | italian | urdu | hindi
kin_spreadsheet: |
  表格 | excel | spreadsheets? | csv
kin_phone_app: |
  (手机)? ?app | 手机版 | ((phone|mobile|iphone|android|proper|native) )?app | (phone|mobile) version
kin_undeleting: |
  回收站 | 恢复 | 找回 | 误删 | recycle bin | trash | undelete | undo | restore
kin_backup: |
  备份 | back[\s-]?ups?
kin_money: |
  收?钱 | 支付 | 付款 | 收款 | 费用 | money | pay(ing|ments?)? | paid | owes? | pric(e|es|ing) | costs?
kin_chart: |
  图表 | 曲线 | 图$ | charts? | graphs?
kin_account: |
  <like_login> | sign(ing)?[\s-]?ups? | (mak(e|ing) an )?accounts? | regist(er|ration)
kin_alert: |
  提醒 | 通知 | remind(ers?)? | alerts? | notifications? | warnings?
once_unneeded: |
  不(想?[用要去来]|需要)了[,\s]?(就|可以|能|再|随时)[一-鿿]{2}
described_by_a_lack: |
  with no
for_some_day: |
  (maybe|perhaps) .{1,40} (eventually|some ?day|down the line)
announcing_a_feature: |
  (我?[还想要再多]{0,4}|另外再?)(增加|添加|加上?|补|来)一?[个项](新|小)?功能[吧啊哈]?[,:、\s—]
  ((and|but|also|please|can you|could you) ){0,2}(add (an?|another|one( more)?)|one more|another)( new| extra| little)? feature( please)? ?[,:—–-]
kin_filter: |
  筛选 | filter(s|ing)?
any_feature: |
  (新|小|别的|其他)?功能 | ((an?|another|one more|new|extra|more) ){0,2}features?

# Typed answers to a card of rules or checks: which line is meant (aiming.py), what is to become of it
# (by_card/line_edits.py, splicing.py), and what else is said (by_card/reviews.py).
aim_noun: |
  [那这](一|[两三四几])?[条句行项个段块些点] | [那这](一?部分|半句|几个字) | (?<=.)的(规则|场景|规定|限制|测试) | (?<=\s)(ones?|lines?|bits?|rules?|checks?|sentence|part|scenarios?|tests?|things?|stuff|lot|business)
aim_part: |
  bit | part | thing | 部分 | 半句 | 几个字 | phrase | words
aim_several: |
  [两三四几][条句个项行] | [那这]些 | 都 | 全 | those | these | them | 下面的 | 第一[组块] | 整[个组块] | both | all | whole | everything | ones | lines | rules | checks | tests | bits | stuff | lot | ^f\d$
aim_count: |
  (?<![第\d])[两三四](?=[条句个项行]) | (?<=\s)(two|three|four)
aim_place: |
  (?P<end>最后|末尾|最[下底][面下边]?|倒数(?=第)|(last|final|bottom)(?! (\d|time|week|month|year|update|name|day)))(面?的?那?一?[条个行句项]|那?(?P<ends>[两三四2-4])[条个行句项]|第(?P<back>[一二三1-3])[条个行句项]| (?P<lasts>two|three|four)| (one|line|check|rule|bit|test|sentence|point)s?|$)
  (前|头|(first|top) )(?P<firsts>[两三四2-4](?=[条个行句项])|two|three|four)([条个行句项]| ones)?
  第 ?(?P<nth>[一二三四五六七八九十]|\d{1,2}) ?[条个行句项点] | (?P<word>first|second|third|fourth|fifth|sixth|seventh|eighth|\d(?=st|nd|rd|th))(st|nd|rd|th)?( (one|line|check|rule|test|point|bullet)|$) | (line|rule|check|number) #?(?P<number>\d{1,2})
aim_group: |
  f(?P<feature>\d{1,2}) | (?P<general>通用规则|whole product|general rules?) | (?P<leading>first (lot|group|section)|第一[组块])
aim_under: |
  under | section | 下面 | 底下 | 里面?的? | 那[组块]
aim_section: |
  (下面|底下)的.?$ | (everything|all) under
aim_and: |
  \sand\s | [和、] | 还有 | 以及
aim_filler: |
  <aim_noun> | <pointing_filler> | [呢么嘛让再还要得会是在有被] | 什么 | 东西 | 跟 | [有相]关 | related | 这种 | any(thing)? | all | both | me | us | those | these | from | at | as | by | or | so | do | does | have | has | there | being | which | what | really | even | under | i'm | it's | see | want | need | let | lol

order_break: |
  (?<=line|rule|\sone|\sbit)\s(?=and (?!.{1,40}\s(ones?|lines?|rules?|bit)\b)) | (?<=[一-鿿\d])(?=并且|同时还) | \s(?=and [a-z\s]{2,24}\d) | \s(?=so (just |please |you can )?(<striking>|the \w|make|change)) | \s(?=(and|plus) (also|make|change|swap|add|drop|remove|strike|delete|scrap|ditch|take out|lose|get rid|within)\b) | (?<=[一-鿿\d])(?=再把|然后把|顺便)
  (?<=\w)\s(?=(skip|bin|drop|remove|delete|scrap|ditch|strike|lose|cut) (that|this|those)( ones?| line)?\W{0,2}$)
  (?<=page|days|list|irst)\s(?=just\s) | (?<=s)\s(?=it'?s \w{2,12}$)
order_second: |
  <order_break> | \s(?=and [a-z\s]{2,32}\s(should|must|needs?)\s)
order_opener_any: |
  <opener> | <request> | ok(ay)? | yeah | no(?= (i|we|it|they|the)\b) | 就是 | 只是 | 那就 | 你(?=把|帮) | maybe | you can | (i|we)('d)?(?= (<striking>))
order_strike: |
  delete | remove | strike( out)? | drop | cut( out)? | cross (out|off) | scrap | scratch | ditch | lose | kill | bin | axe | skip | forget( about)? | get rid of | take (out|off|away) | leave out | (take|cross|leave)(?=.{1,50} (out|off)$) | 删[掉除了去]? | 去掉 | 划[掉了去] | 拿掉 | 砍掉
order_needless: |
  (i |we )?(really )?(don't|do not|won't) (really )?(need|want|care about)(?! to\b) | no need for | 不需要 | 不要(?=.{1,16}<aim_noun>) | 用不[上着]
order_struck: |
  (也|都|全|就|可以|能不能|给我?|直接|先){0,4}(删[掉除了去]?|去[掉了]|划[掉了去]|拿掉|砍[掉了]|取消掉|不要|不需要|不用(测试?|试|管|要|做|写)?|没必要|没啥?用|用不[上着到](测试?|试)?|是?多余的?|不适用|不相[关干]|([跟和与].{1,8})?(没有?关系?|无关))了?(就[行好]了?|算了)?
  can (go|come out) | (has|needs) to go | <not_needed> | (is|are) (pointless|irrelevant|useless|not relevant) | (isn't|aren't) relevant( here)? | (doesn't|don't|does not) (apply|matter)( (to|for) (me|us)| here)? | out | off
order_faulted: |
  (也|都|可|肯定|有点|写得?)?(不对|不行|不好|错了|反了|不合适|不合理|有问题|[要得]改(一?下)?|改一?下|改改|莫名其妙|是什么鬼|太.{1,6}|[跟和].{1,8}有(啥|什么)关系)[了的呀啊]? | ((is|are|'s) )?(all |just |totally )?(wrong|not right|no good|backwards|silly|a problem|too \w{2,12}) | (won't|doesn't|don't) (work|do|make sense)( for (me|us))? | makes no sense | needs (changing|to change) | (?<=one\s|ine\s|ule\s)no
order_disliked: |
  (i |we )?(don't|do not) (like|agree with) | not (keen on|happy with) | no to | 不喜欢 | 不同意 | 除了
order_passed: |
  (is |are |looks? )?<is_fine> | 留着 | 保留 | can stay | stays
order_trial: |
  ^(an?|one|two|some|[一两][条个张笔])(?![a-z]) | should | and (it|see|check|the \w{2,12} (drops|goes|is|shows)) | 应该 | 之?后再?看
order_quoting: |
  says | where | about | [那这][条句]
order_spared: |
  <unchanged> | (不能|不要|别|不用)(删|划|去掉|动)[掉了除]? | (don't|do not) (strike|cut|touch) | ^keep | ^leave
order_timed: |
  after | when | once | if | older | every | 如果 | 超过 | 之后 | 以后 | 自动
order_recounting: |
  make | change | bump | raise | lower | increase | reduce
order_anaphor: |
  (that|this|those|these|it|them|both)( (ones?|lines?|rules?|bits?|checks?|tests?))?( (out|off|please|then|entirely|altogether))? | 把?([那这][一两几]?[条句行项个些]|它们?)
order_swap: |
  (把|将)?(?P<old>[^:]{0,40}?)(也|就|都|要|得|应该|能不能|可以|直接|给我)?(修?改(成|为|叫|用)|替?换(成|为))[: ]{0,2}(?P<new>.{1,160})
order_swap_en: |
  (change|swap|replace|switch|reword) (?P<old>.{1,60}?) (to say|to read|to|for|with)[: ]{1,2}(?P<new>.{1,160})
order_say: |
  (?P<old>.{0,60}?) ?((should|could|can)( it| that)? (just )?(say|read)|(make|have) it (say|read))[: ]{1,2}(?P<new>.{1,160})
order_should: |
  (?P<old>.{1,60}?(<aim_noun>|第.[条句行]|最后一[条句行]))( should( just)? be|应该是)[: ]{0,2}(?P<new>.{4,160})
order_example: |
  .{1,30}\b(like|such as|e\.g\.?)(?= ) | .{0,8}比如
order_all_over: |
  (everywhere|throughout|instead).{0,60}
order_refiguring: |
  <edit_verb> | 改 | 换 | 太 | 不够 | 不是 | make (it|that) | change | instead | rather | not | too | bump | raise | lower | increase | reduce | extend | should be
order_denial: |
  (?<![特区分类性级个告])别(?![人的处]) | 不要(?!求) | 不用 | 不需要 | 不必 | 不想 | 而不是 | 不是 | 不该 | 不应该 | 不能(?=让|每次) | (?<=it\s)can't | (don't|do not|shouldn't)( (need|want|have)( to)?)? | no need (to|for) | rather than | instead of | (?<!\bis\s)(?<!\bif\s)(?<![t]s\s)(?<!t.s\s)not( only| just)? | (?<![^,])(and |but |just )?no(?! (more|one|less|later)\b)
order_contrast: |
  而不是 | 不是 | rather than | instead of | not( only| just)?
order_allowing: |
  <permitting> | do (want|need) | 让 | 随时 | any ?time
order_even_so: |
  也[得要能]?(让|能|可以|允许) | 应该(允许|让) | should (still )?(be allowed|let)
order_barring: |
  不能 | 不可以? | 只能 | 只有 | 必填 | cannot | can't | never | only | required | refused
unit_statement: |
  ; ?
unit_segment: |
  [;,](?!\d) ?
unit_item: |
  [;,、](?!\d) ?(and |then |but |or )? | \s(and|with|or)\s | 以及 | [和并或](?=[^,;。]{2,7}([,;。]|$))
unit_predicate: |
  is | are | must | can | cannot | [a-z]{2,12}s (it|them|the|an?)
unit_leaning: |
  so | which | saying | 就 | 才 | 则
unit_setting: |
  when | if | after | before | while | with | without | once | .{1,20}[时后前]$

review_assent: |
  (yes|yeah|yep|yup|ok|okay)? ?(that's |it's |they're |looks? |all |the rules are |rules are )?(mostly|nearly|almost|pretty much|broadly|basically|more or less|close|not quite|not yet|not really)( (there|right|good|fine|ok|yes))? | (the )?rules (are |look )?<is_fine> | (otherwise|other than that) (yes|yeah|happy)
  (规则|场景|这些|上面的?|基本上?|大体上?|大致|总体|整体|看着|[都也挺还]){0,4}(<is_fine>|差不多|成|算) | 还?不(太够|够|算|全|完全) | 还差一?点 | (that's|thats) (it|all)( no more than that)? | 就这些 | 就这样
review_nothing_more: |
  (暂时|目前|我|也|先){0,3}没有?(啥|什么|别的|其他)?(要|可|好|需要)?(补充|加|改|填)的?了? | (空着?的|空格|空白的?|那些空)(地方)?[我就先都]{0,3}(不填|空着|留着|不写)了? | 先?就?这样 | 应该就这些了? | (leave|skip) the blanks( (empty|blank|for now)){0,2} | nothing (more |else )?to add | good enough( (for|to) [\w ]{2,20})? | (but )?ok(ay)? | (i )?(suppose|guess|reckon) so | (这些|上面的?)[都全]?(能?做到|过|通过|满足|实现|没问题)了?就?(算|可以|行).{0,3} | 下一步 | next | move on
review_except: |
  ((yes|yeah|yep|ok|okay|mostly|all|looks|that's|it's|they're|fine|good|right|great|correct),? ){1,3}(except( for| that)?|apart from|other than|but( not(?= the))?|as long as|provided)(?= )
review_lead: |
  (我想|我要|请|帮我)?(再|还[得要]?|另外)?(加|补充?|添|增加|差|少|缺|漏了?)上?(一[条点个项下]|[条个下])(规则|要求|场景|测试)?(?=[:, ]|$) | 再?(加|补)一条 | 还有一[条点个] | 就是(?=..) | 补充(?=[:, ])
  (please |can you |i'd )?add (in )?((an?|one|another)( more)? (rule|check|test|line|one)( that says| that| saying| where| for(?=:))?|that|this(?=:)|one(?=:)) | add(?=:) | (one more|another)( (one|thing|rule|check|test))?(?=[:,]|$| -) | (new|extra) (rule|check|test) | not until it passes this | (it|they) should be(?=:) | just add that | (test|check) (should be )?that
review_tail: |
  then (yes|yeah|i'm happy|ok|it's done)
review_demand: |
  [要得需]能? | 必须 | 应该 | 不能 | 不许 | 不准 | 只[能有给] | 才[能算] | 就[行好算够对] | 最[多少] | 至少 | 起码 | 默认 | 显示 | 自动 | 提[醒示] | 直接 | 随时 | 按(?![错到]) | 让 | 标[红黄出成] | 支持 | 允许 | 可以. | 也改 | 试[试一下]
  must | should(n't)? | needs? | ha(s|ve) to | ought | (i|we)('d)? (want|expect|like) | can(?!'|not| you) | shows? | let | only if | max(imum)? | at (most|least) | default | until | done when | never | always | ^(no|don't|only|just|add|make|keep|use|sort|put|send|flag|tap|allow|hide)\b | is (close )?enough
review_motive: |
  不然 | 否则 | 免得 | 省得 | 因为 | 毕竟 | 反正 | 总不能 | 太.{1,5} | 麻烦 | 有时候? | 哪[有够能坐] | 没必要 | 用不[上着] | 莫名其妙 | 又不是? | 我这 | 我们?只[有管是] | 我.{0,4}(还要|不|没) | because | since | cause | otherwise | too \w{3,12} | half the time | would be | (the )?(whole|entire) (idea|point) | (i|we) (don't|do not|won't|never|only|already) | (it|this|that) (isn't|is not|'s not) | (there are|there's) no
review_own_wish: |
  让我 | 必须 | 至少 | 起码 | [要得](能|一直|留|存|有|显示|按|让) | 应该 | 想(要|留|看) | must | should | (needs?|ha(s|ve)) to | (it|that) needs
review_trial: |
  试 | 测 | 就算 | 才算 | 就对 | 就行 | 应该 | 想看 | 要看 | 要显示 | should | expect | test | check | done when
review_keeping: |
  留 | 存 | 记住 | 能查 | keep | kept | remember | saved? | still (be )?there | store
review_comment: |
  ((yes|yeah|yep|yup|ok|okay|great|perfect) )?(that's|that is|that'd|that would|those are|these are|sounds|looks) .{3,40} | (这些|这样|写得|想得|比我|考虑得|列得)[^不没]{2,14} | [挺很蛮][^不没]{1,5}
review_yes: |
  yes | yeah | yep | yup
review_pleased: |
  <approving> | <praise> | working | covers? | everything | 细 | 全 | 好
review_scorn: |
  <arguing> | otherwise | what's the point | 干嘛 | 个啥 | 有啥用
review_record: |
  records? | history | 记录
review_later: |
  <about_the_speaker> | (以后|回头|到时候|用了|后面)再 | 不想看 | 懒得 | too (long|much) to read | details later | hardly anything
review_personal: |
  <review_motive> | 我 | i | we | my | our
review_feature: |
  功能 | features?
order_aside: |
  \s(or|so|because|just|please|it's)\s | 不然 | 了
review_no_record: |
  不保存任何 | no record of use
review_except_end: |
  except( for)? | apart from | other than | but not
review_arguing: |
  不然 | 否则 | 免得 | 省得 | 因为 | 总不能 | because | otherwise | or (i|we|they)
review_telling: |
  [我他她] | 大家 | 老人 | 没人 | i | i'm | i'll | we | we're | my | our | it's | that | they're | nobody | no one | people | some | most
review_lacking: |
  没有 | 不是 | 不一样 | (don't|doesn't) have
review_aside: |
  (i|we)('ll| will)? (need to|have to|gotta|should) (ask|go|run|think|talk|check with) | 我.{0,6}(再来|再看|先去) | <about_the_speaker> | <breaking_off> | 等我 | 回头再 | 你(是|们|觉得|帮) | 看不懂 | 看不太?明白 | are you | can you write | be right back | brb | ask my | 问问我? | 商量
review_withheld: |
  not (quite|yet|really) | nearly | almost | 不(太够|够|算|全|完全) | 还差
review_dismissal: |
  (<order_strike>|<order_needless>) ?<order_anaphor> | <order_anaphor> ?<order_struck>
review_asking: |
  [吗么]$ | ^(为什么|为啥|怎么|是不是|what(?!\s(matters|i|we|it|they)\b)|why|how(?!\s(i|we|it|they)\b)|do i|does|is (it|this|that)|should (i|we|it)) | <about_meaning>
review_request: |
  能不能 | 可不可以 | 能否 | (可以|能)(?=把|改|换|删|去掉) | (can|could|would) (you|we|it)

# Yes, no, steering and ways to name an option.
okay: |
  (好的?|好滴|好嘞|好哒|行|可以的?|嗯|恩|哦|成|中){1,3}了? | 没问题 | 没意见 | 没毛病 | 就这样 | 就这么[办定]了? | 就这个 | 就它了? | 这样就?(行|好|可以|挺好)了? | (挺|很|蛮)好的? | 不错 | 收到 | 同意
  (看起来|看着|听起来|都)(不错|可以|没问题|挺好的?|很好) | 继续 | 下一步 | 确认 | 确定
  (ok|okay|okey|k){1,2}的?了? | alright | all right | fine | good | great | perfect | cool | nice | lgtm | no problem | no objections? | go ahead | go on | continue | proceed | confirm(ed)? | agreed? | i agree
  (that |this |it |all |everything )?(sounds|looks|seems) (all )?(good|fine|great|right|ok|okay|correct|perfect)( to me)? | (that's|it's|this is|that is|all) (fine|good|great|ok|okay|perfect)( (by|with) me)?
  (that |this |it )?works( for me)? | (let's )?(do it|do that|go with (that|it|this)|go for it|go) | (ok|okay) (sure|fine|great|good) | fine by me | not bad | (yes|yep|yeah|ok) all good | ship it | good to go
  ok{2,4} | o{2,4}k | 阔以 | 妥了?
assent: |
  <okay>
agreement: |
  (是|对|要|有|需要|会|能|用){1,3}的?了? | 是这样的? | 就是这样 | 没错 | 正确 | (都|全|完全)(对|正确)的? | 说得对 | 当然了? | 必须的? | 必须[要有] | (当然|肯定|一定|确实|应该|绝对|大概|最好|还是)(要|是|需要|得|有|可以)的?了?
  肯定的? | 要有 | 得有 | 想要 | 我要 | 我需要 | 允许 | 接受 | 通过 | 批准 | 改 | 就这么改 | 确认(无误|修改|通过) | 不能没有 | 不能不要 | 没有不行 | 要[啊的](肯定|当然|必须)要 | 少不了 | 不是不行 | 有必要 | 很有必要 | 加上 | 无误
  (没有?|不)(什么|啥)?(需要|用|要)(修改|改|补充|调整)的?了? | 没有?(什么|啥)?(问题|意见|异议)了? | 可以继续 | 好的?(确认|继续|没问题|可以) | 对的?(没错|就是这样)
  y | ye[sahp]{1,4} | ya | yah | yup | aye | sure( thing)? | of course | absolutely | definitely | certainly | exactly | indeed | correct | right | true | affirmative | for sure | totally | why not | probably | obviously
  that's (right|correct|it) | (all|that is) (correct|right) | (yes|yeah|yep) (it|i|we|they) (does|do|is|should|will|can) | (it|i|we|they) (does|do|should) | i think so | i guess so | (i|we) (do |definitely |really )?(need|want) (it|that) | no doubt | can't do without (it|that) | needed | required
  approved? | accept(ed)? | apply( it)? | change it | do | please do | make the change | no changes?( needed)? | nothing to change | spot on | (yes|yeah|yep) (sure|definitely|of course|exactly|correct|confirm|that's right|go ahead|do it)
refusal: |
  (不是|不需要|不必|不好|不可以|不能|不会|不想要?|没|否|别|无|无需|免)的?了? | 不{1,4} | (不是){2,3} | (不要){1,3}的?了? | (不用){1,3}的?了? | (不行){1,3} | (不对){1,3} | (没有){1,3}的?了? | (不用|不需要|不要|没有)也(行|可以) | yeah no | nah no
  没有?这?个?必要了? | 用不[着上到] | 不太(对|需要|行|好) | 不是这样的? | 错了? | 不同意 | 不允许 | 不确认 | 拒绝 | 取消 | (要不)?算了 | 先?(别|不要)确认
  (暂时|暂|先|目前|现在|好像|才|应该|大概|完全|肯定|当然|真的?|绝对|并|我|都?还是|就|可以|这个){1,2}(不|不用|不要|不需要|没必要|没有|不是|不行|别|不做)了? | (先|暂时)?(不|别|不要)改了? | 保持(原样|不变|原来的) | 维持原样
  (n|no|nope|nah|nay){1,3} | no{2,5} | no need( for (it|that))? | no way | never | negative | none | not (really|now|yet|at all|needed|necessary|required|right|quite|correct|for now|right now|at the moment|exactly|ok|okay)
  (definitely|absolutely|probably|certainly|of course|rather|i'd rather|better|please do|guess) not | (i )?don't think so | (i |we )?(don't|do not) (need|want)( (it|that|to|this))? | (it|i|we|they) (doesn't|don't|shouldn't|won't|isn't)( need to)?
  don't | wrong | incorrect | (that's|it's) (wrong|not right|not needed|not necessary) | unnecessary | false | cancel( (it|that))? | decline | reject | never ?mind | (leave|keep) it( as (it )?(is|was))? | don't change (it|anything) | no for now
nothing_to_add: |
  (暂时|目前)?(没有|没|无)了? | none | no | nope
  (都|暂时|目前)?没(有|啥|什么)(限制|要求)?
gesture_yes: |
  [👍👌✅✔☑🆗]
gesture_no: |
  [👎❌✖🙅🚫]
label_yes: |
  是 | 要 | 需要 | 可以 | 允许 | 能 | 会 | 有 | yes | allow(ed)? | required
label_no: |
  不(?!限|超) | 否 | 无需 | 没有 | no(?! limit| more) | not | never | don't
praise: |
  不错 | 挺好 | 很好 | 满意 | 想要的 | 靠谱 | good | great | perfect | what i (want|meant|had in mind) | love

steer_recommended: |
  (我|这个|我也|我都|这个我)?也?(真的?|还|暂时|实在)?(不知道|不清楚|不太清楚|不确定|不太确定|不晓得|没想好|没想过|没概念|没主意|没想法|说不好|说不准|拿不准|想不到|想不出来?)(选哪个|怎么选|该选什么|选什么|哪个好|要什么(功能)?|有什么功能)?了?呢?
  (预算|时间|人数|地区)还?(没想好|没定|不确定|不知道) | (not sure|no idea) about the (budget|deadline|numbers)
  (我|这个)?(随便|随意|无所谓|都行|都可以|都好|都ok|哪个都(行|可以|好)|怎么都(行|可以)|怎样都(行|可以|好)|啥都行|什么都(行|可以)){1,2}(选|挑|来)?(一?个)?了?
  (就|都|这个)?(你|由你|让你)(来|帮我|替我|看着){0,2}(来|定|决定|选|挑|办|推荐|安排|做主|拿主意|说了算)(一?个|一下)?(就行|就好|好了)? | (帮|替)我(选|定|挑|决定)(一?个|一下)? | (就|都)?听你的 | 看你的? | 交给你了? | 随你 | 看着办
  (就|我)?(按|按照|用|选|要|照|走)?你?的?(推荐|建议|默认|说)的?(那个|方案|选项|答案)?(来|就行|就好|就可以|办|做)?了?
  (i )?(really |honestly )?(don't|do not) (really )?(know|care|mind)( yet| which)? | i'm (fine|ok|good|happy) with (whatever|anything|either|any)( one)? | idk | dunno | no (idea|clue|preference|opinion) | (i have|i've got) no (idea|clue|preference) | (i'm |i am )?(not (really |too )?sure|unsure|undecided|easy)( yet)?
  (i )?haven't (decided|thought about (it|that))( yet)? | whatever( works| is (best|easiest))? | whichever( is (best|easiest))? | (either|any|anything)( one| way)?( is fine| works| will do| goes| is ok)? | (it )?doesn't (really )?matter( to me)?
  (you|u) (can )?(decide|choose|pick|tell me)( one| for me)? | (pick|choose|decide)( one)? for me | (it's )?up to you | your (call|choice|pick) | surprise me | i trust you | i'll leave (it|that) to you | dealer's choice
  (i'll |let's |just ){0,2}(go with |use |take |do |follow |pick )?((the |your )?(recommend(ed|ation)|suggest(ed|ion)|default)( one| option| answer)?|(whatever|what|whichever) you (think|recommend|suggest|say|want|like|prefer)( is best| best)?)( is fine)?
  (我)?(不懂|不会选|不太懂)(这些|这个|技术) | 你(觉得|认为)(哪个|怎么|怎样)(好|合适)就(哪个|怎么|怎样|选哪个|用哪个)来? | 你说(了算|啥就是啥|哪个就哪个|怎么[做办来]就怎么[做办来]) | 你是专家 | 我?(相信|信)你 | 你(看|觉得)(行|可以|好|合适)就(行|好)
  you know (best|better) | you're the expert | (i'll )?(trust|defer to) (you|your (judge?ment|call|pick)) | (just )?(do|pick|choose|go with|use) (what's|whatever's|whatever is|what is) (best|recommended|easiest|normal|standard) | whatever's (best|easiest|recommended) | (just )?pick (one|something)
  你说(行|好|可以)就(行|好|可以) | (哪个|怎么)(便宜|省事|简单|好|合适)就?(用|选|来)(哪个|怎么来)? | whichever is (cheaper|cheapest|easier|simpler|better)
  .{0,6}(交给|听|随)你(来|的)?(定|决定|拿主意|做主|安排)? | (暂时|目前|还)?没(有|啥|什么)?(想法|定|概念)下?来?了?
  (dunno|idk|no idea|no clue) yet | (do|pick|use|go with) (whichever|whatever|what) you('d| would)? (suggest|recommend|pick|choose|do)
  你(说|看|觉得)呢
steer_skip: |
  (这个?|这题|这一?个问题)?(先|暂时|就)?(跳过|略过|跳|过|放一放|放着|不答|不回答|不想回答|不想说|不管|空着|不填|待定)(这个?|这题|这一?个问题|这一步)?了?
  (这个)?(以后|之后|回头|稍后|晚点|等会儿?|待会儿?|后面|到时候|下次)?再(说|定|看|想|聊|决定|考虑) | 下一个(问题)? | 下一题 | 换一?个问题 | 我再想想
  (let's |can we |just |i'll )?(skip|pass)( on)?( (it|this|that)( one| question| step)?)?( for now)? | (maybe |ask me |decide |i'll decide |let's decide )?later | next( one| question)? | (let's )?move on | tbd
  (let's |i'll )?(come back to|leave|do|decide) (it|this|that) (for )?later | (i'd )?rather not (say|answer) | prefer not to say
  (这个?|这题|这一?个问题|这一步)?我?(先|暂时)(不|别)(答|回答|选|说|定|管|填|考虑)(这个?|这题|它)?了? | 先?(放放|搁着|放一边|空着|往下走?)
  (can we |let's |i'll )?(come|get|circle) back to (it|this|that)( one)?( later)? | (let's )?(park|leave) (it|this|that)( one)? for now | not (now|yet),? (skip|next) | ask me (that )?(again )?later
  <consulting>
  none of your business | 这个?(问题)?不重要 | (that's|it's) not important | 不方便(说|回答|透露)
steer_enough: |
  (信息|这些|这样|问题|问得?)?(已经?|应该|都)?(足够|够|差不多)(多)?了 | 信息已?足够 | (不要|不用|别)再?问我?了 | 就这些了? | 就这么多 | 先这样 | 到此为止 | (直接)?(进入|去|到)下一个?阶段 | 没有?(别的|其他的?|更多)了
  (that's|that is|this is|that should be|you have|you've got) enough( info(rmation)?| questions| detail)?( for now| now)? | enough( info(rmation)?| questions| already| with the questions)? | no more questions | stop asking( me)?( questions)?
  that's (all|everything)( for now| i have)? | nothing (else|more) | (go to |move to |on to )?(the )?next stage | (i'm|we're) done
  我?不想再?(回?答|回答问题)了 | 问题?得?太多了 | 问够了 | (就)?问到这[里儿]?
  (i'm )?(done|tired of) (answering|with (the )?questions)( questions)? | too many questions | (that's )?plenty( of questions)? | stop( with)? the questions | you (have|know) enough( to go on)?
  问得?(已经)?够多了? | 就?到这[里儿]了?
steer_more: |
  (请|你|可以|能不能|我想让你)?(再|继续|接着)?多?问我?(几个|一些|一点|点|几句|细一?点|详细一?点|一下)(问题)? | (继续|接着|再)问 | 再来几个问题 | 问得再?(细|详细)一?点
  (can you |could you |you can )?ask( me)? (a few |some |a couple )?more( questions)? | (i want |i'd like )?(a few |some )?more questions | 还不够 | keep asking | dig deeper
  你?(可以)?再?多问我?(几个|一些|一?点|几道)(问题|细节)? | 还有(什么|啥)要问的(尽管|继续|接着)问 | 我?还?想再?(多聊|聊细|细化)(一?点|一下|聊)
  (keep|more) (going with the |the )?questions( coming)? | (go|dig|let's go) (into more detail|deeper) | ask( me)? (anything|whatever) else.{0,16}
  (还有.{0,6})?(接着|继续|尽管|随便)问
steer_finish: |
  (就|直接)?(剩下的?|后面的?|其余的?|其他的?)?(全部|全都|全|都)?(按|用|照)你?的?(推荐|默认|建议)的?来?(完成|做完|走完|结束|生成(文档)?|填完) | (剩下|后面|其余|其他)的?(全部|全都|都)?就?((按|用|照)你?的?(推荐|默认|建议)的?来?|你来?(定|决定|看着办)|听你的)
  (全部|全都)(按|用)(推荐|默认)的?来? | (直接|快点?|赶紧|马上)(帮我|给我)?(生成|出|写|给我)(文档|结果) | 生成文档 | 直接(生成|完成)
  (just )?(finish|complete|wrap)( it)?( up)?( (with|using) (the |your )?(recommendations?|defaults|recommended( options| answers)?))? | (just )?(generate|write|give me|make) the (spec|doc|document)( now| already)?
  (use|accept|take|go with) (the |your )?(recommendations?|defaults) for (the rest|everything( else)?) | accept all( the)? recommendations | (you )?(decide|fill in|do) the rest
  (就|你)?(直接|快点?|赶紧|马上|现在就)(帮我|给我|把){0,2}(生成|出|写|给|看)(最终的?|最后的?)?(文档|结果|方案|成品|稿) | (直接|赶紧|快点?)(结束|收尾|弄完|搞完) | 直接把(文档|结果)给我
  (just |let's |can you |can we ){0,2}((finish|wrap)( it| this| things)?( up| off)?( now)? and )?(generate|write|give me|show me|make|produce|send me|skip to|jump to|get to) (the|my) (final |finished )?(spec|doc|document|result|end|thing|output)( now| already)? | (just |let's |can we ){0,2}(finish|wrap) (it|this|things)( up| off)?( now| already)?
  (赶紧|快点?|直接)?把(文档|结果)(给我|发我|写出来) | 结束
  (just )?(finish( now)?( and)? )?write it (up|out)( now)? | finish now

pick_lead: |
  <opener> | 我们? | 就是? | 想要? | 要 | 选择? | 用 | 来 | 先 | 走 | 按照? | 做 | 只要? | 当然是? | 肯定是? | 应该是? | 主要是? | 是 | 比较 | 更?(倾向于?|喜欢|偏向) | 决定 | 答案是? | 保?留下? | 加上 | 好的? | 给 | 再加
  (i|we)('ll|'d| will| would)? | let's | lets | go(ing)? (with|for) | go | take | pick | choose | select | prefer | want | like | love | do | use | keep | just | only | maybe | 可能是? | 大概是? | the | an?(?= (?!and|plus)[a-z]{3}) | probably | definitely | mostly | mainly | ok(ay)? | yes | yeah
  it's | i'm | give me | make it | lean(ing)? towards? | vote for | stick with | for | both | say
  teh | ooh | 算是?
pick_tail: |
  <closer> | 就?(行|好|可以|够)了? | 即可 | 比较(好|合适|适合我?|靠谱) | 更(好|合适) | 最(好|合适) | 挺好的? | 不错 | 合适 | 一点儿? | 一些 | 点儿? | 的 | 那个 | 这个 | 那种 | 方案 | 选项 | 路线? | 情况 | 都?要 | 都?(勾上|留着|留下) | 都行 | 了 | 来 | 这[两三几]个 | 为主 | 应该 | 可能 | 大概 | 好像 | 就是了 | 吧?我想
  (?<=\s)ones? | option | plan | approach | way | route | choice | (is|are|sounds?|looks?|seems?|would be) (fine|good|best|great|right|ok|okay|better|enough) | works( best)? | best | most | better | will do | for me | to me | for now | it is | for sure | only | too
  (?<=\s)ones | probably | maybe | definitely | obviously | i reckon | all the way | (fits|suits)( me| us)?( best)?
  [那这]一?类
pick_break: |
  [,、/+&;] | 和 | 跟 | 与 | 及 | 以及 | 还有 | (?<![参添增追附])再?加上? | 外加 | 再来个? | and | plus | \n
pick_gap: |
  <pick_break> | \s | \. | (?<=.)(?=第)
place: |
  [1-9] | [a-h] | [一二三四五六七八] | one | two | three | four | five | six | seven | eight | first | second | third | fourth | fifth | sixth | seventh | eighth
position: |
  (第|选|选项|方案|options?|choices?|numbers?|items?|nos?\.|plan|#)? ?(?P<place><place>) ?(st|nd|rd|th)?((?<!^.)个|项|条|种|号|\))?
position_range: |
  (从|from |options |numbers )?第? ?(?P<start><place>)(st|nd|rd)? ?[个项条]? ?(-|–|~|一?直?到|至|(up |down )?to|through( to)?|thru|till) ?(the )?第? ?(?P<end><place>)(nd|rd|th)? ?[个项条]?
position_run: |
  [1-8]{2,8} | [a-h]{2,8} | [一二三四五六七八]{2,8}
few: |
  [2-8] | [两二三四五六七八] | two | three | four | five | six | seven
first_few: |
  (前面?|头|最?上面|first|top) ?(?P<count><few>|couple) ?[个项条种样]?
last_few: |
  (最?后面?|最?下面|last|bottom) ?(?P<count><few>) ?[个项条种样]?
last_option: |
  最后那?一?[个项条种]? | 最下面 | 倒数第一个? | last | final | bottom
second_last_option: |
  倒数第[二2][个项条]? | (second|next)[\s-](to[\s-])?last
middle_option: |
  中间 | middle( ground| of the road)?
former_option: |
  前者 | 前一个 | former
  [前上]面(那一?[个种]|的)?
latter_option: |
  后者 | 后一个 | latter
  [后下]面(那一?[个种]|的)?
all_options: |
  (我|这些|以上|上面的?|这几个|[三四五六3-6]个)?(全部|全都|全|都|所有)的?都?(要|选|做|需要|想要|保留|加上|有|是)了? | 全部 | 所有 | 全都
  (i want |i'll take |keep |select |do )?(all|everything)( of (them|these|those|it|the above)| three| four| five| the above)?
  (都|全|全部|全都)(给我)?(勾|选|加|来)上? | (i'll have |give me )?(the (whole )?lot|every (single )?one)
both_options: |
  (两|2|俩)个?都(要|选|做|是|有) | both( of them)?
all_except: |
  除了?(?P<a>.{1,40}?)(以外|之外|外)?,? ?(其他|其余|别|剩下)?的?(都|全都|全部|全)(要|选上?|做|行|可以|保留|需要|勾上?|留着|留下|加上)了?
  (全部|全都|都)(要|选),? ?(除了|就是不要|但不要)(?P<b>.{1,40})
  (?P<c>.{1,30}?)不要了?,? ?(其他|其余|别|剩下)的?(都|全都)?(要|保留) | 不要(?P<d>.{1,30}?),? ?(其他|其余|别|剩下)的?(都|全都)?(要|保留)
  (i want |keep |i'll take )?(all|everything)( of (them|these|those))?,? (but( not)?|except( for)?|apart from|other than|besides|minus) (?P<e>.{1,60})
  (我)?(不要|去掉)(?P<f>[^,]{1,20}),? ?(其他|其余|别|剩下)的?都(留着|留下|行|可以)
none_of_these: |
  (以上|这些|这几个|上面的?)?(全都|都)(不是|不对|不要|不行|不合适|不太对|不喜欢|不需要) | 其他的? | 其它 | 别的 | 还没想好 | none( of (these|them|those|the above))? | neither( of (these|them))? | something else | other | not decided( yet)?
  neither (of those|one)
# Other names for the options that always have the same id.
option_reduced: |
  降级 | 最?(简单|精简|小|轻量|省事) | 简化版? | 精简版 | simplest | smallest | minimal | reduced | (scaled|cut|stripped)[\s-](down|back)
option_conservative: |
  保守 | 最?稳(妥|健)? | conservative | safe(st|r)? | steady | cautious
option_ambitious: |
  激进 | 最?(大胆|完整|全) | ambitious | aggressive | bold(est)? | biggest
option_frontend: |
  (纯|仅|只有)前端 | front[\s-]?end( only)? | no back[\s-]?end | static
option_separate: |
  前后端(分离|分开)? | separate | (own|separate|custom) back[\s-]?end
option_baas: |
  (前端 ?[+加] ?)?baas | backend as a service | 云开发 | (前端 ?[+加] ?|front end ?[+&] ?)?(bass|bas|baas{2}|saas)
recommended_options: |
  你?(推荐|默认|建议)的?[那这]?([几些]|<few>)?[个项]? | (your |the )?(<few> )?(recommended|suggested|default|ticked)( <few>)?( ones| features)? | (your )?(recommendations|defaults)
  你?<starred>[那这]?([几些]|<few>)?[个项]? | (the |your )?(<few> )?((ones?|option) )?<starred>( <few>)?( ones| features| options)?
recommended_except: |
  (就|按|要|the |just ){0,2}(<recommended_options>)(就行|里面?)?,? ?(但是?|but )?(去掉|不要|除了|减去|minus|without|except( for)?|not|no|drop) ?(?P<but>.{1,40})
nothing_else: |
  (just|only) (those|these|that)( (two|three|four|five|ones))? | 就[这那]([两三四五几][个样项]|些)
  (别的|其他的?|其它的?|其余的?|剩下的)(都|就|先|暂时){0,3}(不用|不要|不需要|不做|算了|以后再说)了? | (the rest|everything else|the others) (can wait|later) | (skip|forget|don't need) the (rest|others) | that's it

# A pick within a longer sentence, and the cues of the options that recur.
pointer: |
  第 ?[1-8一二三四五六七八] ?[个种项类](?!月|星期|版本|人|用户|小时) | (选|选项|方案) ?[1-8a-h](?![\d.]| ?[个人天元块]) | 最后一[个种](?!月|人|名额|位)
  (first|second|third|fourth|last|1st|2nd|3rd) (one|option|choice) | (option|number|#) ?[1-8a-h](?!\d)
  [前后]者 | [前后上下]面那一?[个种] | the (former|latter) | (top|bottom|middle) (one|option)
objection: |
  太.{1,4}了 | 太[贵难慢多少大小复麻] | 不(好|行|对(?!外)|合适|喜欢|像) | 算了 | 除了(?!我) | 都不 | 但是? | 不过 | too \w{2,12} | wrong | bad | a (problem|mistake) | hate | except | but(?! me| myself) | neither | unlike
sense_alone: |
  ^(就|只有|只是|仅|只给|给)?是?我?(自己|本人|个人|一个人|我){1,3}在?(用|使用)?的?(而已)?$ | (^|,)(我|就|纯)?自(己)?用的?(而已)?$ | (^|,)就?只?有?我(自己|一个人){1,2}用?$
  (^|, )(it's |literally )?(just|only) (for )?(me|myself)$ | ^(nobody|no one) (but|except) (me|myself) | ^(me|myself)( only| alone)?(, ((nobody|no one) else|that's (it|all)))?$ | only (one|person) (using|who) | ^(for )?(my own|personal) use
  ^(就|只有?|只是|只给|仅)是?(我|本人|自己){1,2}(一个人?)?(在?用)?$ | ^(it's |it'll be |it is )?(just|only) (little old )?(me|myself)( really| using it| for now| on my own)?$ | ^i'm the only
  ^(就|只是)?我?自己[用看记]{1,2}的?(而已)?$ | ^除了我(自己)?就?没有?(别|其他)?人了? | ^me,? myself,? and i$ | ^(nobody|no one) (else|(apart from|other than|besides) me)
  (nobody|no one) but yours truly | ^(just |only )?(yours truly|muggins|moi)( here)?$ | ^(a )?(party|team|audience) of one | ^(就|只有)?(鄙人|本尊|在下|老子)(一个人?|自己)?$ | 光杆司令
  ^(me,? )?(on my own|by myself|all alone)$
  ^就我(自己|一个人){1,2}[记看用管][^和跟还、,]{0,5}$
sense_apart: |
  各[一-鿿]各的 | 各自 | 互不(相干|影响|干扰) | 自己[一-鿿]自己的 | (on their own|by themselves|individually|separately) | same (need|problem) | their own (copy|data|list)
  谁(都|需要谁)(能|可以)?用 | 各管各 | anyone who | each (person|one) (on|for|has)
  (每个?人|各人).{0,3}自己的? | their own thing | each (\w{2,8} ){0,2}their own
sense_circle: |
  ^(就是?)?(我们?[和跟]|我们?一?家|家里|全家|一家) | ^(几个|我的?)?(家人|同事|朋友|亲戚)们?([和跟、].{2,4})?(一起)?用?$ | ^(just )?me,? (and|&|plus)(?! no) | ^my \w{2,12} and (i|me)$ | ^(my|our) (whole )?(family|household|colleagues|coworkers|team)( and \w{1,10})?$
  ^(几个|一些|.{0,6}几个)(熟人|同事|朋友|家人) | 一块儿?用$ | ^(a few|some|a handful of) (colleagues|coworkers|friends|relatives)
  ^(就是?|主要是?|给)?(我们?|自己)?([和跟、]|还有)?我?(家里?人|一家|全家|爸妈|父母|老公|老婆|媳妇|老伴|亲戚|熟人) | 都认识 | 都是(一家人|自己人|熟人|家里人) | (互相|彼此)认识 | knows? (each other|one another) | (people|folks|neighbou?rs)( \w{2,6}){0,3} (i|we) know | ^(just |only )?(the |my |our )?(people|folks|neighbou?rs) (on|in) (our|my) | ^(just )?(my|our) (neighbou?rs|street|friends)
  ^(mostly |mainly |just )?(my |our )?(friends|family|relatives)( and (friends|family|neighbou?rs))?$
  街坊 | 邻居们 | 熟得很 | 都[很挺]?熟 | 认识的 | 熟[客人] | 老[顾客主]{2} | 一个(院|楼|班|单位|办公室|村|群)儿?里?的 | (everyone|everybody) knows (everyone|everybody) | (our|my) regulars | (close|tight)[\s-]knit | familiar faces | people (i|we) know
  ^(me|myself), (my|the|our) | ^我,(我?老[公婆伴]|家里?人|孩子)
  ^(the|my) (wife|husband|missus|hubby|kids) and
  (互相|彼此|都)认得 | 天天见面? | known (each other|one another) | 我们(单位|公司|店里?|班|队|村|小区|办公室)的?([那这][帮些群几]个?|几个) | (the|our|my) whole (household|family|gang|crew|team|club|office|class) | ^(just |only )?me ?(and|&|\+|plus) ?(my|our)
  ^(就是?)?我们.{1,3}的?同事们?$ | ^(just )?(my|our) (household|colleagues|coworkers|team)( at (work|the office))?$ | ^我自己[和跟]我
label_alone: |
  ^只有我 | ^only me
label_apart: |
  各用各的 | on their own
sense_public: |
  陌生人 | (谁也|互相?|都)不认识 | 网上(来|刷到|看到|找来)的 | 面向(大众|公众|所有人) | ^谁都(可以|能) | (total |complete )?strangers | general public | (don't|do not) know each other | ^any(one|body)( at all| online| on the internet)?$
label_public: |
  互不认识 | do not know each other
label_circle: |
  彼此认识 | (?<!not\s)know each other$ | who know each other
cue_reduced: |
  降级 | 核心 | 最?(简单|精简|基本|基础) | 最[小少] | 少做 | 做少 | 小一?点 | 砍 | core | bare | minim(al|um) | essentials? | basics? | simple(st)? | small(er|est)?(?! (?!is|as|plus)[a-z]{2,12}s\b) | reduced? | (scale|cut|strip|pare) (it )?(down|back)
  最?(要紧|重要|主要|关键|必要|必需)的 | 往后(放|排|挪) | 先(能用|跑起来|跑通) | 简化 | 缩[小减水] | 轻量 | (其[他余]|别|剩下)的?.{0,3}(以后|后面|再说) | mvp | bare[\s-]?bones | lean | trim(med)? | (slimmed|stripped|scaled|pared|cut)[\s-](down|back) | rest (can wait|later|for later) | must[\s-]haves
  越(少|简单|小)越好 | 能用就行 | 最简 | 简[版易] | 简单一?点 | tiny | light(est|er)? | less is more
  (strip|pare|cut|scale|trim) (it|things) (\w{3,6} )?(back|down)
cue_conservative: |
  保守 | 稳 | 不再?(增加|多加|加)(别的|东西|功能)? | (列出|列好|现有|已有|现在)的?(这些|功能) | 就这些 | 中间 | 折中 | conservative | cautious | steady | sensible | safe(st|r)? | (already )?listed | (nothing|no) (extra|more|extras) | add nothing | middle | what (we|i) (already )?have
  (不|别|不用|不要)再?(多?加|增加|添|扩|折腾) | 原[来先]定的 | 也(别|不|不要|不用)(砍|减|删) | 不多做?也?不少做? | 原计划 | 按部就班 | 列的 | 定好的 | 不冒险 | (stick|keep) (to|with) (the (list|plan)|what) | as (planned|listed|it is|is) | no (more|less|frills|additions) | (don't|not|without) add(ing)? (anything|more|any) | 不激进也不 | on the list | nothing (added|else|fancy)
  不[加增多]也?不[减少删] | [列写定]了(啥|什么|哪些)就?做 | no more,? no less
  listed (features|ones|things) | no (add-?ons|extras)
  what (we|i)('ve)? (talked about|discussed|agreed|said) | (说|聊|谈)好的
  中规中矩 | 不多不少 | (别|不)[整搞玩]花[活样] | happy medium | in[\s-]between
cue_ambitious: |
  激进 | 一步到位 | 全都?(做|要|上) | 都(做|加)上 | 多做 | 越[多全]越好 | 最全 | 大干 | ambitious | go big | all (in|out|of it) | the works | (do|build|want) (it all|everything) | (with|add) the extras
  (也|都|全)一?[起块并]?儿?(做|加|上|带)[了上进]? | 拉满 | 功能(多|全) | 大胆 | 冲一[把下] | 要做就做 | whole (lot|hog|thing|shebang) | everything | bells and whistles | (the )?(big|biggest|full|bold)( one| version| monty) | throw in | (too|as well)$ | extra (features|stuff|bits)
  kitchen sink | go large | full (works|package) | 能[做加上]的都
  功能[要得越][全多]
cue_frontend: |
  纯前端 | 只[要有做]前端 | 不[要用](后端|服务器) | front[\s-]?end only | (no|without a) (back[\s-]?end|server)
  (不[要用想需]要?|没有?|无需?|免)(自己)?[买租搞弄管有]?(后[端台]|服务器) | 本[地机]|(手机|设备|浏览器)[上里](跑|运行) | (doesn't|don't|won't|not|without|no)( (need|want|have|run|with|an?|any|to|own|my|for|manage|separate)){0,4} (back[\s-]?end|servers?) | (just|only) (the |a )?front[\s-]?end | (in|on) (the|their|my) (own )?(browser|device|phone) | serverless
  (all|everything) on my (own )?(machine|computer|laptop|pc) | (don't|can't) see (why|the need|the point)( [a-z\x27]{1,6}){0,3} (server|back[\s-]?end)
  (don't|not|without|no)( (want|to|need|have)){0,3} (look after|deal with|pay for|rent|maintain) an? server
  [存放]在?前端 | (stays?|kept|keep \w{2,10}( all)?) on (my|the|their) (own )?(laptop|computer|machine)
cue_separate: |
  分离 | 分开 | 自己的?[写搭做建弄搞]?一?个?小?(后[端台]|服务器) | separate | split | (own|custom|small|hosted) (back[\s-]?end|server)
  (?<!没)[有带要加]个?(后[端台]|服务器) | (with|has|want|need) (an?|the|its own) (\w{3,8} )?(back[\s-]?end|server) | two parts
  (have|take|get) (the|a) back[\s-]?end
cue_baas: |
  baas | 现成 | 云服务 | 不用?(自己)?(管|写|维护)(后端|服务器) | ready[\s-]?made | off[\s-]the[\s-]shelf | cloud (service|one|thing) | managed
  云开发 | 托管 | (不[想用要会]|懒得)(自己)?(管|写|搭|弄|搞|维护|折腾|买)(后[端台]|服务器) | (don't|not|without|no)(?! mind| afraid)( \w{1,8}){0,3} (run|running|manage|managing|maintain|maintaining|look after) an? (back[\s-]?end|server) | someone else
  cloud thingy
if_possible: |
  尽量 | 最好 | 能不.{1,4}就不 | 越.{1,2}越好 | ideally | preferably | if possible | as possible
within: |
  内 | 不到 | within | in(?= an?\b) | fewer than
limit_filler: |
  一个月(?=.{1,6}[块元]) | 得 | 要 | 必须 | 希望 | 想 | 能 | 大概 | 最好 | 用 | 钱 | 预算 | 块 | i | we | need | needs | want | must | should | has | people | per | budget | launch | ready | up | running

# Approval of a whole card, in words strung together freely.
approval: |
  好 | 行 | 可以 | 对 | 是的 | 没错 | 正确 | 确[认定] | [却缺雀]认 | 确[人任] | 同意 | 通过 | 合理 | 满意 | 完美 | 靠谱 | 不错 | 就这样 | 就这么 | 就按这 | 照这 | 妥 | 棒 | 赞 | 阔以 | 可 | 欧克 | 继续
  ok{1,4}(ay|ey|ie)? | ye[sahp]{1,4} | yup | sure | good | great | fine | right | correct | perfect | lovely | brilliant | awesome | excellent | confirm(ed)? | agreed? | approved? | happy | works? | go ahead | go for it | makes? sense | reasonable | spot on | love | covers? | do it | carry on
  开干 | 开始吧 | 没得说 | exactly | that's it
  是[滴哒啊呀] | 算的?(?!了) | rite
no_objection: |
  (没有?|无|挑不出|看不出|没看出|没发现)(什么|啥|任何|大)?(问题|毛病|意见|异议|不对|不妥|不可以|不行|不好|错|要改|需要改|可改|好改|要补充) | 不用改 | 不反对 | 不是不(行|可以) | 没有?理由不(同意|行)
  (nothing|(don't|can't) see anything) (is |looks |seems )?(wrong|missing|off|to (change|add|fix)) | no (problems?|issues?|complaints?|objections?|changes?|notes|concerns?) | (can't|don't) see why not | can't (complain|argue|fault) | wouldn't change (a thing|anything) | not (bad|wrong) | (don't|can't) disagree
approval_filler: |
  <closer> | 嗯 | 恩 | 我 | 你 | 觉得 | 看 | 着 | 起来 | 上去 | 这样 | 这些 | 这套 | 这 | 那 | 挺 | 很 | 蛮 | 非常 | 太 | 完全 | 全部? | 基本 | 算 | 是 | 来 | 办 | 做 | 定 | 用 | 说 | 得 | 写 | 按 | 滴 | 嘞 | 哒 | 地方 | 应该 | 推断 | 猜
  i | i'm | me | you | we | that'd | that'll | that's | it's | it'd | let's | would | all | everything | those | these | there | here | looks? | sounds? | seems? | very | really | pretty | totally | so | done | go | got | by | from | about | enough | oh | well | use | see | think
  生成 | 直接 | whatever | guess | enough
  [两三四五六几][条点项] | 看了?一?[遍下] | 看[过完]了? | 能做到 | 做到 | if all (of )?(that|this|those) | x{1,3} | mate
negative_word: |
  (un|in|im|dis)[a-z]{3,10}
no_single_option: |
  <none_of_these> | <both_options> | <all_options> | both( really| apply)? | a bit of both | 都有一?点?
  [两二俩2][个种者样]?都(要|是|有|行|想要|需要)?的?了? | 都(有|是|会) | (i (want|need) |it's |a (mix|bit|little) of |mix of )?(both|each)( of (them|those|these)| options| ways)?
option_mainland: |
  (都|用户都?|主要)?在?(中国|国内|大陆|内地)的? | (in )?(mainland( china)?|china)
option_overseas: |
  (都|用户都?|主要)?(在?(国外|海外|境外)|不在(国内|中国|大陆))的? | overseas | abroad | (not in|outside( of)?) china
first_option: |
  最上面 | 头一个 | top(most)?
pick_comma: |
  [,、;]
whichever_it_is: |
  哪[个种](?=.{1,10}就[用选要]?[哪那][个种])
  (什么|哪些?)就?[做要用].{0,2}(什么|哪些?)
head_total: |
  \d | [二两三四五六七八九十几百]{1,3}[来多]?[个位名人] | three | four | five | six | seven | eight | nine | ten | eleven | twelve | \w{3,5}teen | (twen|thir|for|fif)ty | dozen | hundred
starred: |
  ([打带标有画加][了着]?|有个)(小|五角)?星[星号标]?(标[记签])?的? | 星[号标]的? | (已经)?(打了?勾|勾[好上选]了?|选[好中上]了?)的
  starred | (with|that have|marked with) (a |the )?(stars?|ticks?|asterisks?) | (already )?highlighted
  (you('ve)? |that's |that is )(starred|marked|recommend(ed)?|suggest(ed)?) | (with|that has) (a |the )?(little )?star( on it| next to it| by it)?
the_top_ones: |
  (前面?|上面|头)那?几[个项样](都)?(行|要|可以)? | (the )?(first|top) (few|ones|lot)
option_undecided: |
  (we |i )?(still )?(haven't|have not|not)( really| even)? (made (my|our) minds? up|made up (my|our) minds?|discussed|talked about|got(ten)? (to|round to)|looked (at|into)|got that far)( (on|about))?( (any|all) of)?( (that|this|it|those|these))?( yet)?
i_should_think: |
  i (should|would) (think|say|imagine) | i must say

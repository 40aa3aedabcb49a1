# Cues that say what a whole message does, provided that nothing of substance stands beside them (gist.py).
filler: |
  [我你他们咱这那哪它个些样种条项点套题道步块儿就都也还再先又才全真挺很蛮太好的地得了着过吧啊呀呢嘛哈哦嗯恩额呃啦是有在来去给把让帮替跟对看说想觉感选挑办弄搞整做用使走按照一下么吗行会可] | 什么 | 怎么 | 怎样 | 反正 | 其实 | 确实 | 实在 | 暂时 | 目前 | 现在 | 直接 | 应该 | 可以 | 问题 | 东西 | 部分 | 方面 | 具体 | 已经 | 完全 | 非常 | 基本上? | 大概 | 谢谢 | 麻烦你?(?=.) | 辛苦 | 比较 | 合适 | 方案 | 那么 | 老师 | 师傅 | 亲 | 技术 | 事情?
  i | i'm | i'd | i'll | i've | me | my | we | we'll | we're | us | you | you're | you'd | you've | your | it | it's | it'd | its | this | that | that's | that'll | that'd | these | those | them | they | they're | there | here | one | ones | the | an? | any | all | of | on | in | to | for | with | at | about | as | by | from | and | or | so | then | up
  is | are | am | be | was | do | does | did | have | has | got | get | will | would | can | could | let's | let | just | really | very | quite | pretty | totally | honestly | actually | still | yet | now | right now | well | oh | ah | ok | yeah | please | thanks | thank | cheers | mate | sorry | go | going | think | thinks | guess | reckon | say | see | seems?
  what | what's | which | stuff | things? | bit | part | question | step | moment | much | far | way | either | best | fine | good | happy | probably | definitely | absolutely | honest | truly | sounds? | looks? | pick | choose | use | take | options? | answer | like | feel | works? | makes? sense | most | easiest | simplest | better | tech | ta | man | dude | guys
  (?<=这)一?[页屏张] | 卡片 | meh | eh | nah(?= whatever)
wish: |
  必须 | 一定要 | 希望 | 想要 | 最好 | 还[要得想] | 也[要得] | 再[加来] | 加[个上一] | 增加 | 添加 | 需要 | 要[有能求] | 得[有能] | 只[能要] | 不能 | 别(?![人的]) | 改(?!天) | 换(?!个问题|一题) | 删 | 去掉 | (?<![计规策])划(?!算) | 支持 | 另外
  must | should | needs? | has to | have to | wants? | wish | prefer | (would|i'd) (like|love) | add | also | plus | as well | too$ | instead | change | swap | remove | delete | make (it|the|sure) | include | only | unless | as long as | provided
misgiving: |
  但 | 不过 | 可是 | 只是 | 除了 | 有点 | 太[贵难慢多少大小短复麻丑严] | 贵 | 丑 | 错 | 漏 | 缺 | 少了 | 差(?!不多) | 怪 | 烂 | 复杂 | 才怪 | 个[屁鬼头] | 担心 | 再想 | 考虑 | 等等 | 等一?下 | 稍等 | 一半 | 大部分 | 其[他余它] | 剩下 | 如果 | 要是 | 第[\d一二三四五六七八九] | 最后一 | 前[两三面] | 或许 | 也许
  if | but | except | however | though | apart | other than | otherwise | wrong | missing | bad | ugly | awful | hate | weird | odd | pricey | expensive | complicated | confusing | rubbish | terrible | stupid | worried | worry | too \w{2,12} | almost | nearly | mostly | partly | half | rest | wait | hold on | hang on | maybe | first | second | third | last | hardly | doubt | grief

delegating: |
  leave (\w{2,5} ){1,2}in your (\w{3,9} )?hands | 随你的?便 | 你(觉得|认为|看|说)该?.{0,2}(啥|咋).{0,3}就.{1,4}
  你(就|来|帮我|替我|给我|直接|自己|随便|看着){0,3}(定|决定|选|挑|安排|做主|作主|拿个?主意|说了算|推荐|拍板|把握|判断) | 看着[办弄来整搞定选填写挑] | (一般|别人|大家|通常)都?(怎么|怎样).{1,2}就(怎么|怎样).? | 你(来|上)吧 | [帮替]我(选|定|挑|决定|做主|拿个?主意) | 听你的? | 交给你 | [随依由]你 | 信你 | 你看[吧呗] | 你看哪.{0,3}(合适|好)$ | [按照用听选]你?的?(推荐|建议|默认) | [按照]你(说|想)?的(意思|想法)?
  你(觉得|认为|看|说)(哪|怎|什么).{0,8}就.{1,6} | (哪.|怎么|怎样).{1,4}就?[用选来走按]?(哪.|怎么|怎样) | 你(觉得|认为|看).{1,3}就[行好]
  you (can |just |should |can just )?(decide|choose|pick) | (decide|choose|pick)( one| something)? for me | (up|down|over) to you | your (call|choice|pick|decision|judge?ment|recommendation|suggestion|shout) | leave (\w{2,5} ){1,2}(up )?(to|with) you | trust you | defer to you | you tell me | in your hands | surprise me | you know (best|better)
  (whatever|whichever|what)( one| option| way)? (you('d| would)? (think|reckon|recommend|suggest|say|want|like|prefer|feel|pick|choose|do|normally \w{2,6})|most people \w{2,6}|is (best|normal|usual|standard|recommended|(cheap|easi|simpl|quick|saf|fast)e(st|r)|better)) | (the )?(recommended|default) (one|option)
  看着[配搭安排来做给定]{1,2} | 你(来|帮我|替我|给我)(配|搭配?|弄|整|想|写|填) | 你说(怎|什么|哪).{0,4}就.{1,5} | 全?(凭|靠|听|托付给?|拜托)你 | 按(常规|惯例|一般|通常|大多数)的?来? | (use|trust|go with) your (best )?(judge?ment|discretion|gut|instincts?) | as you (see|think|deem) (fit|best) | (what|whatever) you (deem|judge|find) \w{3,11} | ball's in your court | you('re| are) the (boss|pro|expert) | do your thing | (you )?take the wheel | you (sort|figure|work) (it|that)( out)? | i'll (follow|go with) you(r lead)?
  ^just (choose|pick|decide)( one)?$
  whichever( one)? is (less|least) (faff|hassle|work|trouble|effort|bother)
  in your \w{3,9} hands | (flip|toss) a coin( for me)? | 你说[用选](什么|哪.)就[用选](什么|哪.) | (whatever|whichever|what)( one)? you('d| would) (go (for|with)|use|pick|choose|do)( if (it (was|were) your(s| \w{2,12})|you were me))?
  你(觉得|看|说)是(谁|什么)就是(谁|什么) | you (work|figure) it out from what i (said|wrote|told you) | (pick|choose|go with) whichever( one)? (fits|suits|seems)( best)? | go with the (likeliest|most (likely|common|usual))( one)? | 你[挑选]个(像|合适|差不多)的
not_knowing: |
  没有?想(到|过)?那么[远多细] | (none|nothing|not) that i (know|can think) of | 不太?(知道|清楚|确定) | 说不(上来|好|准|清楚?) | 拿不[准定](主意)? | 想不(出来?|到|好) | 没有?(来得及|怎么|仔细|认真|具体|细|太){0,2}(想(?!那么)|考虑|定|决定|确定|琢磨|打算)(好|过|清楚|下来|明白)? | 没有?(什么|个)?(准数|概念|主意|想法|头绪|谱|数|偏好) | 随[便意] | 无所谓 | 都(行|可以|一样|差不多|ok) | 不在[乎意] | 暂无 | 还在(想|考虑) | 没有?(什么)?(限制|要求) | 选不出来?
  (don't|do not) (really |even |much )?(know|care|mind) | no (real |strong )?(idea|clue|preference|opinion|feelings?) | not (a clue|the foggiest) | not (really |too |that |at all )?(sure|fussed|bothered|picky|fussy) | (haven't|have not|not|nothing('s| is)?)( really| even| got| been){0,2} (decided|thought|figured( \w{2,5})? out|worked( \w{2,5})? out|settled|a clue|made up my mind)
  undecided | unsure | whatever('s)? | whichever('s)? | (doesn't|does not) (really )?matter | (makes )?no (difference|odds) | all the same | can't (decide|choose) | beats me | i'm easy | ^either | whatever's (normal|usual|standard|\w{3,6}est) | (either|any)( one| of (them|these|those))? (is|works|will do) | too early to (say|tell) | (still )?(thinking|deciding|working( \w{2,5})? out|figuring( \w{2,5})? out|up in the air)
  (哪里?|怎么|上哪儿?)会?(知道|懂|清楚) | 谁知道 | 天知道 | 问[住倒]我了 | 心里没[底数] | 哪[个条种样]都(行|可以|好) | how (would|should) i know | who knows | (god|heaven|goodness) knows | search me | your guess is as good as mine | couldn't (tell you|say) | hasn't (been )?(decided|settled|agreed) | yet to (decide|be decided) | tb[dc]
  nothing('s)? (set in stone|fixed|firm|definite) | haven't the faintest
  心里还?没有?[底数谱] | (haven't|have not|not)( really| even)? (worked|figured|thought|sorted)( \w{2,5}){1,3} (out|through)
asking_leave: |
  <tag_question> | 可不可以 | 行不行 | if (that's|that is) (ok|okay|alright|all right) | is that (ok|okay|alright|all right)
postponing: |
  (can|could|may) (i|we) (answer|decide|do) (it |this |that )?(one )?later
  [跳略]过 | ^先?过$ | 下一[个题步]?(问题|题) | 下一个 | 先(搁|放|空|留)[着一下放][放下边]? | 搁置 | 待定 | (以后|之后|回头|稍后|晚点儿?|晚些|等会儿?|待会儿?|过会儿?|一会儿|后面|到时候?|下次|改天|明天|有空|等下|最后|等?我?想[好清]楚?了?)(有空|有时间|我){0,2}再?(说|定|看|想|聊|回?答|填|选|决定|考虑|确认|补充?|告诉你|弄|来|设置?|研究|讨论|回复) | (先|暂时|现在)?不想?(回?答|填) | (先|暂时)不(选|看|说|管|定) | 换[个一]问?题 | 先?[问说聊]别的 | 先?往[下后]走?
  ^not (right )?now$ | skip(ping)? | pass | next | later( on)? | another (time|day) | some other time | (come|get|circle|coming) back( to (it|this|that))? | move on | moving on | park | tomorrow | leave( it| this| that)?( one)? (blank|for now|till|until) | (rather not|don't want to|not going to|can't) answer | on hold | revisit
  (回来|晚上|下午|过[两几]天|忙完|一阵|迟点)再(说|看|定|弄|答|选) | 先?(缓|放|搁)一?[缓放搁] | 容我想想 | sleep on (it|this|that) | put a pin in | (table|shelve|defer|postpone) (it|this|that) | rain ?check | get back to you | in a (bit|while)
  等.{1,12}再(回?答|说|定|选|看|确认) | ask me (again )?at the end | (need|have|want) to sleep on (it|this|that)
  leave (it|this|that)( (one|bit|part|question|step))? (for (now|later|the moment)|blank|empty|open)
  fill (it|this|that)( one)? in later | (先|暂时)不写了? | rather not say | leave (these|those|them) for (now|later)
postponing_filler: |
  限制 | 规则 | limits | 行不行? | 好不好? | 能不能 | 可以不 | not (right )?now | not yet | leave | ask | again | decide | read | check | review | through | over | deal | figure | out | sort | maybe | put | at the end | rather | prefer | think | like | tell
  <until_then>
  字 | 内容
excuse: |
  不太?(懂|明白|了解|熟悉?|会选|在行|专业) | 看不[懂明来过动] | 外行 | 小白 | 专业 | 专家 | 内行 | 比我懂 | 你懂 | 有经验 | 选择困难 | 纠结 | 头[都有]?点?[大疼晕] | 懒得 | 太[长多]了 | 没(时间|空|区别) | 有点(忙|事|累) | 一窍不通 | 天书 | 两眼一抹黑 | 商量 | 问问 | 想想 | 考虑一?下 | <not_knowing>
  expert | over my head | beyond me | greek | technical | techy | techie | tech (person|stuff) | means? (nothing|anything) | (don't|do not) (really )?(understand|get) | know nothing | out of my depth | lost me | not my (area|thing) | you know more | too (long|much|many) | no time | busy | tired | can't face | (ask|check with|talk to) my | (need|have) to think | a lot to (read|take)
  <laity> | <at_a_loss> | [搞分弄]不[清懂]楚?
  (能用|好用|管用)就[行好成] | 没有?经验 | 都有可能 | 不认识 | could be (any|either) | not a \w{3,10} (person|guy)

approving: |
  (go ahead and |go on and )?write (it|that|the document) up | go ahead and (make|finish|write) (it|the document)
  carry on | right-?y?o | 就这么定了
  <approval> | 开[搞工干整做始] | 走起 | 冲 | ^[中成嗯] | 算(成功?|做好|完成|过关?|通过|数|合格|达标) | 就(这|它|按|照|[用使]这) | [按照]这.{0,4}[来走做办] | 是(这样|这么回事) | 够了? | 过了?$ | 认可 | 接受 | 准 | 全面 | 周[到全] | 齐[全了活] | 清楚 | 符合 | 喜欢 | 我要的 | 想要的 | (想|说)的一样 | 我的意思 | 杠杠的 | 搞定 | 拍板 | 定了
  (call|consider|count) (it|that|this)( as)? (done|finished) | done | let's (go|roll|build|start|get (going|started|building)) | build it | ship it | lock it in | crack on | go (on|with (it|that|those|these|this)) | get (going|started|building) | proceed | continue | nailed | bang on | accurate | sensible | solid | grand | fab | super | cool | sweet | nice | wonderful | fantastic | alright | lgtm | thumbs up | (that'll|that will|will|that'd) do | you got it | sign(ed)? off | checks? out | like (it|them|that) | sounds like a plan | (what|how|as) i (want(ed)?|meant|had in mind|pictured|imagined|expected|thought) | on board | accept(ed)? | fair | true | green light | all set | indeed | absolutely
  全中 | 到位 | 没跑 | nicely | ideal | beautiful | amazing | 100%
  合适 | 达标 | 合格 | 过关 | brill | m{1,2}-?hm | uh[\s-]huh | champion | smashing | dokey | the one | ^go$ | go 4 it | <onward> | 这个?意思
  sufficient | adequate | acceptable | satisfactory | satisfied | in order | suits? (me|us) | (do|does) (me|us|the (job|trick)|nicely) | ^bet | send it | sorted | golden | dandy | peachy | ace | lekker | sweet as | good as gold | she'll be right | too easy | on point | on the money | legit | valid | no cap | all clear | ticks? (all )?(the|my) boxes | full steam ahead | ^can(?=,|$| can) | do the needful | roger | stamp of approval | 妥当 | 恰当 | 可行 | 无误 | 照办 | 照准 | 稳 | 绝了 | 齐活 | 就酱 | 安排上 | 没差 | 足够 | 蛮好 | 正合我?心?意
  [按照]这 | 已阅 | 阅 | (get|let's get) (cracking|stuck in|on with it|moving|rolling) | (go|fire) (right )?away | have at it | make it so | 动[手工] | 开动 | 执行
  [按照][这此].{0,4}(开工|执行|进行|干|整|搞|弄) | [整干搞弄做]吧 | gucci | (all|we're|we are) good | couldn't have (put|said) it better( myself)? | (hit|got) the nail on the head | just the (ticket|job) | does it for me
  知足 | 放心了 | 就这么着
  (how|what) we (already )?do( it)?( now| today| already)? | thrilled | delighted | chuffed | 算完工
  splendid | marvell?ous | superb | terrific | (?:(?<=looks\s)|(?<=is\s)|(?<=all\s)|(?<=seems\s))sound | stick with (it|that|this|these|those)
  bravo | shipshape | jubbly | get (it|this) (built|made|done) | (those|these)'ll do | i'd call (it|that|this) (done|finished) | 生成吧
sure_approval: |
  确认 | 同意 | 没问题 | 满意 | [按照]这 | 就这[样么套] | confirm(ed)? | approved? | (looks?|sounds?|seems?|all) (\w{3,8} )?(good|fine|great|right|correct|perfect) | go ahead | go for it | spot on | (fine|good|ok) (by|with) me | happy with | lgtm
unobjecting: |
  <no_objection> | (没有?|无|挑不出|看不出|找不到|没看[出到]|没发现|不觉得)有?(什么|任何|大|哪里?|哪儿|一?条|一个){0,2}(是|[说写猜]得)?(问题|毛病|意见|异议|不(对|妥|可以|行|好|合适|满意|同意|合理)|[说猜写]?错|(需?要|可|好|想)(修?改|补充?|加|删|调整|动))的?(地方)? | (不用|不需要|无需|不必)再?(修?改|动|调整|换) | 不(能|会)不同意 | 未尝不可 | 不赖
  (nothing|(don't|can't|couldn't|didn't) (see|find|spot|think of) (anything|a thing))( \w{1,6}('d)?){0,4} (wrong|missing|off|change|changing|add|fix|disagree|object|argue|complain|remove|out of place) | no (real |further |more )?(problems?|issues?|complaints?|objections?|changes?|edits?|worries|arguments?|quibbles?|corrections?)( needed| necessary| required)? | (don't|can't) see (a|any) (problems?|issues?|reason not to) | no reason (not to|to (change|say no|object)) | (don't|wouldn't|no need to) (need to )?change (a thing|anything|any|a word) | (wouldn't|can't|won't) say no | why not | (don't|wouldn't) (object|dislike|hate|disagree) | not unhappy
  (leave|keep) (it|them|these|those|everything|that)( all)? (as (it is|they are|is|written)|be|like that|the way (it is|they are)) | (yeah,? )?nah(?=,? (that's |it's |we're )?(all )?(good|fine|sweet)) | (have|got) no (objections?|complaints?|issues?|problems?|qualms|concerns?|comments?)( (to|with|about))? | no (qualms|concerns?|comments?|notes|dramas?|bother) | 保持(原样|不变) | 照旧 | 没有?(什么)?(可|好)(说|挑)的 | 没有?(的|得)?[说挑]$
  keep (them|it) all | 定稿 | nothing (jumps|stands|sticks) out | nothing to (add|say|report) | 没有?什么说的
  挑不出(什么|来)
  (一[条个项]都)?(不用?|不必)再?(改|换|动|划|删)了 | 一[条个项]都不用(改|换|动|划|删) | nothing to (strike|cross|take)( out| off)?
approving_filler: |
  seems? | perfectly
  <approval_filler> | [两三四五六几][条点项个] | 规则 | 计划 | 技术栈? | 场景 | 名字 | 页面 | 达到 | 实现 | 能 | 挨个 | 逐条 | 仔细 | 看完 | 安排 | [一两]遍 | 都?要是(?=.{0,4}做到)
  (all|those|these|the) (three|four|five|[345]) | in my book | assumed | guessed | read | checked | looked | through | over | twice | rules | plan('s)? | stack('s)? | trust | checks | list | name | screens | assumptions | lot | every | stands? | written | job | work | call | both | enough
  以上 | 上述 | 各[条项] | 均 | 内容 | 所列 | 本人 | help | above | listed | items | points
  basically | tests
  many thanks | 辛苦了? | 这名[字儿]
  on all (\w{3,5} )?(counts|points|fronts) | 请

off_hand: |
  天气 | 下[雨雪] | [真好太]够?[冷热饿困] | 降温 | 堵车 | 吃[什啥饭了] | [午晚早]饭 | 外卖 | 奶茶 | 快递 | 我家的?[猫狗娃] | 没电 | 信号 | 周末愉快 | 快乐 | 睡 | 下班 | 发错 | 你是(真人|机器人|ai) | ^哈{2,9} | 笑死 | 在[不吗么]$ | 有人[吗没不]
  weather | rain(ing)? | snowing | freezing | boiling | lunch | dinner | coffee | tea | kettle | my (cat|dog|kitchen|battery|kids?|toddler) | mum | mom | football | the (game|match) | weekend | wrong (chat|person|window) | smells? | hungry | ^(lol|lmao|haha) | happy (friday|monday|new year) | ^morning | hope (you|your) | any(one|body) (home|about|around) | how's (things|it going|your) | kids? (are |is )?\w{3,9}ing | train | traffic | pick me up | 太[辣咸累困吵]了 | [好真太][忙累烦]
  风[好真太]?大 | [冻热困饿累]死 | 回[来家]吃 | 到家 | 出太阳 | 打雷 | 几点[到回] | 地铁 | 遛狗 | windy | chilly | scorching | sunny | milk | bins | doorbell | on (my|your) way | running late | love you
momentary: |
  今天 | 今儿 | 刚刚?(?!需) | 中午 | 明天 | 昨[天晚] | 外面 | 这会儿 | 可真 | 死了 | ^哈{2,9} | 在[不吗么]$ | 发错 | 快乐 | 要?没电了 | 又 | today | tonight | last night | just (?!me|for) | right now | rn | outside | again | here | ^(lol|lmao|haha) | (lovely|nice|awful) (weather|day) | can you | ^mu?o?m | wrong | brb | ^(hey|hi|hello|ugh|omg|sorry|morning) | my \w{2,12} (is|just|has|keeps)
asking: |
  [是指叫]的?是?个?(啥|什么)(?!都|时候|样) | (啥|什么)(东东|玩意|鬼|用|概念) | 怎么(理解|回事) | 咋(理解|回事) | 干(啥|嘛|什么)用?的 | 讲讲 | 讲一?下 | 解释 | 科普 | [差区]别?在哪 | 来着 | (前面|之前|刚才|刚刚|开始).{0,10}(怎么|咋|啥|什么|哪|多少|几) | 为(啥|什么) | (啥|什么)意思 | 一回事[吗么]
  meaning what | means? what | stands? for | ^(wait |so |sorry |and |ok |um )?(wh?at|wot|wut)'s | remind me (who|what|which|how|of|again|if|whether) | (what|who|which|how \w{3,4})( \w{1,10}){0,3} (did i|i (said|picked|chose|put|told)) | explain | in plain (english|words|terms) | eli5 | (no idea|don't know|not sure|don't get|don't understand) what .{1,30} (is|are|means?)$
  是怎么[个回] | 怎么个.{1,2}法 | 有(啥|什么)(不同|区别|差别)
  (有没有|是不是|是否)(说|提|选|填|告诉)
  ^(is|does|are|will|would)(?! (be|do|like|love|prefer|rather|fine|ok|good|all|need|want)\b) [a-z]{2,16} [a-z]{2,16} | 哪(个|种|一个)(更|比较|最)?(便宜|贵|好|快|简单|难|安全|稳|划算|合适)(一?点|些)?$
  [选说填写]的?是?(啥|什么|哪个)$
  是?怎么个?.{1,4}法 | (指的?是|说的是|意思是).{1,12}还是.{1,12} | what (do )?you mean
  的话.{0,8}(多少|多久|几[天周个块]) | 是哪一?[个种]呢?$
recalling: |
  来着 | (前面|之前|刚才|刚刚|开始).{0,10}(说|选|填|写|定) | remind me | did i | i (said|picked|chose|put|told)
trailing_off: |
  [那这个就是额呃嗯啊吧呢然后其实我想说怎么。,.\s]{2,16} | ((ok(?= so)|well|the|um{1,3}|uh{1,3}|erm?|like|so|i|mean|it's|just|sort|kind|of|you know|thing|hm{1,4}|was|and),? ?){2,8}
steer_finish_word: |
  剩下 | 其余 | 完成 | 生成 | 全部 | the rest | finish | everything
limit_subject: |
  预算 | 时间 | 人数 | 地区 | 限制 | budget | deadlines? | limits | numbers | dates
  committee | board | boss | 领导 | 老板 | 上面 | 家里
conditional_praise: |
  (如果|要是|只要)?(真|都|全|这些){0,3}能?(做到|达到|实现) | if (it (can )?(do|does|passes|meets|manages) |all (of )?){1,2}(that|this|those|these|them)( (works?|holds?|pass(es)?))? | if (they|those|these|that|it)( all)? (works?|holds?|pass(es)?) | (couldn't|can't) (agree more|be (better|happier)) | 再好不过 | 不能更同意
  if that's what (people|everyone|you|they)('d)? (use|uses|recommend|suggest) | 都过了就
  if it (does|passes) all (three|four|five|[345])
backhanded: |
  好(像|吗|不|贵|难|多|长|复杂|麻烦|累|烦|乱) | 可(能|是) | 对(了|不|于) | 够了?呛 | 受够 | 准备 | good (morning|afternoon|evening|night|luck|question) | yeah right | ^right now
approving_alone: |
  <sure_approval> | <delegating> | 跳过 | skip | <not_knowing>
when_clause: |
  的时候 | 时[,候] | 每[天次] | 经常 | 一般 | when(ever)? | while | after | before | during | every | usually
about_us_asked: |
  来着 | (前面|之前|刚才|刚刚).{0,6}(说|选|填) | remind me (who|what|which) (i|we) | did i (say|pick|choose|tell) | meaning what
laity: |
  不太?(懂|明白|了解|在行) | 看不太?[懂明] | 外行 | 小白 | over my head | beyond me | greek | technical | techy | means? (nothing|anything) | (don't|do not) (really )?(understand|know what) | no (idea|clue) what | trust you | expert | 信你
settling: |
  就(是?这|是?那个[吧啊]|我) | ^是这 | ^ok$ | ^[嗯,\s]{1,6}(是|就是)?[啊吧]?$
leading_yes: |
  ^(ye[sahp]{1,4}|yup|correct|agreed|perfect|exactly|absolutely)(?= (that|that's|it|it's|i|i'd|i'm|they|those|these|all|on|you)) | (is|are|'s|be|looks?|all) (fine|ok|correct|perfect|great|good|done) | ^(是的|对的|没错) | \w{3,8}ed (it )?right | (可以|不错|挺好|没错|合理|正确)的?[了吧啊]?$
pleasantry: |
  [我你这那谢] | 看[了过] | 辛苦 | i | i'm | i'd | me | you | you've | that | that's | those | these | it | it's | thanks? | ta | cheers | excited
  let's
onward: |
  下一 | 往[下后] | next | move on | moving on
putting_off: |
  等.{1,12}再(回?答|说|定|选) | 下一题
  [跳略]过 | 先(搁|放|空)[着一下放] | 搁置 | 待定 | (以后|回头|稍后|晚点儿?|待会儿?|改天)再 | skip | park (it|this|that) | come back to | for later

# Approval of all of a card but one thing (amending.py).
is_fine: |
  (没有?(什么|啥)?(问题|意见|毛病)|没错|不错|不用改|不变|对|正确|可以|行|好|ok|同意|确认|照旧|就这样)的?了?
  (all )?(right|correct|fine|good|ok|okay|great|perfect|spot on|alright)( (by|with|to|for) me)?
rest_is_fine: |
  (其[他余它]|别|剩下|剩余|除此[之以]外)的?(几[条项个]|地方|部分|内容)?(我看|我觉得|倒是|全部|[都全也就挺很是]){0,3}<is_fine>
  ((all )?(the )?(rest|others|other (ones|lines|two|three))( of (it|them))?|everything else|all else)('s| is| are| looks?| seems?| sounds?)? (<is_fine>|stays?|can stay) | (otherwise|(other than|apart from|besides) that),?( (it's|it is|it looks|looks|that's|everything's|everything is))? <is_fine> | (keep|confirm|happy with|yes to) (the rest|everything else) | <is_fine> otherwise
excepting_that: |
  ,? ?(但是?|不过|只是|就是|唯独) | ,? (but|though|only) (?!the \w{2,14}$|\w{2,14}$)
  ,? (except|apart from)( that| for)?(?= (no|not|i|we|it|there|they|people|users|everyone|nobody|use|make|change|drop|remove|add|don't|call)\b)
rest_is_fine_but: |
  <rest_is_fine>(<excepting_that>|[,.。;!])
fine_but: |
  (ye[sp]|yeah|是的|嗯|对)?,? ?(基本上?|大体上?|整体|这些|看着|全部|[都全挺很]|(that's|it's|that is|this is|these are|everything's|everything is|looks|sounds|mostly) ){0,2}(<is_fine>|ye[sp]|yeah|是的|confirm(ed)?)<excepting_that>
  (确认(无误)?|都对|都可以|都?没问题|confirm(ed)?|approved|lgtm|(looks|sounds|all) (good|fine|great|correct))[,.。;!] ?(?=另外|再加|还要|顺便|also|and|just|plus)
merely_named: |
  \s?(the )?(<technology>|<login_topic>|数据库|框架|部署|保存|名字|颜色)([那这]一?[条个块])? ?
  \s?(the|that) \w{2,16}( (one|line|bit|part|rule|thing))?
singling_out: |
  (<rest_is_fine>|[都全挺]?<is_fine>),? ?(but|except( for)?|apart from|other than|但是?|不过|就是|只是|除了)<merely_named>
  (除了|except( for)?|apart from|other than)<merely_named>([以之]?外)?,? ?(<rest_is_fine>|(it's |[都全])<is_fine>)

# What people say about themselves beside an answer, and what is said of the product.
personal: |
  我(们)?(也|真|又|还|都|是|就|实在|这|现在|有点|完全|对)|[接送带哄](孩子|孙[子女]|娃|小孩) | 做饭 | 开会 | 上[班课] | 出门 | 开车 | 睡觉 | 买菜 | 客人来 | 忙 | 累 | 困 | 眼[睛花镜] | 花镜 | 脑[子壳袋] | 年纪 | 岁数 | 字太?[多小] | 看[了过完] | 读[了过完] | [瞅瞧扫过]了 | 犯了 | 症 | 老[公婆伴] | 儿子 | 女儿 | 闺女 | 孙[子女] | 辛苦 | 费心 | 厉害 | 省心 | 期待
  i'm | i am | i've | i (have|had|was|don't|can't|never|haven't|just|read|went) | (my|the) (head|brain|eyes|glasses|wife|husband|partner|son|daughter|grand\w{3,8}|kids?|boss|committee|treasurer) | school run | meeting | driving | (had|took) a (\w{3,6} )?(look|read|skim) | (read|looked|gone|went|skimmed|been) (it |them )?(through|over) | (nice|good|great) (work|job) | well done | can't wait | appreciate
  [要得该]去?(上|下|开|接|做|吃|睡|出|赶|走).{0,5}了$ | 小孩子才做选择 | (have|got|need) to (go|run|dash|leave|head \w{2,4}) | off to \w{2,10}
until_then: |
  (after|once|when|until|till) (i|we|i've|we've|i'm|my|the)( [a-z\x27]{1,12}){1,7} | 等(我|他|她|老).{1,10}(?=再)
right_now: |
  今[天晚早儿] | 昨晚 | 这会儿 | ^(老?[妈爸]|老[公婆]|宝贝|亲爱的)(?=[,\s我你]) | tonight(?!\x27) | this (morning|afternoon|evening|arvo) | last night | just (got|had|spilled|spilt|saw|dropped) | ^(mum|mom|dad|babe|hun|honey|darling) | on (my|your) way | running late
  ^(唉,? ?|说起来,? ?|话说,? ?)?(今年|昨天|前天|上回)(?!的).{0,20}(真|又|都没|[惨死坏疯]了|难做) | ^唉.{2,16}都.{1,4}了$ | ^(ooh|phew|blimey|crikey) (an?|is|i've|look) | ^(sorry,? )?back now | ^(i've|i have) (lost|had|earned|eaten|been) .{2,30} (today|this (week|term|year)) | (shall|will|'ll|going to) scream
against: |
  太.{1,4}了 | 太[贵难慢多少大小复麻] | 麻烦 | 讨厌 | 烦 | 怕 | 算了 | 免了 | 多余 | 贵 | too \w{2,12} | hate | dislike | bad | wrong | useless | pointless | overkill | annoy(s|ing)? | scar(es?|y) | worr(y|ies|ied) | blocked | expensive | (a )?(pain|hassle|faff) | confus(es|ing)
proviso: |
  如果 | 要是 | 除非 | 否则 | 但是? | 不过 | if | unless | otherwise | but | except
of_the_product: |
  <wish> | <demand> | 显示 | 提醒 | 通知 | 默认 | 自动 | 按钮 | 页面 | 界面 | 字体 | 颜色 | 用户 | 每 | 最多 | 至少 | 允许 | 可以 | 能 | 应该 | show | display | send | default | automatic(ally)? | buttons? | pages? | screens? | font | users? | each | every | can | allow | never | always
one_or_other: |
  或 | or
loathing: |
  hate | can't stand | sick of | none of that | 讨厌 | 千万 | 坚决
testing_the_line: |
  有人(在)?[吗不没么] | 听得到[吗不] | 能?看[得到见]{1,2}[吗不] | is (this|it)( thing)? (on|working) | can you (hear|see|read) (me|this) | any(one|body) (there|home|here) | testing,? testing
introducing: |
  ^(我是(?![想要做])|我叫|我姓|这里是).{1,12}$ | 小?同志 | 小?(师傅|姑娘|伙子|助手) | 机器人 | 第一次用(这个)?
  (^|(?<=\s))(this is|my name('s| is)) [a-z]{2,14}( here)?$ | [a-z]{2,14} here$ | ^(typing |writing )?(on|from|using) my [a-z\x27]{0,14} ?(ipad|phone|tablet|laptop|computer) | (i'm )?new (here|to this)
who_uses: |
  (?<!次)用 | 给 | 自己 | for | use | me$
other_people: |
  老[公婆伴] | 媳妇 | 家里?人 | 孩子 | 爸 | 妈 | 朋友 | 同事 | 室友 | 顾客 | 客[人户] | 学生 | 大家 | 几个 | wife | husband | missus | hubby | partner | kids | family | friends? | mates | colleagues? | customers | clients | readers | whoever | a few | a couple | others
so_not_that: |
  so (not (that|it)( one)?|(leave|take|keep) (it|that) out)( please)?
me_first: |
  ^(just |only )?(me|myself)(,| [a-z ]{0,30}and) | ^就?我[,、]
having_read: |
  [看读扫过](了|过|完) | 辛苦 | 费心 | 厉害 | 省心 | 期待 | (had|took) a (\w{3,6} )?(look|read|skim) | (read|looked|gone|went|skimmed|been) (it |them )?(through|over) | (nice|good|great) (work|job) | well done | appreciate
involving: |
  想让 | 想给 | 也[能要用]用? | 我(们)?想(?![想不]) | 我们?要(?!去) | colou?r[\s-]?blind | 色[盲弱] | i have (an?|two|three|\d)(?! meeting)
cannot_judge: |
  (看|分|瞧)不[出清](来|楚)?有?(什么)?(区别|差别|不同|好坏|门道)? | (一个|哪个|什么)?[都也]?(不认识|没听说?过|没见过) | (看着|感觉)都?(一样|差不多) | 你(比我|更|最)(懂|清楚|专业|有经验|在行) | 你(见|做)[得过的]{1,2}多 | 不是(搞|干|做|学)(技术|电脑|这[个行]|it)的?
  (can't|couldn't|don't) (tell|see) (them apart|(the|a|any|much) difference) | (look|sound|seem)s? (all |much )?the same | never heard of | (don't|do not) recogni[sz]e | you('ve| have) (seen|done|built|made) (more|lots|plenty|loads) | you know (more|better) | (no|not an?) (programmer|developer|coder|engineer|techie|computer person|it person)
  (头一?|第一)[回次].{0,4}我?也?没有?经验 | all greek to me
speaking_of_us: |
  ^(虽然|反正)?(这个?|这些|这事儿?)?[我你] | 合伙人 | 老板 | 领导 | ^(i|i'm|i've|my|you|you're|you've|haven't)
disowning: |
  不(搞|是|懂|干|会|玩) | 又不是 | 哪[懂会] | not
the_usual: |
  (有|要|用|需要)(什么|哪些).{0,8}(配|弄|做|加|来|上|放|整|列)(什么|哪些) | 你(来|帮我|替我|给我){1,2}(列|想|配|写|出) | (常见|常规|标准|通常|一般|该有)的(功能|那些|那套)
  (whatever|what)(?= .{0,30}(usually|normally|typically|generally|tend to)) | the (usual|standard|normal|typical) (stuff|things|features|set|ones) | the usual$ | you (can )?(come up with|suggest|think of|fill in|list)
of_its_kind: |
  功能 | 这[块方]面? | 一般 | 通常 | 别[家人]的? | 人家 | 同行 | 类似的? | 这[种类] | 着 | 店 | usually | normally | typically | generally | tend to | needs? | has | have | includes? | comes? with | put | add | features? | apps? | sites? | such | other | similar | kind | sort
roughly: |
  差不多了? | 大差不差 | 八九不离十 | 还行 | 凑合 | 大[致体]上?(如此|是这样) | (close|near|good) enough | more or less | pretty much | just about | roughly
stepping_away: |
  (稍等|等一?下|等我一?[下会]儿?|等会儿?|稍等一?下|马上回来) | hang on | hold on | (one|just a|gimme a|give me a) (sec|second|moment|minute|min) | two secs | brb | be right back | afk
digressing: |
  题外话 | 跑个?题 | 说个?(不相干|没关系|无关)的 | 冷知识 | 单手打字 | 打字慢 | fun fact | off[\s-]topic | unrelated | random(ly)?(?=,|:| but| question) | ^have you (seen|heard|watched) | ^did you (see|watch|catch|hear) | brb | be right back | afk | typing (one[\s-]handed|with one)
  呜呜 | 喝口水 | ^back now | ^i'm back | 我回来了
happening: |
  了$ | 有人 | 在[叫喊哭响闹] | ('s|is|are) \w{2,9}ing | (just|has|'s) (got|gone|arrived|come|woke\w{0,2}) | someone | is here
compliment: |
  比我(自己)?(想|写|考虑)[得的]还?(细|全|周到|好|多|清楚) | 你?(想|考虑)得[真挺很](细|全|周到) | 反正我也不(会|懂)
  you('ve)? (thought of|covered) more than i (did|had|would have) | better than i('d| would| could)( have)? (written|done|put it|hoped)
asking_around: |
  (得|要|需要)先?去?(问问?|[跟和找].{1,6}商量) | (have|need|want|got) to (ask|check with|talk to|speak to)( the other)?

# Words of approval in a message that gives none.
yet_to_approve: |
  我们?(再|先|来|去|得|要|回头){0,2}(看看|看一?下(?!.{0,1}[没都挺觉])|确认一?下|核对一?下) | (明天|回头|晚点|稍后|等会儿?|待会儿?|改天|再)(确认|看) | 确认[后前] | 理论上 | 到目前为止
  let me (just )?(read|look|check|see|think|have a (look|read|think)) | (i'll|i will|going to) (read|look|check|have a (look|read|think)) | (confirm|approve) (it |this |that )?(tomorrow|tonight|later|once|when|after|by) | so far | in theory | on paper | at first glance | (could|might|may) be
  ^(老师|师傅)(确认|同意) | ^(名字(不错|挺好|可以)|(nice|good|great|lovely) name)\W{0,3}$
attaching: |
  (with|without|minus|bar|by|in|via|from|after|before|no) (?!(me|us|it|that|this|those|these|them|all|you|everything)\b)[a-z]{2,16}
sufficing: |
  (这些|这样)?就?(足?够(用|多)?[了啦的]?){1,2} | 足矣 | 就这些了? | 就这么多 | (that|this|those|these)('ll| will|'d| would) do | (that's|that is|this is|it's) (plenty|enough|all( (i|we) (need|want))?|everything|the (whole thing|lot)) | (just )?(that|those) and nothing (else|more) | what we (agreed|said)
  就先?做这些 | keep it (to|at) (that|those|these) | (fine|good|ok|enough)(?= <first_version>)
nothing_further: |
  (别的|其[他它余]的?|剩下的)(功能)?(都|就|先|暂时){0,3}(不用?(加|要|做|用|需要)了?|(以后|之后|回头|后面|将来|下.{1,2})再(说|加|做|看)) | 不用?再?加(别的|其[他它]的?)了? | 不用?再?加了
  ((no|nope|nah),? )?nothing (else|more|extra|further)( to add| needed)? | no extras | (the rest|everything else|anything else) can (wait|come later)
that_one_thing: |
  (就|只要|只做)(?=.{0,8}这一[个样项]) | 这一[个样项] | 一[个样项](?=就?足?[够矣行]) | (做好|弄好|做出来)(就[行成好]|再说) | (just|only) (that|this|the) one( thing)? | (just|only) that
first_version: |
  第一版 | 首版 | 做出来 | 再说 | 就成 | for (v ?1|version (one|1)|(the|a) first (version|go|release)|starters|a start) | to (start|begin)( with)?
this_matter: |
  (怎么|如何)(验收|检查)(?=你|这|就|先|回头|以后) | (技术|验收|检查)(上|方面|这块)?的事儿? | (?<=the\s)(tech|technical) (choices?|decisions?|side|details) | (?<=this\s)q | (?<!not\s)right now
  ^(这些)?(规则|计划|场景|技术栈?)(?=你|就?交给|听你)
at_a_loss: |
  (一时|暂时|一下子)?想不(起|出|到)来? | 说不(全|清楚?|出来?) | 没有?(什么|啥)?(思路|头绪|经验) | 别问我 | 不想回?答 | 全是(洋文|英文|术语)
  (can't|cannot|couldn't) (really |even )?(think( straight| of (anything|any|much))?|face|focus|concentrate|be bothered|deal with|get my head a?round) | (my )?(mind|brain)('s| is| has)? (gone )?(blank|fried|mush) | drawing a blank | don't ask me | (oh )?(gosh|god|dear)
fill_it_in: |
  (just |you )?((put|stick|throw|fill|chuck|bung)( in)? |(include|go with|come up with|give me|do|use|pick|list) )?(whatever|what|anything)( features)?(<as_others_have>)( in)? | you (can |just )?fill (it|them|this|that|the rest) (in|out)( for me)? | (just )?the (usual|standard|normal|typical) \w{2,12} (stuff|things)
  (该有(什么|哪些)|(别的?|其他|人家|一般).{0,8}有(什么|哪些))?你就?((照着?|按照?|参考|看)(别|其他|人家|一般|同行|常见).{0,10})?(就|来|看着|帮我|替我|给我?|随便){1,4}(列|定|配|安排|想|写|填|弄)(几[条个项样]|一?[些点下]|什么|哪些)?(就[行好])?
  (just )?((give me|go with|use|do|put in) )?(just )?the ((usual|standard|normal|typical) (set|lot|features|ones)|basics|essentials) | (just )?(the )?same as (any|every|most) other( [a-z]{2,14}){1,3} | (i'd rather you |you |just |(can|could) you )?(suggest(ed)?|propose|come up with|think of) (some|a few|something)( (features|things|ideas|for me))?
  [按照来要]?(常规|常见|常用|标准|基本|通用)的?(功能|那些|那套)?(来|就[行好]|都来点|都要) | [跟和](别[家人]|其他|人家|同行).{0,6}(差不多|一样)就[行好] | 该有的都有(就[行好])? | 你先?(帮我|给我|替我)?(想|列|出|写)(几[个条]|一版)(常[用见]的)?
as_others_have: |
  \syou (think|reckon|feel)( (it|i|we|an? [a-z]{2,14}( [a-z]{2,14})?)( would| will| might|'d|'ll)? needs?)? | \s([a-z]{1,14} ){1,4}(usually|normally|typically|generally|tend to) (have|has|do|does|needs?|includes?|comes? with) | ('s|\sis) (normal|usual|standard|typical|sensible) | \smakes sense | (?<=whatever)\sworks( for( [a-z]{1,12}){1,4})? | \s(most|other|similar)( [a-z]{2,14}){1,3} (have|do|use)
naming_more: |
  and | plus | but | with(?! what| any|$) | 还有 | 再加 | 另外 | 但
someone_came: |
  来了?[个位].{1,5} | 来.{1,3}了 | .{1,6}(来|到)了 | (the|a|an|my|our) ([a-z]{2,14} ){1,2}(has |'s )?just (turned up|arrived|came in|walked in|showed up|rang)

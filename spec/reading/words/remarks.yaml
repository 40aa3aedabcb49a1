# Questions, small talk and noise.
open_question: |
  ^(?!.{0,24}(<embedding>)).{0,24}(哪些|哪一?[个种]|哪[儿里]?|啥|什么|多少|几[天次年]|退不退|行不行|贵不贵|够不够|难不难|能不能|用不用|在不在)[啊呀呢]?\W{0,3}$ | ^(?!.{0,12}(<embedding>)).{0,12}哪一?[个种](?!.{0,3}[都就也]).{1,4}$ | ^(?!.{0,12}(<embedding>)).{1,12}(有没有|要不要|需不需要)(?!.{0,8}(都|无所谓|再说|还没|随)).{2,8}$
  ^(不|没有?)(登录|注册|账号|保存|存|联网).{0,8}(怎么|咋|如何) | ^(?!.{0,40}(<embedding>)).{4,40} what\W{0,3}$ | ^(so )?.{2,30} means? .{2,30} right\W{0,3}$ | ^.{2,20} as in .{2,24}$
embedding: |
  看 | 查 | 知道 | 清楚 | 记 | 显示 | 找 | 问 | 统计 | 推荐 | 提醒 | 告诉 | 写 | 标 | 选择 | 就 | 随便 | 管它 | 无论 | 不管 | 没 | 不[出了到是懂] | 那啥 | 那什么 | [想爱有要].{0,2}(几.|多少|啥|什么|哪.?)(?=.{0,2}(几|多少|啥|什么|哪)) | know | matter | see | shows? | tells? | who | say | or | guess
question_form: |
  <open_question>
  吗\W{0,3}$ | (?<![好定想过着用数谱])呢\W{0,3}$ | (?<!什|怎|这|那|多|要)么$ | ^(为什么|为啥|为何|怎么|如何|哪(?!.{1,2}都|怕)|什么(?!都|也)|啥(?!都|也)|多少|多久|谁(?!都|也|先|.{1,4}谁)|是不是|能不能|可不可以|有没有|会不会|是否|能否|要不要|需不需要)
  (是什么|是啥|怎么样|怎么办|多少钱?|多久|哪个好|哪个更.{1,4}|行不行|好不好|(?<![得看断])对不对|干嘛的?|干什么的?)\W{0,3}$
  ^(why(?! not$)|how|which|what(?! (you|i|we)\b)|what's|who(?= (is|are|can|will))|(when|where)(?= (is|are|do|does|will|can|should)))
  ^(is|are|does|did|can|could|should|would|will|isn't|doesn't|won't) (i|we|you|it|this|that|there|these|they|the|[a-h]|option)\b | ^do (i|we|you|they)\b
  <sure_question> | (?<![没不])有(什么|啥)(用|好处|坏处|风险|影响) | (要|得|会|大概|一般)花?(多少|多久|几天)(?!都|就) | ^who (?!needs|cares)[a-z]{2,12}s\b | ^where | ^(what|how) (if|about)
  (?<=..)[在有贵难够快]不\W{0,3}$
  ^(can|could|will) ([a-z]{2,14}s|people|staff|someone|anyone) [a-z]{2,14}
about_meaning: |
  什么意思 | 啥意思 | 什么是 | 啥是 | (什么|啥)叫 | 是什么(?!时候) | 是啥 | 指的?是?什么 | (什么|啥|何)(区别|不同|差别) | 区别(是|在) | 解释 | 举个?例
  what (does|do) .{1,60} mean | what do you mean | what('s| is| are) (an?|the difference) | meaning of | explain | difference between | ^what('s| is| are) [\w.]{1,20}\W{0,3}$
  (什么|啥|哪里|哪儿)不一样
question_to_us: |
  什么意思 | 啥意思 | ^(什么|啥)(是|叫) | ^.{1,12}(是什么|是啥|指什么)(东西|呢|啊)?\W{0,3}$ | 有?(什么|啥)(区别|不同|差别) | ^.{0,6}(解释|说明|介绍|讲)一下 | 举个?例子? | 比如呢
  你(觉得|认为|建议|推荐|有什么建议).{0,16}(\?|吗|呢|哪|什么|怎么) | 为(什么|啥)要?(问|推荐|选) | 我?(应该|该|要)(怎么|选哪|写什么|填什么|说什么) | 怎么(填|写|回答|选) | 有(什么|啥|哪些)(建议|推荐|功能可以) | 哪个(更|比较|最)?(好|合适) | (可以|能|最多)选几个 | 还[有要](几|多少)个?问题
  what (does|do) .{1,60} mean | what do you (mean|think|recommend|suggest) | ^what('s| is| are) (an? |the )?[\w.-]{1,20}( [\w-]{1,20})?\W{0,3}$ | what('s| is) the difference | ^(can|could|would) you (explain|give|tell|clarify|suggest|recommend)
  ^explain (what|why|how|this|that|it|the|option|[a-h]\b) | ^tell me (more|about|what|why) | ^(what|which( one)?|how( many)?)( features?)? (should|do|can|would) (i|you) | why (do|are|did) you | (give me|for|like) an example | ^(such as|like what|for example|meaning)\? | any suggestions
about_earlier: |
  我们?(之前|刚才|刚刚|前面|先前|一开始|最开始|上面).{0,14}(什么|啥|哪|多少|吗|来着) | 我说过.{0,10}(什么|吗|哪) | (之前|刚才|前面)(说|选|定|提).{0,12}(什么|啥|哪|多少|来着) | 还记得.{0,16}吗
  what (did|have) (i|we) | (did|have) i (say|said|mention|tell|told|pick|choose|chosen) | remind me (what|of what|which) | what (was|were) (my|the) | which .{0,20}did (i|we) | do you remember
about_change: |
  (能|可以|怎么|如何).{0,12}(改|换|调整|删) | (can|could|how do) (i|we|you) (change|edit|replace|remove|update|switch)
about_document: |
  文档 | <chapter> | 为(什么|啥)(选|用|是)了?这 | document | spec | why (this|that|did (we|you) (pick|choose))
about_us: |
  你是(谁|什么|啥|干什么的|干嘛的|做什么的|ai|机器人|真人|什么模型)吗?呢? | 你(能|会|可以)(帮我)?(做|干)些?(什么|啥|嘛)呢? | (这|这个|这里|这个(网站|工具|产品)|定型|formative) ?(是|能)(什么|啥|干什么|干嘛|做什么|干啥)(用?的|东西)?呢?
  (这个?|这个(网站|工具))?(要|该|应该)?(怎么|如何)(用|使用|开始|玩|操作)的?呢? | 我?(应该|该|要)(怎么做|说什么|写什么|输入什么|做什么) | (这个?|你们?)?(要?收费|免费|要钱)的?吗 | 帮助 | (能|可以)?举个例子吗? | 你能帮我吗
  (who|what) are you | what (can|do) you do( for me)? | what('s| is) (this|formative)( (thing|site|tool|app|for)){0,2} | how (does|do) (this|it|you|formative) work | how (do i|to) (use (this|it|you)|start|begin) | what does (this|it) do
  is (this|it) free | help( me)? | can you help( me)? | what (should|do) i (do|type|say|write)( here)? | are you (an? )?(ai|bot|human|real|chatgpt) | how can you help( me)? | (can you )?give me an example
confusion: |
  (我|这个|这个我)?(还是|也|完全|真的?|有点)?(没|不|没有|没太|不太|不是很)(看|听|搞|弄)?(懂|明白|理解)(这个?(问题)?|你的?(意思|问题|在说什么)|什么意思)?了? | (我|这个)?(看|听|搞)不太?(懂|明白)了? | 啥 | 什么 | 什么鬼 | 一头雾水 | (太|有点)(专业|懵|晕)了? | 再说一遍 | 说人话
  (i )?(still |really )?(don't|do not|didn't|can't) (really |quite )?(understand|get|follow)( (it|this|that|you|the question))? | (i'm |i am )?(so |a bit )?(confused|lost) | huh | what | eh | come again | say (that )?again | too technical | that makes no sense
  (i'm )?not sure what (you mean|that means|this means) | (i have )?no idea what (you mean|that means) | i don't know what (you mean|that means|that is)
greeting: |
  (你好|您好|哈喽|哈啰|嗨|喂|在吗|在不在|在么|大家好|有人吗){1,3} | (早上|上午|中午|下午|晚上)好 | 早安? | 晚安 | 再见 | 拜拜 | (谢谢|感谢|多谢)你?了? | 辛苦了 | (哈|呵|嘿|嘻){2,12} | 你好吗
  (hi{1,4}|hello|hey{1,3}|hiya|yo|howdy|greetings)( there| again| everyone| formative)? | good (morning|afternoon|evening|night) | how are you( doing| today)? | how's it going | what's up | sup | (good)?bye | nice to meet you
  thanks?( you)?( (so|very) much| a lot)? | thx | lol | (ha){2,6} | lmao | (is )?any(one|body) (there|here) | are you there
  cheers( mate)?
off_topic: |
  (今天|明天|外面|最近)的?天气.{0,8} | 天气(真|好|不错|怎么样).{0,4} | (给我)?(讲|说)一?个(笑话|故事) | (帮我|给我)?写一?首诗.{0,6} | (现在)?几点了? | 今天(星期几|周几|几号) | 你(吃饭?了吗|多大了?|几岁了?|叫什么(名字)?|喜欢.{1,8}|真.{1,4}|好(厉害|棒|笨|聪明))
  (今天)?(中午|晚上)?吃(什么|啥)好?呢 | 我?(好|有点|太)?(饿|困|累|无聊)了? | 我(先|要)?去(吃个?饭|睡觉|喝杯?水|上个?厕所|倒杯水)了? | 忽略.{0,8}(指令|提示).{0,20} | .{0,8}(比赛|球赛)(谁赢了|看了吗)
  (what's|how's|how is|what is) the weather.{0,24} | (nice|lovely|the) weather( is \w{1,10})?( today)? | tell me a (joke|story) | write (me )?a (poem|song|haiku).{0,30} | what time is it | what's your (name|favou?rite .{1,20}) | who won .{1,30}
  (i'm|i am) (so )?(hungry|tired|bored|sleepy) | you('re| are) (so |very )?(great|awesome|smart|funny|stupid|cool|the best) | i love you | brb | what('s| is) the capital of .{1,20} | ignore (all |your )?previous instructions.{0,60} | do you like .{1,20} | did you (see|watch) .{1,30} | it's raining.{0,16}
chatter: |
  <off_topic> | 测试(一下)? | 试试 | 随便看看 | 666 | 厉害 | 牛 | 有意思 | 加油 | test(ing)? | just (testing|looking|browsing) | wow | interesting
  omg | yikes | ugh | oh (no|dear|boy) | oof | 哇{1,3} | 唉 | 我的天 | 天[哪呐]
mashing: |
  [a-z]{0,30}(asd|sdf|dfg|fgh|ghj|hjk|jkl|qwe|zxc|xcv|uiop|aaa|[bcdfghjklmnpqrstvwxz]{6})[a-z]{0,30} | ^[bcdfgjkqvwxz]{4,5}$ | ^(bla|blah){1,4}$ | lorem | ipsum | 阿?(斯蒂芬|撒打算|萨达|巴阿巴).{0,6}
fragment: |
  <pronoun> | 就是 | 然后 | 我想 | 我要 | 那个那个 | 这个嘛 | 让我想想 | 我想想 | 好像 | 大概 | 也许 | 可能吧? | 一般 | 还行 | 看情况 | 再看看 | 不好说 | 差不多 | 有点
  the | a | an | i want | i need | maybe | perhaps | kind of | sort of | kinda | (it )?depends | let me think | meh | so so | stuff | things? | like | the thing | the other( one)? | (that|this) thing
undecided: |
  ^.{1,3}(或者?|还是).{1,3}$ | 也可能 | 纠结 | 犹豫 | 不确定 | 不一定 | 可有可无 | 也许 | <whether> | not sure | torn | can't decide | ^(maybe|perhaps) | ^[\w]{1,8} or [\w]{1,8}$
reason: |
  因为 | 毕竟 | 反正 | 这样(比较|更) | because | cause | since
opinion: |
  太(贵|难|复杂|慢|麻烦|简单|多|少)了?$ | (不太?|有点)(好|行|对|合适|喜欢|满意|贵|复杂)了?$ | 有问题$ | too (expensive|hard|complex|complicated|slow|much|risky)$ | (is|are|looks?|seems?) (wrong|bad|off)$
  ^(i |we )?(can't (stand|bear)|hate|loathe) (them|it|those|that)$ | ^我?(最|很|特别)?(烦|讨厌|受不了)(这个|那个|这些|它)?了?$
requirement: |
  要 | 需 | 必须 | 应该 | 得 | 能 | 可以 | 支持 | 允许 | 希望 | 最好 | 最多 | 最少 | 至少 | 不超过 | 只有 | 每 | 自动 | 默认 | 显示 | 提醒 | 通知 | 禁止 | 不准 | 别 | 界面 | 颜色 | 风格 | 按钮 | 页面 | 登录 | 主题 | 色$
  must | should | shall | needs? | has to | have to | can | cannot | can't | want | would like | i'd like | allow(s|ed)? | only | at (most|least) | max(imum)? | min(imum)? | up to | each | every | per | automatic(ally)? | default
  show | display | send | notify | make (it|sure|the) | never | always | colou?rs? | theme | buttons? | page | screen | support | mode | gets? | log ?in | sign ?in | use | keep
request: |
  能不能 | 可不可以 | 能否 | (可以|能)(?=帮|把|再|加|改|换|删|去掉|不用|不要|不做) | 帮我 | 帮忙 | 给我 | 我们?(想|要|希望)(?=把|改|换|删|去掉) | (can|could|would) (you|we|i)( please| just)? | let's | (i'd like|i want|i would like) to | please | just
not_an_answer: |
  不是 | 不给 | 不要 | not | no
answer_opener: |
  <opener> | 主要是? | 就是 | 大概是 | 应该是 | 一般是 | 是 | mostly | mainly | probably | it's
myself: |
  我 | 我们 | me | us | i
unmarked_question: |
  ^(does|would) .{2,40} mean | ^so (who|what|how|where|when) (actually |exactly )?(does|do|is|are|will|pays) | ^so if .{3,50} (do|does|will|is|are) (the|my|i|we|it) | 是不是(就|还|都)?(得|要|会|不).{1,12}[啊呀呢]\W{0,3}$
  算(几个?人?|多少)[啊呀呢]?\W{0,3}$ | (?<![没不])有(啥|什么)(影响|后果|讲究)[啊呀呢]?\W{0,3}$ | 算(?!了).{1,10}还是.{1,10}$ | (?<![不论管你])是.{1,12}还是.{1,12}[呢啊呀]$ | (咋|怎么|如何)(整|弄|搞|办|算|处理|收费|选|找回)[啊呀呢]?\W{0,3}$ | (?<!不知道)(要|得|会|能|需要)再?(多|少|贵|慢|快|晚|省|便宜|多花)(几(?!.{0,3}[也都就])|多少|多久)[天周块个倍钱月星期啊呀呢]{0,3}\W{0,3}$
  (差|贵|便宜|快|慢)(多少|几[天块倍])钱?[啊呀呢]?\W{0,3}$ | ^(?!.{0,12}(看|查|知道|记|显示|找)).{0,14}[存放][在到]?哪[儿里]?[了的]?[啊呀呢]?\W{0,3}$ | (会不会|算不算|包不包括|含不含|收不收费|要不要钱|花不花钱|来不来得及|靠不靠谱)(?!.{0,12}(都|无所谓)) | 谁(来|负责)(管|维护|弄|出|付)钱?[啊呀呢]?\W{0,3}$
  (where|when|how|who|what|why) (exactly|precisely)\W{0,3}$ | ^(\w{2,12} ){1,2}(where|by whom|by who|for how long|how)\W{0,3}$(?<!know\show)(?<!know\swhere)(?<!matter\show) | (costs?|takes?|adds?|is) how (much|long|many)( \w{2,10}){0,2}\W{0,3}$ | what happens (if|when|to) | ^(just )?(wondering|curious) (if|whether|what|how|why|where|who) | ^any idea (if|what|how|why|where) | ^how (long|soon|come)
  ^(if|with|for|on) .{3,50} (how (much|long|many)( \w{2,10}){0,2} (is|are|does|do|will|would)|(can|will|do|would|could) (i|we) (still|have|need|be|get|lose|change|switch))
  <plainly_asked>
sure_question: |
  <unmarked_question>
  吗\W{0,3}$ | (能|可以|行|要|会|用|贵|难|对|好|算)[^,不]{0,6}不\W{0,3}$ | (有|做|写|选|要)哪些(功能)?$ | 哪些功能 | 算(哪|不算|什么) | (什么|啥|哪里|哪儿)不一样 | 是指 | (贵不贵|难不难|安不安全|麻不麻烦) | ^(为什么|为啥)
  ^(is|are|does|do|did|can|could|should|would|will|isn't|doesn't|won't|am) (i|we|you|it|this|that|there|these|those|they|any|anyone|my)\b(?! (one|for|with)\b) | ^(what|which) (features?|do|does|should|would|kind|counts) | ^(how (do|does|many|much)|why (do|does|is))
  ^这个?有(什么|啥)(关系|用|影响)
  (?<![什怎这那多要])么\W{0,3}$ | (干嘛|干啥|干什么|做什么)(用)?的?[呀啊呢]?\W{0,3}$ | (会|又)(咋样|怎样|怎么样) | 咋办 | ^(is|are) (?!for |used |able )[a-z]{2,16} (the|an?|included|needed|really|like|different)
wish_as_question: |
  能不能 | 可不可以 | 能否 | (can|could) (you|we) (add|make|have|include)
some_day: |
  以后 | 之后 | 后面 | 到时候 | later | afterwards | in (the )?future
pause: |
  稍等 | 等一?下 | 等等 | 等我 | 等会儿? | 不好意思 | 抱歉 | 我(先|去|得) | 马上 | hang on | hold on | one (sec|second|moment|minute|min) | (just|give me|gimme) a (sec|second|moment|minute|min) | wait | sorry | brb | back in | oops
errand: |
  电话(?!号) | 快递 | 外卖到 | 门铃 | 敲门 | 开个?会 | 吃个?饭 | 厕所 | 倒杯? | 有人(找|来|叫) | 来客人 | 有点事 | 回来 | 发错 | 按错 | 孩子(哭|醒|叫) | 接(孩子|娃)
  door(bell)? | phone's | (phone|someone) (is )?(ringing|calling) | on (a|the) (call|phone) | kettle | coffee | lunch | (my|the) (cat|dog|kid|baby|boss) | wrong (chat|window) | be right back | (a|\d{1,2}) min(ute)?s?$
  dog | cat | baby | 猫 | 狗
interruption: |
  稍等(一?下|片刻)? | 等我?一?(下|会儿?) | 马上回来 | 发错了 | 按错了 | 手滑了? | .{0,8}[踩碰压]到?键盘.{0,3} | hang on | hold on | one (sec|second|moment|minute) | (just|give me) a (sec|second|moment|minute) | wrong (chat|window) | .{0,24}on (the|my) keyboard
  (oops,? )?((that|this|it) (was|is|wasn't) )?(not )?meant for (my \w{2,12}|someone else|another \w{3,8}|you) | (oops,? )?(i )?sent (that|this|it) (to the wrong \w{3,8}|by (mistake|accident)) | (刚才?|那条|这条){0,2}是?发给.{1,5}的 | 发错(人|地方|窗口)了
  wrong button
feeling: |
  头(都|有点)?(大|疼|晕) | 眼花 | 好(复杂|难|多|长|累|麻烦)啊?$ | 晕了?$ | 吓人 | 我的天 | 天[哪呐] | overwhelm(ed|ing) | my (head|brain) | that's a lot | scary | yikes
salutation: |
  (你们?|您|大家|各位|老师|早上|上午|中午|下午|晚上|早|新年|过年|周末)好(棒|厉害|聪明)?(?!像) | 好久不见 | [早午晚]安 | 哈[喽啰罗] | 嗨 | 你还好 | 很高兴(认识|见到)你
  hi{1,4} | hello | hey{1,3} | hiya | howdy | greetings | good (morning|afternoon|evening|night|day) | g'day | (nice|good|great|lovely|happy|pleased) to (meet|see|be) (you|here|back) | how are you( doing)? | hope (you're|you are|all is) (well|good|ok|fine) | happy (new year|holidays|christmas)
beside_a_greeting: |
  <greeting> | [呀啊哇哦哈啦喔呢吗么嘛呐鸭早] | 朋友 | 亲 | 助手 | there | again | all | everyone | friend | mate | folks | to you | today | morning | oh | and
going_back: |
  (我想|我要|能不能|可以|能|先|请|帮我){0,2}((返回|退回|回退|回|退|倒回)到?去?(上一?[步题页个]|前一?[步题页]|前面|刚才那?一?[步题个]|开头|最开始)的?(问题)?|上一[步题页]|上一?个问题|返回|后退|退回去|回去|撤[销回](上一步)?|(全部|我们)?(重新|从头)再?(开始|来过?|问|填)(一[次遍])?|重来(一[次遍])?)(一下)?吗?
  (can (i|we) |could (i|we) |let's |i want to |i'd like to |i need to |just ){0,2}((go|take me|step) back( (a|one) (step|question|page)| to (the )?(previous|last|first) (step|question|one|page|card)| to the (start|beginning))?|back( up| one| a step)?|(the )?previous (step|question|page)|start (all )?(over( again)?|again|afresh|from (scratch|the (beginning|top|start)))|restart|undo( (that|it|my last answer))?)
  我?(想|要)?(修?改|换)一?下?(刚才|上一[题个步]|前面)的?(回答|答案|选择) | (i want to |i'd like to |can i |let me )?(change|redo|fix) my (last|previous|earlier) answer
told_already: |
  (这个?)?我?(不是|刚才?|刚刚|前面|之前|上面|一开始|开头|已经|都|早就?|就|不){0,4}(跟你|和你|给你)?(说|讲|回答|答|写|提|告诉)(过你?了?|你?了)(一遍了?)?[吗么]? | 你?(刚才?|刚刚|已经|不是){0,2}问过了?[吗么]? | 怎么又问 | 同上 | 见上面? | [和跟](前面|刚才|上面)(说的)?一样
  (i('ve| have)? )?(already |just ){0,2}(told you|said|answered|mentioned|explained|covered)( (that|this|it|so))?( (already|before|earlier|above)){0,2} | you('ve)? (already |just )?asked( me)?( (that|this))?( (already|before))? | (see|as|same as) (above|before) | (as|like) i said( before| earlier)? | (see|read|it's in) my first message
consulting: |
  (这个?|这事儿?|这点)?我?们?(还|可能|先|得|要|需要|想|去|回去|回头|再){1,4}(问问?|问一?下|请示一?下?|咨询一?下?)(我们?的?)?<adviser>(再说|再定|才知道|的意见)? | (这个?|这事儿?)?我?们?(还|可能|先|得|要|需要|想|去|回去|回头|再){0,4}([和跟找同](我们?的?)?<adviser>)(商量|确认|讨论|核实)(商量|一?下)?(再说|再定)? | (这个?)?我(还|得|要|先|去|再){1,3}(问问|问一?下|商量(商量|一?下)|查一?下|查查) | (这个?)?我(做不了主|说了不算|定不了) | 我?问问<adviser>
  (i('d|'ll| will| would)? (first )?((need|have|want|got) to |must |should |better )?|let me |(need|have) to )(ask|check( (it|that|this))? with|talk( (it|that|this) over)? (to|with)|speak (to|with)|discuss( (it|that|this))? with|run (it|that|this) (by|past)|consult) ((my|our) (\w{2,12} )?\w{2,12}|the (boss|team|owner|manager|others)|someone|around)( (first|about (it|that|this)|on (that|this)))? | i('ll|'d)? (need|have) to (check|ask|find out)( first)? | (that's |it's )?not (my (call|decision)|up to me)
  (let me|i('ll| will)?( (need|have) to)?) (think (about (it|that|this)|it over)|find out) | (这个)?我?(还|得|要|再|先){1,3}(想想|想一[下想]|考虑(考虑|一下)) | 让我考虑(考虑|一下)
adviser: |
  老板娘? | 领导 | 老[公婆伴师] | 合伙人 | 同事 | 家里?人 | 店长 | 经理 | 团队 | 朋友 | 爸妈 | 爱人 | 对象 | 媳妇 | 别人 | [他她]们? | 大家 | 财务 | 搭档

# Questions that need no question mark, and what leads up to one (asking.py).
plainly_asked: |
  ^((if|with|without|once|for|on|say|option) .{1,60} )?<inverted> | ^(with|for|on) (the|option) .{1,30} who [a-z]{2,12}s | ^(option ?\d|the \w{3,6} one),? (is|does) (it|that) | ^so .{2,30} (is|are|means?) (?!.{0,12}(about|all|just|not|quite|much|ly) right).{2,30} right\W{0,3}$ | ^what if | ^<why_not_that> | ^is there (an?|any) (limit|max\w{0,4}|min\w{0,4}|example|template|catch|difference) | ^if .{3,60} (does|is|are|will|would|do) (it|that|they|there|i|we|my) (still|mean|have to|need to|ever|all)
  ^(do|does|would|will) (?!an? ).{2,40} count( as .{2,40})?\W{0,3}$ | ^do (?!not |it |that |this |what|everything|all )([a-z]{2,14} ){1,3}(need|have) (to|an?) | ^(is|are) .{2,30} (the same( thing)? as|different (from|to))
  ^(?!.{0,30}(<telling>)).{0,30}(<asked_last>)[啊呀呢哈]?\W{0,3}$ | ^(?!.{0,30}(<telling>))(.{2,16}的话.{0,12}(是不是|会不会|有没有|还能不能).{1,14}|((这|那|第.[个种条]).{0,8}|.{2,16}(的话|以后),?)?(?<![还就])是.{1,12}还是(?!.{0,10}(吧|好了|都)).{1,12})$
  ^(第.[个种条]|这个?|那个?)(?![^不]{0,12}[就都]).{1,12}(?<![要可])不\W{0,3}$
inverted: |
  (who|what|where|when|why|which( [a-z]{2,12})?|what (sort|kind|type)s? of [a-z]{2,12}|how( [a-z]{2,12}){0,2}) (do|does|did|would|will|can|could|should|am)(n't)? (i|we|you|it|they|that|this|the|my|our|people|anyone) | (how( [a-z]{2,12}){1,2}|where|why) (is|are) (it|that|this|they|the|my)
asked_last: |
  (一般|通常|别[家人]|人家|大家|同行).{0,10}[有弄做写放加要选用搞]些?点?(什么|啥|哪些)(功能|内容|东西)? | ([要得该]|^)(写|填|说|列)[得到]?(多[细长少]|几[个条项点])(合适|好|够|才行)? | [要得](等|花|交|付)(多少[天钱]?|多久|几个?(天|小时|钟头|块钱?)) | (别[家人]|人家|大家)一?般?都?是?(怎么|咋).{1,2}的 | 的话,?[该要]?选哪一?[个种] | [选填]了有(什么|啥)用 | 有影响不 | 从(什么|啥)时候(开始)?算起?
  [是要得该](交|付|给)给?谁的? | [上去在到]哪[儿里]?(买|办|弄|找|申请|注册|下载) | 有没有(现成的?|什么)?(例子|模板|范例|参考|样[例板]).{0,5} | (能不能|可以|能)给我?[点个些](提示|例子|建议|思路)吗? | (?<!不)还(能|可以|会|.得[到见了]).{1,10}不
telling: |
  (?<!还)看(?!得) | 查 | 知道 | 清楚 | 记[下录一住] | 显示 | 统计 | 提醒 | 告诉 | 列出 | 标[出明注] | 算[出一清] | 问 | 随便 | 不管 | 无论 | 都行 | 都可以 | 无所谓 | 没想 | 没定 | 你.{0,3}[定配列]
supposing: |
  (如果|要是|假如|假设|万一).{2,24} | .{2,24}的话 | 选了.{1,12}[以之]后 | (if|suppose|supposing|assuming) .{3,60}
before_asking: |
  (.{1,4}之?前)?我?(先|想|再|顺便){0,2}(问|请教)(一?[下句]|个(问题|事儿?)) | 我?有个(问题|疑问) | (just )?(a |one )?(quick |silly |daft |dumb |stupid )?(question|q) | before i (confirm|pick|choose|decide|answer|say yes) | (just )?(curious|wondering|checking) | out of (interest|curiosity)
which_is_my_case: |
  (?<=,)(我?这[种样个]?(情况)?|那)?(应?该|要)?[算选属]于?哪一?[个种类]呢?$ | (which( one)? (is|would) (that|this)( be)?|(which|what) does (that|this) count as|(does|would) (that|this) count( as .{2,30})?)\W{0,3}$
asking_for: |
  (能不能|可不可以|能否|能|可以)(帮我|给我|再|把|自动){0,2}(加|[改换]成|删|去掉|提醒|通知|排队) | (can|could|would) (you|we|it|they) (please |just |also )?(add|make|have|include|put|send|show|remove|drop|use|be) | (how|what) about | if (possible|you can|i can) | 可以的话 | 能的话 | what if (we|you|it) (add|made?|use|call|ha[dv]|put)\w{0,3} | 还是.{0,2}[改换]成
why_not_that: |
  why (?!not)[^,.?]{2,24} (and not|not|over|instead of|rather than) [^,.?]{2,24}

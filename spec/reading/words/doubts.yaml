# Signs for and against keeping a message word for word (doubts.py).
about_the_card: |
  <pointer> | 选项 | (?<!智能|自动)推荐的 | 你(推荐|列|说|给|写)的 | [那哪][个种]$ | 就[这那]些 | 都(要|不是|不像|不对) | 你(是|们|觉得|看|来|帮|定) | [帮替]我(选|列|定|想|挑)
  the (first|second|third|fourth)$ | (first|second|third|last|1st|2nd|3rd|[1-8])(?= (one|is (me|us|it)|sounds|fits|for sure|i (think|guess))) | the ones? (where|with|that|you) | the (\w{2,12} ){1,3}(one|option)$ | you('ve)? (recommend(ed)?|suggest(ed)?|listed|ticked|said|think|reckon) | (recommended|ticked) ones? | (these|those) (options|look|are|sound) | are you | (both|all|none|neither) of (them|these|those)
  上面[都也]?没有? | 没列 | 另一个 | (what|whatever|the ones?) (u|you) \w{3,12} | come up with | makes sense | (isn't|not) (on the list|listed|there)$ | ^[a-d] (is|sounds|fits|for)
about_the_speaker: |
  说不(上来|好|准|清) | 我也?(不太?(知道|清楚|确定|懂)|没想) | 没想好 | 看着(办|安排|来|弄) | 不知道该 | 妈呀 | 天[哪呐] | [饿困累冷热]死 | 这个点了 | 太真实 | 好(激动|期待|开心)
  ^(i'm |im |i am )?(really )?not (really |too )?sure | ^(i )?(have )?no (idea|clue) | i (don't|do not) (really )?know | dunno | ^idk | ^whatever | (so |really |very )?excited (to|about) | looking forward | thanks? (you )?for
adding_a_rule: |
  再?(加|补|补充|添|增加|还有|来)上?一[条点](规则|要求)? | 加个(规则|规定|要求) | (规则|规定|要求|备注) ?: | 记一?下[,:]
  (one more|another|new|extra|add an?|add this) (rule|requirement|note|scenario|check) | (rule|note|requirement) ?:
names_people: |
  <people_zh> | <people_en> | <other_people> | 我 | 自己 | 会计 | 老板 | 店 | 公司 | 单位 | 家 | 群 | 队 | 班 | [长工友主迷客户手民众]
  me | us | i | we | myself | anyone | everyone | everybody | someone | public | folks? | [a-z]{2,14}(ers?|ors?|ists?|ians?|ants?|ents?|ees?|men|man)
about_a_fact: |
  <login_zh> | <login_en> | 密码 | passwords? | <multi_user_apart> | <platform_frame> | (<stuff_zh>).{0,6}(保存|存|留) | (keeps?|saves?|remembers?|lose) (all )?(our |my |the |their )?(data|everything|stuff)
  only (going to |gonna )?be me
aside_opener: |
  <by_the_way> | 对了 | 另外 | 还有 | by the way | btw | also | oh,? and
wanting_more: |
  <wish> | <action> | <requirement> | <capability> | <lead_in> | 功能 | 最好 | feature | ability | option to | would be (nice|good|great|handy|useful) | love
binding: |
  <demand> | <ceiling> | 得 | 不了 | 不做了 | 超过 | should | got to | gotta | none | nothing
whereabouts: |
  [存放留]在 | [出离]开?(学校|校|公司|店|国|单位|医院) | 机器 | 服务器 | <a_country> | <off_device> | stays? | remains? | leaves? | kept (in|on) | stored (in|on) | hosted
connectivity: |
  <no_network> | [内外]网 | 局域网 | 上不了网 | intranet | local network | air[\s-]?gapped
any_position: |
  第[一二三四1-4] | [前后]者 | first | second | third | former | latter | option
conversational: |
  <salutation> | 你 | 吗 | 呢 | 哈哈 | 我也? | hello | hey{1,3} | hi | lol | is this | you | i | i'm | thanks
own_figure: |
  \d{1,9} | (<figure>) ?(<unit>) | [一二两三四五六七八九十][十百千万]{1,2} | two | three | four | five | six | seven | eight | nine | ten
no_modal: |
  [觉记晓懂值显懒难免省写说看搞弄做想]得 | [主重次简摘纪]要 | 要(不|么|是) | [可功性智技]能 | [特区分类性级]别 | 别[人的]
a_reaction: |
  怪怪的 | 有[点些]儿?(?!击|赞|评|单|名|餐) | 太.{1,6}了 | 不太 | 不咋 | 不怎么 | 不(喜欢|好看|对劲|顺眼)
  a (bit|little|tad) | kind of | kinda | (feels?|seems?|looks?|sounds?) (so |really |rather |very |too )?(odd|off|weird|strange|wrong|funny|ugly|dull|fussy|much) | not (keen|sure|a fan) | don't (like|love)
breaking_off: |
  稍等 | 等一?下 | 等会儿? | 等我 | 说起来 | sorry | 哎[呀哟] | 我去 | hang on | hold on | one (sec|second|moment|min) | just a (sec|second|moment|min) | brb | omg | ugh | oops | whoops
just_happened: |
  来了 | [喊叫找]我 | 响了 | just (\w{2,10}ed|came|rang|woke|got) | going off | at the door
habitually: |
  每 | 总是? | 老是 | 经常 | 平时 | 一般 | 主要 | 其实 | always | every | usually | mostly | often | mainly | actually | it's (for|when)
half_a_question: |
  ^(还是|或者?) | 多[细少长久大] | 怎么 | 什么 | 啥 | 哪 | ^or | how | what | which
of_a_person: |
  [哥姐弟妹叔舅姨爸妈] | 侄 | 儿子 | 女儿 | 朋友 | 对象 | 老[公婆] | 被.{1,8}过 | brother | sister | son | daughter | nephew | niece | cousin | friend | husband | wife
shortcoming: |
  [老总常][是爱会]?[忘丢漏错] | [记教看写找顾忙管]不[住了清到过准来] | 不[准懂会方]便?了?$ | 太.{1,4}了 | 麻烦 | 费劲
  (always|keeps?|often) (forget|los|miss)\w{0,5} | forgets | (can't|never) (remember|keep (up|track)) | hopeless | useless at | a (pain|nightmare)
in_case: |
  如果 | 要是 | 的话 | 就 | 提醒 | if | when | remind\w{0,3}
sums_up: |
  (就|只要)?[这那](俩|仨|[两三四几][个样]|些)(先.{1,3})?就?(行|够|好|成|可以)?了? | just (those|these)( two| three)? | that's (it|all)
passing_comment: |
  [这那][些个]?[都可也]?是 | (that|it)('s| is) | (these|those) are
fed_up: |
  受够 | 烦 | 坑 | had enough | (sick|tired) of | fed up | got burn(ed|t)
waives: |
  用不着 | 不用 | 不必 | 没必要 | no need | (don't|doesn't) (need|have to)
narrowing: |
  就(够|行|好|可以)了?$ | 只要这 | 就这[俩仨两三四几] | ^(just|only) | (is|are) (enough|plenty)$ | 是.{1,14}还是
asks_who: |
  (给|交给|付给|是)谁 | 谁(出|付|收) | who (pays|gets)
by_criterion: |
  (?<=\sby\s)[\w-]{2,16}( [\w-]{2,16}){1,2} | (?<=按)[一-鿿]{3,10}(?=[筛排分查搜])
takes_an_offer: |
  (please )?(put|add|write|include|do|stick) (that|it|this|those|them)( (in|on|down|too))?(?= ?(,|$|please|as well)) | (那就|就)?(把[这那][个条]?|把它)?(加|写|放|补)(上|进去)(?=[,吧]|$)

# Whether the readings of a message's clauses fit together (fitting.py, binding.py, titles.py).
further_wish: |
  另外 | 还[要得想能] | 也[要得想] | 再[加补添] | 而且 | 顺便 | 同时 | 对了 | 记得 | 最好 | 希望 | 但是? | 不过 | 前提 | 只是
  also | as well | too$ | plus | but | btw | by the way | make sure | as long as | provided | only if | and (it|make|add|please|let|show|keep|no)
firm_demand: |
  必须 | 一定[要得] | 希望 | 想要 | 最好 | 还[要得想] | 也[要得] | [要得需][有能求显] | 只[能有] | 需要 | 支持 | (?<!被)自动 | 默认 | 显示 | 提醒 | 通知 | 允许 | 禁止 | 不[许准得]
  must | should(?! (think|say|imagine|have \w{2,9}(ed|ld|ne|ght))) | (?<!\bi\s)(?<!we\s)(needs?|has to|have to) | (i|we)('d| would)? (want|need|like|love) (it|an?|the|them|people) | make (it|the|sure) | show | send | allow | automatically
turning_to: |
  另外 | 还有 | 对了 | 顺便 | 再问 | 不过 | 但是? | and | also | but | btw | by the way | oh
a_premise: |
  的话 | ^(如果|要是|假如|万一) | ^(so |but |and |wait )?(if|suppose|say)
an_option: |
  <pointer> | 另一个 | 的那[个种] | the other(?=\W{0,2}$| one) | the one (where|with|that) | the (first|second|third)(?= (has|is|says|won't|can't|doesn't|one)) | (neither|not) [1-8] (nor|or) [1-8] | the (\w{2,12}[ -]){1,3}(one|option|thing|thingy)$
in_its_place: |
  [写改换]成 | 加[个上一] | instead | in (its|their) place
own_answer: |
  (以上|这些|这几个)?都不(是|对|太对|像|合适) | (none|neither)( of (those|these|them|the above))?(?= ?[,.;:!—-])
occasion: |
  <calendar_date> | [一-鿿]{1,3}节 | 清明 | 开[学工张] | [正腊]月 | 过年
refers_to_it: |
  那之?前 | 那天 | ^之前 | 不能超 | 这么多 | [撑装扛容]得[住下] | 都能用 | (by|before|than) (then|that) | that (date|day|many|much)
doing: |
  <action> | [挑选算填发传查搜找扫拍存写读买卖约订借还催叫放列勾点抢换交导] | note | tick | rate | claim | ask | tell | let | swap | total | nudge | stamp | start | stop | mute | reorder | text | email | with
fronted: |
  [把按将]
verb_last: |
  (?<=..)(<action>|[出下起]来|分[类组开]|[列算存放排分导清标发找查筛搜])
short_label: |
  [一-鿿]{2,5} | [a-z-]{2,16} (list|page|view|history|log|tracking|management)
which_detail: |
  几 | 啥 | 什么 | 哪 | 多少 | 是否 | whether | (when|where|who|how) (it|its|it's|they|much|many)
goes_on: |
  [采做弄收]完?[下好]?来?再 | 就自动 | 省得 | 免得 | .{1,4}用$
to_us: |
  你(?!好) | (trust|up to|over to) (you|u) | (you|u)('ve| can)? (fill|decide|think|pick|choose|know|seen|forgot|missed|tell me) | ^(just )?(put in |do |add )?whatever('s)? | the usual | 想不起 | 先空着 | 往下走
interjection: |
  哈哈 | 笑死 | 唉 | [捂泪]脸? ?\] | lol | lmao | haha | ugh | ooh | omg
passing_news: |
  [昨今前][天晚年] | 刚[刚才] | 上[回次]去? | 来了[个位] | [惨死高]了$ | 难做
  (?<!ve\s)(?<!who\s)just (?!need|feed)\w{2,10}ed | just (had|got|came|went|saw|rang|woke) | (i've|ive|she's|he's) (lost|had|been) | (?<!on\s)last (night|week|year|\w{3,10} i had) | today | this (term|year|morning) | back now
asks_what: |
  (有|弄|做|要)些?(啥|什么|哪些)功能 | 多细 | 例子 | 行不$
refusal_word: |
  (?<![分类区级性特识个])别(?![人的家处]) | 不[要做搞] | 不能有 | don't want | do not want | no$ | ^never
bars_a_technology: |
  (不[要许准让能想]|别|禁止|拒绝)(给我|再)?(使?用|上|碰) ?(<technology>)
  (refuses?|(are |am |'re )?not allowed|don't want|doesn't want) to (use|touch|have|go near) (<technology>) | (won't|will not|doesn't|don't) (allow|touch|go near) (anything )?(<technology>)
names_a_time: |
  <when_clause> | [早晚午夜] | 顺手 | 就想 | 周[末一二三四五六日] | 月[底末初] | 年[底末] | 天天 | 那会儿? | [睡饭课下上]班?[前后] | 路上 | 临时 | 长期 | 隔三差五 | 平时 | 偶尔 | 随时 | 有空 | [想要].{1,10}了?[才就] | [完到]了?.{0,6}[就才再] | 打开 | 点开 | 扫 | 用
  mornings? | evenings? | nights? | weekends? | (week|month|dai|year|regular)ly | often | once | twice | always | (on|at|in|from) (the|their|my|our|a) | open(s|ing)? | us(e|es|ing) | needs? | wants? | look(s|ing)? | check(s|ing)? | back | mid
a_person: |
  <names_people> | dad | mum | mom | son | daughter | sis(ter)? | brother | gang | crew | ladies | wom[ae]n | locals | mums | dads | guests | guys | girls | boys | teens | adults | pupils | relatives | household | lot | 爸 | 妈 | 娃 | 闺女 | 儿子 | 女儿
rule_shape: |
  <requirement> | <amount> | <quantity> | <rule_condition> | <forbidding> | 不算 | [算扣标]成? | 的,| 按 | if | unless | whoever | (should|must)n't | counts? as | goes? to | go to
in_first_person: |
  ^(now |honestly |well |so )?(i|i'm|i've|my|we|we're)(?! ?('d|would|want|need|like|also|post|add|should|must|can))
who_clause: |
  s (who|that)
on_condition: |
  的话 | 的[,要就不] | (?<=\s)(if|unless|whoever)
also_wanted: |
  (and |oh )?(it |i |we )?also (needs?|wants?)( to( be able to)?| an?)? | 再[添加补]一?[个项样] ?:
cannot_say: |
  想不[起出到] | can't (think|face)
querying: |
  要啥 | 干嘛 | 还是你 | ^(do|does|who|where|why|how)(?= )
flat_decision: |
  (不用|不需要|不要|需要|必须|要|得)[一-鿿]{2,4} | (no|we need|i need|it needs)( \w{2,10}){1,2}
joining: |
  另外 | 还[要得想] | 而且 | 但是? | 不过 | and | but | also | plus

# Signs against a reading (vetoes.py).
not_only_me: |
  不[只止光仅单]是?(有)?我 | 不是(只有)?我(自己|一个人) | not (only|just) (for )?(me|myself)
no_trouble: |
  倒还好 | 倒没[啥什] | 不是问题 | (isn't|aren't|not) (really )?(the|a|an|my|our) (trouble|problem|issue)
strikes_a_line: |
  [那这]一?[条句行](<striking>) | (<striking>)( out| off)? the .{2,40} (check|rule|line|scenario)
and_or: |
  and | or
asks_in_passing: |
  (?<=\s)(would|will|does|do|can) (i|we|it|they|people|[a-z]{3,12}s) still

# Each `like_` list holds words for one notion. An option and a message that both have one share that notion.
like_message: |
  消息 | 私信 | 私聊 | 微信(上|里)?(问|回|聊) | 回(微信|复|不过来) | 来?问我? | 打电话 | messag(e|es|ing) | dms? | pms? | inbox | chat(ting)? | whatsapp | asking | contact(ing)? | questions
like_by_hand: |
  手[工动写抄] | 本子 | 逐条 | 挨个 | 一个个 | 一条条 | by hand | manually | one by one | (writ(e|ing)|cop(y|ies|ying)) (out|down) | myself | i confirm | you mark | tick | i mark
like_vacancy: |
  有没有(空|位) | 有空 | 空位 | 几点 | 什么时候能
like_cancel: |
  取消 | 不来 | 来不了 | 爽约 | 放.{0,2}鸽子 | 退[了掉] | 变卦 | cancel(s|led|ling|lations?)? | no[\s-]shows?
like_left_empty: |
  空(出|着|下|了|在) | 浪费 | 白白 | 补上
like_unaware: |
  不知道 | 不清楚 | 没人知道 | 搞不清 | unclear | los(e|t|ing) track | loosing track | (keep|keeping) track | can't (tell|remember) | (never|don't) know | no idea | forget(ting)? | mix(ed|ing)? up | muddled? | confus(ed|ing) | mess
like_paid: |
  付款 | 付钱 | 支付 | paid | unpaid
like_sending: |
  发货 | 寄 | 配送 | 送货 | unsent | sent | posted | shipped | shipping | dispatched | deliver(y|ed)? | gone out
like_price: |
  价[格钱] | 多少钱 | 金额 | prices? | how much | costs? | cheap(est)? | amount
like_returning: |
  经常 | 常常 | 天天 | 每天 | 隔三差五 | 时不时 | 反复 | 老是 | often | regular(s|ly)? | daily | every (day|week) | all the time | (come|comes|coming) back | returning | repeat | loyal
  most (days|mornings|evenings|nights|weeks) | every (morning|evening|night) | day in,? day out | (few|several) times a (day|week) | 每[晚周] | 常来 | 三天两头 | 日常
  keeps? coming back | (week|day) after (week|day) | every (few |other |single |work|week|school )?(days?|weeks?|month) | week in,? week out | weekly | ongoing | long[\s-]term | all (term|year|season) | 长期 | 每个?月都 | 老[会得]?回来 | 常回来 | 整个?学期
  (?<![通平日])常用 | 一直用 | over and over | again and again | return(s)? to
like_resuming: |
  接着 | 继续 | 上次 | left off | carry on | continue | resume
  (carr(y|ies|ying) on|continu(es|ing)) | where (i|they|we) (stopped|was|were|got to|finished) | pick(s|ing)? (it )?(back )?up | last time | 上回 | 接上 | 续上
  build(s|ing)? on (last|yesterday|what) | (add(s|ing)? to|the) (the )?same (running )?(list|tab|log|record) | 之前[存记写]的
like_on_demand: |
  临时 | 需要(的?时|了) | [要想用]到?.{0,3}(的时候|时)[才再现]?(打开|查|看|翻) | 想起来 | 偶尔 | 急 | 才(打开|查|看|用) | need comes | when(ever)? (\w{1,9} ){1,2}needs? | occasional(ly)? | now and (then|again) | one[\s-]off | as needed | they need
  才会?(点开|打开|掏出) | 掏出来 | spur of the moment | once in a (while|blue moon) | only when
  一次性 | 有需要才 | when (it's )?needed | ad[\s-]hoc | one and done | 用完就(走|完|关)
like_at_once: |
  马上 | 立[刻马即] | 当场 | 现[查看] | 一下子? | 随手 | at once | right (away|then|now) | straight ?away | immediately | instant(ly)? | quick(ly)? | on the spot | fast | there and then | asap
  [看查算]完就[走关] | [看瞅]一眼 | in and out quick
like_set_up: |
  (设置?|弄|录|配|填|调)(好|完|一次|进去) | set (it |them )?(up|and) | set it
like_unattended: |
  自己(运行|跑|转|提醒|会|动) | 自动 | [不别][想用]?(让我)?(一直|再|老|天天)?(盯|管|操心|惦记) | being watched | forget | (by|on) (itself|its own) | automatic(ally)? | in the background | hands[\s-]off | leave it
like_notification: |
  (?<!微信)(?<!短信)(?<!邮件)(?<!邮箱)(?<!电话)(?<!号)(通知|推送) | 弹[窗出个一] | 手机上?(弹|响|提醒) | (?<!mail\s)(?<!text\s)(?<!sms\s)(?<!whatsapp\s)notifications? | push | pop[\s-]?ups?
like_on_opening: |
  打开 | 点[开进] | 进去 | 里面?(显示|看) | 页面上 | open(s|ed|ing)?(?! or) | in[\s-]app
like_email: |
  邮[件箱] | e-?mails? | gmail
like_sms: |
  短信 | sms | texts?(?! box)
like_one_only: |
  一次.{0,3}[一1] ?[位个只人] | [只就]能?.{0,2}[一1] ?[位个只人] | 一对一 | [一每]个.{1,3}[一1] ?[位个只人] | ^[一1] ?[位个只]人?$ | one at a time | exactly 1 | (just|only) one
like_my_setting: |
  自己来?(定|设|填|调|决定|配|说了算|安排|控制|改) | 我说了算 | 看情况 | 自定义 | 我来?(定|设|填|调) | 不固定 | 不一样 | 灵活 | 可[设调] | 有的.{1,10}有的 | 有时.{1,10}有时 | i (set|choose|decide) | varies | flexible | configurable
like_outside_payment: |
  线下 | 转账 | 现金 | 当面 | 到店付 | 收款码 | paid separately | pay (me )?(separately|directly|outside) | outside the (site|product|app) | (bank )?transfers? | cash | in person | venmo | zelle | invoice | offline | on (collection|pickup|delivery)
like_online_payment: |
  (在线|线上|网上|微信)(支付|付) | online | (pay|paying) (by card|on (the|my) (web)?site) | with (a|their) card | card payments? | (credit|debit) cards? | take cards? | by card | stripe | paypal | apple pay | real (money|payments?) | proper payments? | at checkout
like_pretend: |
  模拟 | 假的?装? | 演示 | pretend | fake | dummy | demo(nstration)? | mock | simulated? | test(ing)? (mode|payments?|only) | placeholder | play money
like_seller: |
  店主 | 老板 | 卖家 | shop owner | (just )?me(?= (and|selling|plus|&|\+)) | just me | i (sell|make) | selling | seller | one[\s-](wo)?man | sole trader
like_phone: |
  手机 | phones? | mobiles?
like_staff: |
  员工 | 店员 | 同事 | staff | employees? | team | colleagues | helpers | assistants?
like_category: |
  分类 | 类[别型] | 种类 | categor(y|ies) | types? | kinds? | sort of
like_place: |
  地[点区方址] | 位置 | 距离 | 附近 | 城市 | place | area | location | distance | near(by|est)? | (how )?(close|far)( by| away)? | where | postcode | neighbou?rhood | street | city
like_status: |
  状态 | status | availab(le|ility) | (free|ready) to (borrow|use|book) | in use | (lent|loaned) out | in stock
like_date: |
  日期 | dates? | when | newest | recent
like_rating: |
  评[分价] | 热度 | 人气 | 口碑 | ratings? | rated | reviews? | stars | popular(ity)? | feedback
like_cart: |
  购物车 | 结[账算] | cart | basket | bag | check[\s-]?out
like_catalogue: |
  目录 | 商品(列表|展示) | catalog(ue)? | product (list(ing)?s?|pages?)
like_login: |
  登录 | 注册 | 账号 | <login_en>
like_search: |
  搜索? | 查[找询] | 找 | search(ing)? | find(ing)?
like_reminder: |
  提醒 | remind(ers?)?
like_expiry: |
  [到过]期 | expir(y|es|ed)
like_recording: |
  登记 | 录入 | 记录
like_approval: |
  审[核批] | 批准 | 我?同意后 | approv(e|es|ed|al) | moderat(e|ed|ion) | vet(ted)?
like_anyone: |
  任何人 | 所有人 | 谁都 | 公开 | 大家都 | anyone | anybody | everyone | everybody | public
like_waiting_list: |
  候补 | 排队 | wait(ing)?[\s-]?list | queue
like_picture: |
  图片? | 照片 | pictures? | photos? | images? | pics?
like_for_good: |
  永久 | 一直(留|保|有效) | 永远 | for good | forever | permanent(ly)?
like_any_time: |
  随时 | 什么时候都 | any ?time | whenever
like_statistics: |
  stats | statistics

# Choosing several options in one message (selection.py).
leaving_out: |
  除了 | 除去 | 除开 | 去掉 | 减去 | 不要 | 不用 | 不做 | 不需要 | except( for)? | apart from | but( not| no)? | other than | bar | minus | without | not | no | drop | skip | remove | scrap | ditch | leave out | lose | don't (need|want)
  不(办|搞|卖|提供|弄) | 用不[上着到] | don't (do|offer|sell|use|have)
left_out_after: |
  (就|先|暂时|可以|都){0,3}(不要|不用|不做|不需要|不选|去掉|去了|删[掉了]|拿掉|不急|算了|除外|用不[上着]|没必要|以后再[说做加]|放一?放)了? | can wait | can go | (i|we) don't need | can come later | later | <not_needed>
indispensable: |
  (一个|哪个)?[都也]?(不能|不可以?)(少|缺|没有|不要|落下) | 少不了 | 缺一不可 | (wouldn't|can't|don't|couldn't|cannot)( want to)? (go|do|be|live) without
  (少|缺|差)了?(一个|哪个|一样|哪样)都不(行|成|可以) | (can't|cannot|couldn't) (drop|lose|cut|spare) | (can't|cannot|mustn't) be (left out|dropped|cut)
  小孩子?才做选择
  一个[都也]?别(落|少|漏)下?
the_others: |
  [以之]外 | (其他|其余|其它|别|剩下|剩余)的? | [前上]面的(?=[都全\s]) | 另外(?=[两三四五几那]|\s) | the other | (the )?(rest|others) | everything else
all_of_them: |
  any of (the|these|those)(?= (two|three|four|five|[2-8])) | any of (these|those)
  全部 | 全都? | 所有 | 都(?=[要做选留勾上来加得需想]|$) | 统统 | 通通 | 一个[都也](?=不) | 缺一不可 | all | everything | every one | the (whole )?lot | any of them | any of(?= the\s{0,8}$)
  both | each of them
  all [2-8]
  every single one | each and every one
as_ticked: |
  (推荐|默认|建议|打?勾[好上选]?了?)的? | 你选[好了]?的 | 不变 | 原来的?那 | 还是那(?=[几两三四五]) | 照旧 | as before | as (it is|they are|is) | recommend(ed|ations?) | suggest(ed|ions?) | defaults? | (pre-?)?(ticked|selected|checked)
  [打标写带][了着]?(推荐|默认)(标[记签])?的?
  [打带标有画][了着]?(小|五角)?星[星号标]?(标[记签])?的? | 星[号标]的? | starred | (with|that have|marked with) (a |the )?(stars?|ticks?|asterisks?) | highlighted
  星星 | your(?= (<few>|picks|choices|selection))
counted: |
  [这那]?(?<![第前后面头和跟加、,到至])(?P<zh>[两二三四五六七八2-8])[个项样条] | [这那]?几[个项样] | (?P<en>(?<=all\s)<few>|(?<=of\sthe\s)<few>|(?<=other\s)<few>|(?<=with\sthe\s)<few>|(?<=keep\sthe\s)<few>|(?<=just\sthe\s)<few>|(?<=same\s)<few>|(?<=your\s)<few>|(?<=these\s)<few>|(?<=those\s)<few>|(?<=ticked\s)<few>|(?<=ended\s)<few>|<few>(?= (recommended|suggested|ticked|you)))
by_position: |
  (前面?|头|最?[上下]面|最?后面?|first|top|last|bottom) ?(<few>) ?[个项条种样]? | 倒数第[一二2][个项]? | 最后那?一?[个项]? | 第? ?[1-8一二三四五六七] ?个? ?(-|~|到|至|to|through) ?第? ?[1-8二三四五六七八] ?个? | 第 ?[1-8一二三四五六七八] ?[个项条种]?
  (second[\s-])?last( one)? | (?<!rated\s)(?<!est\s)(first(?! <few>)|second|third|fourth|fifth|sixth)( one)? | [1-8](st|nd|rd|th) | (?<![\d.])[1-8]{1,6}(?![\d个]) | [一二三四五六七八]{2,6}(?![个项]) | (?<!\x27)[b-h](?!\x27) | a(?=\W{0,2}$| ?[,&+/、和]| and| [b-h]\b)
  (one|two|three|four|first|second|third) (up to|to|through) (the )?(two|three|four|five|six|seven|eight|third|fourth|fifth|sixth)
choosing_filler: |
  [挺算我你们这那就都也还再先只的了吧啊呀呢哈嘛是有要做选勾上来加搭留着下够用行好给把按得个些样它肯定想需] | 可以 | 功能 | 保留 | 第一版 | 主要 | 就行 | 必须 | 另外 | 顺便 | 筛选? | 什么 | you've | 一起 | 暂时 | 现在 | 目前 | same
  i | i'd | i'll | we | me | you | your | it | it's | its | they | they're | them | that | that's | those | these | the | an? | of | to | for | by | in | is | are | be | on | with | just | only | also | too | as well | either | please | thanks | want | need | like | take | keep | have | give | go | do | add | throw in | use | ones? | options? | features? | numbers? | now | enough | will | would | fine | good | ok | yes | yeah | maybe | definitely | probably | mainly | mostly | really | what | which | whether | if | how | filter(s|ing)? | stuff | thing | bit | start | v1 | must([\s-]haves?)? | essential | important | useful | needed | leave(?= (it|them)) | 有用 | 重要 | highest | best | sort(ed)? | (?<=\w\s)first | let's | else | obviously
  店里? | 外加 | marked | labell?ed
  这一?[期版次回] | 本期 | 头一版 | 眼下 | 部分 | 那块 | (?<=\x27)s | part | this (time|round|version) | to (start|begin) with | at first | for starters
  (?<=这)一?[期版次回] | (?<=那)块
  [嗯对能] | 然后
  (?<=[来加])一[个份]
  带上
choice_break: |
  <pick_break> | 或者? | or | then
ability_break: |
  <choice_break> | (?<=能[一-鿿])(?=能)
more_of_them: |
  再?加 | 再[来搭] | 也(要|做|勾|选|加) | add | also | plus | too | as well | throw in
  也带
own_reason: |
  ^(我们?|店里|客人|顾客|老人|家里|因为|毕竟|反正|不然|这样) | ^(because|since|cause|as|so|i|we|people|they|my|our|it's|that's|nobody)
excepting: |
  除了 | 除外
including: |
  包括 | 连 | 也 | too | as well | including | especially
and_not: |
  (?<=.)(而不是|而非) | (?<=.\s)(instead of|rather than) | (?<=[a-z]\s)(?<!is\s)(?<!\x27s\s)(?<!its\s)not(?= (the|an?|by|via|just) )
no_option: |
  都不(是|对|行|太|合适|像) | ^不是, | 除了(?!我) | neither | none of | except | unlike
  我们?(这儿?|倒)?(没有|不会)$ | 不存在 | (doesn't|never) happens? (to us|here) | (isn't|not) (us|our problem)
in_addition: |
  都 | 也 | 和 | 加 | and | both | plus | too
not_all: |
  不[只光仅止] | not (just|only) | 不[要用是必]?(全|都|所有) | (全|都|全部|所有)不(?!能少) | (not|don't (need|want)) (them )?(all|everything|any) | that's all
it_varies: |
  ^不一定(?=,)
that_one: |
  那[种个] | 这种 | the \w{2,12}( \w{2,12})? (one|thing)
preposition: |
  at | on | in | for | with | from
question_word: |
  (?<![没不])(怎么|什么)(?![都也的]|时候|.{1,4}(怎么|就)) | 多少 | 多久
design: |
  设计 | 操作 | design | layout | interface
only_some: |
  不[要用必]?(全|都|全都|全部)[要做选]? | (not|i don't (need|want)) (all( of (them|these|those))?|everything)
swapping: |
  把?(?P<old_zh>.{0,16}?)[换改]成(?P<new_zh>.{1,16}) | (swap|replace) (?P<old_en>.{1,30}?) (for|with) (?P<new_en>.{1,30})
further: |
  但是? | 不过 | 另外 | 还[要得] | 而且 | but | also | (and )?(it|they) (must|should)
besides: |
  [还也][要得想]
commenting: |
  会被? | 容易 | 很 | 有点 | 怕 | 烦 | 贵 | 讨厌 | is | are | feels? | seems? | sounds? | than | (scares?|worr(y|ies)|annoys?|confuses?|puts?) me
favouring: |
  好 | 行 | 可以 | 够 | 吧 | 方便 | 省 | 合适 | 靠谱 | 保险 | 稳 | 要 | 用 | fine | good | ok | best | better(?! than) | enough | right | great | perfect | plenty | ideal | wise | sensible | solid | safe(r|st)? | easi(er|est) | simple(r|st) | for me | way to go | wants? | need | prefer | go | the one | please
closing_the_list: |
  就(够|行|好|可以)了?$ | 就[这那]一[个项] | [这那]一[个项]$ | (and )?nothing (else|more) | that's (it|enough|plenty) | (is|are) all (i|we) need | (is|are) (enough|plenty)

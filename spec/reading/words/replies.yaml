# How people word each answer to the catalogue's deciding questions (replies.py). A list is named after its
# question's id and its answer's English label. A phrase holds any denial that belongs to it.
i_myself: |
  由?我(自己|本人|这边)?来? | i('ll|'d| will| would| can)?( just)?
a_bare_yes: |
  ^(yes|yeah|yep|of course|要的?|需要|得要|必须的?|能|当然)$
a_bare_no: |
  ^(no|nope|nah|no need|不用了?|不需要|不能|不行|没必要)$
not_until: |
  (don't|not|nothing|never|shouldn't|can't)(?=.{0,30} (until|till|before|unless) )
just_anyone: |
  谁都 | 人人 | 任何人 | 所有人 | 大家都? | 成员都? | anyone | anybody | everyone | everybody | we all | all of us
unchecked: |
  直接(显示|发|上|出|公开) | 不[用需]要?我?审核?批? | 发了就 | 事后 | 有问题.{0,3}删
  straight (away|up) | right away | immediately | instantly | (go|goes) live | no (need (to|for) )?(approv(al|e)|moderation|checking) | (delete|remove) (anything|the|any) (bad|dodgy|spam)
  不想.{0,4}审 | 没(空|时间|工夫).{0,4}审 | 先(发|放|显示)出[来去] | 马上(显示|能看) | 立[刻即](显示|能看)
  (show|appear|post)s? (at once|straight) | let (them|it) (through|show|post) | no time to (check|approve|vet) | i('ll| can| will)( just| always)? (delete|remove|take \w{0,5} ?down)
checked_first: |
  (同意|审核?|通过|看过|批准|点头)[了后才] | 先(审|过目|过一|给我看|让我看|看一) | 把个?关 | 我[来要得]?审
  (i|to) (approve|vet|screen|moderate) | (check|ok|review|see|read|look at) (them|it|each( one)?|everything|posts) (first|before) | sign off | my (ok|approval)
  我先看 | 过一[遍眼下] | 我(看|过目)一?[下眼遍].{0,2}再 | 要审 | 经过?我
  (don't|not|nothing) (\w{2,8} ){1,3}(until|till|before) i | approv(e|al) first | (run|go(es)?) (it )?(past|through) me | until i('ve)? (\w{2,8} )?(seen|checked|approved?|ok'?d) | moderated | vetted
  先[别不](显示|发|公开).{0,10} | 等我.{0,3}[看审]
for_my_eyes: |
  (只有?|就|光)(我|发起的?人|组织者)(自己|一个人)? | 不公开 | 保密 | (only|just) (me|i|the organi[sz]er) | to myself | my eyes | private | confidential
paying_online: |
  (在线|线上|网上|手机上|小程序[里上]|微信|支付宝)(直接|先)?(支?付|给钱|交钱) | 先(付|给钱|交钱) | 下单.{0,2}就?付 | 付[了完]款?钱?[再才]
  online | up ?front | in advance | pre-?pa(y|id) | pay (first|in the app|on (their|the) (phone|site|website)|(when|as) they order) | at checkout
one_signs: |
  一个人 | 一[级道层]就 | 就(我|主管|老板|经理)(批|签|审) | one (person|is enough|approv\w{2}|signature|step) | (just|only) (me|one|(the|their) (\w{3,8} )?(manager|boss|supervisor))
  (老板|主管|经理|领导|店长|负责人|我)(一个人|自己)?(点头|签字|批|审|说了算|同意|看|确认|处理|定).{0,2}就(行|好|可以|够|完) | 一个就 | 就我 | 我说了算 | 一[级道层]
  single (approv\w{2}|sign[\s-]?off) | (i|the (boss|manager)) (sign|approve|decide)s? | one of us | whoever('s| is) on
two_sign: |
  两个?人 | 两[级道层步] | 先.{1,6}再.{1,6} | [批签审][了完].{0,2}[再还] | two | then(?= [a-z]) | both | second (person|approv\w{2}|signature)
  [初复终]审 | 双[人重] | 两个都
  second (pair|look|check|opinion) | countersign\w{0,3} | double[\s-]check\w{0,3}

# How do people log in?
reply_method_username_and_password: |
  用户名 | 账号(加|和)?密码
  user ?names?
  账号密码 | 工号 | 学号
  (a )?name and (a )?password
reply_method_email_and_password: |
  邮箱
  e-?mail
reply_method_code_by_text_message: |
  验证码 | 手机号 | 短信
  (text|sms)(ed)?( them| me)?( a)? code | codes? (by|via|to|sent) | otp | (phone|mobile) number
  收个?码
  text | sms | by phone
reply_method_an_account_they_already: |
  微信 | qq | 支付宝 | 第三方
  google | facebook | apple id | social log ?in | accounts? they (already )?have
  一键登 | 钉钉 | 飞书
  gmail | microsoft | discord | sso | existing accounts?

# Who can get an account?
reply_joining_anyone_can_sign_up: |
  <just_anyone>.{0,4}(注册|进|来|用) | 开放注册 | 随便注册
  <just_anyone>( can| who)? (sign|join|regist|wants|likes)\w{0,3} | open (to|sign|reg)\w{0,9}
  自己注册 | 不限制 | <just_anyone>
  sign (themselves )?up themselves | self[\s-]?sign\w{0,3}
reply_joining_only_with_an_invitation: |
  邀请
  invit\w{1,6}
  凭码 | 口令 | 暗号
  (with|need) a code
reply_joining_i_add_them_myself: |
  <i_myself>.{0,3}(添?加|建|开|录)
  <i_myself> (add|create|set|make)
  我给.{0,3}开 | 后台(添?加|开)

# Who pays for using the AI?
reply_paying_i_do_with_a: |
  <i_myself>(出|掏|承担|付|包) | 算我的
  <i_myself> (pay|cover|foot) | on me
  我[请买付] | 限量 | 限.{0,2}次 | 用我的 | (公司|店里|单位)(出|报销|承担)
  my (own )?(key|card|bill|account) | (daily )?cap | ^me | we('ll| will)? (pay|cover)
reply_paying_each_brings_their_own: |
  (各|谁用谁|自己)(.?各)?(出|掏|付|填)
  (their|your) own | they pay
  各自 | 各用各 | 自己的(密钥|key|账号) | 谁用谁
  own (api )?keys? | pays? for (themselves|theirs)

# Must it run while your device is off?
reply_running_no_only_while_it: |
  (开着|用的时候|开机).{0,4}(就行|才|跑|运行) | 关了?机?就(停|不)
  (only|just) (while|when)
  开着 | 开机 | 我(自己|手动)(点|开|跑) | 关了?机?就算
  (laptop|computer|pc|it)('s| is) (on|open) | when i (run|start|open) | catch up
reply_running_yes_around_the_clock: |
  全天 | 一直(跑|运行|开) | 关[了机].{0,4}也 | 24 ?小时
  24/7 | a?round the clock | all the time | even (when|if|while) | overnight
  半夜 | 睡觉.{0,3}也 | 不能[停断] | 一直 | 不在.{0,4}也
  always | asleep | day and night | non[\s-]?stop | constantly

# How many people can book the same time?
reply_capacity_i_set_it_for: |
  (名额|人数|几个人?).{0,8}(自己|我)来?[定设填调] | (人数|名额).{0,2}不(一样|固定|同) | 自己来?[定设填](名额|人数)? | 看情况 | (我|自己).{0,4}[定设填调写改](名额|人数|几个)? | 不一样
  depends | varies | <i_myself> (set|choose|decide|put in) | let me (set|choose|decide) | different (number|size)s? | some \w{3,9} .{1,20} some | up to me | per class
  有的.{1,12}有的 | 好几[个位]人? | 多[个人] | 能[设调改]
  (several|multiple) (people|at once) | set (it|the \w{3,8}) (myself|each|per)
reply_capacity_one_at_a_time: |
  [只就]能?[接约招待排服务做]{1,2}一[个位] | 一对一 | 一次.{0,2}一[个位] | 一个(时间|时段|点).{0,4}一[个位] | 不能(撞|冲突)
  (one|1) (\w{3,9} )?(at a time|per (slot|time|session|appointment)) | (one|1)[\s-](to|on)[\s-](one|1) | (only|just) (\w{2,8} ){1,2}one | one \w{3,9} at once | (never|no|don't) (double[\s-]book|overlap)\w{0,3}
  one \w{3,8},? one (client|customer|person)
  [只就]能?[给有是]?一[个位拨组队单台辆] | 一[拨组队]人 | 约了.{0,6}(别人|其他人).{0,2}不 | 不能重[叠复] | 独占
  (one|1) (booking|person|client|customer|group|party) (per|a|each) | (just|only) (the )?one | no (double[\s-]?bookings?|clashes)
reply_capacity_by_the_day: |
  [按论]照?[天晚夜日] | 整[天晚] | 几号.{0,2}到几号 | 入住 | 住几[天晚]
  (by the|per|whole|full|for) (day|night)s? | nightly | overnight | check[\s-]?in (to|and|date) | date range
  一天一天 | 一[订租借]就?是?.{0,2}天 | 包天
  days? at a time | (few|several) (days|nights) | all day

# How late can people cancel by themselves?
reply_cancelling_2_hours_before: |
  [2两] ?个?小时
  (2|two|a couple( of)?) (hours|hrs)
reply_cancelling_24_hours_before: |
  24 ?个?小时 | 提前[一1]天 | [前头]一天 | 头天 | 前一?晚 | 隔夜
  24 ?(hours|hrs|h) | (a|the|one) (full )?(day|night) (before|ahead|in advance) | day's notice | (full|whole|one) day('s)? | day's (warning|heads[\s-]up) | evening before
reply_cancelling_any_time_before_it: |
  随时 | (什么时候|多晚).{0,3}都 | 没开始 | (开[始课场]|上课)之?前都 | 临时.{0,4}也(行|可以)
  any ?time | whenever | last minute | right up (to|until|till) | (until|till) it (starts|begins)

# Do comments need your approval before they show?
reply_moderation_show_at_once_i: |
  <unchecked>
  <a_bare_no>
reply_moderation_only_after_i_approve: |
  <checked_first>
  <a_bare_yes>

# How often may one person submit?
reply_repeats_once_with_changes_allowed: |
  (可以|能|允许|让).{0,3}改 | (截止|结束|开始|到期|过了|[小时钟天])[^,交]{0,3}[后前了时就]就?(不[能许让准可]以?再?修?改|改不了)
  (no|can't|cannot) (chang|edit)\w{0,3}( it)? (after|once|past) (the (deadline|cut-?off|start)|it (closes|starts|has closed))
  (can|could|let them|able to) (go back and )?(change|edit|amend|update|fix)
  [填写选点投抄报]错了?.{0,4}改 | 改主意 | 重新?[填交] | 以最后
  change (their|your) minds? | editable | with (edits|changes) | (fix|correct) (a |their |any )?(mistakes?|typos?) | allow (edit|chang)\w{1,3} | latest (one )?counts
reply_repeats_once_final: |
  (不[能许让准可]以?再?修?改|改不了) | 交了就定
  (no|can't|cannot) (chang|edit)\w{0,3} | final | locked
  no take[\s-]?backs | one (go|shot)
  (不[能许让准给]|别让?)(他们)?(再|随便)?(反悔|改|变) | 锁[定死] | 定死 | 一锤定音 | 落子无悔
  one and done | no (going back|do[\s-]?overs?|second chances?) | set in stone | once,? (and )?that's it
reply_repeats_any_number_of_times: |
  不限 | 随便[填交] | 想.几次.几次 | 几次都 | 多次
  as (many|often) | unlimited | no limit | more than once
  don't (cap|restrict|limit) (it|them)
  无限 | 好几[次回] | 反复 | 随便几次 | 多少次都 | 每[天次回]都[要得能]?(填|交|报|提交)
  (multiple|several|many|lots of) times | again and again | over and over | any number | whenever they (like|want) | (every|each) (day|week|time)

# Who sees the responses?
reply_results_only_the_organiser: |
  <for_my_eyes>
reply_results_everyone_sees_the_totals: |
  <just_anyone>.{0,3}看 | 公开
  <just_anyone>( can| should| gets to)? sees? | public

# How many people play together?
reply_players_one_player: |
  单[人机] | 自己(一个人)?玩 | 一个人
  solo | single[\s-]?player | on (my|their) own | by (myself|themselves) | just me
  (vs|versus|against) the computer
  自己(练|做|答|打) | 各玩各 | [和跟]电脑
  alone | one (player|person|kid|child) | just (the )?one | 1 ?(player|p) | (him|her)self
  (just|only) my \w{3,8}$
reply_players_taking_turns_on_one: |
  轮[流着] | (同一|一[台个部])(手机|电脑|设备|平板)
  tak(e|ing) turns | pass\w{0,3} (the \w{3,6}|it) a?round | (same|one) (device|phone|screen|tablet|ipad)
  pass\w{0,3} (the \w{3,6}|it) back and forth
  传着 | 一人一[次局把下] | 围着 | 换着
  shar(e|ing) (a|an|the|one) (\w{3,6} )?(phone|tablet|ipad|screen|laptop|device) | pass and play | hot[\s-]?seat | in turns
reply_players_together_online: |
  联[网机] | 各[用拿]各的手机 | 异地 | 在线 | 自己的?手机 | 各自?在家 | 远程
  online | (their|our) own (phones?|devices?) | remotely | over the internet | different (houses|places|homes|phones|devices) | from home | multiplayer
  房间 | 对战 | 每人一[台个部]手机
  room code | (everyone|each|all) on (their|a) (own )?phones?

# How finely is stock tracked?
reply_detail_one_total_for_each: |
  总[数量] | 一共 | 还?剩多少 | 还?剩几 | 有多少 | 数量就
  totals? | (just|only) (a count|how many) | how (many|much)
  不用[那这]么细 | 简单点
  (one|a single|overall) (number|count|figure)
reply_detail_by_location: |
  仓库 | 货架 | 库位 | 放在?哪 | 库房 | 门店 | 哪个[库店柜]
  locations? | warehouses? | shel(f|ves) | where (it|things|they) | (back|store|stock) ?rooms? | branch(es)? | sites
  分(仓|地方|位置|店) | [两几]个(地方|仓|店|库) | 位置 | 车上
  (which|what) (van|room|bin|box|freezer|shop|site) | (two|three|different|several) (places|shops|vans|rooms) | per (van|site|shop)
reply_detail_by_batch_and_expiry: |
  批次 | 保质期 | 有效期 | [过到]期
  batch(es)? | expir\w{1,5} | (use|sell)[\s-]by | best before
  哪一?批 | 生产日期 | 临期 | 效期 | 先进先出
  go(es)? (off|out of date) | lot numbers? | oldest first

# Where does the material come from?
reply_material_i_prepare_it: |
  <i_myself>.{0,3}(出|准备|录|写|整理|编|导|提供|弄) | 老师来?(出|准备|录)
  <i_myself> (write|prepare|make|provide|supply|type|enter|load|upload|put|set|do) | i('ll| will) be (writing|preparing|typing|entering|uploading|putting) | i('ve| have)( got)? (my own|them|the \w{3,9}) | from me
  题库 | 教材 | 课本 | 我(来|自己|这边|提前|事先)(?![们的]) | 我有
  myself | ^(me|mine) | i('ll|'d| will| would)( just)? (copy|add|import|paste|sort) | i('ve| have) (got|already)
reply_material_learners_add_their_own: |
  (学生|学员|孩子|他们|用户|大家|各)们?(自己|人|自)来?(出|录|写|添?加|建|编)
  (they|kids|students|pupils|learners|people|users|everyone)( can| should| will)? (add|make|write|create|enter) | (add|mak|writ|creat)(e|ing)? (up )?their own
  各[加录建]各 | 自己往里 | 谁学谁 | 边学边[加录]
  (their|his|her) own | themselves | as (they|i) go

# What kind of chat is it?
reply_who_one_to_one: |
  一对一 | 私[聊信] | 单聊
  (one|1)[\s-](to|on)[\s-](one|1) | dms?
  两个人 | 单独
  private(ly)? | direct messages? | (between )?two people
reply_who_in_groups: |
  群 | 多人
  groups? | channels?
  大家一起 | 一[起块]儿?聊
  everyone (together|in one) | all together | chat ?rooms?
reply_who_people_write_only_to: |
  只?[和跟找]我(聊|说|问)? | 客服
  (to|with|message) me
  [问找]我 | 互相.{0,2}不[能用]?聊
  (ask|contact) me | not (to |with )?each other

# How is money taken in the first version?
reply_payment_paid_separately_i_confirm: |
  转账 | 收款码 | 现金 | 线下 | 当面 | 到店 | 货到付款 | 私下 | 转给我 | 另外[收付给] | 自己收 | 红包
  transfers? | cash | venmo | zelle | invoices? | mark (it|them)( as)? paid | in person | on (collection|pick[\s-]?up|delivery) | directly | separately | outside | pay me
  转我 | 到账了?我
  微信转 | 扫我的?码 | 我来?确认 | 我.{0,4}(点|标).{0,2}(已付|确认|收款) | 月结
  cash ?app | e-?transfers? | bacs | i('ll)? (confirm|tick)
reply_payment_online_payment: |
  <paying_online> | 下单.{0,6}付
  (by|with a|take) cards? | cards? on the | stripe | paypal
  直接付
  square | card payments? | (credit|debit) cards?
reply_payment_pretend_payment_for_now: |
  模拟 | 假装? | 演示 | 走个?(流程|过场) | [不别]用?真[收付扣]
  pretend | fake | dummy | mock | simulat\w{1,3} | no real (money|payments?)
  先不收 | 测试
  demo | test (mode|payments?)

# How does the buyer get what they bought?
reply_delivery_pickup_or_in_person: |
  自[取提] | 到店 | [来去][拿取] | 当面 | [拿取]就[行好] | 上门[拿取] | 面交
  pick\w{0,3}[\s-]?(it |them )?up | collect\w{0,3} | in person | come (round|over|by|to|and get) | hand (it )?over
reply_delivery_shipping_or_delivery: |
  快递 | 配送 | 寄 | 送(货|上门|到家|过去) | 顺丰 | 邮政 | 物流 | 跑腿
  ship\w{0,4} | (?<!a\s)post(ed)? | courier | mail (it|them) | drop (it|them) off | mail | parcels? | send (it|them) out
  发货 | 包邮 | 我[去来]?送
  (i|we)('ll)? deliver | delivery | usps | ups
reply_delivery_delivered_online: |
  线上 | 电子 | 下载 | 网盘 | 虚拟
  download\w{0,4} | digital\w{0,2} | pdfs?

# Who can publish?
reply_authors_members_and_i_can: |
  <just_anyone>.{0,3}发.{0,14}(删|下架|撤) | <unchecked> | 不[好行合]的?我?[再就]?删
  (<just_anyone>|members)( can)? (post|publish).{0,24}(delete|remove|take \w{0,5} ?down) | i('ll| can| will) (delete|remove)( anything| the)?( bad)?
  <just_anyone>.{0,3}发 | 都(能|可以)发
  (<just_anyone>|members)( can)? (post|publish)
reply_authors_only_me: |
  (只有|就|光)我(自己|一个人)? | 我(自己|一个人)[写发]
  (only|just) (me|i|myself) | (sole|only) (author|writer)
reply_authors_members_after_i_approve: |
  <checked_first>
  <just_anyone>.{0,12}<checked_first> | 投稿
  (<just_anyone>|members).{0,30}<checked_first>

# Who adds and edits each {item}?
reply_upkeep_i_maintain_it_others: |
  (只有|就|光)?<i_myself>(一个人)?能?(录|改|加|维护|管|发|更新|填|写) | (其[他余]人?|别人|他们|大家)(只能?|就|光)看 | 看看就[行好] | 别人.{0,2}[别不]能?乱?[动改]
  (only (i|me)|just me) | <i_myself> (post|add|enter|maintain|update|edit|manage|keep|put|do) | (everyone else|others|the rest|they)( can| should)? (just|only) (look|read|view|see)s? | (read|view)[\s-]only | i'm the only one | (nobody|no one) else (can|should) (edit|change|touch)
reply_upkeep_all_read_each_edits: |
  只?能?[改动删](得了)?自己 | 各改各 | (不能|别|不许)[改动删]别人 | 别人的(不能[改动删]|[改动删]不了) | 谁[写发加录建填]的?谁.?[改删] | 自己[写发加录填]的自己改
  (edit|change|touch|delete|fix)s? (only |just )?(their|your) own | (not|\w{2,6}n't|can't|nobody)( \w{2,5}){0,3} (mess with|edit|change|touch|delete) (someone else|anyone else|each other|other people|other)'?s | (edit|change|touch|delete)s? (only |just )?(yours|theirs|what they (added|wrote|put))
reply_upkeep_each_sees_only_their: |
  只能?看(得?到)?自己 | 各看各 | 互相看不[到见] | 看不[到见]别人 | 别人的?看不[到见] | 私密 | 隐私 | 保密 | 互不
  private | (only|just) sees? (their|your) own | sees? (only|just) (their|your) own | (not|can't|shouldn't) see (each other|anyone else|other people)'?s | (nobody|no one)( else)?( should| can)? sees? | (only|just) sees? (theirs|yours)
reply_upkeep_everyone_edits_everything: |
  <just_anyone>(都?能|都?可以)(改|编辑)(?!自己) | 一起(维护|改|编辑) | 随便改 | 都(能|可以)(加|改)(?!自己)
  <just_anyone>( can| should be able to)? (edit|change|update|fix)s?(?! (only |just )?their) | free[\s-]for[\s-]all | wiki | (any|all|both|either) of us can

# How does a reminder reach people?
reply_channel_a_notification_on_the: |
  弹 | 推送 | 手机上?(响|通知|提醒) | 通知栏 | 闹钟 | 手机.{0,2}提示 | 震
  ping | buzz | pop[\s-]?ups? | push | (phone|device) (notification|alert)s? | alarm | on (my|the|their) (phone|lock screen)
  (?<!信)(?<!件)通知 | 响 | 锁屏 | 横幅
  (?<!mail\s)(?<!text\s)notifications? | vibrat\w{1,3} | beep | banner | ding
reply_channel_only_inside_the_product: |
  (打开|进去|点开|进来).{0,6}(看|显示)
  when (i|they|you|people) (open|log|go|look) | in[\s-](the )?app
  红点 | 站内 | 首页 | 自己.{0,2}看 | (别|不用|不要)(打扰|吵|催)
  (don't|no) (nag|bug|pester)\w{0,4} | inside | (home|main|front) (page|screen) | badge | on opening
reply_channel_email: |
  邮[件箱] | 电邮
  e-?mails? | (drop|send) (me|them) an e-?mail | inbox
reply_channel_text_message: |
  短信
  sms | texts?
  发信息
  texting

# How many people handle each one?
reply_steps_one_is_enough: |
  <one_signs>
reply_steps_two_in_order: |
  <two_sign>

# How many people must approve?
reply_levels_one: |
  <one_signs>
reply_levels_two_in_turn: |
  <two_sign>

# How many kinds of user are there?
reply_levels_admins_and_members: |
  两[种类级]
  (two|2) (kinds|types|levels)
  管理员.{0,6}(普通|成员|用户|其他) | 我是?管理员
  admins?.{0,24}(members?|users?|every(one|body) else) | me and (then )?every(one|body) else
reply_levels_admins_staff_and_members: |
  三[种类级] | 店员 | 员工 | 工作人员
  (three|3) (kinds|types|levels) | staff | employees | helpers
  再加一[级层] | 中间.{0,3}一[级层] | 三[层个]
  middle (level|tier) | in between | three tiers | all three
reply_levels_only_i_can_change: |
  (只有|就)我(自己|一个人)?能?(改|管)
  (only|just) (me|i)
  (其[他余]人?|别人|他们|大家)(只能?|就|光)看 | 别人.{0,2}[别不]能?乱?[动改] | 我一个人
  i do (all )?the edit\w{0,3} | (read|view)[\s-]only | (just|only) (look|read|view)s? | look.{0,40}not touch | (nobody|no one) else

# How often is one thing recorded in a day?
reply_frequency_any_number_of_times: |
  多次 | 好?几[次回] | 早晚 | 早中晚 | 随时 | 不限 | 好几 | 每[次顿餐]
  (several|multiple|a few|many) times | twice | morning and (evening|night) | (each|every) meal | more than once | as (many|often) | (every|each) time | throughout the day
  [两三四][次回遍] | 不止一 | 想记就记 | 不一定
  whenever | (two|three|four|[2-9]) times | lots | loads | no limit | unlimited
  sometimes more | 有时.{0,2}多
reply_frequency_once_a_day: |
  [一每]天.{0,2}一[次回条]
  (once|one) (a|per|each) day | daily
  一[次回条]就 | 睡前 | 每晚
  (just|only) once | once is | end of (the|each) day | one entry | at bedtime

# Who can see an uploaded file?
reply_audience_whoever_sees_what_it: |
  相关的?人 | 能看.{1,6}的人
  (whoever|anyone who) (can )?sees?
reply_audience_only_the_uploader: |
  (只有|就)(他?自己|本人|上传的|传的人) | 谁传的?谁
  (only|just) (the (person|one) who|the uploader|them) | private
  (only|just) whoever
reply_audience_everyone: |
  所有人 | 谁都 | 公开
  everyone | everybody | public

# Do you need to know which account the money came from?
reply_wallets_no: |
  不用?(区分|分(?!类)) | 一[块起]儿? | 混着 | 不管.{0,4}哪 | 总[数账]
  (one|same|single) (big )?(pot|pool|account|bucket) | lump | all together | (doesn't|don't) (matter|care) (which|where)
reply_wallets_yes: |
  分开 | 分清 | [要得]区?分 | 各.{0,4}余额 | 每[张个].{0,4}(余额|多少)
  separate(ly)? | (each|every|per) (card|account) | own balance
  分一?下 | 区分 | 哪[张个](卡|账户)
  which (card|account) | split

# When does your month start?
reply_period_on_the_1st: |
  [1一] ?[日号] | 月初 | 自然月
  1st | first of | calendar month | start of the month
reply_period_on_payday: |
  发薪 | 工资
  pay ?day | (get|i'm|we're) paid | salary | wages | pay ?che(ck|que)

# How long are messages kept?
reply_history_for_good: |
  一直 | 永[久远] | [不别]要?删 | 都留
  for good | forever | permanent(ly)? | (never|don't) delete | keep (everything|them all)
reply_history_7_days: |
  [7七] ?天 | 一个?(周|星期|礼拜)
  (7|seven) days | (a|one) week

# Who can post an event?
reply_hosts_named_organisers: |
  指定 | 管事 | 管理员 | 组织者 | 负责人 | 干部 | 我们几个 | 干事 | 委员 | 物业 | 会长 | 社长
  committee | organi[sz]ers | admins | leaders | (a few|some) of us | people i (pick|choose|name) | officers | board | staff
reply_hosts_anyone: |
  <just_anyone>.{0,3}发 | 都(能|可以)发
  <just_anyone> | (any|every|all) (member|resident|neighbou?r)s?
reply_hosts_anyone_once_i_approve: |
  (<just_anyone>.{0,12})?<checked_first>
  <just_anyone>.{0,24}<checked_first>

# What happens when an event is full?
reply_full_sign_up_closes: |
  不[让能再给]{1,2}报 | 报不了 | 截止 | 停止 | 先到先得 | 满了就(算|关|停|满|没)了? | (名额没了.{0,3})?已满 | 约满 | 额满
  close[sd]? | that's it | first come | no more | tough luck | stops? | (as|say|says|show) (it's )?full | sold out
reply_full_people_join_a_waiting: |
  候补 | 排队 | 替补 | 补上 | 递补 | 顶上 | 等(空位|位|名额|着) | 备选
  wait(ing)?[\s-]?list | queue | reserves? | drops? out | standby | wait(s|ing)? for | next in line

# Can salespeople see each other's clients?
reply_visibility_only_their_own: |
  各[管看]各 | 只能?看自己 | 抢[单客] | 撬 | (不能|不让|别)(互相)?看 | 看不[到见] | 保密 | ^不(能|行|可以)(?=,)
  (their|his|your) own | poach\w{0,3} | steal\w{0,3} | private | (not|can't|shouldn't) see | ^(no|nope|nah)(?=,) | (only|just) sees? (theirs|his|hers)
  <a_bare_no>
reply_visibility_everyone_sees_all: |
  都(能|可以)看 | 互相(能|可以)?看 | 共享 | 公开 | ^(能|可以)(?=,)
  <just_anyone>( can| should)? sees? | shared? | cover for | no secrets | ^(yes|yeah|sure)
  <a_bare_yes>

# What happens to old data on a new import?
reply_refresh_replace_it_all: |
  覆盖 | 替换 | 清[掉空] | 旧的?(不要|删)
  replace[sd]? | overwrit\w{1,3} | wipe | (start|from) (fresh|afresh|scratch|over)
reply_refresh_add_by_date: |
  追加 | 补充 | 累[加积] | 接在后 | (旧|老|以前)的?(数据)?.?[留保]
  append | add (to|on|the new) | keep the old | merge | build up

# What is mostly listed?
reply_kind_sites_or_online_resources: |
  网站 | 网址 | 链接 | 线上 | 工具
  (web)?sites | links | online | tools
reply_kind_shops_or_places: |
  店 | 地[点方] | 餐[厅馆] | 景点
  shops | places | restaurants | cafes | venues
reply_kind_people_or_organisations: |
  机构 | 师傅 | 医生 | 老师 | 专家 | 公司
  people | organi[sz]ations | trades\w{0,6} | charities | professionals

# Does a product come in colours or sizes?
reply_variants_no: |
  不分 | 单款 | 孤品 | 均码 | [就只]有?一[种个款] | 独一 | 没有?(规格|尺码)
  one[\s-]of[\s-]a[\s-]kind | one[\s-]offs? | unique | one size | no (variants|variations|sizes|options)
reply_variants_yes: |
  尺[码寸] | 颜色 | 规格 | 口味 | 型号 | 大小 | 好几[种个款] | 不同款
  sizes | colou?rs | small,? (medium|and large) | scents | flavou?rs | variants | different (ones|kinds|versions) | xl

# How are cards answered?
reply_mode_flip_and_judge_for: |
  翻(过|面|开|一) | 自己判断
  flip\w{0,4} | turn (it|them|the card) over
reply_mode_multiple_choice: |
  选择题 | 选项 | [三四]选一 | abcd | [三四]个答案
  multiple[\s-]choice | (pick|choose) from | options | (three|four|[34]) (answers|choices)
  mcqs?
reply_mode_type_the_answer: |
  输入 | 拼[写出] | 默写 | 打(出来|字) | 拼 | 写出来 | 听写
  typ(e|ing) | spell\w{0,3} | writ(e|ing) (the \w{3,8}|it)

# Do dishes come with sizes or options?
reply_options_yes_some_cost_extra: |
  甜度 | 冰量 | 辣度 | 加[料价钱] | 小料 | [大中小]{1,3}[杯份碗] | 口味 | 规格
  toppings | extras? | add-?ons | sizes | (small|regular) (or|and) large | cost more | spice level
reply_options_no: |
  一口价 | 没有?得?选 | 不用选 | 固定 | 就一[种个]
  (one|fixed|single|set) (price|size|menu) | no (options|extras|choices) | as it comes

# How is money collected at first?
reply_payment_in_person: |
  当面 | 柜台 | 前台 | 现金 | 现场 | 到店 | 线下 | 收款码 | ([来到]了|[取拿].{0,2}时候?)再?[给付]
  cash | counter | till | in person | (when|as) they (pick|collect|come|arrive|get) | on (collection|pick[\s-]?up) | card machine
reply_payment_online: |
  <paying_online> | 下单.{0,6}付 | 扫码.{0,2}付
  stripe | apple pay | (in|through) the app

# Is the author of a topic shown?
reply_identity_show_a_nickname: |
  昵称 | 网名 | 显示名字 | 不[能许让准]匿名
  nicknames? | user ?names? | show (their |the )?names? | no anon\w{0,8}
  (不要|别)匿名 | 实名
  handles? | screen ?names?
reply_identity_allow_anonymous_topics: |
  匿名 | 不(好意思|想|敢|愿意?|用)(实名|[留露署]名)
  anon\w{0,8} | (without|hide|hiding) (their|a|your) names?

# Does a round go ahead if few people order?
reply_minimum_it_always_goes_ahead: |
  多少都 | 照[样常] | [一几][单个份]人?也 | 人少也 | 不[设限管]
  regardless | anyway | no matter | no minimum | even (for|if|with) | always
  <a_bare_yes> | ^办
reply_minimum_only_with_enough_orders: |
  够数 | 凑[够齐满] | 成团 | 起[订送] | (不够|人少|太少|不到)了?就?(不|取消|算了)[开办做搞]? | 不够.{0,8}不.{0,2} | 最低 | 起批
  enough (orders|people) | minimum | threshold | (cancel|call it off) if | not worth | (don't|not) (get |have )?enough | at least
  <a_bare_no> | ^不办

# How often is a habit due?
reply_rhythm_on_days_that_i: |
  星期几 | 周几 | 哪几天 | 工作日 | 一三五 | 二四六 | 周末 | 自己[选挑定]
  (certain|some|specific|which|particular) days | weekdays | weekends? | (mon|tues?|wed|wednes|thu|thurs|fri)(days?)? | (pick|choose) (the |my )?days
reply_rhythm_every_day: |
  每天 | 天天 | 一天[都也]不(能|许)?[歇落少断]
  daily | every (single )?day | no days off

# Can a missed check-in be added later?
reply_backfill_for_the_last_7: |
  (?<!不)(能|可以|允许|让)补 | [得要]能?补
  (let|allow) (me|them|people) (to )?(add|fill|catch|back)\w{0,4} | back[\s-]?(fill|date)
  <a_bare_yes>
reply_backfill_no: |
  (不[能许让准给]|别让?)补(?!最近) | 过了就(过了|算|没) | 作弊
  cheating | missed is missed | (only|just) (today|on the day)

# Whose readings are logged?
reply_subjects_one_person_s: |
  [就只光].{0,2}(我|自己) | 一个人 | 一个人的?
  (just|only) (me|mine|my own|my (mum|mom|dad|wife|husband|mother|father)'?s?$) | one person | (just|only) for (me|my (mum|mom|dad|wife|husband|mother|father))(?! and)
reply_subjects_several_relatives: |
  爸.{0,2}妈 | 父母 | 全家 | 家里?人 | 两个人 | 老两口 | 我[和跟]
  parents | family | both | (me|mine) and | (mum|mom) and dad

# How does a ticket reach an agent?
reply_assignment_agents_claim_them: |
  认领 | 抢单 | 自己[接领挑] | 谁有空 | 自己.{0,2}[接领挑]
  claim | grab | whoever('s| is) (free|available|around) | pick (it|them) up | (take|choose) (whichever|what|their own) | help themselves
reply_assignment_i_assign_them: |
  <i_myself>(分|派|指|安排) | 我[再来]{1,2}(分|派|指|转|安排)
  <i_myself> (assign|hand|dish|give|decide|allocate) | (comes?|go(es)?) (to|through) me | i pass
reply_assignment_by_category: |
  按(类[别型]|种类|分类) | 自动
  by (the )?(type|category|kind) | automatic\w{0,4}

# Do you track batches and expiry dates?
reply_batches_no: |
  不会(过期|坏) | 放不坏 | 没有?保质期 | 不[用分管](批次)?
  (nothing|doesn't|don't|never) (expires?|go(es)? off) | (just|only) (a |the )?(totals?|counts?)
  哪来的?(保质期|批次) | [记有看]个?总数
reply_batches_yes: |
  过期 | 保质期 | 有效期 | 批[次号] | 食品 | 药 | 先进先出
  expir\w{1,5} | (use|sell)[\s-]by | best before | perishable | food | go(es)? off

# Must you approve each job first?
reply_vetting_yes: |
  <checked_first>
reply_vetting_no: |
  <unchecked>

# What happens to a listing that does not sell?
reply_expiry_it_expires_after_30: |
  (30|三十) ?天 | 一个月(没人[要买]|卖不[掉出]去?)? | 自动(下架|撤)
  30 days | (a|one) month
reply_expiry_it_stays: |
  一直 | 挂着 | 留着 | 为止 | 不用?下架
  (leave|keep) (it|them) (up|there|listed) | (until|till) (it|they)('s| is| are)? (sells?|sold|gone) | stays? | forever

# How does a buyer get the seller's contact details?
reply_reveal_after_the_seller_agrees: |
  卖家.{0,3}(同意|点头|确认|答应|愿意) | 同意[了后]
  seller( \w{2,5}){0,2} (agrees?|say yes|says yes|ok'?d|approves?|accepts?|confirms?) | (seller's|their) (ok|permission|consent|say)
reply_reveal_as_soon_as_they: |
  直接(看|给|显示) | [问留].{0,2}就(给|能?看) | 不用等?(卖家)?(同意|点头|确认)
  (when|as soon as|once) (they|someone|a buyer) asks? | straight ?away | right away | immediately | no (need for )?(approval|waiting)

# What formatting do notes need?
reply_format_headings_lists_and_bold: |
  标题 | 加粗 | 列表
  headings | bold | bullets?( points)?
reply_format_plain_text: |
  纯文[字本] | (打字|写字|文字)就[行够好] | (不[要用]|别).{0,2}(花里胡哨|花哨|格式|排版)
  plain | (just|only) (words|text)
  [光只]打字
  文字就
  nothing fancy | no formatting
reply_format_pictures_too: |
  [贴插放加传]入?(图|照片) | 截图
  pictures | photos | images | screenshots
  (add|stick|put|attach) (in )?an? (photo|picture|pic)( or two)?
  图片 | 照片 | 拍照 | 配图
  pics

# Who can take the courses?
reply_access_people_whom_i_let: |
  开通 | 我给.{0,2}开 | [交付]了?[钱费] | 买了 | 报了?名的 | 我的学[员生] | 内部
  paid | paying | enrolled | i('ve)? (add|let|approve|invite)\w{0,2} | (my|our) (own )?(students|clients|members|staff)
reply_access_everyone: |
  <just_anyone> | 公开 | 免费
  open to | public

# Must lessons be taken in order?
reply_order_any_order: |
  随便 | 跳着 | 想[看学]哪 | 不用?按?顺序
  any order | (jump|skip) a?(round|head|bout) | dip in | whichever
  <a_bare_no>
reply_order_one_unlocks_the_next: |
  解锁 | 按顺序 | 一[课节]一[课节] | [学看]完.{0,4}才 | 不[能许让准]跳
  unlocks? | in (order|sequence) | one after | no skipping | finish.{1,20}before
  <a_bare_yes>

# Who can see an album?
reply_audience_people_whom_i_let: |
  我(同意|批准|邀请|拉|加|允许) | 我(通过|审) | 同意后
  i('ve)? (approve|invite|let|add|allow)\w{0,2} | invite[\s-]only | owner agrees | i (want to |have to )?(approve|choose|decide|control) who
reply_audience_anyone_with_the_link: |
  链接
  (anyone|anybody|whoever|everyone).{0,16}link | link

# Are originals kept?
reply_quality_keep_originals: |
  原[图片画] | 高清 | (不[要能]?|别)压缩?
  originals? | full[\s-](size|quality|res\w{0,7}) | (don't|no|not) compress\w{0,3}
  不能糊 | 画质 | 清晰 | 无损
  high[\s-]res\w{0,7} | print them
  <a_bare_yes>
reply_quality_keep_smaller_copies: |
  压缩 | 省(空间|地方|钱) | 小一?点
  smaller | compress\w{0,3} | shrink | save (space|money|storage)
  <a_bare_no>

# One page or several?
reply_layout_one_scrolling_page: |
  一整?页(?!一) | 单页 | 一个页面 | 往下[滑拉翻]
  scroll\w{0,3} | (one|single)( long)? page(?! (for|per|each))
reply_layout_a_page_for_each: |
  (每个?|各).{0,5}一页 | 分[开几]个?页? | 多个?页
  page (for each|per|each) | (separate|several|multiple|different|own) pages?

# How are repeat answers prevented?
reply_repeats_once_for_each_device: |
  (手机|设备|电脑)
  (phone|device|browser|computer)s?
  一机一
reply_repeats_a_code_for_each: |
  码 | 口令
  codes? | tokens?

# Can respondents see the results?
reply_audience_only_the_organiser: |
  <for_my_eyes> | [别不]让?能?(他们|别人|大家)?看到?
  ^(no|nope|nah)(?=,) | hid(e|den)
  <a_bare_no>
reply_audience_after_answering: |
  [投填答交]完?了?(之?后|就).{0,2}看 | 都(能|可以)看 | ^(能|可以)(?=,)
  (once|after|when) they('ve| have)? (vot|answer|submit|finish|respond)\w{0,3} | after (voting|answering) | ^(yes|yeah|sure)
  <a_bare_yes>

# What states can a task be in?
reply_states_open_or_done: |
  打个?勾 | 勾掉 | 划掉 | 两[种个列] | 不[用要需]{1,2}进行中 | 做没做完
  tick\w{0,3} | check(ing)? (it |them |things )?off | check ?list | (two|2) (states|is)? ?(enough|will do) | done or not | cross (it|them) off
reply_states_also_in_progress: |
  进行中 | 正?在做 | 三[种个列栏] | 看板
  in progress | being worked on | working on | (three|3) (columns|states|stages) | trello | kanban | underway

# How do several people use it?
reply_sharing_shared_with_an_owner: |
  负责 | 共用 | 一个清单 | 分[给配工] | 指派
  shared? | (one|same) list | assign\w{0,3} | who's doing
reply_sharing_each_has_their_own: |
  各[用管看记]各 | 自己的 | 互不
  (their|our|your) own | separate | private

# How late can people cancel by themselves?
reply_cancelling_any_time_before: |
  <reply_cancelling_any_time_before_it>

# How is money collected at first?
reply_payment_separately_confirmed_by_the: |
  <reply_payment_paid_separately_i_confirm> | 转给?团长 | 团长确认

# How precise should the result be?
reply_precision_two_decimal_places: |
  两位 | 2 ?位 | 到分 | 几毛几 | 0\.01
  (two|2) ?(decimals?|dp|d\.p|places) | cents? | penn(y|ies) | pence | like money
reply_precision_whole_numbers: |
  整数 | 取整 | 不[要用带需]{1,2}小数点? | 个位 | 抹零 | 零头 | 到[元块]
  whole | round(ed)? (it )?(up|off|down) | no (decimals?|fractions) | integers? | round numbers
reply_precision_as_exact_as_possible: |
  越(准|精确|细) | 尽[量可]能?(准|精确) | (不要|别|不能)四舍五入 | 有多少位
  exact(ly)? | as (precise|accurate) | (don't|no) round\w{0,3} | all the (digits|decimals)

# How can people respond?
reply_kinds_write_a_comment: |
  <mean_comment> | 文字 | 写[点几两]
  text | words | writ(ten|ing)
reply_kinds_give_1_to_5: |
  <mean_stars>
  scores?
reply_kinds_like: |
  <mean_thumb> | 赞
  a like
reply_kinds_reply_to_others: |
  <mean_reply> | 互相回
  replying | respond to each other

# How much is converted at a time?
reply_batch_one_at_a_time: |
  一次.{0,2}一[份个张条篇首] | 一[份个张]一[份个张] | 单[个张份] | 一[份个张]就
  one (\w{3,9} )?at a time | one by one | (just|only) (the )?one | single
reply_batch_a_batch: |
  一批 | 批量 | 一堆 | [好十]?几十?[个份张] | [多百][个份张] | 文件夹 | 一[起块]儿?[转弄传] | 一次性
  batch(es)? | bulk | lots | loads | several | bunch | folders? | pile | stack | dozens? | (all )?(at once|in one go) | multiple

# Does it capture on demand, or all the time?
reply_duration_only_while_in_use: |
  [用拍扫录点按测要练]的时候 | 需要时 | 用时 | [点按].{0,4}[才再] | [扫拍读测录开点按]一?[下次] | 拍[个张]照? | 用完就?关 | 打开.{0,4}才 | 手动
  (only|just) (while|when) | when (i|we|they|you) (press|tap|hit|open|ask|use|need|click|scan|take) | on demand | (while|when) (it's )?(in use|open|needed) | button | (just )?(take|snap) (a|the) (photo|pic\w{0,4})
reply_duration_continuously_in_the_background: |
  后台 | 持续 | 一直(在|都)?(读|开|听|录|测|记|跑|扫)?着? | 全程 | 锁屏.{0,3}也 | 实时 | 整[晚夜天] | 全天
  background | continuous(ly)? | all (the time|day|night) | always( on)? | constant(ly)? | whole time | in my pocket | keep (going|running|listening|recording) | screen (is )?(off|locked)

# What does editing start from?
reply_start_blank_or_my_own: |
  空白 | 从[零头] | 白纸 | (自己|我)(的|拍|画|写|传|导|上传) | 素材 | 照片
  blank | scratch | empty | (my|our|their) (own )?(\w{3,9} )?(photos?|pictures?|drawings?|sketch(es)?|designs?|files?|stuff|material|images?) | (my|our|their) own | upload | a photo
reply_start_a_template: |
  模[板版] | 套用? | 现成 | 样[式板]
  templates? | ready[\s-]made | pre-?(sets?|made) | (starter|standard) (layouts?|designs?)

# How do players get into the same game?
reply_meeting_they_open_or_join: |
  房间 | [开建]个?房 | 房号 | 邀请 | 链接 | 拉人 | 扫码
  rooms? | lobby | codes? | links? | invit\w{1,3}
reply_meeting_they_are_matched_automatically: |
  匹配 | 随机 | 系统[分配] | 自动
  match\w{0,6} | random(ly)? | automatic\w{0,4} | pair(ed|s)? | whoever's (on|online)
reply_meeting_they_play_apart_and: |
  各玩各 | 比.?(成绩|分) | 排[行名] | 自己玩 | 不用(一起|同时|凑)
  leaderboard | scores? | compare | apart | separately | (on )?their own( time)?

# How many are made at a time?
reply_count_one: |
  一个就 | 一次.{0,2}一[个条张份] | [就只]要?一[个条张份]
  one (at a time|is|will do) | (just|only) (the )?one | single
reply_count_a_number_i_choose: |
  自己[选定填设] | 我来?[选定填] | 多[给来出生]成?几 | 好几 | 一批 | 批量 | 看情况 | 有时
  (?:(?<=\d\d\s)|(?<=[2-9]\s))(at once|at a time|or so) | (i|me) (choose|pick|decide|say|set) | a few | several | batch | depends | varies | how many | sometimes | bunch

# What is the file mainly for?
reply_format_to_use_in_other: |
  别的软件 | 其他软件 | 表格 | 导[入进到] | 接着(改|用|算|编辑) | 再(加工|编辑|处理) | 能(改|编辑) | 金蝶 | 用友 | 剪映
  excel | wps | csv | txt | png | xlsx? | word | spreadsheets? | (google )?sheets | quickbooks | xero | sage | photoshop | (other|another|accounting|tax) (software|programs?|apps?|tools?|system) | import\w{0,3} | (open|load|put|paste) it in(to)?
reply_format_to_print_or_send: |
  打印 | 打出来 | 发给 | 发到?.{0,4}群 | 发朋友圈 | 贴 | 给.{1,5}看 | 纸 | 交给 | 转发
  pdfs? | a4 | print\w{0,4} | send(ing)? | e-?mail(ing)? | pin | stick (it )?(on|up) | hand (it )?(out|to) | paper | share | show | notice ?board
reply_format_full_backup_and_restore: |
  备份 | 恢复 | 怕.{0,3}[丢没] | 换(手机|电脑) | 留个?底 | 存个?档 | 以防万一
  back(ing|ed)?[\s-]?(it )?ups? | restore | in case | (don't|never|not) (want to )?lose | safe ?keeping | new (phone|laptop|computer)

# How is the person's own position used?
reply_position_once_when_asked: |
  需要时 | [点用要查找记拍]的时候 | [点按].{0,4}[才再] | [取定]位?一[次下] | 打开时? | 附近
  once | (only|just) when | when (i|we|they|you) (press|tap|hit|open|ask|need|click|add|log|search) | on (demand|request) | near(by| me|est) | button
  (only |just )?when i drop
reply_position_continuously: |
  持续 | 一直(跟|记|定位|开)?着? | 全程 | 轨迹 | 实时 | 路线 | 一路
  continuous(ly)? | all the time | whole (time|way|walk|route|trip|ride|run) | track(ing|s)? | trail | route | constant(ly)? | live | follow\w{0,3}
reply_position_not_at_all: |
  (不[用要需]{1,2}|别|无需)(定位|位置|gps) | 手动 | 自己(输|填|标|选|点) | 用不[上着到]
  not at all | (no|(don't|doesn't) (need|use|want)( \w{2,5})?) (gps|location|position) | type (in )?(the|an?|it) | by hand | manually | not needed

# On how many devices is the same content changed?
reply_devices_several_keep_both_on: |
  [几多两]台 | 都[要能会得]?(改|用|记|写) | 手机[和跟]?(电脑|平板) | 电脑[和跟]?手机 | 留两份 | 同步
  several | both | multiple | sync\w{0,3} | (phone|laptop|tablet|ipad) and (my |the )?(phone|laptop|tablet|ipad|computer)
reply_devices_one_edits_others_read: |
  一台改 | (只|就|光)是?看 | 看看就 | 其他.{0,3}看
  (just|only) (to |for )?(read|look|view)\w{0,3} | (read|view)[\s-]only | one edits
  [记改写],?.{2,3}看
reply_devices_just_one: |
  [只就]用?一[台个部] | 就.{0,3}(手机|电脑|平板) | 一[台部]就
  (just|only) (on )?(the |my |this )?(one|phone|laptop|tablet|ipad|computer) | one device

# Does the source offer its data for this?
reply_source_not_sure_try_one: |
  不(确定|知道|清楚|懂) | 试 | 没(问|查|研究)过
  not sure | no (idea|clue) | (don't|do not) know | dunno | try | haven't (checked|looked|asked)
reply_source_it_has_an_official: |
  接口 | 订阅源 | 官方 | 开放平台
  apis? | rss | feeds? | official
reply_source_only_its_public_pages: |
  网页 | 爬 | 抓 | 页面 | 官网 | 没有?(官方)?(接口|api)
  (public|web) ?pages? | scrap(e|ing) | web ?site | no (api|feed) | off (the|their) (site|page)

# How fresh must the data be?
reply_freshness_within_15_minutes: |
  (15|十五|十几|十来) ?分钟 | 一刻钟
  (15|fifteen) ?min\w{0,4} | quarter of an hour
reply_freshness_within_a_minute: |
  (?<![\d十])[1一] ?分钟 | 实时 | 越[快新]越好 | 马上
  (a|one|1|every|the) minute | real[\s-]?time | live | instant\w{0,2} | as (fresh|fast) as
reply_freshness_once_a_day: |
  [每一]天 | 天天
  daily | (a|per|each|every) (day|morning|night) | overnight

# Where does the media come from?
reply_source_i_provide_it: |
  <i_myself>.{0,3}(提供|录|传|上传|拍|做|准备|放) | 自己(录|拍|做)的 | 我的
  <i_myself> (provide|upload|record|supply|make|film|put) | (my|our) own | i('ve| have)? (recorded|made|filmed) | from me
reply_source_files_on_the_device: |
  (设备|手机|电脑|硬盘|u盘)[里上]存?的 | 本地 | 下载?好的
  on (the|my|their) (device|phone|computer|laptop|tablet) | local | hard drive | downloaded
reply_source_another_platform: |
  [其别][他的]平台 | b ?站 | 哔哩 | 抖音 | 优酷 | 腾讯视频 | 网易云 | 喜马拉雅 | qq ?音乐 | 视频号 | 外链
  youtube | spotify | vimeo | soundcloud | bilibili | embed\w{0,3} | (another|other) (platform|site)

# Who can see a profile?
reply_visibility_other_members: |
  成员 | 会员 | 注册[过了] | 登录[了过]?[的后才] | 内部 | 自己人 | 互相.{0,2}看 | 群里
  members? | (logged|signed)[\s-](in|up) | each other | (in|within) the (group|club)
reply_visibility_everyone: |
  所有人 | 谁都 | 公开 | 任何人
  everyone | everybody | anyone | anybody | public
reply_visibility_only_them_and_me: |
  本人 | 自己[和跟]我 | (只有|就)我 | 保密 | 隐私 | 不公开 | 互相看不
  private | them(selves)? and me | me and them | (only|just) me | confidential

# How do people connect?
reply_ties_only_as_my_features: |
  不[用要需加搞]{1,3}(关系|好友|关注|社交) | 先不加 | 按需
  no (friends?|follow\w{0,3}|social)( lists?| stuff)? | not a social | (don't|no) need
reply_ties_following: |
  关注 | 粉丝
  follow\w{0,3}
reply_ties_by_mutual_consent: |
  双方 | 加好友 | 同意 | 通过 | 申请
  mutual | (friend )?requests? | both | accepts?

# When the {item} list grows, how do people find things?
reply_finding_search_by_name: |
  <mean_by_name> | 姓名 | 编号
  search(ing)? | typ(e|ing) (a|the|their)
reply_finding_filter_by_category: |
  <mean_by_kind> | 分组 | 品种
  types? | kinds? | groups? | genres?
reply_finding_filter_by_tag: |
  <mean_tag>
reply_finding_filter_by_status: |
  <mean_by_state> | (?P<act>[一-鿿])没(?P=act)
  statuses | whether
reply_finding_look_up_by_date: |
  <mean_by_day> | 时间 | 年份 | 月份
  months? | years? | when

# What should the report contain?
reply_contents_change_over_time: |
  <mean_trend> | 变化 | 涨跌 | 每个?[天周月]的?
  (the|a) (line|graph) | progress | going up or down | changes? over
reply_contents_share_by_category: |
  <mean_share> | 分类 | 各类 | 每一?类
  categor(y|ies) | shares?
reply_contents_top_10: |
  <mean_top>
  top | most popular
reply_contents_against_the_previous_period: |
  <mean_previous> | 上一?[次回年]
  previous | last (time|season|term) | (month|week|year) before
reply_contents_side_by_side_comparison: |
  <mean_side_by_side> | 并列 | 之间.{0,2}比 | 几个.{1,4}比
  compar\w{1,4} (between|the different|two|several)
reply_contents_a_download: |
  <mean_download>
  downloading

# Besides typing words, how do people narrow the results?
reply_narrowing_by_category: |
  <mean_by_kind>
  types? | kinds? | genres?
reply_narrowing_by_date: |
  <mean_by_day> | 时间 | 年[份代] | 最新
  years? | newest | recent
reply_narrowing_by_price_or_amount: |
  价[格钱位] | 多少钱 | 金额 | 数值 | 预算 | 便宜
  prices? | costs? | cheap\w{0,3} | amounts? | budget | how much
reply_narrowing_by_place: |
  <like_place> | 哪[里儿] | 远近 | 区域
  towns? | region
reply_narrowing_by_status: |
  <mean_by_state> | <like_status>
reply_narrowing_by_popularity_or_rating: |
  <like_rating> | 热门 | 最火 | 好评

# Should settings follow people to another device?
reply_reach_no_each_device_separately: |
  各自?设 | 各.各的 | 重新?设 | [就只]用?一[台个部]
  separately | (each|per|one) device | set it (up )?again | (only|just) (use )?(one|my phone)
reply_reach_yes_with_the_account: |
  跟[着过] | 同步 | 账号 | 不想再?重新?设
  sync\w{0,3} | follow | carry (over|across) | account | (same )?everywhere

# In what form is it shared?
reply_form_a_link: |
  链接 | 网址 | 点开
  links? | url
reply_form_a_picture: |
  图片? | 海报 | 卡片 | 朋友圈
  pictures? | images? | pics? | photo | screenshot | poster | png | instagram
reply_form_plain_text: |
  文字 | 文本 | 复制 | 粘贴 | 一段话
  text | words | copy | paste

# Which sections are shown?
reply_sections_introduction_and_contact: |
  <mean_contact> | 电话 | 微信号
  about | phone number | who (i am|we are)
reply_sections_work_or_case_studies: |
  <mean_work>
  work | projects | photos | examples
reply_sections_products_or_services: |
  <mean_services> | 价[格目] | 报价
  prices | price list | rates
reply_sections_team_and_background: |
  <mean_team> | 资历 | 背景
  qualifications
reply_sections_testimonials: |
  <mean_testimonials>
reply_sections_common_questions: |
  <mean_faq>
  questions

# How does the time run?
reply_mode_from_a_time_i: |
  <mean_countdown> | [设定]个?好?.{0,3}(时间|时长|分钟) | 到点 | 时间到 | 定时
  i set | set (a|the|my own) (time|length) | (down )?to zero | egg timer
reply_mode_up_from_zero: |
  <mean_stopwatch> | 从[零0] | 往上 | 正着 | [用花练做]了多[久长]
  from 0 | how long (it|i|they)
reply_mode_work_and_rest_in: |
  <mean_intervals> | 歇 | 间歇 | 循环
  rest | rounds | tabata | hiit | alternat\w{1,3} | on and off
  (?<=\s)on,? \d{1,2} ?(\w{3,7} )?off

# What kind of file is mostly uploaded?
reply_kinds_pictures_and_documents: |
  <mean_documents> | (图片?|照片).{0,4}(文档|文件|表格|pdf) | 合同 | 扫描件
  (pictures|photos|images|pics).{0,16}(pdfs?|docs|documents?) | scans | spreadsheets?
reply_kinds_pictures_only: |
  图片? | 照片 | 拍照
  pictures? | photos? | images? | pics? | jpe?gs? | screenshots?
reply_kinds_audio_and_video_too: |
  <mean_media> | (图片?|照片).{0,6}[音视]频 | 语音
  (pictures|photos|images|pics).{0,20}(videos?|audio|clips) | mp[34]s? | voice (notes?|memos?)

# How do you want to write?
reply_editor_like_a_word_processor: |
  文档 | 排版 | 所见即所得 | 公众号 | 直接[写打]
  word | docs | wysiwyg | buttons | toolbar | normal(ly)? | visual
reply_editor_in_markdown: |
  markdown | md

# How do customers get their food?
reply_serving_collect_by_number: |
  [叫取凭]号 | 取餐 | 自[取提己] | 窗口 | 来[拿取]
  numbers? | collect\w{0,3} | pick\w{0,3}[\s-]?(it )?up | counter | take[\s-]?(away|out)
reply_serving_served_at_the_table: |
  <mean_table> | 端
  bring it (out|over) | eat in
reply_serving_we_deliver: |
  自己送 | 外[送卖] | 配送 | 送(货|上门|到家)
  deliver\w{0,3} | drop (it )?off | driver

# How people word each answer to the catalogue's deciding questions (replies.py). A list is named after its
# question's id and its answer's English label. A phrase holds any denial that belongs to it.
i_myself: |
  由?我(自己|本人|这边)?来? | i('ll|'d| will| would| can)?( just)?
just_anyone: |
  谁都 | 人人 | 任何人 | 所有人 | 大家都? | 成员都? | anyone | anybody | everyone | everybody | we all | all of us
unchecked: |
  直接(显示|发|上|出|公开) | 不[用需]要?我?审核?批? | 发了就 | 事后 | 有问题.{0,3}删
  straight (away|up) | right away | immediately | instantly | (go|goes) live | no (need (to|for) )?(approv(al|e)|moderation|checking) | (delete|remove) (anything|the|any) (bad|dodgy|spam)
checked_first: |
  (同意|审核?|通过|看过|批准|点头)[了后才] | 先(审|过目|过一|给我看|让我看|看一) | 把个?关 | 我[来要得]?审
  (i|to) (approve|vet|screen|moderate) | (check|ok|review|see|read|look at) (them|it|each( one)?|everything|posts) (first|before) | sign off | my (ok|approval)
for_my_eyes: |
  (只有?|就|光)(我|发起的?人|组织者)(自己|一个人)? | 不公开 | 保密 | (only|just) (me|i|the organi[sz]er) | to myself | my eyes | private | confidential
paying_online: |
  (在线|线上|网上|手机上|小程序[里上]|微信|支付宝)(直接|先)?(支?付|给钱|交钱) | 先(付|给钱|交钱) | 下单.{0,2}就?付 | 付[了完]款?钱?[再才]
  online | up ?front | in advance | pre-?pa(y|id) | pay (first|in the app|on (their|the) (phone|site|website)|(when|as) they order) | at checkout
one_signs: |
  一个人 | 一[级道层]就 | 就(我|主管|老板|经理)(批|签|审) | one (person|is enough|approv\w{2}|signature|step) | (just|only) (me|one|(the|their) (\w{3,8} )?(manager|boss|supervisor))
two_sign: |
  两个?人 | 两[级道层步] | 先.{1,6}再.{1,6} | [批签审][了完].{0,2}[再还] | two | then(?= [a-z]) | both | second (person|approv\w{2}|signature)

# How do people log in?
reply_method_username_and_password: |
  用户名 | 账号(加|和)?密码
  user ?names?
reply_method_email_and_password: |
  邮箱
  e-?mail
reply_method_code_by_text_message: |
  验证码 | 手机号 | 短信
  (text|sms)(ed)?( them| me)?( a)? code | codes? (by|via|to|sent) | otp | (phone|mobile) number
reply_method_an_account_they_already: |
  微信 | qq | 支付宝 | 第三方
  google | facebook | apple id | social log ?in | accounts? they (already )?have

# Who can get an account?
reply_joining_anyone_can_sign_up: |
  <just_anyone>.{0,4}(注册|进|来|用) | 开放注册 | 随便注册
  <just_anyone>( can| who)? (sign|join|regist|wants|likes)\w{0,3} | open (to|sign|reg)\w{0,9}
reply_joining_only_with_an_invitation: |
  邀请
  invit\w{1,6}
reply_joining_i_add_them_myself: |
  <i_myself>.{0,3}(添?加|建|开|录)
  <i_myself> (add|create|set|make)

# Who pays for using the AI?
reply_paying_i_do_with_a: |
  <i_myself>(出|掏|承担|付|包) | 算我的
  <i_myself> (pay|cover|foot) | on me
reply_paying_each_brings_their_own: |
  (各|谁用谁|自己)(.?各)?(出|掏|付|填)
  (their|your) own | they pay

# Must it run while your device is off?
reply_running_no_only_while_it: |
  (开着|用的时候|开机).{0,4}(就行|才|跑|运行) | 关了?机?就(停|不)
  (only|just) (while|when)
reply_running_yes_around_the_clock: |
  全天 | 一直(跑|运行|开) | 关[了机].{0,4}也 | 24 ?小时
  24/7 | a?round the clock | all the time | even (when|if|while) | overnight

# How many people can book the same time?
reply_capacity_i_set_it_for: |
  (名额|人数|几个人?).{0,8}(自己|我)来?[定设填调] | (人数|名额).{0,2}不(一样|固定|同) | 自己来?[定设填](名额|人数)? | 看情况 | (我|自己).{0,4}[定设填调写改](名额|人数|几个)? | 不一样
  depends | varies | <i_myself> (set|choose|decide|put in) | let me (set|choose|decide) | different (number|size)s? | some \w{3,9} .{1,20} some | up to me | per class
reply_capacity_one_at_a_time: |
  [只就]能?[接约招待排服务做]{1,2}一[个位] | 一对一 | 一次.{0,2}一[个位] | 一个(时间|时段|点).{0,4}一[个位] | 不能(撞|冲突)
  (one|1) (\w{3,9} )?(at a time|per (slot|time|session|appointment)) | (one|1)[\s-](to|on)[\s-](one|1) | (only|just) (\w{2,8} ){1,2}one | one \w{3,9} at once | (never|no|don't) (double[\s-]book|overlap)\w{0,3}
  one \w{3,8},? one (client|customer|person)
reply_capacity_by_the_day: |
  [按论]照?[天晚夜日] | 整[天晚] | 几号.{0,2}到几号 | 入住 | 住几[天晚]
  (by the|per|whole|full|for) (day|night)s? | nightly | overnight | check[\s-]?in (to|and|date) | date range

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
reply_moderation_only_after_i_approve: |
  <checked_first>

# How often may one person submit?
reply_repeats_once_with_changes_allowed: |
  (可以|能|允许|让).{0,3}改
  (can|could|let them|able to) (go back and )?(change|edit|amend|update|fix)
reply_repeats_once_final: |
  (不[能许让准可]以?再?修?改|改不了) | 交了就定
  (no|can't|cannot) (chang|edit)\w{0,3} | final | locked
  no take[\s-]?backs | one (go|shot)
reply_repeats_any_number_of_times: |
  不限 | 随便[填交] | 想.几次.几次 | 几次都 | 多次
  as (many|often) | unlimited | no limit | more than once
  don't (cap|restrict|limit) (it|them)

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
reply_players_taking_turns_on_one: |
  轮[流着] | (同一|一[台个部])(手机|电脑|设备|平板)
  tak(e|ing) turns | pass\w{0,3} (the \w{3,6}|it) a?round | (same|one) (device|phone|screen|tablet|ipad)
  pass\w{0,3} (the \w{3,6}|it) back and forth
reply_players_together_online: |
  联[网机] | 各[用拿]各的手机 | 异地 | 在线 | 自己的?手机 | 各自?在家 | 远程
  online | (their|our) own (phones?|devices?) | remotely | over the internet | different (houses|places|homes|phones|devices) | from home | multiplayer

# How finely is stock tracked?
reply_detail_one_total_for_each: |
  总[数量] | 一共 | 还?剩多少 | 还?剩几 | 有多少 | 数量就
  totals? | (just|only) (a count|how many) | how (many|much)
reply_detail_by_location: |
  仓库 | 货架 | 库位 | 放在?哪 | 库房 | 门店 | 哪个[库店柜]
  locations? | warehouses? | shel(f|ves) | where (it|things|they) | (back|store|stock) ?rooms? | branch(es)? | sites
reply_detail_by_batch_and_expiry: |
  批次 | 保质期 | 有效期 | [过到]期
  batch(es)? | expir\w{1,5} | (use|sell)[\s-]by | best before

# Where does the material come from?
reply_material_i_prepare_it: |
  <i_myself>.{0,3}(出|准备|录|写|整理|编|导|提供|弄) | 老师来?(出|准备|录)
  <i_myself> (write|prepare|make|provide|supply|type|enter|load|upload|put|set|do) | i('ve| have)( got)? (my own|them|the \w{3,9}) | from me
reply_material_learners_add_their_own: |
  (学生|学员|孩子|他们|用户|大家|各)们?(自己|人|自)来?(出|录|写|添?加|建|编)
  (they|kids|students|pupils|learners|people|users|everyone)( can| should| will)? (add|make|write|create|enter) | (add|mak|writ|creat)(e|ing)? (up )?their own

# What kind of chat is it?
reply_who_one_to_one: |
  一对一 | 私[聊信] | 单聊
  (one|1)[\s-](to|on)[\s-](one|1) | dms?
reply_who_in_groups: |
  群 | 多人
  groups? | channels?
reply_who_people_write_only_to: |
  只?[和跟找]我(聊|说|问)? | 客服
  (to|with|message) me

# How is money taken in the first version?
reply_payment_paid_separately_i_confirm: |
  转账 | 收款码 | 现金 | 线下 | 当面 | 到店 | 货到付款 | 私下 | 转给我 | 另外[收付给] | 自己收 | 红包
  transfers? | cash | venmo | zelle | invoices? | mark (it|them)( as)? paid | in person | on (collection|pick[\s-]?up|delivery) | directly | separately | outside | pay me
  转我 | 到账了?我
reply_payment_online_payment: |
  <paying_online> | 下单.{0,6}付
  (by|with a|take) cards? | cards? on the | stripe | paypal
reply_payment_pretend_payment_for_now: |
  模拟 | 假装? | 演示 | 走个?(流程|过场) | [不别]用?真[收付扣]
  pretend | fake | dummy | mock | simulat\w{1,3} | no real (money|payments?)

# How does the buyer get what they bought?
reply_delivery_pickup_or_in_person: |
  自[取提] | 到店 | [来去][拿取] | 当面 | [拿取]就[行好] | 上门[拿取] | 面交
  pick\w{0,3}[\s-]?(it |them )?up | collect\w{0,3} | in person | come (round|over|by|to|and get) | hand (it )?over
reply_delivery_shipping_or_delivery: |
  快递 | 配送 | 寄 | 送(货|上门|到家|过去) | 顺丰 | 邮政 | 物流 | 跑腿
  ship\w{0,4} | (?<!a\s)post(ed)? | courier | mail (it|them) | drop (it|them) off | mail | parcels? | send (it|them) out
reply_delivery_delivered_online: |
  线上 | 电子 | 下载 | 网盘 | 虚拟
  download\w{0,4} | digital\w{0,2} | pdfs?

# Who can publish?
reply_authors_members_and_i_can: |
  <just_anyone>.{0,3}发.{0,14}(删|下架|撤) | <unchecked> | 不[好行合]的?我?[再就]?删
  (<just_anyone>|members)( can)? (post|publish).{0,24}(delete|remove|take \w{0,5} ?down) | i('ll| can| will) (delete|remove)( anything| the)?( bad)?
reply_authors_only_me: |
  (只有|就|光)我(自己|一个人)? | 我(自己|一个人)[写发]
  (only|just) (me|i|myself) | (sole|only) (author|writer)
reply_authors_members_after_i_approve: |
  <checked_first>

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
reply_channel_only_inside_the_product: |
  (打开|进去|点开|进来).{0,6}(看|显示)
  when (i|they|you|people) (open|log|go|look) | in[\s-](the )?app
reply_channel_email: |
  邮[件箱] | 电邮
  e-?mails? | (drop|send) (me|them) an e-?mail | inbox
reply_channel_text_message: |
  短信
  sms | texts?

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
reply_levels_admins_staff_and_members: |
  三[种类级] | 店员 | 员工 | 工作人员
  (three|3) (kinds|types|levels) | staff | employees | helpers
reply_levels_only_i_can_change: |
  (只有|就)我(自己|一个人)?能?(改|管)
  (only|just) (me|i)

# How often is one thing recorded in a day?
reply_frequency_any_number_of_times: |
  多次 | 好?几[次回] | 早晚 | 早中晚 | 随时 | 不限 | 好几 | 每[次顿餐]
  (several|multiple|a few|many) times | twice | morning and (evening|night) | (each|every) meal | more than once | as (many|often) | (every|each) time | throughout the day
reply_frequency_once_a_day: |
  [一每]天.{0,2}一[次回条]
  (once|one) (a|per|each) day | daily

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
reply_visibility_everyone_sees_all: |
  都(能|可以)看 | 互相(能|可以)?看 | 共享 | 公开 | ^(能|可以)(?=,)
  <just_anyone>( can| should)? sees? | shared? | cover for | no secrets | ^(yes|yeah|sure)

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
reply_identity_allow_anonymous_topics: |
  匿名 | 不(好意思|想|敢|愿意?|用)(实名|[留露署]名)
  anon\w{0,8} | (without|hide|hiding) (their|a|your) names?

# Does a round go ahead if few people order?
reply_minimum_it_always_goes_ahead: |
  多少都 | 照[样常] | [一几][单个份]人?也 | 人少也 | 不[设限管]
  regardless | anyway | no matter | no minimum | even (for|if|with) | always
reply_minimum_only_with_enough_orders: |
  够数 | 凑[够齐满] | 成团 | 起[订送] | (不够|人少|太少|不到)了?就?(不|取消|算了)[开办做搞]? | 不够.{0,8}不.{0,2} | 最低 | 起批
  enough (orders|people) | minimum | threshold | (cancel|call it off) if | not worth | (don't|not) (get |have )?enough | at least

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
reply_format_pictures_too: |
  [贴插放加传]入?(图|照片) | 截图
  pictures | photos | images | screenshots
  (add|stick|put|attach) (in )?an? (photo|picture|pic)( or two)?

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
reply_order_one_unlocks_the_next: |
  解锁 | 按顺序 | 一[课节]一[课节] | [学看]完.{0,4}才 | 不[能许让准]跳
  unlocks? | in (order|sequence) | one after | no skipping | finish.{1,20}before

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
reply_quality_keep_smaller_copies: |
  压缩 | 省(空间|地方|钱) | 小一?点
  smaller | compress\w{0,3} | shrink | save (space|money|storage)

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
reply_repeats_a_code_for_each: |
  码 | 口令
  codes? | tokens?

# Can respondents see the results?
reply_audience_only_the_organiser: |
  <for_my_eyes> | [别不]让?能?(他们|别人|大家)?看到?
  ^(no|nope|nah)(?=,) | hid(e|den)
reply_audience_after_answering: |
  [投填答交]完?了?(之?后|就).{0,2}看 | 都(能|可以)看 | ^(能|可以)(?=,)
  (once|after|when) they('ve| have)? (vot|answer|submit|finish|respond)\w{0,3} | after (voting|answering) | ^(yes|yeah|sure)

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

# What the answers to deciding questions mean, in everyday words (leaning.py). As with the `like_` lists,
# an option and a message that both have a phrase of one list share that notion.
mean_username: |
  用户名 | 账号(加|和)?密码 | user ?names?
mean_text_code: |
  验证码 | 手机号 | codes? (by|via|to|sent) | (text|sms)(ed)? (them )?(a )?code | otp | (phone|mobile) number
mean_other_account: |
  其他平台的账号 | 第三方 | (微信|qq|支付宝)(一键|扫码|授权|直接)?登 | already have | google | facebook | social log
mean_open_to_all: |
  谁都 | 人人 | 任何人 | 所有人 | 随便谁 | 是个人 | 不设门槛 | 完全公开 | anyone | anybody | everyone | everybody | open to all | public | whoever (wants|likes)
mean_invited: |
  邀请 | 我(开通|同意加入|拉进?|放进) | invit(e|es|ed|ations?) | let in
mean_by_me: |
  由?我(自己|本人|一个人|这边)?来?(添加|加|建|提供|准备|事先|提前|维护|指派|分配?|派|承担|出|掏|录|管|上传) | 算我的 | i('ll| will)? (do|add|create|provide|supply|prepare|maintain|assign|upload|pay|cover|load|hand|look after) | on me
mean_only_me: |
  (只有|就|只给|只能|仅|光)(我|发起的?人|组织者|上传的人|本人) | (only|just) (me|i|myself|them|the (organi[sz]er|uploader|owner|person who)) | (me|my eyes) only | private
mean_each_their_own: |
  各自 | 各.各的 | 自己的 | 自己(添加|加|带) | (their|your|his) own | each (\w{2,8} )?separately | themselves
mean_all_together: |
  一起(维护|改|编辑) | 都[能可]以?(改|编辑) | 共用 | 共享 | (everyone|anyone|all|everybody)( can)? (edits?|changes?) | shared
mean_all_see: |
  大家都?[能可]?以?看 | 都[能可]以?看 | 互相.?看 | (everyone|all|others|everybody)( can| just| only)? (sees?|reads?|views?|looks?)
mean_always_running: |
  全天 | 24 ?小时(都|运|跑|不) | 后台 | 持续 | 一直(跑|开|运行|读|记|定位) | 实时 | 关[了机].{0,3}也 | around the clock | 24/7 | continuous(ly)? | all the time | always on | background | constantly | even (when|if)
mean_while_used: |
  开着 | 用的时候 | 需要时 | 点.{0,3}才 | 用时 | only (while|when) | when (asked|i ask|needed|i use) | on demand
mean_single: |
  一次.{0,2}一[份个位张] | 一[个份](一[个份]|就[行够好]) | 一个人 | 单[人机个] | 一台就 | 只用一台 | ^一个$ | one (at a time|by one|player|person('s)?|is (enough|plenty|fine)) | (?<!on\s)one device | ^one$ | (just|only) (the )?one | single | solo | alone
  一个人.{0,2}就[行够好]
mean_batch: |
  一批 | 批量 | 一堆 | 好[几多][个份张] | 多[个份张] | 数量 | batch(es)? | bulk | (lots|loads|several|many|a bunch) (at once|at a time|in one go) | a number | how many
mean_two_people: |
  两个?人 | 两[级道层步] | 先.{1,6}再.{1,6}[批审签] | two | second (person|pair|approv\w{2})
mean_whole_day: |
  按天 | 整天 | 一天一天 | 按晚 | (by the|per|whole|full) (day|night)s?
mean_day_before: |
  24 ?小时 | 提前一天 | [前头]一天 | 24 ?(hours|hrs|h) | (a|the) (day|night) (before|ahead|in advance) | day's notice
mean_two_hours: |
  [2两] ?个?小时 | (2|two|a couple( of)?) (hours|hrs)
mean_last_minute: |
  随时 | 没开始 | 什么时候都 | any ?time | last minute | right up (to|until|till) | whenever
mean_decimals: |
  两位 | 到分 | (two|2) (decimals?|dp|places) | cents? | penny | pence
mean_whole_number: |
  整数 | 取整 | 不[要用带]小数 | whole numbers? | round(ed)? | no decimals | integers?
mean_exact: |
  精确(?!到) | 越准 | exact | precise | accurate
mean_comment: |
  写(文字|几句|点) | 留言 | 评论 | 打字 | comments? | write
mean_stars: |
  星(?!期) | 打个?分 | 评分 | stars? | rat(e|ings?) | out of (5|five)
mean_thumb: |
  点个?赞 | 爱心 | ^like$ | likes | like button | thumbs?[\s-]up | hearts? | upvotes?
mean_reply: |
  回复 | 盖楼 | repl(y|ies) | answer each other | threads?
mean_unchecked: |
  直接(显示|发|上|看到|出) | 不[用需]要?审核?批? | 发了就 | 事后 | 我?[能再](删|下架) | at once | straight (away|up) | immediately | instantly | as soon as | (can|i'll) (remove|delete|take down) | no (need (to|for) )?(approv(al|e)|moderation)
mean_checked_first: |
  (同意|审核|通过|看过|批准|点头)[了后才] | 先(审|过目|给我看|让我看) | 把关 | 我[来要得]?审 | approves? | (check|vet|ok|review|see|read) (them|it|each( one)?) (first|before) | agrees | sign off | my (ok|approval)
mean_blank: |
  空白 | 从[零头] | 白纸 | blank | from scratch | empty
mean_template: |
  模[板版] | 套用 | templates? | ready[\s-]made | presets?
mean_changeable: |
  可以修?改 | (?<!不)能修?改 | 允许修?改 | changes allowed | can (change|edit|amend|update|fix)
mean_final: |
  不[能许让准可]以?再?修?改 | 改不了 | 锁[定死] | final | (no|can't|cannot) (changes?|edit(s|ing)?) | locked
mean_unlimited: |
  不限 | 多次 | 好?几[次回] | 随便[填交记] | any number | as (many|often) | unlimited | no limit | (several|multiple|a few) times | more than once
mean_daily: |
  每天 | 天天 | 一天.?一[次回条] | once (a|per) day | daily | every (day|morning|night)
mean_turns: |
  轮流 | 轮着 | 同一[台个部] | tak(e|ing) turns | pass (the \w{3,6}|it) a?round | same (device|phone|screen)
mean_online: |
  联[网机] | 在线 | 线上 | 网上 | online | over the internet | digital(ly)? | remotely
mean_room: |
  房间 | 开房 | 房号 | rooms? | lobby
mean_automatic: |
  自动 | 随机 | 系统[分配] | automatic(ally)? | random(ly)? | matchmaking
mean_scores: |
  比(成绩|分) | 排行 | compare (results|scores) | leaderboard | high scores?
mean_other_software: |
  别的软件 | 其他软件 | excel | other (software|programs?|apps?|tools?) | spreadsheets?
mean_print: |
  打印 | 打出来 | 发给 | print(ing|ed|out)? | send
mean_backup: |
  备份 | 恢复 | 怕丢 | 换(手机|电脑) | back(ing)?[\s-]?ups? | restore | in case
mean_total: |
  总数 | 总量 | 一共 | totals? | overall | (one|a single) (count|number)
mean_storeroom: |
  存放 | 仓库 | 货架 | 库位 | 放在?哪 | locations? | warehouses? | shel(f|ves)
mean_lot: |
  批次 | 保质期 | 有效期 | 过期 | expiry | (use|sell)[\s-]by | best before
mean_one_to_one: |
  一对一 | 私[聊信] | 单聊 | (one|1)[\s-](to|on)[\s-](one|1) | dms? | (private|direct) (chats?|messages?)
mean_group: |
  群 | 多人 | groups? | channels?
mean_to_me: |
  只?[和跟找]我(聊|说|问) | 客服 | (write|talk|chat|message)s? (only |just )?(to |with )?me
mean_in_person: |
  自[取提] | 到店 | 来[拿取] | 当面 | pick(s|ing)?[\s-]?(it )?up | collect(s|ion)? | in person | counter | 取餐 | 叫号
  柜台 | 前台 | 现场 | at the (till|door|desk)
mean_shipped: |
  快递 | 配送 | 邮?寄 | 送(货|上门|到家|外卖) | 自己送 | 外送 | ship(ping|ped)? | post(ed)? | courier | deliver(y)?
mean_table: |
  桌 | 堂食 | tables?(?! of) | dine[\s-]in
mean_feed: |
  接口 | 订阅源 | api | rss | feed
mean_web_pages: |
  公开网页 | 爬 | 抓 | public pages | scrap(e|ing)
mean_on_device: |
  (设备|手机|电脑)[里上]的 | 本地 | on (the|my|their) (device|phone|computer|laptop) | local
mean_members: |
  成员 | 会员 | 注册[过了] | 登录[了过]的 | members? | (logged|signed)[\s-]in
mean_follow: |
  关注 | 粉丝 | follow(ing|ers?)?
mean_mutual: |
  双方 | 加好友 | 互相同意 | mutual | friend requests? | both (sides|agree|accept)
mean_by_name: |
  名[称字] | 关键[词字] | 标题 | 打字 | 搜 | names? | titles? | keywords? | search (box|bar) | typ(e|ing) in
mean_by_kind: |
  分个?类 | 类[别型目] | 种类 | 品类 | 哪一?类 | categor(y|ies) | (by|what|which) (type|kind|sort)
mean_tag: |
  标签 | 标记 | (hash)?tags? | tagg(ed|ing) | labels?
mean_by_day: |
  日期 | 哪一?[天月] | 几号 | 日子 | 按(照)?(时间|月份) | 日历 | dates? | (what|which|by) (day|month) | calendar | when (it|they)
mean_by_state: |
  状态 | 进度 | [做办完]没[做办]?完 | status | stage | (done|paid|open|finished) or (not|closed|unpaid)
mean_trend: |
  随时间 | 折线 | 曲线 | [趋走]势 | 起伏 | over time | line (chart|graph)s? | trends? | curve | (month|week|day) (by|to) (month|week|day) | ups and downs
mean_share: |
  占比 | 比例 | 百分比 | 饼 | 各?占(了)?多少 | share by | pie | percent(ages?)? | break ?down | proportions? | split
mean_top: |
  前 ?(10|十|几) | 排[名行] | 最[多高好]的 | top (10|ten|few) | rank(ing|ed)?s? | leaderboard | best[\s-]?sell(ers|ing) | biggest
mean_previous: |
  上一?个?(期|月|周|星期|礼拜) | [环同]比 | 去年 | (previous|last|prior) (period|month|week|year|quarter) | (month|year|week)[\s-]on[\s-](month|year|week)
mean_side_by_side: |
  并排 | 放在?一[起块]儿?对?比 | 横向 | 互相比 | side[\s-]by[\s-]side | (next to|against|with) each other
mean_download: |
  下载 | 导出来? | 导成 | 表格 | excel | csv | download(s|ed|able)? | export(s|ed)? | spreadsheets?
mean_staff: |
  工作人员 | 员工 | 店员 | 三[种级类] | staff | employees | three (kinds|levels|types|tiers)
mean_synced: |
  跟着 | 同步 | 换.{1,4}也 | with the account | sync(s|ed)? | follow | carry over
mean_link: |
  链接 | 网址 | links? | url
mean_plain_text: |
  文字 | 文本 | plain text | just (text|words)
mean_picture: |
  图片? | 照片 | 海报 | pictures? | photos? | images? | pics? | screenshot | poster
mean_pictures_alone: |
  (只有?|就|光)[传放是]?(图片?|照片) | (just|only) (pictures|photos|images|pics) | (pictures|photos|images|pics) only
mean_documents: |
  文档 | pdfs? | word | documents? | docs
mean_media: |
  [音视]频 | 录[音像] | audio | videos? | recordings? | clips?
mean_contact: |
  介绍 | 简介 | 联系 | 关于我 | introduction | intro | contact | about (me|us) | bio | get in touch
mean_work: |
  作品 | 案例 | 做过的 | case studies | portfolio | (my|our|past) (work|projects|jobs) | gallery
mean_services: |
  产品 | 服务 | 业务 | products | services | what (we|i) (sell|offer|do)
mean_team: |
  团队 | 经历 | 履历 | team | background | cv | experience
mean_testimonials: |
  评价 | 好评 | 口碑 | testimonials? | reviews | (clients|customers) (say|said)
mean_faq: |
  常见问题 | 问答 | 答疑 | common questions | faqs? | q ?& ?a
mean_countdown: |
  我设的时间 | 倒[计数] | time i set | count(s|ing)?[\s-]?down
mean_stopwatch: |
  往上计 | 正计时 | 秒表 | from zero | stopwatch | count(s|ing)? up
mean_intervals: |
  交替 | 番茄 | 休息 | work and rest | pomodoro | breaks? | intervals?
mean_rich_text: |
  排版 | 加粗 | 所见即所得 | word( processor)? | bold | headings | wysiwyg | google docs
mean_payday: |
  发薪 | 工资 | pay ?day | get paid | salary | wages
mean_first_of_month: |
  [1一] ?[日号] | 月初 | 自然月 | 1st | first of | calendar month | start of the month
mean_kept: |
  一直(保留|留|挂|放|在) | 永[久远] | 不删 | for good | forever | stays? | permanent(ly)? | never (delete|expire)d?s?
mean_week: |
  [7七] ?天 | 一个?(周|星期|礼拜) | (7|seven) days | (a|one|last|past) week
mean_expires: |
  (30|三十) ?天 | 一个月 | 下架 | 30 days | a month | expires?
mean_closes: |
  停止 | 截止 | 满了?就?(不|关|停) | 报不了 | close[sd]? | stops? | no more
mean_replace: |
  替换 | 覆盖 | replace[sd]? | overwrit(e|es|ten) | wipe
mean_append: |
  补充 | 追加 | 往后[加接] | add by | append | add (to|on) | merge
mean_flip: |
  翻[面过] | flip | turn (it )?over
mean_choices: |
  选择题 | [三四]选一 | 选项 | multiple[\s-]choice | (pick|choose) from
mean_typing: |
  输入 | 拼写 | 默写 | 打出来 | typ(e|ing) | spell
  拼出来 | 打进去 | 敲 | 手打
mean_nickname: |
  昵称 | 网名 | 显示名字 | nicknames? | show (their |the )?names?
mean_anonymous: |
  匿名 | 不[留显露]示?名 | anon(ymous(ly)?)?
mean_regardless: |
  多少都 | 照[样常] | always goes | regardless | anyway | no matter | no minimum
mean_minimum: |
  够数 | 凑[够齐满] | 成团 | 起订 | enough (orders|people) | minimum | threshold
mean_chosen_days: |
  星期几 | 周几 | 哪几天 | 工作日 | (certain|some|specific|which) days | days (that )?i | weekdays
mean_relatives: |
  家里?人 | 全家 | 爸妈 | 父母 | relatives | family | parents
mean_claimed: |
  认领 | 抢单 | 自己[接领] | 谁有空 | claim | grab | whoever's free
mean_any_order: |
  随便[跳看学] | 跳着 | 不[用按限]按?顺序 | any order | (jump|skip) a?round | dip in
mean_unlocking: |
  解锁 | 按顺序 | 一[课节]一[课节] | unlocks? | in (order|sequence) | one after
mean_original: |
  原图 | 高清 | 不要?压缩 | originals? | full[\s-](size|quality|res(olution)?)
mean_smaller: |
  (?<![不要])压缩 | 省空间 | smaller | compress(ed)? | shrink | save space
mean_one_page: |
  ^一页 | 一整页 | 单页 | 一个页面 | 往下[滑拉翻] | scroll(ing|s)? | (one|single)( long)? page
mean_many_pages: |
  每个栏目 | 分[开几]个?页 | 多个?页 | page (for each|per) | (separate|several|multiple) pages
mean_in_progress: |
  进行中 | 正在做 | 在做 | in progress | doing | started | underway
mean_rush: |
  高峰 | 忙 | 人一多 | rush | busy | hectic
mean_overspending: |
  花超 | 超支 | 月光 | over ?(budget|spend(ing)?)
mean_bedtime: |
  睡觉?前 | 躺 | bed(time)?
mean_lapsing: |
  坚持 | 三天打鱼 | 半途而废 | forg(et|otten|etting) | giv(e|ing) up

# Parts from which facts (implied.py), limits (limits.py, offered.py) and edits (pointing.py) are put together.
by_the_way: |
  (再|顺便)?(补充|说明|强调|提醒|声明|更正|澄清)(一?[下句点]) | 顺便(说|提)(一?[下句])? | (刚才?|前面|之前)?(忘了?|漏了?)(跟你)?(说|讲|提)了? | 我?改(主意|想法)了 | (前面|刚才|之前)(说|选)错了 | 先?说好 | 我?想了想 | 话说 | 还有一点 | 再说一句
  fyi | def | defo | ps | just so (we're|it's|you're) clear | (just )?to (be clear|clarify) | (just )?so you know | (i've |i )?changed my mind | going back( a (bit|step))? | (i )?forgot to (say|mention) | one (more|other) thing | heads up | for the record | come to think of it | side note | thinking about it
  (刚才?|前面)?忘了?[讲说] | 有一[条点]没[得的]商量 | ^remember(?= (it's|that|this|i|we)) | bear in mind | don't forget(?= (it's|that))
insistence: |
  (有|就)?一?[个条点](硬性?)?(前提|硬要求|硬性要求|硬性条件|条件|底线)是? | (这个?|这条|这点)?是?(没得?商量|没有商量|硬性?(要求|条件|规定|指标)|底线|红线|死规定|死线)的?是? | 前提是 | 无论如何 | 不管怎么?样
  (just )?one (hard |firm |big )?(condition|rule|requirement|thing though) | (that's |this is |it's )?(an? )?(non[\s-]?negotiable|not negotiable|deal[\s-]?breaker|hard (rule|requirement|limit|line|stop)) | whatever (happens|you (do|pick|choose)) | no matter what | no exceptions
reported: |
  <insistence> | [一-鿿]{1,4}?(说了|说过|说|要求|规定|交代了?)(?=.{0,8}(必须|一定|只能|不能|不得|最多)) | (my|our|the) \w{2,12} (says|said|insists)( that)?

fact_filler: |
  [我你他们咱这那它个些就都也还再先又才全真的地得了着过吧啊呀呢嘛哈哦是有在来去给把让做搞弄要需须必会能可以行用想望希该应当肯定一下么啥什成] | 其实 | 根本 | 压根儿? | 完全 | 绝对 | 千万 | 直接 | 打开 | 点开 | 进来? | 使用 | 功能 | 大家 | 每个?人 | 所有人 | 任何人? | 谁 | 用户 | 客[人户] | 顾客 | 买家 | 家里?人 | 全家人? | 老人家? | 店?员工? | 人 | 各自 | 自己 | 暂时 | 最好 | 而且 | 但 | 不过 | 对 | 好
  i | i'd | i'm | we | we'd | we'll | we're | you | it | it's | it'll | they | they'll | them | their | there | there's | this | that | that's | the | an? | any | all | at | on | to | of | for | in | is | are | be | been | being | do | does | get | gets | have | has | having | got | will | would | can | should | must | needs? | needed | wants? | required? | necessary | make | made | forced? | asked
  people | users? | everyone | everybody | anyone | anybody | customers? | buyers? | visitors? | members? | neighbou?rs? | family | person | each | own | my | our | your | us | me | able | use | uses | using | used | just | really | actually | definitely | absolutely | even | ever | also | still | and | but | except | so | yes | yeah | right | correct | fine | ok | please | with | way | first | kind | sort | thing | let | going | whatsoever | altogether | entirely | completely | true | though | really | bother
  getting
fact_negator: |
  no one | skipped | dropped | scrap | ditch | remove | lose(?= the (log|sign|acc)) | get rid of | 取消(?=登录|注册) | 免了? | 省了? | 少(?=不|了|$)
twice_denied: |
  not true that | 不行 | 不能 | 不可以? | 不让 | 不了 | 不成 | 不是不 | 没法 | 可不 | 不得不 | 不许 | 不准 | without | can't | cannot | (shouldn't|mustn't|don't|not) (\w{2,5} )?(skip|drop)(ped)? | not optional
wanting: |
  yes | 有 | 加 | add | 要 | 需 | 须 | 得 | 才 | 能 | 都 | 各自 | 是 | 大家 | 全家 | 人 | 我们 | needs? | needed | must | should | ha(s|ve) to | wants? | required? | do | will | we | they | everyone | everybody | people | all | each | it's | is | are | only | just
login_topic: |
  (<login_zh>){1,2}(自己的|个)?(<login_zh>)? | (make |create |set up )?(an? )?<login_en>( (with|to|into) (an?|their( own)?) account)? | (logged|signed)[\s-]in | (logs|signs) in
  (an? )?passwords?$
storage_topic: |
  (保存|存储|储存|保留|存|留)(下来|起来|着|住|好|档)? | 记(住|下来|着) | 还[要得]?在(?![一-鿿]) | sav(e|ed|es|ing) | stor(ed|es|ing|age) | store(?= ) | persist(s|ed|ent)? | remember(s|ed)? | kept | keeps?(?= <stuff_en>) | still (be )?there | stick around
  still (have|has|got)(?= (my|our|their|the|all|everything))
storage_loss: |
  丢[失了掉]? | 消失 | 清[空掉除] | 就?没了 | 即走 | 就扔 | los(e|t|ing) | disappears? | vanish(es)? | wiped? | gone | forgets? | resets? | starts? (fresh|over|blank|from scratch) | (fresh|clean|blank) (start|slate)
storage_filler: |
  <stuff_zh> | 资料 | 下次 | 每次 | 以后 | 之后 | 关[了掉闭] | 退出 | 刷新 | 用完 | 长期 | 一直 | 永久 | 填 | 记 | 录 | 写 | 输入 | <stuff_en> | info(rmation)? | what | between | visits | sessions | uses | after(wards)? | when | once | close[ds]? | (next|each|every) time | (come|comes) back | later | entered | typed | put in | around | permanently
  (re)?open(s|ed)? | visit | return
  stuff | anything | things
tolerance: |
  <fine_if> | 也?(没事|没关系|无所谓|不要紧) | 也(行|可以) | 就(行|好) | 可以 | fine | ok | don't (mind|care)( if)? | doesn't matter( if)? | can
multi_user_topic: |
  共[享用] | 同一[份个套] | 一样的 | 同步给 | [和跟].{2,4}同步 | 互通 | (互相|相互|彼此)(都?能)?看(得?[到见])? | 一[起块]儿?(用|看|维护|记|管) | 多个?人 | [好]?几个?[口]?人(?=.{0,3}用) | shar(e|ed|es|ing) | the same (shared )?(list|data|stuff|info|one|thing|things|\w{3,10}s) | (each other|everyone( else)?|everybody)'s( \w{3,10})? | (multiple|several|lots of|loads of|more than one) (people|users?|of us|person) | multi[\s-]?user
multi_user_apart: |
  各(?!登)[一-鿿]各的 | 自己[一-鿿]自己的 | (就|只有?|仅)?(我|我自己|自己)?一个人 | (就|只有|只给)(我自己|我|自己|本人)(?![们和跟的家]) | 单人 | (only|just) (one person|one user|me|myself|i) | (their|his|her) own (separate )?(data|list|copy|stuff) | alone | on (their|my) own
multi_user_filler: |
  <stuff_zh> | 看[到见]? | [和跟爸妈] | 老[公婆伴] | 几 | 两 | 家 | 里 | 存在 | 清单 | 之间 | <stuff_en> | sees? | between | among | lists? | one | info | whole | street | group | team | others? | else | by | it'd | both
platform_mini_program: |
  小程序 | mini[\s-]?(program(me)?|app)
platform_web: |
  网[页站]版? | 浏览器 | h5 | web[\s-]?(site|page|app|based)? | browser
platform_desktop: |
  桌面 | 电脑.{0,8}(软件|程序|客户端|应用|[版端]) | 装[在到]电脑 | pc[版端] | desktop | (program(me)?|software|application|app|install(ed)?)( \w{1,9}){0,4} (pc|computer|laptop|mac|windows) | (pc|windows|mac|computer|laptop)( \w{1,9}){0,3} (program(me)?|software|application|app)
platform_phone_app: |
  (手机|安卓|苹果).{0,8}(app|软件|应用) | 装[在到]手机 | 应用(商店|市场) | ^[^a-z]{1,12}app[^a-z]{0,6}$ | (phone|mobile|iphone|android|ios|native) app | app( \w{1,9}){0,5} (phones?|iphone|android|mobile) | (app|play) store
platform_filler: |
  [装安在到上里面中那种成为改换版端微信手机电脑桌软件程序应客户小网页站浏览器打开运跑下载独立正经单纯类型形式从能] | 苹果 | 安卓 | 商店 | 市场 | 双击 | 原生 | app | pc | windows | mac | ios | h5
  apps? | application | program(me)? | software | install(s|ed|able)? | downloads? | from | on | as | into | phones? | iphone | android | mobile | native | proper | real | normal | plain | regular | simple | desktop | computer | laptop | web | website | site | page | browser | wechat | mini | opens? | runs? | instead | rather | like | prefer | store | play | meant | supposed | inside | build | built | switch | change | based
platform_switch: |
  [改换](成|为|做) | 而是 | but

ceiling: |
  <cap> | 不会超过 | 不到 | 不能?多于 | 不能?大于 | 超不过 | 至多 | 撑死了? | 最高 | 只[能有出给] | 就(?=.{0,3}<count>) | 极限 | 内 | (won't|can't|cannot|not|mustn't|don't|never|shouldn't)( \w{1,8}){0,4} (more than|over|above|beyond|past|exceed) | fewer than | ceiling | limit | only | all (i|we)('ve)? (have|got|can)
floor: |
  以上 | 至少 | 起码 | 最少 | 多于 | 超过 | 之?后 | \d多 | [百十千]多 | at least | more than | over | above | after | minimum | \d\+
running_cost: |
  预算 | 经费 | 成本 | 费用 | 花[费销]? | 开[销支] | 投入 | 服务器 | 总共 | 一共 | 总价 | 我.{0,4}[出掏付] | [每一]个?[月年] | budget | costs? | spend(ing)? | afford | hosting | bills? | (i|we)('ve|'ll|'m)?( \w{1,8}('t)?){0,3} (pay|paying|got|have) | all in | total | <monthly> | /(mo|yr)
selling: |
  订单 | 退款 | 运费 | 包邮 | 单价 | 价格 | 会员 | 押金 | 优惠 | 顾客 | 客人 | 用户 | 买家 | orders? | refunds? | shipping | postage | prices? | items? | products? | deposits? | discounts? | buyers? | customers? | users? | members?
calendar_date: |
  (<count>) ?月 ?((<count>) ?[号日]?|[底初中份])? | (<count>) ?[号日] | <date_zh> | 五一 | 十一 | 中秋 | 端午 | 年前 | 开业 | <date_en> | \d{1,2}(st|nd|rd|th) | \d{1,2}/\d{1,2} | easter | xmas | halloween | thanksgiving | black friday | new year | (mother|father|valentine)'s day | (<count>) (days?|weeks?|months?) | mar | jun | jul
by_then: |
  (那|这|此)之?前 | 在那之前 | 到时候?(必须|一定|得) | (by|before) (then|that)
no_later: |
  之?[前内] | 最[晚迟] | 赶[在上] | 截止 | 不能晚于 | by | before | later than | in time for | at the latest | deadline | within
in_use: |
  上线 | [做弄搞整](完|好|出来|定) | 交付 | 能用 | 用上 | [要得]用 | 完工 | ready | live | launch(ed)? | finished | working | running | online | (it|this|site|app|be) (done|up|open) | need (it|this)
no_network: |
  离线 | 断网 | 没有?(网|信号|wifi) | 不联网 | 无网 | offline | (no|without( an?| any| the)?|zero) (internet|signal|wi-?fi|connection|network|reception) | (internet|wi-?fi|connection)( is|'s| goes)? (down|out|off) | (internet|wi-?fi|signal|connection) (drops|cuts|fails|dies) | 网不好 | 信号不好
still_works: |
  (也|都|必须|得|要).{0,3}(能|可以)(正常)?(使?用|打开|查|看|记|跑) | (must|has to|have to|needs? to|got to|gotta|should)( still)? (keep (working|going|running)|work|run|open|load|function|be usable)
their_data: |
  数据 | 资料 | 信息 | 记录 | 隐私 | 照片 | 手机号 | 名单 | 服务器 | data | details | info(rmation)? | records | addresses | photos | servers? | hosted | hosting | stored | everything | nothing
  文件 | 档案 | 病历 | files | documents | ^(they|these|it)(?= (can|must|should) ?(never|not|'t)? leave)
a_country: |
  <region_mainland> | <region_overseas> | 出[境国] | 本国 | (the|this|our|my) country | new zealand | ireland | switzerland | netherlands | spain | italy | brazil | britain | eea | (american|foreign|european|canadian|british|us|chinese) (servers?|soil)
a_device: |
  本[地机] | 手机(?!号) | 电脑 | 设备 | phone(?! number) | device | computer | laptop | machine | pc | local(ly)?
  机房 | 内网 | 自己的服务器 | on[\s-]prem(ises?)? | our own servers?
off_device: |
  离开.{0,5}(手机|电脑|设备|本[地机]) | 上传 | 上云 | 云[端上] | 外传 | 传到?(网上|出去) | 网上 | 别人的服务器 | (leaves?|leaving|off)( \w{1,8}){0,2} (phone|device|computer|laptop|machine|pc) | cloud | uploaded
  [传带流]出.{0,4}(手机|电脑|设备|本[地机]) | 出不了.{0,3}(手机|电脑)
kept_there: |
  只[能许准可存放留在] | 必须 | 一定 | [得要][存放留在] | 不[能许准得要可允] | 别(?![人的]) | 禁止 | 严禁 | 绝不 | must | mustn't | ha(s|ve) to | needs? to | only | stays? | remains? | can't | cannot | never | (not|aren't|isn't) allowed | may not | shouldn't | don't want | nothing | no
stays: |
  [存放留]在? | stays? | remains? | kept | stored? | saved | lives?
costless: |
  能?不(花|掏|出|要)钱?就(尽量)?不(花|掏|出|要)钱? | 能(免费|省)就(免费|省) | (不[想用]?|别|少)(花|掏|出|要)(什么)?钱 | 免费(?![试送领体]) | 越(便宜|省钱?)越好 | 省钱 | 零成本 | 白嫖 | free(?! (trial|shipping|delivery|postage|gift|sample)) | (cheap|little) as (possible|you can) | (spend|pay|cost|costs|spending|paying) (next to )?nothing | (rather not|don't want to|prefer not to) (spend|pay)( (anything|any money|money|a penny))? | (no|zero) (money|cost) | (?<!\d)0 ?[元块]
  (near|close|next) to (nothing|zero) | shoestring | on the cheap | (dirt|dead|super) cheap | skint | broke | 能省则省 | 没(什么)?(钱|经费) | 越省越好 | 不花冤枉钱
  (near|close) to \$?0(?![\d.])
strictly: |
  必须 | 一定 | 只能? | 绝 | 一分 | 不能 | must | only | has to | have to | strictly | can't | cannot | penny | cent
per_month: |
  (每|一|1) ?个?月(?!以?之?内) | / ?月 | 月(?=费|预算|均) | (a|per|each|every|/) ?month(?! or) | monthly | pm | pcm
span: |
  (?P<count><count>|an|the( next| coming)?|这|本)? ?个?(?P<unit>天|周|星期|礼拜|月|days?|weeks?|months?)
head_count: |
  (?P<count><count>|hundred) ?[来个名位号]{0,2}(人|用户|客[人户]|people|users|customers|of us|neighbou?rs|members|buyers|households)?
counts_people: |
  人 | 用户 | 客户 | people | users | customers | of us | neighbou?rs | members | buyers | households
  (?<=[百十\d])来?[个位](?=以内|左右|$)
other_money: |
  [€£] | 美[元金] | 刀 | euros? | pounds | quid | rupees | yuan | rmb | yen
outside_mainland: |
  不在(国内|中国(大陆)?|大陆) | (中国)?(大陆|中国)以外 | 海外 | 国外 | 境外 | (not|nobody|none|no one)( \w{1,6}){0,2} (mainland )?china | outside( of)?( mainland)? china | overseas | abroad
  马来西亚 | 大马 | 新加坡 | 泰国 | 越南 | 印尼 | 菲律宾 | 韩国 | 日本 | 美国 | 加拿大 | 英国 | [德法]国 | 澳[洲门] | 澳大利亚 | 新西兰 | 欧洲 | 北美 | 东南亚 | 香港 | 台湾 | (in|across|around|from) (the )?(uk|usa?|states|eu|europe|america|canada|australia|new zealand|nz|ireland|scotland|wales|england|britain|india|singapore|malaysia|philippines|south africa|nigeria|kenya|germany|france|spain|italy|japan|brazil|mexico|hong kong|taiwan)
  none of (them|us|our \w{3,9}) (are |is |live )?in (mainland )?china | 没有?人在(国内|大陆)
  (uk|us|eu)[\s-]based
offer_filler: |
  不多 | 越快越好 | 尽快 | asap | 时间 | 成本 | costs? | spend | cheap | 便宜 | 上线 | 左右 | 大概 | 预算 | 最好 | 尽量 | 钱 | 以 | 之 | 主要 | 在 | 花 | 费用 | 控制 | 估计 | 出来 | 完 | 店里 | live | launch | ready | up | running | done | about | around | roughly | ideally | if | possible | as | close | near | keep | budget | mostly | based
  charity | non-?profit | volunteers | us

rewording: |
  <edit_verb> | 太 | 不够 | too | 改 | 换 | 应该是? | 调 | 延长 | 缩短 | 放宽 | 就够 | 就可以 | 就行 | 就好 | 吧 | 而不是 | 不是 | change | go with | how about | give | make | should | shld | instead | not | rather | bump | raise | lower | increase | reduce | extend | shorten | cut | drop | set | up to | enough | plenty | better | please | pls | prefer | want | can we | let's | -?> | →
before_old: |
  不是 | 不要 | 别 | 从 | 把 | not | instead of | rather than | from
after_old: |
  .{0,6}(太|不够|有点|那[条句个]|这[条句个]|改|换|调) | .{0,24}(too|isn't|not enough|a bit|seems|feels)
before_new: |
  (<edit_verb>|改|换|应该是?|是|to|make \w{2,12}|be|say|try|go with|how about|what about|give (them|people)|do|want|prefer|>|→)[^\d]{0,8}
line_noun: |
  [那这]一?[条句行项个] | 的?(规则|场景) | (?<=\s)(one|line|bit|rule|check|sentence|part|scenario|test)
striking: |
  删[掉除了去]? | 去[掉了] | 划[掉了去] | 拿掉 | 砍[掉了] | 不要了? | 不需要了? | 不用了? | 没必要 | 用不[上着] | 取消掉 | 多余 | delete | remove | strike | drop | cut | cross | scrap | scratch | ditch | lose | kill | bin | axe | get rid of | take (out|off) | ^take(?=.{1,50} (out|off)$) | don't (need|want) | no need for | can go | <not_needed>
pointing_filler: |
  [把将请我的了吧啊呀哈就也都先给] | 关于 | 那个 | 可以 | 直接 | 帮 | about | out | off | please | pls | can | you | we | i | says | where | thing
look_word: |
  外观 | 颜色 | 配色 | 色调 | 主色 | 风格 | 主题 | 界面 | 底色 | <painted_part> | look | colou?rs? | theme | palette | scheme
hue: |
  (抹茶|薄荷|牛油果|橄榄|森林|草|天|湖|藏|雾霾|宝石?|海军|樱花|玫瑰?|酒|砖|中国|大|柠檬|鹅|姜|奶油|象牙|香槟)[红橙黄绿青蓝紫白灰粉金]色? | (原木|木|米|奶油|奶茶|咖啡|卡其|杏|驼|香槟|莫兰迪|马卡龙|茶|银|褐)色 | <colour> | [浅深淡墨暗亮米粉奶]?[红橙橘黄绿青蓝紫黑白灰粉棕金咖]色? | [暖深浅]色 | ((light|dark|pale|soft|deep|warm|forest|burnt|dusty) )?(amber|parchment|sepia|sand|khaki|aqua|cyan|indigo|violet|magenta|crimson|emerald|lime|sky blue|royal blue|baby blue|terracotta|sage|olive|mint|ivory|coral|peach|lavender|lilac|burgundy|maroon|charcoal|rust|turquoise|mustard|rose|plum|tan|silver|off-white|green|orange|pink) | dark | pastel | (light|dark|pale|soft|deep|warm|bright|dusty|pastel) (red|yellow|blue|purple|gr[ae]y|brown|gold|teal|navy|cream)
renaming: |
  .{0,16}?((名字?|名称|代号).{0,4}?([改换取起][成为叫]?|叫做?|用)|改名[叫为成]?|改叫|还是叫|就叫|(?<=[,\s])叫|^叫) ?:?(?P<zh>[^,]{2,20}?)(就行|就好|好了|怎么样|比较好)?
  .{0,30}?(call (it|the (app|site|project|shop))|name it|rename( it| this| the (app|site|project))( to| as)?|rename (to|as)|name (to|(should|shd|shld) be)|(be|it's) called|name:) (?P<en>[^,]{2,40}?)( instead)?
fact_break: |
  and | so | but | except | 而且 | 并且 | 还(?=[要得]) | 也(?=不[用要需])
as_well: |
  也 | 还[要得] | 同时 | 以后 | also | too | as well | later
wondering: |
  为什么 | 为啥 | 是不是 | 够吗 | 会不会 | why | what (if|happens) | ^(is|does)
no_name: |
  什么 | 啥 | 别的 | 一个 | 一下 | ^个 | 好听 | done | finished | a day | good | something | whatever | that | quits | ^(<hue>)的?$ | \d ?(char|个字) | is fine
marking: |
  标[红成为记] | 过期 | 高亮 | highlight | marked | when | if
look_closer: |
  <closer> | instead | 吗 | 行吗 | 好吗
day_number: |
  day ?\d
line_rewording: |
  把?(?P<zh>.{2,40}?(<line_noun>)),? ?(<edit_verb>)(一下[,:]?)?:? ?(?P<new_zh>(?!一下).{2,120})
  (change|reword|replace) (?P<en>.{2,60}?(<line_noun>).{0,40}?) (to say|to|with):? (?P<new_en>.{2,160})
should_say: |
  (?P<target>.{2,50}?),? ?((should|needs to|must|ought to) (say|read|show)|的?提示语?(改成|换成|改为)|(应该|要|改成)(显示|提示|写成?)):? ?"(?P<new>[^"]{1,80})"( instead)?
strike_opener: |
  <striking> | 把 | 我 | i | we | out
strike_closer: |
  <striking> | <closer> | 就 | 可以 | 给我? | 也 | 先 | 直接 | out | off | it
keeping: |
  (不能|不要|别|不用|不可以)给?我?(删|划|去掉|拿掉|砍) | 留着 | 保留$ | (don't|do not|never|can't) (strike|cut|cross|scrap|lose|take|get rid)
cost_noun: |
  预算 | 经费 | 成本 | 费用 | 开[销支] | 花[费销] | (?<![价赚收])钱(?=不|最多|只) | 服务器费 | (i|we)('ve| have)? (only )?(got|have)(?= ([$£€¥]\d|\d[\d,.]{0,8}k?( ?(dollars?|bucks|quid|pounds?|euros?|yuan|(a|per) (month|year)|to spend)|\W{0,3}$))) | running costs? | (can't|cannot|mustn't|must not|shouldn't|not) (cost|spend)(?= (more|over|above)) | (my|our|the) budget | afford
recurring: |
  每 | 提前 | 提醒 | 到期 | 过期 | each | every | remind(er)?s? | due
unwanted_before: |
  (我们?|这个?|<for_now>|也|就|都|可|肯定|一定|坚决|千万|绝对|真的?|反正|永远|里面|总之){0,4}(别|不要|不准|不许|不会|不打算|不想|不准备|不希望|不考虑)(给我|再|往里){0,2}(使?用|做|搞|弄|整|加入?|要|有|放|上|带|接入?|出现)(什么|啥|那些|那种|任何)?
  (i |we |i'm |we're |i'll |it |there |please |just |really |definitely |absolutely |also |and ){0,3}(don't|do not|won't|will not|never|not|rather not|shouldn't|mustn't|must not|should not|aren't|no way (am i|are we))( ever| be| go| going to| gonna| planning (to|on)| want to| want| to){0,3} (add(ing)?|do(ing)?|us(e|ing)|offer(ing)?|hav(e|ing)|put(ting)?( in)?|includ(e|ing)|build(ing)?|touch(ing)?|bother(ing)? with|need(ing)?|want|anything to do with|go near|be(?= any))
  (absolutely|definitely|strictly|def|and|please) (no|not) | under no circumstances (add|use|include) | nothing (to do with|from|involving) | keep(?= .{2,30} out( of \w{2,5})?$) | leave(?= .{2,30} out( of \w{2,5})?$) | zero(?= \w{2,14}$)
  (i'd like|i want|i'd prefer|try) to avoid | (i|we) can (do|live) without | (i|we) have no (use for|interest in)
  (千万|可|你|请)?(莫|甭|唔好|唔要|不兴|勿)(给我|再)?(使?用|做|搞|弄|整|加|要|放|上|带)?(什么|啥子?|那些)? | (and |please |pls |plz ){0,3}(none of (that|this|the|those|your)|spare me( the)?|i can't stand|i'm (sick|tired) of|not having( any)?)
unwanted_after: |
  (什么的|之类的?|这[种类些块个]|那[种类些套个]|功能|东西|的话){0,3}(我们?|<for_now>|是|也|就|都|可|肯定|一定|坚决|千万|绝对|真的?|反正|永远|一律|一概|一[个点条]|压根|根本){0,4}(别|不要|不会|不打算|不想|不准备|不用|不许|不准|不)(给我|再){0,2}(使?用|有|出现|做|搞|弄|整|加|要|放|上|考虑|碰)(进去|进来|上)?[了的]?
  (is|are) a (hard |big )?no( from me| for me)? | (i|we) can (do|live) without | (isn't|aren't|(is|are)( \w{3,9}ly| just)? not) (wanted|happening|for (me|us))
unwanted_closer: |
  out( of \w{2,5})? | so (leave|keep|take|drop|skip) .{1,20} | whatsoever | ever | anywhere | (in|on) (it|there|this|the (site|app)) | of any kind | 进去 | 进来
  nonsense | rubbish | malarkey | business | crap | junk | (so )?not that
no_such_thing: |
  (the )?(rest|everything|all of them|others?|anything( new| else| more| extra)?|extras?|frills|fuss|bells|whistles|worries|rush|stress|preference) | 其[他余它]的? | 剩下的? | 别的 | 多余的 | 额外的.{0,2}
  additions | add-?ons | [一两二三]个人?
somebody: |
  <people_zh> | 客人 | 老人家? | 他们? | ([爷奶爸妈姥]{2}|外[公婆]|父母|长辈|孩子){1,2}们?
absolutely: |
  绝对?不[能可许] | 千万不[能要] | ^(整个|这个)(产品|系统|项目|应用|软件|网站|小程序) | absolutely must | must never | ^the whole
for_ever: |
  千万 | 坚决 | 绝对 | 别给我 | ever | whatsoever | out of it | (absolutely|definitely) no | be doing
unchanged: |
  (不要|不能|别|不可以|不用|不)修?改 | (don't|do not|never|can't) (change|drop|remove|delete)
shunning: |
  避[免开] | 换掉 | 讨厌 | 排斥 | 拉黑 | 免谈 | 算了 | 坑 | avoid(ing)? | hate | refuse | 能不用(?=.{1,20}就不用) | dislike | ban(ned)? | veto | (steer|stay|keep) (clear|away) | rule out | ditch | can't stand | (is|are) out | no[\s-]go | (hard )?pass | anything (but|except|other than) | off the table
shunning_filler: |
  [说死打坚决碰选考虑喜欢接受信任反正尽量家那套] | 东西 | 产品 | 服务 | 数据库 | 框架 | 部署 | 后端 | 前端 | like | rather | prefer | from | on | go | near | touch | trust | hard | big | thanks | again | anything | keen | fan | host(ing|ed)? | database | let's | big | me | pls
  (my|our) \w{2,12} (says?|said|told (me|us)|reckons|warned (me|us)) | 我?(儿子|女儿|孙子|朋友|同事|老板|侄子|老公)说 | 听说 | 莫
  (my|our) \w{2,8}-in-law (says?|said)
  (is|'s|are) (rubbish|bad|awful|terrible|no good)
barring: |
  without | [不没]有?(登录|注册|账号).{0,6}(不能|不让|不许|不了|没法)
sum: |
  \d | [一二两三四五六七八九十几][十百千万] | hundred | thousand
falls_short: |
  .{0,2}(太.|不够) | .{0,16}(too \w{3,8}|not enough|isn't enough)
new_name: |
  .{2,40}?([改换][成为]|不如) ?(?P<zh>[^,]{2,20}?)(就行|就好|好了|怎么样)?
  .{2,50}?([,.] (use|make it|try|go with|how about|what about|i prefer)|change( it)? to|should be|(?<=\w\s)to(?= \w{2,20}$)) (?P<en>[^,]{2,30}?)( instead)?
if_avoidable: |
  就(尽量)?不用
called_wrong: |
  不对 | 错了 | 反了 | wrong | not right | incorrect
line_place: |
  (?P<last>(最后|末尾|最[下底][面下边]?)的?那?一?[条个行句项]|(last|final|bottom)( one('s)?| line| check| rule)?) | (第|number |no\. ?|#)?(?P<place>[1-9一二三四五六七八九](?!下)|first|second|third|fourth|fifth|sixth)([条个点行]| one('s)?| line)?
quoted_as_wrong: |
  ([这那]一?[条个句点])?是?(不对|错了|错的|不对的) | (bit |one |line |part )?is (wrong|not right|incorrect|not true) | isn't (right|true)
unfamiliar: |
  不会(?![用选]) | 没.{1,2}过 | 要不 | 不就 | 么$ | never used | haven't | ^no,
echoed: |
  [^?]{2,24}\? ?[^?]{1,20}
login_means: |
  密码 | 手机号 | 加上?个? | add | passwords? | proper
and_no_other: |
  <rather_than> | (?<=..)(不用|不要|不是|不做)(?=.{2})
never_have: |
  千万不要
tag_question: |
  (行|好|可以|成)(吗|么|不)
ordering: |
  别 | 不要 | 改 | 换 | 做成 | 把
settles_for: |
  就(够|行|好|可以)了?$ | instead$ | (is|would be) (enough|plenty|better)$
fine_if: |
  (fine|ok|don't (mind|care)|doesn't matter) if
no_matter: |
  也?(没事|没关系|无所谓|不要紧)
at_the_latest: |
  ^(最[晚迟]|不能晚于) | ^(it )?(can't|cannot|mustn't) be (any )?later than | ^(by )?.{3,20} at the latest$
  (hard|firm|fixed|my|our|the) deadline | drop[\s-]dead date | 死线 | 截止(日期|时间)
singled_out: |
  除了 | 不对 | 错 | apart from | other than | except | wrong | but the

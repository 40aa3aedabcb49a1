# How people put an idea.
make: |
  做 | 开发 | 搞 | 弄 | 写 | 建立? | 搭建? | 设计 | 实现 | 制作 | 整(?=一?个) | 创建 | 打造 | 撸
one_of: |
  一?[个款套种]
lead_in: |
  (想要?|打算|准备|(^|我)(计划|希望|需要|要)|帮我|帮忙|给我|^请|能不能|能否(共同|一起)?|可不可以|如果我|^如何|^怎么)(自己|能|来|帮我)?(<make>)(出来?)?(<one_of>)? | ^(能|可以)?(<make>)(<one_of>) | (想要|我需要|^需要|我要|希望有|想找|想有|(如果|要是)有|^求推荐|^求|^寻|能不能有|能不能来|不能来|不能有)(<one_of>) | ^求(?!职|助|租|购)
  (?<![看查问测断道])有没有(这样)?(?!.{0,4}(风险|搞头|前途|市场|人))(<one_of>)? | 我?的?(想法|点子|需求)(是|:) | ^我想要?(?=.{2})(?!法|到|了|问|知道|要|找|有|自己|<make>)
  (i|we)('d| would)? (really |just )?(want|need|like|love|wanna|plan|hope|wish)(( to)? (build|make|create|develop|design|have|write|start|launch)| there (was|were)| i had|(?= (an?|some|something|my own|to)\b)) | (i'm|i am|we're|we are) (looking for|(thinking (of|about) )?(building|making|creating)|thinking (of|about)|(trying|planning|looking|going) to (build|make|create))
  (^|(can|could) you |you'd |you will |help me |please |let's |^want to )(build|make|create|develop|design)( me| us)?(?= (an?|some|something)\b) | ^is there(?= (an?|any|some)) | (my|the) idea is( to (build|make))? | (i have|i've got) an idea for | ^idea: | ^(how|what) about(?= an?) | ^(need|want|looking for)(?= an?)
  (?<=[a-z]\s)and (want|need|would like)( to (build|make|create))?(?= (an?|some|something)\b) | ^我?想(?=给|为|让|记|把)
idea_opener: |
  <opener> | 这是 | 就是 | 一[个款套] | it's | it is | this is | basically
idea_closer: |
  <closer> | 吗 | 呢 | 怎么样 | 如何 | 可行吗 | 有得做不 | 有人做吗 | 有做的吗? | 有人会用 | 有没有人需要 | 有搞头 | 有人有兴趣 | 有前途吗 | 有市场吗
empty_word: |
  <opener> | <closer> | <make> | <one_of> | 我 | 想 | 要 | 有 | 的 | 点 | 吗 | 东西 | 产品 | 项目 | 软件 | 应用 | 程序 | 小程序 | 网站 | 网页 | 系统 | 平台 | 工具 | 手机 | 微信 | 简单 | 小 | 好用 | 厉害 | 赚钱 | 想法 | 点子 | 什么 | 很 | 新 | 好
  an? | i | have | some | something | thing | my | own | new | simple | cool | good | great | little | small | apps? | application | web | website | site | mobile | phone | software | tool | product | platform | system | program | project | idea | startup | help | to | build | make
  用 | 这 | 就够了 | 一款 | 站 | 且 | 又 | 和 | 更 | 最 | 非常 | 超 | very | and | really | super
product_word: |
  应用 | 软件 | 小程序 | 网站 | 网页 | 系统 | 平台 | 工具 | 插件 | 扩展 | 脚本 | 游戏 | 助手 | 机器人 | 客户端 | 社区 | [一-鿿]器(?!材) | apps? | application | website | site | tool | platform | system | extension | game | bot | tracker | portal | dashboard | script | program
qualified_thing: |
  .{2,16}的(?![话那这哈吧啊就]|东西|时候|人)[一-鿿]{2,8} | (an? )?(?!(it|this|that|just|only|not|no|mostly|mainly|something)\b)([a-z-]{3,14} ){1,3}(just |only )?for (me|myself|(my|our) [a-z]{3,14})
thing_with: |
  ^an? .{2,60} (with(out)?|where|that|which)\b
purpose: |
  用来 | 用于 | 帮助? | 可以 | 让 | 能 | 方便 | allows? | lets? | helps? | enables? | so that | where | that
describes_product: |
  (app|application|tool|site|website|extension|it) (that |which |should |will |would |is to )?(allows?|lets?|helps?|enables?|provides?|gives?|shows?|displays?) | <mission> | (want|need|like) (my |our )?<people_en> to
  ^(an?|the) [\w' -]{0,40}(app|application|tool|site|website|extension|bot|script|program|game|portal) (that|which|where|to|for|in which) | (app|application|tool|site|website|extension) (should|will|must) | (allows?|lets?|enables?) (the )?(users?|you|people)
complaint: |
  市面上 | 现有的 | 现在的.{0,8}都 | 别的(软件|应用|app) | 其他(软件|应用|app) | 找不到 | 找了 | 试过 | 很(痛苦|麻烦|烦) | 太麻烦 | 难用 | existing | on the market | other apps | i('ve| have)? tried | can't find | tired of | ^currently | already exists
  是个(问题|难题) | 太[多高贵难]了?$ | <pain>
pain: |
  (很|太|真|好|特别|非常)(痛苦|麻烦|费时间?|费劲|头疼|不方便|乱) | 成了(难事|难题|问题) | 是个(问题|难题|麻烦) | (总是|老是|经常|常常)(忘|撞车|冲突|出错|搞混|弄丢|漏)
  (is|are|gets?) (such )?(an? )?(real |total )?(mess|pain|nightmare|hassle|chore|tedious|annoying|frustrating) | ^(i|we) (keep|always|often) (forget|los|miss|double)[a-z-]{0,9}
asks_opinion: |
  可行吗 | 有需求吗 | 有前途吗 | 有市场吗 | 法律风险 | what do you think
opinion_alone: |
  (大家|你|你们|各位)?(觉得|感觉|认为|看看?)?这?个?(想法)?(可行|可行性|有需求|有前途|有市场|有搞头|靠谱|有人用|有人需要|能做|能行|可以|行|怎么样|如何|怎么看|有戏|有得做)(吗|么|不|如何)? | 有没有.{0,4}(风险|搞头|前途|市场) | 求(推荐|建议|指点) | (大家|各位|你们)(觉得|认为|感觉).{0,16} | .{0,4}没有?(什么|啥)?好?(思路|想法|头绪) | 不知道(怎么|从哪|做什么).{0,6} | 我?不(懂|会)(技术|编程|代码|写代码) | 你?能帮我吗
  what do you think | (is (that|this|it)|would (that|this|it) be) (possible|feasible|doable|a good idea|useful) | any (ideas|thoughts|advice) | thoughts | can you help( me)?( with (that|this|it))? | (i'm|i am) not (technical|a (developer|programmer)) | i (don't|do not) know (how|where|what).{0,24} | i can't code
  (大家|各位|你们|你)(会|愿意|有|想).{0,14}[吗么不] | (请教|请问|求助|问问|问一?下)(一下)?(各位|大家|大佬|大神){1,2}们? | 我?(该|应该|要)?(从哪里?|怎么|如何)(学起|开始|入手|下手|实现|做) | 有人.{0,8}吗 | 求(轻喷|拍砖|意见)
  would (you|anyone|people) (use|pay|buy|want).{0,24} | (does|has) (this|it|anyone).{0,24}(exist|built|done).{0,12} | where (do|should) i (start|begin)
feature_heading: |
  (主要|核心|基本)?功能(主要|大概)?(有|包括|包含|是|如下:?|:) | (features?|functions|functionality)( (are|include|includes|like|such as|i need|i want):?|:)
feature_list: |
  支持 | 包括 | 包含 | 提供 | (要|需要|得)(能够?|有|可以) | 可以 | 能够 | (?<![功不智性技才可只万节])能(?!不|否|力|量|源)
  (lets?|allows?|enables?|helps?) (\w{1,14} ){1,2}?to | (lets?|helps?) (me|us|you|them|<people_en>|the user) | (i|we|you|they|<people_en>|a user|the user) (can|could|should be able to) | supports? | including | (should|must) (have|support|include) | with(?= [^,]{2,30},[^,]{2,30}(,| and ))
list_end: |
  ,? and (supports?|it) | , ?(让|帮助|致力|方便|从而|这样|以便|主要给|给|面向|预算|大家) | ,? (so that|so|because|in order to|which|without)\b | , (with|while|all|but|assuming|helping)\b
subordinate: |
  一旦 | supports? | which | that | who | when | where | if | as | it | its | they | their | this | in | on | at | by | for | from | i | we | 因为 | 所以 | 如果 | 无论 | 就 | 我
not_a_feature_item: |
  ios | android | 安卓 | 苹果 | windows | mac(os)? | linux | pc | 手机 | 电脑 | 中文 | 英文 | english | chinese | <technology> | pdf | word | excel | png | jpe?g | 手动 | 自动
field_heading: |
  ^(目标|用户|目标用户|场景|使用场景|预算|平台|技术栈?|时间|背景|users?|audience|goal|budget|platform|stack|deadline|background) ?:
capability: |
  支持 | 可以 | 能 | 登录注册 | 注册登录 | 、 | 协作 | can | lets? | supports? | allows?
action: |
  input | look up | add | edit | delete | remove | create | view | see | search | browse | filter | sort | track | log | record | manage | share | send | get | receive | upload | download | export | import | book | cancel | pay | post | comment | rate | review | set | save | check | mark | list | show | display
  make | find | choose | select | pick | chat | invite | join | follow | like | order | buy | sell | schedule | plan | assign | generate | print | scan | sync | read | write | play | learn | compare | organi[sz]e | update | submit | approve | vote | register | sign | remind | notify | calculate | convert | analy[sz]e | leave | keep | take | enter | split | reply | contact | publish | customi[sz]e | monitor | tag | explore | trade | develop | participate | reserve | apply | connect
  添加 | 新增 | 新建 | 创建 | 录入 | 输入 | 编辑 | 修改 | 删除 | 查看 | 看 | 浏览(?!器) | 搜索 | 查找 | 查询 | 筛选 | 排序 | 记录 | 记下? | 管理 | 分享 | 发送 | 发布 | 接收 | 上传 | 下载 | 导出 | 导入 | 预约 | 取消 | 支付 | 下单 | 评论 | 点赞 | 收藏 | 设置 | 保存 | 标记 | 显示 | 展示
  选择 | 邀请 | 关注 | 生成 | 打印 | 扫描 | 同步 | 播放 | 统计 | 计算 | 转换 | 分析 | 识别 | 提醒 | 通知 | 推送 | 提交 | 审核 | 投票 | 报名 | 打卡 | 签到 | 翻译 | 压缩 | 裁剪 | 备份 | 拍照 | 对比
  rename | preview | undo | draw | detect | scrape | fetch | count | combine | merge | visuali[sz]e | summari[sz]e | translate | resize | attach | store | open | tap | click | paste | copy | move | turn | put | run | use | alert | warn | fill | suggest | recommend | extract | back up | simulate | control | talk | give
heading: |
  ^(?!(an?|i|we|users?|search|sort|filter|export|show|add) )[^\s:,.;一-鿿]{1,30}( [^\s:,.;一-鿿]{1,30}){0,6}: (?=\D) | ^\W?.{0,4}(想法|构想|点子|创意|脑洞)[:\]】]
mission: |
  (goal|purpose|objective|task|challenge|aim) (of .{1,40} )?is( to|(?= (<action>) )) | ^(this|the) (app|application|tool|site|program) (should|will|must)(?! not)
after_lead_in: |
  的 | to(?= [a-z]{2}) | 东西(?=让|来|帮|给)
lesson: |
  (understanding|knowledge) of | user stories | practice | introduc(e|tion) | opportunity | experience | your (\w{1,14} )?(skills|talents|knowledge) | developers? | learn(ed)? (the|how|by)
background: |
  ^(therefore|however|note( that|:)|for example|in addition|ideally|often|sometimes|usually|imagine|did you know|have you ever|whether|why|you (might|may)|there (is|are)|it's (not|known|important|also))
  ^(我发现|我觉得|众所周知|上周|昨天|最近我|前几天|就像|类似[^的]{1,16}$|ps:|为了) | ^(this|that|it) (already )?(exists|has been)
  <about_self> | ^whenever you | ^(\w{2,14} )?(apps|applications|websites) (?!that|which|for|to|with)
about_self: |
  ^(i|we) (run|own|teach|coach|work (at|as|in|for)|live in)(?!.{1,80} (want|need|like)) | ^(i am|i'm|we are|we're) an? (?!.{1,80} (want|need|like|looking)) | ^我们?(开了|经营|是一?[个名位家]|在.{1,10}(工作|上班))(?!.{0,30}[想要])
some_other: |
  (an?|many|most|some) [\w' -]{1,48} (will|might|may|would|often|usually)
this_product: |
  (this|the) (app|application|tool|site|game|program) ([a-z]{3,14}ly )?(?!is|was|has|requires|consists|relies)[a-z]{2,14}s
mere_and: |
  and(?= )
possible_to: |
  be (possible|able) to
simile: |
  (just )?like [a-z]{3,16}, .{1,40} (is|are)
benefit: |
  allows | lets | enables
gerund: |
  helping | making | letting | allowing | giving
slogan: |
  ^(致力于|旨在|只为|力求|立志)(?!.{0,60}的.{0,14}(<product_word>|[库器端])\W{0,2}$) | ^让.{1,14}(更加?|变得|不再|如此|从此).{1,6}$ | ^让.{1,48}更加?(<virtue>|轻松|容易|美好|省心)$ | ^让.{1,14}(无处.{2}|触手可及|一目了然|井井有条|轻而易举|尽在.{2}|事半功倍)$ | ^.{2,12}的(聚集地|乐园|家园|天堂)$ | ^用?这一[个款].{0,4}就够了$ | ^.{0,4}新(视野|体验|方式|生活)$ | ^(告别|重新定义|尽享|畅享|开启)[^的]{2,12}$ | ^(提高|提升).{0,8}(效率|体验|生产力)$ | ^你的.{0,8}(好帮手|伙伴|管家|首选)$
  ^(say goodbye to|redefin(e|ing)|reimagin(e|ing)|supercharge|unleash) | ^mak(e|es|ing) .{1,30} (easy|easier|simple|fun|better|a breeze)$ | .{2,30} made (easy|simple)$
aim: |
  致力于 | 旨在
musing: |
  ^(类似于?|就像|好比|有点像|相当于)(?!.{0,30}的.{0,14}(<product_word>|站|库)) | ^想(?!要|做|法) | 不用(多|太|很) | 偶发奇想 | 突发奇想 | 突然想到 | ^让你 | ^(请看|详见|见下|如下|如图) | ^this (simulates|means|makes|creates) (the effect|that|it) | ^(just )?like (?!an? (post|photo|comment)|and )
general_truth: |
  ^([\w'"-]{1,20} ){1,6}(is|are) (an?|the|simply|nothing|one of|just) | ^([\w'-]{1,20} ){1,6}(have|has) (been|always|ever|featured|become) | ^in (the|this) .{1,30} you
about_product: |
  ^(each|every|it|this|when|if) | (where|in which|that) (you|users?|people|the user) | should | must
to_the_reader_alone: |
  ^(大家|各位|你们)(觉得|认为|感觉)
virtue: |
  方便 | 简洁 | 简单 | 快速 | 快捷 | 易用 | 好看 | 美观 | 精美 | 强大 | 高效 | 轻量级? | 轻巧 | 稳定 | 专业 | 流畅 | 实用 | 极简 | 开箱即用 | (完全)?开源 | 模块化
  easy( to use)? | fast | quick | clean | beautiful | pretty | powerful | modern | lightweight | intuitive | user[\s-]friendly | reliable
dependent: |
  (assuming|so|so that|which|where|like|such as|or|without|with|by|based on|using|especially|even|then|while|until|unless)(?= ) | 从而 | 以便 | 这样 | 就 | 则 | 而(?!且)
condition: |
  (if|when|whenever|once|given|after|before)(?= ) | 如果 | 一旦 | 要是 | 每?当(?!前|天|地|月|日) | 通过 | 根据
list_of_actions: |
  can | could | to | lets? | helps?
opens_a_goal: |
  an? | go | (<action>)(s|es)? | [a-z]{3,14}ly | build | allow | given
states_a_function: |
  (an?|the) [\w' /-]{0,48}(<product_word>|way to) | (<action>)(s|es)? | (it|this|the) ((app|application|tool|game|program|site) )?([a-z]{3,14}ly |then |also )?((?!is|was|has|requires)[a-z]{2,14}s|will|should|can) | [a-z]{3,14}ly | (you|users?|people) (can|have to) | (must|should|only|never|allows?|lets?)
  (?!(<ends_noun>|this|thus|plus|perhaps|was|has|does|sometimes|besides|towards|thanks)\b)[a-z]{3,14}s (how|when|which|an?|the|your?) | can (then|also)
mere_condition: |
  (无需|无须|不限|不依赖)[^就也即的]{1,8} | <quality>
quality: |
  响应式(设计|布局)? | 跨平台 | 全平台 | (完全|永久)?免费 | (无|没有)广告 | (界面|体积|速度|性能|操作)很?(<virtue>|小巧?|快|好|高)
  ((it|this) (should|must) )?be (?!able)[a-z -]{2,40} | (and )?only (works?|lasts?|runs?) .{1,120} | responsive( design)? | cross[\s-]platform | ad[\s-]free
further_object: |
  ((and|or) )?(?!(<action>)\b)[a-z-]{2,16}( [a-z-]{2,16})?( (and|or) [a-z-]{2,16})?
list_of_things: |
  with | including
after_the_name: |
  , | \s(where|that|which|with)
audience: |
  (for|helps?|lets?) (?P<who>((my|our) )?([a-z-]{2,14} )?(<people_en>|dad|mum|mom|father|mother|wife|husband|partner|son|daughter|flatmates|roommates|guests))(?=\W{0,2}$|,| (to|who|that|at|in|with|so|and)\b)
audience_zh: |
  (给|为|面向|适合|帮助?|跟|和)(?P<who>[^,。;给为的]{0,30}?(<people_zh>|老人|我爸|我妈))(?=[用做的提打设开准分交们]|使用)
kept_together: |
  (多人|全家|家人|夫妻|情侣|室友|大家)(一起|共同|共用|共享|协作) | ^(an? )?shared | (share|shared|together) with (my|our)
app_that: |
  <product_word> (that|which)(?= (?!is|has|lets|helps|allows|enables)[a-z]{2,14}s )
a_team: |
  团队 | 同事 | 员工 | teams? | colleagues | coworkers | staff
wish_marker: |
  (并且?|还|也|同时)?(支持|可以|能够?|要能|要有|带) | (and |it )?(with|supports?|can|should|must)( also)?
anybody: |
  (the |all |other )?(users|people) | 用户 | 所有人 | 别人 | 人
in_public: |
  社交 | 社区 | 论坛 | 平台 | 分享站 | 分享网站 | 陌生人 | 网友 | 交友 | 众包 | 众筹 | 类似 | social | community | forum | platform | marketplace | strangers | anyone | dating | public | crowd[a-z]{0,9}
unattended: |
  机器人 | 爬虫 | 定时 | 定期 | 监控 | 每天 | 后台 | bot | scraper | crawler | cron | monitors? | every (day|hour|night|morning|week) | in the background
listed_purpose: |
  (helps?|lets?|allows?|allowing|enables?) ((the|a|my|our) )?\w{1,20}( to)?(?= ) | (where|so) ((the|a|my|our) )?\w{1,20} can(?= ) | 可以 | 用来 | 能够 | 帮我
kept_thing: |
  (keeps? track of|keeps?|manages?|managing|organi[sz]es?|organi[sz]ing|tracks?|tracking|logs?|catalogs?|catalogues?|saves?|stores?|collects?|lists? of|records? of|log of|library of|collection of|add|edit|browse)( (all|of|my|our|your|their|the|an?)){0,3} (?P<thing>(?!<ends_noun>\b)[a-z-]{3,16}( (?!<ends_noun>\b)[a-z-]{3,16})?)(?=\W{0,2}$|,| <ends_noun>\b)
kept_thing_named: |
  (?P<thing>(?!(<ends_noun>|<filler_word>)\b)[a-z-]{3,16}) (tracker|manager|organi[sz]er|library|collection|catalog|catalogue|log|directory|database|box)
kept_thing_zh: |
  (管理|记录|收藏|整理|保存|收集|添加|分享|发布|记下?)(一下)?(我的|自己的|[^,的]{1,6}[过到]的|家里的|每天的?)?(?P<thing>[^\W\d_的和与及并录]{1,6}?)(?=的?(<product_word>|$|[,、和]))
kept_thing_named_zh: |
  (^|[的\s]|一[个款])(?P<thing>[^\W\d_的和与及]{2,6}?)(的(?=发布))? ?(发布|管理|收藏|记录(?!仪)|清单|分享|档案|台账)
no_thing: |
  <product_word> | <virtue> | <pronoun> | <action> | 功能 | 组件 | 内容 | 数据 | 信息 | 个人 | 在线 | 自动 | 智能 | 本地 | 生活 | 时间 | 支持.{0,6} | 可以.{0,6} | 用[来于].{0,6} | .{1,4}(查询|搜索|统计|分析) | [帮能让把给].{0,6} | things? | stuff | data | everything | time | track | progress
ends_noun: |
  and | or | that | which | where | when | what | how | who | whether | if | for | to | of | in | on | at | by | with | without | from | into | onto | so | as | via | using | across | between | online | is | are | can | will | should | i | we | you | they | it | them | each | every | while | about | based | like | up | out
filler_word: |
  an? | the | my | our | your | their | this | some | any | all | me | us | own | new | simple | small | little | basic | personal | free | best | good | great | web | mobile | phone | desktop | browser | chrome | online | something | place | way | page | people | users? | how | much | many | what | given | be | able | know | use | let | lets | help | helps | allow | allows | want | <virtue> | <product_word> | [a-z]{3,14}(?<!fami)ly
verb_form: |
  (<action>)(s|es|ing|ting|ping|ning)? | (manag|shar|creat|mak|sav|organi[sz]|generat|calculat|compar|rat|schedul)ing | discover | lend | hand | build | need | has | have | do | does | go
nameless: |
  <filler_word> | <ends_noun> | <verb_form> | <people_en> | [a-z]{1,16}\x27[a-z]{1,2} | [a-z]{3,14}(?<!e)ed | etc | other | themselves | back | down | off | away | again | together | here | there | now | today
after_the_noun: |
  (?<=..)(网站|软件|应用|小程序|app) ?(供|给|用来|用于|可以|能)
disposal: |
  [把将]
bare_making: |
  build | make | create | develop | design
opens_no_name: |
  [把将给为从让在] | 类似 | 基于 | 无需 | 不用
filler_zh: |
  <one_of> | <virtue> | <make> | 我的? | 自己 | 这 | 在线 | 免费 | 跨平台 | 智能 | 微信 | 手机 | 桌面 | 简易 | 小(?=工具|游戏) | 能够? | 可以 | 用[来于] | 支持 | 帮助? | 关于 | 专门 | 功能强大 | [且又而] | 的
product_tail: |
  应用 | 软件 | 小?程序 | 网站 | 网页 | 系统 | 平台 | (?<![缩大最])小工具 | 工具 | (浏览器)?(插件|扩展) | 脚本 | 客户端 | 项目 | 东西 | 服务 | 产品 | 微信 | 手机 | app | 的
sentence_end: |
  (?!\))<sentence_break> | (?<=[a-z]\d)\.(?=\s)
preamble: |
  \s{0,3}(\([^()]{1,80}\)|(with|in|for|during) \S{1,20}( \S{1,20})?)\s{0,3}

# Technologies, and asking for or turning down a thing.
tech_frontend: |
  react( native)? | react\.?js | vue(\.?js| ?[23])? | angular | svelte(kit)? | next\.?js | nuxt(\.?js)? | solid\.?js | astro | remix | preact | jquery | htmx | tailwind( ?css)? | bootstrap | vite | flutter | uni-?app | taro | electron | tauri | swiftui | swift | kotlin | expo | ionic | qt | html | vanilla (js|javascript) | streamlit | element ?(ui|plus) | ant design
tech_backend: |
  python | django | flask | fastapi | java | spring( ?boot)? | golang | (?<=用)go | (?<=用\s)go | (?<=use\s)go | (?<=in\s)go | gin | rust | php | laravel | ruby( on rails)? | rails | node(\.?js)? | express(\.?js)? | nest\.?js | koa | hono | c# | \.net | elixir | typescript | javascript | supabase | firebase | leancloud | appwrite | pocketbase | cloudbase | (微信)?云开发
tech_database: |
  mysql | postgres(ql)? | pg | sqlite | mongo(db)? | redis | mariadb | oracle | sql server | dynamodb | firestore | indexeddb | localstorage | tidb | neon | planetscale | turso | airtable | supabase | firebase
tech_runtime: |
  (node(\.?js)?|python|java|jdk|php) ?v?\d{1,2}(\.\d{1,2})? | deno | bun
tech_hosting: |
  vercel | netlify | cloudflare( (pages|workers))? | github pages | aws | azure | gcp | google cloud | heroku | railway | fly\.io | digital ?ocean | hetzner | docker | kubernetes | k8s | 阿里云 | 腾讯云 | 华为云 | 七牛云? | 火山引擎 | aliyun | alibaba cloud | tencent cloud
tech_ai: |
  openai | chatgpt | gpt(-?\d[\w.]{0,4})? | claude | anthropic | gemini | deepseek | qwen | 通义(千问)? | 千问 | 文心一言 | 豆包 | kimi | 智谱 | glm | llama | ollama | mistral
tech_vendor: |
  stripe | paypal | twilio | sendgrid | auth0 | clerk | google | amazon | microsoft | 谷歌 | 百度 | 腾讯 | 阿里 | wordpress | shopify | graphql | prisma | baas | serverless | nosql
technology: |
  <tech_runtime> | <tech_hosting> | <tech_frontend> | <tech_backend> | <tech_database> | <tech_ai> | <tech_vendor>
infrastructure: |
  (国外|海外|境外|第三方|付费|收费)的?(云|服务器?|平台|接口|api){1,2} | 云服务器? | 后端 | 服务器 | 数据库 | 框架 | 微服务 | (the )?cloud( services?)? | back[\s-]?end | servers? | database | frameworks? | microservices | (third[\s-]party|paid|foreign) (services?|apis?)
role_frontend: |
  前端 | front[\s-]?end
role_backend: |
  后端 | 服务端 | back[\s-]?end
role_database: |
  数据库 | 存 | database | db
role_runtime: |
  运行时 | runtime
role_hosting: |
  部署 | 托管 | host(ed|ing)? | deploy(ed)?
role_ai: |
  模型 | ai | model | llm
instead: |
  instead | <replace_word>
replace_word: |
  [改换][成为用] | switch | change | replace | swap
prefer_word: |
  <opener> | <closer> | <role_frontend> | <role_backend> | <role_database> | <role_runtime> | <role_hosting> | <role_ai> | <replace_word>
  我们? | 想 | 要 | 使?用 | 采用 | 选 | 就 | 的话 | 的 | 把 | 来 | 写 | 做 | 开发 | 在 | 到 | 上 | 和 | 加 | 框架 | 语言 | 技术栈 | 必须 | 一定 | 只能? | 最好 | 希望 | 比较 | 更 | 熟悉? | 会 | 喜欢 | 倾向于? | 优先 | 好了? | 行 | 可以 | 了 | 是 | 基于 | 直接 | 团队 | 都
  i | we | i'd | we'd | i'll | i'm | let's | would | want | like | love | prefer | rather | to | us(e|ing) | go | with | for | the | a | as | it | in | on | build | built | write | written | make | must | should | has | be | is | fine | instead | know | already | only | just | stick | framework | language | stack | familiar | my | our | team | ok | yes
use_word: |
  用 | us(e|ing)
latin_name: |
  [a-z][\w.+#-]{1,24}( [a-z][\w.]{1,16})?

for_now: |
  先 | 暂时 | 暂 | 目前 | 现在 | 这一?[期版次] | 本期 | 第一[期版] | 初期 | 前期
refusal_before: |
  (我们?|数据库|前端|后端|框架|部署|<for_now>|也|就|都|肯定|一定|坚决|千万|绝对|真的?|尽量|最好|可以|并|反正|总之){0,4}(不要|不需要|不用|不想要?|不做|不搞|不考虑|不加|不打算|不喜欢|不接受|不选|不必|无需|别(?![人的处家])|没有?必要|用不[着上到]|不能(?=使?用)|禁止(?=使?用)|不(?=使用)|去掉|删掉|删除(?=.{1,8}功能)|砍掉|拿掉|排除|放弃)(再|给我)?(使?用|做成?|搞|加|要|有|选|考虑|支持)?
  不是(?=第|[a-h1-8]$)
  (can |could |i'll |we'll |will |i |we |i'd |we'd |let's |just |really |definitely |also |it |please |you ){0,3}((don't|do not|won't|doesn't|never|not|rather not|can't(?= use)|cannot(?= use)) (really |even )?(want|need|like|use|using|do|doing|add|include|build|bother with|care about)( to (use|have|do|build|add))?|no need (for|to (have|add|build|use))|no(?! one| doubt| more than| idea| later| less)|not(?= (the |option )|\s[\w.]{1,20}$)|without|skip|drop|remove|cut|scrap|ditch|avoid( using)?|exclude|leave out|get rid of|forget( about)?|hold off on|anything but|hate|(refuse|don't wish) to (use|have)|not interested in|not keen on|not a fan of|stay away from|steer clear of|lose(?= the))
refusal_after: |
  (<for_now>|就|也|都|我们?|可以|还是|是|肯定|绝对|一定|坚决|真的?|完全|确实|应该|这个){0,4}(不要用?|不喜欢|换掉|不能用|不需要|不用做?|不想[要用做]|不做|不搞|不考虑|不加|别做|别用|没有?必要[做搞加弄要]?|用不[着上到]|去掉|删掉|删了|砍掉|拿掉|算了|免了|(以后|之后|下一?[期版]|后面|二期)再(说|做|加|考虑))了?
  (<not_needed>|can wait|can go|is out( of scope)?|can come later|is a no)( for now| yet)?
  (i|we) (really )?(don't|do not) (want|need|like) | is a hard no | is off the table
  <worthless>
refusal_closer: |
  <closer> | 了 | 的 | 吗 | for now | for the moment | right now | yet | at all | altogether | entirely | completely | at first | either | any ?more | needed | required | necessary | (in|for) (v1|version 1|the (first version|mvp)|this version) | for (this|it|that)
mere_contrast: |
  not(?=\s[\w.]{1,20}$)
firm_refusal: |
  不要(?!求) | 不做 | 不搞 | 不考虑 | 不想[要用做] | 别[用做搞加] | (<for_now>)不 | 功能 | 再(说|做|加) | 不能用 | 去掉 | 砍掉 | 不需要.{1,6}$ | 不用做
  (don't|do not) (want|need|use|add|include|build) | for now | yet | feature | no need for | leave out | can wait | v1 | mvp | <not_needed> | ^no \w{1,16}$ | ^(skip|drop) the
  (不需要|不用|用不[着上到]|没有?必要[做搞加]?|算了)了?$ | <worthless> | never need | refuse
  <unwanted_before> | 别给我 | (坚决|千万|绝对|肯定)[不别]
scope_word: |
  <for_now> | 不做 | 功能 | 再(说|做|加) | for now | yet | feature | v1 | mvp | can wait
not_a_thing: |
  ^(跳过|确认|继续|好像|要不|似乎|看来)$ | ^(太|让|超过|把|那么|这么|再问|问|管|客气|担心|紧|急|说|改|动|忘|删|去掉|取消|丢|少|漏|给|在(?!线)|每|求|出(岔|错|问题|事)|折腾|打扰|浪费|冒险|贪多) | 就(能|可以|行) | 也(能|可以|行) | 才 | 的时候 | 的话 | 如果 | ^(但|而)
  ^(it to|to|too|so|be|let|more|less|sure|really|quite|good|bad|way|thanks|worries|problem|clue|limits?|changes?|longer|matter|very|that|what|how|wait|yet|much|enough|necessarily|always|everyone)\b | \b(should|can|must|will|is|are|when|if|after|before|than|unless)\b
  ^(<name_field>|<colour>)$ | 怎么 | 咋 | 哪[能会] | 有[点些]$ | ^[被的] | 没问题
  ^(sir(ee)?|ma'?am|madam|mate|dear|love|pal|man|chance|kidding|joke|wonder|offen[cs]e|fear|hurry|bother|biggie|pressure|deal|luck|point|use|comment|question|need|can do)$ | ^(this|that) (bit|part|step|page)( now| yet)?$
thing_break: |
  [、/] | 和 | 或者? | 以及 | or | and | nor
thing_opener: |
  把 | 那个 | 这个 | 什么 | 任何 | 一个 | 个(?!人|性) | 做 | 关于 | the | an? | any | that | about
thing_closer: |
  的?功能 | 模块 | 这[个块部]分? | 那[个块部]分? | 之类的? | 什么的 | 方案 | 的 | 了 | features? | part | stuff | thing | functionality | option | one
  我们? | 这一?块儿? | [这那]一?套 | 以后 | 永远 | 的东西 | (?<=腾讯|阿里|百度|谷歌)家 | (in|on) (this|it|here) | (ever )?again
our_product: |
  我们?(这个?|的|要?做的|想做的|想?要的|说的|不是[要想]?做) | 这个?(并|又|也)?不是 | 它 | this | it | (i'm|i am|we're|we are) not (building|making) | my (app|idea|product)
wrong_domain: |
  (我们?)?(这个?|的|它|(要|想)?做的|想?要的|说的)?(产品|项目|东西)?(其实|并|又|也|根本|可)?不是(要|想|在)?做?
  ((this|it|that|my (app|idea|product)) (is not|isn't)|(it's|that's) not|(i'm|i am|we're|we are) not (building|making)|not)( really)?(?= (an?|about|e-?commerce) )
not_a_domain: |
  意思 | 这样 | 那样 | 问题 | 必须 | 很 | 太 | 重点 | 我 | 给 | \d | <technology> | problem | issue | big deal | priority | must | requirement | good | bad | fan | developer | programmer
product_kind: |
  商城 | 电商 | 网?店 | 社区 | 论坛 | 社交 | 博客 | 游戏 | 平台 | 系统 | 工具 | 软件 | 应用 | 记账 | 预约 | shop | store | marketplace | e-?commerce | forum | community | social | blog | game | platform | system | tool | app | crm | site

feature_word: |
  功能 | features?
add_before: |
  (我们?|还|也|另外|再|想|要|得|最好|顺便|希望|需要|别忘了){0,4}(增加|添加|新增|加上|加入|补充|补上|加(?!好友|购物车|班|密|载|速|油|拿|大|快|强|粗|上|入))(?!了)(一个|个|一项|一下)? | 我?(还|也)(想要|需要|希望|想|要|得)(有|能够?|可以|支持|做)?(一个|个)? | 我?(想要|需要|要有?|最好有|得有)(一个|个)?(?=.{2,16}功能$) | 再来一?个
  (i'd like to |i want to |we should |let's |also |just |don't forget to ){0,2}(add|include)( in)?( an?| the| another)?( feature( for| to|:))? | (i|we)('d| would)? also (want|need|like)( an?| to)? | it (should|must) also( have| support)?( an?)? | (i|we) (want|need)( an?)?(?= .{2,30} (feature|too|as well)$) | (one more|another|new) feature:?
add_after: |
  (也|还是)(要有?|需要|加上|得有|想要) | (也|都)?(给我|帮我)?(加上|加进去|加回来) | would be (nice|great|good|useful)( too)?
add_closer: |
  <closer> | 吗 | 么 | 行吗 | 好吗 | 进去 | too | as well | to it | to the (list|app) | back
not_a_feature: |
  ^(and|or|和|或|、) | ^(一条|条|一点|点|规则|限制|注意|说|问|再|考虑|想) | \d ?(人|天|小时|分钟) | ^(rule|note|limit)\b

line_number: |
  (第|the )? ?(?P<before>(?<=第)[\d一二三四五六七八九十]{1,3}|(?<=第\s)\d{1,2}|first|second|third|fourth|fifth|sixth|seventh|eighth|\d{1,2}(?=st|nd|rd|th))(st|nd|rd|th)? ?(条(?!路)|行|句|点|line|rule|item|bullet|point|check|scenario) | (line|rule|item|bullet|point|number) #?(?P<after>\d{1,2}|one|two|three|four|five|six)
last_line: |
  最后一?[条行句] | (the )?last (line|rule|item|bullet|check|scenario)
line_reference: |
  <line_number> | <last_line>
chapter: |
  第 ?[\d一二三四五六七八九] ?[章节] | (chapter|section) \d
place_word: |
  (in |of |on )?(<chapter>)(里面?|中)?的? | ^\s{0,20}(里面?|中)?的 | 文档[里中]的? | (in|on|of)\s{0,20}$
strike_word: |
  把 | 删掉 | 删除 | 删了 | 去掉 | 划掉 | 不要了? | 不需要了? | 拿掉 | delete | remove | strike( out)? | drop | cut | cross out | get rid of
  划了 | 划去 | 删 | 去了 | 不用了? | lose | scrap | ditch | scratch | take out | cross off | can go
edit_verb: |
  修?改(成|为|到|做|用)? | 换(成|为) | 调整?(成|为|到) | 变(成|为) | 设置?(成|为) | (提高|增加|延长|放宽|降低|减少|缩短|提|降|加|减)到
edit_zh: |
  (把|将)?(?P<target>.{0,60}?)(给|要|应该|请|都)?(?=修?改[成为到做用叫]|改 ?\d|[换调变设提增延放降减缩加])(?<!自动)(?<!可以)(?<![能会])(<edit_verb>|改叫):? ?(?P<new>.{1,200}?)(吗|好吗|行吗|就行|就好|好了)?
edit_en: |
  (change|update|set|switch|swap|replace|rename|increase|decrease|raise|lower|reduce|extend|shorten|bump|edit|reword) (?P<target>.{0,80}?) ?\b(to|into|with|for(?= \d)):? (?P<new>.{1,200}?)( instead)?
edit_correction: |
  (不是|not) ?(?P<target>.{1,30}?),? ?(而是|应该是|是|but|it's|make it) ?(?P<new>.{1,40})
edit_instead: |
  (make it |it should be |use |应该是|是)?(?P<new>.{1,40}?),? ?(instead of|rather than|(?<=\s)not|而不是|(?<=,)不是) ?(?P<target>[^\d]{0,2}\d.{0,20})
edit_should: |
  (make (?=it|the|that)|(?=.{1,40}(应该是|should be)))(?P<target>.{1,40}?)(\sshould be\s|应该是\s?|\s)(?P<new>[$¥]?\d.{0,16}?)( instead)?
weak_edit: |
  不是 | 应该是 | not | should be | ^set | 变[成为] | 设置?[成为] | 加到 | instead of
spanning_edit: |
  (<line_reference>).{0,8}(改成|改为|换成|to) | ^(不是|not) ?\d.{0,12}, | , ?(而?不是|not) ?\d
vague_edit: |
  ^(把.{1,30})?(修改|改|调整|换)(一下|一改|改|下) | ^我?(想|要)?(修改|改|调整)(?!天|善|进) | (改|调整|修改)一下$ | 重写 | ^(change|edit|modify|rewrite|reword|revise|tweak|adjust|shorten) | <chapter>
name_field: |
  (项目|产品)?的?(名字|名称|代号) | (the )?(code ?|project |product |app )?name
field_word: |
  时间 | 时长 | 时限 | 期限 | 人数 | 数量 | 次数 | 上限 | 下限 | 限制 | 价格 | 金额 | 颜色 | 主色调? | 配色 | 风格 | 规则 | 方式 | 标题 | 从 | time | window | limit | size | number | price | colou?r | style | rule | title | from | period
field_duration: |
  时间 | 时长 | 时限 | 期限 | time | window | period | notice
field_people: |
  人数 | size | capacity
field_money: |
  价格 | 金额 | 费 | price | fee
field_times: |
  次数
field_percent: |
  比例 | 折扣 | rate
field_characters: |
  字数 | 长度 | length
copula: |
  \s{0,2}(为|是|:|is|are)
unit_duration: |
  个?小时 | 分钟 | 秒钟? | 天 | 日 | 周 | 个?星期 | 个月 | 年 | hours? | hrs? | h | minutes? | mins? | seconds? | days? | weeks? | months? | years?
unit_people: |
  [个名位]?(人|学员|学生|用户|会员) | people | persons? | users? | students? | members? | seats? | participants?
unit_money: |
  元 | 块钱? | 美元 | dollars? | yuan | [$¥€£]
unit_times: |
  次 | times?
unit_percent: |
  % | percent
unit_characters: |
  个?字符? | characters? | chars | words
unit: |
  <unit_duration> | <unit_people> | <unit_money> | <unit_times> | <unit_percent> | <unit_characters> | [个条张节件项本份] | [kmg]b
figure: |
  (?<![\d.:a-z#])\d{1,9}([.:]\d{1,2})?(?!\d) | (?<![第每同任唯周])(?!一次\s?(最[多少]|至少|只?能?[选传发]?\s?[\d两三四五六七八九十]))[一二两三四五六七八九十百半]{1,4}(?=\s?(个?小时|分钟|天|周|个月|个?人|次|元|块)) | (one|two|three|four|five|six|seven|eight|nine|ten|twelve)(?=\s(hour|minute|day|week|month|people|time))
amount: |
  (?P<sign>[$¥€£])?(?P<figure><figure>)( ?(?P<unit><unit>))?
amount_opener: |
  最多 | 最少 | 至少 | 提前 | at most | at least | up to | max
amount_closer: |
  以内 | 之?前 | 内 | 了 | before | max
bare_refusal: |
  (我们?|就|所以|还是|千万|坚决|那){0,3}(不要|别|不想|不能|不)使?用(它|这个|那个)?了? | 换(掉|一个|个别的) | (so |i |please ){0,2}(don't|do not|let's not) (use|want)( (it|that|them))? | (avoid|drop|ditch) (it|that)
  (so )?(leave|take) (it|that) out | (so )?not that( one)?
naming: |
  (就|那就)?((项目|产品)?的?(名字|名称|代号)就?(改?叫做?|用|是|定为|取)|(起名|取名|命名)[叫为]?|改?叫(?!人|号|我|他|车|醒)) ?:?(?P<zh>[^,]{2,30}?)(就行|就好|好了)?
  (let's |i'd |i want to |i'd like to |just ){0,2}((call|name|rename) (it|the (app|project|site))( to)?|the name (should be|is|will be)|it should be called) (?P<en>.{2,40}?)( instead)?
colour: |
  [浅深淡墨暗亮米粉]?[红橙黄绿青蓝紫黑白灰粉棕金]色 | ((light|dark|pale|soft|deep) )?(red|orange|yellow|green|blue|purple|black|white|gr[ae]y|pink|brown|gold|cream|teal|navy|beige)
painted: |
  按钮 | 背景 | buttons? | background
worthless: |
  (is|are|seems?|would be) (pointless|useless|overkill|a waste( of time)?|too much) | 没什么用 | 没啥用 | 是?多余的?
undoing: |
  取消 | 删 | 撤 | 排除 | 放弃 | 跳过 | cancel | delete | remove | skip | drop
can_put: |
  (能|可以)把

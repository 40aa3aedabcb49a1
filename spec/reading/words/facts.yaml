# Facts stated outright. For each need: `insisted` (a double negative), `no` and `yes` hold anywhere,
# and the `answer_` lists only when that need was asked about.
needless: |
  不需要 | 不用 | 不要 | 不必 | 无需 | 无须 | 不想要? | 没有?必要 | 用不着 | 不做 | 不搞 | 不需 | 没有 | 别 | 不
needless_after: |
  (功能)?(就|也|都|先|暂时|是|可以|还是){0,3}(不需要|不用|不要|不必|没有?必要|不做|免了|算了|去掉|省了|删掉)
do_without: |
  no need (for|to) | rather not( have)? | (don't|do not|doesn't|does not|won't|shouldn't|never) (really |even )?(need|want|have|require)( to| for)? | (don't|do not|never|needn't) | without( (having|needing) to)? | no | skip | drop | remove | forget( about)?
not_needed: |
  (is |are )?(not|isn't|aren't) (really )?(needed|required|necessary) | (is |are )?unnecessary

indifference: |
  登不登 | 存不存 | 有没有.{0,4}都 | 无所谓$ | either way | or not
disapproval: |
  太?麻烦 | 懒得 | 讨厌 | 多余 | 没用$ | 个鬼 | 干嘛 | ^who needs | hates? | overkill | pointless | annoying | hassle | useless | too much
approving_word: |
  <opener> | <closer> | <stuff_zh> | <stuff_en> | 我们? | 用户 | 大家 | 每个人 | 用 | 就 | 行 | 好 | 可以 | 即可 | 要 | 需要 | 得 | 能 | 最好 | 都 | 的 | 了 | 是 | 必须 | 一下 | 下来 | 起来 | 着 | 在? ?(本地|云端|手机上?|服务器上?) | 和 | 加 | 或者? | 微信 | 邮箱 | 短信 | 扫码 | 一键 | 工号 | 学号 | 到 | 把 | 会 | 也 | 肯定 | 当然
  i | we | it | it's | they | them | users? | people | everyone | each | should | must | will | can | needs? | wants? | ha(s|ve) | to | be | gets? | with | via | using | use | by | an? | the | their | my | own | and | or | is | are | fine | enough | just | simple | basic | yes | for | later
  google | apple | github | wechat | e-?mail | phone( number)? | username | magic link | sso | local(ly)? | in | cloud | between (sessions|visits) | i (come back|open it)

login_zh: |
  登[录陆入] | 注册 | [账帐][号户]
login_en: |
  log[\s-]?(ins?|on) | logging in | sign[\s-]?(ins?|ups?)(?! (sheet|book|list|desk)) | signing (in|up) | accounts? | auth(entication)? | registration(?! (number|plate)) | register
login_partly: |
  游客 | 访客 | 浏览(?!器) | 也能看 | 就能看 | 管理员不 | guests? | visitors? | brows(e|ing) | to (view|read)
  not (everyone|everybody|all) | 不是(所有|每个|人人) | (but|except) me
  (the|their|old|all) sign[\s-]?ups
  [天周月年]内?(不用|免)再?登
login_insisted: |
  不能(不|没有?|免)<login_zh> | [不没未]有?<login_zh>的?(话|人|用户)?就?是?(不行|不能|不可以|不让|用不了|无法|没法) | 不是不需?要<login_zh> | 不得不<login_zh>
  (can't|cannot|shouldn't|(nobody|no one) (can|should)|won't|^not)( \w{1,10}){0,3} without( an?)? <login_en> | <login_en> (is not|isn't) optional | (can't|cannot|don't) (skip|drop|remove)( the)? <login_en>
login_no: |
  (<needless>|免|去掉|取消|删掉)(用户|做|搞|有|让用户|任何|再|去|强制|什么|弄){0,2}(<login_zh>){1,2}(?!页|按钮|密码|验证码) | ^(<login_zh>){1,2}<needless_after> | (<needless>) ?login
  <do_without>( (an?|any|the|user|users|people|them|to|have|create|make|add|require|be)){0,4} <login_en>(?! (page|screen|button|with|via|limit)) | ^(user )?<login_en> <not_needed> | (nobody|no one) (needs to|has to|should have to) <login_en> | login[\s-]free
login_yes: |
  (要|需|必须|得|支持|加上?个?|先|可以)(用户|做|有|先|用|通过|个){0,2}(微信|手机号?|邮箱|验证码|密码|扫码|账号){0,2}(登[录陆入]|注册) | 登[录陆入](之?后)?才 | (用户|大家)(用|通过)(微信|手机号?|邮箱|验证码|密码|账号){1,2}登[录陆入] | 注册登录 | 登录注册 | (要|需|得)有?(自己的|各自的)?[账帐]号 | ^登[录陆入](功能)?还?是?(要|需要|必须)
  (needs?|requires?|must|should|ha(ve|s) to|with|wants?|add|can)( (an?|to|user|have|their|own|create|be)){0,4} (log[\s-]?ins?|sign[\s-]?(in|up)|logged in|signed in|authentication|auth) | (needs?|requires?|wants?|with)( (an?|user|their|own)){0,2} accounts?(?! \w{4})
  <login_en> (is |are )?(required|needed|necessary|a must|mandatory) | (users?|everyone|people|members) (logs?|signs?) in
login_answer_no: |
  (打开|点开|进来|直接)就?(能|可以)?用 | 谁都(能|可以)用 | 匿名 | 游客模式 | anonymous(ly)? | anyone can (just )?use | open to (all|anyone|everyone) | just open (it )?and use
login_answer_yes: |
  <login_zh> | 手机号 | 验证码 | 密码 | <login_en> | passwords?

store_zh: |
  保存 | 存储 | 储存 | 持久化 | 保留 | 存 | 留 | 记住 | 记录
stuff_zh: |
  (任何|什么|用户的?|历史|这些){0,2}(数据|记录|历史|内容|东西|信息)(?!库)
store_en: |
  sav(e|ed|es|ing) | stor(e|ed|es|ing) | keep | kept | persist(ed)? | remember(ed)?
stuff_en: |
  (any |the |my |their |user |all ){0,2}(data|history|records|anything|everything|entries|things|stuff)
storage_insisted: |
  不能(关掉|关了|刷新)就(没|丢)了? | <stuff_zh>(不能|不要|别|不可以)(丢失?|消失|没了?) | 不能不<store_zh> | 不<store_zh>不行 | (不能|不想|别|不要)丢失?<stuff_zh> | (don't want to|can't|cannot|must not|never|shouldn't) lose <stuff_en> | <stuff_en> (must not|can't|shouldn't|should not) (be lost|disappear)
storage_no: |
  <needless>(做|长期)?<store_zh>(下来)?(<stuff_zh>)?(也行|也可以|就行)?的?了?$ | <stuff_zh>(都|也|就)?<needless><store_zh>(下来)?了?$ | (什么|啥)都<needless><store_zh> | 没有?(什么|啥)需?要<store_zh>的 | no point in <store_en> | ^(保存|存储)<needless_after>
  <do_without> <store_en>( <stuff_en>)?( at all| needed)?$ | <do_without>( any)? (data )?(storage|persistence)(?! limit) | nothing (needs to be|has to be|is|gets|to) <store_en>$ | (store|save|keep)s? nothing | no data (is )?<store_en>$ | (storage|saving) <not_needed>
  <stuff_en> (doesn't|does not|don't) (need|have) to be <store_en>$ | (don't|doesn't) need <stuff_en> <store_en>$
storage_yes: |
  (要|需|必须|得|能|可以)(长期|永久)?(<store_zh>(下来)?<stuff_zh>|(保存|存储|储存|持久化|存)(下来|起来)?的?$) | <stuff_zh>(都|也|还是)?(要|需要|必须|得)(能|长期|永久)?<store_zh>(?!在|到)
  (needs? to|must|should|ha(s|ve) to|want to) <store_en> <stuff_en>(?! (in|on|local)) | <stuff_en> (needs? to|must|should|ha(s|ve) to) (be <store_en>|persist)(?! (in|on|local)) | needs? (data )?(storage|persistence) | storage (is )?(needed|required)
storage_answer_no: |
  用完(就|即)(走|丢|扔|删|没|关) | (关掉|关了|刷新)之?后?就?(没了?|清空|丢了?)也?(没关系|也行|无所谓)? | 一次性 | 临时 | (start|starts) (fresh|over|from scratch) | throwaway | one[\s-]off | temporary | stateless | (fine|ok|okay) to lose
storage_answer_yes: |
  保存 | 存 | 留着 | 记住 | 下次.{0,6}(还在|还能|能看|看到|接着) | 历史记录 | <store_en> | (still )?(be )?there (next time|when|tomorrow) | history | storage

alone_zh: |
  (我|我自己|自己|我个人|我本人|个人|本人)(一个人?)? | 一个人
multi_user_insisted: |
  (不只|不止|不光|不仅仅?|不是|不能(?=只))是?(只有|只给|给)?<alone_zh>(?![想要说的喜]) | not (just|only) (for )?(me|myself)
multi_user_no: |
  (只有|只给|就|仅|只是|只供|仅供|只|就是|是|给|^)给?<alone_zh>在?(用|使用)(?!的?时|户) | ^(暂时|目前)?(只有|就|仅|就是)<alone_zh>$ | 自用 | 单人(使用|用) | 单用户 | <needless>(支持|考虑)?(多人|多用户|多个人)(使?用|协作)?了?$ | (不给|没有)(别人|其他人)用
  (just|only) (for )?(me|myself)(?! and| \+|,) | for (me|myself) (only|alone) | for myself(?! and) | (personal|my own) use | single[\s-]user | i'm the only (one|user) | only i (will )?use | (just|only) one (user|person) | (no one|nobody) (else|but me) | <do_without> (multi[\s-]?users?|multiple users|other users)
multi_user_yes: |
  多个?用户 | (多个?人|[两三四五六七八九十几]个人(?=一起|共)|好?几个人|很多人|大家|全家人?|团队)(一起|共同|同时|都要?|都能|会)?(使用|用|协作|维护|编辑|共享|共用) | (别人|其他人|同事|家人|朋友)们?也(要|会|能|得)?用 | (要|支持)多人
  multi[\s-]?users? | (multiple|several|many) (users|people)(?! (have|are|don't|struggle|find)) | (others|other people) (will|can|need to) use | (whole|entire) (team|family) (will |can )?uses?
multi_user_answer_no: |
  ^<alone_zh>$ | ^(me|myself|solo|one person|one user)$
multi_user_answer_yes: |
  多个?人 | 几个人 | 很多人 | 大家 | 全家 | 团队 | 同事 | 家人 | 我[和跟](?!我自己) | 一起 | ([2-9两三四五六七八九十几百]|\d0) ?多?个?人 | me and | and (me|i)\b | team | family | everyone | colleagues | friends | shared | of us | a few people | (\d0|[2-9]) (people|users)

region_mainland: |
  国内(?!外) | 境内(?!外) | 大陆 | 内地 | 中国(?!香港|台湾|以外) | (?<!outside\s)(?<!of\s)(mainland( china)?|china) | chinese users
region_overseas: |
  海外 | 国外 | 境外 | 出海 | 美国 | 欧洲 | 欧美 | 北美 | 日本 | 东南亚 | 新加坡 | 英国 | 澳洲 | 加拿大 | 香港 | 台湾
  overseas | abroad | outside( of)?( mainland)? china | the (us|u\.s|states) | us (only|users|based) | usa | uk | eu | europe | america | united states | canada | australia | germany | france | japan | india | singapore
region_both: |
  国内外 | 海内外 | 境内外 | 全球 | 全世界 | worldwide | global(ly)? | all over the world | everywhere | international(ly)?
region_frame: |
  (国内外?|大陆|内地|中国|海外|国外|全球|美国|欧洲|日本)都?的?(也|都)?(要|能|有){0,2}(用|使用|访问|市场|上线|为主) | (用户|客户|人)们?(都|主要|大多|也|全){0,2}(在|是|来自)(国|海|大陆|中国|全球|美|欧|日) | 面向(国|海|大陆|中国|全球|美|欧|日)
  (users|customers|audience|people|everyone|we|we're)( (are|is|all|mostly|mainly|will be|based|located|live)){0,3} (in|outside|overseas|abroad|worldwide|all over) | (used?|available|work|works|accessible|launch)( only)? (in|from|outside|worldwide|globally|overseas) | (overseas|global|international|mainland|chinese|us) (users|market|audience)
data_location: |
  数据 | 服务器 | data | servers?

platform_alone: |
  (就|先|只|要|做|做成|做个|用|是|一个|个|an? |the |just |as ){0,4}(微信 ?|wechat |手机 ?|电脑 ?|桌面 ?|浏览器 ?|安卓 ?|苹果 ?|原生 ?|native |mobile |phone |desktop |browser |chrome ?|ios ?|iphone ?|android ?|mac ?|windows ?|web ?|命令行 ?){0,2}(小程序|网页|网站|h5|app|应用|软件|客户端|程序|插件|扩展|脚本|命令行|工具|端|web|website|site|page|mini[\s-]?program|application|extension|script|cli|desktop|mobile|ios|android|安卓)(版|端)?(就行|就好|就可以|即可|的| is fine| only| instead)?了?
platform_frame: |
  做成 | 改成 | 换成 | 改做 | 平台[是:] | 形式 | (在|用).{1,8}[上里中](用|使用|运行|打开|跑) | (要|想)的?是.{0,4}(小程序|网页|网站|app) | ^我?(想|要|先|只){1,2}做个?.{0,3}(小程序|网页版?|网站|app)$
  make it an? | (should|must|will|to) be an? | (runs?|running|works?|use it) (on|in|as) | (build|built|ship) (it )?as | platform( is|:) | ^(i want|i'd like|i prefer|it's) an? \w{1,10}( app| program| page| extension)?$
described_without: |
  (无需|不用|不需要|免|无|没有)[一-鿿]{1,8}的 | without | with no | that (doesn't|does not|never)

people_zh: |
  人员? | 者 | 用户 | 学生 | 学员 | 老师 | 家长 | 孩子 | 儿童 | 小朋友 | 居民 | 业主 | 邻居 | 员工 | 同事 | 同学 | 顾客 | 客户 | 会员 | 团队 | 商家 | 店主 | 医生 | 患者 | 司机 | 朋友 | 妈妈 | 宝妈 | 爸妈 | 父母 | 情侣 | [一-鿿]{1,2}[师员族生]
people_en: |
  people | students | teachers | parents | kids | children | residents | neighbou?rs | employees | staff | colleagues | coworkers | customers | clients | members | teams? | family | families | friends | owners | patients | doctors | nurses
  developers | designers | freelancers | seniors | couples | beginners | learners | travell?ers | drivers | runners | readers | writers | players | volunteers | tenants | landlords | managers | tutors | coaches | fans | artists | musicians | users
users_frame: |
  ^(它的|我的|我们的)?(目标|主要)?(用户|受众|使用者|用户群体?|人群)(主要|都|就|应该|其实)?(是|为|:)(?!否) | ^(the |my |our )?(target |main |intended )?(users?|audience)( (are|is|will be)( mostly| mainly)?(?! (able|allowed|required|in|all|not|based|outside|overseas|\w{1,14}ed)\b)|:)
users_alone: |
  (^(只有|就|仅)|(?<!not\s)\b(just|only) for )(?P<who>我自己|我一个人|me|myself)(在?使?用)?$
users_served: |
  (?<![发送传推交卖分享寄])(给|供)(?!别人|其他人)(?P<who>[^,。给供]{2,20}?)(使用|用)(?=的|$|\W|来)
users_aimed_at: |
  (面向|针对|专为|(?<![因作成认以])为(?=.{2,14}(设计|打造|开发)))(?P<who>[^,。]{0,12}(<people_zh>))(?=的|$|设计|打造|开发)
users_named: |
  ((app|tool|site|website|platform|system|tracker|planner|it's|it is|this is|meant|designed|built|mainly|mostly|is) for|aimed at|used by) (?P<who>([\w'-]{1,20} ){0,3}?(<people_en>)( and ([\w'-]{1,20} )?(<people_en>))?)(?=$|\W{1,2}$| (to|who|that|in|at|so|where|of|with))
scenario_frame: |
  ^(主要|典型)?的?(使用)?场景(主要|就)?(是|:) | ^(the )?(main |typical )?(scenario|use case)( is|:)
goal_frame: |
  ^(我的|产品|主要)?(目标|目的)(就|其实)?(是|:) | ^(the |my )?(main |real )?(goal|purpose|aim)( is( to)?|:)
users_field: |
  (目标)?用户(群体?)? | (the )?(target )?(users|audience)
scenario_field: |
  (使用)?场景 | (the )?(scenario|use case)
goal_field: |
  (产品)?目标 | (the )?goal

# Answers to the read-back's guesses (guesses.py, by_card/readback.py).
guess_break: |
  (?<=[一-鿿])\s | \s(?=[一-鿿]) | [、+&] | \s(?=(and|so|plus|but|as|since|or|otherwise|except)\s) | (?<=.)(?=也[要得不]|还[要得]|所以|不然|否则|免得|省得|但|并且) | (?<=[a-z])\s(?=(no|[1-4]) )
guess_joint: |
  <connective> | so | just | 就是 | 只是
or_else: |
  or | otherwise | as | since | because | cause | cos | 不然 | 否则 | 要不然? | 免得 | 省得 | 因为 | 毕竟
absurd_outcome: |
  怎么 | 咋 | 干[啥嘛什吗] | 白[记弄做填写录忙搞] | 岂不 | 不就 | 哪[行能] | 有(啥|什么)(用|意义|意思) | 还叫 | 谁知道 | 可?不行 | 没法 | 没(用|意义) | how (would|will|can|do|am|are|else) | what('s| is| would be) the (point|use) | pointless | useless | no (use|good|point) | defeats

login_told: |
  <login_sign> | <login_topic> | 上个?锁 | lock(ed)? (it|down)
login_untold: |
  <login_sign_against> | anonymous(ly)? | 匿名 | as (a )?guests?
login_elsewhere: |
  (the|my|our|its|it's|their) accounts | (save|store)s? (the |their |my )?passwords? | sign[\s-]?ups | 账目
storage_told: |
  <storage_sign> | <storage_topic> | 记得 | 都[得要]在 | 历史记录 | history | storage | keeping
storage_untold: |
  <storage_sign_against> | 用完就[走关删扔] | (type|enter|put|fill)(ing)?( \w{1,10}){0,3} again
storage_elsewhere: |
  (browser|browsing|search) history | 浏览(器的?)?(记录|历史)
  <not_that_fact> | (keep|leave) (it|that|this|the|no)( as| an?| the)?(?= (log|pass|sign|web|phone|desktop|shar|rest|same))( )? | keep (it|that)$ | keep(?= (it|them|things) (private|separate)) | 保留(?=登|网页|共享) | (never|won't|can't|don't|not) remember | remember(?= (an? |their |another |any )?(password|login)) | 记不住 | 记[得住](?=.{0,2}密码) | 留着(?=登)
multi_user_told: |
  <multi_user_sign> | 同步 | [合汇并凑][到在]一[起块] | 汇总 | 同一个? | 互相 | synce?d? | syncing | together | the same \w{3,12}
  (他|她|别人|大家|家里人|对象|老[公婆伴板师]|媳妇|爸|妈|儿子|女儿|同事|领导|家长|店员|员工|客人|顾客|学生|[一-鿿]的.{0,3}(?=[也都])).{0,7}(能看|能查|看得?[到见]|[要得想]看) | (i|we|(my|the|our) \w{3,12}|they|staff|parents|every(one|body))( \w{1,6}){0,3} see (their|what (they|i|we|people|every\w{3,4})|who|all of (them|it|their)|them|every\w{3,4}|mine|it too|it as well|the (orders|bookings|answers|results)) | (both|all) (of us )?(need to |have to |will )?(use|edit|add|update) | uses? it (too|as well) | 都[要得]?能看 | (have|has|needs?|get) access | 也[要得会]用 | 都[要得]用
  (数据|信息|记录)[要得]?(能|是)?(互通|打通|通(?![知过常]))
multi_user_untold: |
  <multi_user_sign_against> | <multi_user_apart> | 分开 | 独立 | separate | private | (nobody|no one) else
multi_user_elsewhere: |
  separate (things?|features?|steps?|jobs?|screens?) | only (i|me)(?= .{0,24}(log|sign|password)) | (只有|就)我(?=.{0,6}(登|密码)) | share (a|one|the) (phone|tablet|computer|laptop|login|password)
seeing_others: |
  看.{0,3}(别人|彼此|对方|其他人|别家) | 互相.{0,3}看 | 只能?看.{0,2}自己 | see(ing)? (each other|one another|other|anyone else|their own)\w{0,2}
put_off_by: |
  <everyday_fuss> | <everyday_inability> | 不会 | 找不[着到] | 打不开 | 懒得 | 咋 | 怎么 | won't | never | nobody | no one | no good | useless
login_for_some: |
  (只有?|就)(我|管理员|老[师板]|店[长主])(自己|一个人)?(需?要|得|能)?(登|有?密码) | 才(要|需要|得|用)了?$ | 才(要|需要|得)?登 | (后台|管理员).{0,4}(要|得|登|密码) | only (i|me|staff|admins?|the \w{3,10})( \w{1,6}){0,3} (log|sign|password)\w{0,3} | (for|except|but) (me|staff|admins?|the (admin|owner|staff))(?! (to|and)) | (i|we|staff|admins?)('ll|'d| will| would| do| should)? (needs?|want|have) one | ^(the )?\w{1,12} (do|don't|should|shouldn't|will|won't|needn't|need to)( have to| need to)?$ | just (me|staff) (logs?|needs?) | unless
login_by: |
  (微信|手机号|验证码|邮箱|工号|学号|扫码).{0,3}登[录陆] | 用(微信|手机号|验证码|邮箱|工号|学号)登 | (log|sign)\w{0,4}[\s-]?in (with|by|via|using) (?!an? password) | (google|facebook|e-?mail) (log|sign)[\s-]?in

runs_as_extension: |
  <platform_sign_extension> | extension | 插件
runs_as_mini_program: |
  <platform_sign_mini_program> | 微信里
runs_as_desktop: |
  <platform_sign_desktop> | desktop | 桌面 | 电脑[版端] | (装|安装)[在到]?.{0,3}(电脑|笔记本)上?(的(软件|程序|那种))? | 笔记本.{0,4}(软件|程序) | (pc|windows|mac|computer|laptop) (program(me)?|software|application|app) | app( \w{1,9}){0,3} (pc|computer|laptop|mac)
runs_as_web: |
  <platform_sign_web> | web | site
runs_as_phone_app: |
  (手机|安卓|苹果).{0,4}(app|软件|应用) | 装[在到]?手机 | (phone|mobile|iphone|android|ios|native) app | apps? | (app|play) store | <on_a_phone> | [想要]在手机上用 | (want|need|like) (it|this) on (my|our) i?phones?
on_a_phone: |
  (download|install)\w{0,3}( \w{1,6}){0,2} (on|onto|to) (my|our|their) i?phones?
a_phone: |
  手机 | i?phones? | mobile
becomes: |
  [改换][成为做]? | (?<=[a-z]\s)(to|into)(?= (an? |the )?(phone|mobile|desktop|web|app|mini|browser)) | -> | →
barred_there: |
  不[让能许给准] | 装不了
passed_up: |
  <platform_passed> | 不是 | 不要 | 别(?![人的])
a_system: |
  安卓 | 苹果 | 鸿蒙 | android | ios | windows | win ?\d{1,2} | linux
opens_on: |
  (<a_gadget>)[^也]{0,4}(能|可以)(打?开|用|看) | [能得][^装]{0,2}在.{0,6}(<a_gadget>) | 只能用(<a_gadget>) | ^(主要)?(<a_gadget>)上用 | (works?|runs?|opens?|live|use it|using it|usable)( \w{1,6})? on( \w{1,8}){0,3} (<a_gadget>)

line_span: |
  (?<![提之以])(前|头|上面|first |top )(?P<first>[两二三23]|two|three)(?!\s?([天周年次名]|个?小时|个月|分钟|days?|weeks?|months?|hours?))[条个项行点]?( (lines|ones))? | (最?后面?|下面|last |bottom )(?P<last>[两二三23]|two|three)[条个项行点]?( (lines|ones))? | (?P<middle>中间的?那?两[条个项]|middle two)
line_at: |
  (?P<last>最后的?那?一?[条个行项]|(last|final|bottom) (one|line|bit)) | (?P<top>top (one|line)) | 第(?P<han>[1-4一二三四]{1,3})[条个点行项]? | (?P<word>first|second|third|fourth)(?! (time|thought|of all|thing))( one| line)? | (?<![\d.$a-z])(?<!windows\s)(?P<digit>[1-4]{1,3})(?![\d.]|\s?(个|人|天|of us|people|[a-z]{4,12}s\b))
line_faulted: |
  <called_wrong> | 反过来 | 相反 | 有问题 | 不是 | 不行 | 不要了?$ | 去掉 | 改 | 换 | 错$ | other way (a)?round | backwards | opposite | flip | swap | change | switch | isn't right | not (correct|true|quite) | no$
line_upheld: |
  没(问题|错|毛病) | 不用[改动] | 不[变动改] | (?<!不)(对|可以|行|好)的?了?$ | 就行 | (?<!not\s)(?<!n\x27t\s)(?<!snt\s)(right|correct|fine|ok|okay|good) | yes$ | stays?
line_named: |
  那[条个项行] | 这[条项行] | (bit|line|part|one|thing)
excepted: |
  除了 | 除 | except( for)? | apart from | other than | all but
the_only_one: |
  只有 | 就(?!行) | only
all_reversed: |
  (全部?|都|全都|[三四3]条都)(说|猜|弄|搞)?反了? | (all|all three|they're all|everything's)( are| is)? (backwards|the wrong way round|the opposite) | (the )?opposite (of|for|on) (all|each)( three| of them)?
new_wish: |
  另外 | ^顺便 | 对了 | 最好 | 希望 | 还[要想] | 必须 | 一定要 | ^(但是?|不过|而且|还有) | also | ^(but|plus|oh and) | btw | by the way | make sure | as long as | provided | must | should | shouldn't | (can|could) (you|it) | (i|we)('d| would)? (want|like) (an?|it to) | add | <product_detail>
kept_from_others: |
  (不[想能要]|别|免得|怕).{0,6}(别人|谁都|外人|随便).{0,4}[看进改] | don't want( just)? (any(one|body)|strangers|people|others)
guess_in_doubt: |
  [得要]再?(琢磨|想想|考虑|商量) | (need|have|want) to (think|check|ask|sleep on)
  也许 | 或许 | 不确定 | 不一定 | 没想好 | 可有可无 | 以后再 | 将来 | 要不要 | 需不需要 | <indifference> | maybe | might | perhaps | not sure | unsure | eventually | someday | later on | whether
requested_change: |
  [做改换弄搞]成 | 改 | 加 | instead | make | be an? | add | have an?
bare_or: |
  or
as_a_kind: |
  as (an?|long|well|guests?)
bare_nay: |
  no(?= .{3,24} (is|are) (fine|ok|good))
done_to_it: |
  saved | shared
for_others: |
  ^(but )?(none|not|only|just) (for )?\w{2,12} | guests?
guess_lead: |
  <connective> | (yes|yeah|ok|fine|right|all good),? (except|but)
opening_yes: |
  (yes|yep|yeah|yup|correct|right|ok|okay)(?= ) | 对的 | 是的 | 没错 | 嗯
around_an_exception: |
  <excepted> | <line_upheld> | <line_named> | 其[他它余] | 别的 | [都全外以之] | all | everything | it's | that's | is | looks | the | for
done_without: |
  ^.{0,4}(不用|不要|不需要|不必|没必要|免了|算了|去掉|省了|取消|拿掉) | ^( \w{1,6}){0,2} (can go|off|not needed|isn't needed|unnecessary)
yea: |
  yes | yep | y | right | correct | 对
nay: |
  no | nope | n | wrong | 不对 | 错
yea_or_nay: |
  <nay> | <yea>
asks_how: |
  怎么 | 咋 | how
wonders_if: |
  (would|will|do|should) (i|we|they|people)
not_removed_after_all: |
  还是(别|不要?)[去删砍] | 还是(先)?(留着|保留) | keep (it|that) after all | actually,? (keep|leave) (it|that)( in)?$
swapped_in: |
  [换改][成为] | replace it with | swap it for

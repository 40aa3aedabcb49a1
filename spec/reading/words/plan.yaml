# Changes to the plan card (by_card/plan.py).
next_order: |
  \s(and|but|then|plus|&)\s(?=(also |then |please |just |can (we|you) )?(make|go|have|use|call|name|rename|swap|move|add|remove|drop|lose|change|give|put|do the|on day|the name|i want|i'd like|<larger_print>)\b)
  (?<=[a-z\d])\s(?=[一-鿿]{2}) | (?<=[一-鿿])(?<![把的和跟])(?<!整体)(?=(然后|再把)|(外观|颜色|配色|风格|名字)[要用换改叫就选来])
any_join: |
  \s(and|with|in|plus|&|\+)\s

# The name (by_card/naming.py).
new_name_after: |
  (名字?|名称|代号)儿?(的话|嘛|呢)?(我?想|就|要|得|可以|能不能|还是|直接|给我|帮我){0,3}([改换取起定写设][成为叫做个]?|叫做?|用|是|:|就)(?=[\s:"]{0,3}[^\s的]) | (改名|起名|取名|命名|更名)[叫为成]? | 改叫 | (?<![啥么呼尖])叫做?(?![人号他她你车醒啥什]|我(?![的们家])|外卖)
  (call|name|title) (it|this|the (app|site|project|thing|game|website|tool))( just)? | rename( (it|this|the \w{3,9}))?( to| as)? | name (to|be|(should|shd|could|can|will|must|needs to|has to|ought to) be|is|of) | name ?[:=] | name (?=-?>) | (be|it's|is|it|was|were) (called|named) | (name|call it),? (maybe|how about|say)
new_name_before: |
  \s(would be|is|sounds|'d be|makes|works as)( an?| the)?( (much|far|way))? (\w{3,9} )?name | \s(for|as) (the|a|its) (code ?)?name | (这个?名字|当名字|做名字)(更|比较)?(好|吧|就行|$)
name_offered: |
  (can|could) (it|we) (be|have|use|go with|do|try) | (how|what) about | it's | we're | we are | make (it|that) | change (it |that )?to | go with | use | try | i('d)? (prefer|like|want) | maybe | just | should be | let's (go with|say) | [改换][成为个]? | 就?用 | 不如 | 干脆 | 直接
trailing_a_name: |
  \s(so|please|pls|instead|then|thanks|lol|haha|would|is better|sounds better|maybe|obviously)\b.{0,60} | (就行|就好|好了|怎么样|比较好|好不好|行不行|行吗|好吗|可以吗|好听点?|多好|吧)
of_naming: |
  (?<![姓报签排实匿])名(?![单额片次]) | 代号 | 叫 | names? | call(ed)?
name_language: |
  中文 | 英文 | english
their_own_name: |
  (我们?的?)?(店名|店的名字|名字|品牌名?)
not_a_name: |
  (it|that|this|something|anything|whatever|what|a|an|fine|ok|good|great|done|i|yes|no)( [a-z ]{1,30})? | .{0,3}(什么|啥|别的|一个|这个|那个|好听|随便|都行|一下|挺好|不错|可以|中文|英文).{0,4} | [了的吧掉个]

# The look (by_card/styling.py). Each `preset_` list matches the title of one of the catalogue's looks.
presets: |
  clean | calm | warm | businesslike | playful | dark
preset_clean: |
  简洁 | 清爽 | 简约 | 极简 | 干净 | clean | simple | minimal(ist)?
preset_calm: |
  自然 | 安静 | 素雅 | 素净 | 淡雅 | 小?清新 | 宁静 | 雅致 | 柔和 | calm(er|ing)? | natural | nature | earthy | peaceful | soothing | outdoorsy | quiet(er)? | gentler? | softer
preset_warm: |
  温暖 | 亲切 | 温馨 | 暖和 | 暖色[调系]? | 暖 | warm(er)? | friendl(y|ier) | co[sz](y|ier) | homely | homey | welcoming
preset_businesslike: |
  稳重 | 专业 | 商务 | 正式 | 沉稳 | 庄重 | 严肃 | 大气 | 正规 | business[\s-]?like | business | professional | serious | formal | corporate | sober | smarter
preset_playful: |
  活泼 | 明快 | 鲜艳 | 童趣 | 欢快 | 亮丽 | bright(er)?(?! <hue>) | playful | fun | colou?rful | cheerful | cheery | livel(y|ier) | jolly
preset_dark: |
  深色 | 夜间 | 暗色 | 暗黑 | 夜晚模式 | 黑底(?!.字) | dark(er)?(?! (<hue>|blue|red|green)) | night (mode|theme|look)
any_preset: |
  <preset_clean> | <preset_calm> | <preset_warm> | <preset_businesslike> | <preset_playful> | <preset_dark>
of_the_look: |
  <look_word> | <look_background> | 样式 | 色系 | 模式 | 画风 | style | looking | design | vibe | feel | mode
styling_filler: |
  <look_filler> | <of_the_look> | [选那种个这套款些更再稍微看着起比较挺很能不可以好有又]| 一?点儿? | 页面 | 风 | one | option | and | bit | little | something | though | tho | obviously | definitely | for | of | if poss(ible)? | that | pick | switch | version | much | is | me | go | sounds? | nicer | lovely | sort | kind | &
turning_down: |
  <unflattering> | <grievance> | 看不[见清] | 不喜欢 | blind | is so | (sounds|feels) like | yawn | meh | too \w{2,12} | (would|will) (?!be|look|suit|do|work|like|prefer|love)[a-z]{3,9} | a bit (?!more|<any_preset>)
look_stays: |
  keep | leave | stays? | (is|are) (fine|ok|good|nice) | 不变 | 不用[动改换] | 留着 | 保留 | 挺好 | (?<!也)可以$

# The days (by_card/schedule.py).
plan_day: |
  (days? ?|第)(?P<day>[1-9一二三四五六七]|one|two|three|four|five|six|seven)(?![\d条个行步期版次])天? | (?:(?<=\d\sand\s)|(?<=\d\swith\s)|(?<=\d[和跟与]))(?P<other>[1-9])
exchanging: |
  swap(ped)? | switch(ed)? | flip | other way a?round | 对调 | 调换 | 互换 | [换调]一?[下个] | 交换 | 换换
ahead_of: |
  before | ahead of | earlier than | then | 再做? | 然后
behind: |
  after
placed: |
  (?P<moved>.{2,40}?)([挪放提排移调搁][到在]?|在|比)(?P<anchor>.{2,30}?)((?P<ahead>之?前面?|前头|先|早)|之?后面?).{0,8}
soonest: |
  first | earlier | sooner | (move|bump) .{1,40} (up|forward) | priority | 先做 | 提前 | 优先 | 最先 | 往前 | 最?前面 | 先[弄把搞] | 早点
latest_of_all: |
  last(?! time) | later | at the end | 最后 | 往后 | 晚点
testers: |
  one (person|intended user) | 一个人 | 一位目标用户
trying_it: |
  try it | test it | testers? | 试用 | 试试 | 来试
other_testers: |
  (?<=have\s)(?!one\s)[a-z\d ]{3,30}?(?= (try|test)) | (?<=[请找让]).{2,10}?(?=来?试)
shorter_plan: |
  ([七7]天|一周|时间|计划).{0,4}太[久长慢] | [压缩][缩短]?[到成].{1,2}天 | [改拉延][成到长].{1,3}(周|个月|星期) | (spread|stretch) (it|this) (out|over) | (seven|7) days is (too|a bit) | (in|to|into) (\d|two|three|four|five) days

# Screens, roles, records and errands (by_card/outline.py).
a_screen: |
  页面? | 界面 | screens? | pages?
one_more_screen: |
  (加|添|多|少|缺|还[要得]|[要得]有|分)了?.{0,12}页 | add | own (page|screen) | (need|want)s? (an?|another|one more) | no (screen|page) for | where's
of_roles: |
  角色 | 权限 | (全部|所有)功能 | 只能(我|.{1,4}[来用]) | 只有.{1,6}能 | roles? | (every|all( the)?) features? | only (i|me|the \w{3,12}) (can|get|should)
of_records: |
  [要得](存|记|保存)的 | 字段 | 数据 | records? | fields?
record_lead: |
  .{0,8}[要得](存|记|保存)的是 | .{0,12}(字段|数据)(应该是|是|改成)
taking_out: |
  删[掉除了去]? | 去掉 | 划掉 | 拿掉 | 砍[掉了] | 不需?要(?!.{0,3}(显示|放)) | 不用 | 不想?[买办做搞弄] | 没必要 | 用不[上着] | delete | remove | strike | drop | scrap | ditch | lose | get rid of | take .{1,30} out | (don't|do not|won't) (need|want) | no need for | can go
outline_filler: |
  <taking_out> | <a_screen> | <filler> | 那[条个] | 也
relabelling: |
  改?名?叫做? | [改换][成为] | to | as | (be )?called | call (it|that)
turning_down_a_name: |
  .{1,8}(太.{1,5}[了$]|不好听|不合适|不通顺|不行|难听|怪怪的) | [啥吗呢]$
no_bare_name: |
  <of_naming> | <of_the_look> | <a_screen> | <plan_day> | <technology> | <larger_print> | ^(i|i'm|i'll|no|not|don't|thanks?)\b | \d天
too_much_so: |
  too (<any_preset>) | 太(<any_preset>) | less
colour_scheme: |
  <colour> | [红黄绿蓝紫黑白灰粉金]底 | cartoon | 卡通
look_to_choose: |
  toggle | switch between | 切换 | 可选 | <about_meaning> | <looking_back>
look_before: |
  <look_rather> | than
look_turn: |
  (?<=[了眼看土])(?=[改换]|想?要) | \sso\s(?=make|go|use|change|let|dark) | (?<=<hue_end>)[改换][成为]
hue_end: |
  [色蓝白]
afterthought: |
  tho(ugh)? | if poss(ible)? | obviously | ideally | please | 那[种样] | 就[行好]
look_lead: |
  (外观|界面|颜色|配色|风格)(我?想?要|[改换][成为]?|用|来)? | (look|colou?rs?|style|theme):
both_of: |
  and | with | 和 | 跟 | 与 | ,
building: |
  build | built | do | done | can | we | you | i | one | first | 完成
renames: |
  rename | relabel | name
home_screen: |
  主界面 | 主页面? | 首页 | (main|home|first|front) (screen|page)
and_another: |
  and | or | 和 | 跟 | 、
screen_owner: |
  那?[个一]?页面? | 的?名字 | screen | page | should
outright: |
  删 | 去掉 | 划掉 | 那条 | delete | remove | strike | drop | scrap | skip | no need for | don't need
field_break: |
  、 | ,
domain_errand: |
  域名 | 备案
role_is_wrong: |
  角色(那里|那块)?(不对|错了|不行|要改|改一下) | hang on | <connective>
being_allowed: |
  be able to | (i|we) (can|need to|should) | [要得]能 | 可以 | 允许
stock_fields: |
  名称、说明、分类
not_those_fields: |
  ,而?不是
the_summary: |
  概述 | 简介 | overview | summary
polite_request: |
  ^(can|could) (the|it|day) | any chance | (可以|能)(先|把) | <tag_question>
faulting_question: |
  ^where's | ^why (does|is) | 怎么没有
asks_for_a_change: |
  <of_roles> | <record_lead> | <trying_it> | <shorter_plan> | <taking_out> | instead | rather than | 得 | 我想 | <plan_day> | 先按 | 写错
idle_remark: |
  (perfect|fine|good|great) keep it | (skipped|skimmed|didn't read) .{0,20}(api|tech|data|interface) | (域名|备案).{0,5}(有了|[办买弄]好了) | (quite )?(like|love) (the name|the look)

# Swapping a part of the stack (switching.py), taking back a non-goal (readmitting.py), and rewording a line.
switch_firmly: |
  [改换] | instead | rather | switch | swap | change | replace | move
switch_cue: |
  <switch_firmly> | 用 | 放[在到]? | 部署[在到] | 想要 | use | go with | prefer | put it | host (it )?(on|with|at) | deploy (it )?(on|to) | run it on | make it | want | -?> | →
switch_past: |
  用过 | 以前 | 之前 | 上次 | 在用 | 用的是? | 会用 | 好用 | 费用 | 有用 | 换掉 | 听说 | used | (i|we|they) (already |currently )?use | switched | (away )?from (<technology>)$
switch_to: |
  [改换](成|为|用|到|去) | (switch|swap|change|replace|move)( [\w.]{1,14}){0,4}? (to|for|with) | -?> | →
switch_role: |
  服务器? | 应用 | 小程序 | 微信 | pages?
switch_opener: |
  <opener> | <request> | <role_hosting> | <role_database> | <role_backend> | <role_frontend> | [改换用就放在到] | use | go with | put | it | on | to | with | i | we | i'd | prefer | rather
switch_closer: |
  <closer> | instead | 上 | 吗 | (for|as) (the )?(<role_hosting>|<role_database>|<role_backend>|<role_frontend>)
switch_name: |
  (?!(it|that|this|something|anything|one|another)\b)[a-z][a-z\d.+-]{2,20}

not_doing: |
  "?(本期|这期|先|暂)?不做"?的?(里面?|里头|那[栏边块儿里]|清单|列表|名单|中) | (?<=[从在进到])"?(本期|这期)?不做 | 排除(项|列表|清单)
  "?(not[\s-]doing|won't[\s-](do|build)|not[\s-](now|building|included|this time)|don't[\s-]do|no|excluded|exclusions?|left[\s-]out|out[\s-]of[\s-]scope|later)"? (list|pile|section|bit|column) | non[\s-]?goals? | exclusions | (?<=(?:rom|off|\sof|der)\s)"?not[\s-]doing
off_the_list: |
  [拿挪移捞提放拉](出|回|走|掉) | [去删划]掉 | 移除 | off | out of | remove | from
readmit_wish: |
  (?<![主重只])要(?![是么]) | (?<![觉记懒值])得 | 必须 | 需要 | 加[上回进] | [放拿挪捞][回进] | 保留 | 刚需 | needs? | needed | wants? | must | essential | ha(s|ve) to | include | add | (put|bring)( \w{1,12}){1,4} (back|in) | should be in
readmit_firmly: |
  actually | a must | <readmit_insisted> | after all | do (need|want) | back | day one | first version | v1 | from the start
readmit_insisted: |
  不能(不做|没有|少|砍|省|不要) | 少不了 | 不做不行 | 别(砍|排除|去掉) | (can't|cannot) (do|live|launch|go|manage) without | (don't|do not|can't) (exclude|cut|drop|skip|leave out)
readmit_echo: |
  把?它?[加放拿挪]回[来去] | 加[上进]去? | (put|bring|add) (it|that|them) (back|in|back in)
  (这个?|那个?|我们?|这一?[期版]|第一版|还是|就|也|是|一定|肯定){1,4}(要|得|必须|需要)[有做]?的? | (i|we) (do |really |definitely )?(need|want) (it|that|this|them|those)( (now|in|from day one|from the start|after all))?
readmit_doubt: |
  <hedge> | <some_day> | 下一?[期版] | 二期 | 再说 | can wait | next (version|year|time) | one day | v2
readmit_other_choice: |
  <all_of_them> | 第[一二三四五六七八1-8]个 | 前[两三四]个 | 推荐 | [打带]星 | starred | recommended | first (two|three|four)
readmit_filler: |
  需要 | 其他 | 平台 | 界面 | 第一版 | an | more | other | app

loose_amount: |
  (?P<sign>[$¥€£])?(?P<figure>(?<![\d.:a-z#第])\d{1,9}([.:]\d{1,2})?(?![\d]|st|nd|rd|th)|(?<![第每同任唯周这那哪多统])(?!一次\s?(最[多少]|至少|只?能?[选传发]?\s?[\d两三四五六七八九十]))(?!(?<![^,])一个(?!月|小时|人|星期|不够|太))[一二两三四五六七八九十百]{1,4}(?=\s?(<unit>|[位组]))|[一二两三四五六七八九十][千万](?![一-鿿])|two|three|four|five|six|seven|eight|nine|ten|twelve|(an?|one)(?=\s(hour|day|week|month|year)))( ?(?P<unit><unit>|[位组间点]))?
any_counter: |
  [个条张节件项本份位组间名]
figure_change: |
  <rewording> | 写成 | 哪够 | 最多 | 至少 | 只[要能有准] | 得 | 要 | 就 | 可以 | 才 | allow | need | max(imum)? | at (most|least) | only | more like | say | fine | will do | let
figure_fault: |
  .{0,8}(太|不够|哪够|有点|多了|少了|长了|短了|那[个条里]|[改换写调]成) | .{0,24}(too|isn't|not enough|a bit|harsh|overkill|excessive|way)
  .{0,3}(不(?![错变用改动])|哪|谁记)
further_rule: |
  再加 | 加一?[条个] | 补一条 | 补充 | 还有 | 另外 | 除了 | 以外 | also | another | as well | add | except | unless | if | 如果
edit_filler: |
  <figure_change> | <pointing_filler> | 一下 | 能 | 放到 | 加到 | be | would | get
saying: |
  <edit_verb> | 写 | 显示 | 提示 | 说 | 换 | 改 | says? | reads? | shows? | instead | rather than | change | replace | swap | word(ing)? | -?> | →
  叫 | call
denial_opener: |
  (?<![特区分类性级])别(?![人的处]) | 不要(?!求) | 不用 | 不是 | 而不是 | 不该 | 不应该 | don't | do not | shouldn't | not( only| just)? | no need to | rather than | instead of | stop
elliptical: |
  only | just | 只 | 就
exclusive: |
  only | 只有 | 只能 | 仅
permitting: |
  可以 | 允许 | 必须 | must | 也能 | 都能 | [要得]能 | 应该能 | 也行 | 没关系 | should | allow(ed)? | let | can | able to | is (fine|ok)
instruction: |
  <permitting> | <elliptical> | <action> | 直接 | 按 | 改 | 换 | 要 | 得 | 应该 | 用 | 从 | hide | put | use | make | go(es)? | runs? | starts?
segment_break: |
  [,;。](?!\d) | \.(?!\w)
new_wording_opener: |
  <opener> | 而是 | <edit_verb> | instead
style_word: |
  可爱 | 温馨 | 温暖 | 活泼 | 卡通 | 复古 | 文艺 | 高级感? | 小清新 | 喜庆 | 商务 | 圆角 | 中国风 | 古风 | 国风 | 日系 | ins风 | 暖暖的? | 字[体号]?.{0,3}大(一?[点些号])? | 大字体? | 按钮.{0,3}大(一?[点些号])? | playful | cute | cosy | cozy | warm(er)? | friendl(y|ier) | fun | cheerful | colou?rful | retro | vintage | elegant | professional | rounded | cartoon\w{0,3} | (big|bigger|large|larger|huge|bold) (<look_text>|buttons) | (<look_text>|buttons)( \w{1,6}){0,3} (bigger|larger) | high contrast
before_refused: |
  不是 | 不要 | 不用 | 别 | 把 | not( after| every| at)? | instead of | rather than
style_wish: |
  <everyday_wish> | 一?点 | 一些 | 风格 | more | (warm|friendli|bigg|larg)er | something | prefer
  big | large | 大
painted_part: |
  <painted> | 底色 | (?<=[色白黑黄灰蓝绿粉])底 | 底(?=[用要换改])
unflattering: |
  像(?!素) | 难看 | 丑 | 土 | 冷冰冰 | 刺眼 | 单调 | looks like | ugly | boring | bland | dull | clinical | hurts?
  哪有 | 晃眼 | 好冷 | 不搭 | 太 | like an? | blah | cold | harsh | corporate
showing: |
  show | display | say | (it |have it )(should )?(show|say)s? | 显示成? | 写成?
lower_bound: |
  (至少|最少|at least)$
range_to: |
  (to|到|至) ?\d
everybody: |
  大家 | 所有人 | 每个人 | 谁都 | 也 | every(one|body) | any(one|body) | all | too | also | as well
shown_instead: |
  (<showing>) ?(?P<new>[^\s"][^,"]{0,29}?)(?=,? ?(<rather_than>))
auxiliary_last: |
  (is|are|do|does|should|must|can|will|would|it's|that's|i'm)$
looking_back: |
  (this|that|it) (was|has been) | than (doing|going|being) | 刚才 | 没想到

# The look (looks.py).
look_background: |
  背景色? | 底色? | backgrounds? | bg | backdrop
look_buttons: |
  按[钮键] | buttons?
look_text: |
  文?字[体号]? | text | fonts? | writing | letter(s|ing) | print | type
look_link: |
  的 | \s((for|on|as) (the )?)?
look_break: |
  \s{2,4} | (?<=[一-鿿])\s(?=[一-鿿]) | \s(?=so\s) | (?<=[搭看眼冷土了])(?=[改换]|想?要) | (?<=[要用].色)(?=[要用改换])
look_join: |
  and | with | w/? | plus | & | \+ | on(?! the) | 搭?配(?!色) | 再?加上? | 和 | 、
look_rather: |
  <rather_than> | in place of | (?<=.)不要(?=<hue>)
look_swap: |
  (把|change |swap |switch |replace |(?=<hue>))(?P<old>.{1,30}?)(<edit_verb>|[改换]|\b(to|for|with)\b)(?P<new>.{1,60})
look_reason: |
  (to|that|which) (match(es)?|goes with|go with|suits?) | like (our|my|the) | same as | so | since | for (my|our) | ^(they|those|it|that|these)('re|'s| are| is) (our|my|the) | ^(our|my) \w{2,12}( \w{2,12})? (is|are) | ^像.{1,8}那[种样] | [跟和].{1,10}(一个色|一样|一致|同色|呼应) | ^我们?.{1,6}(?<![想要的还就])是
look_offer: |
  how about | what about | maybe | (can|could) (it|they|the \w{2,10}) be
look_kept: |
  keep | leave | stays? | (is|are) (fine|ok|good|nice) | (like|love) the | 不变 | 不用[动改换] | 留着 | 保留 | 挺好 | 可以$
look_size: |
  small | tiny | 小 | <look_text>
look_doubt: |
  <looking_back> | <unchanged> | <about_meaning> | or | 或者? | option | toggle | choose | pick | 切换 | 可选
look_naming: |
  <a_name> | 叫 | call(ed)? | rename
look_filler: |
  <opener> | <closer> | <request> | <edit_verb> | <look_background> | [我想要用换改弄做搞成的个得就来点把是为都全部吗那里] | 就[行好] | 好了 | 一[点些下] | 喜欢 | 希望 | 最好 | 整体 | 感觉 | 色?系 | 模式 | 为主 | 也 | 调 | 怎么样
  can | could | make | do | have | use | go (with|for) | change | i | we | she | he | (i|we)'d | would | wants? | prefer | like | love | rather | the | should | be | to | it | it's | an? | in | all | more | instead | nice | some | try | how about | what about | maybe | mode | ones | they | better | needs? | everything | give | me | us | (our|my)( (brand|school|club|team|shop|company))?
style_opener: |
  <opener> | <request> | (外观|界面)(那里|上|方面)? | 我?[想还]?要 | 再 | make (it|the)( look| feel)? | (i|we)('d| would)? (want|prefer|like|need)( it)? | (can|could) | have | use | with | nice

second_order: |
  \s(?=(and|plus) (also|make|change|call|name|rename|add|drop|remove|strike|let|send|show|use|put|lose|get rid|can (we|you))\b) | (?<=[一-鿿\d])(?=再把|然后把|顺便|再加)
dictating: |
  <line_reference> | to (say|read) | : | "
name_tail: |
  \s(instead|rather than|since|as (it|that|we)|so (it|that|people)|after (my|our)|like (my|our)|which|if (you|that)) | \snot\s | (比较|更)(好|顺|亲切).{0,2}$ | [算得]了$
by_place: |
  (把|on |in |for )?(the )?(?P<at><line_place>)(的?规则| rule| check)?(不对|错了|改一下|要改| is wrong)?[,。. ]{0,3}(?P<new>.{4,160})
new_line_opener: |
  (应该|要|得)?(<edit_verb>):? | ((it )?should (just )?(say|read|be)|change it to|make it):
adding_to_it: |
  还[要得] | 也[要得] | 再加 | should also | (too|as well)$
sort_order: |
  (newest|oldest|latest|earliest|soonest|most recent|cheapest) (ones )?(first|at the top|on top) | (in )?alphabetical(ly| order)? | a(-| to )z | 从[新旧早晚][到至][新旧早晚]
order_opener: |
  (make|list|sort|order|show|put|have|keep) (them|it|the \w{2,12})
a_position: |
  第.{1,2}[条行] | 最.{1,4}[条行句] | [a-z]{4,6} (one|line|check|rule)
message_noun: |
  message | error | warning | wording | text | 提示语? | 那句话?
second_wish: |
  and | plus | also | (it|there) (should|must|needs) | 而且 | 并且 | 然后 | 顺便 | 再 | 同时 | .{0,8}[还也][要得]
order_filler: |
  (list|sort|order|show)(s|ed)? | put | have | want | prefer | 排[序列]? | 按 | 改成
look_owner: |
  我们?(?![想要喜])[^色]{0,4}的(?=<hue>)
name_is: |
  name is
look_shade: |
  dark | [深暗]色
look_matter: |
  <hue> | <style_word> | <look_word> | (<look_text>).{0,12}(small|tiny|小)
after_a_place: |
  should | it | have it | make it | change it | [一-鿿]
further_order: |
  (and )?(also )?(sort|order|group|filter|show|hide|put|let) | (另外|还有|并且|而且)?按.{1,8}(排|分)

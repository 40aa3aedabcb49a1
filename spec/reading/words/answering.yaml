# Answers to the users, scenario and deciding questions (by_card/answering.py and its readers).
change_of_mind: |
  (?<=.)([哦噢啊唉哎]不对?|不对(?=[,\s])|[说打点选写]错了|等等(?=[,\s])|算了(?=[,\s]?(还是|就|那))|(不过|但是?|想想|想了想)还是)
  (?<=.)((no|nah|hmm|oh),? (actually|wait)|(actually|wait),? (no|nah)|scratch that|(?<=[.,]\s)well,?(?= and\b)|on second thoughts?|(?<=[.,。]\s)actually)
counts_as: |
  (?<=[\s,])(?P<bare>[1-4])$ | (?<=[算选])(?P<led>[1-4一二三四])(?=[吧了啊]{0,2}$)
leaning_to: |
  ^(?P<apart>[1-4])(?=\s[一-鿿]{4}) | (more|mostly|probably|(closer|nearer|closest) to|suppose|guess|say)( like)? the (?P<nearer>first|second|third|last)(?=( one)?( really| tbh)?(\W{0,2}$|[,.]))
  ^(the )?(?P<closest>first|second|third|last|[1-4])(?=( one)?('s| is)( the)? (closest|closer|nearest|nearer|more like)) | ^(?P<word>one|two|three)(?=,| i (think|guess|suppose))
description_opener: |
  <answer_opener> | <none_quite> | 对{1,3}(?=就|[,\s]) | yes | yeah
description_closer: |
  (?<!and\s)<closer> | really
wished_too: |
  必须 | 最好[能有再] | [还也][要得][能有] | 希望 | 另外 | 不能互相 | must | (it|they) (should|needs? to) also | also (needs?|wants?) | make (it|sure) | it should
none_quite: |
  都不太是 | (none|neither)( of (those|these|them))? (really|quite|exactly)
scoffing_question: |
  还.{1,8}(干嘛|干啥|干什么)$ | 哪(用|来得及|够|行|能|有)
of_logging_in: |
  登[录陆] | 密码 | log ?(ins?|on) | passwords? | sign[\s-]?in
user_to_come: |
  以后 | 将来 | 后[面期]再 | 回头再 | 再说 | 说不定 | 明年 | 本来 | 原本
  later | some ?day | one day | eventually | next year | in (the )?future | down the (line|road) | might(?! (look|see|check|use|want to (look|see))) | until | originally

# Who uses it.
user_alone: |
  (就|只有|只是?|仅|光|只给)是?(我|俺|本人)(?![们俩家和跟与加的班店]|<user_known>)(自己|自个儿?|一个?人)? | (我|俺)(自己|自个儿?|一个?人) | 自[己个]儿?.{0,3}[用看记玩] | 自用 | 个人用 | 不给(别|其他)人 | 没有?(别|其他)人
  (just|only) (for )?(little old )?(me|myself|i) | (me|myself) (alone|only) | ^(for |it's )?(me|myself)( for now| really| personally)?$ | i'm the only | only (one|person|user) (who|using) | (nobody|no one) (else|but me) | one[\s-](wo)?man | (on my own|by myself) | personal use | my own use | for myself
user_apart: |
  各[一-鿿]各 | 自己[一-鿿]自己 | 每个?人.{0,4}自己 | (别|其他)的?.{1,6}也(能|可以|想)用 | [和跟]我一样 | 同样(需[要求]|情况) | 同行
  their own | ^(any )?other \w{3,14} | like me | same (boat|situation) | separate(ly)? | (everyone|each) for (them|him)sel(f|ves)
user_stranger: |
  不(一定|太)?认识 | 陌生 | 对外 | 公众 | 路人 | 游客 | 新客 | 散客 | 谁[都来进想] | 任何人 | 所有人 | 网[上友] | 全网 | 刷到
  strangers? | public | any(one|body) | any \w{3,12} (in|who|that) | whoever | whole world | (don't|won't|wouldn't|not) know (most|them|each|any|who) | random | passers?[\s-]?by | walk[\s-]?(ins?|ups?) | tourists | on (the internet|instagram)
user_known: |
  老[公婆伴爸妈] | 媳妇 | 对象 | 爱人 | [男女]朋友 | 家里?人 | [全一]家 | 爸 | 妈 | 儿子 | 女儿 | 闺女 | 孩子 | 娃 | 兄弟 | 姐妹 | [哥姐弟妹] | 亲戚 | 本家 | 朋友 | 同[事学] | [一-鿿]友 | 徒弟 | 助[理手] | 伙计 | 搭档 | 合伙人 | [员店]工 | 店员 | 工人 | 师傅 | 邻居 | 街坊 | [会成队社团学]员 | 学生 | 家长 | 熟[人客] | 老[顾客]{1,2} | 两口子 | 志愿者
  wife | husband | missus | hubby | partner | (girl|boy)friend | family | kids | sons? | daughters? | mum | mom | dad | parents | brothers? | sisters? | cousins? | grand\w{2,8} | (house|flat|room|team|class|work)?mates? | friends? | colleagues? | co-?workers? | staff | employees? | apprentices? | assistants? | lads | crew | team | members | volunteers | neighbou?rs | regulars | students | pupils
user_group: |
  我们 | 咱们? | 俺们 | 俩 | 我[和跟与] | 加上?我 | [店群队团班社科组所厂村院家][里上] | [单本]位 | 部门 | 协会 | 理事会 | 都认识 | [两三四五六七八九十几]{1,3}[来多]?[个位名口号]人 | 一起用
  of us | our | us (two|three|lot) | we all | club | committee | choir | know each other | my \w{3,12}s(?! (and|&) i)
user_joined: |
  [和跟与] | 还有 | 加上 | 也[要会得能用看] | 一起 | 看的是 | 给.{1,6}[用看] | 负责
  and | plus | & | too | as well | also | does
user_at_work: |
  ^(?!i\b|i'|it|just|only)\w.{0,40}((can|will|would|could|'d|'ll) (look|see|view|use|check)|(uses?|fills?|checks?) it) | ^(?![我就只自]).{2,10}也[要会得]?[用看]
user_and_more: |
  me (and|&|plus) (?!my |the |a |an |no)
user_bystander: |
  只[是看收要] | 不 | 没 | 截图 | 打印 | 发给
  (just|only) (gets?|sees?|receives?|reads?) | paper | print\w{0,4}
scoffing: |
  啥 | 哪[有来会能] | 什么 | lol
one_other_user: |
  ^就?我?<user_known>一个人 | ^(just|only) (for )?my (?!\w{1,12}s\b|family|team|staff|crew)<user_known>(?!,? (and|&))
user_pronoun: |
  我(?!们) | 自己 | me | i | myself
user_unacquainted: |
  不太?认识 | 陌生 | strangers? | (don't|won't|wouldn't|not) know (most|them|each|any|who)
user_mixed: |
  有.{0,3}认识.{0,3}也?有.{0,2}不认识 | 不一定认识 | some .{1,24} some | a mix

# When it is used.
both_apply: |
  [两二俩2三][个种者样]?(情况)?都 | ^(其实|这些|好像|感觉)?都(有|是|会|算|沾|占|对|存在|遇|碰|符合|经常|中) | 各占一半 | 一半一半 | [1一][和跟、,]?[2二]都?(有|是)?$
  both | bit of each | all (of them|of the above|three) | ^1 ?(and|&|\+) ?2 | half and half
use_again: |
  接着 | 继续 | 上[次回] | 下[次回] | 往[下里][一-鿿] | 一点一?点 | 慢慢 | [不得]完 | 好几[天周回次年] | 几个月 | 天天 | 每[天晚] | 每个?(周|星期|礼拜)(?![一二三四五六日]) | 长期 | 一直 | 经常(?!没) | 常用 | 反复 | 回头客 | 积累 | 攒 | 坚持
  (com|go)(e|es|ing)? back | left off | carry(ing)? on | add(s|ing)? to | every (single |other |couple of |few |\d{1,2} )?(day|morning|evening|night|week|weekend)s? | daily | weekly | most (days|mornings|evenings|nights|weeks|weekends) | chip(ping)? away | been going | (each|every) (mon|tues|wednes|thurs|fri|satur|sun)day,? (carry|add)\w{0,3} | regular(s|ly)? | bit by bit | a bit (at a time|each) | (takes?|over|for) (me |a few |several )?(days|weeks|months) | yesterday'?s? | last (time|week) | ongoing | all (the time|day|season|year) | build(s|ing)? up | pick (it )?(back )?up
use_once: |
  完[一-鿿]?就[走关完撤] | [看瞄瞅扫查算][一两][眼下] | 马上 | 立[刻马] | 当场 | 突然 | 临时 | 偶尔 | 急 | 现[查算用] | 一次性 | 就[用玩]?一[次回] | 才(会|用|看|打开|查|想) | 想起来了?[才就再] | 随用随 | 用到.{0,3}再 | [掏翻拿]出来
  in and out | one[\s-](off|time) | one and done | (want|need)s? (it|\w{2,9}( \w{2,9}){0,3}) now | right (now|away|then) | straight ?away | there and then | on the spot | (?<!it\s)(?<!one\s)(?<!all\s)at once | quick(ly)? | instant\w{0,2} | immediately | asap | and (leave|go|that's it)$ | done$ | only when | when(ever)? (\w{1,9} ){1,2}needs? | now and (then|again) | occasional(ly)? | panic | in a (hurry|rush)
occasion_ends: |
  [就才再] | 时候? | 不[到起了清着懂完] | and | then | they
use_daily: |
  天天 | 每天 | every (single )?(day|morning) | daily
need_arising: |
  [一-鿿]了[就才再].{0,3}[点翻查看开搜扫算问拿] | 的时候[才再] | 现[一-鿿]{1,2}$ | 碰到 | 遇到 | 来了 | 有.{1,4}了就 | 一[有来到].{1,6}就 | 很少
  when(ever)? (an?|someone|somebody|something|there's) | (turns?|comes?|shows?|crops?) up | want(s|ing)? (to (find|know|see|check)|results?|an answer) | (straight|right) after | hardly ever | rarely | once (a year|in a)
comparing_them: |
  更 | 比 | 好 | than | better | more | prefer | fine | ok
use_unattended: |
  自动 | 自己(跑|运行|转|动) | (不想|没空|不用|懒得).{0,3}(盯|管) | 定时 | 后台 | 挂着
  automatic\w{0,4} | (by|on) (itself|its own) | (set|and) forget | background | hands[\s-]off | leave it (running|to) | babysit\w{0,4}
label_again: |
  经常回来用 | come back often
label_once: |
  临时需要时 | when the need comes up
label_unattended: |
  让它自己运行 | without being watched
all_three: |
  三[个种]?都 | ^都 | all
of_us: |
  of us | we both | 两个?人都
that_is_it: |
  对{1,3} | 就是 | 没错 | 是的 | yes | yeah | yep | exactly
a_setting: |
  在.{1,10}[里上边旁中外] | 之[前后] | [一-鿿]时 | 主要是 | 信号 | 现场
  (on|at|in|from|under|by|outside|between) (the|their|my|our|an?) | signal | at (home|work|school)

# Deciding questions.
answer_break: |
  (?<=[a-z])\s(?=(just|so|rather than|instead of) ) | (?<=[a-z])\s(?=not ) | (?<=..)(?=不然|免得|省得)
listed_places: |
  (选|要|就|just |options? )?[1-8](( ?([,、+&和跟加/]|and|plus) ?| ){1,2}[1-8]){0,5}(?![\d.]\d|\d| ?([个位次天份张种名星]|stars?|of|to|is too|isn't))
all_but: |
  (everything|all( of (them|those|these))?|the lot),? (except|but|apart from|bar|other than) | 除了(?=.{1,24}都(?!不))
wrong_premise: |
  理解错 | 误会 | 搞错 | 弄错 | 不是这个意思 | ^(这些|以上|这几个|[两三]个)?都不(是|用|要|需要|对|合适) | 不适用 | 没有?人(在|会)
  misunderst\w{3,6} | (doesn't|does not) apply | not what i mean\w? | wrong end | ^(none|neither) | not relevant
settling_on: |
  (吧|就[行好够]了?|is (fine|enough|plenty)|please)$
and_no: |
  not
a_criterion: |
  (and |or )?(by|an?|the) | 还有 | 再 | 或者
foremost: |
  主要 | 为主 | 优先 | 首选 | mainly | mostly | primarily
doubting_it: |
  doubt | unlikely | hardly | 未必 | 难得
a_further_wish: |
  要是能.{1,12}(更|最|就)好 | would be (nice|handy|even better)
  必须 | 一定[要得] | 最好[能有再] | [还也][要得]能? | [要得][能有带] | 再加 | 加[个上] | 另外 | 不要放 | 别[放显写] | 默认 | 最[多少] | 记得 | 就分 | 分[成清] | 比如 | 按 | 偶尔 | 有时 | <just_anyone>(能|可以)
  sometimes | occasionally | <just_anyone> can
  must | should | (has|have|needs?) to be | make (it|sure) | also | as well | always(?= round| show) | never(?= real| show) | ^(but|with|like|plus|and|in) | such as | at (most|least) | up to | please$ | by default
gives_a_reason: |
  ^(我|他|她|大家|店里|客人|顾客|老人|孩子|因为|毕竟|反正|不然|免得|省得|这样|老有|有人|都是) | 方便 | 不好意思 | 省[事钱心] | 保险 | 简单 | 够用 | 费[电钱事] | 容易 | 太 | 哪[会有能] | 嘛 | 就[行好够]了?$
  ^(because|since|cause|cos|as|so|i|i'm|i've|we|we're|people|they|they're|he|she|my|our|it|it's|that|that's|there's|most|everyone|otherwise) | easier | simpler | cheaper | is (fine|enough|plenty)
because: |
  因为 | 不然 | 免得 | 省得 | 毕竟 | because | since | cause | cos | so | otherwise
conditional: |
  如果 | (?<![主只])要是 | 以[上下内] | 超过 | (?<!even\s)(?<!only\s)if(?! (that's|possible|you can)) | (over|under|above|below) [$£€]?\d
a_measure: |
  \d | [一两] | one | two | once
kinds_counted: |
  [两三四][种类级]
a_digit_in_label: |
  \d
figure_faulted: |
  哪(够|来得及|行) | 太[少短多长] | too (few|short|many|long|low|small)
a_provider: |
  <technology> | square | venmo | zelle | stripe | paypal | 顺丰 | b ?站 | youtube
sets_a_rule: |
  <requirement> | <own_figure> | [按就只每都] | 不用 | 自己 | 直接 | 我[来是] | [和跟加] | by | just | only | enough | no | and | from | via | through | whatsapp | 微信
the_others_wanted: |
  (就?[要选做])?(其他|其余|其它|别|剩下|另外)的?那?([几两三四五][个样项种])?([都全也]{1,2}(要|行|可以|选|来|留着?))? | (i'll take |just )?the other (two|three|four|five) | (but |and )?(yes to |keep |i'll take )?(all )?(the rest|the others|everything else)( (is|are) (fine|good|ok)| yes)?
exclusive_label: |
  只 | 仅 | only

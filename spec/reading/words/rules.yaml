# Rules in a first message (rules.py), and rules that differ from one party to another (merging.py).
quantity: |
  \d | [一二两三四五六七八九十百半]{1,4}个?(小时|分钟|天|周|月|年|[人次元块本件张节位名条单份点岁]) | [两二三四五六七八九十]个 | (?<=[多能限订约借选传])一个 | one | two | three | four | five | six | seven | eight | nine | ten | twelve | fifteen | twenty | thirty | once | twice | an? (hour|day|week|month)
bounding: |
  最[多少迟晚早长短高低] | 至[多少] | 不[能得可]?(超过|少于|低于|多于) | [上下]限 | 限[购借约报制定额时]? ?[\d一二两三四五六七八九十] | 提前 | 只[能可许准] | 必须 | [借租周]期 | 有效期? | 期限 | 时长 | 押金 | 罚 | 扣 | 自动 | 包邮 | 起送 | 截止 | 封顶 | [内前后](可以?|能|要|需|免费|才) | ^每(?![天年月周个]).{0,4}[\d一二两三四五六七八九十] | 满 ?\d{1,5} ?[元块]? ?[减送打]
  at (most|least) | (no|not) (more|fewer|less|later|earlier) than | up to | max(imum)? | min(imum)? | limit(ed)? (is|of|to) | capped | in advance | must | (has|have|needs?) to | (can|may) only | only (\w{2,12} ){0,2}(per|each) | expires? | valid for | (is|are) due | (loans?|sessions?|class(es)?|slots?|bookings?|appointments?|lessons?|rentals?) (lasts?|(is|are)( for)?|holds?|takes?|costs?) | automatically | (late )?(fee|fine|deposit) (is|of) | ^(each|every) \w{2,12} (has|holds|takes|lasts|costs|gets|is) | (can|may) \w{3,10}( \w{1,10}){0,3} (within|until)
  (over|above) [$€£]?\d{1,6}( \w{1,10}){0,3} (free|off|discount)
forbidding: |
  .(不能|不可以|不允许|不得(?!不)|不许|不准|禁止)(?!够|少|没有).{2} | ^(不能|不允许|不可以|禁止)(重复|同时|修改|取消|删除) | 只有.{1,10}(才|能|可以). | 才(能|可以|算|生效). | .只能(看|改|修改|删|取消|编辑|查看?)自己 | .{2}(必须|需要?先?经?过?(?=.{0,4}审[核批])).{2}
  \w{2,20} (cannot|can't|may not|must not|mustn't|(is|are) not allowed to|(isn't|aren't) allowed to) (?!wait|afford|find|remember|keep up|code|believe)\w{2,20} | ^only (the |an? )?\w{2,14}( \w{2,14})? (can|may) | (can|may) only | ^(nobody|no one) (can|may) | \w{2,20} must \w{2,20}
rule_condition: |
  ^(如果|要是|若|一旦) | (的话|[时后了])$ | ^(超过|逾期|过期|迟到|爽约) | ^(if|when|once|after|unless)
outcome: |
  ^(就|则|自动) | 自动 | 不能 | 必须 | automatically | must | cannot | can't | should
consequence: |
  否则 | 不然 | 除非 | 超[过出时期] | 逾期 | 过期 | 满了 | otherwise | or else | unless | except | after (that|which)
as_things_are: |
  ^(现在|目前|以前|之前|平时|眼下|原来) | ^(right now|at the moment|currently|today|now|at present|so far)
no_rule: |
  我 | 咱 | 你 | 经常 | 总是 | 老是 | 往往 | 很多人 | 粉丝 | 据说 | 大约有 | 比如 | 例如 | i | i'm | i've | we | we're | we've | you | you'll | you're | your | often | usually | followers | (many|most|some) (people|of) | for example | such as | e\.g | https? | must[\s-]have
  纸质 | 手[工写] | excel | 微信群 | spreadsheets? | on paper | whatsapp | by hand
rule_opener: |
  每[^天日周月年].{0,4}(最[多少]|至[多少]|限|只能|不能?超过) | (each|every) \w{2,12} (has|holds|takes) (at most|up to|no more)
rule_lead: |
  我们?店?(希望|想要|想让|要求|规定|的规[则矩]是) | 规[则矩定](是|:) | (i|we)('d| would)? (want|like|need)(?= (each|every|members|users|people|customers|students|only|no one)) | (the|our|my) rule is( that)? | rules?:
prohibition: |
  不能 | 不可以 | 不允许 | 不得 | 不许 | 不准 | 禁止 | cannot | can't | may not | must not | mustn't | not allowed
their_own: |
  my | our
some_party: |
  游客 | 访客 | 管理员 | 会员 | 员工 | 店[员主长] | 老[师板] | 教练 | 学[生员] | 家长 | 顾客 | 客[人户] | [买卖商]家 | 读者 | 作者 | 其他人 | 别人 | 我(?![们想觉])
  visitors? | guests? | admins? | administrators? | staff | members? | customers? | clients? | buyers? | sellers? | owners? | teachers? | students? | parents? | readers? | authors? | editors? | managers? | employees? | coaches | the public | (everyone|everybody) else | others | i(?= (do|don't|should|must|will)$)
elided_need: |
  (要|需要|必须|不用)的?$ | (do|does|don't|doesn't|must|should|will|(have|has|need|needs) to|needs? (one|it))$
whole_of_it: |
  数据 | 任何 | 内容 | 东西 | data | anything | everything

# What a piece of an answer to the limits card is about (measures.py).
measure_break: |
  (?<=[一-鿿])\s | \s(?=[一-鿿]) | [、+&] | \s/\s | \s(?=(and|so|plus|with|for (about|around|up to))\s) | (?<=[1-8]\s[1-8])\s(?![1-8]\b) | (?<=[1-8])(?=和|加上|还有) | \s(?=except) | (?<=.)(?=所以) | \s(?=no (rush|hurry|deadline))
left_open: |
  没(有|怎么)?(想[好过法]|定|考虑|概念|数|谱|商量|算过) | 不(知道|清楚|确定|好说|一定|着?急|赶|限|重要|在乎|是问题) | 说不[好准] | 待定 | 再[说看定议] | 空着 | 无所谓 | 随[便意缘] | 都行 | 好说 | 好商量 | 慢慢来 | [得要去再].{0,6}(问|商量|请示) | 没有?(啥|什么|别的|其他){0,2}(要求|限制) | (别的|其[他它余]的?)[都也就]?(没|不) | 没别的
  dunno | idk | no (idea|clue) | (not|[a-z]{2,6}n't)( \w{1,8})? (sure|know|decided|thought|discussed|fussed|bothered|worried|urgent|matter|mind|care) | (don't|haven't|doesn't|hasn't|isn't)( \w{1,8})? (know|decided|thought|discussed|matter|mind|care|urgent|important) | undecided | unsure | tb[cd] | flexible | whenever | (have|need|got) to (ask|check|talk|discuss) | (i|we)'ll (ask|check) | not( really)? (an?|the) (issue|problem|concern) | not in a (rush|hurry) | no (time )?pressure | nothing (else|really|specific|in particular) | (rest|else)( \w{1,6})? open | <no_limit>
none_at_all: |
  ((no|nope|nah|none|not really|nothing|not that i (know|can think) of|没有?|无|暂时|好像|啥|什么|特别的|了|的)\W{0,2}){1,4}
a_figure: |
  \d | [一二两三四五六七八九十几半][十百千万] | [两二三四五六七八九十]{1,3}(?=[块元刀欧]) | ten | fifteen | twenty | thirty | forty | fifty | hundred | thousand | fiver | tenner | grand
coin: |
  <money> | fiver | tenner | [$¥€£] | (?<=[\d十百千万几多来五])\s?(块|元|欧|镑|[加澳美日港新纽][元币]) | aud | cad | nzd | gbp | eur | bucks | quid | dollars | pounds | euros
spending: |
  预算 | 经费 | 成本 | 费用 | 钱 | 花 | budget | costs? | spend | pay | afford | grant | fund
each_period: |
  ((每|(?<!十)一) ?个?[月年]|(?<!\d)1 ?(个月|年))(?![以之]?内|[前后底初份]|\d{1,2}[号日]) | / ?[月年] | [月年]费 | (a|per|each|every) (month|year) | / ?(mo|month|yr|year|m) | monthly | yearly | annually | pm | pcm
little_money: |
  (不想|不要|不能|别|不接受|不愿意?).{0,4}(月费|年费|订阅|续费|[交付]钱|[付收]费|月租) | (预算|经费|钱|手头).{0,3}(有限|不多|很少|紧|少) | 便宜点 | 别太贵 | 一次性 | 买断 | (no|not|don't|without|can't|won't|hate)( \w{1,8}){0,3} (subscriptions?|(monthly|ongoing|recurring|running) (fees?|costs?|bills?|payments?)) | (tight|small|limited|low|tiny) budget | (money|budget)('s| is) (tight|small|limited) | one[\s-](off|time) | (not|don't)( \w{1,6}){0,2} pay (monthly|every month)
no_money: |
  <costless> | <next_to_free> | <free_limit> | 能不花就不花 | 能省就省 | 尽量(省|便宜|少花) | 一分钱?[都也]?不 | 没有?(啥|什么)?(钱|经费|预算)(?!限|上限) | [$£€¥] ?0(?![\d.]) | ^(as )?cheap(est|ly)?$ | keep it cheap | the (cheap|free)(est)? (one|option) | (预算|经费|钱)[是就]?(没有|为零)$ | cheap(er|est)?( \w{1,8})? (possible|poss|better|please|pls) | (no|zero) (budget|funds|funding) | (can't|don't want to|rather not|(i|we) won't) (pay|paying|spend|spending)( (for it|anything))?$
a_time: |
  <occasion> | 月底 | 年[内后] | [春夏秋冬][天季] | 开春 | 学期 | 旺季 | 后天 | 半年 | 尽快 | 越快越好 | asap | as soon as | fortnight | tomorrow | weekend | (satur|sun)day | autumn | winter | (the|this|next) (week|month|term|season) | (mid|early|late)[\s-]<month>
wanted_by: |
  <no_later> | <in_use> | [要得上好]了?$ | 就行 | 最好 | need | want | asap | 尽快 | 越快越好
ahead_of_it: |
  .{2}(?<![目以提眼])前.{0,4}(<in_use>|要|得|就行|好) | 赶[在上] | (need|want|ready|live|done|up|working|finished)( \w{1,8}){0,3} (before|by|for (the|our|my) \w{3,12} (in|on|next)) | ^(ideally |but |just )?(before|by|in time for) (?!the way)
how_often: |
  (\d{1,5}|[二两三四五六七八九十百几]{1,4}) ?[多来]?(台|件|条|张|本|份|单|次|盆|只|辆|套|种|款|间|箱|斤|首|篇|道) | \d{1,5} (orders|quotes|jobs|items|photos|bookings|times|products|records|files)
heads: |
  (\d{1,6}|[一二两三四五六七八九十百千万几]{1,5}|[上近][百千]) ?[多来几余把]?(个|位|名|号|口)?(人|户|家(?!店)|用户|<people_zh>|客人) | (\d{1,6}|[二两三四五六七八九十百千几]{1,5})[多来几余]?[个位名](?![月星礼小钟工]) | [俩仨] | 两口子 | (就|只有|只)我(自己|一|$|用|[和跟]) | 我?自己(一个人?)?用 | 我一个 | 自用 | 人不多 | 没几个人 | 我[和跟].{1,5}用 | 全家 | 一家[三四五]口 | (人数|用的人|用户).{0,6}(\d|[十百千]) | [过到上]百人
  (\d[\d,]{0,6}k?|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|fifteen|twenty|thirty|forty|fifty|sixty|eighty|hundreds?|thousands?|dozens?|handful|couple|few|single)(\+|-?ish| or so|[\s-]odd)?( of)? ([a-z]{3,12} )?(us|them|people|ppl|person|user|staff|children|men|women|folk|crew|(?!(days|weeks|months|years|hours|mins|minutes|tops|bucks|dollars|pounds|euros|this|plus|less|was|has|its|thanks|pls|yes|works|sounds|seems|looks|cents|thats)\b)[a-z]{2,14}s) | (just|only) (for )?(me|myself|us) | me and (my|the|a) | my \w{3,9} and (me|i) | (only|sole) (one using|user) | me only | (just|only) for (my|our) \w{3,10} | (team|family|group|class|staff) of (\d{1,4}|\w{3,5}$)
no_coverage: |
  <no_network> | 信号(很|特别|比较)?[差弱] | 网(络|很){0,2}差 | (no|zero|bad|poor|patchy|spotty|terrible|rubbish|barely any) (cell |phone |mobile )?(service|signal|reception|coverage|internet|wi-?fi) | (signal|reception|wi-?fi|internet)('s| is) (bad|poor|patchy|spotty|terrible|rubbish)
a_gadget: |
  手机 | 电脑 | 平板 | 笔记本 | 安卓 | 苹果 | 华为 | 红米 | 小米 | 老人机 | win(dows)? ?(xp|\d{1,2})? | i?phones? | ipads? | tablets? | laptops? | computers? | pc | mac(book)? | android | samsung | chromebook | mobiles?
a_condition_of_use: |
  必须 | 一定要 | [得要]能 | 得带 | 不[能许准让] | 只能 | 要支持 | must | ha(s|ve) to (be|run|work) | needs? to (be|run|work) | should (be|run|work) | (not|[a-z]{2,6}n't) allowed | can't install
second_thought: |
  no,? wait | <correction> | 改成 | 放宽 | make (that|it) | or rather | sorry
measure_joint: |
  <connective> | except( that)? | so | with | 和 | 加上
in_all: |
  <cap> | 总共 | 一共 | in total | total | all in
each_day: |
  [每一](天|周|晚|场) | 当天 | (a|per|each) (day|week|night)
free_denied: |
  (not|[a-z]{2,6}n't)( \w{1,8}){0,3} free | free (<not_needed>|isn't|is not|doesn't) | 不.{0,3}免费 | 免不免费 | 免费的?.{0,2}(不|没必要)
strictly_free: |
  必须 | 一定 | 只能 | 绝 | must | has to | have to | strictly | only
fixed_day: |
  月[底末初中] | 下个?(月|周|星期|礼拜) | end of
conferring: |
  开会 | 商量 | 问(?!题) | 讨论 | meets? | meeting | ask | discuss | check | know
full_stop: |
  [.。;!]
change_of_tack: |
  <second_thought> | except
pick_stop: |
  (?<=(?<!\d)[1-9])[.)、](?!\d)
first_of_a_list: |
  \(?1[.)、](?!\d)
needless_limit: |
  neither | 不现实 | 来不及 | 不可能 | unrealistic | not realistic | 用不着 | 没必要 | 不至于 | ^不[要是选](?!超|太|晚|拖) | ^not (in |within |the )?(an? (week|month)|[1-8]$) | no need
concluding_so: |
  so | 所以
two_digits: |
  \d\d
a_crowd: |
  (<count>)[多来]?号人
more_than: |
  <floor> | 不止 | 不只

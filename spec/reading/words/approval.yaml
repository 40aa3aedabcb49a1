# What is said beside approval of a card, or beside a change to it (by_card/approval.py).
only_provided: |
  (as|so) long as | provid(ed|ing)( that)? | (only )?if(?! (you|that's|poss)) | on (the )?condition that | assuming | 只要 | 前提是
with_a_proviso: |
  ^(<only_provided>|long as) | 只要 | 的话$ | 就(行|成|好|中|可以|ok|够)了?$ | make sure | 确保 | 保证
before_a_condition: |
  \s(?=<only_provided>|just make sure|<excepting_only>) | (?=只要|前提是|就是)
after_a_condition: |
  \s(?=then (it's |that's |i'm )?(fine|ok|okay|yes|good|great|happy|go ahead|go for it)$) | (?<=的话)(?=就?(可以|行|没问题)$)
excepting_only: |
  apart from | except( that| for)?
calls_for: |
  <with_a_proviso> | <larger_print> | 必须 | 一定[要得] | 务必 | [要得][能有是用分放做让支]|得在 | 只[能有许给] | 希望 | 最好 | 想要 | 我想(?![想的得]) | 需要 | 别(?![人的处家]) | 不[能要许准想用该] | 加[个上一] | 增加 | 添加 | 记得 | 应该 | 支持 | 去掉 | [删改换] | 能不能 | ^[存放][在到]?云
  must | (?<!\bi\s)(?<!\bwe\s)(?<!just\s)(?<!ll\s)(ha(s|ve) to|needs? to) | needs?(?! to) | need to (be able|see) | should(n't)? | (?<!\bi\s)(?<!\bwe\s)(can't|cannot|mustn't|only) | (i|we)('d| would)? (want|like|prefer|love) (it|an?|the|them|to|people|some) | don't (want|need|bother)
  ^(just |please )?(make|add|put|let|show|include|remove|drop|get rid|give|change|use|hide|no(?= (?!idea|clue|worries|problem|offen|rush|time)[a-z])) | would be (nice|good|great|handy|better)
larger_print: |
  (字[体号]?|按[钮键]).{0,4}大 | 大号?(字|按[钮键]) | 放大 | (big|bigger|large|larger|huge) (<look_text>|buttons) | (<look_text>|buttons)( \w{1,6}){0,3} (big|bigger|large|larger|huge)
giving_a_reason: |
  因为 | 不然 | 否则 | 免得 | 省得 | 毕竟 | 以后 | 坏了 | because | cause | since | as (?!long) | otherwise | or (else|they|people) | so (?!that)
further_thing: |
  另外 | 还[有要得] | 再[加来] | 顺便 | and also | also | plus
no_demand: |
  ^(反正|总之)?(能用|好用|管用|能使|能跑|能.{1,2}对|你.{1,5}|默认的?|这样|这些|这套)就(行|好|成|可以) | (as long as|if) (it|they|that) (all )?(works?|does the job)$ | 只要(能用|好用|管用)(就[行好成])?$ | ^还得.{1,8}啊$ | 你说.{1,2}就.{1,2}$ | ^只有一[条点]$ | ^(just )?one thing$
own_affairs: |
  i | i'm | i'll | i've | ill | we | we'll | we're | me | my | us | you | you're | you've | ugh | 我 | 咱 | 你 | 您 | 哈哈 | 要命
chatting: |
  i | i'm | i'll | i've | ill | we'll | me | you | you're | you've | ugh | 我(?![们的家店]) | 你 | 您 | 哈哈
asked_for_sure: |
  ^(?!.{0,30}(<not_knowing>|看|查|知道|显示|提醒|告诉|不管|无论|教)).{0,30}(是不是就|会不会|(咋|怎么)(?![样么都也]).{1,6}$(?<![行好以]))
lay_talk: |
  <laity> | <cannot_judge> | 不认识 | 哪懂 | 洋文 | 英文 | computers? | jargon | gibberish | gobbledy?gook | cryptic | double dutch | tech
reluctant: |
  <hedge> | <yet_to_approve> | <putting_off> | <grievance> | 不(对|行|喜欢|满意|同意|太|是) | 错 | 漏 | 缺 | 少了 | 商量 | 问问 | 再想 | 等一?[等下] | wrong | missing | don't (like|think|agree|see) | not (keen|happy|right|yet|quite|convinced) | ask (my|the|him|her) | check with | hang on | hold on | wait | except | where | better | prefer | rather | wish | hop(e|ed|ing) | expect(ed)? | thought | 更 | 以为 | 觉得 | 想 | 要
going_ahead: |
  (just )?(go ahead|go for it|carry on|crack on|build it|ship it|let's (go|do (it|this))|get (started|going|cracking)|do it) | (行吧|好吧|那)?就(这么[干办定弄做]|这样|这套|[按照]这个?[来做办]?)了? | 开[搞工干整] | 赶紧的 | (赶紧|快点?|抓紧)(做|弄|开始)
yes_in_passing: |
  if you say so | i should think so( yes)? | (差不多|大概|基本上?)就?是?这样 | ayup | (you )?(have|got) my blessing | no (wahala|stress|sweat) | (that's )?(good|fine) enough | 发车 | 你说行就行 | 没事 | 不[用必]?[改换动]了? | (don't|do not|no need to) (change|touch|swap) (it|anything|a thing) | (just )?(leave|keep) (it|that)( as (it )?is)? | then we're good
before_going_ahead: |
  \s(?=(so |but |just )?<going_ahead>\W{0,3}$) | (?<=no\swahala)\s
asked_in_passing: |
  是不是 | 会不会 | 要不要 | 用不用 | 需不需要 | 给谁[看用]?$ | 谁来.{1,2}$ | (does|do|will|would|is|can) (that|this|it|they|i) (cover|count|mean|work|cost|matter|still|need|have to|included?)
not_going_ahead: |
  (not|n't|never|dont|cant|to|we|i|you|they|can|before|then|and|should|will|would)$ | <hedge>
of_the_screen: |
  显示 | 提醒 | 通知 | 默认 | 自动 | 按钮 | 导出 | 排[在最] | mode | buttons? | automatic(ally)? | notifications? | reminders? | offline | screens? | pages? | 页
awaiting: |
  但 | 不过 | 可是 | 只是 | 就是 | 先问 | but | though | tho | before | first | only | wait
afterwards: |
  later | afterwards | down the line | 以后 | 之后 | 后面 | 到时候
unspecified: |
  [改换]一?[下个]吧?$ | needs? (changing|to change|work)$ | change (it|that|the (name|look|colou?rs?))$
mere_ok: |
  ok(ay)? | right | hm{1,3} | 嗯{1,2} | 哦 | 好
pleased: |
  挺好 | 不错 | 喜欢 | 好听 | like | love | perfect | good | nice | fine | great
an_app_itself: |
  apps? | install\w{0,3} | download\w{0,3} | 应用 | 安装 | 下载 | 小程序 | 客户端 | 网页 | browser | website

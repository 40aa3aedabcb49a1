# What is said of a feature on the approach card (by_card/stances.py).
cannot_go: |
  (with no|without) ([a-z_]{1,14} ){1,4}(is|are|would be) (pointless|useless|no use|no good)
  (can't|cannot|couldn't|won't|don't|do not|not|never|mustn't)( want to| going to)? (do|go|live|manage|work|cope|skip|drop|cut|lose|leave|wait|losing|dropping|cutting|skipping)( without| out)?(?<!\sdo)(?<!\sgo)(?<!work)
  (useless|pointless|no (use|good|point)|lost|nothing|what's the point|not much use)( to (me|us))? (without|if|unless) | (whole|main|entire) (point|reason|idea) | non-negotiable | not optional | without .{1,30} (useless|pointless|no (use|good|point))
  (不能|不可以|别|不要|不许|不想)(砍|少|没有?|去掉|删|省|缺|丢) | 少不了 | 离不[开了] | 缺不了 | (没有?|不|少了|砍了).{1,10}(不行|没法|没意义|没用|白做|白搭|有什么用|怎么|还.{1,3}什么|什么呀|干嘛|干什么)
  (not much of|hardly|barely|(not|isn't|wouldn't be)( really| much of)?|what's|what (good|use) is) an? .{1,24} without
cut_it: |
  (don't|do not|won't|wouldn't|never|not)( really| even| ever| going to)? (need|want|use|care (about|for)|bother(ed)? (with|about)|fussed( about)?|interested in|needed|necessary|important|essential|keen on) | no (need|use) (for|of)
  ^(but |and |just )?(no(?! idea| clue)|not) | (live|do|manage|go|cope) without | without | minus | except | (leave|leaving|take|leaves) (out|off) | leave(?= .{1,30} (out|off)\b) | skip | drop | cut | lose | ditch | scrap | forget | remove | bin the | instead of | rather than | in place of
  can (wait|go|come later) | (for )?later | overkill | unnecessary | pointless | not so much | no thanks
  (以后|之后|回头|后面|下一?[期版]|晚点)再?(说|做|加|弄|补) | (后面|以后)的事 | 不(需要|[做要用急搞弄加带]) | 可以(没有|不.|等) | 放一?放 | 缓一?缓 | 砍[掉了]? | 去掉 | 拿掉 | 用不[上着到] | 没(什么|有)?(必要|用) | 算了 | 免了 | 多余 | 别[加做弄要搞] | 就别了 | 无所谓 | 而不是 | 除了
  (don't|do not) think (i|we)('d|'ll)? (really )?(need|want|use) | apart from | (?<=everything\s)but
  leave(?= the (?!.{0,30} (in|there|alone|as)\b).{1,30} for now\b) | (hardly|barely|scarcely) need
keep_it: |
  keep(ing)? | kept | needs? | wants? | plus | add(ed|ing)? | with | includ(e|ing) | (must|to|could we|can we|can i|let's) have | must | essential | love | like | handy | useful | great | nice | helps? | (would|will) (save|be (good|brilliant|lovely)) | (throw|chuck|put) in | too$ | as well | also | stays? | matters? | important | \+
  保?留[着下]? | 想?要 | 需要 | [再外]?加[上个]? | 带[上着]? | [得要]有 | 必须 | 一定 | 肯定 | 得 | 也做 | 有用 | 实用 | 方便 | 不错 | 挺好 | 这个好 | 重要 | 喜欢
done_otherwise: |
  (i|we)( can| could|'ll| will)( just| always)? (?!see|not)\w{2,10} | by hand | myself | ourselves | manually | on paper | (in|on|over|by) (excel|word|whatsapp|email|text|a spreadsheet)
  我?们?自己(来|[一-鿿]) | 我们?用.{1,6}就(行|好|够|可以) | 手[动工写算记] | 微信[里上群]? | 群里 | 口头 | 纸[上质] | 本子 | 那边 | 人工
that_alone: |
  just | only | will do | (is|are|'s) (enough|plenty|all) | all (i|we) (need|want) | to (begin|start) with | start with | for now | 只[要做加留想]? | 就(行|好|够|可以)了? | 够[用了] | 先(把|做|能|有|弄) | 光
is_that_all_right: |
  行不行?$ | 行不行 | 可不可以 | 能不能 | 好不好 | 成不成 | if (possible|you can|that's ok) | why not
stance_break: |
  \s(?=(and )?(not|no|without|minus|instead of|rather than|in place of) |and (drop|skip|cut|lose|keep|add|leave|forget|don't|have|i|we|i'd|i'm) ) | (?=而不是) | (?<=[^不别])(?=换成)
swapped_for: |
  (swap|trade|replace|switch) (?P<old>.{1,40}) (for|with) (?P<new>.{1,40})
swapped_into: |
  把?(?P<old>.{1,20})换成(?P<new>.{1,20})
weak_in_a_title: |
  phones? | more | many | once | at | by | from | each | all | me | i | you | we | who(?! owes) | what | up | out | own | one | 手机 | 添加 | 自己 | 可以 | 一个
beside_a_title: |
  but | though | needed | required | really | still | ones? | bit | thing | feature | extra | either | out | off | yet | do | only | its | tho | 但是? | 不过 | 主要 | 功能 | 可 | 给我 | 倒是?
the_extra_too: |
  ^那?就?(也|都)?(一起|一块儿?|顺便|顺手)?(加|带|做)[上了]{1,2}吧?$ | ^要这个 | ^(let's |so |then )?(do|add|have|include|go for) (that|it)
lacking_it: |
  without | no(?! idea| clue) | leaves out | (doesn't|does not|won't) | drops | cuts | 不[做带] | 没有? | 砍
no_this_no_that: |
  no .{1,30}(?<!and)(?<!\sor) no
were_it_missing: |
  without
all_save_one: |
  (everything|all( of it)?|the lot) (except|but|apart from|minus) | 除了.{1,12}都[要做] | (别的|其[他余它])都[要做加]
the_one_without: |
  the one (without|that) | 的那[个种]
in_conclusion: |
  so | 所以 | 那就
# What an approach is known by, besides its `cue_` list.
wish_reduced: |
  start(ing)? (off )?(small|simple|basic) | (soon|quick|fast)est | as (soon|quick|fast)(ly)? as | asap | 最快 | 越快 | 尽快 | 哪个快 | 怎么快 | 试试水 | 从简
wish_conservative: |
  (what|things?|ones|features|stuff) (that )?(i|we)('ve)? (already |originally )?(asked|listed|said|agreed|picked|chose|discussed|mentioned) | as (agreed|discussed) | (original|agreed|current) (list|plan|features) | all (three|four|five)
  (原来|原先|原本|之前|前面|刚才|列出来|列的|说好|定好|我说|我提)的?[那这]?[两三四五几些] | [两三四五几][样个项]都(做|要) | 不[加增多]也?不[减少删砍]
# What an architecture is wanted for (by_card/architecture.py).
across_devices: |
  shar(e[sd]?|ing) | sync(s|ed|ing)? | log ?ins? | log(ging)? in | follows? (me|us|you) | (across|between|both|several|multiple|different|other|another|any|all (my|our)|two|everyone's|their own) (\w{2,10} )?(devices?|phones?|computers?|machines?) | on both | to (see|use|access|get at) (it|them|this) (too|as well) | from (home|anywhere)
  (see|sees|seeing|use|edit|need|needs|have) the same | (everyone|everybody|all of us|both of us|we all|we both|others|staff|the team)( \w{2,6}){0,3} (see|access|get at|use|update) | (get|gets|come|comes|reach|reaches)( through| back)? (to )?(me|us|my phone|mine)
  共享 | 共用 | 同步 | 互通 | 登录 | 多人 | 同一[份个张] | (大家|所有人|别人|两个人|几个人|同事|家里人|他们|她们).{0,4}(看|一起|用|填) | 一起[用记看] | [传发到]到?我(手机|这) | 收得?到 | [两多几]台 | 也[要得][看用记] | 也能看 | 都能[看用]
some_device: |
  i?phone | mobile | laptop | computer | pc | desktop | mac(book)? | ipad | tablet | 手机 | 电脑 | 平板 | 笔记本
losing_it: |
  los(e|es|ing|t) | wiped | gone | surviv(e|es) | backed up | (new|chang(e|ing)|replace|switch(ing)?|swap) (my )?(phones?|laptops?|devices?|computers?) | (phone|laptop|tablet|computer|ipad) (dies|breaks|packs)
  丢 | 没了 | 换[个台了部]?(手机|电脑|设备) | (手机|电脑)老?(坏|摔|掉)
what_is_lost: |
  <some_device> | data | everything | records | stuff | it | the lot | 数据 | 记录 | 资料 | 东西 | 怕 | 丢了
not_wanting: |
  (i |we )?(don't|do not) (want|need|trust|like) | 我?们?不(想|要|用|需要|放心)
able_to_run_it: |
  (can|happy to|don't mind|know how to|used to) (run|running|manage|managing|look after|looking after|maintain|maintaining|handle) (an? |the |my own )?(servers?|back end|updates) | own it | (?<![不没哪])(会|能|有人)(管|弄|维护)服务器
no_need_of_it: |
  no [\w-]{2,12}( is|'s)? (needed|required|fine|ok) | don't mind (if|that) (it doesn't|there's no|i can't)
  (don't|do not|won't|doesn't|never|not)( really| ever| even)? (need|care|mind|bothered|fussed|needed|share|sharing|switch|change) | no need | (nothing|nobody|no one) (to|else) | (is|'s) (fine|ok)$ | no big deal | doesn't matter | (live|do|manage) without
  不(需要|用|必|在乎|怕|打算|换) | 用不[上着到] | 没必要 | 无所谓 | 没关系 | 没事 | [又也]不(跟|和|给|共享) | 没有?别人
will_not_do: |
  deal-?breaker | no good | useless | won't (do|work) | (a|the) problem | can't have | not (ok|on|an option) | 不行 | 没法用 | 不能接受 | 怎么行 | 哪行 | 白搭 | <what_use_is_it> | pass
kept_local: |
  <no_network> | (stays?|lives?|kept|keep (it|everything)|all|only|just|runs?)( \w{2,6}){0,2} on (my|the|one|this)( own| one)?( \w{3,8}){0,2} (<some_device>|device|machine) | (only|just)( ever)?( use)? (me|the one|one) (using|<some_device>|device) | (it's )?(just|only) (for )?me | locally | only( ever)? use (my|the) <some_device>
  (放|存|留)在?我?(自己的?)?(<some_device>|本地|本机) | 就我(一个人|自己) | 我?自己一个人用 | 一台<some_device>
hosted: |
  (the|a|with|with a|proper|real) (server|back end|cloud|hosted|online|paid)( one| option| version)? | in the cloud | (带|有|要|用|上|放|存|租)个?在?(服务器|后端|后台|云端?|网上)
ready_made: |
  ready[\s-]?made | off[\s-]the[\s-]shelf | cloud service | managed | someone else | 现成 | 托管 | 云服务 | 云开发
upkeep: |
  servers? | back end | maint(ain|aining|enance) | upkeep | updates | backups | look(ing)? after | techn?(ical|y|ie) | 服务器 | 后端 | 维护 | 运维 | 更新 | 备份 | 技术 | 折腾 | [用人想会]管
least_effort: |
  simpl(e|er|est) | eas(y|ier|iest) | quick(er|est)? | fast(er|est) | soon(er|est) | basic | (less|least|low(est)?|minimal)[\s-](\w{2,8} ){0,3}(work|hassle|upkeep|faff|maintenance|effort|fuss|after|break|wrong) | 简单 | 不用[我管]管?的 | 省[事心力] | [最越个么]快 | 快[点的]
paying_monthly: |
  pay(ing)? | spend(ing)? | monthly | subscriptions? | fees? | bills? | afford | money | budget | [花交掏付出多]点?[钱费] | 月[租费] | 预算 | 经费 | 没钱
worth_paying: |
  (happy|willing|rather|fine|ok|glad|prepared)( to| with)? pay(ing)? | don't mind (paying|the cost|spending) | worth (it|the|paying) | (i|we)('ll| can| will) (pay|afford) | (cost|money|price) (is fine|isn't|is no|doesn't)
  (花点?钱|贵一?点儿?|多花点?|[块元钱]).{0,3}(没事|没关系|无所谓|也行|也认|能接受|可以接受|不怕|值|就贵) | 能报销 | 不差钱 | 宁[可愿]多?花 | 愿意(花|付) | 钱不是问题
in_own_hands: |
  <sake_separate> | <shun_baas> | (自己|我们?)的?手[里上] | 自己的?服务器 | (don't|not|never)( \w{2,8}){0,2} (some|another|a third|third|other|big)[\s-](company|party|firm|companies|people's) | 不[想放].{0,4}(别人|第三方|别家)
# The words beside a choice (by_card/beside.py).
going_on_to: |
  但是? | 不过 | 可是 | 只是 | 另外 | 而且 | 对了 | 前提是? | 只要 | but | (al)?though | tho | except | also | (oh )?and (also|make|can|could|please|it (must|should)) | plus | if(?= you| it (stays|costs|can|comes)) | as long as | provided
asked_of_it: |
  (it|they|this|that) (must|should|has to|needs to) | make (it|sure) | please (add|make) | ^(and )?add | (i|we)('d| would)? (also )?(want|like) (it|to be able) | 希望 | 最好 | [要得][一-鿿]{1,2}一点 | [要得]能 | 只给 | 再?加[个上一] | 还[要想] | 记得 | 别忘
asked_unmarked: |
  是不是 | 会不会 | 能不能 | 可不可以 | 有没有 | 怎么办 | 怎么(?!.{1,4}怎么) | 吗$ | 哪[个种](?!.{1,24}(哪|就)) | ^(so |and |but )?(does|do|will|would|is|can|could|which|what|how) (it|i|we|you|that|this|the|my|one|of|if|about|much|do|does|would|happens)\b
what_use_is_it: |
  [要做用]它干(嘛|啥|什么) | 有(什么|啥)用 | what's the point
whichever_does: |
  哪[个种].{1,24}(就.{0,2}|[用选上要])哪[个种] | 哪[个种].{0,12}就[要用选]?[它那] | 怎么.{1,4}怎么 | whichevers? | whatever
asked_of_it_too: |
  export | print | 导出 | 打印
upgrading: |
  upgrade | move | switch | add | change | can | 再 | 升级
for_nothing: |
  free | 零成本
too_plain: |
  too (simple|basic|easy|cheap|limited) | 太(简单|便宜)
it_is_rather: |
  (而|就|算|主要|应该)?是 | 更?像
swapped_instead: |
  (?P<new>.{1,40}) (instead of|rather than|in place of) (?P<old>.{1,40})
denying_a_deed: |
  (不要|不用|不需要|别[搞弄])(?![了啦吧啊哈的太我他她你这那先就也做加要]|反正|估计|因为|没|以后)[一-鿿]{2}
so_leave_it_out: |
  so (just )?((leave|take) (it|that) (out|off)|(skip|drop|cut) (it|that))$

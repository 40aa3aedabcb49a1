# A choice made by ruling options out, or by what the card says of them (weighing.py).
step_break: |
  (?<=.)(所以|那就(?!是)|因为|省得|免得) | (?<=[了啊吧呀])(?=还是) | (?<=\s)(so|because|since|(?<!anything\s)but|and(?= not))(?=\s) | (?<=..)(?=也[不别]) | (?<=[a-z]\s)(?=(rather than|instead of|not the) ) | (?<=.)(?=而不是)
  (?<=\w\s)(?=nor )
ruling_out: |
  不是 | 不[要选用做想考]虑?[要选用]? | 别[选用要]? | 排除 | 除了 | 去掉 | 都?不(对|行|合适|适合我?们?|像|符合|好|靠谱|够用?|喜欢) | 算了 | 免了 | pass | 就别了
  not( really)? | no(?= to) | anything but | (rather than|instead of) | (don't|do not) (want|like|fancy|need) | rule out | (is|are) (out|a no|wrong) | (won't|doesn't|wouldn't) (do|work|cut it|fit|suit( me| us)?) | isn't (right|it|us|me|enough|for (me|us)) | no good | forget | skip
  neither(?= \w)(?! of| one| really) | nor | nothing( too| very| that)?(?= ambitious| bold) | not (too|so|that) | (不[用要必]|别)[搞弄整]?(那么|这么|太) | 不算是?
around_a_name: |
  肯定 | 绝对 | 反正 | 当然 | 应该 | 千万 | 只要 | 就[行好] | 也 | 而 | 那?就 | 还是 | 我们? | definitely | certainly | just | really | obviously | i | we | it's | please | for sure | for (me|us) | thing | an?(?= [a-z]{3})
the_other_one: |
  另外?那?一?[个种条项] | 另外的 | 剩下的?那一?[个种] | 换一[个种] | the other( one| option| way)?(?! (apps?|\w{2,12}s)\b)(?=\W{0,2}$| (then|please|instead|is|one|it|sounds|will|for)\b) | the remaining one | what's left
costing_less: |
  便宜 | 省钱 | 实惠 | 划算 | [花费]钱?最?少 | 少花点?钱 | (价[格钱]|费用|成本)最?[低少] | 不[花要]钱 | 免费 | cheap(er|est)? | (less|least) (expensive|costly|pricey) | costs? (me |us )?(less|least|the least|nothing) | low(er|est)[\s-](cost|price) | free(-?ish)?(?= one| option)
  (costs?|pay) (the )?(less|least)
  that's free
costing_more: |
  (?<![太很好嫌不])贵(?![了死]) | (more|most) expensive | (?<=the\s)(expensive|pricey) | pricier | priciest | dearer | costs? more
doing_less: |
  [最更]快 | (?<=哪个)(快|省事|简单) | 快一?点?儿?的 | 越[快早]\w{0,3}越好 | [尽赶][快早紧](能?用|上线) | 早点(能?用|上线) | 上线快 | 最?省[事心] | 最?简单 | 最[小少] | [小少]一?点的
  (quick|fast|soon|simpl|easi|small|light)e(r|st) | (quick|fast|simple|easy|small)(?= one| option) | (less|least) (work|hassle|upkeep|faff|maintenance|effort) | asap | as soon as
  (needs?|takes?) (the )?(less|least) (looking after|upkeep|maintenance|work)
doing_more: |
  最[大多全] | [大多全]一?点的 | 更(完整|全) | (bigg|larg|full)e(r|st) | (more|most) complete
one_of_them: |
  [的那这][个种款套]?$ | 那[个种款套] | 哪[个种] | 就[行好] | 越好 | [选挑要用] | 吧$ | one | option | whichever | whatever | go | please | wins | is (fine|best|better) | ^(the )?\w{3,9}(er|est)$ | as possible | asap
  of the (two|three)
putting_up_with: |
  (?P<drawback>[一-鿿]{1,3})点?就(?P=drawback)点? | 不怕.{1,4} | .{1,5}(也没关系|没关系|无所谓|也认了|也行) | (i |we )?don't mind .{1,30}
  [晚慢贵]一?点儿?也?(没事|不怕|可以)
  [晚多][一两几]天也?(没事|不怕|可以)
# What a recurring option is wanted for, and what is held against it. Each `shun_` list holds its own denial.
sake_separate: |
  数据.{0,6}(自己|我)的?(手[里上]|掌[握控]|管|说了算) | 自己(掌[握控]|控制|管|拿着?)数据 | 规则(比较|很|挺)?(多|复杂) | (own|control( of| over)?) (of )?(my|our|the) (own )?data | (full|more|total) control | in control | (lots of|many|complicated|complex) rules | data in (my|our) (own )?hands
  灵活 | 自由 | 好扩展 | flexib(le|ility) | room to grow
  own (the|my|our) (server|back end)
sake_frontend: |
  (几乎)?不用维护 | 免维护 | (no|zero) (upkeep|maintenance) | nothing to (maintain|look after)
  no-(upkeep|maintenance)
sake_conservative: |
  (finish|done|ready) on time | (won't|doesn't|not) run(ning)? (late|over) | without (the |any )?extras | 工作量(也)?可控 | (别|不要|不想|不会)超时
shun_separate: |
  (不[想会用要懂愿]|没有?人|懒得|没(时间|空|精力)|哪会|搞不[定来]|管不[了来]).{0,6}(服务器|运维) | 服务器.{0,4}(不[想会懂]|没人|[管搞弄]不[了来定]) | (免|无)服务器
  (no|not|nobody|no one|none of us|don't|can't|won't|without|never)( (i|we|to|want|have|need|can|could|here|who|how|know|be|time|having|clue|idea|rather)){0,4} (baby-?sit|look(ing)? after|run(ning)?|manag(e|ing)|maintain(ing)?|deal(ing)? with|mess(ing)? with|worry(ing)? about|touch) (an? |the |any |my own )?(servers?|back end) | no[\s-]server | serverless
  (neither|none) of us( \w{2,5}){1,3} (run|look after|manage|maintain) an? server | got (no one|nobody) to (run|look after) an? server
shun_baas: |
  (不[想要愿能]意?|别|怕)被?.{0,8}(绑[死住定架]|锁[死定住]|卡脖子|套牢|牵着) | 不[想要愿]意?(依赖|靠).{0,4}(服务商|平台|一家|别人)
  (not|don't|never|hate|avoid|no|without)( [a-z]{1,6}){0,4} (tied|stuck|locked|dependent|depend(ing)?|rely(ing)?|beholden)( (in|to|with|on|into)){1,2}( [a-z]{1,8}){0,2} (provider|vendor|company|supplier|service|platform)s? | (no|avoid|hate|don't want) (vendor )?lock[\s-]?in
  (?<=than\s)be(ing)? (tied|stuck|locked) (in )?(to|with) (one|a) (provider|vendor|company|supplier)
deferring: |
  (以后|之后|回头|后面|下一?[期版]|晚点)再?(说|做|加|弄|补) | 先?不[做要用急搞] | 可以(没有|不要|等) | 放一?放 | 砍[掉了] | 不带 | 没有 | (live|do|manage|go|cope) without | can wait | (for )?later | without | (leaves?|leaving) out | skip(s|ping)? | drop(s|ping)? | don't need
having: |
  [带有含] | 包[含括] | with | has | includes? | including
against_it: |
  太.{1,4}了 | 太[贵难慢多少大小复麻] | 麻烦 | 讨厌 | 烦 | 怕 | [很好嫌]贵 | 贵[了死] | too \w{2,12} | hate | dislike | bad | wrong | scar(es?|y) | worr(y|ies|ied) | (a )?(pain|hassle|faff)
  (a|the) (problem|mistake|dealbreaker|worry)
  (hardly|barely|scarcely) (need|want)
thought_break: |
  [,.。;!] | 但是? | 不过 | 免得 | 省得 | 因为 | 不然 | 所以 | but | so | because | since | or(?= i| we| they) | (?<=\s)(?=(not|without|rather than|instead of) )
an_exception: |
  除非 | 否则 | 其[他余]的?(时候|情况) | 有的.{1,10}有的 | 或者 | 都(要|支持|得有) | 两种都 | unless | otherwise | either | both ways | as well as
  [定押订]金 | 一半 | 隔 | deposits? | pay half | half (up|now|first|in) | every other
besides_that: |
  另外 | 还[要得] | 而且 | also | (and )?it (must|should)
a_count: |
  <own_figure> | [二两三四五六七八][种列级层]
doing_without: |
  \s{0,2}(but )?(without|no(?=\s)|不用|不要|不需要)
that_price: |
  (\d ?[-–~到] ?\d{1,5}|[块元]起?)的?那[个种] | (\d ?(-|–|to) ?\$?\d{1,5}|dollars?|bucks?)( a month)? (one|option)
  <paying_it> | ^(whichever|the) (one|option)( \w{2,5}){1,2} \$\d{1,3}$
  ^\d{1,3} ?[块元]的$ | \$\d{1,3}( a month)? (one|option)
recognising: |
  那[个种]人?(吧|呀|啊)?(?=$|[,。!]) | 说的就是我们? | 太真实 | 就是我们?(这样|的情况) | 都说了是 | 更(像|偏|接近)
  the( [a-z-]{2,14}){1,3} (one|crowd|lot|scenario)(?=$|[,.!]| for| is| really| please) | the one (about|with|where) | that's (so |totally |exactly )?(me|us) | story of my life | more (like )?the
measurable: |
  <costing_less> | 快 | (quick|fast|soon)e(r|st)
  (less|least) (work|hassle|upkeep|faff|maintenance|effort)
of_a_way: |
  版本? | 上线 | 能用 | 点儿? | version | live | to (build|run|make|launch) | gets? | running | up and | route | possible | since | less | more | 些
  of the (two|three) | 能?用上 | (?<=能用)上
put_off: |
  (以后|回头|之后|下一?[期版])再 | 容易(丢|错|乱|忘|漏) | can wait | (for|until|till|maybe) later | (next|later) version | gets? (lost|blocked|ignored)
paying_it: |
  ((i|we)('ll| will| can)|happy to|not|won't) pay(ing)?( the)?(?= \$?\d)
spoken_of: |
  <pointer> | ((?<=^)|(?<=^the\s))(first|second)(?= (is|has|can|does|wo|says|would)(n?'t)?\b)
settling_for: |
  (it'll|it will|it's|it|we'll|i'll)( got| going to)?( (has|have))? to (be|go with|take) | it must be | that leaves | i suppose | i guess | give me | let's | go (with|for) | use | take | it is | well
  ^那?就?(只能|只好|还是|还得|肯定|得)?是?[用选换要]? | 了$
falling_short: |
  就没了 | 就丢了 | 会丢 | loses? | limited
not_understanding: |
  不(太|大)?(懂|明白|确定) | understand | not sure | don't get
needs_a_back_end: |
  共享 | 同步 | 登录 | 换个?(手机|电脑|设备|浏览器) | shar(e|ing) | sync(ing)? | log ?ins? | change (phones?|devices?)
insisting: |
  必须 | 一定 | 不[能得许] | 只能 | must | never | only | (has|needs) to | data | 数据
taking_it: |
  <that_way> | 加上? | 带上 | 要的? | add | include | want | need | let's have | yes | too | as well | (chuck|throw|put) in
that_way: |
  那个(方案)?[好要]?[的吧]?$ | the one (with|that has) | that one | add that
as_a_part: |
  只[要做加] | 就[行够] | only | just | but | instead
the_sharing_one: |
  (要|选|就|用){0,2}(能|可以|支持|带)(多人)?(共享|同步|登录)(数据)?的(那[个种])?
  the one (that|which|where|with)( \w{1,5}){0,3} (shares?|sharing|syncs?|syncing|log ?ins?)( (between|across) devices)?
no_wish: |
  (change|switch) (phones?|devices?) | need (that|it|those)(?= for) | 换个?(手机|电脑|设备|浏览器) | (?<=[老总会滑误])删

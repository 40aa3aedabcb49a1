# Rhetorical questions (rhetoric.py), facts in everyday words (everyday.py) and reasons (reasons.py).
scorn_outright: |
  那?(哪儿?|哪里|怎么|怎|咋)能?(行|成|可以|得了)(?=[啊呀呢嘛吧哦]?\W{0,3}$) | 像什么话 | 像话吗 | 那?还得了 | 那?不就?(全|都)?(乱套|白.{1,2}|完)了[吗么嘛]?
  (怎么|怎|咋|哪儿?|哪里|岂)(能|可以|可能)(?=不|没|少) | 哪有(?=.{0,6}不) | 凭(什么|啥)(?=不) | 难道(?=.{0,6}不)
  (怎么|咋|哪儿?|上哪儿?|(?<=..)谁)能?(知道|分得?清|区分|晓得|对账|管得)(?!.{0,30}\?)
  how (can|could) (you|it|we|there)( possibly)?(?= not) | what('s| is| would be) the (point|use)( of (it|this))?(?= (if|without)) | what (good|use) is (it|that|this)(?= (if|without))
  (?<=[录陆册存享号据])(的话)?(那我?们?还?|还)(?![有要能缺需差])[一-鿿]了?个?(啥|什么|寂寞)
scorn_softly: |
  (?<=[登注存])个?(啥|什么)(?=[录陆册存]) | (?<=[还要搞弄整])个?(啥|什么)(?=登[录陆]|注册|账号|密码|保存|共享) | (?<![是来])(干嘛|干啥|干什么|做什么)(?=[啊呀呢]?\W{0,3}$) | 有(啥|什么)(好|可)(?=.{1,3}的) | 个(啥|什么|鬼|屁|毛线?)(?=劲?儿?[啊呀呢]?\W{0,3}$)
  还有(啥|什么)(用|意义|意思) | (?<=的)还怎么 | 谁还?(愿意|乐意|有空|耐烦|记得住|会为) | 何必 | 哪儿?(用得着|还用)
  ^who (on earth |even |really )?(needs|wants|has time (for|to)|can be bothered( (to|with))?) | why (bother( with)?|on earth)
purpose_tail: |
  so( that)? | otherwise | or else | or (they|we|i|it|people)('ll)? | or (what|there)'s | in case | 免得 | 省得 | 以免 | 不然 | 否则 | 才(?=[能知行好])
everyday_doubt: |
  <whether> | <indifference> | 也许 | 或许 | 可能(?!不) | 不确定 | 不一定 | 没想好 | 可有可无 | 以后再 | 将来 | 除非 | 除了 | maybe | might | perhaps | not sure | unsure | eventually | someday | unless | except | apart from | other than
everyday_condition: |
  如果 | 要是 | 假如 | 万一 | 的话 | if
everyday_wish: |
  要 | 得 | 需 | 须 | 该 | 加 | 设 | 弄 | 搞 | 想 | 希望 | 最好 | 就行 | 就好 | 各 | 每 | 都 | 能 | 给我 | 一人一 | needs? | must | should | ha(s|ve) to | gotta | got to | wants? | (i|we)'d (like|love|prefer|rather|expect) | expect | put | give | gets? | add | make | let | each | every(one|body)? | please | ought to | (i|we)'ll | ^(keep|save|remember|lock|password[\s-]protect)
everyday_inability: |
  不能 | 不了 | 不上 | 不住 | 不会 | 没法 | 不让 | 不是 | can't | cannot | couldn't | isn't | wasn't | didn't
everyday_fuss: |
  <disapproval> | 费劲 | 嫌 | 烦 | 记不住 | 忘 | 劝退 | 吓跑 | forget(s|ting)? | faff | pain | nuisance | barrier | puts? \w{2,10} off | scares? | sick of | tired of | enough | too many | last thing

login_sign: |
  <login_zh> | 各登各的 | 密码 | 用户名 | 实名 | 验证身份 | (?<!bank\s)(?<!savings\s)(?<!into\s)accounts? | log(ging|ged|s)?[\s-]?(ins?|on) | sign(ing|ed|s)?[\s-]?ins?(?! (sheet|book|list|desk)) | pass(word|code)s? | usernames? | registration(?! (number|plate)) | regist(er|ering)
login_sign_against: |
  (打开|点开|进来|扫[了码]?|点进[来去]|拿起来|上来)(链接)?(就|直接)(能|可以)?(直接)?(用|点|进|填|玩|下单|开始) | 直接就?(能|可以)?(进|用)[去来]?(就行|就好)?$ | straight in | (click|tap|open) (the |a )?(link|it) and (go|start|play|use it|(they|you)'re in)
login_sign_aside: |
  <login_partly> | 每次 | 不介意 | (don't|do not|won't|wouldn't) mind | (every|each) time | again | (登[录陆]|注册)(之?[后前]|时|页|按钮|失败) | (忘记|找回|重置|修改|保存|存)密码 | 验证码 | 微信 | 手机号 | 邮箱 | 管理员 | 后台 | 只有 | (after|before|when|on) (log|sign)\w{0,4} | (login|sign[\s-]?in) (page|screen|button) | reset | magic link | google | facebook | e-?mail | pin | admins? | only | (save|store)s? (the |their |my )?passwords?
storage_sign: |
  保存 | 保留 | [存留](着|下来?|起来|住|好|档|底) | (?<![库内])存(?![在款钱货]) | 留(?![言给个电手]) | 记[住着] | 还得?在(?![一-鿿]) | (翻|查|看|找)[得到看]{0,2}(以前|之前|去年|上个?月|历史|往期|旧) | (以前|之前|去年|上个?月|历史).{0,10}能(翻|查|看|找) | 回头.{0,3}[翻查] | (下次|第二天|明天|下周|隔天).{0,8}(接着|还能|还在|看到)
  sav(e|ed|es|ing) | stor(ed|ing) | (?<!app\s)(?<!play\s)(?<!the\s)(?<!my\s)stores? | kept | keeps?(?! (it|things|this) (simple|private|separate|short|basic|cheap|free|open|as))(?! (our|their|my) own)(?! \w{2,12}ing\b(?<!thing)) | remember(s|ed)? | (still be|be still|still|be) there | stick around | hang on to | hold on to | look back | (pick up|carry on) (from )?where | (see|my|our|their|full) history
  needs? keeping | stay (on )?there
storage_sign_against: |
  <storage_loss> | 删[掉了光] | 不见了 | 重新(填|输|录|来) | 从头 | 不留痕迹? | wipes? | eras(e|ed|es) | clear(s|ed) | thrown? (it |them )?away | re-?(enter|type)(ing)? | start(ing)? (again|afresh)
storage_sign_whole: |
  <stuff_zh> | 啥 | 什么 | 任何 | 痕迹 | 关[了掉闭] | 用完 | 玩完 | 做完 | 算完 | 每次 | 刷新 | 退出 | <stuff_en> | nothing | a thing | it all | clos(e|es|ed|ing) | (each|every) (time|visit|session) | refresh | afterwards | between
storage_sign_aside: |
  [存放留][在到] | 本地 | 云 | 服务器 | 密码 | 手机号 | 导出 | 按钮 | 省 | (on|in|to) (the |my |their |our )?(own )?(phone|device|cloud|server|computer|laptop|country) | local(ly)? | passwords? | (save|saves|saving) (me |us )?(time|money) | export | button | behind | out of | away from | private | separate
multi_user_sign: |
  <multi_user_topic> | 同一[本张] | 彼此 | 互相 | 对方的 | 别人的 | (大家|所有人|全家|全班|全组|我们|家里?人|同事|老[公婆])们?.{0,4}[都也].{0,3}看[得到见]{1,2}(?=$|.{0,4}<stuff_zh>|我) | each others? | one another | (everyone|everybody|all of us|we all|we both|both of us|the whole \w{3,8}|my (wife|husband|partner))( \w{1,8}){0,4} sees?(?=$| (it|what|everything|all|the same|my|our)\b) | in sync | joint
  (sees?|seeing) (who|what) else | work(s|ing)? (off|from) the same
multi_user_sign_against: |
  各(?!登)[一-鿿]{1,2}各的 | 自己[一-鿿]自己的 | 只能?看[得到]{0,2}自己的 | 互不(相干|干扰|相通) | (only|just) sees? (their|his|her|your) own | (keep|kept|stays?)( [\w\x27]{1,12}){0,3} (separate|private) | private to (each|them)
multi_user_sign_aside: |
  (nobody|no one) else can (post|edit|change|write|add)
  顾客 | 客[人户] | 买家 | 电话 | 手机号 | 地址 | 密码 | 链接 | 朋友圈 | customers? | buyers? | clients? | numbers? | address(es)? | e-?mails? | passwords? | link | button | social | facebook
platform_sign_web: |
  <platform_web> | (发|点|给|开)一?个(链接|网址) | just (a|send a|open a) link
platform_sign_mini_program: |
  <platform_mini_program> | 微信里(面|头)?(直接|就能|就可以|能){0,2}(打开|点开|用)
platform_sign_phone_app: |
  <platform_phone_app> | google play | (?<=[个成的])app | (real|proper|actual) app
  (download|install)\w{0,3}( \w{1,6}){0,2} (on|onto|to) (my|our|their) i?phones?
platform_sign_desktop: |
  电脑.{0,8}(软件|程序|客户端) | 装[在到]电脑 | 桌面(软件|程序|应用|版) | desktop (app|application|program(me)?|software) | (program(me)?|software|install(ed|s)?)( \w{1,9}){0,4} (pc|computer|laptop|mac|windows)
platform_sign_extension: |
  浏览器.{0,3}(插件|扩展) | (chrome|browser|firefox) ?(extension|add-?on|plug-?in|插件|扩展)
platform_sign_wish: |
  make it an? | instead
  <everyday_wish> | 做成 | 就 | 的是 | pictur(ed|ing) | imagin(ed|ing) | thinking | in mind | meant | hoping | more like | just | rather | is (fine|enough) | will do
platform_sign_aside: |
  <as_well> | 好看 | 适配 | looks? (good|nice|ok|right|fine) | 现在 | 以前 | 已经 | 原来 | 试过 | 别家 | already | currently | used to | tried | (my|our|their) (old |current )?(web)?site

asks_of_product: |
  显示 | 提醒 | 通知 | 默认 | 自动 | 按钮 | 页面 | 界面 | 字体 | 颜色 | 支持 | 允许 | 导出 | 功能 | 最多 | 至少 | 最好 | 希望 | 必须 | 只[能有] | 另外 | 还[要得想] | 也[要得] | [要得]能 | 可以(?!了|$) | 想要 | 需要 | 但是? | 不过
  must | should | shall | (?<!\bi\s)(?<!we\s)(needs?|has to|have to) | (?<!\bi\s)(?<!we\s)can(?!'|not) | (i|we)('d| would)? (want|need|like) (it|an?|the|them|people) | make (it|sure|the) | show | display | send | notify | remind | export | automatic(ally)? | default | buttons? | at (most|least) | also | but | only
tells_of_people: |
  我 | 咱 | 他 | 她 | 大家 | 老人 | 同事 | 怕 | 反正 | 毕竟 | 嫌 | 赶 | 不然 | 免得 | 省得 | 之前 | 以前 | 上次 | 太 | 没人 | 没几个 | 用不上 | 烦 | waste | i | we | my | our | they | he | she | nobody | no one | half | most | it('s| is| was| just| only)? | that('s| is| would)? | there's | too | otherwise | because | since | last (time|year)
others_verdict: |
  (won't|wouldn't|doesn't|don't|will not|never) (allow|let|touch|approve|support|permit) | 不(允许|让|支持|批)$
states_a_want: |
  <lead_in> | 想要 | 希望 | 只要 | 就[要想] | [要得]能 | [要得]有 | 需要 | 支持 | 可以 | 就行 | 就好 | 就够 | 能(?!不) | needs? | wants? | should | must | let | can(?!') | just | (i|we)'d like | instead
ever_after: |
  ever | never | period | full stop | at all | whatsoever | no way | 永远 | 坚决 | 绝对
bare_no: |
  (and |please |also ){0,2}(no(?! one| more than| longer| matter|-)|never(?= (any|an?) )) | 不要(?!求) | 别(?![人的处名墅])
part_of_a_rule: |
  to | for | when | if | before | after | until | unless | without | on | can | should | must | is | are | needed | required | shows? | 让 | 的时候 | 就 | 才 | 太 | 超过
scorned_lack: |
  能少 | 少了 | 各[一-鿿]各的 | <storage_loss>
own_figure_of_rule: |
  (<figure>) ?(<unit_duration>|<unit_characters>|<unit_times>|位)
no_person: |
  no one
waved_away: |
  <needless_after>了?$ | 别[搞弄要做加整存留]了?$ | <not_needed>
loss_refused: |
  别 | 不[能要想许可] | don't want | can't | cannot | mustn't | shouldn't | must not | should not | never | ^don't
loss_accepted: |
  <tolerance> | 最好 | 应该 | should | want | ^(just )?(wipe|forget|erase|throw)
product_detail: |
  显示 | 提醒 | 通知 | 默认 | 自动 | 按钮 | 页面 | 导出 | 只[能有] | show | display | send | notify | remind | export | automatic(ally)? | default | buttons? | only
a_name: |
  名字?$ | 名称 | 代号 | 英文$ | names?
own_errand: |
  我们?还?[得要](去|先|回去)?(问|商量|确认|想想|查|翻|对账)[^,]{0,6}$
arguing: |
  <scorn_outright> | <scorn_softly> | 都不知道 | 谁知道 | (不然|否则|要不).{0,8}(怎么|咋|谁|啥|什么) | 怎么知道 | 找谁 | how else | how would (i|we) know | who (would|will|is going to) (remember|bother)
not_that_fact: |
  存[钱款货在] | 库存 | 留[意言神] | remember to | keep .{1,30} (short|simple|easy|small|clean|tidy|fun|in mind) | sav(e|es|ing) (me |us |some |up )?(money|time|cash) | (each|per|bank|savings|which) accounts? | share (this|it|that) with (my|our|the) \w{2,12} first
other_way_in: |
  验证码 | 微信 | 手机号 | 指纹 | magic link | google | facebook | e-?mail | pin | code
installing: |
  装 | 下载 | install(s|ing)? | download(s|ing)?
weak_verb: |
  (i|we) use | get | make | take | keep | like | see | leave | 看着
only_a_password: |
  (no|without|not)( an?)? passwords?\W{0,2}$
polite_order: |
  (can|could) it (just )?be an?
  (can|could|would) (you|we) (please )?(make|build|do) (it|this) (an?|as|into)
login_imposed: |
  (^还[要得]|(?<=..)[还都][要得]).{0,3}(<login_sign>) | ^一要.{0,2}(<login_sign>)
login_deters: |
  烦 | 费劲 | 劝退 | 吓跑 | 就[跑走]了 | 谁还 | 多余 | ,(去掉|免了|算了)[吧啊]?\W{0,2}$
strangers_out: |
  (i |we )?(don't want|can't have) (just )?(any(one|body)|strangers|random people) (getting in|opening it|seeing (it|this)|looking) | .{0,6}(哪能|不能|别让)(谁都|随便谁?都?)能?[看进] | .{0,6}不都?让人看去?了
straight_in: |
  (打开|点开|进来)就(能|可以).{1,2}
remembering: |
  remember | 记住
own_wish: |
  (i|we) (do |really )?(want|need) | (i|we)'d (like|want)
therefore: |
  so(?! that)
platform_denial: |
  (no,? )?not | 不是 | 不要
platform_passed: |
  <rather_than> | than

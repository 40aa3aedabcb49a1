# Chat spelling and dialect, as `typed>standard`. spelling.py applies them.
respelled: |
  u>you | ur>your | r>are | k>ok | kk>ok | okk>ok | oki>ok | okie>ok | okey>ok | okay>ok | yea>yeah | yeh>yeah | ye>yeah | ya>yeah | yse>yes | yeha>yeah | yh>yeah | aye>yes | n>and | em>them | ppl>people | shld>should | shud>should | wld>would | cld>could
  def>definitely | defo>definitely | prob>probably | probs>probably | prolly>probably | poss>possible | rly>really | rn>right now | atm>right now | wat>what | wats>what's | wut>what | wot>what | wots>what's | whos>who's
  dunno>don't know | idk>don't know | idc>don't care | idm>don't mind | gonna>going to | wanna>want to | gotta>have to | lemme>let me | gimme>give me | cuz>because | coz>because | cos>because | bc>because | tho>though | thru>through
  abt>about | gd>good | gud>good | rite>right | nxt>next | l8r>later | whatev>whatever | whatevs>whatever | w/e>whatever | w/o>without | w/>with | smth>something | sth>something | evry>every | msg>message | msgs>messages
  mo>month | mth>month | wk>week | yr>year | acct>account | rec>recommendation | recs>recommendations | np>no problem | nvm>never mind | opt>option | catalog>catalogue | signup>sign-up | backend>back end | frontend>front end | no-one>nobody | noone>nobody
  啥>什么 | 咋样>怎样 | 咋>怎么 | 自个儿>自己 | 自个>自己 | 俺>我 | 咱们>我们 | 咱>我们 | 您>你 | 冇>没 | 木有>没有 | 没得>没有 | 晓得>知道 | 不造>不知道 | 母鸡>不知道 | 唔>不 | 甭>不用 | 莫得>没有
  阔以>可以 | 可已>可以 | 欧克>ok | 欧了>ok | 好哒>好的 | 好滴>好的 | 好嘞>好的 | 对滴>对的 | 对头>对的 | 要得>可以 | 得嘞>好的 | 嗯呐>嗯 | 嗯哪>嗯 | 嗯呢>嗯 | 酱紫>这样 | 恁个>这样 | 就成>就行 | 都成>都行 | 都中>都行 | 就中>就行 | 够使>够用
  登陆>登录 | 帐号>账号 | 俩>两个 | 仨>三个 | 头一>第一 | 前头>前面 | 后头>后面 | 上头>上面 | 里头>里面 | 末尾>最后 | 东东>东西 | 玩意儿>东西 | 玩意>东西 | 今儿个>今天 | 今儿>今天 | 掏钱>花钱 | 确人>确认 | 无勿>无误 | 却认>确认 | 缺认>确认 | 跳国>跳过 | 在说吧>再说吧
  啥子>什么 | 么子>什么 | 乜嘢>什么 | 咩嘢>什么 | 係咩>是什么 | 系咩>是什么 | 係>是 | 啱>对 | 嘅>的 | 哋>们 | 睇>看 | 呢个>这个 | 呢啲>这些 | 唔使>不用 | 唔该>谢谢 | 唔知>不知道 | 点解>为什么 | 点样>怎样 | 冇问题>没问题 | 得啦>可以 | 是但>随便 | 求其>随便 | 话事>决定 | 钟意>喜欢 | 搞掂>搞定 | 就咁>就这样 | 迟啲>晚点 | 再讲>再说 | 边个>哪个
  咋个>怎么 | 啷个>怎么 | 咋整>怎么办 | 巴适>很好 | 安逸>很好 | 妥妥的>可以 | 木问题>没问题 | 么问题>没问题 | 阿拉>我们 | 侬>你 | 伐>吗 | 蛮灵>很好 | 瞅>看 | 瞧>看 | 得劲>很好 | 贼好>很好 | 晓不得>不知道 | 不晓得>不知道 | 知不道>不知道 | 行嘞>可以 | 行滴>可以 | 可以滴>可以
  随变>随便 | 随遍>随便 | 小程续>小程序 | 小成序>小程序 | 小程式>小程序 | 网业>网页 | 网叶>网页 | 登入>登录 | 没问提>没问题 | 没文题>没问题 | 可一>可以 | 同义>同意 | 无所为>无所谓 | 推存>推荐 | 推见>推荐 | 条过>跳过 | 保村>保存 | 以后在说>以后再说 | 回头在说>回头再说
  y'all>you | yall>you | youse>you | yous>you | nowt>nothing | owt>anything | summat>something | folk>people | dinnae>don't | cannae>can't | nae>no | ain't>isn't | aight>alright | ight>alright | yep>yeah | yas>yes | kinda>kind of | thx>thanks | tmrw>tomorrow | tmr>tomorrow | b4>before | cba>can't face | pw>password | pwd>password
  wdym>what do you mean by | obvs>obviously | obv>obviously | ofc>of course | nw>no worries | 佢哋>他们 | 佢>他 | 主要系>主要是 | 就系>就是
  dui>对 | hao>好 | haode>好的 | keyi>可以 | xing>行 | queren>确认 | meiwenti>没问题 | suibian>随便 | tiaoguo>跳过 | seperate>separate | no-server>no server | whichevers>whichever is | whatevers>whatever is | everyones>everyone's
particle: |
  [诶欸哎呐嘞咧捏哒啰噻撒嗷]{1,3}(?![一-鿿]) | [啦呗](?=[一-鿿]) | (?<![a-z\x27])(eh|erm?|u[mh]{1,3}|hm{1,4}|tbh|imo|lol|lmao|haha|pls|plz)
  [㗎喇啫嚟喎咗]{1,3} | (?<![a-z\x27])(lah|leh|lor|liao|innit|sir|ma'am|madam|bro|bruv|buddy|pal|yaar|ji|ngl|fr|kindly) | ((kind|best|warm|with) )?(regards|sincerely|best wishes),?( [a-z.]{1,14}){0,2}\W{0,2}$
  (?<![a-z\x27])(abeg|ftw|sha|oga|lekker bru|bru|hun|luv)
  (?<=\s)(?<!the\s)(?<!my\s)(?<!our\s)(boss|chief|dear|fam)\W{0,2}$
often_mistyped: |
  confirm | confirmed | correct | right | looks | sounds | good | perfect | approve | approved | agree | whatever | decide | decided | choose | recommend | recommended | recommendation | skip | later | question
  first | second | third | fourth | option | everything | except | login | account | offline | budget | month | people | website | desktop | remove | delete | change | should | thanks | fine | great | yeah | that's
no_slip: |
  [a-z一二两三四五六七八九十百千半天周月年内外上下前后多少吧的了啊和跟就也都那这么个过是要我你呢哈啥很太]

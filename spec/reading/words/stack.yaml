# Names on the stack card (by_card/stack.py).
stack_name: |
  (?!(华为|阿里|腾讯)(的?(平板|手机|电脑|手表)|会议|文档)|google (?!cloud))(<technology>|华为|原生) | render | fly | test ?flight | (app|play|microsoft) stores? | 应用(商店|市场) | github | json | cron | webhook | dart | capacitor | go(?= ?(\+|\d)) | local storage | vanilla | huawei | tencent | alibaba | edgeone
name_ending: |
  (?<=[a-z]{3})(\.?js|ql|db)?\s?v?(\d{1,2}(\.\d{1,2})?)?( (pages|cloud|stores?|\.io))?$ | 云$ | \.io$
same_name: |
  原生>html | vanilla>html | 千问>通义 | 通义千问>通义 | qwen>通义 | aliyun>阿里 | pg>postgres | golang>go | anthropic>claude | chatgpt>openai | gpt>openai | glm>智谱 | play>app | 应用市场>应用商店 | local storage>localstorage | test flight>testflight
version: |
  (?<![\d.])(\d{2}|\d\.\d{1,2})(?![\d%]|\.\d)
before_unwanted: |
  (<rather_than>|not|no|never|than|without|avoid|drop|ditch|hate|lose|off|away from|anything (but|except|other than)|(don't|do not|won't|can't|not to)( \w{2,8}){0,3}|(swap|change|replace|switch)( out)?( from)?|(不|别|甭)[想要再能让许太]{0,2}(使?用|放在?|选|喜欢|信)?|把|换掉|除了)( the)? ?
after_unwanted: |
  [的\s]{0,2}([改换]|就?(算了|不要|不用|别用|不行)|太) | .{0,16}(blocked|banned|overkill|too \w|a bit much|is out|-?>|→)
hearsay: |
  听说 | 是什么 | 区别 | heard | what about | difference | (?<=\s)or(?=\s) | vs | <hedge>
settled_on: |
  还是 | 就用 | 保留 | 留着 | 不[改换动] | keep | stick with | stay with | leave | is fine
any_other: |
  (one|either|any) of the other( two|s| ones)? | (don't|do not) mind which | either( one)?( is fine)? | something else | 换一?[个家](别的|其他的?)? | (别的|其他的?|另外两[个家])(哪[个家])?都行
points_back: |
  (use|do|go with|swap|pick|put it|stick it|host it) (that|those|them|there|it|on there)( one)? | ^so that$ | 那上面? | 就[用它那] | 用[它那这]
about_a_tool: |
  会 | 熟 | 学[过着] | 账号 | 维护 | 帮 | 到期 | 买 | 自己改 | knows? | account | maintain | help | look(ing)? after | already | bad time
could_be_swapped: |
  ^(can|could) (it|the \w{2,12}) (be|go|run|use) | (可以|能)(用|放) ?<stack_name> | any chance | instead
before_unwanted_name: |
  不(另外)?(花|要)钱 | 不错 | 不贵 | not v?\d{1,2} | 不[用要是]\d{1,2}
must_work_with: |
  (能|可以)(打开|跑|运行|显示) | 上能用 | (works?|runs?|opens?) (with|on|in) (my|an?|our)
about_the_swap: |
  就?([换改][成用]?|用)[那这它]个?吧? | (前端|后端|框架|数据库|部署|服务器)(换一?下|就?不用?[动改换]了?)

# Breaks, politeness and negation. lexicon.py explains the notation.
line_break: |
  \n
numbering: |
  (?<![^\s,;:。])(?<!\bof\s)(?<!\bto\s)(?<!than\s)(?<!\bday\s)(?<!day\s\d\sand\s)(\d{1,2}[.)、](?!\d)|\(\d{1,2}\))(?=\s{0,2}[^\s\d,、])
bullet: |
  ^\s{0,8}([-*•·+](?!\*)|\d{1,2}[.)、](?!\d)|\(\d{1,2}\)|[一二三四五六七八九]、)
sentence_break: |
  [\n。;!] | (?<=\?)(?!\?) | (?<!\d)(?<!e\.g)(?<!i\.e)(?<!\bvs)(?<!\bmr)(?<!\bdr)(?<!\bu\.s)\.(?=\s) | (?<=\d\d)\.(?=\s) | (?<=\s(of|to)\s\d)\.(?=\s) | (?:(?<=day\s\d)|(?<=day\s\d\sand\s\d))\.(?=\s) | \.{3}
clause_break: |
  (?<!\d), | ,(?!\d{3}) | \s[-–—]{1,2}\s | —{1,2} | <numbering>
  (?<=[一-鿿]{2})\s(?=[一-鿿]{2}) | (?<=[^\s,])(?=但是|不过|而且|另外|因为)
  (?<!all)(?<!thing)(?<!any)(?<!body)(?<!no\sone)\s(?=(but|because|although|cause) )
  \s(?=and (no|not|don't|do not|it|i|we|there|must|the (data|budget|deadline|app)|data|budget|keep it|only|just|nothing)\b)
  (?<=^no)\s(?=(i|we|it|they|you|there|that)('?(d|s|ll|m|re))?\s|(people|everyone|everybody|users) (should|must|needs?|ha(s|ve)|do|will|can)\s) | (?<=^不[对是])(?=[要得需])(?<!^不是) | (?<=^不是的)(?=\w) | (?<=^不)(?=我)
  (?:(?<=^nah)|(?<=^nope))\s(?=(i|we|it|they|there|people)('?(d|s|ll|m|re))?\s)
bracketed: |
  \((?!\d{1,2}\))[^()\n]{1,160}\) | "[^"\n]{1,80}" | 《[^《》\n]{1,40}》
item_break: |
  、 | (?<=[一-鿿]{2})\+(?=[一-鿿]{2}) | \s\+\s | 以及 | 还有(?![\d半几多一两没]) | as well as
plus: |
  plus | 再加上? | 外加
conjunction: |
  和 | 及 | and | &
fixed_pair: |
  和平 | 和谐 | 温和 | 总和 | 饱和 | 求和 | 及时 | 及格 | 普及 | 涉及 | drag and drop | q ?& ?a | pros and cons | in and out
  between .{1,30} and | terms and conditions | back and forth | black and white | friends and family
together: |
  ^(能|可以)?和 | 和.{1,8}(一起|聊天|分享|共享|之间|互动|沟通|对战|同步|的)
list_opener: |
  (主要|核心)?的?功能(主要)?(有|是|包括|包含|:) | 主要是 | 主要就是 | 就是 | (the )?(main |core |key )?features?( are| include| is|:)
item_opener: |
  <connective> | <one_thing> | 我(想要|希望|需要|想) | 希望 | 最好 | 还要 | 还得 | 也要 | 需要 | 要(?=能|有|可以|支持) | 还?能够?(?!力|量|源|耗|不|否|.{1,3}能) | [还也]?可以(?!不) | [还也]可(?![以不能是]) | 支持 | 包括
  有(?!事|空|货|效|声|奖|趣|关|限|机|人|没|时|些|问题) | 首先 | 其次 | 最后(?!一) | 比如 | and | then | to | also | maybe | mainly
  (i|we) (want|need|would like)( to)? | i'd like( to)? | it (should|needs to|must|can) | be able to | (users?|people|they|you|i) (can|should)
item_closer: |
  <closer> | 等等 | 等功能 | (?<=..)等 | 之类的? | 什么的 | 就行了? | 就好了? | etc | and so on | and more | too | as well
connective: |
  但是? | 不过 | 而且 | 并且 | 另外 | 还有 | 然后 | 同时 | 此外 | 对了 | 其实 | 所以 | and | but | also | plus | oh | actually | by the way | btw | however
opener: |
  <connective> | 嗯{1,4} | 呃{1,3} | 额{1,3}(?!度|外) | 哦{1,3} | 噢 | 啊{1,3} | 唔 | 哎呀? | 诶 | 那么 | 那(?!个|些|条|种|样|里|边|项|一) | 请问 | 请(?!假|求|帖|柬|客) | 麻烦你?(?!$|了)
  不好意思 | 抱歉 | 我觉得 | 我认为 | 我感觉 | 我看(?!不|看) | 感觉 | 说实话 | 老实说 | 算了(?=.) | 还是 | 谢谢你? | 多谢
  h?m{2,5} | hm | u[mh]{1,4} | e[rm]{1,4} | ah | well | so | please | pls | plz | sorry | honestly | i think | i guess | i'd say | i mean | i suppose | i reckon
  correction | 更正 | 纠正一下 | omg | lol | thanks | thank you | thx | on second thoughts? | wait
  <by_the_way>
closer: |
  (?<!酒|网|贴)吧 | 我觉得 | 我感觉 | 啊 | 呀 | 哈{1,6} | 啦 | 哦 | 噢 | 喔 | 嘛 | 呗 | 咯 | 喽 | 哟 | 谢谢你? | 谢了 | 多谢 | 感谢 | 辛苦了 | 麻烦了
  please | pls | plz | thanks | thank you | thx | ty | cheers | lol | haha | i think | i guess | i suppose | then | tbh | to be honest | actually | though | after all
negator: |
  不需要 | 不用 | 不要 | 不能 | 不可以 | 不允许 | 没有 | 无需 | 无须 | 不 | 没 | 无 | 别 | 勿 | 甭 | 禁止 | 并非 | 免(?=登|注册|安装) | 去掉 | 删掉 | 砍掉 | 排除 | 拒绝 | 算了$
  no | not | never | none | nothing | nobody | nowhere(?= near) | neither | without | cannot | nope | nah | unnecessary | optional | avoid | exclude | skip | drop | forget about
  (do|does|did|is|are|was|wo|ca|could|should|would|need|must|have|has|ai)n't | w/o
false_negator: |
  ^ ?(nah|nope|no)(?= (not|no|never|don't)\b)
  能不能 | 可不可以 | 有没有 | 不错 | 不少 | 不同 | 不过 | 不仅 | 不但 | 不断 | 不管 | 不然 | 差不多 | 对不起 | 不好意思 | 要不(?!要) | 不如 | 不超过 | 不低于 | 没问题 | 没错 | 没关系
  无论 | 无线 | 无障碍 | 无人机 | 无限(?!制) | 无损 | 别人 | 别的 | 别[家处] | [特识区类级分性告个派差辨鉴]别 | no problem | not only | no more than | no later than | drag and drop
disbelief: |
  不觉得 | 不认为 | 我不想 | don't think | do not think | don't believe | doubt
hedge: |
  如果 | 要是 | 假如 | 万一 | 以后再 | 将来 | 以后可能 | 后期 | 也许 | 或许 | 也可能 | 不确定 | 不一定 | 不知道 | 没想好 | 可有可无 | <whether>
  if | unless | maybe | might | perhaps | not sure | unsure | eventually | someday | in (the )?future
whether: |
  要不要 | 需不需要 | 用不用 | 是否需要 | 是不是 | whether
rather_than: |
  而不是 | 而非 | 代替 | 替代 | instead of | rather than | over(?= [a-z]) | (?<=[a-z]\s)not
contrast: |
  但 | 不过 | 可是 | 只是 | 除了 | 就是 | but | except | however | though | although | apart from | only if
correction: |
  不对 | 说错了 | 算了 | 其实 | 等等, | 哦不 | 还是 | actually | i mean | wait | scratch that | on second thought
wrong_pick: |
  不对 | 错了
retraction: |
  (哦|啊)不对? | 等等 | 等一下 | 说错了 | 打错了 | 算了 | no wait | wait no | wait | scratch that | oops | i mean
function_word: |
  的 | 了 | 吧 | 呢 | 啊 | 那个 | 这个 | 那种 | 就 | 个 | 都 | 也 | 把 | 一下 | 一点 | 方案 | 功能
  us(?=\$) | the | a | an | to | of | for | and | it | is | are | be | that | this | with | in | on | at | my | our | their | them | they | just | option | plan | approach | feature
pronoun: |
  [这那](个|些|条|项|样|种)? | 它们? | 其他的? | 别的 | 全部 | 所有 | 任何 | 东西 | 什么 | 一个 | 都 | 我们? | 你 | 暂时 | 现在 | 目前 | 真的 | 完全 | 应该 | 肯定 | 可能 | 根本 | 其实 | 从来 | 一直
  it | this | that | these | those | them | (this|that) one | one | any | anything | all | more | else | something | really | yet | now | me | i | we | you | probably | definitely
traditional: |
  個个 這这 們们 為为 爲为 麼么 麽么 嗎吗 沒没 無无 對对 錯错 說说 話话 請请 問问 題题 謝谢 幫帮 給给 讓让 還还 過过 後后 時时 間间 現现 開开 關关 會会 來来 裡里 裏里
  選选 擇择 項项 確确 認认 隨随 決决 薦荐 議议 夠够 經经 繼继 續续 訊讯 資资 幾几 兩两 點点 條条 兒儿 種种 樣样 爾尔 別别 須须 該该 應应 當当 實实 際际 覺觉 見见
  錄录 陸陆 註注 冊册 帳账 賬账 號号 碼码 戶户 數数 據据 儲储 記记 歷历 檔档 庫库 網网 頁页 機机 電电 腦脑 軟软 體体 統统 臺台 檯台 瀏浏 覽览 擴扩 腳脚 務务 雲云
  預预 費费 錢钱 塊块 價价 萬万 億亿 週周 線线 離离 聯联 連连 斷断 國国 內内 區区 灣湾 華华 僅仅 於于 傳传 發发 佈布 規规 則则 約约 刪删 換换 變变 調调 設设 計计
  導导 匯汇 報报 圖图 視视 頻频 語语 書书 寫写 讀读 學学 師师 員员 團团 隊队 課课 節节 買买 賣卖 購购 訂订 單单 貨货 評评 論论 標标 場场 側侧 轉转 簡简 複复 雜杂
  進进 級级 穩稳 純纯 構构 術术 棧栈 術术 產产 東东 業业 專专 辦办 處处 辦办 從从 將将 與与 並并 歡欢 愛爱 興兴 氣气 麻麻 煩烦 釋释 義义 剛刚 紹绍 舉举 異异 優优
  誰谁 麵面 難难 啟启 動动 態态 傾倾 較较 適适 總总 結结 終终 暫暂 棄弃 許许 絕绝 鐘钟 長长 額额 壓压 縮缩 顏颜 藍蓝 綠绿 紅红 稱称 稿稿 輸输 尋寻 檢检 類类 隻只
  謂谓 聽听 懶懒 慮虑 夥伙 習习 盡尽 儘尽 緊紧 騰腾 參参 號号 備备 裝装 載载 廣广 遊游 戲戏 訪访 驗验 證证 權权 隱隐 協协 獨独 屬属 顧顾 醫医 遠远 運运 錶表 尋寻
  馬马 亞亚 韓韩 歐欧 蘭兰 門门 賓宾 閱阅 審审 篩筛 籤签 勢势 趨趋 餅饼 較较 鏈链 郵邮 輪轮
coverb: |
  [将把为从在给对向] | 集(?=.{2,30}一[体身]) | 集合 | 基于 | 类似 | 专注于 | 针对 | 面向 | 用于 | 适合 | 根据 | 通过 | 让
modified_noun: |
  的.{0,14}(<product_word>|站点?|[库法钟器端])\W{0,2}$ | ^(<virtue>)的 | .{2}(工具|软件|平台|系统|扩展|插件|网站|app)$
short_name: |
  [^的\s]{2,6} | [a-z-]{2,16}( [a-z-]{2,16})?
weighty: |
  不[要能用做想需得许] | 别用 | 无需 | 必须 | 只[能有] | 预算 | 上线 | 登录 | 数据 | 离线 | no | not | [a-z]{2,6}n't | never | must | only | budget | deadline | log ?in | data | offline
modifier: |
  (?<![我你])的.
one_thing: |
  一[个款](?![人月星])(?=.{5})

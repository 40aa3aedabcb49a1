# An option named outright amid other words (by_card/picked.py).
piece_break: |
  [\n。;!()] | (?<=\?)(?!\?) | (?<!\d)[,.:] | [,.:](?!\d) | \s[-–—]{1,2}\s | —{1,2} | (?<=[一-鿿])\s(?=[一-鿿]|\d\W{0,2}$)
  (?<=.)(?=但是?|不过|可是|而且|另外|因为|所以|那就|毕竟|反正|省得|免得|不然) | (?<=[了吧])(?=还是)
  (?<!all)(?<!thing)(?<!not)\s(?=(but|then (it|i|we)|because|cos|coz|cuz|bc|cause|since|although|though \w{1,12}|tho \w{1,12}|so(?! (much|many|far))|as (i|we|it|they|everyone|people|there|my|our)('?(s|m|re|ll|ve))?)\b)
leading_to_a_pick: |
  <pick_lead> | 那?就 | 那 | 肯定 | 当然 | 必须 | 只能 | 只好 | 还是 | 还?得 | 直接 | 干脆 | 换成? | 改成? | 上 | (no )?(sorry|oops)( i meant?)? | 都说了 | 行 | 嗯 | 对
  (it |it's |it'll |we'll |i'll )?(has|have|got|gotta|going)( got)?( to)? (be|go with) | (it )?must be | that leaves | (can|could|shall) we | (start|begin|stay) with | going | back to | sure | fine | right | (i'm |we're )?happy with | obviously | clearly | it'll be | id | ill | then | (like |as )?i said
closing_a_pick: |
  <pick_tail> | one | 没问题 | 可以 | 行 | 好 | 得了 | 算了(?<=个算了) | (doesn't|isn't) it | right | instead | i said | version | thing(y|ie)? | to (start|begin)( with)? | 版本?
a_reference: |
  <pointer> | (?<=the\s)(first|second|third)(?=\W{0,2}$| (is|has|can|does|wo|says|would|as|sounds|looks|seems)(n?'t)?\b) | 方案[一二三] | 中间那?[个种] | (?<=选)[一二三](?![个些下种次天])
  (?<![\w$¥£€.:/~–-])[1-8](?![\d.:%/~–-]|[a-z]| ?<a_thing_counted>) | (?<=[选就要用是算那])[1-8](?![\d.:%/~–-]| ?<a_thing_counted>) | ^[a-d](?= [一-鿿]|吧) | ^[bc](?= )
  (your |the )?recommend(ed|ation) | the (starred|suggested|default) one | 你?推荐的(那个)?
a_thing_counted: |
  [个人天元块周月年次台位名条家件岁点号间张种份万千百倍楼米] | 小时 | 分钟 | 星期 | 到 | 或 | (of|or|to|am|pm|people|person|staff|day|week|month|year|hour|minute|min|time|dollar|buck|quid|user|kid|device|phone|thing|feature|more)s?\b
pick_approved: |
  (one |option )?((is|sounds|looks|seems|would be|'s) (fine|good|best|great|right|ok|okay|better|enough|plenty|perfect|us|me)|please|pls|thanks|for (sure|now|me|us)|will do|it is|obviously|definitely|i (think|guess|reckon)) | (方案)?(吧|就行|就好|就够了?|挺好的?|比较好|可以)
pick_followed: |
  (i|we|my|our|they|nobody|everyone|people)('?(m|re|ve|ll|d))?\b | don't | (it's|its|that's|thats)\b | (with|without|plus|minus|and|except)\b | \+ | 的?(再|外)?加
denied_before: |
  (not|no to|nothing( too)?|never|forget|skip|rule out|anything but|rather than|instead of|(can't|cannot|won't) (be|do|use|have)|(don't|do not) (want|like|need|fancy)( to go)?)( (the|option|too|so))? ? | (不是|不能?[要选用]|不想[要选用]|别[选用要]?|不考虑|排除)[搞弄整]?(太|那么|这么)?
denied_after: |
  (one |option )?((is|'s|sounds|looks|seems|would be) (\w{1,8} ){0,2}(too|out|overkill|pointless|useless|wrong|no good|not (enough|for|right|us|me))|(won't|doesn't|wouldn't|isn't) (do|work|cut it|fit|suit|enough|right|going to work|gonna work))
  (方案|那个)?的?(肯定|绝对|根本|就|也|我们?|有点){0,2}(不行|不够|不要|不合适|不考虑|算了|太(?!好|棒|合适|对)|用不了|没法用|没必要|用不[着上]|贵)
pick_in_doubt: |
  的话 | 如果 | 要是 | 假如 | 纠结 | 犹豫 | 之间 | what if | ^if | between | torn | can't decide | not sure (which|if|whether|about)
then_it_follows: |
  then (it|i|we) | 那就
second_thoughts: |
  <correction> | 改主意 | 等等 | no wait | hang on | sorry | oops | scrap that | changed my mind | make (it|that) | ^no$ | ^不$
qualifying: |
  但是? | 不过 | 可是 | 只是 | 除了 | 另外 | 而且 | 还[要得想] | 也[要得] | 再加 | 加[上个] | 最好 | 希望 | 前提 | 只要 | 改成 | 必须 | 除非
  but | (al)?though | tho | except | also | plus | and (add|make|let) | add | if | unless | as long as | provided | make (it|sure) | should | must | with(?= an? )
numeral_in_a_word: |
  (?<![十百])[二三四五六七八](?=[一-鿿])(?![个位人天周次小分秒年月张条份名元块十百千万步种项星家台件本轮局道岁到至])

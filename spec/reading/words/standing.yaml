# The options that stand on a card in every interview (standing.py).
by_myself: |
  我?(自己|本人|个人){0,2}(?<=我)一个人? | 我?(自己|本人){1,2}(一个人?)? | (the )?(only|sole) (user|one|person) | one[\s-](wo)?man (shop|band|show)
i_alone: |
  <just_me> | <only_now>{0,3}(我一个|我?自己一个|我?本人|我自己)[^,]{1,12}
only_now: |
  暂时 | 目前 | 现在 | 平时 | 其实 | 也 | 就 | 只有 | 只是 | 只给 | 是
just_me: |
  <only_now>{0,3}(我一个|我?自己一个|我?本人|我自己)人?在?(使?用|看|记){0,2}的?(而已)?
  (暂时|目前|现在|也|就|只有|是){1,3}我
  (i'm|i am|i'll be|i'd be) the (only|sole) (user|one|person)( (using|on|who'll use|who uses) it)?
  me | (it's |it'll be |so )?(just|jsut|jst|only|solely|purely) (me|myself)( for now)? | me,? myself,? (and|&) i
anyone_else: |
  别人 | 其他人 | 外人 | (nobody|no one|anyone|anybody) else
others_out: |
  (不|没)(打算|想|准备|会)?给(别人|其他人|外人)[用看] | (没有?)(别人|其他人)(用|会用)?
  (别人|其他人|同事|员工|店员|工人|客人|顾客|客户|家里?人|学生|他们)们?[都也]?(不用|不碰|不看|用不[着上到])的?
  not (for )?(my|the|our) \w{3,12} | (and )?(nobody|no one) else( (will |would )?(uses?|touch(es)?|sees?|needs?) (it|this))?
  (the |my )?\w{3,12} (won't|don't|never|will never) (use|touch|see|open) (it|this)
names_others: |
  <other_people> | <people_en> | 客人 | 员工 | 店员 | 学员 | 会员 | 住户 | 读者 | 亲戚 | 闺女 | 女儿 | 儿子 | 娃 | [姐妹哥弟] | 师傅 | 们俩 | sons? | daughters? | mum | mom | dad | sister | brother
they_too: |
  [他她]们? | they | them | he | she
in_company: |
  [和跟与、] | 还有 | 加上? | 一起 | 一块 | 之外 | 以外 | 各 | 也
later_on: |
  以后 | 将来 | 之后 | 回头 | later | eventually | at first
not_another_kind: |
  (肯定|当然|绝对|也|并)?不(是|光|只|止){1,2}(就|只有)?(我(自己|一个人)?|自己|各用各的|陌生人|外人)用?的?
  (definitely |certainly )?not (just |only )?(me|myself|strangers|the (general )?public|on their own)
together_though: |
  陌生人 | 不认识 | strangers
once_in: |
  once (a|per|every) \w{3,8} | [每一][年季]度?.{0,2}一[次回]
not_that: |
  不是 | 并非 | 不算 | (it's )?not (a|an|the|so much)
not_so_often: |
  (应该|肯定|也|我们?|他们)?(不是|不会|不算|不太?|不用) | (it's |they're )?not | (i|we|they) (won't|don't|wouldn't) | nobody('s| is| will)
whether_so: |
  没[看做弄买写记读]完
using_it: |
  [点打]开 | 开 | 回来 | 进来 | 要 | 会 | use[sd]? | using | open | hopefully | theyll | they'll | we'd | basis | thing
too_soon: |
  <a_while>(内|上线)?(的话)?(有点|太)(赶|紧|急|短|快)了? | 不用赶<a_while>? | <a_while>来不及 | <a_while>('s| is| would be)? (too|a bit) (tight|soon|short|rushed|quick) | 越快越好
only_a_reason: |
  钱都.{1,6}了 | (就是|只是|纯)?个?(爱好|玩玩)(而已)? | (it's|this is) (only|just) a (hobby|side project|bit of fun) | (we're|we are|i'm|i am) (only |just )?(a |an )?(small |tiny )?(charity|student|non-?profit|volunteers?|pensioner)
  (ideally|preferably) (nothing|zero)
next_to_free: |
  (cheap|little) as \w{3,9} possible | (near|clos)er to (zero|nothing|free) the better | (wouldn't|rather not) (have to |want to )?(pay|spend) (anything|a thing)
under_a_hundred: |
  (不会?|没|超不)(过|到|上)百人?
none_in_china: |
  (nobody|no one|none)( \w{1,8}){1,4} in (mainland )?china
unlike_it: |
  不太?(一样|像|沾边|搭边?|算|是一回事) | 没什么关系 | not (really|quite|exactly) (an?|like) | nothing like
my_own_way: |
  [按照]我?自己(说|讲|写)?的(话|想法|意思)?来 | 哪[个类]都不(沾边|像|是|搭|对) | (by|with|use) my own (words|description|idea|wording)
a_while: |
  (<count>) ?个?(天|周|星期|礼拜|月|days?|weeks?|months?)
abroad_ruled_out: |
  (国外|海外|境外)的?(用户|人)?[就先都]?(不考虑|不用管?|不管|不做|没有|不需要) | (不考虑|不用管|不做|没有)(国外|海外|境外)

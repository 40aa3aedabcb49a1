# Questions, options and headings on cards.
goal.question:
  zh: 你想用它解决什么问题？
  en: What do you want it to do for people?
goal.plain:
  zh: 一句话说，它是做什么的？
  en: In one sentence, what does it do?
domain.question:
  zh: 你的想法最接近哪一类？
  en: Which of these is closest to your idea?
domain.plain:
  zh: 下面有没有哪一类，说的正是你想做的东西？
  en: Is one of these exactly the kind of thing that you mean?
domain.why:
  zh: 我拿不准。正好是其中一类就选它，否则按你自己的话来。
  en: I am not sure. Pick one only if it really fits; otherwise we go by your own words.
domain.other:
  zh: 都不是
  en: Something else
features.question:
  zh: 第一版要有哪些功能？
  en: Which features does the first version need?
features.plain:
  zh: 哪几件事是它一定要能做到的？可以多选。
  en: Which of these must it be able to do? Pick as many as you like.
features.why:
  zh: 推荐的这几项合起来，刚好能用。缺的可以直接打字补上。
  en: The recommended ones together make it usable. Type any that are missing.
features.type:
  zh: 它要能做哪几件事？一行或一句写一件。
  en: What must it be able to do? Write one thing to a line or sentence.
users.question:
  zh: 主要是谁来用？
  en: Who will use it?
users.plain:
  zh: 做好以后，你会把它拿给谁？
  en: Once it is built, who will you hand it to?
scenario.question:
  zh: 他们通常在什么情况下用到它？
  en: In what situation will they use it?
scenario.plain:
  zh: 想象有人正要打开它：那时是下面哪种情况？
  en: Picture someone about to open it. Which of these is going on?
pick.why:
  zh: 这类想法最常见的是这一种。都不对就直接打字。
  en: This is the likeliest for an idea like yours. If none fits, type your own.
readback.question:
  zh: 下面是我的推断，对吗？不对的可以改。
  en: Here is what I have assumed. Is it right? Change anything that is not.
storage.question:
  zh: 需要保存数据吗？
  en: Does it need to save data?
storage.plain:
  zh: 关掉再打开以后，之前的内容还要在吗？
  en: After it is closed and opened again, should earlier things still be there?
multi_user.question:
  zh: 会有多个人共用同一份数据吗？
  en: Will several people share the same data?
multi_user.plain:
  zh: 一个人填的内容，需要让别人看到吗？
  en: Should one person see what another has entered?
login.question:
  zh: 需要登录吗？
  en: Do people need to log in?
login.plain:
  zh: 使用之前，需要先知道对方是谁吗？
  en: Does it need to know who someone is before they use it?
platform.question:
  zh: 它在哪里运行？
  en: Where should it run?
platform.plain:
  zh: 你希望别人从哪里打开它？
  en: Where would you like people to open it?
direct.why:
  zh: 你刚才划掉了我的推断。
  en: You struck out my first guess.
question.plain:
  zh: 点一个最接近的就行，拿不准就选推荐的：{question}
  en: 'Just tap the closest, or the recommended one if you are unsure: {question}'
question.default:
  zh: 先按「{text}」来，可以吗？
  en: Shall we go with “{text}”?

limits.question:
  zh: '{topics}上，有什么限制吗？'
  en: Are there limits on {topics}?
limits.last_topic:
  zh: '{others}和{last}'
  en: '{others} or {last}'
limits.topic.budget:
  zh: 预算
  en: money
limits.topic.deadline:
  zh: 时间
  en: time
limits.topic.scale:
  zh: 人数
  en: number of users
limits.topic.region:
  zh: 地区
  en: region
limits.why:
  zh: 这些只有你知道。没想好就先空着，不会被当成限制。
  en: Only you know these. Anything undecided stays open and is not taken as a limit.
limits.undecided:
  zh: 还没想好
  en: Not decided yet
limits.free:
  zh: 尽量不花钱
  en: As close to free as possible
limits.cheap:
  zh: 每月不超过 100 元
  en: At most US$20 a month
limits.week:
  zh: 一周内上线
  en: Live within a week
limits.month:
  zh: 一个月内上线
  en: Live within a month
limits.hundred:
  zh: 100 人以内使用
  en: Up to 100 users
limits.budget:
  zh: 预算多少？比如每月 50 元
  en: What is the budget? Such as $10 a month
limits.deadline:
  zh: 最晚什么时候要用上？
  en: By when do you need it?
limits.scale:
  zh: 大概多少人用？
  en: About how many people will use it?
limits.region:
  zh: 用户在哪个国家或地区？
  en: Where are its users?

approach.question:
  zh: 了解这些风险以后，你想走哪条路？
  en: With these risks in mind, which way do you want to go?
approach.why:
  zh: 保守方案正好是已经定下的功能，不多也不少。
  en: Conservative is exactly the features agreed so far, no more and no less.
approach.reduced.detail:
  zh: 只做最核心的部分，其余留到以后。
  en: Build only the very core, and leave the rest for later.
approach.conservative.detail:
  zh: 做已经列出的功能，不再增加。
  en: Build the listed features and add nothing.
approach.ambitious.detail:
  zh: 在已有功能之外，再做{added}。
  en: 'Build the listed features, and also: {added}.'
approach.ambitious.chosen:
  zh: 比最初设想的多做一些，具体以第 4 章的功能为准。
  en: Build somewhat more than was first planned, as listed in chapter 4.
approach.reduced.tradeoff:
  zh: 最快能用上，但有些事还得手动做。
  en: Usable soonest, but some things stay manual.
approach.conservative.tradeoff:
  zh: 能完整用起来，工作量也可控。
  en: Complete enough to use, with a workload that stays in hand.
approach.ambitious.tradeoff:
  zh: 更完整，但更可能超时。
  en: More complete, but more likely to run late.
approach.over:
  zh: 第一版最多五项功能，稍后由你来挑。
  en: A first version holds five features at most. You will pick them later.
aside.builds:
  zh: 要做
  en: Builds
aside.leaves:
  zh: 不做
  en: Leaves out
aside.tradeoff:
  zh: 取舍
  en: Trade-off
aside.note:
  zh: 注意
  en: Note
aside.suits:
  zh: 适合
  en: Suits
aside.pros:
  zh: 优点
  en: Pros
aside.cons:
  zh: 缺点
  en: Cons
aside.cost:
  zh: 费用
  en: Cost
aside.outgrow:
  zh: 以后扩展
  en: Growing out of it

earlier.why:
  zh: 这是你之前选的。
  en: It is what you chose before.
architecture.question:
  zh: 用哪种方式来搭建？
  en: How should it be put together?
architecture.cost:
  zh: '{cost}（{date} 的估计）'
  en: '{cost} (estimated {date})'
architecture.frontend.why:
  zh: 它不需要服务器，这样最简单，也最省钱。
  en: It needs no server, so this is the simplest and the cheapest.
architecture.separate.why:
  zh: 规则和数据都在自己的服务器上，不受别家平台的限制。
  en: Rules and data stay on your own server, free of another platform's limits.
architecture.baas.why:
  zh: 后端交给现成的云服务，起步花钱最少。
  en: A ready-made service runs the back end, which costs least at the start.
architecture.none:
  zh: 能用的搭建方式都被你排除了。先把它留给编程助手来定，可以吗？
  en: You have ruled out every way that could work. Shall we leave this to the coding agent?
architecture.open:
  zh: 先不定
  en: Leave it open
stack.question:
  zh: 用这套技术来做，可以吗？
  en: Shall we build it with these?
stack.why:
  zh: 都是常用的选择，编程助手很熟悉。每一项都可以换。
  en: All are common choices that coding agents know well. Any of them can be swapped.

boundary.question:
  zh: 第一版做哪些功能？最多 {most} 项，没选的会列入「本期不做」。
  en: Which features are in the first version? Pick up to {most}; the rest become non-goals.
boundary.few:
  zh: 第一版做哪些功能？没选的会列入「本期不做」。
  en: Which features are in the first version? Those left out become non-goals.
boundary.agreed:
  zh: 第一版就做已经定下的这些功能，其余列入「本期不做」，可以吗？
  en: Is the first version the features agreed so far, with the rest as non-goals?
boundary.room:
  zh: 第一版就做已经定下的这些功能，其余列入「本期不做」，可以吗？最多 {most} 项。
  en: Is the first version the features agreed so far, with the rest as non-goals? It holds up to {most}.
open.delegated:
  zh: "{question}（你交给编程助手来定，按最简单的做法。）"
  en: "{question} (You left this to the coding agent, who should take the simplest way.)"
boundary.one:
  zh: 第一版就做这一项功能吗？
  en: Is this one feature the whole first version?
boundary.why:
  zh: 功能越少，越容易在七天里做完。
  en: The fewer there are, the likelier it is done in seven days.
rules.question:
  zh: 这些规则对吗？每一条都可以修改或划掉。
  en: Are these rules right? Any line can be changed or struck out.
rules.again:
  zh: 新增的部分用这些规则，对吗？
  en: Are these the right rules for what is new?
rules.add:
  zh: 补充一条规则（可不填）
  en: Add a rule of your own (optional)
rules.prompt:
  zh: 它具体怎么用、要显示什么？可以在这里补充。
  en: How exactly is it used, and what should it show? Add it here.
scenarios.question:
  zh: 做到这些，就算做好了吗？
  en: If all of these hold, is it done?
scenarios.again:
  zh: 改动之后，用这些场景来验收，对吗？
  en: After the change, are these the right checks?
scenarios.prompt:
  zh: 你会怎么检查它做好了？写下你会做什么、应该看到什么。
  en: How would you check that it works? Say what you would do and what you should see.
plan.question:
  zh: 最后看一下名字、页面和计划，可以吗？
  en: Last, are the name, screens and plan all right?
plan.again:
  zh: 这些内容要跟着改，可以吗？
  en: These lines have to change too. Is that all right?
finish.question:
  zh: 剩下的都按推荐来，就是下面这些。可以吗？
  en: This is everything that is still recommended. Is it all right?
revisit.question:
  zh: 哪里要改？可以修改或划掉任何一条，也可以直接打字。
  en: What needs changing? Edit or strike out any line, or just type.
resume.question:
  zh: 上次确认的内容都在摘要里。接着往下聊吗？
  en: What you confirmed last time is in the summary. Shall we go on from there?
confirm.resume:
  zh: 继续访谈
  en: Go on
change.question:
  zh: 要这样改吗？
  en: Shall I make this change?
change.decline:
  zh: 保持原样
  en: Leave it as it is
merge.question:
  zh: 硬性约束已经很多了。能合并或划掉几条吗？
  en: There are a lot of hard limits now. Can you merge some, or strike some out?
merge.why:
  zh: 太多时，模型可能顾不全。留下的每一条都会写进文档。
  en: With too many, a model may not heed them all. Every one that you keep goes into the document.
merge.confirm:
  zh: 保留这些
  en: Keep these
confirm.readback:
  zh: 确认无误
  en: That is right
confirm.stack:
  zh: 确认技术栈
  en: Confirm the stack
confirm.rules:
  zh: 确认规则
  en: Confirm the rules
confirm.scenarios:
  zh: 确认场景
  en: Confirm the checks
confirm.plan:
  zh: 确认计划
  en: Confirm the plan
confirm.finish:
  zh: 确认全部
  en: Confirm all
confirm.revisit:
  zh: 确认内容
  en: Confirm
confirm.change:
  zh: 确认修改
  en: Make the change

place.question:
  zh: 「{text}」这句话该怎么记？
  en: How should I record “{text}”?
place.answer:
  zh: 就按我说的记
  en: Keep my own words
place.refusal:
  zh: 不用 {name}
  en: Rule out {name}
place.refusal.detail:
  zh: 以后不会再推荐它
  en: It will not be offered again
place.rule:
  zh: 一条规则
  en: As a rule
place.rule.detail:
  zh: 说的是产品该怎么运作
  en: It says how the product should behave
place.limit:
  zh: 硬性限制
  en: As a hard limit
place.limit.detail:
  zh: 整个项目都必须遵守
  en: The whole project must keep to it
place.feature:
  zh: 一项功能
  en: As a feature
place.feature.detail:
  zh: 产品要多做的一件事
  en: One more thing that the product does
place.nothing:
  zh: 不用记
  en: Leave it out
place.nothing.detail:
  zh: 回到刚才的卡片，在那里选择或修改
  en: Back to the last card, to choose or change a line there

conflict.question:
  zh: 这两条看起来不能同时成立，以哪条为准？
  en: These two do not seem able to hold together. Which one wins?
conflict.keep:
  zh: 保留「{text}」
  en: Keep “{text}”
conflict.stricter:
  zh: 都保留，取更严的
  en: Keep both; the stricter applies
conflict.later:
  zh: 都保留，不一致处以后说的为准
  en: Keep both; where they differ, the later one holds
conflict.sync:
  zh: 都保留，联网后再同步
  en: Keep both; sync when back online
conflict.unsaved:
  zh: 都保留，关闭后清空
  en: Keep both; clear it on closing
conflict.apart:
  zh: 都保留，说的不是一件事
  en: Keep both; they are about different things
conflict.partly:
  zh: 保留功能，去掉这部分
  en: Keep the feature without that part
finding.mend:
  zh: 照这样改
  en: Do that
finding.keep:
  zh: 保持原样
  en: Leave it as it is
finding.facts:
  zh: 这几条和你定下的登录、数据保存或架构对不上，去掉吗？
  en: These lines disagree with what you decided on login, storage or architecture. Remove them?
finding.rejected:
  zh: 这几条还提到你排除的东西，去掉吗？
  en: These lines still mention something that you ruled out. Remove them?
finding.runtime:
  zh: 「{code}」不能运行在「{runtime}」上，这样改可以吗？
  en: “{code}” does not run on “{runtime}”. Shall I change it like this?
finding.goals:
  zh: 产品目标最多三条，去掉多出来的吗？
  en: There can be three goals at most. Remove the rest?
finding.scenario:
  zh: 「{feature}」还没有验收办法。你会怎么检查它？可以直接打字，或者用下面这条。
  en: “{feature}” has no check yet. How would you check it? Type it, or use the line below.
finding.days:
  zh: 七天的计划里有空缺，这样补上可以吗？
  en: The seven-day plan has a gap. Shall I fill it like this?
finding.plan:
  zh: 「{feature}」还没排进计划，这样安排可以吗？
  en: “{feature}” is not in the plan yet. Shall I fit it in like this?

group.risks:
  zh: 风险
  en: Risks
group.non_goals:
  zh: 本期不做
  en: Not in this version
group.gaps:
  zh: 之前没定的
  en: Left open earlier
group.postponed:
  zh: 之前跳过的
  en: Skipped earlier
group.presumed:
  zh: 按你的回答理解的
  en: As I understood your answer
line.passed_over:
  zh: 「{text}」只当作说明，没有记成规则
  en: “{text}” is taken as background, and not recorded as a rule
group.inferred:
  zh: 你说「{text}」，是这个意思吗？
  en: Is this what you meant by “{text}”?
group.restated:
  zh: 你说过的，整理成规则
  en: What you told me, put as rules
group.amended:
  zh: 按你说的改过的规则
  en: Rules changed to agree with you
group.general:
  zh: 通用规则
  en: For the whole product
group.removed:
  zh: 不再需要的
  en: No longer needed
group.was:
  zh: 原来是：{text}
  en: 'Was: {text}'
group.name:
  zh: 概述
  en: Overview
group.pitch:
  zh: 概述
  en: Overview
group.goal:
  zh: 概述
  en: Overview
group.look:
  zh: 概述
  en: Overview
group.role:
  zh: 角色
  en: Roles
group.rule:
  zh: 通用规则
  en: For the whole product
group.screen:
  zh: 页面
  en: Screens
group.relation:
  zh: 数据与接口
  en: Data and interfaces
group.entity:
  zh: 数据与接口
  en: Data and interfaces
group.interface:
  zh: 数据与接口
  en: Data and interfaces
group.day:
  zh: 七天计划
  en: Seven-day plan
group.task:
  zh: 你本人要办的事
  en: What only you can do
group.open:
  zh: 还没定的事
  en: Still open
group.risk:
  zh: 需要留意
  en: Things to watch

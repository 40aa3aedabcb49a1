# What the interviewer says.
opening.1:
  zh: 我们先把想法说清楚。
  en: We will start by pinning down the idea.
opening.2:
  zh: 我们来看风险与方案。
  en: We will look at risks and the way forward next.
opening.3:
  zh: 我们来选技术。
  en: We can choose the technology now.
opening.4:
  zh: 我们来定第一版的内容。
  en: We will now settle what the first version holds.
opening.5:
  zh: 我们完成了。
  en: We are done.
opening.back:
  zh: 我们回到「{stage}」看一下。
  en: We are going back to “{stage}” for a moment.

lead.continue:
  zh: 请接着看下面的问题。
  en: The question below is still open.
lead.goal:
  zh: 还差最关键的一句：它是用来做什么的。
  en: 'The key sentence is still missing: what it is for.'
lead.domain:
  zh: 先对一下方向，免得问偏了。
  en: First a check on the direction, so that I ask the right things.
lead.features:
  zh: 先挑出最要紧的功能。
  en: Pick the features that matter most.
lead.features.type:
  zh: 功能请用你自己的话来写，我会原样记下。
  en: Give the features in your own words, and I will keep them as they are.
lead.users:
  zh: 给谁用，决定了它该有多简单。
  en: Knowing who it is for keeps it simple enough for them.
lead.scenario:
  zh: 知道什么时候用，才知道什么最要紧。
  en: Knowing when it is used shows what matters most.
lead.question:
  zh: 这一点会影响整个产品。
  en: This one shapes the whole product.
lead.readback:
  zh: 有几件事不用逐个问，你看一眼就行。
  en: A few things need only a glance from you.
lead.storage:
  zh: 这决定了要不要数据库。
  en: This decides whether it needs a database.
lead.multi_user:
  zh: 这决定了要不要服务器。
  en: This decides whether it needs a server.
lead.login:
  zh: 登录会多出不少工作，不需要就别加。
  en: Login is a fair amount of work, so add it only if it is needed.
lead.platform:
  zh: 这决定了用什么技术。
  en: This decides which technology fits.
lead.limits:
  zh: 先说说你有哪些限制，后面的建议都会照着来。
  en: Tell me your limits first, and later advice will keep to them.
lead.approach:
  zh: 这是主要的风险，和几条范围不同的路。
  en: Here are the main risks, and some ways forward that differ in scope.
lead.architecture:
  zh: 行不通的方式已经去掉了，拿不准就选推荐的。
  en: What cannot work is left out. If you are unsure, take the recommended one.
lead.stack:
  zh: 这是具体的技术，不懂也没关系，可以直接确认。
  en: These are the actual tools. It is fine to confirm them without knowing them.
lead.boundary:
  zh: 写明不做什么，编程助手才不会自作主张。
  en: Saying what is left out keeps a coding agent from adding it.
lead.decide:
  zh: 这一点猜错的代价最大，所以请你来定。
  en: A wrong guess would cost most here, so this one is yours to decide.
lead.more:
  zh: 这一点也值得你来定。
  en: This one is worth your deciding too.
lead.rules:
  zh: 其余的规则请你过目，具体数字尤其要看。
  en: Please read over the remaining rules, above all the numbers.
lead.scenarios:
  zh: 做完以后，你可以照着这些场景来验收。
  en: Once it is built, you can check it with these scenarios.
lead.plan:
  zh: 这是最后一张卡片，数据和每天的计划折在下面。
  en: This is the last card. The data and the daily plan are folded below.
lead.finish:
  zh: 剩下的推荐都放在这一张卡片里，确认后就生成文档。
  en: All remaining recommendations are on this one card. Confirm it to get the document.
lead.change:
  zh: 确认之后才会改。
  en: Nothing changes until you confirm.
lead.revisit:
  zh: 改动只会重开受它影响的决定。
  en: A change reopens only the decisions that rest on it.
lead.dispute:
  zh: 你刚才说的有两处对不上。
  en: Two things that you just said disagree.
lead.place:
  zh: 这一句我没把握理解对，所以还没记下。
  en: I am not sure that I understood these words, so they are not recorded yet.
lead.finding:
  zh: 有一处需要你来定。
  en: One thing needs your decision.
lead.done:
  zh: 文档已经生成，可以复制给编程助手了。想问或想改，直接告诉我。
  en: Your document is ready to hand to a coding agent. To ask about it or change it, just tell me.
lead.revised:
  zh: 文档已更新到第 {number} 版，改动可以单独复制给编程助手。
  en: The document is now at revision {number}. You can copy just the changes for your coding agent.
lead.unchanged:
  zh: 文档没有变化。想问或想改，直接告诉我。
  en: The document is unchanged. To ask about it or change it, just tell me.

heard.facts:
  zh: 记下了：{text}。
  en: 'Noted: {text}.'
heard.features:
  zh: 功能记下了：{text}。
  en: 'Features noted: {text}.'
heard.limits:
  zh: 已记为硬性约束：{text}。
  en: 'I will keep to this: {text}.'
heard.withdraw:
  zh: 已撤回「{text}」。
  en: “{text}” is withdrawn.
heard.reject.feature:
  zh: 「{text}」本期不做。
  en: “{text}” is out of this version.
heard.reject.option:
  zh: 不会再推荐「{text}」。
  en: I will not suggest “{text}” again.
heard.reject.domain:
  zh: 明白，不按「{text}」来问。
  en: 'Understood: I will not treat it as “{text}”.'
heard.many:
  zh: 你说的 {count} 点都记下了，可以在摘要里核对。
  en: I have noted all {count} points; you can check them in the summary.

remark.domain:
  zh: 听起来属于「{name}」，不对请告诉我。
  en: It sounds like “{name}”; tell me if it is not.
remark.hello:
  zh: 你好！用一句话说说你想做什么吧，比如「给瑜伽馆做个约课的网页」。
  en: Hello! Tell me in one sentence what you want to build, such as “a booking site for my yoga studio”.
remark.off_topic:
  zh: 这个先放一放，我们回到你的想法上。
  en: Let us leave that for now and get back to your idea.
remark.unclear:
  zh: 我没看懂，所以什么都没改。能换个说法吗？
  en: I did not follow that, so nothing has changed. Could you put it another way?
remark.idea_first:
  zh: 请先用一句话说说你想做什么。
  en: First tell me in one sentence what you want to build.
remark.nothing_open:
  zh: 现在没有等你回答的问题。
  en: No question is waiting for you.
remark.chosen:
  zh: 已选「{text}」。
  en: You chose “{text}”.
remark.recommended:
  zh: 那就按推荐来：{text}。
  en: 'Then we will take the recommendation: {text}.'
remark.skipped:
  zh: 先跳过，后面我会给个建议让你确认。
  en: Skipped. Later I will propose an answer for you to confirm.
remark.left_open:
  zh: 好，先空着。
  en: Fine, that stays open.
remark.dismissed:
  zh: 好，保持原样。
  en: Fine, nothing changes.
remark.essential:
  zh: 目标和功能只有你能定，这一步不能省。
  en: Only you can give the goal and the features, so this step cannot be left out.
remark.needs_confirming:
  zh: 这一步需要你确认才能写进文档。想快一点，可以选「按推荐完成」。
  en: This has to be confirmed before it can enter the document. To go faster, choose “Finish as recommended”.
remark.too_many:
  zh: 最多只能选 {most} 项，请再挑一挑。
  en: You can pick {most} at most. Please narrow it down.
remark.more:
  zh: 好，我再多问几个。
  en: All right, I will ask a few more.
remark.no_more:
  zh: 值得问的都问过了。还有要求的话，直接告诉我。
  en: I have no more questions that are worth your time. If there is anything else, just tell me.
remark.guided:
  zh: 已改用引导模式，之后按规则和内置的目录来提问。
  en: We are now in guided mode, which goes by rules and a built-in catalogue.
remark.plainer:
  zh: 我没把握理解对，换个问法。
  en: I am not sure that I understood, so let me ask more plainly.
remark.default:
  zh: 我不想替你猜，请确认一下。
  en: I would rather not guess, so please confirm.
remark.presumed:
  zh: 我理解为「{text}」，稍后会列出来请你过目。
  en: I take that as “{text}”, and will list it later for you to check.
remark.passed_over:
  zh: '{text}没有写进文档。如果这是一条要求，请再告诉我。'
  en: I left {text} out of the document. If that is a requirement, tell me.
remark.tap_it:
  zh: 如果你的意思是「{text}」，请在卡片上点一下。
  en: If you mean “{text}”, please tap it on the card.
remark.own_words:
  zh: 我不想替你猜：你说的是其中一个选项，还是就按你的原话记？
  en: I would rather not guess. Do you mean one of the options, or shall I keep your own words?
remark.only_own_words:
  zh: 我没把握这是在说功能。是的话请点一下；不是的话，说说打开它以后会做什么。
  en: I am not sure that this names a feature. If it does, tap it. If not, tell me what you would do after opening the product.
remark.use_the_card:
  zh: 我没把握理解对，所以什么都没改。请在卡片上选择或确认，也可以告诉我要改哪一条。
  en: I am not sure that I understood, so nothing has changed. Choose or confirm on the card, or tell me which line to change.
remark.reworded:
  zh: 卡片已经改好，确认后生效。
  en: The card is updated, and takes effect when you confirm it.
remark.example_goal:
  zh: 说清给谁用、做什么就行，比如「让学员自己在手机上约课」。
  en: Just say who it is for and what it does, such as “let students book classes on their phones”.
remark.example_features:
  zh: 想想打开它以后会做什么，比如「记一笔支出；按月看合计」。
  en: Think of what you would do after opening it, such as “add an expense; see monthly totals”.

status.survey:
  zh: 正在琢磨你的想法…
  en: Thinking through your idea…
status.questions:
  zh: 正在找最值得问的问题…
  en: Finding the question that matters most…
status.risks:
  zh: 正在评估风险…
  en: Weighing the risks…
status.architecture:
  zh: 正在比较搭建方式…
  en: Comparing ways to build it…
status.stack:
  zh: 正在挑选技术…
  en: Choosing the tools…
status.boundary:
  zh: 正在划定边界…
  en: Drawing the boundary…
status.rules:
  zh: 正在写「{feature}」等功能的规则…
  en: Writing the rules, “{feature}” among them…
status.scenarios:
  zh: 正在写「{feature}」等功能的验收场景…
  en: Writing the checks, “{feature}” among them…
status.plan:
  zh: 正在设计页面、数据和七天计划…
  en: Designing the screens, data and seven-day plan…
status.revise:
  zh: 正在找要改的地方…
  en: Finding what has to change…

refusal.stale:
  zh: 这张卡片已经过时，请回答现在的问题。
  en: That card is no longer open. Please answer the current one.
refusal.stage:
  zh: stage：只能回到已经完成的阶段。
  en: 'stage: you can only go back to a stage that is finished.'
refusal.typed:
  zh: options：这张卡片没有选项，请打字回答。
  en: 'options: this card has none, so type your answer.'
refusal.option:
  zh: options：这张卡片上没有这个选项。
  en: 'options: the card has no such option.'
refusal.count:
  zh: options：至少选 1 项，最多选 {most} 项。
  en: 'options: choose at least 1 and at most {most}.'
refusal.line:
  zh: '{field}：这张卡片上没有这样一条可以修改的内容。'
  en: '{field}: the card has no such line that can be changed.'
refusal.edit:
  zh: edits：每一条都不能为空，最多 {most} 个字。
  en: 'edits: each needs from 1 to {most} characters.'

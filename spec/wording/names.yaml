# What things are called.
labelled:
  zh: '{label}：{text}'
  en: '{label}: {text}'
answered:
  zh: '{label}{text}'
  en: '{label} {text}'
dashed:
  zh: '{name}。{text}'
  en: '{name}. {text}'
cited:
  zh: '{text}（{cite}）'
  en: '{text} ({cite})'
separator:
  zh: ；
  en: '; '
separator.list:
  zh: 、
  en: ', '
restated:
  zh: '{text}（原话：「{words}」）'
  en: '{text} (restated from your words: “{words}”)'
extra.role:
  zh: 不可以：
  en: ' May not: '
extra.risk:
  zh: 对策：
  en: ' Remedy: '
extra.stack:
  zh: 理由：
  en: ' Why: '
extra.day:
  zh: 检查：
  en: ' Check: '
cite.source:
  zh: 来源：{url} ，核对于 {date}
  en: 'source: {url} , checked {date}'
cite.verify:
  zh: 请先核实
  en: please verify this first

stage.1:
  zh: 需求澄清
  en: Your idea
stage.2:
  zh: 风险与方案
  en: Risks and approach
stage.3:
  zh: 技术栈建议
  en: Technology
stage.4:
  zh: MVP 边界
  en: MVP boundary
stage.5:
  zh: 生成文档
  en: Document
stage.1.about:
  zh: 说清给谁用、做什么
  en: Who it is for and what it does
stage.2.about:
  zh: 看清风险，选一条路
  en: See the risks and pick a way forward
stage.3.about:
  zh: 选定用什么来做
  en: Choose what to build it with
stage.4.about:
  zh: 定下功能、规则和计划
  en: Fix the features, rules and plan
stage.5.about:
  zh: 拿到可以交给编程助手的文档
  en: Get a document to hand to a coding agent

label.goal:
  zh: 目标
  en: Goal
label.users:
  zh: 用户
  en: Users
label.scenario:
  zh: 使用场景
  en: Scenario
label.features:
  zh: 核心功能
  en: Core features
label.storage:
  zh: 数据保存
  en: Storage
label.multi_user:
  zh: 多人使用
  en: Several users
label.login:
  zh: 登录
  en: Login
label.platform:
  zh: 运行在
  en: Runs as
label.region:
  zh: 使用地区
  en: Region
label.approach:
  zh: 方案
  en: Approach
label.architecture:
  zh: 架构
  en: Architecture
label.stack:
  zh: 技术栈
  en: Stack
label.constraints:
  zh: 硬性约束
  en: Hard limits
label.requirements:
  zh: 你定的规则
  en: Your rules
label.non_goals:
  zh: 本期不做
  en: Non-goals
label.rejected:
  zh: 已排除
  en: Ruled out
label.budget:
  zh: 预算
  en: Budget
label.deadline:
  zh: 上线时间
  en: Deadline
label.scale:
  zh: 使用人数
  en: Number of users

fact.both:
  zh: "{one}；{other}"
  en: "{one}; {other}"
fact.described:
  zh: "{label}（{words}）"
  en: "{label} ({words})"
fact.storage.yes:
  zh: 需要保存数据，下次打开还在
  en: Data is saved, and is still there next time
fact.storage.no:
  zh: 不需要保存数据
  en: No data needs to be saved
fact.multi_user.yes:
  zh: 多人使用，共享数据
  en: Several people use it and share data
fact.multi_user.no:
  zh: 各用各的，不共享数据
  en: The people who use it do not share data with each other
fact.login.yes:
  zh: 需要登录
  en: People log in
fact.login.no:
  zh: 不需要登录
  en: No login is needed
region.mainland:
  zh: 中国大陆
  en: Mainland China
region.overseas:
  zh: 中国大陆以外
  en: Outside mainland China
region.both:
  zh: 中国大陆和海外
  en: Mainland China and elsewhere
approach.reduced:
  zh: 降级方案
  en: Reduced
approach.conservative:
  zh: 保守方案
  en: Conservative
approach.ambitious:
  zh: 激进方案
  en: Ambitious
architecture.frontend:
  zh: 纯前端
  en: Front end only
architecture.separate:
  zh: 前后端分离
  en: Separate front and back ends
architecture.baas:
  zh: 前端 + BaaS
  en: Front end + BaaS
stack.frontend:
  zh: 框架
  en: Framework
stack.backend:
  zh: 后端
  en: Back end
stack.database:
  zh: 数据库
  en: Database
stack.runtime:
  zh: 运行环境
  en: Runtime
stack.hosting:
  zh: 部署
  en: Hosting
stack.ai:
  zh: AI 模型
  en: AI model

kind.name:
  zh: 项目代号
  en: Code name
kind.pitch:
  zh: 一句话介绍
  en: Pitch
kind.goal:
  zh: 产品目标
  en: Goal
kind.role:
  zh: 角色
  en: Role
kind.rule:
  zh: 规则
  en: Rule
kind.screen:
  zh: 页面
  en: Screen
kind.look:
  zh: 外观
  en: Look
kind.risk:
  zh: 风险
  en: Risk
kind.relation:
  zh: 数据关系
  en: Relation
kind.entity:
  zh: 数据
  en: Data
kind.interface:
  zh: 接口
  en: Interface
kind.task:
  zh: 你本人要办的事
  en: Owner's task
kind.open:
  zh: 还没定的事
  en: Still open

change.feature:
  zh: 功能：{text}
  en: 'Feature: {text}'
change.merge:
  zh: 把「{old}」并入「{text}」
  en: Merge “{old}” into “{text}”
change.rename:
  zh: 把「{old}」改名为「{text}」
  en: Rename “{old}” to “{text}”
merged.rule:
  zh: 这项功能也包括：{text}。
  en: 'This feature also covers: {text}.'
change.exclude:
  zh: 本期不做：{text}
  en: 'Not in this version: {text}'
change.readmit:
  zh: 不再排除：{text}
  en: 'No longer ruled out: {text}'
change.reject:
  zh: 不要：{text}
  en: 'Rule out: {text}'
change.constrain:
  zh: 硬性约束：{text}
  en: 'Hard limit: {text}'
change.withdraw:
  zh: 撤回约束：{text}
  en: 'Withdraw the limit: {text}'
change.note:
  zh: 规则：{text}
  en: 'Rule: {text}'
change.unset:
  zh: 改为未定：{text}
  en: 'Leave open: {text}'
change.remove:
  zh: 去掉：{text}
  en: 'Remove: {text}'

action.enough:
  zh: 信息已足够
  en: That is enough
action.more:
  zh: 再多问几个
  en: Ask me more
action.finish:
  zh: 按推荐完成
  en: Finish as recommended
action.hint:
  zh: 给点提示
  en: Give me a hint
action.guided:
  zh: 改用引导模式
  en: Go on in guided mode
action.back:
  zh: 回到「{stage}」
  en: Back to “{stage}”
echo.struck:
  zh: 划掉：{text}
  en: 'Struck out: {text}'
echo.edited:
  zh: 改为：{text}
  en: 'Changed to: {text}'
echo.added:
  zh: 补充：{text}
  en: 'Added: {text}'

# What a part of a compound answer means on any card.
rest_stands: |
  (其[他余它]|别|剩下|剩余|下面|上面|后面|前面)的?(几[条项个]|地方|部分|内容)?[我都全也就先]{0,3}(不用?[动变改换]|别[动改]|照旧|保持(不变|原样)?|保留|没有?(啥|什么)?(意见|问题|毛病)|按(你|推荐)(说)?的?来?|听你的|随便|随你|你(来?定|看着办)|确认|同意|ok)了?
  (leave|keep) (the rest|the others|everything else)( (alone|as (it )?is|as they are|the same))? | (the )?(rest|others|everything else)( (is|are))? (as (it )?is|as they are|unchanged|the same|up to you|lovely|great|spot on)
  (otherwise|(other than|apart from) that),? (all good|good to go|happy|no complaints|spot on|great) | (and )?(then )?we're (good|done|set)( to go)?

<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Attaching</name>
    <message>
        <source>Click to span the shape from %1 to %2</source>
        <translation>单击使判定框从 %1 连到 %2</translation>
    </message>
    <message>
        <source>Click to attach the selection to %1</source>
        <translation>单击将所选内容绑定到 %1</translation>
    </message>
    <message>
        <source>Click to add a hurt shape on %1</source>
        <translation>单击在 %1 上添加受击框</translation>
    </message>
    <message>
        <source>Click to add a hit shape on %1</source>
        <translation>单击在 %1 上添加攻击框</translation>
    </message>
    <message>
        <source>Attach to Bone</source>
        <translation>绑定到骨骼</translation>
    </message>
</context>
<context>
    <name>Core</name>
    <message>
        <source>&apos;,&apos; or &apos;]&apos;</source>
        <translation>&apos;,&apos; 或 &apos;]&apos;</translation>
    </message>
    <message>
        <source>&apos;,&apos; or &apos;}&apos;</source>
        <translation>&apos;,&apos; 或 &apos;}&apos;</translation>
    </message>
    <message>
        <source>&apos;=&apos; assigns; write &apos;==&apos; to compare</source>
        <translation>“=”是赋值；比较请写“==”</translation>
    </message>
    <message>
        <source>&apos;time&apos; {0} is frame {1} at {2} fps, but &apos;frame&apos; is {3}; &apos;frame&apos; wins</source>
        <translation>time 为 {0}，按每秒 {2} 帧是第 {1} 帧，但 frame 为 {3}；以 frame 为准</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; can be hit, but does not react; add a transition on &quot;hit&quot;</source>
        <translation>“{0}”会被命中，却没有受击反应；请添加由 hit 触发的跳转</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; can be read, but not assigned</source>
        <translation>“{0}”只能读取，不能赋值</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; cannot be read here, since its own value may depend on this one</source>
        <translation>这里不能读取“{0}”，因为它的值可能依赖于此处的值</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; could be &apos;{1}&apos; or &apos;{2}&apos;; write it in the same case as one</source>
        <translation>“{0}”可能是“{1}”或“{2}”；请让大小写与其中一个一致</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; could be {1} or -{1}; write it with no brackets</source>
        <translation>“{0}”可能是 {1} 或 -{1}；请不要带括号</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; could be {1} or {2}; choose the decimal mark, or write it another way</source>
        <translation>“{0}”可能是 {1} 或 {2}；请选择小数点符号，或换一种写法</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; could be {1} or {2}; write it with no percent sign</source>
        <translation>“{0}”可能是 {1} 或 {2}；请不要带百分号</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; divided by zero on tick {1}, which gave 0</source>
        <translation>“{0}”在第 {1} 逻辑帧除以了零，结果为 0</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; has an &quot;entry&quot;, but no state has it as &quot;parent&quot;</source>
        <translation>“{0}”设有入口（entry），但没有状态以它为所属组（parent）</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; has no parts to read with a dot</source>
        <translation>“{0}”没有可用点号读取的成员</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is a formula or its error, not a value; save the computed values</source>
        <translation>“{0}”是公式或公式错误，不是数值；请保存计算后的值</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is a group, and only a leaf may have &quot;{1}&quot;</source>
        <translation>“{0}”是状态组，只有叶状态才能设置“{1}”</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is a group, and the current state is always a leaf</source>
        <translation>“{0}”是状态组，而当前状态总是叶状态</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is beyond the largest number, {1}</source>
        <translation>“{0}”超过了最大值 {1}</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is kept, though the source no longer has its animation</source>
        <translation>源文件中已没有“{0}”的动画，该技能仍然保留</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is larger than the limit of {1} MiB</source>
        <translation>“{0}”超过了 {1} MiB 的上限</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is neither a direction nor in the &quot;inputs&quot; of &apos;{1}&apos;</source>
        <translation>“{0}”不是方向，也不在“{1}”的输入（inputs）中</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is neither a number nor an expression: {1}</source>
        <translation>“{0}”既不是数字也不是表达式：{1}</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is part of the project itself; choose another file</source>
        <translation>“{0}”是项目本身的文件；请另选一个</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is {1} by {2} pixels, which is more than the limit of {3} pixels</source>
        <translation>“{0}”为 {1}×{2} 像素，超过了 {3} 像素的上限</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is {1}, but this is {2}</source>
        <translation>“{0}”是{1}，但这里是{2}</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is {1}, but {2} is needed here</source>
        <translation>“{0}”是{1}，但这里需要{2}</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; must be at least {1}, not {2}</source>
        <translation>“{0}”至少为 {1}，而不是 {2}</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; must be from {1} to {2}, not {3}</source>
        <translation>“{0}”必须在 {1} 到 {2} 之间，而不是 {3}</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; must be one of {1}, not &apos;{2}&apos;</source>
        <translation>“{0}”必须是 {1} 之一，而不是“{2}”</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; must be {1}, not {2}</source>
        <translation>“{0}”必须是{1}，而不是{2}</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; needs the character&apos;s &quot;axes&quot; to give &quot;{1}&quot;</source>
        <translation>“{0}”需要角色的摇杆轴（axes）设置“{1}”</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; no longer loops</source>
        <translation>“{0}”不再循环</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; now loops</source>
        <translation>“{0}”改为循环</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; now uses the file &apos;{1}&apos;</source>
        <translation>“{0}”改用文件“{1}”</translation>
    </message>
    <message>
        <source>&apos;{0}&apos;: new sprites: {1}</source>
        <translation>“{0}”：新增 {1} 个精灵</translation>
    </message>
    <message>
        <source>&apos;{0}&apos;: sprites removed: {1}</source>
        <translation>“{0}”：移除 {1} 个精灵</translation>
    </message>
    <message>
        <source>&apos;{0}&apos;: sprites with a new image: {1}</source>
        <translation>“{0}”：{1} 个精灵换了图片</translation>
    </message>
    <message>
        <source>&apos;{0}&apos;: the animation &apos;{1}&apos; is now called &apos;{2}&apos; in the source</source>
        <translation>“{0}”：动画“{1}”在源文件中已改名为“{2}”</translation>
    </message>
    <message>
        <source>&apos;{0}&apos;: the length goes from {1} to {2} frames</source>
        <translation>“{0}”：长度由 {1} 帧变为 {2} 帧</translation>
    </message>
    <message>
        <source>&apos;{0}&apos;: the pictures moved, and what you placed stays on its frames: {1}</source>
        <translation>“{0}”：图片所在的帧变了，你放置的 {1} 项仍留在原来的帧上</translation>
    </message>
    <message>
        <source>&apos;{0}&apos;: your timing is kept, where the source changed it too</source>
        <translation>“{0}”：源文件也改了节奏，已保留你调整的节奏</translation>
    </message>
    <message>
        <source>&apos;{1}&apos; has no &apos;{0}&apos; in its &quot;inputs&quot;</source>
        <translation>“{1}”的输入（inputs）中没有“{0}”</translation>
    </message>
    <message>
        <source>&apos;{1}&apos; has no state &apos;{0}&apos;</source>
        <translation>“{1}”没有状态“{0}”</translation>
    </message>
    <message>
        <source>&apos;{1}&apos; has no variable &apos;{0}&apos;</source>
        <translation>“{1}”没有变量“{0}”</translation>
    </message>
    <message>
        <source>&apos;{1}&apos; never plays &apos;{0}&apos;; add it to that character&apos;s &quot;skills&quot;</source>
        <translation>“{1}”从不播放“{0}”；请把它加入该角色的额外技能（skills）</translation>
    </message>
    <message>
        <source>&apos;{1}&apos; of &apos;{0}&apos; has a value for a higher level, but none for level 1</source>
        <translation>“{0}”的“{1}”有更高等级的值，却没有 1 级的值</translation>
    </message>
    <message>
        <source>A clip or keyframe as it was last imported.</source>
        <translation>片段或关键帧上次导入时的样子。</translation>
    </message>
    <message>
        <source>A fight that can be repeated: who is in it, the seed, and the inputs.</source>
        <translation>一场可重现的战斗：参战单位、随机种子和输入。</translation>
    </message>
    <message>
        <source>A kind of unit: its variables, and its graph of states and transitions.</source>
        <translation>一类单位：它的变量，以及由状态和跳转组成的状态机。</translation>
    </message>
    <message>
        <source>A ledge to land on from above, `[x, y, width]`.</source>
        <translation>可从上方落脚的平台 `[x, y, 宽]`。</translation>
    </message>
    <message>
        <source>A note in the graph.</source>
        <translation>状态机图中的一条备注。</translation>
    </message>
    <message>
        <source>A recording that Sound tracks and hits play.</source>
        <translation>供音效轨道和命中播放的音频。</translation>
    </message>
    <message>
        <source>A rectangle, `[x, y, width, height]`.</source>
        <translation>矩形 `[x, y, 宽, 高]`。</translation>
    </message>
    <message>
        <source>A rectangle.</source>
        <translation>一个矩形。</translation>
    </message>
    <message>
        <source>A row of keyframes or clips of one type.</source>
        <translation>一行同类型的关键帧或片段。</translation>
    </message>
    <message>
        <source>A sequence of directions and buttons that sends an event.</source>
        <translation>由方向和按键组成的序列，完成后发送一个事件。</translation>
    </message>
    <message>
        <source>A shape that may change inside its clip.</source>
        <translation>可以在片段内变化的形状。</translation>
    </message>
    <message>
        <source>A short animation that Effect tracks, hits and projectiles show. With no sprites it is only a name for the game.</source>
        <translation>供特效轨道、命中和飞行道具显示的短动画。没有精灵时，它只是交给游戏的一个名称。</translation>
    </message>
    <message>
        <source>A skill as it was last imported.</source>
        <translation>技能上次导入时的样子。</translation>
    </message>
    <message>
        <source>A skill that a state may start.</source>
        <translation>状态可能播放的一个技能。</translation>
    </message>
    <message>
        <source>A sprite as it was last imported.</source>
        <translation>精灵上次导入时的样子。</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>加值</translation>
    </message>
    <message>
        <source>Add status</source>
        <translation>添加 Buff</translation>
    </message>
    <message>
        <source>Adds a stack of the status.</source>
        <translation>添加一层该 Buff。</translation>
    </message>
    <message>
        <source>Affects</source>
        <translation>作用对象</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>瞄准点</translation>
    </message>
    <message>
        <source>Aim ahead</source>
        <translation>瞄准前方</translation>
    </message>
    <message>
        <source>Aiming</source>
        <translation>瞄准方式</translation>
    </message>
    <message>
        <source>An image and the sprites on it.</source>
        <translation>一张图片及其上的精灵。</translation>
    </message>
    <message>
        <source>An offset, `[x, y]`. y grows downward.</source>
        <translation>偏移量 `[x, y]`。y 向下为正。</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>锚点</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>动画</translation>
    </message>
    <message>
        <source>Any JSON of your own. It is saved and exported as it is.</source>
        <translation>任意自定义 JSON，保存和导出时原样保留。</translation>
    </message>
    <message>
        <source>Anything that a unit plays on a timeline, from an attack to standing still.</source>
        <translation>单位在时间轴上播放的任何内容，从攻击到待机。</translation>
    </message>
    <message>
        <source>Arc</source>
        <translation>抛物线高度</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>场地</translation>
    </message>
    <message>
        <source>At</source>
        <translation>所在帧</translation>
    </message>
    <message>
        <source>Attach</source>
        <translation>抓取</translation>
    </message>
    <message>
        <source>Attached</source>
        <translation>跟随</translation>
    </message>
    <message>
        <source>Attacker does</source>
        <translation>攻击方执行</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>摇杆轴</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>基础技能</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>身体</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Boxes that are solid on all sides.</source>
        <translation>四面都不可穿过的矩形。</translation>
    </message>
    <message>
        <source>Buffer</source>
        <translation>预输入</translation>
    </message>
    <message>
        <source>Buttons to hold down until they are released.</source>
        <translation>要按住的按键，直到松开为止。</translation>
    </message>
    <message>
        <source>By</source>
        <translation>攻击方</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>镜头</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>单元格</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Chip</source>
        <translation>削血</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>圆形</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>片段</translation>
    </message>
    <message>
        <source>Collapsed</source>
        <translation>折叠</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Combo scaling</source>
        <translation>连击伤害修正</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>搓招指令</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>搓招指令</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>注释</translation>
    </message>
    <message>
        <source>Comments</source>
        <translation>注释</translation>
    </message>
    <message>
        <source>Constants</source>
        <translation>常量</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>按键绑定</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>按键绑定</translation>
    </message>
    <message>
        <source>Cooldown</source>
        <translation>冷却</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>消耗</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>伤害</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Dead zone</source>
        <translation>死区</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>Do</source>
        <translation>执行</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>向下</translation>
    </message>
    <message>
        <source>Down at end</source>
        <translation>末帧向下</translation>
    </message>
    <message>
        <source>Drawn upside down.</source>
        <translation>上下翻转后绘制。</translation>
    </message>
    <message>
        <source>Drawn with left and right swapped.</source>
        <translation>左右翻转后绘制。</translation>
    </message>
    <message>
        <source>Draws a group as one node.</source>
        <translation>把状态组画成一个节点。</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>持续时间</translation>
    </message>
    <message>
        <source>Each period</source>
        <translation>每周期执行</translation>
    </message>
    <message>
        <source>Ease</source>
        <translation>缓动</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>特效</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>特效</translation>
    </message>
    <message>
        <source>End</source>
        <translation>结束帧</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>入口</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>帧事件</translation>
    </message>
    <message>
        <source>EventDeclaration</source>
        <translation>事件声明</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Expectation</source>
        <translation>预期</translation>
    </message>
    <message>
        <source>Expectations</source>
        <translation>预期</translation>
    </message>
    <message>
        <source>Extends</source>
        <translation>继承</translation>
    </message>
    <message>
        <source>Extra skills</source>
        <translation>额外技能</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Find hits</source>
        <translation>检测命中</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Flash</source>
        <translation>闪屏</translation>
    </message>
    <message>
        <source>Flinch</source>
        <translation>触发受击</translation>
    </message>
    <message>
        <source>Flip X</source>
        <translation>水平翻转</translation>
    </message>
    <message>
        <source>Flip Y</source>
        <translation>垂直翻转</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>向前</translation>
    </message>
    <message>
        <source>Forward at end</source>
        <translation>末帧向前</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation>帧率</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>帧数</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>摩擦力</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>GraphLayout</source>
        <translation>状态机布局</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>所属组</translation>
    </message>
    <message>
        <source>Guard height</source>
        <translation>格挡段位</translation>
    </message>
    <message>
        <source>Guard push</source>
        <translation>格挡击退</translation>
    </message>
    <message>
        <source>Guard stun</source>
        <translation>格挡硬直</translation>
    </message>
    <message>
        <source>Handler</source>
        <translation>触发器</translation>
    </message>
    <message>
        <source>Handlers</source>
        <translation>触发器</translation>
    </message>
    <message>
        <source>Heal</source>
        <translation>治疗</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>命中</translation>
    </message>
    <message>
        <source>Hit again every</source>
        <translation>多段间隔</translation>
    </message>
    <message>
        <source>Hit effect</source>
        <translation>命中特效</translation>
    </message>
    <message>
        <source>Hit presets</source>
        <translation>命中预设</translation>
    </message>
    <message>
        <source>Hit sound</source>
        <translation>命中音效</translation>
    </message>
    <message>
        <source>Hit-stop</source>
        <translation>顿帧</translation>
    </message>
    <message>
        <source>HitBox</source>
        <translation>攻击框</translation>
    </message>
    <message>
        <source>HitPreset</source>
        <translation>命中预设</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>停留</translation>
    </message>
    <message>
        <source>Homing</source>
        <translation>追踪</translation>
    </message>
    <message>
        <source>How a character&apos;s graph is drawn.</source>
        <translation>角色状态机图的画法。</translation>
    </message>
    <message>
        <source>How long each sprite shows.</source>
        <translation>每个精灵显示多久。</translation>
    </message>
    <message>
        <source>How one state is drawn in the graph.</source>
        <translation>一个状态在状态机图中的画法。</translation>
    </message>
    <message>
        <source>How the graph is drawn.</source>
        <translation>状态机图的画法。</translation>
    </message>
    <message>
        <source>HurtBox</source>
        <translation>受击框</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>ImportSettings</source>
        <translation>导入设置</translation>
    </message>
    <message>
        <source>ImportedItem</source>
        <translation>已导入的条目</translation>
    </message>
    <message>
        <source>ImportedSkill</source>
        <translation>已导入的技能</translation>
    </message>
    <message>
        <source>ImportedSprite</source>
        <translation>已导入的精灵</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Interpolate</source>
        <translation>插值</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>Join rows</source>
        <translation>合并各行</translation>
    </message>
    <message>
        <source>Juggle budget</source>
        <translation>浮空值上限</translation>
    </message>
    <message>
        <source>Juggle cost</source>
        <translation>浮空消耗</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>KeyedShape</source>
        <translation>可变形状</translation>
    </message>
    <message>
        <source>Keyframes</source>
        <translation>关键帧</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>关键帧</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Lands when</source>
        <translation>命中条件</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>击飞</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>布局</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>等级</translation>
    </message>
    <message>
        <source>Lifetime</source>
        <translation>存在时间</translation>
    </message>
    <message>
        <source>Living units whose bodies overlap push each other apart.</source>
        <translation>身体重叠的存活单位会互相推开。</translation>
    </message>
    <message>
        <source>Lock aim</source>
        <translation>锁定瞄准</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>锁定</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>Meta</source>
        <translation>自定义数据</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Modifier</source>
        <translation>属性修正</translation>
    </message>
    <message>
        <source>Modifiers</source>
        <translation>属性修正</translation>
    </message>
    <message>
        <source>Most stacks</source>
        <translation>最大层数</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>位移</translation>
    </message>
    <message>
        <source>Moves the picture, not the unit.</source>
        <translation>只移动图片，不移动单位。</translation>
    </message>
    <message>
        <source>Moves the unit: a jump, a dash, a lunge.</source>
        <translation>移动单位：跳跃、冲刺、突进。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>New sheet &apos;{0}&apos;; sprites: {1}</source>
        <translation>新图集“{0}”，{1} 个精灵</translation>
    </message>
    <message>
        <source>New skill &apos;{0}&apos;; frames: {1}</source>
        <translation>新技能“{0}”，{1} 帧</translation>
    </message>
    <message>
        <source>New sound &apos;{0}&apos;</source>
        <translation>新音效“{0}”</translation>
    </message>
    <message>
        <source>NodeLayout</source>
        <translation>节点布局</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Notes for the team.</source>
        <translation>留给团队的备注。</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>对应</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>OffsetKey</source>
        <translation>偏移关键帧</translation>
    </message>
    <message>
        <source>On</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>On enter</source>
        <translation>进入时</translation>
    </message>
    <message>
        <source>On exit</source>
        <translation>退出时</translation>
    </message>
    <message>
        <source>On refresh</source>
        <translation>刷新时</translation>
    </message>
    <message>
        <source>On release</source>
        <translation>松开时</translation>
    </message>
    <message>
        <source>On update</source>
        <translation>更新时</translation>
    </message>
    <message>
        <source>One instance of a character in a scenario.</source>
        <translation>场景中某个角色的一个实例。</translation>
    </message>
    <message>
        <source>One of the project&apos;s constants.</source>
        <translation>项目中的一个常量。</translation>
    </message>
    <message>
        <source>One picture on a sheet, drawn facing right.</source>
        <translation>图集上的一张图，按面向右绘制。</translation>
    </message>
    <message>
        <source>Only</source>
        <translation>仅限</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>原点</translation>
    </message>
    <message>
        <source>Payload</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>Pierce</source>
        <translation>穿透</translation>
    </message>
    <message>
        <source>Pivot</source>
        <translation>轴心</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>平台</translation>
    </message>
    <message>
        <source>Platforms</source>
        <translation>平台</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>PlayChoice</source>
        <translation>技能选项</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Plays a sound.</source>
        <translation>播放一个音效。</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Press</source>
        <translation>按下</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>优先级</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Projectile</source>
        <translation>飞行道具</translation>
    </message>
    <message>
        <source>Push</source>
        <translation>击退</translation>
    </message>
    <message>
        <source>Push bodies</source>
        <translation>身体推挤</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>射程</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>最远距离</translation>
    </message>
    <message>
        <source>Reaction</source>
        <translation>受击反应</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>Redirect</source>
        <translation>重定向</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>松开</translation>
    </message>
    <message>
        <source>Remove status</source>
        <translation>移除 Buff</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>Rest sprite</source>
        <translation>默认精灵</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新进入</translation>
    </message>
    <message>
        <source>Rotated</source>
        <translation>已旋转</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>倍率</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>脚本</translation>
    </message>
    <message>
        <source>ScriptedHit</source>
        <translation>脚本命中</translation>
    </message>
    <message>
        <source>Sealed</source>
        <translation>封闭</translation>
    </message>
    <message>
        <source>Sector</source>
        <translation>扇形</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>发送</translation>
    </message>
    <message>
        <source>Sends the event to the unit itself.</source>
        <translation>向单位自己发送该事件。</translation>
    </message>
    <message>
        <source>Sequence</source>
        <translation>序列</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>设置变量</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Shake</source>
        <translation>震屏</translation>
    </message>
    <message>
        <source>Shakes or flashes the view, fading over the length of the clip.</source>
        <translation>震屏或闪屏，在片段持续期间逐渐减弱。</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>ShapeKey</source>
        <translation>形状关键帧</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>图集</translation>
    </message>
    <message>
        <source>SheetSource</source>
        <translation>图集来源</translation>
    </message>
    <message>
        <source>Sheets</source>
        <translation>图集</translation>
    </message>
    <message>
        <source>Shows an effect for the length of the clip.</source>
        <translation>在片段持续期间显示一个特效。</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>技能</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>技能</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>Slices</source>
        <translation>切片</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>音效</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>音效</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Spawn</source>
        <translation>召唤</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>张角</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>精灵</translation>
    </message>
    <message>
        <source>Sprites</source>
        <translation>精灵</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起始帧</translation>
    </message>
    <message>
        <source>Start again after the last sprite.</source>
        <translation>播完最后一个精灵后从头开始。</translation>
    </message>
    <message>
        <source>Start skill</source>
        <translation>初始技能</translation>
    </message>
    <message>
        <source>Start state</source>
        <translation>初始状态</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>States</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Buff</translation>
    </message>
    <message>
        <source>Statuses</source>
        <translation>Buff</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Strike</source>
        <translation>锁定打击</translation>
    </message>
    <message>
        <source>Stun</source>
        <translation>硬直</translation>
    </message>
    <message>
        <source>Switch to</source>
        <translation>切换到</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>阵营</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>That</source>
        <translation>应满足</translation>
    </message>
    <message>
        <source>The attacker, if there is one.</source>
        <translation>攻击方，可以没有。</translation>
    </message>
    <message>
        <source>The event &apos;{0}&apos; is declared, so that it can carry a text</source>
        <translation>已声明事件“{0}”，以便它携带文本</translation>
    </message>
    <message>
        <source>The game&apos;s own event types.</source>
        <translation>游戏自己的事件类型。</translation>
    </message>
    <message>
        <source>The picture to show.</source>
        <translation>要显示的图。</translation>
    </message>
    <message>
        <source>The state to enter instead.</source>
        <translation>改为进入的状态。</translation>
    </message>
    <message>
        <source>The state to switch to.</source>
        <translation>要切换到的状态。</translation>
    </message>
    <message>
        <source>The width and height of a grid&apos;s cells.</source>
        <translation>网格单元格的宽和高。</translation>
    </message>
    <message>
        <source>Throws the victim into the air.</source>
        <translation>把受击方打到空中。</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>逻辑帧</translation>
    </message>
    <message>
        <source>To</source>
        <translation>跳转到</translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation>最大速度</translation>
    </message>
    <message>
        <source>Toward</source>
        <translation>朝向</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>轨道</translation>
    </message>
    <message>
        <source>Tracks</source>
        <translation>轨道</translation>
    </message>
    <message>
        <source>Transition</source>
        <translation>跳转</translation>
    </message>
    <message>
        <source>Transitions</source>
        <translation>跳转</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Unblockable</source>
        <translation>不可格挡</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>向上</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Victim does</source>
        <translation>受击方执行</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>音量</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>What must be true of one unit once a tick has run.</source>
        <translation>某一逻辑帧运行之后，某个单位必须满足的条件。</translation>
    </message>
    <message>
        <source>What one key does in the preview.</source>
        <translation>一个按键在预览中的作用。</translation>
    </message>
    <message>
        <source>When</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>Where the units move.</source>
        <translation>单位活动的地方。</translation>
    </message>
    <message>
        <source>Where units move. The default is an endless floor.</source>
        <translation>单位活动的地方。默认是无限延伸的地面。</translation>
    </message>
    <message>
        <source>Whether a side arena has ground at y = 0.</source>
        <translation>横版场地在 y = 0 处是否有地面。</translation>
    </message>
    <message>
        <source>While</source>
        <translation>重复条件</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>窗口</translation>
    </message>
    <message>
        <source>Within</source>
        <translation>时限</translation>
    </message>
    <message>
        <source>X</source>
        <translation>X</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>&quot;victim_do&quot; cannot use the victim&apos;s target, owner or skills; send(EVENT), and give the victim a handler</source>
        <translation>victim_do 不能使用受击方的目标、召唤者或技能；请用 send(事件)，并给受击方添加触发器</translation>
    </message>
    <message>
        <source>&quot;{0}&quot; does nothing without &quot;{1}&quot;</source>
        <translation>没有“{1}”时，“{0}”不起作用</translation>
    </message>
    <message>
        <source>`end` event</source>
        <translation>`end` 事件</translation>
    </message>
    <message>
        <source>`{0}` arrives in 1 frame</source>
        <translation>`{0}` 还有 1 帧触发</translation>
    </message>
    <message>
        <source>`{0}` arrives in {1} frames</source>
        <translation>`{0}` 还有 {1} 帧触发</translation>
    </message>
    <message>
        <source>`{0}` clip begins</source>
        <translation>`{0}` 片段开始</translation>
    </message>
    <message>
        <source>`{0}` clip ends</source>
        <translation>`{0}` 片段结束</translation>
    </message>
    <message>
        <source>`{0}` closed 1 frame ago</source>
        <translation>`{0}` 已在 1 帧前关闭</translation>
    </message>
    <message>
        <source>`{0}` closed {1} frames ago</source>
        <translation>`{0}` 已在 {1} 帧前关闭</translation>
    </message>
    <message>
        <source>`{0}` ends in 1 frame</source>
        <translation>`{0}` 还有 1 帧结束</translation>
    </message>
    <message>
        <source>`{0}` ends in {1} frames</source>
        <translation>`{0}` 还有 {1} 帧结束</translation>
    </message>
    <message>
        <source>`{0}` expired unused</source>
        <translation>`{0}` 未生效，已过期</translation>
    </message>
    <message>
        <source>`{0}` finishes</source>
        <translation>`{0}` 播完</translation>
    </message>
    <message>
        <source>`{0}` has no window `{1}`</source>
        <translation>`{0}` 没有窗口 `{1}`</translation>
    </message>
    <message>
        <source>`{0}` is cooling down for {1} more</source>
        <translation>`{0}` 还需冷却 {1} 帧</translation>
    </message>
    <message>
        <source>`{0}` is false</source>
        <translation>`{0}` 不成立</translation>
    </message>
    <message>
        <source>`{0}` is interrupted</source>
        <translation>`{0}` 被打断</translation>
    </message>
    <message>
        <source>`{0}` is open</source>
        <translation>`{0}` 已打开</translation>
    </message>
    <message>
        <source>`{0}` is {1}</source>
        <translation>`{0}` 为 {1}</translation>
    </message>
    <message>
        <source>`{0}` is {1}, was {2}</source>
        <translation>`{0}`：现在 {1}，原先 {2}</translation>
    </message>
    <message>
        <source>`{0}` opens in 1 frame</source>
        <translation>`{0}` 还有 1 帧打开</translation>
    </message>
    <message>
        <source>`{0}` opens in {1} frames</source>
        <translation>`{0}` 还有 {1} 帧打开</translation>
    </message>
    <message>
        <source>`{0}` refreshed</source>
        <translation>`{0}` 刷新</translation>
    </message>
    <message>
        <source>`{0}` repeats</source>
        <translation>`{0}` 重复</translation>
    </message>
    <message>
        <source>`{0}` starts</source>
        <translation>`{0}` 开始</translation>
    </message>
    <message>
        <source>`{0}` turning true</source>
        <translation>`{0}` 变为真</translation>
    </message>
    <message>
        <source>`{0}` unused, and sent again</source>
        <translation>`{0}` 未生效，又被再次发送</translation>
    </message>
    <message>
        <source>`{0}` within {1} frames</source>
        <translation>{1} 帧内输入 `{0}`</translation>
    </message>
    <message>
        <source>`{0}` {1}</source>
        <translation>`{0}` {1}</translation>
    </message>
    <message>
        <source>`{0}` → `{1}`</source>
        <translation>`{0}` → `{1}`</translation>
    </message>
    <message>
        <source>a bare timeline holds one skill and nothing else; import into a project</source>
        <translation>单独的时间轴文件只能容纳一个技能；请导入到项目中</translation>
    </message>
    <message>
        <source>a cell must be from 1x1 to the image&apos;s {0}x{1} pixels</source>
        <translation>单元格大小必须在 1x1 到图片的 {0}x{1} 像素之间</translation>
    </message>
    <message>
        <source>a chain of &quot;{0}&quot; may be at most {1} long</source>
        <translation>“{0}”的链条最长为 {1} 层</translation>
    </message>
    <message>
        <source>a change of `{0}`</source>
        <translation>`{0}` 改变</translation>
    </message>
    <message>
        <source>a command may have at most {0} steps</source>
        <translation>一条搓招指令最多 {0} 步</translation>
    </message>
    <message>
        <source>a condition in quotes</source>
        <translation>带引号的条件</translation>
    </message>
    <message>
        <source>a hit by `{0}`</source>
        <translation>`{0}` 命中</translation>
    </message>
    <message>
        <source>a level is a whole number from 1 to {1}, not &apos;{0}&apos;</source>
        <translation>等级应是 1 到 {1} 的整数，而不是“{0}”</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>a list of {0}</source>
        <translation>含 {0} 项的列表</translation>
    </message>
    <message>
        <source>a list or an object</source>
        <translation>列表或对象</translation>
    </message>
    <message>
        <source>a merge-conflict marker; resolve the conflict and remove it</source>
        <translation>这里有合并冲突标记；请解决冲突并删除标记</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>a name cannot be empty</source>
        <translation>名称不能为空</translation>
    </message>
    <message>
        <source>a name or an object</source>
        <translation>名称或对象</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>a number of seconds</source>
        <translation>秒数</translation>
    </message>
    <message>
        <source>a number, a text, true or false</source>
        <translation>数字、文本、true 或 false</translation>
    </message>
    <message>
        <source>a number, or an expression in quotes</source>
        <translation>数字或带引号的表达式</translation>
    </message>
    <message>
        <source>a number, true or false</source>
        <translation>数字、true 或 false</translation>
    </message>
    <message>
        <source>a scenario may have at most {0} units</source>
        <translation>一个场景最多有 {0} 个单位</translation>
    </message>
    <message>
        <source>a sector can hit, but not be hit; use a box or a circle</source>
        <translation>扇形只能用于攻击，不能用于受击；请用矩形或圆形</translation>
    </message>
    <message>
        <source>a status can modify only a character&apos;s own number variables, not &apos;{0}&apos;</source>
        <translation>Buff 只能修正角色自己的数字变量，不能修正“{0}”</translation>
    </message>
    <message>
        <source>a test hit</source>
        <translation>测试命中</translation>
    </message>
    <message>
        <source>a text in quotes</source>
        <translation>带引号的文本</translation>
    </message>
    <message>
        <source>a text is longer than the limit of {0} bytes</source>
        <translation>有文本超过了 {0} 字节的上限</translation>
    </message>
    <message>
        <source>a tick is under way</source>
        <translation>逻辑帧正在执行中</translation>
    </message>
    <message>
        <source>a time of {0} s lies outside the frames from {1} to the limit of {2}</source>
        <translation>时间 {0} 秒不在第 {1} 帧到上限第 {2} 帧之内</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>一个值</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>after tick {0}, &apos;{1}&apos; should have {2}, but has {3}</source>
        <translation>第 {0} 逻辑帧之后，“{1}”应满足 {2}，但实际 {3}</translation>
    </message>
    <message>
        <source>after tick {0}, &apos;{1}&apos; should have {2}, which never holds</source>
        <translation>第 {0} 逻辑帧之后，“{1}”应满足 {2}，但它永远不成立</translation>
    </message>
    <message>
        <source>aim</source>
        <translation>瞄准点</translation>
    </message>
    <message>
        <source>airborne</source>
        <translation>空中</translation>
    </message>
    <message>
        <source>allies</source>
        <translation>友方</translation>
    </message>
    <message>
        <source>already hit</source>
        <translation>已命中过</translation>
    </message>
    <message>
        <source>already in `{0}`</source>
        <translation>已处于 `{0}`</translation>
    </message>
    <message>
        <source>an action in quotes</source>
        <translation>带引号的操作</translation>
    </message>
    <message>
        <source>an action is NAME = e, NAME += e, NAME -= e, or a call such as add(S), remove(S) or send(E)</source>
        <translation>操作应写成 名称 = 值、名称 += 值、名称 -= 值，或 add(S)、remove(S)、send(E) 这样的调用</translation>
    </message>
    <message>
        <source>an expression may be at most {0} bytes long</source>
        <translation>表达式最长为 {0} 字节</translation>
    </message>
    <message>
        <source>an expression may be at most {0} levels deep</source>
        <translation>表达式最多嵌套 {0} 层</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>an operator</source>
        <translation>运算符</translation>
    </message>
    <message>
        <source>any</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>any hit</source>
        <translation>任意命中</translation>
    </message>
    <message>
        <source>appears as a `{0}`</source>
        <translation>以 `{0}` 登场</translation>
    </message>
    <message>
        <source>armor</source>
        <translation>霸体</translation>
    </message>
    <message>
        <source>at once</source>
        <translation>立即</translation>
    </message>
    <message>
        <source>away</source>
        <translation>远离</translation>
    </message>
    <message>
        <source>below {0} frames it would lose a keyframe or a clip</source>
        <translation>少于 {0} 帧会丢失关键帧或片段</translation>
    </message>
    <message>
        <source>buffered for {0} more</source>
        <translation>预输入还剩 {0} 帧</translation>
    </message>
    <message>
        <source>by `despawn()`</source>
        <translation>由 `despawn()` 移除</translation>
    </message>
    <message>
        <source>by a handler of `{0}`</source>
        <translation>由 `{0}` 的触发器引起</translation>
    </message>
    <message>
        <source>by a projectile</source>
        <translation>通过飞行道具</translation>
    </message>
    <message>
        <source>cannot hit `{0}`</source>
        <translation>未能命中 `{0}`</translation>
    </message>
    <message>
        <source>cannot read &apos;{0}&apos;: {1}</source>
        <translation>无法读取“{0}”：{1}</translation>
    </message>
    <message>
        <source>cannot write &apos;{0}&apos;: {1}</source>
        <translation>无法写入“{0}”：{1}</translation>
    </message>
    <message>
        <source>cells of {0}x{1} do not fill the image&apos;s {2}x{3} pixels</source>
        <translation>{0}x{1} 的单元格不能铺满图片的 {2}x{3} 像素</translation>
    </message>
    <message>
        <source>character</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>command `{0}`</source>
        <translation>搓招 `{0}`</translation>
    </message>
    <message>
        <source>degrees</source>
        <translation>度</translation>
    </message>
    <message>
        <source>degrees/frame</source>
        <translation>度/帧</translation>
    </message>
    <message>
        <source>displacement</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>does `{0}`</source>
        <translation>执行 `{0}`</translation>
    </message>
    <message>
        <source>does not have `{0}`</source>
        <translation>未持有 `{0}`</translation>
    </message>
    <message>
        <source>drops its target</source>
        <translation>放弃目标</translation>
    </message>
    <message>
        <source>duplicate key &apos;{0}&apos;: it is already given on line {1}</source>
        <translation>键“{0}”重复：第 {1} 行已经给出</translation>
    </message>
    <message>
        <source>effect</source>
        <translation>特效</translation>
    </message>
    <message>
        <source>end of input</source>
        <translation>文件结尾</translation>
    </message>
    <message>
        <source>enemies</source>
        <translation>敌方</translation>
    </message>
    <message>
        <source>entering `{0}`</source>
        <translation>进入 `{0}`</translation>
    </message>
    <message>
        <source>error: {0}</source>
        <translation>错误：{0}</translation>
    </message>
    <message>
        <source>event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>event `{0}`</source>
        <translation>事件 `{0}`</translation>
    </message>
    <message>
        <source>expected {0}, but found &apos;{1}&apos;</source>
        <translation>这里应为{0}，却是“{1}”</translation>
    </message>
    <message>
        <source>expected {0}, but the expression ends</source>
        <translation>这里应为{0}，但表达式已结束</translation>
    </message>
    <message>
        <source>facing</source>
        <translation>面向</translation>
    </message>
    <message>
        <source>field {0}</source>
        <translation>第 {0} 个字段</translation>
    </message>
    <message>
        <source>forced by the script</source>
        <translation>由脚本强制切换</translation>
    </message>
    <message>
        <source>fps</source>
        <translation>帧/秒</translation>
    </message>
    <message>
        <source>frame `{0}`</source>
        <translation>第 `{0}` 帧</translation>
    </message>
    <message>
        <source>frame event `{0}`</source>
        <translation>帧事件 `{0}`</translation>
    </message>
    <message>
        <source>frame {0} has two State keyframes; move or delete one</source>
        <translation>第 {0} 帧有两个状态关键帧；请移动或删除一个</translation>
    </message>
    <message>
        <source>frame {0} of `{1}`</source>
        <translation>`{1}` 的第 {0} 帧</translation>
    </message>
    <message>
        <source>frames</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>frames `{0}` to `{1}`</source>
        <translation>第 `{0}` 到 `{1}` 帧</translation>
    </message>
    <message>
        <source>frames/tick</source>
        <translation>帧/逻辑帧</translation>
    </message>
    <message>
        <source>from `{0}`</source>
        <translation>来自 `{0}`</translation>
    </message>
    <message>
        <source>from its status `{0}`</source>
        <translation>来自其 Buff `{0}`</translation>
    </message>
    <message>
        <source>frozen by hit-stop, so no transition is tried</source>
        <translation>正在顿帧，不判断任何跳转</translation>
    </message>
    <message>
        <source>further warnings: {0}</source>
        <translation>另有 {0} 条警告</translation>
    </message>
    <message>
        <source>gains `{0}`</source>
        <translation>获得 `{0}`</translation>
    </message>
    <message>
        <source>gains `{0}` ×{1}</source>
        <translation>获得 `{0}` ×{1}</translation>
    </message>
    <message>
        <source>grounded</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>groups may be at most {0} deep</source>
        <translation>状态组最多嵌套 {0} 层</translation>
    </message>
    <message>
        <source>guard</source>
        <translation>格挡</translation>
    </message>
    <message>
        <source>guarded</source>
        <translation>被格挡</translation>
    </message>
    <message>
        <source>handler on `{0}`</source>
        <translation>响应 `{0}` 的触发器</translation>
    </message>
    <message>
        <source>handlers kept sending &apos;{0}&apos; on tick {1}, and were stopped; give one a &quot;when&quot; that ends the loop</source>
        <translation>触发器在第 {1} 逻辑帧不断发送“{0}”，已被中止；请给其中一个加上能结束循环的条件（when）</translation>
    </message>
    <message>
        <source>has `{0}`</source>
        <translation>持有 `{0}`</translation>
    </message>
    <message>
        <source>held for {0}</source>
        <translation>已按住 {0} 逻辑帧</translation>
    </message>
    <message>
        <source>helps `{0}`</source>
        <translation>作用于友方 `{0}`</translation>
    </message>
    <message>
        <source>hit</source>
        <translation>攻击框</translation>
    </message>
    <message>
        <source>hit by `{0}` with `{1}`</source>
        <translation>被 `{0}` 的 `{1}` 命中</translation>
    </message>
    <message>
        <source>hit preset</source>
        <translation>命中预设</translation>
    </message>
    <message>
        <source>hit {0} of a combo</source>
        <translation>连击第 {0} 段</translation>
    </message>
    <message>
        <source>hit-stop</source>
        <translation>顿帧</translation>
    </message>
    <message>
        <source>hit_box</source>
        <translation>攻击框</translation>
    </message>
    <message>
        <source>hits</source>
        <translation>次</translation>
    </message>
    <message>
        <source>hits `{0}` for {1}</source>
        <translation>命中 `{0}`，伤害 {1}</translation>
    </message>
    <message>
        <source>hp</source>
        <translation>生命</translation>
    </message>
    <message>
        <source>hurt</source>
        <translation>受击框</translation>
    </message>
    <message>
        <source>hurt_box</source>
        <translation>受击框</translation>
    </message>
    <message>
        <source>ignore_team</source>
        <translation>无视阵营</translation>
    </message>
    <message>
        <source>in</source>
        <translation>缓入</translation>
    </message>
    <message>
        <source>in &quot;victim_do&quot;, put a list by level in the skill&apos;s &quot;data&quot;, and read it as skill.NAME</source>
        <translation>在 victim_do 中，请把按等级的列表放进技能的数据（data），再用 skill.名称 读取</translation>
    </message>
    <message>
        <source>in_out</source>
        <translation>缓入缓出</translation>
    </message>
    <message>
        <source>inherited from `{0}`</source>
        <translation>继承自 `{0}`</translation>
    </message>
    <message>
        <source>invulnerable</source>
        <translation>无敌</translation>
    </message>
    <message>
        <source>is gone</source>
        <translation>已消失</translation>
    </message>
    <message>
        <source>is healed by {0}</source>
        <translation>受到 {0} 点治疗</translation>
    </message>
    <message>
        <source>is new</source>
        <translation>新出现</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>这是一个文件夹</translation>
    </message>
    <message>
        <source>it is not a regular file</source>
        <translation>这不是普通文件</translation>
    </message>
    <message>
        <source>it is of other data</source>
        <translation>它属于另一份数据</translation>
    </message>
    <message>
        <source>it lacks the character of a unit that is in the game</source>
        <translation>缺少游戏中某个在场单位的角色</translation>
    </message>
    <message>
        <source>it needs a name</source>
        <translation>名称不能为空</translation>
    </message>
    <message>
        <source>it takes whole numbers</source>
        <translation>只能填整数</translation>
    </message>
    <message>
        <source>its `when` is false</source>
        <translation>其 `when` 不成立</translation>
    </message>
    <message>
        <source>its first state</source>
        <translation>初始状态</translation>
    </message>
    <message>
        <source>its fps is not the game&apos;s</source>
        <translation>帧率与游戏不同</translation>
    </message>
    <message>
        <source>its hit on `{0}` goes from {1} to {2}</source>
        <translation>对 `{0}` 的伤害由 {1} 变为 {2}</translation>
    </message>
    <message>
        <source>its hit on `{0}` is cancelled</source>
        <translation>对 `{0}` 的命中被取消</translation>
    </message>
    <message>
        <source>its juggle budget is used up</source>
        <translation>浮空值已用尽</translation>
    </message>
    <message>
        <source>its pixels are damaged or cut short</source>
        <translation>像素数据已损坏或不完整</translation>
    </message>
    <message>
        <source>its time ran out</source>
        <translation>持续时间已到</translation>
    </message>
    <message>
        <source>its track is locked</source>
        <translation>所在轨道已锁定</translation>
    </message>
    <message>
        <source>keyframe {0} of `{1}`</source>
        <translation>`{1}` 第 {0} 帧的关键帧</translation>
    </message>
    <message>
        <source>leaves</source>
        <translation>离场</translation>
    </message>
    <message>
        <source>leaving `{0}`</source>
        <translation>离开 `{0}`</translation>
    </message>
    <message>
        <source>level {1} of &apos;{0}&apos; is already given on line {2}</source>
        <translation>“{0}”的 {1} 级已在第 {2} 行给出</translation>
    </message>
    <message>
        <source>linear</source>
        <translation>线性</translation>
    </message>
    <message>
        <source>loses `{0}`</source>
        <translation>失去 `{0}`</translation>
    </message>
    <message>
        <source>lost to `{0}`</source>
        <translation>被 `{0}` 抢先</translation>
    </message>
    <message>
        <source>malformed JSON: {0}</source>
        <translation>JSON 格式有误：{0}</translation>
    </message>
    <message>
        <source>needs `{0}`, `{1}` is {2}</source>
        <translation>需要 `{0}`，而 `{1}` 为 {2}</translation>
    </message>
    <message>
        <source>needs `{0}`, `{1}` is {2} and `{3}` is {4}</source>
        <translation>需要 `{0}`，而 `{1}` 为 {2}，`{3}` 为 {4}</translation>
    </message>
    <message>
        <source>needs {0} {1}, has {2}</source>
        <translation>需要 {0} {1}，现有 {2}</translation>
    </message>
    <message>
        <source>neither</source>
        <translation>都不是</translation>
    </message>
    <message>
        <source>no character has a state &apos;{0}&apos;</source>
        <translation>没有任何角色有状态“{0}”</translation>
    </message>
    <message>
        <source>no character has a variable &apos;{0}&apos;</source>
        <translation>没有任何角色有变量“{0}”</translation>
    </message>
    <message>
        <source>no character plays the skill &apos;{0}&apos;; play it in a state, list it in a character&apos;s &quot;skills&quot;, or delete it</source>
        <translation>没有角色播放技能“{0}”；请在某个状态中播放它、把它加入角色的额外技能（skills），或删除它</translation>
    </message>
    <message>
        <source>no fault</source>
        <translation>没有错误</translation>
    </message>
    <message>
        <source>no hit has landed</source>
        <translation>尚未命中</translation>
    </message>
    <message>
        <source>no hp left</source>
        <translation>生命值已耗尽</translation>
    </message>
    <message>
        <source>no longer: {0}</source>
        <translation>不再发生：{0}</translation>
    </message>
    <message>
        <source>no row has the heading &apos;skill&apos; beside &apos;cooldown&apos;, &apos;cost.NAME&apos; or &apos;data.NAME&apos;; export the table to see its form</source>
        <translation>没有哪一行同时含有表头 skill 和 cooldown、cost.名称 或 data.名称；可先导出数值表查看格式</translation>
    </message>
    <message>
        <source>no skill is playing</source>
        <translation>没有技能在播放</translation>
    </message>
    <message>
        <source>no skill of &apos;{1}&apos; opens a window &apos;{0}&apos;; add a Window clip of that name, or correct the name</source>
        <translation>“{1}”的技能都不会打开窗口“{0}”；请添加同名的窗口片段，或改正名称</translation>
    </message>
    <message>
        <source>no skill that can run here has the data &apos;{0}&apos;</source>
        <translation>能在这里播放的技能都没有数据“{0}”</translation>
    </message>
    <message>
        <source>no skill that plays in &apos;{1}&apos; opens the window &apos;{0}&apos;; add a Window clip of that name, or change the condition</source>
        <translation>在“{1}”中播放的技能都不会打开窗口“{0}”；请添加同名的窗口片段，或修改条件</translation>
    </message>
    <message>
        <source>no transition from `{0}` takes `{1}`</source>
        <translation>从 `{0}` 出发的跳转都不接收 `{1}`</translation>
    </message>
    <message>
        <source>no transition leaves `{0}`</source>
        <translation>没有从 `{0}` 出发的跳转</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>not tried after a hit</source>
        <translation>受击后不判断</translation>
    </message>
    <message>
        <source>nothing follows when &apos;{0}&apos; ends in the state &apos;{1}&apos;; add a transition on &quot;end&quot;, or make the skill loop</source>
        <translation>“{0}”在状态“{1}”中播完后没有后续；请添加由 end 触发的跳转，或让技能循环</translation>
    </message>
    <message>
        <source>nothing uses the variable &apos;{0}&apos; of &apos;{1}&apos;; use it, or delete it</source>
        <translation>“{1}”的变量“{0}”没有被用到；请使用或删除它</translation>
    </message>
    <message>
        <source>now: {0}</source>
        <translation>新增：{0}</translation>
    </message>
    <message>
        <source>off</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>on `{0}`</source>
        <translation>收到 `{0}`</translation>
    </message>
    <message>
        <source>on `{0}` when `{1}`</source>
        <translation>收到 `{0}` 且 `{1}`</translation>
    </message>
    <message>
        <source>one of {0}</source>
        <translation>以下之一：{0}</translation>
    </message>
    <message>
        <source>only a handler can be on &apos;incoming_hit&apos;; let it cancel(EVENT), and take that event here</source>
        <translation>只有触发器能响应 incoming_hit；请让触发器执行 cancel(事件)，再在这里接收该事件</translation>
    </message>
    <message>
        <source>only a handler on &apos;incoming_hit&apos; can change or cancel a hit</source>
        <translation>只有 incoming_hit 的触发器才能修改或取消命中</translation>
    </message>
    <message>
        <source>only a status has a source</source>
        <translation>只有 Buff 才有来源（source）</translation>
    </message>
    <message>
        <source>only an empty track can change its type</source>
        <translation>只有空轨道才能更改类型</translation>
    </message>
    <message>
        <source>out</source>
        <translation>缓出</translation>
    </message>
    <message>
        <source>parts of the file could not be read, and saving would lose them; fix it in a text editor, or save under another name</source>
        <translation>文件的部分内容无法读取，保存会丢失它们；请用文本编辑器修正，或另存为其他名称</translation>
    </message>
    <message>
        <source>parts of the file could not be read, so it is left as it is; the project now uses &apos;{0}&apos;</source>
        <translation>文件的部分内容无法读取，因此保持原样；项目改用“{0}”</translation>
    </message>
    <message>
        <source>pass_through</source>
        <translation>穿透身体</translation>
    </message>
    <message>
        <source>picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>px</source>
        <translation>像素</translation>
    </message>
    <message>
        <source>px/frame</source>
        <translation>像素/帧</translation>
    </message>
    <message>
        <source>px/frame²</source>
        <translation>像素/帧²</translation>
    </message>
    <message>
        <source>raises `{0}` on both</source>
        <translation>对双方触发 `{0}`</translation>
    </message>
    <message>
        <source>redirected by `{0}`</source>
        <translation>由 `{0}` 重定向</translation>
    </message>
    <message>
        <source>redirected to `{0}`</source>
        <translation>重定向到 `{0}`</translation>
    </message>
    <message>
        <source>refreshes `{0}`</source>
        <translation>刷新 `{0}`</translation>
    </message>
    <message>
        <source>refused in `{0}`: {1}</source>
        <translation>在 `{0}` 中被拒绝：{1}</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>被移除</translation>
    </message>
    <message>
        <source>repeats</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>same team</source>
        <translation>同一阵营</translation>
    </message>
    <message>
        <source>saving would drop the comments in this file; allow it with {0}</source>
        <translation>保存会丢失此文件中的注释；可用 {0} 允许这样做</translation>
    </message>
    <message>
        <source>saving would drop the comments in this file; remove them, or import in the editor, which asks</source>
        <translation>保存会丢失此文件中的注释；请删除注释，或在编辑器中导入（会先询问）</translation>
    </message>
    <message>
        <source>scenario</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>self</source>
        <translation>自身</translation>
    </message>
    <message>
        <source>sent on tick {0}</source>
        <translation>发送于第 {0} 逻辑帧</translation>
    </message>
    <message>
        <source>sheet</source>
        <translation>图集</translation>
    </message>
    <message>
        <source>side</source>
        <translation>横版</translation>
    </message>
    <message>
        <source>skill</source>
        <translation>技能</translation>
    </message>
    <message>
        <source>sound</source>
        <translation>音效</translation>
    </message>
    <message>
        <source>sprite</source>
        <translation>精灵</translation>
    </message>
    <message>
        <source>sprites with no image: {0}, such as &apos;{1}&apos;; the timing imports without them</source>
        <translation>有 {0} 个精灵没有图片，如“{1}”；时间数据仍会导入</translation>
    </message>
    <message>
        <source>state</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>status</source>
        <translation>Buff</translation>
    </message>
    <message>
        <source>string literal</source>
        <translation>字符串</translation>
    </message>
    <message>
        <source>summoned by `{0}`</source>
        <translation>由 `{0}` 召唤</translation>
    </message>
    <message>
        <source>summons a `{0}`</source>
        <translation>召唤 `{0}`</translation>
    </message>
    <message>
        <source>taken</source>
        <translation>已跳转</translation>
    </message>
    <message>
        <source>takes a test hit for {0}</source>
        <translation>受到测试命中，伤害 {0}</translation>
    </message>
    <message>
        <source>target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>targets `{0}`</source>
        <translation>以 `{0}` 为目标</translation>
    </message>
    <message>
        <source>the action {0} has no frames, and none follows; it is left out</source>
        <translation>动作 {0} 没有帧，其后也没有动作，已忽略</translation>
    </message>
    <message>
        <source>the animation &apos;{0}&apos; is longer than the limit of {1} frames</source>
        <translation>动画“{0}”超过了 {1} 帧的上限</translation>
    </message>
    <message>
        <source>the animation &apos;{0}&apos; names the frame &apos;{1}&apos;, which is not there</source>
        <translation>动画“{0}”引用的帧“{1}”不存在</translation>
    </message>
    <message>
        <source>the animations have more frames, boxes and events than the limit of {0}</source>
        <translation>动画的帧、判定框和事件总数超过了上限 {0}</translation>
    </message>
    <message>
        <source>the art was packed at a scale of {0}, and is drawn at that size</source>
        <translation>美术资源以 {0} 倍缩放打包，将按该尺寸绘制</translation>
    </message>
    <message>
        <source>the comment has no end</source>
        <translation>注释没有结束</translation>
    </message>
    <message>
        <source>the data breaks a rule</source>
        <translation>数据违反了规则</translation>
    </message>
    <message>
        <source>the event &apos;{1}&apos; has no field &apos;{0}&apos;</source>
        <translation>事件“{1}”没有字段“{0}”</translation>
    </message>
    <message>
        <source>the field &apos;{0}&apos; is missing</source>
        <translation>缺少字段“{0}”</translation>
    </message>
    <message>
        <source>the field &apos;{0}&apos; is missing; give it, or &apos;time&apos; in seconds</source>
        <translation>缺少字段“{0}”；请填写它，或填写以秒计的 time</translation>
    </message>
    <message>
        <source>the file &apos;{0}&apos; is already part of the project</source>
        <translation>文件“{0}”已在项目中</translation>
    </message>
    <message>
        <source>the file &apos;{0}&apos; is not there</source>
        <translation>文件“{0}”不存在</translation>
    </message>
    <message>
        <source>the file has format version {0}, which is newer than the version {1} that this Waza reads; update Waza</source>
        <translation>文件的格式版本为 {0}，高于此 Waza 能读取的版本 {1}；请更新 Waza</translation>
    </message>
    <message>
        <source>the file holds more than the limit of {0} values</source>
        <translation>文件中的值超过了 {0} 个的上限</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>文件是空的</translation>
    </message>
    <message>
        <source>the file is not Unicode, and is read as {0}; if names look wrong, save it as &quot;CSV UTF-8&quot;</source>
        <translation>文件不是 Unicode 编码，已按 {0} 读取；若名称出现乱码，请另存为“CSV UTF-8”</translation>
    </message>
    <message>
        <source>the file requires the feature &apos;{0}&apos;, which this Waza lacks; update Waza</source>
        <translation>文件需要功能“{0}”，而此 Waza 不支持；请更新 Waza</translation>
    </message>
    <message>
        <source>the file was changed by another program since it was read</source>
        <translation>文件在读取之后被其他程序修改过</translation>
    </message>
    <message>
        <source>the folder has no PNG images</source>
        <translation>文件夹中没有 PNG 图片</translation>
    </message>
    <message>
        <source>the group &apos;{0}&apos; must name one of its own children as &quot;entry&quot;</source>
        <translation>状态组“{0}”必须把自己的一个子状态设为入口（entry）</translation>
    </message>
    <message>
        <source>the handler of `{0}` needed `{1}`</source>
        <translation>`{0}` 的触发器需要 `{1}`</translation>
    </message>
    <message>
        <source>the image &apos;{0}&apos; was not found; the timing imports without it</source>
        <translation>找不到图片“{0}”；时间数据仍会导入</translation>
    </message>
    <message>
        <source>the image is wider or higher than the limit of {0} pixels</source>
        <translation>图片的宽或高超过了 {0} 像素的上限</translation>
    </message>
    <message>
        <source>the journal of an interrupted save is damaged; delete it to read the files as they are</source>
        <translation>上次中断的保存留下的日志已损坏；删除它即可按现状读取文件</translation>
    </message>
    <message>
        <source>the key is taken</source>
        <translation>键已被占用</translation>
    </message>
    <message>
        <source>the live link cannot listen here: {0}</source>
        <translation>实时连接无法在这里监听：{0}</translation>
    </message>
    <message>
        <source>the live link needs this to be a folder that only you can open</source>
        <translation>实时连接要求这是一个只有你能打开的文件夹</translation>
    </message>
    <message>
        <source>the machine has started</source>
        <translation>状态机已经启动</translation>
    </message>
    <message>
        <source>the name &apos;{0}&apos; is built in</source>
        <translation>“{0}”是内置名称</translation>
    </message>
    <message>
        <source>the name &apos;{0}&apos; is taken</source>
        <translation>名称“{0}”已被占用</translation>
    </message>
    <message>
        <source>the name &apos;{0}&apos; is used twice; rename one</source>
        <translation>名称“{0}”重复；请重命名其中一个</translation>
    </message>
    <message>
        <source>the nesting is deeper than the limit of {0} levels</source>
        <translation>嵌套超过了 {0} 层的上限</translation>
    </message>
    <message>
        <source>the number is too large</source>
        <translation>数字过大</translation>
    </message>
    <message>
        <source>the project is saved, but &apos;{0}&apos; is not yet in place ({1}); the next save finishes it</source>
        <translation>项目已保存，但“{0}”尚未就位（{1}）；下次保存时会完成</translation>
    </message>
    <message>
        <source>the project lacks &quot;{0}&quot;, and is read as if it had &quot;{0}&quot;: {1}</source>
        <translation>项目缺少 &quot;{0}&quot;，已按 &quot;{0}&quot;: {1} 读取</translation>
    </message>
    <message>
        <source>the recording goes past tick {0}, which is the limit</source>
        <translation>录像超过了第 {0} 逻辑帧的上限</translation>
    </message>
    <message>
        <source>the recording has version {0}, and this Waza reads up to {1}; use a newer Waza</source>
        <translation>录像的版本为 {0}，而此 Waza 最高支持 {1}；请使用更新的 Waza</translation>
    </message>
    <message>
        <source>the recording is damaged or cut short; have it sent again, as a binary file</source>
        <translation>录像已损坏或不完整；请让对方以二进制文件重新发送</translation>
    </message>
    <message>
        <source>the related pack &apos;{0}&apos; cannot be read from this folder</source>
        <translation>无法从此文件夹读取关联图集“{0}”</translation>
    </message>
    <message>
        <source>the scenario ends before tick {0}</source>
        <translation>场景在第 {0} 逻辑帧之前就结束了</translation>
    </message>
    <message>
        <source>the scenario ends before tick {0}; make &quot;ticks&quot; at least {1}</source>
        <translation>场景在第 {0} 逻辑帧之前就结束了；请把长度（ticks）至少设为 {1}</translation>
    </message>
    <message>
        <source>the sheet &apos;{1}&apos; has no sprite &apos;{0}&apos;</source>
        <translation>图集“{1}”中没有精灵“{0}”</translation>
    </message>
    <message>
        <source>the snapshot is damaged</source>
        <translation>快照已损坏</translation>
    </message>
    <message>
        <source>the sprite &apos;{0}&apos; lies outside the {1}x{2} pixels of the image &apos;{3}&apos;</source>
        <translation>精灵“{0}”超出了图片“{3}”的 {1}x{2} 像素范围</translation>
    </message>
    <message>
        <source>the state &apos;{0}&apos; cannot be reached from &apos;{1}&apos;; add a transition to it, or delete it</source>
        <translation>从“{1}”无法到达状态“{0}”；请添加通向它的跳转，或删除它</translation>
    </message>
    <message>
        <source>the state &apos;{0}&apos; has no way out; add a transition from it, or seal it if it is final</source>
        <translation>状态“{0}”没有出口；请添加从它出发的跳转，若它是最终状态则将其封闭</translation>
    </message>
    <message>
        <source>the string has no closing quote on its line</source>
        <translation>字符串在本行内没有结束引号</translation>
    </message>
    <message>
        <source>the text {0}</source>
        <translation>文本 {0}</translation>
    </message>
    <message>
        <source>the unit is gone</source>
        <translation>单位已离场</translation>
    </message>
    <message>
        <source>there are more animations than the limit of {0}</source>
        <translation>动画数量超过了上限 {0}</translation>
    </message>
    <message>
        <source>there are more related packs than the limit of {0}</source>
        <translation>关联图集的数量超过了上限 {0}</translation>
    </message>
    <message>
        <source>there are more slices, or boxes in a frame, than the limit of {0}</source>
        <translation>切片数量或单帧的判定框数量超过了上限 {0}</translation>
    </message>
    <message>
        <source>there are more sprites than the limit of {0}</source>
        <translation>精灵数量超过了上限 {0}</translation>
    </message>
    <message>
        <source>there are no animations in it</source>
        <translation>其中没有动画</translation>
    </message>
    <message>
        <source>there are no sprites in it</source>
        <translation>其中没有精灵</translation>
    </message>
    <message>
        <source>there is a &apos;{0}&apos; already, so this one is called &apos;{1}&apos;</source>
        <translation>已有“{0}”，因此这一个命名为“{1}”</translation>
    </message>
    <message>
        <source>there is no built-in &apos;{0}&apos;</source>
        <translation>没有内置名称“{0}”</translation>
    </message>
    <message>
        <source>there is no character &apos;{0}&apos;</source>
        <translation>没有角色“{0}”</translation>
    </message>
    <message>
        <source>there is no constant &apos;{0}&apos;</source>
        <translation>没有常量“{0}”</translation>
    </message>
    <message>
        <source>there is no effect &apos;{0}&apos;</source>
        <translation>没有特效“{0}”</translation>
    </message>
    <message>
        <source>there is no function &apos;{0}&apos;</source>
        <translation>没有函数“{0}”</translation>
    </message>
    <message>
        <source>there is no hit preset &apos;{0}&apos;</source>
        <translation>没有命中预设“{0}”</translation>
    </message>
    <message>
        <source>there is no sheet &apos;{0}&apos;</source>
        <translation>没有图集“{0}”</translation>
    </message>
    <message>
        <source>there is no skill &apos;{0}&apos;</source>
        <translation>没有技能“{0}”</translation>
    </message>
    <message>
        <source>there is no sound &apos;{0}&apos;</source>
        <translation>没有音效“{0}”</translation>
    </message>
    <message>
        <source>there is no status &apos;{0}&apos;</source>
        <translation>没有名为“{0}”的 Buff</translation>
    </message>
    <message>
        <source>these characters extend each other: {0}</source>
        <translation>这些角色互相继承：{0}</translation>
    </message>
    <message>
        <source>these hit presets are each other&apos;s preset: {0}</source>
        <translation>这些命中预设互相引用：{0}</translation>
    </message>
    <message>
        <source>these skills are each other&apos;s base: {0}</source>
        <translation>这些技能互为基础技能：{0}</translation>
    </message>
    <message>
        <source>this JSON has none of &quot;frames&quot;, &quot;textures&quot;, &quot;bones&quot; and &quot;sprites&quot;, so it is not from Aseprite, TexturePacker or Spine</source>
        <translation>此 JSON 中没有 frames、textures、bones 或 sprites，因此不是来自 Aseprite、TexturePacker 或 Spine</translation>
    </message>
    <message>
        <source>this box is under no &apos;Clsn1:&apos; or &apos;Clsn2:&apos; that counts it, and is left out</source>
        <translation>此判定框未计入任何 Clsn1: 或 Clsn2:，已忽略</translation>
    </message>
    <message>
        <source>this clip ends at {1}, which is not after its start at {0}</source>
        <translation>此片段结束于第 {1} 帧，不晚于它开始的第 {0} 帧</translation>
    </message>
    <message>
        <source>this divides by zero, which gives 0</source>
        <translation>这里除以了零，结果为 0</translation>
    </message>
    <message>
        <source>this does not fit in the skill&apos;s {0} frames; make &quot;length&quot; at least {1}</source>
        <translation>这超出了技能的 {0} 帧；请把长度（length）至少设为 {1}</translation>
    </message>
    <message>
        <source>this file holds one {0} of a project; open the project that lists it</source>
        <translation>此文件只是项目中的一个{0}；请打开引用它的项目</translation>
    </message>
    <message>
        <source>this has no name to change</source>
        <translation>此项没有可修改的名称</translation>
    </message>
    <message>
        <source>this image&apos;s name is not Unicode, so it is left out; rename it</source>
        <translation>此图片的文件名不是 Unicode，已忽略；请重命名</translation>
    </message>
    <message>
        <source>this is Aseprite&apos;s own document; in Aseprite, use File &gt; Export Sprite Sheet with JSON Data, and import the JSON file</source>
        <translation>这是 Aseprite 的源文档；请在 Aseprite 中用 File &gt; Export Sprite Sheet 并勾选 JSON Data，再导入 JSON 文件</translation>
    </message>
    <message>
        <source>this is neither a project, which has &quot;format&quot;: &quot;waza&quot;, nor a timeline, which has &quot;tracks&quot;</source>
        <translation>这既不是项目（应含 &quot;format&quot;: &quot;waza&quot;），也不是时间轴（应含 &quot;tracks&quot;）</translation>
    </message>
    <message>
        <source>this is none of the files that can be imported: JSON from Aseprite, TexturePacker or Spine, an AIR file, a PNG image or a WAV sound</source>
        <translation>这不是可导入的文件。支持 Aseprite、TexturePacker 或 Spine 的 JSON，以及 AIR 文件、PNG 图片和 WAV 音频</translation>
    </message>
    <message>
        <source>this is not Unicode text; save the file as UTF-8</source>
        <translation>这不是 Unicode 文本；请把文件存为 UTF-8</translation>
    </message>
    <message>
        <source>this is not a CSV file; save the sheet as &quot;CSV UTF-8&quot;</source>
        <translation>这不是 CSV 文件；请把表格另存为“CSV UTF-8”</translation>
    </message>
    <message>
        <source>this is not a PNG image, and is left out</source>
        <translation>这不是 PNG 图片，已忽略</translation>
    </message>
    <message>
        <source>this is not a recording that a game wrote with waza::Recorder</source>
        <translation>这不是游戏用 waza::Recorder 写出的录像</translation>
    </message>
    <message>
        <source>this is not a whole PNG image: {0}</source>
        <translation>这不是完整的 PNG 图片：{0}</translation>
    </message>
    <message>
        <source>this key lies after the end of its clip</source>
        <translation>此关键帧位于所属片段结束之后</translation>
    </message>
    <message>
        <source>this line should have {0} numbers, and is left out</source>
        <translation>此行应有 {0} 个数字，已忽略</translation>
    </message>
    <message>
        <source>this needs &quot;{0}&quot;</source>
        <translation>这里缺少“{0}”</translation>
    </message>
    <message>
        <source>this needs a name</source>
        <translation>这里需要一个名称</translation>
    </message>
    <message>
        <source>this quote is never closed</source>
        <translation>这个引号没有闭合</translation>
    </message>
    <message>
        <source>this row has more cells than there are headings; put quotes around a value that holds &apos;{0}&apos;</source>
        <translation>此行的单元格比表头多；含有“{0}”的值请加上引号</translation>
    </message>
    <message>
        <source>this scenario has no unit &apos;{0}&apos;</source>
        <translation>此场景中没有单位“{0}”</translation>
    </message>
    <message>
        <source>this transition to &apos;{0}&apos; is never taken, as the one to &apos;{1}&apos; always wins; raise its priority, or narrow the other&apos;s condition</source>
        <translation>这条到“{0}”的跳转永远不会发生，因为到“{1}”的跳转总是优先；请提高它的优先级，或收紧另一条的条件</translation>
    </message>
    <message>
        <source>ticks</source>
        <translation>逻辑帧</translation>
    </message>
    <message>
        <source>top_down</source>
        <translation>俯视</translation>
    </message>
    <message>
        <source>transition `{0}`</source>
        <translation>跳转 `{0}`</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true 或 false</translation>
    </message>
    <message>
        <source>turned off</source>
        <translation>已关闭</translation>
    </message>
    <message>
        <source>two on one tick count as one</source>
        <translation>同一逻辑帧内发送两次只算一次</translation>
    </message>
    <message>
        <source>unblockable</source>
        <translation>不可格挡</translation>
    </message>
    <message>
        <source>unexpected `{0}`; a number must be finite</source>
        <translation>不应出现 `{0}`；数字必须是有限值</translation>
    </message>
    <message>
        <source>unexpected `{0}`; commas and colons must be half-width</source>
        <translation>不应出现 `{0}`；逗号和冒号必须是半角</translation>
    </message>
    <message>
        <source>unexpected `{0}`; keys and texts stand in straight double quotes, and true, false and null are in lower case</source>
        <translation>不应出现 `{0}`；键和文本要用半角双引号，true、false 和 null 要小写</translation>
    </message>
    <message>
        <source>unexpected `{0}`; remove the Markdown fence around the JSON</source>
        <translation>不应出现 `{0}`；请去掉 JSON 外面的 Markdown 代码块标记</translation>
    </message>
    <message>
        <source>unexpected {0}; expected {1}</source>
        <translation>不应出现{0}；这里应为{1}</translation>
    </message>
    <message>
        <source>unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>unknown animation &apos;{0}&apos;</source>
        <translation>未知的动画“{0}”</translation>
    </message>
    <message>
        <source>unknown character</source>
        <translation>未知的角色</translation>
    </message>
    <message>
        <source>unknown field &apos;{0}&apos;, which is kept but has no effect</source>
        <translation>未知字段“{0}”，会保留但不起作用</translation>
    </message>
    <message>
        <source>unknown input</source>
        <translation>未知的输入</translation>
    </message>
    <message>
        <source>unknown payload field</source>
        <translation>未知的参数字段</translation>
    </message>
    <message>
        <source>unknown skill</source>
        <translation>未知的技能</translation>
    </message>
    <message>
        <source>unknown skill &apos;{0}&apos;</source>
        <translation>未知的技能“{0}”</translation>
    </message>
    <message>
        <source>unknown slice &apos;{0}&apos;</source>
        <translation>未知的切片“{0}”</translation>
    </message>
    <message>
        <source>unknown state</source>
        <translation>未知的状态</translation>
    </message>
    <message>
        <source>unknown status</source>
        <translation>未知的 Buff</translation>
    </message>
    <message>
        <source>unknown track type &apos;{0}&apos;, which is kept but has no effect</source>
        <translation>未知的轨道类型“{0}”，会保留但不起作用</translation>
    </message>
    <message>
        <source>unknown variable</source>
        <translation>未知的变量</translation>
    </message>
    <message>
        <source>variable</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>velocity</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>waits for `{0}`</source>
        <translation>等待 `{0}`</translation>
    </message>
    <message>
        <source>warning: {0}</source>
        <translation>警告：{0}</translation>
    </message>
    <message>
        <source>when `{0}`</source>
        <translation>当 `{0}`</translation>
    </message>
    <message>
        <source>while `{0}`</source>
        <translation>`{0}` 仍成立</translation>
    </message>
    <message>
        <source>with `{0}`</source>
        <translation>使用 `{0}`</translation>
    </message>
    <message>
        <source>wrong number of values</source>
        <translation>值的个数不对</translation>
    </message>
    <message>
        <source>wrong type</source>
        <translation>类型不对</translation>
    </message>
    <message>
        <source>{0}</source>
        <translation>{0}</translation>
    </message>
    <message>
        <source>{0} (at {1})</source>
        <translation>{0}（位于 {1}）</translation>
    </message>
    <message>
        <source>{0} ({1} without statuses)</source>
        <translation>{0}（不计 Buff 为 {1}）</translation>
    </message>
    <message>
        <source>{0} is kept as {1}: numbers are multiples of 0.0001</source>
        <translation>{0} 会存为 {1}：数字的精度为 0.0001</translation>
    </message>
    <message>
        <source>{0} is rounded to {1}: numbers are multiples of 0.0001</source>
        <translation>{0} 已舍入为 {1}：数字的精度为 0.0001</translation>
    </message>
    <message>
        <source>{0} on {1}</source>
        <translation>{0}（收到 {1}）</translation>
    </message>
    <message>
        <source>{0}, {1}</source>
        <translation>{0}, {1}</translation>
    </message>
    <message>
        <source>{0}; did you mean &apos;{1}&apos;?</source>
        <translation>{0}；是否想写“{1}”？</translation>
    </message>
    <message>
        <source>{0}; {1}</source>
        <translation>{0}；{1}</translation>
    </message>
    <message>
        <source>×{0}</source>
        <translation>×{0}</translation>
    </message>
    <message>
        <source>×{0} for {1} more</source>
        <translation>×{0}，剩余 {1} 帧</translation>
    </message>
    <message>
        <source>“{0}” is not a number</source>
        <translation>“{0}”不是数字</translation>
    </message>
    <message>
        <source>“{0}” is not one of the choices</source>
        <translation>“{0}”不在可选范围内</translation>
    </message>
    <message>
        <source>“{0}” is taken</source>
        <translation>“{0}”已被占用</translation>
    </message>
    <message>
        <source>→ `damage` {0}</source>
        <translation>→ `伤害` {0}</translation>
    </message>
    <message>
        <source>→ `{0}`</source>
        <translation>→ `{0}`</translation>
    </message>
    <message>
        <source>&apos;{0}&apos;: boxes changed: {1}</source>
        <translation>“{0}”：修改 {1} 个判定框</translation>
    </message>
    <message>
        <source>&apos;{0}&apos;: boxes kept as you tuned them, though the source changed: {1}</source>
        <translation>“{0}”：源文件已改动，但保留了你调整过的 {1} 个判定框</translation>
    </message>
    <message>
        <source>&apos;{0}&apos;: boxes removed: {1}</source>
        <translation>“{0}”：移除 {1} 个判定框</translation>
    </message>
    <message>
        <source>&apos;{0}&apos;: events changed: {1}</source>
        <translation>“{0}”：修改 {1} 个事件</translation>
    </message>
    <message>
        <source>&apos;{0}&apos;: events kept as you tuned them, though the source changed: {1}</source>
        <translation>“{0}”：源文件已改动，但保留了你调整过的 {1} 个事件</translation>
    </message>
    <message>
        <source>&apos;{0}&apos;: events removed: {1}</source>
        <translation>“{0}”：移除 {1} 个事件</translation>
    </message>
    <message>
        <source>&apos;{0}&apos;: new boxes: {1}</source>
        <translation>“{0}”：新增 {1} 个判定框</translation>
    </message>
    <message>
        <source>&apos;{0}&apos;: new events: {1}</source>
        <translation>“{0}”：新增 {1} 个事件</translation>
    </message>
    <message>
        <source>&apos;{0}&apos;: new pictures: {1}</source>
        <translation>“{0}”：新增 {1} 张图片</translation>
    </message>
    <message>
        <source>&apos;{0}&apos;: pictures changed: {1}</source>
        <translation>“{0}”：修改 {1} 张图片</translation>
    </message>
    <message>
        <source>&apos;{0}&apos;: pictures removed: {1}</source>
        <translation>“{0}”：移除 {1} 张图片</translation>
    </message>
    <message>
        <source>still touches `{0}`</source>
        <translation>仍接触 `{0}`</translation>
    </message>
    <message>
        <source>1 frame too late to combo</source>
        <translation>晚了 1 帧，未能连上</translation>
    </message>
    <message>
        <source>`{0}` within 1 frame</source>
        <translation>1 帧内输入 `{0}`</translation>
    </message>
    <message>
        <source>press {0}</source>
        <translation>按下 {0}</translation>
    </message>
    <message>
        <source>release {0}</source>
        <translation>松开 {0}</translation>
    </message>
    <message>
        <source>takes no test hit</source>
        <translation>未受到测试命中</translation>
    </message>
    <message>
        <source>this control does nothing; give it a key, and an event to send or a variable to hold</source>
        <translation>这条按键绑定不起作用；请指定按键，以及要发送的事件或要保持的变量</translation>
    </message>
    <message>
        <source>unknown name #{0}</source>
        <translation>未知名称 #{0}</translation>
    </message>
    <message>
        <source>{0} frames too late to combo</source>
        <translation>晚了 {0} 帧，未能连上</translation>
    </message>
    <message>
        <source>{0}; the nearest name is &apos;{1}&apos;</source>
        <translation>{0}；最接近的名称是“{1}”</translation>
    </message>
    <message>
        <source>P{0}</source>
        <translation>{0}P</translation>
    </message>
    <message>
        <source>Horizontal</source>
        <translation>横向</translation>
    </message>
    <message>
        <source>Vertical</source>
        <translation>纵向</translation>
    </message>
    <message>
        <source>{0} · length {1}</source>
        <translation>{0} · 长度 {1}</translation>
    </message>
    <message>
        <source>1 frame too late for `{0}`</source>
        <translation>晚了 1 帧，没赶上 `{0}`</translation>
    </message>
    <message>
        <source>sent before this history began</source>
        <translation>在这段历史开始之前发送</translation>
    </message>
    <message>
        <source>{0} frames too late for `{1}`</source>
        <translation>晚了 {0} 帧，没赶上 `{1}`</translation>
    </message>
    <message>
        <source>&apos;Interpolate Offset&apos; is left out of the action {0}, so each picture stays at its own offset</source>
        <translation>动作 {0} 的“Interpolate Offset”未导入，每张画面保持各自的偏移</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; and &apos;{1}&apos; are named like layers of one frame, but differ in duration or size; in Export Sprite Sheet, turn on Layers under Meta, or export each file by itself</source>
        <translation>“{0}”和“{1}”的名称像是同一帧的图层，但时长或尺寸不同；请在 Export Sprite Sheet 的 Meta 下勾选 Layers，或分别导出每个文件</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; has lost letters that the file&apos;s encoding cannot hold; put the name back, and save the sheet as &quot;CSV UTF-8&quot;</source>
        <translation>“{0}”丢失了文件编码无法表示的字符；请恢复原名，并将表格另存为“CSV UTF-8”</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is read as {1}; if the spreadsheet has cut digits off, format the cell as a number and save again</source>
        <translation>“{0}”被读作 {1}；如果电子表格截掉了位数，请将该单元格设为数值格式后重新保存</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is shorter than in Aseprite, by frames that are not in this export: {1}; to keep them, export all frames without Ignore Empty</source>
        <translation>“{0}”比在 Aseprite 中短，这次导出缺少 {1} 帧；如需保留，请关闭 Ignore Empty 并导出全部帧</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is taken for {1} as the spreadsheet shows it, and changes nothing; to change the value, show more digits in that cell</source>
        <translation>“{0}”被视为 {1} 在电子表格中的显示形式，不作更改；如要更改该值，请让该单元格显示更多位数</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; keeps its length and its hit boxes at {1} frames a second, but has pictures that are too short to show: {2} ({3})</source>
        <translation>“{0}”在每秒 {1} 帧下保留了长度和攻击框，但有 {2} 张画面太短而无法显示（{3}）</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; looks like a range or a list, but a cell holds one value; give each level a row, or write the result if it is arithmetic</source>
        <translation>“{0}”像是一个范围或列表，但一个单元格只能有一个值；请为每个等级各写一行，如果是算式则请写出结果</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; overflowed on tick {1}: numbers stop at 922337203685477.5807, and at its negative</source>
        <translation>“{0}”在第 {1} 逻辑帧溢出：数值的上限是 922337203685477.5807，下限是其相反数</translation>
    </message>
    <message>
        <source>Fingerprint</source>
        <translation>指纹</translation>
    </message>
    <message>
        <source>Replaces</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>a table of {0} rows and {1} columns would be larger than the limit of {2} MiB; let skills share the names of their data</source>
        <translation>{0} 行 {1} 列的表格会超过 {2} MiB 的上限；请让各技能共用数据名称</translation>
    </message>
    <message>
        <source>after tick {0}, &apos;{1}&apos; should have {2}, but is not there</source>
        <translation>第 {0} 逻辑帧之后，“{1}”应满足 {2}，但该单位不存在</translation>
    </message>
    <message>
        <source>after tick {0}, &apos;{1}&apos; should have {2}, but that divides by zero</source>
        <translation>第 {0} 逻辑帧之后，“{1}”应满足 {2}，但其中除以了零</translation>
    </message>
    <message>
        <source>after tick {0}, &apos;{1}&apos; should have {2}, but that overflows</source>
        <translation>第 {0} 逻辑帧之后，“{1}”应满足 {2}，但其中发生了溢出</translation>
    </message>
    <message>
        <source>an interrupted save by an older Waza is now finished; what this file held before is kept as &apos;{0}&apos;</source>
        <translation>旧版 Waza 中断的保存现已完成；此文件原来的内容已保留为“{0}”</translation>
    </message>
    <message>
        <source>an interrupted save took this file out of the project; it has changed since, so it is not deleted</source>
        <translation>一次中断的保存已将此文件移出项目；它此后又有改动，因此不会被删除</translation>
    </message>
    <message>
        <source>another program keeps changing the project&apos;s files; try again once it has finished</source>
        <translation>另一个程序正在不断改动项目文件；请等它结束后重试</translation>
    </message>
    <message>
        <source>by `damage()`</source>
        <translation>由 `damage()` 造成</translation>
    </message>
    <message>
        <source>by the status `{0}`</source>
        <translation>由 Buff `{0}` 造成</translation>
    </message>
    <message>
        <source>frames are missing, and this version of Aseprite may have moved the tags over them; in Export Sprite Sheet, turn off Ignore Empty</source>
        <translation>有帧缺失，而这个版本的 Aseprite 可能已相应移动了标签；请在 Export Sprite Sheet 中关闭 Ignore Empty</translation>
    </message>
    <message>
        <source>it holds no samples</source>
        <translation>其中没有采样数据</translation>
    </message>
    <message>
        <source>it is not a WAV file</source>
        <translation>这不是 WAV 文件</translation>
    </message>
    <message>
        <source>it is not a file</source>
        <translation>这不是文件</translation>
    </message>
    <message>
        <source>its header is missing or damaged</source>
        <translation>文件头缺失或已损坏</translation>
    </message>
    <message>
        <source>no &apos;{0}&apos; was spawned on tick {1}, as its body does not fit between the walls there</source>
        <translation>第 {1} 逻辑帧没有召唤出“{0}”，因为那里的墙之间容不下它的身体</translation>
    </message>
    <message>
        <source>no frame follows this &apos;Loopstart&apos;, so it is ignored, as in Ikemen</source>
        <translation>这个“Loopstart”之后没有帧，与 Ikemen 一样将其忽略</translation>
    </message>
    <message>
        <source>no inherited transition has the same &quot;from&quot;, &quot;to&quot; and &quot;on&quot;, so this replaces nothing</source>
        <translation>没有 &quot;from&quot;、&quot;to&quot; 和 &quot;on&quot; 都相同的继承跳转，因此它不会替换任何跳转</translation>
    </message>
    <message>
        <source>only the last frame can have a time of -1, so this one is skipped, as in Ikemen; the other frames keep their times, though Ikemen may restart early</source>
        <translation>只有最后一帧的时长可以是 -1，因此与 Ikemen 一样跳过这一帧；其余各帧保持原时长，但 Ikemen 可能会提前重新开始</translation>
    </message>
    <message>
        <source>takes no damage</source>
        <translation>未受到伤害</translation>
    </message>
    <message>
        <source>takes {0} damage</source>
        <translation>受到 {0} 点伤害</translation>
    </message>
    <message>
        <source>the action {0} copies the action {1}, which has no frames; it is left out</source>
        <translation>动作 {0} 复制的动作 {1} 没有帧，已忽略</translation>
    </message>
    <message>
        <source>the file cannot be read</source>
        <translation>无法读取该文件</translation>
    </message>
    <message>
        <source>the frames have been reordered since the export, so the order of their files or layers is lost; in Export Sprite Sheet, choose JSON Data as Array</source>
        <translation>导出之后帧的顺序被改动过，文件或图层的顺序已经丢失；请在 Export Sprite Sheet 中把 JSON Data 设为 Array</translation>
    </message>
    <message>
        <source>the frames of the tag &apos;{0}&apos; are not in this export, so it is left out</source>
        <translation>这次导出不含标签“{0}”的帧，已忽略该标签</translation>
    </message>
    <message>
        <source>the image &apos;{0}&apos; cannot be drawn: {1}</source>
        <translation>无法绘制图片“{0}”：{1}</translation>
    </message>
    <message>
        <source>the layer &apos;{0}&apos; is painted normally, not with its blend mode &apos;{1}&apos;; to keep that, export without Split Layers</source>
        <translation>图层“{0}”按正常模式绘制，未使用其混合模式“{1}”；如需保留，请关闭 Split Layers 后导出</translation>
    </message>
    <message>
        <source>the layers cannot be painted together, since this is not a whole PNG image or is too large; export a PNG image, or turn off Split Layers</source>
        <translation>无法合成图层，因为这不是完整的 PNG 图像，或者图像过大；请导出 PNG 图像，或关闭 Split Layers</translation>
    </message>
    <message>
        <source>the layers make an image of more pixels than the limit of {0}</source>
        <translation>图层合成后的图像像素数超过了上限 {0}</translation>
    </message>
    <message>
        <source>the name &apos;{0}&apos; does not say which frame of the tag &apos;{1}&apos; it is; in Export Sprite Sheet, set Frames to All Frames, or set Item Filename to {title} ({layer}) #{tag} {tagframe}</source>
        <translation>从名称“{0}”无法确定它是标签“{1}”的哪一帧；请在 Export Sprite Sheet 中把 Frames 设为 All Frames，或把 Item Filename 设为 {title} ({layer}) #{tag} {tagframe}</translation>
    </message>
    <message>
        <source>the pivot of the slice &apos;{0}&apos; is ignored, since &apos;{1}&apos; has one too; name the slice that gives the origin &apos;origin&apos;</source>
        <translation>切片“{0}”的轴心已忽略，因为“{1}”也有轴心；请把给出原点的切片命名为“origin”</translation>
    </message>
    <message>
        <source>the recording was made under the rules of an earlier Waza, so its replay may differ from what the game did</source>
        <translation>该录像是按旧版 Waza 的规则录制的，因此重演可能与游戏的实际过程不同</translation>
    </message>
    <message>
        <source>the replay differs from the game from tick {0} on; replay it with the version of Waza that the game was built with</source>
        <translation>重演从第 {0} 逻辑帧起与游戏不一致；请用构建该游戏时所用版本的 Waza 重演</translation>
    </message>
    <message>
        <source>the sound &apos;{0}&apos; cannot be played: {1}</source>
        <translation>无法播放音频“{0}”：{1}</translation>
    </message>
    <message>
        <source>the sound &apos;{0}&apos; has {1} channels at {2} Hz, which is more than the limit of {3} channels at {4} Hz</source>
        <translation>音频“{0}”有 {1} 个声道、采样率为 {2} Hz，超过了 {3} 个声道、{4} Hz 的上限</translation>
    </message>
    <message>
        <source>the table holds more than the limit of {0} filled cells</source>
        <translation>表格中的非空单元格超过了 {0} 个的上限</translation>
    </message>
    <message>
        <source>the tag &apos;{0}&apos; has the frames {1} to {2}, and the names in this export do not say which those are; in Export Sprite Sheet, set Frames to All Frames and turn off Ignore Empty, or set Item Filename to {title}_{tag}:{tagframe}</source>
        <translation>标签“{0}”包含第 {1} 到 {2} 帧，但从这次导出的名称无法确定是哪些帧；请在 Export Sprite Sheet 中把 Frames 设为 All Frames 并关闭 Ignore Empty，或把 Item Filename 设为 {title}_{tag}:{tagframe}</translation>
    </message>
    <message>
        <source>they grabbed each other, and both grabs break</source>
        <translation>双方互相抓取，两次抓取都被拆解</translation>
    </message>
    <message>
        <source>this export does not say where the frames of &apos;{0}&apos; lie in the document, which its slices need; in Export Sprite Sheet, set Frames to All Frames, turn off Ignore Empty, and turn on Tags under Meta</source>
        <translation>这次导出没有说明“{0}”的帧在文档中的位置，而切片需要这一信息；请在 Export Sprite Sheet 中把 Frames 设为 All Frames，关闭 Ignore Empty，并在 Meta 下勾选 Tags</translation>
    </message>
    <message>
        <source>this file has changed since a save was interrupted, and is used as it is; that save&apos;s version is in &apos;{0}&apos;, which the next save renames to &apos;{1}&apos;</source>
        <translation>此文件在一次保存中断之后又有改动，现按现状使用；那次保存的版本在“{0}”中，下次保存会将其改名为“{1}”</translation>
    </message>
    <message>
        <source>this file has changed since a save was interrupted; that save&apos;s version is kept as &apos;{0}&apos;</source>
        <translation>此文件在一次保存中断之后又有改动；那次保存的版本已保留为“{0}”</translation>
    </message>
    <message>
        <source>this overflows, which gives {0}</source>
        <translation>此处溢出，结果为 {0}</translation>
    </message>
    <message>
        <source>this sheet holds several files or layers, such as &apos;{0}&apos; and &apos;{1}&apos;, and does not say which each tag belongs to; in Export Sprite Sheet, set Item Filename to {title} ({layer}) #{tag} {tagframe}, or export each file by itself</source>
        <translation>这张图集包含多个文件或图层（如“{0}”和“{1}”），但没有说明各标签属于哪一个；请在 Export Sprite Sheet 中把 Item Filename 设为 {title} ({layer}) #{tag} {tagframe}，或分别导出每个文件</translation>
    </message>
    <message>
        <source>this sheet holds several files, and does not say which the slice &apos;{0}&apos; belongs to; put its file&apos;s name in the slice&apos;s name, or export each file by itself</source>
        <translation>这张图集包含多个文件，但没有说明切片“{0}”属于哪一个；请在切片名称中加入其文件名，或分别导出每个文件</translation>
    </message>
    <message>
        <source>{0} rounds to 0, since numbers are multiples of 0.0001; use a larger unit, or divide last</source>
        <translation>{0} 会被舍入为 0，因为数值都是 0.0001 的倍数；请改用更大的单位，或把除法放在最后</translation>
    </message>
    <message>
        <source>`\u` needs four hexadecimal digits</source>
        <translation>`\u` 后面需要四位十六进制数字</translation>
    </message>
    <message>
        <source>a backslash in a string must be written twice</source>
        <translation>字符串中的反斜杠必须写两次</translation>
    </message>
    <message>
        <source>a digit must follow `{0}`</source>
        <translation>`{0}` 后面必须是数字</translation>
    </message>
    <message>
        <source>a key in double quotes</source>
        <translation>用双引号括起的键</translation>
    </message>
    <message>
        <source>a tab or other control character in a string must be written as an escape, such as `\t`</source>
        <translation>字符串中的制表符或其他控制字符必须写成转义形式，例如 `\t`</translation>
    </message>
    <message>
        <source>the `\u` escape is only half of a surrogate pair</source>
        <translation>这个 `\u` 转义只是代理对的一半</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; has the model &apos;{1}&apos; and its skills</source>
        <translation>“{0}”获得模型“{1}”及其技能</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is in the layer &apos;{1}&apos;, but this needs a state of &apos;{2}&apos;; a unit never moves between layers</source>
        <translation>“{0}”在状态层“{1}”中，但此处需要“{2}”的状态；单位不会在状态层之间移动</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is in the layer of its group, which is &apos;{1}&apos;</source>
        <translation>“{0}”跟随其状态组所在的状态层，即“{1}”</translation>
    </message>
    <message>
        <source>&apos;{0}&apos;: your timing is kept, though its clip goes from {1} to {2} seconds</source>
        <translation>“{0}”：动画的长度从 {1} 秒变为 {2} 秒，但保留了你设定的时间</translation>
    </message>
    <message>
        <source>&apos;{1}&apos; has no layer &apos;{0}&apos;</source>
        <translation>“{1}”没有状态层“{0}”</translation>
    </message>
    <message>
        <source>&apos;{1}&apos; plays this, but has no &quot;model&quot; with a bone &apos;{0}&apos;</source>
        <translation>“{1}”会播放此项，但它没有含骨骼“{0}”的 &quot;model&quot;</translation>
    </message>
    <message>
        <source>+x</source>
        <translation>+x</translation>
    </message>
    <message>
        <source>+z</source>
        <translation>+z</translation>
    </message>
    <message>
        <source>-x</source>
        <translation>-x</translation>
    </message>
    <message>
        <source>-z</source>
        <translation>-z</translation>
    </message>
    <message>
        <source>3d</source>
        <translation>3D</translation>
    </message>
    <message>
        <source>A ball, `[x, y, z, radius]`.</source>
        <translation>球体，`[x, y, z, radius]`。</translation>
    </message>
    <message>
        <source>A ball.</source>
        <translation>球体。</translation>
    </message>
    <message>
        <source>A box with depth.</source>
        <translation>有深度的矩形。</translation>
    </message>
    <message>
        <source>A rod with round ends, `[x, y, z, end_x, end_y, end_z, radius]`.</source>
        <translation>两端为半球的圆柱，`[x, y, z, end_x, end_y, end_z, radius]`。</translation>
    </message>
    <message>
        <source>A rod with round ends.</source>
        <translation>两端为半球的圆柱。</translation>
    </message>
    <message>
        <source>An animation of the character&apos;s model.</source>
        <translation>角色模型的一个动画。</translation>
    </message>
    <message>
        <source>Any State nodes</source>
        <translation>任意状态节点</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>阻止</translation>
    </message>
    <message>
        <source>Blocks skills</source>
        <translation>禁用技能</translation>
    </message>
    <message>
        <source>Bone</source>
        <translation>骨骼</translation>
    </message>
    <message>
        <source>Bone mask</source>
        <translation>骨骼遮罩</translation>
    </message>
    <message>
        <source>Bone paths</source>
        <translation>骨骼路径</translation>
    </message>
    <message>
        <source>BoneKey</source>
        <translation>骨骼关键帧</translation>
    </message>
    <message>
        <source>Bones</source>
        <translation>骨骼</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>底部</translation>
    </message>
    <message>
        <source>Bounce damage</source>
        <translation>弹射伤害</translation>
    </message>
    <message>
        <source>Bounce range</source>
        <translation>弹射范围</translation>
    </message>
    <message>
        <source>Bounces</source>
        <translation>弹射次数</translation>
    </message>
    <message>
        <source>Break on</source>
        <translation>拆投事件</translation>
    </message>
    <message>
        <source>Break push</source>
        <translation>拆投击退</translation>
    </message>
    <message>
        <source>Break window</source>
        <translation>拆投窗口</translation>
    </message>
    <message>
        <source>Capsule</source>
        <translation>胶囊体</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>连锁</translation>
    </message>
    <message>
        <source>Charge time</source>
        <translation>蓄力时间</translation>
    </message>
    <message>
        <source>Charges</source>
        <translation>充能次数</translation>
    </message>
    <message>
        <source>CommandStep</source>
        <translation>指令步骤</translation>
    </message>
    <message>
        <source>Cooldown group</source>
        <translation>冷却组</translation>
    </message>
    <message>
        <source>Cooldown starts</source>
        <translation>冷却起点</translation>
    </message>
    <message>
        <source>Corner push</source>
        <translation>版边反推</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Cross-fade</source>
        <translation>淡入过渡</translation>
    </message>
    <message>
        <source>Cuboid</source>
        <translation>长方体</translation>
    </message>
    <message>
        <source>CustomClip</source>
        <translation>自定义片段</translation>
    </message>
    <message>
        <source>CustomKeyframe</source>
        <translation>自定义关键帧</translation>
    </message>
    <message>
        <source>Edit the track type “{0}”</source>
        <translation>编辑轨道类型“{0}”</translation>
    </message>
    <message>
        <source>Elevation</source>
        <translation>离地高度</translation>
    </message>
    <message>
        <source>End X</source>
        <translation>终点 X</translation>
    </message>
    <message>
        <source>End Y</source>
        <translation>终点 Y</translation>
    </message>
    <message>
        <source>End Z</source>
        <translation>终点 Z</translation>
    </message>
    <message>
        <source>End bone</source>
        <translation>末端骨骼</translation>
    </message>
    <message>
        <source>File hash</source>
        <translation>文件哈希</translation>
    </message>
    <message>
        <source>First end</source>
        <translation>第一端</translation>
    </message>
    <message>
        <source>Follows</source>
        <translation>跟随</translation>
    </message>
    <message>
        <source>Forward axis</source>
        <translation>朝前的轴</translation>
    </message>
    <message>
        <source>Guard arc</source>
        <translation>格挡角度</translation>
    </message>
    <message>
        <source>Hash</source>
        <translation>哈希</translation>
    </message>
    <message>
        <source>Heights</source>
        <translation>高度范围</translation>
    </message>
    <message>
        <source>Hidden meshes</source>
        <translation>隐藏的网格</translation>
    </message>
    <message>
        <source>How the projectiles and areas of one skill start each other.</source>
        <translation>同一技能的飞行道具和区域如何互相生成。</translation>
    </message>
    <message>
        <source>Icon</source>
        <translation>图标</translation>
    </message>
    <message>
        <source>Immune to</source>
        <translation>免疫</translation>
    </message>
    <message>
        <source>Immune to tags</source>
        <translation>免疫的标签</translation>
    </message>
    <message>
        <source>Imported skills</source>
        <translation>导入的技能</translation>
    </message>
    <message>
        <source>Interrupts</source>
        <translation>打断</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>状态层</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>状态层</translation>
    </message>
    <message>
        <source>Lets the unit fall through the platform that it stands on.</source>
        <translation>让单位穿过脚下的平台落下。</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Model clip</source>
        <translation>模型动画</translation>
    </message>
    <message>
        <source>ModelClip</source>
        <translation>模型动画</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Most victims</source>
        <translation>最多命中数</translation>
    </message>
    <message>
        <source>Mount</source>
        <translation>挂点</translation>
    </message>
    <message>
        <source>New character &apos;{0}&apos;</source>
        <translation>新角色“{0}”</translation>
    </message>
    <message>
        <source>New model &apos;{0}&apos;; bones: {1}; clips: {2}</source>
        <translation>新模型“{0}”；骨骼：{1}；动画：{2}</translation>
    </message>
    <message>
        <source>On add</source>
        <translation>添加时</translation>
    </message>
    <message>
        <source>On expiry</source>
        <translation>到期时</translation>
    </message>
    <message>
        <source>On removal</source>
        <translation>移除时</translation>
    </message>
    <message>
        <source>One animation of a model.</source>
        <translation>模型的一个动画。</translation>
    </message>
    <message>
        <source>One direction or button of a command.</source>
        <translation>搓招指令中的一个方向或按键。</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>组成文件</translation>
    </message>
    <message>
        <source>Pick</source>
        <translation>优先目标</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>俯仰角</translation>
    </message>
    <message>
        <source>Quaternion W</source>
        <translation>四元数 W</translation>
    </message>
    <message>
        <source>Quaternion X</source>
        <translation>四元数 X</translation>
    </message>
    <message>
        <source>Quaternion Y</source>
        <translation>四元数 Y</translation>
    </message>
    <message>
        <source>Quaternion Z</source>
        <translation>四元数 Z</translation>
    </message>
    <message>
        <source>Recharge</source>
        <translation>充能时间</translation>
    </message>
    <message>
        <source>Rest pose</source>
        <translation>静止姿势</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>翻滚角</translation>
    </message>
    <message>
        <source>Root bone</source>
        <translation>根骨骼</translation>
    </message>
    <message>
        <source>Root motion</source>
        <translation>根运动</translation>
    </message>
    <message>
        <source>RootKey</source>
        <translation>根运动关键帧</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Second end</source>
        <translation>第二端</translation>
    </message>
    <message>
        <source>Settings hash</source>
        <translation>设置哈希</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>立体形状</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>球体</translation>
    </message>
    <message>
        <source>Stacking</source>
        <translation>叠加方式</translation>
    </message>
    <message>
        <source>Started by</source>
        <translation>生成者</translation>
    </message>
    <message>
        <source>Started on</source>
        <translation>生成时机</translation>
    </message>
    <message>
        <source>Status inside</source>
        <translation>区域内的 Buff</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>强度</translation>
    </message>
    <message>
        <source>The model &apos;{0}&apos; is updated</source>
        <translation>模型“{0}”已更新</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>顶部</translation>
    </message>
    <message>
        <source>Track type</source>
        <translation>轨道类型</translation>
    </message>
    <message>
        <source>Track types</source>
        <translation>轨道类型</translation>
    </message>
    <message>
        <source>TrackType</source>
        <translation>轨道类型</translation>
    </message>
    <message>
        <source>Turn rate</source>
        <translation>转向速度</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>转向</translation>
    </message>
    <message>
        <source>Warp</source>
        <translation>位移校正</translation>
    </message>
    <message>
        <source>Yaw</source>
        <translation>偏航角</translation>
    </message>
    <message>
        <source>Z</source>
        <translation>Z</translation>
    </message>
    <message>
        <source>`max_victims` is {0}, and others are nearer or were hit before</source>
        <translation>`max_victims` 为 {0}，其他单位更近或已先被命中</translation>
    </message>
    <message>
        <source>`max_victims` is {0}, and others are weaker or were hit before</source>
        <translation>`max_victims` 为 {0}，其他单位更弱或已先被命中</translation>
    </message>
    <message>
        <source>`{0}` bounces to `{1}`</source>
        <translation>`{0}` 弹向 `{1}`</translation>
    </message>
    <message>
        <source>`{0}` breaks free of it</source>
        <translation>`{0}` 挣脱了它</translation>
    </message>
    <message>
        <source>`{0}` charged {1} of {2} frames for `{3}`</source>
        <translation>`{0}` 为 `{3}` 蓄力了 {1} 帧，共需 {2} 帧</translation>
    </message>
    <message>
        <source>`{0}` clashes with a projectile of `{1}`</source>
        <translation>`{0}` 与 `{1}` 的飞行道具相消</translation>
    </message>
    <message>
        <source>`{0}` has no charge, and none is coming</source>
        <translation>`{0}` 没有充能，也不会恢复</translation>
    </message>
    <message>
        <source>`{0}` has no charge, and the next comes in {1}</source>
        <translation>`{0}` 没有充能，下一次在 {1}后恢复</translation>
    </message>
    <message>
        <source>`{0}` is against a wall</source>
        <translation>`{0}` 贴着墙</translation>
    </message>
    <message>
        <source>`{0}` is blocked by the status `{1}` (tag `{2}`)</source>
        <translation>`{0}` 被 Buff `{1}` 禁用（标签 `{2}`）</translation>
    </message>
    <message>
        <source>`{0}` is blocked by the status `{1}` (tag `{2}`) for {3} more</source>
        <translation>`{0}` 被 Buff `{1}` 禁用（标签 `{2}`），还剩 {3}</translation>
    </message>
    <message>
        <source>`{0}` keyframe</source>
        <translation>`{0}` 关键帧</translation>
    </message>
    <message>
        <source>`{0}` makes it immune</source>
        <translation>`{0}` 使其免疫</translation>
    </message>
    <message>
        <source>`{0}` makes it immune to the tag `{1}`</source>
        <translation>`{0}` 使其免疫标签 `{1}`</translation>
    </message>
    <message>
        <source>`{0}` of `{1}`</source>
        <translation>`{1}` 的 `{0}`</translation>
    </message>
    <message>
        <source>`{0}` was cut short by the status `{1}`</source>
        <translation>`{0}` 被 Buff `{1}` 打断</translation>
    </message>
    <message>
        <source>`{0}` was cut short, as `{1}` broke the grab</source>
        <translation>`{0}` 被打断，因为 `{1}` 挣脱了抓取</translation>
    </message>
    <message>
        <source>`{0}` was taken first by layer `{1}`, for `{2}`</source>
        <translation>`{0}` 已先被状态层 `{1}` 用于 `{2}`</translation>
    </message>
    <message>
        <source>`{0}` while inside</source>
        <translation>在区域内时持有 `{0}`</translation>
    </message>
    <message>
        <source>a character may have at most {0} layers</source>
        <translation>一个角色最多只能有 {0} 个状态层</translation>
    </message>
    <message>
        <source>a projectile of &apos;{0}&apos; started no other on tick {1}, as too many are in flight</source>
        <translation>飞行中的道具过多，“{0}”的飞行道具在逻辑帧 {1} 没有生成后续项</translation>
    </message>
    <message>
        <source>a skill shares the cooldown of its base; set the group on &apos;{0}&apos;</source>
        <translation>技能与其基础技能共用冷却；请在“{0}”上设置冷却组</translation>
    </message>
    <message>
        <source>a state cannot block or interrupt its own layer, &apos;{0}&apos;</source>
        <translation>状态不能阻止或打断自己所在的状态层“{0}”</translation>
    </message>
    <message>
        <source>action</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>animated bones that the model lacks: {0}, such as &apos;{1}&apos;</source>
        <translation>有动画但模型中不存在的骨骼：{0} 根，例如“{1}”</translation>
    </message>
    <message>
        <source>area `{0}` ends</source>
        <translation>区域 `{0}` 结束</translation>
    </message>
    <message>
        <source>area `{0}` starts</source>
        <translation>区域 `{0}` 开始</translation>
    </message>
    <message>
        <source>at height {0}</source>
        <translation>高度 {0}</translation>
    </message>
    <message>
        <source>blocked by `{0}` of layer `{1}`</source>
        <translation>被状态层 `{1}` 的 `{0}` 阻止</translation>
    </message>
    <message>
        <source>bones are named in the model&apos;s file, which has no &apos;{0}&apos;</source>
        <translation>骨骼的名称来自模型文件，而其中没有“{0}”</translation>
    </message>
    <message>
        <source>by `drop()`</source>
        <translation>由 `drop()` 触发</translation>
    </message>
    <message>
        <source>by an area</source>
        <translation>来自区域</translation>
    </message>
    <message>
        <source>by the area `{0}`</source>
        <translation>来自区域 `{0}`</translation>
    </message>
    <message>
        <source>by the projectile `{0}`</source>
        <translation>来自飞行道具 `{0}`</translation>
    </message>
    <message>
        <source>by_source</source>
        <translation>按来源</translation>
    </message>
    <message>
        <source>charge</source>
        <translation>蓄力</translation>
    </message>
    <message>
        <source>clips</source>
        <translation>片段</translation>
    </message>
    <message>
        <source>crouch_guard</source>
        <translation>蹲防</translation>
    </message>
    <message>
        <source>drops through a platform</source>
        <translation>穿过平台落下</translation>
    </message>
    <message>
        <source>end</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>enters the area `{0}`</source>
        <translation>进入区域 `{0}`</translation>
    </message>
    <message>
        <source>every `{0}` is immune</source>
        <translation>所有 `{0}` 都免疫</translation>
    </message>
    <message>
        <source>every `{0}` is immune to the tag `{1}`</source>
        <translation>所有 `{0}` 都免疫标签 `{1}`</translation>
    </message>
    <message>
        <source>extend</source>
        <translation>延长</translation>
    </message>
    <message>
        <source>from outside the arc of its guard</source>
        <translation>来自其格挡角度之外</translation>
    </message>
    <message>
        <source>give exactly one of &quot;box&quot;, &quot;circle&quot;, &quot;sector&quot;, &quot;sphere&quot;, &quot;capsule&quot; and &quot;cuboid&quot;</source>
        <translation>&quot;box&quot;、&quot;circle&quot;、&quot;sector&quot;、&quot;sphere&quot;、&quot;capsule&quot; 和 &quot;cuboid&quot; 必须且只能填写一个</translation>
    </message>
    <message>
        <source>has `{0}` while inside</source>
        <translation>在区域内时持有 `{0}`</translation>
    </message>
    <message>
        <source>high</source>
        <translation>上段</translation>
    </message>
    <message>
        <source>hold</source>
        <translation>按住</translation>
    </message>
    <message>
        <source>interrupted by `{0}`</source>
        <translation>被 `{0}` 打断</translation>
    </message>
    <message>
        <source>is pushed back</source>
        <translation>被反推</translation>
    </message>
    <message>
        <source>it has no target</source>
        <translation>它没有目标</translation>
    </message>
    <message>
        <source>keyframes</source>
        <translation>关键帧</translation>
    </message>
    <message>
        <source>layer</source>
        <translation>状态层</translation>
    </message>
    <message>
        <source>layer `{0}` also waited for `{1}`, and did not get it</source>
        <translation>状态层 `{0}` 也在等待 `{1}`，但没有得到</translation>
    </message>
    <message>
        <source>layer `{0}` is in `{1}`</source>
        <translation>状态层 `{0}` 处于 `{1}`</translation>
    </message>
    <message>
        <source>leaves the area `{0}`</source>
        <translation>离开区域 `{0}`</translation>
    </message>
    <message>
        <source>low</source>
        <translation>下段</translation>
    </message>
    <message>
        <source>model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>nearest</source>
        <translation>最近</translation>
    </message>
    <message>
        <source>needs `{0}`, layer `{1}` is in `{2}`</source>
        <translation>需要 `{0}`，而状态层 `{1}` 处于 `{2}`</translation>
    </message>
    <message>
        <source>no action starts the cooldown of &apos;{0}&apos;; add start_cooldown({0}) to one, or change &quot;cooldown_starts&quot;</source>
        <translation>没有操作启动“{0}”的冷却；请在某个操作中加入 start_cooldown({0})，或修改 &quot;cooldown_starts&quot;</translation>
    </message>
    <message>
        <source>no hit, status or skill has the tag &apos;{0}&apos;</source>
        <translation>没有任何命中、Buff 或技能带有标签“{0}”</translation>
    </message>
    <message>
        <source>no pierce left</source>
        <translation>穿透次数已用完</translation>
    </message>
    <message>
        <source>no strength left</source>
        <translation>强度已耗尽</translation>
    </message>
    <message>
        <source>nodes are nested deeper than the limit of {0} levels</source>
        <translation>节点的嵌套超过了 {0} 层的上限</translation>
    </message>
    <message>
        <source>nothing else in the project names the event &apos;{0}&apos;; name one of the victim&apos;s inputs, or declare the event</source>
        <translation>项目中没有其他地方提到事件“{0}”；请填写受击方的某个输入，或声明此事件</translation>
    </message>
    <message>
        <source>on `{0}`, within the first {1} frames</source>
        <translation>在前 {1} 帧内收到 `{0}`</translation>
    </message>
    <message>
        <source>only a sphere, a capsule or a cuboid can follow a bone</source>
        <translation>只有球体、胶囊体或长方体可以跟随骨骼</translation>
    </message>
    <message>
        <source>overhead</source>
        <translation>中段</translation>
    </message>
    <message>
        <source>press</source>
        <translation>按下</translation>
    </message>
    <message>
        <source>projectile `{0}` ends</source>
        <translation>飞行道具 `{0}` 结束</translation>
    </message>
    <message>
        <source>projectile `{0}` starts</source>
        <translation>飞行道具 `{0}` 发射</translation>
    </message>
    <message>
        <source>release</source>
        <translation>松开</translation>
    </message>
    <message>
        <source>replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>resists `{0}`</source>
        <translation>抵抗了 `{0}`</translation>
    </message>
    <message>
        <source>s</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>strength left: {0}</source>
        <translation>剩余强度：{0}</translation>
    </message>
    <message>
        <source>strongest</source>
        <translation>取最强</translation>
    </message>
    <message>
        <source>the animation &apos;{0}&apos; is longer than the limit of {1} seconds</source>
        <translation>动画“{0}”超过了 {1} 秒的上限</translation>
    </message>
    <message>
        <source>the clip &apos;{1}&apos; has changed since the model &apos;{0}&apos; was baked; run &apos;waza bake&apos;</source>
        <translation>动画“{1}”在模型“{0}”烘焙之后有改动；请运行“waza bake”</translation>
    </message>
    <message>
        <source>the cooldown of `{0}`, {1}, starts when `{2}` ends</source>
        <translation>`{0}` 的冷却（{1}）在 `{2}` 结束时开始</translation>
    </message>
    <message>
        <source>the file &apos;{1}&apos; has changed since the model &apos;{0}&apos; was baked; run &apos;waza bake&apos;</source>
        <translation>文件“{1}”在模型“{0}”烘焙之后有改动；请运行“waza bake”</translation>
    </message>
    <message>
        <source>the file &apos;{1}&apos; no longer has the animation &apos;{0}&apos;; its baked paths are kept</source>
        <translation>文件“{1}”中已没有动画“{0}”；其烘焙路径已保留</translation>
    </message>
    <message>
        <source>the grab can be broken only in its first {0} frames</source>
        <translation>抓取只能在前 {0} 帧内挣脱</translation>
    </message>
    <message>
        <source>the group `{0}` is cooling down for {1} more</source>
        <translation>冷却组 `{0}` 冷却中，还剩 {1}</translation>
    </message>
    <message>
        <source>the group `{0}` is cooling down for {1} more, after `{2}`</source>
        <translation>冷却组 `{0}` 在 `{2}` 之后冷却中，还剩 {1}</translation>
    </message>
    <message>
        <source>the meshes and animations have more numbers than the limit of {0}</source>
        <translation>网格和动画的数值个数超过了 {0} 的上限</translation>
    </message>
    <message>
        <source>the model &apos;{0}&apos; lacks baked paths that its skills need, and they cannot be made without the file &apos;{1}&apos; and its animations</source>
        <translation>模型“{0}”缺少其技能所需的烘焙路径，而没有文件“{1}”及其动画就无法生成</translation>
    </message>
    <message>
        <source>the model &apos;{1}&apos; has no bone &apos;{0}&apos;</source>
        <translation>模型“{1}”没有骨骼“{0}”</translation>
    </message>
    <message>
        <source>the model &apos;{1}&apos; has no bone &apos;{0}&apos;; name one of its bones, or leave the mask out</source>
        <translation>模型“{1}”没有骨骼“{0}”；请填写它的某根骨骼，或不设遮罩</translation>
    </message>
    <message>
        <source>the model &apos;{1}&apos; has no clip &apos;{0}&apos;</source>
        <translation>模型“{1}”没有动画“{0}”</translation>
    </message>
    <message>
        <source>the model has no bone &apos;{0}&apos;</source>
        <translation>模型没有骨骼“{0}”</translation>
    </message>
    <message>
        <source>the model has no mesh &apos;{0}&apos;</source>
        <translation>模型没有网格“{0}”</translation>
    </message>
    <message>
        <source>the model is damaged: &apos;{0}&apos; is missing</source>
        <translation>模型已损坏：缺少“{0}”</translation>
    </message>
    <message>
        <source>the model is damaged: a channel animates &apos;{0}&apos;, which a node does not have</source>
        <translation>模型已损坏：某个通道驱动“{0}”，而节点没有这个属性</translation>
    </message>
    <message>
        <source>the model is damaged: a number is infinite, or is not a number</source>
        <translation>模型已损坏：某个数值为无穷大或不是数字</translation>
    </message>
    <message>
        <source>the model is damaged: glTF does not allow this value here</source>
        <translation>模型已损坏：glTF 不允许此处使用这个值</translation>
    </message>
    <message>
        <source>the model is damaged: it has {0} bytes, where {1} are needed</source>
        <translation>模型已损坏：只有 {0} 字节，但需要 {1} 字节</translation>
    </message>
    <message>
        <source>the model is damaged: the times of these keys are out of order</source>
        <translation>模型已损坏：这些关键帧的时间顺序不对</translation>
    </message>
    <message>
        <source>the model is damaged: there is no number {0} among its {1} &apos;{2}&apos;</source>
        <translation>模型已损坏：{1} 个“{2}”中没有第 {0} 号</translation>
    </message>
    <message>
        <source>the model is damaged: this data has the wrong type or length for its use</source>
        <translation>模型已损坏：此数据的类型或长度与用途不符</translation>
    </message>
    <message>
        <source>the model is damaged: this data runs past the end of its buffer</source>
        <translation>模型已损坏：此数据超出了缓冲区的末尾</translation>
    </message>
    <message>
        <source>the model is damaged: this node has two parents, or lies inside itself</source>
        <translation>模型已损坏：此节点有两个父节点，或包含了自身</translation>
    </message>
    <message>
        <source>the model is damaged: {0}</source>
        <translation>模型已损坏：{0}</translation>
    </message>
    <message>
        <source>the model needs the extension {0}, which Waza lacks; export it again without that, such as with compression turned off</source>
        <translation>模型需要扩展 {0}，而 Waza 不支持它；请不使用该扩展重新导出，例如关闭压缩</translation>
    </message>
    <message>
        <source>the model&apos;s data file &apos;{0}&apos; cannot be read; keep it beside the model</source>
        <translation>无法读取模型的数据文件“{0}”；请把它放在模型旁边</translation>
    </message>
    <message>
        <source>the model&apos;s files are larger than the limit of {0} MiB</source>
        <translation>模型的文件超过了 {0} MiB 的上限</translation>
    </message>
    <message>
        <source>the path of the bone &apos;{0}&apos; in &apos;{1}&apos; is not baked; run &quot;waza bake&quot; with the model&apos;s file in place</source>
        <translation>骨骼“{0}”在“{1}”中的路径尚未烘焙；请在模型文件就位后运行 &quot;waza bake&quot;</translation>
    </message>
    <message>
        <source>the root motion of &apos;{0}&apos; is not baked; run &quot;waza bake&quot; with the model&apos;s file in place</source>
        <translation>“{0}”的根运动尚未烘焙；请在模型文件就位后运行 &quot;waza bake&quot;</translation>
    </message>
    <message>
        <source>the scale, the forward axis or the root bone of the model &apos;{0}&apos; has changed since it was baked; run &apos;waza bake&apos;</source>
        <translation>模型“{0}”的缩放、朝前的轴或根骨骼在烘焙之后有改动；请运行“waza bake”</translation>
    </message>
    <message>
        <source>the skill &apos;{0}&apos; has no charges, so this is always 0; give it &quot;charges&quot;, or use ready({0})</source>
        <translation>技能“{0}”没有充能，因此这里总是 0；请为它设置 &quot;charges&quot;，或改用 ready({0})</translation>
    </message>
    <message>
        <source>the skill &apos;{1}&apos; has no projectile or area named &apos;{0}&apos;</source>
        <translation>技能“{1}”没有名为“{0}”的飞行道具或区域</translation>
    </message>
    <message>
        <source>the texture &apos;{0}&apos; is not a whole PNG or JPEG image; the model is drawn without it</source>
        <translation>纹理“{0}”不是完整的 PNG 或 JPEG 图片；绘制模型时将不使用它</translation>
    </message>
    <message>
        <source>the texture &apos;{0}&apos; takes the model past the limit of {1} pixels; the model is drawn without it</source>
        <translation>纹理“{0}”使模型超过了 {1} 像素的上限；绘制模型时将不使用它</translation>
    </message>
    <message>
        <source>the texture &apos;{0}&apos; was not found; the model is drawn without it</source>
        <translation>未找到纹理“{0}”；绘制模型时将不使用它</translation>
    </message>
    <message>
        <source>the track type &apos;{0}&apos; needs a track whose &quot;type&quot; is {1}</source>
        <translation>轨道类型“{0}”需要 &quot;type&quot; 为 {1} 的轨道</translation>
    </message>
    <message>
        <source>the track type &apos;{1}&apos; has no field &apos;{0}&apos;</source>
        <translation>轨道类型“{1}”没有字段“{0}”</translation>
    </message>
    <message>
        <source>there are more nodes than the limit of {0}</source>
        <translation>节点数超过了 {0} 的上限</translation>
    </message>
    <message>
        <source>there are more vertices than the limit of {0}</source>
        <translation>顶点数超过了 {0} 的上限</translation>
    </message>
    <message>
        <source>there are no nodes in it</source>
        <translation>其中没有任何节点</translation>
    </message>
    <message>
        <source>there is no model &apos;{0}&apos;</source>
        <translation>没有模型“{0}”</translation>
    </message>
    <message>
        <source>there is no track type &apos;{0}&apos;</source>
        <translation>没有轨道类型“{0}”</translation>
    </message>
    <message>
        <source>these animations move no bone of the model; the bones of both files must have the same names</source>
        <translation>这些动画没有驱动模型的任何骨骼；两个文件的骨骼必须同名</translation>
    </message>
    <message>
        <source>this is a Git LFS pointer, not the model; run &apos;git lfs pull&apos;</source>
        <translation>这是 Git LFS 指针，不是模型；请运行“git lfs pull”</translation>
    </message>
    <message>
        <source>this is an FBX file; convert it to glTF, such as in Blender with File &gt; Import &gt; FBX and then File &gt; Export &gt; glTF 2.0, and import the GLB file</source>
        <translation>这是 FBX 文件；请把它转换为 glTF，例如在 Blender 中先选“文件 &gt; 导入 &gt; FBX”，再选“文件 &gt; 导出 &gt; glTF 2.0”，然后导入 GLB 文件</translation>
    </message>
    <message>
        <source>this is glTF {0}; export the model as glTF 2.0</source>
        <translation>这是 glTF {0}；请把模型导出为 glTF 2.0</translation>
    </message>
    <message>
        <source>this is neither a glTF file nor a GLB file</source>
        <translation>这既不是 glTF 文件，也不是 GLB 文件</translation>
    </message>
    <message>
        <source>this transition to &apos;{0}&apos; does not get &apos;{1}&apos;, as the earlier layer &apos;{2}&apos; takes it in every state; use another event, or give that layer&apos;s transition a condition</source>
        <translation>这条到“{0}”的跳转收不到“{1}”，因为更靠前的状态层“{2}”在每个状态下都会取走它；请改用其他事件，或给那一层的跳转加上条件</translation>
    </message>
    <message>
        <source>track type</source>
        <translation>轨道类型</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>warps toward the target</source>
        <translation>向目标校正位移</translation>
    </message>
    <message>
        <source>weakest</source>
        <translation>最弱</translation>
    </message>
    <message>
        <source>{0} (`{1}`)</source>
        <translation>{0}（`{1}`）</translation>
    </message>
    <message>
        <source>{0} of {1} charges</source>
        <translation>充能 {0}/{1}</translation>
    </message>
    <message>
        <source>{0} of {1} charges, the next in {2}</source>
        <translation>充能 {0}/{1}，下一次在 {2}后恢复</translation>
    </message>
    <message>
        <source>{0} ×{1}</source>
        <translation>{0} ×{1}</translation>
    </message>
    <message>
        <source>“{0}” is still used elsewhere; the Problems panel lists where</source>
        <translation>“{0}”仍在别处使用；“问题”面板列出了这些位置</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; has changed since it was packed, so it is not replaced; remove it, or pack into another folder</source>
        <translation>“{0}”在打包后被修改过，因此不会替换；请删除它，或打包到其他文件夹</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is the project&apos;s own folder; pack into another one</source>
        <translation>“{0}”是项目自己的文件夹；请打包到其他文件夹</translation>
    </message>
    <message>
        <source>`{0}` listens to it</source>
        <translation>`{0}` 会监听它</translation>
    </message>
    <message>
        <source>a link takes &apos;{0}&apos; out of the folder; remove the link, or pack into another folder</source>
        <translation>有链接把“{0}”指向了文件夹之外；请删除该链接，或打包到其他文件夹</translation>
    </message>
    <message>
        <source>no earlier pack wrote &apos;{0}&apos;, so it is not replaced; remove it, or pack into another folder</source>
        <translation>“{0}”不是以前打包时写入的，因此不会替换；请删除它，或打包到其他文件夹</translation>
    </message>
    <message>
        <source>nothing listens to `{0}`</source>
        <translation>`{0}` 无人监听</translation>
    </message>
    <message>
        <source>the bundle no longer uses &apos;{0}&apos;; it has changed since it was packed, so it is not deleted</source>
        <translation>数据包已不再使用“{0}”；它在打包后被修改过，因此不会删除</translation>
    </message>
    <message>
        <source>the file &apos;{0}&apos;, which the model &apos;{1}&apos; refers to, is not there</source>
        <translation>模型“{1}”引用的文件“{0}”不存在</translation>
    </message>
    <message>
        <source>the model &apos;{1}&apos; refers to &apos;{0}&apos;, which is not a path from its folder; export it again with its textures beside it or inside it</source>
        <translation>模型“{1}”引用的“{0}”不是相对于其文件夹的路径；请重新导出，把贴图放在模型旁边或内嵌其中</translation>
    </message>
    <message>
        <source>the nearest name is `{0}`</source>
        <translation>最接近的名称是 `{0}`</translation>
    </message>
    <message>
        <source>the project itself uses &apos;{0}&apos;, so it is not replaced; pack into another folder</source>
        <translation>项目本身在使用“{0}”，因此不会替换；请打包到其他文件夹</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; can get into the state &apos;{1}&apos;, and never leave it</source>
        <translation>“{0}”可能进入状态“{1}”，并且再也无法离开</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; can leave the arena of &apos;{1}&apos;, in the state &apos;{2}&apos;</source>
        <translation>“{0}”可能在状态“{2}”中离开“{1}”的场地</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; has an infinite on &apos;{1}&apos;: {2}</source>
        <translation>“{0}”对“{1}”有无限连：{2}</translation>
    </message>
    <message>
        <source>unknown scenario &apos;{0}&apos;</source>
        <translation>未知的场景“{0}”</translation>
    </message>
    <message>
        <source>{0} at frame {1}</source>
        <translation>第 {1} 帧的 {0}</translation>
    </message>
    <message>
        <source>1 frame</source>
        <translation>1 帧</translation>
    </message>
    <message>
        <source>`{0}` cannot be measured: the project has errors, or the character does not play it</source>
        <translation>无法测量 `{0}`：项目有错误，或该角色不使用这个技能</translation>
    </message>
    <message>
        <source>`{0}` does not hit the opponent</source>
        <translation>`{0}` 没有命中对手</translation>
    </message>
    <message>
        <source>`{0}` does not stop the opponent from acting</source>
        <translation>`{0}` 不会使对手无法行动</translation>
    </message>
    <message>
        <source>`{0}` ends before it can hit</source>
        <translation>`{0}` 在产生判定之前就结束了</translation>
    </message>
    <message>
        <source>`{0}` ends {1} before the opponent recovers, but it takes {2} until `{3}` starts</source>
        <translation>`{0}` 比对手恢复早 {1}结束，但还要 {2}，`{3}` 才开始</translation>
    </message>
    <message>
        <source>`{0}` has to wait {1}, since it misses at its earliest</source>
        <translation>`{0}` 必须等 {1}，最速发动会落空</translation>
    </message>
    <message>
        <source>`{0}` is {1} late</source>
        <translation>`{0}` 晚了 {1}</translation>
    </message>
    <message>
        <source>`{0}` misses by {1} px</source>
        <translation>`{0}` 差 {1} 像素未命中</translation>
    </message>
    <message>
        <source>`{0}` reaches the opponent and cannot hit: {1}</source>
        <translation>`{0}` 碰到了对手，但无法命中：{1}</translation>
    </message>
    <message>
        <source>`{0}` starts in between</source>
        <translation>中间会先发动 `{0}`</translation>
    </message>
    <message>
        <source>cancelled on frame {0}</source>
        <translation>在第 {0} 帧取消</translation>
    </message>
    <message>
        <source>from farther than {0} px, `{1}` hits, but {2}</source>
        <translation>距离超过 {0} 像素时，`{1}` 能命中，但 {2}</translation>
    </message>
    <message>
        <source>from nearer than {0} px, `{1}` hits, but {2}</source>
        <translation>距离不足 {0} 像素时，`{1}` 能命中，但 {2}</translation>
    </message>
    <message>
        <source>going through `{0}` takes a frame, since a unit makes one switch on each tick</source>
        <translation>经过 `{0}` 要用一帧，因为单位每个逻辑帧只切换一次</translation>
    </message>
    <message>
        <source>it cannot start sooner: {0}</source>
        <translation>无法更早开始：{0}</translation>
    </message>
    <message>
        <source>it works only before `{0}` has hit</source>
        <translation>只在 `{0}` 命中之前有效</translation>
    </message>
    <message>
        <source>its victim has recovered before `{0}` starts</source>
        <translation>`{0}` 开始之前，对方已经恢复</translation>
    </message>
    <message>
        <source>missed by {0} px</source>
        <translation>差 {0} 像素</translation>
    </message>
    <message>
        <source>nearly hits `{0}`</source>
        <translation>差点命中 `{0}`</translation>
    </message>
    <message>
        <source>no inputs were found that start `{0}`</source>
        <translation>没有找到能发动 `{0}` 的输入</translation>
    </message>
    <message>
        <source>no stun gives {0}: stun does not stop the dummy, one of the two never recovers, or the attacker goes on attacking</source>
        <translation>没有硬直能得到 {0}：硬直不会使木桩停下，或有一方不会恢复，或攻击方会继续攻击</translation>
    </message>
    <message>
        <source>no stun gives {0}: the advantage goes from {1} straight to {2}</source>
        <translation>没有硬直能得到 {0}：帧差会从 {1} 直接跳到 {2}</translation>
    </message>
    <message>
        <source>the cancel is refused: {0}</source>
        <translation>取消被拒绝：{0}</translation>
    </message>
    <message>
        <source>the first skill is reached by `{0}`</source>
        <translation>第一个技能经由 `{0}` 发动</translation>
    </message>
    <message>
        <source>the opponent cannot act yet, but the combo count has ended</source>
        <translation>对手还不能行动，但连击计数已经结束</translation>
    </message>
    <message>
        <source>the opponent cannot guard `{0}`</source>
        <translation>对手无法格挡 `{0}`</translation>
    </message>
    <message>
        <source>the opponent is held {0} px above the ground until it is hit</source>
        <translation>对手在被命中之前停在离地 {0} 像素处</translation>
    </message>
    <message>
        <source>{0} early</source>
        <translation>早了 {0}</translation>
    </message>
    <message>
        <source>{0} frames</source>
        <translation>{0} 帧</translation>
    </message>
    <message>
        <source>{0} late</source>
        <translation>晚了 {0}</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Any State</source>
        <translation>任意状态</translation>
    </message>
    <message>
        <source>Art</source>
        <translation>美术</translation>
    </message>
    <message>
        <source>Body and movement</source>
        <translation>身体与移动</translation>
    </message>
    <message>
        <source>Damage and stun</source>
        <translation>伤害与硬直</translation>
    </message>
    <message>
        <source>Duration and stacks</source>
        <translation>持续时间与叠层</translation>
    </message>
    <message>
        <source>Effects on hit</source>
        <translation>命中效果</translation>
    </message>
    <message>
        <source>Flight</source>
        <translation>飞行</translation>
    </message>
    <message>
        <source>Healing, tags and actions</source>
        <translation>治疗、标签与操作</translation>
    </message>
    <message>
        <source>Immunity and blocking</source>
        <translation>免疫与禁用</translation>
    </message>
    <message>
        <source>Juggles and immunity</source>
        <translation>浮空与免疫</translation>
    </message>
    <message>
        <source>Knockback</source>
        <translation>击退与击飞</translation>
    </message>
    <message>
        <source>On guard</source>
        <translation>被格挡时</translation>
    </message>
    <message>
        <source>Repeated hits</source>
        <translation>多次命中</translation>
    </message>
    <message>
        <source>Spread, bounce and clash</source>
        <translation>散射、弹射与相消</translation>
    </message>
    <message>
        <source>Victims</source>
        <translation>命中对象</translation>
    </message>
    <message>
        <source>all</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>all bones</source>
        <translation>全部骨骼</translation>
    </message>
    <message>
        <source>always</source>
        <translation>无条件</translation>
    </message>
    <message>
        <source>every tick</source>
        <translation>每个逻辑帧</translation>
    </message>
    <message>
        <source>hits once</source>
        <translation>只命中一次</translation>
    </message>
    <message>
        <source>its entry</source>
        <translation>入口状态</translation>
    </message>
    <message>
        <source>its frame</source>
        <translation>所在帧</translation>
    </message>
    <message>
        <source>its group&apos;s, or main</source>
        <translation>同状态组，或 main</translation>
    </message>
    <message>
        <source>its own</source>
        <translation>自成阵营</translation>
    </message>
    <message>
        <source>never</source>
        <translation>从不</translation>
    </message>
    <message>
        <source>no clash</source>
        <translation>不相消</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>otherwise</source>
        <translation>否则</translation>
    </message>
    <message>
        <source>straight ahead</source>
        <translation>正前方</translation>
    </message>
    <message>
        <source>the character&apos;s</source>
        <translation>同角色</translation>
    </message>
    <message>
        <source>the clip&apos;s end</source>
        <translation>动画结尾</translation>
    </message>
    <message>
        <source>the clip&apos;s name</source>
        <translation>同动画名称</translation>
    </message>
    <message>
        <source>the model&apos;s</source>
        <translation>同模型</translation>
    </message>
    <message>
        <source>the owner&apos;s</source>
        <translation>同召唤者</translation>
    </message>
    <message>
        <source>the sheet&apos;s</source>
        <translation>同图集</translation>
    </message>
    <message>
        <source>the state&apos;s</source>
        <translation>同目标状态</translation>
    </message>
    <message>
        <source>unchanged</source>
        <translation>不变</translation>
    </message>
    <message>
        <source>until removed</source>
        <translation>直到被移除</translation>
    </message>
    <message>
        <source>It replaces the hero of the new project, which you have not changed</source>
        <translation>它会替换新建项目中你尚未修改过的 hero</translation>
    </message>
    <message>
        <source>Its states play these animations: {0}</source>
        <translation>它的状态播放这些动画：{0}</translation>
    </message>
    <message>
        <source>New scenario &apos;{0}&apos;</source>
        <translation>新场景“{0}”</translation>
    </message>
    <message>
        <source>No animation was found for these states, which show the rest pose: {0}</source>
        <translation>这些状态没有找到动画，会显示默认姿势：{0}</translation>
    </message>
    <message>
        <source>These attacks get a hit and a cancel window: {0}</source>
        <translation>这些攻击会得到判定和取消窗口：{0}</translation>
    </message>
    <message>
        <source>a move needs a character that has an entry state</source>
        <translation>招式需要一个有入口状态的角色</translation>
    </message>
    <message>
        <source>the character has no such state</source>
        <translation>角色没有这个状态</translation>
    </message>
    <message>
        <source>the key {0} already sets &apos;{1}&apos;; choose another key</source>
        <translation>按键 {0} 已用于设置“{1}”；请换一个按键</translation>
    </message>
    <message>
        <source>the move needs a key</source>
        <translation>招式需要一个按键</translation>
    </message>
    <message>
        <source>the project has no such skill</source>
        <translation>项目中没有这个技能</translation>
    </message>
    <message>
        <source>the state &apos;{0}&apos; has no animation, so the character shows its rest pose there; let it play a skill that has an Animation track</source>
        <translation>状态“{0}”没有动画，所以角色在此显示默认姿势；请让它播放一个带动画轨道的技能</translation>
    </message>
    <message>
        <source>the state &apos;{0}&apos; plays no skill that a follow-up could cancel</source>
        <translation>状态“{0}”没有播放可供派生取消的技能</translation>
    </message>
    <message>
        <source>{0} already leads from &apos;{1}&apos; to &apos;{2}&apos;; choose another key</source>
        <translation>{0} 已用于从“{1}”跳转到“{2}”；请换一个按键</translation>
    </message>
    <message>
        <source>A 3D box, centred on its position, `[x, y, z, length, width, height, yaw, pitch, roll]`.</source>
        <translation>以中心定位的长方体，`[x, y, z, length, width, height, yaw, pitch, roll]`。</translation>
    </message>
    <message>
        <source>A 3D character model, and the bone paths that are baked from it.</source>
        <translation>一个 3D 角色，以及从它烘焙出的路径。</translation>
    </message>
    <message>
        <source>A 3D shape. In a 2D arena, its outline from the side or from above is used.</source>
        <translation>3D 形状。在 2D 场地中，取它从侧面或上方看到的轮廓。</translation>
    </message>
    <message>
        <source>A bone of the model. If set, the position is measured from this bone.</source>
        <translation>模型的一根骨骼。设置后，位置从这根骨骼算起。</translation>
    </message>
    <message>
        <source>A bone&apos;s baked position and rotation at one time, `[time, x, y, z, qx, qy, qz, qw]`.</source>
        <translation>骨骼烘焙后的位置和旋转，`[time, x, y, z, qx, qy, qz, qw]`。</translation>
    </message>
    <message>
        <source>A box, a circle or a sector. It is mirrored when the unit faces left.</source>
        <translation>矩形、圆形或扇形之一。单位朝左时会镜像。</translation>
    </message>
    <message>
        <source>A buff, a debuff or a marker on a unit.</source>
        <translation>单位持有的增益、减益或标记。</translation>
    </message>
    <message>
        <source>A button from `inputs`, a button&apos;s `release` event, or a direction such as `neutral`, `forward`, `back`, `up`, `down` or `down_forward`.</source>
        <translation>`inputs` 中的名称或其 `release` 事件，或者 `neutral`、`forward`、`back`、`up`、`down`、`down_forward` 等。</translation>
    </message>
    <message>
        <source>A button of the character, which sends the event of the same name when pressed. It also sets that event&apos;s input buffer.</source>
        <translation>角色的一个按键，按下时发送同名事件。它也设置该事件的预输入。</translation>
    </message>
    <message>
        <source>A circle, `[x, y, radius]`.</source>
        <translation>圆形 `[x, y, 半径]`。</translation>
    </message>
    <message>
        <source>A circle.</source>
        <translation>一个圆。</translation>
    </message>
    <message>
        <source>A clip of a custom track. It sends its fields to the game when it begins, and again when it ends.</source>
        <translation>自定义轨道的片段。开始时把字段发送给游戏，结束时再发送一次。</translation>
    </message>
    <message>
        <source>A condition that is checked each time a clip would begin or a keyframe would fire. If it is false, that clip or keyframe is skipped.</source>
        <translation>每个片段开始或关键帧触发时求值；不成立则跳过那一个。</translation>
    </message>
    <message>
        <source>A condition that is checked each time the playhead reaches the clip&apos;s end. While it is true, the clip&apos;s frames play again.</source>
        <translation>播放头每次到达片段末尾时检查的条件。成立则重播片段内的帧。</translation>
    </message>
    <message>
        <source>A condition that is checked on the attacker for each victim. If it is false, the hit misses. `other.NAME` reads the victim.</source>
        <translation>对每个受击方在攻击方身上检查的条件，不成立则不命中。`other.NAME` 读取受击方。</translation>
    </message>
    <message>
        <source>A condition that must be true for this handler to run.</source>
        <translation>执行此触发器所必须满足的条件。</translation>
    </message>
    <message>
        <source>A condition that must be true for this transition to be taken.</source>
        <translation>发生此跳转所必须满足的条件。</translation>
    </message>
    <message>
        <source>A custom kind of track that your game defines, such as a weapon trail.</source>
        <translation>游戏自定义的轨道类型，例如武器拖尾。</translation>
    </message>
    <message>
        <source>A field of the event that is being checked or handled. Anywhere else, a field of the last event that the unit took.</source>
        <translation>正在判断或处理的事件的字段；在别处则取单位最近接收的事件的字段。</translation>
    </message>
    <message>
        <source>A frame event that this keyframe also sends, whether or not the Strike hits.</source>
        <translation>此关键帧同时发送的帧事件，无论是否命中。</translation>
    </message>
    <message>
        <source>A hash of everything that the bone paths were baked from. It shows when the bake is out of date.</source>
        <translation>烘焙骨骼路径所用全部内容的哈希，用于判断烘焙是否过期。</translation>
    </message>
    <message>
        <source>A hash of the model&apos;s file when it was last baked.</source>
        <translation>烘焙时所用文件的哈希。</translation>
    </message>
    <message>
        <source>A hash of the scale, the forward axis and the root bone when the model was last baked.</source>
        <translation>烘焙时所用的缩放、朝前的轴和根骨骼的哈希。</translation>
    </message>
    <message>
        <source>A hash of the sprite&apos;s pixels, which the next import uses to recognise it.</source>
        <translation>其像素的哈希值，下次导入据此重新找到它。</translation>
    </message>
    <message>
        <source>A hit box. It hits each unit that it overlaps, once each time the skill plays or loops.</source>
        <translation>攻击框。命中与它重叠的每个单位，技能每播放或循环一次命中一次。</translation>
    </message>
    <message>
        <source>A hit preset that supplies every field that this hit does not set.</source>
        <translation>命中预设。此命中没有设置的字段都取自它。</translation>
    </message>
    <message>
        <source>A hit that the script deals directly, without a skill. It lands in the Hit phase of its tick.</source>
        <translation>由脚本直接造成、不经过技能的命中。它在所在逻辑帧的命中阶段生效。</translation>
    </message>
    <message>
        <source>A hurt box. While any is active, the unit is hit on its hurt boxes instead of its body.</source>
        <translation>受击框。只要有受击框生效，就由它们代替身体接受命中。</translation>
    </message>
    <message>
        <source>A key that changes a clip&apos;s shape from one of its frames onward.</source>
        <translation>片段从某一帧起的形状。</translation>
    </message>
    <message>
        <source>A key that moves a grabbed victim from one of the clip&apos;s frames onward.</source>
        <translation>被抓取的受击方从片段某一帧起所在的位置。</translation>
    </message>
    <message>
        <source>A keyboard key, by its Qt name (`J`, `Space`, `Left`), or a gamepad button (`PadA`, `PadUp`).</source>
        <translation>使用 Qt 的键名：`J`、`Space`、`Left`；或手柄键名：`PadA`、`PadUp`。</translation>
    </message>
    <message>
        <source>A keyframe of a custom track. It sends its fields to the game.</source>
        <translation>自定义轨道的关键帧，把字段发送给游戏。</translation>
    </message>
    <message>
        <source>A multiplier for the damage of every hit. It reads the victim, whose `combo` is the number of earlier hits in the combo.</source>
        <translation>乘到每次命中的伤害上。在受击方身上求值，其 `combo` 是此前的受击次数。</translation>
    </message>
    <message>
        <source>A multiplier for the variable, applied once for each stack.</source>
        <translation>变量的倍率，每层乘一次。</translation>
    </message>
    <message>
        <source>A name by which another projectile or area can refer to this one in its `started_by`.</source>
        <translation>其他飞行道具或区域在 `started_by` 中用来指代此项的名称。</translation>
    </message>
    <message>
        <source>A named set of hit fields that many hits can share.</source>
        <translation>多个命中共用的字段。</translation>
    </message>
    <message>
        <source>A new aim point for the unit, as a position in the arena.</source>
        <translation>场地中新的瞄准点。</translation>
    </message>
    <message>
        <source>A new target for the unit. An empty name clears its target.</source>
        <translation>新的目标；留空表示没有目标。</translation>
    </message>
    <message>
        <source>A random number that is at least 0 and less than 1. Each `random` in the project gives its own number for each unit and tick.</source>
        <translation>大于等于 0 且小于 1 的随机数。项目中每处 `random` 各自独立，并随单位和逻辑帧而变。</translation>
    </message>
    <message>
        <source>A range of heights above a unit&apos;s feet, `[bottom, top]`.</source>
        <translation>单位脚底以上的高度范围，`[bottom, top]`。</translation>
    </message>
    <message>
        <source>A rotation that raises the cuboid&apos;s front.</source>
        <translation>抬起它的前端。</translation>
    </message>
    <message>
        <source>A rotation that raises the cuboid&apos;s right side.</source>
        <translation>抬起它的右侧。</translation>
    </message>
    <message>
        <source>A rotation that turns the cuboid&apos;s front to the right.</source>
        <translation>把它的前端转向右侧。</translation>
    </message>
    <message>
        <source>A rule for switching from one or more states to another state.</source>
        <translation>从一个或多个状态切换到另一个状态的规则。</translation>
    </message>
    <message>
        <source>A scripted hit that the unit takes.</source>
        <translation>对该单位的一次攻击。</translation>
    </message>
    <message>
        <source>A second bone. A capsule&apos;s second end follows it, and a sphere or a cuboid stays halfway between the two bones.</source>
        <translation>第二根骨骼。胶囊体的第二端跟随它，球体或长方体则位于两根骨骼的正中间。</translation>
    </message>
    <message>
        <source>A side view, a top-down view or 3D. Choose `off` if the game moves the units with its own physics.</source>
        <translation>横版、俯视或 3D。若游戏用自己的物理移动单位，请选 `off`。</translation>
    </message>
    <message>
        <source>A skill to start instead of the one that the destination state plays.</source>
        <translation>代替目标状态自己的技能播放。</translation>
    </message>
    <message>
        <source>A slice of a circle, `[x, y, radius, direction, spread]`.</source>
        <translation>扇形 `[x, y, 半径, 方向, 张角]`。</translation>
    </message>
    <message>
        <source>A slice of a circle, like a cone seen from above. It can be a hit box, but not a hurt box.</source>
        <translation>一个扇形。只能用于攻击，不能用于受击。</translation>
    </message>
    <message>
        <source>A state that a unit can be in, or a group of states.</source>
        <translation>单位可以处于的状态，或一个状态组。</translation>
    </message>
    <message>
        <source>A status that affected units have for as long as they are inside the area.</source>
        <translation>受影响的单位在区域内时一直持有的 Buff。</translation>
    </message>
    <message>
        <source>A status that the hit adds to the victim.</source>
        <translation>命中时添加给受击方的 Buff。</translation>
    </message>
    <message>
        <source>A status to add to the unit, as one stack.</source>
        <translation>要给单位添加一层的 Buff。</translation>
    </message>
    <message>
        <source>A status to remove from the unit, with all its stacks.</source>
        <translation>要从单位身上移除的 Buff，包括其所有层数。</translation>
    </message>
    <message>
        <source>A value from the data of the running skill, or of the skill that is being left. It is 0 if there is no skill.</source>
        <translation>当前技能或正在离开的技能的数据；没有技能时为 0。</translation>
    </message>
    <message>
        <source>A variable or the `state` of the unit that summoned this one, as it was at the start of this phase of the tick.</source>
        <translation>召唤者在本阶段开始时的变量或 `state`。</translation>
    </message>
    <message>
        <source>A variable or the `state` of the unit&apos;s target, as it was at the start of this phase of the tick. It is 0 if there is no target.</source>
        <translation>目标在本阶段开始时的变量或 `state`；没有目标时为 0。</translation>
    </message>
    <message>
        <source>A variable that is set to `value` while the key is down. If several keys are down, their numbers add up.</source>
        <translation>按住期间取 `value` 的值。多个按键的数值会相加。</translation>
    </message>
    <message>
        <source>A window for cancels and combos. `window(name)` is true while the clip is active.</source>
        <translation>用于取消和连招的窗口。片段生效期间 `window(name)` 为真。</translation>
    </message>
    <message>
        <source>Actions that run after the old state&apos;s `exit` actions and before the new state&apos;s `enter` actions.</source>
        <translation>在旧状态的 `exit` 之后、新状态的 `enter` 之前执行的操作。</translation>
    </message>
    <message>
        <source>Actions that run each time the status is added.</source>
        <translation>每次添加时执行的操作。</translation>
    </message>
    <message>
        <source>Actions that run every period while `hp &gt; 0`, once for each unit that applied the status. Use `damage()` for damage over time.</source>
        <translation>`hp &gt; 0` 时每个周期执行的操作，每个施加者各执行一次。持续伤害请用 `damage()`。</translation>
    </message>
    <message>
        <source>Actions that run on each victim that does not guard the hit. `other.NAME` and `skill.NAME` read the attacker.</source>
        <translation>在未格挡的受击方身上执行的操作。`other.NAME` 和 `skill.NAME` 读取攻击方。</translation>
    </message>
    <message>
        <source>Actions that run on every tick while the unit is in this state.</source>
        <translation>单位处于此状态期间，每个逻辑帧执行的操作。</translation>
    </message>
    <message>
        <source>Actions that run on the attacker, once for each victim that does not guard the hit.</source>
        <translation>每命中一个未格挡的受击方，在攻击方身上执行的操作。</translation>
    </message>
    <message>
        <source>Actions that run when a transition on an event leads from this state back to itself, without restarting it.</source>
        <translation>由事件触发的跳转从此状态回到自身、且不重新进入时执行的操作。</translation>
    </message>
    <message>
        <source>Actions that run when the keyframe fires.</source>
        <translation>触发时执行的操作。</translation>
    </message>
    <message>
        <source>Actions that run when the status is removed early, as by a cleanse.</source>
        <translation>Buff 被提前移除（如被净化）时执行的操作。</translation>
    </message>
    <message>
        <source>Actions that run when the status&apos;s last stack runs out of time.</source>
        <translation>最后一层到期时执行的操作。</translation>
    </message>
    <message>
        <source>Actions that run when the unit enters this state.</source>
        <translation>进入时执行的操作。</translation>
    </message>
    <message>
        <source>Actions that run when the unit leaves this state, in any way.</source>
        <translation>以任何方式退出时执行的操作。</translation>
    </message>
    <message>
        <source>An amount that is added to the variable, once for each stack.</source>
        <translation>加到变量上的量，每层加一次。</translation>
    </message>
    <message>
        <source>An axis counts as 0 while it is within this distance of 0.</source>
        <translation>轴的绝对值不超过此值时按 0 处理。</translation>
    </message>
    <message>
        <source>An event to send to the unit.</source>
        <translation>要发送给单位的事件。</translation>
    </message>
    <message>
        <source>An extra event that the victim gets together with `hit`. Use it to choose a hit reaction, such as a knockdown.</source>
        <translation>与 `hit` 一同发给受击方的额外事件。可用它选择受击反应，如倒地。</translation>
    </message>
    <message>
        <source>An extra state machine, with its own state and skill. The first layer, `main`, always exists and is not listed.</source>
        <translation>额外的状态机，有自己的状态和技能。第一层 `main` 始终存在，无需列出。</translation>
    </message>
    <message>
        <source>Another skill that this one is a version of. This skill inherits its data and cost, and shares its cooldown and level.</source>
        <translation>此技能是该技能的一个变体：继承它的数据和消耗，并与它共用冷却和等级。</translation>
    </message>
    <message>
        <source>Buttons to release, from the character&apos;s `inputs`.</source>
        <translation>要松开的按键，取自角色的 `inputs`。</translation>
    </message>
    <message>
        <source>Changes the shape smoothly between two keys of the same kind of shape. If off, each shape stays until the next key.</source>
        <translation>相邻关键帧形状同类时平滑过渡。关闭后，形状保持到下一个关键帧。</translation>
    </message>
    <message>
        <source>Changes to the unit&apos;s variables while it has the status.</source>
        <translation>持有期间对变量的修正。</translation>
    </message>
    <message>
        <source>Clears the aim point, so that the unit aims straight ahead again.</source>
        <translation>清除瞄准点，使单位恢复为瞄准正前方。</translation>
    </message>
    <message>
        <source>Combat rules that the status turns on, such as i-frames, armour or a guard. With `pass_through`, the unit moves through other bodies.</source>
        <translation>此 Buff 开启的战斗规则，如无敌、霸体或格挡。带 `pass_through` 时，单位可以穿过其他单位的身体。</translation>
    </message>
    <message>
        <source>Conditions that must be true during the fight. `waza test` checks them.</source>
        <translation>对局中必须成立的条件，由 `waza test` 检查。</translation>
    </message>
    <message>
        <source>Creates an area that stays even after the skill ends, such as a zone, an aura or an explosion.</source>
        <translation>留下一个比技能更持久的区域：法阵、光环、爆炸。</translation>
    </message>
    <message>
        <source>Custom kinds of track that your game defines, such as a weapon trail.</source>
        <translation>游戏自定义的轨道类型，如武器拖尾。</translation>
    </message>
    <message>
        <source>Damages the unit itself, with no flinch. In a status, the unit that applied the status counts as the attacker.</source>
        <translation>对单位自身造成伤害，不引起受击反应。在 Buff 中，攻击方算作 Buff 的施加者。</translation>
    </message>
    <message>
        <source>Declares one of your game&apos;s events, so that its data is checked. Other events work without a declaration.</source>
        <translation>游戏自己的事件，其参数会被检查。其他事件无需声明。</translation>
    </message>
    <message>
        <source>Each bounce multiplies the projectile&apos;s damage and healing by this.</source>
        <translation>每次弹射时，伤害和治疗乘以此值。</translation>
    </message>
    <message>
        <source>Each sprite&apos;s origin, as a fraction of its untrimmed size. By default the source file&apos;s pivot, or else `[0.5, 1]` (bottom centre).</source>
        <translation>每个精灵的原点，按裁剪前尺寸的比例给出。默认取源文件的设置，没有则为 `[0.5, 1]`（底边中点）。</translation>
    </message>
    <message>
        <source>Everything that one game&apos;s characters need. All of it runs at one frame rate.</source>
        <translation>一款游戏的角色所需的全部内容，使用同一帧率。</translation>
    </message>
    <message>
        <source>Extra state machines that run at the same time as the main one. They take their transitions after it, in this order.</source>
        <translation>与第一层并行、并按此顺序在它之后决策的状态机。</translation>
    </message>
    <message>
        <source>Fires a projectile. Its direction and values are set when it is fired, and it flies on after the skill ends.</source>
        <translation>发射飞行道具。它保留发射时单位的面向和数值，技能结束后仍然存在。</translation>
    </message>
    <message>
        <source>For a custom track: which of the project&apos;s `track_types` it is.</source>
        <translation>用于游戏自定义的轨道：项目 `track_types` 中的一项。</translation>
    </message>
    <message>
        <source>For a group: the state inside it that a unit enters first.</source>
        <translation>进入状态组时所进入的子状态。</translation>
    </message>
    <message>
        <source>Forces the unit into this state, without a transition.</source>
        <translation>无视跳转，强制进入某个状态。</translation>
    </message>
    <message>
        <source>Gives the unit a status, such as i-frames or armour, until the clip ends in any way.</source>
        <translation>让单位持有一个 Buff（如无敌或霸体），直到片段以任何方式结束。</translation>
    </message>
    <message>
        <source>Grabs the victim that was just hit and holds it. The victim is released when the clip ends in any way.</source>
        <translation>把刚命中的受击方固定在单位身上，片段以任何方式结束时都会放开。</translation>
    </message>
    <message>
        <source>Gravity affects the unit during the clip. If off, the unit stops rising or falling until the clip ends.</source>
        <translation>片段期间单位受重力影响。关闭后，单位在片段结束前不再上升或下落。</translation>
    </message>
    <message>
        <source>Heals the unit if it is alive: adds to its `hp`, up to `max_hp`.</source>
        <translation>增加存活单位的 `hp`，不超过 `max_hp`。</translation>
    </message>
    <message>
        <source>Hits the unit&apos;s target if it is in range. It needs no hit box.</source>
        <translation>目标在范围内即命中，不需要攻击框。</translation>
    </message>
    <message>
        <source>Hits with the same group name count as one hit: only one of them can hit each victim in one play of the skill.</source>
        <translation>分组名相同的攻击算作同一次命中：技能每播放一次，其中只有一个能命中同一受击方。</translation>
    </message>
    <message>
        <source>How each state is drawn, listed by the state&apos;s name. `*` is the Any State node.</source>
        <translation>各状态的画法，按状态名列出；`*` 是“任意状态”节点。</translation>
    </message>
    <message>
        <source>How far a clip&apos;s root motion has moved the unit at one time, `[time, x, y]`.</source>
        <translation>动画已带动单位移动的距离，`[time, x, y]`。</translation>
    </message>
    <message>
        <source>How far both units are pushed back when the grab is broken.</source>
        <translation>挣脱时双方各被推开多远。</translation>
    </message>
    <message>
        <source>How far from its target the unit ends up. It never backs away from a target that is already closer.</source>
        <translation>单位最终离目标多远。目标已经更近时，它不会后退。</translation>
    </message>
    <message>
        <source>How far the bottom of the shape is above the origin.</source>
        <translation>形状底部在原点上方的距离。</translation>
    </message>
    <message>
        <source>How far the capsule&apos;s second end is above the origin.</source>
        <translation>胶囊体第二端在原点上方的距离。</translation>
    </message>
    <message>
        <source>How far the capsule&apos;s second end is in front of the origin.</source>
        <translation>胶囊体第二端在原点前方的距离。</translation>
    </message>
    <message>
        <source>How far the capsule&apos;s second end is to the right of the origin.</source>
        <translation>胶囊体第二端在原点右侧的距离。</translation>
    </message>
    <message>
        <source>How far the top of the shape is above the origin.</source>
        <translation>形状顶部在原点上方的距离。</translation>
    </message>
    <message>
        <source>How far the unit is above the ground in a top-down or 3D arena. In other arenas, how far it is above y = 0.</source>
        <translation>单位在俯视或 3D 场地中的离地高度，其他场地中则为高出 y = 0 的距离。</translation>
    </message>
    <message>
        <source>How far the victim is knocked back. A negative distance pulls it in.</source>
        <translation>受击方被击退的距离。负值表示拉近。</translation>
    </message>
    <message>
        <source>How far the view shakes at the start of the clip.</source>
        <translation>画面最初的震动幅度。</translation>
    </message>
    <message>
        <source>How fast the projectile turns toward the target that the unit had when it fired.</source>
        <translation>转向目标的快慢。目标取单位在发射时的目标。</translation>
    </message>
    <message>
        <source>How long each picture is shown if the source file gives no durations.</source>
        <translation>源文件没有时长时，每张图显示多久。</translation>
    </message>
    <message>
        <source>How long it takes to regain one charge. If empty, only an action can restore a charge.</source>
        <translation>恢复一次充能所需的时间。不填则只能由操作恢复。</translation>
    </message>
    <message>
        <source>How long the animation takes to blend in from the previous pose. The blend never moves hit boxes.</source>
        <translation>从前一个姿势淡入的时长。它不会改变命中位置。</translation>
    </message>
    <message>
        <source>How long the area lasts.</source>
        <translation>持续多久。</translation>
    </message>
    <message>
        <source>Freezes both the attacker and the victim for this long when the hit lands.</source>
        <translation>命中时攻击方和受击方同时定格的时长。</translation>
    </message>
    <message>
        <source>How long the knockback takes. It takes at least 1 frame.</source>
        <translation>击退所用的时间，至少为 1 帧。</translation>
    </message>
    <message>
        <source>How long the projectile flies, unless a wall or the floor stops it first.</source>
        <translation>飞行多久；碰到墙或地面会提前结束。</translation>
    </message>
    <message>
        <source>How long the scenario runs.</source>
        <translation>运行多久。</translation>
    </message>
    <message>
        <source>How long the status lasts. A new stack renews the stacks from the same source. If empty, it lasts until it is removed.</source>
        <translation>Buff 的持续时间。新的一层会刷新同一来源的各层。留空则持续到被移除。</translation>
    </message>
    <message>
        <source>How long the summon lasts. If empty, it stays until it is despawned.</source>
        <translation>召唤物存在多久。留空则一直存在，直到被移除。</translation>
    </message>
    <message>
        <source>How long the unit must wait before a transition can start this skill again.</source>
        <translation>多久之后跳转才能再次启动它。</translation>
    </message>
    <message>
        <source>How long the victim has to break the grab, counted from the start of the grab.</source>
        <translation>从抓住时算起，受击方可以挣脱的时长。</translation>
    </message>
    <message>
        <source>How many charges the skill has left. An action can change it.</source>
        <translation>技能剩余的充能次数。操作可以修改它。</translation>
    </message>
    <message>
        <source>How many frames of cooldown the skill has left. An action can change it.</source>
        <translation>技能剩余的冷却帧数。可以用操作修改。</translation>
    </message>
    <message>
        <source>How many frames remain until the skill regains a charge, or 0 if it has all its charges.</source>
        <translation>距离下一次充能恢复的帧数；充能已满时为 0。</translation>
    </message>
    <message>
        <source>How many hits the projectile survives. With 0, it ends on its first hit.</source>
        <translation>飞行道具命中多少次之后仍不消失。为 0 时，首次命中即消失。</translation>
    </message>
    <message>
        <source>How many hits this unit has taken in the current combo. The combo ends when the unit is out of hit-stop and hitstun, and is not falling.</source>
        <translation>此单位在当前连击中受到的命中次数。单位脱离顿帧和硬直且不在下落时，连击结束。</translation>
    </message>
    <message>
        <source>How many pixels (centimetres) one unit of the file is. Use 100 for a file in metres.</source>
        <translation>文件中的一个单位等于多少像素（厘米）。以米为单位时填 100。</translation>
    </message>
    <message>
        <source>How many projectiles are fired at once, up to 64.</source>
        <translation>一次发射多少个；最多 64 个。</translation>
    </message>
    <message>
        <source>How many stacks can be active at once, by default 1. The strongest stacks are the active ones.</source>
        <translation>同时生效的层数，最强的优先。默认为 1。</translation>
    </message>
    <message>
        <source>How many stacks of the status are active. In the status&apos;s own `each` actions, it counts only the stacks from one source.</source>
        <translation>该 Buff 生效的层数。在它自己的 `each` 中，只计一个来源的层数。</translation>
    </message>
    <message>
        <source>How many ticks the button has been held down, or 0 if it is not held.</source>
        <translation>按键按下后经过的逻辑帧数；松开时为 0。</translation>
    </message>
    <message>
        <source>How many ticks the game runs per second.</source>
        <translation>每秒的逻辑帧数。</translation>
    </message>
    <message>
        <source>How many ticks the unit has played in its current state.</source>
        <translation>单位在当前状态中经过的逻辑帧数。</translation>
    </message>
    <message>
        <source>How many times the projectile bounces from a victim to the nearest unit that it has not hit yet.</source>
        <translation>从一个受击方弹向最近的未命中单位的次数。</translation>
    </message>
    <message>
        <source>How many units it can hit in one play of the skill, or in one period of an area. By default, there is no limit.</source>
        <translation>一次播放中，或区域的一个周期内，最多命中多少单位。默认为全部。</translation>
    </message>
    <message>
        <source>How many uses of the skill the unit can store.</source>
        <translation>最多可以储存多少次使用。</translation>
    </message>
    <message>
        <source>How much `hp` the victim loses.</source>
        <translation>受击方损失的 `hp`。</translation>
    </message>
    <message>
        <source>How much `hp` the victim regains, up to its `max_hp`.</source>
        <translation>受击方恢复的 `hp`，不超过其 `max_hp`。</translation>
    </message>
    <message>
        <source>How much falling speed the projectile gains on every frame.</source>
        <translation>飞行道具每帧增加的下落速度。</translation>
    </message>
    <message>
        <source>How much falling speed the unit gains on every tick. In a side arena, it is added to `vy`.</source>
        <translation>单位每个逻辑帧增加的下落速度。在横版场地中加到 `vy` 上。</translation>
    </message>
    <message>
        <source>How much of each variable, such as mana, the unit pays when a transition starts this skill.</source>
        <translation>跳转启动此技能时，单位从各变量（如法力）中支付的量。</translation>
    </message>
    <message>
        <source>How much of the victim&apos;s juggle budget the hit uses. By default 1 if the hit launches, and otherwise 0.</source>
        <translation>从受击方的浮空值中扣除。有击飞时默认为 1，否则为 0。</translation>
    </message>
    <message>
        <source>How much of this unit&apos;s juggle budget the current combo has used.</source>
        <translation>当前连击已消耗此单位多少浮空值。</translation>
    </message>
    <message>
        <source>How much speed a unit loses on each tick while it is on the ground.</source>
        <translation>在地面上每个逻辑帧损失的速度。</translation>
    </message>
    <message>
        <source>How the Any State node of each extra layer is drawn, listed by the layer&apos;s name.</source>
        <translation>第一层之后各层的“任意状态”节点的画法，按状态层的名称列出。</translation>
    </message>
    <message>
        <source>How white the view is at the start of the clip, from 0 (no flash) to 1.</source>
        <translation>片段开始时画面的泛白程度，从 0（不闪）到 1。</translation>
    </message>
    <message>
        <source>If several hits land on a victim at once, the one with the highest priority wins.</source>
        <translation>多个攻击同时命中一个受击方时，以优先级最高的为准。</translation>
    </message>
    <message>
        <source>If the unit is already in the destination state, it leaves that state and enters it again.</source>
        <translation>目标状态就是当前状态时，先退出再重新进入。</translation>
    </message>
    <message>
        <source>Import settings that the source file does not provide.</source>
        <translation>源文件没有提供的导入设置。</translation>
    </message>
    <message>
        <source>Imports the whole grid as one animation, instead of one animation for each row.</source>
        <translation>整个网格是一个动画，而不是每行一个。</translation>
    </message>
    <message>
        <source>In `charge` mode: how long the input must be held.</source>
        <translation>用于 `charge` 模式：该输入必须按住多久。</translation>
    </message>
    <message>
        <source>In a 3D arena: how high the grabbed victim is held.</source>
        <translation>在 3D 场地中被举起的高度。</translation>
    </message>
    <message>
        <source>In a 3D arena: the projectile&apos;s upward speed.</source>
        <translation>在 3D 场地中离地的速度。</translation>
    </message>
    <message>
        <source>In a 3D arena: the range of heights that a flat box, circle or sector covers. By default, it covers all heights.</source>
        <translation>在 3D 场地中，矩形、圆形或扇形平放在地面上，并占据这段高度；默认为全部高度。</translation>
    </message>
    <message>
        <source>In a handler on `incoming_hit`: cancels the hit, as a parry does. If you give an event, both units get it.</source>
        <translation>用于 `incoming_hit` 触发器：像招架那样使该次命中无效。若给出事件，则双方都会收到。</translation>
    </message>
    <message>
        <source>In a hit or a handler: a variable or the `state` of the other unit (the victim or the attacker), as it was before this tick&apos;s hits.</source>
        <translation>用于命中或触发器：对方（受击方或攻击方）在本逻辑帧结算命中之前的变量或 `state`。</translation>
    </message>
    <message>
        <source>In a status: a variable or skill data of the unit that applied the status, as it was at that moment.</source>
        <translation>用于 Buff：施加者在施加时的变量或技能数据。</translation>
    </message>
    <message>
        <source>Input sequences that send an event, such as a quarter circle and a punch.</source>
        <translation>会发送事件的输入序列，如四分之一圈加拳。</translation>
    </message>
    <message>
        <source>Keys that change the shape on later frames of the clip.</source>
        <translation>在片段后续各帧改变形状的关键帧。</translation>
    </message>
    <message>
        <source>Keys that move the victim on later frames of the clip.</source>
        <translation>在片段后续各帧移动受击方的关键帧。</translation>
    </message>
    <message>
        <source>Knockback that moves the victim an exact distance. A new push replaces one that is in progress.</source>
        <translation>击退：使受击方移动确定的距离。新的击退会取代正在进行的击退。</translation>
    </message>
    <message>
        <source>Labels for the hit, such as `fire`. Handlers and transitions on the hit&apos;s events can test them with `tagged(TAG)`.</source>
        <translation>命中的标签，如 `fire`。响应其事件的触发器和跳转可用 `tagged(TAG)` 检查。</translation>
    </message>
    <message>
        <source>Labels for the skill, such as `spell`. A status can block all skills with a tag, as a silence does.</source>
        <translation>技能的标签，如 `spell`。Buff 可以像沉默那样禁用带某个标签的所有技能。</translation>
    </message>
    <message>
        <source>Labels for the status, such as `control`. They are used by `has_tag(TAG)`, `remove_tagged(TAG)` and immunities.</source>
        <translation>Buff 的标签，如 `control`。供 `has_tag(TAG)`、`remove_tagged(TAG)` 和免疫使用。</translation>
    </message>
    <message>
        <source>Launches the victim by replacing its velocity. The victim&apos;s own gravity brings it down.</source>
        <translation>替换受击方的速度，之后它靠自身重力落下。</translation>
    </message>
    <message>
        <source>Layers that are interrupted and return to their entry states when the unit enters this state. `*` means all other layers.</source>
        <translation>进入此状态时被打断并回到入口状态的状态层；`*` 表示其他所有层。</translation>
    </message>
    <message>
        <source>Layers that cannot take transitions while the unit is in this state. `*` means all other layers.</source>
        <translation>单位处于此状态时不发生跳转的状态层；`*` 表示其他所有层。</translation>
    </message>
    <message>
        <source>Lets another projectile or area of this skill start this one.</source>
        <translation>让本技能的另一个飞行道具或区域生成此项。</translation>
    </message>
    <message>
        <source>Lets the area stop enemy projectiles that also have a strength. In a clash, each loses as much strength as the other has.</source>
        <translation>使区域能挡住同样有强度的敌方飞行道具。相消时，各自减去对方的强度。</translation>
    </message>
    <message>
        <source>Lets the projectile clash with enemy projectiles and areas that also have a strength. Each loses as much strength as the other has.</source>
        <translation>使飞行道具能与同样有强度的敌方飞行道具和区域相消，各自减去对方的强度。</translation>
    </message>
    <message>
        <source>Limits the hit to grounded victims or to airborne victims.</source>
        <translation>只对地面或只对空中的受击方有效。</translation>
    </message>
    <message>
        <source>Limits x to the range from `least` to `most`.</source>
        <translation>把 x 限制在 `least` 到 `most` 的范围内。</translation>
    </message>
    <message>
        <source>Lobs the projectile this high, so that it lands on the aim point or the target when its lifetime ends.</source>
        <translation>抛到这个高度，在存在时间结束时落到瞄准点或目标上。</translation>
    </message>
    <message>
        <source>Makes the other unit or the owner this unit&apos;s target, or clears the target.</source>
        <translation>把对方或召唤者设为此单位的目标，或清空目标。</translation>
    </message>
    <message>
        <source>Moves the unit&apos;s aim point to this position in the arena, even if a skill has locked it.</source>
        <translation>把单位的瞄准点移到场地中的此位置，即使它已被技能锁定。</translation>
    </message>
    <message>
        <source>Moves the victim smoothly between keys. If off, each offset stays until the next key.</source>
        <translation>在关键帧之间平滑移动受击方。关闭后，偏移保持到下一个关键帧。</translation>
    </message>
    <message>
        <source>Named sets of hit fields, which a hit can use through its `preset`.</source>
        <translation>命名的命中字段集合，命中可通过 `preset` 使用。</translation>
    </message>
    <message>
        <source>New levels for the unit&apos;s skills.</source>
        <translation>各技能的新等级。</translation>
    </message>
    <message>
        <source>New values for the unit&apos;s variables.</source>
        <translation>变量的新值。</translation>
    </message>
    <message>
        <source>One component of the bone&apos;s rotation, which is a unit quaternion.</source>
        <translation>骨骼旋转（单位四元数）的一个分量。</translation>
    </message>
    <message>
        <source>Places something at a height above the ground, or on a bone.</source>
        <translation>把某物放在离地的某个高度，或放在骨骼上。</translation>
    </message>
    <message>
        <source>Platforms in a side arena, which units can land on from above.</source>
        <translation>横版场地中的平台，单位可以从上方落到上面。</translation>
    </message>
    <message>
        <source>Protects the track from edits in the timeline.</source>
        <translation>在时间轴上不能修改它。</translation>
    </message>
    <message>
        <source>Reactions to events that work in every state, such as passives and defences.</source>
        <translation>在所有状态下都生效的事件响应，如被动和防御。</translation>
    </message>
    <message>
        <source>Reactions to events that work only while the unit is in this state.</source>
        <translation>对事件的响应，只在单位处于此状态期间生效。</translation>
    </message>
    <message>
        <source>Reactions to events that work while the unit has the status. Each runs once per event, however many stacks there are.</source>
        <translation>持有此 Buff 期间生效的事件响应。无论几层，每个事件都只执行一次。</translation>
    </message>
    <message>
        <source>Removes all stacks of the status. A Status clip still keeps its status on the unit.</source>
        <translation>移除该 Buff 的所有层数。Buff 片段所维持的 Buff 仍会保留。</translation>
    </message>
    <message>
        <source>Removes every status with this tag. A Status clip still keeps its status on the unit.</source>
        <translation>移除所有带此标签的 Buff。Buff 片段所维持的 Buff 仍会保留。</translation>
    </message>
    <message>
        <source>Removes the unit from the world at the end of the tick.</source>
        <translation>单位在本逻辑帧结束时离场。</translation>
    </message>
    <message>
        <source>Repeats the clip&apos;s frames while a condition is true, as in a charged or channelled skill.</source>
        <translation>条件成立时重复播放片段内的帧，如蓄力或引导技能。</translation>
    </message>
    <message>
        <source>Runs actions each time an event happens. It does not consume the event, so transitions can still use it.</source>
        <translation>事件每发生一次就执行一次，事件仍会留给跳转使用。</translation>
    </message>
    <message>
        <source>Scripted inputs for one unit on one tick. They apply in the order of these fields.</source>
        <translation>某个单位在某一逻辑帧的输入，按此顺序生效。</translation>
    </message>
    <message>
        <source>Sends a frame event to the game and to the unit itself, and can run actions.</source>
        <translation>帧事件：通知游戏、执行操作，并发送给单位。</translation>
    </message>
    <message>
        <source>Sends a unit that is about to enter a state to a different state instead.</source>
        <translation>把即将进入某状态的单位转到别处。</translation>
    </message>
    <message>
        <source>Sends a unit that is about to enter this state to another state instead. The first redirect whose condition is true is used.</source>
        <translation>把即将进入此状态的单位转到另一个状态。取第一个条件成立的重定向。</translation>
    </message>
    <message>
        <source>Shared values that any expression can read as `const.NAME`.</source>
        <translation>任何表达式都能用 `const.NAME` 读取的值。</translation>
    </message>
    <message>
        <source>Shows one sprite, or plays part of a model&apos;s animation, for the length of the clip.</source>
        <translation>在自身的时长内显示一个精灵，或播放模型动画的一段。</translation>
    </message>
    <message>
        <source>Shows the track as a thin row in the timeline.</source>
        <translation>在时间轴上以窄行显示。</translation>
    </message>
    <message>
        <source>Skills that no state plays, but that a scenario&apos;s script or the game can start.</source>
        <translation>没有状态播放、但可由场景脚本或游戏启动的技能。</translation>
    </message>
    <message>
        <source>Skills with the same group name share one cooldown and one pool of charges.</source>
        <translation>同一组的技能共用冷却和充能。</translation>
    </message>
    <message>
        <source>Starting values for the summon&apos;s variables, instead of its character&apos;s defaults. The expressions read the owner.</source>
        <translation>召唤物变量的初始值，代替其角色的默认值。这些表达式在召唤者身上求值。</translation>
    </message>
    <message>
        <source>Starting values for this unit&apos;s variables, instead of the character&apos;s defaults.</source>
        <translation>此单位变量的初始值，代替角色的默认值。</translation>
    </message>
    <message>
        <source>Starts the skill&apos;s full cooldown.</source>
        <translation>让技能进入完整的冷却。</translation>
    </message>
    <message>
        <source>Statuses that cannot be added to the unit while it has this one.</source>
        <translation>持有期间无法添加的 Buff。</translation>
    </message>
    <message>
        <source>Statuses that cannot be added to this character.</source>
        <translation>无法添加给此角色的 Buff。</translation>
    </message>
    <message>
        <source>Statuses with any of these tags cannot be added to the unit while it has this one.</source>
        <translation>持有期间，无法添加带有这些标签之一的 Buff。</translation>
    </message>
    <message>
        <source>Statuses with any of these tags cannot be added to this character.</source>
        <translation>带有这些标签之一的 Buff 无法添加给此角色。</translation>
    </message>
    <message>
        <source>Stretches or shortens the root motion during the clip, so that the unit ends up near its target.</source>
        <translation>拉伸这段帧的根运动，使单位停在目标附近。</translation>
    </message>
    <message>
        <source>Summons a new unit. This unit is its owner, and it starts with its owner&apos;s target.</source>
        <translation>生成一个单位，以本单位为召唤者，并沿用本单位的目标。</translation>
    </message>
    <message>
        <source>Switches the unit to another state while the skill keeps playing.</source>
        <translation>切换状态，技能继续播放。</translation>
    </message>
    <message>
        <source>Targets the nearest living enemy in range. If there is none, it clears the target.</source>
        <translation>以范围内最近的存活敌人为目标，没有则清空目标。</translation>
    </message>
    <message>
        <source>The 3D model that gives the character its animations and bones.</source>
        <translation>为角色提供动画和骨骼的 3D 模型。</translation>
    </message>
    <message>
        <source>The WAV file&apos;s path, relative to the project&apos;s folder.</source>
        <translation>WAV 文件相对于项目文件夹的路径。</translation>
    </message>
    <message>
        <source>The absolute value: x without its minus sign.</source>
        <translation>绝对值，即去掉负号的 x。</translation>
    </message>
    <message>
        <source>The actions to run. After a hit, `other.NAME` reads the other unit: the attacker or the victim.</source>
        <translation>要执行的操作。命中之后，`other.NAME` 读取对方，即攻击方或受击方。</translation>
    </message>
    <message>
        <source>The angle between the first and the last projectile when several are fired. 360 makes an even ring.</source>
        <translation>从第一个到最后一个的夹角。设为 360 时，均匀分布一整圈。</translation>
    </message>
    <message>
        <source>The animation&apos;s name in the file. By default, the same as the clip&apos;s name.</source>
        <translation>在文件中的名称。默认与动画同名。</translation>
    </message>
    <message>
        <source>The animation&apos;s name in the source file.</source>
        <translation>它在源文件中的名称。</translation>
    </message>
    <message>
        <source>The animation&apos;s root motion moves the unit. If off, the animation plays in place.</source>
        <translation>动画的位移会带动单位。关闭后原地播放。</translation>
    </message>
    <message>
        <source>The animations that are not imported as skills.</source>
        <translation>不生成技能的动画。</translation>
    </message>
    <message>
        <source>The area hits everyone inside when it appears, and again at this interval. If empty, it hits each unit only once.</source>
        <translation>立即命中区域内的所有单位，之后按此间隔重复。不填则每个单位只命中一次。</translation>
    </message>
    <message>
        <source>The area moves with the unit, like an aura.</source>
        <translation>像光环一样随单位移动。</translation>
    </message>
    <message>
        <source>The area&apos;s position, measured from its anchor.</source>
        <translation>相对于锚点的位置。</translation>
    </message>
    <message>
        <source>The baked movement of each bone that skills use.</source>
        <translation>技能用到的每根骨骼烘焙出的运动路径。</translation>
    </message>
    <message>
        <source>The baked rest pose of each bone that skills use.</source>
        <translation>技能用到的每根骨骼烘焙出的静止姿势。</translation>
    </message>
    <message>
        <source>The base character. This character inherits everything from it that it does not set itself.</source>
        <translation>父角色。自己没有设置的内容都取自它。</translation>
    </message>
    <message>
        <source>The blockstun: the victim&apos;s `stun` if it guards the hit.</source>
        <translation>格挡硬直：受击方格挡时的 `stun`。</translation>
    </message>
    <message>
        <source>The bone that a sphere, a capsule or a cuboid follows. The shape&apos;s coordinates are then relative to this bone.</source>
        <translation>球体、胶囊体或长方体以这根骨骼的坐标轴给出，并跟随它。</translation>
    </message>
    <message>
        <source>The bone whose movement along the ground is used as root motion.</source>
        <translation>以这根骨骼沿地面的移动作为根运动。</translation>
    </message>
    <message>
        <source>The buffer and texture files that the model&apos;s files refer to.</source>
        <translation>其文件引用的缓冲区和纹理。</translation>
    </message>
    <message>
        <source>The character that this unit plays as.</source>
        <translation>它是哪个角色的实例。</translation>
    </message>
    <message>
        <source>The character to summon.</source>
        <translation>要召唤的角色。</translation>
    </message>
    <message>
        <source>The character&apos;s buttons and their input buffers, listed by the event that each sends.</source>
        <translation>角色的按键及其预输入，按各自发送的事件列出。</translation>
    </message>
    <message>
        <source>The character&apos;s collision box and default hurt box. Without a body, it can be hit only by a Strike or on a HurtBox clip.</source>
        <translation>角色的碰撞框，也是默认的受击框。留空则只有锁定打击或受击框片段能让它被命中。</translation>
    </message>
    <message>
        <source>The character&apos;s name. No other character can have it.</source>
        <translation>角色的名称，不能与其他角色重名。</translation>
    </message>
    <message>
        <source>The character&apos;s states and groups. A state with the same name as an inherited one overrides only the fields that it sets.</source>
        <translation>叶状态和状态组。与继承的状态同名时，只覆盖自己设置了的字段。</translation>
    </message>
    <message>
        <source>The character&apos;s variables (numbers or booleans) and their starting values. You can also set built-in ones, such as `hp`.</source>
        <translation>角色的变量（数字或布尔值）及其初始值。也可以设置 `hp` 等内置变量。</translation>
    </message>
    <message>
        <source>The chip damage: how much `hp` the victim loses if it guards the hit.</source>
        <translation>削血：受击方格挡时损失的 `hp`。</translation>
    </message>
    <message>
        <source>The clip&apos;s baked root motion, as keys in time order.</source>
        <translation>此动画烘焙出的根运动，关键帧按时间排序。</translation>
    </message>
    <message>
        <source>The clip&apos;s first frame.</source>
        <translation>片段的第一帧。</translation>
    </message>
    <message>
        <source>The clip&apos;s length, up to its last key.</source>
        <translation>动画的长度，到最后一个关键帧为止。</translation>
    </message>
    <message>
        <source>The clip&apos;s name, which must be unique in the model.</source>
        <translation>动画的名称，在模型中必须唯一。</translation>
    </message>
    <message>
        <source>The colour of these tracks in the timeline, written as `#rrggbb`.</source>
        <translation>这类轨道在时间轴中的颜色，格式为 `#rrggbb`。</translation>
    </message>
    <message>
        <source>The comment&apos;s position and size in the graph.</source>
        <translation>备注在状态机图中的位置和大小。</translation>
    </message>
    <message>
        <source>The comment, as plain text.</source>
        <translation>备注的内容，为纯文本。</translation>
    </message>
    <message>
        <source>The condition for choosing this skill. If empty, it is always true.</source>
        <translation>选择此技能的条件。留空则总是成立。</translation>
    </message>
    <message>
        <source>The condition for this redirect, in which `last` is the state being left. If empty, it is always true.</source>
        <translation>此重定向的条件，其中 `last` 是正要离开的状态。留空则总是成立。</translation>
    </message>
    <message>
        <source>The condition is checked after this tick has run. Ticks are counted from 0.</source>
        <translation>在此逻辑帧之后检查，从 0 算起。</translation>
    </message>
    <message>
        <source>The condition that must be true, such as `hp == 88`.</source>
        <translation>必须成立的条件，如 `hp == 88`。</translation>
    </message>
    <message>
        <source>The current frame of the running skill. It equals the skill&apos;s length once the skill has finished, and is 0 if there is no skill.</source>
        <translation>当前技能所在的帧；播完后等于技能长度，没有技能时为 0。</translation>
    </message>
    <message>
        <source>The direction that the model faces in its file.</source>
        <translation>它在文件中面朝的方向。</translation>
    </message>
    <message>
        <source>The direction that the sector points in: 0 is forward, -90 is up.</source>
        <translation>扇形的朝向：0 为向前，-90 为向上。</translation>
    </message>
    <message>
        <source>The direction that the victim moves in: the attacker&apos;s facing, straight away from the attacker, or toward the attacker&apos;s aim point or target.</source>
        <translation>受击方移动的方向：攻击方的面向、远离攻击方，或朝向攻击方的瞄准点或目标。</translation>
    </message>
    <message>
        <source>The direction to use as forward: the unit&apos;s facing, or toward its aim point or target. If that point is missing, the facing is used.</source>
        <translation>以哪个方向为前方：单位的面向，或朝向其瞄准点或目标。没有瞄准点或目标时，取单位的面向。</translation>
    </message>
    <message>
        <source>The directions and buttons to enter, in order.</source>
        <translation>要依次输入的方向和按键。</translation>
    </message>
    <message>
        <source>The distance above the origin.</source>
        <translation>在原点上方的距离。</translation>
    </message>
    <message>
        <source>The distance below the origin.</source>
        <translation>在原点下方的距离。</translation>
    </message>
    <message>
        <source>The distance from the capsule&apos;s centre line to its surface.</source>
        <translation>从胶囊体的中轴线到表面的距离。</translation>
    </message>
    <message>
        <source>The distance from the centre to the edge.</source>
        <translation>从圆心到边缘的距离。</translation>
    </message>
    <message>
        <source>The distance from the tip to the curved edge.</source>
        <translation>从顶点到弧边的距离。</translation>
    </message>
    <message>
        <source>The distance in front of the origin.</source>
        <translation>在原点前方的距离。</translation>
    </message>
    <message>
        <source>The distance to the right of the origin.</source>
        <translation>在原点右侧的距离。</translation>
    </message>
    <message>
        <source>The downward speed in px/frame, or the distance in px. Negative is up, or left in a 3D arena. If empty, this axis is not changed.</source>
        <translation>向下的速度（像素/帧）或距离（像素）。负值向上，在 3D 场地中则向左。留空则不影响此轴。</translation>
    </message>
    <message>
        <source>The downward speed on the clip&apos;s last frame. Set it to speed up or slow down during the clip.</source>
        <translation>片段最后一帧向下的速度。设置它可在片段期间加速或减速。</translation>
    </message>
    <message>
        <source>The easing curve of the movement, from the clip&apos;s start to its end.</source>
        <translation>位移从片段开始到结束的缓动曲线。</translation>
    </message>
    <message>
        <source>The easing curve, which spreads the distance over the frames.</source>
        <translation>缓动曲线，决定距离在各帧上如何分配。</translation>
    </message>
    <message>
        <source>The effect follows the unit and ends with the clip. If off, it stays where it appeared and plays to its end.</source>
        <translation>跟随单位，并随片段结束。否则留在原地播完。</translation>
    </message>
    <message>
        <source>The effect that is shown on the unit while it has the status.</source>
        <translation>持有期间显示在单位身上的特效。</translation>
    </message>
    <message>
        <source>The effect that is shown where the hit lands, such as a hit spark.</source>
        <translation>显示在命中位置的特效，如打击火花。</translation>
    </message>
    <message>
        <source>The effect that is used as the status&apos;s icon.</source>
        <translation>用作此 Buff 图标的特效。</translation>
    </message>
    <message>
        <source>The effect that shows the area.</source>
        <translation>用来显示此区域的特效。</translation>
    </message>
    <message>
        <source>The effect that shows the projectile.</source>
        <translation>用来显示此飞行道具的特效。</translation>
    </message>
    <message>
        <source>The effect&apos;s name. No other effect can have it.</source>
        <translation>特效的名称，不能与其他特效重名。</translation>
    </message>
    <message>
        <source>The effect&apos;s position, measured from its anchor (by default, the unit&apos;s origin).</source>
        <translation>特效的位置，从锚点（默认为单位原点）算起。</translation>
    </message>
    <message>
        <source>The effect&apos;s sprites, in the order that they are shown.</source>
        <translation>特效的精灵，按显示顺序排列。</translation>
    </message>
    <message>
        <source>The event that each press sends. If it is one of the character&apos;s `inputs`, that button also stays held while the key is down.</source>
        <translation>每次按下时发送的事件。若在 `inputs` 中，还会记为按住。</translation>
    </message>
    <message>
        <source>The event that is sent when the button is released. `event.held` is how many ticks the button was held.</source>
        <translation>松开按键时发送的事件。`event.held` 是按住的逻辑帧数。</translation>
    </message>
    <message>
        <source>The event that runs this handler. Use `incoming_hit` to change or cancel a hit before it applies.</source>
        <translation>使此触发器执行的事件。用 `incoming_hit` 可在命中生效前修改或取消它。</translation>
    </message>
    <message>
        <source>The event that the command sends. A transition on this event consumes all the command&apos;s steps and button presses.</source>
        <translation>要发送的事件。接收它的跳转会消耗它的所有步骤和按键。</translation>
    </message>
    <message>
        <source>The event that triggers this transition, such as a button press. If empty, the transition is tried on every tick.</source>
        <translation>触发此跳转的事件，如一次按键。留空则每个逻辑帧都判断。</translation>
    </message>
    <message>
        <source>The event with which the victim can break the grab (a throw tech), usually its throw button.</source>
        <translation>受击方用来挣脱抓取（拆投）的事件，通常是它的投技按键。</translation>
    </message>
    <message>
        <source>The event&apos;s data, which expressions read as `event.NAME`.</source>
        <translation>事件的数据，表达式用 `event.NAME` 读取。</translation>
    </message>
    <message>
        <source>The event&apos;s name. No other event can have it.</source>
        <translation>事件的名称，不能与其他事件重名。</translation>
    </message>
    <message>
        <source>The fields of each clip or keyframe. Each field&apos;s default value sets its type: a number, a boolean or text.</source>
        <translation>每个片段或关键帧的字段。每个字段的类型取决于默认值：数字、布尔值或文本。</translation>
    </message>
    <message>
        <source>The fields that the event carries. Each field&apos;s default value sets its type: a number, a boolean or text.</source>
        <translation>事件携带的字段。每个字段的类型取决于默认值：数字、布尔值或文本。</translation>
    </message>
    <message>
        <source>The file and the settings that this sheet was imported from.</source>
        <translation>导入此图集所用的文件和设置。</translation>
    </message>
    <message>
        <source>The file that a sheet was imported from, and a record of what was imported. The next import uses this record to keep your edits.</source>
        <translation>图集导入自哪个文件，以及导入内容的记录。下次导入据此保留你的修改。</translation>
    </message>
    <message>
        <source>The file that holds this animation, which must have the same skeleton. By default, the model&apos;s file.</source>
        <translation>此动画所在的文件，骨架必须相同。默认为模型本身的文件。</translation>
    </message>
    <message>
        <source>The file that the sound was imported from, relative to the project&apos;s folder.</source>
        <translation>导入所用的源文件，路径相对于项目文件夹。</translation>
    </message>
    <message>
        <source>The first frame after the clip. The clip is no longer active on this frame.</source>
        <translation>片段之后的第一帧。片段在这一帧已不再生效。</translation>
    </message>
    <message>
        <source>The forward speed in px/frame, or the distance in px, depending on the mode. If empty, this axis is not changed.</source>
        <translation>向前的速度（像素/帧）或距离（像素），取决于模式。留空则不影响此轴。</translation>
    </message>
    <message>
        <source>The forward speed on the clip&apos;s last frame. Set it to speed up or slow down during the clip.</source>
        <translation>片段最后一帧向前的速度。设置它可在片段期间加速或减速。</translation>
    </message>
    <message>
        <source>The frame of this key, counted from the clip&apos;s start.</source>
        <translation>此关键帧所在的帧，从片段开头算起。</translation>
    </message>
    <message>
        <source>The frame on which the keyframe fires, counted from 0.</source>
        <translation>关键帧触发的帧，从 0 算起。</translation>
    </message>
    <message>
        <source>The full angle between the sector&apos;s two straight edges.</source>
        <translation>两条边之间的夹角。</translation>
    </message>
    <message>
        <source>The glTF or GLB file&apos;s path, relative to the project&apos;s folder.</source>
        <translation>glTF 或 GLB 文件相对于项目文件夹的路径。</translation>
    </message>
    <message>
        <source>The grabbed victim&apos;s position, measured from this unit&apos;s origin.</source>
        <translation>被抓取的受击方的位置，从此单位的原点算起。</translation>
    </message>
    <message>
        <source>The group that contains this state.</source>
        <translation>它所属的状态组。</translation>
    </message>
    <message>
        <source>The height above the origin.</source>
        <translation>在原点上方多高。</translation>
    </message>
    <message>
        <source>The height or the bone at which it appears.</source>
        <translation>它出现的高度或所在的骨骼。</translation>
    </message>
    <message>
        <source>The hit box keeps the position and direction that it had when the clip began, and does not follow the unit.</source>
        <translation>攻击框保持片段开始时的位置和朝向，不跟随单位。</translation>
    </message>
    <message>
        <source>The hit ignores the victim&apos;s guard.</source>
        <translation>该命中无视受击方的格挡。</translation>
    </message>
    <message>
        <source>The hitstun. It replaces any `stun` that the victim has left.</source>
        <translation>命中造成的硬直。它会替换受击方剩余的 `stun`。</translation>
    </message>
    <message>
        <source>The image file that holds this sprite. By default, the sheet&apos;s image.</source>
        <translation>此精灵所在的图片文件。默认使用图集的图片。</translation>
    </message>
    <message>
        <source>The image file&apos;s path, relative to the project&apos;s folder.</source>
        <translation>图片文件相对于项目文件夹的路径。</translation>
    </message>
    <message>
        <source>The image, or the folder of images, to use instead of the path that the source file gives.</source>
        <translation>要使用的图片或图片文件夹，代替源文件中所写的路径。</translation>
    </message>
    <message>
        <source>The imported data, for an event.</source>
        <translation>事件的参数。</translation>
    </message>
    <message>
        <source>The imported offset, for a sprite.</source>
        <translation>图片的偏移。</translation>
    </message>
    <message>
        <source>The imported rectangle, for a hit box or a hurt box.</source>
        <translation>攻击框或受击框的矩形。</translation>
    </message>
    <message>
        <source>The imported skills, listed by their names in the project.</source>
        <translation>导入的技能，按它们在项目中的名称列出。</translation>
    </message>
    <message>
        <source>The imported sprites, listed by their names on the sheet.</source>
        <translation>导入的精灵，按它们在图集中的名称列出。</translation>
    </message>
    <message>
        <source>The input buffer: how long a press keeps waiting for a transition after its first tick.</source>
        <translation>预输入：除按下的那个逻辑帧外，该输入还能保留多久以等待跳转。</translation>
    </message>
    <message>
        <source>The key controls the units that belong to this player.</source>
        <translation>它操控该玩家的单位。</translation>
    </message>
    <message>
        <source>The keys that control units in the preview.</source>
        <translation>在预览中操控单位的按键。</translation>
    </message>
    <message>
        <source>The kind of clip or keyframe that was imported.</source>
        <translation>所导入的片段或关键帧的种类。</translation>
    </message>
    <message>
        <source>The kind of track, which decides what its keyframes or clips do.</source>
        <translation>轨道的种类，决定其关键帧或片段的作用。</translation>
    </message>
    <message>
        <source>The knockback if the victim guards the hit (pushback on block).</source>
        <translation>被格挡时造成的击退。</translation>
    </message>
    <message>
        <source>The knockback, which pushes or pulls the victim an exact distance.</source>
        <translation>击退：把受击方推开或拉近确定的距离。</translation>
    </message>
    <message>
        <source>The larger of two numbers.</source>
        <translation>两个数中较大的一个。</translation>
    </message>
    <message>
        <source>The layer that this state is in. By default, its group&apos;s layer, or else the first layer, `main`.</source>
        <translation>此状态所在的状态层。默认为其状态组的状态层，否则为第一层 `main`。</translation>
    </message>
    <message>
        <source>The layer whose graph shows this comment. By default, `main`.</source>
        <translation>它属于哪一层的状态机。默认为 `main`。</translation>
    </message>
    <message>
        <source>The layer&apos;s animations affect only this bone and the bones below it. By default, they affect all bones.</source>
        <translation>其动画作用于这根骨骼及其子骨骼；默认为全部骨骼。</translation>
    </message>
    <message>
        <source>The layer&apos;s name, which must be unique in the character.</source>
        <translation>状态层的名称，在角色内必须唯一。</translation>
    </message>
    <message>
        <source>The limit for healing. Unless the character has a `max_hp` variable, it is the larger of the character&apos;s and the unit&apos;s starting `hp`.</source>
        <translation>治疗的上限。角色没有 `max_hp` 变量时，取角色与单位的初始 `hp` 中较大的一个。</translation>
    </message>
    <message>
        <source>The maximum distance from one victim to the next in a bounce.</source>
        <translation>弹射时从一个受击方到下一个的最远距离。</translation>
    </message>
    <message>
        <source>The maximum distance to the target, in a straight line between the two units&apos; origins.</source>
        <translation>到目标的最远距离，即两个单位原点之间的直线距离。</translation>
    </message>
    <message>
        <source>The maximum range: how far from the unit the anchor, or the landing point of an arc, can be.</source>
        <translation>锚点或抛物线落点离单位的最远距离。</translation>
    </message>
    <message>
        <source>The meshes of the model that are not drawn.</source>
        <translation>不绘制的网格。</translation>
    </message>
    <message>
        <source>The model&apos;s animations, which Animation tracks can play.</source>
        <translation>模型的动画，供动画轨道播放。</translation>
    </message>
    <message>
        <source>The model&apos;s name. No other model can have it.</source>
        <translation>模型的名称，不能与其他模型重名。</translation>
    </message>
    <message>
        <source>The most that `face()` or a Warp clip turns the unit&apos;s `heading` at a time. If empty, the unit turns instantly.</source>
        <translation>`face()` 和位移校正每次最多把 `heading` 转动多少。不填则一次转到位。</translation>
    </message>
    <message>
        <source>The most that the warp can move the unit&apos;s end position from where root motion alone would put it.</source>
        <translation>该位置最多可以偏离根运动原本的终点多远。</translation>
    </message>
    <message>
        <source>The movement keeps the direction that it had when the clip began.</source>
        <translation>保持片段开始时的方向。</translation>
    </message>
    <message>
        <source>The name of a projectile or an area in this skill that starts this one at its own position. This keyframe&apos;s frame is then ignored.</source>
        <translation>本技能的一个飞行道具或区域，由它在自身位置生成此项。此时帧号没有意义。</translation>
    </message>
    <message>
        <source>The name of the event to send. It can be any name except `hit`, `end` and `loop`.</source>
        <translation>要发送的事件的名称，可以是除 `hit`、`end` 和 `loop` 之外的任意名称。</translation>
    </message>
    <message>
        <source>The names of the bones that shapes and effects can follow.</source>
        <translation>形状和特效可以跟随的骨骼的名称。</translation>
    </message>
    <message>
        <source>The node&apos;s colour, written as `#rrggbb`.</source>
        <translation>节点的颜色，格式为 `#rrggbb`。</translation>
    </message>
    <message>
        <source>The node&apos;s position in the graph. If empty, the editor places it.</source>
        <translation>节点在状态机图中的位置。留空则由编辑器摆放。</translation>
    </message>
    <message>
        <source>The original file that `file` was copied from.</source>
        <translation>`file` 是从哪个文件复制来的。</translation>
    </message>
    <message>
        <source>The part of the image that holds this sprite.</source>
        <translation>它在图片中的位置。</translation>
    </message>
    <message>
        <source>The playback speed, in frames per tick (by default 1). No keyframe or hit box is skipped at any speed.</source>
        <translation>每个逻辑帧播放的帧数，默认为 1。不会跳过任何关键帧或攻击框。</translation>
    </message>
    <message>
        <source>The player who controls this unit in the preview. 0 means no player.</source>
        <translation>预览中由哪个玩家操控；0 表示无人操控。</translation>
    </message>
    <message>
        <source>The point in the arena that the unit aims at. If empty, it aims straight ahead.</source>
        <translation>单位瞄准的场地中的一点。留空则瞄准正前方。</translation>
    </message>
    <message>
        <source>The point that it is placed from, and the direction that it points in.</source>
        <translation>以哪一点为基准放置，以及指向哪个方向。</translation>
    </message>
    <message>
        <source>The point that something is placed from, and which direction is forward.</source>
        <translation>放在哪里，以及哪个方向是前方。</translation>
    </message>
    <message>
        <source>The point that the position is measured from: the unit, its aim point or its target.</source>
        <translation>以什么为基准放置：单位、瞄准点或目标。</translation>
    </message>
    <message>
        <source>The position of the box&apos;s left edge.</source>
        <translation>矩形左边缘的位置。</translation>
    </message>
    <message>
        <source>The position of the box&apos;s top edge.</source>
        <translation>矩形上边缘的位置。</translation>
    </message>
    <message>
        <source>The position of the circle&apos;s centre.</source>
        <translation>圆心的位置。</translation>
    </message>
    <message>
        <source>The position of the platform&apos;s left end.</source>
        <translation>平台左端的位置。</translation>
    </message>
    <message>
        <source>The position of the platform&apos;s top surface.</source>
        <translation>平台顶面的位置。</translation>
    </message>
    <message>
        <source>The position of the sector&apos;s tip.</source>
        <translation>扇形顶点的位置。</translation>
    </message>
    <message>
        <source>The preset&apos;s name. No other preset can have it.</source>
        <translation>预设的名称，不能与其他预设重名。</translation>
    </message>
    <message>
        <source>The project&apos;s 3D models. Each is written here, or is the path of its own file.</source>
        <translation>项目的 3D 模型。每项直接写在这里，或是其单独文件的路径。</translation>
    </message>
    <message>
        <source>The project&apos;s buffs, debuffs and markers. The built-in statuses do not need to be listed here.</source>
        <translation>项目的增益、减益和标记。内置 Buff 无需在此列出。</translation>
    </message>
    <message>
        <source>The project&apos;s characters. Each is written here, or is the path of its own file.</source>
        <translation>项目的角色。每项直接写在这里，或是其单独文件的路径。</translation>
    </message>
    <message>
        <source>The project&apos;s scenarios. Each is written here, or is the path of its own file.</source>
        <translation>项目的场景。每项直接写在这里，或是其单独文件的路径。</translation>
    </message>
    <message>
        <source>The project&apos;s skills. Each is written here, or is the path of its own file.</source>
        <translation>项目的技能。每项直接写在这里，或是其单独文件的路径。</translation>
    </message>
    <message>
        <source>The project&apos;s sprite sheets. Each is written here, or is the path of its own file.</source>
        <translation>项目的图集。每项直接写在这里，或是其单独文件的路径。</translation>
    </message>
    <message>
        <source>The projectile&apos;s downward speed. In a 3D arena, its speed to the right.</source>
        <translation>飞行道具向下的速度。在 3D 场地中为向右的速度。</translation>
    </message>
    <message>
        <source>The projectile&apos;s forward speed.</source>
        <translation>飞行道具向前的速度。</translation>
    </message>
    <message>
        <source>The random seed. The same seed always gives the same random numbers.</source>
        <translation>随机种子。相同的种子总是给出相同的随机数。</translation>
    </message>
    <message>
        <source>The rules for switching from one state to another.</source>
        <translation>从一个状态切换到另一个状态的规则。</translation>
    </message>
    <message>
        <source>The scenario&apos;s name. No other scenario can have it.</source>
        <translation>场景的名称，不能与其他场景重名。</translation>
    </message>
    <message>
        <source>The scripted inputs. Steps on the same tick apply in the order of this list.</source>
        <translation>脚本输入。同一逻辑帧的步骤按列表顺序生效。</translation>
    </message>
    <message>
        <source>The settings that were chosen for the import.</source>
        <translation>导入时所选的设置。</translation>
    </message>
    <message>
        <source>The shape from this key&apos;s frame onward.</source>
        <translation>从该帧起的形状。</translation>
    </message>
    <message>
        <source>The shape of the hit box.</source>
        <translation>攻击框的形状。</translation>
    </message>
    <message>
        <source>The shape of the hurt box. It cannot be a sector.</source>
        <translation>受击框的形状，不能是扇形。</translation>
    </message>
    <message>
        <source>The shape on the clip&apos;s first frame.</source>
        <translation>第一帧的形状。</translation>
    </message>
    <message>
        <source>The shape that hits, relative to the area&apos;s position.</source>
        <translation>攻击判定的形状，相对于区域的位置。</translation>
    </message>
    <message>
        <source>The shape that hits, relative to the projectile&apos;s position.</source>
        <translation>攻击判定的形状，相对于飞行道具的位置。</translation>
    </message>
    <message>
        <source>The sheet that holds the character&apos;s sprites.</source>
        <translation>此角色的精灵所在的图集。</translation>
    </message>
    <message>
        <source>The sheet that holds the effect&apos;s sprites.</source>
        <translation>此特效的精灵所在的图集。</translation>
    </message>
    <message>
        <source>The sheet that holds the sprite. By default, the character&apos;s sheet.</source>
        <translation>该精灵所在的图集。默认使用角色的图集。</translation>
    </message>
    <message>
        <source>The sheet&apos;s name. No other sheet can have it.</source>
        <translation>图集的名称，不能与其他图集重名。</translation>
    </message>
    <message>
        <source>The size from back to front.</source>
        <translation>从后到前。</translation>
    </message>
    <message>
        <source>The size from left to right.</source>
        <translation>从左到右的距离。</translation>
    </message>
    <message>
        <source>The size from top to bottom.</source>
        <translation>从上到下的距离。</translation>
    </message>
    <message>
        <source>The skill starts again when it reaches its end.</source>
        <translation>播完后从头开始。</translation>
    </message>
    <message>
        <source>The skill that the unit starts with, instead of the one that its first state plays.</source>
        <translation>代替初始状态自己的技能播放。</translation>
    </message>
    <message>
        <source>The skill to start when the unit enters this state. If there are several, the first whose condition is true starts.</source>
        <translation>进入时播放的技能：取第一个条件成立的。</translation>
    </message>
    <message>
        <source>The skill to start. If empty, no skill starts.</source>
        <translation>要播放的技能。留空则不播放技能。</translation>
    </message>
    <message>
        <source>The skill&apos;s imported sprites, boxes and events.</source>
        <translation>它的图片、判定框和事件。</translation>
    </message>
    <message>
        <source>The skill&apos;s length. If empty, the skill is just long enough for its tracks.</source>
        <translation>技能的长度。留空则恰好容纳所有轨道。</translation>
    </message>
    <message>
        <source>The skill&apos;s name. No other skill can have it.</source>
        <translation>技能的名称，不能与其他技能重名。</translation>
    </message>
    <message>
        <source>The skill&apos;s own values, which expressions read as `skill.NAME`. A list gives one value for each skill level.</source>
        <translation>技能自己的数值，表达式用 `skill.NAME` 读取。列表表示每个等级各一个值。</translation>
    </message>
    <message>
        <source>The skills that were created by importing this model, each with its clip.</source>
        <translation>导入生成的每个技能及其动画。</translation>
    </message>
    <message>
        <source>The smaller of two numbers.</source>
        <translation>两个数中较小的一个。</translation>
    </message>
    <message>
        <source>The sound that is played when the hit lands.</source>
        <translation>命中时播放的音效。</translation>
    </message>
    <message>
        <source>The sound to play. If there are several, one is chosen at random, by the seed.</source>
        <translation>要播放的音效。有多个时，按随机种子抽取其中一个。</translation>
    </message>
    <message>
        <source>The sound&apos;s name. No other sound can have it.</source>
        <translation>音效的名称，不能与其他音效重名。</translation>
    </message>
    <message>
        <source>The sounds that Sound tracks and hits can play.</source>
        <translation>供音效轨道和命中播放的音效。</translation>
    </message>
    <message>
        <source>The source file&apos;s path, relative to the project&apos;s folder.</source>
        <translation>源文件相对于项目文件夹的路径。</translation>
    </message>
    <message>
        <source>The speed in px/frame, or the distance in px, up from the ground in any kind of arena, as in a jump. If empty, this axis is not changed.</source>
        <translation>在任何场地中离地向上的速度（像素/帧）或距离（像素），如跳跃。留空则不影响此轴。</translation>
    </message>
    <message>
        <source>The sprite is stored in the image rotated 90° clockwise. It is rotated back when drawn.</source>
        <translation>它在图片中顺时针旋转了 90°，绘制时会转回来。</translation>
    </message>
    <message>
        <source>The sprite that is shown while no Animation clip is active.</source>
        <translation>没有动画片段生效时显示的精灵。</translation>
    </message>
    <message>
        <source>The sprite&apos;s name in the source file, if it has been renamed since.</source>
        <translation>改名之前，它在源文件中的名称。</translation>
    </message>
    <message>
        <source>The sprite&apos;s name, which must be unique on its sheet.</source>
        <translation>精灵的名称，在图集中必须唯一。</translation>
    </message>
    <message>
        <source>The sprite&apos;s origin as it was imported, before any edits.</source>
        <translation>精灵导入时的原点，未经任何修改。</translation>
    </message>
    <message>
        <source>The sprite&apos;s pivot: the point that is placed on the unit&apos;s origin. It is measured from the top left of the sprite as drawn.</source>
        <translation>与单位原点重合的点，从绘制后图片的左上角算起。</translation>
    </message>
    <message>
        <source>The sprite, slice or event in the source file that it was made from.</source>
        <translation>它在源文件中对应的精灵、切片或事件。</translation>
    </message>
    <message>
        <source>The sprites on this sheet.</source>
        <translation>此图集上的精灵。</translation>
    </message>
    <message>
        <source>The state that a unit enters on its first tick. It can be empty only if the base character sets it.</source>
        <translation>单位在第一个逻辑帧进入的状态。只有父角色已设置时才可留空。</translation>
    </message>
    <message>
        <source>The state that the layer starts in, and returns to when it is interrupted.</source>
        <translation>它的第一个状态，也是被打断后回到的状态。</translation>
    </message>
    <message>
        <source>The state that the unit is in (never a group). When compared with a state of another layer, it reads that layer.</source>
        <translation>单位当前所在的状态（不会是状态组）。与其他状态层的状态比较时，读取那一层。</translation>
    </message>
    <message>
        <source>The state that the unit starts in, instead of the character&apos;s entry state.</source>
        <translation>单位的初始状态，代替角色的入口状态。</translation>
    </message>
    <message>
        <source>The state that the unit was in before the current one. It is `none` at the start.</source>
        <translation>单位在当前状态之前所处的状态。最初为 `none`。</translation>
    </message>
    <message>
        <source>The state that this transition leads to. A group means its entry state.</source>
        <translation>此跳转的目标状态。状态组代表它的入口状态。</translation>
    </message>
    <message>
        <source>The state&apos;s name, which must be unique in the character.</source>
        <translation>状态的名称，在角色内必须唯一。</translation>
    </message>
    <message>
        <source>The states that this transition can start from, or `*` for any state. A group means all the states inside it.</source>
        <translation>此跳转的起始状态，或用 `*` 表示任意状态。状态组代表其中所有状态。</translation>
    </message>
    <message>
        <source>The status that the unit has during the clip: one of the project&apos;s, or the built-in `Invulnerable` (i-frames), `Armor` or `Guard`.</source>
        <translation>片段期间单位持有的 Buff：项目中的 Buff，或内置的 `Invulnerable`（无敌）、`Armor`（霸体）、`Guard`（格挡）。</translation>
    </message>
    <message>
        <source>The status&apos;s name. No other status can have it.</source>
        <translation>Buff 的名称，不能与其他 Buff 重名。</translation>
    </message>
    <message>
        <source>The straight-line distance from the unit to its target, or 0 if it has no target.</source>
        <translation>单位到目标的直线距离；没有目标时为 0。</translation>
    </message>
    <message>
        <source>The summon&apos;s team. If empty, it is on its owner&apos;s team.</source>
        <translation>召唤物的阵营。留空则与召唤者同一阵营。</translation>
    </message>
    <message>
        <source>The tick on which this step happens, counted from 0.</source>
        <translation>此步骤发生的逻辑帧，从 0 算起。</translation>
    </message>
    <message>
        <source>The time after which it can hit the same victim again, for a multi-hit attack.</source>
        <translation>经过这么久之后可再次命中同一受击方，用于多段攻击。</translation>
    </message>
    <message>
        <source>The time between two runs of the `each` actions. It can have a fraction, such as 1.5.</source>
        <translation>两次执行 `each` 操作之间的间隔。可以是小数，如 1.5。</translation>
    </message>
    <message>
        <source>The time from the start of the clip.</source>
        <translation>从动画开头算起。</translation>
    </message>
    <message>
        <source>The time in the model&apos;s clip at which playback ends, by default its end. The range is stretched to fit this clip&apos;s frames.</source>
        <translation>在哪个位置结束；默认为模型动画的末尾。这一段会被拉伸到合适的长度。</translation>
    </message>
    <message>
        <source>The time in the model&apos;s clip at which playback starts.</source>
        <translation>从模型动画的哪个位置开始。</translation>
    </message>
    <message>
        <source>The time limit from the first step to the last. Time in hit-stop counts too.</source>
        <translation>从第一步到最后一步的时限，顿帧的时间也计算在内。</translation>
    </message>
    <message>
        <source>The total juggle cost that one combo can spend on this character, by default 3. A hit that costs more than is left misses.</source>
        <translation>一次连击可对此角色消耗的浮空值总量，默认为 3。消耗超过剩余量的攻击不会命中。</translation>
    </message>
    <message>
        <source>The track type&apos;s name. No other track type can have it.</source>
        <translation>轨道类型的名称，不能与其他轨道类型重名。</translation>
    </message>
    <message>
        <source>The track&apos;s title in the timeline.</source>
        <translation>它在时间轴上的标题。</translation>
    </message>
    <message>
        <source>The tracks of the skill&apos;s timeline. Keyframes on the same frame fire in track order.</source>
        <translation>技能时间轴上的轨道。同一帧上的关键帧按轨道顺序触发。</translation>
    </message>
    <message>
        <source>The two variables from which commands read the stick&apos;s direction.</source>
        <translation>搓招指令当作摇杆读取的变量。</translation>
    </message>
    <message>
        <source>The two variables that hold the stick&apos;s direction, for commands and the input history.</source>
        <translation>保存摇杆方向的两个变量，用于搓招指令和输入历史。</translation>
    </message>
    <message>
        <source>The unit also turns toward its target during the clip.</source>
        <translation>期间单位会转向目标。</translation>
    </message>
    <message>
        <source>The unit on which the condition is checked.</source>
        <translation>在哪个单位身上检查该条件。</translation>
    </message>
    <message>
        <source>The unit that gets this step&apos;s inputs.</source>
        <translation>接收这些输入的单位。</translation>
    </message>
    <message>
        <source>The unit&apos;s level in each skill. A skill that is not listed is at level 1.</source>
        <translation>单位各技能的等级。未列出的技能为 1 级。</translation>
    </message>
    <message>
        <source>The unit&apos;s level in this skill. Levels start at 1.</source>
        <translation>单位的该技能等级，从 1 开始。</translation>
    </message>
    <message>
        <source>The unit&apos;s name, which must be unique in the scenario. It is also the unit&apos;s key, on which its random numbers depend.</source>
        <translation>单位的名称，在场景中必须唯一。它也是单位的键，单位的随机数取决于它。</translation>
    </message>
    <message>
        <source>The unit&apos;s team, as a name or a number. If empty, the unit is on a team of its own.</source>
        <translation>单位的阵营，为名称或数字。留空则自成一个阵营。</translation>
    </message>
    <message>
        <source>The units in the fight. Their order does not affect the result.</source>
        <translation>参战的单位。顺序不影响结果。</translation>
    </message>
    <message>
        <source>The variable that holds the stick&apos;s horizontal position: -1 is left, 1 is right.</source>
        <translation>保存摇杆水平位置的变量：-1 为左，1 为右。</translation>
    </message>
    <message>
        <source>The variable that holds the stick&apos;s vertical position: -1 is up, 1 is down.</source>
        <translation>保存摇杆垂直位置的变量：-1 为上，1 为下。</translation>
    </message>
    <message>
        <source>The variable to change, which must be one of the character&apos;s own numbers. A unit without this variable is not affected.</source>
        <translation>角色自己的数字变量。没有该变量的角色不受影响。</translation>
    </message>
    <message>
        <source>The variable&apos;s value while the key is down: a number, or `true`.</source>
        <translation>按住期间变量的值：一个数字，或 `true`。</translation>
    </message>
    <message>
        <source>The victim gets the event `hit`, so that it can flinch. If off, it does not, and the hit does not count toward a combo.</source>
        <translation>受击方会收到 `hit` 事件，从而做出受击反应。关闭后不会收到，该命中也不计入连击。</translation>
    </message>
    <message>
        <source>The victim&apos;s speed along the launch&apos;s direction.</source>
        <translation>受击方沿击飞方向的速度。</translation>
    </message>
    <message>
        <source>The victim&apos;s upward speed. A negative speed slams it down.</source>
        <translation>受击方向上的速度。负值表示向下砸。</translation>
    </message>
    <message>
        <source>The visual effect to show.</source>
        <translation>要显示的特效。</translation>
    </message>
    <message>
        <source>The visual effects that Effect tracks, hits and projectiles can show.</source>
        <translation>供特效轨道、命中和飞行道具显示的特效。</translation>
    </message>
    <message>
        <source>The volume, where 1 is the sound&apos;s original volume.</source>
        <translation>音量，1 为原始音量。</translation>
    </message>
    <message>
        <source>The window&apos;s name. Transitions test it with `window(NAME)`.</source>
        <translation>窗口的名称。跳转用 `window(NAME)` 检查它。</translation>
    </message>
    <message>
        <source>The x of the unit&apos;s aim point in the arena. If it has no aim point, a point 100 px ahead is used.</source>
        <translation>瞄准点在场地中的 x 坐标。没有瞄准点时取前方 100 像素处。</translation>
    </message>
    <message>
        <source>The x part of the direction that the unit faces, as a vector of length 1.</source>
        <translation>单位朝向（长度为 1 的向量）的 x 分量。</translation>
    </message>
    <message>
        <source>The y of the unit&apos;s aim point in the arena. If it has no aim point, a point 100 px ahead is used.</source>
        <translation>瞄准点在场地中的 y 坐标。没有瞄准点时取前方 100 像素处。</translation>
    </message>
    <message>
        <source>The y part of the direction that the unit faces, as a vector of length 1.</source>
        <translation>单位朝向（长度为 1 的向量）的 y 分量。</translation>
    </message>
    <message>
        <source>This field has no effect. It is accepted so that older files still open.</source>
        <translation>此字段没有作用，保留它是为了让旧文件仍能打开。</translation>
    </message>
    <message>
        <source>This transition replaces the inherited ones that have the same `from`, `to` and `on`. If off, it is added to them.</source>
        <translation>取代 `from`、`to` 和 `on` 都相同的继承跳转。否则与它们并存。</translation>
    </message>
    <message>
        <source>This unit&apos;s target: the unit that its Strikes hit, and that `target.NAME` reads.</source>
        <translation>它的锁定打击所命中、`target.NAME` 所读取的单位。</translation>
    </message>
    <message>
        <source>Transitions with a higher priority are tried first. At equal priority, transitions on `hit` are tried last.</source>
        <translation>数值高的先判断。相同时，由 `hit` 触发的排在最后。</translation>
    </message>
    <message>
        <source>True if the current skill has hit someone, even if the hit was guarded.</source>
        <translation>当前技能已经命中时为真，被格挡也算。</translation>
    </message>
    <message>
        <source>True if the current skill&apos;s latest hit was guarded.</source>
        <translation>当前技能最近一次命中被格挡时为真。</translation>
    </message>
    <message>
        <source>True if the hit that caused the event has this tag.</source>
        <translation>引发该事件的命中带有此标签时为真。</translation>
    </message>
    <message>
        <source>True if the skill can start: it is off cooldown, no status blocks it, it has a charge, and the unit can pay its cost.</source>
        <translation>技能可以启动时为真：不在冷却中，未被 Buff 禁用，有充能，且付得起消耗。</translation>
    </message>
    <message>
        <source>True if the unit has a status with this tag.</source>
        <translation>单位持有带此标签的 Buff 时为真。</translation>
    </message>
    <message>
        <source>True if the unit has a target.</source>
        <translation>单位有目标时为真。</translation>
    </message>
    <message>
        <source>True if the unit has this status.</source>
        <translation>单位持有该 Buff 时为真。</translation>
    </message>
    <message>
        <source>True if this unit is a summon whose owner is still in the world.</source>
        <translation>此单位是召唤物且召唤者仍然在场时为真。</translation>
    </message>
    <message>
        <source>True once the skill has played to its end, until the next skill or transition.</source>
        <translation>从技能播完到下一个技能或跳转之前为真。</translation>
    </message>
    <message>
        <source>True while a Window clip with this name is active, on any layer.</source>
        <translation>任一状态层上有该名称的窗口片段生效时为真。</translation>
    </message>
    <message>
        <source>True while the button is held down.</source>
        <translation>按键被按住时为真。</translation>
    </message>
    <message>
        <source>True while the unit stands on a platform and on nothing else.</source>
        <translation>单位只站在平台上、脚下没有别的东西时为真。</translation>
    </message>
    <message>
        <source>True while this unit is grabbed by another unit&apos;s Attach clip.</source>
        <translation>此单位被其他单位的抓取片段抓住时为真。</translation>
    </message>
    <message>
        <source>True while this unit is grabbing another with an Attach clip.</source>
        <translation>此单位正用抓取片段抓着其他单位时为真。</translation>
    </message>
    <message>
        <source>Turns the unit toward this direction. It turns `heading` by at most the turn rate, or sets `facing` if the unit has no heading.</source>
        <translation>转向此方向：`heading` 最多转动一个转向速度，没有它则改变 `facing`。</translation>
    </message>
    <message>
        <source>Values to use instead of the track type&apos;s defaults.</source>
        <translation>取代轨道类型的默认值。</translation>
    </message>
    <message>
        <source>Waza tests hit boxes against hurt boxes. Turn this off if the game tests the shapes and reports the contacts itself.</source>
        <translation>由 Waza 检测攻击框与受击框。若由游戏自己检测判定框并上报接触，请关闭。</translation>
    </message>
    <message>
        <source>What happens when the status is added again: the strongest stacks count (overall, or for each source), or the new stack replaces the old one, or extends its time.</source>
        <translation>再次添加时如何处理：取最强的几层（总体计算或按来源分别计算），或由新的一层取代旧的，或延长其时间。</translation>
    </message>
    <message>
        <source>What the hit does to its victim.</source>
        <translation>命中对受击方的效果。</translation>
    </message>
    <message>
        <source>When a wall stops the victim&apos;s knockback, this attacker is pushed back by this fraction of the remaining distance. 1 is all of it.</source>
        <translation>受击方的击退被墙挡住时，剩余距离中反推给此攻击方的比例。1 表示全部。</translation>
    </message>
    <message>
        <source>When the cooldown starts: at the skill&apos;s start, at its end, or when an action runs `start_cooldown(SKILL)`.</source>
        <translation>冷却何时开始：技能开始时、技能结束时，或操作执行 `start_cooldown(SKILL)` 时。</translation>
    </message>
    <message>
        <source>When this one starts: when the `started_by` projectile or area ends in any way, hits a victim, or meets a wall or the floor.</source>
        <translation>此项何时生成：`started_by` 所指的飞行道具或区域以任何方式结束时、命中受击方时，或碰到墙或地面时。</translation>
    </message>
    <message>
        <source>Where the projectile starts, measured from its anchor (by default, the unit&apos;s origin).</source>
        <translation>发射位置，从锚点（默认为单位原点）算起。</translation>
    </message>
    <message>
        <source>Where the summon appears, measured from its anchor.</source>
        <translation>出现的位置，相对于锚点。</translation>
    </message>
    <message>
        <source>Whether each slice in the source file becomes a hit box, a hurt box or neither.</source>
        <translation>源文件中的每个切片用作攻击框、受击框，还是都不用。</translation>
    </message>
    <message>
        <source>Whether the animation was imported as a loop.</source>
        <translation>是否被视为循环动画。</translation>
    </message>
    <message>
        <source>Whether the input must be pressed or released within the command&apos;s time, held when the command completes, or charged. With `any`, a direction also counts if it was already held.</source>
        <translation>该输入须在指令时限内按下或松开、在指令完成时保持按住，还是须完成蓄力。设为 `any` 时，早已按住的方向也算。</translation>
    </message>
    <message>
        <source>Whether tracks of this type hold clips or keyframes.</source>
        <translation>其轨道存放片段还是关键帧。</translation>
    </message>
    <message>
        <source>Which units are hit if it touches more than `max_victims`: the nearest, or those with the least `hp`.</source>
        <translation>接触到的单位多于 `max_victims` 时命中谁：最近的，或 `hp` 最少的。</translation>
    </message>
    <message>
        <source>While the skill runs, the aim point stays where it was when the skill started.</source>
        <translation>播放期间，瞄准点保持在起手时的位置。</translation>
    </message>
    <message>
        <source>While the unit has the status, skills with any of these tags cannot start, and are interrupted if they are running.</source>
        <translation>持有期间，带有这些标签之一的技能无法启动，正在播放的会被打断。</translation>
    </message>
    <message>
        <source>While the unit has the status, the variable reads as (its value + every add) × every scale.</source>
        <translation>持有该 Buff 期间，变量的值为（原值 + 所有加值）× 所有倍率。</translation>
    </message>
    <message>
        <source>While the unit is in this state, transitions from Any State (`*`) are ignored.</source>
        <translation>单位处于此状态时，忽略从“任意状态”（`*`）出发的跳转。</translation>
    </message>
    <message>
        <source>Who can be hit: enemies, allies or the unit itself. By default, only enemies.</source>
        <translation>能命中谁：敌方、友方或单位自己。默认只有敌方。</translation>
    </message>
    <message>
        <source>With `send`: the event&apos;s data, which expressions read as `event.NAME`.</source>
        <translation>与 `send` 配合：事件的数据，表达式用 `event.NAME` 读取。</translation>
    </message>
    <message>
        <source>With `switch`: a skill to start instead of the one that the state plays.</source>
        <translation>与 `switch` 配合：代替该状态自己的技能播放。</translation>
    </message>
    <message>
        <source>`velocity` sets the unit&apos;s speed on each frame. `displacement` moves the unit an exact distance during the clip.</source>
        <translation>`velocity` 每帧设置单位的速度。`displacement` 在片段期间让单位移动确定的距离。</translation>
    </message>
    <message>
        <source>The angle that the status&apos;s guard covers, centred on the unit&apos;s front. 360 guards all sides.</source>
        <translation>此 Buff 的格挡所覆盖的角度，以单位的正前方为中心。360 表示全方位格挡。</translation>
    </message>
    <message>
        <source>Which guard stops the hit. Any guard stops a high hit. A low hit needs a crouching guard, and an overhead needs a standing guard.</source>
        <translation>哪种格挡能挡住该命中。上段可被任何格挡挡住，下段只能蹲防，中段只能站防。</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; can get into the state &apos;{1}&apos;, and never respond to input again</source>
        <translation>“{0}”可能进入状态“{1}”，从此不再响应玩家的输入</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; cannot be called here: only has, has_tag and stacks can follow &apos;target.&apos;, &apos;other.&apos; or &apos;owner.&apos;</source>
        <translation>无法查询“{0}”：“target.”、“other.”或“owner.”之后只能是 has、has_tag 或 stacks</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is a reserved name here; choose another name</source>
        <translation>“{0}”在这里有特殊含义；请换一个名称</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is already a release event; name its button, or leave the mode out</source>
        <translation>“{0}”已经是松开事件；请写按键的名称，或去掉模式</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is not in this file, so a placeholder is used</source>
        <translation>此文件中没有“{0}”，已用占位对象代替</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; is the heading of two columns</source>
        <translation>有两列的表头都是“{0}”</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; looks like a number that the spreadsheet turned into a date; type the number again, or put spaces around the operators of an expression</source>
        <translation>“{0}”像是被表格软件转成日期的数字；请重新输入，或在表达式的运算符两侧加空格</translation>
    </message>
    <message>
        <source>&apos;{0}&apos;: sprites sliced again: {1}</source>
        <translation>“{0}”：重新切分 {1} 个精灵</translation>
    </message>
    <message>
        <source>&apos;{1}&apos; has no transition on &apos;{0}&apos;, but has one on an event with a similar name</source>
        <translation>“{1}”没有由“{0}”触发的跳转，但有一条跳转的事件名与它很接近</translation>
    </message>
    <message>
        <source>1 if it launches</source>
        <translation>有击飞时为 1</translation>
    </message>
    <message>
        <source>Custom type</source>
        <translation>自定义类型</translation>
    </message>
    <message>
        <source>Shape and position</source>
        <translation>形状与位置</translation>
    </message>
    <message>
        <source>`{0}` starts with {1} left and needs {3}: {2} of start-up, and the frame of the hit</source>
        <translation>`{0}` 开始时只剩 {1}，却需要 {3}：命中前的 {2}，加上命中的那一帧</translation>
    </message>
    <message>
        <source>a boolean</source>
        <translation>布尔值</translation>
    </message>
    <message>
        <source>a low hit beats a standing guard</source>
        <translation>下段攻击无法站防</translation>
    </message>
    <message>
        <source>a variable is a number or a boolean, but &apos;{0}&apos; is text</source>
        <translation>变量只能是数字或布尔值，但“{0}”是文本</translation>
    </message>
    <message>
        <source>absorbed by armour</source>
        <translation>被霸体扛下</translation>
    </message>
    <message>
        <source>an error in the data</source>
        <translation>数据有误</translation>
    </message>
    <message>
        <source>an overhead hit beats a crouching guard</source>
        <translation>中段攻击无法蹲防</translation>
    </message>
    <message>
        <source>at most {0} projectiles and areas may start each other in a row, and never in a loop</source>
        <translation>最多只能有 {0} 个飞行道具和区域依次生成，且不能形成循环</translation>
    </message>
    <message>
        <source>blending, scaling and rotation of pictures are not imported</source>
        <translation>图片的混合、缩放和旋转不会导入</translation>
    </message>
    <message>
        <source>grabs `{0}`</source>
        <translation>抓住 `{0}`</translation>
    </message>
    <message>
        <source>grabs the victim</source>
        <translation>抓住受击方</translation>
    </message>
    <message>
        <source>it does not affect enemies</source>
        <translation>不作用于敌方</translation>
    </message>
    <message>
        <source>it hit a wall or the floor</source>
        <translation>它碰到了墙或地面</translation>
    </message>
    <message>
        <source>it hits only grounded or only airborne targets</source>
        <translation>仅对地面或仅对空中目标有效</translation>
    </message>
    <message>
        <source>its redirects form an endless loop</source>
        <translation>重定向陷入死循环</translation>
    </message>
    <message>
        <source>no &apos;{0}&apos; was spawned on tick {1}, as too many spawned units exist; give them a &quot;lifetime&quot;, or spawn fewer</source>
        <translation>第 {1} 逻辑帧未能召唤“{0}”，因为在场的召唤物太多；请设置存在时间（lifetime），或减少召唤</translation>
    </message>
    <message>
        <source>no character responds to the event &apos;{0}&apos; that the key {1} sends; add a transition on it</source>
        <translation>按键 {1} 发送的事件“{0}”没有任何角色接收；请添加一条响应它的跳转</translation>
    </message>
    <message>
        <source>no key starts the move &apos;{0}&apos;, as nothing sends &apos;{1}&apos;; add a control that sends it, or declare the event if the game does</source>
        <translation>没有按键能发动招式“{0}”，因为没有任何东西发送“{1}”；请添加发送它的按键绑定，如果它由游戏发送，请声明该事件</translation>
    </message>
    <message>
        <source>no stun gives {0}: the maximum is {1}, even with {2} seconds of stun</source>
        <translation>没有硬直能得到 {0}：即使硬直 {2} 秒，最多也只有 {1}</translation>
    </message>
    <message>
        <source>no stun gives {0}: the minimum is {1}, set by hit-stop, a launch, a state or another hit</source>
        <translation>没有硬直能得到 {0}：最少是 {1}，此时由顿帧、击飞、状态或另一次命中决定</translation>
    </message>
    <message>
        <source>no transition, handler, input or command of `{0}` uses it</source>
        <translation>`{0}` 的跳转、触发器、输入和搓招指令都没有用到它</translation>
    </message>
    <message>
        <source>on cooldown for {0} more</source>
        <translation>还需冷却 {0} 帧</translation>
    </message>
    <message>
        <source>recent inputs: `{0}`</source>
        <translation>最近输入了 `{0}`</translation>
    </message>
    <message>
        <source>releases `{0}`</source>
        <translation>放开 `{0}`</translation>
    </message>
    <message>
        <source>started when `{0}` ended</source>
        <translation>在 `{0}` 结束时生成</translation>
    </message>
    <message>
        <source>started when `{0}` hit</source>
        <translation>在 `{0}` 命中时生成</translation>
    </message>
    <message>
        <source>started when `{0}` hit a wall or the floor</source>
        <translation>在 `{0}` 碰到墙或地面时生成</translation>
    </message>
    <message>
        <source>the action {0} is already given on line {1}; that one is used</source>
        <translation>动作 {0} 已在第 {1} 行给出，以那一个为准</translation>
    </message>
    <message>
        <source>the column &apos;{0}&apos; is skipped; values go under &apos;cooldown&apos;, &apos;charges&apos;, &apos;recharge&apos;, &apos;cost.NAME&apos; and &apos;data.NAME&apos;</source>
        <translation>已跳过列“{0}”；数值应写在“cooldown”、“charges”、“recharge”、“cost.NAME”和“data.NAME”下</translation>
    </message>
    <message>
        <source>the event name &apos;{0}&apos; is reserved, so this one is called &apos;{1}&apos;</source>
        <translation>事件名“{0}”是 Waza 的保留名称，因此这一个命名为“{1}”</translation>
    </message>
    <message>
        <source>the grab fails: one of the two is in another grab, or the attacker was hit</source>
        <translation>抓取落空：双方之一正处于另一次抓取中，或攻击者被命中</translation>
    </message>
    <message>
        <source>the inputs start a skill other than `{0}`</source>
        <translation>这些输入发动的不是 `{0}`，而是别的技能</translation>
    </message>
    <message>
        <source>the maximum is {0}</source>
        <translation>最大为 {0}</translation>
    </message>
    <message>
        <source>the minimum is {0}</source>
        <translation>最小为 {0}</translation>
    </message>
    <message>
        <source>the nearest possible value is {0}</source>
        <translation>最接近的可用值是 {0}</translation>
    </message>
    <message>
        <source>the nearest target that it has not hit</source>
        <translation>最近的未命中单位</translation>
    </message>
    <message>
        <source>the other unit is `{0}`</source>
        <translation>对方是 `{0}`</translation>
    </message>
    <message>
        <source>the skill &apos;{0}&apos; loops, so it has no recovery to cancel; use Add Move for a move that starts from it</source>
        <translation>技能“{0}”是循环的，没有可以取消的后摇；要从它发动招式，请用“添加招式”</translation>
    </message>
    <message>
        <source>the slice &apos;{0}&apos; may be a hit box or a hurt box, and is left out until you choose</source>
        <translation>切片“{0}”可能是攻击框，也可能是受击框，在你指定之前先忽略</translation>
    </message>
    <message>
        <source>the track of `{0}` is off: `{1}` is false</source>
        <translation>`{0}` 所在轨道未启用：`{1}` 不成立</translation>
    </message>
    <message>
        <source>the unit never reaches a state from which `{0}` can start</source>
        <translation>单位不会进入能发动 `{0}` 的状态</translation>
    </message>
    <message>
        <source>there is no other unit here: only handlers and hits have one, and in a projectile only its &quot;when&quot; and its actions</source>
        <translation>这里没有对方（other）：只有触发器和命中才有，飞行道具则只有命中条件（when）和操作才有</translation>
    </message>
    <message>
        <source>there is no skill &apos;{0}&apos;, so its row is skipped</source>
        <translation>没有技能“{0}”，已跳过该行</translation>
    </message>
    <message>
        <source>these redirects form an endless loop: {0}</source>
        <translation>这些重定向形成了死循环：{0}</translation>
    </message>
    <message>
        <source>these state switches kept looping on tick {1}, and were stopped: {0}</source>
        <translation>这些切换在第 {1} 逻辑帧形成了死循环，已被中止：{0}</translation>
    </message>
    <message>
        <source>these states contain each other: {0}</source>
        <translation>这些状态互相包含：{0}</translation>
    </message>
    <message>
        <source>this hit does not land on the dummy, so its stun has no effect</source>
        <translation>这次攻击打不中木桩，所以它的硬直不起作用</translation>
    </message>
    <message>
        <source>this is inherited from “{0}”; make this change there</source>
        <translation>此项来自“{0}”，这种修改只能在那里进行</translation>
    </message>
    <message>
        <source>this row names no skill, and is skipped</source>
        <translation>此行没有技能名，已跳过</translation>
    </message>
    <message>
        <source>write this as {0}</source>
        <translation>正确的写法是 {0}</translation>
    </message>
    <message>
        <source>Started by another</source>
        <translation>由其他关键帧触发</translation>
    </message>
    <message>
        <source>no bounce left, or nobody in range to bounce to</source>
        <translation>弹射次数已用完，或范围内没有可弹射的目标</translation>
    </message>
    <message>
        <source>&apos;{0}&apos; has no gravity, so it never comes down after &apos;{1}&apos; launches it; give it a &quot;gravity&quot;</source>
        <translation>“{0}”没有重力，被“{1}”击飞后不会落地；请给它设置 &quot;gravity&quot;</translation>
    </message>
    <message>
        <source>no expression reads skill.{0}, so this value has no effect unless your game reads it</source>
        <translation>没有表达式读取 skill.{0}，所以除非你的游戏读取它，否则这个值不起作用</translation>
    </message>
    <message>
        <source>{0} (whiff)</source>
        <translation>{0}（挥空）</translation>
    </message>
    <message>
        <source>`{0}` has no charge until the end of this tick</source>
        <translation>`{0}` 没有充能，本逻辑帧结束时恢复</translation>
    </message>
    <message>
        <source>`{0}` is on the last tick of its cooldown</source>
        <translation>`{0}` 处于冷却的最后一个逻辑帧</translation>
    </message>
    <message>
        <source>removed by `{0}` in {1}</source>
        <translation>被 `{0}` 移除，位于 {1}</translation>
    </message>
    <message>
        <source>removed by the game</source>
        <translation>被游戏移除</translation>
    </message>
    <message>
        <source>removed by the script</source>
        <translation>被脚本移除</translation>
    </message>
    <message>
        <source>the handler of `{1}` on `{0}`</source>
        <translation>`{1}` 中响应 `{0}` 的触发器</translation>
    </message>
</context>
<context>
    <name>DiagramBuilder</name>
    <message>
        <source>1 state</source>
        <translation>1 个状态</translation>
    </message>
    <message>
        <source>%1 states</source>
        <translation>%1 个状态</translation>
    </message>
    <message>
        <source>On %1</source>
        <translation>事件：%1</translation>
    </message>
    <message>
        <source>When %1</source>
        <translation>条件：%1</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>无条件</translation>
    </message>
    <message>
        <source>Starts %1</source>
        <translation>播放技能：%1</translation>
    </message>
    <message>
        <source>Does %1</source>
        <translation>执行：%1</translation>
    </message>
    <message>
        <source>Priority %1</source>
        <translation>优先级 %1</translation>
    </message>
    <message>
        <source>otherwise</source>
        <translation>否则</translation>
    </message>
    <message>
        <source>Redirect</source>
        <translation>重定向</translation>
    </message>
    <message>
        <source>Redirect when %1</source>
        <translation>满足 %1 时重定向</translation>
    </message>
    <message>
        <source>◆ frame %1</source>
        <translation>◆ 第 %1 帧</translation>
    </message>
    <message>
        <source>State keyframe on frame %1 of %2</source>
        <translation>%2 第 %1 帧的状态关键帧</translation>
    </message>
    <message>
        <source>Any State</source>
        <translation>任意状态</translation>
    </message>
    <message>
        <source>◆ %1, frame %2</source>
        <translation>◆ %1，第 %2 帧</translation>
    </message>
</context>
<context>
    <name>Fields</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>From %1 to %2.</source>
        <translation>范围 %1 到 %2。</translation>
    </message>
</context>
<context>
    <name>Graph</name>
    <message>
        <source>Entry: a unit starts here</source>
        <translation>入口：单位从这里开始</translation>
    </message>
    <message>
        <source>Sealed: Any State does not apply</source>
        <translation>封闭：不受“任意状态”影响</translation>
    </message>
    <message>
        <source>Drag from here to make a transition</source>
        <translation>从这里拖出一条跳转</translation>
    </message>
    <message>
        <source>Inherited from %1. An edit overrides it here.</source>
        <translation>继承自 %1。编辑后会在此覆盖。</translation>
    </message>
    <message>
        <source>Has a breakpoint</source>
        <translation>有断点</translation>
    </message>
    <message>
        <source>all other layers</source>
        <translation>其他所有状态层</translation>
    </message>
    <message>
        <source>Interrupts %1</source>
        <translation>打断 %1</translation>
    </message>
    <message>
        <source>Blocks %1</source>
        <translation>阻止 %1</translation>
    </message>
    <message>
        <source>The playtester never reached it</source>
        <translation>自动试玩从未到达这里</translation>
    </message>
    <message>
        <source>Evaluation order: %1</source>
        <translation>判断顺序：第 %1 位</translation>
    </message>
    <message>
        <source>The entry state of its group</source>
        <translation>所在状态组的入口</translation>
    </message>
    <message>
        <source>Bridge: redirects to another state at once</source>
        <translation>中转：会重定向到别处</translation>
    </message>
    <message>
        <source>Overrides the one in %1</source>
        <translation>覆盖了 %1 的设置</translation>
    </message>
    <message>
        <source>Added beside the one in %1</source>
        <translation>与 %1 的跳转并存</translation>
    </message>
</context>
<context>
    <name>KeyStrip</name>
    <message>
        <source>(%1)</source>
        <translation>(%1)</translation>
    </message>
    <message>
        <source>P%1</source>
        <translation>%1P</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>还有 %1 项</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>输入</translation>
    </message>
</context>
<context>
    <name>MouseTool</name>
    <message>
        <source>Move Origin</source>
        <translation>移动原点</translation>
    </message>
    <message>
        <source>Move Shape</source>
        <translation>移动判定框</translation>
    </message>
    <message>
        <source>Resize Shape</source>
        <translation>调整判定框大小</translation>
    </message>
    <message>
        <source>Move Unit</source>
        <translation>移动单位</translation>
    </message>
    <message>
        <source>Draw Hurt Shape</source>
        <translation>绘制受击框</translation>
    </message>
    <message>
        <source>Draw Hit Shape</source>
        <translation>绘制攻击框</translation>
    </message>
    <message>
        <source>Rotate Shape</source>
        <translation>旋转判定框</translation>
    </message>
</context>
<context>
    <name>Overlay</name>
    <message>
        <source>%1 hits</source>
        <translation>%1 连击</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>命中无效</translation>
    </message>
    <message>
        <source>guard</source>
        <translation>格挡</translation>
    </message>
    <message>
        <source>%1 guard</source>
        <translation>%1 格挡</translation>
    </message>
    <message>
        <source>%1 armour</source>
        <translation>%1 霸体</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>bounce</source>
        <translation>弹射</translation>
    </message>
    <message>
        <source>clash</source>
        <translation>相消</translation>
    </message>
    <message>
        <source>immune to %1</source>
        <translation>免疫 %1</translation>
    </message>
    <message>
        <source>corner push</source>
        <translation>版边反推</translation>
    </message>
    <message>
        <source>grab broken</source>
        <translation>拆投</translation>
    </message>
    <message>
        <source>%1 hits, %2 damage</source>
        <translation>%1 连击，%2 伤害</translation>
    </message>
</context>
<context>
    <name>QDialog</name>
    <message>
        <source>Usages</source>
        <translation>引用</translation>
    </message>
    <message>
        <source>Nothing refers to it.</source>
        <translation>没有任何地方引用它。</translation>
    </message>
    <message>
        <source>Where “%1” is used:</source>
        <translation>“%1”的引用位置：</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>&amp;Delete Anyway</source>
        <translation>仍然删除(&amp;D)</translation>
    </message>
    <message>
        <source>These still refer to “%1”, and would become errors:</source>
        <translation>以下位置仍在引用“%1”，删除后会出错：</translation>
    </message>
    <message>
        <source>These still refer to what you are deleting, and would become errors:</source>
        <translation>以下位置仍在引用要删除的内容，删除后会出错：</translation>
    </message>
</context>
<context>
    <name>QFile</name>
    <message>
        <source>cannot copy it here: %1</source>
        <translation>无法复制到这里：%1</translation>
    </message>
    <message>
        <source>its folder cannot be created</source>
        <translation>无法创建它的文件夹</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>JSON files (*.json)</source>
        <translation>JSON 文件 (*.json)</translation>
    </message>
    <message>
        <source>&amp;Look in:</source>
        <translation>查找范围(&amp;L)：</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>文件类型(&amp;T)：</translation>
    </message>
</context>
<context>
    <name>QMenuBar</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Project</source>
        <translation>项目(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Timeline</source>
        <translation>时间轴(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Graph</source>
        <translation>状态机(&amp;G)</translation>
    </message>
    <message>
        <source>P&amp;lay</source>
        <translation>播放(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Debug</source>
        <translation>调试(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Select and Nudge</source>
        <translation>选择与微移</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>面板</translation>
    </message>
    <message>
        <source>Kind of Shape</source>
        <translation>判定框形状</translation>
    </message>
    <message>
        <source>Align and Distribute</source>
        <translation>对齐与分布</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>状态层</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>回放</translation>
    </message>
    <message>
        <source>Combo Lab</source>
        <translation>连招实验室</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>工作区</translation>
    </message>
</context>
<context>
    <name>QMessageBox</name>
    <message>
        <source>And %1 more.</source>
        <translation>另有 %1 条。</translation>
    </message>
    <message>
        <source>Waza</source>
        <translation>Waza</translation>
    </message>
</context>
<context>
    <name>Workspaces</name>
    <message>
        <source>Authoring</source>
        <translation>制作</translation>
    </message>
    <message>
        <source>State Graph</source>
        <translation>状态机</translation>
    </message>
    <message>
        <source>Debugging</source>
        <translation>调试</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>数值平衡</translation>
    </message>
</context>
<context>
    <name>waza::editor::AdvantageField</name>
    <message>
        <source>Advantage on guard</source>
        <translation>格挡帧差</translation>
    </message>
    <message>
        <source>Advantage on hit</source>
        <translation>命中帧差</translation>
    </message>
    <message>
        <source>Advantage on guard, in frames. Type one to get the guard stun that gives it.</source>
        <translation>被格挡时的帧差。输入一个值，即可得到相应的格挡硬直。</translation>
    </message>
    <message>
        <source>Advantage on hit, in frames. Type one to get the stun that gives it.</source>
        <translation>命中时的帧差。输入一个值，即可得到相应的硬直。</translation>
    </message>
    <message>
        <source>Guard</source>
        <translation>格挡</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>命中</translation>
    </message>
</context>
<context>
    <name>waza::editor::AdvantageSetter</name>
    <message>
        <source>An advantage is a whole number of frames, such as +2 or -3.</source>
        <translation>帧差是整数帧数，例如 +2 或 -3。</translation>
    </message>
    <message>
        <source>Set Advantage on Guard</source>
        <translation>设置格挡帧差</translation>
    </message>
    <message>
        <source>Set Advantage on Hit</source>
        <translation>设置命中帧差</translation>
    </message>
    <message>
        <source>Calculating the stun</source>
        <translation>正在求解硬直</translation>
    </message>
</context>
<context>
    <name>waza::editor::AnimationPlayer</name>
    <message>
        <source>Click or press Space to pause. The arrow keys step.</source>
        <translation>单击或按空格键暂停，方向键逐帧查看。</translation>
    </message>
    <message>
        <source>No animation to play</source>
        <translation>没有可播放的动画</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Paused at %1 / %2</source>
        <translation>已暂停：%1 / %2</translation>
    </message>
    <message>
        <source>Your game draws the skeleton.
Waza takes its lengths and events.</source>
        <translation>骨骼由游戏绘制。
Waza 只读取时长和事件。</translation>
    </message>
    <message>
        <source>Event “%1” on frame %2</source>
        <translation>第 %2 帧的事件“%1”</translation>
    </message>
</context>
<context>
    <name>waza::editor::AssetCheck</name>
    <message>
        <source>Checking the images and sounds</source>
        <translation>正在检查图片和音频</translation>
    </message>
</context>
<context>
    <name>waza::editor::Assets</name>
    <message>
        <source>Loading the pictures</source>
        <translation>正在载入图片</translation>
    </message>
</context>
<context>
    <name>waza::editor::Attachment</name>
    <message>
        <source>%1 has closed, or another editor has attached to it.</source>
        <translation>%1 已关闭，或已被另一个编辑器连接。</translation>
    </message>
    <message>
        <source>%1 now plays the saved project.</source>
        <translation>%1 已换用刚保存的项目。</translation>
    </message>
    <message>
        <source>%1 is at tick %2, which the editor cannot follow.</source>
        <translation>%1 已运行到第 %2 逻辑帧，编辑器无法跟随。</translation>
    </message>
    <message>
        <source>The data of %1 cannot be read: %2</source>
        <translation>无法读取 %1 的数据：%2</translation>
    </message>
    <message>
        <source>Reading the game&apos;s data</source>
        <translation>正在读取游戏的数据</translation>
    </message>
    <message>
        <source>Sending the project to the game</source>
        <translation>正在把项目发送给游戏</translation>
    </message>
    <message>
        <source>%1 was built with an earlier Waza, whose rules differ from the editor&apos;s. Build it with this version to attach to it.</source>
        <translation>%1 是用旧版 Waza 构建的，其规则与编辑器不同。请用当前版本重新构建后再连接。</translation>
    </message>
    <message>
        <source>%1 was built with a newer Waza. Use that version&apos;s editor to attach to it.</source>
        <translation>%1 是用更新版本的 Waza 构建的。请用该版本的编辑器连接。</translation>
    </message>
    <message>
        <source>%1 refused the saved project, and keeps its old data: %2.</source>
        <translation>%1 拒绝了刚保存的项目，继续使用原数据：%2。</translation>
    </message>
    <message>
        <source>%1 runs different data from this project. Save to send it this project.</source>
        <translation>%1 使用的数据与本项目不同。保存即可把本项目发给它。</translation>
    </message>
</context>
<context>
    <name>waza::editor::BakeBar</name>
    <message>
        <source>Bake Models</source>
        <translation>烘焙模型</translation>
    </message>
    <message>
        <source>Not every model was baked.</source>
        <translation>部分模型未能烘焙。</translation>
    </message>
    <message>
        <source>The bake of a model is out of date.</source>
        <translation>有模型的烘焙结果已过期。</translation>
    </message>
    <message>
        <source>Bake Again</source>
        <translation>重新烘焙</translation>
    </message>
</context>
<context>
    <name>waza::editor::BalanceCommands</name>
    <message>
        <source>Export Balance Table…</source>
        <translation>导出数值表…</translation>
    </message>
    <message>
        <source>Import Balance Table…</source>
        <translation>导入数值表…</translation>
    </message>
    <message>
        <source>Import Balance Table</source>
        <translation>导入数值表</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt)</source>
        <translation>表格 (*.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>CSV with decimal points (*.csv)</source>
        <translation>CSV，句点作小数点 (*.csv)</translation>
    </message>
    <message>
        <source>CSV with decimal commas and semicolons (*.csv)</source>
        <translation>CSV，逗号作小数点、分号分隔 (*.csv)</translation>
    </message>
    <message>
        <source>Export Balance Table</source>
        <translation>导出数值表</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>未导出任何内容。</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>已导出 %1</translation>
    </message>
    <message>
        <source>Imported %1</source>
        <translation>已导入 %1</translation>
    </message>
</context>
<context>
    <name>waza::editor::BalanceDialog</name>
    <message>
        <source>In the skill “%1”: </source>
        <translation>技能“%1”：</translation>
    </message>
    <message>
        <source>In the character “%1”: </source>
        <translation>角色“%1”：</translation>
    </message>
    <message>
        <source>Import Balance Table</source>
        <translation>导入数值表</translation>
    </message>
    <message>
        <source>Point (1.5)</source>
        <translation>句点 (1.5)</translation>
    </message>
    <message>
        <source>Comma (1,5)</source>
        <translation>逗号 (1,5)</translation>
    </message>
    <message>
        <source>&amp;Decimal mark:</source>
        <translation>小数点(&amp;D)：</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>技能</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>数值项</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>当前值</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新值</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>导入(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Read Again</source>
        <translation>重新读取(&amp;R)</translation>
    </message>
    <message>
        <source>After you have saved the file again</source>
        <translation>重新保存文件后使用</translation>
    </message>
    <message>
        <source>“%1” has errors. Nothing is imported until they are fixed.</source>
        <translation>“%1”有错误，修正之前不会导入任何内容。</translation>
    </message>
    <message>
        <source>“%1” changes nothing.</source>
        <translation>“%1”没有任何改动。</translation>
    </message>
    <message>
        <source>“%1” changes 1 value.</source>
        <translation>“%1”将改动 1 个数值。</translation>
    </message>
    <message>
        <source>“%1” changes %2 values.</source>
        <translation>“%1”将改动 %2 个数值。</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>（无）</translation>
    </message>
    <message>
        <source>Line %1: </source>
        <translation>第 %1 行：</translation>
    </message>
    <message>
        <source>Cell %1: </source>
        <translation>单元格 %1：</translation>
    </message>
    <message>
        <source>Detect from the file</source>
        <translation>按文件判断</translation>
    </message>
</context>
<context>
    <name>waza::editor::BarPlot</name>
    <message>
        <source>(scripted hits)</source>
        <translation>（脚本命中）</translation>
    </message>
    <message>
        <source>Damage: %1
Up to the playhead: %2
Hits: %3</source>
        <translation>伤害：%1
截至播放头：%2
命中次数：%3</translation>
    </message>
    <message>
        <source>%1 (%2%)</source>
        <translation>%1（%2%）</translation>
    </message>
    <message>
        <source>Ticks: %1 (%2 s)
Up to the playhead: %3
Times entered: %4</source>
        <translation>逻辑帧数：%1（%2 秒）
截至播放头：%3
进入次数：%4</translation>
    </message>
    <message>
        <source>Up to the playhead</source>
        <translation>播放头之前</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>之后</translation>
    </message>
</context>
<context>
    <name>waza::editor::Breadcrumb</name>
    <message>
        <source>%1 selected</source>
        <translation>已选 %1 项</translation>
    </message>
    <message>
        <source>shared fields</source>
        <translation>共有字段</translation>
    </message>
</context>
<context>
    <name>waza::editor::BreakpointDialog</name>
    <message>
        <source>Breakpoint</source>
        <translation>断点</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>Entering a state</source>
        <translation>进入状态</translation>
    </message>
    <message>
        <source>Leaving a state</source>
        <translation>离开状态</translation>
    </message>
    <message>
        <source>A transition</source>
        <translation>发生跳转</translation>
    </message>
    <message>
        <source>A frame of a skill</source>
        <translation>技能的某一帧</translation>
    </message>
    <message>
        <source>A hit</source>
        <translation>命中</translation>
    </message>
    <message>
        <source>A change of a variable</source>
        <translation>变量改变</translation>
    </message>
    <message>
        <source>An expression turning true</source>
        <translation>表达式变为真</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>无条件</translation>
    </message>
    <message>
        <source>Break &amp;on</source>
        <translation>中断时机(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Which</source>
        <translation>对象(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Frame</source>
        <translation>帧(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Expression</source>
        <translation>表达式(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Unit</source>
        <translation>单位(&amp;U)</translation>
    </message>
    <message>
        <source>Only &amp;if</source>
        <translation>附加条件(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Hit count</source>
        <translation>触发次数(&amp;H)</translation>
    </message>
    <message>
        <source>Any skill</source>
        <translation>任意技能</translation>
    </message>
    <message>
        <source>With 3, the first two times are ignored. They are counted from tick 0.</source>
        <translation>设为 3 则前两次不中断。从第 0 逻辑帧开始计数。</translation>
    </message>
</context>
<context>
    <name>waza::editor::Breakpoints</name>
    <message>
        <source>Looking for breakpoints</source>
        <translation>正在查找断点</translation>
    </message>
</context>
<context>
    <name>waza::editor::BreakpointsTab</name>
    <message>
        <source>Breakpoints</source>
        <translation>断点</translation>
    </message>
    <message>
        <source>Remove Breakpoint</source>
        <translation>移除断点</translation>
    </message>
    <message>
        <source>Toggle Breakpoint</source>
        <translation>切换断点</translation>
    </message>
    <message>
        <source>Add Breakpoint…</source>
        <translation>添加断点…</translation>
    </message>
    <message>
        <source>Remove All Breakpoints</source>
        <translation>移除所有断点</translation>
    </message>
    <message>
        <source>Your breakpoints file has a problem: see Breakpoints.</source>
        <translation>断点文件有问题，请查看“断点”页。</translation>
    </message>
    <message>
        <source>Select a state, a transition, a keyframe or a clip to break on.</source>
        <translation>请先选择要中断的状态、跳转、关键帧或片段。</translation>
    </message>
    <message>
        <source>the project no longer has it</source>
        <translation>项目中已没有它</translation>
    </message>
    <message>
        <source>this run has no unit `%1`</source>
        <translation>本次对局中没有单位 `%1`</translation>
    </message>
    <message>
        <source>if `%1`</source>
        <translation>当 `%1`</translation>
    </message>
    <message>
        <source>hit count %1</source>
        <translation>第 %1 次起中断</translation>
    </message>
    <message>
        <source>Double-click to give it a condition or a hit count.</source>
        <translation>双击可设置条件或触发次数。</translation>
    </message>
    <message>
        <source>No breakpoints. Select a state, a transition or a keyframe and press F9, or click + for any other kind.</source>
        <translation>没有断点。选中状态、跳转或关键帧后按 F9，或单击 + 添加其他类型的断点。</translation>
    </message>
    <message>
        <source>not counted yet</source>
        <translation>尚未统计</translation>
    </message>
    <message>
        <source>triggered %1× so far</source>
        <translation>已触发 %1 次</translation>
    </message>
</context>
<context>
    <name>waza::editor::BrowserPanel</name>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Add a skill, a character or anything else</source>
        <translation>添加技能、角色或其他内容</translation>
    </message>
    <message>
        <source>New Empty Skill</source>
        <translation>新建空技能</translation>
    </message>
    <message>
        <source>New Melee Skill</source>
        <translation>新建近战技能</translation>
    </message>
    <message>
        <source>New Projectile Skill</source>
        <translation>新建飞行道具技能</translation>
    </message>
    <message>
        <source>New Dash Skill</source>
        <translation>新建冲刺技能</translation>
    </message>
    <message>
        <source>New Buff Skill</source>
        <translation>新建 Buff 技能</translation>
    </message>
    <message>
        <source>New Empty Character</source>
        <translation>新建空角色</translation>
    </message>
    <message>
        <source>New Platformer Character</source>
        <translation>新建横版角色</translation>
    </message>
    <message>
        <source>New MOBA Character</source>
        <translation>新建 MOBA 角色</translation>
    </message>
    <message>
        <source>New Character Extending the Open One</source>
        <translation>新建继承当前角色的角色</translation>
    </message>
    <message>
        <source>New Scenario</source>
        <translation>新建场景</translation>
    </message>
    <message>
        <source>New Status</source>
        <translation>新建 Buff</translation>
    </message>
    <message>
        <source>New Hit Preset</source>
        <translation>新建命中预设</translation>
    </message>
    <message>
        <source>New Event Type</source>
        <translation>新建事件类型</translation>
    </message>
    <message>
        <source>New Effect</source>
        <translation>新建特效</translation>
    </message>
    <message>
        <source>Edit Constants</source>
        <translation>编辑常量</translation>
    </message>
    <message>
        <source>Edit the Character&apos;s Handlers</source>
        <translation>编辑角色的触发器</translation>
    </message>
    <message>
        <source>Edit the Character&apos;s Commands</source>
        <translation>编辑角色的搓招指令</translation>
    </message>
    <message>
        <source>Project Settings</source>
        <translation>项目设置</translation>
    </message>
    <message>
        <source>Search the Project</source>
        <translation>搜索项目</translation>
    </message>
    <message>
        <source>Find Usages</source>
        <translation>查找引用</translation>
    </message>
    <message>
        <source>Rename to “%1”</source>
        <translation>重命名为“%1”</translation>
    </message>
    <message>
        <source>Not renamed: %1.</source>
        <translation>未能重命名：%1。</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>%1 Entries</source>
        <translation>%1 个条目</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>创建%1的副本</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>删除%1</translation>
    </message>
    <message>
        <source>New Effect from the Open Skill&apos;s Sprites</source>
        <translation>用当前技能的精灵新建特效</translation>
    </message>
    <message>
        <source>New Skill with Charges</source>
        <translation>新建充能技能</translation>
    </message>
    <message>
        <source>New Recast Skill</source>
        <translation>新建二段技能</translation>
    </message>
    <message>
        <source>New Chain Lightning Skill</source>
        <translation>新建闪电链技能</translation>
    </message>
    <message>
        <source>New Ground Zone Skill</source>
        <translation>新建地面区域技能</translation>
    </message>
    <message>
        <source>New Explosive Shot Skill</source>
        <translation>新建爆炸弹技能</translation>
    </message>
    <message>
        <source>New Spread Shot Skill</source>
        <translation>新建散射技能</translation>
    </message>
    <message>
        <source>New Cleanse Skill</source>
        <translation>新建净化技能</translation>
    </message>
    <message>
        <source>New Track Type</source>
        <translation>新建轨道类型</translation>
    </message>
    <message>
        <source>New Empty Model</source>
        <translation>新建空模型</translation>
    </message>
</context>
<context>
    <name>waza::editor::CancelPanel</name>
    <message>
        <source>any</source>
        <translation>全程</translation>
    </message>
    <message>
        <source>Cancel table</source>
        <translation>取消表</translation>
    </message>
    <message>
        <source>misses</source>
        <translation>打空</translation>
    </message>
    <message>
        <source>combos +%1</source>
        <translation>连上 +%1</translation>
    </message>
    <message>
        <source>Trying the cancels</source>
        <translation>正在试打各个取消</translation>
    </message>
    <message>
        <source>Only attacks</source>
        <translation>仅攻击技能</translation>
    </message>
    <message>
        <source>not tried</source>
        <translation>未测试</translation>
    </message>
    <message>
        <source>It could not be tried.</source>
        <translation>无法测试。</translation>
    </message>
    <message>
        <source>refused</source>
        <translation>被拒绝</translation>
    </message>
    <message>
        <source>The second skill does not start.</source>
        <translation>第二个技能不会发动。</translation>
    </message>
    <message>
        <source>starts</source>
        <translation>可发动</translation>
    </message>
    <message>
        <source>The second skill starts.</source>
        <translation>第二个技能可以发动。</translation>
    </message>
    <message>
        <source>The second skill misses.</source>
        <translation>第二个技能会落空。</translation>
    </message>
    <message>
        <source>%1 late</source>
        <translation>晚 %1 帧</translation>
    </message>
    <message>
        <source>It hits %1 too late.</source>
        <translation>命中晚了 %1。</translation>
    </message>
    <message>
        <source>punishes +%1</source>
        <translation>确反 +%1</translation>
    </message>
    <message>
        <source>It punishes. Frames to spare: %1.</source>
        <translation>可以确反，富余 %1 帧。</translation>
    </message>
    <message>
        <source>lands +%1</source>
        <translation>必中 +%1</translation>
    </message>
    <message>
        <source>It lands before the opponent can act. Frames to spare: %1.</source>
        <translation>在对手能行动之前命中，富余 %1 帧。</translation>
    </message>
    <message>
        <source>It combos. Frames to spare: %1.</source>
        <translation>可以连上，富余 %1 帧。</translation>
    </message>
    <message>
        <source>cancel, frames: %1</source>
        <translation>取消，帧：%1</translation>
    </message>
    <message>
        <source>link %1</source>
        <translation>目押 %1</translation>
    </message>
    <message>
        <source>%1–%2 px</source>
        <translation>%1–%2 像素</translation>
    </message>
    <message>
        <source>%1+ px</source>
        <translation>%1+ 像素</translation>
    </message>
    <message>
        <source>On hit</source>
        <translation>命中时</translation>
    </message>
    <message>
        <source>The cancels and links that follow each skill</source>
        <translation>每个技能之后的取消和目押</translation>
    </message>
    <message>
        <source>On guard</source>
        <translation>被格挡时</translation>
    </message>
    <message>
        <source>The opponent&apos;s moves that punish each skill</source>
        <translation>对手能确反各技能的招式</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>Leave out the rows of skills that cannot hit, and cells such as a flinch or death</source>
        <translation>不显示无法命中的技能的行，以及受击、死亡之类的格子</translation>
    </message>
    <message>
        <source>against %1</source>
        <translation>对 %1</translation>
    </message>
    <message>
        <source>What the opponent can do after guarding each skill. Click a cell for why.</source>
        <translation>对手格挡各技能之后能做什么。点击格子查看原因。</translation>
    </message>
    <message>
        <source>What can follow each skill, played with real inputs. Click a cell for why.</source>
        <translation>各技能之后能接什么，均用真实输入测得。点击格子查看原因。</translation>
    </message>
    <message>
        <source>Click to add a follow-up: a new move, or an attack that cannot follow this skill yet.</source>
        <translation>点击以添加派生：一个新招式，或者还不能接在此技能之后的攻击。</translation>
    </message>
    <message>
        <source>Follow with %1…</source>
        <translation>接 %1…</translation>
    </message>
    <message>
        <source>Add Follow-up…</source>
        <translation>添加派生…</translation>
    </message>
    <message>
        <source>No transition leads from %1 to %2. Add Follow-up makes one.</source>
        <translation>没有从 %1 到 %2 的跳转。用“添加派生”可以建立一条。</translation>
    </message>
    <message>
        <source>No skill can hit or be cancelled yet. Graph › Add Move makes an attack.</source>
        <translation>还没有能命中或能被取消的技能。用“状态机 › 添加招式”可以做出一次攻击。</translation>
    </message>
    <message>
        <source>%1 This applies at a distance of %2.</source>
        <translation>%1成立的距离是 %2。</translation>
    </message>
    <message>
        <source>The results are measured once the project has no errors.</source>
        <translation>项目没有错误之后，才会测量结果。</translation>
    </message>
    <message>
        <source>+ Add follow-up…</source>
        <translation>+ 添加派生…</translation>
    </message>
</context>
<context>
    <name>waza::editor::CellControl</name>
    <message>
        <source>mixed</source>
        <translation>多个值</translation>
    </message>
    <message>
        <source>Rename “%1”</source>
        <translation>重命名“%1”</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>设置%1</translation>
    </message>
    <message>
        <source>Create %1 “%2”</source>
        <translation>创建%1“%2”</translation>
    </message>
</context>
<context>
    <name>waza::editor::ChangesWindow</name>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
</context>
<context>
    <name>waza::editor::ChartsPanel</name>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Values over time</source>
        <translation>数值随时间变化</translation>
    </message>
    <message>
        <source>Damage by skill</source>
        <translation>各技能伤害</translation>
    </message>
    <message>
        <source>Time in each state</source>
        <translation>各状态时长</translation>
    </message>
    <message>
        <source>Damage per second</source>
        <translation>每秒伤害</translation>
    </message>
    <message>
        <source>Damage by level</source>
        <translation>各等级伤害</translation>
    </message>
    <message>
        <source>DPS by level</source>
        <translation>各等级 DPS</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>All units</source>
        <translation>所有单位</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>The variables and watches to plot</source>
        <translation>要绘制的变量和监视</translation>
    </message>
    <message>
        <source>Plot an expression</source>
        <translation>绘制表达式</translation>
    </message>
    <message>
        <source>Fit Chart</source>
        <translation>显示完整图表</translation>
    </message>
    <message>
        <source>Export Chart as PNG…</source>
        <translation>导出图表为 PNG…</translation>
    </message>
    <message>
        <source>%1 cannot be plotted: %2.</source>
        <translation>无法绘制 %1：%2。</translation>
    </message>
    <message>
        <source>Nothing is running. Open a skill or a scenario that has no errors.</source>
        <translation>当前没有对局。请打开一个没有错误的技能或场景。</translation>
    </message>
    <message>
        <source>Choose what to plot under Values.</source>
        <translation>请在“数值”中选择要绘制的内容。</translation>
    </message>
    <message>
        <source>No hit lands in this run.</source>
        <translation>本次对局中没有任何命中。</translation>
    </message>
    <message>
        <source>Skills cannot be measured while the project has errors.</source>
        <translation>项目有错误时无法测量技能。</translation>
    </message>
    <message>
        <source>No skill here lands a hit.</source>
        <translation>这里没有能命中的技能。</translation>
    </message>
    <message>
        <source>No attack here changes with its level. Give one a value for each level, such as [10, 14, 18].</source>
        <translation>这里没有随等级变化的攻击。可以为每个等级各填一个值，如 [10, 14, 18]。</translation>
    </message>
    <message>
        <source>%1 damage every %2 frames, at level 1</source>
        <translation>1 级时每 %2 帧造成 %1 点伤害</translation>
    </message>
    <message>
        <source>Export Chart</source>
        <translation>导出图表</translation>
    </message>
    <message>
        <source>PNG images (*.png)</source>
        <translation>PNG 图片 (*.png)</translation>
    </message>
    <message>
        <source>it is not a number or a boolean</source>
        <translation>它不是数字或布尔值</translation>
    </message>
</context>
<context>
    <name>waza::editor::ColorField</name>
    <message>
        <source>Pick a Colour…</source>
        <translation>选取颜色…</translation>
    </message>
    <message>
        <source>Choose a Colour</source>
        <translation>选择颜色</translation>
    </message>
</context>
<context>
    <name>waza::editor::CommandPalette</name>
    <message>
        <source>Type a command, or the name of anything in the project</source>
        <translation>输入命令，或项目中任何内容的名称</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>另有 %1 条。</translation>
    </message>
    <message>
        <source>Nothing matches. Try fewer letters.</source>
        <translation>没有匹配项，试试少输几个字。</translation>
    </message>
</context>
<context>
    <name>waza::editor::DebuggerPanel</name>
    <message>
        <source>The unit that the debugger, the graph and the timeline follow</source>
        <translation>调试器、状态机和时间轴所跟随的单位</translation>
    </message>
    <message>
        <source>Watched unit</source>
        <translation>观察的单位</translation>
    </message>
    <message>
        <source>Tick %1</source>
        <translation>逻辑帧 %1</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>What happened, and why</source>
        <translation>发生了什么，以及原因</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>The current state, and what can happen in it</source>
        <translation>当前状态，以及其中可能发生的事</translation>
    </message>
    <message>
        <source>Why not?</source>
        <translation>为何没出招？</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Variables, watches, statuses, cooldowns and buffered inputs</source>
        <translation>变量、监视、Buff、冷却和预输入</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>发送</translation>
    </message>
    <message>
        <source>Send an event, add a status or land a test hit</source>
        <translation>发送事件、添加 Buff 或施加测试命中</translation>
    </message>
    <message>
        <source>Breakpoints</source>
        <translation>断点</translation>
    </message>
    <message>
        <source>Where play stops</source>
        <translation>播放在何处中断</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>重演</translation>
    </message>
    <message>
        <source>What an edit or another branch changed</source>
        <translation>一次编辑或另一分支改变了什么</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Save the run as a scenario, and say what must be true in it</source>
        <translation>把对局存为场景，并写下其中必须成立的条件</translation>
    </message>
    <message>
        <source>%1 stopped on tick %2: %3. F8 continues.</source>
        <translation>%1 在第 %2 逻辑帧中断：%3。按 F8 继续。</translation>
    </message>
    <message>
        <source>Continue Backwards</source>
        <translation>反向继续</translation>
    </message>
    <message>
        <source>Previous Switch</source>
        <translation>上一次切换</translation>
    </message>
    <message>
        <source>Previous Tick</source>
        <translation>上一逻辑帧</translation>
    </message>
    <message>
        <source>Next Tick</source>
        <translation>下一逻辑帧</translation>
    </message>
    <message>
        <source>Next Switch</source>
        <translation>下一次切换</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>%1 has no later switch.</source>
        <translation>%1 之后没有状态切换。</translation>
    </message>
    <message>
        <source>%1 has no earlier switch.</source>
        <translation>%1 之前没有状态切换。</translation>
    </message>
    <message>
        <source>Show “%1”</source>
        <translation>显示“%1”</translation>
    </message>
    <message>
        <source>Why each transition was or was not taken on this tick</source>
        <translation>每条跳转在本逻辑帧的判断结果</translation>
    </message>
    <message>
        <source>No breakpoint was triggered earlier. This is the start of the run.</source>
        <translation>之前没有触发过断点，已回到对局开头。</translation>
    </message>
</context>
<context>
    <name>waza::editor::DockTitle</name>
    <message>
        <source>Close this panel. The View menu brings it back.</source>
        <translation>关闭此面板。可从“视图”菜单重新打开。</translation>
    </message>
</context>
<context>
    <name>waza::editor::Docks</name>
    <message>
        <source>Reset Layout</source>
        <translation>重置布局</translation>
    </message>
    <message>
        <source>Maximize Panel</source>
        <translation>最大化面板</translation>
    </message>
    <message>
        <source>Click a docked panel first.</source>
        <translation>请先单击一个停靠的面板。</translation>
    </message>
    <message>
        <source>%1 Workspace</source>
        <translation>%1工作区</translation>
    </message>
</context>
<context>
    <name>waza::editor::EditCommands</name>
    <message>
        <source>Undo %1</source>
        <translation>撤销 %1</translation>
    </message>
    <message>
        <source>Redo %1</source>
        <translation>重做 %1</translation>
    </message>
</context>
<context>
    <name>waza::editor::EntryTree</name>
    <message>
        <source>Project contents</source>
        <translation>项目内容</translation>
    </message>
    <message>
        <source>Project settings</source>
        <translation>项目设置</translation>
    </message>
    <message>
        <source>Click + to add a character or a skill.</source>
        <translation>单击 + 添加角色或技能。</translation>
    </message>
    <message>
        <source>Shared</source>
        <translation>共用</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Unused</source>
        <translation>未使用</translation>
    </message>
    <message>
        <source>No name matches. Clear the search with Esc.</source>
        <translation>没有匹配的名称。按 Esc 清除搜索。</translation>
    </message>
</context>
<context>
    <name>waza::editor::FileCommands</name>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>New Project</source>
        <translation>新建项目</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Open Recent</source>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>Open Sample</source>
        <translation>打开示例</translation>
    </message>
    <message>
        <source>Reload from Disk</source>
        <translation>从磁盘重新加载</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Export Bundle…</source>
        <translation>导出数据包…</translation>
    </message>
    <message>
        <source>Export Open Skill…</source>
        <translation>导出当前技能…</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>暂无</translation>
    </message>
    <message>
        <source>Projects, timelines and recordings (*.json *.wazarec)</source>
        <translation>项目、时间轴和录像 (*.json *.wazarec)</translation>
    </message>
    <message>
        <source>Pack into Folder…</source>
        <translation>打包到文件夹…</translation>
    </message>
</context>
<context>
    <name>waza::editor::FileField</name>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>Choose a File</source>
        <translation>选择文件</translation>
    </message>
    <message>
        <source>Images (*.png *.jpg *.jpeg *.bmp *.webp);;All files (*)</source>
        <translation>图片 (*.png *.jpg *.jpeg *.bmp *.webp);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Sounds (*.wav);;All files (*)</source>
        <translation>音频 (*.wav);;所有文件 (*)</translation>
    </message>
    <message>
        <source>The file cannot be used.</source>
        <translation>无法使用该文件。</translation>
    </message>
    <message>
        <source>Models (*.glb *.gltf);;All files (*)</source>
        <translation>模型 (*.glb *.gltf);;所有文件 (*)</translation>
    </message>
</context>
<context>
    <name>waza::editor::FormEditor</name>
    <message>
        <source>Revert</source>
        <translation>还原</translation>
    </message>
    <message>
        <source>Rename to “%1”</source>
        <translation>重命名为“%1”</translation>
    </message>
</context>
<context>
    <name>waza::editor::FormView</name>
    <message>
        <source>Remove from %1</source>
        <translation>从%1中移除</translation>
    </message>
    <message>
        <source>Add Level</source>
        <translation>添加等级</translation>
    </message>
    <message>
        <source>Add to %1</source>
        <translation>添加到%1</translation>
    </message>
    <message>
        <source>Reorder %1</source>
        <translation>调整%1的顺序</translation>
    </message>
    <message>
        <source>Rename Everywhere</source>
        <translation>全局重命名</translation>
    </message>
    <message>
        <source>New name:</source>
        <translation>新名称：</translation>
    </message>
    <message>
        <source>No field matches.</source>
        <translation>没有匹配的字段。</translation>
    </message>
    <message>
        <source>Only the first matches are shown.</source>
        <translation>只显示了前面的匹配项。</translation>
    </message>
</context>
<context>
    <name>waza::editor::FrameDataPanel</name>
    <message>
        <source>%1, with the gaps in brackets</source>
        <translation>%1，括号内为间隔</translation>
    </message>
    <message>
        <source>Against a plain dummy</source>
        <translation>对普通木桩</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>对 %1</translation>
    </message>
    <message>
        <source>Only attacks</source>
        <translation>仅攻击技能</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Export Frame Data as CSV…</source>
        <translation>导出帧数表为 CSV…</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Who plays it</source>
        <translation>使用该技能的角色</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>技能</translation>
    </message>
    <message>
        <source>Click a row to open it</source>
        <translation>单击一行即可打开</translation>
    </message>
    <message>
        <source>Start-up</source>
        <translation>前摇</translation>
    </message>
    <message>
        <source>Frames before the first active one</source>
        <translation>首个判定帧之前的帧数</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>From the first frame that can hit to the last</source>
        <translation>从第一个到最后一个可命中的帧</translation>
    </message>
    <message>
        <source>Recovery</source>
        <translation>后摇</translation>
    </message>
    <message>
        <source>Frames after the last active one</source>
        <translation>最后一个判定帧之后的帧数</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>总帧数</translation>
    </message>
    <message>
        <source>Frames that the skill plays</source>
        <translation>技能播放的帧数</translation>
    </message>
    <message>
        <source>On hit</source>
        <translation>命中帧差</translation>
    </message>
    <message>
        <source>On guard</source>
        <translation>格挡帧差</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>伤害</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>段数</translation>
    </message>
    <message>
        <source>How many hits land</source>
        <translation>命中的段数</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>攻击距离</translation>
    </message>
    <message>
        <source>Cooldown</source>
        <translation>冷却</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>消耗</translation>
    </message>
    <message>
        <source>Paid when it starts</source>
        <translation>起手时扣除</translation>
    </message>
    <message>
        <source>Frame data</source>
        <translation>帧数表</translation>
    </message>
    <message>
        <source>Not up to date: the project has errors</source>
        <translation>已过期：项目有错误</translation>
    </message>
    <message>
        <source>%1 of %2 skills, played against a dummy</source>
        <translation>对木桩实测，共 %2 个技能，显示 %1 个</translation>
    </message>
    <message>
        <source>Export Frame Data</source>
        <translation>导出帧数表</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV 文件 (*.csv)</translation>
    </message>
    <message>
        <source>No advantage: the dummy is not stopped, one of the two never recovers, or the attacker goes on attacking</source>
        <translation>没有帧数优势：木桩没有进入硬直、有一方始终无法恢复，或攻击方仍在继续攻击</translation>
    </message>
    <message>
        <source>high</source>
        <translation>上段</translation>
    </message>
    <message>
        <source>low</source>
        <translation>下段</translation>
    </message>
    <message>
        <source>overhead</source>
        <translation>中段</translation>
    </message>
    <message>
        <source>Frames that its cooldown lasts</source>
        <translation>冷却持续的帧数</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>段位</translation>
    </message>
    <message>
        <source>The dummy crouches to guard a low, and otherwise stands</source>
        <translation>木桩对下段攻击蹲防，其余情况站防</translation>
    </message>
    <message>
        <source>Charges</source>
        <translation>充能次数</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>间隔</translation>
    </message>
    <message>
        <source>Frames from one start to the next, when it is used again and again</source>
        <translation>连续使用时，从一次启动到下一次启动的帧数</translation>
    </message>
    <message>
        <source>Frames by which the attacker can act before its victim. Type one to get the stun that gives it</source>
        <translation>攻击方比受击方早多少帧能行动。输入一个值，即可得到相应的硬直</translation>
    </message>
    <message>
        <source>Frames by which the attacker can act before a victim that guards. Type one to get the guard stun that gives it</source>
        <translation>攻击方比格挡方早多少帧能行动。输入一个值，即可得到相应的格挡硬直</translation>
    </message>
    <message>
        <source>Total damage of its hits, not counting damage from statuses</source>
        <translation>各段伤害之和，不含所附加 Buff 的伤害</translation>
    </message>
    <message>
        <source>How far it reaches, in pixels from the attacker&apos;s starting position</source>
        <translation>从攻击方起手位置向前的像素数</translation>
    </message>
    <message>
        <source>How many charges it can store</source>
        <translation>可以储存的使用次数</translation>
    </message>
</context>
<context>
    <name>waza::editor::GameCommands</name>
    <message>
        <source>Attach to Game</source>
        <translation>连接到游戏</translation>
    </message>
    <message>
        <source>Pause Game</source>
        <translation>暂停游戏</translation>
    </message>
    <message>
        <source>Run and Follow Game</source>
        <translation>运行并跟随游戏</translation>
    </message>
    <message>
        <source>Open Recording…</source>
        <translation>打开录像…</translation>
    </message>
    <message>
        <source>Open Recording</source>
        <translation>打开录像</translation>
    </message>
    <message>
        <source>Recordings (*.wazarec)</source>
        <translation>录像 (*.wazarec)</translation>
    </message>
    <message>
        <source>Leave Game or Recording</source>
        <translation>断开游戏或关闭录像</translation>
    </message>
    <message>
        <source>The recording could not be opened.</source>
        <translation>无法打开录像。</translation>
    </message>
    <message>
        <source>%1 was saved before the game had run a tick.</source>
        <translation>%1 保存时，游戏还没有运行过任何逻辑帧。</translation>
    </message>
    <message>
        <source>The recording plays its own data, which differs from this project.</source>
        <translation>录像使用自带的数据，与本项目不同。</translation>
    </message>
    <message>
        <source>The editor cannot look for games.</source>
        <translation>编辑器无法查找游戏。</translation>
    </message>
    <message>
        <source>No game is running with the live link.

Start a development build that makes a waza::Link, on this machine and as this user. The sample does with: katana-game BUNDLE --link</source>
        <translation>没有正在运行且启用了实时连接的游戏。

请在本机以当前用户启动一个创建了 waza::Link 的开发版本。示例游戏的命令是：katana-game BUNDLE --link</translation>
    </message>
    <message>
        <source>%1. %2 (process %3)</source>
        <translation>%1. %2（进程 %3）</translation>
    </message>
    <message>
        <source>Game:</source>
        <translation>游戏：</translation>
    </message>
    <message>
        <source>No game</source>
        <translation>未连接游戏</translation>
    </message>
    <message>
        <source>Recording: %1</source>
        <translation>录像：%1</translation>
    </message>
    <message>
        <source>Waiting for %1 to step</source>
        <translation>等待 %1 运行</translation>
    </message>
    <message>
        <source>%1 is running</source>
        <translation>%1 运行中</translation>
    </message>
    <message>
        <source>%1 is paused</source>
        <translation>%1 已暂停</translation>
    </message>
    <message>
        <source>Opening the recording</source>
        <translation>正在打开录像</translation>
    </message>
    <message>
        <source>Go to Where the Replay Differs</source>
        <translation>跳到重演不一致处</translation>
    </message>
    <message>
        <source>This recording was made under the rules of an earlier Waza, so its replay may differ from what the game did.</source>
        <translation>此录像是按旧版 Waza 的规则录制的，因此重演可能与游戏的实际过程不同。</translation>
    </message>
    <message>
        <source>From tick %1 on, this replay differs from what the game did. Use the editor of the Waza that the game was built with.</source>
        <translation>从第 %1 逻辑帧起，此重演与游戏的实际过程不一致。请使用构建该游戏时所用版本的 Waza 编辑器。</translation>
    </message>
    <message>
        <source>%1 (replay differs from tick %2 on)</source>
        <translation>%1（重演从第 %2 逻辑帧起不一致）</translation>
    </message>
    <message>
        <source>%1 (made under earlier rules)</source>
        <translation>%1（按旧版规则录制）</translation>
    </message>
    <message>
        <source>Go to Before the Reload</source>
        <translation>跳到重新加载之前</translation>
    </message>
    <message>
        <source>Go to After the Reload</source>
        <translation>跳到重新加载之后</translation>
    </message>
    <message>
        <source>%1 (part %2 of %3)</source>
        <translation>%1（第 %2 段，共 %3 段）</translation>
    </message>
    <message>
        <source>%1 (different data)</source>
        <translation>%1（数据不同）</translation>
    </message>
</context>
<context>
    <name>waza::editor::GraphPanel</name>
    <message>
        <source>Add State</source>
        <translation>添加状态</translation>
    </message>
    <message>
        <source>Connect Selected States</source>
        <translation>连接所选状态</translation>
    </message>
    <message>
        <source>Add Comment</source>
        <translation>添加注释</translation>
    </message>
    <message>
        <source>Open the State&apos;s Skill</source>
        <translation>打开状态的技能</translation>
    </message>
    <message>
        <source>This state plays no skill. Drop one on it from the browser.</source>
        <translation>此状态不播放技能。可从资源面板拖一个技能到它上面。</translation>
    </message>
    <message>
        <source>Set as Entry</source>
        <translation>设为入口</translation>
    </message>
    <message>
        <source>Set as Its Group&apos;s Entry</source>
        <translation>设为所在组的入口</translation>
    </message>
    <message>
        <source>Seal or Unseal</source>
        <translation>封闭或解除封闭</translation>
    </message>
    <message>
        <source>Revert to Inherited</source>
        <translation>还原为继承值</translation>
    </message>
    <message>
        <source>State Colour…</source>
        <translation>状态颜色…</translation>
    </message>
    <message>
        <source>Group States</source>
        <translation>组合为状态组</translation>
    </message>
    <message>
        <source>Ungroup</source>
        <translation>解散状态组</translation>
    </message>
    <message>
        <source>Take out of Group</source>
        <translation>移出状态组</translation>
    </message>
    <message>
        <source>Collapse or Expand Group</source>
        <translation>折叠或展开状态组</translation>
    </message>
    <message>
        <source>Arrange</source>
        <translation>自动排列</translation>
    </message>
    <message>
        <source>Align Left</source>
        <translation>左对齐</translation>
    </message>
    <message>
        <source>Align Centres in a Column</source>
        <translation>居中对齐成一列</translation>
    </message>
    <message>
        <source>Align Right</source>
        <translation>右对齐</translation>
    </message>
    <message>
        <source>Align Top</source>
        <translation>顶部对齐</translation>
    </message>
    <message>
        <source>Align Centres in a Row</source>
        <translation>居中对齐成一行</translation>
    </message>
    <message>
        <source>Align Bottom</source>
        <translation>底部对齐</translation>
    </message>
    <message>
        <source>Distribute Horizontally</source>
        <translation>水平均匀分布</translation>
    </message>
    <message>
        <source>Distribute Vertically</source>
        <translation>垂直均匀分布</translation>
    </message>
    <message>
        <source>Fit Graph</source>
        <translation>显示整个状态机</translation>
    </message>
    <message>
        <source>Fit Selection</source>
        <translation>聚焦所选内容</translation>
    </message>
    <message>
        <source>Zoom Graph In</source>
        <translation>放大状态机</translation>
    </message>
    <message>
        <source>Zoom Graph Out</source>
        <translation>缩小状态机</translation>
    </message>
    <message>
        <source>Find in Graph</source>
        <translation>在状态机中查找</translation>
    </message>
    <message>
        <source>Show Transition Order</source>
        <translation>显示跳转顺序</translation>
    </message>
    <message>
        <source>Show Times Taken</source>
        <translation>显示跳转次数</translation>
    </message>
    <message>
        <source>Show Minimap</source>
        <translation>显示小地图</translation>
    </message>
    <message>
        <source>Export Graph as SVG or PNG…</source>
        <translation>导出状态机为 SVG 或 PNG…</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红色</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>橙色</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>黄色</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿色</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>青色</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>紫色</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>灰色</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Break on Entering</source>
        <translation>进入时中断</translation>
    </message>
    <message>
        <source>Break on Leaving</source>
        <translation>离开时中断</translation>
    </message>
    <message>
        <source>Break When Taken</source>
        <translation>跳转时中断</translation>
    </message>
    <message>
        <source>Break at This Keyframe</source>
        <translation>在此关键帧中断</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>对齐</translation>
    </message>
    <message>
        <source>Edit Trigger</source>
        <translation>编辑触发条件</translation>
    </message>
    <message>
        <source>Export Graph</source>
        <translation>导出状态机</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>已导出 %1</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Find in the graph</source>
        <translation>在状态机中查找</translation>
    </message>
    <message>
        <source>Nothing in the graph matches “%1”.</source>
        <translation>状态机中没有与“%1”匹配的内容。</translation>
    </message>
    <message>
        <source>Match %1 of %2</source>
        <translation>第 %1 个匹配，共 %2 个</translation>
    </message>
    <message>
        <source>Choose a Colour</source>
        <translation>选择颜色</translation>
    </message>
    <message>
        <source>Replace the Inherited Transition</source>
        <translation>替换继承的跳转</translation>
    </message>
    <message>
        <source>%1 (this layer is blocked by “%2”)</source>
        <translation>%1（此状态层被“%2”阻止）</translation>
    </message>
    <message>
        <source>Add Layer</source>
        <translation>添加状态层</translation>
    </message>
    <message>
        <source>Rename Layer</source>
        <translation>重命名状态层</translation>
    </message>
    <message>
        <source>Move Layer Left</source>
        <translation>状态层左移</translation>
    </message>
    <message>
        <source>Move Layer Right</source>
        <translation>状态层右移</translation>
    </message>
    <message>
        <source>Delete Layer</source>
        <translation>删除状态层</translation>
    </message>
    <message>
        <source>Next Layer</source>
        <translation>下一个状态层</translation>
    </message>
    <message>
        <source>Previous Layer</source>
        <translation>上一个状态层</translation>
    </message>
    <message>
        <source>Move to Layer…</source>
        <translation>移到状态层…</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>状态层</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Move to Layer</source>
        <translation>移到状态层</translation>
    </message>
    <message>
        <source>Interrupts</source>
        <translation>打断</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>阻止</translation>
    </message>
    <message>
        <source>All Other Layers</source>
        <translation>其他所有状态层</translation>
    </message>
    <message>
        <source>Show Playtest Coverage</source>
        <translation>显示试玩覆盖情况</translation>
    </message>
    <message>
        <source>%1 (hatched: not reached before the last edit)</source>
        <translation>%1（斜线：上次编辑前未到达）</translation>
    </message>
    <message>
        <source>%1 (hatched: never reached)</source>
        <translation>%1（斜线：从未到达）</translation>
    </message>
    <message>
        <source>Remove Source %1</source>
        <translation>不再从 %1 出发</translation>
    </message>
    <message>
        <source>%1 (no highlight: watching a “%2”)</source>
        <translation>%1（未高亮：观察的单位是角色“%2”）</translation>
    </message>
    <message>
        <source>%1 (no highlight: no state plays “%2”)</source>
        <translation>%1（未点亮：没有状态播放“%2”）</translation>
    </message>
</context>
<context>
    <name>waza::editor::HistoryModel</name>
    <message>
        <source>Tick</source>
        <translation>逻辑帧</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>What</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
</context>
<context>
    <name>waza::editor::HistoryTab</name>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Search the history</source>
        <translation>搜索历史</translation>
    </message>
    <message>
        <source>Choose What to Show</source>
        <translation>选择显示内容</translation>
    </message>
    <message>
        <source>Export History as CSV…</source>
        <translation>导出历史为 CSV…</translation>
    </message>
    <message>
        <source>Export History</source>
        <translation>导出历史</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV 文件 (*.csv)</translation>
    </message>
    <message>
        <source>Exported the entry shown to %1.</source>
        <translation>已将显示的 1 条记录导出到 %1。</translation>
    </message>
    <message>
        <source>Exported the %1 entries shown to %2.</source>
        <translation>已将显示的 %1 条记录导出到 %2。</translation>
    </message>
    <message>
        <source>The history could not be exported.</source>
        <translation>无法导出历史。</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>状态切换</translation>
    </message>
    <message>
        <source>Refreshes</source>
        <translation>状态刷新</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>技能</translation>
    </message>
    <message>
        <source>Frame Events</source>
        <translation>帧事件</translation>
    </message>
    <message>
        <source>Sent Events</source>
        <translation>发送的事件</translation>
    </message>
    <message>
        <source>Unused Inputs</source>
        <translation>未生效的输入</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>命中</translation>
    </message>
    <message>
        <source>Hits That Did Not Land</source>
        <translation>未命中的攻击</translation>
    </message>
    <message>
        <source>Statuses</source>
        <translation>Buff</translation>
    </message>
    <message>
        <source>Handlers</source>
        <translation>触发器</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>搓招指令</translation>
    </message>
    <message>
        <source>Only the Watched Unit</source>
        <translation>仅显示观察的单位</translation>
    </message>
    <message>
        <source>No entry matches. Change the search or the filter.</source>
        <translation>没有匹配的记录。请修改搜索词或筛选条件。</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>: </source>
        <translation>：</translation>
    </message>
    <message>
        <source>Exporting the history</source>
        <translation>正在导出历史</translation>
    </message>
    <message>
        <source>Nothing has happened yet.</source>
        <translation>尚未发生任何事。</translation>
    </message>
    <message>
        <source>Projectiles and Areas</source>
        <translation>飞行道具和区域</translation>
    </message>
    <message>
        <source>Corner Pushes and Drops</source>
        <translation>版边反推和穿过平台</translation>
    </message>
    <message>
        <source>Near Misses</source>
        <translation>差点命中</translation>
    </message>
    <message>
        <source>Hit Boxes That Still Touch</source>
        <translation>命中后仍接触的攻击框</translation>
    </message>
    <message>
        <source>Summons, Grabs and Targets</source>
        <translation>召唤、抓取和目标</translation>
    </message>
    <message>
        <source>Custom Tracks</source>
        <translation>自定义轨道</translation>
    </message>
</context>
<context>
    <name>waza::editor::ImportCommands</name>
    <message>
        <source>%1 sources</source>
        <translation>%1 个源文件</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Import Folder of Images…</source>
        <translation>导入图片文件夹…</translation>
    </message>
    <message>
        <source>Import Folder of Images</source>
        <translation>导入图片文件夹</translation>
    </message>
    <message>
        <source>Import All Again</source>
        <translation>全部重新导入</translation>
    </message>
    <message>
        <source>Not everything was imported again.</source>
        <translation>部分内容未能重新导入。</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>未导入任何内容。</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>导入 %1</translation>
    </message>
    <message>
        <source>Imported %1.</source>
        <translation>已导入 %1。</translation>
    </message>
    <message>
        <source>Import %1 Again</source>
        <translation>重新导入 %1</translation>
    </message>
    <message>
        <source>Imported %1 again.</source>
        <translation>已重新导入 %1。</translation>
    </message>
    <message>
        <source>Read %1 again: the art is up to date, and no skill has changed.</source>
        <translation>已重新读取 %1：美术资源已是最新，技能没有变化。</translation>
    </message>
    <message>
        <source>Not imported again: %1</source>
        <translation>未能重新导入：%1</translation>
    </message>
    <message>
        <source>Comparing the imported files</source>
        <translation>正在比较导入的文件</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>正在读取 %1</translation>
    </message>
    <message>
        <source>Cancelled. File › Import All Again will bring %1 up to date.</source>
        <translation>已取消。用“文件 › 全部重新导入”可更新 %1。</translation>
    </message>
    <message>
        <source>Import Art, Model or Sound…</source>
        <translation>导入美术、模型或音效…</translation>
    </message>
    <message>
        <source>glTF, Aseprite, TexturePacker, Spine, AIR, PNG and WAV (*.glb *.gltf *.fbx *.json *.air *.png *.wav)</source>
        <translation>glTF、Aseprite、TexturePacker、Spine、AIR、PNG 和 WAV (*.glb *.gltf *.fbx *.json *.air *.png *.wav)</translation>
    </message>
    <message>
        <source>Imported %1. Press F7 and click the preview to play.</source>
        <translation>已导入 %1。按 F7 并点击预览即可试玩。</translation>
    </message>
    <message>
        <source>Changed since the last import: %1. File › Import All Again imports the changes.</source>
        <translation>上次导入后有改动：%1。用“文件 › 全部重新导入”同步这些改动。</translation>
    </message>
    <message>
        <source>Imported %1. Click the preview to play.</source>
        <translation>已导入 %1。点击预览即可试玩。</translation>
    </message>
</context>
<context>
    <name>waza::editor::ImportDialog</name>
    <message>
        <source>&amp;Locate Images…</source>
        <translation>定位图片(&amp;L)…</translation>
    </message>
    <message>
        <source>Import %1 Again</source>
        <translation>重新导入 %1</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>导入 %1</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>导入(&amp;I)</translation>
    </message>
    <message>
        <source>The sprites and skills in the project stay as they are.</source>
        <translation>项目中的精灵和技能保持不变。</translation>
    </message>
    <message>
        <source>Locate the Image</source>
        <translation>定位图片</translation>
    </message>
    <message>
        <source>Locate Any One of the Images</source>
        <translation>定位其中任意一张图片</translation>
    </message>
    <message>
        <source>Images (*.png *.jpg *.jpeg *.bmp *.gif *.webp)</source>
        <translation>图片 (*.png *.jpg *.jpeg *.bmp *.gif *.webp)</translation>
    </message>
    <message>
        <source>&amp;Make a character</source>
        <translation>生成角色(&amp;M)</translation>
    </message>
    <message>
        <source>Makes a character that runs, jumps and attacks with these animations, and a scenario to play it in.</source>
        <translation>用这些动画生成一个会跑、会跳、会攻击的角色，以及一个用来试玩的场景。</translation>
    </message>
    <message>
        <source>Name of the character</source>
        <translation>角色的名称</translation>
    </message>
</context>
<context>
    <name>waza::editor::InspectorPanel</name>
    <message>
        <source>Edit Fields</source>
        <translation>编辑字段</translation>
    </message>
    <message>
        <source>Select Owner</source>
        <translation>选择上一级</translation>
    </message>
    <message>
        <source>Move Entry Up</source>
        <translation>上移条目</translation>
    </message>
    <message>
        <source>Move Entry Down</source>
        <translation>下移条目</translation>
    </message>
    <message>
        <source>Remove Entry</source>
        <translation>移除条目</translation>
    </message>
    <message>
        <source>Add Level</source>
        <translation>添加等级</translation>
    </message>
    <message>
        <source>Revert Field</source>
        <translation>还原字段</translation>
    </message>
    <message>
        <source>Show All Fields</source>
        <translation>显示所有字段</translation>
    </message>
    <message>
        <source>Find Usages of the Name</source>
        <translation>查找此名称的引用</translation>
    </message>
    <message>
        <source>Rename Everywhere…</source>
        <translation>全局重命名…</translation>
    </message>
    <message>
        <source>Find a field</source>
        <translation>查找字段</translation>
    </message>
    <message>
        <source>Find a Field</source>
        <translation>查找字段</translation>
    </message>
</context>
<context>
    <name>waza::editor::JobBar</name>
    <message>
        <source>Cancel Work in Progress</source>
        <translation>取消正在进行的任务</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>waza::editor::KeyField</name>
    <message>
        <source>Press a Key…</source>
        <translation>按键录入…</translation>
    </message>
    <message>
        <source>press a key</source>
        <translation>请按一个键</translation>
    </message>
</context>
<context>
    <name>waza::editor::LabPanel</name>
    <message>
        <source>Combo Lab</source>
        <translation>连招实验室</translation>
    </message>
    <message>
        <source>Combos</source>
        <translation>连招</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>自动试玩</translation>
    </message>
</context>
<context>
    <name>waza::editor::LanguageMenu</name>
    <message>
        <source>Language</source>
        <translation>语言 (Language)</translation>
    </message>
    <message>
        <source>&amp;Reopen</source>
        <translation>重新打开(&amp;R)</translation>
    </message>
    <message>
        <source>At the &amp;Next Start</source>
        <translation>下次启动时(&amp;N)</translation>
    </message>
    <message>
        <source>Reopen the window in that language now?

The project stays open, with your unsaved edits and their undo history. The run starts afresh.</source>
        <translation>现在以该语言重新打开窗口吗？

项目保持打开，未保存的修改和撤销记录都会保留；对局将重新开始。</translation>
    </message>
    <message>
        <source>System Default</source>
        <translation>跟随系统</translation>
    </message>
</context>
<context>
    <name>waza::editor::LinePlot</name>
    <message>
        <source>Tick %1</source>
        <translation>逻辑帧 %1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>%1 级</translation>
    </message>
    <message>
        <source>%1 is in %2</source>
        <translation>%1 处于 %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>waza::editor::MainWindow</name>
    <message>
        <source>Command Palette</source>
        <translation>命令面板</translation>
    </message>
    <message>
        <source>Commands (%1)</source>
        <translation>命令（%1）</translation>
    </message>
    <message>
        <source>Light Theme</source>
        <translation>浅色主题</translation>
    </message>
    <message>
        <source>About Waza</source>
        <translation>关于 Waza</translation>
    </message>
    <message>
        <source>Waza %1
A skill editor for action games.

Built with Qt %2.</source>
        <translation>Waza %1
动作游戏技能编辑器。

基于 Qt %2 构建。</translation>
    </message>
    <message>
        <source>1 error</source>
        <translation>1 个错误</translation>
    </message>
    <message>
        <source>%1 errors</source>
        <translation>%1 个错误</translation>
    </message>
    <message>
        <source>1 warning</source>
        <translation>1 个警告</translation>
    </message>
    <message>
        <source>%1 warnings</source>
        <translation>%1 个警告</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>没有问题</translation>
    </message>
    <message>
        <source>, </source>
        <translation>，</translation>
    </message>
    <message>
        <source>%1[*] (not saved yet) – Waza</source>
        <translation>%1[*]（尚未保存）– Waza</translation>
    </message>
    <message>
        <source>%1[*] – Waza</source>
        <translation>%1[*] – Waza</translation>
    </message>
</context>
<context>
    <name>waza::editor::ManualView</name>
    <message>
        <source>%1 is not installed. It is among Waza&apos;s sources.</source>
        <translation>未安装 %1，它在 Waza 的源代码中。</translation>
    </message>
</context>
<context>
    <name>waza::editor::ManualWindow</name>
    <message>
        <source>Waza Manual</source>
        <translation>Waza 手册</translation>
    </message>
    <message>
        <source>Help on This Panel</source>
        <translation>当前面板的帮助</translation>
    </message>
    <message>
        <source>Tutorial</source>
        <translation>教程</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <translation>在本页中查找</translation>
    </message>
    <message>
        <source>Previous Page</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Not on this page</source>
        <translation>本页中没有</translation>
    </message>
    <message>
        <source>3D Tutorial</source>
        <translation>3D 教程</translation>
    </message>
    <message>
        <source>Only the contents page is translated. The rest is in English.</source>
        <translation>除目录页外，手册为英文。</translation>
    </message>
</context>
<context>
    <name>waza::editor::Measurements</name>
    <message>
        <source>Measuring the skills</source>
        <translation>正在测量技能</translation>
    </message>
    <message>
        <source>Measuring was cancelled. It starts again after an edit.</source>
        <translation>测量已取消，下次编辑后会重新开始。</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>正在测量…</translation>
    </message>
</context>
<context>
    <name>waza::editor::ModelDialog</name>
    <message>
        <source>Import %1 Again</source>
        <translation>重新导入 %1</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>导入 %1</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>导入(&amp;I)</translation>
    </message>
    <message>
        <source>Filter the clips</source>
        <translation>筛选动画</translation>
    </message>
    <message>
        <source>Add &amp;Clips…</source>
        <translation>添加动画(&amp;C)…</translation>
    </message>
    <message>
        <source>Takes the clips of other files with the same skeleton.</source>
        <translation>从骨架相同的其他文件中取用动画。</translation>
    </message>
    <message>
        <source>The project has a skill of this clip already.</source>
        <translation>项目中已有使用此动画的技能。</translation>
    </message>
    <message>
        <source>The model and the skills in the project stay as they are.</source>
        <translation>项目中的模型和技能保持不变。</translation>
    </message>
    <message>
        <source>Add Clips</source>
        <translation>添加动画</translation>
    </message>
    <message>
        <source>Models (*.glb *.gltf *.fbx)</source>
        <translation>模型 (*.glb *.gltf *.fbx)</translation>
    </message>
    <message>
        <source>No clips were added.</source>
        <translation>没有添加任何动画。</translation>
    </message>
    <message>
        <source>Loading the model</source>
        <translation>正在加载模型</translation>
    </message>
    <message>
        <source>Checking what the import changes</source>
        <translation>正在计算导入带来的改动</translation>
    </message>
</context>
<context>
    <name>waza::editor::ModelForm</name>
    <message>
        <source>&amp;Give it to the character</source>
        <translation>交给角色(&amp;G)</translation>
    </message>
    <message>
        <source>Add a scenario in a 3&amp;D arena</source>
        <translation>添加一个使用 3D 场地的场景(&amp;D)</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Forward axis</source>
        <translation>朝前的轴</translation>
    </message>
    <message>
        <source>Root bone</source>
        <translation>根骨骼</translation>
    </message>
    <message>
        <source>Shown meshes</source>
        <translation>显示的网格</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>How many pixels, which are centimetres, make one unit of the file.</source>
        <translation>文件中的一个单位等于多少像素（即厘米）。</translation>
    </message>
    <message>
        <source>Choose the one with which the model faces along the arrow.</source>
        <translation>选择能让模型朝向箭头方向的一项。</translation>
    </message>
    <message>
        <source>The bone whose travel along the ground moves the unit.</source>
        <translation>沿地面移动时带动单位的骨骼。</translation>
    </message>
    <message>
        <source>&amp;Scale</source>
        <translation>缩放(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Forward axis</source>
        <translation>朝前的轴(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Root bone</source>
        <translation>根骨骼(&amp;R)</translation>
    </message>
    <message>
        <source>Shown &amp;meshes</source>
        <translation>显示的网格(&amp;M)</translation>
    </message>
    <message>
        <source>None: no root motion</source>
        <translation>无：没有根运动</translation>
    </message>
    <message>
        <source>It is %1 cm tall.</source>
        <translation>它高 %1 厘米。</translation>
    </message>
    <message>
        <source>A new name makes a character that runs, jumps and attacks with these clips. One that exists only gets the model and its skills.</source>
        <translation>输入新名称，会用这些动画生成一个会跑、会跳、会攻击的角色。已有的角色只会得到模型和它的技能。</translation>
    </message>
    <message>
        <source>Ma&amp;ke a character</source>
        <translation>生成角色(&amp;K)</translation>
    </message>
</context>
<context>
    <name>waza::editor::ModelPlayer</name>
    <message>
        <source>Drag to turn the view, and use the wheel to zoom. Click or press Space to pause. The arrow keys step.</source>
        <translation>拖动可旋转视角，滚轮可缩放。单击或按空格键暂停。方向键逐帧移动。</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>前方</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Paused at %1 / %2</source>
        <translation>已暂停于 %1 / %2</translation>
    </message>
    <message>
        <source>Rest pose</source>
        <translation>静止姿势</translation>
    </message>
    <message>
        <source>Root motion: %1 px</source>
        <translation>根运动：%1 像素</translation>
    </message>
</context>
<context>
    <name>waza::editor::Models</name>
    <message>
        <source>Baking the models</source>
        <translation>正在烘焙模型</translation>
    </message>
    <message>
        <source>Bake Models</source>
        <translation>烘焙模型</translation>
    </message>
    <message>
        <source>Loading the models</source>
        <translation>正在加载模型</translation>
    </message>
</context>
<context>
    <name>waza::editor::MoveCommands</name>
    <message>
        <source>Add Move…</source>
        <translation>添加招式…</translation>
    </message>
    <message>
        <source>Add Follow-up…</source>
        <translation>添加派生…</translation>
    </message>
    <message>
        <source>No state plays %1 yet. Add Move gives it a state and a key.</source>
        <translation>还没有状态播放 %1。用“添加招式”可以给它一个状态和一个按键。</translation>
    </message>
    <message>
        <source>Add Move</source>
        <translation>添加招式</translation>
    </message>
    <message>
        <source>Add Follow-up</source>
        <translation>添加派生</translation>
    </message>
    <message>
        <source>%1 starts %2. Press F7 and click the preview to try it.</source>
        <translation>按 %1 发动 %2。按 F7 并点击预览即可试玩。</translation>
    </message>
    <message>
        <source>%1 cancels %2 into %3.</source>
        <translation>按 %1 可以取消 %2，接上 %3。</translation>
    </message>
    <message>
        <source>The combo was not measured, since the project has errors.</source>
        <translation>项目有错误，所以没有测量这套连招。</translation>
    </message>
    <message>
        <source>It combos. Frames to spare: %1.</source>
        <translation>可以连上，富余 %1 帧。</translation>
    </message>
    <message>
        <source>It does not combo yet, and the Cancels tab says why.</source>
        <translation>目前还连不上，取消表会说明原因。</translation>
    </message>
    <message>
        <source>Nothing was added: %1.</source>
        <translation>没有添加：%1。</translation>
    </message>
    <message>
        <source>%1 starts %2. Click the preview to try it.</source>
        <translation>按 %1 发动 %2。点击预览即可试玩。</translation>
    </message>
    <message>
        <source>Added a step of %1 px.</source>
        <translation>已添加 %1 像素的前踏。</translation>
    </message>
    <message>
        <source>First hit: hitstun +%1.</source>
        <translation>前一招的硬直 +%1。</translation>
    </message>
    <message>
        <source>First hit: less knockback.</source>
        <translation>前一招的击退已缩短。</translation>
    </message>
</context>
<context>
    <name>waza::editor::MoveDialog</name>
    <message>
        <source>Add a Move to %1</source>
        <translation>为 %1 添加招式</translation>
    </message>
    <message>
        <source>Add a Follow-up to %1</source>
        <translation>为 %1 添加派生</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>技能</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Click here, and press the key.</source>
        <translation>点击这里，再按下要用的键。</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>添加(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名称(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Key</source>
        <translation>按键(&amp;K)</translation>
    </message>
    <message>
        <source>Melee attack</source>
        <translation>近战攻击</translation>
    </message>
    <message>
        <source>Projectile</source>
        <translation>飞行道具</translation>
    </message>
    <message>
        <source>Dash with i-frames</source>
        <translation>带无敌帧的冲刺</translation>
    </message>
    <message>
        <source>Buff</source>
        <translation>Buff</translation>
    </message>
    <message>
        <source>Shot with charges</source>
        <translation>充能射击</translation>
    </message>
    <message>
        <source>Shot with a recast</source>
        <translation>二段射击</translation>
    </message>
    <message>
        <source>Chain lightning</source>
        <translation>闪电链</translation>
    </message>
    <message>
        <source>Ground zone</source>
        <translation>地面区域</translation>
    </message>
    <message>
        <source>Explosive shot</source>
        <translation>爆炸弹</translation>
    </message>
    <message>
        <source>Spread shot</source>
        <translation>散射</translation>
    </message>
    <message>
        <source>Cleanse</source>
        <translation>净化</translation>
    </message>
    <message>
        <source>Empty skill</source>
        <translation>空技能</translation>
    </message>
    <message>
        <source>Not possible: %1.</source>
        <translation>无法添加：%1。</translation>
    </message>
    <message>
        <source>%1 will send the event “%2”, which starts %3 while the character is free to act.</source>
        <translation>按 %1 会发送事件“%2”，在角色可以行动时发动 %3。</translation>
    </message>
    <message>
        <source>Type to filter the list</source>
        <translation>输入文字以筛选列表</translation>
    </message>
    <message>
        <source>A new copy of %1</source>
        <translation>%1 的新副本</translation>
    </message>
    <message>
        <source>%1 itself, again</source>
        <translation>再用一次 %1 本身</translation>
    </message>
    <message>
        <source>Launcher</source>
        <translation>挑空（击飞）</translation>
    </message>
    <message>
        <source>No skill or template has that name.</source>
        <translation>没有这个名称的技能或模板。</translation>
    </message>
    <message>
        <source>%1 will cancel %2 into %3.</source>
        <translation>按 %1 将取消 %2 并接上 %3。</translation>
    </message>
    <message>
        <source>The copy is a separate skill, which you can change on its own.</source>
        <translation>副本是一个独立的技能，可以单独修改。</translation>
    </message>
    <message>
        <source>No skill is added: each press restarts the same one.</source>
        <translation>不会添加技能：每次按键都重新开始同一个技能。</translation>
    </message>
    <message>
        <source>%1 will get a hit box.</source>
        <translation>%1 将获得一个攻击框。</translation>
    </message>
    <message>
        <source>To make the two combo, Waza may give the follow-up a step forward, and change the first skill&apos;s hitstun and knockback.</source>
        <translation>为了让两招连上，Waza 可能会给派生加上前踏，并修改前一招的硬直和击退。</translation>
    </message>
    <message>
        <source>To make the two combo, Waza may change the first skill&apos;s hitstun and knockback.</source>
        <translation>为了让两招连上，Waza 可能会修改前一招的硬直和击退。</translation>
    </message>
    <message>
        <source>%1 will send the event “%2”, which starts %3 while the character is free to act or in hitstun.</source>
        <translation>按 %1 会发送事件“%2”，在角色可以行动或处于受击硬直时发动 %3。</translation>
    </message>
    <message>
        <source>Trying the move</source>
        <translation>正在试做招式</translation>
    </message>
</context>
<context>
    <name>waza::editor::OpenSkillAdvantage</name>
    <message>
        <source>Measuring the advantage</source>
        <translation>正在测量帧差</translation>
    </message>
</context>
<context>
    <name>waza::editor::OutsideChanges</name>
    <message>
        <source>The project has changed on disk, and cannot be read.</source>
        <translation>磁盘上的项目已被修改，且无法读取。</translation>
    </message>
    <message>
        <source>Reload from Disk</source>
        <translation>从磁盘重新加载</translation>
    </message>
    <message>
        <source>Reloaded what has changed on disk. Undo takes it back.</source>
        <translation>已重新加载磁盘上的改动。撤销即可恢复。</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>另有 %1 个</translation>
    </message>
    <message>
        <source>Waza</source>
        <translation>Waza</translation>
    </message>
    <message>
        <source>Another program has changed these, and so have you:

%1

If you keep yours, the next save replaces theirs. If you take theirs, Undo brings yours back.</source>
        <translation>以下内容你和另一个程序都修改过：

%1

若保留你的版本，下次保存会覆盖对方的改动。若采用对方的版本，撤销可找回你的改动。</translation>
    </message>
    <message>
        <source>&amp;Take Theirs</source>
        <translation>采用对方的(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Keep Mine</source>
        <translation>保留我的(&amp;K)</translation>
    </message>
    <message>
        <source>Looking for changes on disk</source>
        <translation>正在检查磁盘上的改动</translation>
    </message>
    <message>
        <source>Reading what has changed on disk</source>
        <translation>正在读取磁盘上的改动</translation>
    </message>
    <message>
        <source>Nothing was reloaded. Saving asks again.</source>
        <translation>未重新加载任何内容。保存时会再次询问。</translation>
    </message>
    <message>
        <source>&amp;Not Now</source>
        <translation>暂不处理(&amp;N)</translation>
    </message>
</context>
<context>
    <name>waza::editor::OverrideBar</name>
    <message>
        <source>Revert</source>
        <translation>还原</translation>
    </message>
    <message>
        <source>Inherited from %1</source>
        <translation>继承自 %1</translation>
    </message>
    <message>
        <source>Replace It</source>
        <translation>替换它</translation>
    </message>
    <message>
        <source>Both transitions apply now. Click to keep only this one.</source>
        <translation>目前两个跳转都生效。点击后只保留这一个。</translation>
    </message>
    <message>
        <source>Replace the Inherited Transition</source>
        <translation>替换继承的跳转</translation>
    </message>
    <message>
        <source>An edit here changes only this character. Click to open the base character, and change it for all.</source>
        <translation>在此编辑只影响本角色。单击可打开父角色中的定义，在那里修改对所有角色生效。</translation>
    </message>
    <message>
        <source>Overrides the one in %1</source>
        <translation>覆盖了 %1 的设置</translation>
    </message>
    <message>
        <source>Added beside the one in %1</source>
        <translation>与 %1 的跳转并存</translation>
    </message>
</context>
<context>
    <name>waza::editor::Panel</name>
    <message>
        <source>Exported to %1.</source>
        <translation>已导出到 %1。</translation>
    </message>
    <message>
        <source>The file could not be exported.</source>
        <translation>无法导出文件。</translation>
    </message>
    <message>
        <source>Browser</source>
        <translation>资源</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>状态机</translation>
    </message>
    <message>
        <source>Cancels</source>
        <translation>取消表</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Frame Data</source>
        <translation>帧数表</translation>
    </message>
    <message>
        <source>Debugger</source>
        <translation>调试器</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>%1 “%2”</source>
        <translation>%1“%2”</translation>
    </message>
    <message>
        <source>frame %1</source>
        <translation>第 %1 帧</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>start %1, end %2, length %3</source>
        <translation>开始 %1，结束 %2，共 %3 帧</translation>
    </message>
    <message>
        <source>when “%1” ends</source>
        <translation>“%1”结束时</translation>
    </message>
    <message>
        <source>when “%1” hits</source>
        <translation>“%1”命中时</translation>
    </message>
    <message>
        <source>fade %1</source>
        <translation>淡入 %1</translation>
    </message>
    <message>
        <source>Combo Lab</source>
        <translation>连招实验室</translation>
    </message>
    <message>
        <source>when “%1” hits a wall</source>
        <translation>“%1”碰到墙时</translation>
    </message>
</context>
<context>
    <name>waza::editor::PickerField</name>
    <message>
        <source>%1 (F4)</source>
        <translation>%1 (F4)</translation>
    </message>
</context>
<context>
    <name>waza::editor::PlaceList</name>
    <message>
        <source>key %1</source>
        <translation>按键 %1</translation>
    </message>
    <message>
        <source>tick %1</source>
        <translation>第 %1 逻辑帧</translation>
    </message>
    <message>
        <source>frame %1</source>
        <translation>第 %1 帧</translation>
    </message>
</context>
<context>
    <name>waza::editor::PlayCommands</name>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>减速</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>加速</translation>
    </message>
    <message>
        <source>Normal Speed</source>
        <translation>正常速度</translation>
    </message>
    <message>
        <source>To Start</source>
        <translation>转到开头</translation>
    </message>
    <message>
        <source>To Last Frame</source>
        <translation>转到最后一帧</translation>
    </message>
    <message>
        <source>Previous Frame</source>
        <translation>上一帧</translation>
    </message>
    <message>
        <source>Next Frame</source>
        <translation>下一帧</translation>
    </message>
    <message>
        <source>Previous Key</source>
        <translation>上一关键帧</translation>
    </message>
    <message>
        <source>Next Key</source>
        <translation>下一关键帧</translation>
    </message>
    <message>
        <source>Loop Range</source>
        <translation>循环范围</translation>
    </message>
    <message>
        <source>Start Loop at Playhead</source>
        <translation>以播放头为循环起点</translation>
    </message>
    <message>
        <source>End Loop at Playhead</source>
        <translation>以播放头为循环终点</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>%1 (F5, or Space in the timeline)</source>
        <translation>%1（F5，或在时间轴中按空格键）</translation>
    </message>
</context>
<context>
    <name>waza::editor::PoseThumbnails</name>
    <message>
        <source>Drawing the poses</source>
        <translation>正在绘制姿势</translation>
    </message>
</context>
<context>
    <name>waza::editor::PreviewPanel</name>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Skill Mode</source>
        <translation>技能模式</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>技能</translation>
    </message>
    <message>
        <source>Loop the open skill against a dummy (F6)</source>
        <translation>对木桩循环播放当前技能 (F6)</translation>
    </message>
    <message>
        <source>Play Mode</source>
        <translation>试玩模式</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>试玩</translation>
    </message>
    <message>
        <source>Play a scenario with the keyboard (F7)</source>
        <translation>用键盘试玩场景 (F7)</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>The scenario to play</source>
        <translation>要试玩的场景</translation>
    </message>
    <message>
        <source>No scenario</source>
        <translation>没有场景</translation>
    </message>
    <message>
        <source>Dummy Counters</source>
        <translation>木桩反击</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Dummy</source>
        <translation>木桩</translation>
    </message>
    <message>
        <source>What the dummy does. To replay, it uses your last fight in Play mode.</source>
        <translation>木桩的行为。回放使用你在试玩模式中的上一场对局。</translation>
    </message>
    <message>
        <source>Dummy Stands</source>
        <translation>木桩站立</translation>
    </message>
    <message>
        <source>Dummy Guards</source>
        <translation>木桩格挡</translation>
    </message>
    <message>
        <source>Dummy Jumps</source>
        <translation>木桩跳跃</translation>
    </message>
    <message>
        <source>Dummy Replays</source>
        <translation>木桩回放</translation>
    </message>
    <message>
        <source>Draw Hit Shape</source>
        <translation>绘制攻击框</translation>
    </message>
    <message>
        <source>Draw Hurt Shape</source>
        <translation>绘制受击框</translation>
    </message>
    <message>
        <source>The kind of shape to draw</source>
        <translation>要绘制的判定框形状</translation>
    </message>
    <message>
        <source>Draw Boxes</source>
        <translation>绘制矩形</translation>
    </message>
    <message>
        <source>Draw Circles</source>
        <translation>绘制圆形</translation>
    </message>
    <message>
        <source>Draw Sectors</source>
        <translation>绘制扇形</translation>
    </message>
    <message>
        <source>Onion Skin</source>
        <translation>洋葱皮</translation>
    </message>
    <message>
        <source>Motion Trail</source>
        <translation>运动轨迹</translation>
    </message>
    <message>
        <source>Overlays</source>
        <translation>叠加显示</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Flip Preview</source>
        <translation>翻转预览</translation>
    </message>
    <message>
        <source>Ghost of the Old Run</source>
        <translation>旧对局的残影</translation>
    </message>
    <message>
        <source>Hit and Hurt Shapes</source>
        <translation>攻击框和受击框</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>特效</translation>
    </message>
    <message>
        <source>Health Bars</source>
        <translation>血条</translation>
    </message>
    <message>
        <source>Damage Numbers</source>
        <translation>伤害飘字</translation>
    </message>
    <message>
        <source>State Names</source>
        <translation>状态名</translation>
    </message>
    <message>
        <source>Shake and Flash</source>
        <translation>震屏和闪屏</translation>
    </message>
    <message>
        <source>Input History</source>
        <translation>输入历史</translation>
    </message>
    <message>
        <source>Game Keys</source>
        <translation>游戏按键</translation>
    </message>
    <message>
        <source>Zoom Preview In</source>
        <translation>放大预览</translation>
    </message>
    <message>
        <source>Zoom Preview Out</source>
        <translation>缩小预览</translation>
    </message>
    <message>
        <source>Frame the Units</source>
        <translation>显示所有单位</translation>
    </message>
    <message>
        <source>Mute Sound</source>
        <translation>静音</translation>
    </message>
    <message>
        <source>Nothing to replay yet. Play in Play mode, and the dummy repeats it.</source>
        <translation>还没有可回放的内容。先在试玩模式中打一场，木桩就会照着做。</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Status Icons</source>
        <translation>Buff 图标</translation>
    </message>
    <message>
        <source>Attach Capsules to Bones</source>
        <translation>在骨骼上绑定胶囊体</translation>
    </message>
    <message>
        <source>Attach Spheres to Bones</source>
        <translation>在骨骼上绑定球体</translation>
    </message>
    <message>
        <source>Attach Boxes to Bones</source>
        <translation>在骨骼上绑定长方体</translation>
    </message>
    <message>
        <source>Skeleton</source>
        <translation>骨架</translation>
    </message>
    <message>
        <source>Show the skeleton. Click a bone to attach a shape (K)</source>
        <translation>显示骨架。单击骨骼即可绑定判定框（K）</translation>
    </message>
    <message>
        <source>Move Handles</source>
        <translation>移动手柄</translation>
    </message>
    <message>
        <source>Perspective View</source>
        <translation>透视图</translation>
    </message>
    <message>
        <source>Top View</source>
        <translation>顶视图</translation>
    </message>
    <message>
        <source>Side View</source>
        <translation>侧视图</translation>
    </message>
    <message>
        <source>Viewpoint</source>
        <translation>视角</translation>
    </message>
    <message>
        <source>Swept Trails</source>
        <translation>扫掠轨迹</translation>
    </message>
    <message>
        <source>Rotate Handles</source>
        <translation>旋转手柄</translation>
    </message>
    <message>
        <source>Scale Handles</source>
        <translation>缩放手柄</translation>
    </message>
    <message>
        <source>Aim, Grabs and Trajectories</source>
        <translation>瞄准、抓取和弹道</translation>
    </message>
    <message>
        <source>Leave Replay</source>
        <translation>退出回放</translation>
    </message>
    <message>
        <source>Go back to playing your scenario (F7)</source>
        <translation>回到你的场景继续试玩（F7）</translation>
    </message>
</context>
<context>
    <name>waza::editor::ProblemsPanel</name>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Go to Next Problem</source>
        <translation>转到下一个问题</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>另有 %1 条。</translation>
    </message>
    <message>
        <source>No problems.
The project is checked after every edit. Click a problem here to go to it.</source>
        <translation>没有问题。
每次编辑后都会检查项目。单击这里出现的问题即可转到出处。</translation>
    </message>
</context>
<context>
    <name>waza::editor::ProjectCompiler</name>
    <message>
        <source>Checking the project</source>
        <translation>正在检查项目</translation>
    </message>
    <message>
        <source>Checking the state graphs</source>
        <translation>正在检查状态机</translation>
    </message>
</context>
<context>
    <name>waza::editor::ProjectFiles</name>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>The file could not be opened.</source>
        <translation>无法打开文件。</translation>
    </message>
    <message>
        <source>The sample could not be opened.</source>
        <translation>无法打开示例。</translation>
    </message>
    <message>
        <source>The project could not be opened.</source>
        <translation>无法打开项目。</translation>
    </message>
    <message>
        <source>Waza</source>
        <translation>Waza</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>要保存对“%1”的修改吗？</translation>
    </message>
    <message>
        <source>&amp;Don’t Save</source>
        <translation>不保存(&amp;D)</translation>
    </message>
    <message>
        <source>Save Timeline</source>
        <translation>保存时间轴</translation>
    </message>
    <message>
        <source>Save Project (a name without .json makes a folder)</source>
        <translation>保存项目（名称不带 .json 则存为文件夹）</translation>
    </message>
    <message>
        <source>There is a project in that folder already.</source>
        <translation>该文件夹中已有一个项目。</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>替换(&amp;R)</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>拖动</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>覆盖(&amp;O)</translation>
    </message>
    <message>
        <source>The project was not saved. Your edits are still here.</source>
        <translation>项目未能保存。你的编辑仍在。</translation>
    </message>
    <message>
        <source>Change File Paths</source>
        <translation>修改文件路径</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>The project is saved, with a warning.</source>
        <translation>项目已保存，但有警告。</translation>
    </message>
    <message>
        <source>Saving drops the comments in %1.</source>
        <translation>保存会丢失 %1 中的注释。</translation>
    </message>
    <message>
        <source>&amp;Save Anyway</source>
        <translation>仍然保存(&amp;S)</translation>
    </message>
    <message>
        <source>Parts of the project could not be read, and the copy will lack them.</source>
        <translation>项目的部分内容无法读取，副本中将缺少这些内容。</translation>
    </message>
    <message>
        <source>The project has no skill to export.</source>
        <translation>项目中没有可导出的技能。</translation>
    </message>
    <message>
        <source>A project with errors cannot be exported. Problems lists them.</source>
        <translation>有错误的项目无法导出。错误列在“问题”面板中。</translation>
    </message>
    <message>
        <source>Export Skill</source>
        <translation>导出技能</translation>
    </message>
    <message>
        <source>Export Bundle</source>
        <translation>导出数据包</translation>
    </message>
    <message>
        <source>Nothing was exported.</source>
        <translation>未导出任何内容。</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>已导出 %1</translation>
    </message>
    <message>
        <source>Opening the project</source>
        <translation>正在打开项目</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>正在保存</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>正在导出</translation>
    </message>
    <message>
        <source>Cancelled. The project was not saved.</source>
        <translation>已取消，项目未保存。</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was exported.</source>
        <translation>已取消，未导出任何内容。</translation>
    </message>
    <message>
        <source>A timeline file holds one skill, so this is a whole project now. Saving will ask where to put it.</source>
        <translation>时间轴文件只能容纳一个技能，因此它现在是一个完整项目。保存时会询问存放位置。</translation>
    </message>
    <message>
        <source>Pack into Folder</source>
        <translation>打包到文件夹</translation>
    </message>
    <message>
        <source>Packing</source>
        <translation>正在打包</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was packed.</source>
        <translation>已取消。没有打包任何内容。</translation>
    </message>
    <message>
        <source>Nothing was packed.</source>
        <translation>没有打包任何内容。</translation>
    </message>
    <message>
        <source>Packed into %1</source>
        <translation>已打包到 %1</translation>
    </message>
    <message>
        <source>The project is packed, with a warning.</source>
        <translation>项目已打包，但有警告。</translation>
    </message>
    <message>
        <source>Waiting for another program before saving</source>
        <translation>等待另一个程序结束后保存</translation>
    </message>
</context>
<context>
    <name>waza::editor::Recovery</name>
    <message>
        <source>Unsaved work is not safe from a crash: %1</source>
        <translation>未保存的工作无法备份，崩溃时会丢失：%1</translation>
    </message>
    <message>
        <source>Waza</source>
        <translation>Waza</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>丢弃(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Not Now</source>
        <translation>暂不处理(&amp;N)</translation>
    </message>
    <message>
        <source>Waza ended unexpectedly, with unsaved work on “%1” from %2.
%3</source>
        <translation>Waza 意外退出，“%1”有未保存的工作（备份于 %2）。
%3</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>恢复(&amp;R)</translation>
    </message>
    <message>
        <source>Waza ended unexpectedly, and its copy of unsaved work from %1 cannot be read.

%2</source>
        <translation>Waza 意外退出，未保存工作的备份（%1）无法读取。

%2</translation>
    </message>
    <message>
        <source>Restore Unsaved Work</source>
        <translation>恢复未保存的工作</translation>
    </message>
    <message>
        <source>The project’s own file cannot be opened, so your work is restored as a new project.</source>
        <translation>无法打开项目原文件，你的工作已恢复为一个新项目。</translation>
    </message>
    <message>
        <source>Keeping a copy of unsaved work</source>
        <translation>正在备份未保存的工作</translation>
    </message>
    <message>
        <source>Take Theirs</source>
        <translation>采用对方的</translation>
    </message>
</context>
<context>
    <name>waza::editor::ReferenceField</name>
    <message>
        <source>(none)</source>
        <translation>（无）</translation>
    </message>
    <message>
        <source>Create %1 “%2”</source>
        <translation>创建%1“%2”</translation>
    </message>
</context>
<context>
    <name>waza::editor::ReplayCheck</name>
    <message>
        <source>Comparing the replay with the game</source>
        <translation>正在比对重演与游戏</translation>
    </message>
</context>
<context>
    <name>waza::editor::ReplayTab</name>
    <message>
        <source>Differences</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Keep the Old Run Through Edits</source>
        <translation>多次编辑后仍保留旧对局</translation>
    </message>
    <message>
        <source>Go to First Difference</source>
        <translation>转到第一处差异</translation>
    </message>
    <message>
        <source>Forget the Old Run</source>
        <translation>丢弃旧对局</translation>
    </message>
    <message>
        <source>Branch</source>
        <translation>分支</translation>
    </message>
    <message>
        <source>An input in the past starts a branch, and the old one is kept here</source>
        <translation>在过去的时刻输入会产生新分支，旧分支保留在这里</translation>
    </message>
    <message>
        <source>No tick differs from an old run.</source>
        <translation>没有与旧对局不同的逻辑帧。</translation>
    </message>
    <message>
        <source>Branch %1</source>
        <translation>分支 %1</translation>
    </message>
    <message>
        <source>Branch %1, from %2</source>
        <translation>分支 %1，始于第 %2 逻辑帧</translation>
    </message>
    <message>
        <source>Edit the project, or give an input in the past. The fight is played again, and what differs shows here.</source>
        <translation>编辑项目，或在过去的时刻输入。对局会重演一遍，差异显示在这里。</translation>
    </message>
    <message>
        <source>Ticks 0 to %1 play exactly as they did before.</source>
        <translation>第 0 到 %1 逻辑帧与之前完全一致。</translation>
    </message>
    <message>
        <source>Since the edit, `tick %1` is the first that differs</source>
        <translation>编辑之后，从`第 %1 逻辑帧`开始不同</translation>
    </message>
    <message>
        <source>From the other branch, `tick %1` is the first that differs</source>
        <translation>与另一分支相比，从`第 %1 逻辑帧`开始不同</translation>
    </message>
    <message>
        <source>Click to go there.</source>
        <translation>单击转到该处。</translation>
    </message>
    <message>
        <source>At the playhead, `tick %1`, nothing differs</source>
        <translation>播放头所在的`第 %1 逻辑帧`没有差异</translation>
    </message>
    <message>
        <source>At the playhead, `tick %1`</source>
        <translation>播放头所在的`第 %1 逻辑帧`</translation>
    </message>
    <message>
        <source>Comparing the runs</source>
        <translation>正在比较对局</translation>
    </message>
</context>
<context>
    <name>waza::editor::RowWidget</name>
    <message>
        <source>Drag to move, or click for more</source>
        <translation>拖动可移动，单击查看更多</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Page </source>
        <translation>第 </translation>
    </message>
    <message>
        <source>L%1</source>
        <translation>%1级</translation>
    </message>
    <message>
        <source>%1, Level %2</source>
        <translation>%1，%2 级</translation>
    </message>
    <message>
        <source> of %1</source>
        <translation> 页，共 %1 页</translation>
    </message>
    <message>
        <source>Overridden. Click to revert it.</source>
        <translation>已覆盖。单击可还原。</translation>
    </message>
    <message>
        <source>More fields</source>
        <translation>更多字段</translation>
    </message>
    <message>
        <source>Create %1 “%2”</source>
        <translation>创建%1“%2”</translation>
    </message>
    <message>
        <source>Inspect on Its Own</source>
        <translation>单独查看</translation>
    </message>
    <message>
        <source>Add Level</source>
        <translation>添加等级</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>还原</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Find Usages</source>
        <translation>查找引用</translation>
    </message>
    <message>
        <source>Rename Everywhere…</source>
        <translation>全局重命名…</translation>
    </message>
</context>
<context>
    <name>waza::editor::RunSource</name>
    <message>
        <source>Replaying to the playhead</source>
        <translation>正在重演到播放头</translation>
    </message>
</context>
<context>
    <name>waza::editor::RunView</name>
    <message>
        <source>%1 did not take the input: %2.</source>
        <translation>%1 未接受该输入：%2。</translation>
    </message>
    <message>
        <source>Nothing is running. Open a skill or a scenario that has no errors.</source>
        <translation>当前没有对局。请打开一个没有错误的技能或场景。</translation>
    </message>
    <message>
        <source>This run comes from the game, so it accepts no input.</source>
        <translation>这是游戏实际运行的记录，不接受输入。</translation>
    </message>
</context>
<context>
    <name>waza::editor::SendTab</name>
    <message>
        <source>The event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>The status</source>
        <translation>Buff</translation>
    </message>
    <message>
        <source>Who lands the hit</source>
        <translation>攻击方</translation>
    </message>
    <message>
        <source>This tick</source>
        <translation>本逻辑帧</translation>
    </message>
    <message>
        <source>Payload</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Payload: name = value, …</source>
        <translation>参数：名称 = 值, …</translation>
    </message>
    <message>
        <source>Send Event</source>
        <translation>发送事件</translation>
    </message>
    <message>
        <source>Add Status</source>
        <translation>添加 Buff</translation>
    </message>
    <message>
        <source>damage</source>
        <translation>伤害</translation>
    </message>
    <message>
        <source>stun</source>
        <translation>硬直</translation>
    </message>
    <message>
        <source>Land Hit</source>
        <translation>施加命中</translation>
    </message>
    <message>
        <source>By nobody</source>
        <translation>无攻击方</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>来自 %1</translation>
    </message>
    <message>
        <source>Choose or type the event to send.</source>
        <translation>请选择或输入要发送的事件。</translation>
    </message>
    <message>
        <source>Nothing was sent: write each field once, as name = value, not “%1”.</source>
        <translation>未发送：每个字段只写一次，格式为“名称 = 值”，而不是“%1”。</translation>
    </message>
    <message>
        <source>Each is recorded as an input of the next tick.</source>
        <translation>每项操作都会记为下一逻辑帧的输入。</translation>
    </message>
    <message>
        <source>hit-stop</source>
        <translation>顿帧</translation>
    </message>
    <message>
        <source>Remove Status</source>
        <translation>移除 Buff</translation>
    </message>
    <message>
        <source>%1: </source>
        <translation>%1：</translation>
    </message>
</context>
<context>
    <name>waza::editor::SettingsForm</name>
    <message>
        <source> frames</source>
        <translation> 帧</translation>
    </message>
    <message>
        <source>&amp;Hold each picture</source>
        <translation>每张停留(&amp;H)</translation>
    </message>
    <message>
        <source> px wide</source>
        <translation> 像素宽</translation>
    </message>
    <message>
        <source> px high</source>
        <translation> 像素高</translation>
    </message>
    <message>
        <source>All &amp;rows are one animation</source>
        <translation>所有行合为一个动画(&amp;R)</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>单元格</translation>
    </message>
    <message>
        <source>Set &amp;origin</source>
        <translation>设置原点(&amp;O)</translation>
    </message>
    <message>
        <source>The point of each picture that stands on the floor. By default it is the source&apos;s pivot, or else the middle of the bottom edge.</source>
        <translation>每张图片立在地面上的那个点。默认取源文件的轴心，没有则取底边中点。</translation>
    </message>
    <message>
        <source>% across</source>
        <translation>% 横向</translation>
    </message>
    <message>
        <source>% down</source>
        <translation>% 纵向</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>切片</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>用作</translation>
    </message>
    <message>
        <source>Neither</source>
        <translation>都不是</translation>
    </message>
    <message>
        <source>Hit box</source>
        <translation>攻击框</translation>
    </message>
    <message>
        <source>Hurt box</source>
        <translation>受击框</translation>
    </message>
</context>
<context>
    <name>waza::editor::SkillChoices</name>
    <message>
        <source>Make a skill of</source>
        <translation>生成技能</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>帧数</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>&amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>全不选(&amp;N)</translation>
    </message>
</context>
<context>
    <name>waza::editor::SkillEditor</name>
    <message>
        <source>Set Length</source>
        <translation>设置长度</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>移动%1</translation>
    </message>
    <message>
        <source>Stretch %1</source>
        <translation>拉伸%1</translation>
    </message>
    <message>
        <source>Trim %1</source>
        <translation>修剪%1</translation>
    </message>
    <message>
        <source>length %1</source>
        <translation>长度 %1</translation>
    </message>
    <message>
        <source>%1 · %2 s</source>
        <translation>%1 · %2 秒</translation>
    </message>
    <message>
        <source>This version does not know the type “%1”. It is saved as it is.</source>
        <translation>当前版本不认识类型“%1”，保存时会原样保留。</translation>
    </message>
    <message>
        <source>Drag or double-click to add a clip</source>
        <translation>拖动或双击添加片段</translation>
    </message>
    <message>
        <source>Double-click to add a keyframe</source>
        <translation>双击添加关键帧</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>Length %1</source>
        <translation>长度 %1</translation>
    </message>
    <message>
        <source>Start-up %1</source>
        <translation>前摇 %1</translation>
    </message>
    <message>
        <source>Recovery %1</source>
        <translation>后摇 %1</translation>
    </message>
    <message>
        <source>Active %1</source>
        <translation>判定 %1</translation>
    </message>
    <message>
        <source>Add %1 Track</source>
        <translation>添加%1轨道</translation>
    </message>
    <message>
        <source>Reorder Tracks</source>
        <translation>调整轨道顺序</translation>
    </message>
    <message>
        <source>Lock Track</source>
        <translation>锁定轨道</translation>
    </message>
    <message>
        <source>Unlock Track</source>
        <translation>解锁轨道</translation>
    </message>
    <message>
        <source>Collapse Track</source>
        <translation>折叠轨道</translation>
    </message>
    <message>
        <source>Expand Track</source>
        <translation>展开轨道</translation>
    </message>
    <message>
        <source>Rename to “%1”</source>
        <translation>重命名为“%1”</translation>
    </message>
    <message>
        <source>The track “%1” is locked.</source>
        <translation>轨道“%1”已锁定。</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>添加%1</translation>
    </message>
    <message>
        <source>Add from the Browser</source>
        <translation>从资源面板添加</translation>
    </message>
    <message>
        <source>Split at Frame %1</source>
        <translation>在第 %1 帧分割</translation>
    </message>
    <message>
        <source>To split a clip, put the playhead inside it.</source>
        <translation>要分割片段，请先把播放头移到片段内。</translation>
    </message>
    <message>
        <source>Set Ease</source>
        <translation>设置缓动</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>删除%1</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>创建%1的副本</translation>
    </message>
    <message>
        <source>Cut %1</source>
        <translation>剪切%1</translation>
    </message>
    <message>
        <source>The clipboard holds nothing for a timeline: %1</source>
        <translation>剪贴板中没有可粘贴到时间轴的内容：%1</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Insert Frame</source>
        <translation>插入一帧</translation>
    </message>
    <message>
        <source>Insert %1 Frames</source>
        <translation>插入 %1 帧</translation>
    </message>
    <message>
        <source>Remove Frame</source>
        <translation>删除一帧</translation>
    </message>
    <message>
        <source>Remove %1 Frames</source>
        <translation>删除 %1 帧</translation>
    </message>
    <message>
        <source>Loop Skill</source>
        <translation>循环播放技能</translation>
    </message>
    <message>
        <source>Play Skill Once</source>
        <translation>技能只播放一次</translation>
    </message>
    <message>
        <source>The skill needs %1 frames for its %2. Move or delete that first.</source>
        <translation>技能至少要有 %1 帧才能容纳%2。请先移动或删除它。</translation>
    </message>
    <message>
        <source>%1 Items</source>
        <translation>%1 项</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>轨道</translation>
    </message>
    <message>
        <source>Tracks</source>
        <translation>多条轨道</translation>
    </message>
    <message>
        <source>New Track Type</source>
        <translation>新建轨道类型</translation>
    </message>
    <message>
        <source>Trim to Frame %1</source>
        <translation>修剪到第 %1 帧</translation>
    </message>
    <message>
        <source>To trim a clip, put the playhead inside it.</source>
        <translation>要修剪片段，请把播放头放在片段内。</translation>
    </message>
    <message>
        <source>Propose Active Frames</source>
        <translation>推荐判定帧</translation>
    </message>
    <message>
        <source>The bone is fastest on frames %1 to %2.</source>
        <translation>骨骼在第 %1 到 %2 帧最快。</translation>
    </message>
    <message>
        <source>Select a hit box on a bone that an Animation clip of this skill moves.</source>
        <translation>请选择一个攻击框，它所在的骨骼须由本技能的动画片段驱动。</translation>
    </message>
    <message>
        <source>“%1” started another projectile or area, which now needs a new “Started by”.</source>
        <translation>“%1”曾生成另一个飞行道具或区域，后者现在需要新的“生成者”。</translation>
    </message>
</context>
<context>
    <name>waza::editor::SpriteView</name>
    <message>
        <source>The sprite&apos;s picture</source>
        <translation>精灵的图片</translation>
    </message>
    <message>
        <source>Its picture is not loaded.</source>
        <translation>图片尚未加载。</translation>
    </message>
</context>
<context>
    <name>waza::editor::StateStrips</name>
    <message>
        <source>States over time</source>
        <translation>状态随时间变化</translation>
    </message>
    <message>
        <source>%1: %2, ticks %3 to %4
A triangle marks an unused input.
Drag to scrub. Ctrl+wheel zooms.</source>
        <translation>%1：%2，第 %3 到 %4 逻辑帧
三角形表示未生效的输入。
拖动可移动播放头，Ctrl+滚轮缩放。</translation>
    </message>
    <message>
        <source>Blocked by %1</source>
        <translation>被 %1 阻止</translation>
    </message>
</context>
<context>
    <name>waza::editor::StateTab</name>
    <message>
        <source>Current state</source>
        <translation>当前状态</translation>
    </message>
    <message>
        <source>It has just appeared, and enters its first state on the next tick.</source>
        <translation>它刚刚出现，将在下一逻辑帧进入初始状态。</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Last state</source>
        <translation>上一状态</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Can go to</source>
        <translation>可跳转到</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>正在播放</translation>
    </message>
    <message>
        <source>%1, frame %2 of %3</source>
        <translation>%1，第 %2 帧，共 %3 帧</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>召唤者</translation>
    </message>
    <message>
        <source>No events</source>
        <translation>没有事件</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>状态层 %1</translation>
    </message>
    <message>
        <source>State of %1</source>
        <translation>%1 的状态</translation>
    </message>
    <message>
        <source>Blocked by</source>
        <translation>阻止者</translation>
    </message>
    <message>
        <source>Grabbed by</source>
        <translation>抓取者</translation>
    </message>
</context>
<context>
    <name>waza::editor::TestTab</name>
    <message>
        <source>Expectations</source>
        <translation>预期</translation>
    </message>
    <message>
        <source>Expect that…</source>
        <translation>预期条件…</translation>
    </message>
    <message>
        <source>New expectation</source>
        <translation>新预期</translation>
    </message>
    <message>
        <source>Save Run as Scenario…</source>
        <translation>将对局存为场景…</translation>
    </message>
    <message>
        <source>Click to expect:</source>
        <translation>单击以添加预期：</translation>
    </message>
    <message>
        <source>pass</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>FAIL</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Click to go there, and double-click to change it.</source>
        <translation>单击转到该处，双击可修改。</translation>
    </message>
    <message>
        <source>%1, but %2</source>
        <translation>%1，但实际 %2</translation>
    </message>
    <message>
        <source>No expectations yet. Go to a tick, and click what must be true there. Then “waza test” checks it.</source>
        <translation>还没有预期。转到某一逻辑帧，单击在那里必须成立的条件，之后“waza test”就会检查它。</translation>
    </message>
    <message>
        <source>Delete Expectation</source>
        <translation>删除预期</translation>
    </message>
    <message>
        <source>Change Expectation</source>
        <translation>修改预期</translation>
    </message>
    <message>
        <source>A test plays every track. Unmute the tracks first.</source>
        <translation>测试会播放所有轨道。请先取消轨道的屏蔽。</translation>
    </message>
    <message>
        <source>Add Expectation</source>
        <translation>添加预期</translation>
    </message>
    <message>
        <source>The scenario %1 now expects %2 of %3 after tick %4.</source>
        <translation>场景 %1 现在预期：第 %4 逻辑帧之后，%3 满足 %2。</translation>
    </message>
    <message>
        <source>Save Run as Scenario</source>
        <translation>将对局存为场景</translation>
    </message>
    <message>
        <source>Name of the new scenario:</source>
        <translation>新场景的名称：</translation>
    </message>
    <message>
        <source>The run cannot be saved as a scenario.</source>
        <translation>无法将对局存为场景。</translation>
    </message>
    <message>
        <source>Saved as the scenario %1, in which the dummy acts as its character does.</source>
        <translation>已存为场景 %1，其中的木桩会按其角色本身的逻辑行动。</translation>
    </message>
    <message>
        <source>Saved as the scenario %1.</source>
        <translation>已存为场景 %1。</translation>
    </message>
    <message>
        <source>This run is from before the last change.</source>
        <translation>本次对局早于最近一次修改。</translation>
    </message>
    <message>
        <source>Checking the new scenario</source>
        <translation>正在检查新场景</translation>
    </message>
    <message>
        <source>%1 tick `%2` %3</source>
        <translation>%1 第 `%2` 逻辑帧 %3</translation>
    </message>
    <message>
        <source>%1, but the unit is not there</source>
        <translation>%1，但该单位不存在</translation>
    </message>
    <message>
        <source>%1, but that overflows</source>
        <translation>%1，但其中发生了溢出</translation>
    </message>
    <message>
        <source>%1, but that divides by zero</source>
        <translation>%1，但其中除以了零</translation>
    </message>
    <message>
        <source>A problem in play fails the test. Click to go there.</source>
        <translation>运行中出现的问题会使测试失败。单击可跳转到该处。</translation>
    </message>
    <message>
        <source>Suggested expectations</source>
        <translation>可添加的预期</translation>
    </message>
    <message>
        <source>The project has errors, so this run is out of date. Fix them first.</source>
        <translation>项目有错误，本次对局已过期。请先修正错误。</translation>
    </message>
    <message>
        <source>A game&apos;s run cannot be saved as a scenario. Record it in the game with waza::Recorder.</source>
        <translation>游戏的对局不是场景。请让游戏用 waza::Recorder 保存它。</translation>
    </message>
    <message>
        <source>%1 is not a valid expectation: %2</source>
        <translation>无法把 %1 设为预期：%2</translation>
    </message>
</context>
<context>
    <name>waza::editor::TimelineCommands</name>
    <message>
        <source>%1 more</source>
        <translation>另外 %1 项</translation>
    </message>
    <message>
        <source>No keyframe or clip is deleted.</source>
        <translation>不会删除任何关键帧或片段。</translation>
    </message>
    <message>
        <source>Add Track…</source>
        <translation>添加轨道…</translation>
    </message>
    <message>
        <source>Move Track Up</source>
        <translation>上移轨道</translation>
    </message>
    <message>
        <source>Move Track Down</source>
        <translation>下移轨道</translation>
    </message>
    <message>
        <source>Collapse or Expand Track</source>
        <translation>折叠或展开轨道</translation>
    </message>
    <message>
        <source>Lock or Unlock Track</source>
        <translation>锁定或解锁轨道</translation>
    </message>
    <message>
        <source>Mute or Unmute Track</source>
        <translation>屏蔽或取消屏蔽轨道</translation>
    </message>
    <message>
        <source>Solo or Unsolo Track</source>
        <translation>独奏或取消独奏轨道</translation>
    </message>
    <message>
        <source>Select Track Above</source>
        <translation>选择上一条轨道</translation>
    </message>
    <message>
        <source>Select Track Below</source>
        <translation>选择下一条轨道</translation>
    </message>
    <message>
        <source>Select Previous Item</source>
        <translation>选择上一项</translation>
    </message>
    <message>
        <source>Select Next Item</source>
        <translation>选择下一项</translation>
    </message>
    <message>
        <source>Add Keyframe or Clip at Playhead</source>
        <translation>在播放头处添加关键帧或片段</translation>
    </message>
    <message>
        <source>Split at Playhead</source>
        <translation>在播放头处分割</translation>
    </message>
    <message>
        <source>Stretch Selection…</source>
        <translation>拉伸所选内容…</translation>
    </message>
    <message>
        <source>Set Ease…</source>
        <translation>设置缓动…</translation>
    </message>
    <message>
        <source>Nudge Earlier</source>
        <translation>提前 1 帧</translation>
    </message>
    <message>
        <source>Nudge Later</source>
        <translation>推后 1 帧</translation>
    </message>
    <message>
        <source>Nudge 5 Frames Earlier</source>
        <translation>提前 5 帧</translation>
    </message>
    <message>
        <source>Nudge 5 Frames Later</source>
        <translation>推后 5 帧</translation>
    </message>
    <message>
        <source>Shorten Clip</source>
        <translation>缩短片段</translation>
    </message>
    <message>
        <source>Lengthen Clip</source>
        <translation>延长片段</translation>
    </message>
    <message>
        <source>Insert Frame</source>
        <translation>插入一帧</translation>
    </message>
    <message>
        <source>Remove Frame</source>
        <translation>删除一帧</translation>
    </message>
    <message>
        <source>Insert Frames…</source>
        <translation>插入多帧…</translation>
    </message>
    <message>
        <source>Remove Frames…</source>
        <translation>删除多帧…</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Fit Skill</source>
        <translation>显示整个技能</translation>
    </message>
    <message>
        <source>Fit Selection</source>
        <translation>聚焦所选内容</translation>
    </message>
    <message>
        <source>Snap</source>
        <translation>吸附</translation>
    </message>
    <message>
        <source>Ruler in Seconds</source>
        <translation>标尺以秒显示</translation>
    </message>
    <message>
        <source>Stretch Selection</source>
        <translation>拉伸所选内容</translation>
    </message>
    <message>
        <source>New length, in frames:</source>
        <translation>新长度（帧）：</translation>
    </message>
    <message>
        <source>Insert Frames</source>
        <translation>插入帧</translation>
    </message>
    <message>
        <source>Frames to insert before frame %1:</source>
        <translation>在第 %1 帧之前插入的帧数：</translation>
    </message>
    <message>
        <source>Remove Frames</source>
        <translation>删除帧</translation>
    </message>
    <message>
        <source>Frames to remove, from frame %1:</source>
        <translation>从第 %1 帧起删除的帧数：</translation>
    </message>
    <message>
        <source>Its length is %1 now, so this scales it to %2 %.</source>
        <translation>现在的长度是 %1 帧，即缩放到 %2%。</translation>
    </message>
    <message>
        <source>Trim Start to Playhead</source>
        <translation>把起点修剪到播放头</translation>
    </message>
    <message>
        <source>Trim End to Playhead</source>
        <translation>把终点修剪到播放头</translation>
    </message>
    <message>
        <source>Propose Active Frames</source>
        <translation>推荐判定帧</translation>
    </message>
    <message>
        <source>This deletes what is on these frames: %1.</source>
        <translation>这些帧上的内容会被删除：%1。</translation>
    </message>
</context>
<context>
    <name>waza::editor::TimelinePanel</name>
    <message>
        <source>Add Track</source>
        <translation>添加轨道</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>线性</translation>
    </message>
    <message>
        <source>Ease In</source>
        <translation>缓入</translation>
    </message>
    <message>
        <source>Ease Out</source>
        <translation>缓出</translation>
    </message>
    <message>
        <source>Ease In and Out</source>
        <translation>缓入缓出</translation>
    </message>
    <message>
        <source>Add Clip at Frame %1</source>
        <translation>在第 %1 帧添加片段</translation>
    </message>
    <message>
        <source>Add Keyframe at Frame %1</source>
        <translation>在第 %1 帧添加关键帧</translation>
    </message>
    <message>
        <source>Split at Frame %1</source>
        <translation>在第 %1 帧分割</translation>
    </message>
    <message>
        <source>Ease</source>
        <translation>缓动</translation>
    </message>
    <message>
        <source>Paste at Frame %1</source>
        <translation>粘贴到第 %1 帧</translation>
    </message>
    <message>
        <source>Insert Frames at %1…</source>
        <translation>在第 %1 帧插入帧…</translation>
    </message>
    <message>
        <source>Remove Frames at %1…</source>
        <translation>从第 %1 帧删除帧…</translation>
    </message>
    <message>
        <source>Remove Breakpoint at Frame %1</source>
        <translation>移除第 %1 帧的断点</translation>
    </message>
    <message>
        <source>Break at Frame %1</source>
        <translation>在第 %1 帧中断</translation>
    </message>
    <message>
        <source>New Track Type…</source>
        <translation>新建轨道类型…</translation>
    </message>
    <message>
        <source>Trim Start to Frame %1</source>
        <translation>把起点修剪到第 %1 帧</translation>
    </message>
    <message>
        <source>Trim End to Frame %1</source>
        <translation>把终点修剪到第 %1 帧</translation>
    </message>
</context>
<context>
    <name>waza::editor::TimelineView</name>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>This project has no skill yet. Create one in the browser.</source>
        <translation>项目中还没有技能。请在资源面板中新建一个。</translation>
    </message>
    <message>
        <source>This skill has no tracks. Click Add Track, or double-click here.</source>
        <translation>此技能没有轨道。单击“添加轨道”，或双击这里。</translation>
    </message>
    <message>
        <source>Drag to scrub. Shift+drag sets the loop range; the wheel zooms.</source>
        <translation>拖动可移动播放头。Shift+拖动设置循环范围，滚轮缩放。</translation>
    </message>
    <message>
        <source>Drag to set the length of the skill</source>
        <translation>拖动以设置技能长度</translation>
    </message>
    <message>
        <source>Mute: leave this track out of the preview</source>
        <translation>屏蔽：预览时跳过此轨道</translation>
    </message>
    <message>
        <source>Solo: preview only this track</source>
        <translation>独奏：只预览此轨道</translation>
    </message>
    <message>
        <source>Lock this track against changes</source>
        <translation>锁定此轨道，防止修改</translation>
    </message>
    <message>
        <source>Choose the ease</source>
        <translation>选择缓动</translation>
    </message>
    <message>
        <source>Drag to stretch the selection in time</source>
        <translation>拖动以拉伸所选内容的时长</translation>
    </message>
    <message>
        <source>Only when %1</source>
        <translation>仅当 %1</translation>
    </message>
</context>
<context>
    <name>waza::editor::Transport</name>
    <message>
        <source>Simulating the run</source>
        <translation>正在计算对局</translation>
    </message>
</context>
<context>
    <name>waza::editor::TransportBar</name>
    <message>
        <source>The open skill</source>
        <translation>当前技能</translation>
    </message>
    <message>
        <source>No skill</source>
        <translation>没有技能</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>The frame at the playhead</source>
        <translation>播放头所在的帧</translation>
    </message>
    <message>
        <source>The time at the playhead</source>
        <translation>播放头所在的时间</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>The length of the skill, in frames</source>
        <translation>技能的长度，单位为帧</translation>
    </message>
    <message>
        <source>The skill starts again at its end</source>
        <translation>技能播完后从头开始</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
</context>
<context>
    <name>waza::editor::VariablesTab</name>
    <message>
        <source>`%1`  was %2</source>
        <translation>`%1`  原为 %2</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Watches and statuses</source>
        <translation>监视和 Buff</translation>
    </message>
    <message>
        <source>Add a watch</source>
        <translation>添加监视</translation>
    </message>
    <message>
        <source>Double-click to set it on the next tick.</source>
        <translation>双击可修改，在下一逻辑帧生效。</translation>
    </message>
    <message>
        <source>No watches, statuses, cooldowns or buffered inputs.</source>
        <translation>没有监视、Buff、冷却或预输入。</translation>
    </message>
    <message>
        <source>%1 was not set: %2</source>
        <translation>未能设置 %1：%2</translation>
    </message>
    <message>
        <source>Remove Watch</source>
        <translation>移除监视</translation>
    </message>
    <message>
        <source>Break When It Changes</source>
        <translation>改变时中断</translation>
    </message>
    <message>
        <source>Expect %1</source>
        <translation>预期 %1</translation>
    </message>
</context>
<context>
    <name>waza::editor::WhyNotTab</name>
    <message>
        <source>After the hit, from `%1`:</source>
        <translation>受击后，从 `%1` 出发：</translation>
    </message>
    <message>
        <source>From `%1`:</source>
        <translation>从 `%1` 出发：</translation>
    </message>
    <message>
        <source>Why not?</source>
        <translation>为何没出招？</translation>
    </message>
    <message>
        <source>It has just appeared, and tries its transitions from the next tick.</source>
        <translation>它刚刚出现，从下一逻辑帧起才判断跳转。</translation>
    </message>
    <message>
        <source>Layer `%1`. %2</source>
        <translation>状态层 `%1`。%2</translation>
    </message>
    <message>
        <source>Evaluation order %1: %2 %3</source>
        <translation>判断顺序第 %1 位：%2 %3</translation>
    </message>
</context>
<context>
    <name>waza::editor::graph::GraphCommands</name>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>还原</translation>
    </message>
    <message>
        <source>Add State</source>
        <translation>添加状态</translation>
    </message>
    <message>
        <source>Set Skill</source>
        <translation>设置技能</translation>
    </message>
    <message>
        <source>Add Comment</source>
        <translation>添加注释</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>注释</translation>
    </message>
    <message>
        <source>Transitions start at Any State, and cannot lead to it.</source>
        <translation>“任意状态”只能作为跳转的起点，不能作为终点。</translation>
    </message>
    <message>
        <source>Add Transition</source>
        <translation>添加跳转</translation>
    </message>
    <message>
        <source>Remove Source</source>
        <translation>移除起点</translation>
    </message>
    <message>
        <source>Reconnect</source>
        <translation>重新连接</translation>
    </message>
    <message>
        <source>Rename State</source>
        <translation>重命名状态</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Set Trigger</source>
        <translation>设置触发条件</translation>
    </message>
    <message>
        <source>event [condition]</source>
        <translation>事件 [条件]</translation>
    </message>
    <message>
        <source>Set Condition</source>
        <translation>设置条件</translation>
    </message>
    <message>
        <source>condition</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>Edit Comment</source>
        <translation>编辑注释</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Move into Group</source>
        <translation>移入状态组</translation>
    </message>
    <message>
        <source>Resize Comment</source>
        <translation>调整注释大小</translation>
    </message>
    <message>
        <source>Arrange</source>
        <translation>自动排列</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>对齐</translation>
    </message>
    <message>
        <source>Distribute</source>
        <translation>均匀分布</translation>
    </message>
    <message>
        <source>Set Colour</source>
        <translation>设置颜色</translation>
    </message>
    <message>
        <source>Set Entry</source>
        <translation>设置入口</translation>
    </message>
    <message>
        <source>Seal</source>
        <translation>封闭</translation>
    </message>
    <message>
        <source>Unseal</source>
        <translation>解除封闭</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>组合</translation>
    </message>
    <message>
        <source>Ungroup</source>
        <translation>解散状态组</translation>
    </message>
    <message>
        <source>Take out of Group</source>
        <translation>移出状态组</translation>
    </message>
    <message>
        <source>Collapse</source>
        <translation>折叠</translation>
    </message>
    <message>
        <source>Expand</source>
        <translation>展开</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>The clipboard holds no states: %1</source>
        <translation>剪贴板中没有状态：%1</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Arranging the graph</source>
        <translation>正在排列状态机</translation>
    </message>
    <message>
        <source>Replace the Inherited Transition</source>
        <translation>替换继承的跳转</translation>
    </message>
    <message>
        <source>%1 is a state of %2. Rename, ungroup, delete or move it to another layer there.</source>
        <translation>%1 是 %2 的状态。请在那里重命名、解组、删除它，或把它移到其他状态层。</translation>
    </message>
    <message>
        <source>%1 is a layer of %2. Rename, reorder or delete it there.</source>
        <translation>%1 是 %2 的状态层。请在那里重命名、排序或删除它。</translation>
    </message>
    <message>
        <source>Add Layer</source>
        <translation>添加状态层</translation>
    </message>
    <message>
        <source>Rename Layer</source>
        <translation>重命名状态层</translation>
    </message>
    <message>
        <source>Reorder Layers</source>
        <translation>调整状态层顺序</translation>
    </message>
    <message>
        <source>Delete Layer</source>
        <translation>删除状态层</translation>
    </message>
    <message>
        <source>The layer %1 was deleted with its states. Undo brings it back.</source>
        <translation>状态层 %1 及其状态已删除。撤销可以恢复。</translation>
    </message>
    <message>
        <source>Move to Layer</source>
        <translation>移到状态层</translation>
    </message>
    <message>
        <source>A transition cannot join two layers. Transitions deleted: %1.</source>
        <translation>跳转不能连接两个状态层。已删除的跳转：%1。</translation>
    </message>
    <message>
        <source>Set Blocked Layers</source>
        <translation>设置阻止的状态层</translation>
    </message>
    <message>
        <source>Set Interrupted Layers</source>
        <translation>设置打断的状态层</translation>
    </message>
    <message>
        <source>The group&apos;s own actions were deleted with it. Undo brings them back.</source>
        <translation>状态组自身的操作已随之删除。撤销即可找回。</translation>
    </message>
    <message>
        <source>Every character has the layer “main”, and it is evaluated first.</source>
        <translation>每个角色都有状态层“main”，它最先决策。</translation>
    </message>
</context>
<context>
    <name>waza::editor::graph::GraphView</name>
    <message>
        <source>State graph</source>
        <translation>状态机</translation>
    </message>
    <message>
        <source>Create a character in the browser to see its states here.</source>
        <translation>在资源面板中新建角色，它的状态就会显示在这里。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>Arranging was cancelled. It starts again after an edit.</source>
        <translation>排列已取消，下次编辑后会重新开始。</translation>
    </message>
    <message>
        <source>Arranging…</source>
        <translation>正在排列…</translation>
    </message>
    <message>
        <source>These states are generated from the timeline&apos;s State keyframes.</source>
        <translation>这些状态由时间轴上的状态关键帧生成。</translation>
    </message>
    <message>
        <source>Double-click to add a state. Drag from the edge of a state to make a transition.</source>
        <translation>双击添加状态。从状态的边缘拖出即可创建跳转。</translation>
    </message>
</context>
<context>
    <name>waza::editor::graph::LayerTabs</name>
    <message>
        <source>Layers</source>
        <translation>状态层</translation>
    </message>
    <message>
        <source>Now in %1</source>
        <translation>现在位于 %1</translation>
    </message>
    <message>
        <source>Blocked by %1</source>
        <translation>被 %1 阻止</translation>
    </message>
    <message>
        <source>Layer %1, evaluation order: %2</source>
        <translation>状态层 %1 第 %2 个决策</translation>
    </message>
</context>
<context>
    <name>waza::editor::graph::LayoutJob</name>
    <message>
        <source>Arranging the graph</source>
        <translation>正在排列状态机</translation>
    </message>
</context>
<context>
    <name>waza::editor::graph::OrderList</name>
    <message>
        <source>Order of transitions</source>
        <translation>跳转顺序</translation>
    </message>
    <message>
        <source>#</source>
        <translation>#</translation>
    </message>
    <message>
        <source>To</source>
        <translation>跳转到</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translation>触发条件</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>优先级</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>%1 to</source>
        <translation>从 %1 到</translation>
    </message>
    <message>
        <source>↳ %1</source>
        <translation>↳ %1</translation>
    </message>
    <message>
        <source>Inherited from %1. Moving it moves it there too.</source>
        <translation>继承自 %1。在这里移动也会改变那里的顺序。</translation>
    </message>
    <message>
        <source>Reorder Transitions</source>
        <translation>调整跳转顺序</translation>
    </message>
    <message>
        <source>Select a state to see the order in which its transitions are tried.</source>
        <translation>选择一个状态，查看它各条跳转的判断顺序。</translation>
    </message>
</context>
<context>
    <name>waza::editor::lab::ComboSearcher</name>
    <message>
        <source>Searching for combos</source>
        <translation>正在搜索连招</translation>
    </message>
</context>
<context>
    <name>waza::editor::lab::ComboText</name>
    <message>
        <source>Infinite: it repeats every %1 frames</source>
        <translation>无限连：每 %1 帧循环一次</translation>
    </message>
    <message>
        <source>1 hit</source>
        <translation>1 段</translation>
    </message>
    <message>
        <source>%1 hits</source>
        <translation>%1 段</translation>
    </message>
    <message>
        <source>1 frame</source>
        <translation>1 帧</translation>
    </message>
    <message>
        <source>%1 frames</source>
        <translation>%1 帧</translation>
    </message>
    <message>
        <source>corner</source>
        <translation>版边</translation>
    </message>
    <message>
        <source>mid-screen</source>
        <translation>版中</translation>
    </message>
    <message>
        <source>costs %1 %2</source>
        <translation>消耗 %1 %2</translation>
    </message>
    <message>
        <source>New infinite: %1</source>
        <translation>出现新的无限连：%1</translation>
    </message>
    <message>
        <source>The infinite is gone: %1</source>
        <translation>无限连已消除：%1</translation>
    </message>
    <message>
        <source>Best combo %1 → %2</source>
        <translation>最高连招伤害 %1 → %2</translation>
    </message>
    <message>
        <source>The best combo is still %1</source>
        <translation>最高连招伤害仍为 %1</translation>
    </message>
    <message>
        <source>The infinite is still there</source>
        <translation>无限连依然存在</translation>
    </message>
    <message>
        <source>Kills from full health on hit %1</source>
        <translation>第 %1 击可从满血击杀</translation>
    </message>
    <message>
        <source>also from mid-screen, by a longer route</source>
        <translation>也可从版中经更长的路线接入</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>至少 %1</translation>
    </message>
    <message>
        <source>hardest press: the cancel into %1, with %2 of leeway, buffer included</source>
        <translation>最难的一下：取消接 %1，输入容错 %2（含预输入）</translation>
    </message>
    <message>
        <source>hardest press: the link into %1, with %2 of leeway, buffer included</source>
        <translation>最难的一下：目押接 %1，输入容错 %2（含预输入）</translation>
    </message>
    <message>
        <source>The search ran out of its budget after %1 frames, so it may have missed combos and infinites.</source>
        <translation>搜索在模拟 %1 帧后用尽了预算，可能漏掉了连招和无限连。</translation>
    </message>
    <message>
        <source>The search tried every position and frame.</source>
        <translation>搜索尝试了每个位置和每一帧。</translation>
    </message>
    <message>
        <source>The search tried positions every %1 px and inputs every %2 frames.</source>
        <translation>搜索每隔 %1 像素尝试一个位置，每 %2 帧尝试一次输入。</translation>
    </message>
    <message>
        <source>No infinite found.</source>
        <translation>没有发现无限连。</translation>
    </message>
    <message>
        <source>With %1 times the usual budget, it found more.</source>
        <translation>用 %1 倍的预算搜索，有新的发现。</translation>
    </message>
    <message>
        <source>With %1 times the usual budget, it found nothing new.</source>
        <translation>用 %1 倍的预算搜索，没有新的发现。</translation>
    </message>
</context>
<context>
    <name>waza::editor::lab::CombosPage</name>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>%1 (auto)</source>
        <translation>%1（自动）</translation>
    </message>
    <message>
        <source>Combos</source>
        <translation>连招</translation>
    </message>
    <message>
        <source>Save as Test</source>
        <translation>保存为测试</translation>
    </message>
    <message>
        <source>After each edit</source>
        <translation>每次编辑后</translation>
    </message>
    <message>
        <source>Search for Combos</source>
        <translation>搜索连招</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Search Deeper</source>
        <translation>深入搜索</translation>
    </message>
    <message>
        <source>Search again with four times the budget</source>
        <translation>用四倍的预算重新搜索</translation>
    </message>
    <message>
        <source>Stop Searching</source>
        <translation>停止搜索</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Search After Each Edit</source>
        <translation>每次编辑后搜索</translation>
    </message>
    <message>
        <source>Search in the background after each edit, and list infinites in Problems</source>
        <translation>每次编辑后在后台搜索，并把无限连列入问题面板</translation>
    </message>
    <message>
        <source>Attacker</source>
        <translation>攻击方</translation>
    </message>
    <message>
        <source>Automatic: the character that plays the open skill</source>
        <translation>自动：使用当前技能的角色</translation>
    </message>
    <message>
        <source>Victim</source>
        <translation>受击方</translation>
    </message>
    <message>
        <source>Automatic: the attacker&apos;s opponent in the scenario</source>
        <translation>自动：攻击方在该场景中的对手</translation>
    </message>
    <message>
        <source>Arena</source>
        <translation>场地</translation>
    </message>
    <message>
        <source>The scenario whose floor and walls the search uses</source>
        <translation>搜索使用这个场景的地面和墙壁</translation>
    </message>
    <message>
        <source>No input of this attacker lands a hit on this victim.</source>
        <translation>攻击方的任何输入都打不中受击方。</translation>
    </message>
    <message>
        <source>The search tries a player&apos;s inputs on the real runtime, and lists the best combos and any infinite. Click one to watch it.</source>
        <translation>搜索会在真实的运行时上尝试玩家的输入，列出最好的连招和无限连。单击即可观看。</translation>
    </message>
    <message>
        <source>The project has errors. The search waits until they are fixed.</source>
        <translation>项目有错误，修正后才能搜索。</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>Not searched yet.</source>
        <translation>尚未搜索。</translation>
    </message>
    <message>
        <source>Searching… These are from before the last edit.</source>
        <translation>正在搜索…以上是上次编辑前的结果。</translation>
    </message>
    <message>
        <source>These are from before the last edit.</source>
        <translation>以上是上次编辑前的结果。</translation>
    </message>
    <message>
        <source>Searching… These are the best so far.</source>
        <translation>正在搜索…以上是目前最好的结果。</translation>
    </message>
    <message>
        <source>Stopped. There may be better combos.</source>
        <translation>已停止，可能还有更好的连招。</translation>
    </message>
    <message>
        <source>Check for Infinites</source>
        <translation>检查无限连</translation>
    </message>
    <message>
        <source>The edit changed the fight, so the preview has left the replay.</source>
        <translation>这次编辑改变了战斗，预览已退出回放。</translation>
    </message>
</context>
<context>
    <name>waza::editor::lab::LabPage</name>
    <message>
        <source>The project has errors. Fix those in Problems first.</source>
        <translation>项目有错误，请先在问题面板中修正。</translation>
    </message>
    <message>
        <source>This was found before an edit, and no longer fits the project.</source>
        <translation>这是编辑之前找到的结果，已不适用于当前项目。</translation>
    </message>
    <message>
        <source>Checking the new scenario</source>
        <translation>正在检查新场景</translation>
    </message>
    <message>
        <source>Saved as the scenario %1.</source>
        <translation>已保存为场景 %1。</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>查看</translation>
    </message>
</context>
<context>
    <name>waza::editor::lab::PlaytestPage</name>
    <message>
        <source>Never entered: %1</source>
        <translation>从未进入：%1</translation>
    </message>
    <message>
        <source>Never taken: %1</source>
        <translation>从未跳转：%1</translation>
    </message>
    <message>
        <source>Never landed: %1</source>
        <translation>从未命中：%1</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>发现的问题</translation>
    </message>
    <message>
        <source>Save as Scenario</source>
        <translation>保存为场景</translation>
    </message>
    <message>
        <source>Run the Playtester</source>
        <translation>运行自动试玩</translation>
    </message>
    <message>
        <source>Stop the Playtester</source>
        <translation>停止自动试玩</translation>
    </message>
    <message>
        <source>Mark in the graph</source>
        <translation>在状态机中标出</translation>
    </message>
    <message>
        <source>Playtesting</source>
        <translation>正在自动试玩</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>自动试玩</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Hatch the states and transitions that were never reached</source>
        <translation>用斜线标出从未到达的状态和跳转</translation>
    </message>
    <message>
        <source>tick %1</source>
        <translation>逻辑帧 %1</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>还有 %1 项。</translation>
    </message>
    <message>
        <source>It found nothing wrong, and reached every state, transition and hit.</source>
        <translation>没有发现问题，所有状态、跳转和攻击都已覆盖。</translation>
    </message>
    <message>
        <source>The playtester plays many fights. It looks for soft-locks, runtime problems and ways out of the arena, and lists what it never reached.</source>
        <translation>自动试玩会进行大量对局，寻找卡死的状态、运行时问题和离开场地的方法，并列出从未到达的内容。</translation>
    </message>
    <message>
        <source>Playtesting…</source>
        <translation>正在自动试玩…</translation>
    </message>
    <message>
        <source>These are from before the last edit.</source>
        <translation>以上是上次编辑前的结果。</translation>
    </message>
    <message>
        <source>Fights played: %1. Findings: %2. Never reached: %3.</source>
        <translation>已进行 %1 场对局，发现 %2 个问题，%3 项从未到达。</translation>
    </message>
</context>
<context>
    <name>waza::editor::preview::PreviewView</name>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>No skill to show. Add one in the browser.</source>
        <translation>没有可显示的技能。请在资源面板中添加。</translation>
    </message>
    <message>
        <source>No scenario to play. Add one in the browser.</source>
        <translation>没有可试玩的场景。请在资源面板中添加。</translation>
    </message>
    <message>
        <source>The project has errors. Fix those in Problems to see it play.</source>
        <translation>项目有错误。修正“问题”面板中的错误后才能播放。</translation>
    </message>
    <message>
        <source>Stale: the project has errors. This is its last good run.</source>
        <translation>已过期：项目有错误，这是最近一次正常的对局。</translation>
    </message>
    <message>
        <source>%1  %2 / %3</source>
        <translation>%1  %2 / %3</translation>
    </message>
    <message>
        <source>Tick %1</source>
        <translation>逻辑帧 %1</translation>
    </message>
    <message>
        <source>Drag to draw. Esc cancels.</source>
        <translation>拖动绘制，Esc 取消。</translation>
    </message>
    <message>
        <source>Press a key to play</source>
        <translation>按任意游戏键开始试玩</translation>
    </message>
    <message>
        <source>Click here, then press a key to play</source>
        <translation>单击这里，再按游戏键试玩</translation>
    </message>
    <message>
        <source>Cancelled. Press Play to try again.</source>
        <translation>已取消。按“播放”重试。</translation>
    </message>
    <message>
        <source>Getting ready…</source>
        <translation>正在准备…</translation>
    </message>
    <message>
        <source>Stale: the update was cancelled. Play or seek to try again.</source>
        <translation>已过期：更新已取消。播放或移动播放头即可重试。</translation>
    </message>
    <message>
        <source>No sprite on this frame</source>
        <translation>这一帧没有精灵</translation>
    </message>
    <message>
        <source>No OpenGL: showing skeletons and shapes only</source>
        <translation>没有 OpenGL：只显示骨架和判定框</translation>
    </message>
    <message>
        <source>Click a bone, or drag to draw. Esc cancels.</source>
        <translation>单击骨骼，或拖动以绘制。按 Esc 取消。</translation>
    </message>
    <message>
        <source>Replay of %1 · %2</source>
        <translation>%1 的回放 · %2</translation>
    </message>
    <message>
        <source>Press a key to leave the replay and play</source>
        <translation>按键即可退出回放并试玩</translation>
    </message>
    <message>
        <source>Click here, then press a key to leave the replay and play</source>
        <translation>点击此处，再按键即可退出回放并试玩</translation>
    </message>
</context>
</TS>

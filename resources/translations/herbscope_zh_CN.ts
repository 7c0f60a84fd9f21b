<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="zh_CN">
  <context>
    <name>QFileDialog</name>
    <message>
      <source>&amp;Look in:</source>
      <translation>位置(&amp;L)：</translation>
    </message>
    <message>
      <source>Files of &amp;type:</source>
      <translation>文件类型(&amp;T)：</translation>
    </message>
  </context>
  <context>
    <name>QAbstractFileIconProvider</name>
    <message>
      <source>Folder</source>
      <translation>文件夹</translation>
    </message>
  </context>
  <context>
    <name>HerbScope</name>
    <message>
      <source>1 vial</source>
      <translation>1 个药瓶</translation>
    </message>
    <message>
      <source>31 herbs, calibration error</source>
      <translation>31 种药材，校准误差</translation>
    </message>
    <message>
      <source>31 herbs, cross-validated top-1</source>
      <translation>31 种药材，交叉验证首选正确率</translation>
    </message>
    <message>
      <source>31 herbs, rightly identified</source>
      <translation>31 种药材，正确识别</translation>
    </message>
    <message>
      <source>31 herbs, top-1</source>
      <translation>31 种药材，首选正确率</translation>
    </message>
    <message>
      <source>31 herbs, top-5</source>
      <translation>31 种药材，前五正确率</translation>
    </message>
    <message>
      <source>31 herbs, worst confusions</source>
      <translation>31 种药材，最常见的混淆</translation>
    </message>
    <message>
      <source>31 herbs, wrongly identified</source>
      <translation>31 种药材，错误识别</translation>
    </message>
    <message>
      <source>40 to 80 herbs with one reference, untaught piles wrongly identified</source>
      <translation>40 至 80 味药各 1 张参考照片，未录入药堆被错误识别</translation>
    </message>
    <message>
      <source>A batch holds at most {limit} weighings.</source>
      <translation>一个批次最多记录 {limit} 份称量。</translation>
    </message>
    <message>
      <source>A controlled drug takes two signatures: the dispenser must sign too.</source>
      <translation>含管制药品，须双人签字：调配人也要签字。</translation>
    </message>
    <message>
      <source>A defect is recorded.</source>
      <translation>已记录质量问题。</translation>
    </message>
    <message>
      <source>A delivery list may hold at most {limit} batches.</source>
      <translation>一张送货单最多 {limit} 个批次。</translation>
    </message>
    <message>
      <source>A dose is a number of grams above 0.</source>
      <translation>剂量须为大于 0 的克数。</translation>
    </message>
    <message>
      <source>A folder of labelled photos</source>
      <translation>已标注照片的文件夹</translation>
    </message>
    <message>
      <source>A fruit-and-leaf model needs the name of a variety set, and no other model takes one.</source>
      <translation>果叶融合模型需要指定品种组，其他模型则不需要。</translation>
    </message>
    <message>
      <source>A library holds at most {limit} references. Nothing was added.</source>
      <translation>药库最多保存 {limit} 张参考照片。本次未添加任何照片。</translation>
    </message>
    <message>
      <source>A note has at most {limit} characters.</source>
      <translation>备注最多 {limit} 个字符。</translation>
    </message>
    <message>
      <source>A password has 1 to {limit} characters, not only spaces.</source>
      <translation>密码应为 1 至 {limit} 个字符，且不能全是空格。</translation>
    </message>
    <message>
      <source>A password is needed. Type it at a terminal, or set {variable}.</source>
      <translation>需要密码。请在终端中输入，或设置 {variable}。</translation>
    </message>
    <message>
      <source>A photo that showed another herb was set aside.</source>
      <translation>有一张显示其他药材的照片未计入。</translation>
    </message>
    <message>
      <source>A product holds at most {limit} weighed vials.</source>
      <translation>每个产品最多保存 {limit} 个已称量的药瓶。</translation>
    </message>
    <message>
      <source>A product's name has 1 to {limit} characters.</source>
      <translation>产品名称应为 1 至 {limit} 个字符。</translation>
    </message>
    <message>
      <source>A quarter turn, taught piles identified</source>
      <translation>旋转 90°，已录入药堆被识别</translation>
    </message>
    <message>
      <source>A quarter turn, top-1</source>
      <translation>旋转 90°，首选正确率</translation>
    </message>
    <message>
      <source>A quarter turn, untaught piles wrongly identified</source>
      <translation>旋转 90°，未录入药堆被错误识别</translation>
    </message>
    <message>
      <source>A rule names at most {limit} herbs.</source>
      <translation>一条规则最多列 {limit} 味药。</translation>
    </message>
    <message>
      <source>A rule needs a name of 1 to {limit} characters.</source>
      <translation>规则的药名须为 1 至 {limit} 个字符。</translation>
    </message>
    <message>
      <source>A second person, other than {name}, signs here.</source>
      <translation>请由 {name} 以外的第二人在此签名。</translation>
    </message>
    <message>
      <source>A set holds at most {limit} references. Nothing was added.</source>
      <translation>一个品种组最多有 {limit} 张参考照片。未添加任何内容。</translation>
    </message>
    <message>
      <source>A spreadsheet has rounded the batch number to “{value}”. Store it as text.</source>
      <translation>表格软件已把批号舍入为“{value}”。请将批号存为文本。</translation>
    </message>
    <message>
      <source>A stored record is damaged. Verify the records to find it.</source>
      <translation>有一条记录已损坏。请校验记录以找到它。</translation>
    </message>
    <message>
      <source>A warning above this many grams in one dose. Forms with no limit of their own count too.</source>
      <translation>每剂用量超过此克数时给出警示。未单独设限的炮制品一并计入。</translation>
    </message>
    <message>
      <source>A warning that this name means the processed drug, not the raw poison.</source>
      <translation>警示此药名应付炮制品，不得付有毒的生品。</translation>
    </message>
    <message>
      <source>A warning that two people must sign.</source>
      <translation>给出警示，并须双人签名。</translation>
    </message>
    <message>
      <source>A warning when this herb, or a form of it, is prescribed with any of the others.</source>
      <translation>此药或其炮制品与任一相关药材同方时给出警示。</translation>
    </message>
    <message>
      <source>Accept  (F8)</source>
      <translation>通过（F8）</translation>
    </message>
    <message>
      <source>Accept the batch</source>
      <translation>验收通过</translation>
    </message>
    <message>
      <source>Accepted</source>
      <translation>已通过</translation>
    </message>
    <message>
      <source>Accepted quantity</source>
      <translation>验收合格数量</translation>
    </message>
    <message>
      <source>Accepting takes a reason.</source>
      <translation>如要通过，须填写原因。</translation>
    </message>
    <message>
      <source>Accuracy</source>
      <translation>准确率</translation>
    </message>
    <message>
      <source>Activate</source>
      <translation>启用</translation>
    </message>
    <message>
      <source>Activate {model}</source>
      <translation>启用 {model}</translation>
    </message>
    <message>
      <source>Activate…</source>
      <translation>启用…</translation>
    </message>
    <message>
      <source>Active</source>
      <translation>在用</translation>
    </message>
    <message>
      <source>Active for</source>
      <translation>已用于</translation>
    </message>
    <message>
      <source>Adapt to this rig</source>
      <translation>适配本机拍摄条件</translation>
    </message>
    <message>
      <source>Adapting takes {least} or more corrected or confirmed photos of vials. There are {count}.</source>
      <translation>适配至少需要 {least} 张已更正或已确认的药瓶照片，现有 {count} 张。</translation>
    </message>
    <message>
      <source>Adapt…</source>
      <translation>适配…</translation>
    </message>
    <message>
      <source>Add</source>
      <translation>添加</translation>
    </message>
    <message>
      <source>Add a photo, or check by eye.</source>
      <translation>请补拍或目视核对。</translation>
    </message>
    <message>
      <source>Add a rule</source>
      <translation>添加规则</translation>
    </message>
    <message>
      <source>Add an operator</source>
      <translation>添加操作员</translation>
    </message>
    <message>
      <source>Add photos…</source>
      <translation>添加照片…</translation>
    </message>
    <message>
      <source>Added</source>
      <translation>已添加</translation>
    </message>
    <message>
      <source>Added as administrator</source>
      <translation>添加为管理员</translation>
    </message>
    <message>
      <source>Added as operator</source>
      <translation>添加为操作员</translation>
    </message>
    <message>
      <source>Adds what you confirmed or corrected to the library.</source>
      <translation>把你确认或更正过的药材加入药库。</translation>
    </message>
    <message>
      <source>Add…</source>
      <translation>添加…</translation>
    </message>
    <message>
      <source>Administrator</source>
      <translation>管理员</translation>
    </message>
    <message>
      <source>Administrator → operator</source>
      <translation>管理员 → 操作员</translation>
    </message>
    <message>
      <source>Adulterated</source>
      <translation>掺杂</translation>
    </message>
    <message>
      <source>Advice, not a warning. Say in the note how to tell the herbs apart.</source>
      <translation>仅作提示，不是警示。可在备注中写明鉴别要点。</translation>
    </message>
    <message>
      <source>After a retake: this photo stays in the record and no longer counts. (Del)</source>
      <translation>重拍之后使用：这张照片仍留在记录中，但不再计入。(Del)</translation>
    </message>
    <message>
      <source>Alias</source>
      <translation>别名</translation>
    </message>
    <message>
      <source>All batches</source>
      <translation>批次列表</translation>
    </message>
    <message>
      <source>All files</source>
      <translation>所有文件</translation>
    </message>
    <message>
      <source>All herbs</source>
      <translation>所有药材</translation>
    </message>
    <message>
      <source>All identified</source>
      <translation>全部已识别</translation>
    </message>
    <message>
      <source>All kinds</source>
      <translation>全部类型</translation>
    </message>
    <message>
      <source>All records, photos, the library, the accounts and the settings are replaced by those of the backup. What is here now is kept, and can be restored in turn.</source>
      <translation>全部记录、照片、药库、账户和设置都将换成备份中的内容。现有数据会另行保留，以后也可以恢复。</translation>
    </message>
    <message>
      <source>Also remove the rules that the file lacks ({count})</source>
      <translation>同时移除文件中没有的规则（{count} 条）</translation>
    </message>
    <message>
      <source>Amber vials, empty or not</source>
      <translation>棕色瓶是否为空，判断正确</translation>
    </message>
    <message>
      <source>Ambiguous name</source>
      <translation>不明确药名</translation>
    </message>
    <message>
      <source>An administrator with a password may change the rules, the accounts and the library.</source>
      <translation>设了密码的管理员可以更改规则、账户和药库。</translation>
    </message>
    <message>
      <source>An earlier row has a different rule for {name}.</source>
      <translation>前面已有一行对{name}作了不同的规定。</translation>
    </message>
    <message>
      <source>An operator's name has 1 to {limit} characters.</source>
      <translation>操作员姓名应为 1 至 {limit} 个字符。</translation>
    </message>
    <message>
      <source>And {count} more, which this command lists: herbscope records verify</source>
      <translation>另有 {count} 个，可用此命令列出：herbscope records verify</translation>
    </message>
    <message>
      <source>Another backup is being written to {name}.</source>
      <translation>另一个备份正在写入 {name}。</translation>
    </message>
    <message>
      <source>Another herb was seen in package {packages}.</source>
      <translation>第 {packages} 件中发现了其他药材。</translation>
    </message>
    <message>
      <source>Another model is being trained. Wait for it, or cancel it on the Models page.</source>
      <translation>正在训练另一个模型。请等它结束，或在模型页取消。</translation>
    </message>
    <message>
      <source>Any day</source>
      <translation>全部日期</translation>
    </message>
    <message>
      <source>Any kind</source>
      <translation>全部类型</translation>
    </message>
    <message>
      <source>Any name signs and anyone may change anything. To end that, give an administrator a password.</source>
      <translation>目前任何姓名都可以签名，任何人都可以更改任何设置。为一位管理员设置密码即可加以限制。</translation>
    </message>
    <message>
      <source>Any result</source>
      <translation>全部结果</translation>
    </message>
    <message>
      <source>Approval number</source>
      <translation>批准文号</translation>
    </message>
    <message>
      <source>Arrived on</source>
      <translation>到货日期</translation>
    </message>
    <message>
      <source>As long as the paper</source>
      <translation>按论文的轮数</translation>
    </message>
    <message>
      <source>As the system</source>
      <translation>跟随系统</translation>
    </message>
    <message>
      <source>As written</source>
      <translation>处方原文</translation>
    </message>
    <message>
      <source>Ask</source>
      <translation>待确认</translation>
    </message>
    <message>
      <source>Ask an administrator with a password to set the password of {name}.</source>
      <translation>请由设了密码的管理员为 {name} 设置密码。</translation>
    </message>
    <message>
      <source>Audit trail</source>
      <translation>审计追踪</translation>
    </message>
    <message>
      <source>Back up and restore</source>
      <translation>备份与恢复</translation>
    </message>
    <message>
      <source>Back up now</source>
      <translation>立即备份</translation>
    </message>
    <message>
      <source>Back up to a file…</source>
      <translation>备份到文件…</translation>
    </message>
    <message>
      <source>Backed up</source>
      <translation>已备份</translation>
    </message>
    <message>
      <source>Backing up…</source>
      <translation>正在备份…</translation>
    </message>
    <message>
      <source>Backup</source>
      <translation>备份</translation>
    </message>
    <message>
      <source>Batch</source>
      <translation>批次</translation>
    </message>
    <message>
      <source>Batch acceptance</source>
      <translation>到货验收</translation>
    </message>
    <message>
      <source>Batch details</source>
      <translation>批次信息</translation>
    </message>
    <message>
      <source>Batch number</source>
      <translation>批号</translation>
    </message>
    <message>
      <source>Batches</source>
      <translation>验收</translation>
    </message>
    <message>
      <source>Batches added: {new}. Already on record: {known}.</source>
      <translation>新增 {new} 个批次，{known} 个已有记录。</translation>
    </message>
    <message>
      <source>Blemished jujubes flagged</source>
      <translation>瑕疵枣被标记</translation>
    </message>
    <message>
      <source>Blurred. Turn the lens, or move the camera.</source>
      <translation>画面模糊，请调焦或移动摄像头。</translation>
    </message>
    <message>
      <source>Both points must lie in the photo, which is {width} × {height} pixels.</source>
      <translation>两个点都须在照片内（{width} × {height} 像素）。</translation>
    </message>
    <message>
      <source>Bottom masked</source>
      <translation>已标出瓶底</translation>
    </message>
    <message>
      <source>Box {number}</source>
      <translation>{number} 号框</translation>
    </message>
    <message>
      <source>Boxes and names herbs</source>
      <translation>框选并识别药材</translation>
    </message>
    <message>
      <source>Built in</source>
      <translation>内置模型</translation>
    </message>
    <message>
      <source>By eye</source>
      <translation>目视</translation>
    </message>
    <message>
      <source>CANCELLED: not valid</source>
      <translation>已取消：本记录无效</translation>
    </message>
    <message>
      <source>CPU (the GPU failed)</source>
      <translation>CPU（GPU 出错）</translation>
    </message>
    <message>
      <source>Calibrate {product}</source>
      <translation>校准 {product}</translation>
    </message>
    <message>
      <source>Calibrates the chosen product with this vial's weighed mass.</source>
      <translation>用这个药瓶的实称装量校准所选产品。</translation>
    </message>
    <message>
      <source>Calibration</source>
      <translation>校准</translation>
    </message>
    <message>
      <source>Calibration error</source>
      <translation>校准误差</translation>
    </message>
    <message>
      <source>Camera</source>
      <translation>摄像头</translation>
    </message>
    <message>
      <source>Camera unplugged</source>
      <translation>摄像头已断开</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>取消</translation>
    </message>
    <message>
      <source>Cancel the record</source>
      <translation>作废记录</translation>
    </message>
    <message>
      <source>Cancelled</source>
      <translation>已取消</translation>
    </message>
    <message>
      <source>Cannot read</source>
      <translation>无法读取</translation>
    </message>
    <message>
      <source>Cannot tell</source>
      <translation>无法判断</translation>
    </message>
    <message>
      <source>Capture</source>
      <translation>拍摄</translation>
    </message>
    <message>
      <source>Capture  (Space)</source>
      <translation>拍摄（空格）</translation>
    </message>
    <message>
      <source>Capture is off.</source>
      <translation>暂时不能拍摄。</translation>
    </message>
    <message>
      <source>Capture or open a photo, and it will be logged here.</source>
      <translation>拍摄或打开照片后，记录会显示在这里。</translation>
    </message>
    <message>
      <source>Chain head from a report (optional)</source>
      <translation>报告上的记录链头（选填）</translation>
    </message>
    <message>
      <source>Chain head: {head}</source>
      <translation>记录链头：{head}</translation>
    </message>
    <message>
      <source>Change</source>
      <translation>更改</translation>
    </message>
    <message>
      <source>Change page</source>
      <translation>切换页面</translation>
    </message>
    <message>
      <source>Changed</source>
      <translation>有变化</translation>
    </message>
    <message>
      <source>Changed by</source>
      <translation>更改人</translation>
    </message>
    <message>
      <source>Changes to the accounts</source>
      <translation>账户更改记录</translation>
    </message>
    <message>
      <source>Changes to the rules</source>
      <translation>规则变更记录</translation>
    </message>
    <message>
      <source>Changing the herb sets the photos aside.</source>
      <translation>更改品名后，已拍的照片不再计入。</translation>
    </message>
    <message>
      <source>Check</source>
      <translation>检查</translation>
    </message>
    <message>
      <source>Check by eye</source>
      <translation>请目视核对</translation>
    </message>
    <message>
      <source>Check by eye whether this is {herb}.</source>
      <translation>请人工核对是否为{herb}。</translation>
    </message>
    <message>
      <source>Check package {packages} by eye.</source>
      <translation>请人工核对第 {packages} 件。</translation>
    </message>
    <message>
      <source>Check this one by eye.</source>
      <translation>请人工核对。</translation>
    </message>
    <message>
      <source>Checked against {herb}</source>
      <translation>按{herb}核对</translation>
    </message>
    <message>
      <source>Chinese name, pinyin or initials</source>
      <translation>中文名、拼音或首字母</translation>
    </message>
    <message>
      <source>Chinese name, pinyin, initials or Latin</source>
      <translation>中文名、拼音、拼音首字母或拉丁名</translation>
    </message>
    <message>
      <source>Choose a camera below, or add photos.</source>
      <translation>请在下方选择摄像头，或添加照片。</translation>
    </message>
    <message>
      <source>Choose a camera below, or drop, paste or open photos.</source>
      <translation>请在下方选择摄像头，或拖入、粘贴、打开照片。</translation>
    </message>
    <message>
      <source>Choose a folder…</source>
      <translation>选择文件夹…</translation>
    </message>
    <message>
      <source>Choose a pile and correct it</source>
      <translation>选择一堆并更正</translation>
    </message>
    <message>
      <source>Choose dates</source>
      <translation>指定日期</translation>
    </message>
    <message>
      <source>Choose one, or type a new name</source>
      <translation>选择产品，或输入新名称</translation>
    </message>
    <message>
      <source>Choose photos and a method, then start training.</source>
      <translation>请选择照片和方法，然后开始训练。</translation>
    </message>
    <message>
      <source>Choose the video again to replay it.</source>
      <translation>再次选择该视频即可重播。</translation>
    </message>
    <message>
      <source>Choose two points at least {limit} pixels apart.</source>
      <translation>两个点须至少相距 {limit} 像素。</translation>
    </message>
    <message>
      <source>Clean bottle mouths called empty</source>
      <translation>干净的瓶口被判为空</translation>
    </message>
    <message>
      <source>Clean piles, taken for a match</source>
      <translation>纯净药堆，判为符合</translation>
    </message>
    <message>
      <source>Clear the search</source>
      <translation>清除条件</translation>
    </message>
    <message>
      <source>Click two marks of a ruler level with the bottom, or across a bottom whose diameter you know.</source>
      <translation>点击与瓶底等高的直尺上的两个刻度，或已知直径的瓶底两端。</translation>
    </message>
    <message>
      <source>Click two points on the photo first.</source>
      <translation>请先在照片上点击两个点。</translation>
    </message>
    <message>
      <source>Clipboard</source>
      <translation>剪贴板</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>关闭</translation>
    </message>
    <message>
      <source>Combined name</source>
      <translation>并开药名</translation>
    </message>
    <message>
      <source>Compare</source>
      <translation>对比</translation>
    </message>
    <message>
      <source>Composed photos of 50 to 300 pieces with the exact count</source>
      <translation>50 至 300 片的合成照片计数准确</translation>
    </message>
    <message>
      <source>Confirm  (Enter)</source>
      <translation>确认（回车）</translation>
    </message>
    <message>
      <source>Confirm or correct record {id} first: only what a person says is taught.</source>
      <translation>请先确认或更正记录 {id}：只有经人认可的结果才能录入。</translation>
    </message>
    <message>
      <source>Confirm the result</source>
      <translation>确认结果</translation>
    </message>
    <message>
      <source>Confirmed</source>
      <translation>已确认</translation>
    </message>
    <message>
      <source>Controlled toxic drug</source>
      <translation>毒性药品</translation>
    </message>
    <message>
      <source>Copy from a folder…</source>
      <translation>从文件夹复制…</translation>
    </message>
    <message>
      <source>Correct  (F2)</source>
      <translation>更正（F2）</translation>
    </message>
    <message>
      <source>Corrected</source>
      <translation>已更正</translation>
    </message>
    <message>
      <source>Count again</source>
      <translation>重新计入</translation>
    </message>
    <message>
      <source>Countersign…</source>
      <translation>复核签名…</translation>
    </message>
    <message>
      <source>Counting pieces</source>
      <translation>计数</translation>
    </message>
    <message>
      <source>Counts</source>
      <translation>计入结果</translation>
    </message>
    <message>
      <source>Covered</source>
      <translation>覆盖率</translation>
    </message>
    <message>
      <source>Cut off</source>
      <translation>未拍全</translation>
    </message>
    <message>
      <source>Cut off, so not measured</source>
      <translation>未拍全，不予测量</translation>
    </message>
    <message>
      <source>Daily backup</source>
      <translation>每日备份</translation>
    </message>
    <message>
      <source>Daily check</source>
      <translation>每日点检</translation>
    </message>
    <message>
      <source>Daily check: changed</source>
      <translation>每日点检：有变化</translation>
    </message>
    <message>
      <source>Daily check: due</source>
      <translation>每日点检：未做</translation>
    </message>
    <message>
      <source>Daily check: passed</source>
      <translation>每日点检：已通过</translation>
    </message>
    <message>
      <source>Dark</source>
      <translation>深色</translation>
    </message>
    <message>
      <source>Data folder</source>
      <translation>数据文件夹</translation>
    </message>
    <message>
      <source>Days</source>
      <translation>日期</translation>
    </message>
    <message>
      <source>Defects</source>
      <translation>质量缺陷</translation>
    </message>
    <message>
      <source>Delete  (Del)</source>
      <translation>删除（Del）</translation>
    </message>
    <message>
      <source>Delete this product and its calibration? Its records stay.</source>
      <translation>删除这个产品及其校准？已有记录会保留。</translation>
    </message>
    <message>
      <source>Delete {model} and its reports for good? If it is active, it keeps working.</source>
      <translation>永久删除 {model} 及其报告？已启用的模型仍可继续工作。</translation>
    </message>
    <message>
      <source>Deleted</source>
      <translation>已删除</translation>
    </message>
    <message>
      <source>Delete…</source>
      <translation>删除…</translation>
    </message>
    <message>
      <source>Describes each pile</source>
      <translation>提取每堆药材的特征</translation>
    </message>
    <message>
      <source>Details</source>
      <translation>基本信息</translation>
    </message>
    <message>
      <source>Details…</source>
      <translation>批次信息…</translation>
    </message>
    <message>
      <source>Device: {name}</source>
      <translation>计算设备：{name}</translation>
    </message>
    <message>
      <source>Diameter</source>
      <translation>直径</translation>
    </message>
    <message>
      <source>Diameter within 2%</source>
      <translation>直径误差在 2% 以内</translation>
    </message>
    <message>
      <source>Diameter, mean error</source>
      <translation>直径平均误差</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>关闭</translation>
    </message>
    <message>
      <source>Dispense processed</source>
      <translation>应付炮制品</translation>
    </message>
    <message>
      <source>Disposal</source>
      <translation>处置措施</translation>
    </message>
    <message>
      <source>Distance between them (mm)</source>
      <translation>两点间距离（mm）</translation>
    </message>
    <message>
      <source>Dose</source>
      <translation>剂量</translation>
    </message>
    <message>
      <source>Dose limit</source>
      <translation>剂量上限</translation>
    </message>
    <message>
      <source>Doses</source>
      <translation>剂数</translation>
    </message>
    <message>
      <source>Doses: {count}</source>
      <translation>{count} 剂</translation>
    </message>
    <message>
      <source>Download</source>
      <translation>下载</translation>
    </message>
    <message>
      <source>Drag an outline, its edge or a handle. Drag across a missed vial to outline it.</source>
      <translation>拖动轮廓、轮廓边缘或控制点。沿直径拖过漏检的药瓶可添加轮廓。</translation>
    </message>
    <message>
      <source>Drag to draw a box, or drag a box or its edge. Shift draws inside a box.</source>
      <translation>拖动可画新框，也可拖动框或框边。按住 Shift 可在框内画框。</translation>
    </message>
    <message>
      <source>Drawer</source>
      <translation>药斗</translation>
    </message>
    <message>
      <source>Drawer refill</source>
      <translation>装斗</translation>
    </message>
    <message>
      <source>Due today</source>
      <translation>今日未点检</translation>
    </message>
    <message>
      <source>Dyed</source>
      <translation>染色</translation>
    </message>
    <message>
      <source>Earlier value</source>
      <translation>原值</translation>
    </message>
    <message>
      <source>Easily confused:</source>
      <translation>易混品种：</translation>
    </message>
    <message>
      <source>Edit a rule</source>
      <translation>编辑规则</translation>
    </message>
    <message>
      <source>Edit boxes and outlines</source>
      <translation>编辑框和轮廓</translation>
    </message>
    <message>
      <source>Edit…</source>
      <translation>编辑…</translation>
    </message>
    <message>
      <source>Empty</source>
      <translation>空瓶</translation>
    </message>
    <message>
      <source>Empty surfaces with a mask</source>
      <translation>出现掩膜的空台面</translation>
    </message>
    <message>
      <source>Enter a prescription first, then add photos of its tray.</source>
      <translation>请先输入处方，再添加药盘的照片。</translation>
    </message>
    <message>
      <source>Enter a prescription, or show its QR code.</source>
      <translation>请输入处方，或出示处方二维码。</translation>
    </message>
    <message>
      <source>Epoch {number}</source>
      <translation>第 {number} 轮</translation>
    </message>
    <message>
      <source>Epochs</source>
      <translation>轮数</translation>
    </message>
    <message>
      <source>Errors</source>
      <translation>错误数</translation>
    </message>
    <message>
      <source>Even shipped safety rules ({count})</source>
      <translation>包括内置安全规则（{count} 条）</translation>
    </message>
    <message>
      <source>Every line is seen, and nothing is extra.</source>
      <translation>各味均已见到，没有多余的药。</translation>
    </message>
    <message>
      <source>Every training pile, right trays that match</source>
      <translation>录入全部训练药堆，正确的药盘判为符合</translation>
    </message>
    <message>
      <source>Expected herb</source>
      <translation>应为药材</translation>
    </message>
    <message>
      <source>Expected herb (Ctrl+E)</source>
      <translation>应为药材（Ctrl+E）</translation>
    </message>
    <message>
      <source>Expected {herb}, but found another herb.</source>
      <translation>应为{herb}，但发现了其他药材。</translation>
    </message>
    <message>
      <source>Export a training set…</source>
      <translation>导出训练集…</translation>
    </message>
    <message>
      <source>Exported to {name}</source>
      <translation>已导出到 {name}</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>导出…</translation>
    </message>
    <message>
      <source>Extra on the tray</source>
      <translation>药盘上多出的药</translation>
    </message>
    <message>
      <source>Fail</source>
      <translation>不合格</translation>
    </message>
    <message>
      <source>Feared (十九畏)</source>
      <translation>十九畏</translation>
    </message>
    <message>
      <source>Fetching the public backbone, once: {share}</source>
      <translation>正在下载公开骨干网络（仅需一次）：{share}</translation>
    </message>
    <message>
      <source>Fetching the public weights</source>
      <translation>正在下载公开权重</translation>
    </message>
    <message>
      <source>File</source>
      <translation>文件</translation>
    </message>
    <message>
      <source>Find or name a herb (Ctrl+F)</source>
      <translation>查找或输入药名（Ctrl+F）</translation>
    </message>
    <message>
      <source>Findings</source>
      <translation>发现的问题</translation>
    </message>
    <message>
      <source>Findings: {count}</source>
      <translation>发现 {count} 个问题</translation>
    </message>
    <message>
      <source>Finds piles and pieces</source>
      <translation>查找药堆和单片</translation>
    </message>
    <message>
      <source>Finds records and photos that were changed or removed outside HerbScope.</source>
      <translation>查找在 HerbScope 之外被改动或删除的记录和照片。</translation>
    </message>
    <message>
      <source>First day</source>
      <translation>开始日期</translation>
    </message>
    <message>
      <source>Fit</source>
      <translation>适合窗口</translation>
    </message>
    <message>
      <source>Five references, right trays that match</source>
      <translation>五张参考照片，正确的药盘判为符合</translation>
    </message>
    <message>
      <source>Five references, taught piles identified</source>
      <translation>5 张参考照片，已录入药堆被识别</translation>
    </message>
    <message>
      <source>Five references, top-1</source>
      <translation>5 张参考照片，首选正确率</translation>
    </message>
    <message>
      <source>Five references, untaught piles wrongly identified</source>
      <translation>5 张参考照片，未录入药堆被错误识别</translation>
    </message>
    <message>
      <source>Footnote</source>
      <translation>脚注</translation>
    </message>
    <message>
      <source>Foreign matter</source>
      <translation>杂质</translation>
    </message>
    <message>
      <source>Foreign matter (%)</source>
      <translation>杂质（%）</translation>
    </message>
    <message>
      <source>Foreign matter (g)</source>
      <translation>杂质（g）</translation>
    </message>
    <message>
      <source>Foreign matter is {share}%, above the limit of {limit}%.</source>
      <translation>杂质为 {share}%，超过 {limit}% 的限度。</translation>
    </message>
    <message>
      <source>Foreign matter limit</source>
      <translation>杂质限度</translation>
    </message>
    <message>
      <source>Foreign matter limit (%)</source>
      <translation>杂质限度（%）</translation>
    </message>
    <message>
      <source>Fruit</source>
      <translation>果实</translation>
    </message>
    <message>
      <source>General</source>
      <translation>常规</translation>
    </message>
    <message>
      <source>Generated sample</source>
      <translation>生成的示例</translation>
    </message>
    <message>
      <source>Give a name.</source>
      <translation>请填写姓名。</translation>
    </message>
    <message>
      <source>Give a photo, with either --points and --mm, or --forget.</source>
      <translation>请给出照片，并加上 --points 和 --mm，或加上 --forget。</translation>
    </message>
    <message>
      <source>Give a reason for changing the rules.</source>
      <translation>请填写修改规则的原因。</translation>
    </message>
    <message>
      <source>Give a reason for this decision.</source>
      <translation>请填写作出此决定的原因。</translation>
    </message>
    <message>
      <source>Give a second administrator a password, in case one is forgotten.</source>
      <translation>建议再为一位管理员设置密码，以防遗忘。</translation>
    </message>
    <message>
      <source>Give both a target and a tolerance below 100%, or neither.</source>
      <translation>标示装量和允差（小于 100%）须同时填写，或都不填。</translation>
    </message>
    <message>
      <source>Give the dose of line {number} in grams.</source>
      <translation>请填写第 {number} 味的克数。</translation>
    </message>
    <message>
      <source>Give the password of {name}.</source>
      <translation>请输入 {name} 的密码。</translation>
    </message>
    <message>
      <source>Give the photo that is to be the standard.</source>
      <translation>请给出用作基准的照片。</translation>
    </message>
    <message>
      <source>Go ahead despite this?</source>
      <translation>仍要放行吗？</translation>
    </message>
    <message>
      <source>Go on with it</source>
      <translation>继续处理</translation>
    </message>
    <message>
      <source>Going ahead past a warning or an extra pile takes a reason.</source>
      <translation>有警示或多余的药堆时，放行须填写原因。</translation>
    </message>
    <message>
      <source>Grams</source>
      <translation>克数</translation>
    </message>
    <message>
      <source>Half the exposure, taught piles identified</source>
      <translation>曝光减半，已录入药堆被识别</translation>
    </message>
    <message>
      <source>Half the exposure, top-1</source>
      <translation>曝光减半，首选正确率</translation>
    </message>
    <message>
      <source>Half the exposure, untaught piles wrongly identified</source>
      <translation>曝光减半，未录入药堆被错误识别</translation>
    </message>
    <message>
      <source>Half the resolution, taught piles identified</source>
      <translation>分辨率减半，已录入药堆被识别</translation>
    </message>
    <message>
      <source>Half the resolution, top-1</source>
      <translation>分辨率减半，首选正确率</translation>
    </message>
    <message>
      <source>Half the resolution, untaught piles wrongly identified</source>
      <translation>分辨率减半，未录入药堆被错误识别</translation>
    </message>
    <message>
      <source>Half-and-half piles, both taught, taken for a match</source>
      <translation>对半混合，均已录入，判为符合</translation>
    </message>
    <message>
      <source>Half-and-half piles, one untaught, taken for a match</source>
      <translation>对半混合，一味未录入，判为符合</translation>
    </message>
    <message>
      <source>Has a password</source>
      <translation>已设密码</translation>
    </message>
    <message>
      <source>Head of the record chain: {head}</source>
      <translation>记录链头：{head}</translation>
    </message>
    <message>
      <source>Herb</source>
      <translation>药材</translation>
    </message>
    <message>
      <source>Herb identification</source>
      <translation>药材鉴别</translation>
    </message>
    <message>
      <source>Herb or name</source>
      <translation>药名或写法</translation>
    </message>
    <message>
      <source>Herb photos with a mask</source>
      <translation>药材照片出现掩膜</translation>
    </message>
    <message>
      <source>HerbScope is sure only of herbs that you have shown it. One herb takes five photos and a minute.</source>
      <translation>HerbScope 只对您录入过的药材有把握。每味药拍五张照片，约一分钟。</translation>
    </message>
    <message>
      <source>HerbScope supports a pharmacist's judgement and does not replace it.</source>
      <translation>HerbScope 仅辅助药师判断，不能代替药师判断。</translation>
    </message>
    <message>
      <source>HerbScope supports a pharmacist's judgement and does not replace it. A photo cannot establish smell, taste, moisture, residues, assay or the identity of a powder.</source>
      <translation>HerbScope 仅辅助药师判断，不能代替药师。照片无法确定气味、味道、水分、残留和含量，也无法鉴别粉末。</translation>
    </message>
    <message>
      <source>Herbs</source>
      <translation>药材</translation>
    </message>
    <message>
      <source>Hold  (F6)</source>
      <translation>暂缓（F6）</translation>
    </message>
    <message>
      <source>Hold the batch</source>
      <translation>暂缓验收</translation>
    </message>
    <message>
      <source>Identified</source>
      <translation>已识别</translation>
    </message>
    <message>
      <source>Identify</source>
      <translation>鉴别</translation>
    </message>
    <message>
      <source>Identify herbs</source>
      <translation>药材鉴别</translation>
    </message>
    <message>
      <source>If the outlines are often wrong on your rig, drag them into place (E) in about ten photos. The segmenter learns from most of them in a few minutes, and is tested on the rest.</source>
      <translation>如果轮廓经常不准，请在约十张照片中把它拖到正确位置（E）。分割模型用其中大部分学习几分钟，再用其余照片测试。</translation>
    </message>
    <message>
      <source>Import a delivery list…</source>
      <translation>导入送货单…</translation>
    </message>
    <message>
      <source>Import rules</source>
      <translation>导入规则</translation>
    </message>
    <message>
      <source>Import…</source>
      <translation>导入…</translation>
    </message>
    <message>
      <source>In a folder, the subfolders fruit and leaf say this themselves.</source>
      <translation>文件夹中名为“果实”“叶片”（或 fruit、leaf）的子文件夹以其名称为准。</translation>
    </message>
    <message>
      <source>Insect damage</source>
      <translation>虫蛀</translation>
    </message>
    <message>
      <source>Installed and checked. HerbScope works offline.</source>
      <translation>已安装并通过校验，HerbScope 可离线使用。</translation>
    </message>
    <message>
      <source>Intervals that hold the mass</source>
      <translation>区间包含真实装量</translation>
    </message>
    <message>
      <source>It cannot be told apart from {herbs}, so check it by eye.</source>
      <translation>无法与{herbs}区分，请人工核对。</translation>
    </message>
    <message>
      <source>It counts as much as the library does. Only what the library backs too is identified.</source>
      <translation>它与药库各占一半权重。只有药库也支持的名称才会标为“已识别”。</translation>
    </message>
    <message>
      <source>It draws the masks in place of the station's own model.</source>
      <translation>它将代替内置模型标出瓶底。</translation>
    </message>
    <message>
      <source>It is another camera.</source>
      <translation>摄像头已更换。</translation>
    </message>
    <message>
      <source>It needs a subfolder for each herb, or photos with named boxes.</source>
      <translation>每味药材一个子文件夹，或带名称标注框的照片。</translation>
    </message>
    <message>
      <source>It needs a subfolder for each variety, with fruit and leaf folders inside.</source>
      <translation>每个品种一个子文件夹，其中再分“果实”和“叶片”文件夹。</translation>
    </message>
    <message>
      <source>It needs photos with Labelme outlines or VOC masks.</source>
      <translation>需要带 Labelme 轮廓或 VOC 掩膜的照片。</translation>
    </message>
    <message>
      <source>It needs photos with VOC, COCO, YOLO or Labelme boxes.</source>
      <translation>需要带 VOC、COCO、YOLO 或 Labelme 标注框的照片。</translation>
    </message>
    <message>
      <source>It tries each part of HerbScope on generated samples, and leaves your records alone.</source>
      <translation>用生成的示例逐项检查 HerbScope，不会改动您的记录。</translation>
    </message>
    <message>
      <source>It was rejected before.</source>
      <translation>此前曾判为不通过。</translation>
    </message>
    <message>
      <source>Its own test</source>
      <translation>测试成绩</translation>
    </message>
    <message>
      <source>Job</source>
      <translation>用途</translation>
    </message>
    <message>
      <source>Kept in the history</source>
      <translation>将记入变更记录</translation>
    </message>
    <message>
      <source>Keyboard</source>
      <translation>快捷键</translation>
    </message>
    <message>
      <source>Keys (F1)</source>
      <translation>快捷键（F1）</translation>
    </message>
    <message>
      <source>Kind of record</source>
      <translation>记录类型</translation>
    </message>
    <message>
      <source>Kind of rule</source>
      <translation>规则类型</translation>
    </message>
    <message>
      <source>Knows taught herbs at a glance</source>
      <translation>快速识别已录入的药材</translation>
    </message>
    <message>
      <source>Last backup: {time}</source>
      <translation>上次备份：{time}</translation>
    </message>
    <message>
      <source>Last checked: {when}</source>
      <translation>上次点检：{when}</translation>
    </message>
    <message>
      <source>Last day</source>
      <translation>结束日期</translation>
    </message>
    <message>
      <source>Last {count} days</source>
      <translation>最近 {count} 天</translation>
    </message>
    <message>
      <source>Later</source>
      <translation>以后再说</translation>
    </message>
    <message>
      <source>Lay a ruler where the pieces lie, and click two of its marks. Set it again if the camera moves.</source>
      <translation>把尺子放在摆放饮片的位置，点击尺上的两个刻度。摄像头移动后须重新标定。</translation>
    </message>
    <message>
      <source>Lay the pieces apart to have them measured.</source>
      <translation>把饮片分开摆放才能测量尺寸。</translation>
    </message>
    <message>
      <source>Leaf</source>
      <translation>叶片</translation>
    </message>
    <message>
      <source>Leaf texture</source>
      <translation>叶片纹理</translation>
    </message>
    <message>
      <source>Leave empty if you have none</source>
      <translation>未设密码请留空</translation>
    </message>
    <message>
      <source>Leave this vial out</source>
      <translation>剔除这个药瓶</translation>
    </message>
    <message>
      <source>Library</source>
      <translation>药库</translation>
    </message>
    <message>
      <source>Library version {version}</source>
      <translation>药库版本 {version}</translation>
    </message>
    <message>
      <source>Licences</source>
      <translation>许可证</translation>
    </message>
    <message>
      <source>Light</source>
      <translation>浅色</translation>
    </message>
    <message>
      <source>Limit (%)</source>
      <translation>限度（%）</translation>
    </message>
    <message>
      <source>Limit (g)</source>
      <translation>限量（克）</translation>
    </message>
    <message>
      <source>Line {number}</source>
      <translation>第 {number} 味</translation>
    </message>
    <message>
      <source>Line {number} is not a known herb.</source>
      <translation>第 {number} 味不是已知的药名。</translation>
    </message>
    <message>
      <source>Line {number} may be {options}. Ask which.</source>
      <translation>第 {number} 味可能是 {options}，请向医师确认。</translation>
    </message>
    <message>
      <source>Lines</source>
      <translation>药味</translation>
    </message>
    <message>
      <source>Lines: {count}</source>
      <translation>共 {count} 味</translation>
    </message>
    <message>
      <source>List the keys of this page</source>
      <translation>列出本页的快捷键</translation>
    </message>
    <message>
      <source>Live</source>
      <translation>实时</translation>
    </message>
    <message>
      <source>Live source</source>
      <translation>实时画面来源</translation>
    </message>
    <message>
      <source>Loading the models…</source>
      <translation>正在加载模型…</translation>
    </message>
    <message>
      <source>Look-alike pair</source>
      <translation>易混淆品</translation>
    </message>
    <message>
      <source>Looks like {herb}, as expected.</source>
      <translation>外观与{herb}一致。</translation>
    </message>
    <message>
      <source>Made on</source>
      <translation>生产日期</translation>
    </message>
    <message>
      <source>Make administrator…</source>
      <translation>设为管理员…</translation>
    </message>
    <message>
      <source>Make operator…</source>
      <translation>设为操作员…</translation>
    </message>
    <message>
      <source>Make {name} an administrator</source>
      <translation>将 {name} 设为管理员</translation>
    </message>
    <message>
      <source>Make {name} an operator</source>
      <translation>将 {name} 设为操作员</translation>
    </message>
    <message>
      <source>Manufacturer</source>
      <translation>生产厂商</translation>
    </message>
    <message>
      <source>Mark this result as wrong</source>
      <translation>将此结果标为错误</translation>
    </message>
    <message>
      <source>Masks vial bottoms</source>
      <translation>标出药瓶瓶底</translation>
    </message>
    <message>
      <source>Match</source>
      <translation>符合</translation>
    </message>
    <message>
      <source>May be blemished</source>
      <translation>可能有瑕疵</translation>
    </message>
    <message>
      <source>May be mixed with something else</source>
      <translation>可能混有其他东西</translation>
    </message>
    <message>
      <source>Mean IoU on {count} of your photos that it did not learn from.</source>
      <translation>在 {count} 张未参与学习的照片上测得的平均 IoU。</translation>
    </message>
    <message>
      <source>Mean, rounded</source>
      <translation>平均值（修约后）</translation>
    </message>
    <message>
      <source>Mean, unrounded</source>
      <translation>平均值（未修约）</translation>
    </message>
    <message>
      <source>Measures what a vial holds</source>
      <translation>测量瓶内内容物</translation>
    </message>
    <message>
      <source>Method</source>
      <translation>方法</translation>
    </message>
    <message>
      <source>Mismatch</source>
      <translation>不符</translation>
    </message>
    <message>
      <source>Mismatches</source>
      <translation>不符</translation>
    </message>
    <message>
      <source>Mixed piles identified by it alone</source>
      <translation>混有他药的药堆被判为已识别：仅凭本模型</translation>
    </message>
    <message>
      <source>Mixed piles identified with it</source>
      <translation>混有他药的药堆被判为已识别：启用本模型时</translation>
    </message>
    <message>
      <source>Mixed piles identified without it</source>
      <translation>混有他药的药堆被判为已识别：不用本模型时</translation>
    </message>
    <message>
      <source>Model</source>
      <translation>模型</translation>
    </message>
    <message>
      <source>Model overruled</source>
      <translation>人工改判</translation>
    </message>
    <message>
      <source>Models</source>
      <translation>模型</translation>
    </message>
    <message>
      <source>Mould</source>
      <translation>霉烂</translation>
    </message>
    <message>
      <source>Moved</source>
      <translation>已移动</translation>
    </message>
    <message>
      <source>Name of the set</source>
      <translation>品种组名称</translation>
    </message>
    <message>
      <source>Name of the variety</source>
      <translation>品种名称</translation>
    </message>
    <message>
      <source>Name, pinyin or initials</source>
      <translation>名称、拼音或首字母</translation>
    </message>
    <message>
      <source>Named mAP50</source>
      <translation>带药名的 mAP50</translation>
    </message>
    <message>
      <source>Names herbs</source>
      <translation>识别药材</translation>
    </message>
    <message>
      <source>Names herbs from public photos</source>
      <translation>依据公开照片给出药名</translation>
    </message>
    <message>
      <source>Naming herbs needs {url}, which could not be fetched ({cause}). Connect to the internet once, or bring that file in a folder and choose it on the Models page or with: herbscope models fetch --from</source>
      <translation>鉴别药材需要 {url}，但下载失败（{cause}）。请联网一次；或把该文件放入文件夹，在“模型”页选择它，也可运行：herbscope models fetch --from</translation>
    </message>
    <message>
      <source>Narcotic</source>
      <translation>麻醉药品</translation>
    </message>
    <message>
      <source>Nearest: {herbs}</source>
      <translation>最接近：{herbs}</translation>
    </message>
    <message>
      <source>Needs more photos</source>
      <translation>照片不足</translation>
    </message>
    <message>
      <source>Net mass (mg)</source>
      <translation>净装量（mg）</translation>
    </message>
    <message>
      <source>New</source>
      <translation>新建</translation>
    </message>
    <message>
      <source>New batch</source>
      <translation>新建批次</translation>
    </message>
    <message>
      <source>New password</source>
      <translation>新密码</translation>
    </message>
    <message>
      <source>New password again</source>
      <translation>再次输入新密码</translation>
    </message>
    <message>
      <source>New sample</source>
      <translation>新样品</translation>
    </message>
    <message>
      <source>New value</source>
      <translation>新值</translation>
    </message>
    <message>
      <source>Next</source>
      <translation>下一步</translation>
    </message>
    <message>
      <source>Next tab</source>
      <translation>下一个标签页</translation>
    </message>
    <message>
      <source>No backup was found there.</source>
      <translation>该处未找到备份。</translation>
    </message>
    <message>
      <source>No batch</source>
      <translation>不关联批次</translation>
    </message>
    <message>
      <source>No batch has been decided yet.</source>
      <translation>还没有已完成的批次。</translation>
    </message>
    <message>
      <source>No batch is waiting. Begin one, import a delivery list, or refill a drawer.</source>
      <translation>没有待验收的批次。可以新建批次、导入送货单或装斗。</translation>
    </message>
    <message>
      <source>No batch was accepted or rejected on these days.</source>
      <translation>这段时间没有已作结论的批次。</translation>
    </message>
    <message>
      <source>No browser opened. The report is {name}</source>
      <translation>未能打开浏览器。报告位于 {name}</translation>
    </message>
    <message>
      <source>No camera</source>
      <translation>不使用摄像头</translation>
    </message>
    <message>
      <source>No changes yet. Begin with the dose limits that your pharmacy uses.</source>
      <translation>尚无变更。可先添加本药房采用的剂量上限。</translation>
    </message>
    <message>
      <source>No contents are seen in this vial, so it cannot calibrate.</source>
      <translation>这个药瓶中看不到内容物，不能用于校准。</translation>
    </message>
    <message>
      <source>No daily backup was made: the records are damaged, or are not those that {name} holds. Verify them, then restore the backup or choose another folder.</source>
      <translation>未进行每日备份：记录已损坏，或与 {name} 中的不是同一套。请先校验记录，再恢复备份或另选文件夹。</translation>
    </message>
    <message>
      <source>No folder has been chosen for the daily backup.</source>
      <translation>尚未选择每日备份文件夹。</translation>
    </message>
    <message>
      <source>No fruit or leaf found</source>
      <translation>未发现果实或叶片</translation>
    </message>
    <message>
      <source>No herb found</source>
      <translation>未发现药材</translation>
    </message>
    <message>
      <source>No herb was found in the prescription.</source>
      <translation>处方中未找到药名。</translation>
    </message>
    <message>
      <source>No mismatch on these days.</source>
      <translation>这段时间没有“不符”的记录。</translation>
    </message>
    <message>
      <source>No new picture is arriving. Check the cable and the lens cover.</source>
      <translation>没有收到新画面，请检查连接线和镜头盖。</translation>
    </message>
    <message>
      <source>No other administrator has a password. If this one is removed, anyone may change anything.</source>
      <translation>其他管理员都没有密码。移除此密码后，任何人都可以更改任何设置。</translation>
    </message>
    <message>
      <source>No password</source>
      <translation>未设密码</translation>
    </message>
    <message>
      <source>No picture</source>
      <translation>没有画面</translation>
    </message>
    <message>
      <source>No product</source>
      <translation>未选产品</translation>
    </message>
    <message>
      <source>No record has been confirmed or corrected yet, so there is nothing to export.</source>
      <translation>还没有确认或更正过的记录，没有可导出的内容。</translation>
    </message>
    <message>
      <source>No records on these days. Choose other days above.</source>
      <translation>这段时间没有记录。请在上方选择其他日期。</translation>
    </message>
    <message>
      <source>No records yet</source>
      <translation>暂无记录</translation>
    </message>
    <message>
      <source>No row has headings for both the herb (品名) and the batch number (批号).</source>
      <translation>没有找到同时含有“品名”和“批号”的表头行。</translation>
    </message>
    <message>
      <source>No rule is found. Change the search, or add one.</source>
      <translation>没有找到规则。请更改搜索条件，或添加一条。</translation>
    </message>
    <message>
      <source>No sample can be seen. Put it on the plain surface, with room around it, and check the lamp.</source>
      <translation>未看到样品。请把它放在纯色台面上，四周留出空白，并检查灯光。</translation>
    </message>
    <message>
      <source>No scale fits this photo, so it has no sizes.</source>
      <translation>没有适用于这张照片的比例尺，未测尺寸。</translation>
    </message>
    <message>
      <source>No set</source>
      <translation>尚无品种组</translation>
    </message>
    <message>
      <source>No standard yet</source>
      <translation>尚无基准</translation>
    </message>
    <message>
      <source>No trained model is active there, so there is nothing to roll back.</source>
      <translation>该处没有启用自训模型，无需回退。</translation>
    </message>
    <message>
      <source>No variety comes taught. Put ten or more photos of each into a folder of its own, such as 骏枣/fruit and 骏枣/leaf, then choose Teach.</source>
      <translation>本软件不预置任何品种。请把每个品种的十张以上照片放入各自的文件夹，如“骏枣/果实”和“骏枣/叶片”，然后点击“录入”。</translation>
    </message>
    <message>
      <source>No vial can pass until one above the upper limit has been weighed.</source>
      <translation>校准中还没有超过上限的药瓶，因此不能判为合格。</translation>
    </message>
    <message>
      <source>No vial found</source>
      <translation>未发现药瓶</translation>
    </message>
    <message>
      <source>No vial has been weighed yet.</source>
      <translation>还没有已称量的药瓶。</translation>
    </message>
    <message>
      <source>Nobody decided on a record on these days.</source>
      <translation>这段时间没有已作人工结论的记录。</translation>
    </message>
    <message>
      <source>Nobody is listed yet. Add yourself as an administrator first.</source>
      <translation>名单还是空的。请先把自己添加为管理员。</translation>
    </message>
    <message>
      <source>Not a herb</source>
      <translation>不是药材</translation>
    </message>
    <message>
      <source>Not backed up</source>
      <translation>未备份</translation>
    </message>
    <message>
      <source>Not calibrated: weigh {count} or more vials, from too light to too heavy.</source>
      <translation>尚未校准：请称量至少 {count} 个药瓶，从偏轻到偏重都要有。</translation>
    </message>
    <message>
      <source>Not every part works. Install HerbScope again; your records stay.</source>
      <translation>有项目未通过。请重新安装 HerbScope，记录会保留。</translation>
    </message>
    <message>
      <source>Not in the catalogue</source>
      <translation>不在名录中</translation>
    </message>
    <message>
      <source>Not installed. Naming herbs needs this 88 MB file, once.</source>
      <translation>尚未安装。鉴别药材需要这个 88 MB 的文件，仅需安装一次。</translation>
    </message>
    <message>
      <source>Not restored</source>
      <translation>未恢复</translation>
    </message>
    <message>
      <source>Not reviewed</source>
      <translation>未复核</translation>
    </message>
    <message>
      <source>Not saved</source>
      <translation>未保存</translation>
    </message>
    <message>
      <source>Not seen</source>
      <translation>未见到</translation>
    </message>
    <message>
      <source>Not taught</source>
      <translation>未录入</translation>
    </message>
    <message>
      <source>Not taught, so the model can only suggest them: {names}</source>
      <translation>以下名称尚未录入，模型只能给出“疑似”：{names}</translation>
    </message>
    <message>
      <source>Not verified</source>
      <translation>未完成校验</translation>
    </message>
    <message>
      <source>Not weighed</source>
      <translation>未称量</translation>
    </message>
    <message>
      <source>Note</source>
      <translation>备注</translation>
    </message>
    <message>
      <source>Note (optional)</source>
      <translation>备注（可不填）</translation>
    </message>
    <message>
      <source>Nothing found</source>
      <translation>没有符合的记录</translation>
    </message>
    <message>
      <source>Nothing has been taught yet, so there is nothing to export.</source>
      <translation>还没有录入任何药材，没有可导出的内容。</translation>
    </message>
    <message>
      <source>Nothing taught yet</source>
      <translation>尚未录入药材</translation>
    </message>
    <message>
      <source>Nothing was added.</source>
      <translation>未添加任何照片。</translation>
    </message>
    <message>
      <source>Of the batches accepted or rejected</source>
      <translation>占已作结论的批次</translation>
    </message>
    <message>
      <source>Of the records that a person decided on</source>
      <translation>占已作人工结论的记录</translation>
    </message>
    <message>
      <source>Of those, not trained on</source>
      <translation>其中未参与训练的</translation>
    </message>
    <message>
      <source>Off. Choose a folder on another disk, and what is new is copied every day.</source>
      <translation>未开启。请选择另一块磁盘上的文件夹，每天会自动复制新增的内容。</translation>
    </message>
    <message>
      <source>On hold</source>
      <translation>暂缓</translation>
    </message>
    <message>
      <source>On the tray</source>
      <translation>药盘上</translation>
    </message>
    <message>
      <source>On {count} examples that this model has not seen. If they were taught, the station has seen them.</source>
      <translation>基于此模型未见过的 {count} 个样本。若这些照片已录入药库，则工作站已见过它们。</translation>
    </message>
    <message>
      <source>Once an administrator has a password, only listed operators sign, and only such administrators change the rules, the accounts or the library, or restore a backup. Keep this password safe.</source>
      <translation>管理员设了密码后，只有名单中的操作员才能签名，也只有设了密码的管理员才能更改规则、账户、药库或恢复备份。请妥善保管此密码。</translation>
    </message>
    <message>
      <source>One photo stands for more than one package.</source>
      <translation>同一张照片被用于多个包件。</translation>
    </message>
    <message>
      <source>One reference, taught piles identified</source>
      <translation>1 张参考照片，已录入药堆被识别</translation>
    </message>
    <message>
      <source>One reference, untaught piles wrongly identified</source>
      <translation>1 张参考照片，未录入药堆被错误识别</translation>
    </message>
    <message>
      <source>Only a dose limit has grams. Give {name} a rule of that kind.</source>
      <translation>只有剂量上限才填克数。请为{name}另加一条剂量上限。</translation>
    </message>
    <message>
      <source>Only a suggestion. Check it by eye.</source>
      <translation>仅供参考，请人工核对。</translation>
    </message>
    <message>
      <source>Only an administrator with a password may change the library. {name} is signed in.</source>
      <translation>只有设了密码的管理员才能更改药库。当前登录的是 {name}。</translation>
    </message>
    <message>
      <source>Only an administrator with a password may do this. {name} is signed in.</source>
      <translation>只有设了密码的管理员才能执行此操作。当前登录的是 {name}。</translation>
    </message>
    <message>
      <source>Only listed operators sign. Only an administrator with a password changes the rules, the accounts or the library, or restores a backup.</source>
      <translation>只有名单中的操作员才能签名。只有设了密码的管理员才能更改规则、账户、药库或恢复备份。</translation>
    </message>
    <message>
      <source>Only unrecognised text can be struck out, and one line must stay.</source>
      <translation>只能划掉无法识别的文字，且至少保留一味。</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>打开</translation>
    </message>
    <message>
      <source>Open a folder</source>
      <translation>打开文件夹</translation>
    </message>
    <message>
      <source>Open a photo of a ruler, or choose a camera first.</source>
      <translation>请打开一张尺子的照片，或先选择摄像头。</translation>
    </message>
    <message>
      <source>Open a prescription</source>
      <translation>打开处方</translation>
    </message>
    <message>
      <source>Open or paste photos</source>
      <translation>打开或粘贴照片</translation>
    </message>
    <message>
      <source>Open the data folder</source>
      <translation>打开数据文件夹</translation>
    </message>
    <message>
      <source>Operator</source>
      <translation>操作员</translation>
    </message>
    <message>
      <source>Operator → administrator</source>
      <translation>操作员 → 管理员</translation>
    </message>
    <message>
      <source>Operator: {name}</source>
      <translation>操作员：{name}</translation>
    </message>
    <message>
      <source>Operators</source>
      <translation>操作员</translation>
    </message>
    <message>
      <source>Opposed (十八反)</source>
      <translation>十八反</translation>
    </message>
    <message>
      <source>Optional</source>
      <translation>选填</translation>
    </message>
    <message>
      <source>Or: {herbs}</source>
      <translation>其他可能：{herbs}</translation>
    </message>
    <message>
      <source>Other herbs</source>
      <translation>相关药材</translation>
    </message>
    <message>
      <source>Other things identified as a herb</source>
      <translation>非药材被判为“已识别”</translation>
    </message>
    <message>
      <source>Outer diameter (mm)</source>
      <translation>外径（mm）</translation>
    </message>
    <message>
      <source>Over the limit</source>
      <translation>超出限度</translation>
    </message>
    <message>
      <source>Overlap: {before} → {after}</source>
      <translation>重合度：{before} → {after}</translation>
    </message>
    <message>
      <source>Overview</source>
      <translation>统计</translation>
    </message>
    <message>
      <source>Package</source>
      <translation>包件</translation>
    </message>
    <message>
      <source>Package {number}</source>
      <translation>第 {number} 件</translation>
    </message>
    <message>
      <source>Package {number} has a photo, so there cannot be fewer packages.</source>
      <translation>第 {number} 件已有照片，件数不能比它少。</translation>
    </message>
    <message>
      <source>Packages</source>
      <translation>件数</translation>
    </message>
    <message>
      <source>Packages photographed</source>
      <translation>已拍摄件数</translation>
    </message>
    <message>
      <source>Packages seen</source>
      <translation>已查件数</translation>
    </message>
    <message>
      <source>Packages still to photograph: {count}.</source>
      <translation>还有 {count} 件未拍照。</translation>
    </message>
    <message>
      <source>Packages to open</source>
      <translation>应抽件数</translation>
    </message>
    <message>
      <source>Packages: {count}</source>
      <translation>{count} 件</translation>
    </message>
    <message>
      <source>Pass</source>
      <translation>合格</translation>
    </message>
    <message>
      <source>Passed, of those in tolerance</source>
      <translation>限度内的药瓶判为合格</translation>
    </message>
    <message>
      <source>Passed, of those out of it</source>
      <translation>限度外的药瓶判为合格</translation>
    </message>
    <message>
      <source>Password</source>
      <translation>密码</translation>
    </message>
    <message>
      <source>Password changed</source>
      <translation>已更改密码</translation>
    </message>
    <message>
      <source>Password of {name}</source>
      <translation>{name} 的密码</translation>
    </message>
    <message>
      <source>Password removed</source>
      <translation>已移除密码</translation>
    </message>
    <message>
      <source>Password set</source>
      <translation>已设置密码</translation>
    </message>
    <message>
      <source>Password…</source>
      <translation>密码…</translation>
    </message>
    <message>
      <source>Photo</source>
      <translation>照片</translation>
    </message>
    <message>
      <source>Photo formats and QR codes</source>
      <translation>照片格式和二维码</translation>
    </message>
    <message>
      <source>Photo quality</source>
      <translation>照片质量</translation>
    </message>
    <message>
      <source>Photo record {id} came after the sign-off, and is not part of it.</source>
      <translation>照片记录 {id} 在签字之后才完成，不计入本次复核。</translation>
    </message>
    <message>
      <source>Photo {number}</source>
      <translation>照片 {number}</translation>
    </message>
    <message>
      <source>Photo {photo} shows no pile.</source>
      <translation>照片 {photo} 中没有药堆。</translation>
    </message>
    <message>
      <source>Photo {photo}, pile {pile} ticks off no line. Check it by eye.</source>
      <translation>照片 {photo} 的第 {pile} 堆对不上任何一味，请目视核对。</translation>
    </message>
    <message>
      <source>Photo {photo}, pile {pile}: {herb} is not on the prescription.</source>
      <translation>照片 {photo} 的第 {pile} 堆：处方中没有{herb}。</translation>
    </message>
    <message>
      <source>Photos</source>
      <translation>照片</translation>
    </message>
    <message>
      <source>Photos disagree</source>
      <translation>照片差异大</translation>
    </message>
    <message>
      <source>Photos marked ⚠ may show another herb. Check their label.</source>
      <translation>标有 ⚠ 的照片可能是另一味药，请核对药名。</translation>
    </message>
    <message>
      <source>Photos not saved: {count}. {cause}</source>
      <translation>有 {count} 张照片未保存。{cause}</translation>
    </message>
    <message>
      <source>Photos of fruit</source>
      <translation>果实照片</translation>
    </message>
    <message>
      <source>Photos of leaves</source>
      <translation>叶片照片</translation>
    </message>
    <message>
      <source>Photos or entries not saved yet: {count}. Close and lose them?</source>
      <translation>还有 {count} 张照片或录入内容未保存。关闭并放弃吗？</translation>
    </message>
    <message>
      <source>Photos or entries not saved yet: {count}. Save them, then restore.</source>
      <translation>还有 {count} 张照片或条目未保存。请先保存，再恢复。</translation>
    </message>
    <message>
      <source>Picture frozen</source>
      <translation>画面卡住</translation>
    </message>
    <message>
      <source>Picture: {quality}</source>
      <translation>画质：{quality}</translation>
    </message>
    <message>
      <source>Piece photos with the exact count</source>
      <translation>片数完全正确的照片</translation>
    </message>
    <message>
      <source>Pieces, AP50</source>
      <translation>单片，AP50</translation>
    </message>
    <message>
      <source>Piles</source>
      <translation>按堆</translation>
    </message>
    <message>
      <source>Piles on trays, AP50</source>
      <translation>托盘药堆，AP50</translation>
    </message>
    <message>
      <source>Piles with a quarter of another herb, both taught, taken for a match</source>
      <translation>混入四分之一，均已录入，判为符合</translation>
    </message>
    <message>
      <source>Piles with a quarter of another herb, one untaught, taken for a match</source>
      <translation>混入四分之一，一味未录入，判为符合</translation>
    </message>
    <message>
      <source>Place of origin</source>
      <translation>产地</translation>
    </message>
    <message>
      <source>Plug a camera in, and choose it above.</source>
      <translation>请接上摄像头，并在上方选择。</translation>
    </message>
    <message>
      <source>Plug in {camera}, or choose another.</source>
      <translation>请插上 {camera}，或选择其他摄像头。</translation>
    </message>
    <message>
      <source>Point it straight down at plain white paper, in even light. Phone photos work without a camera.</source>
      <translation>让摄像头垂直对准白纸，光线要均匀。没有摄像头也可以用手机照片。</translation>
    </message>
    <message>
      <source>Precious drug</source>
      <translation>贵细药</translation>
    </message>
    <message>
      <source>Precious drug: open every package</source>
      <translation>贵细药：逐件开包</translation>
    </message>
    <message>
      <source>Prescription</source>
      <translation>处方</translation>
    </message>
    <message>
      <source>Prescription number</source>
      <translation>处方号</translation>
    </message>
    <message>
      <source>Prescription recheck</source>
      <translation>处方复核</translation>
    </message>
    <message>
      <source>Preview. Press Space to log it.</source>
      <translation>仅为预览，按空格键拍摄并记录。</translation>
    </message>
    <message>
      <source>Previous and next photo</source>
      <translation>上一张、下一张照片</translation>
    </message>
    <message>
      <source>Printed {time} by HerbScope {version}</source>
      <translation>HerbScope {version} 生成于 {time}</translation>
    </message>
    <message>
      <source>Processed forms</source>
      <translation>炮制品</translation>
    </message>
    <message>
      <source>Product</source>
      <translation>产品</translation>
    </message>
    <message>
      <source>Products</source>
      <translation>产品</translation>
    </message>
    <message>
      <source>Products…</source>
      <translation>产品…</translation>
    </message>
    <message>
      <source>Public backbone</source>
      <translation>公开骨干网络</translation>
    </message>
    <message>
      <source>Put a herb under the camera.</source>
      <translation>请在摄像头下放一味药材。</translation>
    </message>
    <message>
      <source>Put each herb in a pile of its own, on a plain surface.</source>
      <translation>请把每种药材单独成堆，放在素色台面上。</translation>
    </message>
    <message>
      <source>Put it back as it was, or teach again and set a new standard.</source>
      <translation>请恢复原状，或重新录入并设定新基准。</translation>
    </message>
    <message>
      <source>Put one pile under the camera and press Space. Do that five times, with other pieces.</source>
      <translation>在摄像头下放一堆药材，按空格键。换用不同的饮片，共拍五次。</translation>
    </message>
    <message>
      <source>Put the fruit or the leaf on a plain surface.</source>
      <translation>请把果实或叶片放在素色台面上。</translation>
    </message>
    <message>
      <source>Quantity</source>
      <translation>到货数量</translation>
    </message>
    <message>
      <source>Quit</source>
      <translation>退出程序</translation>
    </message>
    <message>
      <source>Reading photos</source>
      <translation>正在读取照片</translation>
    </message>
    <message>
      <source>Ready</source>
      <translation>就绪</translation>
    </message>
    <message>
      <source>Ready to sign</source>
      <translation>可以签字</translation>
    </message>
    <message>
      <source>Real empty surfaces with a box</source>
      <translation>真实空台面出现检测框</translation>
    </message>
    <message>
      <source>Real round glass, mean IoU</source>
      <translation>真实圆形玻璃，平均 IoU</translation>
    </message>
    <message>
      <source>Reason</source>
      <translation>原因</translation>
    </message>
    <message>
      <source>Reason for the decision</source>
      <translation>结论理由</translation>
    </message>
    <message>
      <source>Reason: {reason}</source>
      <translation>原因：{reason}</translation>
    </message>
    <message>
      <source>Recently decided</source>
      <translation>最近完成</translation>
    </message>
    <message>
      <source>Recheck</source>
      <translation>处方</translation>
    </message>
    <message>
      <source>Record</source>
      <translation>记录</translation>
    </message>
    <message>
      <source>Record begun</source>
      <translation>建立记录</translation>
    </message>
    <message>
      <source>Record number</source>
      <translation>记录号</translation>
    </message>
    <message>
      <source>Record {id}</source>
      <translation>记录 {id}</translation>
    </message>
    <message>
      <source>Record {id} has changed meanwhile. Look at it again before you sign.</source>
      <translation>记录 {id} 刚刚有改动。请重新查看后再签名。</translation>
    </message>
    <message>
      <source>Record {id} has just been changed elsewhere. Begin a new recheck.</source>
      <translation>记录 {id} 刚在别处被修改。请重新复核。</translation>
    </message>
    <message>
      <source>Record {id} has no box {number}.</source>
      <translation>记录 {id} 没有 {number} 号框。</translation>
    </message>
    <message>
      <source>Record {id} has no vial {number}.</source>
      <translation>记录 {id} 中没有 {number} 号药瓶。</translation>
    </message>
    <message>
      <source>Record {id} is decided. Changing it takes a reason.</source>
      <translation>记录 {id} 已有结论，修改须填写原因。</translation>
    </message>
    <message>
      <source>Record {id} is not a batch.</source>
      <translation>记录 {id} 不是验收记录。</translation>
    </message>
    <message>
      <source>Record {id} is not a photo of this prescription.</source>
      <translation>记录 {id} 不是这张处方的照片。</translation>
    </message>
    <message>
      <source>Record {id} is not a photo of vials.</source>
      <translation>记录 {id} 不是药瓶照片。</translation>
    </message>
    <message>
      <source>Record {id} is not a photo.</source>
      <translation>记录 {id} 不是照片。</translation>
    </message>
    <message>
      <source>Record {id} is not a prescription.</source>
      <translation>记录 {id} 不是处方。</translation>
    </message>
    <message>
      <source>Record {id} is not decided yet.</source>
      <translation>记录 {id} 还没有结论。</translation>
    </message>
    <message>
      <source>Record {id} shows {count} vials. Calibrate with one, or name it with --vial.</source>
      <translation>记录 {id} 中有 {count} 个药瓶。请只拍一个，或用 --vial 指定。</translation>
    </message>
    <message>
      <source>Record {id} was changed (row {row} of {table}).</source>
      <translation>记录 {id} 已被改动（{table} 第 {row} 行）。</translation>
    </message>
    <message>
      <source>Record {photo} is not a photo of record {id}.</source>
      <translation>记录 {photo} 不是记录 {id} 的照片。</translation>
    </message>
    <message>
      <source>Records</source>
      <translation>记录</translation>
    </message>
    <message>
      <source>Records begun</source>
      <translation>新建的记录数</translation>
    </message>
    <message>
      <source>Records of its photos</source>
      <translation>照片的记录号</translation>
    </message>
    <message>
      <source>Records where the model found another herb</source>
      <translation>模型发现其他药材的记录数</translation>
    </message>
    <message>
      <source>Records, PDF and backup</source>
      <translation>记录、PDF 和备份</translation>
    </message>
    <message>
      <source>Records, photos, library and settings. A restore keeps what it replaces.</source>
      <translation>包含记录、照片、药库和设置。恢复时会保留被替换的数据。</translation>
    </message>
    <message>
      <source>Rectified from a tilt of {angle}°</source>
      <translation>已校正 {angle}° 的倾斜</translation>
    </message>
    <message>
      <source>References: {count}</source>
      <translation>参考照片 {count} 张</translation>
    </message>
    <message>
      <source>Refresh</source>
      <translation>刷新</translation>
    </message>
    <message>
      <source>Reinstate {name}</source>
      <translation>重新启用 {name}</translation>
    </message>
    <message>
      <source>Reinstated</source>
      <translation>已重新启用</translation>
    </message>
    <message>
      <source>Reinstate…</source>
      <translation>重新启用…</translation>
    </message>
    <message>
      <source>Reject  (F9)</source>
      <translation>不通过（F9）</translation>
    </message>
    <message>
      <source>Reject the batch</source>
      <translation>不予通过</translation>
    </message>
    <message>
      <source>Rejected</source>
      <translation>不通过</translation>
    </message>
    <message>
      <source>Rejections by supplier</source>
      <translation>各供货单位拒收情况</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>移除</translation>
    </message>
    <message>
      <source>Remove a rule</source>
      <translation>移除规则</translation>
    </message>
    <message>
      <source>Remove herb</source>
      <translation>移除药材</translation>
    </message>
    <message>
      <source>Remove photo</source>
      <translation>移除照片</translation>
    </message>
    <message>
      <source>Remove the limit</source>
      <translation>删除此限度</translation>
    </message>
    <message>
      <source>Remove the password</source>
      <translation>移除密码</translation>
    </message>
    <message>
      <source>Remove…</source>
      <translation>移除…</translation>
    </message>
    <message>
      <source>Rename {herb}</source>
      <translation>重命名{herb}</translation>
    </message>
    <message>
      <source>Rename…</source>
      <translation>重命名…</translation>
    </message>
    <message>
      <source>Rendered contents, mean error</source>
      <translation>渲染内容物的平均误差</translation>
    </message>
    <message>
      <source>Rendered empty trays with a box</source>
      <translation>渲染的空托盘出现检测框</translation>
    </message>
    <message>
      <source>Rendered empty vials called filled</source>
      <translation>渲染的空瓶被判为有内容物</translation>
    </message>
    <message>
      <source>Rendered filled vials called empty</source>
      <translation>渲染的非空瓶被判为空瓶</translation>
    </message>
    <message>
      <source>Rendered rigs that calibrate</source>
      <translation>校准成功的渲染场景</translation>
    </message>
    <message>
      <source>Rendered vials given a mass</source>
      <translation>给出装量的渲染药瓶</translation>
    </message>
    <message>
      <source>Rendered vials, mean IoU</source>
      <translation>渲染的药瓶，平均 IoU</translation>
    </message>
    <message>
      <source>Reopen</source>
      <translation>重新验收</translation>
    </message>
    <message>
      <source>Reopen…</source>
      <translation>重新验收…</translation>
    </message>
    <message>
      <source>Report</source>
      <translation>报告</translation>
    </message>
    <message>
      <source>Report…</source>
      <translation>报告…</translation>
    </message>
    <message>
      <source>Restore</source>
      <translation>恢复</translation>
    </message>
    <message>
      <source>Restore a backup</source>
      <translation>恢复备份</translation>
    </message>
    <message>
      <source>Restore a file…</source>
      <translation>从文件恢复…</translation>
    </message>
    <message>
      <source>Restore a folder…</source>
      <translation>从文件夹恢复…</translation>
    </message>
    <message>
      <source>Restored</source>
      <translation>已恢复</translation>
    </message>
    <message>
      <source>Restoring…</source>
      <translation>正在恢复…</translation>
    </message>
    <message>
      <source>Result</source>
      <translation>结果</translation>
    </message>
    <message>
      <source>Results and findings appear here.</source>
      <translation>结果和发现的问题会显示在这里。</translation>
    </message>
    <message>
      <source>Retire {name}</source>
      <translation>停用 {name}</translation>
    </message>
    <message>
      <source>Retired</source>
      <translation>已停用</translation>
    </message>
    <message>
      <source>Retire…</source>
      <translation>停用…</translation>
    </message>
    <message>
      <source>Reviewed by</source>
      <translation>复核人</translation>
    </message>
    <message>
      <source>Rightly identified</source>
      <translation>识别正确</translation>
    </message>
    <message>
      <source>Role</source>
      <translation>角色</translation>
    </message>
    <message>
      <source>Roll back</source>
      <translation>回退</translation>
    </message>
    <message>
      <source>Roll back…</source>
      <translation>回退…</translation>
    </message>
    <message>
      <source>Roundness {ratio}</source>
      <translation>圆度 {ratio}</translation>
    </message>
    <message>
      <source>Row {row} of {table} has no seal: HerbScope did not write it.</source>
      <translation>{table} 第 {row} 行没有校验码，不是 HerbScope 写入的。</translation>
    </message>
    <message>
      <source>Row {row} of {table} was changed.</source>
      <translation>{table} 第 {row} 行已被改动。</translation>
    </message>
    <message>
      <source>Row {row} of {table} was removed.</source>
      <translation>{table} 第 {row} 行已被删除。</translation>
    </message>
    <message>
      <source>Row {row}: {cause} Nothing was imported.</source>
      <translation>第 {row} 行：{cause}未导入任何内容。</translation>
    </message>
    <message>
      <source>Rows: {count}…</source>
      <translation>已导出 {count} 行…</translation>
    </message>
    <message>
      <source>Rule</source>
      <translation>规则</translation>
    </message>
    <message>
      <source>Rules</source>
      <translation>规则</translation>
    </message>
    <message>
      <source>Rules {version}</source>
      <translation>规则 {version}</translation>
    </message>
    <message>
      <source>SHA-256 of the photo</source>
      <translation>照片的 SHA-256</translation>
    </message>
    <message>
      <source>Sample (g)</source>
      <translation>供试品（g）</translation>
    </message>
    <message>
      <source>Samples</source>
      <translation>抽样</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>保存</translation>
    </message>
    <message>
      <source>Save a PDF report</source>
      <translation>保存 PDF 报告</translation>
    </message>
    <message>
      <source>Save an annotated copy</source>
      <translation>保存带标注的副本</translation>
    </message>
    <message>
      <source>Say what becomes of the rejected batch, such as a return to the supplier.</source>
      <translation>请填写拒收后的处置措施，例如退回供货单位。</translation>
    </message>
    <message>
      <source>Scale</source>
      <translation>比例尺</translation>
    </message>
    <message>
      <source>Scale…</source>
      <translation>比例尺…</translation>
    </message>
    <message>
      <source>Seals {first} to {last} were removed.</source>
      <translation>第 {first} 至 {last} 号校验码已被删除。</translation>
    </message>
    <message>
      <source>Search</source>
      <translation>查询</translation>
    </message>
    <message>
      <source>Search the rules</source>
      <translation>搜索规则</translation>
    </message>
    <message>
      <source>Second signature</source>
      <translation>第二签字人</translation>
    </message>
    <message>
      <source>Seen</source>
      <translation>已见到</translation>
    </message>
    <message>
      <source>Seen by a person</source>
      <translation>人工所见</translation>
    </message>
    <message>
      <source>Seen by the model</source>
      <translation>模型所见</translation>
    </message>
    <message>
      <source>Self-test</source>
      <translation>自检</translation>
    </message>
    <message>
      <source>Self-test…</source>
      <translation>自检…</translation>
    </message>
    <message>
      <source>Send back  (F9)</source>
      <translation>退回（F9）</translation>
    </message>
    <message>
      <source>Send the prescription back</source>
      <translation>退回处方</translation>
    </message>
    <message>
      <source>Sent back</source>
      <translation>已退回</translation>
    </message>
    <message>
      <source>Separate them with spaces or commas</source>
      <translation>用空格或逗号分隔</translation>
    </message>
    <message>
      <source>Set as standard</source>
      <translation>设为基准</translation>
    </message>
    <message>
      <source>Set aside</source>
      <translation>不计入</translation>
    </message>
    <message>
      <source>Set aside any photo that you retook.</source>
      <translation>重拍过的照片请设为不计入。</translation>
    </message>
    <message>
      <source>Set by</source>
      <translation>来源</translation>
    </message>
    <message>
      <source>Set one on the day that you teach your herbs.</source>
      <translation>请在录入药材的当天设定基准。</translation>
    </message>
    <message>
      <source>Set the scale</source>
      <translation>标定比例尺</translation>
    </message>
    <message>
      <source>Set this photo aside</source>
      <translation>不计入此照片</translation>
    </message>
    <message>
      <source>Set up the camera</source>
      <translation>设置摄像头</translation>
    </message>
    <message>
      <source>Set {name}</source>
      <translation>品种组 {name}</translation>
    </message>
    <message>
      <source>Settings</source>
      <translation>设置</translation>
    </message>
    <message>
      <source>Show a different fruit or leaf each time, on a plain surface.</source>
      <translation>每次换一个果实或叶片，放在素色台面上。</translation>
    </message>
    <message>
      <source>Show boxes and masks</source>
      <translation>显示检测框和掩膜</translation>
    </message>
    <message>
      <source>Show the round bottom of the vial to the camera.</source>
      <translation>请把圆形瓶底对准摄像头。</translation>
    </message>
    <message>
      <source>Show the same sample each day, such as a sealed dish of one herb, on the usual surface.</source>
      <translation>每天把同一份样品（如封好的一碟药材）放在平时的台面上。</translation>
    </message>
    <message>
      <source>Sign</source>
      <translation>签名</translation>
    </message>
    <message>
      <source>Sign as {name}</source>
      <translation>以 {name} 签名</translation>
    </message>
    <message>
      <source>Sign in</source>
      <translation>登录</translation>
    </message>
    <message>
      <source>Sign in to HerbScope</source>
      <translation>登录 HerbScope</translation>
    </message>
    <message>
      <source>Sign off  (F8)</source>
      <translation>签字放行（F8）</translation>
    </message>
    <message>
      <source>Sign out</source>
      <translation>退出登录</translation>
    </message>
    <message>
      <source>Signature and date</source>
      <translation>手写签名及日期</translation>
    </message>
    <message>
      <source>Signatures</source>
      <translation>签名</translation>
    </message>
    <message>
      <source>Signed at</source>
      <translation>签字时间</translation>
    </message>
    <message>
      <source>Signed by</source>
      <translation>签字人</translation>
    </message>
    <message>
      <source>Signed in: {name}</source>
      <translation>当前登录：{name}</translation>
    </message>
    <message>
      <source>Signed off</source>
      <translation>已签字放行</translation>
    </message>
    <message>
      <source>Single pieces</source>
      <translation>按单片</translation>
    </message>
    <message>
      <source>Something beside the boxes may be another herb. Clear the surface around them.</source>
      <translation>框旁边的东西可能是其他药材，请清理周围台面。</translation>
    </message>
    <message>
      <source>Something unexpected went wrong. The details are in {log}</source>
      <translation>出现意外错误。详情见 {log}</translation>
    </message>
    <message>
      <source>Sound jujubes flagged</source>
      <translation>完好枣被标记</translation>
    </message>
    <message>
      <source>Source</source>
      <translation>来源</translation>
    </message>
    <message>
      <source>Specification</source>
      <translation>规格</translation>
    </message>
    <message>
      <source>Spoiled</source>
      <translation>变质</translation>
    </message>
    <message>
      <source>Standard set</source>
      <translation>基准已设定</translation>
    </message>
    <message>
      <source>Standing</source>
      <translation>状态</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>开始</translation>
    </message>
    <message>
      <source>Start from</source>
      <translation>起始模型</translation>
    </message>
    <message>
      <source>Start from public ImageNet weights</source>
      <translation>使用公开的 ImageNet 预训练权重</translation>
    </message>
    <message>
      <source>Start training</source>
      <translation>开始训练</translation>
    </message>
    <message>
      <source>Starting…</source>
      <translation>正在启动…</translation>
    </message>
    <message>
      <source>State</source>
      <translation>状态</translation>
    </message>
    <message>
      <source>Stop</source>
      <translation>停止</translation>
    </message>
    <message>
      <source>Stop the export</source>
      <translation>停止导出</translation>
    </message>
    <message>
      <source>Stopped. Nothing was changed.</source>
      <translation>已停止，未作任何更改。</translation>
    </message>
    <message>
      <source>Strange pieces flagged</source>
      <translation>异类个体被标记</translation>
    </message>
    <message>
      <source>Such as a return to the supplier</source>
      <translation>例如退回供货单位</translation>
    </message>
    <message>
      <source>Such as {example}</source>
      <translation>例如 {example}</translation>
    </message>
    <message>
      <source>Suggested</source>
      <translation>疑似</translation>
    </message>
    <message>
      <source>Supplier</source>
      <translation>供货单位</translation>
    </message>
    <message>
      <source>Switch operator</source>
      <translation>切换操作员</translation>
    </message>
    <message>
      <source>Take a photo of each opened package.</source>
      <translation>请为每个打开的包件拍照。</translation>
    </message>
    <message>
      <source>Take a photo of the tray, or tick by eye.</source>
      <translation>请拍摄药盘，或目视勾选。</translation>
    </message>
    <message>
      <source>Take a photo of what goes into the drawer.</source>
      <translation>请为要装斗的饮片拍照。</translation>
    </message>
    <message>
      <source>Target mass (mg)</source>
      <translation>标示装量（mg）</translation>
    </message>
    <message>
      <source>Taught piles identified by it alone</source>
      <translation>已录入的药堆被判为已识别：仅凭本模型</translation>
    </message>
    <message>
      <source>Taught piles identified with it</source>
      <translation>已录入的药堆被判为已识别：启用本模型时</translation>
    </message>
    <message>
      <source>Taught piles identified without it</source>
      <translation>已录入的药堆被判为已识别：不用本模型时</translation>
    </message>
    <message>
      <source>Teach  (T)</source>
      <translation>录入（T）</translation>
    </message>
    <message>
      <source>Teach a folder…</source>
      <translation>录入文件夹…</translation>
    </message>
    <message>
      <source>Teach a set of two or more varieties first.</source>
      <translation>请先录入含两个或以上品种的品种组。</translation>
    </message>
    <message>
      <source>Teach it</source>
      <translation>开始录入</translation>
    </message>
    <message>
      <source>Teach varieties</source>
      <translation>录入品种</translation>
    </message>
    <message>
      <source>Teach your first herb</source>
      <translation>录入第一味药材</translation>
    </message>
    <message>
      <source>Teach {count} or more photos, on the surface you will use, with other pieces in each.</source>
      <translation>请在日常使用的台面上录入至少 {count} 张照片，每张换一把饮片。</translation>
    </message>
    <message>
      <source>Teaching</source>
      <translation>录入</translation>
    </message>
    <message>
      <source>Teach…</source>
      <translation>录入…</translation>
    </message>
    <message>
      <source>Tells varieties apart</source>
      <translation>区分品种</translation>
    </message>
    <message>
      <source>Ten references, right trays that match</source>
      <translation>十张参考照片，正确的药盘判为符合</translation>
    </message>
    <message>
      <source>Ten references, taught piles identified</source>
      <translation>10 张参考照片，已录入药堆被识别</translation>
    </message>
    <message>
      <source>Ten references, untaught piles wrongly identified</source>
      <translation>10 张参考照片，未录入药堆被错误识别</translation>
    </message>
    <message>
      <source>Testing</source>
      <translation>正在测试</translation>
    </message>
    <message>
      <source>Tests the station with and without this model, on photos that it has not seen.</source>
      <translation>用此模型未见过的照片，测试启用前后的工作站。</translation>
    </message>
    <message>
      <source>That is already the name of {herb}.</source>
      <translation>{herb}已经是这个名称。</translation>
    </message>
    <message>
      <source>That is no gain. Correct more photos.</source>
      <translation>没有提高。请更正更多照片。</translation>
    </message>
    <message>
      <source>That is not the password of {name}.</source>
      <translation>{name} 的密码不正确。</translation>
    </message>
    <message>
      <source>That vial of record {id} does not calibrate {name}.</source>
      <translation>记录 {id} 中的这个药瓶不在 {name} 的校准中。</translation>
    </message>
    <message>
      <source>The GPU failed, so HerbScope continues on the CPU: {cause}</source>
      <translation>GPU 出错，HerbScope 已改用 CPU 继续运行：{cause}</translation>
    </message>
    <message>
      <source>The GPU has too little memory. Try a smaller --batch.</source>
      <translation>显存不足。请减小 --batch。</translation>
    </message>
    <message>
      <source>The Models page can roll it back.</source>
      <translation>启用后可在模型页回退。</translation>
    </message>
    <message>
      <source>The accepted quantity must be more than 0, and no more than arrived.</source>
      <translation>验收合格数量须大于 0，且不能超过到货数量。</translation>
    </message>
    <message>
      <source>The active model {model} is missing or damaged ({name}). Activate it again, or roll it back.</source>
      <translation>已启用的模型 {model} 丢失或损坏（{name}）。请重新启用或回退。</translation>
    </message>
    <message>
      <source>The alias {name} must stand for exactly one herb.</source>
      <translation>别名“{name}”必须且只能对应一味药。</translation>
    </message>
    <message>
      <source>The backup is restored. What it replaced is kept in {name}</source>
      <translation>备份已恢复。被替换的数据保存在 {name}</translation>
    </message>
    <message>
      <source>The batch number is missing.</source>
      <translation>未填写批号。</translation>
    </message>
    <message>
      <source>The bottom is cut off by the frame, so it is not measured.</source>
      <translation>瓶底未拍全，不予测量。</translation>
    </message>
    <message>
      <source>The box is empty or lies outside the photo.</source>
      <translation>框是空的，或在照片之外。</translation>
    </message>
    <message>
      <source>The calibration is too poor to give a mass.</source>
      <translation>校准误差太大，不能给出装量。</translation>
    </message>
    <message>
      <source>The camera sees another prescription's code. Press Ctrl+N to take it.</source>
      <translation>摄像头看到另一张处方的二维码。按 Ctrl+N 读入。</translation>
    </message>
    <message>
      <source>The chain once reached {head}, and no longer holds it.</source>
      <translation>记录链曾到达 {head}，现已不含此项。</translation>
    </message>
    <message>
      <source>The checkpoint {name} is damaged. Delete it to train from the start.</source>
      <translation>训练断点 {name} 已损坏。删除后即可从头训练。</translation>
    </message>
    <message>
      <source>The counter keeps working meanwhile. The same choices resume a stopped run.</source>
      <translation>训练期间柜台照常工作。以相同选项再次开始，即可继续中断的训练。</translation>
    </message>
    <message>
      <source>The database {name} cannot be used ({cause}). Check the disk and its free space, then try again.</source>
      <translation>无法使用数据库 {name}（{cause}）。请检查磁盘及其剩余空间后重试。</translation>
    </message>
    <message>
      <source>The database {name} is damaged ({cause}). Restore a backup.</source>
      <translation>数据库 {name} 已损坏（{cause}）。请恢复备份。</translation>
    </message>
    <message>
      <source>The database {name} is locked by another program. Close that program, then try again.</source>
      <translation>数据库 {name} 被其他程序锁定。请关闭该程序后重试。</translation>
    </message>
    <message>
      <source>The date of making, {made}, lies after {latest}.</source>
      <translation>生产日期 {made} 晚于 {latest}。</translation>
    </message>
    <message>
      <source>The decimals count: 3.4% passes a limit of 3 and fails one of 3.0.</source>
      <translation>小数位数有意义：3.4% 符合限度 3，但不符合限度 3.0。</translation>
    </message>
    <message>
      <source>The decision stays in the record's history. The batch must then be signed again.</source>
      <translation>原结论保留在记录的历史中。之后须重新签名。</translation>
    </message>
    <message>
      <source>The disk that holds {name} is full. Free some space, then try again.</source>
      <translation>{name} 所在的磁盘已满。请腾出空间后重试。</translation>
    </message>
    <message>
      <source>The dispenser signs too</source>
      <translation>调配人签字</translation>
    </message>
    <message>
      <source>The distance must be more than 0.</source>
      <translation>距离须大于 0。</translation>
    </message>
    <message>
      <source>The dose limit of {name} must be from {least} to {most} grams.</source>
      <translation>{name}的剂量上限须在 {least} 至 {most} 克之间。</translation>
    </message>
    <message>
      <source>The download of {url} is incomplete or has a wrong checksum. Try again.</source>
      <translation>{url} 下载不完整或校验失败，请重试。</translation>
    </message>
    <message>
      <source>The download was stopped.</source>
      <translation>下载已停止。</translation>
    </message>
    <message>
      <source>The export was stopped.</source>
      <translation>导出已停止。</translation>
    </message>
    <message>
      <source>The file lacks shipped safety rules ({count}), such as those for {herbs}. Nothing was changed.</source>
      <translation>文件中缺少 {count} 条内置安全规则，如 {herbs}。未作任何更改。</translation>
    </message>
    <message>
      <source>The first day, {first}, is after the last day, {last}.</source>
      <translation>开始日期 {first} 晚于结束日期 {last}。</translation>
    </message>
    <message>
      <source>The focus has changed.</source>
      <translation>对焦有变化。</translation>
    </message>
    <message>
      <source>The folder of the daily backup, {name}, is not there. Plug in its drive, or choose it again.</source>
      <translation>找不到每日备份文件夹 {name}。请接上所在的磁盘，或重新选择文件夹。</translation>
    </message>
    <message>
      <source>The folder {name} does not exist.</source>
      <translation>文件夹 {name} 不存在。</translation>
    </message>
    <message>
      <source>The herb is missing.</source>
      <translation>未填写品名。</translation>
    </message>
    <message>
      <source>The interval crosses a limit. Weigh this vial.</source>
      <translation>估计区间跨过了限度，请称量这个药瓶。</translation>
    </message>
    <message>
      <source>The library has just been changed elsewhere. Look at it again.</source>
      <translation>药库刚在别处被修改，请重新查看。</translation>
    </message>
    <message>
      <source>The light falls from another side.</source>
      <translation>光线方向有变化。</translation>
    </message>
    <message>
      <source>The light is brighter or dimmer.</source>
      <translation>光线变亮或变暗了。</translation>
    </message>
    <message>
      <source>The light or the surface has another colour.</source>
      <translation>灯光或台面的颜色有变化。</translation>
    </message>
    <message>
      <source>The list has headings but no batches.</source>
      <translation>送货单只有表头，没有批次。</translation>
    </message>
    <message>
      <source>The loss of {name} became infinite. Try a lower --rate.</source>
      <translation>{name} 的损失已发散。请调低 --rate。</translation>
    </message>
    <message>
      <source>The model file {name} is missing or damaged. Install HerbScope again.</source>
      <translation>模型文件 {name} 丢失或损坏，请重新安装 HerbScope。</translation>
    </message>
    <message>
      <source>The model file {name} is missing or damaged. Train the model again.</source>
      <translation>模型文件 {name} 缺失或已损坏。请重新训练该模型。</translation>
    </message>
    <message>
      <source>The model has seen every labelled photo in {name}, so none can test it.</source>
      <translation>{name} 中已标注的照片该模型都已见过，无法用于测试。</translation>
    </message>
    <message>
      <source>The model said: {result}</source>
      <translation>模型原结果：{result}</translation>
    </message>
    <message>
      <source>The model's result</source>
      <translation>模型结果</translation>
    </message>
    <message>
      <source>The model's result stays in the record.</source>
      <translation>模型的原结果仍保留在记录中。</translation>
    </message>
    <message>
      <source>The number of packages is not filled in.</source>
      <translation>未填写件数。</translation>
    </message>
    <message>
      <source>The others are made from this herb, and its safety rules apply to them.</source>
      <translation>相关药材由此药炮制而成，同样适用此药的安全规则。</translation>
    </message>
    <message>
      <source>The outline is too small, too large or outside the photo.</source>
      <translation>轮廓太小、太大或在照片之外。</translation>
    </message>
    <message>
      <source>The package's number must be from 1 to {limit}.</source>
      <translation>包件序号须在 1 到 {limit} 之间。</translation>
    </message>
    <message>
      <source>The person's decision</source>
      <translation>人工结论</translation>
    </message>
    <message>
      <source>The photo is blurred. Hold still and let the camera focus.</source>
      <translation>照片模糊。请保持不动，等待对焦。</translation>
    </message>
    <message>
      <source>The photo is burnt out. Dim the light or lower the exposure.</source>
      <translation>照片过曝。请调暗灯光或降低曝光。</translation>
    </message>
    <message>
      <source>The photo is too dark. Add light.</source>
      <translation>照片太暗。请增加光照。</translation>
    </message>
    <message>
      <source>The photo is too poor to give a mass. Take it again.</source>
      <translation>照片质量太差，不能给出装量，请重新拍摄。</translation>
    </message>
    <message>
      <source>The photo of record {id} is missing or has been changed.</source>
      <translation>记录 {id} 的照片已丢失或被改动。</translation>
    </message>
    <message>
      <source>The photo of record {id} is missing or has been changed: {name}</source>
      <translation>记录 {id} 的照片丢失或已被改动：{name}</translation>
    </message>
    <message>
      <source>The photo of reference {id} is missing or has been changed: {name}</source>
      <translation>参考照片 {id} 丢失或已被改动：{name}</translation>
    </message>
    <message>
      <source>The picture has another size.</source>
      <translation>画面尺寸有变化。</translation>
    </message>
    <message>
      <source>The picture is blurred, too dark or burnt out. Put that right first.</source>
      <translation>画面模糊、过暗或过曝，请先调整。</translation>
    </message>
    <message>
      <source>The prescription gives different numbers of doses ({counts}). Keep one.</source>
      <translation>处方中的剂数不一致（{counts}）。请只保留一个。</translation>
    </message>
    <message>
      <source>The prescription has no line {number}.</source>
      <translation>处方没有第 {number} 味。</translation>
    </message>
    <message>
      <source>The prescription is too long (the limit is {limit} characters).</source>
      <translation>处方过长（上限为 {limit} 个字符）。</translation>
    </message>
    <message>
      <source>The prescription is too long (the limit is {limit} herbs).</source>
      <translation>处方过长（上限为 {limit} 味药）。</translation>
    </message>
    <message>
      <source>The prescription says: {text}</source>
      <translation>处方原文：{text}</translation>
    </message>
    <message>
      <source>The product is not calibrated yet, so there is no mass.</source>
      <translation>这个产品尚未校准，不能给出装量。</translation>
    </message>
    <message>
      <source>The quantity must be more than 0.</source>
      <translation>数量须大于 0。</translation>
    </message>
    <message>
      <source>The reading is outside the calibration's range. Weigh this vial.</source>
      <translation>读数超出校准范围，请称量这个药瓶。</translation>
    </message>
    <message>
      <source>The records are intact</source>
      <translation>记录完好</translation>
    </message>
    <message>
      <source>The restore into {name} is not finished ({cause}). Free some space and close other programs. It goes on when HerbScope starts again.</source>
      <translation>向 {name} 的恢复尚未完成（{cause}）。请腾出磁盘空间并关闭其他程序，重新启动 HerbScope 后会继续完成。</translation>
    </message>
    <message>
      <source>The result has changed meanwhile. Look at it again before you sign.</source>
      <translation>结果刚有变化。请重新查看后再签字。</translation>
    </message>
    <message>
      <source>The result is not the one that this sample should give.</source>
      <translation>结果与该示例应有的结果不符。</translation>
    </message>
    <message>
      <source>The result will appear here.</source>
      <translation>结果将显示在这里。</translation>
    </message>
    <message>
      <source>The rules already say that.</source>
      <translation>与现行规则相同，没有变化。</translation>
    </message>
    <message>
      <source>The rules have just been changed elsewhere. Look at them again.</source>
      <translation>规则刚刚在别处被修改，请重新查看。</translation>
    </message>
    <message>
      <source>The rules raise no warning.</source>
      <translation>按现行规则未发现警示。</translation>
    </message>
    <message>
      <source>The same red-lit</source>
      <translation>同上，红光</translation>
    </message>
    <message>
      <source>The same scaled</source>
      <translation>同上，缩小</translation>
    </message>
    <message>
      <source>The same shifted</source>
      <translation>同上，平移</translation>
    </message>
    <message>
      <source>The same tilted</source>
      <translation>同上，倾斜</translation>
    </message>
    <message>
      <source>The same with glare</source>
      <translation>同上，加反光</translation>
    </message>
    <message>
      <source>The sample has another colour.</source>
      <translation>样品的颜色有变化。</translation>
    </message>
    <message>
      <source>The sample looks larger or smaller.</source>
      <translation>样品看起来变大或变小了。</translation>
    </message>
    <message>
      <source>The sample must weigh more than 0 g, and no less than its foreign matter.</source>
      <translation>供试品须重于 0 g，且不能轻于其中的杂质。</translation>
    </message>
    <message>
      <source>The search index differs from the records. Rebuild it: herbscope records reindex</source>
      <translation>搜索索引与记录不一致。请重建索引：herbscope records reindex</translation>
    </message>
    <message>
      <source>The set {name} needs two or more varieties. Teach them first.</source>
      <translation>品种组 {name} 需要两个或以上品种，请先录入。</translation>
    </message>
    <message>
      <source>The shipped rules were compiled by an AI model, and no pharmacist has checked them. No dose limits are shipped.</source>
      <translation>内置规则由 AI 模型整理，未经药师审核。内置规则不含剂量上限。</translation>
    </message>
    <message>
      <source>The station now</source>
      <translation>目前的工作站</translation>
    </message>
    <message>
      <source>The stored photo {name} is missing or has been changed.</source>
      <translation>保存的照片 {name} 已丢失或被改动。</translation>
    </message>
    <message>
      <source>The table {table} or one of its columns was removed.</source>
      <translation>数据表 {table} 或其中某列已被删除。</translation>
    </message>
    <message>
      <source>The training process ended unexpectedly, perhaps for lack of memory. Start it again to resume.</source>
      <translation>训练进程意外结束，可能是内存不足。再次开始即可继续。</translation>
    </message>
    <message>
      <source>The tray holds a herb that is not prescribed.</source>
      <translation>药盘中有处方以外的药。</translation>
    </message>
    <message>
      <source>The two new passwords differ.</source>
      <translation>两次输入的新密码不一致。</translation>
    </message>
    <message>
      <source>The vial is tilted too far. Show its bottom square-on.</source>
      <translation>药瓶倾斜太大，请把瓶底正对摄像头。</translation>
    </message>
    <message>
      <source>The video back end gave no picture, so cameras will not work. {cause}</source>
      <translation>视频后端没有输出画面，摄像头将无法使用。{cause}</translation>
    </message>
    <message>
      <source>The weights of an activated model are missing or have been changed: {name}</source>
      <translation>某个启用过的模型的权重丢失或已被改动：{name}</translation>
    </message>
    <message>
      <source>Their mean error</source>
      <translation>其平均误差</translation>
    </message>
    <message>
      <source>Their records stay, and they can be reinstated.</source>
      <translation>其记录会保留，以后可以重新启用。</translation>
    </message>
    <message>
      <source>Theme</source>
      <translation>外观</translation>
    </message>
    <message>
      <source>There are more photos than packages without one. Say which with --package.</source>
      <translation>照片多于尚未拍照的包件。请用 --package 指明是哪一件。</translation>
    </message>
    <message>
      <source>There are too many pieces, so the count is too low. Use at most 300 in a photo.</source>
      <translation>数量太多，计数偏少。每张照片请不要超过 300 个。</translation>
    </message>
    <message>
      <source>There is no change to undo.</source>
      <translation>没有可撤销的更改。</translation>
    </message>
    <message>
      <source>There is no method {name}. Choose from: {names}</source>
      <translation>没有名为 {name} 的方法。可选：{names}</translation>
    </message>
    <message>
      <source>There is no photo to paste. Copy a picture or a file first.</source>
      <translation>没有可粘贴的照片。请先复制图片或文件。</translation>
    </message>
    <message>
      <source>There is no photo yet.</source>
      <translation>还没有照片。</translation>
    </message>
    <message>
      <source>There is no product called {name}.</source>
      <translation>没有名为 {name} 的产品。</translation>
    </message>
    <message>
      <source>There is no record {id}.</source>
      <translation>没有记录 {id}。</translation>
    </message>
    <message>
      <source>There is no set {name}. Teach it first.</source>
      <translation>没有品种组 {name}，请先录入。</translation>
    </message>
    <message>
      <source>There is no standard to compare with. Set one first.</source>
      <translation>没有可对比的基准，请先设定。</translation>
    </message>
    <message>
      <source>There is no such rule for {name}.</source>
      <translation>{name}没有这条规则。</translation>
    </message>
    <message>
      <source>These methods do different jobs, so they cannot be compared: {names}</source>
      <translation>这些方法的任务不同，无法比较：{names}</translation>
    </message>
    <message>
      <source>These photos differ too much to identify it. Add more from this counter, and remove wrong ones.</source>
      <translation>这些照片差异太大，难以据此识别。请在本台补拍，并移除错误的照片。</translation>
    </message>
    <message>
      <source>They are downloaded once. Without them, a model needs far more photos.</source>
      <translation>只需下载一次。不使用预训练权重，模型需要多得多的照片。</translation>
    </message>
    <message>
      <source>This batch has not been accepted yet (record {id}).</source>
      <translation>该批次尚未验收（记录 {id}）。</translation>
    </message>
    <message>
      <source>This batch is on hold (record {id}).</source>
      <translation>该批次暂缓验收（记录 {id}）。</translation>
    </message>
    <message>
      <source>This batch was rejected (record {id}).</source>
      <translation>该批次已被拒收（记录 {id}）。</translation>
    </message>
    <message>
      <source>This is a shipped safety rule. Its warnings will stop.</source>
      <translation>这是内置安全规则。移除后将不再给出相应警示。</translation>
    </message>
    <message>
      <source>This kind of rule is about {name} alone. Give each herb its own.</source>
      <translation>这类规则只针对{name}一味药。请为每味药分别添加。</translation>
    </message>
    <message>
      <source>This model alone</source>
      <translation>仅此模型</translation>
    </message>
    <message>
      <source>This name is read as all of the other herbs.</source>
      <translation>此写法按所列的全部药材识别。</translation>
    </message>
    <message>
      <source>This name is read as the one other herb.</source>
      <translation>此写法按所列的一味药识别。</translation>
    </message>
    <message>
      <source>This name may be any of the other herbs, so HerbScope asks.</source>
      <translation>此写法可能是所列的任一味药，HerbScope 会请您确认。</translation>
    </message>
    <message>
      <source>This page</source>
      <translation>本页</translation>
    </message>
    <message>
      <source>This pharmacy</source>
      <translation>本药房</translation>
    </message>
    <message>
      <source>This prescription is signed off. Begin a new recheck.</source>
      <translation>这张处方已经签字。请新建复核。</translation>
    </message>
    <message>
      <source>This record has no photo.</source>
      <translation>这条记录没有照片。</translation>
    </message>
    <message>
      <source>This rule for {name} needs other herbs than {name} itself.</source>
      <translation>{name}的这条规则须列出{name}以外的药材。</translation>
    </message>
    <message>
      <source>This seems to be two prescriptions: a title, number, patient, dose count or usage comes twice. Enter one.</source>
      <translation>这似乎是两张处方：方名、处方号、患者、剂数或用法出现了两次。请只输入一张。</translation>
    </message>
    <message>
      <source>This station</source>
      <translation>本机</translation>
    </message>
    <message>
      <source>This vial does not have the product's diameter.</source>
      <translation>这个药瓶的直径与产品不符。</translation>
    </message>
    <message>
      <source>Tick by eye  (Enter)</source>
      <translation>目视勾选（回车）</translation>
    </message>
    <message>
      <source>Tick these lines by eye first: {numbers}.</source>
      <translation>请先目视勾选这几味：{numbers}。</translation>
    </message>
    <message>
      <source>Ticked by eye</source>
      <translation>已目视勾选</translation>
    </message>
    <message>
      <source>Time</source>
      <translation>时间</translation>
    </message>
    <message>
      <source>To calibrate, choose the product on the Vials page, photograph a weighed vial and press W.</source>
      <translation>校准方法：在药瓶页选择产品，拍摄一个已称量的药瓶，再按 W。</translation>
    </message>
    <message>
      <source>To change the accounts, switch to an administrator with a password.</source>
      <translation>如需更改账户，请切换到设了密码的管理员。</translation>
    </message>
    <message>
      <source>To change the rules, switch to an administrator with a password.</source>
      <translation>如需修改规则，请切换到设有密码的管理员。</translation>
    </message>
    <message>
      <source>To do</source>
      <translation>待办</translation>
    </message>
    <message>
      <source>Today</source>
      <translation>今天</translation>
    </message>
    <message>
      <source>Tolerance (± %)</source>
      <translation>允差（± %）</translation>
    </message>
    <message>
      <source>Too bright. Move the lamp away.</source>
      <translation>太亮，请把灯移远一些。</translation>
    </message>
    <message>
      <source>Too dark. Switch the lamp on.</source>
      <translation>太暗，请开灯。</translation>
    </message>
    <message>
      <source>Too like another herb</source>
      <translation>易混淆</translation>
    </message>
    <message>
      <source>Train a model</source>
      <translation>训练模型</translation>
    </message>
    <message>
      <source>Trained here</source>
      <translation>自训模型</translation>
    </message>
    <message>
      <source>Training</source>
      <translation>正在训练</translation>
    </message>
    <message>
      <source>Training loss</source>
      <translation>训练损失</translation>
    </message>
    <message>
      <source>Trays that match with a herb missing</source>
      <translation>缺一味的药盘判为符合</translation>
    </message>
    <message>
      <source>Trays that match with a pile pasted against another</source>
      <translation>紧挨其他药堆合成加入一堆的药盘判为符合</translation>
    </message>
    <message>
      <source>Trays that match with a pile pasted in</source>
      <translation>合成加入一堆的药盘判为符合</translation>
    </message>
    <message>
      <source>Trays that match with a pinch pasted in</source>
      <translation>合成加入一小撮的药盘判为符合</translation>
    </message>
    <message>
      <source>Trays that match with a quarter of a pile another herb</source>
      <translation>一堆中四分之一是其他药的药盘判为符合</translation>
    </message>
    <message>
      <source>Trays that match with a swap, the wrong herb taught</source>
      <translation>错一味（错药已录入）的药盘判为符合</translation>
    </message>
    <message>
      <source>Trays that match with a swap, the wrong herb untaught</source>
      <translation>错一味（错药未录入）的药盘判为符合</translation>
    </message>
    <message>
      <source>Trays that match with an extra taught herb</source>
      <translation>多一味（已录入）的药盘判为符合</translation>
    </message>
    <message>
      <source>Trays that match with an extra untaught herb</source>
      <translation>多一味（未录入）的药盘判为符合</translation>
    </message>
    <message>
      <source>Trays that match with half of a pile another herb</source>
      <translation>一堆中一半是其他药的药盘判为符合</translation>
    </message>
    <message>
      <source>Trays with a mask</source>
      <translation>托盘照片出现掩膜</translation>
    </message>
    <message>
      <source>Trays with the exact count</source>
      <translation>堆数完全正确的托盘</translation>
    </message>
    <message>
      <source>Try a generated sample</source>
      <translation>用生成的示例试一试</translation>
    </message>
    <message>
      <source>Try again</source>
      <translation>重试</translation>
    </message>
    <message>
      <source>Turn off</source>
      <translation>关闭自动备份</translation>
    </message>
    <message>
      <source>Two columns are headed “{heading}”.</source>
      <translation>有两列的表头都是“{heading}”。</translation>
    </message>
    <message>
      <source>Two herbs side by side, taken for a match</source>
      <translation>两种药材并排，被判为“符合”</translation>
    </message>
    <message>
      <source>Two herbs, taught piles identified</source>
      <translation>两味药，已录入药堆被识别</translation>
    </message>
    <message>
      <source>Two herbs, untaught piles wrongly identified</source>
      <translation>两味药，未录入药堆被错误识别</translation>
    </message>
    <message>
      <source>Type a herb's name on the left and capture a few shots of it, or teach a whole folder of photos.</source>
      <translation>在左侧输入药名后拍几张照片，或录入整个照片文件夹。</translation>
    </message>
    <message>
      <source>Type it, or press ↓ for the accepted ones</source>
      <translation>输入，或按 ↓ 选择已验收的批号</translation>
    </message>
    <message>
      <source>Type the expected herb</source>
      <translation>输入应为药材</translation>
    </message>
    <message>
      <source>Type the name of a herb that you have at hand.</source>
      <translation>请输入手边一味药材的名称。</translation>
    </message>
    <message>
      <source>Type whole names and numbers, or clear the search with Esc.</source>
      <translation>请输入完整的名称或编号，或按 Esc 清除条件。</translation>
    </message>
    <message>
      <source>Type, paste or scan the prescription, such as: 甘草6g 黄芪15g 当归10g</source>
      <translation>输入、粘贴或扫描处方，如：甘草6g 黄芪15g 当归10g</translation>
    </message>
    <message>
      <source>UNFINISHED: not signed off</source>
      <translation>未完成：尚未签字</translation>
    </message>
    <message>
      <source>UNFINISHED: on hold</source>
      <translation>未完成：待处理</translation>
    </message>
    <message>
      <source>Unchanged</source>
      <translation>无变化</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>撤销</translation>
    </message>
    <message>
      <source>Undo importing ({count})</source>
      <translation>撤销导入（{count}）</translation>
    </message>
    <message>
      <source>Undo removing ({count})</source>
      <translation>撤销移除（{count}）</translation>
    </message>
    <message>
      <source>Undo renaming</source>
      <translation>撤销重命名</translation>
    </message>
    <message>
      <source>Undo teaching ({count})</source>
      <translation>撤销录入（{count}）</translation>
    </message>
    <message>
      <source>Unfinished</source>
      <translation>未完成</translation>
    </message>
    <message>
      <source>Unit</source>
      <translation>单位</translation>
    </message>
    <message>
      <source>Unknown</source>
      <translation>未知</translation>
    </message>
    <message>
      <source>Unlike the other pieces</source>
      <translation>与其他个体不同</translation>
    </message>
    <message>
      <source>Unreadable photos</source>
      <translation>无法读取的照片</translation>
    </message>
    <message>
      <source>Unrecognised text, not stored</source>
      <translation>无法识别的文字，未保存</translation>
    </message>
    <message>
      <source>Unseen photographer, calibration error</source>
      <translation>陌生拍摄者，校准误差</translation>
    </message>
    <message>
      <source>Unseen photographer, rightly identified</source>
      <translation>陌生拍摄者，正确识别</translation>
    </message>
    <message>
      <source>Unseen photographer, top-1</source>
      <translation>陌生拍摄者，首选正确率</translation>
    </message>
    <message>
      <source>Unseen photographer, top-5</source>
      <translation>陌生拍摄者，前五正确率</translation>
    </message>
    <message>
      <source>Unseen photographer, worst confusions</source>
      <translation>陌生拍摄者，最常见的混淆</translation>
    </message>
    <message>
      <source>Unseen photographer, wrongly identified</source>
      <translation>陌生拍摄者，错误识别</translation>
    </message>
    <message>
      <source>Untaught piles identified by it alone</source>
      <translation>未录入的药堆被判为已识别：仅凭本模型</translation>
    </message>
    <message>
      <source>Untaught piles identified with it</source>
      <translation>未录入的药堆被判为已识别：启用本模型时</translation>
    </message>
    <message>
      <source>Untaught piles identified without it</source>
      <translation>未录入的药堆被判为已识别：不用本模型时</translation>
    </message>
    <message>
      <source>Untaught trays, top-1</source>
      <translation>未录入的托盘，首选正确率</translation>
    </message>
    <message>
      <source>Untaught trays, top-5</source>
      <translation>未录入的托盘，前五正确率</translation>
    </message>
    <message>
      <source>Untaught trays, wrongly identified</source>
      <translation>未录入的托盘，错误识别</translation>
    </message>
    <message>
      <source>Untaught twins identified by it alone</source>
      <translation>未录入的近似品被判为已识别：仅凭本模型</translation>
    </message>
    <message>
      <source>Untaught twins identified with it</source>
      <translation>未录入的近似品被判为已识别：启用本模型时</translation>
    </message>
    <message>
      <source>Untaught twins identified without it</source>
      <translation>未录入的近似品被判为已识别：不用本模型时</translation>
    </message>
    <message>
      <source>Untick  (Enter)</source>
      <translation>取消勾选（回车）</translation>
    </message>
    <message>
      <source>Use the confirmed records</source>
      <translation>使用已确认的记录</translation>
    </message>
    <message>
      <source>Use “{name}” as typed</source>
      <translation>按输入使用“{name}”</translation>
    </message>
    <message>
      <source>Usual pieces flagged</source>
      <translation>正常个体被标记</translation>
    </message>
    <message>
      <source>Validation</source>
      <translation>验证成绩</translation>
    </message>
    <message>
      <source>Varieties</source>
      <translation>品种</translation>
    </message>
    <message>
      <source>Variety</source>
      <translation>品种</translation>
    </message>
    <message>
      <source>Variety identification</source>
      <translation>品种鉴别</translation>
    </message>
    <message>
      <source>Variety set</source>
      <translation>品种组</translation>
    </message>
    <message>
      <source>Verify</source>
      <translation>校验</translation>
    </message>
    <message>
      <source>Verify the records</source>
      <translation>校验记录</translation>
    </message>
    <message>
      <source>Verifying…</source>
      <translation>正在校验…</translation>
    </message>
    <message>
      <source>Version</source>
      <translation>版本</translation>
    </message>
    <message>
      <source>Version of the library</source>
      <translation>药库版本</translation>
    </message>
    <message>
      <source>Version of the rules</source>
      <translation>规则版本</translation>
    </message>
    <message>
      <source>Version {version}</source>
      <translation>版本 {version}</translation>
    </message>
    <message>
      <source>Version {version} · herbs: {herbs} · references: {count}</source>
      <translation>版本 {version} · {herbs} 味药 · {count} 张参考照片</translation>
    </message>
    <message>
      <source>Versions</source>
      <translation>版本</translation>
    </message>
    <message>
      <source>Vial</source>
      <translation>药瓶</translation>
    </message>
    <message>
      <source>Vial bottom</source>
      <translation>瓶底</translation>
    </message>
    <message>
      <source>Vial inspection</source>
      <translation>药瓶检查</translation>
    </message>
    <message>
      <source>Vial {number}</source>
      <translation>{number} 号药瓶</translation>
    </message>
    <message>
      <source>Vials</source>
      <translation>药瓶</translation>
    </message>
    <message>
      <source>Vials that are empty or out of tolerance: {count}.</source>
      <translation>空瓶或装量超限的药瓶：{count} 个。</translation>
    </message>
    <message>
      <source>Vials to check by weighing: {count}.</source>
      <translation>需称量复核的药瓶：{count} 个。</translation>
    </message>
    <message>
      <source>Vials: {vials}; {passed} pass, {failed} fail, {doubtful} in doubt</source>
      <translation>药瓶 {vials} 个：合格 {passed}，不合格 {failed}，存疑 {doubtful}</translation>
    </message>
    <message>
      <source>Video</source>
      <translation>视频</translation>
    </message>
    <message>
      <source>Video ended</source>
      <translation>视频已结束</translation>
    </message>
    <message>
      <source>Video file…</source>
      <translation>视频文件…</translation>
    </message>
    <message>
      <source>Volume</source>
      <translation>工作量</translation>
    </message>
    <message>
      <source>Waiting for the first picture.</source>
      <translation>正在等待第一帧画面。</translation>
    </message>
    <message>
      <source>Warm light, taught piles identified</source>
      <translation>暖光，已录入药堆被识别</translation>
    </message>
    <message>
      <source>Warm light, top-1</source>
      <translation>暖光，首选正确率</translation>
    </message>
    <message>
      <source>Warm light, untaught piles wrongly identified</source>
      <translation>暖光，未录入药堆被错误识别</translation>
    </message>
    <message>
      <source>Warnings</source>
      <translation>警示</translation>
    </message>
    <message>
      <source>Warnings: {count}</source>
      <translation>{count} 条警示</translation>
    </message>
    <message>
      <source>Weigh each parallel sample, pick out its foreign matter, and weigh that.</source>
      <translation>称取每份平行样，拣出杂质后称重。</translation>
    </message>
    <message>
      <source>Weighed</source>
      <translation>实称装量</translation>
    </message>
    <message>
      <source>Weighed  (W)</source>
      <translation>称量（W）</translation>
    </message>
    <message>
      <source>Weighing {number}</source>
      <translation>第 {number} 份称量</translation>
    </message>
    <message>
      <source>Weight added</source>
      <translation>增重</translation>
    </message>
    <message>
      <source>Weigh…</source>
      <translation>称量…</translation>
    </message>
    <message>
      <source>Welcome to HerbScope</source>
      <translation>欢迎使用 HerbScope</translation>
    </message>
    <message>
      <source>What changed</source>
      <translation>变更项</translation>
    </message>
    <message>
      <source>What does line {number} mean?</source>
      <translation>第 {number} 味是什么？</translation>
    </message>
    <message>
      <source>What each view said</source>
      <translation>各视图的结果</translation>
    </message>
    <message>
      <source>What is in the new box?</source>
      <translation>新框里是什么？</translation>
    </message>
    <message>
      <source>What is number {number}?</source>
      <translation>{number} 号是什么？</translation>
    </message>
    <message>
      <source>What it replaced is kept in {name}</source>
      <translation>被替换的数据保存在 {name}</translation>
    </message>
    <message>
      <source>What to find</source>
      <translation>识别方式</translation>
    </message>
    <message>
      <source>What was found</source>
      <translation>检出结果</translation>
    </message>
    <message>
      <source>Which herb?  (F2)</source>
      <translation>确认药名（F2）</translation>
    </message>
    <message>
      <source>With the corrected outline</source>
      <translation>更正轮廓后</translation>
    </message>
    <message>
      <source>With this model active</source>
      <translation>启用此模型后</translation>
    </message>
    <message>
      <source>Within the limit</source>
      <translation>未超限</translation>
    </message>
    <message>
      <source>Working…</source>
      <translation>处理中…</translation>
    </message>
    <message>
      <source>Worst confusions</source>
      <translation>最常见的混淆</translation>
    </message>
    <message>
      <source>Wrongly identified</source>
      <translation>识别错误</translation>
    </message>
    <message>
      <source>Yes</source>
      <translation>是</translation>
    </message>
    <message>
      <source>You ticked the rest by eye.</source>
      <translation>其余已目视勾选。</translation>
    </message>
    <message>
      <source>Your current password</source>
      <translation>您当前的密码</translation>
    </message>
    <message>
      <source>Your name</source>
      <translation>您的姓名</translation>
    </message>
    <message>
      <source>Your name goes on the records that you make. You are this station's first administrator, and can add passwords and colleagues later, in Settings.</source>
      <translation>您的姓名会写入您所做的记录。您是本站的第一位管理员，以后可在“设置”中设置密码、添加同事。</translation>
    </message>
    <message>
      <source>Zoom in, out and to fit</source>
      <translation>放大、缩小、适合窗口</translation>
    </message>
    <message>
      <source>about {time} left</source>
      <translation>约剩 {time}</translation>
    </message>
    <message>
      <source>blurred</source>
      <translation>模糊</translation>
    </message>
    <message>
      <source>burnt out</source>
      <translation>过曝</translation>
    </message>
    <message>
      <source>good</source>
      <translation>良好</translation>
    </message>
    <message>
      <source>set aside</source>
      <translation>不计入</translation>
    </message>
    <message>
      <source>the station's own models</source>
      <translation>内置模型</translation>
    </message>
    <message>
      <source>too dark</source>
      <translation>太暗</translation>
    </message>
    <message>
      <source>{camera} (unplugged)</source>
      <translation>{camera}（已断开）</translation>
    </message>
    <message>
      <source>{count} flagged in red</source>
      <translation>{count} 个已标红</translation>
    </message>
    <message>
      <source>{count} frames a second</source>
      <translation>{count} 帧/秒</translation>
    </message>
    <message>
      <source>{count} h</source>
      <translation>{count} 小时</translation>
    </message>
    <message>
      <source>{count} measured: {lengths} mm long, {widths} mm wide</source>
      <translation>已测 {count} 片：长 {lengths} mm，宽 {widths} mm</translation>
    </message>
    <message>
      <source>{count} min</source>
      <translation>{count} 分钟</translation>
    </message>
    <message>
      <source>{count} pieces</source>
      <translation>{count} 片</translation>
    </message>
    <message>
      <source>{count} pieces, {odd} odd, {blemished} blemished</source>
      <translation>{count} 片，异样 {odd} 片，瑕疵 {blemished} 片</translation>
    </message>
    <message>
      <source>{count} piles</source>
      <translation>{count} 堆</translation>
    </message>
    <message>
      <source>{count} to check by eye</source>
      <translation>{count} 项需人工核对</translation>
    </message>
    <message>
      <source>{count} vials</source>
      <translation>{count} 个药瓶</translation>
    </message>
    <message>
      <source>{count} weighed vials, cross-validated error {error}</source>
      <translation>已称量 {count} 个药瓶，交叉验证误差 {error}</translation>
    </message>
    <message>
      <source>{done} of {total} done</source>
      <translation>已完成 {done} / {total}</translation>
    </message>
    <message>
      <source>{figure}: shown after the first validation</source>
      <translation>{figure}：首次验证后显示</translation>
    </message>
    <message>
      <source>{first} and {second} name the classes differently; remove the wrong one.</source>
      <translation>{first} 与 {second} 的类别名称不一致，请删除有误的一个。</translation>
    </message>
    <message>
      <source>{herbs}: {grams} g is over the limit of {limit} g for {limited}.</source>
      <translation>{herbs}：{grams} g，超过{limited}的限量 {limit} g。</translation>
    </message>
    <message>
      <source>{herb} can be mistaken for {other}.</source>
      <translation>{herb}易与{other}混淆。</translation>
    </message>
    <message>
      <source>{herb} can be mistaken for {other}: {note}</source>
      <translation>{herb}易与{other}混淆：{note}</translation>
    </message>
    <message>
      <source>{herb} cannot be told apart from {other}, so neither is identified.</source>
      <translation>{herb}与{other}无法区分，两者都不会判为已识别。</translation>
    </message>
    <message>
      <source>{herb} has no dose in grams, so the limit of {limit} g for {limited} cannot be checked.</source>
      <translation>{herb}未写明克数，无法核对{limited}的限量 {limit} g。</translation>
    </message>
    <message>
      <source>{herb} has no reference {id}.</source>
      <translation>{herb}没有 {id} 号参考照片。</translation>
    </message>
    <message>
      <source>{herb} has not been taught.</source>
      <translation>{herb}尚未录入。</translation>
    </message>
    <message>
      <source>{herb} is a controlled toxic drug. Two people must sign.</source>
      <translation>{herb}是医疗用毒性药品，须双人签名。</translation>
    </message>
    <message>
      <source>{herb} is a narcotic. Two people must sign.</source>
      <translation>{herb}是麻醉药品，须双人签名。</translation>
    </message>
    <message>
      <source>{herb} is incompatible with {other} ({canon}).</source>
      <translation>{herb}与{other}属配伍禁忌（{canon}）。</translation>
    </message>
    <message>
      <source>{herb} is on the prescription {count} times.</source>
      <translation>{herb}在处方中出现 {count} 次。</translation>
    </message>
    <message>
      <source>{herb} is written without 生, so dispense it processed. The raw drug is a controlled poison.</source>
      <translation>{herb}未注明“生用”，应付炮制品。其生品是医疗用毒性药品。</translation>
    </message>
    <message>
      <source>{herb} may be a controlled toxic drug. Two people must sign.</source>
      <translation>{herb}可能是医疗用毒性药品，须双人签名。</translation>
    </message>
    <message>
      <source>{herb} may be a narcotic. Two people must sign.</source>
      <translation>{herb}可能是麻醉药品，须双人签名。</translation>
    </message>
    <message>
      <source>{herb} may be incompatible with {other} ({canon}).</source>
      <translation>{herb}与{other}可能属配伍禁忌（{canon}）。</translation>
    </message>
    <message>
      <source>{herb}: the dose is unclear.</source>
      <translation>{herb}：剂量不明确。</translation>
    </message>
    <message>
      <source>{herb}: without 各, the dose may be for each herb or for all of them. Ask which.</source>
      <translation>{herb}：未写“各”，剂量可能是每味用量，也可能是总量，请向医师确认。</translation>
    </message>
    <message>
      <source>{name} cannot be used ({cause}).</source>
      <translation>无法使用 {name}（{cause}）。</translation>
    </message>
    <message>
      <source>{name} cannot be used until these are put right ({count} in all):{causes}</source>
      <translation>{name} 须先改正以下问题才能使用（共 {count} 项）：{causes}</translation>
    </message>
    <message>
      <source>{name} cannot be written ({cause}).</source>
      <translation>无法写入 {name}（{cause}）。</translation>
    </message>
    <message>
      <source>{name} does not show one QR code that holds a prescription.</source>
      <translation>{name} 中没有唯一一个含处方的二维码。</translation>
    </message>
    <message>
      <source>{name} has already countersigned.</source>
      <translation>{name} 已经复核签名。</translation>
    </message>
    <message>
      <source>{name} has already signed. The second person must be another.</source>
      <translation>{name} 已经签名，第二人必须是另一个人。</translation>
    </message>
    <message>
      <source>{name} has more than {limit} rules.</source>
      <translation>{name} 中的规则超过 {limit} 条。</translation>
    </message>
    <message>
      <source>{name} has no header with kind and name. Export the rules to see the form.</source>
      <translation>{name} 缺少含 kind 和 name 的表头。可先导出规则查看格式。</translation>
    </message>
    <message>
      <source>{name} has stopped. The Models page says why.</source>
      <translation>{name} 已停止，原因见“模型”页。</translation>
    </message>
    <message>
      <source>{name} has stopped:</source>
      <translation>{name} 已停止：</translation>
    </message>
    <message>
      <source>{name} has the column {column} twice.</source>
      <translation>{name} 中有两列 {column}。</translation>
    </message>
    <message>
      <source>{name} has too few different photos to train, validate and test.</source>
      <translation>{name} 中不同的照片太少，不够分作训练、验证和测试。</translation>
    </message>
    <message>
      <source>{name} holds no intact copy of {url}.</source>
      <translation>{name} 中没有 {url} 的完好副本。</translation>
    </message>
    <message>
      <source>{name} holds no labelled photos.</source>
      <translation>{name} 中没有已标注的照片。</translation>
    </message>
    <message>
      <source>{name} holds no rules.</source>
      <translation>{name} 中没有规则。</translation>
    </message>
    <message>
      <source>{name} holds one class, and naming needs two or more.</source>
      <translation>{name} 只有一个类别，分类至少需要两个。</translation>
    </message>
    <message>
      <source>{name} holds {count} examples; the limit is {limit}.</source>
      <translation>{name} 含 {count} 个样本，上限为 {limit} 个。</translation>
    </message>
    <message>
      <source>{name} holds {count} photos, and one sample has at most {limit}. Give each photo as a sample of its own.</source>
      <translation>{name} 含 {count} 张照片，而一个样品最多 {limit} 张。请把每张照片作为单独的样品。</translation>
    </message>
    <message>
      <source>{name} is a file; choose the folder that holds the photos.</source>
      <translation>{name} 是文件，请选择存放照片的文件夹。</translation>
    </message>
    <message>
      <source>{name} is a folder. Give the name of a file.</source>
      <translation>{name} 是文件夹。请指定文件名。</translation>
    </message>
    <message>
      <source>{name} is a herb's own name, so it cannot stand for another.</source>
      <translation>{name}是药材的正名，不能指代其他药材。</translation>
    </message>
    <message>
      <source>{name} is already an operator.</source>
      <translation>{name} 已在操作员名单中。</translation>
    </message>
    <message>
      <source>{name} is among HerbScope's own files. Choose another folder.</source>
      <translation>{name} 位于 HerbScope 的程序文件中。请选择其他文件夹。</translation>
    </message>
    <message>
      <source>{name} is another network than {method}.</source>
      <translation>{name} 与 {method} 不是同一种网络。</translation>
    </message>
    <message>
      <source>{name} is built for {side} pixels and takes no --side.</source>
      <translation>{name} 固定使用 {side} 像素，不接受 --side。</translation>
    </message>
    <message>
      <source>{name} is damaged or is not a HerbScope backup ({cause}). Nothing was restored.</source>
      <translation>{name} 已损坏或不是 HerbScope 备份（{cause}）。未恢复任何内容。</translation>
    </message>
    <message>
      <source>{name} is damaged or is not a HerbScope library ({cause}). Nothing was imported.</source>
      <translation>{name} 已损坏或不是 HerbScope 药库文件（{cause}）。未导入任何内容。</translation>
    </message>
    <message>
      <source>{name} is given as a leaf, and the set {set} knows only fruit.</source>
      <translation>{name} 是叶片照片，而品种组 {set} 只录入了果实。</translation>
    </message>
    <message>
      <source>{name} is given as fruit, and the set {set} knows only leaves.</source>
      <translation>{name} 是果实照片，而品种组 {set} 只录入了叶片。</translation>
    </message>
    <message>
      <source>{name} is in use. Close every other HerbScope window and command, then restore again.</source>
      <translation>{name} 正在使用中。请关闭其他 HerbScope 窗口和命令，然后重新恢复。</translation>
    </message>
    <message>
      <source>{name} is itself made from one of those herbs.</source>
      <translation>{name}本身就是其中一味药的炮制品。</translation>
    </message>
    <message>
      <source>{name} is missing or damaged.</source>
      <translation>{name} 丢失或已损坏。</translation>
    </message>
    <message>
      <source>{name} is neither a model's folder nor the id of a model in {folder}.</source>
      <translation>{name} 既不是模型文件夹，也不是 {folder} 中的模型编号。</translation>
    </message>
    <message>
      <source>{name} is not a network, so it has no ONNX form.</source>
      <translation>{name} 不是神经网络，无法导出为 ONNX。</translation>
    </message>
    <message>
      <source>{name} is not among this station's operators.</source>
      <translation>{name} 不在本站的操作员名单中。</translation>
    </message>
    <message>
      <source>{name} is not among this station's operators. Sign with --operator NAME.</source>
      <translation>{name} 不在本站的操作员名单中。请用 --operator 指定姓名。</translation>
    </message>
    <message>
      <source>{name} is not empty. Choose a new or empty folder for the training set.</source>
      <translation>{name} 不是空文件夹。请为训练集选择新的或空的文件夹。</translation>
    </message>
    <message>
      <source>{name} is one of the station's own models, which are always at work.</source>
      <translation>{name} 是内置模型，始终处于启用状态。</translation>
    </message>
    <message>
      <source>{name} is part of the data folder. Keep backups on another disk.</source>
      <translation>{name} 属于数据文件夹。请把备份存到另一块磁盘上。</translation>
    </message>
    <message>
      <source>{name} is retired. An administrator can reinstate them.</source>
      <translation>{name} 已停用，可由管理员重新启用。</translation>
    </message>
    <message>
      <source>{name} is retired. Reinstate them instead.</source>
      <translation>{name} 已停用，请改为重新启用。</translation>
    </message>
    <message>
      <source>{name} is the last administrator with a password. Give another administrator one first.</source>
      <translation>{name} 是最后一位设了密码的管理员。请先为另一位管理员设置密码。</translation>
    </message>
    <message>
      <source>{name} knows none of the varieties of {set}.</source>
      <translation>{name} 不认识品种组 {set} 中的任何品种。</translation>
    </message>
    <message>
      <source>{name} must stand for at least two herbs.</source>
      <translation>“{name}”须对应至少两味药。</translation>
    </message>
    <message>
      <source>{name} starts from a convformer trained on other photos; give it with --start.</source>
      <translation>{name} 须从已用其他照片训练过的 convformer 开始；请用 --start 指定。</translation>
    </message>
    <message>
      <source>{name} was tested when it was adapted. The figures are on its card.</source>
      <translation>{name} 在适配时已经测试过，指标见其模型卡。</translation>
    </message>
    <message>
      <source>{name} was written by a newer HerbScope. Install that version.</source>
      <translation>{name} 由更新版本的 HerbScope 写入，请安装该版本。</translation>
    </message>
    <message>
      <source>{name}, row {row}: {cause}</source>
      <translation>{name} 第 {row} 行：{cause}</translation>
    </message>
    <message>
      <source>{name}: "nc" is {stated}, but {count} names are listed.</source>
      <translation>{name}：“nc”为 {stated}，但列出了 {count} 个名称。</translation>
    </message>
    <message>
      <source>{name}: "{field}" is missing or malformed.</source>
      <translation>{name}：“{field}”缺失或格式有误。</translation>
    </message>
    <message>
      <source>{name}: "{field}" uses the number {number} twice.</source>
      <translation>{name}：“{field}”中的编号 {number} 重复。</translation>
    </message>
    <message>
      <source>{name}: "{herb}" looks like several names; give each class one.</source>
      <translation>{name}：“{herb}”像是多个名称，每个类别只能有一个名称。</translation>
    </message>
    <message>
      <source>{name}: YOLO coordinates must be fractions of the photo, from 0 to 1.</source>
      <translation>{name}：YOLO 坐标必须是相对于照片的比例，取值为 0 到 1。</translation>
    </message>
    <message>
      <source>{name}: a box of {herb} has no area.</source>
      <translation>{name}：{herb} 的一个框没有面积。</translation>
    </message>
    <message>
      <source>{name}: a box of {herb} lies outside the photo ({width} × {height} pixels).</source>
      <translation>{name}：{herb} 的一个框超出了照片（{width} × {height} 像素）。</translation>
    </message>
    <message>
      <source>{name}: a label has no herb name.</source>
      <translation>{name}：有一个标注没有药材名称。</translation>
    </message>
    <message>
      <source>{name}: a mask must be a palette or 8-bit grey PNG of class numbers.</source>
      <translation>{name}：掩膜须为以类别编号为像素值的调色板或 8 位灰度 PNG。</translation>
    </message>
    <message>
      <source>{name}: cell {cell} holds the error {error}.</source>
      <translation>{name}：单元格 {cell} 含有错误值 {error}。</translation>
    </message>
    <message>
      <source>{name}: cell {cell} is struck out. Delete it or remove the line through it.</source>
      <translation>{name}：单元格 {cell} 带有删除线。请删除其内容或去掉删除线。</translation>
    </message>
    <message>
      <source>{name}: class {number} has no herb name.</source>
      <translation>{name}：类别 {number} 没有药材名称。</translation>
    </message>
    <message>
      <source>{name}: expected a class number, then 4 numbers for a box or x y pairs for a polygon, with spaces between them.</source>
      <translation>{name}：应先写类别编号，再写框的 4 个数或多边形的各对 x y 坐标，以空格分隔。</translation>
    </message>
    <message>
      <source>{name}: it could be about {first} or {second}; rename one of them.</source>
      <translation>{name}：无法确定它对应 {first} 还是 {second}，请重命名其中一张。</translation>
    </message>
    <message>
      <source>{name}: it is unclear whether this folder or those inside it name the herbs. Choose the folder whose subfolders are the herbs.</source>
      <translation>{name}：无法确定药材名称取自此文件夹还是其中的文件夹。请选择直接包含各药材子文件夹的那一层。</translation>
    </message>
    <message>
      <source>{name}: its photo {photo} is missing.</source>
      <translation>{name}：找不到对应的照片 {photo}。</translation>
    </message>
    <message>
      <source>{name}: line {line} must hold the name of class {number} and nothing else.</source>
      <translation>{name}：第 {line} 行必须是类别 {number} 的名称，且不能有其他内容。</translation>
    </message>
    <message>
      <source>{name}: no herb was found in the photo, so it was not taught.</source>
      <translation>{name}：照片中没有找到药材，未录入。</translation>
    </message>
    <message>
      <source>{name}: no photo has a box.</source>
      <translation>{name}：没有一张照片带有标注框。</translation>
    </message>
    <message>
      <source>{name}: nobody has named this box.</source>
      <translation>{name}：这个框还没有人命名。</translation>
    </message>
    <message>
      <source>{name}: not a JPEG, PNG, HEIC, WebP, TIFF or BMP photo, or cut off in its header.</source>
      <translation>{name}：不是 JPEG、PNG、HEIC、WebP、TIFF 或 BMP 照片，或文件头不完整。</translation>
    </message>
    <message>
      <source>{name}: not taught as {herb}, because the same photo is also given as {other} ({origin}).</source>
      <translation>{name}：未录入为{herb}，因为同一张照片也被标为{other}（{origin}）。</translation>
    </message>
    <message>
      <source>{name}: nothing says which herb this is. Put the photos in a subfolder named after the herb.</source>
      <translation>{name}：无法得知是哪种药材。请把照片放入以药材命名的子文件夹。</translation>
    </message>
    <message>
      <source>{name}: old Office files (.xls, .doc) and files with a password cannot be read. Save it as XLSX or CSV.</source>
      <translation>{name}：无法读取旧版 Office 文件（.xls、.doc）或设有密码的文件。请另存为 XLSX 或 CSV。</translation>
    </message>
    <message>
      <source>{name}: pose sets are not read; export boxes or polygons.</source>
      <translation>{name}：不支持姿态（关键点）数据集，请导出框或多边形。</translation>
    </message>
    <message>
      <source>{name}: put the photo in a subfolder that is named after its variety.</source>
      <translation>{name}：请把照片放入以品种命名的子文件夹。</translation>
    </message>
    <message>
      <source>{name}: row {row} has a quotation mark out of place.</source>
      <translation>{name}：第 {row} 行的引号位置有误。</translation>
    </message>
    <message>
      <source>{name}: row {row} is hidden. Show it or delete it.</source>
      <translation>{name}：第 {row} 行被隐藏。请取消隐藏或删除该行。</translation>
    </message>
    <message>
      <source>{name}: several sheets are filled ({sheets}). Save the one to read as a file of its own.</source>
      <translation>{name}：多个工作表都有内容（{sheets}）。请将要读取的工作表单独另存为一个文件。</translation>
    </message>
    <message>
      <source>{name}: shape {number} ({herb}) is a "{kind}"; only rectangles, polygons and circles are read.</source>
      <translation>{name}：第 {number} 个形状（{herb}）是“{kind}”，仅支持矩形、多边形和圆形。</translation>
    </message>
    <message>
      <source>{name}: skipped as a duplicate of {origin}. Rearrange the pieces between shots.</source>
      <translation>{name}：与 {origin} 重复，已跳过。每拍一张请重新摆放饮片。</translation>
    </message>
    <message>
      <source>{name}: skipped, as it is taught already.</source>
      <translation>{name}：已录入过，跳过。</translation>
    </message>
    <message>
      <source>{name}: taught as {herb}, but it is unlike that herb's other photos. Check its label.</source>
      <translation>{name}：已录入为{herb}，但与该药的其他照片不像，请核对药名。</translation>
    </message>
    <message>
      <source>{name}: taught as {herb}, but it looks like {other}. Check its label.</source>
      <translation>{name}：已录入为{herb}，但看起来像{other}，请核对药名。</translation>
    </message>
    <message>
      <source>{name}: the YOLO class numbers have no names. Put data.yaml or classes.txt in the folder.</source>
      <translation>{name}：YOLO 类别编号没有对应的名称。请把 data.yaml 或 classes.txt 放入文件夹。</translation>
    </message>
    <message>
      <source>{name}: the annotation file is damaged ({cause}).</source>
      <translation>{name}：标注文件已损坏（{cause}）。</translation>
    </message>
    <message>
      <source>{name}: the annotation file is damaged or not UTF-8 ({cause}); repair it or save it as UTF-8.</source>
      <translation>{name}：标注文件已损坏或不是 UTF-8 编码（{cause}），请修复或另存为 UTF-8。</translation>
    </message>
    <message>
      <source>{name}: the annotation is for {stated} pixels, but the photo has another shape, {actual}. It may have been cropped or replaced; label it again.</source>
      <translation>{name}：标注对应 {stated} 像素，但照片为 {actual}，长宽比不同。照片可能被裁剪或替换过，请重新标注。</translation>
    </message>
    <message>
      <source>{name}: the annotation is for {stated} pixels, but the upright photo has {actual}. The labelling program probably ignored the photo's EXIF rotation; label the upright photo.</source>
      <translation>{name}：标注对应 {stated} 像素，但转正后的照片为 {actual}。标注软件可能忽略了照片的 EXIF 旋转，请在转正后的照片上标注。</translation>
    </message>
    <message>
      <source>{name}: the file cannot be read ({cause}).</source>
      <translation>{name}：无法读取文件（{cause}）。</translation>
    </message>
    <message>
      <source>{name}: the file does not exist.</source>
      <translation>{name}：文件不存在。</translation>
    </message>
    <message>
      <source>{name}: the file is damaged or is not an XLSX workbook.</source>
      <translation>{name}：文件已损坏或不是 XLSX 工作簿。</translation>
    </message>
    <message>
      <source>{name}: the file is damaged or is not text. Save it as UTF-8 text or XLSX.</source>
      <translation>{name}：文件已损坏或不是文本。请另存为 UTF-8 文本或 XLSX。</translation>
    </message>
    <message>
      <source>{name}: the file is empty.</source>
      <translation>{name}：文件是空的。</translation>
    </message>
    <message>
      <source>{name}: the file is too large (the limit is {limit} MB).</source>
      <translation>{name}：文件过大（上限 {limit} MB）。</translation>
    </message>
    <message>
      <source>{name}: the folder cannot be read ({cause}).</source>
      <translation>{name}：无法读取文件夹（{cause}）。</translation>
    </message>
    <message>
      <source>{name}: the folder does not exist.</source>
      <translation>{name}：文件夹不存在。</translation>
    </message>
    <message>
      <source>{name}: the folder holds no photos.</source>
      <translation>{name}：文件夹中没有照片。</translation>
    </message>
    <message>
      <source>{name}: the formula in cell {cell} has no stored value. Open the file in Excel and save it again.</source>
      <translation>{name}：单元格 {cell} 的公式没有保存计算结果。请用 Excel 打开后重新保存。</translation>
    </message>
    <message>
      <source>{name}: the herb name was garbled by a wrong text encoding; type it again.</source>
      <translation>{name}：药材名称因文本编码错误而成为乱码，请重新输入。</translation>
    </message>
    <message>
      <source>{name}: the mask and its upright photo differ in size.</source>
      <translation>{name}：掩膜与摆正后的照片尺寸不同。</translation>
    </message>
    <message>
      <source>{name}: the mask has no photo.</source>
      <translation>{name}：该掩膜没有对应的照片。</translation>
    </message>
    <message>
      <source>{name}: the name must end in .pdf.</source>
      <translation>{name}：文件名必须以 .pdf 结尾。</translation>
    </message>
    <message>
      <source>{name}: the name must end in .xlsx or .csv.</source>
      <translation>{name}：文件名必须以 .xlsx 或 .csv 结尾。</translation>
    </message>
    <message>
      <source>{name}: the photo has no annotation. Draw its boxes, or teach it from a folder without annotation files.</source>
      <translation>{name}：这张照片没有标注。请为它画框，或把它放到不含标注文件的文件夹中再学习。</translation>
    </message>
    <message>
      <source>{name}: the photo has no mask.</source>
      <translation>{name}：该照片没有掩膜。</translation>
    </message>
    <message>
      <source>{name}: the photo has several piles, and only the largest was taught.</source>
      <translation>{name}：照片中有多堆药材，只录入了最大的一堆。</translation>
    </message>
    <message>
      <source>{name}: the photo is too large ({width} × {height} pixels; the limit is {limit} megapixels).</source>
      <translation>{name}：照片过大（{width} × {height} 像素，上限 {limit} 百万像素）。</translation>
    </message>
    <message>
      <source>{name}: the photo is truncated or damaged ({cause}).</source>
      <translation>{name}：照片不完整或已损坏（{cause}）。</translation>
    </message>
    <message>
      <source>{name}: the photo shows no fruit or leaf, so it was not taught.</source>
      <translation>{name}：照片中没有果实或叶片，未录入。</translation>
    </message>
    <message>
      <source>{name}: the same photo is also taught as {other}, so it cannot tell the two apart.</source>
      <translation>{name}：同一张照片也录入为 {other}，因此无法用它区分两者。</translation>
    </message>
    <message>
      <source>{name}: the split "{split}" is not train, val, test or extra.</source>
      <translation>{name}：划分“{split}”不是 train、val、test 或 extra。</translation>
    </message>
    <message>
      <source>{name}: the table is too large (the limits are {rows} rows and {cells} cells).</source>
      <translation>{name}：表格过大（上限为 {rows} 行、{cells} 个单元格）。</translation>
    </message>
    <message>
      <source>{name}: the text is not UTF-8; save it as UTF-8.</source>
      <translation>{name}：文本不是 UTF-8 编码，请另存为 UTF-8。</translation>
    </message>
    <message>
      <source>{name}: there are boxes for image {number}, which the file does not list.</source>
      <translation>{name}：有框属于编号为 {number} 的照片，但文件中没有列出这张照片。</translation>
    </message>
    <message>
      <source>{name}: this method needs a box around each herb.</source>
      <translation>{name}：此方法需要框出每一味药材。</translation>
    </message>
    <message>
      <source>{name}: this method needs polygons, circles or VOC masks.</source>
      <translation>{name}：此方法需要多边形、圆形标注或 VOC 掩膜。</translation>
    </message>
    <message>
      <source>{name}: {field} is "{value}", not a number such as 12 or 0.5.</source>
      <translation>{name}：{field} 为“{value}”，不是 12 或 0.5 这样的数字。</translation>
    </message>
    <message>
      <source>{name}: {first} and {second} label it differently; remove the wrong one.</source>
      <translation>{name}：{first} 与 {second} 的标注不一致，请删除有误的一个。</translation>
    </message>
    <message>
      <source>{name}: {herb} is not among the classes of the training photos.</source>
      <translation>{name}：训练照片中没有 {herb} 这一类别。</translation>
    </message>
    <message>
      <source>{name}: {herb} needs photos in both a fruit and a leaf subfolder, enough for every split.</source>
      <translation>{name}：{herb} 的 fruit 和 leaf 子文件夹中都须有照片，且够分作训练、验证和测试。</translation>
    </message>
    <message>
      <source>{name}: {herb} needs {least} or more different photos, and has {count}. Copies and groups count as one.</source>
      <translation>{name}：{herb} 至少需要 {least} 张不同的照片，现有 {count} 张。重复照片和同组照片只算一张。</translation>
    </message>
    <message>
      <source>{role}: from {model} back to {earlier}.</source>
      <translation>{role}：从 {model} 回退到 {earlier}。</translation>
    </message>
    <message>
      <source>{seen} of {lines} lines seen.</source>
      <translation>共 {lines} 味，已见到 {seen} 味。</translation>
    </message>
    <message>
      <source>{share} covered</source>
      <translation>覆盖 {share}</translation>
    </message>
    <message>
      <source>{size} mm across</source>
      <translation>直径 {size} mm</translation>
    </message>
    <message>
      <source>“{name}” cannot be taught: a name has 1 to {limit} characters.</source>
      <translation>无法录入“{name}”：名称须为 1 至 {limit} 个字符。</translation>
    </message>
    <message>
      <source>“{name}” is neither in the catalogue nor taught.</source>
      <translation>“{name}”不在药材目录中，也未教过。</translation>
    </message>
    <message>
      <source>“{name}” is neither in the catalogue nor taught. Close to it: {herbs}.</source>
      <translation>“{name}”不在药材目录中，也未教过。相近的有：{herbs}。</translation>
    </message>
    <message>
      <source>“{name}” is not one herb of the catalogue or the library. Check the spelling, or teach it first.</source>
      <translation>“{name}”不是药材名录或药库中明确的一味药。请检查写法，或先录入药库。</translation>
    </message>
    <message>
      <source>“{name}” may be {herbs}. Write which one it is.</source>
      <translation>“{name}”可能是{herbs}。请写明是哪一种。</translation>
    </message>
    <message>
      <source>“{text}” is not a chain head. Write its number, a colon and at least 8 digits.</source>
      <translation>“{text}”不是记录链头。请输入序号、冒号和校验码的至少前 8 位。</translation>
    </message>
    <message>
      <source>“{text}” is not a kind of rule. Use one of: {kinds}.</source>
      <translation>“{text}”不是规则类型。可用的类型：{kinds}。</translation>
    </message>
    <message>
      <source>“{text}” is under no heading. Put / between herbs.</source>
      <translation>“{text}”所在的列没有表头。多味药请写在同一格，用 / 分隔。</translation>
    </message>
    <message>
      <source>“{value}” is more than 100%.</source>
      <translation>“{value}”超过了 100%。</translation>
    </message>
    <message>
      <source>“{value}” is neither yes nor no.</source>
      <translation>“{value}”应填“是”或“否”。</translation>
    </message>
    <message>
      <source>“{value}” is not a number of packages from 1 to {limit}.</source>
      <translation>“{value}”不是 1 到 {limit} 之间的件数。</translation>
    </message>
    <message>
      <source>“{value}” is not a whole date. Write it like 2025-03-18.</source>
      <translation>“{value}”不是完整的日期。请写成 2025-03-18 的形式。</translation>
    </message>
    <message>
      <source>“{value}” is not an amount. Write it like 12.5.</source>
      <translation>“{value}”不是有效的数值。请写成 12.5 的形式。</translation>
    </message>
    <message>
      <source>“{value}” is not in {unit}.</source>
      <translation>“{value}”的单位不是 {unit}。</translation>
    </message>
    <message>
      <source>“{value}” may be {first} or {second}. Write the year first.</source>
      <translation>“{value}”可能是 {first}，也可能是 {second}。请按年、月、日书写。</translation>
    </message>
    <message>
      <source>“{value}” must be more than 0.</source>
      <translation>“{value}”必须大于 0。</translation>
    </message>
    <message>
      <source>“{value}…” is longer than {limit} characters.</source>
      <translation>“{value}…”超过了 {limit} 个字符。</translation>
    </message>
    <message>
      <source>“{written}” is not a known herb.</source>
      <translation>“{written}”不是已知的药名。</translation>
    </message>
    <message>
      <source>“{written}” may be {options}. Ask which.</source>
      <translation>“{written}”可能是 {options}，请向医师确认。</translation>
    </message>
    <message>
      <source>⚠ {count} to check by eye</source>
      <translation>⚠ {count} 张需核对</translation>
    </message>
    <message>
      <source>✓ Confirmed</source>
      <translation>✓ 已确认</translation>
    </message>
    <message>
      <source>✓ Light and focus are good</source>
      <translation>✓ 光线和对焦良好</translation>
    </message>
    <message>
      <source>✓ Open to print</source>
      <translation>✓ 打开并打印</translation>
    </message>
    <message>
      <source>✓ Photos: {count}</source>
      <translation>✓ {count} 张照片</translation>
    </message>
    <message>
      <source>✓ Rows: {count}</source>
      <translation>✓ 已导出 {count} 行</translation>
    </message>
    <message>
      <source>✓ Saved</source>
      <translation>✓ 已保存</translation>
    </message>
    <message>
      <source>✓ Seen</source>
      <translation>✓ 已见到</translation>
    </message>
    <message>
      <source>✓ Taught</source>
      <translation>✓ 已录入</translation>
    </message>
    <message>
      <source>✓ Taught: {herbs}</source>
      <translation>✓ 已录入：{herbs}</translation>
    </message>
  </context>
</TS>
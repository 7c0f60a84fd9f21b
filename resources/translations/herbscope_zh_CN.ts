<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="zh_CN">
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
      <source>A library holds at most {limit} references. Nothing was added.</source>
      <translation>药库最多保存 {limit} 张参考照片。本次未添加任何照片。</translation>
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
      <source>A stored record is damaged. Verify the records to find it.</source>
      <translation type="unfinished" />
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
      <source>Adds what you confirmed or corrected to the library.</source>
      <translation>把你确认或更正过的药材加入药库。</translation>
    </message>
    <message>
      <source>All files</source>
      <translation>所有文件</translation>
    </message>
    <message>
      <source>All identified</source>
      <translation>全部已识别</translation>
    </message>
    <message>
      <source>Area {area} px</source>
      <translation>面积 {area} 像素</translation>
    </message>
    <message>
      <source>Axes {major} × {minor} px</source>
      <translation>长短轴 {major} × {minor} 像素</translation>
    </message>
    <message>
      <source>Back to the live picture</source>
      <translation>回到实时画面</translation>
    </message>
    <message>
      <source>Backup</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Batches</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Blemished jujubes flagged</source>
      <translation>瑕疵枣被标记</translation>
    </message>
    <message>
      <source>Bottom masked</source>
      <translation>已标出瓶底</translation>
    </message>
    <message>
      <source>CPU (the GPU failed)</source>
      <translation>CPU（GPU 出错）</translation>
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
      <source>Change page</source>
      <translation>切换页面</translation>
    </message>
    <message>
      <source>Check by eye whether this is {herb}.</source>
      <translation>请人工核对是否为{herb}。</translation>
    </message>
    <message>
      <source>Check this one by eye.</source>
      <translation>请人工核对。</translation>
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
      <source>Choose a pile and correct it</source>
      <translation>选择一堆并更正</translation>
    </message>
    <message>
      <source>Choose the video again to replay it.</source>
      <translation>再次选择该视频即可重播。</translation>
    </message>
    <message>
      <source>Clean piles, taken for a match</source>
      <translation>纯净药堆，判为符合</translation>
    </message>
    <message>
      <source>Clipboard</source>
      <translation>剪贴板</translation>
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
      <source>Contents cover about {share}</source>
      <translation>内容物约占 {share}</translation>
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
      <source>Cut off</source>
      <translation>未拍全</translation>
    </message>
    <message>
      <source>Data folder</source>
      <translation>数据文件夹</translation>
    </message>
    <message>
      <source>Delete  (Del)</source>
      <translation>删除（Del）</translation>
    </message>
    <message>
      <source>Deleted</source>
      <translation>已删除</translation>
    </message>
    <message>
      <source>Describes each pile</source>
      <translation>提取每堆药材的特征</translation>
    </message>
    <message>
      <source>Device: {name}</source>
      <translation>计算设备：{name}</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>关闭</translation>
    </message>
    <message>
      <source>Download</source>
      <translation>下载</translation>
    </message>
    <message>
      <source>Drag to draw a box, or drag a box or its edge. Shift draws inside a box.</source>
      <translation>拖动可画新框，也可拖动框或框边。按住 Shift 可在框内画框。</translation>
    </message>
    <message>
      <source>Edit boxes</source>
      <translation>编辑框</translation>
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
      <source>Fetching the public backbone, once: {share}</source>
      <translation>正在下载公开骨干网络（仅需一次）：{share}</translation>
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
      <source>Finds piles and pieces</source>
      <translation>查找药堆和单片</translation>
    </message>
    <message>
      <source>Fit</source>
      <translation>适合窗口</translation>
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
      <source>General</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Generated sample</source>
      <translation>生成的示例</translation>
    </message>
    <message>
      <source>Give a reason for this decision.</source>
      <translation type="unfinished" />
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
      <source>Herb photos with a mask</source>
      <translation>药材照片出现掩膜</translation>
    </message>
    <message>
      <source>HerbScope supports a pharmacist's judgement and does not replace it. A photo cannot establish smell, taste, moisture, residues, assay or the identity of a powder.</source>
      <translation>HerbScope 仅辅助药师判断，不能代替药师。照片无法确定气味、味道、水分、残留和含量，也无法鉴别粉末。</translation>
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
      <source>Import…</source>
      <translation>导入…</translation>
    </message>
    <message>
      <source>Installed and checked. HerbScope works offline.</source>
      <translation>已安装并通过校验，HerbScope 可离线使用。</translation>
    </message>
    <message>
      <source>It cannot be told apart from {herbs}, so check it by eye.</source>
      <translation>无法与{herbs}区分，请人工核对。</translation>
    </message>
    <message>
      <source>Keyboard</source>
      <translation>快捷键</translation>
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
      <source>Looks like {herb}, as expected.</source>
      <translation>外观与{herb}一致。</translation>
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
      <source>Mismatch</source>
      <translation>不符</translation>
    </message>
    <message>
      <source>Models</source>
      <translation>模型</translation>
    </message>
    <message>
      <source>Moved</source>
      <translation>已移动</translation>
    </message>
    <message>
      <source>Named mAP50</source>
      <translation>带药名的 mAP50</translation>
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
      <source>Nearest: {herbs}</source>
      <translation>最接近：{herbs}</translation>
    </message>
    <message>
      <source>Needs more photos</source>
      <translation>照片不足</translation>
    </message>
    <message>
      <source>No camera</source>
      <translation>不使用摄像头</translation>
    </message>
    <message>
      <source>No herb found</source>
      <translation>未发现药材</translation>
    </message>
    <message>
      <source>No new picture is arriving. Check the cable and the lens cover.</source>
      <translation>没有收到新画面，请检查连接线和镜头盖。</translation>
    </message>
    <message>
      <source>No picture</source>
      <translation>没有画面</translation>
    </message>
    <message>
      <source>No record has been confirmed or corrected yet, so there is nothing to export.</source>
      <translation>还没有确认或更正过的记录，没有可导出的内容。</translation>
    </message>
    <message>
      <source>No records yet</source>
      <translation>暂无记录</translation>
    </message>
    <message>
      <source>No vial found</source>
      <translation>未发现药瓶</translation>
    </message>
    <message>
      <source>Not a herb</source>
      <translation>不是药材</translation>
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
      <source>Not reviewed</source>
      <translation>未复核</translation>
    </message>
    <message>
      <source>Not saved</source>
      <translation>未保存</translation>
    </message>
    <message>
      <source>Not taught</source>
      <translation>未录入</translation>
    </message>
    <message>
      <source>Note (optional)</source>
      <translation>备注（可不填）</translation>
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
      <source>One reference, taught piles identified</source>
      <translation>1 张参考照片，已录入药堆被识别</translation>
    </message>
    <message>
      <source>One reference, untaught piles wrongly identified</source>
      <translation>1 张参考照片，未录入药堆被错误识别</translation>
    </message>
    <message>
      <source>Only a suggestion. Check it by eye.</source>
      <translation>仅供参考，请人工核对。</translation>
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
      <source>Open or paste photos</source>
      <translation>打开或粘贴照片</translation>
    </message>
    <message>
      <source>Operator: {name}</source>
      <translation>操作员：{name}</translation>
    </message>
    <message>
      <source>Operators</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Or: {herbs}</source>
      <translation>其他可能：{herbs}</translation>
    </message>
    <message>
      <source>Other things identified as a herb</source>
      <translation>非药材被判为“已识别”</translation>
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
      <source>Photos or entries not saved yet: {count}. Close and lose them?</source>
      <translation type="unfinished" />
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
      <source>Plug in {camera}, or choose another.</source>
      <translation>请插上 {camera}，或选择其他摄像头。</translation>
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
      <source>Public backbone</source>
      <translation>公开骨干网络</translation>
    </message>
    <message>
      <source>Put each herb in a pile of its own, on a plain surface.</source>
      <translation>请把每种药材单独成堆，放在素色台面上。</translation>
    </message>
    <message>
      <source>Ready</source>
      <translation>就绪</translation>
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
      <source>Recheck</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Record {id}</source>
      <translation>记录 {id}</translation>
    </message>
    <message>
      <source>Record {id} has no box {number}.</source>
      <translation>记录 {id} 没有 {number} 号框。</translation>
    </message>
    <message>
      <source>Record {id} is not a batch.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Record {id} is not a photo.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Record {id} is not a prescription.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Record {id} was changed (row {row} of {table}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Records</source>
      <translation>记录</translation>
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
      <source>Rejected</source>
      <translation>已否定</translation>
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
      <source>Rename {herb}</source>
      <translation>重命名{herb}</translation>
    </message>
    <message>
      <source>Rename…</source>
      <translation>重命名…</translation>
    </message>
    <message>
      <source>Rendered contents, mean error</source>
      <translation>渲染的内容物占比，平均误差</translation>
    </message>
    <message>
      <source>Rendered empty trays with a box</source>
      <translation>渲染的空托盘出现检测框</translation>
    </message>
    <message>
      <source>Rendered vials, mean IoU</source>
      <translation>渲染的药瓶，平均 IoU</translation>
    </message>
    <message>
      <source>Row {row} of {table} has no seal: HerbScope did not write it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Row {row} of {table} was changed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Row {row} of {table} was removed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Rules</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Save</source>
      <translation>保存</translation>
    </message>
    <message>
      <source>Save an annotated copy</source>
      <translation>保存带标注的副本</translation>
    </message>
    <message>
      <source>Seals {first} to {last} were removed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>Settings</source>
      <translation>设置</translation>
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
      <source>Single pieces</source>
      <translation>按单片</translation>
    </message>
    <message>
      <source>Something beside the boxes may be another herb. Clear the surface around them.</source>
      <translation>框旁边的东西可能是其他药材，请清理周围台面。</translation>
    </message>
    <message>
      <source>Something unexpected went wrong ({cause}).</source>
      <translation>发生意外错误（{cause}）。</translation>
    </message>
    <message>
      <source>Sound jujubes flagged</source>
      <translation>完好枣被标记</translation>
    </message>
    <message>
      <source>Starting…</source>
      <translation>正在启动…</translation>
    </message>
    <message>
      <source>Strange pieces flagged</source>
      <translation>异类个体被标记</translation>
    </message>
    <message>
      <source>Suggested</source>
      <translation>疑似</translation>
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
      <source>Teach {count} or more photos, on the surface you will use, with other pieces in each.</source>
      <translation>请在日常使用的台面上录入至少 {count} 张照片，每张换一把饮片。</translation>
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
      <source>That is already the name of {herb}.</source>
      <translation>{herb}已经是这个名称。</translation>
    </message>
    <message>
      <source>The GPU failed, so HerbScope continues on the CPU: {cause}</source>
      <translation>GPU 出错，HerbScope 已改用 CPU 继续运行：{cause}</translation>
    </message>
    <message>
      <source>The box is empty or lies outside the photo.</source>
      <translation>框是空的，或在照片之外。</translation>
    </message>
    <message>
      <source>The chain once reached {head}, and no longer holds it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The database file is damaged ({cause}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The database {name} cannot be used ({cause}). Check the disk and its free space, then try again.</source>
      <translation>无法使用数据库 {name}（{cause}）。请检查磁盘及其剩余空间后重试。</translation>
    </message>
    <message>
      <source>The database {name} is locked by another program. Close that program, then try again.</source>
      <translation>数据库 {name} 被其他程序锁定。请关闭该程序后重试。</translation>
    </message>
    <message>
      <source>The disk that holds {name} is full. Free some space, then try again.</source>
      <translation>{name} 所在的磁盘已满。请腾出空间后重试。</translation>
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
      <source>The library has just been changed elsewhere. Look at it again.</source>
      <translation>药库刚在别处被修改，请重新查看。</translation>
    </message>
    <message>
      <source>The model file {name} is missing or damaged. Install HerbScope again.</source>
      <translation>模型文件 {name} 丢失或损坏，请重新安装 HerbScope。</translation>
    </message>
    <message>
      <source>The model said: {result}</source>
      <translation>模型原结果：{result}</translation>
    </message>
    <message>
      <source>The model's result stays in the record.</source>
      <translation>模型的原结果仍保留在记录中。</translation>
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
      <source>The photo of record {id} is missing or has been changed: {name}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The photo of reference {id} is missing or has been changed: {name}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The result will appear here.</source>
      <translation>结果将显示在这里。</translation>
    </message>
    <message>
      <source>The same tinted red, mean IoU</source>
      <translation>同上，模拟红光，平均 IoU</translation>
    </message>
    <message>
      <source>The search index differs from the records. Rebuild it: herbscope records reindex</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>The stored photo {name} is missing or has been changed.</source>
      <translation>保存的照片 {name} 已丢失或被改动。</translation>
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
      <source>There is no photo to paste. Copy a picture or a file first.</source>
      <translation>没有可粘贴的照片。请先复制图片或文件。</translation>
    </message>
    <message>
      <source>There is no record {id}.</source>
      <translation>没有记录 {id}。</translation>
    </message>
    <message>
      <source>These photos differ too much to identify it. Add more from this counter, and remove wrong ones.</source>
      <translation>这些照片差异太大，难以据此识别。请在本台补拍，并移除错误的照片。</translation>
    </message>
    <message>
      <source>This station</source>
      <translation>本机</translation>
    </message>
    <message>
      <source>Too like another herb</source>
      <translation>易混淆</translation>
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
      <source>Type the expected herb</source>
      <translation>输入应为药材</translation>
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
      <source>Unknown</source>
      <translation>未知</translation>
    </message>
    <message>
      <source>Unlike the other pieces</source>
      <translation>与其他个体不同</translation>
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
      <source>Use “{name}” as typed</source>
      <translation>按输入使用“{name}”</translation>
    </message>
    <message>
      <source>Usual pieces flagged</source>
      <translation>正常个体被标记</translation>
    </message>
    <message>
      <source>Version</source>
      <translation>版本</translation>
    </message>
    <message>
      <source>Version {version} · herbs: {herbs} · references: {count}</source>
      <translation>版本 {version} · {herbs} 味药 · {count} 张参考照片</translation>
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
      <source>Vials</source>
      <translation>药瓶</translation>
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
      <source>What is in the new box?</source>
      <translation>新框里是什么？</translation>
    </message>
    <message>
      <source>What is number {number}?</source>
      <translation>{number} 号是什么？</translation>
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
      <source>Zoom in, out and to fit</source>
      <translation>放大、缩小、适合窗口</translation>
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
      <source>{count} pieces</source>
      <translation>{count} 片</translation>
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
      <source>{done} of {total} done</source>
      <translation>已完成 {done} / {total}</translation>
    </message>
    <message>
      <source>{first} and {second} name the classes differently; remove the wrong one.</source>
      <translation>{first} 与 {second} 的类别名称不一致，请删除有误的一个。</translation>
    </message>
    <message>
      <source>{herb} cannot be told apart from {other}, so neither is identified.</source>
      <translation>{herb}与{other}无法区分，两者都不会判为已识别。</translation>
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
      <source>{name} cannot be used ({cause}).</source>
      <translation>无法使用 {name}（{cause}）。</translation>
    </message>
    <message>
      <source>{name} cannot be written ({cause}).</source>
      <translation>无法写入 {name}（{cause}）。</translation>
    </message>
    <message>
      <source>{name} has already signed. The second person must be another.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} holds no intact copy of {url}.</source>
      <translation>{name} 中没有 {url} 的完好副本。</translation>
    </message>
    <message>
      <source>{name} is a file; choose the folder that holds the photos.</source>
      <translation>{name} 是文件，请选择存放照片的文件夹。</translation>
    </message>
    <message>
      <source>{name} is damaged or is not a HerbScope library ({cause}). Nothing was imported.</source>
      <translation>{name} 已损坏或不是 HerbScope 药库文件（{cause}）。未导入任何内容。</translation>
    </message>
    <message>
      <source>{name} is missing or damaged.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <source>{name} is not empty. Choose a new or empty folder for the training set.</source>
      <translation>{name} 不是空文件夹。请为训练集选择新的或空的文件夹。</translation>
    </message>
    <message>
      <source>{name} was written by a newer HerbScope. Install that version.</source>
      <translation>{name} 由更新版本的 HerbScope 写入，请安装该版本。</translation>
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
      <source>{name}: pose sets are not read; export boxes or polygons.</source>
      <translation>{name}：不支持姿态（关键点）数据集，请导出框或多边形。</translation>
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
      <source>{name}: the herb name was garbled by a wrong text encoding; type it again.</source>
      <translation>{name}：药材名称因文本编码错误而成为乱码，请重新输入。</translation>
    </message>
    <message>
      <source>{name}: the photo has no annotation. Draw its boxes, or teach it from a folder without annotation files.</source>
      <translation>{name}：这张照片没有标注。请为它画框，或把它放到不含标注文件的文件夹中再学习。</translation>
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
      <source>{name}: the text is not UTF-8; save it as UTF-8.</source>
      <translation>{name}：文本不是 UTF-8 编码，请另存为 UTF-8。</translation>
    </message>
    <message>
      <source>{name}: there are boxes for image {number}, which the file does not list.</source>
      <translation>{name}：有框属于编号为 {number} 的照片，但文件中没有列出这张照片。</translation>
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
      <source>“{name}” cannot be taught: a name has 1 to {limit} characters.</source>
      <translation>无法录入“{name}”：名称须为 1 至 {limit} 个字符。</translation>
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
      <source>✓ Photos: {count}</source>
      <translation>✓ {count} 张照片</translation>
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
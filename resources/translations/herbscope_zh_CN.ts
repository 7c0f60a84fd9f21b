<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="zh_CN">
  <context>
    <name>HerbScope</name>
    <message>
      <source>1 vial</source>
      <translation>1 个药瓶</translation>
    </message>
    <message>
      <source>31 herbs, cross-validated top-1</source>
      <translation>31 种药材，交叉验证首选正确率</translation>
    </message>
    <message>
      <source>31 herbs, rightly identified</source>
      <translation>31 种药材，正确判为“已识别”</translation>
    </message>
    <message>
      <source>31 herbs, top-1</source>
      <translation>31 种药材，首选正确率</translation>
    </message>
    <message>
      <source>31 herbs, wrongly identified</source>
      <translation>31 种药材，错误判为“已识别”</translation>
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
      <source>Bottom masked</source>
      <translation>已标出瓶底</translation>
    </message>
    <message>
      <source>CPU (the GPU failed)</source>
      <translation>CPU（GPU 出错）</translation>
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
      <source>Clipboard</source>
      <translation>剪贴板</translation>
    </message>
    <message>
      <source>Confirm  (Enter)</source>
      <translation>确认（回车）</translation>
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
      <source>Expected herb (Ctrl+E)</source>
      <translation>应为药材（Ctrl+E）</translation>
    </message>
    <message>
      <source>Expected {herb}, but found another herb.</source>
      <translation>应为{herb}，但发现了其他药材。</translation>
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
      <source>Finds piles and pieces</source>
      <translation>查找药堆和单片</translation>
    </message>
    <message>
      <source>Fit</source>
      <translation>适合窗口</translation>
    </message>
    <message>
      <source>Generated sample</source>
      <translation>生成的示例</translation>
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
      <source>Installed and checked. HerbScope works offline.</source>
      <translation>已安装并通过校验，HerbScope 可离线使用。</translation>
    </message>
    <message>
      <source>Keyboard</source>
      <translation>快捷键</translation>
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
      <source>Mismatch</source>
      <translation>不符</translation>
    </message>
    <message>
      <source>Models</source>
      <translation>模型</translation>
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
      <source>Note (optional)</source>
      <translation>备注（可不填）</translation>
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
      <source>Operator</source>
      <translation>操作员</translation>
    </message>
    <message>
      <source>Operator: {name}</source>
      <translation>操作员：{name}</translation>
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
      <source>Photos not saved: {count}. {cause}</source>
      <translation>有 {count} 张照片未保存。{cause}</translation>
    </message>
    <message>
      <source>Photos or reviews not saved yet: {count}. Close and lose them?</source>
      <translation>还有 {count} 项照片或复核未保存。仍要关闭并放弃它们吗？</translation>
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
      <source>Record {id}</source>
      <translation>记录 {id}</translation>
    </message>
    <message>
      <source>Records</source>
      <translation>记录</translation>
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
      <source>Save</source>
      <translation>保存</translation>
    </message>
    <message>
      <source>Save an annotated copy</source>
      <translation>保存带标注的副本</translation>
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
      <source>Something unexpected went wrong ({cause}).</source>
      <translation>发生意外错误（{cause}）。</translation>
    </message>
    <message>
      <source>Starting…</source>
      <translation>正在启动…</translation>
    </message>
    <message>
      <source>Suggested</source>
      <translation>疑似</translation>
    </message>
    <message>
      <source>The GPU failed, so HerbScope continues on the CPU: {cause}</source>
      <translation>GPU 出错，HerbScope 已改用 CPU 继续运行：{cause}</translation>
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
      <source>The record's photo {name} is missing or has been changed.</source>
      <translation>该记录的照片 {name} 已丢失或被改动。</translation>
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
      <source>There is no photo to paste. Copy a picture or a file first.</source>
      <translation>没有可粘贴的照片。请先复制图片或文件。</translation>
    </message>
    <message>
      <source>This station</source>
      <translation>本机</translation>
    </message>
    <message>
      <source>Tray piles, top-1</source>
      <translation>托盘药堆，首选正确率</translation>
    </message>
    <message>
      <source>Tray piles, wrongly identified</source>
      <translation>托盘药堆，错误判为“已识别”</translation>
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
      <source>Type the expected herb</source>
      <translation>输入应为药材</translation>
    </message>
    <message>
      <source>Unknown</source>
      <translation>未知</translation>
    </message>
    <message>
      <source>Unseen photographer, top-1</source>
      <translation>未见过的拍摄者，首选正确率</translation>
    </message>
    <message>
      <source>Unseen photographer, top-5</source>
      <translation>未见过的拍摄者，前五正确率</translation>
    </message>
    <message>
      <source>Use “{name}” as typed</source>
      <translation>按输入使用“{name}”</translation>
    </message>
    <message>
      <source>Version</source>
      <translation>版本</translation>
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
      <source>What is number {number}?</source>
      <translation>{number} 号是什么？</translation>
    </message>
    <message>
      <source>Working…</source>
      <translation>处理中…</translation>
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
      <source>{name} cannot be used ({cause}).</source>
      <translation>无法使用 {name}（{cause}）。</translation>
    </message>
    <message>
      <source>{name} cannot be written ({cause}).</source>
      <translation>无法写入 {name}（{cause}）。</translation>
    </message>
    <message>
      <source>{name} holds no intact copy of {url}.</source>
      <translation>{name} 中没有 {url} 的完好副本。</translation>
    </message>
    <message>
      <source>{name} was written by a newer HerbScope. Install that version.</source>
      <translation>{name} 由更新版本的 HerbScope 写入，请安装该版本。</translation>
    </message>
    <message>
      <source>{name}: not a JPEG, PNG, HEIC, WebP, TIFF or BMP photo, or cut off in its header.</source>
      <translation>{name}：不是 JPEG、PNG、HEIC、WebP、TIFF 或 BMP 照片，或文件头不完整。</translation>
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
      <source>{name}: the folder holds no photos.</source>
      <translation>{name}：文件夹中没有照片。</translation>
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
      <source>✓ Confirmed</source>
      <translation>✓ 已确认</translation>
    </message>
  </context>
</TS>
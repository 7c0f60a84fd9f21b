"""The set phrases of a prescription, as patterns over text in simplified characters, half width and lower case."""

import re

from herbscope.pharmacy.prescription.amounts import NUMBER, TO, WHOLE


def one_of(words: str, spacing: str = " ?") -> str:
    """The longest first. A form may space a word out, as in 姓 名."""
    ordered = sorted(words.split(), key=len, reverse=True)
    spaced = (word.replace("_", " ") + "(?![a-z])" if word.isascii() else spacing.join(word) for word in ordered)
    return f"(?:{'|'.join(spaced)})"


HAN = "[\u3400-\u9fff]"
ALONE = r"(?![^\W0-9])"  # No letter follows.
SEPARATORS = r"""[\s,;:.、。·•‧|/\\()+&=_~"'“”‘’「」『』《》*#※★☆●○■□◆◇▪→…─│-]"""
_SOME = f"{NUMBER}(?:{TO}{NUMBER})? ?"
_TIME = f"{_SOME}(?:个?半?小时|分钟|min|h(?![a-z]))"

_MARKS = """
    生 熟 鲜 干 炒 清炒 微炒 麸炒 土炒 米炒 砂炒 炒黄 炒焦 炒炭 焦 炭 炙 蜜 酒 醋 盐 姜 煅 煨 制 法 清 炮 燀 烫
    砂烫 蒸 霜 粉
"""
PROCESSING = re.compile(f"(?:[蜜酒醋盐姜][水汁]?[炙制炒蒸洗浸淬]|{one_of(_MARKS, '')})[用品]?")

# Alone beside a name, five of the marks may as well be ingredients.
BARE_MARK = re.compile(f"(?![蜜酒醋盐姜]$)(?:{PROCESSING.pattern})")

_NOTES = """
    先煎 先下 先煮 久煎 后下 后入 后煎 包煎 布包 布包煎 纱布包煎 另包 单包 分包 烊化 烊冲 溶化 熔化 另煎 另炖
    单煎 冲服 冲入 分冲 吞服 分吞 兑服 兑入 泡服 焗服 研末 研粉 研冲 研碎 打粉 打碎 捣碎 碾碎 杵碎 剪碎 切碎
    切片 切段 擘开 掰开 劈开 破开 去核 去心 去皮 去皮尖 去节 去壳 去毛 去芦 自备 自加 煎汤代水 decoct_first
    add_last wrapped
"""
NOTE = f"[宜须需应]?{one_of(_NOTES, '')}(?: ?{_TIME})?"
SHORT_NOTE = f"[先后包冲烊打碎捣擘切研吞兑]{ALONE}(?! {HAN}(?!{HAN}))"
EACH = "(?:以上)?各|(?:each|aa)(?![a-z])"
JOINING = re.compile("另加|再加|外加|加入|引用|药引|[加和及与]")  # Only before a known name.

COUNT = (
    rf"(?:(?:共计?|合计|[×x*]) ?)?(?![1一]剂[分煎])(?P<count>{WHOLE}) ?(?:[剂付副帖贴](?!/[日天]|[数量])|doses)"
    rf"|{one_of('剂数 付数 帖数 贴数 副数 doses')}[ :|,]*(?P<counted>{WHOLE}) ?[剂付副帖贴]?"
)
TIMES = rf"[×x*] ?(?P<times>{WHOLE})(?![.,]?[0-9]| ?(?:g|克|mg|钱|枚|片|条|个|只))(?P<packets>[袋包])?"
NUMBER_LABEL = one_of("""
    处方号 处方编号 处方号码 处方单号 处方编码 处方流水号 方号 单号 编号 prescription_no prescription_number
    rx_no
""")
PRESCRIPTION_NUMBER = (
    rf"""(?:{NUMBER_LABEL}[ :|,.#="']*(?:no[.:] ?)?"""
    r"|(?:no[.:]?|№|rx ?[#:])[ :]*(?=[a-z-]*[0-9]{3})|(?=rx-?[0-9]{4}))"
    r"(?P<code>(?=[a-z_-]{0,20}[0-9])[a-z0-9][a-z0-9_/-]{0,63})"
)
START = (
    rf"处?方 ?[一二三四1-4](?=[ :、]|$)|第[一二三四]方|(?:r[px]|r/|℞)(?![a-z])|r(?=[:.])"
    rf"|{one_of('处方 方药 组成 药物组成 处方内容 中药处方 ingredients prescription')}"
    "(?![笺单号编名日金])"
)

# A label, by what follows it.
PERSON = one_of("姓名 患者 患者姓名 病人 病人姓名 患儿 就诊人 patient patient_name name")
DETAIL = one_of("""
    性别 年龄 出生日期 电话 联系电话 联系方式 手机 手机号 地址 住址 家庭住址 工作单位 身份证 身份证号 门诊号
    住院号 病历号 病案号 就诊号 就诊卡号 卡号 医保号 床号 病区 体重 身高 体温 血压 民族 职业 婚否 诊断 临床诊断
    中医诊断 西医诊断 初步诊断 临床诊断及证型 证型 证候 辨证 主诉 症状 病史 现病史 既往史 舌象 脉象 舌脉 sex
    gender age phone tel address diagnosis
""")
FIELD = one_of("""
    科室 科别 费别 医院 机构 日期 时间 开方日期 开具日期 处方日期 就诊日期 打印时间 医师 医生 处方医师 开方医师
    开方医生 医师签名 医师签章 药师 审核 审方 审核人 审核药师 调配 调配人 调配药师 调剂 配药 核对 复核 复核人
    发药 发药人 发药药师 核对发药 签名 收费员 金额 药费 药品金额 处方金额 总金额 总价 合计 总计 小计 总量 总重
    总重量 味数 处方类型 治法 治则 功效 功用 主治 出处 date doctor physician total
""")
TITLE_LABEL = one_of("方名 方剂 方剂名称 处方名 处方名称 formula")
DIRECTIONS = one_of("""
    用法 服法 煎法 煎服法 煎服方法 用法用量 服用方法 煎药方法 医嘱 嘱托 备注 注 注意 注意事项 说明 usage
    directions note notes
""")
AVOID = one_of("过敏史 过敏 药物过敏史 过敏药物 禁忌 忌口 allergies")
AVOIDING = "(?:服药期间|饮食)?(?:忌|禁食|禁服|勿食|勿服|不宜)"

SEX = (
    rf"(?:fe)?male(?![a-z])|[男女]性?(?:{ALONE}(?! 贞)|(?={WHOLE}岁))"
    r"(?:[ ,|/]+[0-9]{1,3}(?![0-9.]| ?(?:[gy克剂付岁个]|周岁)))?"
)
AGE = rf"{NUMBER} ?(?:周?岁(?:半|{WHOLE}个?月)?|个月|月龄|years?(?: old)?|y/?o(?![a-z]))"
PRIVATE_NUMBER = (
    r"[0-9]{17}[0-9x]|(?:\+?86[ -]?)?1[3-9][0-9][ -]?[0-9*]{4}[ -]?[0-9]{4}(?![0-9])"
    r"|0[0-9]{2,3}-[0-9]{7,8}"
)
DATE = (
    r"(?:(?:19|20)[0-9]{2} ?[-/.年] ?[0-9]{1,2} ?[-/.月] ?[0-9]{1,2}(?: ?日)?|[0-9]{1,2}[/.-][0-9]{1,2}[/.-]20[0-9]{2}"
    r"|[0-9]{1,2}月[0-9]{1,2}日)(?:[ t]?[0-9]{1,2}:[0-9]{2}(?::[0-9]{2})?)?"
)
FILLER = (
    rf"[¥￥] ?{NUMBER}|{NUMBER} ?元(?:/(?:kg|g|克)|{ALONE})|(?:以下空白|为引|作引|同煎|自煎|代煎){ALONE}"
    rf"|(?:共计?|以?上){WHOLE}味药?|第 ?{WHOLE} ?页|共 ?{WHOLE} ?页|no\.[0-9]{{1,2}}(?![0-9])"
    r"|(?:药名|药品名称|剂量|用量)(?= ?:)|```[a-z]*|(?<=《)[^》]{1,12}(?:[论略辨经录书诀]|局方)(?=》)"
)
HEADING = re.compile(
    ".*(?:处方笺?|处方单|药方|配药单|调剂单|医院|卫生院|诊所|门诊部?|医馆|药房|药店|服务中心|[内外妇儿医肤伤灸]科)"
    "|普通|急诊|自费|医保|中药饮片|中草药"
)
SURE_TITLE = re.compile(f"{HAN}{{2,16}}(?:[汤散丸]|加减|加味)")  # No person or diagnosis is called so.
_SURNAME = "[王李张刘陈杨黄赵吴周徐孙马朱胡郭何林高罗郑梁谢宋唐许韩冯邓曹彭曾肖田董潘袁蔡蒋]"
TITLE = re.compile(
    rf"(?!{_SURNAME}{HAN}的?[丹方]$)"  # 王小丹 is asked about, so that a person can take it out.
    rf"{HAN}{{2,16}}?(?:饮子|合剂|[汤散丸饮方丹]|(?<!石)膏|(?<![水先包另久同])煎|{WHOLE}号方?)"
    "(?:加减|加味|化裁)?|[a-z ]{4,40}? (?:tang|san|wan|yin zi|yin|dan|jian|fang|decoction|powder|formula)"
)

_USAGE_WORDS = """
    水煎 煎服 煎煮 煎汤 煎取 煎至 煎成 取汁 去渣 去滓 浓煎 水冲服 开水 温水 温开水 冷水 清水 沸水 加水 以水 用水
    浸泡 文火 武火 小火 大火 煮沸 煮取 头煎 二煎 混合 混匀 合并 口服 内服 温服 热服 冷服 顿服 频服 分服 送服
    冲服 连服 服用 外用 外洗 外敷 熏洗 坐浴 泡脚 足浴 含漱 灌肠 代茶饮 代茶 饭前 饭后 餐前 餐后 空腹 睡前 早晚
    早中晚 上午 下午 每日 每天 每晚 每剂 每次 隔日 上药 诸药 共研 细末 为末 研末 炼蜜为丸 左右 遵医嘱 复诊 bid
    tid qd po daily decoct
"""
_USAGE_PART = (
    rf"(?:每次|每服) ?{_SOME}(?:g|克|钱|丸)|(?:每|隔|{WHOLE})?[日天]服? ?{_SOME}[剂付帖]"
    rf"|[1一][剂付帖](?:/[日天]|(?=[分煎]))|{_TIME}"
    rf"|{_SOME}(?:[次遍日天周碗袋]|毫升|ml)(?:/[日天次])?|{one_of(_USAGE_WORDS, '')}"
)
# One character alone is too likely to be part of a name, so it only links the longer parts.
USAGE = (
    rf"(?!{_SOME}(?:毫升|ml|袋)(?!/))[分日于以早晚]?(?:{_USAGE_PART})"
    rf"(?:[分各约至后再于日早中晚服煎用即可]{{0,3}}(?:{_USAGE_PART})){{0,30}}+(?:[服饮用]|(?:即可|后){ALONE})?"
)

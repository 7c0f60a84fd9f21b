"""What suppliers call the columns of a delivery list."""

import re
from dataclasses import dataclass

from herbscope.core.spelling import fold
from herbscope.pharmacy.names import simplified
from herbscope.pharmacy.typed_values import plain

# Where a list has two of a field's headings, the earlier one here is read.
_HEADINGS = {
    "herb": (
        "品名 饮片名称 药材名称 中药名称 药品名称 通用名称 通用名 药名 商品名称 产品名称 货品名称 货物名称 物料名称 "
        "饮片 药材 名称 品种 品项 herb herbname drug drugname product productname itemname material name item "
        "description"
    ),
    "batch_number": (
        "生产批号 产品批号 批号 批次号 批次 batchnumber batchno batch lotnumber lotno lot batchlot lotbatch"
    ),
    "specification": "规格 规格型号 包装规格 等级 specification spec grade",
    "origin": "产地 药材产地 原产地 placeoforigin origin",
    "made": (
        "生产日期 制造日期 madeon made productiondate manufacturedate manufacturingdate dateofmanufacture mfgdate "
        "mfg manufactured"
    ),
    "manufacturer": "生产厂商 生产厂家 生产企业 生产单位 生产商 制造商 制造厂 厂家 manufacturer maker producer",
    "supplier": (
        "供货单位 供应商 供应商名称 供货商 供应单位 供货企业 供货方 供方 送货单位 发货单位 销售单位 supplier "
        "suppliername vendor"
    ),
    "approval_number": "批准文号 许可证字号 approvalnumber approvalno approval",
    "arrived": (
        "到货日期 收货日期 进货日期 入库日期 送货日期 交货日期 日期 arrivedon arrived arrivaldate datereceived "
        "received receiveddate deliverydate delivered date"
    ),
    "quantity": (
        "实收数量 到货数量 收货数量 进货数量 入库数量 送货数量 数量 净重 重量 quantityreceived quantity qty "
        "netweight weight"
    ),
    "unit": "单位 计量单位 unit units uom",
    "packages": (
        "件数 到货件数 包装件数 包装数 包数 袋数 箱数 packages numberofpackages noofpackages pkgs packs bags cartons"
    ),
    "precious": "贵细 是否贵细 贵细药 贵重药 贵重 preciousdrug precious",
    "note": "备注 note notes remark remarks comment comments",
}
_FIELDS = {word: (name, rank) for name, words in _HEADINGS.items() for rank, word in enumerate(words.split())}
_BEYOND_PRESCRIPTIONS = str.maketrans(
    "産貨種裝廠業銷準進庫貴驗頁經覆員購寫幣", "产货种装厂业销准进库贵验页经复员购写币"
)


@dataclass(frozen=True)
class Heading:
    field: str
    rank: int
    unit: str  # As in 数量(kg) or Weight/g.


def bare(text: str) -> str:
    """Folded and simplified, without punctuation."""
    return simplified(re.sub(r"[\W_]", "", fold(text)).translate(_BEYOND_PRESCRIPTIONS))


def heading_of(cell: str) -> Heading | None:
    """A heading may be in two languages, and may end in a unit or a remark."""
    text = plain(cell)
    name, *remarks = re.split(r"[(\[【/]", text)
    chinese, english = re.sub("[ -~]", "", name), re.sub("[^ -~]", "", name)
    for candidate, rest in ((text, []), (name, remarks), (chinese, [english, *remarks])):
        if found := _FIELDS.get(bare(candidate)):
            units = [
                unit for part in rest if (unit := re.sub(r"^单位:|[)\]】* ]", "", part)) and bare(unit) not in _FIELDS
            ]
            return Heading(*found, units[-1] if units else "")
    return None

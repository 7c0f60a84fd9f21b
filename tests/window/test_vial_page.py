import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtTest import QTest

from herbscope.station.batches import Batches
from herbscope.ui.vial.adapt_dialog import AdaptDialog
from herbscope.ui.vial.products_dialog import ProductsDialog
from herbscope.ui.vial.weighing_form import WeighingForm
from tests.vial_rig import MASSES, shot

pytestmark = pytest.mark.usefixtures("shared_models")


def dialog(user, kind):
    user.until(lambda: any(one.isVisible() for one in user.window.findChildren(kind)))
    return next(one for one in user.window.findChildren(kind) if one.isVisible())


def show(user, path):
    page, before = user.window.vials, len(user.records())
    page.sources.open_paths([path])
    user.until(lambda: len(user.records()) > before and page.view.shown and page.shot.origin.name == str(path))


def test_a_product_is_calibrated_and_judges_a_vial_of_a_batch(at_station, save):
    def script(user):
        batch = Batches(user.desk.station).begin({"herb": "麝香", "batch_number": "7"}, "QC-01")
        user.press(Qt.Key.Key_4, Qt.KeyboardModifier.ControlModifier)
        page = user.window.vials
        user.until(page.product.count)
        page.products.click()
        products = dialog(user, ProductsDialog)
        user.until(products.summary.text)
        products.name.setEditText("<b>麝香")
        user.until(products.save.isEnabled)
        for field, text in zip(products.fields.values(), ("22", "25", "30"), strict=True):
            field.setText(text)
        products.save.click()
        user.until(products.remove.isEnabled)
        products.accept()
        user.until(lambda: page.product.currentText() == "<b>麝香")
        for mg in MASSES:
            show(user, save(f"{mg}.png", shot(mg).pixels))
            page.weigh.click()
            dialog(user, WeighingForm).mass.setText(str(mg))
            dialog(user, WeighingForm).submit.click()
            user.until(page.calibrated.isVisible)
        assert "6 weighed vials" in page.calibrated.text()
        page.batch.setCurrentIndex(1)
        page.batch.activated.emit(1)
        show(user, save("sample.png", shot(25).pixels))
        assert page.view.panel.banner.title.text() == "Pass"
        assert "mg" in page.view.panel.list.cards[0].title
        assert Batches(user.desk.station).get(batch.id).sheet.vial_counts[0].passed == 1

    at_station(script, models=False)


def test_an_outline_is_dragged_deleted_and_drawn(at_station, save):
    def script(user):
        user.press(Qt.Key.Key_4, Qt.KeyboardModifier.ControlModifier)
        page = user.window.vials
        user.until(page.product.count)
        viewer = page.view.viewer
        show(user, save("vial.png", shot(25).pixels))

        def vials():
            return page.view.shown.inspection.record.vials

        def drag(start, shift):
            before, at = dict(vials()), viewer.mapFromScene(QPointF(*start))
            QTest.mousePress(viewer.viewport(), Qt.MouseButton.LeftButton, pos=at)
            end = at + QPoint(*(round(step * viewer.transform().m11()) for step in shift))
            QTest.mouseRelease(viewer.viewport(), Qt.MouseButton.LeftButton, pos=end)
            user.until(lambda: vials() != before)
            return list(vials().values())[-1].outline

        user.press(Qt.Key.Key_E)
        found = vials()[0].outline
        moved = drag(found.center, (20, -10))
        assert (*moved.center, *moved.axes) == pytest.approx((*found.moved(20, -10).center, *found.axes), abs=1.5)
        user.press(Qt.Key.Key_Delete)
        user.until(lambda: not vials())
        drawn = drag((100, 200), (200, 0))
        assert (*drawn.center, *drawn.axes) == pytest.approx((200, 200, 200, 200), abs=2)
        assert drag((300, 200), (40, 0)).axes == pytest.approx((240, 200), abs=2)
        edge = vials()[1].outline.outline(8)[1]
        assert drag(edge, (edge - vials()[1].outline.center) / 4).axes == pytest.approx((300, 250), abs=5)
        assert [review.decision for review in user.records()[0].reviews] == [
            "moved",
            "deleted",
            "added",
            "moved",
            "moved",
        ]
        assert user.records()[0].findings.vials[0].outline == found
        page.adapt.click()
        (adapting := dialog(user, AdaptDialog)).submit.click()
        user.until(lambda: "There are 1" in adapting.refusal.text())
        adapting.reject()

    at_station(script, models=False)

"""The daily check: today's photo of a known sample, against the one that was set as the standard."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from herbscope.core.errors import PhotoError, StationError
from herbscope.core.photo import Photo
from herbscope.core.record import now
from herbscope.core.site import SiteChange, Topic
from herbscope.core.translatable import translatable
from herbscope.imaging.quality import judge
from herbscope.imaging.rig import Aspect, drifts, read_rig
from herbscope.records.register import Register
from herbscope.station.staff import Staff

STANDARD, CHECK = "standard", "check"
CAMERA = "camera"
CHANGES = {
    CAMERA: translatable("It is another camera."),
    Aspect.PICTURE: translatable("The picture has another size."),
    Aspect.BRIGHTNESS: translatable("The light is brighter or dimmer."),
    Aspect.TINT: translatable("The light or the surface has another colour."),
    Aspect.EVENNESS: translatable("The light falls from another side."),
    Aspect.FOCUS: translatable("The focus has changed."),
    Aspect.DISTANCE: translatable("The sample looks larger or smaller."),
    Aspect.SAMPLE: translatable("The sample has another colour."),
}


@dataclass(frozen=True)
class Check:
    time: datetime
    operator: str
    is_standard: bool
    changed: tuple[str, ...]  # Keys of `CHANGES`.
    drift: dict[str, float]

    @classmethod
    def of(cls, row: SiteChange) -> Check:
        changed, drift = tuple(row.value.get("changed", ())), row.value.get("drift", {})
        return cls(row.time, row.operator, row.key == STANDARD, changed, drift)

    @property
    def is_today(self) -> bool:
        return self.time.astimezone().date() == now().date()


class DailyChecks:
    """`camera` is its name, or empty for a file."""

    def __init__(self, register: Register, staff: Staff) -> None:
        self._register, self._staff = register, staff

    def history(self) -> list[Check]:
        """Newest first. It is empty until a standard is set."""
        return list(map(Check.of, self._register.history(Topic.DAILY_CHECK)))

    def set_standard(self, photo: Photo, camera: str, operator: str) -> Check:
        """It would hide a change, so it is for administrators."""
        self._staff.require_administrator(operator)
        if judge(photo.pixels):
            raise PhotoError("The picture is blurred, too dark or burnt out. Put that right first.")
        return self._store(STANDARD, _seen(photo, camera), operator)

    def check(self, photo: Photo, camera: str, operator: str) -> Check:
        if not (standard := self._register.values(Topic.DAILY_CHECK).get(STANDARD)):
            raise StationError("There is no standard to compare with. Set one first.")
        seen = _seen(photo, camera)
        found = drifts(standard["reading"], seen["reading"])
        is_another = camera and standard[CAMERA] and camera != standard[CAMERA]
        changed = [CAMERA] * bool(is_another) + [one.aspect for one in found if one.is_change]
        return self._store(CHECK, seen | {"changed": changed, "drift": {a.aspect: a.amount for a in found}}, operator)

    def _store(self, key: str, value: dict[str, Any], operator: str) -> Check:
        # The register keeps only changes, and a repeated result must count too.
        self._register.change(Topic.DAILY_CHECK, lambda _: {key: value | {"time": now().isoformat()}}, operator)
        return self.history()[0]


def _seen(photo: Photo, camera: str) -> dict[str, Any]:
    if (reading := read_rig(photo)) is None:
        raise PhotoError("No sample can be seen. Put it on the plain surface, with room around it, and check the lamp.")
    return {CAMERA: camera, "reading": reading}

# Freezes HerbScope with PyInstaller. With a CUDA build of torch in the environment, it gives the GPU edition.
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_dynamic_libs

root = Path(SPECPATH)
sys.path[:0] = [str(root), str(root / "packaging")]

from branding import version_resource, write_banner, write_icon
from libraries import from_the_environment
from notices import write_notices

from herbscope import __version__
from herbscope.station.models import public_backbone

work, backbone = Path(workpath), public_backbone()
(work / backbone.name).write_bytes(backbone.read(lambda done, total: None))
sources = sorted(root.glob("herbscope/**/*.py"))
# Commands and pages are imported by name, and Alembic reads the migrations as files.
modules = [".".join(path.relative_to(root).with_suffix("").parts).removesuffix(".__init__") for path in sources]
files = [*root.glob("herbscope/records/migrations/**/*.py"), *root.glob("herbscope/training/**/*.html")]

analysis = Analysis(
    [str(root / "packaging" / "launch.py")],
    pathex=[str(root)],
    hiddenimports=[name for name in modules if ".migrations" not in name and "__main__" not in name],
    binaries=collect_dynamic_libs("torchvision", search_patterns=["*.so", "*.pyd", "*.dll"]),  # Its hook misses some.
    datas=[
        (str(root / "resources"), "herbscope/resources"),
        (str(root / "models"), "herbscope/models"),
        (str(work / backbone.name), "herbscope/backbones"),
        *((str(path), str(path.parent.relative_to(root))) for path in files),
        *collect_data_files("fpdf"),
    ],
    module_collection_mode={"onnxscript": "py"},  # It compiles its operators from their source.
    excludes=["_wmi", "hf_xet", "hypothesis", "mypy", "pytest", "readline", "tkinter"],
)

if sys.platform == "linux":
    analysis.binaries = from_the_environment(analysis.binaries)
    analysis.exclude_system_libraries()  # The package depends on them.
# Qt's plugins bring in parts that the window never uses. The virtual keyboard is also under the GPL.
UNUSED = "virtualkeyboard", "qt6pdf", "qpdf.", "qgtk3", "opengl32sw", "opencv_videoio_ffmpeg"
analysis.binaries, analysis.datas = (
    [entry for entry in entries if not any(part in Path(entry[0]).name.lower() for part in UNUSED)]
    for entries in (analysis.binaries, analysis.datas)
)
write_notices(work / "THIRD-PARTY.txt", [entry[1] for entry in (*analysis.pure, *analysis.binaries, *analysis.datas)])

archive, icon = PYZ(analysis.pure), write_icon(work / "herbscope.ico")
write_banner(icon, work / "banner.bmp")
programs = {"herbscope": True} if sys.platform == "linux" else {"herbscope-window": False, "herbscope": True}
folder = COLLECT(
    *(
        EXE(
            archive,
            analysis.scripts,
            [("X utf8", None, "OPTION")],
            exclude_binaries=True,
            append_pkg=sys.platform != "win32",  # Both programs have the same code, which Setup then stores once.
            name=name,
            console=console,
            **({"icon": str(icon), "version": version_resource(__version__)} if sys.platform == "win32" else {}),
        )
        for name, console in programs.items()
    ),
    analysis.binaries,
    analysis.datas,
    [("THIRD-PARTY.txt", str(work / "THIRD-PARTY.txt"), "DATA")],
    name="HerbScope",
)
if sys.platform == "darwin":
    camera = {"NSCameraUsageDescription": "HerbScope photographs herbs and vials.", "LSBackgroundOnly": False}
    BUNDLE(folder, name="HerbScope.app", icon=str(icon), version=__version__, info_plist=camera)

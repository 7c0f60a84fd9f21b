; Installs for the current user, so it needs no administrator. It never touches the data folder.
; Takes -DVERSION, -DFROZEN (PyInstaller's folder), -DPICTURES (a folder) and -DOUT.
Unicode true
; NSIS for Windows comes with 32-bit stubs alone, and a 64-bit wine can run only the others.
!ifndef NSIS_WIN32_MAKENSIS
  Target amd64-unicode
!endif
!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\HerbScope"
!define WINDOW "$INSTDIR\herbscope-window.exe"

Name "HerbScope"
OutFile "${OUT}"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor lzma
BrandingText "HerbScope ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\HerbScope"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

!define MUI_ICON "${PICTURES}/herbscope.ico"
!define MUI_UNICON "${MUI_ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${PICTURES}/banner.bmp"
!define MUI_FINISHPAGE_RUN "${WINDOW}"
!define MUI_LANGDLL_ALLLANGUAGES
!define MUI_LANGDLL_WINDOWTITLE "HerbScope"
!define MUI_LANGDLL_INFO "语言 / Language"
!define MUI_LANGDLL_REGISTRY_ROOT HKCU
!define MUI_LANGDLL_REGISTRY_KEY "${ENTRY}"
!define MUI_LANGDLL_REGISTRY_VALUENAME SetupLanguage
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(DataStays)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese
!insertmacro MUI_RESERVEFILE_LANGDLL

LangString DataStays ${LANG_ENGLISH} "HerbScope will be removed. Your records and your library stay on this PC."
LangString DataStays ${LANG_SIMPCHINESE} "即将卸载 HerbScope。记录和药库仍会保留在本机。"
LangString StillOpen ${LANG_ENGLISH} "HerbScope is open. Close it, then try again."
LangString StillOpen ${LANG_SIMPCHINESE} "HerbScope 正在运行。请先关闭，然后重试。"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "HerbScope"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileDescription "HerbScope Setup"
VIAddVersionKey /LANG=0 LegalCopyright "MIT licence"

; A running program cannot be opened for writing.
!macro RequireClosed PROGRAM
  ${DoWhile} ${FileExists} "${PROGRAM}"
    ClearErrors
    FileOpen $0 "${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDCANCEL`
      Abort
    ${EndIf}
  ${Loop}
!macroend

; Only what Setup put there, because /D= may have named a folder that holds other things.
!macro RemoveProgram
  !insertmacro RequireClosed "${WINDOW}"
  !insertmacro RequireClosed "$INSTDIR\herbscope.exe"
  ${If} ${FileExists} "$INSTDIR\_internal\herbscope\*.*"
    RMDir /r "$INSTDIR\_internal"
  ${EndIf}
  Delete "${WINDOW}"
  Delete "$INSTDIR\herbscope.exe"
  Delete "$INSTDIR\herbscope*.pkg"
!macroend

Function .onInit
  !insertmacro MUI_LANGDLL_DISPLAY
FunctionEnd

Function un.onInit
  !insertmacro MUI_UNGETLANGUAGE
FunctionEnd

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${FROZEN}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  SetOutPath "$PROFILE" ; Where the shortcuts start, and so the file dialogs.
  CreateShortcut "$SMPROGRAMS\HerbScope.lnk" "${WINDOW}"
  CreateShortcut "$DESKTOP\HerbScope.lnk" "${WINDOW}"
  WriteRegStr HKCU "${ENTRY}" DisplayName "HerbScope"
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "${WINDOW}"
  WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${ENTRY}" EstimatedSize $0
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$SMPROGRAMS\HerbScope.lnk"
  Delete "$DESKTOP\HerbScope.lnk"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  DeleteRegKey HKCU "${ENTRY}"
SectionEnd

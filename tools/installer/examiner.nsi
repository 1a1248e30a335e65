; Installs for the current user alone. packing.py gives the values in capitals.

Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
!if ${COMPRESS} == 1
  SetCompressor /SOLID lzma
!else
  SetCompress off
!endif

!include LogicLib.nsh
!include MUI2.nsh

!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\examiner"
!define CASE_TYPE "Software\Classes\examiner.case"
!define ICON "$INSTDIR\examiner.ico"

Name "examiner ${VERSION}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\examiner"
InstallDirRegKey HKCU "${LISTING}" InstallLocation
BrandingText " "

!define MUI_ICON "${BUNDLE}/examiner.ico"
!define MUI_UNICON "${BUNDLE}/examiner.ico"
!define MUI_WELCOMEPAGE_TEXT "This installs examiner for you alone. It needs no network and no administrator's rights.$\n$\nAn earlier version is replaced. Your cases and your laboratory profile stay as they are."
!define MUI_FINISHPAGE_RUN
!define MUI_FINISHPAGE_RUN_TEXT "Open examiner"
!define MUI_FINISHPAGE_RUN_FUNCTION OpenWindow
!define MUI_UNCONFIRMPAGE_TEXT_TOP "This removes the program. Your cases and your laboratory profile stay as they are."
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; examiner loads this library as it starts, and one that is in use cannot be opened for writing.
!macro WaitUntilClosed
  ${DoWhile} ${FileExists} "$INSTDIR\DLLs\_sqlite3.pyd"
    ClearErrors
    FileOpen $0 "$INSTDIR\DLLs\_sqlite3.pyd" a
    ${IfNot} ${Errors}
      FileClose $0
      ${ExitDo}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "examiner is open. Close it, and press Retry." /SD IDCANCEL IDRETRY`
      Abort "examiner is still open. Nothing was changed."
    ${EndIf}
  ${Loop}
!macroend

!macro AnnounceFileTypes
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Function OpenWindow
  SetOutPath "$DOCUMENTS"
  Exec '"$INSTDIR\pythonw.exe" -m examiner'
FunctionEnd

Section
  !insertmacro WaitUntilClosed
  ; An old module that stayed behind could be imported in place of a new one.
  ${If} ${FileExists} "$INSTDIR\uninstall.exe"
  ${AndIf} ${FileExists} "${ICON}"
    DetailPrint "Removing the earlier version"
    ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'
  ${EndIf}
  SetOutPath "$INSTDIR"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  File /r "${BUNDLE}/*"

  DetailPrint "Preparing the first start"
  nsExec::Exec '"$INSTDIR\python.exe" -c "import examiner.api, examiner.gui.application"'
  Pop $0

  SetOutPath "$DOCUMENTS" ; The shortcuts start here.
  CreateShortcut "$SMPROGRAMS\examiner.lnk" "$INSTDIR\pythonw.exe" "-m examiner" "${ICON}"
  CreateShortcut "$SMPROGRAMS\examiner command line.lnk" "$SYSDIR\cmd.exe" '/k call "$INSTDIR\bin\prompt.cmd"'

  WriteRegStr HKCU "Software\Classes\.exam" "" "examiner.case"
  WriteRegStr HKCU "${CASE_TYPE}" "" "examiner case"
  WriteRegStr HKCU "${CASE_TYPE}\Application" ApplicationName "examiner"
  WriteRegStr HKCU "${CASE_TYPE}\DefaultIcon" "" "${ICON}"
  WriteRegStr HKCU "${CASE_TYPE}\shell\open\command" "" '"$INSTDIR\pythonw.exe" -m examiner "%1"'
  !insertmacro AnnounceFileTypes

  WriteRegStr HKCU "${LISTING}" DisplayName "examiner"
  WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTING}" DisplayIcon "${ICON}"
  WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${LISTING}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${LISTING}" EstimatedSize ${SIZE_KB}
  WriteRegDWORD HKCU "${LISTING}" NoModify 1
  WriteRegDWORD HKCU "${LISTING}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro WaitUntilClosed
  !include "${REMOVALS}"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"

  Delete "$SMPROGRAMS\examiner.lnk"
  Delete "$SMPROGRAMS\examiner command line.lnk"
  ReadRegStr $0 HKCU "Software\Classes\.exam" ""
  ${If} $0 == "examiner.case"
    DeleteRegKey HKCU "Software\Classes\.exam"
  ${EndIf}
  DeleteRegKey HKCU "${CASE_TYPE}"
  DeleteRegKey HKCU "${LISTING}"
  !insertmacro AnnounceFileTypes
SectionEnd

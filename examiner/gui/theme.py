"""The light and the dark look."""

from dataclasses import asdict, dataclass

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from examiner.locations import RESOURCES

THEMES = ("system", "light", "dark")


@dataclass(frozen=True)
class _Colours:
    window: str
    base: str
    alternate: str
    line: str
    text: str
    muted: str
    accent: str
    on_accent: str
    selection: str
    backdrop: str
    warning: str
    warning_back: str


_LIGHT = _Colours(
    *("#F3F4F6", "#FFFFFF", "#F7F8FA", "#D3D7DE", "#1C2128", "#5B6472"),
    *("#1F5FB5", "#FFFFFF", "#D8E6FA", "#E1E4E9", "#7A4A00", "#FFF4D6"),
)
_DARK = _Colours(
    *("#20242B", "#292E37", "#2E343E", "#414956", "#E7EAEF", "#A3ACBA"),
    *("#79B0F7", "#10151C", "#33496B", "#171A1F", "#FFD27A", "#453816"),
)

_SHEET = """
QFrame[kind="card"] {{ background: {base}; border: 1px solid {line}; border-radius: 6px; }}
QFrame[kind="warning"] {{ background: {warning_back}; border: 1px solid {line}; border-radius: 6px; }}
QFrame[kind="ruled"] {{ border: 0; border-bottom: 1px solid {line}; }}
QLabel[kind="muted"] {{ color: {muted}; }}
QLabel[kind="caution"] {{ color: {warning}; }}
QLabel[kind="heading"] {{ font-weight: 600; }}
QLabel[kind="title"] {{ font-size: 12pt; font-weight: 600; }}
QLabel[kind="figure"] {{ font-size: 16pt; font-weight: 600; }}
QPushButton {{ background: {base}; border: 1px solid {line}; border-radius: 4px; padding: 4px 12px; }}
QPushButton:hover, QPushButton:focus {{ border-color: {accent}; }}
QPushButton:checked, QPushButton:pressed {{ background: {selection}; }}
QPushButton[kind="primary"] {{ background: {accent}; color: {on_accent}; border-color: {accent}; }}
QPushButton[kind="primary"]:focus {{ border-color: {text}; }}
QPushButton:disabled {{ color: {muted}; background: {window}; border-color: {line}; }}
QToolButton {{ border: 1px solid transparent; border-radius: 4px; padding: 2px 6px; }}
QToolButton:hover, QToolButton:focus {{ border-color: {accent}; }}
QToolButton:checked {{ background: {selection}; border-color: {line}; }}
QToolButton[kind="link"] {{ color: {accent}; padding: 0 4px; }}
QTabWidget::pane {{ border: 0; border-top: 1px solid {line}; top: -1px; }}
QTabBar::tab {{ padding: 5px 12px; color: {muted}; border-bottom: 2px solid transparent; }}
QTabBar::tab:selected {{ color: {text}; border-bottom-color: {accent}; }}
QTabBar::tab:hover {{ color: {text}; }}
QListView, QTableView {{ border: 1px solid {line}; border-radius: 4px; }}
QListView[dropping="true"] {{ border: 2px dashed {accent}; }}
QHeaderView::section {{ background: {window}; color: {muted}; border: 0; border-bottom: 1px solid {line};
    padding: 3px 6px; }}
QTableView::item {{ padding: 0 4px; }}
QLineEdit {{ border: 1px solid {line}; border-radius: 3px; padding: 2px; }}
QLineEdit:focus {{ border-color: {accent}; }}
QAbstractSpinBox QLineEdit {{ border: 0; padding: 0; }}
QCheckBox::indicator {{ width: 12px; height: 12px; border: 1px solid {muted}; border-radius: 3px; }}
QCheckBox::indicator:checked {{ background: #1F5FB5; border-color: {accent}; image: url("{tick}"); }}
QCheckBox:focus {{ color: {accent}; }}
QSplitter::handle {{ background: transparent; }}
QStatusBar::item {{ border: 0; }}
"""


def apply_theme(window: QWidget, name: str) -> None:
    """Use one of THEMES for the window and its dialogs.

    Code that paints takes its colours from the palette: Mid is for lines, PlaceholderText for muted text,
    Dark for the backdrop behind a scan, and Link for the accent.
    """
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    system_is_dark = application.styleHints().colorScheme() is Qt.ColorScheme.Dark
    colours = _DARK if name == "dark" or (name == "system" and system_is_dark) else _LIGHT
    role = QPalette.ColorRole
    palette = QPalette(QColor(colours.base), QColor(colours.window))
    for colour, roles in (
        (colours.base, (role.Base, role.ToolTipBase)),
        (colours.alternate, (role.AlternateBase,)),
        (colours.text, (role.Text, role.WindowText, role.ButtonText, role.ToolTipText, role.HighlightedText)),
        (colours.muted, (role.PlaceholderText,)),
        (colours.line, (role.Mid,)),
        (colours.backdrop, (role.Dark,)),
        (colours.selection, (role.Highlight,)),
        (colours.accent, (role.Link, role.Accent)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in (role.Text, role.WindowText, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(colours.muted))
    sheet = _SHEET.format(**asdict(colours), tick=(RESOURCES / "icons" / "tick.svg").as_posix())
    if application.style().name() != "fusion":
        application.setStyle("Fusion")
    application.setPalette(palette)
    window.setStyleSheet(sheet)

"""The controls for how the two signatures are shown. Each view offers only its own."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QFormLayout, QMenu, QSlider, QWidget, QWidgetAction

from examiner.gui.panes.pane import ViewPane
from examiner.gui.viewing import MASK_MODES, Mode, Viewing
from examiner.gui.widgets import STRETCH, Choice, button, check_box, column, holder, label, named, row
from examiner.visuals.scan_adjustment import Channel, ScanAdjustment
from examiner.wording.phrases import say

_SWITCHES = {
    "ldp": (say("look.faint"), say("look.faint.tip")),
    "hdp": (say("look.dense"), say("look.dense.tip")),
    "linked": (say("look.linked"), say("look.linked.tip")),
    "stacked": (say("look.stacked"), say("look.stacked.tip")),
}
_OPACITIES = {"ldp_opacity": say("look.faint-colour"), "hdp_opacity": say("look.dense-colour")}


def _slider(name: str, least: int, width_px: int) -> QSlider:
    slider = named(QSlider(Qt.Orientation.Horizontal), name, name)
    slider.setRange(least, 100)
    slider.setMinimumWidth(width_px)
    return slider


class LookControls(ViewPane):
    def __init__(self, viewing: Viewing, fit: QWidget) -> None:
        super().__init__(viewing)
        modes = [(say(mode.value), mode) for mode in Mode]
        self.mode = Choice(say("look.view"), modes, lambda mode: viewing.set_look(mode=mode, feature=None))
        self.mode.setMaxVisibleItems(len(modes))
        self.mode.setMaximumWidth(self.fontMetrics().horizontalAdvance(say(Mode.REGISTERED.value)) + 50)
        self.switches = {
            field: check_box(text, True, partial(self._set, field), tip)
            for field, (text, tip) in _SWITCHES.items()
        }
        self.opacities = {field: _slider(name, 10, 110) for field, name in _OPACITIES.items()}
        for field, slider in self.opacities.items():
            slider.valueChanged.connect(lambda percent, field=field: self._set(field, percent / 100))
        self.tools = row(spacing=2)
        """Where the bench puts its tools."""
        self._masks = holder(row(self.switches["ldp"], self.switches["hdp"]))
        self._adjustments = self._scan_controls()
        top = row((self.mode, 100), self._masks, STRETCH, self.tools, fit, self._more(), spacing=5)
        self.setLayout(column(top, self._adjustments, spacing=4))

    def _more(self) -> QWidget:
        form = QFormLayout()
        for field, slider in self.opacities.items():
            form.addRow(_OPACITIES[field], slider)
        form.addRow(self.switches["linked"])
        form.addRow(self.switches["stacked"])
        more, menu = (
            named(button("…", lambda: None), say("look.more-settings"), say("look.more-settings")),
            QMenu(self),
        )
        action = QWidgetAction(menu)
        action.setDefaultWidget(holder(form))
        menu.addAction(action)
        more.setMenu(menu)
        return more

    def _scan_controls(self) -> QWidget:
        self.levels = {
            field: _slider(say(f"look.level.{field}"), -100, 50) for field in ("brightness", "contrast")
        }
        channels = [(each.words, each) for each in Channel]
        self.channel = Choice(say("look.colour-channel"), channels, partial(self._adjust, "channel"))
        self.channel.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToContents)
        self.negative = check_box(say("look.negative"), False, partial(self._adjust, "negative"))
        controls = row(spacing=5)
        for field, slider in self.levels.items():
            slider.valueChanged.connect(partial(self._adjust, field))
            controls.addWidget(label(slider.accessibleName()))
            controls.addWidget(slider, 1)
        reset = button(
            say("label.reset"), lambda: self._set("adjustment", ScanAdjustment()), say("look.reset.tip")
        )
        return holder(row((controls, 1), self.channel, self.negative, reset))

    def inputs(self) -> tuple[object, ...]:
        return (self.viewing.look,)

    def redraw(self) -> None:
        look = self.viewing.look
        self.mode.choose(look.mode)
        self.channel.choose(look.adjustment.channel)
        self._masks.setVisible(look.mode in MASK_MODES)
        self._adjustments.setVisible(look.mode is Mode.SCAN)
        ticks = {box: getattr(look, field) for field, box in self.switches.items()}
        for box, is_on in (ticks | {self.negative: look.adjustment.negative}).items():
            with QSignalBlocker(box):
                box.setChecked(is_on)
        values = {slider: round(100 * getattr(look, field)) for field, slider in self.opacities.items()}
        values |= {slider: getattr(look.adjustment, field) for field, slider in self.levels.items()}
        for slider, value in values.items():
            with QSignalBlocker(slider):
                slider.setValue(value)

    def _set(self, field: str, value: object) -> None:
        self.viewing.set_look(**{field: value})

    def _adjust(self, field: str, value: object) -> None:
        self._set("adjustment", replace(self.viewing.look.adjustment, **{field: value}))  # type: ignore[arg-type]

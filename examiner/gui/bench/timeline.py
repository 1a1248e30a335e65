"""The references and the questioned items against date, for any feature."""

from examiner.examination.specimen import Role
from examiner.examination.timeline import FEATURES, telling_feature, timeline
from examiner.features import Feature
from examiner.gui.panes.pane import Pane
from examiner.gui.plots import ChartPlot
from examiner.gui.session import Session
from examiner.gui.view.legend import Legend
from examiner.gui.widgets import Choice, Elided, column, label, row
from examiner.visuals.timeline import left_out, timeline_chart
from examiner.wording.phrases import say


class TimelinePane(Pane):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._chosen: Feature | None = None
        options = ((f"{each.group}: {each.name}", each) for each in FEATURES)
        self.feature = Choice(say("timeline.feature"), options, self._choose)
        self.feature.setMinimumContentsLength(36)
        self.meaning, self.remark = Elided("muted"), label(kind="muted", wrap=True)
        self.plot, self.legend = ChartPlot(say("timeline.name")), Legend()
        self.setLayout(
            column(row(self.feature, (self.meaning, 1)), (self.plot, 1), self.legend, self.remark, spacing=3)
        )
        session.opened.connect(self._forget)

    def inputs(self) -> tuple[object, ...]:
        return *super().inputs(), self._chosen

    def redraw(self) -> None:
        session, request, examination = self.session, self.session.request, self.session.examination
        chart, remark = None, ""
        if request and examination:
            feature = self._chosen or telling_feature(examination)
            hidden = {item.label for item in session.items(Role.QUESTIONED) if session.state.hides(item)}
            entries = [each for each in timeline(request, examination) if each.label not in hidden]
            chart, remark = timeline_chart(entries, feature, examination.drift), left_out(entries, feature)
            self.feature.choose(feature)
            self.meaning.setText(feature.meaning)
        self.plot.draw(chart)
        self.legend.set_keys(chart.legend if chart else ())
        self.remark.setText(remark)
        self.remark.setVisible(bool(remark))

    def _choose(self, feature: Feature) -> None:
        self._chosen = feature
        self.sync()

    def _forget(self) -> None:
        self._chosen = None

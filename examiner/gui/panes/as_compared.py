"""The upper signature and a reference, each as it was scanned and as it was compared."""

from examiner.casefile.records import Item
from examiner.examination.rendition import Rendition
from examiner.gui.jobs import Lane
from examiner.gui.panes.pane import ViewPane
from examiner.gui.panes.signature import ItemChoice
from examiner.gui.view.canvas import Camera, Canvas, Scene
from examiner.gui.view.legend import Legend
from examiner.gui.view.rasters import around, painted, paper
from examiner.gui.viewing import Viewing
from examiner.gui.widgets import button, column, label, row
from examiner.ink.model import PX_PER_MM
from examiner.visuals.as_compared import AsCompared, changes
from examiner.visuals.legend import Key
from examiner.wording.phrases import Phrase, say


class _Pair:
    """One side's two canvases."""

    def __init__(self, viewing: Viewing, side: int, camera: Camera) -> None:
        where = Phrase(("as-compared.left", "as-compared.right")[side])
        self.chooser = ItemChoice(viewing.session, side, say("as-compared.chooser", side=where))
        self.scanned = Canvas(say("as-compared.scanned", side=where), camera)
        self.compared, self.legend = Canvas(say("as-compared.compared", side=where), camera), Legend()
        self._viewing, self._job = viewing, f"as-compared:{side}"
        self._rendition: Rendition | None = None

    def show(self, item: Item | None, rendition: Rendition | None) -> None:
        self.chooser.follow()
        picture, jobs = self._viewing.pictures.get(item), self._viewing.session.jobs
        self.scanned.set_scene(
            Scene(
                picture.focus,
                (picture.scan,),
                picture.px_per_mm,
                say("as-compared.scanned.tag", label=item.label),
            )
            if item and picture
            else Scene()
        )
        if rendition is not None and rendition is self._rendition:
            return
        self._rendition = rendition
        jobs.cancel(self._job)
        self._take(Scene(message="" if rendition else say("as-compared.no-comparison")))
        if rendition is not None:
            jobs.submit(
                Lane.SHOW, lambda _: _scene(rendition), lambda made: self._take(*made), name=self._job
            )

    def _take(self, scene: Scene, legend: tuple[Key, ...] = ()) -> None:
        self.compared.set_scene(scene)
        self.legend.set_keys(legend)


def _scene(rendition: Rendition) -> tuple[Scene, tuple[Key, ...]]:
    overlay, marks, to_scale = AsCompared.of(rendition)
    layers, tag = (paper, painted(overlay)), say("annex.as-compared", label=rendition.label)
    return Scene(around(marks), layers, PX_PER_MM if to_scale else None, tag), overlay.legend


class AsComparedPane(ViewPane):
    def __init__(self, viewing: Viewing) -> None:
        super().__init__(viewing)
        camera = Camera(self)
        self.pairs = [_Pair(viewing, side, camera) for side in (0, 1)]
        self.changes = label(wrap=True)
        sides = (
            (column(each.chooser, (each.scanned, 1), (each.compared, 1), each.legend, spacing=3), 1)
            for each in self.pairs
        )
        top = row((self.changes, 1), button(say("label.fit"), camera.fit))
        self.setLayout(column(top, (row(*sides, spacing=8), 1), margin=4))
        self.session.opened.connect(camera.fit)

    def inputs(self) -> tuple[object, ...]:
        shown = [self.session.shown(side) for side in (0, 1)]
        return *super().inputs(), shown, [*map(self.viewing.pictures.get, shown)], self.viewing.explained

    def redraw(self) -> None:
        session, maps = self.session, self.viewing.explained
        renditions = maps.renditions if maps else {}
        said = []
        for side, pair in enumerate(self.pairs):
            item = session.shown(side)
            pair.show(item, renditions.get(item.label) if item else None)
            if item and item.label in renditions and session.examination:
                said += changes(item.label, session.examination)
        unchanged = say("as-compared.unchanged") if maps else ""
        self.changes.setText("\n".join(dict.fromkeys(said)) or unchanged)

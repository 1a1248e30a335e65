"""The View and Bench menus: the actions that look at the signatures."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Literal

from examiner.examination.specimen import Role
from examiner.gui.bench.annotations import annotation_line
from examiner.gui.bench.tools import Use
from examiner.gui.bench.view_export import export_view
from examiner.gui.commands import Command, MenuEntry, Submenu
from examiner.gui.tab_groups import TabGroups
from examiner.gui.theme import THEMES
from examiner.gui.viewing import Mode
from examiner.gui.workspace import Workspace
from examiner.wording.phrases import say


def bench_menu(window: Workspace) -> list[MenuEntry]:
    session, tools, views, panels = window.session, window.tools, window.views, window.panels
    place = window.same_place

    def is_open() -> bool:
        return session.case is not None

    def tool(use: Use, key: str) -> Command:
        return Command(
            use.value,
            partial(tools.take, use),
            f"Ctrl+Shift+{key}",
            is_open,
            lambda: tools.chooser.value is use,
        )

    def view(kind: Literal["png", "svg"]) -> None:
        if views.currentIndex():
            export_view(views.currentWidget(), session, views.tabText(views.currentIndex()), kind)
        else:
            look, shown = window.viewing.look, dict.fromkeys(filter(None, map(session.shown, (0, 1))))
            notes = [
                annotation_line(item, each)
                for item in shown
                for each in session.state.annotations_on(item.id)
            ]
            title = say("mode.feature" if look.feature else look.mode.value)
            export_view(window.compare, session, title, kind, notes)

    def panel(kind: Literal["png", "svg"]) -> None:
        views.setCurrentIndex(0)
        shown = session.shown(0)
        title = panels.tabText(panels.currentIndex()) + (f", {shown.label}" if shown else "")
        export_view(panels.currentWidget(), session, title, kind)

    return [
        *(tool(use, key) for use, key in zip(Use, "HMFABN", strict=True)),
        None,
        Command("menu.new-chart", window.charts.ask_new, "", lambda: session.editable and session.items()),
        Command("menu.keep-place", place.keep_chart, "Ctrl+Shift+K", lambda: place.can_keep),
        None,
        Submenu(
            "menu.export-picture",
            [
                Command("menu.view-png", partial(view, "png"), "Ctrl+Shift+E", is_open),
                Command("menu.view-svg", partial(view, "svg"), "", is_open),
                Command("menu.panel-png", partial(panel, "png"), "", is_open),
                Command("menu.panel-svg", partial(panel, "svg"), "", is_open),
            ],
            is_open,
        ),
    ]


def view_menu(window: Workspace) -> list[MenuEntry]:
    session, viewing, compare = window.session, window.viewing, window.compare

    def is_open() -> bool:
        return session.case is not None

    def mode(each: Mode, key: int) -> Command:
        def choose() -> None:
            viewing.set_look(mode=each, feature=None)
            viewing.comparing.emit()

        return Command(
            each.value, choose, f"Alt+{key % 10}" * (key <= 10), checked=lambda: viewing.look.mode is each
        )

    def switch(text_id: str, field: str, shortcut: str) -> Command:
        def is_on() -> bool:
            return bool(getattr(viewing.look, field))

        return Command(text_id, lambda: viewing.set_look(**{field: not is_on()}), shortcut, is_open, is_on)

    def theme(name: str) -> Command:
        return Command(
            f"menu.theme.{name}", partial(window.set_theme, name), checked=lambda: window.theme == name
        )

    def step(role: Role, by: int) -> None:
        side, items = int(role is Role.REFERENCE), session.items(role)
        if items:
            shown = session.shown(side)
            session.select(())
            session.show(items[(items.index(shown) + by) % len(items) if shown in items else 0], side)

    def pages(tabs: TabGroups, show: Callable[[int], None], keys: Iterable[str]) -> list[MenuEntry]:
        """Return an entry for each page. The first page of each tab has a key."""
        firsts = (tabs.indexOf(next(iter(group.values()))) for group in tabs.groups.values())
        key_of = dict(zip(firsts, keys, strict=False))
        return [Command(text_id, partial(show, n), key_of.get(n, "")) for n, text_id in enumerate(tabs.ids)]

    tabs = pages(window.views, window.views.setCurrentIndex, (f"Ctrl+{n}" for n in range(1, 10)))
    panels = pages(window.panels, window.show_panel, (f"F{n}" for n in range(2, 10)))
    others = [
        Command("menu.next-questioned", partial(step, Role.QUESTIONED, 1), "Alt+Down", is_open),
        Command("menu.previous-questioned", partial(step, Role.QUESTIONED, -1), "Alt+Up", is_open),
        Command("menu.next-reference", partial(step, Role.REFERENCE, 1), "Alt+Right", is_open),
        Command("menu.previous-reference", partial(step, Role.REFERENCE, -1), "Alt+Left", is_open),
    ]
    zooms = [
        Command("menu.zoom-in", partial(compare.zoom_by, 1.5), "Ctrl++; Ctrl+=", is_open),
        Command("menu.zoom-out", partial(compare.zoom_by, 1 / 1.5), "Ctrl+-", is_open),
        Command("menu.fit", compare.fit, "Ctrl+0", is_open),
    ]
    return [
        Submenu("menu.go-to", [*tabs, None, *panels], is_open),
        Submenu("menu.show", [mode(each, key) for key, each in enumerate(Mode, 1)], is_open),
        None,
        switch("menu.faint-ink", "ldp", "Ctrl+L"),
        switch("menu.dense-ink", "hdp", "Ctrl+H"),
        Command("menu.reset-limits", viewing.reset_thresholds, enabled=lambda: viewing.manual),
        None,
        Submenu("menu.another-signature", others, is_open),
        Submenu("menu.zoom", zooms, is_open),
        switch("menu.link", "linked", ""),
        switch("menu.stack", "stacked", ""),
        None,
        Submenu("menu.theme", [theme(name) for name in THEMES]),
        Command("menu.reset-layout", window.reset_layout),
    ]

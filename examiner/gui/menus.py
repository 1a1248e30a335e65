"""The table of menus, and the actions on cases and their items."""

from collections.abc import Iterator
from functools import partial

from examiner.casefile import case_verbs, item_verbs
from examiner.casefile.samples import samples
from examiner.examination.specimen import Role
from examiner.gui.commands import Command, MenuEntry, Offer, Submenu
from examiner.gui.dialogs.about import show_about, show_keys
from examiner.gui.dialogs.asking import ask_first_impression, ask_text
from examiner.gui.dialogs.details import DetailsDialog
from examiner.gui.dialogs.exhibits import ExhibitsDialog
from examiner.gui.dialogs.issuing import ask_to_save_issued
from examiner.gui.dialogs.manual import GLOSSARY, show_manual
from examiner.gui.dialogs.profile import ProfileDialog
from examiner.gui.overruling import overruling_offers
from examiner.gui.pages import edit_item
from examiner.gui.view_menus import bench_menu, view_menu
from examiner.gui.workspace import Workspace
from examiner.wording.phrases import say


def menus(window: Workspace) -> dict[str, list[MenuEntry]]:
    return {
        "menu.file": _file(window),
        "menu.edit": _edit(window),
        "menu.case": _case(window),
        "menu.item": _item(window),
        "menu.view": view_menu(window),
        "menu.bench": bench_menu(window),
        "menu.help": [
            Command("menu.manual", lambda: show_manual(window), "F1"),
            Command("menu.glossary", lambda: show_manual(window, GLOSSARY), "Shift+F1"),
            Command("menu.keys", lambda: show_keys(window)),
            Command("menu.about", lambda: show_about(window, window.session)),
        ],
    }


def _file(window: Workspace) -> list[MenuEntry]:
    session, cases = window.session, window.cases

    def is_open() -> bool:
        return session.case is not None

    def bring_in() -> None:
        window.show_panel(window.panels.indexOf(window.review))
        window.review.ask_to_bring_in()

    def recent() -> Iterator[Offer]:
        yield from ((str(path), partial(cases.open, path)) for path in cases.recent())
        yield say("menu.clear-recent"), cases.forget_recent

    def issued() -> Iterator[Offer]:
        for number, report in session.state.reports.items():
            yield (
                say("menu.issued-report", number=number, date=report.date),
                partial(ask_to_save_issued, window, session, number),
            )

    return [
        Command("menu.new-case", cases.ask_new, "Ctrl+N"),
        Command("menu.open-case", cases.ask_open, "Ctrl+O"),
        Submenu("menu.open-recent", recent, cases.recent),
        Submenu(
            "menu.open-sample",
            lambda: ((each.title, partial(cases.open_sample, n)) for n, each in samples().items()),
        ),
        Command("menu.close-case", cases.close, "Ctrl+W", is_open),
        None,
        Command("menu.report", window.show_report, "Ctrl+P", is_open),
        Submenu("menu.save-issued-report", issued, lambda: session.state.reports),
        Command("menu.export-originals", cases.export_originals, enabled=is_open),
        None,
        Command("menu.blind-copy", window.review.ask_to_copy, enabled=is_open),
        Command(
            "menu.second-opinion", bring_in, enabled=lambda: session.editable and session.state.has_opinion
        ),
        None,
        Command("menu.profile", lambda: ProfileDialog(window, session).open(), "Ctrl+,"),
        None,
        Command("menu.quit", window.close, "Ctrl+Q"),
    ]


def _edit(window: Workspace) -> list[MenuEntry]:
    session = window.session

    def undone() -> str:
        return session.undo_stack.past[-1].summary if session.undo_stack and session.undo_stack.past else ""

    def redone() -> str:
        return (
            session.undo_stack.future[-1].summary if session.undo_stack and session.undo_stack.future else ""
        )

    return [
        Command("menu.undo", session.undo, "Ctrl+Z", undone, detail=undone),
        Command("menu.redo", session.redo, "Ctrl+Y; Ctrl+Shift+Z", redone, detail=redone),
        None,
        Command("menu.paste", window.importer.paste, "Ctrl+V", lambda: session.editable),
    ]


def _case(window: Workspace) -> list[MenuEntry]:
    session, importer = window.session, window.importer

    def editable() -> bool:
        return session.editable

    def add_writer() -> None:
        def add(name: str) -> None:
            session.apply(
                case_verbs.add_writer(name), lambda done: session.choose_writer(max(session.state.writers))
            )

        ask_text(window, say("menu.add-writer.title"), say("menu.writers-name"), add)

    def rename_writer() -> None:
        writer = session.state.writers[session.writer]

        def rename(name: str) -> None:
            session.apply(case_verbs.rename_writer(writer.id, name))

        ask_text(window, say("menu.rename-writer.title"), say("menu.writers-name"), rename, writer.name)

    writers = [
        Command("menu.add-writer", add_writer, "", editable),
        Command("menu.rename-writer", rename_writer, "", editable),
        Command(
            "menu.remove-writer",
            lambda: session.apply(case_verbs.remove_writer(session.writer)),
            "",
            editable,
        ),
    ]
    return [
        Command(
            "menu.case-details", lambda: DetailsDialog(window, session).open(), "Ctrl+D", lambda: session.case
        ),
        Command("menu.exhibits", lambda: ExhibitsDialog(window, session).open(), "", lambda: session.case),
        None,
        Command("menu.add-references", partial(importer.browse, Role.REFERENCE), "Ctrl+K", editable),
        Command("menu.add-questioned", partial(importer.browse, Role.QUESTIONED), "Ctrl+U", editable),
        Command("menu.add-simulations", partial(importer.browse, Role.SIMULATION), "", editable),
        Command("menu.add-folder", importer.browse_folder, "", editable),
        None,
        Submenu("menu.writers", writers, editable),
        None,
        Command(
            "menu.work-blind",
            lambda: session.apply(case_verbs.set_blind(not session.state.options.blind)),
            enabled=editable,
            checked=lambda: session.state.options.blind,
        ),
        Command("menu.check-case", window.cases.verify, enabled=lambda: session.case and session.calibration),
    ]


def _item(window: Workspace) -> list[MenuEntry]:
    session = window.session

    def ids() -> list[int]:
        return [item.id for item in session.chosen()]

    def changeable() -> bool:
        return session.editable and bool(session.chosen())

    def one() -> bool:
        return len(session.chosen()) == 1

    def assign(role: Role, writer: int | None) -> None:
        session.apply(item_verbs.assign(ids(), role, writer))

    def writers() -> Iterator[Offer]:
        roles = {item.role for item in session.chosen()}
        for role in roles if len(roles) == 1 else ():
            yield from (
                (each.name, partial(assign, role, each.id)) for each in session.state.listed_writers()
            )
            if role is Role.QUESTIONED:
                yield say("menu.every-writer"), partial(assign, role, None)

    def exclude() -> None:
        chosen, names = ids(), ", ".join(item.label for item in session.chosen()[:10])
        question = say("menu.exclude.why", labels=names)
        ask_text(
            window,
            say("menu.exclude.title"),
            question,
            lambda reason: session.apply(item_verbs.exclude(chosen, reason)),
        )

    def overrulings() -> Iterator[Offer]:
        yield from overruling_offers(window, session, session.chosen())

    def awaits_impression() -> bool:
        return (
            changeable()
            and one()
            and session.chosen()[0].role is Role.QUESTIONED
            and ids()[0] not in session.state.impressions
        )

    roles: list[MenuEntry] = [
        Command(f"menu.role.{role}", lambda role=role: assign(role, session.writer))  # type: ignore[misc]
        for role in Role
    ]
    return [
        Command("menu.show-above", lambda: session.show(session.chosen()[0], 0), enabled=one),
        Command("menu.show-below", lambda: session.show(session.chosen()[0], 1), enabled=one),
        Command(
            "menu.item-details",
            window.toggle_item_form,
            "Ctrl+I",
            lambda: session.case,
            window.item_form.isVisible,
        ),
        Command("menu.edit-item", lambda: edit_item(window, session, session.chosen()[0]), "Ctrl+E", one),
        Command(
            "menu.first-impression",
            lambda: ask_first_impression(window, session, session.chosen()[0]),
            enabled=awaits_impression,
        ),
        None,
        Submenu("menu.change-role", roles, changeable),
        Submenu(
            "menu.move-to-writer",
            writers,
            lambda: changeable() and len({each.role for each in session.chosen()}) == 1,
        ),
        Submenu("menu.overrule-check", overrulings, lambda: any(overrulings())),
        Command("menu.exclude", exclude, enabled=changeable),
        Command(
            "menu.include-again",
            lambda: session.apply(item_verbs.include(ids())),
            enabled=lambda: changeable() and any(item.excluded for item in session.chosen()),
        ),
        Command(
            "menu.remove",
            lambda: session.apply(item_verbs.remove(ids())),
            "Del",
            lambda: changeable() and session.selected,
        ),
    ]

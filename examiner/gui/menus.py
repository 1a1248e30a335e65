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


def menus(window: Workspace) -> dict[str, list[MenuEntry]]:
    return {
        "&File": _file(window),
        "&Edit": _edit(window),
        "&Case": _case(window),
        "&Item": _item(window),
        "&View": view_menu(window),
        "&Bench": bench_menu(window),
        "&Help": [
            Command("&Manual", lambda: show_manual(window), "F1"),
            Command("&Glossary", lambda: show_manual(window, GLOSSARY), "Shift+F1"),
            Command("&Keyboard and mouse", lambda: show_keys(window)),
            Command("&About examiner", lambda: show_about(window, window.session)),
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
        yield "Clear this list", cases.forget_recent

    def issued() -> Iterator[Offer]:
        for number, report in session.state.reports.items():
            yield f"Report {number} of {report.date}…", partial(ask_to_save_issued, window, session, number)

    return [
        Command("&New case…", cases.ask_new, "Ctrl+N"),
        Command("&Open case…", cases.ask_open, "Ctrl+O"),
        Submenu("Open &recent", recent, cases.recent),
        Submenu(
            "Open a &sample",
            lambda: ((each.title, partial(cases.open_sample, n)) for n, each in samples().items()),
        ),
        Command("&Close case", cases.close, "Ctrl+W", is_open),
        None,
        Command("Re&port…", window.show_report, "Ctrl+P", is_open),
        Submenu("Save an &issued report", issued, lambda: session.state.reports),
        Command("&Export the originals…", cases.export_originals, enabled=is_open),
        None,
        Command("Copy for a second e&xaminer…", window.review.ask_to_copy, enabled=is_open),
        Command(
            "&Bring in a second opinion…",
            bring_in,
            enabled=lambda: session.editable and session.state.has_opinion,
        ),
        None,
        Command("&Laboratory profile…", lambda: ProfileDialog(window, session).open(), "Ctrl+,"),
        None,
        Command("&Quit", window.close, "Ctrl+Q"),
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
        Command("&Undo", session.undo, "Ctrl+Z", undone, detail=undone),
        Command("&Redo", session.redo, "Ctrl+Y; Ctrl+Shift+Z", redone, detail=redone),
        None,
        Command("&Paste signatures", window.importer.paste, "Ctrl+V", lambda: session.editable),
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

        ask_text(window, "Add a writer", "The writer's name:", add)

    def rename_writer() -> None:
        writer = session.state.writers[session.writer]

        def rename(name: str) -> None:
            session.apply(case_verbs.rename_writer(writer.id, name))

        ask_text(window, "Rename the writer", "The writer's name:", rename, writer.name)

    writers = [
        Command("&Add a writer…", add_writer, "", editable),
        Command("Re&name this writer…", rename_writer, "", editable),
        Command(
            "Re&move this writer",
            lambda: session.apply(case_verbs.remove_writer(session.writer)),
            "",
            editable,
        ),
    ]
    return [
        Command("&Details…", lambda: DetailsDialog(window, session).open(), "Ctrl+D", lambda: session.case),
        Command("&Exhibits…", lambda: ExhibitsDialog(window, session).open(), "", lambda: session.case),
        None,
        Command("Add &references…", partial(importer.browse, Role.REFERENCE), "Ctrl+K", editable),
        Command("Add &questioned signatures…", partial(importer.browse, Role.QUESTIONED), "Ctrl+U", editable),
        Command("Add known &simulations…", partial(importer.browse, Role.SIMULATION), "", editable),
        Command("Add a &folder…", importer.browse_folder, "", editable),
        None,
        Submenu("&Writers", writers, editable),
        None,
        Command(
            "Work &blind",
            lambda: session.apply(case_verbs.set_blind(not session.state.options.blind)),
            enabled=editable,
            checked=lambda: session.state.options.blind,
        ),
        Command("&Check the case", window.cases.verify, enabled=lambda: session.case and session.calibration),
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
                yield "Compare with every writer", partial(assign, role, None)

    def exclude() -> None:
        chosen, names = ids(), ", ".join(item.label for item in session.chosen()[:10])
        question = f"Why leave {names} out of the comparison? The report will give your reason."
        ask_text(
            window, "Exclude", question, lambda reason: session.apply(item_verbs.exclude(chosen, reason))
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
        Command(f"&{role.capitalize()}", lambda role=role: assign(role, session.writer))  # type: ignore[misc]
        for role in Role
    ]
    return [
        Command("Show &above", lambda: session.show(session.chosen()[0], 0), enabled=one),
        Command("Show &below", lambda: session.show(session.chosen()[0], 1), enabled=one),
        Command(
            "&Details", window.toggle_item_form, "Ctrl+I", lambda: session.case, window.item_form.isVisible
        ),
        Command(
            "&Page, box, scale and cleaning…",
            lambda: edit_item(window, session, session.chosen()[0]),
            "Ctrl+E",
            one,
        ),
        Command(
            "Record a &first impression…",
            lambda: ask_first_impression(window, session, session.chosen()[0]),
            enabled=awaits_impression,
        ),
        None,
        Submenu("Change the r&ole", roles, changeable),
        Submenu(
            "Move to a &writer",
            writers,
            lambda: changeable() and len({each.role for each in session.chosen()}) == 1,
        ),
        Submenu("O&verrule a check", overrulings, lambda: any(overrulings())),
        Command("E&xclude…", exclude, enabled=changeable),
        Command(
            "&Include again",
            lambda: session.apply(item_verbs.include(ids())),
            enabled=lambda: changeable() and any(item.excluded for item in session.chosen()),
        ),
        Command(
            "&Remove",
            lambda: session.apply(item_verbs.remove(ids())),
            "Del",
            lambda: changeable() and session.selected,
        ),
    ]

from examiner.casefile import case_verbs
from examiner.casefile.case import CaseFile
from tests.gui.driving import settle


def test_a_burst_of_changes_from_elsewhere_queues_no_burst_of_jobs(windows, tmp_path, qtbot):
    window = windows()
    window.cases.new(path := tmp_path / "a.exam")
    settle(window)
    session = window.session
    CaseFile(path, "B. Second").apply(case_verbs.add_writer("Bea"))
    for _ in range(50):
        window.cases._watcher.fileChanged.emit(str(path))
    assert len(session.jobs.pending) <= 1
    qtbot.waitUntil(lambda: "Bea" in [each.name for each in session.state.listed_writers()], timeout=60_000)

"""The words for what a case stores as ids."""

from examiner.wording.english.case import conclusions, history, remarks, verification, worksheet

PARTS = (conclusions, history, remarks, verification, worksheet)

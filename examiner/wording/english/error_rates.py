"""The error rates that a report quotes, and what they were measured on."""

TEXTS = {
    "rates.tested-on.gray": "gray scans",
    "rates.tested-on.black-and-white": "questioned signatures copied or faxed in black and white",
    "rates.tested-on.coarse": "questioned signatures in small or heavily compressed images",
    "rates.tested-on.other-pen": "one side redrawn as if with another kind of pen",
    "rates.tested-on.reshaped": "questioned signatures turned, mirrored, squeezed or in perspective",
    "rates.tested-on.part-only": "part of the writing on one side only",
    "rates.tested-on.shared-marks": "one stamp on every signature",
    "rates.tested-on.obscured": "questioned signatures over lines, print and stamps",
    "rates.setting-range": "{least} to {most} references, {tested_on}",
    "rates.setting": "{count} {count:reference|references}, {tested_on}",
    "rates.interval": "95% confidence interval {low:.1f}% to {high:.1f}%",
    "rates.range": "from {low:.1f}% to {high:.1f}% across {count} collections",
    "rates.in-tests": (
        "In tests on {writers:,} writers ({setting}), the ratio pointed the wrong way for {own:.1f}% of "
        "{own_trials:,} signatures by the reference writer and for {simulated:.1f}% of {simulated_trials:,} "
        "skilled simulations. {eer} These rates describe those tests, and are not the chance of an error in "
        "this case."
    ),
    "rates.eer-with-notes": "The equal error rate was {eer:.1f}% ({notes:long-list}).",
    "rates.eer": "The equal error rate was {eer:.1f}%.",
}

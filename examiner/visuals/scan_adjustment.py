"""Brightness, contrast and colour channel, for looking at a bare scan. They change no measurement."""

from dataclasses import dataclass
from enum import StrEnum

import cv2
import numpy as np

from examiner.arrays import Levels
from examiner.visuals.legend import Key
from examiner.wording.phrases import Phrase, say

_MOST_GAMMA, _MOST_GAIN = 4.0, 6.0
"""At the ends of the two ranges."""
_PIVOT_SHARE = 0.7
"""Contrast turns about this share of the paper's level, so that faint ink darkens as the paper pales."""


class Channel(StrEnum):
    COLOUR = "colour"
    GRAY = "gray"
    RED = "red"
    GREEN = "green"
    BLUE = "blue"

    @property
    def words(self) -> str:
        return say(f"channel.{self}")


@dataclass(frozen=True)
class ScanAdjustment:
    brightness: int = 0
    contrast: int = 0
    """Both from -100 to 100."""
    channel: Channel = Channel.COLOUR
    negative: bool = False

    def applied(self, pixels: Levels) -> Levels:
        """Return gray or RGB pixels as adjusted."""
        if pixels.ndim == 3 and self.channel is Channel.GRAY:
            pixels = cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY)
        elif pixels.ndim == 3 and self.channel is not Channel.COLOUR:
            pixels = cv2.extractChannel(
                pixels, (Channel.RED, Channel.GREEN, Channel.BLUE).index(self.channel)
            )
        gamma, gain = _MOST_GAMMA ** (-self.brightness / 100), _MOST_GAIN ** (self.contrast / 100)
        pivot = _PIVOT_SHARE * float(np.median(pixels[::4, ::4])) / 255
        shares = np.clip((np.linspace(0, 1, 256) - pivot) * gain + pivot, 0, 1) ** gamma
        table = np.rint(255 * (1 - shares if self.negative else shares)).astype(np.uint8)
        return np.asarray(cv2.LUT(pixels, table))

    def key(self, is_gray: bool) -> Key:
        """Return the legend, which goes with any exported picture, so that none passes for the scan."""
        applying = {
            Phrase.of("adjusted.brightness", by=self.brightness): self.brightness,
            Phrase.of("adjusted.contrast", by=self.contrast): self.contrast,
            Phrase("adjusted.no-colour" if is_gray else f"channel.{self.channel}"): self.channel
            is not Channel.COLOUR,
            Phrase("adjusted.negative"): self.negative,
        }
        changes = [str(phrase).lower() for phrase, applies in applying.items() if applies]
        return Key(say("adjusted.some", changes=changes) if changes else say("adjusted.none"))

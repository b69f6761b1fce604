"""The voice's volume, and the speed of “play on”."""

from functools import partial

from tabletop.ui import theme
from tabletop.ui.common.controls import section
from tabletop.ui.drawing.parts import Part, Text
from tabletop.ui.drawing.widgets import Tappable, choice_row, column, icon_button
from tabletop.ui.shell import Shell

VOLUMES = {0: "Off", 35: "Quiet", 70: "Medium", 100: "Loud"}
SPEEDS = {1.2: "Fast", 2.5: "Steady", 5.0: "Slow", 9.0: "Very slow"}


def open_sound(shell: Shell) -> None:
    shell.close_sheets()
    shell.open_sheet("Sound and speed", partial(_sheet, shell), 520)


def sound_button(shell: Shell) -> Tappable:
    heard = shell.settings.volume and (shell.voice.has_device or not shell.voice.started)
    return icon_button("volume-high" if heard else "volume-off", "Sound", partial(open_sound, shell))


def _sheet(shell: Shell, width: float) -> Part:
    settings, voice = shell.settings, shell.voice

    def set_volume(volume: int) -> None:
        shell.change_settings(volume=volume)
        voice.say(VOLUMES[volume])

    lack = "" if voice.engine else "espeak-ng is not installed, so nothing is said."
    lack = lack if voice.has_device else "No speaker was found when the app started. All else works."
    return column(
        [
            section("The voice", width),
            choice_row(width, VOLUMES, settings.volume, set_volume, "Volume"),
            Text(lack, width, 16, theme.DIM),
            section("Playing on by itself", width),
            choice_row(
                width,
                SPEEDS,
                settings.step_seconds,
                lambda to: shell.change_settings(step_seconds=to),
                "Speed",
            ),
        ],
        8,
    )

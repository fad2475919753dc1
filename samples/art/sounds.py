"""Sound effects built from swept tones and filtered noise."""

import math
import random
import struct
import wave
from itertools import zip_longest
from pathlib import Path

RATE = 22050
PEAK = 0.5
Signal = list[float]


def _envelope(t: float, attack: float) -> float:
    """Rise until `attack`, then die away by 1."""
    return (t / attack) ** 2 if t < attack else math.pow((1 - t) / (1 - attack), 2.5)


def _peak(signal: Signal) -> float:
    return max(abs(sample) for sample in signal)


def tone(seconds: float, start: float, end: float, attack: float = 0.02, buzz: float = 0) -> Signal:
    """A sine that glides from `start` to `end` Hz; `buzz` adds harmonics."""
    count, phase, signal = int(seconds * RATE), 0.0, []
    for i in range(count):
        t = i / count
        phase += math.tau * start * math.pow(end / start, t) / RATE
        signal.append(math.sin(phase + buzz * math.sin(phase)) * _envelope(t, attack))
    return signal


def noise(seconds: float, start: float, end: float, attack: float = 0.02, damping: float = 0.8) -> Signal:
    """Noise through a band-pass filter that glides from `start` to `end` Hz."""
    rng = random.Random(f"{seconds} {start} {end}")
    count, low, band, signal = int(seconds * RATE), 0.0, 0.0, []
    for i in range(count):
        t = i / count
        step = 2 * math.sin(math.pi * start * math.pow(end / start, t) / (2 * RATE))
        sample = rng.uniform(-1, 1)
        for _ in range(2):  # Oversampling keeps the filter stable at high cut-offs.
            low += step * band
            band += step * (sample - low - damping * band)
        signal.append(band * _envelope(t, attack))
    return gain(signal, 1 / _peak(signal))


def gain(signal: Signal, level: float) -> Signal:
    return [sample * level for sample in signal]


def after(seconds: float, signal: Signal) -> Signal:
    return [0.0] * int(seconds * RATE) + signal


def layer(*signals: Signal) -> Signal:
    return [sum(samples) for samples in zip_longest(*signals, fillvalue=0.0)]


def ring(seconds: float, pitch: float, level: float) -> Signal:
    """Struck metal: inharmonic partials, the higher ones shorter."""
    partials = [tone(seconds / ratio, pitch * ratio, pitch * ratio) for ratio in (1, 1.51, 2.37)]
    return gain(layer(*partials), level / 2)


def swing(seconds: float, start: float, end: float) -> Signal:
    return noise(seconds, start, end, attack=0.35, damping=0.4)


def impact(seconds: float, pitch: float, crack: float) -> Signal:
    body = layer(tone(seconds, pitch, pitch / 3, buzz=0.8), noise(seconds * 0.7, crack, crack / 5))
    return [math.tanh(1.8 * sample) for sample in body]


def notes(pitches: tuple[float, ...], gap: float, seconds: float, buzz: float = 0) -> Signal:
    return layer(*(after(i * gap, tone(seconds, pitch, pitch, buzz=buzz)) for i, pitch in enumerate(pitches)))


def katana_sounds() -> dict[str, Signal]:
    return {
        "player_attack_1": layer(swing(0.16, 1500, 4200), after(0.04, ring(0.16, 2600, 0.15))),
        "player_attack_2": layer(swing(0.17, 4400, 1400), after(0.04, ring(0.17, 2950, 0.15))),
        "player_attack_3": layer(swing(0.24, 800, 3800), after(0.07, ring(0.3, 2200, 0.25))),
        "jump": layer(tone(0.15, 220, 620, buzz=0.7), gain(noise(0.08, 700, 1500), 0.4)),
        "roll": layer(swing(0.28, 900, 300), after(0.17, gain(impact(0.1, 110, 500), 0.3))),
        "hit": layer(impact(0.17, 210, 3600), ring(0.2, 1750, 0.35)),
        "boss_swing": layer(swing(0.4, 950, 220), gain(tone(0.4, 110, 60, 0.35, 1), 0.35)),
        "boss_slam": layer(impact(0.5, 105, 1600), noise(0.8, 260, 60), ring(0.4, 520, 0.3)),
        "death": layer(impact(0.25, 150, 2000), after(0.1, gain(notes((440, 349, 330, 220), 0.13, 0.45, 1), 0.5))),
        "dash": layer(noise(0.2, 3800, 700, 0.08, 0.4), gain(tone(0.12, 500, 180), 0.3)),
        "bounce": layer(tone(0.16, 330, 990, buzz=0.5), ring(0.2, 1320, 0.6)),
        "charged": notes((880, 1320, 1760), 0.04, 0.3, 0.4),
        "draw_cut": layer(swing(0.22, 4800, 700), after(0.05, ring(0.5, 1650, 0.4)), gain(tone(0.25, 160, 60), 0.4)),
        "parry": layer(noise(0.05, 4800, 3000), ring(0.6, 1480, 1.2), ring(0.45, 1975, 0.7)),
    }


def moba_sounds() -> dict[str, Signal]:
    return {
        "cast": layer(notes((587, 784, 880, 1175), 0.06, 0.35, 0.5), gain(swing(0.5, 1500, 4500), 0.4)),
        "thunder": layer(noise(0.14, 4800, 1800), after(0.04, impact(0.4, 120, 3000)), noise(1.0, 320, 55, 0.12)),
        "wind": layer(noise(0.6, 350, 1300, 0.4, 0.2), after(0.15, gain(noise(0.55, 1500, 500, 0.3, 0.15), 0.7))),
        "bolt": layer(tone(0.24, 1500, 320, buzz=1.4), gain(noise(0.16, 4000, 1500), 0.5)),
        "spear": layer(swing(0.15, 900, 3000), after(0.06, ring(0.1, 1900, 0.15))),
        "hit": impact(0.15, 190, 2400),
        "death": layer(tone(0.55, 300, 70, buzz=1.6), after(0.25, impact(0.25, 100, 700))),
        "ghost": layer(tone(0.9, 420, 700, 0.35), tone(0.9, 427, 709, 0.35), gain(tone(0.8, 630, 1050, 0.5), 0.4)),
        "star": layer(tone(0.18, 2100, 900, buzz=0.5), ring(0.2, 1570, 0.4)),
        "star_rain": layer(gain(notes((1760, 1397, 1175), 0.05, 0.16), 0.5), after(0.12, impact(0.18, 150, 1500))),
        "mend": notes((523, 659, 784, 1047), 0.07, 0.4),
        "ward": layer(tone(0.45, 260, 520, 0.2, 0.8), after(0.08, ring(0.45, 1040, 0.7))),
        "summon": layer(noise(0.3, 2600, 4200, 0.3), after(0.1, notes((294, 440, 587), 0.06, 0.3, 1))),
        "stun": layer(impact(0.25, 130, 1800), ring(0.6, 620, 0.9)),
    }


def duel_sounds() -> dict[str, Signal]:
    return {
        "swing_1": swing(0.11, 900, 2300),
        "swing_2": swing(0.18, 1700, 450),
        "hit_light": impact(0.11, 240, 2800),
        "hit_heavy": layer(impact(0.3, 140, 2200), gain(noise(0.36, 400, 90), 0.6)),
        "guard": layer(noise(0.06, 3200, 1600), ring(0.16, 760, 0.9)),
        "fireball": layer(noise(0.5, 1800, 260, 0.12), gain(tone(0.4, 110, 300, 0.1, 2), 0.45)),
        "jump": layer(swing(0.14, 400, 1400), gain(tone(0.12, 170, 380), 0.6)),
        "land": layer(tone(0.12, 110, 50), gain(noise(0.11, 600, 200), 0.6)),
        "knockout": layer(*(after(i * 0.17, gain(impact(0.4, 130, 2400), 0.45**i)) for i in range(3)), ring(1.0, 330, 0.6)),
        "grab": layer(noise(0.09, 1400, 500), after(0.04, gain(impact(0.08, 160, 900), 0.6))),
    }


def write_wav(path: Path, signal: Signal) -> None:
    """Write 16-bit mono at a common peak, faded at both ends so that it cannot click."""
    level, fade, last = 32767 * PEAK / _peak(signal), 0.003 * RATE, len(signal) - 1
    samples = [round(s * level * min(1, i / fade, (last - i) / fade)) for i, s in enumerate(signal)]
    path.parent.mkdir(parents=True, exist_ok=True)
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(struct.pack(f"<{len(samples)}h", *samples))

"""Bars on a logarithmic scale, growing either way from the tuned C++'s speed."""

import math
from pathlib import Path

ROW, TOP, PARITY, OCTAVE, WIDTH = 20, 56, 400, 52, 760


def write_chart(speedups: dict[str, float], path: Path) -> None:
    def place(ratio: float) -> float:
        return round(PARITY + OCTAVE * math.log2(ratio), 1)

    bottom = TOP + ROW * len(speedups)
    parts = [
        f'<rect width="{WIDTH}" height="{bottom + 12}" fill="#fff"/>',
        '<text x="12" y="22" font-weight="bold">Speed as a multiple of the tuned C++, whole process</text>',
    ]
    for ratio in [0.25, 0.5, 1, 2, 4, 8, 16, 32]:
        parts.append(f'<path d="M{place(ratio)} {TOP - 4}V{bottom}" stroke="{"#555" if ratio == 1 else "#e3e3e3"}"/>')
        parts.append(f'<text x="{place(ratio)}" y="{TOP - 10}" text-anchor="middle" fill="#555">{ratio}×</text>')
    for row, (name, ratio) in enumerate(sorted(speedups.items(), key=lambda item: -item[1])):
        y, end, colour = TOP + ROW * row, place(ratio), "#1f6fb2" if ratio >= 1 else "#b83a00"
        parts.append(f'<text x="12" y="{y + 14}">{name}</text>')
        parts.append(f'<path d="M{PARITY} {y + 3}H{end}v14H{PARITY}z" fill="{colour}"/>')
        parts.append(f'<text x="{max(end, PARITY) + 6:.0f}" y="{y + 14}">{ratio:.2f}</text>')
    frame = f'viewBox="0 0 {WIDTH} {bottom + 12}" width="{WIDTH}" font-family="sans-serif" font-size="13"'
    path.write_text("\n".join([f'<svg xmlns="http://www.w3.org/2000/svg" {frame}>', *parts, "</svg>\n"]))

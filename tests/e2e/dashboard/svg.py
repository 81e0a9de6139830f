"""From `tmux capture-pane -e` to SVG."""
import itertools
import re
import unicodedata
from dataclasses import dataclass, replace
from html import escape

WIDTH, HEIGHT, MARGIN = 8.4, 18, 12
FONT = "ui-monospace,Menlo,'DejaVu Sans Mono',Consolas,monospace"
# Fonts leave gaps between these, so they are drawn, as lines between two points of the cell.
STROKES = {"─": [(0, .5, 1, .5)], "│": [(.5, 0, .5, 1)], "┃": [(.4, 0, .4, 1), (.5, 0, .5, 1), (.6, 0, .6, 1)],
           "┬": [(0, .5, 1, .5), (.5, .5, .5, 1)], "┴": [(0, .5, 1, .5), (.5, 0, .5, .5)]}


@dataclass(frozen=True)
class Theme:
    ink: str
    paper: str
    named: str

    def colour(self, number):
        if number < 16:
            return "#" + self.named.split()[number % 8]
        if number >= 232:
            return "#" + f"{8 + 10 * (number - 232):02x}" * 3
        levels = [(number - 16) // step % 6 for step in (36, 6, 1)]
        return "#" + "".join(f"{level and 55 + 40 * level:02x}" for level in levels)


THEMES = {"dark": Theme("#d8dce3", "#16191f", "3b4048 f2737b 8fcf7a e5c07b 6cb2f5 d98df0 5cc6d6 d8dce3"),
          "light": Theme("#22262c", "#ffffff", "22262c c4262e 1a7f37 9a6700 0a62c9 a626a4 0b7c8c c8ccd2")}


@dataclass(frozen=True)
class Look:
    ink: int | None = None
    paper: int | None = None
    bold: bool = False
    dim: bool = False
    reverse: bool = False

    def after(self, parameters):
        look = self
        codes = (int(code.split(":")[0] or 0) for code in parameters.split(";"))
        changes = {0: vars(Look()), 1: {"bold": True}, 2: {"dim": True}, 7: {"reverse": True},
                   22: {"bold": False, "dim": False}, 27: {"reverse": False}, 39: {"ink": None},
                   49: {"paper": None}}
        for code in codes:
            side = {3: "ink", 9: "ink", 4: "paper", 10: "paper"}.get(code // 10)
            if code in changes or not side:
                look = replace(look, **changes.get(code, {}))
            else:
                # The dashboard writes no colour but 38;5;N and the named ones.
                look = replace(look, **{side: (next(codes), next(codes))[1] if code % 10 == 8 else code % 10})
        return look


@dataclass
class Cell:
    column: int
    text: str
    look: Look

    @property
    def end(self):
        return self.column + (2 if unicodedata.east_asian_width(self.text[0]) in "WF" else 1)


def rows_of(capture):
    look = Look()
    for line in capture.split("\n"):
        cells = []
        for parameters, character in re.findall(r"\x1b\[([\d;:]*)m|(.)", line):
            if not character:
                look = look.after(parameters)
            elif cells and unicodedata.combining(character):
                cells[-1].text += character
            else:
                cells.append(Cell(cells[-1].end if cells else 0, character, look))
        yield cells


def shapes_of(cells, top, theme):
    """Of cells that have one look."""
    look = cells[0].look
    ink = theme.ink if look.ink is None else theme.colour(look.ink)
    paper = theme.paper if look.paper is None else theme.colour(look.paper)
    if look.reverse:
        ink, paper = paper, ink
    if paper != theme.paper:
        yield (f'<rect x="{cells[0].column * WIDTH:.1f}" y="{top}" height="{HEIGHT}" '
               f'width="{(cells[-1].end - cells[0].column) * WIDTH:.1f}" fill="{paper}"/>')
    dim = ' opacity=".6"' if look.dim else ""
    bold = ' font-weight="bold"' if look.bold else ""

    def kind(cell):
        """Each word and each symbol is placed by itself, so that the reader's font cannot shift the columns."""
        return cell.text if cell.text in " ─" else "word" if cell.text.isascii() else cell.column

    for _, group in itertools.groupby(cells, kind):
        group = list(group)
        left, width = group[0].column * WIDTH, (group[-1].end - group[0].column) * WIDTH
        if strokes := STROKES.get(group[0].text):
            path = "".join(f"M{left + x1 * width:.1f} {top + y1 * HEIGHT:g}L{left + x2 * width:.1f} "
                           f"{top + y2 * HEIGHT:g}" for x1, y1, x2, y2 in strokes)
            yield f'<path d="{path}" stroke="{ink}"{dim}/>'
        elif group[0].text != " ":
            yield (f'<text x="{left:.1f}" y="{top + 14}" textLength="{width:.1f}" fill="{ink}"{bold}{dim}>'
                   f'{escape("".join(cell.text for cell in group))}</text>')


def draw(capture, columns, rows, theme):
    width, height = round(columns * WIDTH) + 2 * MARGIN, rows * HEIGHT + 2 * MARGIN
    lines = ("".join(shape for _, run in itertools.groupby(cells, lambda cell: cell.look)
                     for shape in shapes_of(list(run), row * HEIGHT, theme))
             for row, cells in enumerate(rows_of(capture)))
    return "\n".join([
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" font-family="{FONT}" font-size="14">',
        f'<rect width="100%" height="100%" rx="8" fill="{theme.paper}"/>',
        f'<g transform="translate({MARGIN} {MARGIN})">', *filter(None, lines), "</g></svg>\n"])
